//! Carrying a game over to packs that have been edited.

use std::sync::Arc;

use waydown_content::{Kind, limits};
use waydown_plugin::{Class, Roll, ThingId};
use waydown_runtime::Registry;

use super::{Game, StartError};

impl Game {
    /// The same game, with every thing as the new packs have it. As after [`restore`](Self::restore),
    /// its warnings say what could not be kept.
    pub fn reloaded(&self, registry: Arc<Registry>) -> Result<Self, StartError> {
        let mut game = Self::restore(registry, self.snapshot())?;
        game.forgive();
        let is_known =
            |game: &Self, kind: &Kind| game.catalog().kind(&kind.id.clone().into()).is_some();
        for old in self.world.things().filter(|it| it.class != Class::Corpse) {
            if !is_known(self, old.kind()) || !is_known(&game, old.kind()) {
                continue;
            }
            game.world.change(old.id, |thing| {
                let (before, after) = (old.kind(), thing.profile.kind.clone());
                // A stat moves as far as its range has, which keeps what was rolled, won and lost.
                let shift = |value: i32, least: i32, stat: fn(&Kind) -> Roll| {
                    (value + stat(&after).mean() - stat(before).mean()).clamp(least, limits::NUMBER)
                };
                if after.is_monster {
                    thing.max_health = shift(thing.max_health, 1, |it| it.health);
                    thing.health = shift(thing.health, 1, |it| it.health).min(thing.max_health);
                    thing.strength = shift(thing.strength, 0, |it| it.strength);
                    thing.speed = shift(thing.speed, 0, |it| it.speed);
                    thing.pace = shift(thing.pace, 0, |it| it.pace);
                }
                if after.is_monster && before.side != after.side && thing.id != ThingId::HERO {
                    thing.side = after.side;
                }
                if before.light != after.light {
                    thing.light = after.light;
                }
            });
        }
        game.world.remember();
        Ok(game)
    }
}
