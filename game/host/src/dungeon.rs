//! What the rules let a behaviour see and ask for.

use waydown_plugin::{Direction, Pos, Thing, ThingId, Tile};

use crate::Effect;

/// The other end of [`waydown_plugin::abi::WdHost`], which documents each method.
///
/// A plugin may pass any id, place or number, and no method may panic on one.
pub trait Dungeon<'world> {
    fn turn(&self) -> u32;
    fn depth(&self) -> u32;
    fn thing(&self, id: ThingId) -> Option<Thing<'world>>;
    fn things_near(&self, at: Pos, range: i32) -> Vec<ThingId>;
    fn carried(&self, bearer: ThingId) -> Vec<ThingId>;
    fn nearest_foe(&self, of: ThingId, range: i32) -> Option<ThingId>;
    fn exit(&self) -> Option<ThingId>;
    fn is_kind(&self, id: ThingId, reference: &str) -> bool;
    fn status(&self, id: ThingId, status: &str) -> u32;
    fn tile(&self, at: Pos) -> Tile;
    fn sees(&self, from: Pos, to: Pos) -> bool;
    fn can_enter(&self, mover: ThingId, at: Pos, safely: bool) -> bool;
    fn step(&mut self, mover: ThingId, at: Pos, away: bool) -> Option<Direction>;
    fn roll(&mut self, low: i32, high: i32) -> i32;
    /// Takes an effect, or the reason that it was unreadable. Gives the id of a thing that it makes.
    fn queue(&mut self, effect: Result<Effect, String>) -> Option<ThingId>;
    fn log(&mut self, line: &str);
}
