//! Monsters noticing, hearing, searching and giving up.

use waydown_content::Senses;
use waydown_plugin::{Action, Awareness, Pos, ThingId};

use super::Game;
use super::action::Refusal;
use crate::{Happening, Tone};

/// Steps that the noise of a blow carries.
pub(super) const BLOW_LOUDNESS: i32 = 6;
/// The same for a door, a lever or a chest.
pub(super) const FIXTURE_LOUDNESS: i32 = 4;

impl Game {
    /// How a monster that comes with the level begins. Only `may_sleep` lets chance put it to sleep.
    pub(super) fn set_first_awareness(&mut self, id: ThingId, may_sleep: bool) {
        let Some(thing) = self.world.thing(id).filter(|it| it.is_actor()) else { return };
        let (Some(senses), None) = (thing.kind().senses, thing.kind().awareness) else { return };
        let foe = self.world.seen_foe(thing, senses.sight).and_then(|it| self.world.place_of(it));
        let is_unaware = thing.senses().is_some() && foe.is_none();
        if may_sleep && senses.sleeps > 0 && self.run.dice.chance(senses.sleeps) {
            self.world.things[&id].mind.awareness = Awareness::Asleep;
        } else if is_unaware {
            self.world.things[&id].mind.awareness = Awareness::Wandering;
        } else if let Some(at) = foe {
            self.keep_in_sight(id, at);
        }
    }

    /// Lets a monster look round as its action begins. Returns whether it is awake enough to act.
    #[inline]
    pub(super) fn perceive(&mut self, id: ThingId) -> bool {
        match self.world.thing(id).and_then(|it| it.senses()) {
            Some(senses) => self.look_round(id, senses),
            None => true,
        }
    }

    fn look_round(&mut self, id: ThingId, senses: Senses) -> bool {
        let (world, thing) = (&self.world, &self.world.things[&id]);
        let (mind, foe) = (thing.mind, world.seen_foe(thing, senses.sight));
        let foe = foe.and_then(|it| Some((world.thing(it)?, world.place_of(it)?)));
        let is_awake = mind.awareness != Awareness::Asleep;
        match (mind.awareness, foe) {
            (Awareness::Hunting, None) => self.lose_track(id),
            (Awareness::Hunting, Some((_, at))) => self.keep_in_sight(id, at),
            (Awareness::Wandering, _) if senses.through_walls => self.alert(id, None),
            (_, Some((foe, at))) => {
                let chance = world.notice_chance(thing, foe, at);
                if chance >= 100 || (chance > 0 && self.run.dice.chance(chance)) {
                    self.keep_in_sight(id, at);
                }
            }
            _ => {}
        }
        is_awake
    }

    fn keep_in_sight(&mut self, id: ThingId, foe: Pos) {
        self.alert(id, Some(foe));
        self.world.things[&id].mind.has_contact = true;
    }

    fn lose_track(&mut self, id: ThingId) {
        let here = self.world.place_of(id);
        let thing = &mut self.world.things[&id];
        let searches = thing.kind().senses.is_some_and(|it| it.searches);
        let mind = &mut thing.mind;
        mind.has_contact = false;
        mind.trail = mind.trail.filter(|&at| Some(at) != here && searches && !mind.has_fled);
        if mind.trail.is_none() {
            mind.patience -= 1;
        }
        if mind.patience < 0 {
            self.change_awareness(id, Awareness::Wandering);
        }
    }

    /// The action that a monster takes in place of the one that its strategy chose. `is_busy` if
    /// that has also done something else.
    #[inline]
    pub(super) fn follow_trail(&mut self, id: ThingId, chosen: Action, is_busy: bool) -> Action {
        let (world, thing) = (&self.world, &self.world.things[&id]);
        let Some((trail, here)) = thing.mind.trail.and_then(|it| Some((it, world.place_of(id)?)))
        else {
            return chosen;
        };
        if thing.mind.has_contact {
            let has_fled = match chosen {
                Action::Step(step) => {
                    here.step(step).distance(trail) > here.distance(trail)
                        && self.behaviours.paths.is_retreat(
                            world,
                            world.mover(thing),
                            (here, step),
                            trail,
                        )
                }
                Action::Wait => thing.mind.has_fled,
                _ => false,
            };
            self.world.things[&id].mind.has_fled = has_fled;
            return chosen;
        }
        let is_lurking = thing.disguise.is_some() || thing.is_hidden;
        let is_free =
            thing.is_searching() && !is_busy && !is_lurking && !world.marks.is_intending(id);
        if !is_free || !matches!(chosen, Action::Step(_) | Action::Wait) {
            return chosen;
        }
        let step = self.behaviours.paths.step_toward(world, world.mover(thing), here, trail);
        // Whatever keeps it from getting nearer wears its patience, so that no search is endless.
        let is_nearer = step.is_some_and(|it| here.step(it).distance(trail) < here.distance(trail));
        self.world.things[&id].mind.patience -= i32::from(!is_nearer);
        step.map_or(chosen, Action::Step)
    }

    /// Sets a monster hunting, toward `trail` if there is one.
    pub(super) fn alert(&mut self, id: ThingId, trail: Option<Pos>) {
        if self.world.thing(id).is_none_or(|it| !it.is_actor() || it.senses().is_none()) {
            return;
        }
        let thing = &mut self.world.things[&id];
        thing.mind.patience = thing.kind().senses.unwrap_or_default().memory;
        thing.mind.trail = trail.or(thing.mind.trail);
        self.change_awareness(id, Awareness::Hunting);
    }

    pub(super) fn set_awareness(
        &mut self,
        id: ThingId,
        awareness: Awareness,
        at: Pos,
    ) -> Result<(), Refusal> {
        if id == ThingId::HERO {
            return Err("only a monster has an awareness".into());
        }
        self.world.thing(id).filter(|it| it.is_actor()).ok_or(Refusal::DEAD)?;
        match awareness {
            Awareness::Hunting => {
                self.alert(id, Some(at).filter(|&at| self.world.tiles.contains(at)))
            }
            _ => self.change_awareness(id, awareness),
        }
        Ok(())
    }

    fn change_awareness(&mut self, actor: ThingId, awareness: Awareness) {
        let mind = &mut self.world.things[&actor].mind;
        let old = mind.awareness;
        if awareness != Awareness::Hunting {
            *mind = Default::default();
        }
        mind.awareness = awareness;
        if old == awareness {
            return;
        }
        let name = self.world.name_of(actor);
        let line = match (old, awareness) {
            (Awareness::Asleep, _) => format!("{name} wakes."),
            (_, Awareness::Asleep) => format!("{name} falls asleep."),
            _ => String::new(),
        };
        let seen = self.world.in_view(actor);
        self.narrator.emit_line(Happening::Awareness { actor, awareness }, seen, Tone::Plain, line);
        if awareness == Awareness::Asleep {
            self.world.marks.cancel(actor);
        }
    }

    pub(super) fn make_noise(&mut self, at: Pos, loudness: i32) {
        if loudness > 0 && self.world.tiles.contains(at) {
            for id in self.world.startled_by(at, loudness) {
                self.alert(id, Some(at));
            }
        }
    }
}
