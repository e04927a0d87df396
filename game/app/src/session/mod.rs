//! Which screen is up, and what each action does there. It knows nothing of ggez.

mod input;
mod menus;
mod navigation;
mod options;
mod packs;
mod picture;
mod runs;
#[cfg(test)]
mod tests;
mod viewer;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use waydown_content::{Id, Sound};
use waydown_host::{Home, Loaded};
use waydown_rules::{Begin, Start};
use waydown_saves::{Autosave, CrashMark, Listing, Opened, Playback, RunFolder};
use waydown_scene::input::Pad;
use waydown_scene::screens::{Dialog, Page};
use waydown_scene::{Millis, Play, Point, Viewport};

use crate::cli::StartArgs;
use crate::failure::Failure;
use crate::kept::{Setting, Settings, SettingsFile, Sightings};
pub use input::KeyPress;
use viewer::Viewer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title,
    Campaigns,
    Runs,
    Packs,
    Settings,
    Keys,
    Bestiary,
    Playing,
    Paused,
    Ending,
    Replay,
}

impl Screen {
    fn is_list(self) -> bool {
        matches!(self, Self::Runs | Self::Packs | Self::Settings | Self::Keys | Self::Bestiary)
    }
}

pub struct Session {
    home: Home,
    settings: Settings,
    settings_file: SettingsFile,
    sightings: Sightings,
    loaded: Loaded,
    reloads: Receiver<Loaded>,
    crash_mark: Option<CrashMark>,
    /// The libraries that were loaded when the game last crashed.
    suspects: Vec<std::path::PathBuf>,
    /// What the last reload could not do.
    reload_notices: Vec<String>,
    start: StartArgs,
    /// Whether the game in play is the tutorial.
    is_lesson: bool,
    /// On the title screen, this is its backdrop.
    play: Play,
    /// While the game in play is one of the player's runs.
    autosave: Option<Autosave>,
    /// The folder of a run whose saving has yet to start.
    unsaved: Option<RunFolder>,
    runs: Vec<Listing>,
    /// A run whose notes the player is reading.
    opened: Option<Opened>,
    viewer: Option<Viewer>,
    screen: Screen,
    /// The screens that Back returns to, each with its cursor.
    trail: Vec<(Screen, usize)>,
    /// It lies over any screen.
    page: Option<Page>,
    /// It lies over everything, until it is answered.
    question: Option<Dialog>,
    /// The button or row under the menu's cursor.
    chosen: usize,
    chosen_before_question: usize,
    /// The control that the next key goes to.
    awaited_key: Option<usize>,
    rebinding_news: String,
    pad: Pad,
    pointer: Option<Point>,
    /// The window's, in pixels.
    pub size: Point,
    pub wants_to_quit: bool,
}

fn title_backdrop(loaded: &Loaded, now: Millis) -> Result<Play, Failure> {
    // Base alone, so that no third party's code runs before the player has had her say.
    let registry = loaded.only([]);
    let room =
        registry.catalog.pack(Id::BASE).and_then(|pack| pack.campaign.as_ref()?.title.clone());
    let begin = room.map(|id| Begin::Room(id.to_string())).unwrap_or_default();
    Ok(Play::new(registry, &Start { begin, ..Start::default() }, now)?)
}

impl Session {
    /// Any start option skips the title screen.
    pub fn new(packs: (Loaded, Receiver<Loaded>), start: StartArgs) -> Result<Self, Failure> {
        Self::at(Home::find(), packs, start)
    }

    fn at(
        home: Home,
        (loaded, reloads): (Loaded, Receiver<Loaded>),
        start: StartArgs,
    ) -> Result<Self, Failure> {
        let (settings_file, settings) = SettingsFile::open(&home);
        let mut session = Self {
            play: title_backdrop(&loaded, 0.0)?,
            suspects: CrashMark::take_crashed(&home),
            runs: Listing::all(&home),
            sightings: Sightings::open(&home),
            home,
            settings,
            settings_file,
            loaded,
            reloads,
            crash_mark: None,
            reload_notices: Vec::new(),
            start,
            is_lesson: false,
            autosave: None,
            unsaved: None,
            opened: None,
            viewer: None,
            screen: Screen::Title,
            trail: Vec::new(),
            page: None,
            question: None,
            chosen: 0,
            chosen_before_question: 0,
            awaited_key: None,
            rebinding_news: String::new(),
            pad: Pad::default(),
            size: (1280.0, 720.0),
            pointer: None,
            wants_to_quit: false,
        };
        session.mark_libraries();
        if session.start.is_given() {
            session.new_game(0.0)?;
        }
        session.ask_about_crash();
        Ok(session)
    }

    pub fn watching(packs: (Loaded, Receiver<Loaded>), replay: &Path) -> Result<Self, Failure> {
        let mut session = Self::new(packs, StartArgs::default())?;
        session.watch(Playback::open(replay, &session.loaded)?, 0.0);
        Ok(session)
    }

    /// From 0 to 100.
    pub fn volume(&self) -> u8 {
        self.settings.get(Setting::Volume) as u8
    }

    /// The sounds whose moment has come, in whichever game is on screen.
    pub fn take_sounds(&mut self, now: Millis) -> Vec<Arc<Sound>> {
        let scene = self.viewer.as_mut().map_or(&mut self.play.scene, |it| &mut it.scene);
        scene.take_sounds(now)
    }

    pub fn wants_full_screen(&self) -> bool {
        self.settings.is_on(Setting::FullScreen)
    }

    pub fn update(&mut self, now: Millis) {
        if let Some(loaded) = self.reloads.try_iter().last() {
            self.reload(loaded, now);
        }
        if let Some(signal) = self.pad.repeat(now) {
            self.signal(signal, now);
        }
        let motion = self.settings.motion();
        self.play.scene.set_motion(motion);
        if self.screen == Screen::Replay && self.is_bare() {
            self.viewer.iter_mut().for_each(|it| it.update(motion, now));
        }
        if self.screen == Screen::Playing {
            self.play.update(now);
            self.note_sightings();
            if self.play.is_over(now) {
                self.show(Screen::Ending);
            }
        }
        self.keep_saving(now);
        self.settings_file.keep_up(&self.settings, now);
    }

    /// Call this when a frame has reached the screen.
    pub fn mark_shown(&mut self, now: Millis) {
        self.play.mark_shown(now);
    }

    /// Whether anything but idling goes on now, or will within `soon`.
    pub fn is_lively(&self, now: Millis, soon: Millis) -> bool {
        let moves = match &self.viewer {
            Some(viewer) => {
                self.screen == Screen::Replay && self.is_bare() && viewer.is_lively(now, soon)
            }
            None => self.play.scene.is_lively(now, soon),
        };
        moves || self.pad.is_repeating() || (self.screen == Screen::Playing && self.play.is_busy())
    }

    /// A designer's trial of a room or a monster adds nothing to the bestiary.
    fn note_sightings(&mut self) {
        if self.is_lesson || !self.start.is_trial() {
            self.sightings.look(self.play.game.world(), &self.home);
        }
    }

    fn viewport(&self) -> Viewport {
        Viewport {
            zoom_steps: self.settings.get(Setting::Zoom),
            interface_percent: self.settings.get(Setting::InterfaceScale),
            ..Viewport::new(self.size.0, self.size.1)
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.settings_file.keep_up(&self.settings, Millis::INFINITY);
        // After a panic the game may be half-way through a turn, and the last save is better.
        if !std::thread::panicking()
            && let Err(cause) = self.stop_saving()
        {
            eprintln!("{cause}");
        }
    }
}
