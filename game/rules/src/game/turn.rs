//! One command, and the time that passes after it.

use waydown_content::{Command, Outcome};
use waydown_host::{Choice, Hook};
use waydown_plugin::{Class, Role, ThingId};

use super::Game;
use crate::mind::Seat;
use crate::{Event, Happening, Tone};

const ACTION_ENERGY: i32 = 100;
/// However she is slowed, the hero acts again within four rounds.
const SLOWEST_HERO: i32 = 25;

/// Why a command did nothing: a line for the crawl, or nothing if that is plain or was said.
pub(super) type Refusal = String;

impl Game {
    /// Plays one command. One that fails costs no turn, and after the end all are ignored.
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        if self.world.outcome != Outcome::Playing {
            return Vec::new();
        }
        match self.obey(command) {
            Ok(()) => {
                self.world.turn += 1;
                self.pass_time();
            }
            Err(line) => self.tell(Happening::Refused, true, Tone::Plain, line),
        }
        if std::mem::take(&mut self.descending) && self.world.outcome == Outcome::Playing {
            self.descend();
        }
        self.finish_command()
    }

    pub(super) fn finish_command(&mut self) -> Vec<Event> {
        self.report_failures();
        let minds = self.minds.get_mut();
        self.world.sweep(|id| drop(minds.remove(&id)));
        self.world.remember();
        let mut events = std::mem::take(&mut self.events);
        events.iter_mut().for_each(|event| event.turn = self.world.turn);
        events
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Step(direction) => {
                self.step(ThingId::HERO, direction).then_some(()).ok_or_else(String::new)
            }
            Command::Wait => Ok(()),
            Command::Guide => self.call_guide(),
            Command::Explore => self.explore(),
            Command::Use { slot, target } => self.use_slot(slot, target),
            Command::Drop { slot } => self.drop_slot(slot),
        }
    }

    fn call_guide(&mut self) -> Result<(), Refusal> {
        let guide = self.campaign().guide.clone().ok_or("No guide answers in this dungeon.")?;
        if !self.world.things().any(|thing| thing.profile.has(&Role::Exit)) {
            return Err("There is no way down from here.".into());
        }
        if let Some(old) = self.run.guide {
            self.remove(old);
        }
        let id = self.run.chance.new_id();
        self.spawn(id, &guide, self.world.hero_at(), |thing| thing.owner = Some(ThingId::HERO))?;
        self.run.guide = Some(id);
        let line = format!("Follow the {}.", self.name(id));
        self.tell(Happening::Say { actor: id }, true, Tone::Story, line);
        Ok(())
    }

    /// Plays rounds until the hero can act again: none or one if she is quick, several if slow.
    fn pass_time(&mut self) {
        let mut energy = self.world.hero().energy - ACTION_ENERGY;
        while energy < 0 && self.goes_on() {
            self.round();
            energy += self.world.hero().pace().max(SLOWEST_HERO);
        }
        self.world.things[&ThingId::HERO].energy = energy.max(0);
    }

    fn goes_on(&self) -> bool {
        self.world.outcome == Outcome::Playing && !self.descending
    }

    fn round(&mut self) {
        self.world.threats.retain_mut(|(_, turns)| {
            *turns -= 1;
            *turns > 0
        });
        // Things added during the round come after these, and removed ones keep their places.
        let present = self.world.things.len();
        for index in 0..present {
            self.spend_energy(index);
        }
        for index in 0..present {
            let thing = &self.world.things[index];
            let is_idle = thing.is_idle && thing.statuses.is_empty();
            if !is_idle && !thing.gone && thing.class != Class::Corpse && self.goes_on() {
                let id = thing.id;
                self.notify(id, Hook::TurnPassed);
                self.world.things[index].is_idle = !self.hears_turns(id);
                self.tick_statuses(id);
            }
        }
    }

    fn spend_energy(&mut self, index: usize) {
        let thing = &mut self.world.things[index];
        let id = thing.id;
        if id == ThingId::HERO || !matches!(thing.class, Class::Creature | Class::Cloud) {
            return;
        }
        thing.energy += thing.pace();
        let actions = thing.energy / ACTION_ENERGY;
        thing.energy %= ACTION_ENERGY;
        for _ in 0..actions {
            if self.goes_on() {
                self.act(id);
            }
        }
    }

    /// Asks a monster's strategy, and then each one that it defers to.
    fn act(&mut self, id: ThingId) {
        let mut path = smallvec::SmallVec::<[usize; 4]>::new();
        let can_act =
            |game: &Self| game.world.thing(id).is_some_and(|it| it.class != Class::Corpse);
        while can_act(self) {
            let mut decided = None;
            let is_asked = |seat: &Seat| matches!(seat, Seat::Strategy(it) if it.iter().eq(&path));
            let batches =
                self.call_all(id, Hook::Decide, is_asked, |answer| decided = Some(answer.choice()));
            let is_gone = !batches.is_empty() && {
                self.apply(batches);
                !can_act(self)
            };
            let Some(choice) = decided.filter(|_| !is_gone) else { return };
            let done = match choice {
                Choice::Wait => Ok(()),
                Choice::Step(direction) => self.ordered_step(id, direction),
                Choice::Attack(target) => self.ordered_attack(id, target, 1),
                Choice::Ask(param) => {
                    path.push(param);
                    continue;
                }
            };
            if let Err(cause) = done {
                let mut culprit = None;
                self.each_part(id, is_asked, |part| culprit = Some(part.instance.code().clone()));
                culprit.into_iter().for_each(|code| self.refuse(&code, &cause));
            }
            return;
        }
    }
}
