//! What is told of a run when it is over.

use serde::{Deserialize, Serialize};
use waydown_plugin::{Class, Side, ThingId};

use crate::{Event, Happening, World};

/// Of levels, and of each sort of deed. Later ones are not told.
const MOST_TOLD: usize = 40;
/// In bytes, since a save's summary holds the story.
const LONGEST_NAME: usize = 100;

fn shortened(name: &str) -> &str {
    &name[..name.floor_char_boundary(LONGEST_NAME)]
}

/// It is part of the saved form. Things are told by the names that they had then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub levels: Vec<Deed>,
    /// The `notable` items that she took, and the `notable` foes that died.
    pub gains: Vec<Deed>,
    pub victories: Vec<Deed>,
    /// Foes that she or her friends killed, and the `notable` ones whatever killed them.
    pub kills: u32,
    /// The wound that left her with least health, but alive.
    pub closest_call: Option<Wound>,
    pub last_wound: Option<Wound>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub name: String,
    pub depth: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wound {
    /// The name of what did it, if anything did.
    pub culprit: Option<String>,
    pub kind: String,
    pub depth: u32,
    /// Her health when that command was over.
    pub health: i32,
}

impl Story {
    /// Call this while the things that the events name can still be named.
    pub(crate) fn note(&mut self, world: &World, events: &[Event]) {
        let tell = |deeds: &mut Vec<Deed>, name: &str| {
            let name = shortened(name);
            if deeds.len() < MOST_TOLD && deeds.iter().all(|it| it.name != name) {
                deeds.push(Deed { name: name.to_owned(), depth: world.depth });
            }
        };
        let mut was_wounded = false;
        for event in events {
            match event.what {
                Happening::Arrive { .. } => tell(&mut self.levels, &world.level_name),
                Happening::Death { actor, killer } if actor != ThingId::HERO => {
                    let is_hers =
                        |id| world.things.get(&id).is_some_and(|it| it.side == Side::Hero);
                    let Some(foe) = world.things.get(&actor).filter(|_| !is_hers(actor)) else {
                        continue;
                    };
                    self.kills += u32::from(killer.is_some_and(is_hers) || foe.kind().notable);
                    if foe.kind().notable {
                        tell(&mut self.victories, foe.name());
                    }
                }
                Happening::Damage { actor, target: ThingId::HERO, ref kind, .. } => {
                    let culprit = actor
                        .filter(|&it| it != ThingId::HERO)
                        .and_then(|it| world.things.get(&it));
                    self.last_wound = Some(Wound {
                        culprit: culprit.map(|it| shortened(it.open_name()).to_owned()),
                        kind: shortened(kind).to_owned(),
                        depth: world.depth,
                        health: world.hero().health,
                    });
                    was_wounded = true;
                }
                _ => {}
            }
        }
        let hero = world.hero();
        let is_closest = self.closest_call.as_ref().is_none_or(|it| hero.health < it.health);
        if was_wounded && is_closest && hero.class == Class::Creature {
            self.closest_call.clone_from(&self.last_wound);
        }
        // What she is given makes no event.
        let items = hero.bag.everything().filter_map(|it| world.thing(it));
        items
            .filter(|it| it.kind().notable && it.look.is_none())
            .for_each(|it| tell(&mut self.gains, it.name()));
    }
}
