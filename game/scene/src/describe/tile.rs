//! What is on a tile, as far as the hero knows.

use waydown_plugin::{Class, Pos, Tile};
use waydown_rules::{Game, Glimpse, Thing, World};

use super::{Description, span};
use crate::palette;

const OTHERS_NAMED: usize = 4;

impl Description {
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
