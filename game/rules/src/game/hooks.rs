//! Calling behaviours, and containing their faults.

use smallvec::SmallVec;
use waydown_host::{Answer, Code, Hook};
use waydown_plugin::{Class, ThingId};

use super::Game;
use crate::mind::{Batch, Call, Chance, Part, Queue, Seat};
use crate::{Happening, Tone};

/// Effects that set off hooks that queue effects, and so on.
const DEEPEST_CHAIN: u32 = 32;
/// Effects in all, from one first call.
const LONGEST_CHAIN: u32 = 65_536;
const MOST_WARNINGS: usize = 100;

pub(super) type Answers = SmallVec<[Answer; 1]>;

#[derive(Default)]
pub(super) struct Chain {
    depth: u32,
    length: u32,
}

/// The seats that hear of everything but decisions.
pub(super) fn is_behaviour(seat: &Seat) -> bool {
    !matches!(seat, Seat::Strategy(_))
}

fn title(code: &Code) -> String {
    format!("{} `{}`", code.spec.category.noun(), code.spec.id)
}

impl Game {
    /// Tells a thing's behaviours, and applies what they ask for.
    pub(super) fn notify(&mut self, id: ThingId, hook: Hook) {
        let batches = self.call_all(id, hook, is_behaviour, drop);
        self.apply(batches);
    }

    /// Whether any of a thing's behaviours does anything when a turn passes, as far as is known.
    pub(super) fn hears_turns(&self, id: ThingId) -> bool {
        let minds = self.minds.borrow();
        minds.get(&id).is_some_and(|mind| {
            mind.parts
                .iter()
                .any(|it| is_behaviour(&it.seat) && it.instance.hears(Hook::TurnPassed))
        })
    }

    /// Calls the chosen parts of a thing. Their effects are left for [`Game::apply`].
    pub(super) fn consult(
        &mut self,
        id: ThingId,
        hook: Hook,
        chosen: impl Fn(&Seat) -> bool,
    ) -> (Answers, Vec<Batch>) {
        let mut answers = Answers::new();
        let batches = self.call_all(id, hook, chosen, |answer| answers.push(answer));
        (answers, batches)
    }

    /// Calls a thing's behaviours with no dice and no effects.
    pub(super) fn query(&self, id: ThingId, hook: Hook) -> Vec<Answer> {
        let mut answers = Vec::new();
        self.each_part(id, is_behaviour, |part| {
            answers.extend(self.call(id, part, hook, None).map(|it| it.0))
        });
        answers
    }

    pub(super) fn call_all(
        &mut self,
        id: ThingId,
        hook: Hook,
        chosen: impl Fn(&Seat) -> bool,
        mut take: impl FnMut(Answer),
    ) -> Vec<Batch> {
        let (mut chance, mut batches, mut has_changed) =
            (self.run.chance.clone(), Vec::new(), false);
        self.each_part(id, chosen, |part| {
            if !part.instance.hears(hook) {
                return;
            }
            let declared = |part: &Part| (part.instance.presence(), part.instance.charges());
            let before = declared(part);
            let Some((answer, effects)) = self.call(id, part, hook, Some(&mut chance)) else {
                return;
            };
            has_changed |= before != declared(part);
            take(answer);
            if !effects.is_empty() {
                let origin = self.world.place_of(id).unwrap_or_default();
                batches.push(Batch {
                    effects,
                    code: part.instance.code().clone(),
                    actor: id,
                    origin,
                });
            }
        });
        self.run.chance = chance;
        if has_changed {
            self.note_presence(id);
        }
        self.report_failures();
        batches
    }

    /// Visits the chosen parts of a thing, but for those that are switched off.
    pub(super) fn each_part(
        &self,
        id: ThingId,
        chosen: impl Fn(&Seat) -> bool,
        mut visit: impl FnMut(&mut Part),
    ) {
        let mut minds = self.minds.borrow_mut();
        for part in minds.get_mut(&id).into_iter().flat_map(|mind| &mut mind.parts) {
            if chosen(&part.seat)
                && self.world.thing(id).is_some()
                && !self.is_disabled(part.instance.code())
            {
                visit(part);
            }
        }
    }

    /// Without `chance`, it is a query. A failure is kept for [`Game::report_failures`].
    pub(super) fn call(
        &self,
        id: ThingId,
        part: &mut Part,
        hook: Hook,
        chance: Option<&mut Chance>,
    ) -> Option<(Answer, Queue)> {
        let paths = &mut self.paths.borrow_mut();
        let mut call = Call {
            world: &self.world,
            catalog: self.catalog(),
            paths,
            chance,
            behaviour: &part.id,
            effects: Vec::new(),
        };
        match part.instance.call(id, hook, &mut call) {
            Ok(answer) => Some((answer, call.effects)),
            Err(cause) => {
                self.failures.borrow_mut().push((part.instance.code().clone(), cause));
                None
            }
        }
    }

    pub(super) fn apply(&mut self, batches: Vec<Batch>) {
        if batches.is_empty() {
            return;
        }
        self.chain.depth += 1;
        for mut batch in batches {
            for effect in std::mem::take(&mut batch.effects) {
                self.chain.length += 1;
                if self.chain.depth > DEEPEST_CHAIN || self.chain.length > LONGEST_CHAIN {
                    self.refuse(&batch.code, "its effects set one another off without end");
                    break;
                }
                if let Err(cause) =
                    effect.and_then(|(effect, new_id)| self.carry_out(&batch, effect, new_id))
                {
                    self.refuse(&batch.code, &cause);
                }
            }
        }
        self.chain.depth -= 1;
        if self.chain.depth == 0 {
            self.chain.length = 0;
        }
    }

    pub(super) fn refuse(&mut self, code: &Code, cause: &str) {
        self.warn(format!("the {} asked for something that was refused: {cause}", title(code)));
    }

    pub(super) fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning.clone());
            self.tell(Happening::Fault, true, Tone::Bad, warning);
        }
    }

    /// Switches off each behaviour that has failed, wherever it is used.
    pub(super) fn report_failures(&mut self) {
        if self.failures.get_mut().is_empty() {
            return;
        }
        for (code, cause) in self.failures.take() {
            if self.run.disabled.insert(title(&code)) {
                self.warn(format!("the {} is switched off: {cause}", title(&code)));
            }
        }
    }

    fn is_disabled(&self, code: &Code) -> bool {
        let failed_in_query =
            self.failures.borrow().iter().any(|(failed, _)| std::ptr::eq(&**failed, code));
        failed_in_query
            || (!self.run.disabled.is_empty() && self.run.disabled.contains(&title(code)))
    }

    /// Takes over what an object said of itself in its last answers.
    pub(super) fn note_presence(&mut self, id: ThingId) {
        let Some(thing) = self.world.thing_mut(id).filter(|thing| thing.class == Class::Object)
        else {
            return;
        };
        let Some(mind) = self.minds.get_mut().get(&id) else { return };
        thing.charges = mind.charges();
        if std::mem::replace(&mut thing.presence, mind.presence()) != thing.presence {
            self.world.refresh(id);
        }
    }
}
