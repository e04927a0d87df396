//! Dangers, and the moment that the player needs to notice a new one.

use waydown_plugin::{Direction, Pos, ThingId};
use waydown_rules::{World, sight};

use crate::Millis;

/// A key that comes sooner than this after a danger shows was pressed without knowing of it.
pub const REACTION_TIME: Millis = 250.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Danger {
    Foe(ThingId),
    Mark(Pos),
    Trap(Pos),
}

pub fn foe_at(world: &World, at: Pos) -> Option<ThingId> {
    let creature =
        world.creature_at(at).filter(|it| it.is_plainly_creature() && !world.is_concealed(it));
    creature.filter(|it| it.side.fights(world.hero().side)).map(|it| it.id)
}

impl Danger {
    /// Those that the hero sees, and the traps that she remembers nearby.
    pub fn known(world: &World) -> Vec<Self> {
        let foes = world.foes_in_sight().into_iter().map(|it| Self::Foe(it.id));
        let marks = world.marks_in_sight().map(|it| it.at);
        let traps = world.hero_at().within(2 * sight::RADIUS).filter(|&at| world.is_trap(at));
        foes.chain(marks.map(Self::Mark)).chain(traps.map(Self::Trap)).collect()
    }

    /// Those in sight that are not among `before`.
    pub fn fresh(world: &World, before: &[Self]) -> Vec<Self> {
        let shows = |it: &Self| !matches!(*it, Self::Trap(at) if !world.is_visible(at));
        Self::known(world).into_iter().filter(|it| shows(it) && !before.contains(it)).collect()
    }
}

/// The dangers that the player cannot have reacted to yet, each with when it was first on screen.
#[derive(Default)]
pub struct Surprises(Vec<(Danger, Option<Millis>)>);

impl Surprises {
    pub fn add(&mut self, dangers: &[Danger]) {
        self.0.extend(dangers.iter().map(|&it| (it, None)));
    }

    /// Reaction time counts from when a frame is on screen, as keys queue up while one is drawn.
    pub fn frame_shown(&mut self, now: Millis) {
        self.0.retain_mut(|(_, shown)| now < *shown.get_or_insert(now) + REACTION_TIME);
    }

    /// Whether a step would take the hero into one of them, or no step keep her on a new mark.
    pub fn forbid(&self, world: &World, step: Option<Direction>, now: Millis) -> bool {
        let from = world.hero_at();
        let ahead = step.map_or(from, |way| from.step(way));
        let struck = foe_at(world, ahead);
        let to = if struck.is_some() { from } else { ahead };
        let mut unseen = self.0.iter().filter(|it| it.1.is_none_or(|it| now < it + REACTION_TIME));
        unseen.any(|&(danger, _)| match danger {
            Danger::Foe(id) if struck == Some(id) => true,
            Danger::Foe(id) => {
                let foe = world.thing(id).filter(|it| it.is_plainly_creature() && world.shows(it));
                foe.and(world.place_of(id)).is_some_and(|at| at.distance(to) < at.distance(from))
            }
            Danger::Mark(at) => at == to && world.is_marked(at),
            Danger::Trap(at) => at == to && world.is_trap(at),
        })
    }
}
