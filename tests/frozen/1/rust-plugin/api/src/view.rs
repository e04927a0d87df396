//! Reading the dungeon.

use std::any::TypeId;
use std::marker::PhantomData;

use crate::abi::{Table, WdArray, WdHost, WdText, WdThing};
use crate::{Direction, Pos, Thing, ThingId, Tile};

/// The dungeon as it was when the call began. Queued effects do not show in it.
pub struct View<'call> {
    pub(crate) host: WdHost,
    pub(crate) me: ThingId,
    /// The behaviour whose hook was only the trait's default.
    pub(crate) unheard_by: Option<TypeId>,
    call: PhantomData<&'call ()>,
}

/// Calls a host function, or gives `None` if this host is too old to have it.
macro_rules! ask {
    ($view:expr, $function:ident($($argument:expr),*)) => {
        match $view.host.$function {
            // SAFETY: a view exists only during a call, and the host's table is valid throughout it.
            Some(function) => Some(unsafe { function($view.host.context, $($argument),*) }),
            None => None,
        }
    };
}
pub(crate) use ask;

impl<'call> View<'call> {
    /// # Safety
    /// `host` stays valid for `'call`.
    pub(crate) unsafe fn new(host: WdHost, me: ThingId) -> Self {
        Self { host, me, unheard_by: None, call: PhantomData }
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
        // SAFETY: the host's texts are valid until the call returns.
        (ask!(self, thing(id.0, &raw mut raw))? != 0).then(|| unsafe { Thing::from_abi(id, &raw) })
    }

    /// The things within `range` of `at`, nearest first, corpses included. Walls hide nothing from this.
    pub fn things_near(&self, at: Pos, range: i32) -> Vec<Thing<'call>> {
        self.things(ask!(self, things_near(at, range)))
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
        self.things(ask!(self, carried(bearer.0)))
    }

    /// The nearest undisguised creature within `range` that this thing would fight.
    pub fn nearest_foe(&self, range: i32) -> Option<Thing<'call>> {
        self.thing(ThingId::from_code(ask!(self, nearest_foe(self.me.0, range))?)?)
    }

    /// The nearest way down.
    pub fn exit(&self) -> Option<Thing<'call>> {
        self.thing(ThingId::from_code(ask!(self, exit())?)?)
    }

    /// Whether `id` is of this kind. A bare id is looked up as in the plugin's own pack.
    pub fn is_kind(&self, id: ThingId, kind: impl AsRef<str>) -> bool {
        ask!(self, is_kind(id.0, WdText::new(kind.as_ref()))) == Some(1)
    }

    /// The turns left of a status on `id`; 0 if it does not have it.
    pub fn status(&self, id: ThingId, status: impl AsRef<str>) -> u32 {
        ask!(self, status(id.0, WdText::new(status.as_ref()))).unwrap_or(0)
    }

    /// The terrain on `at`.
    pub fn tile(&self, at: Pos) -> Tile {
        ask!(self, tile(at)).and_then(Tile::from_code).unwrap_or(Tile::Wall)
    }

    /// Whether each place is in sight of the other.
    pub fn sees(&self, from: Pos, to: Pos) -> bool {
        ask!(self, sees(from, to)) == Some(1)
    }

    /// Whether no wall, creature or object keeps `mover` off `at`.
    pub fn can_enter(&self, mover: ThingId, at: Pos) -> bool {
        ask!(self, can_enter(mover.0, at, 0)) == Some(1)
    }

    /// Whether `mover` can enter `at`, and nothing there would harm it.
    pub fn is_safe(&self, mover: ThingId, at: Pos) -> bool {
        ask!(self, can_enter(mover.0, at, 1)) == Some(1)
    }

    /// This thing's next free step on the way to `at`, round walls, harm and other creatures.
    pub fn step_toward(&self, at: Pos) -> Option<Direction> {
        Direction::from_code(ask!(self, step(self.me.0, at, 0))?)
    }

    /// A free step that takes this thing further from `at`, unless it is cornered.
    pub fn step_away(&self, at: Pos) -> Option<Direction> {
        Direction::from_code(ask!(self, step(self.me.0, at, 1))?)
    }

    /// Writes a line for you, the author, to the game's standard error.
    pub fn log(&self, line: impl AsRef<str>) {
        ask!(self, log(WdText::new(line.as_ref())));
    }

    fn things(&self, ids: Option<WdArray>) -> Vec<Thing<'call>> {
        // SAFETY: the array is copied before the next host call, which would end its life.
        let ids = ids.and_then(|ids| unsafe { ids.to_vec::<u32>() });
        ids.into_iter().flatten().filter_map(|id| self.thing(ThingId(id))).collect()
    }
}
