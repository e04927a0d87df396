//! One open pack: it lays the panels out, and carries out what they ask for.

use std::path::Path;

use egui::{CentralPanel, Context, Panel, Ui, ViewportCommand};
use waydown_content::{FileType, Sound};
use waydown_rules::Start;
use waydown_scene::Millis;

use super::dialogs::{Dialogs, Wanted};
use super::map::Tools;
use super::paint::Textures;
use super::panel::{PanelContext, Purpose, Request};
use super::playtest::Playtest;
use super::tab::Tab;
use super::tabs::Tabs;
use super::upkeep::Upkeep;
use super::{menus, problems, status_bar, tree};
use crate::document::{Document, EditError};
use crate::model::address::Address;
use crate::model::checker::Surroundings;
use crate::model::project::Project;
use crate::model::{images, sounds, variant};

pub struct Workspace {
    pub project: Project,
    pub is_closed: bool,
    tabs: Tabs,
    /// While there is one, it takes the place of the active tab.
    playtest: Option<Playtest>,
    dialogs: Dialogs,
    status: String,
    tools: Tools,
    textures: Textures,
    search: String,
    /// The widget that had the keyboard on the last frame.
    focused: Option<egui::Id>,
    upkeep: Upkeep,
}

impl Workspace {
    pub fn new(document: Document, surroundings: Surroundings, context: &Context) -> Self {
        let context = context.clone();
        let is_empty = document.paths().nth(1).is_none();
        let status =
            if is_empty { "Press + beside Monsters or Rooms to make one." } else { "" }.into();
        Self {
            is_closed: false,
            tabs: Tabs::new(&document),
            playtest: None,
            dialogs: Dialogs::default(),
            status,
            tools: Tools::default(),
            textures: Textures::default(),
            search: String::new(),
            focused: None,
            upkeep: Upkeep::new(&document),
            project: Project::new(document, surroundings, move || context.request_repaint()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        let is_playing = self.playtest.is_some();
        if let Err(error) = self.upkeep.run_if_due(&context, &mut self.project.document, is_playing)
        {
            self.status = error.to_string();
        }
        self.follow_document();
        let is_free = !self.dialogs.is_open(&self.project);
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
        self.dialogs.show(&context, &mut self.project, &mut self.textures, &mut requests);
        for request in requests {
            self.follow_document();
            if let Err(error) = self.carry_out(request, &context, now) {
                self.dialogs.complain(&error);
            }
            context.request_repaint();
        }
        self.end_undo_step(&context);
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
        let document = &self.project.document;
        let mut panel = PanelContext {
            document,
            checked: &self.project.checker.latest,
            pack: document.pack_id(),
            file_type: FileType::Manifest,
            variant: None,
            textures: &mut self.textures,
            requests,
            has_keys,
            now,
        };
        let active = self.tabs.active();
        Panel::top("menus").show(ui, |ui| menus::bar(ui, &mut panel, active));
        Panel::bottom("status").show(ui, |ui| status_bar::show(ui, &mut panel, &self.status));
        Panel::left("tree").default_size(210.0).show(ui, |ui| {
            tree::show(ui, &mut panel, &mut self.search, active.map(|it| &it.address))
        });
        Panel::bottom("problems")
            .resizable(true)
            .default_size((ui.available_height() * 0.12).round())
            .show(ui, |ui| problems::show(ui, &mut panel));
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
        self.project.resized.update(&self.project.document);
    }

    /// A whole drag, or a spell of typing in one field, is one step to undo.
    fn end_undo_step(&mut self, context: &Context) {
        let focused = context.memory(|memory| memory.focused());
        let is_typing_on =
            std::mem::replace(&mut self.focused, focused) == focused && context.text_edit_focused();
        if !is_typing_on && !context.input(|input| input.pointer.any_down())
            || context.input(|input| input.pointer.any_pressed())
        {
            self.project.document.seal();
        }
    }

    fn carry_out(
        &mut self,
        request: Request,
        context: &Context,
        now: Millis,
    ) -> Result<(), EditError> {
        let document = &mut self.project.document;
        match request {
            Request::Set { path, value } => {
                self.status.clear();
                self.project.set(&path, &value)?;
            }
            Request::Open(address) => _ = self.open(address),
            Request::Jump(location) if sounds::is_in_folder(&location.path) => {
                self.open(Address::own(Sound::FOLDER));
            }
            Request::Jump(location) => {
                let tab = self.open(Address::own(&location.path));
                tab.jump = Some(location);
            }
            Request::CloseTab(address) => self.tabs.close(&address),
            Request::CloseActiveTab => self.tabs.close_active(),
            Request::AskName(purpose, name) => self.dialogs.ask_name(purpose, name),
            Request::RenameSignal(old) => {
                let path = self.tabs.active().map(|it| it.address.path.clone()).unwrap_or_default();
                self.dialogs.ask_name(Purpose::RenameSignal { path, old: old.clone() }, old);
            }
            Request::Patch(Address { pack, path }) => {
                document.seal();
                let catalog = &self.project.checker.wait(document).registry.catalog;
                let path = variant::patch(document, catalog, (&pack.unwrap_or_default(), &path))?;
                self.open(Address::own(&path));
            }
            Request::AskToRequire(edit) => self.dialogs.ask_to_require(edit),
            Request::AskToDelete(path) => self.dialogs.ask_to_delete(path),
            Request::ChooseImage(file_type) => self.dialogs.choose_file(Wanted::Image(file_type)),
            Request::ChooseImport => self.dialogs.choose_file(Wanted::Import),
            Request::Dropped(path) => self.take_dropped(&path)?,
            Request::Map(command) => self.tools.command = Some(command),
            Request::ChooseSound(name) => self.dialogs.choose_file(Wanted::Sound(name)),
            Request::AddSound { name, source } => self.add_sound(&name, &source)?,
            Request::RemoveSound(name) => sounds::remove(document, &name)?,
            Request::Undo => document.undo(),
            Request::Redo => document.redo(),
            Request::Save => {
                let count = self.project.save()?;
                let noun = if count == 1 { "file" } else { "files" };
                self.status = format!("Saved {count} {noun}.");
            }
            Request::Export => self.dialogs.choose_file(Wanted::Export(document.pack_id().into())),
            Request::Play => {
                let start = self.start()?;
                let playtest =
                    Playtest::new(&self.project.checker.latest, start, context.clone(), now);
                self.playtest = Some(playtest.map_err(|it| EditError::Refused(it.to_string()))?);
                context.memory_mut(|memory| memory.stop_text_input());
            }
            Request::StopPlaying => self.playtest = None,
            Request::RunGame => {
                let start = self.start()?;
                self.project.run_game(start)?;
                self.status = "The game is running, and picks up whatever you save.".into();
            }
            Request::AskAboutNativeCode => self.dialogs.ask_about_native_code(),
            Request::Close { quits } if !document.unsaved().is_empty() => {
                self.dialogs.ask_to_save(quits)
            }
            Request::Close { quits } | Request::CloseWithoutAsking { quits } => {
                self.close(quits, context)
            }
            Request::Status(status) => self.status = status,
        }
        Ok(())
    }

    fn open(&mut self, address: Address) -> &mut Tab {
        self.playtest = None;
        self.tabs.open(address)
    }

    fn start(&mut self) -> Result<Start, EditError> {
        self.project.start(self.tabs.active().map(|tab| &tab.address), self.tools.seed)
    }

    fn close(&mut self, quits: bool, context: &Context) {
        if !self.project.document.can_recover() {
            // If the recovery copy cannot be removed, the only harm is that it is offered again.
            let _ = self.project.document.discard_recovery();
        }
        self.is_closed = true;
        if quits {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn take_dropped(&mut self, path: &Path) -> Result<(), EditError> {
        if images::is_png(path) {
            self.dialogs.offer_image(FileType::Sprite, path)
        } else if sounds::is_sound(path) {
            self.add_sound(&path.file_stem().unwrap_or_default().to_string_lossy(), path)
        } else {
            self.dialogs.offer_import(&self.project.document, path)
        }
    }

    fn add_sound(&mut self, name: &str, source: &Path) -> Result<(), EditError> {
        self.project.document.seal();
        sounds::add(&mut self.project.document, name, source)?;
        self.open(Address::own(Sound::FOLDER));
        self.status = format!("This pack now has the sound `{name}`.");
        Ok(())
    }
}
