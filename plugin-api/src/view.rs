//! Reading the dungeon.

use std::any::TypeId;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::abi::{Table, WdCall, WdHost, WdText, WdThing};
use crate::interface::HookCode;
use crate::interface::queries::ask;
use crate::{Direction, Pos, Thing, ThingId, Tile};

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
    pub fn me(&self) -> Thing<'call> {
        self.thing(self.me).expect("the host only calls things that exist")
    }

    /// The hero, alive or dead.
    pub fn hero(&self) -> Thing<'call> {
        self.thing(ThingId::HERO).expect("the hero is never removed")
    }

    /// The thing with this id, unless it has left the game.
    pub fn thing(&self, id: ThingId) -> Option<Thing<'call>> {
        let mut raw = WdThing::empty();
        // SAFETY: the host's table, and its texts of UTF-8, are valid until the call returns.
        unsafe {
            let exists = self.host.thing?(self.host.context, id.0, &raw mut raw) != 0;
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

    /// The nearest undisguised creature within `range` that this thing would fight.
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

    /// Whether no wall, creature or object keeps `mover` off `at`.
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
