//! One open pack: it lays the panels out, and carries out what they ask for.

mod requests;

use egui::{CentralPanel, Context, Panel, Ui, ViewportCommand};
use waydown_scene::Millis;

use super::dialogs::Dialogs;
use super::finder::Finder;
use super::paint::Textures;
use super::panel::{PanelContext, Request};
use super::playtest::Playtest;
use super::tab::Toolbox;
use super::tabs::Tabs;
use super::tasks::Tasks;
use super::tree::Tree;
use super::upkeep::Upkeep;
use super::uses::UsedBy;
use super::{menus, problems, status_bar};
use crate::model::project::Project;

pub struct Workspace {
    pub project: Project,
    pub is_closed: bool,
    tabs: Tabs,
    /// While there is one, it takes the place of the active tab.
    playtest: Option<Playtest>,
    dialogs: Dialogs,
    finder: Option<Finder>,
    /// While there is one, it stands beside the problems.
    used_by: Option<UsedBy>,
    tasks: Tasks,
    status: String,
    tools: Toolbox,
    textures: Textures,
    tree: Tree,
    /// The widget that had the keyboard on the last frame.
    focused: Option<egui::Id>,
    upkeep: Upkeep,
}

impl Workspace {
    pub fn new(project: Project) -> Self {
        let document = &project.document;
        let is_empty = document.paths().nth(1).is_none();
        let status =
            if is_empty { "Press + beside Monsters or Rooms to make one." } else { "" }.into();
        Self {
            is_closed: false,
            tabs: Tabs::new(document),
            playtest: None,
            dialogs: Dialogs::default(),
            status,
            finder: None,
            used_by: None,
            tasks: Tasks::default(),
            tools: Toolbox::default(),
            textures: Textures::default(),
            tree: Tree::default(),
            focused: None,
            upkeep: Upkeep::default(),
            project,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        let is_playing = self.playtest.is_some();
        if let Err(error) = self.upkeep.run(&context, &mut self.project, is_playing) {
            self.status = error.to_string();
        }
        self.follow_document();
        let has_dialog = self.dialogs.is_open(&self.project);
        self.finder.take_if(|_| has_dialog);
        let is_free = !has_dialog && self.finder.is_none();
        let mut requests = if is_free { menus::shortcuts(&context) } else { Vec::new() };
        requests.extend(
            context
                .input(|input| input.raw.dropped_files.first().and_then(|it| it.path.clone()))
                .map(Request::Dropped),
        );
        if context.input(|input| input.viewport().close_requested()) && !self.is_closed {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            requests.push(Request::Close { quits: true });
        }

        let now = context.input(|input| input.time) * 1000.0;
        self.show_panels(ui, &mut requests, is_free && !context.text_edit_focused(), now);
        self.dialogs.show(&context, &mut self.project, &mut self.textures, &mut requests, now);
        // A task may end in a dialog, which must not take the place of one that is open.
        match (!has_dialog).then(|| self.tasks.take_due(&self.project)).flatten() {
            Some(Ok(request)) => requests.push(request),
            Some(Err(error)) => self.dialogs.complain(&error),
            None => {}
        }
        for request in requests {
            self.follow_document();
            if let Err(error) = self.carry_out(request, &context, now) {
                self.dialogs.complain(&error);
            }
            context.request_repaint();
        }
        self.end_undo_step_after_gesture(&context);
        self.project.checker.update(&self.project.document);
        self.textures.sweep();
    }

    pub fn prepare_to_stop(&mut self) -> bool {
        let is_safe = self.project.document.prepare_to_stop();
        if !is_safe {
            self.dialogs.ask_to_save(true);
        }
        is_safe
    }

    fn show_panels(
        &mut self,
        ui: &mut Ui,
        requests: &mut Vec<Request>,
        has_keys: bool,
        now: Millis,
    ) {
        let mut panel = PanelContext {
            has_keys,
            ..PanelContext::new(&self.project, &mut self.textures, requests, now)
        };
        let active = self.tabs.active();
        Panel::top("menus").show(ui, |ui| menus::bar(ui, &mut panel, active));
        Panel::bottom("status")
            .show(ui, |ui| status_bar::show(ui, &mut panel, &mut self.tasks, &self.status));
        Panel::left("tree")
            .default_size(210.0)
            .show(ui, |ui| self.tree.show(ui, &mut panel, active.map(|it| &it.address)));
        let height = ui.available_height();
        let bottom = |name, share: f32| {
            Panel::bottom(name).resizable(true).default_size((height * share).round())
        };
        match &mut self.used_by {
            Some(used_by) => bottom("uses", 0.22).show(ui, |ui| {
                ui.columns_const(|[left, right]| {
                    used_by.show(left, &mut panel);
                    problems::show(right, &mut panel);
                })
            }),
            None => bottom("problems", 0.1).show(ui, |ui| problems::show(ui, &mut panel)),
        };
        if self.upkeep.has_offer() && panel.is_editable() {
            Panel::top("offer").show(ui, |ui| self.upkeep.offer(ui, &mut panel));
        }
        self.finder.take_if(|finder| finder.show(ui.ctx(), &mut panel, active));
        Panel::top("tabs").show(ui, |ui| self.tabs.bar(ui, &mut panel, self.playtest.is_some()));
        match (&mut self.playtest, self.tabs.active_mut()) {
            (Some(playtest), _) => playtest.show(ui, &mut panel),
            (None, Some(tab)) => tab.show(ui, panel, &mut self.tools),
            (None, None) => {
                CentralPanel::default()
                    .show(ui, |ui| ui.weak("Open something from the list on the left."));
            }
        }
    }

    fn follow_document(&mut self) {
        self.tabs.follow_files(&self.project.document);
        self.project.follow_document();
    }

    /// A whole drag, or a spell of typing in one field, is one step to undo.
    fn end_undo_step_after_gesture(&mut self, context: &Context) {
        let focused = context.memory(|memory| memory.focused());
        let is_typing_on =
            std::mem::replace(&mut self.focused, focused) == focused && context.text_edit_focused();
        if !is_typing_on && !context.input(|input| input.pointer.any_down())
            || context.input(|input| input.pointer.any_pressed())
        {
            self.project.document.end_undo_step();
        }
    }
}
