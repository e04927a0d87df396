//! Many fights between two sides, in an empty room.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use waydown_content::{Command, Outcome, Override, Reference};
use waydown_plugin::{Class, Side, ThingId};
use waydown_rules::{Arrival, Game, Happening, StagedFight, StartError};
use waydown_runtime::Registry;

use crate::{Bot, Incident, Rate, Spread, Style};

/// Commands after which a fight is a draw.
const LONGEST_FIGHT: u32 = 300;

#[derive(Clone)]
pub enum Fighter {
    /// Played by the careful bot.
    Hero(Arrival),
    Monster(Reference),
}

pub struct Arena {
    pub registry: Arc<Registry>,
    pub campaign: Option<String>,
    pub first: Fighter,
    pub second: Reference,
}

/// Each pair holds the first fighter's figure and then the second's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Fights {
    pub fights: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    pub win_rate: [Rate; 2],
    pub turns: Spread,
    pub damage_taken: [Spread; 2],
    pub incidents: Vec<Incident>,
}

impl Arena {
    /// `tick` is called after each fight, from any thread.
    pub fn run(
        &self,
        seed: u64,
        fights: u64,
        tick: impl Fn() + Sync,
    ) -> Result<Fights, StartError> {
        let each = (0..fights)
            .into_par_iter()
            .map(|index| self.fight(seed.wrapping_add(index)).inspect(|_| tick()));
        let all = each.try_reduce(Fights::default, |a, b| Ok(a.and(b)))?;
        Ok(Fights { win_rate: all.wins.map(|wins| Rate::new(wins, all.fights)), ..all })
    }

    fn staging(&self, seed: u64) -> StagedFight {
        let on = |side, it: &Reference| Reference {
            with: [&it.with[..], &[Override::Side(side)]].concat(),
            ..it.clone()
        };
        let fight = StagedFight {
            campaign: self.campaign.clone(),
            seed,
            things: vec![(StagedFight::EAST, on(Side::Dungeon, &self.second))],
            ..StagedFight::default()
        };
        match &self.first {
            Fighter::Hero(arrival) => StagedFight {
                hero: Some(arrival.hero.clone()),
                inventory: arrival.gear.clone(),
                ..fight
            },
            Fighter::Monster(first) => {
                let mut things = fight.things.clone();
                // Whoever is placed first acts first, so the order alternates from seed to seed.
                things.insert((seed % 2) as usize, (StagedFight::WEST, on(Side::Hero, first)));
                StagedFight { things, hero_watches: true, ..fight }
            }
        }
    }

    fn fight(&self, seed: u64) -> Result<Fights, StartError> {
        let fight = self.staging(seed);
        let mut game = Game::staged_fight(self.registry.clone(), &fight)?;
        let (mut bot, mut taken) = (Bot::new(Style::Careful).spoiling_for_a_fight(), [0; 2]);
        let corner = |side| usize::from(side != Side::Hero);
        let standing = |game: &Game| {
            let fighters = game.world().things().filter(|it| {
                it.class == Class::Creature && !(fight.hero_watches && it.id == ThingId::HERO)
            });
            fighters.fold([false; 2], |mut standing, it| {
                standing[corner(it.side)] =
                    game.world().outcome == Outcome::Playing || it.side != Side::Hero;
                standing
            })
        };
        for _ in 0..LONGEST_FIGHT {
            if standing(&game) != [true; 2] {
                break;
            }
            let command = if fight.hero_watches {
                Command::Wait
            } else {
                flush_out(&game).unwrap_or_else(|| bot.choose(&game))
            };
            for event in game.play(command) {
                if let Happening::Damage { target, amount, .. } = event.what {
                    taken[game.world().thing(target).map_or(1, |it| corner(it.side))] +=
                        amount as u64;
                }
            }
        }
        let left = standing(&game);
        Ok(Fights {
            fights: 1,
            wins: [left == [true, false], left == [false, true]].map(u64::from),
            draws: (left[0] == left[1]).into(),
            turns: Spread::of(game.world().turn.into()),
            damage_taken: taken.map(Spread::of),
            incidents: game
                .warnings()
                .iter()
                .take(1)
                .map(|it| Incident { seed, cause: it.clone() })
                .collect(),
            ..Fights::default()
        })
    }
}

/// The bot would never touch a foe in disguise, so it is walked up to one.
fn flush_out(game: &Game) -> Option<Command> {
    let world = game.world();
    let hidden =
        world.things().find(|it| it.disguise.is_some() && world.foes_in_sight().is_empty())?;
    game.explorer().step_toward(world.place_of(hidden.id)?).map(Command::Step)
}

impl Fights {
    fn and(mut self, other: Self) -> Self {
        self.incidents.extend(other.incidents);
        Self {
            fights: self.fights + other.fights,
            wins: [0, 1].map(|it| self.wins[it] + other.wins[it]),
            draws: self.draws + other.draws,
            turns: self.turns.and(other.turns),
            damage_taken: [0, 1].map(|it| self.damage_taken[it].and(other.damage_taken[it])),
            ..self
        }
    }
}
