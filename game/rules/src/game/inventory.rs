//! Picking up, dropping, wearing and using items.

use waydown_content::{Carry, Reference};
use waydown_host::{Answer, Hook};
use waydown_plugin::{Pos, Role, ThingId};

use super::Game;
use super::hooks::is_behaviour;
use super::turn::Refusal;
use crate::world::Pocket;
use crate::{Happening, Profile, Thing, Tone};

impl Game {
    /// The item that using a slot would use.
    pub fn item_in(&self, slot: usize) -> Option<&Thing> {
        self.world.thing(*self.world.hero().bag.slot(slot).last()?)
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

    /// The tiles that using a slot on `target` would affect. Asking changes nothing.
    pub fn target_area(&self, slot: usize, target: Pos) -> Vec<Pos> {
        let answers = self
            .item_in(slot)
            .into_iter()
            .flat_map(|item| self.query(item.id, Hook::TargetArea { user: ThingId::HERO, target }));
        let mut area: Vec<Pos> = answers.flat_map(Answer::area).collect();
        area.sort();
        area.dedup();
        area
    }

    pub(super) fn use_slot(&mut self, slot: usize, target: Option<Pos>) -> Result<(), Refusal> {
        let item = self.item_in(slot).ok_or_else(|| format!("Slot {slot} is empty."))?;
        let kind = item.kind().id.clone();
        let (id, name, consumed) =
            (item.id, item.name().to_owned(), item.profile.has(&Role::Consumed));
        let at = match self.aim_range(slot) {
            Some(_) => {
                let at = target
                    .or_else(|| self.targets(slot).first().copied())
                    .ok_or("There is nothing in range to aim at.")?;
                Some(at)
                    .filter(|&at| self.can_aim_at(slot, at))
                    .ok_or("That is out of range or out of sight.")?
            }
            None if item.kind().equip.is_some() => {
                self.equip(ThingId::HERO, id, !item.equipped, true);
                return Ok(());
            }
            None => self.world.hero_at(),
        };
        let (answers, batches) =
            self.consult(id, Hook::Used { user: ThingId::HERO, target: at }, is_behaviour);
        if !answers.iter().any(Answer::was_used) {
            let explained = !batches.is_empty();
            self.apply(batches);
            return Err(if explained {
                String::new()
            } else {
                format!("Nothing comes of the {name}.")
            });
        }
        self.turn_toward(ThingId::HERO, at);
        let line = format!("{} uses the {name}.", self.name(ThingId::HERO));
        self.tell(
            Happening::Use { actor: ThingId::HERO, item: id, kind, at },
            true,
            Tone::Plain,
            line,
        );
        self.apply(batches);
        if consumed {
            self.remove(id);
        }
        Ok(())
    }

    pub(super) fn drop_slot(&mut self, slot: usize) -> Result<(), Refusal> {
        let item = self.item_in(slot).ok_or_else(|| format!("Slot {slot} is empty."))?.id;
        self.let_fall(item);
        self.world.memory.visited.insert(item);
        Ok(())
    }

    /// The hero takes whatever items she steps on.
    pub(super) fn pick_up(&mut self, item: ThingId) {
        if self.take(ThingId::HERO, item) == Ok(false) {
            self.tell(
                Happening::Say { actor: ThingId::HERO },
                true,
                Tone::Plain,
                format!("No room for the {}.", self.name(item)),
            );
        }
    }

    /// Returns whether there was room.
    pub(super) fn take(&mut self, taker: ThingId, item: ThingId) -> Result<bool, String> {
        let profile = self
            .world
            .thing(item)
            .filter(|it| it.kind().is_item())
            .ok_or("only an item can be carried")?
            .profile
            .clone();
        if self.world.creature(taker).and_then(|it| self.pocket_for(it, &profile)).is_none() {
            return Ok(false);
        }
        let line = format!("{} takes the {}.", self.name(taker), profile.kind.name);
        self.tell(
            Happening::Take { actor: taker, item },
            self.in_view(taker),
            self.tone_of_help(taker),
            line,
        );
        let from = self.world.place_of(item).unwrap_or_default();
        self.unstow(item);
        // Taking it off ran its behaviours, which may have removed the taker.
        match self.world.thing(taker) {
            Some(_) => self.stow(taker, item, true),
            None => self.set_down(item, from),
        }
        Ok(true)
    }

    pub(super) fn give(
        &mut self,
        id: ThingId,
        bearer: ThingId,
        reference: &Reference,
    ) -> Result<(), String> {
        if !self.admit(reference)?.is_item() {
            return Err(format!("`{}` is not an item", reference.id));
        }
        self.make(id, reference);
        self.stow(bearer, id, false);
        self.awaken(id);
        Ok(())
    }

    /// Gives an item from a starting inventory.
    pub(super) fn outfit(&mut self, bearer: ThingId, item: &Reference) {
        let id = self.run.chance.new_id();
        self.give(id, bearer, item).unwrap_or_else(|cause| self.warn(cause));
    }

    pub(super) fn let_fall(&mut self, item: ThingId) {
        let Some((bearer, at)) =
            self.world.thing(item).and_then(|it| it.bearer).zip(self.world.place_of(item))
        else {
            return;
        };
        self.unstow(item);
        self.set_down(item, at);
        let line = format!("{} drops the {}.", self.name(bearer), self.name(item));
        self.tell(Happening::Drop { actor: bearer, item }, self.in_view(bearer), Tone::Plain, line);
    }

    /// Takes an item out of its bearer's bag, if it has one.
    pub(super) fn unstow(&mut self, item: ThingId) {
        let Some(bearer) = self.world.thing(item).and_then(|it| it.bearer) else { return };
        self.equip(bearer, item, false, false);
        // Taking it off ran its behaviours, which may have handed it on, or put it on again.
        if let Some(bearer) = self.world.thing_mut(item).and_then(|it| it.bearer.take()) {
            self.world.things[&bearer].bag.remove(item);
            self.world.things[&item].equipped = false;
        }
    }

    pub(super) fn pocket_for(&self, bearer: &Thing, item: &Profile) -> Option<Pocket> {
        if item.kind.carry == Some(Carry::Pouch) {
            return Some(Pocket::Pouch);
        }
        let is_like = |other| {
            self.world.thing(other).is_some_and(|it| it.profile.reference.is_like(&item.reference))
        };
        bearer.bag.free_slot(|other| item.has(&Role::Consumed) && is_like(other))
    }

    /// Puts an item in a bag, or at the bearer's feet, and puts it on if nothing is worn in its place.
    fn stow(&mut self, bearer: ThingId, item: ThingId, aloud: bool) {
        let (Some(thing), Some(at)) = (self.world.thing(item), self.world.place_of(bearer)) else {
            return self.remove(item);
        };
        let Some(pocket) =
            self.world.creature(bearer).and_then(|it| self.pocket_for(it, &thing.profile))
        else {
            return self.set_down(item, at);
        };
        self.world.lift(item);
        self.world.things[&item].bearer = Some(bearer);
        self.world.things[&bearer].bag.add(pocket, item);
        if self.worn_in_place_of(bearer, item).is_none() {
            self.equip(bearer, item, true, aloud);
        }
    }

    fn worn_in_place_of(&self, bearer: ThingId, item: ThingId) -> Option<ThingId> {
        let place = &self.world.thing(item)?.kind().equip;
        self.world.thing(bearer)?.bag.items().find(|&other| {
            self.world.thing(other).is_some_and(|it| it.equipped && it.kind().equip == *place)
        })
    }

    fn equip(&mut self, bearer: ThingId, item: ThingId, on: bool, aloud: bool) {
        if self.world.thing(item).is_none_or(|it| it.kind().equip.is_none() || it.equipped == on) {
            return;
        }
        if let Some(old) = self.worn_in_place_of(bearer, item).filter(|_| on) {
            self.equip(bearer, old, false, false);
        }
        self.change(item, |thing| thing.equipped = on);
        let line = format!(
            "{} {} the {}.",
            self.name(bearer),
            if on { "readies" } else { "puts away" },
            self.name(item)
        );
        self.tell(
            Happening::Equip { actor: bearer, item, on },
            self.in_view(bearer),
            Tone::Plain,
            if aloud { line } else { String::new() },
        );
        self.notify(item, Hook::Equipped { bearer, on });
    }
}
