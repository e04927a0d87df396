//! The tiles of a generated level on which things may still be scattered.

use std::collections::BTreeMap;

use waydown_content::{Grid, Id, Spot};
use waydown_plugin::{Pos, Tile};

use super::Plan;
use super::rooms::Site;
use super::ways::{is_narrow, is_one_arc, steps_from};

/// Steps from the exit within which a tile counts as by it.
const EXIT_STEPS: u32 = 3;

/// The tiles that are still free, by the sort of spot that they are.
pub struct FreeTiles {
    /// Indexed by [`Spot`].
    pub spots: [Vec<Pos>; 5],
    /// The same by terrain, for those that have been asked for.
    habitats: BTreeMap<Id, Vec<Pos>>,
    pub taken: Grid<bool>,
    pub solid: Grid<bool>,
    /// Near a monster that has been scattered.
    pub crowded: Grid<bool>,
    pub from_start: Grid<Option<u32>>,
}

impl FreeTiles {
    pub fn new(plan: &Plan, sites: &[Site], from_start: Grid<Option<u32>>, exit: Pos) -> Self {
        let tiles = &plan.tiles;
        let mut indoors = tiles.like(false);
        let room: Vec<Pos> = sites.iter().flat_map(|site| &site.floor).copied().collect();
        let walled =
            sites.iter().filter(|site| site.is_walled).flat_map(|site| site.bounds.tiles());
        walled.chain(room.iter().copied()).for_each(|at| indoors.set(at, true));
        let wall = room
            .iter()
            .copied()
            .filter(|at| at.neighbours().iter().any(|&near| !tiles.is_floor(near)))
            .collect();
        let corridor =
            tiles.positions().filter(|&at| tiles.is_floor(at) && !indoors.value(at)).collect();
        let near_exit = steps_from(tiles, exit, EXIT_STEPS);
        let by_exit =
            exit.within(EXIT_STEPS as i32).filter(|&at| near_exit.value(at).is_some()).collect();
        let (mut spots, mut solid): ([Vec<Pos>; 5], _) =
            ([room, wall, corridor, by_exit, Vec::new()], tiles.like(false));
        if plan.terrain.has_hazards() {
            plan.terrain.iter().for_each(|(at, _)| solid.set(at, !plan.is_dry(at)));
            spots.iter_mut().for_each(|tiles| tiles.retain(|&at| !solid.value(at)));
            spots[Spot::Corridor as usize]
                .retain(|at| at.neighbours().iter().all(|&near| !solid.value(near)));
        }
        Self {
            spots,
            habitats: BTreeMap::new(),
            taken: tiles.like(false),
            crowded: tiles.like(false),
            solid,
            from_start,
        }
    }

    pub fn spots(&mut self, plan: &Plan, spot: Spot, habitat: Option<&Id>) -> &mut Vec<Pos> {
        let Some(habitat) = habitat else { return &mut self.spots[spot as usize] };
        self.habitats.entry(habitat.clone()).or_insert_with(|| {
            let tiles =
                plan.terrain.iter().filter(|(_, layers)| layers.iter().any(|it| it.id == *habitat));
            tiles.map(|(at, _)| at).collect()
        })
    }

    /// A door or spikes would mean little in the wide part of a tunnel.
    pub fn keep_narrow_corridors(&mut self, tiles: &Grid<Tile>) {
        let is_narrow = |at: &Pos| is_narrow(*at, |near| tiles.is_floor(near));
        let corridor = &mut self.spots[Spot::Corridor as usize];
        if corridor.iter().any(is_narrow) {
            corridor.retain(is_narrow);
        }
    }

    /// Whether the open tiles round `at` form one arc, and nothing solid beside it could be shut in.
    pub fn has_way_round(&self, tiles: &Grid<Tile>, at: Pos) -> bool {
        is_one_arc(at, |near| tiles.is_floor(near) && !self.solid.value(near))
            && at.neighbours().iter().all(|&near| !self.solid.value(near))
    }
}
