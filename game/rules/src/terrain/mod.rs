//! The terrain of a level: a few numbers for each tile, and a list of the tiles that are changing.

mod footing;
mod saving;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use footing::Footing;
pub(crate) use footing::Mover;
pub(crate) use saving::{covers_fit, from_runs, to_runs};
use serde::{Deserialize, Serialize};
use waydown_content::limits::TERRAINS_PER_LEVEL;
use waydown_content::{Catalog, Grid, Reference, Stratum, Terrain};
use waydown_plugin::{Pos, ThingId};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A terrain's place in a level's palette, counted from 1.
pub(crate) type Number = u16;

/// The terrains of one tile, each 0 if there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub(crate) ground: Number,
    pub(crate) air: Number,
    /// What the ground covers.
    pub(crate) beneath: Number,
}

impl Cover {
    pub(crate) fn of(self, stratum: Stratum) -> Number {
        match stratum {
            Stratum::Ground => self.ground,
            Stratum::Air => self.air,
        }
    }

    /// What is left when a terrain goes.
    pub(crate) fn without(self, stratum: Stratum) -> Self {
        match stratum {
            Stratum::Ground => Self { ground: self.beneath, beneath: 0, ..self },
            Stratum::Air => Self { air: 0, ..self },
        }
    }
}

/// What a [`Cover`] stands for.
#[derive(Clone, Copy, Default)]
pub struct Layers<'a> {
    pub ground: Option<&'a Arc<Terrain>>,
    pub air: Option<&'a Arc<Terrain>>,
    /// What the ground covers, which does nothing until that goes.
    pub beneath: Option<&'a Arc<Terrain>>,
}

impl<'a> Layers<'a> {
    /// The ground, and then the air.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a Arc<Terrain>> {
        self.ground.into_iter().chain(self.air)
    }

    pub fn of(self, stratum: Stratum) -> Option<&'a Arc<Terrain>> {
        match stratum {
            Stratum::Ground => self.ground,
            Stratum::Air => self.air,
        }
    }
}

/// How far one tile of a terrain that fades has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Life {
    pub turns: i32,
    /// Tiles that it may still spread.
    pub reach: i32,
    /// Who answers for its damage.
    pub owner: Option<ThingId>,
}

#[derive(Clone, Debug)]
struct Entry {
    reference: Reference,
    terrain: Arc<Terrain>,
    /// The bit of its kind of damage in a [`Mover`]'s immunities.
    immunity: u64,
}

#[derive(Clone, Debug)]
pub struct TerrainMap {
    size: (i32, i32),
    /// It only grows, so that a number keeps its meaning in the hero's memory.
    palette: Vec<Entry>,
    /// Empty until the first terrain is laid.
    covers: Grid<Cover>,
    pub(crate) lives: BTreeMap<(Pos, Stratum), Life>,
    /// The kinds of damage of the harmful terrains.
    harmful_kinds: Vec<String>,
    has_hazards: bool,
    /// The hashes of the palette and of all covers, combined so that a change costs only the tiles that changed.
    hash: u64,
}

impl TerrainMap {
    /// With no terrain, and as large as `tiles`.
    pub fn bare<T>(tiles: &Grid<T>) -> Self {
        Self {
            size: (tiles.width(), tiles.height()),
            palette: Vec::new(),
            covers: Grid::default(),
            lives: BTreeMap::new(),
            harmful_kinds: Vec::new(),
            has_hazards: false,
            hash: 0,
        }
    }

    /// Whether it has never had any terrain.
    #[inline]
    pub fn is_bare(&self) -> bool {
        self.palette.is_empty()
    }

    #[inline]
    pub fn at(&self, at: Pos) -> Layers<'_> {
        self.layers(self.cover(at))
    }

    /// Each tile that has any terrain, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Layers<'_>)> {
        let covered = self.covers.iter().filter(|(_, cover)| **cover != Cover::default());
        covered.map(|(at, &cover)| (at, self.layers(cover)))
    }

    /// What would lay a tile's terrains again, from the bottom up.
    pub fn references(&self, at: Pos) -> impl Iterator<Item = &Reference> {
        let Cover { ground, air, beneath } = self.cover(at);
        [beneath, ground, air].into_iter().filter_map(|it| Some(&self.entry(it)?.reference))
    }

    /// `None` for a terrain that stays.
    pub fn life(&self, at: Pos, stratum: Stratum) -> Option<Life> {
        self.lives.get(&(at, stratum)).copied()
    }

    #[inline]
    pub(crate) fn cover(&self, at: Pos) -> Cover {
        self.covers.value(at)
    }

    #[inline]
    pub(crate) fn layers(&self, Cover { ground, air, beneath }: Cover) -> Layers<'_> {
        Layers { ground: self.get(ground), air: self.get(air), beneath: self.get(beneath) }
    }

    #[inline]
    pub(crate) fn get(&self, number: Number) -> Option<&Arc<Terrain>> {
        self.entry(number).map(|it| &it.terrain)
    }

    #[inline]
    fn entry(&self, number: Number) -> Option<&Entry> {
        self.palette.get(usize::from(number).wrapping_sub(1))
    }

    /// Every terrain that has been on the level.
    pub fn palette(&self) -> impl Iterator<Item = &Arc<Terrain>> {
        self.palette.iter().map(|it| &it.terrain)
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// A tile's cover, once all that fades has gone.
    #[inline]
    pub(crate) fn lasting(&self, mut cover: Cover) -> Cover {
        for stratum in Stratum::BOTH {
            if self.get(cover.of(stratum)).is_some_and(|it| it.lasts.is_some()) {
                cover = cover.without(stratum);
            }
        }
        cover
    }

    /// Finds a terrain in the palette, or adds it.
    pub(crate) fn number(
        &mut self,
        catalog: &Catalog,
        reference: &Reference,
    ) -> Result<Number, String> {
        if let Some(index) = self.palette.iter().position(|it| it.reference == *reference) {
            return Ok(index as Number + 1);
        }
        if self.palette.len() >= TERRAINS_PER_LEVEL {
            return Err(format!(
                "a level may have at most {TERRAINS_PER_LEVEL} different terrains"
            ));
        }
        let terrain = catalog.terrain(reference);
        let terrain = terrain.ok_or_else(|| format!("there is no terrain `{}`", reference.id))?;
        Ok(self.add(reference.clone(), terrain))
    }

    fn add(&mut self, reference: Reference, terrain: Arc<Terrain>) -> Number {
        if self.palette.is_empty() {
            self.covers = Grid::new(self.size.0, self.size.1, Cover::default());
        }
        if terrain.is_harmful() && !self.harmful_kinds.contains(&terrain.kind) {
            self.harmful_kinds.push(terrain.kind.clone());
        }
        let bit = self.harmful_kinds.iter().position(|it| *it == terrain.kind);
        let immunity = bit.and_then(|it| 1u64.checked_shl(it as u32)).unwrap_or(0);
        self.has_hazards |= terrain.is_hazard();
        self.hash ^= xxh3_64_with_seed(reference.to_text().as_bytes(), self.palette.len() as u64);
        self.palette.push(Entry { reference, terrain, immunity });
        self.palette.len() as Number
    }

    /// A cover with another terrain in its stratum.
    pub(crate) fn with(&self, old: Cover, number: Number) -> Cover {
        let covers = |number| self.get(number).is_some_and(|it| it.covers);
        match self.get(number).map(|it| it.layer) {
            Some(Stratum::Air) => Cover { air: number, ..old },
            _ if !covers(number) => Cover { ground: number, beneath: 0, ..old },
            _ if covers(old.ground) => Cover { ground: number, ..old },
            _ => Cover { ground: number, beneath: old.ground, ..old },
        }
    }

    /// Whatever it replaces loses its life.
    pub(crate) fn set(&mut self, at: Pos, new: Cover) {
        let Some(old) = self.covers.get_mut(at).map(|it| std::mem::replace(it, new)) else {
            return;
        };
        self.hash ^= hash_of(at, old) ^ hash_of(at, new);
        for stratum in Stratum::BOTH.into_iter().filter(|&it| old.of(it) != new.of(it)) {
            self.lives.remove(&(at, stratum));
        }
    }

    /// Lays a terrain while a level is made. A bridge is on top of its chasm, whichever comes first.
    pub(crate) fn lay(&mut self, at: Pos, number: Number) {
        let old = self.cover(at);
        let new = self.with(old, number);
        let goes_under = new.ground != old.ground
            && self.get(old.ground).is_some_and(|it| it.covers)
            && self.get(number).is_some_and(|it| !it.covers);
        self.set(at, if goes_under { Cover { beneath: number, ..old } } else { new });
    }

    /// Takes the terrains that `is_doomed` accepts off a tile, while a level is made.
    pub(crate) fn clear(&mut self, at: Pos, is_doomed: impl Fn(&Terrain) -> bool) {
        let kept =
            |number| if self.get(number).is_some_and(|it| is_doomed(it)) { 0 } else { number };
        let Cover { ground, air, beneath } = self.cover(at);
        let new = Cover { ground: kept(ground), air: kept(air), beneath: kept(beneath) };
        self.set(at, if new.ground == 0 { new.without(Stratum::Ground) } else { new });
    }
}

fn hash_of(at: Pos, Cover { ground, air, beneath }: Cover) -> u64 {
    match u64::from(ground) | u64::from(air) << 16 | u64::from(beneath) << 32 {
        0 => 0,
        numbers => xxh3_64_with_seed(&((at.y as u64) << 32 | at.x as u64).to_le_bytes(), numbers),
    }
}
