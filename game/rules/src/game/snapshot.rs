//! The whole state as data, plugins' included, and its hash.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use waydown_content::Id;
use waydown_host::{Registry, SavedState};
use waydown_plugin::{Class, ThingId};
use xxhash_rust::xxh3::Xxh3;

use super::start::campaign_pack;
use super::statuses::add_status_parts;
use super::{Game, Run, StartError};
use crate::World;
use crate::mind::{Mind, Seat};

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    world: World,
    run: Run,
    minds: Vec<(ThingId, Vec<SavedPart>)>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SavedPart {
    seat: Seat,
    behaviour: Id,
    state: SavedState,
}

struct Hasher(Xxh3);

impl io::Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let mut minds = self.minds.borrow_mut();
        let mut save = |id: &ThingId| {
            let parts = minds.get_mut(id)?.parts.iter_mut().filter_map(|part| {
                let code = part.instance.code().clone();
                let state = part
                    .instance
                    .save()
                    .map_err(|cause| self.failures.borrow_mut().push((code.clone(), cause)))
                    .ok()?;
                Some(SavedPart { seat: part.seat.clone(), behaviour: code.spec.id.clone(), state })
            });
            Some((*id, parts.collect::<Vec<_>>())).filter(|(_, parts)| !parts.is_empty())
        };
        Snapshot {
            world: self.world.clone(),
            run: self.run.clone(),
            minds: self.world.things.keys().filter_map(&mut save).collect(),
        }
    }

    /// XXH3 of the snapshot, as 32 hexadecimal digits.
    pub fn hash(&self) -> String {
        let mut hasher = Hasher(Xxh3::new());
        serde_json::to_writer(&mut hasher, &self.snapshot())
            .expect("the state has only text keys, and hashing cannot fail");
        format!("{:032x}", hasher.0.digest128())
    }

    /// Carries on from a snapshot. A behaviour whose state no longer fits starts afresh, with a warning.
    pub fn restore(registry: Arc<Registry>, snapshot: Snapshot) -> Result<Self, StartError> {
        let Snapshot { mut world, run, minds } = snapshot;
        for profile in world.profiles_mut() {
            let kind = registry.catalog.kind(&profile.reference);
            Arc::make_mut(profile).kind = kind.ok_or_else(|| {
                StartError::Unknown(format!("no loaded pack has `{}`", profile.reference.id))
            })?;
        }
        world.reindex();
        let pack = campaign_pack(&registry, &run.campaign)?;
        let mut game = Self::assemble(registry, pack, world, run);
        let mut saved: rustc_hash::FxHashMap<ThingId, Vec<SavedPart>> = minds.into_iter().collect();
        let living: Vec<ThingId> =
            game.world.things().filter(|it| it.class != Class::Corpse).map(|it| it.id).collect();
        for id in living {
            game.restore_mind(id, saved.remove(&id).unwrap_or_default());
        }
        game.report_failures();
        Ok(game)
    }

    fn restore_mind(&mut self, id: ThingId, mut saved: Vec<SavedPart>) {
        let (thing, failures) = (&self.world.things[&id], self.failures.get_mut());
        let mut mind =
            Mind::new(&self.registry, thing.kind(), thing.profile.reference.frame, failures);
        for status in
            thing.statuses.iter().filter_map(|it| self.registry.catalog.statuses.get(&it.status))
        {
            add_status_parts(&mut mind, &self.registry, status, failures);
        }
        for part in &mut mind.parts {
            let behaviour = part.instance.code().spec.id.clone();
            let own = saved
                .iter()
                .position(|it| it.seat == part.seat && it.behaviour == behaviour)
                .map(|index| saved.remove(index));
            let restored = own.map_or(Ok(()), |it| part.instance.restore(&it.state));
            // Describing makes it declare its presence as the restored state has it.
            if let Err(cause) = restored.and(part.instance.describe()) {
                self.warn(format!("`{behaviour}` starts afresh: {cause}"));
            }
        }
        self.minds.get_mut().insert(id, mind);
        self.note_presence(id);
    }
}
