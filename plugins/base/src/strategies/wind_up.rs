use waydown_plugin::serde::{Deserialize, Serialize};
use waydown_plugin::{
    Behaviour, Decision, Pos, Roll, SpriteRef, Strategy, StrategyRef, Thing, Tile, World,
};

use super::moves::{Rest, foe_in_sight};
use crate::harm::{blast_area, strike_area};

/// Marks some tiles, and on its next action strikes whoever is still on them. Armour is no help.
#[derive(Behaviour)]
pub struct WindUp {
    /// `tile`: the foe's. `ring`: all round itself. `line`: straight through the foe. `charge`: a line that it then runs down.
    #[param(default = "tile", choices = ["tile", "ring", "line", "charge"])]
    shape: String,
    /// How near the foe must be, and how far the blow goes.
    #[param(default = 1, min = 1, max = 8)]
    reach: i32,
    /// Damage to each thing that is struck.
    #[param(default = [8, 12], min = 1, max = 1000)]
    damage: Roll,
    /// The kind of that damage.
    #[param(default = "crushing")]
    kind: String,
    /// Turns before it can wind up again.
    #[param(default = 2, min = 0, max = 100)]
    rest: i32,
    /// What shows on each tile.
    #[param(default = "slam")]
    burst: SpriteRef,
    /// What it does otherwise.
    #[param(default = "chase")]
    then: StrategyRef,
    resting: Rest,
    marked: Vec<Pos>,
    since: Marking,
}

/// The turn on which it last marked tiles, from where, and how far its opening has got.
#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "waydown_plugin::serde")]
struct Marking(
    u32,
    Pos,
    // Not written until it is needed, since the replays of 0.1.0 hash this state's bytes.
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Opening>,
);

/// Its first blow at the hero.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(crate = "waydown_plugin::serde")]
enum Opening {
    /// It is marked, and she stood here.
    Marked(Pos),
    Struck,
}

/// The tiles that `victim` can safely step to.
fn ways_out(world: &World, victim: &Thing) -> Vec<Pos> {
    let is_way_out = |&at: &Pos| world.is_safe(victim.id, at) && !world.is_marked(at);
    victim.at.neighbours().into_iter().filter(|at| !victim.pinned && is_way_out(at)).collect()
}

fn is_caught(world: &World, victim: &Thing, area: &[Pos]) -> bool {
    area.contains(&victim.at) && ways_out(world, victim).iter().all(|at| area.contains(at))
}

impl WindUp {
    fn area(&self, world: &World, me: &Thing, foe: &Thing) -> Vec<Pos> {
        let direction =
            me.at.direction_to(foe.at).filter(|_| me.at.x == foe.at.x || me.at.y == foe.at.y);
        let line = std::iter::successors(Some(me.at), |at| Some(at.step(direction?))).skip(1);
        match self.shape.as_str() {
            "tile" => vec![foe.at],
            // It waits until the foe is on the ring's edge, from where one step escapes.
            "ring" if me.at.distance(foe.at) == self.reach => {
                blast_area(world, me.at, self.reach).into_iter().filter(|&at| at != me.at).collect()
            }
            "ring" => Vec::new(),
            "charge" if me.at.distance(foe.at) == 1 => Vec::new(),
            _ => line
                .take(self.reach as usize)
                .take_while(|&at| world.tile(at) == Tile::Floor && world.sees(me.at, at))
                .collect(),
        }
    }

    fn has_opened(&self) -> bool {
        self.since.2 == Some(Opening::Struck)
    }

    /// Its first blow comes before the hero knows what to expect, so that one leaves a way out.
    fn fair_area(&self, world: &World, me: &Thing, foe: &Thing) -> Vec<Pos> {
        let mut area = self.area(world, me, foe);
        if !self.has_opened() {
            // The hero may stand in a blow that is meant for her ally.
            for victim in [foe, &world.hero()] {
                self.leave_way_out(world, me, victim, &mut area);
            }
        }
        area
    }

    /// Takes a tile that `victim` can safely step to out of the area, or else empties the area.
    fn leave_way_out(&self, world: &World, me: &Thing, victim: &Thing, area: &mut Vec<Pos>) {
        if !is_caught(world, victim, area) {
            return;
        }
        match ways_out(world, victim).into_iter().max_by_key(|at| at.distance(me.at)) {
            Some(spared) if spared.distance(me.at) > victim.at.distance(me.at) => {
                area.retain(|at| at.distance(me.at) < spared.distance(me.at));
            }
            // A charge cannot leave out a tile that it must run through.
            Some(spared) if self.shape != "charge" => area.retain(|&at| at != spared),
            _ => area.clear(),
        }
    }

    fn mark(&self, world: &mut World) {
        for &at in &self.marked {
            world.intend(at, self.damage, &self.kind, 1);
        }
    }

    fn strike(&mut self, world: &mut World, me: &Thing) {
        let mut area = std::mem::take(&mut self.marked);
        self.resting.begin(self.rest);
        world.pose("idle");
        // A stun or a shove has spoilt the blow, and cleared its marks.
        if !world.is_intending() || me.at != self.since.1 {
            return;
        }
        if let Some(Opening::Marked(at)) = self.since.2 {
            // Others may have closed her way out since the marking.
            let hero = world.hero();
            if hero.at == at && is_caught(world, &hero, &area) {
                return world.say(format!("{} holds back the blow.", me.name));
            }
            self.since.2 = Some(Opening::Struck);
        }
        world.animate(me.id, "attack");
        if let Some(direction) = me.at.direction_to(area[0]).filter(|_| self.shape == "charge") {
            let run = area.iter().take_while(|&&at| world.can_enter(me.id, at)).count();
            world.push(me.id, direction, run as i32);
            area = area.into_iter().skip(run).take(1).collect();
        }
        strike_area(world, &area, &self.burst, self.damage, &self.kind);
    }
}

impl Strategy for WindUp {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if !self.marked.is_empty() {
            // Not on the turn of the marking, so that the hero can step aside even from a quick monster.
            if world.turn() > self.since.0 || !world.is_intending() {
                self.strike(world, &me);
            } else {
                self.mark(world);
            }
            return Decision::Wait;
        }
        let foe = self.resting.is_over().then(|| foe_in_sight(world, self.reach)).flatten();
        self.marked = foe.map(|foe| self.fair_area(world, &me, &foe)).unwrap_or_default();
        let Some(direction) =
            self.marked.first().and(foe).and_then(|foe| me.at.direction_to(foe.at))
        else {
            return Decision::Ask(self.then);
        };
        let hero_at = world.hero().at;
        let opening = if self.has_opened() {
            Some(Opening::Struck)
        } else {
            self.marked.contains(&hero_at).then_some(Opening::Marked(hero_at))
        };
        self.since = Marking(world.turn(), me.at, opening);
        world.face(me.id, direction);
        world.pose("windup");
        world.say(format!("{} winds up!", me.name));
        self.mark(world);
        Decision::Wait
    }
}
