//! Blows, damage and stats.

use crate::ThingId;
use crate::abi::coded;

/// A blow that has not been rolled yet, which both sides may alter.
///
/// It hits if `roll(0..=attacker's speed) + advantage` is at least `roll(0..=defender's speed)`,
/// and then does `roll(0..=attacker's strength + strength) + damage`, or nothing if that is negative.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blow {
    /// Who strikes.
    pub attacker: ThingId,
    /// Who is struck.
    pub defender: ThingId,
    /// Whether it answers a failed attack.
    pub riposte: bool,
    /// Added to the attacker's speed roll.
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
}

coded! {
    /// A number that every creature has.
    #[non_exhaustive]
    Stat {
        /// Health when whole.
        Health = 1,
        /// The most damage that a blow does.
        Strength = 2,
        /// How well it hits and evades.
        Speed = 3,
        /// How often it acts.
        Pace = 4,
    }
}
