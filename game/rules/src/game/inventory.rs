//! Picking up, dropping and wearing items.

use waydown_content::{Kind, Reference};
use waydown_plugin::{Action, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use crate::{Happening, Thing, Tone};

impl Game {
    /// The hero takes whatever items she steps on and sees, but for those that she dropped.
    pub(super) fn pick_up(&mut self, item: ThingId) {
        let is_loot = |it: &&Thing| {
            it.kind().is_item() && it.bearer.is_none() && !self.world.is_concealed(it)
        };
        let Some(thing) = self.world.thing(item).filter(is_loot) else { return };
        let line = if thing.is_discarded {
            format!("The {} lies where it was dropped.", thing.name())
        } else if let Err(Refusal::Explained(line)) =
            self.attempt(ThingId::HERO, Action::Take(item), None)
        {
            line
        } else {
            return;
        };
        self.narrator.emit_line(Happening::Say { actor: ThingId::HERO }, true, Tone::Plain, line);
    }

    pub(super) fn take(
        &mut self,
        taker: ThingId,
        item: ThingId,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let thing = self.existing(item)?;
        let (profile, name) = (thing.profile.clone(), thing.open_name().to_owned());
        if !profile.kind.is_item() || (profile.kind.is_ability() && thing.bearer.is_some()) {
            return Err("only an item can be taken".into());
        }
        if self.world.creature(taker).and_then(|it| self.world.pocket_for(it, &profile)).is_none() {
            return Err(Refusal::Explained(match profile.kind.is_ability() {
                true => format!("{name} is known already."),
                false => format!("No room for the {name}."),
            }));
        }
        self.may_take_off(item, by.or(Some(taker)))?;
        let verb = if profile.kind.is_ability() { "learns" } else { "takes the" };
        let line = format!("{} {verb} {name}.", self.world.name_of(taker));
        self.narrator.emit_line(
            Happening::Take { actor: taker, item },
            self.world.in_view(taker),
            Tone::of_help(taker),
            line,
        );
        let from = self.world.place_of(item).unwrap_or_default();
        self.unstow(item);
        // Taking it off ran its behaviours, which may have removed the taker.
        match self.world.thing(taker) {
            Some(_) => self.stow(taker, item, true),
            None => self.world.set_down(item, from),
        }
        self.tell_taken(item);
        Ok(())
    }

    pub(super) fn give(
        &mut self,
        id: ThingId,
        bearer: ThingId,
        reference: &Reference,
    ) -> Result<(), Refusal> {
        let kind = self.admit(reference)?;
        if !kind.is_item() {
            return Err(format!("`{}` is not an item", reference.id).into());
        }
        if kind.is_ability()
            && self.world.creature(bearer).is_none_or(|it| self.world.knows(it, &kind.id))
        {
            return Err(Refusal::Lapsed("it has that ability already, or is not alive"));
        }
        self.make(id, reference);
        self.stow(bearer, id, false);
        self.awaken(id);
        self.tell_taken(id);
        Ok(())
    }

    fn tell_taken(&mut self, item: ThingId) {
        if let Some(taker) = self.world.thing(item).and_then(|it| it.bearer) {
            self.notify(item, &Hook::Taken { taker });
        }
    }

    /// Gives an item or an ability that a kind starts with.
    pub(super) fn outfit(&mut self, bearer: ThingId, item: &Reference) {
        let id = self.run.new_id();
        if let Err(Refusal::Illegal(cause)) = self.give(id, bearer, item) {
            self.narrator.warn(cause);
        }
    }

    pub(super) fn lose_abilities(&mut self, bearer: ThingId, is_lost: impl Fn(&Kind) -> bool) {
        let own = self.world.thing(bearer).map(|it| it.bag.abilities().to_vec());
        for ability in own.unwrap_or_default() {
            if self.world.thing(ability).is_some_and(|it| is_lost(it.kind())) {
                self.remove(ability);
            }
        }
    }

    /// An item or ability that `bearer` has.
    pub(super) fn own_item(&self, bearer: ThingId, item: ThingId) -> Result<&Thing, Refusal> {
        Some(self.existing(item)?)
            .filter(|it| it.bearer == Some(bearer))
            .ok_or(Refusal::Lapsed("it is not carried"))
    }

    pub(super) fn drop_item(
        &mut self,
        bearer: ThingId,
        item: ThingId,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        if self.own_item(bearer, item)?.kind().is_ability() {
            return Err("an ability cannot be dropped".into());
        }
        self.may_take_off(item, by)?;
        self.let_fall(item);
        Ok(())
    }

    /// The hero drops an item, which she then walks over without taking it.
    pub(super) fn discard(&mut self, item: ThingId) -> Result<(), Refusal> {
        self.attempt(ThingId::HERO, Action::Drop(item), None)?;
        self.world.memory.visited.insert(item);
        self.world.change(item, |it| it.is_discarded = it.bearer.is_none());
        Ok(())
    }

    /// The hero drops all that is in a slot, and takes `item`. The turn is spent once anything has fallen.
    pub(super) fn swap_for(&mut self, slot: usize, item: ThingId) -> Result<(), Refusal> {
        let old = self.world.hero().bag.slot(slot).to_vec();
        for (index, &old) in old.iter().rev().enumerate() {
            if let Err(refusal) = self.discard(old) {
                return if index == 0 { Err(refusal) } else { Ok(()) };
            }
        }
        let taken = self.attempt(ThingId::HERO, Action::Take(item), None);
        if old.is_empty() { taken } else { Ok(()) }
    }

    pub(super) fn put_on(
        &mut self,
        bearer: ThingId,
        item: ThingId,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        self.own_item(bearer, item)?
            .kind()
            .equip
            .as_ref()
            .ok_or("it has no `equip`, so it cannot be worn")?;
        if let Some(old) = self.world.worn_in_place_of(bearer, item).filter(|&old| old != item) {
            self.may_take_off(old, by)?;
            self.own_item(bearer, item)?;
        }
        self.equip(bearer, item, true, true);
        Ok(())
    }

    pub(super) fn take_off(&mut self, bearer: ThingId, item: ThingId) -> Result<(), Refusal> {
        self.own_item(bearer, item)?;
        self.equip(bearer, item, false, true);
        Ok(())
    }

    /// Asks about the taking off that another action involves, so that a cursed item stays on.
    pub(super) fn may_take_off(
        &mut self,
        item: ThingId,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let Some(bearer) = self.world.thing(item).filter(|it| it.equipped).and_then(|it| it.bearer)
        else {
            return Ok(());
        };
        match self.intercept_action(bearer, Action::Unequip(item), by)? {
            Some(_) => Err(Refusal::STOPPED),
            None => self.existing(item).map(drop),
        }
    }

    pub(super) fn let_fall(&mut self, item: ThingId) {
        let Some((bearer, at)) =
            self.world.thing(item).and_then(|it| it.bearer).zip(self.world.place_of(item))
        else {
            return;
        };
        self.unstow(item);
        self.world.set_down(item, at);
        let line =
            format!("{} drops the {}.", self.world.name_of(bearer), self.world.name_of(item));
        self.narrator.emit_line(
            Happening::Drop { actor: bearer, item },
            self.world.in_view(bearer),
            Tone::Plain,
            line,
        );
        self.notify(item, &Hook::Dropped { dropper: bearer });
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

    /// Puts an item in a bag, or at the bearer's feet, and puts it on if nothing is worn in its place.
    pub(super) fn stow(&mut self, bearer: ThingId, item: ThingId, aloud: bool) {
        let (Some(thing), Some(at)) = (self.world.thing(item), self.world.place_of(bearer)) else {
            return self.remove(item);
        };
        let Some(pocket) =
            self.world.creature(bearer).and_then(|it| self.world.pocket_for(it, &thing.profile))
        else {
            return self.world.set_down(item, at);
        };
        self.world.lift(item);
        let thing = &mut self.world.things[&item];
        (thing.bearer, thing.is_discarded, thing.is_hidden) = (Some(bearer), false, false);
        self.world.things[&bearer].bag.add(pocket, item);
        if self.world.worn_in_place_of(bearer, item).is_none() {
            self.equip(bearer, item, true, aloud);
        }
    }

    pub(super) fn equip(&mut self, bearer: ThingId, item: ThingId, on: bool, aloud: bool) {
        if self.world.thing(item).is_none_or(|it| it.kind().equip.is_none() || it.equipped == on) {
            return;
        }
        if let Some(old) = self.world.worn_in_place_of(bearer, item).filter(|_| on) {
            self.equip(bearer, old, false, false);
        }
        self.world.change(item, |thing| thing.equipped = on);
        let line = format!(
            "{} {} the {}.",
            self.world.name_of(bearer),
            if on { "readies" } else { "puts away" },
            self.world.name_of(item)
        );
        self.narrator.emit_line(
            Happening::Equip { actor: bearer, item, on },
            self.world.in_view(bearer),
            Tone::Plain,
            if aloud { line } else { String::new() },
        );
        self.notify(item, &Hook::Equipped { bearer, on });
    }
}
