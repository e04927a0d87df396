//! One run: turning the player's actions into commands.

mod cursor;
mod danger;
mod rewind;
mod travel;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::input::Keys;
use crate::{Action, Aim, Camera, Controls, Millis, Picture, Point, Scene, Viewport};
use waydown_content::{Command, Outcome};
use waydown_host::Registry;
use waydown_plugin::{Direction, Pos};
use waydown_rules::record::Recorder;
use waydown_rules::{Event, Game, Happening, Snapshot, Start, StartError};

use danger::{Danger, Surprises};
use travel::{Goal, Stop, Travel};

/// How long the last blow stays on screen before the ending.
const LAST_LOOK: Millis = 1100.0;

pub struct Play {
    pub game: Game,
    pub scene: Scene,
    pub recorder: Option<Recorder>,
    start: Start,
    /// The game before each of the last commands, if it is to be stepped back.
    history: Option<VecDeque<Snapshot>>,
    /// Whether the layout that is being played has changed since it was laid out.
    pub is_outdated: bool,
    aim: Option<Aim>,
    inspected: Option<Pos>,
    travel: Option<Travel>,
    surprises: Surprises,
    /// The trap that the last walk stopped at.
    warned_of: Option<Pos>,
    /// Whether the last command did nothing but move the hero.
    was_quiet: bool,
}

impl Play {
    pub fn new(registry: Arc<Registry>, start: &Start, now: Millis) -> Result<Self, StartError> {
        let (game, events) = Game::new(registry, start)?;
        let mut scene = Scene::default();
        scene.play(&events, &game, now);
        Ok(Self::of(game, scene, start.clone()))
    }

    /// Plays on from a save. `notes` go into the log.
    pub fn resumed(game: Game, notes: &[String], now: Millis) -> Self {
        let (world, mut scene) = (game.world(), Scene::default());
        let place = format!("Depth {}: {}.", world.depth, world.level_name);
        notes.iter().chain([&place]).for_each(|line| scene.remark(line, &game, now));
        let start = Start {
            campaign: Some(game.campaign_id().to_owned()),
            seed: world.seed,
            ..Start::default()
        };
        Self::of(game, scene, start)
    }

    /// Records each command from now on.
    pub fn recorded(self) -> Self {
        Self { recorder: Some(Recorder::new(&self.game)), ..self }
    }

    fn of(game: Game, scene: Scene, start: Start) -> Self {
        Self {
            game,
            scene,
            recorder: None,
            start,
            history: None,
            is_outdated: false,
            aim: None,
            inspected: None,
            travel: None,
            surprises: Surprises::default(),
            warned_of: None,
            was_quiet: true,
        }
    }

    pub fn act(&mut self, action: Action, now: Millis) {
        if self.game.world().outcome != Outcome::Playing {
            return;
        }
        if let Some(aim) = self.aim.take() {
            return self.act_while_aiming(aim, action, now);
        }
        if let Some(at) = self.inspected.take() {
            return self.act_while_inspecting(at, action, now);
        }
        let hero = self.game.world().hero_at();
        match action {
            Action::Move(direction) => self.command(Command::Step(direction), now),
            Action::Wait => self.command(Command::Wait, now),
            Action::Guide => self.command(Command::Guide, now),
            Action::Drop(slot) => self.command(Command::Drop { slot }, now),
            Action::Explore => self.set_out(Goal::Explore, now),
            Action::Rest => {
                let had_statuses = !self.game.world().hero().statuses.is_empty();
                self.set_out(Goal::Rest { had_statuses }, now)
            }
            Action::Inspect | Action::NextTarget => self.begin_inspecting(),
            Action::Tile(at) if at == hero => self.command(Command::Wait, now),
            Action::Tile(at) if self.game.step_toward(at).is_some() => {
                self.set_out(Goal::Tile(at), now)
            }
            // A click in the dark still goes that way.
            Action::Tile(at) => hero
                .direction_to(at)
                .into_iter()
                .for_each(|direction| self.command(Command::Step(direction), now)),
            Action::Use(slot) if self.game.aim_range(slot).is_some() => self.begin_aiming(slot),
            Action::Use(slot) => self.command(Command::Use { slot, target: None }, now),
            _ => {}
        }
    }

    pub fn hold(&mut self, direction: Direction, now: Millis) {
        self.travel = self.was_quiet.then(|| Travel::new(Goal::Held(direction), None, now));
    }

    pub fn release(&mut self, direction: Direction) {
        self.travel.take_if(|travel| travel.goal == Goal::Held(direction));
    }

    pub fn halt(&mut self) {
        self.travel = None;
    }

    pub fn update(&mut self, now: Millis) {
        if let Some(travel) = self.travel.take_if(|travel| travel.is_due(now)) {
            self.go_on(travel, now);
        }
    }

    /// Call this when a frame has reached the screen. Until a moment after that, no step is taken
    /// into a danger that is new in it.
    pub fn mark_shown(&mut self, now: Millis) {
        self.surprises.mark_shown(now);
    }

    /// Whether the game goes on, or ends, without another key.
    pub fn is_busy(&self) -> bool {
        self.travel.is_some() || self.game.world().outcome != Outcome::Playing
    }

    /// Whether the direction keys move the aim or the inspecting cursor, and not the hero.
    pub fn has_cursor(&self) -> bool {
        self.aim.is_some() || self.inspected.is_some()
    }

    pub fn aim_at(&mut self, target: Pos) {
        self.aim = self.aim.map(|aim| Aim { target, ..aim });
    }

    pub fn is_over(&self, now: Millis) -> bool {
        self.game.world().outcome != Outcome::Playing && now > self.scene.settles() + LAST_LOOK
    }

    pub fn camera(&self, viewport: Viewport, now: Millis) -> Camera {
        self.scene.camera(&self.game, viewport, self.inspected, now)
    }

    pub fn picture(
        &self,
        viewport: Viewport,
        pointer: Option<Point>,
        keys: &Keys,
        now: Millis,
    ) -> Picture {
        let controls = Controls {
            pointer,
            keys,
            aim: self.aim,
            inspected: self.inspected,
            is_watching: false,
        };
        self.scene.picture(&self.game, viewport, controls, now)
    }

    fn set_out(&mut self, goal: Goal, now: Millis) {
        self.go_on(Travel::new(goal, self.warned_of, now), now);
    }

    fn go_on(&mut self, mut travel: Travel, now: Millis) {
        match travel.next(&self.game, self.scene.motion().speed(), now) {
            Ok(command) => {
                self.command(command, now);
                self.travel = self.was_quiet.then_some(travel);
            }
            Err(Stop::Because(reason)) => self.scene.remark(reason, &self.game, now),
            Err(Stop::AtTrap(at)) => {
                self.warned_of = Some(at);
                self.scene.remark(
                    "A trap is in the way. Go on again to cross it.",
                    &self.game,
                    now,
                );
            }
            Err(Stop::Quietly) => {}
        }
    }

    fn command(&mut self, command: Command, now: Millis) {
        if self.surprises.forbid(&self.game, command, now) {
            self.was_quiet = false;
            return self.scene.remark("Look out!", &self.game, now);
        }
        self.remember();
        let mut known = Danger::known(self.game.world());
        let events: Vec<Event> = self.game.play(command);
        self.recorder.iter_mut().for_each(|it| it.note(command, &self.game));
        if events.iter().any(|it| matches!(it.what, Happening::Arrive { .. })) {
            (self.is_outdated, known) = (false, Vec::new());
        }
        let fresh = Danger::fresh(self.game.world(), &known);
        self.surprises.add(&fresh);
        (self.was_quiet, self.warned_of) = (Travel::was_quiet(&events, &fresh), None);
        self.scene.play(&events, &self.game, now);
    }
}
