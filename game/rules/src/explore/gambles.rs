//! The steps that only the player may decide on, and planning a way that has none.

use std::collections::BTreeSet;

use waydown_plugin::{Awareness, Pos, Role, ThingId};

use super::Explorer;
use crate::world::blocks_hero;
use crate::{Glimpse, Thing, World};

/// Why a step is a gamble, with the name of what makes it one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gamble {
    /// It would strike this foe, or come beside it.
    Foe(String),
    Sleeper(String),
    /// Anything may be inside.
    Container(String),
    /// It would spend a key that something else takes too.
    Lock(String),
    /// It would send a signal.
    Mechanism(String),
    /// It has something to say or to offer.
    Offer(String),
    /// It looks solid, and may be something else.
    Obstacle(String),
}

/// What a hero who takes no gamble keeps away from, on one level.
#[derive(Clone, Debug, Default)]
pub struct Wariness {
    depth: u32,
    /// The objects that she has been brought to, and has left to the player.
    passed: BTreeSet<ThingId>,
    /// Those that she has seen asleep, which she remembers round a corner too.
    sleepers: BTreeSet<ThingId>,
}

impl Wariness {
    /// Call this before each plan.
    pub fn look_round(&mut self, world: &World) {
        if self.depth != world.depth {
            *self = Self { depth: world.depth, ..Self::default() };
        }
        self.sleepers.extend(world.foes_in_sight().iter().map(|it| it.id));
        let is_asleep = |it: &Thing| it.awareness() == Some(Awareness::Asleep);
        self.sleepers.retain(|&id| world.creature(id).is_some_and(is_asleep));
    }

    /// From now on she leaves alone the gambles that lie on a tile.
    pub fn pass(&mut self, world: &World, at: Pos) {
        self.passed.extend(world.memory.glimpses(at).iter().map(|it| it.id));
    }
}

impl<'a> Explorer<'a> {
    /// The same planner, which goes round foes, sleepers and whatever has been passed.
    pub fn wary(self, wariness: &'a Wariness) -> Self {
        Self { wariness: Some(wariness), ..self }
    }

    #[inline]
    pub(super) fn is_shunned(&self, at: Pos) -> bool {
        self.wariness.is_some_and(|wariness| {
            let is_passed =
                |it: &Glimpse| wariness.passed.contains(&it.id) && self.gamble_of(it).is_some();
            self.world.memory.glimpses(at).iter().any(is_passed) || self.foe_near(at).is_some()
        })
    }

    /// What a step onto a tile would risk, as far as she knows.
    pub fn gamble_at(&self, at: Pos) -> Option<Gamble> {
        self.foe_near(at).or_else(|| {
            self.world.memory.glimpses(at).iter().rev().find_map(|it| self.gamble_of(it))
        })
    }

    fn foe_near(&self, at: Pos) -> Option<Gamble> {
        let (world, hero) = (self.world, self.world.hero());
        let sleepers = self.wariness.iter().flat_map(|it| &it.sleepers);
        let may_wake = |it: &&Thing| {
            world.notice_chance(it, hero, at) > world.notice_chance(it, hero, world.hero_at())
        };
        let sleeper = sleepers.filter_map(|&id| world.creature(id)).find(may_wake);
        let near = at.neighbours().into_iter().chain([at]).filter_map(|it| world.creature_at(it));
        let mut foes = near
            .filter(|it| it.is_plainly_creature() && it.side.fights(hero.side) && world.shows(it));
        let named = |it: &Thing| match it.awareness() {
            Some(Awareness::Asleep) => Gamble::Sleeper(it.name().to_owned()),
            _ => Gamble::Foe(it.name().to_owned()),
        };
        foes.next_back().or(sleeper).map(named)
    }

    fn gamble_of(&self, glimpse: &Glimpse) -> Option<Gamble> {
        let (profile, blocks) = (&glimpse.profile, blocks_hero(glimpse.presence));
        let is_new = !self.world.memory.visited.contains(&glimpse.id);
        let key = profile.roles.iter().find(|it| matches!(it, Role::OpenedBy(_)));
        let is_door = glimpse.presence.opaque || profile.has(&Role::Shuts);
        let gamble = match key {
            _ if glimpse.is_corpse => return None,
            _ if profile.kind.answers_touch() && (is_new || blocks) => Gamble::Offer,
            _ if profile.roles.iter().any(|it| matches!(it, Role::Sends(_)))
                && (is_new || blocks) =>
            {
                Gamble::Mechanism
            }
            _ if profile.has(&Role::Opens) && !is_door && (is_new || blocks) => Gamble::Container,
            _ if !blocks || profile.has(&Role::Opens) => return None,
            Some(key) if is_door && !self.has_rival(glimpse, key) => return None,
            Some(_) if is_door => Gamble::Lock,
            Some(_) => Gamble::Container,
            None => Gamble::Obstacle,
        };
        Some(gamble(profile.kind.name.clone()))
    }

    /// Whether she knows of another shut lock for the same key.
    fn has_rival(&self, lock: &Glimpse, key: &Role) -> bool {
        let is_rival =
            |it: &Glimpse| it.id != lock.id && blocks_hero(it.presence) && it.profile.has(key);
        self.world.memory.all_glimpses().any(|(_, it)| is_rival(it))
    }
}
