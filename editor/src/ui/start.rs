//! The start screen: a new pack, an old one, or a recent one.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Button, CentralPanel, Key, RichText, TextEdit, Ui};
use egui_file_dialog::FileDialog;
use waydown_host::Home;

use super::modal::file_dialog;
use super::theme;
use crate::document::Document;
use crate::model::{sample_pack, slug};

const RECENT_KEPT: usize = 8;
const RECENT_FILE: &str = "editor/recent.txt";
const WIDTH: f32 = 520.0;

pub struct StartScreen {
    home: Home,
    name: String,
    /// Where a new pack's folder goes.
    parent: PathBuf,
    recent: Vec<PathBuf>,
    parent_dialog: FileDialog,
    open_dialog: FileDialog,
    pub error: String,
}

impl StartScreen {
    pub fn new(home: &Home) -> Self {
        let listed = home
            .path(RECENT_FILE)
            .and_then(|path| fs::read_to_string(path).ok())
            .unwrap_or_default();
        Self {
            home: home.clone(),
            name: String::new(),
            parent: home.path("packs").unwrap_or_default(),
            recent: listed.lines().map(PathBuf::from).filter(|it| it.is_dir()).collect(),
            parent_dialog: file_dialog("Where should the pack's folder go?"),
            open_dialog: file_dialog("Open a pack's folder"),
            error: String::new(),
        }
    }

    pub fn remember(&mut self, root: &Path) {
        self.recent.retain(|it| it != root);
        self.recent.insert(0, root.to_owned());
        self.recent.truncate(RECENT_KEPT);
        self.name.clear();
        let listed: Vec<String> = self.recent.iter().map(|it| it.display().to_string()).collect();
        // The list is a convenience, and not worth a message if it cannot be kept.
        let _ = self.home.write(RECENT_FILE, listed.join("\n").as_bytes());
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Document> {
        let dropped =
            ui.input(|input| input.raw.dropped_files.first().and_then(|it| it.path.clone()));
        self.open_dialog.update(ui.ctx());
        let mut chosen = self.open_dialog.take_picked().or(dropped);
        self.parent_dialog.update(ui.ctx());
        self.parent = self.parent_dialog.take_picked().unwrap_or_else(|| self.parent.clone());
        let (mut creates, mut copies) = (false, false);
        CentralPanel::default().show(ui, |ui| {
            let column =
                egui::Rect::from_center_size(ui.max_rect().center(), egui::vec2(WIDTH, 580.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                ui.label(
                    RichText::new("Waydown Editor")
                        .size(34.0)
                        .family(theme::family(true))
                        .color(theme::GOLD),
                );
                ui.add_space(24.0);
                creates = self.new_pack(ui);
                ui.add_space(24.0);
                ui.heading("Learn from a sample");
                ui.weak(
                    "Three levels with a conversation, a quest, a sluice, a variant and a boss.",
                );
                copies = ui.button("Copy the Flooded Abbey").clicked();
                ui.add_space(24.0);
                ui.heading("Open a pack");
                if ui.button("Open…").clicked() {
                    self.open_dialog.pick_directory();
                }
                for path in &self.recent {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    chosen = ui
                        .link(name)
                        .on_hover_text(path.display().to_string())
                        .clicked()
                        .then(|| path.clone())
                        .or(chosen.take());
                }
                ui.colored_label(theme::RED, &self.error);
            });
        });
        if chosen.take_if(|it| it.is_file() && waydown_import::recognises(it)).is_some() {
            self.error = "Start or open a pack first, and then drop the file to import it.".into();
        }
        let id = slug(&self.name);
        let opened = if creates {
            Document::create(&self.parent.join(&id), &id, self.name.trim(), &self.home)
        } else if copies {
            sample_pack::copy(&self.parent, &self.home)
        } else {
            Document::open(&chosen?, &self.home)
        };
        self.error = opened.as_ref().err().map(ToString::to_string).unwrap_or_default();
        opened.ok()
    }

    /// Returns whether to create it.
    fn new_pack(&mut self, ui: &mut Ui) -> bool {
        ui.heading("Start a pack");
        let id = slug(&self.name);
        let is_named = !id.is_empty()
            && ![waydown_content::Id::BASE, waydown_content::Manifest::GAME].contains(&id.as_str());
        let creates = ui.horizontal(|ui| {
            let label = ui.label("Pack name");
            let field = ui
                .add(
                    TextEdit::singleline(&mut self.name)
                        .hint_text("Cellar Vermin")
                        .desired_width(300.0),
                )
                .labelled_by(label.id);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            ui.add_enabled(is_named, Button::new("Create pack"))
                .on_disabled_hover_text("It needs a name of its own.")
                .clicked()
                || (entered && is_named)
        });
        ui.horizontal_wrapped(|ui| {
            ui.weak(format!("In {}", self.parent.join(&id).display()));
            if ui.small_button("Change…").clicked() {
                self.parent_dialog.pick_directory();
            }
        });
        creates.inner
    }
}
