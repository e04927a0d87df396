//! What panels ask of the workspace, and how each is done.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use egui::{Context, ViewportCommand};
use waydown_content::{Id, Sound, limits, read_file};
use waydown_rules::{Begin, Start};
use waydown_scene::Millis;

use super::dialogs::{Dialog, Purpose};
use super::map::MapCommand;
use super::playtest::Playtest;
use super::tabs::{Address, Tab};
use super::workspace::Workspace;
use crate::document::{EditError, File, Yaml};
use crate::model::locate::Location;
use crate::model::{Sort, manage, sounds};

#[derive(Clone)]
pub enum Request {
    Set {
        path: String,
        value: Yaml,
    },
    Open(Address),
    Jump(Location),
    CloseTab(Option<usize>),
    Ask(Dialog),
    /// Asks for a PNG, and makes a sprite or a tileset of it.
    ChooseImage(Sort),
    /// Asks for an Aseprite or Tiled file.
    ChooseImport,
    Dropped(PathBuf),
    /// Asks for a WAV, and gives it this name in the pack.
    ChooseSound(String),
    RemoveSound(String),
    Map(MapCommand),
    Undo,
    Redo,
    Save,
    Export,
    Play,
    StopPlaying,
    RunGame,
    AskAboutNativeCode,
    Close {
        quits: bool,
    },
    Status(String),
}

impl Workspace {
    pub fn carry_out(
        &mut self,
        request: Request,
        context: &Context,
        now: Millis,
    ) -> Result<(), EditError> {
        match request {
            Request::Set { path, value } => {
                self.status.clear();
                self.document.set(&path, &value)?;
                manage::require_what_is_used(
                    &mut self.document,
                    &self.checker.latest.registry.catalog,
                    &path,
                )?;
            }
            Request::Open(address) => _ = self.open(address),
            Request::Jump(location) if sounds::is_in_folder(&location.path) => {
                _ = self.open(Address::own(Sound::FOLDER))
            }
            Request::Jump(location) => {
                _ = self.open(Address::own(&location.path)).jump.insert(location)
            }
            Request::CloseTab(index) => self.close_tab(index.unwrap_or(self.active)),
            Request::Ask(dialog) => self.dialogs.open(dialog),
            Request::ChooseImage(sort) => self.dialogs.choose_image(sort),
            Request::ChooseImport => self.dialogs.choose_import(),
            Request::Dropped(path) => self.take_dropped(&path)?,
            Request::Map(command) => self.tools.command = Some(command),
            Request::ChooseSound(name) => self.dialogs.choose_sound(name),
            Request::RemoveSound(name) => sounds::remove(&mut self.document, &name)?,
            Request::Undo => self.document.undo(),
            Request::Redo => self.document.redo(),
            Request::Save => self.save()?,
            Request::Export => self.dialogs.choose_zip(self.document.pack_id()),
            Request::Play => {
                let start = self.start()?;
                self.playtest = Some(
                    Playtest::new(&self.checker.latest, start, now)
                        .map_err(|it| EditError::Refused(it.to_string()))?,
                );
                context.memory_mut(|memory| memory.stop_text_input());
            }
            Request::StopPlaying => self.playtest = None,
            Request::RunGame => self.run_game()?,
            Request::AskAboutNativeCode => self.dialogs.has_declined_native_code = false,
            Request::Close { quits } if self.document.unsaved().is_empty() => {
                self.close(quits, context)
            }
            Request::Close { quits } => self.dialogs.open(Dialog::Closing { quits }),
            Request::Status(status) => self.status = status,
        }
        Ok(())
    }

    pub fn open(&mut self, address: Address) -> &mut Tab {
        self.playtest = None;
        self.active =
            self.tabs.iter().position(|tab| tab.address == address).unwrap_or_else(|| {
                self.tabs.push(Tab::new(address));
                self.tabs.len() - 1
            });
        &mut self.tabs[self.active]
    }

    pub fn close_tab(&mut self, index: usize) {
        if index < self.tabs.len() {
            self.tabs.remove(index);
            self.active = (self.active - usize::from(index < self.active))
                .min(self.tabs.len().saturating_sub(1));
        }
    }

    pub fn save(&mut self) -> Result<(), EditError> {
        let count = self.document.unsaved().len();
        self.document.save().map_err(|cause| {
            EditError::Refused(format!(
                "The pack was not saved, and your edits are still here. {cause}"
            ))
        })?;
        self.status = format!("Saved {count} {}.", if count == 1 { "file" } else { "files" });
        Ok(())
    }

    pub fn close(&mut self, quits: bool, context: &Context) {
        if !self.document.can_recover() {
            // A copy that cannot be removed is only offered once more.
            let _ = self.document.discard_recovery();
        }
        self.is_closed = true;
        if quits {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    pub fn offer_image(&mut self, sort: Sort, path: &Path) -> Result<(), EditError> {
        let refused = |cause| EditError::unusable(path, cause);
        let image =
            File::new(read_file(path, limits::BINARY_BYTES).map_err(|it| refused(it.to_string()))?);
        image.image().map_err(|it| refused(it.clone()))?;
        self.dialogs.open(Dialog::naming(
            Purpose::Create(sort, Some(image)),
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        ));
        Ok(())
    }

    fn take_dropped(&mut self, path: &Path) -> Result<(), EditError> {
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) {
            self.offer_image(Sort::Sprite, path)
        } else if sounds::is_wav(path) {
            self.add_sound(&path.file_stem().unwrap_or_default().to_string_lossy(), path)
        } else {
            self.offer_import(path)
        }
    }

    pub fn add_sound(&mut self, name: &str, path: &Path) -> Result<(), EditError> {
        self.document.seal();
        sounds::add(&mut self.document, name, path)?;
        self.open(Address::own(Sound::FOLDER));
        self.status = format!("This pack now has the sound `{name}`.");
        Ok(())
    }

    /// The open room, level, monster or object, or else the campaign.
    fn start(&mut self) -> Result<Start, EditError> {
        let checked = self.checker.wait(&self.document);
        if let Some(problem) =
            checked.problems.iter().find(|it| it.is_error() && !checked.is_playable)
        {
            return Err(EditError::Refused(format!(
                "The pack cannot be played until its errors are mended. The first is: {}",
                problem.cause
            )));
        }
        let address = self.tabs.get(self.active).map(|tab| &tab.address);
        let pack = address.and_then(|it| it.pack.as_deref()).unwrap_or(self.document.pack_id());
        let begin = match address
            .and_then(|it| Sort::of(&it.path))
            .map(|(sort, id)| (sort, Id::new(pack, id).to_string()))
        {
            Some((Sort::Room, id)) => Begin::Room(id),
            Some((Sort::Level, id)) => Begin::Level(id),
            Some((Sort::Monster | Sort::Object, id)) => Begin::Monster(id),
            _ => Begin::default(),
        };
        let campaign = checked
            .registry
            .catalog
            .pack(pack)
            .filter(|it| it.campaign.is_some())
            .map(|_| pack.to_owned());
        Ok(Start { campaign, seed: self.tools.seed, begin })
    }

    fn run_game(&mut self) -> Result<(), EditError> {
        let start = self.start()?;
        self.save()?;
        let program = self
            .surroundings
            .vetter
            .program
            .with_file_name(format!("waydown{}", env::consts::EXE_SUFFIX));
        let place = match start.begin {
            Begin::Room(id) => format!("--room={id}"),
            Begin::Level(id) => format!("--level={id}"),
            Begin::Monster(id) => format!("--monster={id}"),
            Begin::Depth(depth) => format!("--depth={depth}"),
        };
        let mut command = Command::new(&program);
        command
            .arg("--pack")
            .arg(&self.document.root)
            .args([place, format!("--seed={}", start.seed)])
            .args(start.campaign.map(|it| format!("--campaign={it}")));
        let mut game = command.spawn().map_err(|cause| EditError::Disk { path: program, cause })?;
        std::thread::spawn(move || game.wait());
        self.status = "The game is running, and picks up whatever you save.".into();
        Ok(())
    }
}
