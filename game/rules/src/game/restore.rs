//! Carrying on from a snapshot, with packs that may have changed since.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use waydown_content::{Carry, Category, Kind};
use waydown_host::Registry;
use waydown_plugin::{Class, ThingId};

use super::snapshot::SavedPart;
use super::start::campaign_pack;
use super::statuses::add_status_parts;
use super::{Game, Snapshot, StartError};
use crate::mind::{Mind, Seat};
use crate::{Profile, Profiles};

impl Game {
    /// The new game's [`warnings`](Self::warnings) list whatever had to start afresh or is left inert.
    pub fn restore(registry: Arc<Registry>, snapshot: Snapshot) -> Result<Self, StartError> {
        snapshot.check().map_err(StartError::Impossible)?;
        let Snapshot { world, run, parts, descending } = snapshot;
        let pack = campaign_pack(&registry, &run.campaign)?;
        let mut game = Self { descending, ..Self::assemble(registry, pack, world, run) };
        game.link_kinds();
        game.link_statuses_and_tileset();
        game.world.reindex();

        let mut saved: FxHashMap<ThingId, Vec<SavedPart>> = FxHashMap::default();
        parts.into_iter().for_each(|part| saved.entry(part.thing).or_default().push(part));
        let living: Vec<ThingId> =
            game.world.things().filter(|it| it.class != Class::Corpse).map(|it| it.id).collect();
        for id in living {
            game.restore_mind(id, saved.remove(&id).unwrap_or_default());
        }
        game.report_failures();
        game.events.clear();
        Ok(game)
    }

    /// Gives each behaviour that was switched off another chance, as its code may have been mended.
    pub fn forgive(&mut self) {
        self.run.disabled.clear();
    }

    /// A thing whose kind is gone keeps its place and its stats, and does nothing.
    fn link_kinds(&mut self) {
        let registry = self.registry.clone();
        let (mut profiles, mut gone) = (Profiles::new(&registry), Vec::new());
        for (profile, is_monster, is_carried) in self.world.profiles_mut() {
            let reference = &profile.reference;
            *profile = profiles
                .of(reference)
                .filter(|it| it.kind.is_monster == is_monster)
                .unwrap_or_else(|| {
                    gone.push(reference.id.clone());
                    let kind = Kind {
                        carry: is_carried.then_some(Carry::Slot),
                        ..Kind::new(reference.id.clone(), is_monster)
                    };
                    Arc::new(Profile { kind: Arc::new(kind), ..Profile::clone(profile) })
                });
        }
        for id in gone {
            self.warn(format!("`{id}` is no longer in the packs, so it is left inert"));
        }
    }

    /// Follows `was` and `replaces`.
    fn link_statuses_and_tileset(&mut self) {
        let (catalog, mut gone) = (&self.registry.catalog, Vec::new());
        for it in self.world.things.values_mut().flat_map(|thing| &mut thing.statuses) {
            match catalog.find(Category::Status, it.status.as_str(), "") {
                Some(id) => it.status = id.clone(),
                None => gone.push(it.status.clone()),
            }
        }
        let tileset = self.world.tileset.as_ref();
        if let Some(id) = tileset.and_then(|id| catalog.find(Category::Tileset, id.as_str(), "")) {
            self.world.tileset = Some(id.clone());
        }
        for id in gone {
            self.warn(format!("the status `{id}` is no longer in the packs, so it only runs out"));
        }
    }

    fn new_mind(&mut self, id: ThingId) -> Mind {
        let (thing, failures) = (&self.world.things[&id], self.failures.get_mut());
        let mut mind =
            Mind::new(&self.registry, thing.kind(), thing.profile.reference.frame, failures);
        for status in
            thing.statuses.iter().filter_map(|it| self.registry.catalog.statuses.get(&it.status))
        {
            add_status_parts(&mut mind, &self.registry, status, failures);
        }
        mind
    }

    fn restore_mind(&mut self, id: ThingId, mut saved: Vec<SavedPart>) {
        let mut mind = self.new_mind(id);
        for (index, part) in mind.parts.iter_mut().enumerate() {
            let behaviour = part.id.clone();
            // A parameter's index moves when its plugin gains another, so only the sort of seat counts.
            let is_own = |it: &SavedPart| {
                it.behaviour == behaviour && nesting(&it.seat) == nesting(&part.seat)
            };
            let own = saved.iter().position(is_own).map(|index| saved.remove(index));
            if let Some(Err(cause)) = own.map(|it| part.instance.restore(&it.state)) {
                self.warn(format!(
                    "`{behaviour}` starts afresh, as its state no longer fits: {cause}"
                ));
                // The failed one may hold half of the old state.
                if let Some(fresh) = self.new_mind(id).parts.into_iter().nth(index) {
                    *part = fresh;
                }
            }
            // Describing makes it declare its presence as the restored state has it.
            if let Err(cause) = part.instance.describe() {
                self.failures.get_mut().push((part.instance.code().clone(), cause));
            }
        }
        let kind = self.world.things[&id].kind().id.clone();
        for part in saved.into_iter().filter(|_| !mind.parts.is_empty()) {
            self.warn(format!(
                "`{kind}` no longer has `{}`, whose state is dropped",
                part.behaviour
            ));
        }
        self.minds.get_mut().insert(id, mind);
        self.note_presence(id);
    }
}

/// How deep a strategy is nested. `None` for a behaviour.
fn nesting(seat: &Seat) -> Option<usize> {
    if let Seat::Strategy(path) = seat { Some(path.len()) } else { None }
}
