//! What the game's screens share: the player's files, the packs and the game on screen.

mod current;
mod reloading;

pub use current::{Current, RunKind, Watched, fresh_seed};
use waydown_host::{Home, Loaded, Loader};
use waydown_language::Language;
use waydown_rules::{Begin, Game, Start, StartError};
use waydown_saves::{Error, Listing};
use waydown_scene::input::Keys;
use waydown_scene::interface::{Context, Navigator};
use waydown_scene::{LiveRun, Millis, Point, Scene, Viewport};

use crate::cached::{Cached, RegistryKey};
use crate::cli::StartArgs;
use crate::kept::{Sets, Setting, Settings, SettingsFile, Sightings};
use crate::packs;

/// How long the notices from start-up stay up in play. On the title screen they always do.
const NOTICE_TIME: Millis = 12_000.0;

pub type Nav<'a> = Navigator<'a, App>;

pub struct App {
    pub home: Home,
    pub settings: Settings,
    pub settings_file: SettingsFile,
    pub sightings: Sightings,
    pub sets: Sets,
    /// By its tag, the packs that are on and those of the game on screen.
    language: Cached<(String, [RegistryKey; 2]), Language>,
    pub loaded: Loaded,
    pub current: Current,
    /// As they were when the current game began, or when the Runs screen last listed them.
    pub runs: Vec<Listing>,
    /// The window's, in pixels.
    pub size: Point,
    pub wants_to_quit: bool,
}

impl App {
    pub fn new(home: Home, loaded: Loaded, start: StartArgs) -> Result<Self, StartError> {
        let (settings_file, settings) = SettingsFile::open(&home);
        Ok(Self {
            current: Current::backdrop(&loaded, start, 0.0)?,
            runs: Listing::all(&home),
            sightings: Sightings::open(&home),
            sets: Sets::open(&home),
            language: Cached::default(),
            home,
            settings,
            settings_file,
            loaded,
            size: (1280.0, 720.0),
            wants_to_quit: false,
        })
    }

    /// The switch is made even if the last turns of the game before could not be saved.
    pub fn switch_to(&mut self, next: Current) -> Result<(), Error> {
        let saved = self.current.stop_saving();
        self.current = next;
        self.list_runs();
        saved
    }

    /// Loads the chosen language again, if the choice or the packs have changed.
    pub fn follow_language(&mut self) {
        // A run may have packs that are off, whose words must be known too.
        let shown = self.shown().0.registry().clone();
        let (tag, registries) = (&self.settings.language, [&self.loaded.registry, &shown]);
        let load = || Language::load(tag, &registries.map(|it| &it.catalog));
        self.language.get((tag.clone(), registries.map(RegistryKey::of)), load);
    }

    /// For after a switch or an agreement, which changes what may load.
    pub fn reload_installed_packs(&mut self) {
        self.loaded = Loader::after(&self.loaded).installed(&self.home).load();
    }

    pub fn list_runs(&mut self) {
        self.runs = Listing::all(&self.home);
    }

    /// The tutorial of the campaign that was last played, or else the first that there is.
    pub fn lesson(&self) -> Option<Start> {
        let catalog = &self.loaded.registry.catalog;
        let played = self.current.start.campaign.as_deref().and_then(|it| catalog.pack(it));
        played.into_iter().chain(&catalog.packs).find_map(|pack| {
            let begin = Begin::Level(pack.campaign.as_ref()?.tutorial.as_ref()?.to_string());
            Some(Start { campaign: Some(pack.manifest.id.clone()), begin, ..Start::default() })
        })
    }

    /// Adds the monsters in sight to the bestiary. A designer's trial adds none.
    pub fn record_sightings(&mut self) {
        if matches!(self.current.kind, RunKind::Campaign | RunKind::Lesson) {
            self.sightings.look(self.current.run.game.world(), &self.home);
        }
    }

    /// What is wrong with the player's files, and which packs were skipped.
    pub fn file_notices(&self) -> Vec<String> {
        let files = self
            .settings_file
            .notice()
            .into_iter()
            .chain(self.sightings.notice.clone())
            .chain(self.sets.notice());
        files.chain(packs::notices(&self.loaded)).collect()
    }
}

impl Context for App {
    fn run(&self) -> &LiveRun {
        &self.current.run
    }

    fn run_mut(&mut self) -> &mut LiveRun {
        &mut self.current.run
    }

    fn keys(&self) -> &Keys {
        &self.settings.keys
    }

    fn keys_mut(&mut self) -> &mut Keys {
        &mut self.settings.keys
    }

    fn language(&self) -> &Language {
        self.language.latest().unwrap_or(Language::english())
    }

    fn viewport(&self) -> Viewport {
        Viewport {
            zoom_steps: self.settings.get(Setting::Zoom),
            interface_percent: self.settings.get(Setting::InterfaceScale),
            ..Viewport::new(self.size.0, self.size.1)
        }
    }

    fn shown(&self) -> (&Game, &Scene) {
        match &self.current.watched {
            Some(Watched { playback, scene }) => (playback.game(), scene),
            None => (&self.run().game, &self.run().scene),
        }
    }

    fn notices(&self, now: Millis) -> Vec<String> {
        let others = if now < NOTICE_TIME && self.current.reload_notices.is_empty() {
            self.file_notices()
        } else {
            self.current.reload_notices.clone()
        };
        self.current.saving_notice().into_iter().chain(others).collect()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.settings_file.flush(&self.settings);
        // After a panic the game may be half-way through a turn, and the last save is better.
        if !std::thread::panicking()
            && let Err(cause) = self.current.stop_saving()
        {
            eprintln!("{cause}");
        }
    }
}
