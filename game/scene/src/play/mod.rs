//! One run: turning the player's actions into commands.

mod rewind;
mod travel;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::{Action, Aim, Camera, Controls, Millis, Picture, Point, Scene, Viewport};
use waydown_content::{Command, Outcome};
use waydown_host::Registry;
use waydown_plugin::{Direction, Pos};
use waydown_rules::record::Recorder;
use waydown_rules::{Event, Game, Snapshot, Start, StartError};

use travel::{Goal, Travel};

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
    travel: Option<Travel>,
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
            travel: None,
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
        let hero = self.game.world().hero_at();
        match action {
            Action::Move(direction) => self.command(Command::Step(direction), now),
            Action::Wait => self.command(Command::Wait, now),
            Action::Guide => self.command(Command::Guide, now),
            Action::Drop(slot) => self.command(Command::Drop { slot }, now),
            Action::Explore => self.set_out(Goal::Explore, now),
            Action::Tile(at) if at == hero => self.command(Command::Wait, now),
            Action::Tile(at) if self.game.step_toward(at).is_some() => {
                self.set_out(Goal::Tile(at), now)
            }
            // A click in the dark still goes that way.
            Action::Tile(at) => hero
                .direction_to(at)
                .into_iter()
                .for_each(|direction| self.command(Command::Step(direction), now)),
            Action::Use(slot) if self.game.aim_range(slot).is_some() => {
                let ahead = Some(hero.step(self.game.world().hero().facing))
                    .filter(|&at| self.game.can_aim_at(slot, at));
                self.aim = Some(Aim {
                    slot,
                    target: self.game.targets(slot).first().copied().or(ahead).unwrap_or(hero),
                });
            }
            Action::Use(slot) => self.command(Command::Use { slot, target: None }, now),
            _ => {}
        }
    }

    pub fn hold(&mut self, direction: Direction, now: Millis) {
        self.travel = self.was_quiet.then(|| Travel::new(Goal::Held(direction), now));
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

    pub fn is_aiming(&self) -> bool {
        self.aim.is_some()
    }

    pub fn aim_at(&mut self, target: Pos) {
        self.aim = self.aim.map(|aim| Aim { target, ..aim });
    }

    pub fn is_over(&self, now: Millis) -> bool {
        self.game.world().outcome != Outcome::Playing && now > self.scene.settles() + LAST_LOOK
    }

    pub fn camera(&self, viewport: Viewport, now: Millis) -> Camera {
        self.scene.camera(&self.game, viewport, now)
    }

    pub fn picture(&self, viewport: Viewport, pointer: Option<Point>, now: Millis) -> Picture {
        self.scene.picture(
            &self.game,
            viewport,
            Controls { pointer, aim: self.aim, is_watching: false },
            now,
        )
    }

    fn act_while_aiming(&mut self, aim: Aim, action: Action, now: Millis) {
        let Aim { slot, target } = aim;
        let (target, fires) = match action {
            Action::Confirm => (target, true),
            Action::Use(same) if same == slot => (target, true),
            Action::Tile(at) => (at, true),
            Action::Move(direction) => (
                Some(target.step(direction))
                    .filter(|&at| at.distance(self.game.world().hero_at()) <= 12)
                    .unwrap_or(target),
                false,
            ),
            Action::NextTarget => {
                let targets = self.game.targets(slot);
                (
                    targets
                        .iter()
                        .skip_while(|&&at| at != target)
                        .nth(1)
                        .or(targets.first())
                        .copied()
                        .unwrap_or(target),
                    false,
                )
            }
            Action::Use(_) => return self.act(action, now),
            _ => return,
        };
        if fires && self.game.can_aim_at(slot, target) {
            self.command(Command::Use { slot, target: Some(target) }, now);
        } else {
            self.aim = Some(Aim { slot, target });
        }
    }

    fn set_out(&mut self, goal: Goal, now: Millis) {
        self.go_on(Travel::new(goal, now), now);
    }

    fn go_on(&mut self, mut travel: Travel, now: Millis) {
        match travel.next(&self.game, now) {
            Ok(command) => {
                self.command(command, now);
                self.travel = self.was_quiet.then_some(travel);
            }
            Err(Some(reason)) => self.scene.remark(reason, &self.game, now),
            Err(None) => {}
        }
    }

    fn command(&mut self, command: Command, now: Millis) {
        self.remember();
        let foes_before = Travel::foes(&self.game);
        let events: Vec<Event> = self.game.play(command);
        self.recorder.iter_mut().for_each(|it| it.note(command, &self.game));
        self.was_quiet = Travel::was_quiet(&self.game, &events, &foes_before);
        self.is_outdated &=
            !events.iter().any(|it| matches!(it.what, waydown_rules::Happening::Arrive { .. }));
        self.scene.play(&events, &self.game, now);
    }
}
