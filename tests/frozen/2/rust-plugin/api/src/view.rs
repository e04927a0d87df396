//! Reading the dungeon.

use std::any::TypeId;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::abi::{Table, WdCall, WdHost, WdText, WdThing};
use crate::interface::HookCode;
use crate::interface::queries::ask;
use crate::{
    Affliction, Area, Awareness, Direction, Kind, Pos, Role, Signal, Stat, Thing, ThingId,
    ThingRef, Tile,
};

/// The dungeon as it was when the call began. Queued effects do not show in it.
pub struct View<'call> {
    pub(crate) host: &'call WdHost,
    pub(crate) me: ThingId,
    /// The behaviour that is being called, and the hook's code.
    called: (TypeId, u32),
    /// Atomic and not a `Cell`, which would keep a plugin from passing the view to `catch_unwind`.
    is_unheard: AtomicBool,
}

impl<'call> View<'call> {
    /// # Safety
    /// The host's functions stay valid for `'call`.
    pub(crate) unsafe fn new<T: 'static>(host: &'call WdHost, call: &WdCall) -> Self {
        Self {
            host,
            me: ThingId(call.me),
            called: (TypeId::of::<T>(), call.hook),
            is_unheard: AtomicBool::new(false),
        }
    }

    /// A second view of the same call.
    pub(crate) fn another(&self) -> Self {
        Self { is_unheard: AtomicBool::new(false), ..*self }
    }

    /// A trait's default method calls this, so that the host stops sending its hook. It names the
    /// type and the hook, since an author's own method may call any other's default.
    pub(crate) fn leave_unheard<T: 'static>(&self, hook: HookCode) {
        if self.called == (TypeId::of::<T>(), hook as u32) {
            self.is_unheard.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn is_unheard(&self) -> bool {
        self.is_unheard.load(Ordering::Relaxed)
    }

    /// The turns played so far.
    pub fn turn(&self) -> u32 {
        self.host.turn
    }

    /// The level, from 1.
    pub fn depth(&self) -> u32 {
        self.host.depth
    }

    /// The thing that has this behaviour.
    #[cfg_attr(target_family = "wasm", inline(always))]
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn me(&self) -> Thing<'call> {
        self.thing(self.me).expect("the host only calls things that exist")
    }

    /// The bearer of this item or ability, or else this thing itself.
    pub fn acts_for(&self) -> ThingId {
        self.me().bearer.unwrap_or(self.me)
    }

    /// The hero, alive or dead.
    #[cfg_attr(target_family = "wasm", inline(always))]
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn hero(&self) -> Thing<'call> {
        self.thing(ThingId::HERO).expect("the hero is never removed")
    }

    /// The thing with this id, unless it has left the game.
    // Once it is inlined, an interpreter converts only the fields that the caller uses.
    #[cfg_attr(target_family = "wasm", inline(always))]
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn thing(&self, id: ThingId) -> Option<Thing<'call>> {
        let mut raw = WdThing::empty();
        // SAFETY: the host's table, and its texts of UTF-8, are valid until the call returns.
        unsafe {
            #[cfg(not(target_family = "wasm"))]
            let exists = self.host.thing?(self.host.context, id.0, &raw mut raw) != 0;
            #[cfg(target_family = "wasm")]
            let exists = crate::interface::wasm::guest::thing(id.0, &raw mut raw) != 0;
            exists.then(|| Thing::from_abi(id, &raw))
        }
    }

    /// The things within `range` of `at`, nearest first, corpses included. Walls hide nothing from this.
    pub fn things_near(&self, at: Pos, range: i32) -> Vec<Thing<'call>> {
        self.things(ask::things_near(self, at, range))
    }

    /// The things on one tile, from the bottom up.
    pub fn things_at(&self, at: Pos) -> Vec<Thing<'call>> {
        self.things_near(at, 0)
    }

    /// The creature that stands on `at`.
    pub fn creature_at(&self, at: Pos) -> Option<Thing<'call>> {
        self.things_at(at).into_iter().find(Thing::is_creature)
    }

    /// The items that `bearer` carries.
    pub fn carried(&self, bearer: ThingId) -> Vec<Thing<'call>> {
        self.things(ask::carried(self, bearer))
    }

    /// The nearest creature within `range` that this thing would fight and knows of. A monster with
    /// `senses` knows only of those that it sees, once it is hunting. Any other knows through walls.
    #[cfg_attr(target_family = "wasm", inline(always))]
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn nearest_foe(&self, range: i32) -> Option<Thing<'call>> {
        self.thing(ask::nearest_foe(self, self.me, range)??)
    }

    /// The nearest way down.
    pub fn exit(&self) -> Option<Thing<'call>> {
        self.thing(ask::exit(self)??)
    }

    /// Whether `id` is of this kind. A bare id is looked up as in the plugin's own pack.
    pub fn is_kind(&self, id: ThingId, kind: impl AsRef<str>) -> bool {
        ask::is_kind(self, id, kind.as_ref()).unwrap_or_default()
    }

    /// The turns left of a status on `id`; 0 if it does not have it.
    pub fn status(&self, id: ThingId, status: impl AsRef<str>) -> u32 {
        ask::status(self, id, status.as_ref()).unwrap_or_default()
    }

    /// Whether `at` is floor, wall or outside.
    pub fn tile(&self, at: Pos) -> Tile {
        ask::tile(self, at).unwrap_or_default()
    }

    /// Whether each place is in sight of the other.
    pub fn sees(&self, from: Pos, to: Pos) -> bool {
        ask::sees(self, from, to).unwrap_or_default()
    }

    /// Whether no wall, creature, object or terrain keeps `mover` off `at`.
    pub fn can_enter(&self, mover: ThingId, at: Pos) -> bool {
        ask::can_enter(self, mover, at, false).unwrap_or_default()
    }

    /// Whether `mover` can enter `at`, and nothing there would harm it.
    pub fn is_safe(&self, mover: ThingId, at: Pos) -> bool {
        ask::can_enter(self, mover, at, true).unwrap_or_default()
    }

    /// This thing's next free step on the way to `at`, round walls, harm and other creatures.
    pub fn step_toward(&self, at: Pos) -> Option<Direction> {
        ask::step(self, self.me, at, false)?
    }

    /// A free step that takes this thing further from `at`, unless it is cornered.
    pub fn step_away(&self, at: Pos) -> Option<Direction> {
        ask::step(self, self.me, at, true)?
    }

    /// Whether a blow that this thing has [marked](crate::World::intend) is still to land.
    pub fn is_intending(&self) -> bool {
        ask::is_intending(self, self.me).unwrap_or_default()
    }

    /// Whether the hero, put on `at`, could neither come back nor reach a way down. It searches the level.
    pub fn would_strand_hero(&self, at: Pos) -> bool {
        ask::would_strand_hero(self, at).unwrap_or_default()
    }

    /// Writes a line for you, the author, to the game's standard error.
    pub fn log(&self, line: impl AsRef<str>) {
        if let Some(log) = self.host.log {
            // SAFETY: the host's table is valid until the call returns.
            unsafe { log(self.host.context, WdText::new(line.as_ref())) }
        }
    }

    fn things(&self, ids: Option<Vec<ThingId>>) -> Vec<Thing<'call>> {
        ids.into_iter().flatten().filter_map(|id| self.thing(id)).collect()
    }
}

/// Variables: named numbers, which any pack can read. One that was never set is 0.
impl View<'_> {
    /// A variable of a thing.
    pub fn variable(&self, holder: ThingId, name: &str) -> i32 {
        ask::variable(self, Some(holder), name).unwrap_or_default()
    }

    /// A variable of the run, which lasts from level to level.
    pub fn run_variable(&self, name: &str) -> i32 {
        ask::variable(self, None, name).unwrap_or_default()
    }

    /// Whether a signal was last turned on. Each level begins with all off.
    pub fn is_on(&self, signal: &Signal) -> bool {
        ask::is_on(self, signal.as_ref()).unwrap_or_default()
    }
}

/// Tags and kinds. Besides those in its file, each kind has the tag `monster`, `item`, `ability` or
/// `fixture`.
impl View<'_> {
    /// The tags of a thing.
    pub fn tags(&self, id: ThingId) -> Vec<String> {
        ask::tags(self, id).unwrap_or_default()
    }

    /// Whether a thing has a tag, such as `undead`.
    pub fn has_tag(&self, id: ThingId, tag: &str) -> bool {
        self.tags(id).iter().any(|it| it == tag)
    }

    /// The kinds with a tag that turn up by chance at a depth of this campaign, or without a depth,
    /// all that have it.
    pub fn kinds(&self, tag: &str, depth: Option<u32>) -> Vec<Kind> {
        ask::kinds(self, tag, depth.map_or(0, |it| it.max(1))).unwrap_or_default()
    }

    /// The kind that an id or a [`ThingRef`] names.
    pub fn kind(&self, reference: impl AsRef<str>) -> Option<Kind> {
        ask::kind(self, reference.as_ref())?.pop()
    }

    /// What would make another like this thing, with its parameters and its present name.
    pub fn reference(&self, id: ThingId) -> Option<ThingRef> {
        Some(ask::reference(self, id)??.as_str().into())
    }
}

/// What things have.
impl<'call> View<'call> {
    /// A creature's statuses, oldest first.
    pub fn statuses(&self, id: ThingId) -> Vec<Affliction> {
        ask::statuses(self, id).unwrap_or_default()
    }

    /// Whether a kind of damage or status passes over a thing, by its nature, equipment or statuses.
    pub fn is_immune(&self, id: ThingId, kind: &str) -> bool {
        ask::is_immune(self, id, kind).unwrap_or_default()
    }

    /// A creature's stat without its statuses, as [`set_stat`](crate::World::set_stat) would restore it.
    pub fn own_stat(&self, id: ThingId, stat: Stat) -> i32 {
        ask::own_stat(self, id, stat).unwrap_or_default()
    }

    /// Whether a creature could take an item.
    pub fn has_room(&self, bearer: ThingId, item: ThingId) -> bool {
        ask::has_room(self, bearer, item).unwrap_or_default()
    }

    /// Whether a monster is asleep, wandering or hunting.
    pub fn awareness(&self, id: ThingId) -> Awareness {
        ask::awareness(self, id).and_then(Awareness::from_code).unwrap_or(Awareness::Wandering)
    }

    /// How many tiles a creature sees. A status can shorten that, and 1 is blind.
    pub fn sight(&self, id: ThingId) -> i32 {
        ask::sight(self, id).unwrap_or_default()
    }

    /// The item that a creature wears in a slot, such as `weapon`.
    pub fn worn(&self, bearer: ThingId, slot: &str) -> Option<Thing<'call>> {
        self.thing(ask::worn(self, bearer, slot)??)
    }

    /// Where an item is worn, if it can be.
    pub fn slot(&self, item: ThingId) -> Option<String> {
        ask::slot(self, item)?
    }

    /// A creature's abilities, in the order in which it got them.
    pub fn abilities(&self, bearer: ThingId) -> Vec<Thing<'call>> {
        self.things(ask::abilities(self, bearer))
    }

    /// The turns until an item or ability is ready; 0 if it is.
    pub fn cooldown(&self, item: ThingId) -> i32 {
        ask::cooldown(self, item).unwrap_or_default()
    }

    /// The uses left in an item, if it counts them.
    pub fn charges(&self, item: ThingId) -> Option<i32> {
        ask::charges(self, item).filter(|&it| it >= 0)
    }

    /// What a thing's behaviours declare that it is for.
    pub fn roles(&self, id: ThingId) -> Vec<Role> {
        ask::roles(self, id).unwrap_or_default()
    }
}

/// The map, and what the hero knows of it.
impl View<'_> {
    /// The whole map, from `[0, 0]`.
    pub fn map(&self) -> Area {
        Area::new(Pos::default(), ask::map_size(self).unwrap_or_default().offset(-1, -1))
    }

    /// Whether the hero knows a tile, by having seen it or had it revealed.
    pub fn is_explored(&self, at: Pos) -> bool {
        ask::is_explored(self, at).unwrap_or_default()
    }

    /// Whether an item still passes for something else, as its `unknown_as` has it. Its name is then
    /// that other's.
    pub fn is_unknown(&self, item: ThingId) -> bool {
        ask::is_unknown(self, item).unwrap_or_default()
    }

    /// Whether the hero sees or detects a thing just now.
    pub fn hero_sees(&self, id: ThingId) -> bool {
        ask::hero_sees(self, id).unwrap_or_default()
    }

    /// Whether anyone has marked a tile for a blow.
    pub fn is_marked(&self, at: Pos) -> bool {
        ask::is_marked(self, at).unwrap_or_default()
    }

    /// The steps of `mover`'s way to `at`, round walls and objects but through creatures. A tile that
    /// would harm it counts as several. `None` if there is no way.
    pub fn path_distance(&self, mover: ThingId, at: Pos) -> Option<i32> {
        ask::path_distance(self, mover, at).filter(|&it| it >= 0)
    }
}

/// Terrain. A floor tile may have one ground and one air.
impl View<'_> {
    /// The ground on a tile, as `pack:id`.
    pub fn ground(&self, at: Pos) -> Option<String> {
        ask::terrain(self, at, false)?
    }

    /// The air on a tile, as `pack:id`.
    pub fn air(&self, at: Pos) -> Option<String> {
        ask::terrain(self, at, true)?
    }

    /// Whether a tile has the terrain that an id or a [`ThingRef`] names.
    pub fn has_terrain(&self, at: Pos, terrain: impl AsRef<str>) -> bool {
        ask::has_terrain(self, at, terrain.as_ref()).unwrap_or_default()
    }
}
