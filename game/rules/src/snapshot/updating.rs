//! Bringing a snapshot into line with packs that have changed since it was taken.

use std::sync::Arc;

use waydown_content::{Campaign, Catalog, Category, Id, Leg, Override, Reference, Value};

use waydown_plugin::{Class, Pos, ThingId};

use super::{SavedPlace, SavedThing, Snapshot};

impl Snapshot {
    /// Follows `was` and `replaces` in every id, so that the next save holds today's.
    pub(crate) fn follow_renames(&mut self, catalog: &Catalog) {
        let names = Renames(catalog);
        let glimpses = self.memory.glimpses.iter_mut().flat_map(|(_, seen)| seen);
        for glimpse in glimpses {
            names.in_thing(&mut glimpse.reference);
        }
        for thing in self.things.pages_mut().flatten() {
            for reference in [&mut thing.reference].into_iter().chain(&mut thing.disguise) {
                names.in_thing(reference);
            }
            for status in &mut thing.statuses {
                names.in_id(Category::Status, &mut status.status);
            }
            for instance in &mut thing.instances {
                names.in_trigger(&mut instance.behaviour);
            }
            for kind in &mut thing.spent_loot {
                names.in_id(Category::Thing, kind);
            }
        }
        let looks =
            std::mem::take(&mut self.level.looks).into_iter().map(|(mut kind, mut look)| {
                look.iter_mut().chain([&mut kind]).for_each(|it| names.in_id(Category::Thing, it));
                (kind, look)
            });
        self.level.looks = looks.collect();
        for prompt in &mut self.run.prompts {
            names.in_trigger(&mut prompt.behaviour);
        }
        for (_, behaviour) in &mut self.run.switched_off {
            names.in_pack_of(behaviour);
        }
        for terrain in &mut self.terrain.palette {
            names.in_reference(Category::Terrain, terrain);
        }
        for level in self.levels.iter_mut().chain(&mut self.run.below) {
            names.in_id(Category::Level, level);
        }
        let of_rooms = self.level.room_tilesets.iter_mut().map(|(_, id)| id);
        for tileset in self.level.tileset.iter_mut().chain(of_rooms) {
            names.in_id(Category::Tileset, tileset);
        }
    }

    /// Takes out the objects that have become terrain, and gives their tiles and references.
    pub(crate) fn take_terrain_objects(&mut self) -> Vec<(Pos, Reference, Option<ThingId>)> {
        for (_, seen) in &mut self.memory.glimpses {
            seen.retain(|it| !it.reference.is_terrain);
        }
        let is_terrain = |it: &mut SavedThing| {
            it.reference.is_terrain
                && it.class == Class::Object
                && matches!(it.place, SavedPlace::Tile(..))
        };
        let taken = self.things.pages_mut().flat_map(|page| page.extract_if(.., is_terrain));
        let taken = taken.filter_map(|it| match it.place {
            SavedPlace::Tile(at, _) => {
                Some((at, Reference { frame: None, ..Reference::clone(&it.reference) }, it.owner))
            }
            SavedPlace::Bag(_) => None,
        });
        taken.collect()
    }

    /// Moves the run to the depth that its level now has. If that level is gone, the run goes on
    /// after the last one before it that is left.
    pub(crate) fn follow_campaign(&mut self, catalog: &Catalog, campaign: &Campaign) {
        // At each fork, it is the branch that is most like the way that the run was on.
        let likeliest = |(index, (_, fork)): (usize, (u32, &Leg))| {
            let own = self.run.branches.get(index).copied().unwrap_or(self.run.branch);
            let shared = |branch: usize| {
                fork.branches[branch].iter().filter(|it| self.levels.contains(it)).count()
            };
            (0..fork.branches.len()).rev().max_by_key(|&it| (shared(it), it == own)).unwrap_or(0)
        };
        self.run.branches = campaign.levels.forks().enumerate().map(likeliest).collect();
        let (then, now) = (&self.levels, &campaign.levels.path(&self.run.branches));
        if !self.run.goes_on || self.run.is_above_campaign || then == now {
            return;
        }
        // A level that is listed several times is told apart by how often it came before.
        let index_now = |index: usize| {
            let earlier = then[..index].iter().filter(|it| **it == then[index]).count();
            (0..now.len()).filter(|&it| now[it] == then[index]).take(earlier + 1).last()
        };
        let own = self.level.depth as usize - 1;
        let found = if own < then.len() {
            (0..=own).rev().find_map(index_now)
        } else {
            // Version 1 kept only the level's name.
            let is_named = |&index: &usize| {
                catalog.levels.get(&now[index]).is_some_and(|it| it.name == self.level.name)
            };
            (0..now.len()).filter(is_named).min_by_key(|index| index.abs_diff(own))
        };
        if let Some(index) = found {
            self.level.depth = index as u32 + 1;
        } else if (own..then.len()).any(|later| index_now(later).is_some()) {
            (self.level.depth, self.run.is_above_campaign) = (1, true);
        }
    }
}

#[derive(Clone, Copy)]
struct Renames<'a>(&'a Catalog);

impl Renames<'_> {
    fn in_id(self, category: Category, id: &mut Id) {
        match self.0.find(category, id.as_str(), "") {
            Some(found) => *id = found.clone(),
            None => self.in_pack_of(id),
        }
    }

    /// For an id that has no file of its own, such as a behaviour's.
    fn in_pack_of(self, id: &mut Id) {
        if let Some(pack) = self.0.pack(id.pack()).filter(|it| it.manifest.id != id.pack()) {
            *id = Id::new(&pack.manifest.id, id.name());
        }
    }

    /// A trigger's id begins with that of its kind or its status.
    fn in_trigger(self, id: &mut Id) {
        self.in_pack_of(id);
        let Some((owner, label)) = id.as_str().split_once('/') else { return };
        let found = [Category::Thing, Category::Status].map(|it| self.0.find(it, owner, ""));
        if let [Some(new), None] | [None, Some(new)] = found {
            *id = Id::new(new.pack(), &format!("{}/{label}", new.name()));
        }
    }

    fn in_thing(self, reference: &mut Arc<Reference>) {
        self.in_reference(Category::Thing, Arc::make_mut(reference));
    }

    fn in_reference(self, category: Category, reference: &mut Reference) {
        // An object may have become a terrain.
        let has = |category| self.0.find(category, reference.id.as_str(), "").is_some();
        reference.is_terrain |=
            category == Category::Thing && !has(category) && has(Category::Terrain);
        self.in_id(
            if reference.is_terrain { Category::Terrain } else { category },
            &mut reference.id,
        );
        for value in reference.params.values_mut() {
            match value {
                Value::Things(things) => self.in_all(Category::Thing, things),
                Value::Strategy(strategy) => self.in_reference(Category::Strategy, strategy),
                // The value does not say which of the two it is. An id that either still has is kept.
                Value::Id(id) => {
                    let found = [Category::Status, Category::Sprite]
                        .map(|it| self.0.find(it, id.as_str(), ""));
                    if let [Some(new), None] | [None, Some(new)] = found {
                        *id = new.clone();
                    }
                }
                _ => {}
            }
        }
        let is_monster = self.0.kinds.get(&reference.id).is_some_and(|it| it.is_monster);
        for changed in &mut reference.with {
            match changed {
                Override::Inventory(things)
                | Override::Abilities(things)
                | Override::Drops(things) => self.in_all(Category::Thing, things),
                Override::Behaviours(used) => {
                    self.in_all(Category::behaviours_of(is_monster), used)
                }
                Override::Strategy(Some(used)) => self.in_reference(Category::Strategy, used),
                Override::Sprite(Some(id)) => self.in_id(Category::Sprite, id),
                Override::Statuses(ids) => {
                    for id in ids {
                        self.in_id(Category::Status, id);
                    }
                }
                _ => {}
            }
        }
    }

    fn in_all(self, category: Category, references: &mut [Reference]) {
        for reference in references {
            self.in_reference(category, reference);
        }
    }
}
