//! The window: the start screen, or one open pack.
//!
//! Imports run one way: `workspace` uses the panels and `dialogs`, those use `form`, `preview` and
//! `file_actions`, and all of them use `panel`, `widgets`, `paint` and `theme`.

mod balance;
mod dialogs;
mod file_actions;
mod form;
mod frames;
mod kind;
mod map;
mod menus;
mod paint;
mod panel;
mod playtest;
mod preview;
mod problems;
mod sounds;
mod start;
mod status_bar;
mod system_fonts;
mod tab;
mod tabs;
mod terrain;
mod theme;
mod tree;
mod upkeep;
mod widgets;
mod workspace;

use start::StartScreen;
use workspace::Workspace;

use crate::document::Document;
use crate::model::checker::Surroundings;

pub struct Editor {
    surroundings: Surroundings,
    start: StartScreen,
    /// A pack to open on the next frame. Opening needs egui's context, to repaint after each check.
    opening: Option<Document>,
    workspace: Option<Workspace>,
    is_themed: bool,
    title: String,
}

impl Editor {
    pub const TITLE: &str = "Waydown Editor";

    pub fn new(surroundings: Surroundings, document: Option<Document>) -> Self {
        Self {
            start: StartScreen::new(&surroundings.home),
            surroundings,
            opening: document,
            workspace: None,
            is_themed: false,
            title: Self::TITLE.to_owned(),
        }
    }

    pub fn document(&self) -> Option<&Document> {
        self.workspace.as_ref().map(|it| &it.project.document)
    }

    /// For a signal or the system's Quit. It keeps any unsaved edits for the next start. If they
    /// cannot be kept, it asks whether to save them, and returns false.
    pub fn prepare_to_stop(&mut self) -> bool {
        self.workspace.as_mut().is_none_or(Workspace::prepare_to_stop)
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        if !std::mem::replace(&mut self.is_themed, true) {
            // The fonts arrive with the next frame.
            theme::apply(ui.ctx());
            ui.ctx().add_plugin(system_fonts::SystemFonts::default());
            return ui.ctx().request_repaint();
        }
        if let Some(document) = self.opening.take() {
            self.start.remember(document.plain_root());
            self.workspace = Some(Workspace::new(document, self.surroundings.clone(), ui.ctx()));
        }
        match &mut self.workspace {
            Some(workspace) => workspace.show(ui),
            None => self.opening = self.start.show(ui),
        }
        let has_closed = self.workspace.take_if(|it| it.is_closed).is_some();
        let title = match self.document() {
            Some(document) => format!("{} - {}", document.pack_id(), Self::TITLE),
            None => Self::TITLE.to_owned(),
        };
        if self.title != title {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if has_closed || self.opening.is_some() {
            ui.ctx().request_repaint();
        }
    }
}
