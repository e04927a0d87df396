//! The window: the start screen, or one open pack.
//!
//! Imports run one way: `workspace` uses the panels and `dialogs`, those use `form`, `preview` and
//! `file_actions`, and all of them use `panel`, `widgets`, `paint` and `theme`.

mod animation;
mod art;
mod art_buttons;
mod balance;
mod camera;
mod campaign;
mod dialogs;
mod file_actions;
mod finder;
mod form;
mod kind;
mod map;
mod menus;
mod modal;
mod paint;
mod panel;
mod player;
mod playtest;
mod plots;
mod preview;
mod problems;
mod report;
mod sample_scenes;
mod scenery;
mod sounds;
mod start;
mod status_bar;
mod system_fonts;
mod tab;
mod tabs;
mod tasks;
mod terrain;
mod theme;
mod thumbnail;
mod tree;
mod upkeep;
mod uses;
mod widgets;
mod workspace;

use start::StartScreen;
use workspace::Workspace;

use crate::document::Document;
use crate::model::checker::Surroundings;
use crate::model::jobs::{Job, Jobs};
use crate::model::project::Project;

/// Between looks at the progress of work in the background.
const PROGRESS_MS: f64 = 150.0;

pub struct Editor {
    surroundings: Surroundings,
    start: StartScreen,
    /// A pack to open on the next frame. Opening needs egui's context, to repaint after each check.
    opening: Option<Document>,
    loading: Option<Job<Project>>,
    workspace: Option<Workspace>,
    /// `None` before the first frame.
    jobs: Option<Jobs>,
    is_busy: bool,
    title: String,
}

impl Editor {
    pub const TITLE: &str = "Waydown Editor";

    pub fn new(surroundings: Surroundings, document: Option<Document>) -> Self {
        Self {
            start: StartScreen::new(&surroundings.home),
            surroundings,
            opening: document,
            loading: None,
            workspace: None,
            jobs: None,
            is_busy: true,
            title: Self::TITLE.to_owned(),
        }
    }

    pub fn document(&self) -> Option<&Document> {
        self.workspace.as_ref().map(|it| &it.project.document)
    }

    /// Whether the last frame showed anything that waits for work in the background.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// For a signal or the system's Quit. It keeps any unsaved edits for the next start. If they
    /// cannot be kept, it asks whether to save them, and returns false.
    pub fn prepare_to_stop(&mut self) -> bool {
        self.workspace.as_mut().is_none_or(Workspace::prepare_to_stop)
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        let Some(jobs) = self.jobs.clone() else {
            let context = ui.ctx().clone();
            self.jobs = Some(Jobs::new(move || context.request_repaint()));
            // The fonts arrive with the next frame.
            theme::apply(ui.ctx());
            ui.ctx().add_plugin(system_fonts::SystemFonts::default());
            return ui.ctx().request_repaint();
        };
        if let Some(document) = self.opening.take() {
            self.start.remember(document.plain_root());
            let (surroundings, shared) = (self.surroundings.clone(), jobs.clone());
            self.loading = Some(jobs.start(|_| Ok(Project::new(document, surroundings, shared))));
        }
        match Job::take_result(&mut self.loading) {
            Some(Ok(project)) => self.workspace = Some(Workspace::new(project)),
            Some(Err(error)) => self.start.error = error.to_string(),
            None => {}
        }
        match (&mut self.workspace, &self.loading) {
            (Some(workspace), _) => workspace.show(ui),
            (None, Some(job)) => {
                let shown = egui::CentralPanel::default()
                    .show(ui, |ui| widgets::progress(ui, "Opening the pack…", &job.progress));
                self.loading.take_if(|_| shown.inner);
            }
            (None, None) => self.opening = self.start.show(ui),
        }
        self.is_busy = jobs.take_waiting() || self.opening.is_some();
        if self.is_busy {
            animation::repaint_in(ui.ctx(), PROGRESS_MS);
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
