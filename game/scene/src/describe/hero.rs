//! What the hero's numbers mean, and what an item would do to them.

use waydown_plugin::{Roll, ThingId};
use waydown_rules::{EVEN_HIT, Game, Prowess, SPEED_WORTH, Thing};

use super::{Description, span};
use crate::palette;

/// Each number that gear can change, with its name.
fn numbers(Prowess { blow, armour, hit_by_percent }: Prowess) -> [(&'static str, String); 4] {
    [
        ("damage", span(Roll::new(blow.least_damage, blow.most_damage))),
        ("you hit", format!("{}%", blow.hit_percent)),
        ("armour", armour.to_string()),
        ("you are hit", format!("{hit_by_percent}%")),
    ]
}

impl Description {
    pub(super) fn with_hero_numbers(self, game: &Game) -> Self {
        let (world, hero) = (game.world(), game.world().hero());
        let Some(prowess) = game.prowess(None) else { return self };
        let [damage, hits, armour, is_hit] = numbers(prowess).map(|it| it.1);
        let (strength, speed, stealth) = (hero.strength(), hero.speed(), world.stealth(hero));
        let lines = [
            format!(
                "Health {} of {}. It does not come back by itself.",
                hero.health, hero.max_health
            ),
            format!(
                "Strength {strength}: a blow does from half of that to all of it. With your gear, {damage}."
            ),
            format!(
                "Speed {speed}: {EVEN_HIT}% of blows hit at equal speeds, and each point between you moves that by {SPEED_WORTH}. With your gear, you hit {hits} and are hit {is_hit}."
            ),
        ];
        lines
            .into_iter()
            .fold(self, |told, it| told.with(it, palette::MIST))
            .with_if(
                prowess.armour != 0,
                format!("Armour {armour} comes off each blow that you take."),
                palette::MIST,
            )
            .with_if(
                stealth != 0,
                format!("Stealth {stealth:+}% comes off each chance of being noticed."),
                palette::CYAN,
            )
    }

    /// For gear that she does not wear.
    pub(super) fn with_change(self, game: &Game, item: &Thing) -> Self {
        let world = game.world();
        if item.kind().equip.is_none()
            || item.look.is_some()
            || (item.equipped && item.bearer == Some(ThingId::HERO))
        {
            return self;
        }
        let Some((now, then)) = game.prowess(None).zip(game.prowess(Some(item.id))) else {
            return self;
        };
        let changed = numbers(now).into_iter().zip(numbers(then)).filter(|(now, then)| now != then);
        let changes: Vec<String> =
            changed.map(|((name, now), (_, then))| format!("{name} {now} → {then}")).collect();
        let worn = world.worn_in_place_of(ThingId::HERO, item.id).and_then(|it| world.thing(it));
        let line = match (worn, &changes[..]) {
            (None, []) => return self,
            (None, _) => format!("With it: {}.", changes.join(", ")),
            (Some(old), []) => format!("In place of the {}, no number changes.", old.name()),
            (Some(old), _) => format!("In place of the {}: {}.", old.name(), changes.join(", ")),
        };
        // The numbers leave out what it does besides.
        let lost = worn.map(|it| it.kind()).filter(|it| !it.description.is_empty());
        self.with(line, palette::GOLD).with(
            lost.map(|it| format!("You would give up: {}", it.description)).unwrap_or_default(),
            palette::MIST,
        )
    }
}
