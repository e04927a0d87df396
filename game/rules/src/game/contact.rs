//! Moving, and the arbiter that decides what happens when a mover meets a resident.

use waydown_content::Command;
use waydown_plugin::{Class, Contact, Direction, Pos, Role, ThingId, Whom, limits};
use waydown_runtime::{Answer, Hook};

use super::Game;
use super::action::Refusal;
use super::perception::FIXTURE_LOUDNESS;
use crate::behaviours::Batch;
use crate::world::{Obstacle, blocks_hero};
use crate::{Footing, Gait, Happening, Tone};

pub(super) const BLOCKED: Refusal = Refusal::Lapsed("something is in the way");

impl Game {
    /// A step may become an attack, a swap or the working of an object.
    pub(super) fn step(&mut self, mover: ThingId, direction: Direction) -> Result<(), Refusal> {
        let Some(from) = self.world.contents.place_of(mover) else {
            return Err(Refusal::Illegal("a carried item cannot step".into()));
        };
        let (to, thing) = (from.step(direction), &self.world.things[&mover]);
        if !self.world.tiles.is_floor(to) {
            return Err(Refusal::Illegal(format!("{} cannot step into a wall", thing.name())));
        }
        if thing.class == Class::Corpse {
            return Err(Refusal::DEAD);
        }
        let whom = thing.whom();
        let is_clear = self.world.obstacle(to) == Obstacle::default()
            && !self.world.terrain.has_hazards()
            && !thing.is_pinned();
        if !is_clear && whom != Whom::NOBODY {
            if let Some(resident) = self.world.creature_at(to).map(|it| it.id) {
                return self.meet(mover, resident, (from, to));
            }
            if !self.world.obstacle(to).presence.blocks.overlaps(whom) {
                self.check_footing(mover, to)?;
            }
            if self.is_pinned(mover) {
                let line = format!("{} cannot pull free.", thing.name());
                self.narrator.emit_line(
                    Happening::Say { actor: mover },
                    mover == ThingId::HERO,
                    Tone::Plain,
                    line,
                );
                return Ok(());
            }
            match self.arbitrate(mover, to) {
                Contact::Refuse if mover == ThingId::HERO => return self.force_way(to),
                Contact::Refuse => return Err(BLOCKED),
                Contact::Operate => return Ok(()),
                // What the objects did may have moved the mover, or filled the tile.
                _ if self.world.place_of(mover) != Some(from)
                    || self.world.obstacle(to).occupied
                    || !self.world.tiles.is_floor(to)
                    || self.check_footing(mover, to).is_err() =>
                {
                    return Ok(());
                }
                _ => {}
            }
        }
        self.travel(mover, to, Gait::Step);
        Ok(())
    }

    /// Nobody steps into terrain that blocks or swallows.
    #[inline]
    fn check_footing(&self, mover: ThingId, to: Pos) -> Result<(), Refusal> {
        let (world, thing) = (&self.world, &self.world.things[&mover]);
        if !world.terrain.has_hazards() {
            return Ok(());
        }
        let all = world.terrain.at(to).iter().map(|it| (world.footing_in(it, thing), &it.name));
        match all.max().map(|(footing, name)| (footing, name.to_lowercase())) {
            Some((footing, _)) if footing.bars() && mover != ThingId::HERO => Err(BLOCKED),
            Some((Footing::Deadly, name)) => {
                Err(Refusal::Explained(format!("{} will not step into the {name}.", thing.name())))
            }
            Some((Footing::Blocked, name)) => {
                Err(Refusal::Explained(format!("The {name} is in the way.")))
            }
            _ => Ok(()),
        }
    }

    /// The creature that a step in this direction would attack.
    pub(super) fn foe_ahead(&self, mover: ThingId, direction: Direction) -> Option<ThingId> {
        let (walker, from) = self.world.creature(mover).zip(self.world.place_of(mover))?;
        let other = self.world.creature_at(from.step(direction))?;
        (other.disguise.is_none() && walker.side.fights(other.side)).then_some(other.id)
    }

    /// `by` is the thing whose effect it is. What is slippery carries a thing on past its distance.
    pub(super) fn push(
        &mut self,
        target: ThingId,
        direction: Direction,
        distance: i32,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let mut expected = self.world.contents.place_of(target);
        for steps in 0..limits::LAYOUT_SIDE {
            let thing = self.world.thing(target).filter(|it| it.class != Class::Corpse);
            let Some((thing, at)) = thing.zip(self.world.contents.place_of(target)) else {
                return if steps == 0 { Err(BLOCKED) } else { Ok(()) };
            };
            let (mover, next) = (self.world.mover(thing), at.step(direction));
            let slides = self.world.terrain.at(at).iter().any(|it| it.slippery && !thing.flies());
            let is_over = steps >= distance && !(slides && expected == Some(at));
            let goes = self.world.fits(mover, next)
                && !self.run.descending
                && (target == ThingId::HERO || !self.would_cut_off(target, next));
            if is_over || !goes {
                return if steps == 0 { Err(BLOCKED) } else { Ok(()) };
            }
            let falls = self.world.terrain.footing(mover, next) == Footing::Deadly;
            let pusher = by
                .map(|it| self.answerable_for(it))
                .filter(|&it| it != target && self.world.creature(it).is_some());
            if falls && pusher.is_some() {
                self.world.things[&target].provoker = pusher;
            }
            self.travel(target, next, Gait::Push);
            expected = Some(next);
            if falls {
                break;
            }
        }
        Ok(())
    }

    /// Moves a thing to a tile that it may be on, and lets everything there know.
    pub(super) fn travel(&mut self, mover: ThingId, to: Pos, gait: Gait) {
        if let Some(from) = self.shift(mover, to, gait) {
            self.arrive(mover, from, gait);
        }
    }

    /// Nothing is told until both have moved.
    pub(super) fn travel_together(&mut self, moves: [(ThingId, Pos); 2], gait: Gait) {
        let origins =
            moves.map(|(mover, to)| self.shift(mover, to, gait).map(|from| (mover, from)));
        for (mover, from) in origins.into_iter().flatten() {
            self.arrive(mover, from, gait);
        }
    }

    fn meet(
        &mut self,
        mover: ThingId,
        resident: ThingId,
        (from, to): (Pos, Pos),
    ) -> Result<(), Refusal> {
        if let Some(foe) = from.direction_to(to).and_then(|it| self.foe_ahead(mover, it)) {
            return self.attack(mover, foe, false);
        }
        if mover != ThingId::HERO {
            return Err(BLOCKED);
        }
        if self.world.things[&resident].disguise.is_some() {
            self.operate(mover, resident, to);
            self.unmask(resident);
            return Ok(());
        }
        match self.greet(resident, to) {
            Contact::Operate => return Ok(()),
            Contact::Refuse => return Err(BLOCKED),
            _ if (self.world.place_of(mover), self.world.place_of(resident))
                != (Some(from), Some(to)) =>
            {
                return Ok(());
            }
            _ if self.is_pinned(mover) || blocks_hero(self.world.obstacle(to).presence) => {
                return Err(BLOCKED);
            }
            _ => self.check_footing(mover, to)?,
        }
        self.pass_friend(resident, (from, to))
    }

    /// She changes places with a friend, so that none ever plugs a corridor. If her tile would harm
    /// it, it steps aside where it can.
    fn pass_friend(&mut self, friend: ThingId, (from, to): (Pos, Pos)) -> Result<(), Refusal> {
        let (mover, hers) =
            (self.world.mover(&self.world.things[&friend]), self.world.obstacle(from).presence);
        let footing = self.world.terrain.footing(mover, from);
        let is_unfit = (hers.harms | hers.blocks).overlaps(mover.whom) || footing != Footing::Clear;
        let aside =
            to.neighbours().into_iter().find(|&at| is_unfit && self.world.is_safe(mover, at));
        let place = aside.or(Some(from).filter(|_| !footing.bars())).ok_or(BLOCKED)?;
        self.travel_together([(ThingId::HERO, to), (friend, place)], Gait::Step);
        Ok(())
    }

    /// What a creature that is not her foe says to the hero's step, unless she only wants to get by.
    fn greet(&mut self, resident: ThingId, at: Pos) -> Contact {
        let is_again = self.run.greeted == Some(resident) && !self.can_walk_round(at);
        // Exploring stops only for one who may open the way, and at most once on each visit.
        let is_sought = || {
            self.run.greeted != Some(resident)
                && self.explorer().is_sought(&self.world.things[&resident])
        };
        if is_again || (self.command == Some(Command::Explore) && !is_sought()) {
            return Contact::Enter;
        }
        let verdict = self.touch(ThingId::HERO, resident, at);
        if verdict != Contact::Enter {
            self.run.greeted = Some(resident);
        }
        verdict
    }

    /// Asks each object on the tile, from the top down, until one keeps the mover out.
    fn arbitrate(&mut self, mover: ThingId, at: Pos) -> Contact {
        let mut verdicts =
            self.objects_at(at).into_iter().rev().map(|it| self.touch(mover, it, at));
        verdicts.find(|&it| it != Contact::Enter).unwrap_or(Contact::Enter)
    }

    /// Asks one thing on the tile. Where its behaviours leave it open, its presence decides.
    fn touch(&mut self, mover: ThingId, resident: ThingId, at: Pos) -> Contact {
        let is_masked =
            |it: &crate::Thing| it.is_secret() && blocks_hero(it.presence | it.guise().presence);
        if mover == ThingId::HERO && self.world.thing(resident).is_some_and(is_masked) {
            self.world.turn_toward(mover, at);
            self.discover(resident);
            return Contact::Operate;
        }
        let mut answers = smallvec::SmallVec::<[Answer; 2]>::new();
        let batches =
            self.consult(resident, &Hook::Contact { mover }, |_| true, |it| answers.push(it));
        let said = |verdict: &Contact| answers.contains(&Answer::Contact(*verdict));
        let whom = self.world.things[&mover].whom();
        let blocks = self.world.thing(resident).is_some_and(|it| it.presence.blocks.overlaps(whom));
        let verdict = [Contact::Operate, Contact::Refuse, Contact::Enter].into_iter().find(said);
        let verdict = verdict.unwrap_or(if blocks { Contact::Refuse } else { Contact::Enter });
        if mover == ThingId::HERO && self.world.creature(resident).is_none() {
            let asks = verdict == Contact::Operate && batches.iter().any(Batch::asks);
            let refusers = &mut self.world.memory.refusers;
            match !blocks && (verdict == Contact::Refuse || asks) {
                true => refusers.insert(resident),
                false => refusers.remove(&resident),
            };
        }
        if verdict == Contact::Operate {
            self.operate(mover, resident, at);
        }
        self.apply(batches);
        verdict
    }

    fn operate(&mut self, actor: ThingId, target: ThingId, at: Pos) {
        self.world.turn_toward(actor, at);
        self.narrator.emit(Happening::Operate { actor, target }, self.world.in_view(actor));
        if actor == ThingId::HERO {
            self.world.memory.visited.insert(target);
            if self.world.creature(target).is_none() {
                self.make_noise(at, FIXTURE_LOUDNESS);
            }
        }
    }

    fn shift(&mut self, actor: ThingId, to: Pos, gait: Gait) -> Option<Pos> {
        let from = self.world.contents.place_of(actor)?;
        let thing = &mut self.world.things[&actor];
        match gait {
            Gait::Step => thing.face(from.direction_to(to)),
            _ => self.world.marks.cancel(actor),
        }
        thing.is_stray |= thing.class == Class::Object;
        if actor == ThingId::HERO {
            self.run.greeted = None;
        }
        self.world.put(actor, to);
        self.narrator.emit(
            Happening::Move { actor, from, to, gait },
            self.world.in_view_at(actor, [from, to]),
        );
        Some(from)
    }

    fn arrive(&mut self, mover: ThingId, from: Pos, gait: Gait) {
        let Some(at) = self.world.contents.place_of(mover) else { return };
        self.tread(mover, (from, at), gait);
        let is_still_there = |game: &Self| {
            game.world.creature(mover).is_some() && game.world.place_of(mover) == Some(at)
        };
        for &resident in &self.objects_at(at) {
            if is_still_there(self) {
                let batches = self.consult(resident, &Hook::Entered { mover }, |_| true, drop);
                // A hidden trap that goes off is hidden no longer.
                if !batches.is_empty() {
                    self.discover(resident);
                }
                self.apply(batches);
            }
        }
        if mover == ThingId::HERO && is_still_there(self) {
            for resident in self.objects_at(at) {
                self.world.memory.visited.insert(resident);
                self.pick_up(resident);
            }
        }
        if self.world.thing(mover).is_some_and(|it| it.class != Class::Corpse) {
            self.notify(mover, &Hook::Moved { from });
        }
    }

    /// A creature that has stopped flying treads on what lies under it.
    pub(super) fn touch_down(&mut self, mover: ThingId) {
        self.expose(mover, None);
        let Some(at) = self.world.contents.place_of(mover) else { return };
        for resident in self.objects_at(at) {
            let is_there =
                self.world.creature(mover).is_some() && self.world.place_of(mover) == Some(at);
            if is_there
                && self.world.thing(resident).is_some_and(|it| it.profile.has(&Role::Underfoot))
            {
                self.notify(resident, &Hook::Entered { mover });
            }
        }
    }

    #[inline]
    pub(super) fn objects_at(&self, at: Pos) -> smallvec::SmallVec<[ThingId; 4]> {
        if !self.world.obstacle(at).has_fixture {
            return Default::default();
        }
        self.world.things_at(at).filter(|it| it.class == Class::Object).map(|it| it.id).collect()
    }
}
