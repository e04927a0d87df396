//! What is about to happen, and may still be changed.
//!
//! The source is asked, then its gear, the target, the target's statuses and gear, and last whoever
//! has the target in its aura. Each sees what the one before left, and their effects apply once all
//! have answered. Cards and bots ask a copy of each behaviour, so that asking spends nothing.

use crate::{Delivery, Direction, Pos, ThingId};

/// Damage that has not been done yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Harm {
    /// Who does it, if anyone. For an item or a trap, that is its bearer or its owner.
    pub source: Option<ThingId>,
    /// Who takes it. Setting this sends it elsewhere, which each thing can do once.
    pub target: ThingId,
    /// How much.
    pub amount: i32,
    /// Any word, such as `fire`.
    pub kind: String,
    /// How it comes.
    pub by: Delivery,
    /// The weapon, wand or ability that does it.
    pub item: Option<ThingId>,
    /// Whether it is stopped. A bolt that is stopped gives no status either.
    pub cancelled: bool,
}

impl Harm {
    /// Damage from nobody, which nothing has altered.
    pub fn new(target: ThingId, amount: i32, kind: &str, by: Delivery) -> Self {
        let kind = kind.to_owned();
        Self { source: None, target, amount, kind, by, item: None, cancelled: false }
    }

    /// Sends it back to its source, as its target's doing. With no source, it is stopped.
    pub fn reflect(&mut self) {
        self.cancelled |= !reflect(&mut self.source, &mut self.target);
    }
}

/// Health that has not been regained yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Healing {
    /// Who heals, if anyone.
    pub source: Option<ThingId>,
    /// Who is healed. Setting this sends it elsewhere, which each thing can do once.
    pub target: ThingId,
    /// How much, before it is cut to the health that is missing.
    pub amount: i32,
    /// The potion or ability that does it.
    pub item: Option<ThingId>,
    /// Whether it is stopped.
    pub cancelled: bool,
}

impl Healing {
    /// Healing from nobody, which nothing has altered.
    pub fn new(target: ThingId, amount: i32) -> Self {
        Self { source: None, target, amount, item: None, cancelled: false }
    }
}

/// A status that has not been given yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dose {
    /// Who gives it, if anyone.
    pub source: Option<ThingId>,
    /// Who gets it. Setting this sends it elsewhere, which each thing can do once.
    pub target: ThingId,
    /// The status, as `pack:id`. It can be changed to another.
    pub status: String,
    /// How long it will last.
    pub turns: i32,
    /// How it comes.
    pub by: Delivery,
    /// Whether it is stopped.
    pub cancelled: bool,
}

impl Dose {
    /// A status from nobody, which nothing has altered.
    pub fn new(target: ThingId, status: &str, turns: i32, by: Delivery) -> Self {
        Self { source: None, target, status: status.to_owned(), turns, by, cancelled: false }
    }

    /// Sends it back to its source, as its target's doing. With no source, it is stopped.
    pub fn reflect(&mut self) {
        self.cancelled |= !reflect(&mut self.source, &mut self.target);
    }
}

/// Returns whether there was anyone else to send it to.
fn reflect(source: &mut Option<ThingId>, target: &mut ThingId) -> bool {
    source.as_mut().filter(|it| **it != *target).map(|it| std::mem::swap(it, target)).is_some()
}

/// A death that has not happened yet. The killer is not asked, and nor is anyone after the first
/// who prevents it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Death {
    /// Who is about to die.
    pub victim: ThingId,
    /// Who did it, if anyone.
    pub killer: Option<ThingId>,
    /// The kind of the last damage.
    pub kind: String,
    /// The health that the victim is left with. It dies if this stays 0.
    pub health: i32,
}

impl Death {
    /// A death that nothing has prevented.
    pub fn new(victim: ThingId, killer: Option<ThingId>, kind: &str) -> Self {
        Self { victim, killer, kind: kind.to_owned(), health: 0 }
    }

    /// The victim lives on with this much health, and at least 1.
    pub fn prevent(&mut self, health: i32) {
        self.health = health.max(1);
    }
}

/// Something that a creature does, or that is done to move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Nothing. In place of another action, it wastes the turn.
    Wait,
    /// A step, also into a wall, a door or a friend. A step into a foe is an attack.
    Step(Direction),
    /// One ordinary blow at this creature.
    Attack(ThingId),
    /// Using this item or ability on this tile.
    Use(ThingId, Pos),
    /// Putting this item on.
    Equip(ThingId),
    /// Taking this item off, also in order to drop it or to wear another.
    Unequip(ThingId),
    /// Picking this item up, or taking it from its bearer.
    Take(ThingId),
    /// Dropping this item.
    Drop(ThingId),
    /// Being pushed, up to so many tiles.
    Slide(Direction, i32),
    /// Being teleported to this tile.
    Teleport(Pos),
    /// The hero's going down a level.
    Descend,
    /// Being turned into another kind. It cannot take another action's place.
    Transform,
}

/// An action that has not been taken yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Who acts.
    pub actor: ThingId,
    /// Once this is replaced nobody else is asked, and it costs the turn even if it fails.
    pub action: Action,
    /// Whether something else makes the actor do it, as with a push by another's effect.
    pub forced: bool,
    /// Whether it is forbidden, which costs the hero no turn. Say why.
    pub cancelled: bool,
}

impl Attempt {
    /// An action that nothing has altered.
    pub fn new(actor: ThingId, action: Action, forced: bool) -> Self {
        Self { actor, action, forced, cancelled: false }
    }
}
