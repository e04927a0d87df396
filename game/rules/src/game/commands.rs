//! From the player's command to the hero's action, and what she may ask before she gives one.

use waydown_content::Command;
use waydown_plugin::{Pos, ThingId};
use waydown_runtime::{Answer, Hook};

use super::Game;
use super::action::{Action, Refusal};
use crate::Thing;

impl Game {
    /// The item that using a slot would use.
    #[inline]
    pub fn item_in(&self, slot: usize) -> Option<&Thing> {
        self.world.thing(*self.world.hero().bag.slot(slot).last()?)
    }

    /// The item that [`Command::Take`] would pick up.
    pub fn item_underfoot(&self) -> Option<&Thing> {
        self.world.things_at(self.world.hero_at()).rfind(|it| it.kind().is_item())
    }

    /// How far the item in a slot reaches, if using it now needs a target.
    pub fn aim_range(&self, slot: usize) -> Option<i32> {
        self.item_in(slot)
            .filter(|item| item.equipped || item.kind().equip.is_none())?
            .profile
            .aim_range()
    }

    pub fn can_aim_at(&self, slot: usize, at: Pos) -> bool {
        self.aim_range(slot).is_some_and(|range| self.world.hero_at().distance(at) <= range)
            && self.world.is_visible(at)
            && self.world.tiles.is_floor(at)
    }

    /// The foes that the item in a slot can reach, nearest first.
    pub fn targets(&self, slot: usize) -> Vec<Pos> {
        self.world
            .foes_in_sight()
            .iter()
            .filter_map(|foe| self.world.place_of(foe.id))
            .filter(|&at| self.can_aim_at(slot, at))
            .collect()
    }

    /// The tiles that using a slot on `target` would affect.
    pub fn target_area(&self, slot: usize, target: Pos) -> Vec<Pos> {
        let mut area = Vec::new();
        let take = |answer| {
            if let Answer::TargetArea(tiles) = answer {
                area.extend(tiles);
            }
        };
        if let Some(item) = self.item_in(slot) {
            self.forecast(item.id, &mut (&Hook::TargetArea { user: ThingId::HERO, target }, take));
        }
        area.sort();
        area.dedup();
        area
    }

    pub(super) fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        let action = self.action_for(command)?;
        let done = self.perform(ThingId::HERO, action);
        match action {
            Action::Step(direction)
                if command == Command::Explore
                    && matches!(done, Err(Refusal::Plain | Refusal::Illegal(_))) =>
            {
                self.world.remember_refusal(self.world.hero_at().step(direction));
            }
            Action::Drop { item } => {
                self.world.memory.visited.insert(item);
                self.world.change(item, |it| it.is_discarded = it.bearer.is_none());
            }
            _ => {}
        }
        done
    }

    fn action_for(&self, command: Command) -> Result<Action, Refusal> {
        let item_in = |slot| {
            self.item_in(slot).ok_or_else(|| Refusal::Explained(format!("Slot {slot} is empty.")))
        };
        Ok(match command {
            Command::Step(direction) => Action::Step(direction),
            Command::Wait => Action::Wait,
            Command::Guide => Action::CallGuide,
            Command::Explore => match self.explorer().next_step() {
                Some((direction, _)) => Action::Step(direction),
                None => return Err(Refusal::explained("There is nothing left to explore.")),
            },
            Command::Use { slot, target } => match item_in(slot)? {
                item if self.aim_range(slot).is_some() => {
                    Action::Use { item: item.id, at: self.aim(slot, target)? }
                }
                item if item.kind().equip.is_some() => {
                    Action::Equip { item: item.id, on: !item.equipped }
                }
                item => Action::Use { item: item.id, at: self.world.hero_at() },
            },
            Command::Take => match self.item_underfoot() {
                Some(item) => Action::Take { item: item.id },
                None => return Err(Refusal::explained("There is nothing here to pick up.")),
            },
            Command::Drop { slot } => Action::Drop { item: item_in(slot)?.id },
        })
    }

    /// Without a target, it is the nearest foe.
    fn aim(&self, slot: usize, target: Option<Pos>) -> Result<Pos, Refusal> {
        match target.or_else(|| self.targets(slot).first().copied()) {
            Some(at) if self.can_aim_at(slot, at) => Ok(at),
            Some(_) => Err(Refusal::explained("That is out of range or out of sight.")),
            None => Err(Refusal::explained("There is nothing in range to aim at.")),
        }
    }
}
