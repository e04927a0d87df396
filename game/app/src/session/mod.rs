//! Which screen is up, and what each action does there. It knows nothing of ggez.

mod menus;
mod packs;
mod runs;
mod viewer;

use std::path::Path;
use std::sync::mpsc::Receiver;

use waydown_content::Id;
use waydown_host::{Home, Loaded};
use waydown_plugin::Direction;
use waydown_rules::{Begin, Start};
use waydown_saves::{Autosave, CrashMark, Listing, Opened, Playback, RunFolder};
use waydown_scene::screens::{Dialog, Screens};
use waydown_scene::{Action, Millis, Picture, Play, Point, Viewport};

use crate::cli::StartArgs;
use crate::failure::Failure;
use viewer::Viewer;

/// How long notices of skipped packs stay up in play. On the title screen they always do.
const NOTICE_TIME: Millis = 12_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title,
    Campaigns,
    Runs,
    Packs,
    Playing,
    Paused,
    Ending,
    Replay,
}

/// A page that lies over any screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Help,
    Log { scroll: usize },
}

pub struct Session {
    home: Home,
    loaded: Loaded,
    reloads: Receiver<Loaded>,
    crash_mark: Option<CrashMark>,
    /// The libraries that were loaded when the game last crashed.
    suspects: Vec<std::path::PathBuf>,
    /// What the last reload could not do.
    reload_notices: Vec<String>,
    start: StartArgs,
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
    page: Option<Page>,
    /// It lies over everything, until it is answered.
    question: Option<Dialog>,
    /// The button or row that Enter would press.
    chosen: usize,
    pub viewport: Viewport,
    pub pointer: Option<Point>,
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
    pub fn new(
        (loaded, reloads): (Loaded, Receiver<Loaded>),
        start: StartArgs,
    ) -> Result<Self, Failure> {
        let home = Home::find();
        let mut session = Self {
            play: title_backdrop(&loaded, 0.0)?,
            suspects: CrashMark::take_crashed(&home),
            runs: Listing::all(&home),
            home,
            loaded,
            reloads,
            crash_mark: None,
            reload_notices: Vec::new(),
            start,
            autosave: None,
            unsaved: None,
            opened: None,
            viewer: None,
            screen: Screen::Title,
            page: None,
            question: None,
            chosen: 0,
            viewport: Viewport::new(1280.0, 720.0),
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

    pub fn act(&mut self, action: Action, now: Millis) {
        self.play.halt();
        if self.question.is_some() {
            return self.act_in_menu(action, now);
        }
        match (action, self.page, self.screen) {
            (Action::Scroll(lines), Some(Page::Log { scroll }), _) => {
                self.page = Some(Page::Log { scroll: scroll.saturating_add_signed(lines as isize) })
            }
            (Action::Move(direction), Some(_), _) => {
                self.act(Action::Scroll(-direction.delta().1), now)
            }
            (Action::Back | Action::Confirm | Action::Help | Action::Log, Some(_), _) => {
                self.page = None
            }
            (_, Some(_), _) => {}
            (Action::Restart, _, Screen::Playing | Screen::Ending) if self.play.is_outdated => {
                self.restart(now)
            }
            (Action::Help, ..) => self.page = Some(Page::Help),
            (
                Action::Log,
                _,
                Screen::Playing | Screen::Paused | Screen::Ending | Screen::Replay,
            ) => self.page = Some(Page::Log { scroll: 0 }),
            (Action::Zoom(steps), ..) => {
                self.viewport.zoom_steps = (self.viewport.zoom_steps + steps)
                    .clamp(*Viewport::ZOOM_STEPS.start(), *Viewport::ZOOM_STEPS.end())
            }
            (Action::Back, _, Screen::Playing) if !self.play.is_aiming() => {
                self.show(Screen::Paused)
            }
            (Action::Back, _, Screen::Replay) => self.go_to_title(now),
            (_, _, Screen::Playing) => self.play.act(action, now),
            (_, _, Screen::Replay) => self.viewer.iter_mut().for_each(|it| it.act(action, now)),
            _ => self.act_in_menu(action, now),
        }
    }

    /// Keeps stepping while a key is held, until something happens.
    pub fn hold(&mut self, direction: Direction, now: Millis) {
        if self.is_in_play() {
            self.play.hold(direction, now);
        }
    }

    pub fn release(&mut self, direction: Direction) {
        self.play.release(direction);
    }

    /// Whether the arrow keys walk, rather than work a menu or the aim.
    pub fn is_in_play(&self) -> bool {
        self.screen == Screen::Playing
            && self.page.is_none()
            && self.question.is_none()
            && !self.play.is_aiming()
    }

    pub fn point_at(&mut self, pointer: Option<Point>, now: Millis) {
        self.pointer = pointer;
        let Some(pointer) = pointer else { return };
        self.play.aim_at(self.play.camera(self.viewport, now).tile_under(pointer));
        if matches!(self.screen, Screen::Packs | Screen::Runs)
            && let Some(Some(Action::Choose(row))) = self.picture(now).hotspot_at(pointer)
        {
            self.chosen = row;
        }
    }

    pub fn click(&mut self, point: Point, secondary: bool, now: Millis) {
        let tile = Action::Tile(self.play.camera(self.viewport, now).tile_under(point));
        match (self.picture(now).hotspot_at(point).unwrap_or(Some(tile)), secondary) {
            (Some(action), false) => self.act(action, now),
            (_, true) if self.play.is_aiming() => self.act(Action::Back, now),
            (Some(Action::Use(slot)), true) => self.act(Action::Drop(slot), now),
            _ => self.play.halt(),
        }
    }

    pub fn wheel(&mut self, notches: i32, now: Millis) {
        let scrolls = self.page.is_some() || matches!(self.screen, Screen::Packs | Screen::Runs);
        self.act(if scrolls { Action::Scroll(3 * notches) } else { Action::Zoom(notches) }, now);
    }

    pub fn update(&mut self, now: Millis) {
        if let Some(loaded) = self.reloads.try_iter().last() {
            self.reload(loaded, now);
        }
        self.viewer.iter_mut().for_each(|it| it.update(now));
        if self.screen == Screen::Playing {
            self.play.update(now);
            if self.play.is_over(now) {
                self.show(Screen::Ending);
            }
        }
        self.keep_saving(now);
    }

    pub fn picture(&mut self, now: Millis) -> Picture {
        let is_bare = self.page.is_none() && self.question.is_none();
        let (game, scene) =
            self.viewer.as_ref().map_or((&self.play.game, &self.play.scene), Viewer::shown);
        let mut picture = match (self.screen, &self.viewer) {
            (_, Some(viewer)) if is_bare => viewer.picture(self.viewport, self.pointer, now),
            (Screen::Playing, _) if is_bare => self.play.picture(self.viewport, self.pointer, now),
            (Screen::Playing | Screen::Paused | Screen::Ending | Screen::Replay, _) => {
                scene.backdrop(game, self.viewport, now)
            }
            _ => scene.backdrop(game, Viewport { zoom_steps: 0, ..self.viewport }, now),
        };
        let mut screens = Screens::over(&mut picture, self.viewport, self.pointer);
        match (&self.question, &mut self.page) {
            (Some(question), _) => screens.dialog(question, self.chosen),
            (None, Some(Page::Help)) => screens.help(),
            (None, Some(Page::Log { scroll })) => {
                *scroll = screens.log(scene, *scroll).min(*scroll)
            }
            (None, None) => {
                self.draw_menu(&mut screens);
                screens.notices(&self.notices(now));
                if self.play.is_outdated && matches!(self.screen, Screen::Playing | Screen::Ending)
                {
                    screens.restart_offer();
                }
            }
        }
        picture
    }

    fn notices(&self, now: Millis) -> Vec<String> {
        let trouble = self.autosave.as_ref().and_then(Autosave::trouble);
        let unsaved = trouble.map(|cause| {
            format!("This run is not being saved just now, but its last save is safe. {cause}")
        });
        let skipped = || crate::packs::notices(&self.loaded);
        let others = match self.screen {
            Screen::Packs | Screen::Runs => Vec::new(),
            Screen::Replay => self.viewer.iter().flat_map(Viewer::notices).collect(),
            Screen::Title | Screen::Campaigns => skipped(),
            _ if now < NOTICE_TIME && self.reload_notices.is_empty() => skipped(),
            _ => self.reload_notices.clone(),
        };
        unsaved.into_iter().chain(others).collect()
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.chosen) = (screen, 0);
    }

    fn ask(&mut self, question: Dialog) {
        (self.question, self.chosen) = (Some(question), 0);
    }

    fn complain(&mut self, heading: &str, cause: impl ToString) {
        self.ask(Dialog::new(heading, [cause.to_string()], [("OK", Action::Back)]));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // After a panic the game may be half-way through a turn, and the last save is better.
        if !std::thread::panicking()
            && let Err(cause) = self.stop_saving()
        {
            eprintln!("{cause}");
        }
    }
}
