//! Carrying on from a snapshot, with packs that may have changed since.

use std::ptr;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use waydown_content::{Carry, Kind, Pack, Reference};
use waydown_plugin::Class;
use waydown_runtime::Registry;

use super::action::Refusal;
use super::start::campaign_pack;
use super::{Game, StartError};
use crate::behaviours::Faults;
use crate::narration::Narrator;
use crate::run::Run;
use crate::snapshot::{SavedRun, Snapshot};
use crate::world::Expected;
use crate::{Profile, Profiles, TerrainMap, World};

/// Profiles that need not be made again, by the addresses of their references.
type Known<'a> = FxHashMap<*const Reference, &'a Arc<Profile>>;

impl Game {
    /// The new game's [`warnings`](Self::warnings) list whatever had to start afresh or is left inert.
    pub fn restore(registry: Arc<Registry>, mut snapshot: Snapshot) -> Result<Self, StartError> {
        snapshot.check().map_err(StartError::Impossible)?;
        let pack = campaign_pack(&registry, &snapshot.run.campaign)?;
        let mut narrator = Narrator::default();
        let catalog = &registry.catalog;
        snapshot.follow_renames(catalog);
        snapshot.run.campaign.clone_from(&pack.manifest.id);
        if let Some(campaign) = &pack.campaign {
            snapshot.follow_campaign(catalog, campaign);
        }
        for id in snapshot.things.iter().flat_map(|it| &it.statuses).map(|it| &it.status) {
            if !catalog.statuses.contains_key(id) {
                narrator.warn(format!(
                    "the status `{id}` is no longer in the packs, so it only runs out"
                ));
            }
        }

        Ok(Self::resume((registry, pack), snapshot, narrator, &Known::default()))
    }

    /// The same game, for trying something out. It spares what [`restore`](Self::restore) does for other packs.
    pub(super) fn copy(&self) -> Self {
        let own = self.world.things().flat_map(|it| [&it.profile].into_iter().chain(&it.disguise));
        let seen = self.world.memory.all_glimpses().map(|(_, it)| &it.profile);
        let known = own.chain(seen).map(|it| (Arc::as_ptr(&it.reference), it)).collect();
        Self::resume(
            (self.registry.clone(), self.campaign_pack.clone()),
            self.snapshot(),
            Narrator::default(),
            &known,
        )
    }

    fn resume(
        (registry, pack): (Arc<Registry>, Arc<Pack>),
        mut snapshot: Snapshot,
        mut narrator: Narrator,
        known: &Known,
    ) -> Self {
        let (catalog, now_terrain) = (&registry.catalog, snapshot.take_terrain_objects());
        let Snapshot { run, level, things, tiles, terrain, memory, levels: _ } = snapshot;
        let terrain = TerrainMap::restored(terrain, &tiles, catalog, |it| narrator.warn(it));
        let mut things = things.into_vec();
        let living = things.iter_mut().filter(|it| it.class != Class::Corpse);
        let instances: Vec<_> =
            living.map(|it| (it.id, std::mem::take(&mut it.instances))).collect();
        let mut profiles = Profiles::new(&registry);
        let world = World::restored(
            level,
            (tiles, terrain),
            things,
            memory,
            catalog,
            |reference, expected| match known.get(&ptr::from_ref(reference)) {
                Some(&profile) => profile.clone(),
                None => link(&mut profiles, reference, expected, &mut narrator),
            },
        );
        let SavedRun {
            campaign,
            goes_on,
            descending,
            is_above_campaign,
            dice,
            next_id,
            guide,
            most_things,
            last_harm,
            prompts,
            brought,
            greeted,
            crossing,
            below,
            branch,
            branches,
            story,
            setup,
            switched_off,
        } = run;
        let run = Run {
            campaign,
            goes_on,
            descending,
            is_above_campaign,
            dice,
            next_id,
            guide,
            most_things,
            last_harm,
            prompts: prompts.into_iter().map(Into::into).collect(),
            brought,
            greeted,
            crossing,
            below,
            branch,
            branches,
            story,
            setup,
        };
        let mut game = Self { narrator, ..Self::assemble(registry.clone(), pack, world, run) };
        *game.behaviours.faults() = Faults::restored(switched_off);
        for (id, saved) in instances {
            let warn = |warning| game.narrator.warn(warning);
            game.behaviours.restore(&registry, &game.world.things[&id], saved, warn);
            game.settle(id, true);
        }
        for (at, reference, owner) in now_terrain {
            if let Err(Refusal::Illegal(cause)) = game.lay(at, &reference, owner) {
                game.narrator.warn(cause);
            }
        }
        game.take_new_options();
        game.restore_looks();
        game.start_lives();
        game.sparks.clear();
        game.world.take_sinking();
        game.close_stale_prompts();
        game.prepare_rounds();
        game.narrator.take_events(0);
        game
    }

    /// Gives each behaviour that was switched off another chance, as its code may have been mended.
    pub fn forgive(&mut self) {
        *self.behaviours.faults() = Faults::default();
    }
}

/// A thing whose kind is gone keeps its place and its stats, and does nothing.
fn link(
    profiles: &mut Profiles,
    reference: &Reference,
    expected: Expected,
    narrator: &mut Narrator,
) -> Arc<Profile> {
    let (id, is_monster) = (&reference.id, expected == Expected::Monster);
    profiles.of(reference).filter(|it| it.kind.is_monster == is_monster).unwrap_or_else(|| {
        narrator.warn(format!("`{id}` is no longer in the packs, so it is left inert"));
        let carry = (expected == Expected::Item).then_some(Carry::Slot);
        Arc::new(Profile::inert(reference, Kind { carry, ..Kind::new(id.clone(), is_monster) }))
    })
}
