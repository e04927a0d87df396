//! What chests and doors do with a key.

use waydown_plugin::{ThingId, ThingRef, World};

/// Uses up the opener's key, or says that she has none.
pub fn unlock(world: &mut World, opener: ThingId, key: &ThingRef) -> bool {
    let found = world.carried(opener).into_iter().find(|item| world.is_kind(item.id, key));
    match found {
        Some(item) => {
            world.say(format!("The {} turns in the lock.", item.name));
            world.remove(item.id);
        }
        None => world.say("It is locked. Find its key."),
    }
    found.is_some()
}
