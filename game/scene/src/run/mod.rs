//! One run: turning the player's moves into commands, and their events into a scene.

mod caution;
mod danger;
mod exploring;
mod history;
mod layout;
mod travel;

use std::collections::VecDeque;
use std::sync::Arc;

use waydown_content::{Command, Outcome};
use waydown_plugin::{Direction, Pos};
use waydown_rules::record::Recorder;
use waydown_rules::{Arrival, Begin, Event, Game, Happening, Start, StartError, Wariness};
use waydown_runtime::Registry;

use crate::input::Keys;
use crate::{Millis, Picture, PlayerMove, Point, Scene, Viewport};
use caution::{Caution, Objection};
use danger::Danger;
pub(crate) use danger::REACTION_TIME;
use history::Snapshots;
use layout::layout_in;
use travel::{Before, Goal, Stop, Travel};

/// How long the last blow stays on screen before the ending.
const LAST_LOOK: Millis = 1100.0;
const WORKINGS_KEPT: usize = 200;

pub struct LiveRun {
    pub game: Game,
    pub scene: Scene,
    pub recorder: Option<Recorder>,
    start: Start,
    /// In place of the hero as she starts.
    arrival: Option<Arrival>,
    /// Kept only if the run can be stepped back.
    history: Option<Snapshots>,
    /// Whether the layout that is being played has changed since it was laid out.
    pub is_outdated: bool,
    travel: Option<Travel>,
    caution: Caution,
    /// The trap that the last walk stopped at.
    warned_of: Option<Pos>,
    /// Whether the last command did nothing but move the hero.
    was_quiet: bool,
    /// What Explore keeps away from.
    wariness: Wariness,
    /// Whether she has come to an item for which she has no room, and has not yet been offered a swap.
    wants_swap: bool,
    /// The latest signals, variables and triggers, with their turns. Kept only with a history.
    pub workings: VecDeque<Event>,
}

impl LiveRun {
    pub fn new(registry: Arc<Registry>, start: &Start, now: Millis) -> Result<Self, StartError> {
        Self::with_arrival(registry, start, None, now)
    }

    pub fn with_arrival(
        registry: Arc<Registry>,
        start: &Start,
        arrival: Option<Arrival>,
        now: Millis,
    ) -> Result<Self, StartError> {
        let (game, events) = Game::with_arrival(registry, start, arrival.as_ref())?;
        let mut scene = Scene::default();
        scene.play(&events, &game, now);
        let mut run = Self { arrival, ..Self::of(game, scene, start.clone()) };
        run.note_workings(&events);
        Ok(run)
    }

    /// Plays on from a save. `remarks` go into the log.
    pub fn resumed(game: Game, remarks: &[String], now: Millis) -> Self {
        let (world, mut scene) = (game.world(), Scene::default());
        let place = format!("Depth {}: {}.", world.depth, world.level_name);
        for line in remarks.iter().chain([&place]) {
            scene.remark(line, &game, now);
        }
        let start = Start {
            campaign: Some(game.campaign_id().to_owned()),
            hero: game.chosen_hero(),
            seed: world.seed,
            ..Start::default()
        };
        Self::of(game, scene, start)
    }

    fn note_workings(&mut self, events: &[Event]) {
        let is_working = |it: &&Event| {
            matches!(
                it.what,
                Happening::Signal { .. } | Happening::Variable { .. } | Happening::Trigger { .. }
            )
        };
        self.workings.extend(events.iter().filter(is_working).cloned());
        self.workings.drain(..self.workings.len().saturating_sub(WORKINGS_KEPT));
    }

    /// Records each command from now on.
    pub fn recorded(self) -> Self {
        Self { recorder: Some(Recorder::new(&self.game)), ..self }
    }

    /// Makes [`step_back`](Self::step_back) possible.
    pub fn with_history(self) -> Self {
        Self { history: Some(Snapshots::default()), ..self }
    }

    fn of(game: Game, scene: Scene, start: Start) -> Self {
        Self {
            game,
            scene,
            recorder: None,
            start,
            arrival: None,
            history: None,
            is_outdated: false,
            travel: None,
            caution: Caution::default(),
            warned_of: None,
            was_quiet: true,
            wariness: Wariness::default(),
            wants_swap: false,
            workings: VecDeque::new(),
        }
    }

    pub fn act(&mut self, player_move: PlayerMove, now: Millis) {
        if self.has_ended() {
            return;
        }
        let hero = self.game.world().hero_at();
        match player_move {
            PlayerMove::Step(direction) => self.command(Command::Step(direction), now),
            PlayerMove::Wait => self.command(Command::Wait, now),
            PlayerMove::Guide => self.command(Command::Guide, now),
            PlayerMove::Drop(slot) => self.command(Command::Drop { slot }, now),
            PlayerMove::DropFromPouch(number) => self.command(Command::DropFromPouch(number), now),
            PlayerMove::Swap(slot) => self.command(Command::Swap { slot }, now),
            PlayerMove::Use(slot) => self.command(Command::Use { slot, target: None }, now),
            PlayerMove::Ability(number) => {
                self.command(Command::Ability { number, target: None }, now)
            }
            PlayerMove::UseAt(usable, at) => self.command(usable.command(Some(at)), now),
            PlayerMove::Choose(number) => self.command(Command::Choose(number), now),
            PlayerMove::Dismiss => self.command(Command::Dismiss, now),
            PlayerMove::Explore => self.set_out(Goal::Explore, now),
            PlayerMove::Rest => {
                let had_statuses = travel::has_passing_status(self.game.world());
                self.set_out(Goal::Rest { had_statuses }, now)
            }
            PlayerMove::Shut => self.command(Command::Shut, now),
            PlayerMove::Take if self.game.item_to_swap().is_some() => self.wants_swap = true,
            PlayerMove::Take => self.command(Command::Take, now),
            PlayerMove::GoTo(at) if at == hero && self.game.item_underfoot().is_some() => {
                self.act(PlayerMove::Take, now)
            }
            PlayerMove::GoTo(at) if at == hero => self.command(Command::Wait, now),
            PlayerMove::GoTo(at) if self.game.explorer().step_toward(at).is_some() => {
                self.set_out(Goal::Tile(at), now)
            }
            // With no known way there, she takes one step in that direction.
            PlayerMove::GoTo(at) => {
                if let Some(direction) = hero.direction_to(at) {
                    self.command(Command::Step(direction), now);
                }
            }
        }
    }

    /// Keeps stepping until [`release`](Self::release), or until there is a reason to stop.
    pub fn hold(&mut self, direction: Direction, now: Millis) {
        self.travel = self.was_quiet.then(|| Travel::new(Goal::Held(direction), None, now));
    }

    pub fn release(&mut self, direction: Direction) {
        self.travel.take_if(|travel| travel.goal == Goal::Held(direction));
    }

    /// Stops any walk or rest.
    pub fn halt(&mut self) {
        self.travel = None;
    }

    pub fn update(&mut self, now: Millis) {
        if self.game.prompt().is_some() {
            self.halt();
        }
        if let Some(travel) = self.travel.take_if(|travel| travel.is_due(now)) {
            self.go_on(travel, now);
        }
    }

    /// Call this when a frame has reached the screen, so that keys can be told from those that were
    /// pressed before it.
    pub fn frame_shown(&mut self, now: Millis) {
        self.caution.frame_shown(now);
    }

    /// Whether the game goes on, or ends, without another key.
    pub fn is_busy(&self) -> bool {
        self.travel.is_some() || self.has_ended() || self.game.prompt().is_some() || self.wants_swap
    }

    /// Whether a swap should be offered now, which is said once. A walk that goes on is not stopped for it.
    pub fn take_swap_offer(&mut self, now: Millis) -> bool {
        let is_due = self.travel.is_none() && self.scene.is_still(now);
        is_due && std::mem::take(&mut self.wants_swap) && self.game.item_to_swap().is_some()
    }

    /// Whether a prompt waits, and all that led up to it has been shown.
    pub fn is_prompt_due(&self, now: Millis) -> bool {
        self.game.prompt().is_some() && self.scene.is_still(now)
    }

    pub fn has_ended(&self) -> bool {
        self.game.world().outcome != Outcome::Playing
    }

    /// Whether it has ended, and its last blow has been on screen for long enough.
    pub fn is_ending_due(&self, now: Millis) -> bool {
        self.has_ended() && now > self.scene.settles() + LAST_LOOK
    }

    /// The dungeon and the HUD, with no screen over them.
    pub fn picture(
        &self,
        viewport: Viewport,
        pointer: Option<Point>,
        keys: &Keys,
        now: Millis,
    ) -> Picture {
        self.scene.picture(&self.game, viewport, pointer, keys, now)
    }

    pub fn can_step_back(&self) -> bool {
        self.history.as_ref().is_some_and(|it| !it.is_empty())
    }

    /// Goes back to before the last turn that was played, or the last prompt or answer.
    pub fn step_back(&mut self, now: Millis) -> Result<(), StartError> {
        let (turn, was_asked) = (self.game.world().turn, self.game.prompt().is_some());
        while let Some(snapshot) = self.history.as_mut().and_then(Snapshots::pop) {
            self.game = Game::restore(self.game.registry().clone(), snapshot)?;
            if self.game.world().turn < turn || was_asked || self.game.prompt().is_some() {
                break;
            }
        }
        (self.scene, self.travel, self.caution) = (Scene::default(), None, Caution::default());
        self.workings.retain(|it| it.turn <= self.game.world().turn);
        self.scene.remark(&format!("Back at turn {}.", self.game.world().turn), &self.game, now);
        Ok(())
    }

    /// The same room or level from its beginning.
    pub fn restarted(&self, now: Millis) -> Result<Self, StartError> {
        let begin = if let Begin::Depth(_) = self.start.begin {
            Begin::Depth(self.game.world().depth)
        } else {
            self.start.begin.clone()
        };
        let (registry, start) =
            (self.game.registry().clone(), Start { begin, ..self.start.clone() });
        let run = Self::with_arrival(registry, &start, self.arrival.clone(), now)?;
        Ok(if self.history.is_some() { run.with_history() } else { run })
    }

    /// Plays on with other packs. If that fails, nothing changes.
    pub fn reload(&mut self, registry: Arc<Registry>, now: Millis) -> Result<(), StartError> {
        self.go_on_with(self.game.reloaded(registry)?, now);
        Ok(())
    }

    /// Plays on with a game that [`Game::reloaded`] made of this one.
    pub fn go_on_with(&mut self, game: Game, now: Millis) {
        let [before, after] = [&self.game, &game].map(|it| layout_in(&self.start.begin, it));
        self.is_outdated |= before.zip(after).is_some_and(|(before, after)| !before.is_like(after));
        self.game = game;
        if let Some(recorder) = &mut self.recorder {
            recorder.begin_segment(&self.game);
        }
        self.scene.remark("The packs were reloaded.", &self.game, now);
        for warning in self.game.warnings().iter() {
            self.scene.remark(warning, &self.game, now);
        }
    }

    fn set_out(&mut self, goal: Goal, now: Millis) {
        self.go_on(Travel::new(goal, self.warned_of, now), now);
    }

    fn go_on(&mut self, mut travel: Travel, now: Millis) {
        match travel.next(&self.game, &mut self.wariness, self.scene.motion().speed(), now) {
            Ok(command) => {
                self.command(command, now);
                self.travel = self.was_quiet.then_some(travel);
            }
            Err(Stop::Because(reason)) => self.scene.remark(reason, &self.game, now),
            Err(Stop::AtGamble(gamble)) => {
                self.scene.remark(&exploring::reason(&gamble), &self.game, now)
            }
            Err(Stop::AtTrap(at)) => {
                self.warned_of = Some(at);
                let way = self.game.world().hero_at().direction_to(at);
                // One warning is enough, so a deadly trap gets the graver.
                match way.and_then(|way| self.caution.of_death(&self.game, way, now)) {
                    Some(objection) => self.object(objection, now),
                    None => {
                        let world = self.game.world();
                        let trap = world.known_trap(at).map(|it| &it.profile.kind.name);
                        let name = world.known_hazard(at).map(|(it, _)| &it.name).or(trap);
                        let name = name.map_or("trap".to_owned(), |it| it.to_lowercase());
                        let line = format!("The way is over the {name}. Go on again to risk it.");
                        self.scene.remark(&line, &self.game, now)
                    }
                }
            }
            Err(Stop::Quietly) => {}
        }
    }

    fn object(&mut self, objection: Objection, now: Millis) {
        self.was_quiet = false;
        if let Some(line) = objection.line() {
            self.scene.remark(line, &self.game, now);
        }
    }

    fn command(&mut self, command: Command, now: Millis) {
        if let Some(objection) = self.caution.of(&self.game, command, now) {
            return self.object(objection, now);
        }
        self.play(command, now);
    }

    /// Plays a command that was given earlier, or by a bot, so that nothing is held back or offered.
    pub fn repeat(&mut self, command: Command, now: Millis) {
        self.play(command, now);
        self.wants_swap = false;
    }

    fn play(&mut self, command: Command, now: Millis) {
        if let Some(history) = &mut self.history {
            history.push(&self.game);
        }
        let mut known = Danger::known(self.game.world());
        let (before, from) = (Before::of(&self.game), self.game.world().hero_at());
        self.scene.prepare(command, &self.game, now);
        let events: Vec<Event> = self.game.play(command);
        if let Some(recorder) = &mut self.recorder {
            recorder.add_move(command, &self.game);
        }
        if events.iter().any(|it| matches!(it.what, Happening::Arrive { .. })) {
            (self.is_outdated, known) = (false, Vec::new());
        }
        if self.history.is_some() {
            self.note_workings(&events);
        }
        let fresh = Danger::fresh(self.game.world(), &known);
        self.was_quiet = travel::was_quiet(command, &events, (before, self.game.world()), &fresh);
        let world = self.game.world();
        self.wants_swap = matches!(command, Command::Step(_))
            && world.hero_at() != from
            && self.game.item_to_swap().is_some_and(|it| !it.is_discarded)
            && world.foes_in_sight().iter().all(|it| it.is_unaware());
        self.warned_of = None;
        self.scene.play(&events, &self.game, now);
        self.caution.after_command(&fresh, self.scene.first_blow());
    }
}
