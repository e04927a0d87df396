//! What a recipe draws from by chance, and the share of that which add-ons get.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Id, Kind, Rarity, Recipe, Room};
use waydown_plugin::Role;

use super::{Planner, fits};

/// A pool with add-ons is scaled to about this total, so that their shares are whole numbers.
const SCALED_TOTAL: u128 = 1_000_000_000;

/// What a level counts on an object for. An add-on's thing takes its chances only from the campaign's
/// own of the same supply, so each supply stays as large as it was.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Supply {
    Healing,
    Cures,
    Weapons,
    Armour,
    Escapes,
    Missiles,
    Boons,
    Containers,
    Other,
}

impl Supply {
    fn of(roles: &[Role]) -> Self {
        let of_role = |role: &Role| match role {
            Role::Heals(_) => Self::Healing,
            Role::Cures(_) => Self::Cures,
            Role::Arms(_) => Self::Weapons,
            Role::Guards(_) => Self::Armour,
            Role::Escapes => Self::Escapes,
            Role::Damages(_) => Self::Missiles,
            Role::Boon => Self::Boons,
            Role::Holds(_) => Self::Containers,
            _ => Self::Other,
        };
        roles.iter().map(of_role).min().unwrap_or(Self::Other)
    }
}

type Pool<T> = Vec<(i32, T)>;
/// A depth and a region.
type Place = (u32, String);

/// Those that a planner has worked out, as each takes a look at the whole catalog.
#[derive(Default)]
pub(super) struct Pools<'a> {
    /// By whether they are of monsters.
    kinds: BTreeMap<(Place, bool), Pool<&'a Kind>>,
    /// Before a recipe's size and its own rooms are counted. Each says whether it is an add-on's.
    rooms: BTreeMap<Place, Pool<(&'a Arc<Room>, bool)>>,
}

impl<'a> Planner<'a> {
    /// How likely something is to turn up by chance, before add-ons are held to their share.
    pub(super) fn weight(
        &self,
        id: &Id,
        (rarity, regions): (Option<Rarity>, &[String]),
        recipe: &Recipe,
        depth: u32,
    ) -> i32 {
        let is_at_home =
            regions.is_empty() || recipe.region.is_empty() || regions.contains(&recipe.region);
        rarity
            .filter(|_| is_at_home && self.packs.contains(id.pack()))
            .map_or(0, |it| it.weight_at(depth))
    }

    /// The monsters, or else the objects, each with its weight.
    pub(super) fn kind_pool(
        &mut self,
        monsters: bool,
        recipe: &Recipe,
        depth: u32,
    ) -> Pool<&'a Kind> {
        let key = ((depth, recipe.region.clone()), monsters);
        if let Some(known) = self.pools.kinds.get(&key) {
            return known.clone();
        }
        let kinds =
            self.profiles.registry.catalog.kinds.values().filter(|it| it.is_monster == monsters);
        let weighted =
            kinds.map(|it| (self.weight(&it.id, (it.rarity, &it.regions), recipe, depth), &**it));
        let mut pool: Vec<_> = weighted.filter(|it| it.0 > 0).collect();
        if pool.iter().any(|(_, it)| self.is_add_on(&it.id)) {
            let mut sort = |kind: &Kind| {
                let profile =
                    (!monsters).then(|| self.profiles.of(&kind.id.clone().into())).flatten();
                (
                    self.is_add_on(&kind.id),
                    profile.map_or(Supply::Other, |it| Supply::of(&it.roles)),
                )
            };
            let sorts: Vec<_> = pool.iter().map(|(_, it)| sort(it)).collect();
            hold_to_share(&mut pool, &sorts, self.setup.share);
        }
        self.pools.kinds.entry(key).or_insert(pool).clone()
    }

    /// The rooms that fit, but for those that the recipe names.
    pub(super) fn room_pool(&mut self, recipe: &Recipe, depth: u32) -> Pool<&'a Arc<Room>> {
        let place = (depth, recipe.region.clone());
        if !self.pools.rooms.contains_key(&place) {
            let rooms = self.profiles.registry.catalog.rooms.values();
            let weighted =
                rooms.map(|it| (self.weight(&it.id, (it.rarity, &it.regions), recipe, depth), it));
            let likely = weighted
                .filter(|it| it.0 > 0)
                .map(|(weight, it)| (weight, (it, self.is_add_on(&it.id))));
            self.pools.rooms.insert(place.clone(), likely.collect());
        }
        let (mut pool, sorts): (Vec<_>, Vec<_>) = self.pools.rooms[&place]
            .iter()
            .filter(|(_, (it, _))| !recipe.include.contains(&it.id) && fits(it, recipe.size))
            .map(|&(weight, (it, is_add_on))| ((weight, it), (is_add_on, Supply::Other)))
            .unzip();
        if sorts.iter().any(|it| it.0) {
            hold_to_share(&mut pool, &sorts, self.setup.share);
        }
        pool
    }

    fn is_add_on(&self, id: &Id) -> bool {
        !self.own_packs.contains(id.pack())
    }
}

/// `sorts` says of each entry whether it is an add-on's, and what it supplies.
fn hold_to_share<T>(pool: &mut [(i32, T)], sorts: &[(bool, Supply)], share: u8) {
    let mut own = BTreeMap::<Supply, u128>::new();
    for ((weight, _), (_, supply)) in pool.iter().zip(sorts).filter(|(_, sort)| !sort.0) {
        *own.entry(*supply).or_default() += *weight as u128;
    }
    // If the campaign has nothing of its own here, add-ons keep their weights, unless their share is 0.
    let Some(&least_needed) = own.keys().next_back() else {
        if share == 0 {
            for (weight, _) in pool {
                *weight = 0;
            }
        }
        return;
    };
    let among = |supply: Supply| if own.contains_key(&supply) { supply } else { least_needed };
    let mut added = BTreeMap::<Supply, u128>::new();
    for ((weight, _), (_, supply)) in pool.iter().zip(sorts).filter(|(_, sort)| sort.0) {
        *added.entry(among(*supply)).or_default() += *weight as u128;
    }
    let total: u128 = own.values().sum();
    for ((weight, _), &(is_add_on, supply)) in pool.iter_mut().zip(sorts) {
        let (own, added) = (own[&among(supply)], added.get(&among(supply)).copied().unwrap_or(0));
        let whole = SCALED_TOTAL * own / total;
        let theirs = (whole * added / (own + added)).min(whole * u128::from(share) / 100);
        let (part, of) = if is_add_on { (theirs, added) } else { (whole - theirs, own) };
        *weight = (*weight as u128 * part).div_ceil(of) as i32;
    }
}
