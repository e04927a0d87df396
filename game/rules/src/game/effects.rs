//! Checking and applying what behaviours ask for.

use waydown_content::{Category, Colour, Light, Override, Reference};
use waydown_plugin::{Action, Arguments, Class, Harm, Healing, Pos, Roll, Side, ThingId, Tile};
use waydown_runtime::{Effect, Hook, HookCode};

use super::Game;
use super::action::Refusal;
use super::delivery::Volley;
use super::reactions::Strike;
use crate::behaviours::Batch;
use crate::narration::shortened;
use crate::way_down::items_in;
use crate::{Happening, Mark, Thing, Tone};

impl Game {
    /// An effect that was sound when it was queued, but whose subject has since died or gone, lapses
    /// quietly. Only one that was never legal is a fault.
    pub(super) fn carry_out(
        &mut self,
        (batch, volley): (&Batch, &mut Volley),
        effect: Effect,
        new_id: Option<ThingId>,
    ) -> Result<(), Refusal> {
        self.promised.extend(new_id);
        if let Some(refusal) = effect.find_subject(|id| self.existing(id).err()) {
            return Err(refusal);
        }
        let (actor, pack) = (batch.actor, batch.behaviour.spec.id.pack());
        let (by, here) = (Some(actor), self.world.place_of(actor).unwrap_or(batch.origin));
        self.check_bolt_arrives((batch, volley), &effect)?;
        let catalog = &self.registry.catalog;
        let resolve = |category, written: &str| catalog.resolve(category, written, pack);
        let new_id = || new_id.ok_or("it has no id");
        let bearer_of =
            |item| self.world.things[&item].bearer.ok_or(Refusal::Lapsed("nobody carries it"));
        match effect {
            Effect::Heal { target, .. }
            | Effect::ChangeStat { target, .. }
            | Effect::SetStat { target, .. }
            | Effect::SetHealth { target, .. }
            | Effect::Kill { target, .. }
            | Effect::Delay { target, .. }
            | Effect::Afflict { target, .. }
                if self.world.things[&target].class == Class::Object =>
            {
                let name = self.world.name_of(target);
                return Err(
                    format!("{name} is an object, and has no health, stats or statuses").into()
                );
            }

            Effect::Step { mover, direction } => {
                self.attempt(mover, Action::Step(direction), by)?
            }
            Effect::Attack { attacker, target } => {
                self.attempt(attacker, Action::Attack(target), by)?
            }
            Effect::Push { distance: 0, .. } => {}
            Effect::Push { target, direction, distance } => {
                self.attempt(target, Action::Slide(direction, distance), by)?
            }
            Effect::Teleport { target, at } => self.attempt(target, Action::Teleport(at), by)?,
            Effect::Swap { first, second } => self.swap(actor, first, second)?,
            Effect::Take { taker, item } => {
                let done = self.attempt(taker, Action::Take(item), by);
                // Or she would not know why what she was handed has stayed where it was.
                if let (ThingId::HERO, Err(Refusal::Explained(line))) = (taker, &done) {
                    let happening = Happening::Say { actor: taker };
                    self.narrator.emit_line(happening, true, Tone::Plain, line.clone());
                }
                done?
            }
            Effect::Drop { item } => self.attempt(bearer_of(item)?, Action::Drop(item), by)?,
            Effect::Use { item, at } => {
                self.attempt(bearer_of(item)?, Action::Use(item, at), by)?
            }
            Effect::Equip { item, on: true } => {
                self.attempt(bearer_of(item)?, Action::Equip(item), by)?
            }
            Effect::Equip { item, on: false } => {
                self.attempt(bearer_of(item)?, Action::Unequip(item), by)?
            }
            Effect::Descend {} => {
                self.attempt(ThingId::HERO, Action::Descend, by)?;
                self.take_branch(actor)
            }

            Effect::Bolt { at, sprite, amount, kind } => {
                let sprite = resolve(Category::Sprite, &sprite)?;
                self.bolt((batch, volley), (here, at), sprite, (amount, &kind))?
            }
            Effect::Damage { target, amount, kind } => {
                let by = self.delivery(batch, volley, target);
                self.deal(batch, volley, Harm::new(target, amount, &kind, by))?
            }
            Effect::DamageBy { by, target, amount, kind } => {
                self.deal(batch, volley, Harm::new(target, amount, &kind, by))?
            }
            Effect::Kill { target, kind } => {
                self.kill(target, Some(self.answerable_for(actor)), &kind)?
            }
            Effect::Heal { target, amount } => {
                let mut healing = Healing::new(target, amount);
                (healing.source, healing.item) =
                    (Some(self.answerable_for(actor)), self.as_item(actor));
                self.heal(healing)?
            }
            Effect::SetHealth { target, health } => self.set_health(target, health)?,
            Effect::ChangeStat { target, stat, amount } => {
                self.change_stat(target, stat, amount)?
            }
            Effect::SetStat { target, stat, value } => self.set_stat(target, stat, value)?,
            Effect::Delay { target, amount } => self.delay(target, amount)?,
            Effect::Afflict { target, status, turns } => {
                self.dose((batch, volley), target, &resolve(Category::Status, &status)?, turns)?
            }
            Effect::Cure { target, status } => {
                self.cure(target, &resolve(Category::Status, &status)?, false)?
            }
            Effect::Threaten { at, turns } => {
                let actions = (turns > 0 && self.world.is_actor(actor)).into();
                let (damage, kind) = (Roll::default(), String::new());
                self.mark(Mark { at, owner: actor, damage, kind, turns, actions })?
            }
            Effect::CancelIntent {} => self.world.marks.withdraw(actor),
            Effect::Intend { at, least, most, kind, actions } => {
                let damage = Roll::new(least, most.max(least));
                self.mark(Mark { at, owner: actor, damage, kind, turns: 0, actions })?
            }

            Effect::Spawn { kind, at, side, owner, arguments } => {
                let reference = self.with_arguments(&kind, &arguments, pack)?;
                match reference.is_terrain {
                    true => self.spill(at, &reference, owner)?,
                    false => self.spawn(new_id()?, &reference, (actor, at), |thing| {
                        (thing.side, thing.owner) = (side.unwrap_or(thing.side), owner)
                    })?,
                }
            }
            Effect::Give { bearer, kind } => {
                self.give(new_id()?, bearer, &catalog.reference(&kind, pack)?)?
            }
            Effect::CloneThing { target, at } => self.clone_thing(new_id()?, target, at)?,
            Effect::Transform { target, kind } => {
                self.transform(target, &catalog.reference(&kind, pack)?, by)?
            }
            Effect::Revive { target, health } => self.revive(target, health)?,
            Effect::Remove { target: ThingId::HERO } => {
                return Err("the hero cannot be removed".into());
            }
            Effect::Remove { target } if self.is_protected(target, actor) => {
                return Err(Refusal::NEEDED);
            }
            Effect::Remove { target } => self.remove(target),
            Effect::BringAlong { target } => self.bring_along(target)?,
            Effect::ChangeSide { target, side } => self.change_side(target, side),
            Effect::SetOwner { target, owner } => self.world.things[&target].owner = owner,
            Effect::Identify { target } => self.identify_all(target, true),
            Effect::Recharge { item, amount } => self.recharge(item, amount)?,
            Effect::SetCooldown { item, turns } => self.set_cooldown(
                item,
                turns,
                matches!(batch.hook, HookCode::Used | HookCode::Chosen),
            ),
            Effect::SetVariable { holder, name, value } => {
                self.change_variable(holder, &name, |_| value)?
            }
            Effect::AddToVariable { holder, name, amount } => {
                self.change_variable(holder, &name, |it| it + amount)?
            }
            Effect::Signal { name, on } => self.signal(actor, name, on),
            Effect::SetTile { at, tile } => self.set_tile(at, tile)?,
            Effect::SetTerrain { at, terrain } => self.lay(
                at,
                &catalog.terrain_reference(&terrain, pack)?,
                Some(self.answerable_for(actor)),
            )?,
            Effect::ClearTerrain { at, terrain } => {
                let id = catalog.terrain_reference(&terrain, pack)?.id;
                let there = self.world.terrain.at(at).iter().find(|it| it.id == id);
                let stratum = there.ok_or(Refusal::Lapsed("that terrain is not there"))?.layer;
                self.clear_terrain(at, stratum, Some(self.answerable_for(actor)))?
            }
            Effect::DamageTerrain { at, amount, kind } => {
                self.strike(Strike::new(at, &kind, amount, Some(self.answerable_for(actor))))
            }
            Effect::Noise { at, loudness } => {
                self.narrator.emit(
                    Happening::Noise { at, loudness },
                    at.distance(self.world.hero_at()) <= loudness,
                );
                self.make_noise(at, loudness)
            }
            Effect::SetAwareness { target, awareness, at } => {
                self.set_awareness(target, awareness, at)?
            }

            Effect::Ask { text, topic, options } => {
                self.ask_player(batch, (text, topic), options)?
            }
            Effect::Say { line, everywhere } => {
                let tone = if everywhere { Tone::Story } else { Tone::Plain };
                let seen = everywhere || self.world.is_visible(here);
                self.narrator.emit_line(Happening::Say { actor }, seen, tone, shortened(&line));
            }
            Effect::Animate { target, animation, rest } => self.animate(target, animation, rest),
            Effect::Show { at, sprite } => self.narrator.emit(
                Happening::Show { at, sprite: resolve(Category::Sprite, &sprite)? },
                self.world.is_visible(at),
            ),
            Effect::Light { target, radius, colour } => {
                let light = Light { radius, colour: Colour::hex(colour) };
                self.world
                    .change(target, |thing| thing.light = Some(light).filter(|it| it.radius > 0))
            }
            Effect::Face { target, direction } => {
                self.world.change(target, |thing| thing.face(Some(direction)))
            }
            Effect::Rename { target, name } => self.relabel(
                target,
                Override::Name(shortened(name.as_deref().unwrap_or(""))),
                name.is_none(),
            )?,
            Effect::SetDescription { target, description: text } => {
                let field = Override::Description(shortened(text.as_deref().unwrap_or("")));
                self.relabel(target, field, text.is_none())?
            }
            Effect::SetSprite { target, sprite } => {
                let id = sprite.as_ref().map(|it| resolve(Category::Sprite, it)).transpose()?;
                self.relabel(target, Override::Sprite(id), sprite.is_none())?
            }
            Effect::Disguise { target, kind: Some(kind) } => {
                self.disguise(target, &catalog.reference(&kind, pack)?)?
            }
            Effect::Disguise { target, kind: None } => self.reveal(target),
            Effect::Hide { target } => self.hide(target)?,
            Effect::Detect { target, turns } => self.detect(target, turns),
            Effect::RevealTiles { at, range } => self.world.reveal_tiles(at, range),
            Effect::ForgetTiles { at, range } => self.world.forget_tiles(at, range),
        }
        Ok(())
    }

    /// A thing that an effect names.
    pub(super) fn existing(&self, id: ThingId) -> Result<&Thing, Refusal> {
        match self.world.things.get(&id) {
            Some(thing) if thing.gone => Err(Refusal::GONE),
            Some(thing) => Ok(thing),
            None if self.promised.contains(&id) => {
                Err(Refusal::Lapsed("it was not made, or is a terrain"))
            }
            None => Err(format!("there is no thing {id}").into()),
        }
    }

    pub(super) fn existing_mut(&mut self, id: ThingId) -> Result<&mut Thing, Refusal> {
        self.existing(id)?;
        Ok(&mut self.world.things[&id])
    }

    fn change_side(&mut self, target: ThingId, side: Side) {
        self.world.change(target, |thing| thing.side = side);
        self.alert(target, None);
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

    fn signal(&mut self, actor: ThingId, name: String, on: bool) {
        if on {
            self.world.signals.insert(name.clone())
        } else {
            self.world.signals.remove(&name)
        };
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

    fn mark(&mut self, mut mark: Mark) -> Result<(), Refusal> {
        if !self.world.tiles.contains(mark.at) {
            return Err("a marked tile must be on the map".into());
        }
        // The action that is being played is counted when it ends, and is not one of those meant.
        if mark.actions > 0 && self.acting == Some(mark.owner) {
            mark.actions += 1;
        }
        self.world.rouse(mark.owner);
        self.world.marks.place(mark);
        Ok(())
    }

    fn set_tile(&mut self, at: Pos, tile: Tile) -> Result<(), Refusal> {
        match tile {
            _ if !self.world.tiles.is_inner(at) => Err("the map's rim cannot be changed".into()),
            Tile::Wall if self.world.contents.at(at).next().is_some() => {
                Err("a tile with something on it cannot be filled".into())
            }
            Tile::Wall if self.would_wall_off(at) => Err(Refusal::NEEDED),
            Tile::Floor | Tile::Wall => {
                self.world.set_tile(at, tile);
                Ok(())
            }
            _ => Err("a tile can only become floor or wall".into()),
        }
    }
}
