//! Carrying out what panels and dialogs ask for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, ViewportCommand};
use waydown_content::{Cover, FileType, Sound, limits, read_file};
use waydown_lab::{Death, typical_arrival};
use waydown_rules::Start;
use waydown_runtime::Registry;
use waydown_scene::{LiveRun, Millis};

use super::Workspace;
use crate::document::{EditError, File};
use crate::model::address::Address;
use crate::model::art::{self, Drawn};
use crate::model::export::Export;
use crate::model::import::{self, Import};
use crate::model::{images, sounds, variant};
use crate::ui::dialogs::Wanted;
use crate::ui::panel::{Purpose, Request};
use crate::ui::playtest::Playtest;
use crate::ui::tab::Tab;
use crate::ui::uses::UsedBy;

/// A replay of a death begins this many commands before it.
const LAST_COMMANDS: usize = 25;
const STARTING: &str = "Starting the playtest…";

impl Workspace {
    pub(super) fn carry_out(
        &mut self,
        request: Request,
        context: &Context,
        now: Millis,
    ) -> Result<(), EditError> {
        if matches!(request, Request::Play | Request::RunGame | Request::Patch(_))
            && !self.project.is_checked()
        {
            self.tasks.hold_until_checked(request);
            return Ok(());
        }
        let (document, catalog) =
            (&mut self.project.document, &self.project.checker.latest.registry.catalog);
        match request {
            Request::Set { path, value } => {
                self.status.clear();
                self.project.set(&path, &value)?;
            }
            Request::Open(address) => _ = self.open(address),
            Request::OpenArt { address, wearer } => self.open(address).wearer = Some(wearer),
            Request::NewSprite(wearer) => {
                let path = art::create_sprite(document, catalog, &wearer)?;
                self.open(Address::own(&path));
            }
            Request::Draw(drawn) => self.draw(drawn)?,
            Request::Find => self.finder = Some(Default::default()),
            Request::ShowUses(topic) => self.used_by = topic.map(UsedBy::new),
            Request::Tune(path) => self.dialogs.offer_tuning(path),
            Request::SetPlayer(player) => self.project.player = player,
            Request::ChooseCover => self.dialogs.choose_file(Wanted::Cover),
            Request::SetCover(path) => self.set_cover(&path)?,
            Request::RemoveCover => document.change([(Cover::PATH.to_owned(), None)])?,
            Request::Jump(location) if sounds::is_in_folder(&location.address.path) => {
                self.open(Address::own(Sound::FOLDER));
            }
            Request::Jump(location) => {
                let tab = self.open(location.address.clone());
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
                document.end_undo_step();

                let path = variant::patch(document, catalog, (&pack.unwrap_or_default(), &path))?;
                self.open(Address::own(&path));
            }
            Request::AskToRequire(edit) => self.dialogs.ask_to_require(edit),
            Request::AskToDelete(path) => self.dialogs.ask_to_delete(&self.project, path),
            Request::ChooseImage(file_type) => self.dialogs.choose_file(Wanted::Image(file_type)),
            Request::ChooseImport => self.dialogs.choose_file(Wanted::Import),
            Request::ReadImport(file, id) => self.read_import(file, id),
            Request::OfferImport { import, file, id } => {
                self.dialogs.offer_import(*import, &file, id)
            }
            Request::Dropped(path) => self.take_dropped(&path)?,
            Request::Edit(command) => {
                if let Some(tab) = self.tabs.active() {
                    tab.command(command, &mut self.tools);
                }
            }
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
            Request::ExportTo(path) => self.export(path, true),
            Request::AskToExport(path, breaks) => self.dialogs.ask_to_export(path, breaks),
            Request::ExportAnyway(path) => self.export(path, false),
            Request::Play => self.play(now)?,
            Request::Replay(registry, death) => self.replay(registry, death, now),
            Request::BeginPlaytest { run, generation, commands } => {
                self.playtest = Some(Playtest::new(*run, generation, commands, context.clone()));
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

    fn start(&self) -> Result<Start, EditError> {
        self.project.start(self.tabs.active().map(|tab| &tab.address), self.tools.map.seed)
    }

    fn draw(&mut self, drawn: Drawn) -> Result<(), EditError> {
        let (old, tab) = (
            drawn.address.clone(),
            self.tabs.active_mut().filter(|it| it.address == drawn.address),
        );
        let (document, catalog) =
            (&mut self.project.document, &self.project.checker.latest.registry.catalog);
        let path =
            art::store(document, catalog, drawn, tab.as_ref().and_then(|it| it.wearer.as_deref()))?;
        if let Some((tab, pack)) = tab.zip(old.pack) {
            let given =
                tab.wearer.take().map(|it| format!(", which {it} now uses")).unwrap_or_default();
            tab.copy_note =
                Some(format!("{pack}'s is as it was. You are drawing on a copy, {path}{given}."));
            tab.address = Address::own(&path);
        }
        Ok(())
    }

    fn play(&mut self, now: Millis) -> Result<(), EditError> {
        let (start, depth, checked) =
            (self.start()?, self.project.player.depth, &self.project.checker.latest);
        let (registry, generation) = (checked.registry.clone(), checked.generation);
        self.tasks.start(&self.project, STARTING, move |progress| {
            let arrival = depth
                .map(|depth| typical_arrival(&registry, &start, depth, progress))
                .transpose()?;
            let run = LiveRun::with_arrival(registry, &start, arrival, now)?.into();
            Ok(Request::BeginPlaytest { run, generation, commands: Vec::new() })
        });
        Ok(())
    }

    fn replay(&mut self, registry: Arc<Registry>, death: Arc<Death>, now: Millis) {
        let generation = self.project.checker.latest.generation;
        self.tasks.start(&self.project, STARTING, move |_| {
            let commands =
                death.commands[death.commands.len().saturating_sub(LAST_COMMANDS)..].to_vec();
            let game = death.game_before(registry, commands.len())?;
            let remark = format!("The bot's last moves, on seed {}.", death.start.seed);
            Ok(Request::BeginPlaytest {
                run: LiveRun::resumed(game, &[remark], now).into(),
                generation,
                commands,
            })
        });
    }

    fn export(&mut self, path: PathBuf, compares: bool) {
        let (surroundings, draft) =
            (self.project.surroundings.clone(), self.project.document.draft());
        self.tasks.start(&self.project, "Checking and exporting…", move |progress| {
            let export = Export::load(&surroundings, &draft);
            let breaks = if compares { export.breaks() } else { Vec::new() };
            if !breaks.is_empty() {
                return Ok(Request::AskToExport(path, breaks));
            }
            let passed = match export.write(&path, progress)? {
                0 => String::new(),
                1 => ", and its scenario passes".into(),
                count => format!(", and its {count} scenarios pass"),
            };
            Ok(Request::Status(format!(
                "It has no errors{passed}. A friend drops {} into her packs folder.",
                path.display()
            )))
        });
    }

    fn read_import(&mut self, file: PathBuf, id: Option<String>) {
        let (draft, id) =
            (self.project.document.draft(), id.unwrap_or_else(|| import::id_for(&file)));
        self.tasks.start(&self.project, "Reading the file to import…", move |_| {
            let import = Import::read(&file, &draft, &id)
                .map_err(|it| EditError::Refused(format!("Nothing was imported. {it}")))?;
            Ok(Request::OfferImport { import: import.into(), file, id })
        });
    }

    fn set_cover(&mut self, path: &Path) -> Result<(), EditError> {
        let refused = |cause| EditError::unusable(path, cause);
        let bytes = read_file(path, limits::COVER_BYTES).map_err(|it| refused(it.to_string()))?;
        Cover::decode(&bytes).map_err(refused)?;
        self.project.document.change([(Cover::PATH.to_owned(), Some(File::new(bytes)))])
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
            self.read_import(path.to_owned(), None);
            Ok(())
        }
    }

    fn add_sound(&mut self, name: &str, source: &Path) -> Result<(), EditError> {
        self.project.document.end_undo_step();
        sounds::add(&mut self.project.document, name, source)?;
        self.open(Address::own(Sound::FOLDER));
        self.status = format!("This pack now has the sound `{name}`.");
        Ok(())
    }
}
