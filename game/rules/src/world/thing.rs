//! One creature, corpse, object or item.

use std::cell::Cell;
use std::sync::Arc;

use waydown_content::{Body, Id, Kind, Light, Reference, Status, limits};
use waydown_plugin::{Awareness, Class, Direction, Presence, Role, Side, ThingId, Whom, default_z};

use super::{Bag, Mind, Variables};

/// What one action costs. Each round gives a thing its pace.
pub(crate) const ACTION_ENERGY: i32 = 100;
/// Of one status on one creature.
pub(crate) const MOST_STACKS: i32 = 100;

#[inline]
pub(crate) fn blocks_hero(presence: Presence) -> bool {
    presence.blocks.overlaps(Whom::HERO)
}

/// What a reference makes: its kind, and what its behaviours declare when they are new.
#[derive(Clone, Debug)]
pub struct Profile {
    pub reference: Arc<Reference>,
    pub kind: Arc<Kind>,
    pub z: i32,
    pub presence: Presence,
    pub roles: Vec<Role>,
}

impl Profile {
    pub fn has(&self, role: &Role) -> bool {
        self.roles.contains(role)
    }

    /// For two profiles from the same packs, whose kinds follow from their references.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let Self { reference, kind: _, z, presence, roles } = self;
        (reference, z, presence, roles)
            == (&other.reference, &other.z, &other.presence, &other.roles)
    }

    /// How far it can be aimed, if it is aimed at all.
    pub fn aim_range(&self) -> Option<i32> {
        self.roles
            .iter()
            .find_map(|role| if let Role::Aimed(range) = role { Some(*range) } else { None })
    }
}

pub struct Thing {
    pub id: ThingId,
    pub profile: Arc<Profile>,
    pub disguise: Option<Arc<Profile>>,
    /// What an item passes for, while the hero does not know its kind.
    pub look: Option<Arc<Profile>>,
    pub class: Class,
    pub side: Side,
    pub facing: Direction,
    /// Whether it last faced west rather than east, which a sprite keeps while it goes north or south.
    pub looks_west: bool,
    pub owner: Option<ThingId>,
    pub bearer: Option<ThingId>,
    pub provoker: Option<ThingId>,
    pub health: i32,
    pub max_health: i32,
    pub statuses: Vec<Affliction>,
    pub bag: Bag,
    pub equipped: bool,
    pub presence: Presence,
    pub charges: Option<i32>,
    /// The animation that it rests in, if not `idle`.
    pub pose: Option<Arc<str>>,
    pub light: Option<Light>,
    pub variables: Variables,
    /// See [`World::is_concealed`](super::World::is_concealed) for whether that keeps it from the hero.
    pub is_hidden: bool,
    pub(crate) mind: Mind,
    /// The turn on which an item or ability can be used again.
    pub(crate) ready_on: u32,
    pub(crate) strength: i32,
    pub(crate) speed: i32,
    pub(crate) pace: i32,
    /// It acts for each [`ACTION_ENERGY`] of this.
    pub(crate) energy: i32,
    /// The kinds whose loot was had by those that it split from or rose from.
    pub(crate) spent_loot: Vec<Id>,
    /// Whether it is an object that has appeared or been moved during play, or a gate that has shut.
    pub(crate) is_stray: bool,
    /// Whether the hero dropped it, so that walking over it leaves it there.
    pub is_discarded: bool,
    /// The last round that its energy counts, if it is [dormant](super::dormancy).
    pub(super) dormant_since: Option<u32>,
    /// Whether it is listed among those whose saved form may have changed.
    pub(super) is_touched: Cell<bool>,
    /// Rises with each thing that is added. Ids do not: a spawn gets its id when it is queued.
    pub(crate) serial: u64,
    /// Removed during this command.
    pub(crate) gone: bool,
}

/// A status on one creature. The changes to stats are for each stack.
#[derive(Clone, Debug)]
pub struct Affliction {
    pub status: Id,
    /// Who last gave it.
    pub source: Option<ThingId>,
    pub turns: i32,
    pub stacks: i32,
    pub(crate) strength: i32,
    pub(crate) speed: i32,
    pub(crate) pace: i32,
    /// Unless it is no longer in the packs.
    pub(crate) definition: Option<Arc<Status>>,
}

impl Affliction {
    /// `None` if it never runs out.
    pub fn turns_left(&self) -> Option<i32> {
        Some(self.turns).filter(|_| self.definition.as_ref().is_none_or(|it| !it.lasting))
    }
}

impl Thing {
    pub(crate) fn new(id: ThingId, profile: Arc<Profile>) -> Self {
        let kind = &profile.kind;
        let class = match (kind.is_monster, kind.body) {
            (false, _) => Class::Object,
            (true, Body::Cloud) => Class::Cloud,
            (true, _) => Class::Creature,
        };
        Self {
            id,
            disguise: None,
            look: None,
            class,
            side: if kind.is_monster { kind.side } else { Side::Neutral },
            facing: Direction::East,
            looks_west: false,
            owner: None,
            bearer: None,
            provoker: None,
            health: 0,
            max_health: 0,
            statuses: Vec::new(),
            bag: Bag::default(),
            equipped: false,
            presence: profile.presence,
            charges: None,
            pose: None,
            light: kind.light,
            variables: Variables(kind.variables.clone()),
            is_hidden: false,
            mind: Mind {
                awareness: kind.awareness.unwrap_or(Awareness::Hunting),
                ..Mind::default()
            },
            ready_on: 0,
            strength: 0,
            speed: 0,
            pace: 0,
            energy: 0,
            gone: false,
            is_touched: Cell::new(false),
            dormant_since: None,
            spent_loot: Vec::new(),
            is_stray: false,
            is_discarded: false,
            serial: 0,
            profile,
        }
    }

    /// The same thing under another id, with nothing in its bag and no loot.
    pub(crate) fn copy(&self, id: ThingId) -> Self {
        let mut spent_loot = self.spent_loot.clone();
        spent_loot
            .extend((self.has_loot() && self.kind().is_monster).then(|| self.kind().id.clone()));
        Self {
            id,
            profile: self.profile.clone(),
            disguise: self.disguise.clone(),
            look: self.look.clone(),
            statuses: self.statuses.clone(),
            pose: self.pose.clone(),
            variables: self.variables.clone(),
            bag: Bag::default(),
            bearer: None,
            equipped: false,
            energy: 0,
            is_stray: self.class == Class::Object,
            is_discarded: false,
            is_touched: Cell::new(false),
            dormant_since: None,
            spent_loot,
            ..*self
        }
    }

    pub fn kind(&self) -> &Kind {
        &self.profile.kind
    }

    /// What the hero takes it for.
    pub fn guise(&self) -> &Arc<Profile> {
        self.disguise.as_ref().or(self.look.as_ref()).unwrap_or(&self.profile)
    }

    /// The name that the hero knows it by.
    pub fn name(&self) -> &str {
        &self.guise().kind.name
    }

    /// Its name with any disguise seen through. An unknown item still has its look's.
    pub fn open_name(&self) -> &str {
        &self.look.as_ref().unwrap_or(&self.profile).kind.name
    }

    /// Alive, with a body, and not in disguise.
    pub fn is_plainly_creature(&self) -> bool {
        self.class == Class::Creature && self.disguise.is_none()
    }

    #[inline]
    pub fn z(&self) -> i32 {
        match self.class {
            _ if self.id == ThingId::HERO => self.kind().z.unwrap_or(default_z::HERO),
            Class::Corpse => default_z::CORPSE,
            _ => self.guise().z,
        }
    }

    /// Its health when whole, its strength and its speed, without statuses.
    pub fn own_stats(&self) -> [i32; 3] {
        [self.max_health, self.strength, self.speed]
    }

    pub fn strength(&self) -> i32 {
        self.with_statuses(self.strength, |it| it.strength, limits::NUMBER)
    }

    pub fn speed(&self) -> i32 {
        self.with_statuses(self.speed, |it| it.speed, limits::NUMBER)
    }

    pub fn pace(&self) -> i32 {
        self.with_statuses(self.pace, |it| it.pace, limits::PACE)
    }

    /// What the files of its statuses say.
    pub(crate) fn status_definitions(&self) -> impl Iterator<Item = &Status> {
        self.statuses.iter().filter_map(|it| it.definition.as_deref())
    }

    /// Whether it stays off the floor, by its body or a status.
    #[inline]
    pub fn flies(&self) -> bool {
        self.kind().body.flies() || self.status_definitions().any(|it| it.flies)
    }

    /// How terrain takes it, just now. It takes no notice of an object that is in nobody's way.
    #[inline]
    pub fn body(&self) -> Body {
        match self.class {
            Class::Creature if self.flies() => Body::Flier,
            Class::Creature => self.kind().body,
            Class::Object if self.presence.blocks != Whom::NOBODY => Body::Walker,
            _ => Body::Cloud,
        }
    }

    /// Whether it is an object that still passes for its hint.
    pub fn is_secret(&self) -> bool {
        self.class == Class::Object && self.disguise.is_some()
    }

    #[inline]
    pub fn is_disarmed(&self) -> bool {
        self.status_definitions().any(|it| it.disarms)
    }

    #[inline]
    pub(crate) fn is_pinned(&self) -> bool {
        self.status_definitions().any(|it| it.pins)
    }

    #[inline]
    pub(crate) fn is_suppressed(&self) -> bool {
        self.status_definitions().any(|it| it.suppresses)
    }

    /// How far it sees, if a status limits that.
    #[inline]
    pub fn sight_limit(&self) -> Option<i32> {
        self.status_definitions().filter_map(|it| it.sight).min()
    }

    /// Whether it has its kind's `inventory` and `drops`.
    pub(crate) fn has_loot(&self) -> bool {
        !self.spent_loot.contains(&self.kind().id)
    }

    /// What it may drop if it dies.
    pub(crate) fn drops(&self) -> &[Reference] {
        if self.class == Class::Creature && self.has_loot() { &self.kind().drops } else { &[] }
    }

    /// Whether it is a living monster, which acts at its own pace.
    pub(crate) fn is_actor(&self) -> bool {
        self.id != ThingId::HERO && matches!(self.class, Class::Creature | Class::Cloud)
    }

    /// The set of movers that it belongs to. Nothing but a wall stops those in none.
    #[inline]
    pub(crate) fn whom(&self) -> Whom {
        match self.class {
            Class::Creature if self.id == ThingId::HERO => Whom::HERO,
            Class::Creature if self.flies() => Whom::FLIERS,
            Class::Creature => Whom::WALKERS,
            Class::Object if self.presence.blocks != Whom::NOBODY => Whom::WALKERS,
            _ => Whom::NOBODY,
        }
    }

    #[inline]
    pub(crate) fn face(&mut self, direction: Option<Direction>) {
        self.facing = direction.unwrap_or(self.facing);
        self.looks_west =
            self.facing == Direction::West || (self.looks_west && self.facing != Direction::East);
    }

    fn with_statuses(&self, own: i32, change: impl Fn(&Affliction) -> i32, most: i32) -> i32 {
        self.statuses
            .iter()
            .fold(own, |sum, it| sum.saturating_add(change(it).saturating_mul(it.stacks)))
            .clamp(0, most)
    }
}
