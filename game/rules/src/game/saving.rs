//! The whole state as data, plugins' included, and its hashes.

use serde::Serialize;
use xxhash_rust::xxh3::{xxh3_64_with_seed, xxh3_128};

use super::Game;
use crate::run::Run;
use crate::snapshot::{SavedRun, SavedThing, Snapshot};

/// Bytes of a fingerprint that are gathered before they are hashed. Changing it changes the format.
const HASHED_AT_ONCE: usize = 8 << 10;

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let mut things = Vec::with_capacity(self.world.things.len());
        things.extend(self.saved_things());
        Snapshot {
            run: self.saved_run(),
            level: self.world.saved_level(),
            things,
            tiles: self.world.tiles.clone(),
            memory: self.world.saved_memory(),
        }
    }

    /// XXH3 of the snapshot, as 32 hexadecimal digits.
    pub fn hash(&self) -> String {
        let json = serde_json::to_vec(&self.snapshot()).expect("the state has only text keys");
        format!("{:032x}", xxh3_128(&json))
    }

    /// A short hash of the snapshot, cheap enough for each turn. The tiles count by a running hash,
    /// and the hero's memory is left out, as it follows from the turns before.
    pub fn fingerprint(&self) -> u32 {
        fn add(bytes: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
            postcard::to_extend(value, bytes).expect("each list in the state knows its length")
        }
        let head = (self.saved_run(), self.world.saved_level(), self.world.tiles_hash());
        let (mut bytes, mut hash) = (add(Vec::with_capacity(2 * HASHED_AT_ONCE), &head), 0);
        for thing in self.saved_things() {
            bytes = add(bytes, &thing);
            if bytes.len() >= HASHED_AT_ONCE {
                hash = xxh3_64_with_seed(&bytes, hash);
                bytes.clear();
            }
        }
        xxh3_64_with_seed(&bytes, hash) as u32
    }

    fn saved_things(&self) -> impl Iterator<Item = SavedThing> {
        self.world
            .things()
            .map(|it| self.world.saved_thing(it, self.behaviours.saved_instances(it.id)))
    }

    fn saved_run(&self) -> SavedRun {
        let Run { campaign, goes_on, descending, dice, next_id, guide, most_things, last_harm } =
            self.run.clone();
        SavedRun {
            campaign,
            goes_on,
            descending,
            dice,
            next_id,
            guide,
            most_things,
            last_harm,
            switched_off: self.behaviours.saved_faults(),
        }
    }
}
