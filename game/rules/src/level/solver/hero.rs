//! What the hero can hurt, and what she can survive.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::{Catalog, Kind, Reference, Status};
use waydown_plugin::{Role, Whom};

use super::means::{Means, is_undeclared_item};
use super::pieces::{Piece, is_foe};
use crate::Profile;

/// The hero as she comes to a level.
pub struct Hero {
    pub kind: Arc<Kind>,
    /// Whether this is her first level, so that nothing has changed her.
    pub is_fresh: bool,
    /// What she is sure to carry.
    pub items: Vec<Reference>,
    /// What she may have brought from the levels above. None of it counts as a key.
    pub finds: Vec<Arc<Profile>>,
}

/// What the hero can deal and bear, once she has everything useful that a level is sure to hold.
pub struct Capability<'a> {
    kind: &'a Kind,
    catalog: &'a Catalog,
    pub health: i64,
    /// Her health, and all that she can heal.
    pub endurance: i64,
    hardest_blow: i64,
    /// Whether she has nothing that might get her past a trap in a way that the solver cannot follow.
    pub is_known: bool,
}

/// The least that one step onto a trap costs her.
#[derive(Clone, Copy, Default)]
pub struct Wound {
    pub at_once: i64,
    /// From the statuses that it gives.
    pub later: i64,
}

fn total(profile: &Profile, amount: impl Fn(&Role) -> Option<&i32>) -> i64 {
    profile.roles.iter().filter_map(amount).map(|&it| i64::from(it.max(0))).sum()
}

fn healing(profile: &Profile) -> i64 {
    total(profile, |role| if let Role::Heals(it) = role { Some(it) } else { None })
}

fn damage_kinds(profile: &Profile) -> impl Iterator<Item = &String> {
    profile.roles.iter().filter_map(|it| if let Role::Deals(kind) = it { Some(kind) } else { None })
}

fn statuses<'a>(profile: &'a Profile, catalog: &'a Catalog) -> impl Iterator<Item = &'a Status> {
    profile.roles.iter().filter_map(|role| match role {
        Role::Afflicts(status) => catalog.statuses.get::<str>(status.as_ref()).map(Arc::as_ref),
        _ => None,
    })
}

impl<'a> Capability<'a> {
    pub fn new(hero: &'a Hero, pieces: &[Piece], catalog: &'a Catalog) -> Self {
        let kind = &*hero.kind;
        let sure = pieces.iter().filter(|it| it.is_certain && !it.is_left()).map(|it| &it.profile);
        let (mut health, mut heals, mut blow) = (i64::from(kind.health.low), 0, 0);
        let (mut best_worn, mut best_status) = (BTreeMap::new(), 0);
        let mut may_recover = kind.does_anything() || !kind.statuses.is_empty();
        let mut may_escape = false;
        for thing in sure.chain(&hero.finds).filter(|it| !it.kind.is_monster) {
            health += total(thing, |it| if let Role::Toughens(it) = it { Some(it) } else { None });
            heals += healing(thing);
            let arms = total(thing, |it| if let Role::Arms(it) = it { Some(it) } else { None });
            match &thing.kind.equip {
                Some(place) => {
                    let best = best_worn.entry(place).or_insert(0);
                    *best = arms.max(*best);
                }
                None => blow += arms,
            }
            if thing.has(&Role::Bolsters) {
                best_status =
                    statuses(thing, catalog).map(|it| it.strength).fold(best_status, i32::max);
            }
            may_recover |= is_undeclared_item(thing);
            may_escape |= thing.has(&Role::Escapes);
        }
        Self {
            kind,
            catalog,
            health,
            endurance: if may_recover { i64::MAX } else { health + heals },
            hardest_blow: i64::from(kind.strength.high + best_status)
                + blow
                + best_worn.values().sum::<i64>(),
            is_known: hero.is_fresh
                && kind.health.low == kind.health.high
                && !may_recover
                && !may_escape,
        }
    }

    /// Nothing, for what she can wait out.
    pub fn wound(&self, trap: &Piece) -> Wound {
        let profile = &trap.profile;
        if !profile.presence.harms.overlaps(Whom::HERO) || trap.lapses() {
            return Wound::default();
        }
        let gets_through = |kind: &String| !self.kind.immune.contains(kind);
        let mut kinds = damage_kinds(profile).peekable();
        let is_felt = kinds.peek().is_none() || kinds.any(gets_through);
        let hurts = total(profile, |it| if let Role::Hurts(it) = it { Some(it) } else { None });
        let later = statuses(profile, self.catalog)
            .filter(|it| gets_through(&it.kind))
            .map(|it| i64::from(it.damage.low) * i64::from(it.duration.low));
        Wound { at_once: if is_felt { hurts } else { 0 }, later: later.sum() }
    }

    pub fn is_fatal(&self, wound: Wound) -> bool {
        wound.at_once >= self.health || wound.at_once + wound.later >= self.endurance
    }

    /// Whatever would make a trap harmless to her, or the worse part of it.
    pub fn protections(&self, trap: &Piece) -> Vec<Means> {
        let (profile, wound) = (&trap.profile, self.wound(trap));
        let mut means = Vec::from_iter(profile.roles.iter().filter_map(|role| match role {
            Role::Obeys(signal) => Some(Means::Signal(signal.as_ref().to_owned())),
            _ => None,
        }));
        if wound.later < self.endurance {
            means.extend(damage_kinds(profile).cloned().map(Means::Immunity));
        }
        if wound.at_once < self.health {
            for status in statuses(profile, self.catalog).filter(|it| it.damage.low > 0) {
                means.push(Means::Immunity(status.kind.clone()));
                // She takes one turn's damage before she can drink.
                let has_time = wound.at_once + i64::from(status.damage.low) < self.health;
                means.extend(has_time.then(|| Means::Cure(status.id.to_string())));
            }
        }
        means
    }

    /// Whether it is a foe that her blows never bring down.
    pub fn is_defied_by(&self, monster: &Profile) -> bool {
        // A behaviour of her own may change her blows in any way.
        if !is_foe(monster) || self.kind.does_anything() {
            return false;
        }
        let armour = total(monster, |it| if let Role::Guards(it) = it { Some(it) } else { None });
        let blow = self.hardest_blow - armour;
        self.is_immune(monster, &self.kind.damage_kind)
            || (blow <= healing(monster) && blow < monster.kind.health.high.into())
    }

    /// Those of `aids` that hurt a monster.
    pub fn banes(&self, monster: &Profile, aids: &BTreeSet<Means>) -> Vec<Means> {
        let hurts = |aid: &&Means| match aid {
            Means::Weapon(kind) => !self.is_immune(monster, kind),
            Means::Trap(kind) => moves(monster) && !self.is_immune(monster, kind),
            aid => **aid == Means::AnyWeapon,
        };
        aids.iter().filter(hurts).cloned().collect()
    }

    fn is_immune(&self, monster: &Profile, damage: &String) -> bool {
        let mut carried = monster.kind.inventory.iter().filter_map(|it| self.catalog.kind(it));
        monster.kind.immune.contains(damage)
            || carried.any(|it| it.equip.is_some() && it.immune.contains(damage))
    }
}

pub fn moves(monster: &Profile) -> bool {
    monster.kind.strategy.is_some() && monster.kind.pace.high > 0
}
