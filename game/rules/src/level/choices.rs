//! Rolling a layout's choices, and remembering how else they might have gone.

use std::collections::BTreeSet;

use waydown_content::{Catalog, Id, Layout, Placement, Reference, RoomFrame};
use waydown_plugin::Pos;

use super::Plan;
use crate::dice::Dice;

/// What another seed could change among a plan's drawn things.
#[derive(Clone, Debug, Default)]
pub struct Alternatives {
    /// The indices in the plan's `things` of those that a roll chose.
    rolled: BTreeSet<usize>,
    /// The tiles whose terrain a roll chose.
    pub rolled_terrain: BTreeSet<Pos>,
    /// What any option of any choice places.
    pub possible: Vec<(Pos, Reference)>,
}

impl Plan {
    /// Adds a layout's things. `frame` is where it was stamped, if it was.
    pub(super) fn roll_things(
        &mut self,
        layout: &Layout,
        frame: Option<RoomFrame>,
        catalog: &Catalog,
        dice: &mut Dice,
    ) {
        if let Some(id) = &layout.overseer {
            let middle = Pos::new(layout.tiles.width() / 2, layout.tiles.height() / 2);
            let floor = layout.tiles.positions().filter(|&at| layout.tiles.is_floor(at));
            if let Some(at) = floor.min_by_key(|at| at.distance(middle)) {
                self.place(catalog, frame.map_or(at, |it| it.place(at)), &id.clone().into(), frame);
            }
        }
        for Placement { at, choice } in &layout.things {
            let at = frame.map_or(*at, |frame| frame.place(*at));
            let placed = |thing: &Reference| (at, thing.framed(frame));
            if let Some(things) = choice.certain() {
                things.iter().for_each(|it| self.place(catalog, at, it, frame));
                continue;
            }
            let first_new = self.things.len();
            let chosen = dice.weighted(&choice.options).map(|index| &choice.options[index].1);
            for thing in chosen.into_iter().flatten() {
                if thing.is_terrain && self.terrain.cover(at) == Default::default() {
                    self.alternatives.rolled_terrain.insert(at);
                }
                self.place(catalog, at, thing, frame);
            }
            self.alternatives.rolled.extend(first_new..self.things.len());
            // A door that is in two options is still one door.
            let mut distinct: Vec<&Reference> = Vec::new();
            for (_, things) in &choice.options {
                let new: Vec<_> = things.iter().filter(|it| !distinct.contains(it)).collect();
                distinct.extend(new);
            }
            self.alternatives.possible.extend(distinct.into_iter().map(placed));
        }
    }

    /// Takes away the things of these kinds on these tiles, however they rolled.
    pub(super) fn remove(&mut self, doomed: &BTreeSet<(Pos, Id)>) {
        let stays = |(at, thing): &(Pos, Reference)| !doomed.contains(&(*at, thing.id.clone()));
        let rolled = std::mem::take(&mut self.alternatives.rolled);
        for (index, placed) in std::mem::take(&mut self.things).into_iter().enumerate() {
            if stays(&placed) {
                self.alternatives
                    .rolled
                    .extend(rolled.contains(&index).then_some(self.things.len()));
                self.things.push(placed);
            }
        }
        self.alternatives.possible.retain(stays);
        for (at, id) in doomed {
            self.terrain.clear(*at, |it| it.id == *id);
        }
    }

    /// Those of `things` that no roll decided, from the one at `first` on.
    pub(super) fn certain_things(&self, first: usize) -> impl Iterator<Item = &(Pos, Reference)> {
        (first..self.things.len())
            .filter(|index| !self.alternatives.rolled.contains(index))
            .map(|index| &self.things[index])
    }
}
