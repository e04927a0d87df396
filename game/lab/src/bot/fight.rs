//! Choosing fights, and where to stand in them.

use std::collections::BTreeMap;

use waydown_content::Command;
use waydown_plugin::{Pos, ThingId};
use waydown_rules::{Game, Odds, Thing, World};

use super::{Style, footing};

/// The share of her health that a fight may cost, if nothing forces it.
const CHEAP: f32 = 0.25;
/// Turns spent on one foe without hurting it, after which it is let be for a while.
const LONGEST_CHASE: u32 = 16;
const RESPITE: u32 = 40;
/// Turns for which it holds a narrow place with nobody coming.
const LONGEST_STAND: u32 = 9;

pub struct Foe {
    pub id: ThingId,
    pub at: Pos,
    pub distance: i32,
    pub health: i32,
    /// The most that it could do in a turn.
    pub worst_blow: i32,
    pub is_aware: bool,
    /// Its mean damage in a turn.
    harm: f32,
    turns_to_kill: f32,
    is_closing: bool,
}

/// The health that killing them all would cost, in their order.
pub fn cost(foes: &[Foe]) -> f32 {
    let add = |(turns, cost): (f32, f32), foe: &Foe| {
        let turns = turns + foe.turns_to_kill.min(15.0);
        (turns, cost + turns * foe.harm)
    };
    foes.iter().fold((0.0, 0.0), add).1
}

fn mean_damage(odds: Odds) -> f32 {
    odds.hit_percent as f32 / 100.0 * (odds.least_damage + odds.most_damage) as f32 / 2.0
}

/// A surprise does about four times what a later blow can be expected to.
fn turns_to_kill(foe: &Thing, odds: Odds, counts_on_surprise: bool) -> f32 {
    let (first, health) = (mean_damage(odds), foe.health as f32);
    let later = if foe.is_unaware() { first / 4.0 } else { first };
    let first = if counts_on_surprise { first } else { later };
    1.0 + ((health - first).max(0.0) / later.max(0.01)).ceil()
}

/// What it has seen one monster do.
#[derive(Default)]
struct Record {
    at: Pos,
    health: i32,
    approaches: u32,
    chased: u32,
    /// Chases given up. Each makes the bot ignore it for longer, or two cowards could keep it chasing.
    escapes: u32,
    let_be_until: u32,
}

#[derive(Default)]
pub struct Fighter {
    pub takes_on_anything: bool,
    is_plain: bool,
    records: BTreeMap<ThingId, Record>,
    stood: u32,
    /// Where its quarry was last seen.
    trail: Option<Pos>,
    health: i32,
}

impl Fighter {
    pub fn new(style: Style) -> Self {
        Self { is_plain: style == Style::Plain, ..Self::default() }
    }

    pub fn begin_level(&mut self) {
        self.records.clear();
        self.trail = None;
    }

    /// The foes that it means to fight, the most pressing first.
    pub fn size_up(&mut self, game: &Game, is_stuck: bool) -> Vec<Foe> {
        let (world, hero, here) = (game.world(), game.world().hero(), game.world().hero_at());
        let was_hurt = std::mem::replace(&mut self.health, hero.health) > hero.health;
        let mut foes = Vec::new();
        for thing in world.foes_in_sight() {
            let odds = game.odds(hero.id, thing.id).zip(game.odds(thing.id, hero.id));
            let (Some(at), Some((hers, its))) = (world.place_of(thing.id), odds) else { continue };
            let record = self.records.entry(thing.id).or_insert(Record {
                at,
                health: thing.health,
                ..Record::default()
            });
            let is_closing =
                at.distance(here) < std::mem::replace(&mut record.at, at).distance(here);
            record.approaches = if is_closing {
                record.approaches + 1
            } else {
                record.approaches.saturating_sub(1)
            };
            let is_assailant = hero.provoker == Some(thing.id);
            if std::mem::replace(&mut record.health, thing.health) > thing.health
                || (is_assailant && was_hurt)
            {
                (record.chased, record.let_be_until) = (0, 0);
            }
            let foe = Foe {
                id: thing.id,
                at,
                distance: at.distance(here),
                health: thing.health,
                worst_blow: its.most_damage.saturating_mul((thing.pace() + 99) / 100),
                is_aware: !thing.is_unaware(),
                harm: mean_damage(its) * thing.pace() as f32 / 100.0,
                turns_to_kill: turns_to_kill(thing, hers, !self.is_plain),
                is_closing,
            };
            let is_forced = is_assailant
                || thing.provoker.is_some()
                || record.approaches >= 3
                || is_stuck
                || self.takes_on_anything;
            if record.let_be_until <= world.turn
                && (is_forced || cost(std::slice::from_ref(&foe)) <= CHEAP * hero.health as f32)
            {
                foes.push(foe);
            }
        }
        foes.sort_by(|a, b| {
            let urgency = |foe: &Foe| foe.turns_to_kill / (foe.harm + 0.5);
            a.distance.cmp(&b.distance).then(urgency(a).total_cmp(&urgency(b)))
        });
        foes
    }

    pub fn fight(&mut self, game: &Game, foes: &[Foe]) -> Option<Command> {
        let (world, here) = (game.world(), game.world().hero_at());
        let Some(quarry) = foes.first() else {
            self.stood = 0;
            // It goes on to where the foe was last seen, or it would turn back at each corner for ever.
            self.trail = self.trail.filter(|at| at.distance(here) > 1);
            let step = game
                .explorer()
                .step_toward(self.trail?)
                .filter(|&it| footing::is_safe(world, here.step(it)));
            self.trail = self.trail.filter(|_| step.is_some());
            return step.map(Command::Step);
        };
        let record = self.records.get_mut(&quarry.id)?;
        record.chased += 1;
        self.trail = Some(quarry.at).filter(|_| record.chased <= LONGEST_CHASE);
        if self.trail.is_none() {
            record.escapes += 1;
            (record.chased, record.let_be_until) = (0, world.turn + RESPITE * record.escapes);
        }
        if quarry.distance == 1 {
            self.stood = 0;
            return here.direction_to(quarry.at).map(Command::Step);
        }
        self.take_a_stand(game, foes).or_else(|| {
            let step = game.explorer().step_toward(quarry.at)?;
            let is_threatened =
                footing::is_threatened(world, here.step(step)) || game.explorer().must_wait(step);
            Some(if is_threatened { Command::Wait } else { Command::Step(step) })
        })
    }

    /// Meets a crowd in a narrow place, and lets a lone foe take the last step.
    fn take_a_stand(&mut self, game: &Game, foes: &[Foe]) -> Option<Command> {
        let (world, here) = (game.world(), game.world().hero_at());
        let coming = foes.iter().filter(|it| it.is_closing).count();
        if coming == 0 || self.stood >= LONGEST_STAND + foes.len() as u32 {
            return None;
        }
        self.stood += 1;
        let refuge = |suits: fn(&World, Pos) -> bool| {
            let is_in_time = |at| foes.iter().all(|it| it.at.distance(at) > here.distance(at) + 1);
            suits(world, here).then_some(Command::Wait).or_else(|| {
                footing::short_way(world, 4, |at| suits(world, at) && is_in_time(at))
                    .map(Command::Step)
            })
        };
        match coming {
            1 => (foes[0].distance == 2 && foes[0].is_closing).then_some(Command::Wait),
            _ => refuge(footing::is_corridor).or_else(|| refuge(footing::is_narrow)),
        }
    }
}
