//! The game from start to quit: its screens, and the upkeep between frames. It knows no ggez.

mod opening;
mod shortcuts;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use waydown_content::Sound;
use waydown_host::{CrashGuard, Home, Loaded, Untrusted};
use waydown_scene::input::DeviceEvent;
use waydown_scene::interface::{Context, Interface};
use waydown_scene::{Millis, Picture, Point};

use crate::cli::StartArgs;
use crate::context::{App, RunKind};
use crate::failure::Failure;
use crate::kept::{Setting, Settings};
use crate::screens::leaving::{self, Unsaved};
use crate::screens::reloading::CostlyReload;
use crate::screens::title::Title;
use crate::screens::{dropping, trust};

pub struct Session {
    interface: Interface<App>,
    reloads: Receiver<Loaded>,
    /// Whether the installed packs are still on their way, as the first of `reloads`.
    is_loading: bool,
    /// The libraries that have been asked about since the game started.
    asked: Vec<Untrusted>,
    _crash_guard: Option<CrashGuard>,
}

impl Session {
    /// Any start option skips the title screen.
    pub fn new(packs: (Loaded, Receiver<Loaded>), start: StartArgs) -> Result<Self, Failure> {
        Self::at(Home::find(), packs, start, None)
    }

    /// Shows the title while the installed packs load.
    pub fn loading(packs: (Loaded, Receiver<Loaded>)) -> Result<Self, Failure> {
        let mut session = Self { is_loading: true, ..Self::new(packs, StartArgs::default())? };
        // The title needs the player's language, which an installed pack brings.
        if !session.settings().language.is_empty() {
            session.wait_for_packs(0.0);
        }
        Ok(session)
    }

    pub fn watching(packs: (Loaded, Receiver<Loaded>), replay: &Path) -> Result<Self, Failure> {
        Self::at(Home::find(), packs, StartArgs::default(), Some(replay))
    }

    fn at(
        home: Home,
        (loaded, reloads): (Loaded, Receiver<Loaded>),
        start: StartArgs,
        replay: Option<&Path>,
    ) -> Result<Self, Failure> {
        let _crash_guard = CrashGuard::set(&home);
        let app = App::new(home, loaded, start)?;
        let mut interface = Interface::new(app, || Box::<Title>::default(), shortcuts::take);
        opening::open(&mut interface, replay)?;
        let mut session =
            Self { interface, reloads, is_loading: false, asked: Vec::new(), _crash_guard };
        session.ask_about_new_libraries(0.0);
        Ok(session)
    }

    fn wait_for_packs(&mut self, now: Millis) {
        if let Some(loaded) = self.is_loading.then(|| self.reloads.recv().ok()).flatten() {
            self.take_packs(loaded, now);
        }
    }

    fn take_packs(&mut self, loaded: Loaded, now: Millis) {
        let app = &mut self.interface.context;
        app.current.reload(&loaded, now);
        (app.loaded, self.is_loading) = (loaded, false);
    }

    /// Installs a pack that was dropped on the window, or opens a set.
    pub fn drop_file(&mut self, path: &Path, now: Millis) {
        self.wait_for_packs(now);
        self.interface.context.current.run.halt();
        self.interface.navigate(now, |nav| dropping::take(nav, path));
    }

    /// Never during play, where a key that was meant as a move could answer.
    fn ask_about_new_libraries(&mut self, now: Millis) {
        let App { loaded, current, .. } = &self.interface.context;
        if current.kind != RunKind::Backdrop || current.watched.is_some() {
            return;
        }
        for library in trust::unanswered(loaded).cloned().collect::<Vec<_>>() {
            if !self.asked.contains(&library) {
                self.interface.navigate(now, |nav| trust::ask(nav, &library));
                self.asked.push(library);
            }
        }
    }

    /// Returns whether the picture may have changed.
    pub fn handle(&mut self, event: DeviceEvent, now: Millis) -> bool {
        if matches!(event, DeviceEvent::KeyDown(_) | DeviceEvent::Click(_) | DeviceEvent::Pad(_)) {
            self.wait_for_packs(now);
        }
        let has_news = self.interface.handle(event, now);
        // Several steps may be taken between two frames, and a monster seen on only one of them.
        if has_news {
            self.interface.context.record_sightings();
        }
        has_news
    }

    /// Call this before each frame.
    pub fn update(&mut self, now: Millis) {
        if let Some(loaded) = self.reloads.try_iter().last() {
            self.take_packs(loaded, now);
        }
        let app = &mut self.interface.context;
        app.current.scene_mut().set_motion(app.settings.motion());
        app.current.scene_mut().has_outlines = app.settings.is_on(Setting::Outlines);
        if let Some(question) = app.current.reload_losses().map(CostlyReload::new)
            && !self.interface.is_open::<CostlyReload>()
        {
            self.interface.context.current.run.halt();
            self.interface.navigate(now, |nav| nav.open(question));
        }
        self.interface.update(now);
        self.ask_about_new_libraries(now);
        let app = &mut self.interface.context;
        app.record_sightings();
        app.current.keep_saving(now);
        app.settings_file.keep_up(&app.settings, now);
    }

    /// For a window of this size, in pixels.
    pub fn picture(&mut self, size: Point, now: Millis) -> Picture {
        self.interface.context.size = size;
        self.interface.context.follow_language();
        self.interface.picture(now)
    }

    /// Call this when a frame has reached the screen.
    pub fn frame_shown(&mut self, now: Millis) {
        self.interface.frame_shown(now);
    }

    /// Whether anything but idling goes on now, or will within `soon`.
    pub fn is_lively(&self, now: Millis, soon: Millis) -> bool {
        self.interface.is_lively(now, soon)
    }

    /// The sounds whose moment has come, in whichever game is on screen.
    pub fn take_sounds(&mut self, now: Millis) -> Vec<Arc<Sound>> {
        self.interface.context.current.scene_mut().take_sounds(now)
    }

    /// What should be playing in a loop, and its volume.
    pub fn music(&self) -> (Option<&Arc<Sound>>, u8) {
        let (game, scene) = self.interface.context.shown();
        // A player who has silenced the game has not asked for music.
        let volume = if self.volume() == 0 { 0 } else { self.settings().get(Setting::MusicVolume) };
        (scene.music(game), volume as u8)
    }

    /// From 0 to 100.
    pub fn volume(&self) -> u8 {
        self.settings().get(Setting::Volume) as u8
    }

    pub fn wants_full_screen(&self) -> bool {
        self.settings().is_on(Setting::FullScreen)
    }

    /// Tells the hints what the key at a position types.
    pub fn learn_key(&mut self, key: &str, letter: char) {
        let keys = &mut self.interface.context.settings.keys;
        // No hint names a free key, and its label would only make the settings be written.
        if keys.input(key, false).is_some() {
            keys.learn(key, &letter.to_string());
        }
    }

    /// Saves and quits, or asks if the run cannot be saved.
    pub fn ask_to_quit(&mut self, now: Millis) {
        if !self.interface.is_open::<Unsaved>() {
            self.interface.navigate(now, leaving::quit);
        }
    }

    /// Saves what it can, and asks nothing.
    pub fn close(mut self) -> Result<(), Failure> {
        let current = &mut self.interface.context.current;
        Ok(current.save_now().and(current.stop_saving())?)
    }

    pub fn wants_to_quit(&self) -> bool {
        self.interface.context.wants_to_quit
    }

    fn settings(&self) -> &Settings {
        &self.interface.context.settings
    }
}
