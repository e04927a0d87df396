//! Terrain as pieces, at its worst: ice melts, and a bridge burns.

use std::sync::Arc;

use waydown_content::{Catalog, Id, Kind, Reference, Terrain};
use waydown_plugin::Pos;

use super::pieces::{Origin, Piece};
use crate::level::Plan;
use crate::terrain::Footing;
use crate::{Profile, Profiles};

/// What a terrain means for the way, if anything.
#[derive(Clone)]
struct Outlook {
    own: Arc<Profile>,
    /// Whether it stops her or wounds her.
    matters: bool,
    /// Whether it can go, and leave what it covers.
    may_end: bool,
    /// What it may turn into that stops her.
    worst: Option<Arc<Profile>>,
}

/// Adds a piece for each tile that is in the hero's way, or may come to be.
pub fn add_terrain(
    pieces: &mut Vec<Piece>,
    plan: &Plan,
    hero: Option<&Kind>,
    profiles: &mut Profiles,
) {
    let mut known: Vec<(Reference, Option<Outlook>)> = Vec::new();
    let mut outlook_of = |reference: &Reference| {
        let index = known.iter().position(|it| it.0 == *reference).unwrap_or_else(|| {
            known.push((reference.clone(), outlook(reference, hero, profiles)));
            known.len() - 1
        });
        known[index].1.clone()
    };
    let mut add = |at: Pos, outlook: Outlook, beneath: Option<Outlook>, is_certain| {
        let bared =
            beneath.as_ref().filter(|it| it.matters && outlook.may_end).map(|it| it.own.clone());
        let worst = if beneath.is_some() { bared } else { outlook.worst };
        // With no hero, the question is only what can be walked to now.
        let worst = worst.filter(|_| hero.is_some());
        let piece = Piece { at, profile: outlook.own, is_certain, origin: Origin::Placed };
        if outlook.matters || worst.is_some() {
            let origin = Origin::LeftBy(pieces.len());
            pieces.push(piece.clone());
            pieces.extend(worst.map(|profile| Piece { profile, origin, ..piece }));
        }
    };
    for (at, layers) in plan.terrain.iter() {
        let is_harmless = |it: &Arc<Terrain>| {
            !it.is_hazard() && it.reacts.iter().all(|it| !it.ends_it() && it.leaves.is_none())
        };
        if layers.iter().all(is_harmless) || plan.alternatives.rolled_terrain.contains(&at) {
            continue;
        }
        let mut outlooks = plan.terrain.references(at).map(&mut outlook_of);
        let mut beneath = layers.beneath.and_then(|_| outlooks.next()?);
        for outlook in outlooks.flatten() {
            add(at, outlook, beneath.take(), true);
        }
    }
    for (at, reference) in plan.alternatives.possible.iter().filter(|it| it.1.is_terrain) {
        if let Some(outlook) = outlook_of(reference) {
            add(*at, outlook, None, false);
        }
    }
}

fn outlook(reference: &Reference, hero: Option<&Kind>, profiles: &mut Profiles) -> Option<Outlook> {
    let catalog = &profiles.registry.catalog;
    let footing = |it: &Terrain| match hero {
        _ if it.lasts.is_some() => Footing::Clear,
        Some(hero) => Footing::of(it, hero.body, hero.immune.contains(&it.kind)),
        None => Footing::of(it, Default::default(), false),
    };
    let terrain = catalog.terrain(reference)?;
    let wounds = terrain.damage.low > 0
        || terrain
            .status
            .as_ref()
            .and_then(|it| catalog.statuses.get(it))
            .is_some_and(|it| it.damage.low > 0);
    let matters = footing(&terrain).bars() || (footing(&terrain) == Footing::Harmful && wounds);
    let worst = futures(&terrain, catalog)
        .into_iter()
        .find(|it| footing(it).bars() && !footing(&terrain).bars());
    let own = profiles.of(reference)?;
    Some(Outlook {
        own: if matters {
            own
        } else {
            Arc::new(Profile::inert(reference, Kind::clone(&own.kind)))
        },
        matters,
        may_end: terrain.lasts.is_some()
            || terrain.once
            || terrain.reacts.iter().any(|it| it.ends_it()),
        worst: worst.and_then(|it| profiles.of(&Reference::terrain(it.id.clone()))),
    })
}

/// Every terrain that reactions and fading may leave on its tile.
fn futures(terrain: &Arc<Terrain>, catalog: &Catalog) -> Vec<Arc<Terrain>> {
    let (mut found, mut followed) = (vec![terrain.clone()], 0);
    while let Some(last) = found.get(followed).cloned() {
        let left = last.reacts.iter().filter_map(|it| it.leaves.as_ref()).chain(&last.leaves);
        // What covers another gives that back, and becomes nothing else.
        let becomes = last
            .reacts
            .iter()
            .filter_map(|it| it.becomes.as_ref())
            .filter(|_| followed == 0 || !last.covers);
        let ids: Vec<&Id> =
            left.filter(|it| it.is_terrain).map(|it| &it.id).chain(becomes).collect();
        for next in ids.into_iter().filter_map(|it| catalog.terrains.get(it)) {
            if found.iter().all(|it| it.id != next.id) {
                found.push(next.clone());
            }
        }
        followed += 1;
    }
    found
}
