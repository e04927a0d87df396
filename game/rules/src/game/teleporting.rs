//! Putting things on other tiles at a stroke.

use waydown_plugin::{Action, Class, Pos, ThingId, Whom};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use crate::{Footing, Gait, Happening};

impl Game {
    /// `sender` is the thing whose effect it is.
    pub(super) fn teleport(
        &mut self,
        sender: ThingId,
        target: ThingId,
        at: Pos,
    ) -> Result<(), Refusal> {
        let thing = self.world.thing(target).ok_or(Refusal::GONE)?;
        let bearer = thing.bearer;
        if thing.kind().is_ability() {
            return Err("an ability cannot leave its bearer".into());
        }
        let mover = self.world.mover(thing);
        if self.world.terrain.footing(mover, at) == Footing::Blocked {
            return Err(Refusal::Lapsed("the terrain keeps it out"));
        }
        if !self.world.fits(mover, at) {
            // An earlier effect may have filled a tile that was free when this was asked for.
            return Err(match self.world.tiles.is_floor(at) {
                true => Refusal::Lapsed("the tile is taken"),
                false => format!("{} cannot be teleported into a wall", self.world.name_of(target))
                    .into(),
            });
        }
        if self.would_cut_off(target, at) && !self.leads_to_its_like(sender, at) {
            return Err(Refusal::NEEDED);
        }
        match bearer {
            Some(bearer) => self.throw(bearer, target, at, sender),
            None => {
                self.travel(target, at, Gait::Teleport);
                Ok(())
            }
        }
    }

    /// An item leaves its bearer for a tile, with no line in the crawl.
    fn throw(
        &mut self,
        bearer: ThingId,
        item: ThingId,
        at: Pos,
        sender: ThingId,
    ) -> Result<(), Refusal> {
        if self.world.is_key(&self.world.things[&item].kind().id) {
            return Err(Refusal::NEEDED);
        }
        self.may_take_off(item, Some(sender))?;
        self.unstow(item);
        self.world.thing(item).ok_or(Refusal::GONE)?;
        self.world.set_down(item, at);
        self.narrator.emit(Happening::Drop { actor: bearer, item }, self.world.in_view(item));
        self.notify(item, &Hook::Dropped { dropper: bearer });
        Ok(())
    }

    /// Each is intercepted as a teleport, and neither moves unless both go where they were sent.
    pub(super) fn swap(
        &mut self,
        sender: ThingId,
        first: ThingId,
        second: ThingId,
    ) -> Result<(), Refusal> {
        let places = |game: &Self| {
            game.world.contents.place_of(first).zip(game.world.contents.place_of(second))
        };
        let (here, there) = places(self).ok_or("a carried item cannot change places")?;
        if here == there {
            return Ok(());
        }
        let moves = [(first, there, second), (second, here, first)];
        for (mover, to, _) in moves {
            if self.intercept_action(mover, Action::Teleport(to), Some(sender))?.is_some() {
                return Err(Refusal::STOPPED);
            }
        }
        if places(self) != Some((here, there)) {
            return Err(Refusal::GONE);
        }
        for (mover, to, leaver) in moves {
            let whom = self.world.things[&mover].whom();
            let mut others =
                self.world.things_at(to).filter(|it| it.id != leaver && whom != Whom::NOBODY);
            let footing =
                self.world.terrain.footing(self.world.mover(&self.world.things[&mover]), to);
            if footing == Footing::Blocked
                || others.any(|it| it.class == Class::Creature || it.presence.blocks.overlaps(whom))
            {
                return Err(Refusal::Lapsed("one of them cannot be where the other is"));
            }
            if self.would_cut_off(mover, to) {
                return Err(Refusal::NEEDED);
            }
        }
        self.travel_together([(first, there), (second, here)], Gait::Teleport);
        Ok(())
    }
}
