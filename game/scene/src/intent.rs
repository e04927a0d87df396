//! What the player is shown of a foe's next action.

use std::collections::BTreeMap;

use waydown_plugin::ThingId;
use waydown_rules::{Game, Intent, Plan, Thing};

use crate::{Rgba, palette};

/// Forecasting is slow, so a frame does it once for the badges and the sheets.
pub type IntentSigns = BTreeMap<ThingId, IntentSign>;

#[derive(Clone, Copy)]
pub struct IntentSign {
    /// The id of its sprite, in the campaign's pack or one that that builds on.
    pub sprite: &'static str,
    /// What stands for it without that sprite.
    pub letter: &'static str,
    pub colour: Rgba,
    verb: &'static str,
    is_sure: bool,
}

impl IntentSign {
    /// `None` for a friend, and for a foe that is unaware of her.
    pub fn of(game: &Game, thing: &Thing) -> Option<Self> {
        let is_foe = thing.is_plainly_creature() && thing.side.fights(game.world().hero().side);
        let Intent { plan, is_sure } = is_foe.then(|| game.intent(thing.id))??;
        let (sprite, letter, verb, colour) = match plan {
            Plan::Wait => ("intent-wait", "=", "stay put", palette::MIST),
            Plan::Retreat => ("intent-retreat", "«", "back away", palette::MIST),
            Plan::Approach => ("intent-approach", "»", "close in", palette::GOLD),
            Plan::Aid => ("intent-aid", "+", "help its side", palette::LIME),
            Plan::Summon => ("intent-summon", "&", "call up more", palette::VIOLET),
            Plan::WindUp => ("intent-wind-up", "^", "wind up", palette::ORANGE),
            Plan::Hex => ("intent-hex", "*", "hinder you", palette::VIOLET),
            Plan::Shoot => ("intent-shoot", "→", "shoot", palette::PINK),
            Plan::Strike => ("intent-strike", "×", "strike", palette::PINK),
        };
        Some(Self { sprite, letter, colour, verb, is_sure })
    }

    /// For a sheet.
    pub fn words(&self) -> String {
        format!("{} {}", if self.is_sure { "Will" } else { "May" }, self.verb)
    }

    /// For a card.
    pub fn paragraph(&self) -> String {
        format!("If you wait, it {}.", self.words().to_lowercase())
    }
}
