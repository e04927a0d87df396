//! One command, and the time that passes after it.

use smallvec::SmallVec;
use waydown_content::{Command, Outcome};
use waydown_plugin::{Class, Decision, ThingId};
use waydown_runtime::{Answer, Hook, HookCode};

use super::Game;
use super::action::{Action, Refusal};
use crate::behaviours::Attachment;
use crate::world::ACTION_ENERGY;
use crate::{Event, Happening, Tone};

/// However she is slowed, the hero acts again within four rounds.
const SLOWEST_HERO: i32 = 25;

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
            Err(Refusal::Explained(line)) => {
                self.narrator.emit_line(Happening::Refused, true, Tone::Plain, line);
            }
            Err(Refusal::Plain | Refusal::Illegal(_)) => {
                self.narrator.emit(Happening::Refused, true)
            }
        }
        if std::mem::take(&mut self.run.descending) && self.world.outcome == Outcome::Playing {
            self.descend();
        }
        self.finish_command()
    }

    pub(super) fn finish_command(&mut self) -> Vec<Event> {
        self.report_faults();
        for id in self.world.sweep() {
            self.behaviours.detach_all(id);
        }
        self.world.remember();
        self.narrator.take_events(self.world.turn)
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
        self.world.outcome == Outcome::Playing && !self.run.descending
    }

    /// A thing that is added during a round first takes part in the next.
    fn round(&mut self) {
        self.world.count_round_of_marks();
        let mut waiting = 0..self.world.things.next_serial();
        for id in self.world.actors().collect::<Vec<_>>() {
            self.spend_energy(id);
        }
        let mut hearers =
            self.behaviours.hearers(&self.world, HookCode::TurnPassed).into_iter().peekable();
        while self.goes_on() {
            // Asked anew each time, since one thing's hook may afflict a later one.
            let afflicted = self.world.first_afflicted(waiting.clone());
            let hearer = hearers
                .next_if(|it| it.0 < waiting.end && afflicted.is_none_or(|other| *it <= other));
            let Some((serial, id)) = hearer.or(afflicted) else { return };
            waiting.start = serial + 1;
            self.notify(id, &Hook::TurnPassed);
            self.tick_statuses(id);
        }
    }

    fn spend_energy(&mut self, id: ThingId) {
        let thing = &mut self.world.things[&id];
        if thing.gone || thing.class == Class::Corpse {
            return;
        }
        let pace = thing.pace();
        if pace == 0 {
            return self.world.marks.cancel(id);
        }
        thing.energy += pace;
        let actions = thing.energy / ACTION_ENERGY;
        thing.energy %= ACTION_ENERGY;
        for _ in 0..actions {
            if self.goes_on() {
                self.acting = Some(id);
                self.act(id);
                self.acting = None;
                self.world.marks.count_action(id);
            }
        }
    }

    /// Asks a monster's strategy, and then each one that it defers to.
    fn act(&mut self, id: ThingId) {
        let mut path = SmallVec::<[usize; 4]>::new();
        // The dead have no instances, and the removed are not called, so neither decides anything.
        while let Some(decision) = self.decide(id, &path) {
            let action = match decision {
                Decision::Ask(strategy) => {
                    path.push(strategy.index());
                    continue;
                }
                Decision::Step(direction) => Action::Step(direction),
                Decision::Attack(target) => Action::Attack { target, reach: 1 },
                _ => Action::Wait,
            };
            if let Err(cause) = self.perform_for_behaviour(id, action)
                && let Some(strategy) =
                    self.behaviours.attached_as(id, &Attachment::Strategy(path.to_vec()))
            {
                self.refuse(&strategy.clone(), &cause);
            }
            return;
        }
    }

    /// The decision of the strategy at `path`, after its effects, unless those ended the monster.
    fn decide(&mut self, id: ThingId, path: &[usize]) -> Option<Decision> {
        let mut decided = None;
        let is_asked =
            |it: &Attachment| matches!(it, Attachment::Strategy(own) if own.iter().eq(path));
        let batches = self.consult(id, &Hook::Decide, is_asked, |answer| {
            if let Answer::Decide(decision) = answer {
                decided = Some(decision);
            }
        });
        if !batches.is_empty() {
            self.apply(batches);
            self.world.thing(id).filter(|it| it.class != Class::Corpse)?;
        }
        decided
    }
}
