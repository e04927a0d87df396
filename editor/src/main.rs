//! The `waydown-editor` binary.

#![forbid(unsafe_code)]

mod import_command;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use import_command::ImportCommand;
use waydown_content::printable;
use waydown_desktop::process;
use waydown_editor::Editor;
use waydown_editor::document::Document;
use waydown_editor::model::checker::Surroundings;
use waydown_host::{Home, Vetter};

/// Design Waydown's rooms, levels, monsters and animations, and play them at once.
#[derive(Parser)]
#[command(name = "waydown-editor", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// The folder of a pack to open
    pack: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Import an Aseprite sprite or a Tiled map or tileset into a pack, without a window
    Import(ImportCommand),
}

fn main() -> ExitCode {
    process::crash_without_dialog();
    Vetter::serve().unwrap_or_else(|| {
        let cli = Cli::parse();
        let home = Home::find();
        let surroundings =
            Surroundings { vetter: Vetter::this_program().remembering_in(&home), home };
        let done = match cli.command {
            Some(Command::Import(command)) => {
                command.run(&surroundings).map_err(|it| eprintln!("{}", printable(&it.to_string())))
            }
            None => open_window(cli.pack, surroundings).map_err(|it| {
                process::report(&format!("waydown-editor: error: {}", printable(&it)))
            }),
        };
        done.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    })
}

fn open_window(pack: Option<PathBuf>, surroundings: Surroundings) -> Result<(), String> {
    let document = pack
        .map(|path| Document::open(&path, &surroundings.home))
        .transpose()
        .map_err(|it| it.to_string())?;
    window::run(Editor::new(surroundings, document))
}
