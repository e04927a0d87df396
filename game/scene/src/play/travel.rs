//! Walking for more than one step, and knowing when to stop.

use crate::Millis;
use waydown_content::Command;
use waydown_plugin::{Direction, Pos, ThingId, Whom};
use waydown_rules::{Errand, Event, Game, Happening, Tone};

const STEP_TIME: Millis = 105.0;
const EXPLORE_STEP_TIME: Millis = 70.0;
/// A key must be down this long before it counts as held.
const HOLD_DELAY: Millis = 220.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Held(Direction),
    Tile(Pos),
    Explore,
}

pub struct Travel {
    pub goal: Goal,
    due: Millis,
    /// The player asked for the first step herself, so it is taken whatever lies there.
    is_under_way: bool,
    errand: Option<Errand>,
}

impl Travel {
    pub fn new(goal: Goal, now: Millis) -> Self {
        Self {
            goal,
            due: now + HOLD_DELAY,
            is_under_way: matches!(goal, Goal::Held(_)),
            errand: None,
        }
    }

    pub fn is_due(&self, now: Millis) -> bool {
        now >= self.due
    }

    /// The next step, or else the end of the walk, with any reason worth saying.
    pub fn next(&mut self, game: &Game, now: Millis) -> Result<Command, Option<&'static str>> {
        let world = game.world();
        let direction = match self.goal {
            Goal::Held(direction) => direction,
            Goal::Tile(target) => game.step_toward(target).ok_or(None)?,
            Goal::Explore => match game.explore_step() {
                None => return Err(Some("There is nothing left to explore.")),
                Some((_, Errand::Leave)) if self.errand == Some(Errand::Explore) => {
                    return Err(Some("All explored. Explore again to go down."));
                }
                Some((direction, errand)) => {
                    self.errand = Some(errand);
                    direction
                }
            },
        };
        let next = world.hero_at().step(direction);
        let is_foe = world
            .creature_at(next)
            .is_some_and(|it| it.is_plainly_creature() && it.side.fights(world.hero().side));
        let is_trap =
            world.memory.glimpses(next).iter().any(|it| it.presence.harms.overlaps(Whom::HERO));
        if self.is_under_way && (is_foe || is_trap) {
            return Err(None);
        }
        self.is_under_way = true;
        self.due = now + if self.goal == Goal::Explore { EXPLORE_STEP_TIME } else { STEP_TIME };
        Ok(if self.goal == Goal::Explore { Command::Explore } else { Command::Step(direction) })
    }

    pub fn foes(game: &Game) -> Vec<ThingId> {
        game.world().foes_in_sight().iter().map(|foe| foe.id).collect()
    }

    /// Whether a command's events leave no reason to stop: no harm, fight, story, refusal or new foe.
    pub fn was_quiet(game: &Game, events: &[Event], foes_before: &[ThingId]) -> bool {
        let is_news = |event: &Event| match event.what {
            Happening::Attack { actor, target, .. } => {
                actor == ThingId::HERO || target == ThingId::HERO
            }
            Happening::Damage { target, .. } => target == ThingId::HERO,
            Happening::Refused | Happening::Arrive { .. } | Happening::End { .. } => true,
            _ => event.seen && event.tone == Tone::Story,
        };
        !events.iter().any(is_news) && Self::foes(game).iter().all(|foe| foes_before.contains(foe))
    }
}
