//! Blows, damage and stats.

use crate::ThingId;
use crate::abi::coded;

/// A blow that has not been rolled yet, which both sides may alter.
///
/// At equal speeds it hits 90 times in a hundred, and 3 more or fewer for each point between them, down
/// to 50. It does from half of the attacker's strength to all of it, plus `damage`. That is at least
/// 1, unless even its best comes to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blow {
    /// Who strikes.
    pub attacker: ThingId,
    /// Who is struck.
    pub defender: ThingId,
    /// Whether it answers a failed attack.
    pub riposte: bool,
    /// Each point adds 5 to the chance to hit, in percent.
    pub advantage: i32,
    /// Added to the attacker's strength.
    pub strength: i32,
    /// Added to the rolled damage. Armour lowers it.
    pub damage: i32,
    /// The kind of damage: any word, such as `fire`.
    pub kind: String,
    /// Whether it is blocked outright.
    pub cancelled: bool,
}

impl Blow {
    /// A blow that nothing has altered.
    pub fn new(attacker: ThingId, defender: ThingId, kind: &str, riposte: bool) -> Self {
        Self {
            attacker,
            defender,
            riposte,
            advantage: 0,
            strength: 0,
            damage: 0,
            kind: kind.to_owned(),
            cancelled: false,
        }
    }
}

/// Damage that has been done.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Damage<'call> {
    /// Who did it, if anyone.
    pub source: Option<ThingId>,
    /// Who took it.
    pub target: ThingId,
    /// How much.
    pub amount: i32,
    /// Any word, such as `fire`.
    pub kind: &'call str,
    /// How it came.
    pub by: Delivery,
    /// The weapon, wand or ability that did it.
    pub item: Option<ThingId>,
}

/// A blow that did no damage.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Miss {
    /// Who struck.
    pub attacker: ThingId,
    /// Who was struck at.
    pub defender: ThingId,
    /// Whether it was evaded, and not blocked or too weak.
    pub evaded: bool,
}

coded! {
    /// How damage or a status comes. An unknown one reads as direct.
    #[non_exhaustive]
    Delivery {
        /// In none of the other ways, as from a trap or a curse.
        Direct = 0,
        /// By an attack.
        Blow = 1,
        /// By a bolt, or by an effect of the same call on someone in that bolt's way.
        Bolt = 2,
        /// By something that covers several tiles, such as a blast.
        Area = 3,
        /// By a status that its target has.
        Status = 4,
        /// By what covers the ground or fills the air, such as flames.
        Terrain = 5,
    }
}

coded! {
    /// A number that every creature has.
    #[non_exhaustive]
    Stat {
        /// Health when whole.
        Health = 1,
        /// A blow does from half of this to all of it.
        Strength = 2,
        /// How well it hits and evades.
        Speed = 3,
        /// How often it acts.
        Pace = 4,
    }
}
