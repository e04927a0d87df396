//! The whole state as data, plugins' included, and its hashes.

use std::sync::Arc;

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed, xxh3_128};

use super::Game;
use crate::Thing;
use crate::run::Run;
use crate::snapshot::{SavedRun, SavedThing, Snapshot};

/// Hashes a value as postcard writes it, which is the same on every machine. `bytes` is scratch space.
fn digest(value: &impl Serialize, bytes: &mut Vec<u8>) -> u64 {
    struct Appending<'a>(&'a mut Vec<u8>);

    impl Flavor for Appending<'_> {
        type Output = u64;

        #[inline]
        fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
            self.0.push(byte);
            Ok(())
        }

        #[inline]
        fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
            match bytes {
                // Most numbers take one byte, and copying a slice would cost a call.
                [byte] => self.0.push(*byte),
                _ => self.0.extend_from_slice(bytes),
            }
            Ok(())
        }

        fn finalize(self) -> postcard::Result<u64> {
            Ok(xxh3_64(self.0))
        }
    }

    bytes.clear();
    postcard::serialize_with_flavor(value, Appending(bytes))
        .expect("each list in the state knows its length")
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let (mut things, bytes) = (Vec::with_capacity(self.world.things.len()), &mut Vec::new());
        for thing in self.world.things() {
            things.push(self.with_saved(thing, bytes, |saved, _| saved.clone()));
        }
        Snapshot {
            run: self.saved_run(),
            level: self.world.saved_level(),
            things,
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
        let bytes = &mut Vec::with_capacity(256);
        let terrain = (self.world.terrain.hash(), &self.world.terrain.lives);
        let head = (self.saved_run(), self.world.saved_level(), self.world.tiles_hash(), terrain);
        let hash = self.world.things().fold(digest(&head, bytes), |hash, thing| {
            xxh3_64_with_seed(&self.with_saved(thing, bytes, |_, own| own).to_le_bytes(), hash)
        });
        hash as u32
    }

    /// Lends a thing's saved form and its hash, which are made again only if it has been touched.
    #[inline]
    fn with_saved<R>(
        &self,
        thing: &Thing,
        bytes: &mut Vec<u8>,
        take: impl FnOnce(&Arc<SavedThing>, u64) -> R,
    ) -> R {
        let (saved, hash) = thing.saved.take().unwrap_or_else(|| {
            let saved = self.world.saved_thing(thing, self.behaviours.saved_instances(thing.id));
            let hash = digest(&saved, bytes);
            (Arc::new(saved), hash)
        });
        let taken = take(&saved, hash);
        thing.saved.set(Some((saved, hash)));
        taken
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
