//! One trigger of one thing: what it remembers, when it fires and what it answers.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use waydown_content::limits::NUMBER;
use waydown_content::{Trigger, When};
use waydown_plugin::{Class, Contact, Decision, Event, ThingId};

use super::Setting;
use super::firing::{Change, Firing};
use super::occasion::Occasion;
use crate::{Answer, Call, Declared, Description, Hook};

#[derive(Clone)]
pub struct Instance {
    pub trigger: Arc<Trigger>,
    pub setting: Setting,
    pub state: State,
}

/// These names are stored in saves.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    fired: bool,
    /// Since it last fired.
    #[serde(skip_serializing_if = "is_zero")]
    turns: i32,
    /// Who is in its area or, for `cleared`, the foes that have been.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    inside: BTreeSet<ThingId>,
    /// The question that she has not answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    unanswered: Option<usize>,
}

fn is_zero(number: &i32) -> bool {
    *number == 0
}

impl Instance {
    pub fn is_spent(&self) -> bool {
        self.trigger.once && self.state.fired
    }

    /// Its monster has died before, so a `died` that fires once has had its turn.
    pub fn note_revival(&mut self) {
        self.state.fired |= self.trigger.when == When::Died;
    }

    pub fn answer(&mut self, call: Call, declared: &mut Declared) -> Option<Answer> {
        let answer = self.respond(call, declared);
        declared.presence = self.presence();
        answer
    }

    fn respond(&mut self, call: Call, declared: &mut Declared) -> Option<Answer> {
        let Call { hook, me, dungeon } = call;
        if let Hook::Describe { default_z } = *hook {
            return Some(Answer::Describe(Description { z_level: default_z, roles: self.roles() }));
        }
        let Self { trigger, setting, state } = self;
        let firing = &mut Firing::new(trigger, setting, dungeon?, me?)?;
        if declared.hearing.is_some() {
            declared.hearing = firing.hearing().or(declared.hearing);
        }
        let occasions = match (hook, trigger.when) {
            (&Hook::Chosen { topic, index, .. }, _) => {
                firing.follow_answer(topic, index);
                state.unanswered = firing.asked;
                return Some(Answer::Chosen(trigger.when == When::Used));
            }
            (Hook::TargetArea { .. }, _) => {
                let occasion = firing.occasion(hook)?;
                firing.begin(occasion);
                return Some(Answer::TargetArea(firing.affected_tiles()));
            }
            (Hook::Heard { .. } | Hook::Arrived | Hook::Spawned, When::Entered | When::Exited) => {
                state.crossings(firing, hook)
            }
            (_, When::Cleared) => Vec::from_iter(state.clearing(firing, hook)),
            (_, When::Turn) => {
                state.turns = (state.turns + 1) % trigger.every.unwrap_or(1);
                Vec::from_iter((state.turns == 0).then(Occasion::default))
            }
            _ => Vec::from_iter(firing.occasion(hook)),
        };
        let mut has_acted = false;
        for occasion in occasions {
            firing.begin(occasion);
            has_acted |= state.fire(firing);
        }
        has_acted.then(|| verdict(firing, hook))?
    }
}

impl State {
    /// Returns whether it had anything to do.
    fn fire(&mut self, firing: &mut Firing) -> bool {
        let trigger = firing.trigger;
        if trigger.once && self.fired {
            // She can come back to a question that she walked away from.
            let is_sought = matches!(trigger.when, When::Touched | When::Entered | When::Used);
            let question = self.unanswered.filter(|_| is_sought);
            return question.inspect(|&it| firing.ask_numbered(it)).is_some();
        }
        let holds = firing.all_hold(&trigger.conditions);
        firing.carry_out(if holds { &trigger.instructions } else { &trigger.otherwise });
        // The odds on screen ask this too, so it leaves no trace.
        if holds && trigger.when != When::BeforeBlow {
            (self.fired, self.unanswered) = (true, firing.asked);
        }
        holds || !trigger.otherwise.is_empty()
    }

    /// Those who have come in or, for `exited`, gone out.
    fn crossings(&mut self, firing: &mut Firing, hook: &Hook) -> Vec<Occasion> {
        let (zone, entering) = (firing.watched(), firing.trigger.when == When::Entered);
        let movers = match *hook {
            Hook::Heard {
                event: Some(Event::Moved { mover, .. } | Event::Spawned { thing: mover }),
            } => Some(mover).filter(|&it| it != firing.me.bearer.unwrap_or(firing.me.id)),
            Hook::Heard { .. } => return Vec::new(),
            Hook::Spawned if entering => return Vec::new(),
            _ => None,
        };
        let movers: BTreeSet<ThingId> = match movers {
            Some(mover) => [mover].into(),
            None => {
                let there =
                    zone.things(Some(Class::Creature), firing.dungeon).into_iter().map(|it| it.id);
                there.chain(self.inside.iter().copied()).collect()
            }
        };
        let mut crossers = Vec::new();
        for id in movers {
            let place = firing.dungeon.thing(id).filter(|_| firing.is_mover(id)).map(|it| it.at);
            let is_inside = place.is_some_and(|at| zone.contains(at));
            let has_crossed =
                if is_inside { self.inside.insert(id) } else { self.inside.remove(&id) };
            if has_crossed && is_inside == entering && place.is_some() {
                crossers.push(Occasion::by(id));
            }
        }
        crossers
    }

    /// A foe that has been there counts until it is no foe, wherever it goes.
    fn clearing(&mut self, firing: &mut Firing, hook: &Hook) -> Option<Occasion> {
        let had_foes = !self.inside.is_empty() && matches!(hook, Hook::TurnPassed);
        let is_foe = |firing: &Firing, id| {
            firing.dungeon.thing(id).is_some_and(|it| firing.is_heros_foe(&it))
        };
        if let Hook::Heard { event } = *hook {
            // It may be dead before the round ends.
            if let Some(Event::Moved { mover: id, .. } | Event::Spawned { thing: id }) = event
                && self.inside.is_empty()
                && is_foe(firing, id)
                && firing.dungeon.thing(id).is_some_and(|it| firing.watched().contains(it.at))
            {
                self.inside.insert(id);
            }
            return None;
        }
        while self.inside.first().is_some_and(|&id| !is_foe(firing, id)) {
            self.inside.pop_first();
        }
        if self.inside.is_empty() && !(firing.trigger.once && self.fired) {
            let there = firing
                .watched()
                .things(Some(Class::Creature), firing.dungeon)
                .into_iter()
                .map(|it| it.id);
            self.inside.extend(there.filter(|&id| is_foe(firing, id)));
        }
        (had_foes && self.inside.is_empty()).then(|| Occasion::by(ThingId::HERO))
    }
}

/// The answer of a trigger that has fired.
fn verdict(firing: &mut Firing, hook: &Hook) -> Option<Answer> {
    let Change { is_cancelled, is_reflected, amount } = firing.change;
    let least = |least| amount.clamp(least, NUMBER);
    Some(match hook.clone() {
        // She steps onto what is in nobody's way.
        Hook::Contact { mover } if firing.dungeon.can_enter(mover, firing.me.at, false) => {
            return None;
        }
        Hook::Contact { .. } => Answer::Contact(Contact::Operate),
        Hook::Used { .. } => Answer::Used(true),
        Hook::BeforeDecision => Answer::BeforeDecision(is_cancelled.then_some(Decision::Wait)),
        Hook::BeforeBlow { blow } => {
            let mut blow = blow.into_owned();
            (blow.advantage, blow.cancelled) = (least(-NUMBER), blow.cancelled || is_cancelled);
            Answer::BeforeBlow(blow)
        }
        Hook::BeforeDamage { harm } => {
            let mut harm = harm.into_owned();
            (harm.amount, harm.cancelled) = (least(0), harm.cancelled || is_cancelled);
            if is_reflected {
                harm.reflect();
            }
            Answer::BeforeDamage(harm)
        }
        Hook::BeforeHealing { healing } => {
            let mut healing = healing.into_owned();
            (healing.amount, healing.cancelled) = (least(0), healing.cancelled || is_cancelled);
            Answer::BeforeHealing(healing)
        }
        Hook::BeforeStatus { dose } => {
            let mut dose = dose.into_owned();
            dose.cancelled |= is_cancelled || (amount <= 0 && dose.turns > 0);
            dose.turns = least(0);
            if is_reflected {
                dose.reflect();
            }
            Answer::BeforeStatus(dose)
        }
        Hook::BeforeDeath { death } => {
            let mut death = death.into_owned();
            death.health = least(is_cancelled.into());
            Answer::BeforeDeath(death)
        }
        Hook::BeforeAction { attempt } => {
            let mut attempt = attempt.into_owned();
            attempt.cancelled |= is_cancelled;
            Answer::BeforeAction(attempt)
        }
        _ => return None,
    })
}
