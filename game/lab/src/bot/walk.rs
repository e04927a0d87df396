//! Getting about when there is nothing to fight.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Command, Id};
use waydown_plugin::{Direction, Pos, Tile};
use waydown_rules::{Errand, Game, Route};

use super::footing;

/// Turns that it waits for a trap to look safer.
const PATIENCE: u32 = 8;
/// Of so many walks with no way on, all but one are to something that may open a gate.
const RETRIES: u32 = 7;

/// A trap's kind, and the animation that it rests in.
type Look = (Id, Option<Arc<str>>);

#[derive(Default)]
pub struct Walker {
    /// The route being followed, its purpose, and the tile from which its next step is taken.
    route: Option<(Route, Errand, Pos)>,
    /// Whether there is nothing to explore, and no known way down but past what has turned it back.
    pub is_stuck: bool,
    roams: u32,
    waited: u32,
    /// For each look of a trap, the times that stepping on it hurt, less the times that it did not.
    lessons: BTreeMap<Look, i32>,
    /// The trap that it has just stepped on, and its health before.
    crossing: Option<(Look, i32)>,
}

impl Walker {
    pub fn begin_level(&mut self) {
        (self.route, self.is_stuck) = (None, false);
    }

    pub fn next_step(&mut self, game: &Game) -> Option<Direction> {
        let (route, _, at) = self.plan(game)?;
        let step = route.steps.pop()?;
        *at = at.step(step);
        Some(step)
    }

    /// As [`next_step`](Self::next_step), but it times traps, as far as it has learnt their looks.
    pub fn walk_warily(&mut self, game: &Game) -> Command {
        let (world, health) = (game.world(), game.world().hero().health);
        if let Some((look, before)) = self.crossing.take() {
            *self.lessons.entry(look).or_default() += if health < before { 1 } else { -1 };
        }
        let Some(next) = self.plan(game).map(|(route, _, at)| at.step(route.first())) else {
            return Command::Wait;
        };
        let look = world.known_trap(next).map(|it| (it.profile.kind.id.clone(), it.pose.clone()));
        let is_feared = look.as_ref().is_some_and(|it| self.lessons.get(it) > Some(&0));
        if world.hero_at().direction_to(next).is_some_and(|it| game.explorer().must_wait(it)) {
            return Command::Wait;
        }
        let can_wait = self.waited < PATIENCE && !world.is_trap(world.hero_at());
        if can_wait && (is_feared || footing::is_threatened(world, next)) {
            self.waited += 1;
            return Command::Wait;
        }
        (self.waited, self.crossing) = (0, look.map(|it| (it, health)));
        self.next_step(game).map_or(Command::Wait, Command::Step)
    }

    fn plan(&mut self, game: &Game) -> Option<&mut (Route, Errand, Pos)> {
        let (world, here) = (game.world(), game.world().hero_at());
        let holds = |(route, errand, at): &(Route, Errand, Pos)| {
            *at == here
                && !route.steps.is_empty()
                && !game.explorer().has_refused(here.step(route.first()))
                && (*errand != Errand::Explore || game.explorer().is_worth_exploring(route.goal))
                && (route.steps.len() == 1 || footing::is_safe(world, here.step(route.first())))
        };
        if !self.route.as_ref().is_some_and(holds) {
            let found = game.explorer().next_route();
            let is_barred = |route: &Route| game.explorer().has_refused(here.step(route.first()));
            self.is_stuck = found.as_ref().is_none_or(|(route, _)| is_barred(route));
            self.route = found
                .or_else(|| Some((self.roam(game)?, Errand::Leave)))
                .map(|(route, errand)| (route, errand, here));
        }
        self.route.as_mut()
    }

    /// Revisits explored tiles, to find a monster that has the key and to try the levers again.
    fn roam(&mut self, game: &Game) -> Option<Route> {
        let world = game.world();
        self.roams += 1;
        // Not every time, since what a gate waits for may be of no use yet.
        if let Some(route) = (!self.roams.is_multiple_of(RETRIES))
            .then(|| game.explorer().mechanism_route())
            .flatten()
        {
            return Some(route);
        }
        let is_lever = |at: &Pos| {
            world.memory.glimpses(*at).iter().any(|it| {
                it.profile.sent_signals().next().is_some() || it.profile.kind.answers_touch()
            })
        };
        let is_known = |&at: &Pos| {
            world.memory.tile(at) == Some(Tile::Floor) && world.known_hazard(at).is_none()
        };
        let known = world.tiles.positions().filter(is_known);
        let (levers, floor): (Vec<Pos>, Vec<Pos>) = known.partition(is_lever);
        let goals = if self.roams.is_multiple_of(3) && !levers.is_empty() { levers } else { floor };
        let goal = *goals
            .get((self.roams.wrapping_mul(0x9e37_79b1) >> 8) as usize % goals.len().max(1))?;
        game.explorer().route_to(|at| at == goal)
    }
}
