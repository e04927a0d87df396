//! Picking up, dropping and wearing items.

use waydown_content::Reference;
use waydown_plugin::ThingId;
use waydown_runtime::Hook;

use super::Game;
use super::action::{Action, Refusal};
use crate::{Happening, Tone};

impl Game {
    /// The hero takes whatever items she steps on, but for those that she dropped.
    pub(super) fn pick_up(&mut self, item: ThingId) {
        let Some(thing) = self.world.thing(item).filter(|it| it.kind().is_item()) else { return };
        let line = if thing.is_discarded {
            format!("The {} lies where it was dropped.", thing.name())
        } else if let Err(Refusal::Explained(line)) =
            self.perform(ThingId::HERO, Action::Take { item })
        {
            line
        } else {
            return;
        };
        self.narrator.emit_line(Happening::Say { actor: ThingId::HERO }, true, Tone::Plain, line);
    }

    pub(super) fn take(&mut self, taker: ThingId, item: ThingId) -> Result<(), Refusal> {
        let Some(profile) =
            self.world.thing(item).map(|it| &it.profile).filter(|it| it.kind.is_item())
        else {
            return Err(Refusal::Illegal("only an item can be carried".into()));
        };
        if self.world.creature(taker).and_then(|it| self.world.pocket_for(it, profile)).is_none() {
            return Err(Refusal::Explained(format!("No room for the {}.", profile.kind.name)));
        }
        let line = format!("{} takes the {}.", self.world.name_of(taker), profile.kind.name);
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
        Ok(())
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
        let id = self.run.new_id();
        self.give(id, bearer, item).unwrap_or_else(|cause| self.narrator.warn(cause));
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
    fn stow(&mut self, bearer: ThingId, item: ThingId, aloud: bool) {
        let (Some(thing), Some(at)) = (self.world.thing(item), self.world.place_of(bearer)) else {
            return self.remove(item);
        };
        let Some(pocket) =
            self.world.creature(bearer).and_then(|it| self.world.pocket_for(it, &thing.profile))
        else {
            return self.world.set_down(item, at);
        };
        self.world.lift(item);
        self.world.things[&item].bearer = Some(bearer);
        self.world.things[&item].is_discarded = false;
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
