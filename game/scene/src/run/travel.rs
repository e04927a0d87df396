//! Walking or resting for more than one turn, and knowing when to stop.

use waydown_content::Command;
use waydown_plugin::{Awareness, Direction, Pos, ThingId};
use waydown_rules::{Errand, Event, Gait, Gamble, Game, Happening, Thing, Tone, Wariness, World};

use super::danger::{Danger, foe_at};
use super::exploring;
use crate::Millis;

const STEP_TIME: Millis = 105.0;
const EXPLORE_STEP_TIME: Millis = 70.0;
const REST_TURN_TIME: Millis = 45.0;
/// A key must be down this long before it counts as held.
const HOLD_DELAY: Millis = 220.0;
/// A friend who stops her once lets her by the second time, where there is no way round.
const TRIES_AT_A_FRIEND: u32 = 2;
const LONGEST_REST: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Held(Direction),
    Tile(Pos),
    Explore,
    Rest { had_statuses: bool },
}

/// Why there is no next step.
pub enum Stop {
    Quietly,
    Because(&'static str),
    /// The way is over this trap, which she crosses if she is asked to again.
    AtTrap(Pos),
    /// Exploring leaves this to the player.
    AtGamble(Gamble),
}

pub struct Travel {
    pub goal: Goal,
    due: Millis,
    turns: u32,
    errand: Option<Errand>,
    /// A trap that the player has been warned of, which the first step may cross.
    dared: Option<Pos>,
    /// Where friends have stood in her way. She goes round these, as a step into one may be a greeting.
    shunned: Vec<Pos>,
    /// The tile of the friend whom she last walked into, and how often she has.
    greeted: Option<(Pos, u32)>,
}

impl Travel {
    pub fn new(goal: Goal, dared: Option<Pos>, now: Millis) -> Self {
        // A held key has taken its first step already.
        let turns = u32::from(matches!(goal, Goal::Held(_)));
        Self {
            goal,
            due: now + HOLD_DELAY,
            turns,
            errand: None,
            dared,
            shunned: Vec::new(),
            greeted: None,
        }
    }

    pub fn is_due(&self, now: Millis) -> bool {
        now >= self.due
    }

    /// `speed` is that of the animations, at which 1 is usual.
    pub fn next(
        &mut self,
        game: &Game,
        wariness: &mut Wariness,
        speed: f64,
        now: Millis,
    ) -> Result<Command, Stop> {
        let world = game.world();
        let (command, time) = match self.goal {
            Goal::Held(direction) => (self.step(world, direction)?, STEP_TIME),
            Goal::Tile(target) => (self.head_for(game, target)?, STEP_TIME),
            Goal::Explore => (self.explore(game, wariness)?, EXPLORE_STEP_TIME),
            Goal::Rest { had_statuses } => (self.rest(world, had_statuses)?, REST_TURN_TIME),
        };
        self.turns += 1;
        self.due = now + time / speed;
        Ok(command)
    }

    fn head_for(&mut self, game: &Game, target: Pos) -> Result<Command, Stop> {
        let world = game.world();
        let (direction, next) = loop {
            let way = game.explorer().step_round(&self.shunned, target).ok_or(Stop::Quietly)?;
            let next = world.hero_at().step(way);
            if next == target || !has_friend(world, next) || self.shunned.contains(&next) {
                break (way, next);
            }
            self.shunned.push(next);
        };
        if has_friend(world, next) {
            let tries = self.greeted.filter(|it| it.0 == next).map_or(0, |it| it.1);
            if tries == if next == target { 1 } else { TRIES_AT_A_FRIEND } {
                return Err(Stop::Quietly);
            }
            self.greeted = Some((next, tries + 1));
        }
        self.step(world, direction)
    }

    fn step(&self, world: &World, direction: Direction) -> Result<Command, Stop> {
        let (next, is_first) = (world.hero_at().step(direction), self.turns == 0);
        let is_meant = is_first && self.goal == Goal::Tile(next);
        let hazard =
            |at| world.known_hazard(at).map(|(terrain, footing)| (&terrain.id, footing.bars()));
        // The rules refuse a step into a chasm, and she who is swimming has made up her mind.
        let is_settled = hazard(next).is_some_and(|it| it.1 || Some(it) == hazard(world.hero_at()))
            && world.known_trap(next).is_none();
        let is_dared =
            is_settled || is_first && (self.dared == Some(next) || world.is_trap(world.hero_at()));
        match self.goal {
            _ if is_meant => {}
            _ if foe_at(world, next).is_some() && world.is_marked(world.hero_at()) => {
                return Err(Stop::Because("This tile is about to be hit. Step off it!"));
            }
            _ if foe_at(world, next).is_some() && is_first => {}
            _ if foe_at(world, next).is_some() => return Err(Stop::Quietly),
            // From one marked tile, any way out is better than none.
            _ if world.is_marked(next) && !(is_first && world.is_marked(world.hero_at())) => {
                return Err(Stop::Because("The way is about to be hit."));
            }
            // An ally at her heels is no reason to stop, but a stranger may have something to say.
            Goal::Held(_) if is_stranger(world, next) => return Err(Stop::Quietly),
            Goal::Held(_) if world.is_trap(next) => return Err(Stop::Quietly),
            _ if world.is_trap(next) && !is_dared => return Err(Stop::AtTrap(next)),
            _ => {}
        }
        Ok(Command::Step(direction))
    }

    fn explore(&mut self, game: &Game, wariness: &mut Wariness) -> Result<Command, Stop> {
        let (direction, errand) = exploring::next_step(game, wariness)?;
        if self.errand.replace(errand) == Some(Errand::Explore) && errand == Errand::Leave {
            return Err(Stop::Because(exploring::all_explored(game)));
        }
        // `Command::Explore` plans again without wariness, so it is sent only if both plans agree.
        let is_usual = game.explorer().next_step().is_some_and(|it| it.0 == direction);
        if game.explorer().must_wait(direction) {
            return Ok(if is_usual { Command::Explore } else { Command::Wait });
        }
        let step = self.step(game.world(), direction)?;
        Ok(if is_usual { Command::Explore } else { step })
    }

    fn rest(&self, world: &World, had_statuses: bool) -> Result<Command, Stop> {
        let at = world.hero_at();
        if !world.foes_in_sight().is_empty() {
            Err(Stop::Because("There is no rest with a foe in sight."))
        } else if world.is_marked(at) || world.is_trap(at) {
            Err(Stop::Because("This is no place to rest."))
        } else if had_statuses && !has_passing_status(world) {
            Err(Stop::Quietly)
        } else if self.turns == LONGEST_REST {
            Err(Stop::Because("Time passes. Wounds do not heal by themselves."))
        } else {
            Ok(Command::Wait)
        }
    }
}

/// Whether the hero has a status that will run out.
pub fn has_passing_status(world: &World) -> bool {
    world.hero().statuses.iter().any(|it| it.turns_left().is_some())
}

fn has_friend(world: &World, at: Pos) -> bool {
    let is_friend = |it: &Thing| !it.side.fights(world.hero().side);
    world
        .creature_at(at)
        .is_some_and(|it| it.is_plainly_creature() && world.shows(it) && is_friend(it))
}

fn is_stranger(world: &World, at: Pos) -> bool {
    has_friend(world, at) && world.creature_at(at).is_some_and(|it| it.side != world.hero().side)
}

/// What the hero had before a command.
pub struct Before {
    carried: Vec<ThingId>,
    /// The kind of each status that hurts her on every turn.
    ticks: Vec<String>,
}

impl Before {
    pub fn of(game: &Game) -> Self {
        let hero = game.world().hero();
        let statuses =
            hero.statuses.iter().filter_map(|it| game.catalog().statuses.get(&it.status));
        let ticks = statuses.filter(|it| it.damage.high > 0).map(|it| it.kind.clone()).collect();
        Self { carried: hero.bag.items().collect(), ticks }
    }
}

/// Whether a command leaves no reason to stop: nothing done to the hero or to what she carried,
/// and no fight, story, prompt, refusal, new foe, new hunter or new mark. A new trap is no reason, since the way goes
/// round it. Nor is the tick of a status that she had, while she has health for two more.
pub fn was_quiet(
    command: Command,
    events: &[Event],
    (Before { carried, mut ticks }, world): (Before, &World),
    fresh: &[Danger],
) -> bool {
    const HERO: ThingId = ThingId::HERO;
    let mut own_steps = u32::from(matches!(command, Command::Step(_) | Command::Explore));
    // A door that she opens may use up her key.
    let has_operated =
        events.iter().any(|it| matches!(it.what, Happening::Operate { actor: HERO, .. }));
    let is_news = |event: &Event| match event.what {
        Happening::Move { actor: HERO, gait: Gait::Step, .. } if own_steps > 0 => {
            own_steps -= 1;
            false
        }
        Happening::Damage { target: HERO, amount, ref kind, .. }
            if let Some(index) = ticks.iter().position(|it| it == kind) =>
        {
            ticks.swap_remove(index);
            world.hero().health <= 2 * amount
        }
        Happening::Move { actor: HERO, .. }
        | Happening::Attack { actor: HERO, .. }
        | Happening::Attack { target: HERO, .. }
        | Happening::Damage { target: HERO, .. }
        | Happening::Status { target: HERO, gained: true, .. }
        | Happening::Stat { target: HERO, amount: ..0, .. }
        | Happening::Equip { actor: HERO, on: false, .. }
        | Happening::Drop { actor: HERO, .. }
        | Happening::Transform { actor: HERO, .. }
        | Happening::Prompt { .. }
        | Happening::Refused
        | Happening::Arrive { .. }
        | Happening::End { .. } => true,
        Happening::Awareness { awareness: Awareness::Hunting, .. } => event.seen,
        Happening::Take { item, .. } | Happening::Remove { actor: item, .. }
            if carried.contains(&item) =>
        {
            !(has_operated && matches!(event.what, Happening::Remove { .. }))
        }
        _ => event.seen && event.tone == Tone::Story,
    };
    !events.iter().any(is_news) && fresh.iter().all(|it| matches!(it, Danger::Trap(_)))
}
