//! Which screen is up, and what each action does there. It knows nothing of ggez.

use std::hash::{BuildHasher, RandomState};

use waydown_content::Id;
use waydown_plugin::Direction;
use waydown_rules::{Begin, Start};
use waydown_scene::screens::{ENDING_MENU, PAUSE_MENU, Screens, TITLE_MENU};
use waydown_scene::{Action, Millis, Picture, Play, Point, Viewport};

use crate::cli::StartArgs;
use crate::failure::Failure;
use crate::packs::Packs;
use crate::watcher::{Change, Watcher};

/// How long notices stay up in play. On the title screen they always do.
const NOTICE_TIME: Millis = 12_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title,
    Campaigns,
    Playing,
    Paused,
    Ending,
}

/// A page that lies over any screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Help,
    Log { scroll: usize },
}

pub struct Session {
    packs: Packs,
    watcher: Watcher,
    /// Why the packs on disk are not the ones in play.
    held_back: Vec<String>,
    start: StartArgs,
    /// On the title screen, this is its backdrop.
    play: Play,
    screen: Screen,
    page: Option<Page>,
    /// The menu's button that Enter would press.
    chosen: usize,
    pub viewport: Viewport,
    pub pointer: Option<Point>,
    pub wants_to_quit: bool,
}

/// Short enough to read off the screen and type in again.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn title_backdrop(packs: &Packs, now: Millis) -> Result<Play, Failure> {
    let room = packs
        .registry
        .catalog
        .pack(Id::BASE)
        .and_then(|pack| pack.campaign.as_ref()?.title.as_ref());
    let begin = room.map(|id| Begin::Room(id.to_string())).unwrap_or_default();
    Ok(Play::new(packs.registry.clone(), &Start { begin, ..Start::default() }, now)?)
}

fn menu(screen: Screen, packs: &Packs) -> Vec<(&str, Action)> {
    match screen {
        Screen::Title => TITLE_MENU.to_vec(),
        Screen::Ending => ENDING_MENU.to_vec(),
        Screen::Paused | Screen::Playing => PAUSE_MENU.to_vec(),
        Screen::Campaigns => {
            let campaigns = packs
                .registry
                .catalog
                .packs
                .iter()
                .enumerate()
                .filter(|(_, pack)| pack.campaign.is_some());
            campaigns
                .map(|(index, pack)| (pack.manifest.name.as_str(), Action::Campaign(index)))
                .chain([("Back", Action::Back)])
                .collect()
        }
    }
}

impl Session {
    /// Any start option skips the title screen.
    pub fn new(packs: Packs, start: StartArgs, watcher: Watcher) -> Result<Self, Failure> {
        let (play, screen) = if start.is_given() {
            (
                Play::new(packs.registry.clone(), &start.to_start(fresh_seed()), 0.0)?,
                Screen::Playing,
            )
        } else {
            (title_backdrop(&packs, 0.0)?, Screen::Title)
        };
        Ok(Self {
            packs,
            watcher,
            held_back: Vec::new(),
            start,
            play,
            screen,
            page: None,
            chosen: 0,
            viewport: Viewport::new(1280.0, 720.0),
            pointer: None,
            wants_to_quit: false,
        })
    }

    pub fn act(&mut self, action: Action, now: Millis) {
        self.play.halt();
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
            (_, Some(_), _) | (Action::Log, _, Screen::Title) => {}
            (Action::Restart, _, Screen::Playing | Screen::Ending) if self.play.is_outdated => {
                self.begin(self.play.restarted(now).map_err(Failure::from), Screen::Playing);
            }
            (Action::Help, ..) => self.page = Some(Page::Help),
            (Action::Log, ..) => self.page = Some(Page::Log { scroll: 0 }),
            (Action::Zoom(steps), ..) => {
                self.viewport.zoom_steps = (self.viewport.zoom_steps + steps)
                    .clamp(*Viewport::ZOOM_STEPS.start(), *Viewport::ZOOM_STEPS.end())
            }
            (Action::Back, _, Screen::Playing) if !self.play.is_aiming() => {
                self.show(Screen::Paused)
            }
            (_, _, Screen::Playing) => self.play.act(action, now),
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
        self.screen == Screen::Playing && self.page.is_none() && !self.play.is_aiming()
    }

    pub fn point_at(&mut self, pointer: Option<Point>, now: Millis) {
        self.pointer = pointer;
        if let Some(pointer) = pointer {
            self.play.aim_at(self.play.camera(self.viewport, now).tile_under(pointer));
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
        self.act(
            if self.page.is_some() { Action::Scroll(3 * notches) } else { Action::Zoom(notches) },
            now,
        );
    }

    pub fn update(&mut self, now: Millis) {
        match self.watcher.change() {
            Some(Change::Broken(errors)) => self.held_back = errors,
            Some(Change::Loaded(packs)) => {
                self.held_back = self
                    .play
                    .reload(packs.registry.clone(), now)
                    .err()
                    .map(|cause| format!("This run keeps its packs as they were: {cause}."))
                    .into_iter()
                    .collect();
                self.packs = packs;
            }
            None => {}
        }
        if self.screen == Screen::Playing {
            self.play.update(now);
            if self.play.is_over(now) {
                self.show(Screen::Ending);
            }
        }
    }

    pub fn picture(&mut self, now: Millis) -> Picture {
        let (game, scene) = (&self.play.game, &self.play.scene);
        let menu = menu(self.screen, &self.packs);
        let mut picture = match (self.screen, self.page) {
            (Screen::Playing, None) => self.play.picture(self.viewport, self.pointer, now),
            (Screen::Title | Screen::Campaigns, _) => {
                scene.backdrop(game, Viewport { zoom_steps: 0, ..self.viewport }, now)
            }
            _ => scene.backdrop(game, self.viewport, now),
        };
        let mut screens = Screens::over(&mut picture, self.viewport, self.pointer);
        match (&mut self.page, self.screen) {
            (Some(Page::Help), _) => screens.help(),
            (Some(Page::Log { scroll }), _) => *scroll = screens.log(scene, *scroll).min(*scroll),
            (None, Screen::Title) => screens.title(self.chosen),
            (None, Screen::Campaigns) => screens.campaigns(&menu, self.chosen.min(menu.len() - 1)),
            (None, Screen::Paused) => screens.pause(game, self.chosen),
            (None, Screen::Ending) => screens.ending(game, scene, self.chosen),
            (None, Screen::Playing) => {}
        }
        if self.page.is_none() {
            let skipped = self
                .packs
                .notices
                .iter()
                .filter(|_| self.screen == Screen::Title || now < NOTICE_TIME);
            screens.notices(&self.held_back.iter().chain(skipped).cloned().collect::<Vec<_>>());
            if self.play.is_outdated && matches!(self.screen, Screen::Playing | Screen::Ending) {
                screens.restart_offer();
            }
        }
        picture
    }

    fn act_in_menu(&mut self, action: Action, now: Millis) {
        let menu: Vec<Action> =
            menu(self.screen, &self.packs).into_iter().map(|(_, action)| action).collect();
        let campaigns =
            self.packs.registry.catalog.packs.iter().filter(|pack| pack.campaign.is_some()).count();
        match (action, self.screen) {
            (Action::Move(direction), _) => {
                self.chosen = (self.chosen as i32 + direction.delta().1)
                    .rem_euclid(menu.len() as i32) as usize
            }
            (Action::Confirm, _) => self.act(menu[self.chosen.min(menu.len() - 1)], now),
            (Action::Back, Screen::Paused) => self.show(Screen::Playing),
            (Action::Back, Screen::Ending) | (Action::Title, _) => {
                self.begin(title_backdrop(&self.packs, now), Screen::Title)
            }
            (Action::Back, Screen::Campaigns) => self.show(Screen::Title),
            (Action::NewGame, Screen::Title) if campaigns > 1 => self.show(Screen::Campaigns),
            (Action::Campaign(index), _) => {
                self.start = StartArgs::default();
                self.start.campaign = self
                    .packs
                    .registry
                    .catalog
                    .packs
                    .get(index)
                    .map(|pack| pack.manifest.id.clone());
                self.act_in_menu(Action::NewGame, now);
            }
            (Action::NewGame, _) => {
                let play =
                    Play::new(self.packs.registry.clone(), &self.start.to_start(fresh_seed()), now);
                self.begin(play.map_err(Failure::from), Screen::Playing);
            }
            (Action::Quit, _) => self.wants_to_quit = true,
            _ => {}
        }
    }

    fn begin(&mut self, play: Result<Play, Failure>, screen: Screen) {
        match play {
            Ok(play) => {
                self.play = play;
                self.show(screen);
            }
            Err(failure) => {
                self.packs.notices.insert(0, failure.to_string());
                self.packs.notices.dedup();
                self.show(Screen::Title);
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.chosen) = (screen, 0);
    }
}
