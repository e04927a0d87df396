//! What the player is told about a tile, a creature, an item or a kind of monster.

mod hero;
mod terrain;

use waydown_content::{Body, Catalog, Kind};
use waydown_plugin::{Class, Pos, Role, Roll, ThingId, Tile};
use waydown_rules::{Affliction, Game, Glimpse, Odds, Thing, World};

use crate::awareness::Sign;
use crate::intent::IntentSign;
use crate::readings::Reading;
use crate::{Rgba, palette};

const OTHERS_NAMED: usize = 4;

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

    /// `state` follows its name.
    fn with_ability(self, ability: &Kind, state: &str) -> Self {
        let line = format!("Ability: {}{state}. {}", ability.name, ability.description);
        self.with(line.trim_end(), palette::VIOLET)
    }

    /// Variables are told only of what is before her eyes, and a disguise has those of its kind.
    fn glimpse(game: &Game, glimpse: &Glimpse) -> Self {
        let (world, kind) = (game.world(), &glimpse.profile.kind);
        if glimpse.is_corpse {
            return Self::titled(&format!("Dead {}", kind.name));
        }
        match world.thing(glimpse.id).filter(|it| world.shows(it)) {
            Some(thing) => Self::thing(game, thing),
            None => Self::of(kind),
        }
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

    /// Objects are read from the hero's memory, so that a disguise is described as the real thing.
    pub fn tile(game: &Game, at: Pos) -> Option<Self> {
        let world = game.world();
        let is_alive = |it: &&Thing| it.is_plainly_creature() || it.class == Class::Cloud;
        let living = world.things_at(at).filter(|it| world.shows(it) && it.disguise.is_none());
        let mut all: Vec<Self> =
            living.filter(is_alive).map(|it| Self::creature(game, it)).collect();
        all.extend(world.memory.glimpses(at).iter().rev().map(|it| Self::glimpse(game, it)));
        all.extend(world.known_terrain(at).iter().rev().map(|it| {
            let life = world.terrain.life(at, it.layer).filter(|_| world.is_visible(at));
            Self::terrain(game.catalog(), it, life.map(|it| it.turns))
        }));
        all.extend(
            world.is_marked(at).then(|| Self::titled("Marked tile")).filter(|_| all.is_empty()),
        );
        let mut all = all.into_iter();
        let first = all.next()?;
        let others: Vec<String> = all.take(OTHERS_NAMED).map(|it| it.title).collect();
        let told = first
            .with_if(world.is_marked(at), coming_blow(world, at), palette::PINK)
            .with_if(world.known_trap(at).is_some(), "Stepping here can hurt.", palette::PINK)
            .with_if(
                !others.is_empty(),
                format!("Also here: {}.", others.join(", ")),
                palette::MIST,
            )
            .with(how_known(world, at), palette::MIST);
        Some(told)
    }

    /// For a tile with nothing on it.
    pub fn bare_tile(game: &Game, at: Pos) -> Self {
        let memory = &game.world().memory;
        match memory.tile(at) {
            Some(Tile::Floor) => Self::titled("Floor").with_if(
                !memory.has_seen(at),
                how_known(game.world(), at),
                palette::MIST,
            ),
            Some(_) => Self::titled("Wall"),
            None => Self::titled("Unknown"),
        }
    }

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
        if let Some(sign) = Sign::of(world, thing) {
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
            .with(facts.into_iter().flatten().collect::<Vec<_>>().join(" "), palette::GOLD)
            .with_if(waits > 0, format!("Ready in {}.", counted(waits, "turn")), palette::PINK)
            .with_change(game, item)
            .with_immunities("Wards off", &kind.immune)
            .with_reactions(game.catalog(), &kind.reacts, |id| {
                Some(&game.catalog().kinds.get(id)?.name)
            })
            .with_readings(&Reading::of(game, item))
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
}

/// For a tile that is out of sight.
fn how_known(world: &World, at: Pos) -> &'static str {
    if world.is_visible(at) {
        ""
    } else if world.things_at(at).any(|it| world.shows(it)) {
        "Sensed, but out of sight."
    } else if world.memory.has_seen(at) {
        "As it was when last seen."
    } else {
        "Known of, but not yet seen."
    }
}

fn span(Roll { low, high, .. }: Roll) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

/// What the soonest mark on a tile says.
fn coming_blow(world: &World, at: Pos) -> String {
    let marks = world.marks.iter().filter(|it| it.at == at && it.damage.high > 0);
    let Some(mark) = marks.min_by_key(|it| world.turns_until(it)) else {
        return "This tile is about to be hit.".to_owned();
    };
    let when = match world.turns_until(mark) {
        ..=1 => "next turn".to_owned(),
        turns => format!("in {turns} turns"),
    };
    format!("This tile will be hit {when}, for {} {} damage.", span(mark.damage), mark.kind)
}
