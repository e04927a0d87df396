//! The table of queries, with each one's offset on 64-bit machines. A new row goes at the end.

use std::ffi::c_void;

use super::Effect;
use super::declare::queries::{Context, effect, log, queries, thing};
use super::wire::{Backing, Wire, to_raw};
use crate::abi::{WdArray, WdEffect, WdText, WdThing};
use crate::*;

queries! {
    /// The dungeon, which does not change during a call. The host sets every function.
    ///
    /// An array that a function returns is valid until the next call of any of them.
    WdHost;

    /// The first argument of each function.
    8 => context: *mut c_void;
    /// The turns played so far.
    16 => turn: u32;
    /// The level, from 1.
    20 => depth: u32;
    /// Fills `thing`, whose size the caller has set. Returns 0 if there is no such thing.
    24 => thing: Option<unsafe extern "C" fn(context: *mut c_void, id: u32, thing: *mut WdThing) -> u32>;
    /// The ids of the things within `range` of `at`, nearest first.
    32 => things_near(at: Pos as Pos, range: i32 as i32) -> Vec<ThingId> as WdArray;
    /// The ids of the items that `id` carries.
    40 => carried(id: ThingId as u32) -> Vec<ThingId> as WdArray;
    /// The nearest undisguised creature within `range` that `id` would fight, or `WD_NOBODY`.
    48 => nearest_foe(id: ThingId as u32, range: i32 as i32) -> Option<ThingId> as u32;
    /// The nearest exit, or `WD_NOBODY`.
    56 => exit() -> Option<ThingId> as u32;
    /// 1 if `id` is of the kind that `reference` names.
    64 => is_kind(id: ThingId as u32, reference: &str as WdText) -> bool as u32;
    /// The turns left of a status on `id`, or 0.
    72 => status(id: ThingId as u32, status: &str as WdText) -> u32 as u32;
    /// A [`Tile`](crate::Tile).
    80 => tile(at: Pos as Pos) -> Tile as u32;
    /// 1 if each place is in sight of the other.
    88 => sees(from: Pos as Pos, to: Pos as Pos) -> bool as u32;
    /// 1 if nothing keeps `id` off `at` and, when `safely` is 1, nothing there would harm it.
    96 => can_enter(id: ThingId as u32, at: Pos as Pos, safely: bool as u32) -> bool as u32;
    /// The [`Direction`](crate::Direction) of a free step for `id` toward `at`, or away from it
    /// when `away` is 1. Returns 0 if there is none.
    104 => step(id: ThingId as u32, at: Pos as Pos, away: bool as u32) -> Option<Direction> as u32;
    /// A number from `low` to `high`, inclusive. A query always gets `low`.
    112 => roll(low: i32 as i32, high: i32 as i32) -> i32 as i32;
    /// Queues an effect, which a query may not. Returns a new thing's id, or `WD_NOBODY`.
    120 => effect: Option<unsafe extern "C" fn(context: *mut c_void, effect: *const WdEffect) -> u32>;
    /// Writes a line for the plugin's author.
    128 => log: Option<unsafe extern "C" fn(context: *mut c_void, line: WdText)>;
    /// 1 if a blow that `id` has marked is still to land.
    136 => is_intending(id: ThingId as u32) -> bool as u32;
    /// 1 if the hero, put on `at`, could neither come back nor reach a way down.
    144 => would_strand_hero(at: Pos as Pos) -> bool as u32;
}
