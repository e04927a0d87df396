//! Whether the hero can still get to the way down, as things stand or after some change.
//!
//! It reads roles alone, and is hopeful: any monster can be killed, and a key opens every lock of its
//! kind. The rules act only on a change that turns its yes into a no, so a level whose mechanisms
//! it cannot read is left alone.

use std::collections::BTreeSet;

use waydown_content::{Catalog, Grid, Id};
use waydown_plugin::{Pos, Role, ThingId};

use crate::terrain::Mover;
use crate::world::blocks_hero;
use crate::{Thing, World};

/// A change to the level that is being thought about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Supposing<'a> {
    pub hero_at: Option<Pos>,
    pub wall_at: Option<Pos>,
    pub without_thing: Option<ThingId>,
    /// Without any item of this kind.
    pub without_key: Option<&'a Id>,
    /// Without the objects that have appeared or been moved during play.
    pub without_strays: bool,
    /// With no signal that a creature, a room or a level only may send.
    pub is_wary: bool,
}

/// Everything that the hero could get to.
pub(crate) struct Access<'a> {
    world: &'a World,
    catalog: &'a Catalog,
    supposing: Supposing<'a>,
    tiles: Grid<Progress>,
    hero: Mover,
    keys: BTreeSet<&'a str>,
    signals: BTreeSet<&'a str>,
    /// Those that she has got to, whose triggers ask for an item that she has not found yet.
    askers: Vec<&'a Thing>,
    pub has_exit: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Untouched,
    /// She can stand beside it.
    Touched,
    Entered,
}

impl<'a> Access<'a> {
    pub fn new(world: &'a World, catalog: &'a Catalog, supposing: Supposing<'a>) -> Self {
        let mut access = Self {
            world,
            catalog,
            supposing,
            tiles: world.tiles.like(Progress::Untouched),
            hero: world.plain_hero(),
            keys: BTreeSet::new(),
            signals: BTreeSet::new(),
            askers: Vec::new(),
            has_exit: false,
        };
        access.signals.extend(world.signals.iter().map(String::as_str));
        for unseen in world
            .things()
            .filter(|it| it.kind().invisible && Some(it.id) != supposing.without_thing)
        {
            access.hear_from(unseen, |it| matches!(it, Role::MaySend(_)));
        }
        access.gain_from(world.hero());
        let (mut open, mut shut) = (vec![supposing.hero_at.unwrap_or(world.hero_at())], Vec::new());
        while !open.is_empty() {
            while let Some(at) = open.pop() {
                access.enter(at);
                for next in at.neighbours() {
                    if access.touch(next) {
                        if access.is_passable(next) { &mut open } else { &mut shut }.push(next);
                    }
                }
            }
            for asker in std::mem::take(&mut access.askers) {
                access.hear_from(asker, |it| matches!(it, Role::MaySend(_)));
            }
            open.extend(shut.extract_if(.., |at| access.is_passable(*at)));
        }
        access
    }

    pub fn includes(&self, at: Pos) -> bool {
        self.tiles.value(at) == Progress::Entered
    }

    fn things_at(&self, at: Pos) -> impl Iterator<Item = &'a Thing> + use<'a> {
        let (world, without) = (self.world, self.supposing.without_thing);
        let obstacle = world.obstacle(at);
        let things = (obstacle.has_fixture || obstacle.occupied).then(|| world.things_at(at));
        things.into_iter().flatten().filter(move |it| Some(it.id) != without)
    }

    /// Returns whether it is floor that she had not yet come to.
    fn touch(&mut self, at: Pos) -> bool {
        let is_new = self.tiles.value(at) == Progress::Untouched
            && self.world.tiles.is_floor(at)
            && self.supposing.wall_at != Some(at);
        if is_new {
            self.tiles.set(at, Progress::Touched);
            for thing in self.things_at(at).filter(|it| blocks_hero(it.presence)) {
                self.hear_from(thing, |_| true);
            }
        }
        is_new
    }

    fn enter(&mut self, at: Pos) {
        self.tiles.set(at, Progress::Entered);
        for thing in self.things_at(at) {
            self.gain_from(thing);
        }
    }

    fn gain_from(&mut self, thing: &'a Thing) {
        self.has_exit |= thing.profile.has(&Role::Exit);
        self.hear_from(thing, |_| true);
        let without = self.supposing.without_key;
        let kinds = items_in(self.world, self.catalog, thing).filter(|&it| Some(it) != without);
        self.keys.extend(kinds.map(Id::as_str));
    }

    fn hear_from(&mut self, thing: &'a Thing, is_meant: impl Fn(&Role) -> bool) {
        let mut asked = thing.kind().opening_items().peekable();
        let is_waiting = asked.peek().is_some() && !asked.any(|it| self.keys.contains(it.as_str()));
        self.askers.extend(is_waiting.then_some(thing));
        let is_trusted = !is_waiting
            && (!self.supposing.is_wary || !(thing.kind().is_monster || thing.kind().invisible));
        let sends = |it: &&Role| {
            matches!(it, Role::Sends(_)) || (is_trusted && matches!(it, Role::MaySend(_)))
        };
        let roles = thing.profile.roles.iter().filter(|it| thing.is_working() && is_meant(it));
        self.signals.extend(roles.filter(sends).filter_map(Role::signal));
    }

    fn is_passable(&self, at: Pos) -> bool {
        let opens = |role: &Role| match role {
            Role::Opens => true,
            Role::OpenedBy(key) => self.keys.contains(key.as_ref()),

            _ => false,
        };
        // A gate that someone stands in may only be waiting to shut, so a jump cannot count on it.
        let may_shut = self.supposing.hero_at.is_some() && self.world.obstacle(at).occupied;
        let blocks = |it: &&Thing| blocks_hero(it.presence) || (may_shut && it.profile.is_gate());
        let is_barred = self.world.terrain.has_hazards()
            && self.world.terrain.lasting_footing(self.hero, at).bars();
        !is_barred
            && self.things_at(at).filter(blocks).all(|it| {
                (it.is_stray && self.supposing.without_strays)
                    || it.profile.roles.iter().any(opens)
                    || it.profile.opens_with(|signal| self.signals.contains(signal))
            })
    }
}

/// The kinds of the items that a thing is, holds, carries or may drop.
pub(crate) fn items_in<'a>(
    world: &'a World,
    catalog: &'a Catalog,
    thing: &'a Thing,
) -> impl Iterator<Item = &'a Id> {
    let own = thing.kind().is_item().then_some(&thing.kind().id);
    let held = thing.profile.roles.iter().filter_map(|role| match role {
        Role::Holds(held) => catalog.referred_id(held.as_ref(), ""),
        _ => None,
    });
    let carried = thing.bag.items().filter_map(|id| Some(&world.thing(id)?.kind().id));
    let drops = thing.drops().iter().map(|it| &it.id);
    own.into_iter().chain(held).chain(carried).chain(drops)
}

/// Whether the way down is open now, and would not be after a change.
pub(crate) fn would_shut(world: &World, catalog: &Catalog, change: Supposing) -> bool {
    let has_exit = |supposing| Access::new(world, catalog, supposing).has_exit;
    let without_strays = true;
    world.has_exit()
        && !has_exit(Supposing { without_strays, ..change })
        && has_exit(Supposing { without_strays, ..Supposing::default() })
}

/// Whether the hero, put on `at`, could neither come back nor go down.
pub(crate) fn would_strand(world: &World, catalog: &Catalog, at: Pos) -> bool {
    let after =
        Access::new(world, catalog, Supposing { hero_at: Some(at), ..Supposing::default() });
    !after.has_exit && !after.includes(world.hero_at())
}

/// Whether the hero can neither go down nor get back to `shore`.
pub(crate) fn is_stranded(world: &World, catalog: &Catalog, shore: Pos) -> bool {
    let now =
        Access::new(world, catalog, Supposing { without_strays: true, ..Supposing::default() });
    !now.has_exit && !now.includes(shore)
}

/// Whether the way down could not be reached without a thing, or without the keys that it has.
pub(crate) fn is_needed(world: &World, catalog: &Catalog, thing: &Thing) -> bool {
    let would_shut = |change| would_shut(world, catalog, change);
    let is_mechanism =
        thing.profile.has(&Role::Exit) || thing.profile.sent_signals().next().is_some();
    let mut keys = items_in(world, catalog, thing).filter(|kind| world.is_key(kind));
    keys.any(|kind| would_shut(Supposing { without_key: Some(kind), ..Supposing::default() }))
        || (is_mechanism
            && would_shut(Supposing { without_thing: Some(thing.id), ..Supposing::default() }))
}
