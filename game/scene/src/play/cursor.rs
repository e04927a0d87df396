//! Moving a cursor over the dungeon, to aim an item or to inspect.

use waydown_content::Command;
use waydown_plugin::Pos;

use super::Play;
use crate::{Action, Aim, Millis};

/// Steps from the hero.
const FURTHEST_AIM: i32 = 12;

/// The place after `current`, going round.
fn next_of(places: &[Pos], current: Pos) -> Pos {
    let after = places.iter().skip_while(|&&at| at != current).nth(1);
    after.or(places.first()).copied().unwrap_or(current)
}

impl Play {
    pub(super) fn begin_aiming(&mut self, slot: usize) {
        let hero = self.game.world().hero_at();
        let ahead = Some(hero.step(self.game.world().hero().facing))
            .filter(|&at| self.game.can_aim_at(slot, at));
        let target = self.game.targets(slot).first().copied().or(ahead).unwrap_or(hero);
        self.aim = Some(Aim { slot, target });
    }

    pub(super) fn act_while_aiming(&mut self, aim: Aim, action: Action, now: Millis) {
        let (Aim { slot, target }, hero) = (aim, self.game.world().hero_at());
        let (target, fires) = match action {
            Action::Confirm => (target, true),
            Action::Use(same) if same == slot => (target, true),
            Action::Tile(at) => (at, true),
            Action::Move(way) if target.step(way).distance(hero) <= FURTHEST_AIM => {
                (target.step(way), false)
            }
            Action::Move(_) => (target, false),
            Action::NextTarget => (next_of(&self.game.targets(slot), target), false),
            Action::Use(_) | Action::Drop(_) => return self.act(action, now),
            _ => return,
        };
        if fires && self.game.can_aim_at(slot, target) {
            self.command(Command::Use { slot, target: Some(target) }, now);
        } else {
            self.aim = Some(Aim { slot, target });
        }
    }

    pub(super) fn begin_inspecting(&mut self) {
        self.inspected = self.sights().first().copied();
    }

    pub(super) fn act_while_inspecting(&mut self, at: Pos, action: Action, now: Millis) {
        let world = self.game.world();
        match action {
            Action::Move(way) => {
                let next = Some(at.step(way)).filter(|&it| world.memory.tile(it).is_some());
                self.inspected = next.or(Some(at));
            }
            Action::NextTarget => self.inspected = Some(next_of(&self.sights(), at)),
            Action::Confirm if at != world.hero_at() => self.act(Action::Tile(at), now),
            Action::Confirm | Action::Inspect | Action::Back => {}
            _ => self.act(action, now),
        }
    }

    /// Monsters, then the hero, then objects, each nearest first. A disguise is among the objects.
    fn sights(&self) -> Vec<Pos> {
        let (world, hero) = (self.game.world(), self.game.world().hero_at());
        let monsters = world.monsters_in_sight().into_iter().filter_map(|it| world.place_of(it.id));
        let mut places: Vec<Pos> = monsters.chain([hero]).collect();
        let is_object = |at: &Pos| !world.memory.glimpses(*at).is_empty() && !places.contains(at);
        let mut objects: Vec<Pos> = world.sight().tiles().filter(is_object).collect();
        objects.sort_by_key(|at| at.distance(hero));
        places.append(&mut objects);
        places
    }
}
