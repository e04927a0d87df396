//! From the player's command to the hero's action, and what she may ask before she gives one.

use waydown_content::{Command, Usable};
use waydown_plugin::{Action, Pos, ThingId};
use waydown_runtime::{Answer, Hook};

use super::Game;
use super::action::Refusal;
use crate::{Prompt, Thing};

/// The time that a command has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cost {
    Turn,
    Nothing,
}

impl Game {
    /// The item that using a slot would use, or an ability.
    #[inline]
    pub fn item_in(&self, usable: impl Into<Usable>) -> Option<&Thing> {
        let bag = &self.world.hero().bag;
        self.world.thing(*match usable.into() {
            Usable::Slot(slot) => bag.slot(slot).last()?,
            Usable::Ability(number) => bag.abilities().get(number.checked_sub(1)?)?,
        })
    }

    /// The item that [`Command::Take`] would pick up.
    pub fn item_underfoot(&self) -> Option<&Thing> {
        self.world
            .things_at(self.world.hero_at())
            .rfind(|it| it.kind().is_item() && !self.world.is_concealed(it))
    }

    /// The item underfoot, if she could take it only by a [`Command::Swap`].
    pub fn item_to_swap(&self) -> Option<&Thing> {
        let has_no_room =
            |it: &&Thing| self.world.pocket_for(self.world.hero(), &it.profile).is_none();
        self.item_underfoot().filter(|it| !it.kind().is_ability()).filter(has_no_room)
    }

    /// How far an item or ability reaches, if using it now needs a target.
    pub fn aim_range(&self, usable: impl Into<Usable>) -> Option<i32> {
        self.item_in(usable)
            .filter(|item| item.equipped || item.kind().equip.is_none())?
            .profile
            .aim_range()
    }

    pub fn can_aim_at(&self, usable: impl Into<Usable>, at: Pos) -> bool {
        self.aim_range(usable).is_some_and(|range| self.world.hero_at().distance(at) <= range)
            && self.world.is_visible(at)
            && self.world.tiles.is_floor(at)
    }

    /// The foes that an item or ability can reach, nearest first, but those that it would miss last.
    pub fn targets(&self, usable: impl Into<Usable>) -> Vec<Pos> {
        let (usable, foes) = (usable.into(), self.world.foes_in_sight());
        let places = foes.iter().filter_map(|foe| self.world.place_of(foe.id));
        let mut places: Vec<Pos> = places.filter(|&at| self.can_aim_at(usable, at)).collect();
        places.sort_by_cached_key(|at| !self.target_area(usable, *at).contains(at));
        places
    }

    /// The tiles that using an item or ability on `target` would affect.
    pub fn target_area(&self, usable: impl Into<Usable>, target: Pos) -> Vec<Pos> {
        let mut area = Vec::new();
        let take = |answer| {
            if let Answer::TargetArea(tiles) = answer {
                area.extend(tiles);
            }
        };
        match self.item_in(usable) {
            Some(item) if item.look.is_some() => return vec![target],
            Some(item) => self
                .forecast(item.id, &mut (&Hook::TargetArea { user: ThingId::HERO, target }, take)),
            None => {}
        }
        area.sort();
        area.dedup();
        area
    }

    pub(super) fn obey(&mut self, command: Command) -> Result<Cost, Refusal> {
        match command {
            Command::Choose(number) => return self.choose(|_| number.checked_sub(1)),
            Command::ChooseTile(at) => {
                return self.choose(|prompt: &Prompt| {
                    prompt.options.iter().position(|it| it.at == Some(at))
                });
            }
            Command::Dismiss if self.prompt().is_none() => {
                return Err(Refusal::explained("Nothing is being asked."));
            }
            Command::Dismiss => {
                self.dismiss(1);
                return Ok(Cost::Nothing);
            }
            _ => self.dismiss(usize::MAX),
        }
        let done = match self.world.creature(ThingId::HERO) {
            // Leaving a prompt has been the death of her.
            None => Ok(()),
            Some(_) if command == Command::Guide => self.call_guide(),
            Some(_) => self.act_on(command),
        };
        match done {
            Ok(()) => Ok(Cost::Turn),
            Err(Refusal::Lapsed(_) | Refusal::Forbidden { .. })
                if self.prompt().is_some() && command != Command::Explore =>
            {
                Ok(Cost::Nothing)
            }
            Err(refusal) => Err(refusal),
        }
    }

    fn act_on(&mut self, command: Command) -> Result<(), Refusal> {
        let action = self.action_for(command)?;
        match (command, action) {
            (Command::Swap { slot }, Action::Take(item)) => return self.swap_for(slot, item),
            (_, Action::Drop(item)) => return self.discard(item),
            _ => {}
        }
        let done = self.attempt(ThingId::HERO, action, None);
        match (action, &done) {
            // She waits for whatever forbids it to pass, or exploring would stand still for ever.
            (_, Err(Refusal::Forbidden { .. })) if command == Command::Explore => return Ok(()),
            (Action::Step(direction), Err(Refusal::Lapsed(_) | Refusal::Illegal(_)))
                if command == Command::Explore =>
            {
                self.world.remember_refusal(self.world.hero_at().step(direction));
            }
            _ => {}
        }
        done
    }

    fn action_for(&self, command: Command) -> Result<Action, Refusal> {
        let item_in = |usable: Usable| {
            self.item_in(usable).ok_or_else(|| match usable {
                Usable::Slot(slot) => Refusal::Explained(format!("Slot {slot} is empty.")),
                Usable::Ability(number) => {
                    Refusal::Explained(format!("There is no ability {number}."))
                }
            })
        };
        let using = |usable, target| {
            Ok::<_, Refusal>(match item_in(usable)? {
                item if self.aim_range(usable).is_some() => {
                    self.check_ready(item)?;
                    Action::Use(item.id, self.aim(usable, target)?)
                }
                item if item.equipped => Action::Unequip(item.id),
                item if item.kind().equip.is_some() => Action::Equip(item.id),
                item => Action::Use(item.id, self.world.hero_at()),
            })
        };
        Ok(match command {
            Command::Step(direction) => Action::Step(direction),
            Command::Explore if let Some(slot) = self.explorer().plate_weight() => {
                self.action_for(Command::Drop { slot })?
            }
            Command::Explore => match self.explorer().next_step() {
                Some((direction, _)) if self.explorer().must_wait(direction) => Action::Wait,
                Some((direction, _)) => Action::Step(direction),
                None => return Err(Refusal::explained("There is nothing left to explore.")),
            },
            Command::Use { slot, target } => using(Usable::Slot(slot), target)?,
            Command::Ability { number, target } => using(Usable::Ability(number), target)?,
            Command::Take | Command::Swap { .. } => match self.item_underfoot() {
                Some(item) => Action::Take(item.id),
                None => return Err(Refusal::explained("There is nothing here to pick up.")),
            },
            Command::Shut => match self.door_to_shut() {
                Some((door, at)) => Action::Use(door.id, at),
                None => return Err(Refusal::explained("There is no door to shut here.")),
            },
            Command::Drop { slot } => Action::Drop(item_in(Usable::Slot(slot))?.id),
            Command::DropFromPouch(number) => {
                let item =
                    number.checked_sub(1).and_then(|it| self.world.hero().bag.pouch().get(it));
                Action::Drop(*item.ok_or_else(|| {
                    Refusal::Explained(format!("The pouch has no item {number}."))
                })?)
            }
            Command::Wait
            | Command::Guide
            | Command::Choose(_)
            | Command::ChooseTile(_)
            | Command::Dismiss => Action::Wait,
        })
    }

    /// Without a target, it is the nearest foe.
    fn aim(&self, usable: Usable, target: Option<Pos>) -> Result<Pos, Refusal> {
        match target.or_else(|| self.targets(usable).first().copied()) {
            Some(at) if self.can_aim_at(usable, at) => Ok(at),
            Some(_) => Err(Refusal::explained("That is out of range or out of sight.")),
            None => Err(Refusal::explained("There is nothing in range to aim at.")),
        }
    }
}
