//! Everything that is on a level, or that the hero may bring about there.

use std::sync::Arc;

use waydown_content::Reference;
use waydown_plugin::{Pos, Role, Side, Whom};
use waydown_runtime::Registry;

use crate::level::Plan;
use crate::{Profile, Profiles, sight};

/// Traps that leave traps are followed this far.
const LONGEST_CHAIN: usize = 4;

#[derive(Clone)]
pub struct Piece {
    pub at: Pos,
    pub profile: Arc<Profile>,
    /// Whether it is there however the choices roll.
    pub is_certain: bool,
    pub origin: Origin,
}

/// A number is that of the placed piece which it comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Placed,
    Inside(usize),
    /// A trap leaves it nearby.
    LeftBy(usize),
    /// A trap leaves it under whoever sprang it, who can neither wait it out nor be kept out by it.
    LeftOn(usize),
}

impl Piece {
    pub fn blocks(&self) -> bool {
        self.profile.presence.blocks.overlaps(Whom::HERO)
            && !matches!(self.origin, Origin::LeftOn(_))
    }

    /// She may never find it, so it neither opens nor gives anything.
    pub fn is_secret(&self) -> bool {
        self.profile.kind.hint.is_some()
    }

    pub fn lapses(&self) -> bool {
        self.profile.has(&Role::Lapses) && !matches!(self.origin, Origin::LeftOn(_))
    }

    /// Whether a trap leaves it. She must reckon with that, and cannot count on it.
    pub fn is_left(&self) -> bool {
        matches!(self.origin, Origin::LeftBy(_) | Origin::LeftOn(_))
    }

    /// The piece that the plan places, of which this one comes.
    pub fn source<'a>(&'a self, pieces: &'a [Self]) -> &'a Self {
        match self.origin {
            Origin::Placed => self,
            Origin::Inside(it) | Origin::LeftBy(it) | Origin::LeftOn(it) => &pieces[it],
        }
    }

    /// Such as "the Door at [2, 1]".
    pub fn label(&self, pieces: &[Self]) -> String {
        let (name, source) = (&self.profile.kind.name, self.source(pieces));
        match (self.is_left(), self.is_certain) {
            (true, _) => format!("the {name} that {} leaves at {}", source.label(pieces), self.at),
            (false, true) => format!("the {name} at {}", self.at),
            (false, false) => format!("the {name} that may be at {}", self.at),
        }
    }
}

/// `items` are put at the start. What is underfoot is nothing to a hero who `flies`.
pub fn pieces(
    plan: &Plan,
    items: &[Reference],
    flies: bool,
    profiles: &mut Profiles,
) -> Vec<Piece> {
    let certain = plan.certain_things(0).map(|(at, thing)| (*at, thing, true));
    let possible = plan
        .alternatives
        .possible
        .iter()
        .filter(|it| !it.1.is_terrain)
        .map(|(at, thing)| (*at, thing, false));
    let registry = profiles.registry;
    let mut profile_of = |thing: &Reference| {
        profiles.of(thing).filter(|it| {
            !(flies && it.has(&Role::Underfoot)) || it.presence.blocks.overlaps(Whom::HERO)
        })
    };
    let mut pieces: Vec<Piece> = certain
        .chain(items.iter().map(|item| (plan.start, item, true)))
        .chain(possible)
        .filter_map(|(at, thing, is_certain)| {
            Some(Piece { at, profile: profile_of(thing)?, is_certain, origin: Origin::Placed })
        })
        .collect();
    for number in 0..pieces.len() {
        let (placed, first_new) = (pieces[number].clone(), pieces.len());
        let inside = sure_contents(&placed.profile, registry)
            .filter(|_| !placed.is_secret())
            .filter_map(|it| profile_of(&it));
        let origin = Origin::Inside(number);
        pieces.extend(inside.map(|profile| Piece { profile, origin, ..placed.clone() }));
        for trap in [number].into_iter().chain(first_new..pieces.len()) {
            let (mut trap, mut range) = (pieces[trap].profile.clone(), 0);
            for link in 0..LONGEST_CHAIN {
                let left = left_by(&trap, registry).next().filter(|_| !trap.kind.is_item());
                let Some(profile) = left.and_then(|it| profile_of(&it)) else { break };
                range = spread(&trap).saturating_add(range).min(sight::RADIUS);
                let piece = Piece { profile, origin: Origin::LeftBy(number), ..placed.clone() };
                let harms = piece.profile.presence.harms.overlaps(Whom::HERO);
                if piece.blocks() || (harms && !piece.lapses()) {
                    let view = sight::field_where(placed.at, |at| !plan.tiles.is_floor(at));
                    let is_covered =
                        |&at: &Pos| at != placed.at && plan.tiles.is_floor(at) && view.contains(at);
                    let area = placed.at.within(range).filter(is_covered);
                    pieces.extend(area.map(|at| Piece { at, ..piece.clone() }));
                }
                trap = piece.profile.clone();
                if link == 0 && harms {
                    pieces.push(Piece { origin: Origin::LeftOn(number), ..piece });
                }
            }
        }
    }
    pieces
}

/// What a trap or a thrown item leaves.
pub fn left_by(profile: &Profile, registry: &Registry) -> impl Iterator<Item = Reference> {
    profile.roles.iter().filter_map(|role| match role {
        Role::Leaves(thing) => registry.catalog.reference(thing.as_ref(), "").ok(),
        _ => None,
    })
}

fn spread(profile: &Profile) -> i32 {
    let range = |role: &Role| if let Role::Spreads(range) = role { *range } else { 0 };
    profile.roles.iter().map(range).fold(0, i32::max)
}

/// What is sure to lie on a thing's tile once the hero has opened or killed it.
pub fn sure_contents(profile: &Profile, registry: &Registry) -> impl Iterator<Item = Reference> {
    let held = profile.roles.iter().filter_map(|role| match role {
        Role::Holds(thing) => registry.catalog.reference(thing.as_ref(), "").ok(),
        _ => None,
    });
    let kind = &profile.kind;
    let only_drop = kind.drops.iter().filter(|_| kind.drops.len() == 1 && kind.drop_chance == 100);
    let spoils = kind.inventory.iter().chain(only_drop).filter(|_| is_foe(profile));
    held.chain(spoils.map(|thing| thing.framed(profile.reference.frame)))
}

pub fn is_foe(profile: &Profile) -> bool {
    profile.kind.takes_up_tile() && profile.kind.side.fights(Side::Hero)
}
