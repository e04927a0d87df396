//! What the player is shown of a monster's awareness.

use waydown_plugin::Awareness;
use waydown_rules::{Thing, World};

use crate::{Rgba, palette};

pub struct AwarenessSign {
    /// The id of its sprite, in the campaign's pack or one that that builds on.
    pub sprite: &'static str,
    /// What stands for it without that sprite.
    pub letter: &'static str,
    pub word: &'static str,
    pub colour: Rgba,
    /// How many times in a hundred the monster notices the hero next, if it is unaware.
    pub chance: Option<i32>,
}

impl AwarenessSign {
    /// `None` for a friend, and for a monster that always knows where she is.
    pub fn of(world: &World, thing: &Thing) -> Option<Self> {
        let hero = world.hero();
        let (sprite, letter, word, colour) = match thing.awareness()? {
            Awareness::Asleep => ("sign-asleep", "z", "Asleep", palette::CYAN),
            _ if !thing.side.fights(hero.side) => return None,
            Awareness::Hunting if thing.kind().senses.is_none() => return None,
            Awareness::Hunting if thing.is_searching() => {
                ("sign-searching", "?", "Searching", palette::GOLD)
            }
            Awareness::Hunting => ("sign-hunting", "!", "Hunting", palette::PINK),
            _ => ("sign-wandering", "…", "Wandering", palette::MIST),
        };
        let chance = thing.is_unaware().then(|| world.notice_chance(thing, hero, world.hero_at()));
        Some(Self { sprite, letter, word, colour, chance })
    }

    /// For a card.
    pub fn paragraph(&self) -> String {
        let (word, surprise) = (self.word, "A blow now cannot miss, and does more.");
        match self.chance {
            None => format!("{word}."),
            Some(0) => format!("{word}, and cannot notice you here. {surprise}"),
            Some(chance) => {
                format!("{word}, and notices you here {chance}% of the time. {surprise}")
            }
        }
    }
}
