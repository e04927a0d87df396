//! One command, and the time that passes after it.

use smallvec::SmallVec;
use waydown_content::{Command, Outcome};
use waydown_plugin::{Action, Class, Decision, ThingId, limits};
use waydown_runtime::{Answer, Hook, HookCode};

use super::Game;
use super::action::Refusal;
use super::commands::Cost;
use crate::behaviours::{Attachment, FirstDecision, Instance};
use crate::world::ACTION_ENERGY;
use crate::{Event, Happening, Tone};

/// However she is slowed, the hero acts again within four rounds.
const SLOWEST_HERO: i32 = 25;
/// However often she is delayed, she acts again within so many rounds.
const MOST_ROUNDS: i32 = (limits::DELAY + ACTION_ENERGY) / SLOWEST_HERO;

impl Game {
    /// Plays one command. One that fails costs no turn, and after the end all are ignored.
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        if self.world.outcome != Outcome::Playing {
            return Vec::new();
        }
        self.behaviours.trace.add(|| format!("turn {}: {command}", self.world.turn));
        self.command = Some(command);
        let done = self.obey(command);
        if let Err(refusal) = &done {
            let line = match refusal {
                Refusal::Explained(line) => line.clone(),
                Refusal::Forbidden { is_explained: false } => "Something prevents that.".into(),
                _ => String::new(),
            };
            self.narrator.emit_line(Happening::Refused, true, Tone::Plain, line);
        }
        self.spread_news();
        self.command = None;
        if done == Ok(Cost::Turn) {
            self.world.turn += 1;
            self.pass_time();
        }
        if std::mem::take(&mut self.run.descending) && self.world.outcome == Outcome::Playing {
            self.descend();
        }
        self.finish_command()
    }

    pub(super) fn finish_command(&mut self) -> Vec<Event> {
        self.spread_news();
        self.report_faults();
        self.exposed.clear();
        self.promised.clear();
        self.run.story.note(&self.world, self.narrator.events());
        self.trials.get_mut().clear();
        for id in self.world.sweep() {
            self.behaviours.detach_all(id);
        }
        self.close_stale_prompts();
        self.world.remember();
        self.narrator.take_events(self.world.turn)
    }

    pub(super) fn delay(&mut self, id: ThingId, amount: i32) -> Result<(), Refusal> {
        let thing =
            self.world.thing_mut(id).filter(|it| it.class != Class::Corpse).ok_or(Refusal::DEAD)?;
        thing.energy = (thing.energy - amount).clamp(-limits::DELAY, limits::DELAY);
        Ok(())
    }

    /// Plays rounds until the hero can act again: none or one if she is quick, several if slow.
    fn pass_time(&mut self) {
        self.world.things[&ThingId::HERO].energy -= ACTION_ENERGY;
        for _ in 0..MOST_ROUNDS {
            if self.world.hero().energy >= 0 || !self.goes_on() {
                break;
            }
            self.round();
            let hero = &mut self.world.things[&ThingId::HERO];
            hero.energy += hero.pace().max(SLOWEST_HERO);
        }
        let hero = &mut self.world.things[&ThingId::HERO];
        hero.energy = hero.energy.clamp(0, limits::DELAY);
    }

    fn goes_on(&self) -> bool {
        self.world.outcome == Outcome::Playing && !self.run.descending
    }

    /// Call this when a level has been laid out or loaded, so that its first round is as quick as any.
    pub(super) fn prepare_rounds(&mut self) {
        self.world.let_all_lie();
        self.behaviours.hearers(&self.world, HookCode::TurnPassed);
    }

    /// A thing that is added during a round first takes part in the next.
    fn round(&mut self) {
        self.world.count_round_of_marks();
        let mut waiting = 0..self.world.things.next_serial();
        let mut round = self.world.begin_round();
        while let Some(id) = self.world.next_actor(&mut round) {
            self.spend_energy(id);
            self.world.let_lie(id);
        }
        if self.goes_on() {
            self.pass_terrain();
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
            self.spread_news();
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
        let actions = thing.energy.max(0) / ACTION_ENERGY;
        thing.energy -= actions * ACTION_ENERGY;
        for _ in 0..actions {
            if self.goes_on() {
                self.acting = Some(id);
                self.act(id);
                self.acting = None;
                self.world.marks.count_action(id);
                self.spread_news();
            }
        }
    }

    /// Asks a monster's behaviours, then its strategy, and then each one that that defers to.
    fn act(&mut self, id: ThingId) {
        if !self.perceive(id) {
            return;
        }
        let (mut path, applied) = (SmallVec::<[usize; 4]>::new(), self.chain.applied);
        let overruled = self.overrule(id);
        let decision = match overruled {
            Some(decision) => decision,
            None => loop {
                match self.decide(id, &path) {
                    Decision::Ask(strategy) => path.push(strategy.index()),
                    decision => break decision,
                }
            },
        };
        let action = match decision {
            // What it has just done may have ended it.
            _ if !self.world.is_actor(id) => return,
            Decision::Step(direction) => Action::Step(direction),
            Decision::Attack(target) => Action::Attack(target),
            _ => Action::Wait,
        };
        let action =
            self.follow_trail(id, action, overruled.is_some() || self.chain.applied != applied);
        let done = self.attempt(id, action, None);
        self.trace_outcome(|| format!("{action:?}"), &done);
        if let (Err(Refusal::Illegal(cause)), None) = (done, overruled)
            && let Some(strategy) =
                self.behaviours.attached_as(id, &Attachment::Strategy(path.to_vec()))
        {
            self.refuse(&strategy.clone(), &cause);
        }
    }

    /// The decision of the first behaviour that takes the strategy's place.
    #[inline]
    fn overrule(&mut self, id: ThingId) -> Option<Decision> {
        if !self.behaviours.hears(id, HookCode::BeforeDecision) {
            return None;
        }
        let mut first = FirstDecision(None);
        let batches = self.put_to(id, &mut first, |_| true);
        self.apply(batches);
        first.0
    }

    /// The decision of the strategy at `path`, after its effects. With no strategy there, it waits.
    fn decide(&mut self, id: ThingId, path: &[usize]) -> Decision {
        let mut decided = Decision::Wait;
        let is_asked = |it: &Instance| matches!(&it.attachment, Attachment::Strategy(own) if own.iter().eq(path));
        let batches = self.consult(id, &Hook::Decide, is_asked, |answer| {
            if let Answer::Decide(decision) = answer {
                decided = decision;
            }
        });
        self.apply(batches);
        decided
    }
}
