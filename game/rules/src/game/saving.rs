//! The whole state as data, plugins' included, and its hashes.

use xxhash_rust::xxh3::xxh3_128;

use super::Game;
use crate::run::Run;
use crate::snapshot::{SavedRun, Snapshot};
use crate::world::Digester;

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            run: self.saved_run(),
            level: self.world.saved_level(),
            things: self.world.saved_things(|it| self.behaviours.saved_instances(it.id)),
            tiles: self.world.tiles.clone(),
            terrain: self.world.terrain.saved(),
            memory: self.world.saved_memory(),
            levels: self.levels(),
        }
    }

    /// XXH3 of the snapshot, as 32 hexadecimal digits.
    pub fn hash(&self) -> String {
        let json = serde_json::to_vec(&self.snapshot()).expect("the state has only text keys");
        format!("{:032x}", xxh3_128(&json))
    }

    /// A short hash of the snapshot, cheap enough for each turn: tiles and terrain count by running hashes, and
    /// only things that were touched are hashed again. The hero's memory and the list of levels are
    /// left out, as they follow from the turns before and from the packs.
    pub fn fingerprint(&self) -> u32 {
        let (world, mut digester) = (&self.world, Digester::default());
        let things = world.hash_of_things(|it| {
            digester.of_thing(world, it, self.behaviours.saved_instances(it.id))
        });
        let terrain = (world.terrain.hash(), &world.terrain.lives);
        digester.of(&(self.saved_run(), world.saved_level(), world.tiles_hash(), terrain, things))
            as u32
    }

    fn saved_run(&self) -> SavedRun {
        let Run {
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
        } = self.run.clone();
        SavedRun {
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
            switched_off: self.behaviours.saved_faults(),
        }
    }
}
