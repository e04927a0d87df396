//! The table of queries, with each one's offset on 64-bit machines. A new row goes at the end.

use std::ffi::c_void;

use super::Effect;
use super::declare::queries::{Context, effect, log, queries, thing};
use super::wasm::{Import, ItemOf, Portable, Writer};
use super::wire::{Backing, Wire, to_raw};
use crate::abi::{WdArray, WdEffect, WdText, WdThing};
use crate::*;

queries! {
    /// The dungeon, which does not change during a call. The host sets every function.
    ///
    /// An array or text that a function returns is valid until the next call of any of them.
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
    /// The nearest creature within `range` that `id` would fight and can perceive, or `WD_NOBODY`.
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
    /// A variable of `id`, or of the run for `WD_NOBODY`. One that was never set is 0.
    152 => variable(id: Option<ThingId> as u32, name: &str as WdText) -> i32 as i32;
    /// The tags of `id`, as `WdText`.
    160 => tags(id: ThingId as u32) -> Vec<String> as WdArray;
    /// Each `WdKind` with this tag that turns up by chance at `depth`, or every one if `depth` is 0.
    168 => kinds(tag: &str as WdText, depth: u32 as u32) -> Vec<Kind> as WdArray;
    /// The one `WdKind` that `reference` names, or none.
    176 => kind(reference: &str as WdText) -> Vec<Kind> as WdArray;
    /// A `WdAffliction` for each status of `id`.
    184 => statuses(id: ThingId as u32) -> Vec<Affliction> as WdArray;
    /// The item that `id` wears in `slot`, or `WD_NOBODY`.
    192 => worn(id: ThingId as u32, slot: &str as WdText) -> Option<ThingId> as u32;
    /// Where the item `id` is worn, or an empty text.
    200 => slot(id: ThingId as u32) -> Option<String> as WdText;
    /// The map's width and height.
    208 => map_size() -> Pos as Pos;
    /// 1 if the hero knows the tile `at`.
    216 => is_explored(at: Pos as Pos) -> bool as u32;
    /// The steps of `id`'s way to `at`, or -1 if there is none.
    224 => path_distance(id: ThingId as u32, at: Pos as Pos) -> i32 as i32;
    /// The ids of the abilities that `id` has.
    232 => abilities(id: ThingId as u32) -> Vec<ThingId> as WdArray;
    /// The turns until the item or ability `id` is ready.
    240 => cooldown(id: ThingId as u32) -> i32 as i32;
    /// Each `WdRole` that `id` declares.
    248 => roles(id: ThingId as u32) -> Vec<Role> as WdArray;
    /// 1 if this kind of damage or status passes over `id`.
    256 => is_immune(id: ThingId as u32, kind: &str as WdText) -> bool as u32;
    /// 1 if the hero sees or detects `id`.
    264 => hero_sees(id: ThingId as u32) -> bool as u32;
    /// 1 if `at` is marked for a blow.
    272 => is_marked(at: Pos as Pos) -> bool as u32;
    /// The uses left in the item `id`, or -1 if it does not count them.
    280 => charges(id: ThingId as u32) -> i32 as i32;
    /// The reference that would make another like `id`, or an empty text.
    288 => reference(id: ThingId as u32) -> Option<String> as WdText;
    /// How many tiles `id` sees.
    296 => sight(id: ThingId as u32) -> i32 as i32;
    /// 1 if `bearer` has room for the item `id`.
    304 => has_room(bearer: ThingId as u32, id: ThingId as u32) -> bool as u32;
    /// A [`Stat`] of `id`, without its statuses.
    312 => own_stat(id: ThingId as u32, stat: Stat as u32) -> i32 as i32;
    /// The id of the ground on `at`, or of the air when `air` is 1. An empty text if there is none.
    320 => terrain(at: Pos as Pos, air: bool as u32) -> Option<String> as WdText;
    /// 1 if `at` has the terrain that `reference` names.
    328 => has_terrain(at: Pos as Pos, reference: &str as WdText) -> bool as u32;
    /// The [`Awareness`](crate::Awareness) of `id`.
    336 => awareness(id: ThingId as u32) -> u32 as u32;
    /// 1 if this signal was last turned on. Each level begins with all off.
    344 => is_on(signal: &str as WdText) -> bool as u32;
    /// 1 if `id` is an item that passes for something else until the hero has tried one.
    352 => is_unknown(id: ThingId as u32) -> bool as u32;
}
