//! A creature as it is now, and a kind of monster in general.

use waydown_content::{Body, Catalog, Kind};
use waydown_plugin::{Class, Roll, ThingId};
use waydown_rules::{Affliction, Game, Odds, Thing, World};

use super::{Description, counted, span};
use crate::awareness::AwarenessSign;
use crate::intent::IntentSign;
use crate::readings::Reading;
use crate::{Rgba, palette};

impl Description {
    pub fn creature(game: &Game, thing: &Thing) -> Self {
        let (world, mut told) = (game.world(), Self::of(thing.kind()));
        if thing.class != Class::Creature {
            let name_of = |id: &_| Some(&game.catalog().kinds.get(id)?.name);
            return told
                .with_reactions(game.catalog(), &thing.kind().reacts, name_of)
                .with_readings(&Reading::of(game, thing));
        }
        let Thing { health, max_health, .. } = thing;
        let (strength, speed) = (thing.strength(), thing.speed());
        let stats = format!("Health {health} of {max_health}, strength {strength}, speed {speed}.");
        told = if thing.id == ThingId::HERO {
            told.with_hero_numbers(game)
        } else {
            told.with(stats, palette::MIST)
        };
        told = told.with(pace(thing.pace()), palette::MIST);
        let is_foe = thing.side.fights(world.hero().side);
        if let Some(sign) = AwarenessSign::of(world, thing) {
            told = told.with(sign.paragraph(), sign.colour);
        }
        if let Some(sign) = IntentSign::of(game, thing) {
            told = told.with(sign.paragraph(), sign.colour);
        }
        if let Some((hers, its)) =
            game.odds(ThingId::HERO, thing.id).zip(game.odds(thing.id, ThingId::HERO))
            && is_foe
        {
            let harmless = match is_afar(world, thing) {
                true => "Its plain blows cannot hurt you from there, but may from the next tile.",
                false => "Its plain blows cannot hurt you now.",
            };
            told = told
                .with(
                    match thing.is_unaware() && hers.hit_percent > 0 {
                        true => format!(
                            "You would surprise it for {}.",
                            span(Roll::new(hers.least_damage, hers.most_damage))
                        ),
                        false => {
                            blows(hers, *health, ["You hit", "kill it", "You cannot hurt it now."])
                        }
                    },
                    palette::LIME,
                )
                .with(
                    blows(its, world.hero().health, ["It hits", "kills you", harmless]),
                    palette::PINK,
                );
        }
        let worn = thing.bag.items().filter_map(|it| world.thing(it)).filter(|it| it.equipped);
        let statuses =
            thing.statuses.iter().filter_map(|it| game.catalog().statuses.get(&it.status));
        let abilities = || thing.bag.abilities().iter().filter_map(|&it| world.thing(it));
        let immunities = worn.chain(abilities()).chain([thing]).flat_map(|it| &it.kind().immune);
        told = told
            .with_if(!is_foe && thing.id != ThingId::HERO, "It means you no harm.", palette::LIME)
            .with_immunities("Immune to", immunities.chain(statuses.flat_map(|it| &it.immune)));
        told = told.with_if(thing.is_hidden, "Hidden.", palette::CYAN);
        told = thing.statuses.iter().fold(told, |told, it| told.with_status(game, it));
        for ability in abilities() {
            let state = match world.cooldown(ability) {
                0 => String::new(),
                turns => format!(", ready in {}", counted(turns, "turn")),
            };
            told = told.with_ability(ability.kind(), &state);
        }
        told.with_readings(&Reading::of(game, thing))
    }

    /// What is true of every monster of a kind.
    pub fn species(catalog: &Catalog, kind: &Kind) -> Self {
        let [health, strength, speed] = [kind.health, kind.strength, kind.speed].map(span);
        let depths = kind.rarity.map(|it| format!("Found at depth {}.", span(it.depths)));
        let told = Self::of(kind)
            .with(format!("Health {health}, strength {strength}, speed {speed}."), palette::GOLD)
            .with(format!("Blows do {} damage.", kind.damage_kind), palette::MIST)
            .with(pace(kind.pace.high), palette::MIST)
            .with_if(kind.body == Body::Flier, "It flies over what is on the floor.", palette::MIST)
            .with_if(kind.body == Body::Swimmer, "It swims.", palette::MIST)
            .with_immunities("Immune to", &kind.immune);
        let abilities = kind.abilities.iter().filter_map(|it| catalog.kind(it));
        abilities
            .fold(told, |told, it| told.with_ability(&it, ""))
            .with(depths.unwrap_or_default(), palette::MIST)
    }

    fn with_status(self, game: &Game, affliction: &Affliction) -> Self {
        let Some(status) = game.catalog().statuses.get(&affliction.status) else { return self };
        let stacks =
            if affliction.stacks > 1 { format!(" ×{}", affliction.stacks) } else { String::new() };
        let turns =
            affliction.turns_left().map_or("until cured".to_owned(), |it| counted(it, "turn"));
        self.with(
            format!("{}{stacks}, {turns}. {}", status.name, status.description),
            Rgba::of(status.colour),
        )
    }

    /// `state` follows its name.
    fn with_ability(self, ability: &Kind, state: &str) -> Self {
        let line = format!("Ability: {}{state}. {}", ability.name, ability.description);
        self.with(line.trim_end(), palette::VIOLET)
    }
}

fn pace(pace: i32) -> String {
    match pace {
        0 => "Takes no turns.".to_owned(),
        100 => String::new(),
        ..100 => format!("Slow: {pace}% of the usual pace."),
        _ => format!("Quick: {pace}% of the usual pace."),
    }
}

/// Whether only a shot of its could reach the hero, so that its odds against her are a shot's.
pub(crate) fn is_afar(world: &World, thing: &Thing) -> bool {
    world.place_of(thing.id).is_some_and(|at| at.distance(world.hero_at()) > 1)
}

/// The count of blows to kill takes every blow to land, for average damage.
fn blows(odds: Odds, health: i32, [hits, kills, harmless]: [&str; 3]) -> String {
    let Odds { hit_percent, least_damage, most_damage } = odds;
    if hit_percent == 0 || most_damage <= 0 {
        return harmless.to_owned();
    }
    let needed = |twice_damage: i32| (2 * health + twice_damage - 1) / twice_damage;
    let (usual, fewest) = (needed(least_damage + most_damage), needed(2 * most_damage));
    let count = if least_damage * fewest >= health {
        counted(fewest, "blow")
    } else if usual == fewest {
        format!("about {}", counted(usual, "blow"))
    } else {
        format!("about {usual} blows ({fewest} at least)")
    };
    let damage = span(Roll::new(least_damage, most_damage));
    format!("{hits} {hit_percent}% of the time for {damage}, and at that rate {kills} in {count}.")
}
