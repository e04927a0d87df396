//! What the player is told about a tile, a creature, an item or a kind of monster.

use waydown_content::{Body, Kind};
use waydown_plugin::{Class, Pos, Role, Roll, ThingId, Tile};
use waydown_rules::{Affliction, Game, Odds, Thing, World};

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
        Self::titled(&kind.name).with(&kind.description, palette::WHITE)
    }

    fn with_immunities<'a>(self, lead: &str, kinds: impl IntoIterator<Item = &'a String>) -> Self {
        let mut kinds: Vec<&str> = kinds.into_iter().map(String::as_str).collect();
        kinds.sort_unstable();
        kinds.dedup();
        self.with_if(!kinds.is_empty(), format!("{lead} {}.", kinds.join(", ")), palette::CYAN)
    }

    /// Objects are read from the hero's memory, so that a disguise is described as the real thing.
    pub fn tile(game: &Game, at: Pos) -> Option<Self> {
        let world = game.world();
        let is_alive = |it: &&Thing| it.is_plainly_creature() || it.class == Class::Cloud;
        let living = world.things_at(at).filter(|it| world.shows(it) && it.disguise.is_none());
        let mut all: Vec<Self> =
            living.filter(is_alive).map(|it| Self::creature(game, it)).collect();
        all.extend(world.memory.glimpses(at).iter().rev().map(|it| match it.is_corpse {
            true => Self::titled(&format!("Dead {}", it.profile.kind.name)),
            false => Self::of(&it.profile.kind),
        }));
        all.extend(
            world.is_marked(at).then(|| Self::titled("Marked tile")).filter(|_| all.is_empty()),
        );
        let mut all = all.into_iter();
        let first = all.next()?;
        let others: Vec<String> = all.take(OTHERS_NAMED).map(|it| it.title).collect();
        let told = first
            .with_if(world.is_marked(at), coming_blow(world, at), palette::PINK)
            .with_if(world.is_trap(at), "Stepping here can hurt.", palette::PINK)
            .with_if(
                !others.is_empty(),
                format!("Also here: {}.", others.join(", ")),
                palette::MIST,
            )
            .with_if(!world.is_visible(at), "As it was when last seen.", palette::MIST);
        Some(told)
    }

    /// For a tile with nothing on it.
    pub fn bare_tile(game: &Game, at: Pos) -> Self {
        Self::titled(if game.world().memory.tile(at) == Some(Tile::Floor) {
            "Floor"
        } else {
            "Wall"
        })
    }

    pub fn creature(game: &Game, thing: &Thing) -> Self {
        let (world, mut told) = (game.world(), Self::of(thing.kind()));
        if thing.class != Class::Creature {
            return told;
        }
        let Thing { health, max_health, .. } = thing;
        let (strength, speed) = (thing.strength(), thing.speed());
        let stats = format!("Health {health} of {max_health}, strength {strength}, speed {speed}.");
        told = told.with(stats, palette::MIST).with(pace(thing.pace()), palette::MIST);
        let is_foe = thing.side.fights(world.hero().side);
        if let Some((hers, its)) =
            game.odds(ThingId::HERO, thing.id).zip(game.odds(thing.id, ThingId::HERO))
            && is_foe
        {
            told = told
                .with(
                    blows(hers, *health, ["You hit", "kill it", "You cannot hurt it now."]),
                    palette::LIME,
                )
                .with(
                    blows(
                        its,
                        world.hero().health,
                        ["It hits", "kills you", "Its blows cannot hurt you now."],
                    ),
                    palette::PINK,
                );
        }
        let worn = thing.bag.items().filter_map(|it| world.thing(it)).filter(|it| it.equipped);
        told = told
            .with_if(!is_foe && thing.id != ThingId::HERO, "It means you no harm.", palette::LIME)
            .with_immunities("Immune to", worn.chain([thing]).flat_map(|it| &it.kind().immune));
        thing.statuses.iter().fold(told, |told, it| told.with_status(game, it))
    }

    fn with_status(self, game: &Game, affliction: &Affliction) -> Self {
        let Some(status) = game.catalog().statuses.get(&affliction.status) else { return self };
        let stacks =
            if affliction.stacks > 1 { format!(" ×{}", affliction.stacks) } else { String::new() };
        let turns = counted(affliction.turns, "turn");
        self.with(
            format!("{}{stacks}, {turns}. {}", status.name, status.description),
            Rgba::of(status.colour),
        )
    }

    /// One that the hero carries `count` of.
    pub fn item(item: &Thing, count: usize) -> Self {
        let range =
            item.profile.aim_range().map(|it| format!("Aimed, up to {}.", counted(it, "step")));
        let charges = item.charges.map(|it| format!("{} left.", counted(it, "charge")));
        let facts = [
            (count > 1).then(|| format!("You have {count}.")),
            item.equipped.then(|| "Equipped.".to_owned()),
            range,
            charges,
            item.profile.has(&Role::Consumed).then(|| "One use.".to_owned()),
        ];
        Self::of(item.kind())
            .with(facts.into_iter().flatten().collect::<Vec<_>>().join(" "), palette::GOLD)
            .with_immunities("Wards off", &item.kind().immune)
    }

    /// What is true of every monster of a kind.
    pub fn species(kind: &Kind) -> Self {
        let [health, strength, speed] = [kind.health, kind.strength, kind.speed].map(span);
        let depths = kind.rarity.map(|it| format!("Found at depth {}.", span(it.depths)));
        Self::of(kind)
            .with(format!("Health {health}, strength {strength}, speed {speed}."), palette::GOLD)
            .with(format!("Its blows do {} damage.", kind.damage_kind), palette::MIST)
            .with(pace(kind.pace.high), palette::MIST)
            .with_if(kind.body == Body::Flier, "It flies over what is on the floor.", palette::MIST)
            .with_immunities("Immune to", &kind.immune)
            .with(depths.unwrap_or_default(), palette::MIST)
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
    format!("{hits} {hit_percent}% of the time for {damage}, and {kills} in {count}.")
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
    let amount = match (mark.damage.low, mark.damage.high) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    };
    format!("This tile will be hit {when}, for {amount} {} damage.", mark.kind)
}
