//! Carrying a game over to packs that have been edited.

use std::sync::Arc;

use waydown_content::{Kind, limits};
use waydown_host::Registry;
use waydown_plugin::{Class, Roll};

use super::{Game, StartError};
use crate::Profiles;

impl Game {
    /// The same game, with every thing as the new packs have it. Fails if a kind in play is gone.
    pub fn reloaded(&self, registry: Arc<Registry>) -> Result<Self, StartError> {
        let mut game = Self::restore(registry.clone(), self.snapshot())?;
        let mut profiles = Profiles::new(&registry);
        for old in self.world.things() {
            let Some(profile) = profiles.of(&old.profile.reference) else { continue };
            game.change(old.id, |thing| {
                let (before, after) = (old.kind(), &*profile.kind);
                // A stat moves as far as its range has, which keeps what was rolled, won and lost.
                let shift = |value: i32, least: i32, stat: fn(&Kind) -> Roll| {
                    (value + stat(after).mean() - stat(before).mean()).clamp(least, limits::NUMBER)
                };
                if thing.kind().is_monster && thing.class != Class::Corpse {
                    thing.max_health = shift(thing.max_health, 1, |it| it.health);
                    thing.health = shift(thing.health, 1, |it| it.health).min(thing.max_health);
                    thing.strength = shift(thing.strength, 0, |it| it.strength);
                    thing.speed = shift(thing.speed, 0, |it| it.speed);
                    thing.pace = shift(thing.pace, 0, |it| it.pace);
                    if before.side != after.side && thing.id != waydown_plugin::ThingId::HERO {
                        thing.side = after.side;
                    }
                }
                if before.light != after.light && thing.class != Class::Corpse {
                    thing.light = after.light;
                }
                thing.profile = profile.clone();
            });
        }
        game.world.remember();
        Ok(game)
    }
}
