//! The `waydown-editor` binary.

#![forbid(unsafe_code)]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use waydown_content::printable;
use waydown_editor::Editor;
use waydown_editor::document::Document;
use waydown_editor::model::checker::Surroundings;
use waydown_host::{Home, Vetter};

/// Design Waydown's rooms, levels, monsters and animations, and play them at once.
#[derive(Parser)]
#[command(name = "waydown-editor", version)]
struct Cli {
    /// The folder of a pack to open
    pack: Option<PathBuf>,
}

struct Window(Editor);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

fn main() -> ExitCode {
    Vetter::serve().unwrap_or_else(|| match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("waydown-editor: error: {}", printable(&cause));
            ExitCode::FAILURE
        }
    })
}

fn run(cli: Cli) -> Result<(), String> {
    let surroundings = Surroundings {
        vetter: Vetter::this_program().remembering_in(&Home::find()),
        home: Home::find(),
    };
    let document = cli
        .pack
        .map(|path| Document::open(&path, &surroundings.home))
        .transpose()
        .map_err(|it| it.to_string())?;
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1360.0, 820.0])
        .with_min_inner_size([960.0, 540.0])
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let window = Window(Editor::new(surroundings, document));
    eframe::run_native("Waydown Editor", options, Box::new(|_| Ok(Box::new(window)))).map_err(
        |error| match error {
            eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => {
                "there is no display to open a window on. Run it from a desktop.".to_owned()
            }
            other => format!("no usable graphics were found ({other}). Install a Vulkan driver."),
        },
    )
}
