//! One open pack, and the panels round it.

use egui::{CentralPanel, Context, Panel, Ui, ViewportCommand};
use waydown_scene::Millis;

use super::dialogs::Dialogs;
use super::map::Tools;
use super::paint::Textures;
use super::playtest::Playtest;
use super::requests::Request;
use super::tabs::{Address, Tab};
use super::{menus, problems, theme, tree};
use crate::document::{Document, EditError};
use crate::model::checker::{Checked, Checker, Surroundings};
use crate::model::schema::Schema;

/// Seconds between looks at the disk, and between copies of the unsaved edits.
const UPKEEP_INTERVAL: f64 = 1.0;
/// So that a library rebuilt inside the pack acts within a second.
const UPKEEP_INTERVAL_IN_PLAY: f64 = 0.25;
const LEFT_OUT_LISTED: usize = 20;

pub struct Workspace {
    pub document: Document,
    pub surroundings: Surroundings,
    pub checker: Checker,
    pub tabs: Vec<Tab>,
    pub active: usize,
    /// While there is one, it takes the place of the active tab.
    pub playtest: Option<Playtest>,
    pub dialogs: Dialogs,
    pub status: String,
    pub is_closed: bool,
    pub tools: Tools,
    pub textures: Textures,
    search: String,
    focused: Option<egui::Id>,
    /// When upkeep was last done, and for which revision.
    upkept: (f64, u64),
}

/// What a panel reads, and where it leaves its requests.
pub struct Desk<'a> {
    pub document: &'a Document,
    pub checked: &'a Checked,
    /// The pack whose file is being shown.
    pub pack: &'a str,
    pub textures: &'a mut Textures,
    pub requests: &'a mut Vec<Request>,
    /// Whether plain keys are free to be shortcuts.
    pub has_keys: bool,
    pub now: Millis,
}

impl<'a> Desk<'a> {
    pub fn schema(&self) -> Schema<'a> {
        Schema { catalog: &self.checked.registry.catalog, pack: self.pack }
    }

    pub fn is_editable(&self) -> bool {
        self.pack == self.document.pack_id() && !self.document.is_read_only()
    }
}

impl Workspace {
    pub fn new(document: Document, surroundings: Surroundings, context: &Context) -> Self {
        let context = context.clone();
        Self {
            checker: Checker::start(&document, surroundings.clone(), move || {
                context.request_repaint()
            }),
            tabs: vec![Tab::new(Address::own(document.manifest_path()))],
            active: 0,
            playtest: None,
            dialogs: Dialogs::default(),
            status: "Press + beside Monsters or Rooms to make one.".into(),
            is_closed: false,
            tools: Tools::default(),
            textures: Textures::default(),
            search: String::new(),
            focused: None,
            upkept: (0.0, document.revision()),
            document,
            surroundings,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.keep_up(&context);
        let is_free = !self.dialogs.is_open(&self.document) && !self.must_ask_about_native_code();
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

        let (has_keys, now) =
            (is_free && !context.text_edit_focused(), context.input(|input| input.time) * 1000.0);
        let (document, checked) = (&self.document, &self.checker.latest);
        let mut desk = Desk {
            document,
            checked,
            pack: document.pack_id(),
            textures: &mut self.textures,
            requests: &mut requests,
            has_keys,
            now,
        };
        Panel::top("menus").show(ui, |ui| menus::bar(ui, &mut desk, self.tabs.get(self.active)));
        Panel::bottom("status").show(ui, |ui| status_bar(ui, &mut desk, &self.status));
        Panel::left("tree").default_size(210.0).show(ui, |ui| {
            tree::show(
                ui,
                &mut desk,
                &mut self.search,
                self.tabs.get(self.active).map(|it| &it.address),
            )
        });
        Panel::bottom("problems")
            .resizable(true)
            .default_size((ui.available_height() * 0.12).round())
            .show(ui, |ui| problems::show(ui, &mut desk));
        Panel::top("tabs").show(ui, |ui| {
            super::tabs::bar(
                ui,
                &mut desk,
                &self.tabs,
                self.playtest.is_none().then_some(self.active),
            )
        });
        match (&mut self.playtest, self.tabs.get_mut(self.active)) {
            (Some(playtest), _) => playtest.show(ui, &mut desk),
            (None, Some(tab)) => tab.show(ui, desk, &mut self.tools),
            (None, None) => {
                _ = CentralPanel::default()
                    .show(ui, |ui| ui.weak("Open something from the list on the left."))
            }
        }
        self.show_dialogs(&context, &mut requests);
        for request in requests {
            let done = self.carry_out(request, &context, now);
            self.report(done);
            context.request_repaint();
        }

        // A drag, or a spell of typing in one field, is one step to undo.
        let focused = context.memory(|memory| memory.focused());
        let is_typing_on =
            std::mem::replace(&mut self.focused, focused) == focused && context.text_edit_focused();
        if !is_typing_on && !context.input(|input| input.pointer.any_down())
            || context.input(|input| input.pointer.any_pressed())
        {
            self.document.seal();
        }
        self.checker.update(&self.document);
        self.textures.sweep();
    }

    pub fn report(&mut self, result: Result<(), EditError>) {
        if let Err(error) = result {
            self.dialogs.complain(error.to_string());
        }
    }

    fn keep_up(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        context.request_repaint_after_secs(UPKEEP_INTERVAL as f32);
        if now - self.upkept.0
            < if self.playtest.is_some() { UPKEEP_INTERVAL_IN_PLAY } else { UPKEEP_INTERVAL }
        {
            return;
        }
        self.document.look_at_disk();
        let revision = self.document.revision();
        let (_, kept) = std::mem::replace(&mut self.upkept, (now, revision));
        if kept != revision
            && let Err(error) = self.document.keep_recovery()
        {
            self.status = error.to_string();
        }
    }
}

fn status_bar(ui: &mut Ui, desk: &mut Desk, status: &str) {
    let document = desk.document;
    ui.horizontal(|ui| {
        if desk.checked.awaits_trust && ui.button("Run its native code…").clicked() {
            desk.requests.push(Request::AskAboutNativeCode);
        }
        match document.unsaved().len() {
            _ if document.is_read_only() => {
                ui.colored_label(theme::RED, "Read-only: this pack is open in another editor")
            }
            0 => ui.weak("All saved"),
            count => ui.colored_label(theme::GOLD, format!("{count} unsaved")),
        };
        let left_out: Vec<String> =
            document.left_out().map(|(path, cause)| format!("{path}: {cause}")).collect();
        if !left_out.is_empty() {
            ui.separator();
            ui.colored_label(theme::RED, format!("{} unreadable", left_out.len()))
                .on_hover_text(left_out[..left_out.len().min(LEFT_OUT_LISTED)].join("\n"));
        }
        ui.separator();
        ui.add(egui::Label::new(status).truncate());
    });
}
