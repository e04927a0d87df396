//! What the player is told about a tile, a creature, an item or a kind of monster.

mod creature;
mod hero;
mod terrain;
mod tile;

pub(crate) use creature::is_afar;
use waydown_content::Kind;
use waydown_plugin::{Role, Roll, ThingId};
use waydown_rules::{Game, Thing};

use crate::readings::Reading;
use crate::{Rgba, palette};

/// A name, and paragraphs under it.
pub struct Description {
    pub title: String,
    pub paragraphs: Vec<(String, Rgba)>,
}

impl Description {
    pub fn titled(title: &str) -> Self {
        Self { title: title.to_owned(), paragraphs: Vec::new() }
    }

    pub fn with(mut self, text: impl Into<String>, colour: Rgba) -> Self {
        self.paragraphs.extend(Some((text.into(), colour)).filter(|it| !it.0.is_empty()));
        self
    }

    fn with_if(self, applies: bool, text: impl Into<String>, colour: Rgba) -> Self {
        if applies { self.with(text, colour) } else { self }
    }

    fn of(kind: &Kind) -> Self {
        Self::titled(&kind.name)
            .with(&kind.description, palette::WHITE)
            .with(&kind.advice, palette::GOLD)
    }

    fn with_immunities<'a>(self, lead: &str, kinds: impl IntoIterator<Item = &'a String>) -> Self {
        let mut kinds: Vec<&str> = kinds.into_iter().map(String::as_str).collect();
        kinds.sort_unstable();
        kinds.dedup();
        self.with_if(!kinds.is_empty(), format!("{lead} {}.", kinds.join(", ")), palette::CYAN)
    }

    pub(crate) fn with_readings(self, readings: &[Reading]) -> Self {
        readings.iter().fold(self, |told, Reading { variable, value, .. }| {
            let line = format!("{} {value}. {}", variable.name, variable.description);
            told.with(line.trim_end(), Rgba::of(variable.colour))
        })
    }

    /// Anything that the hero sees or carries, as she takes it to be.
    pub fn thing(game: &Game, thing: &Thing) -> Self {
        match &thing.disguise {
            Some(guise) => Self::of(&guise.kind).with_readings(&Reading::among(
                game.catalog(),
                &guise.kind.variables,
                None,
            )),
            None if thing.kind().is_item() => Self::item(game, thing, 1),
            None => Self::creature(game, thing),
        }
    }

    /// An item that the hero carries `count` of, or an ability.
    pub fn item(game: &Game, item: &Thing, count: usize) -> Self {
        let (kind, waits) = (&item.guise().kind, game.world().cooldown(item));
        let range =
            item.profile.aim_range().map(|it| format!("Aimed, up to {}.", counted(it, "step")));
        let charges = item
            .charges
            .filter(|_| item.look.is_none())
            .map(|it| format!("{} left.", counted(it, "charge")));
        let facts = [
            (count > 1).then(|| format!("You have {count}.")),
            (item.equipped && item.bearer == Some(ThingId::HERO)).then(|| "Equipped.".to_owned()),
            range,
            charges,
            (item.guise().has(&Role::Consumed) && !kind.is_ability())
                .then(|| "One use.".to_owned()),
            (kind.cooldown > 0).then(|| format!("Cooldown: {}.", counted(kind.cooldown, "turn"))),
        ];
        Self::of(kind)
            .with(sentences(facts), palette::GOLD)
            .with_if(waits > 0, format!("Ready in {}.", counted(waits, "turn")), palette::PINK)
            .with_change(game, item)
            .with_immunities("Wards off", &kind.immune)
            .with_reactions(game.catalog(), &kind.reacts, |id| {
                Some(&game.catalog().kinds.get(id)?.name)
            })
            .with_readings(&Reading::of(game, item))
    }
}

fn span(Roll { low, high, .. }: Roll) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
