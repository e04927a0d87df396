//! Checking and applying what behaviours ask for.

use waydown_content::{Category, Colour, Id, Light, Reference};
use waydown_plugin::{Arguments, Class, Pos, Roll, Side, ThingId, Tile};
use waydown_runtime::{Effect, Hook};

use super::Game;
use super::action::Action;
use crate::behaviours::Batch;
use crate::event::DamageCause;
use crate::way_down::items_in;
use crate::{Gait, Happening, Mark, Thing, Tone};

const LONGEST_LINE: usize = 1000;

impl Game {
    /// An effect that was sound when it was queued, but whose subject has since died or gone, lapses
    /// quietly. An error is for one that was never legal.
    pub(super) fn carry_out(
        &mut self,
        batch: &Batch,
        effect: Effect,
        new_id: Option<ThingId>,
    ) -> Result<(), String> {
        let missing = effect.find_subject(|id| match self.world.things.get(&id) {
            Some(thing) => thing.gone.then_some(Ok(())),
            None => Some(Err(format!("there is no thing {id}"))),
        });
        if let Some(outcome) = missing {
            return outcome;
        }
        let (actor, pack) = (batch.actor, batch.behaviour.spec.id.pack());
        let here = self.world.place_of(actor).unwrap_or(batch.origin);
        let catalog = &self.registry.catalog;
        let resolve = |category, written: &str| catalog.resolve(category, written, pack);
        let new_id = || new_id.ok_or("it has no id");
        match effect {
            Effect::Heal { target, .. }
            | Effect::ChangeStat { target, .. }
            | Effect::SetStat { target, .. }
            | Effect::Afflict { target, .. }
                if self.world.things[&target].class == Class::Object =>
            {
                let name = self.world.name_of(target);
                return Err(format!("{name} is an object, and has no health, stats or statuses"));
            }
            Effect::Step { mover, direction } => {
                self.perform_for_behaviour(mover, Action::Step(direction))?
            }
            Effect::Attack { attacker, target } => {
                self.perform_for_behaviour(attacker, Action::Attack { target, reach: i32::MAX })?
            }
            Effect::Bolt { at, sprite, amount, kind } => {
                self.bolt(actor, (here, at), resolve(Category::Sprite, &sprite)?, amount, &kind)?
            }
            Effect::Damage { target, amount, kind } => {
                self.hurt(target, amount, &kind, DamageCause::Effect(actor))
            }
            Effect::Heal { target, amount } => self.heal(target, amount),
            Effect::ChangeStat { target, stat, amount } => self.change_stat(target, stat, amount),
            Effect::SetStat { target, stat, value } => self.set_stat(target, stat, value),
            Effect::Afflict { target, status, turns } => {
                self.afflict(target, &resolve(Category::Status, &status)?, turns)
            }
            Effect::Cure { target, status } => {
                self.cure(target, &resolve(Category::Status, &status)?)
            }
            Effect::Spawn { kind, at, side, owner, arguments } => {
                let reference = self.with_arguments(&kind, &arguments, pack)?;
                self.spawn(new_id()?, &reference, (actor, at), |thing| {
                    (thing.side, thing.owner) = (side.unwrap_or(thing.side), owner)
                })?;
            }
            Effect::Remove { target: ThingId::HERO } => {
                return Err("the hero cannot be removed".into());
            }
            Effect::Remove { target } if self.is_protected(target, actor) => {}
            Effect::Remove { target } => self.remove(target),
            Effect::Push { target, direction, distance } => self.push(target, direction, distance),
            Effect::Teleport { target, at } => self.teleport(actor, target, at)?,
            Effect::Give { bearer, kind } => {
                self.give(new_id()?, bearer, &catalog.reference(&kind, pack)?)?
            }
            Effect::Take { taker, item } => {
                self.perform_for_behaviour(taker, Action::Take { item })?
            }
            Effect::Drop { item } => {
                if let Some(bearer) = self.world.things[&item].bearer {
                    self.perform_for_behaviour(bearer, Action::Drop { item })?;
                }
            }
            Effect::Signal { name, on } => self.signal(actor, name, on),
            Effect::Say { line, everywhere } => {
                let tone = if everywhere { Tone::Story } else { Tone::Plain };
                self.narrator.emit_line(
                    Happening::Say { actor },
                    everywhere || self.world.is_visible(here),
                    tone,
                    line.chars().take(LONGEST_LINE).collect(),
                );
            }
            Effect::Animate { target, animation, rest } => self.animate(target, animation, rest),
            Effect::Show { at, sprite } => self.narrator.emit(
                Happening::Show { at, sprite: resolve(Category::Sprite, &sprite)? },
                self.world.is_visible(at),
            ),
            Effect::Disguise { target, kind: Some(kind) } => {
                self.disguise(target, &catalog.reference(&kind, pack)?)?
            }
            Effect::Disguise { target, kind: None } => self.reveal(target),
            Effect::Threaten { at, turns } => {
                let (owner, actions) = (actor, (turns > 0 && self.world.is_actor(actor)).into());
                self.mark(Mark {
                    at,
                    owner,
                    damage: Roll::default(),
                    kind: String::new(),
                    turns,
                    actions,
                })?
            }
            Effect::Intend { at, least, most, kind, actions } => {
                let damage = Roll::new(least, most.max(least));
                self.mark(Mark { at, owner: actor, damage, kind, turns: 0, actions })?
            }
            Effect::SetTile { at, tile } => self.set_tile(at, tile)?,
            Effect::Light { target, radius, colour } => {
                let light = Light { radius, colour: Colour::hex(colour) };
                self.world
                    .change(target, |thing| thing.light = Some(light).filter(|it| it.radius > 0))
            }
            Effect::Descend {} => self.run.descending = true,
            Effect::Face { target, direction } => {
                self.world.change(target, |thing| thing.face(Some(direction)))
            }
            Effect::ChangeSide { target, side } => self.change_side(target, side),
        }
        Ok(())
    }

    fn change_side(&mut self, target: ThingId, side: Side) {
        self.world.change(target, |thing| thing.side = side);
        let (world, thing) = (&self.world, &self.world.things[&target]);
        // She cannot attack a friend, so one that has a key hands it over.
        if target != ThingId::HERO
            && !side.fights(Side::Hero)
            && items_in(world, self.catalog(), thing).any(|it| world.is_key(it))
        {
            self.leave_keys(target);
        }
    }

    fn with_arguments(
        &self,
        kind: &str,
        arguments: &Arguments,
        pack: &str,
    ) -> Result<Reference, String> {
        let mut reference = self.catalog().reference(kind, pack)?;
        for (name, argument) in arguments.iter() {
            self.catalog().set_param(&mut reference, name, argument, pack)?;
        }
        Ok(reference)
    }

    fn bolt(
        &mut self,
        actor: ThingId,
        (from, aim): (Pos, Pos),
        sprite: Id,
        amount: i32,
        kind: &str,
    ) -> Result<(), String> {
        if !self.world.sees(from, aim) {
            return Err("a bolt's target must be in sight".into());
        }
        let is_in_the_way = |&at: &Pos| {
            amount > 0 && self.world.creature_at(at).is_some_and(Thing::is_plainly_creature)
        };
        let to = from.line_to(aim).find(is_in_the_way).unwrap_or(aim);
        self.world.change(actor, |thing| thing.face(from.direction_to(to)));
        self.narrator.emit(
            Happening::Bolt { actor, from, to, sprite },
            self.world.is_visible(from) || self.world.is_visible(to),
        );
        let fixture = || {
            self.world.things_at(to).rfind(|it| it.class == Class::Object && !it.kind().is_item())
        };
        if let Some(target) = self.world.creature_at(to).or_else(fixture).map(|it| it.id) {
            self.hurt(target, amount, kind, DamageCause::Effect(actor));
        }
        Ok(())
    }

    fn teleport(&mut self, actor: ThingId, target: ThingId, at: Pos) -> Result<(), String> {
        let whom = self
            .world
            .thing(target)
            .filter(|it| it.bearer.is_none())
            .ok_or("a carried item cannot be teleported")?
            .whom();
        if !self.world.is_open(whom, at) {
            return Err(format!(
                "{} cannot be teleported into a wall or onto a taken tile",
                self.world.name_of(target)
            ));
        }
        if !self.would_cut_off(target, at) || self.leads_to_its_like(actor, at) {
            self.travel(target, at, Gait::Teleport);
        }
        Ok(())
    }

    fn signal(&mut self, actor: ThingId, name: String, on: bool) {
        let listeners: Vec<ThingId> = self.world.listeners(&name).collect();
        self.narrator
            .emit(Happening::Signal { actor, signal: name.clone(), on }, self.world.in_view(actor));
        for id in listeners {
            self.notify(id, &Hook::Signal { name: &name, on });
        }
    }

    fn animate(&mut self, target: ThingId, animation: String, rest: bool) {
        if rest {
            self.world.change(target, |thing| thing.pose = Some(animation.as_str().into()));
        }
        // Only in view, since traps all over the level animate on every turn.
        if self.world.in_view(target) {
            self.narrator.emit(Happening::Animate { actor: target, animation, rest }, true);
        }
    }

    fn mark(&mut self, mut mark: Mark) -> Result<(), String> {
        if !self.world.tiles.contains(mark.at) {
            return Err("a marked tile must be on the map".into());
        }
        // The action that is being played is counted when it ends, and is not one of those meant.
        if mark.actions > 0 && self.acting == Some(mark.owner) {
            mark.actions += 1;
        }
        self.world.marks.place(mark);
        Ok(())
    }

    fn set_tile(&mut self, at: Pos, tile: Tile) -> Result<(), String> {
        match tile {
            _ if !self.world.tiles.is_inner(at) => Err("the map's rim cannot be changed".into()),
            Tile::Wall if self.world.contents.at(at).next().is_some() => {
                Err("a tile with something on it cannot be filled".into())
            }
            Tile::Wall if self.would_wall_off(at) => Ok(()),
            Tile::Floor | Tile::Wall => {
                self.world.set_tile(at, tile);
                Ok(())
            }
            _ => Err("a tile can only become floor or wall".into()),
        }
    }
}
