//! Whether a hook is what a trigger waits for, and what that hook says.

use serde::{Deserialize, Serialize};
use waydown_content::{News, When};
use waydown_plugin::{Action, Awareness, Event, Pos, ThingId};

use super::firing::Firing;
use crate::Hook;

/// What set a trigger off.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Occasion {
    pub other: Option<ThingId>,
    pub target: Option<Pos>,
    pub amount: i32,
    pub kind: String,
}

impl Occasion {
    pub fn by(other: impl Into<Option<ThingId>>) -> Self {
        Self { other: other.into(), ..Self::default() }
    }

    fn of(self, amount: i32, kind: &str) -> Self {
        Self { amount, kind: kind.to_owned(), ..self }
    }

    fn at(self, target: Pos) -> Self {
        Self { target: Some(target), ..self }
    }
}

impl Firing<'_, '_> {
    /// For a `when` that needs no memory. The hook is one of those that it declares.
    pub fn occasion(&mut self, hook: &Hook) -> Option<Occasion> {
        let (when, own) = (self.trigger.when, self.me.bearer.unwrap_or(self.me.id));
        Some(match *hook {
            Hook::Contact { mover } => Occasion::by(Some(mover).filter(|&it| it == ThingId::HERO)?),
            Hook::Entered { mover } => Occasion::by(Some(mover).filter(|&it| self.is_mover(it))?),
            Hook::Signal { name, on } => return self.signalled(name, on),
            Hook::Hurt { source, amount, kind, .. }
            | Hook::BearerHurt { source, amount, kind, .. } => {
                Occasion::by(source).of(amount, kind)
            }
            Hook::Hit { target, amount, kind, .. }
            | Hook::BearerHit { target, amount, kind, .. } => Occasion::by(target).of(amount, kind),
            Hook::Missed { attacker, defender, .. } => match when {
                When::Missed if attacker == own => Occasion::by(defender),
                When::Dodged if defender == own => Occasion::by(attacker),
                _ => return None,
            },
            Hook::Moved { from } => Occasion::default().at(from),
            Hook::Died { killer } => Occasion::by(killer),
            Hook::Used { user, target } | Hook::TargetArea { user, target } => {
                let aimed_at = self.trigger.range.map(|_| self.creature_at(target));
                Occasion::by(aimed_at.unwrap_or(Some(user))).at(target)
            }
            Hook::Equipped { on, .. } if on != (when == When::Equipped) => return None,
            Hook::Equipped { bearer: other, .. }
            | Hook::Taken { taker: other }
            | Hook::Dropped { dropper: other } => Occasion::by(other),
            Hook::Recharged { amount } => Occasion::default().of(amount, ""),
            Hook::Heard { event } => return self.heard(event?),
            Hook::BeforeBlow { ref blow } if blow.attacker == own => {
                Occasion::by(blow.defender).of(blow.advantage, &blow.kind)
            }
            Hook::BeforeBlow { .. } => return None,
            Hook::BeforeDamage { ref harm } if when == When::BeforeHit => {
                Occasion::by(harm.source.filter(|&it| it == own).and(Some(harm.target))?)
                    .of(harm.amount, &harm.kind)
            }
            Hook::BeforeDamage { ref harm } => {
                self.about(harm.target, harm.source)?.of(harm.amount, &harm.kind)
            }
            Hook::BeforeHealing { ref healing } => {
                self.about(healing.target, healing.source)?.of(healing.amount, "")
            }
            Hook::BeforeStatus { ref dose } => {
                self.about(dose.target, dose.source)?.of(dose.turns, &dose.status)
            }
            Hook::BeforeDeath { ref death } => {
                self.about(death.victim, death.killer)?.of(0, &death.kind)
            }
            Hook::BeforeAction { ref attempt } => {
                let (kind, object) = parts_of(attempt.action);
                match object == Some(self.me.id) && self.me.is_item {
                    true => Occasion::by(attempt.actor),
                    false => self.about(attempt.actor, object)?,
                }
                .of(0, kind)
            }
            _ => Occasion::default(),
        })
    }

    /// For something that is about to happen to `subject`.
    fn about(&mut self, subject: ThingId, source: Option<ThingId>) -> Option<Occasion> {
        if self.trigger.range.is_none() && !self.setting.is_overseer() {
            return (subject == self.me.bearer.unwrap_or(self.me.id)).then(|| Occasion::by(source));
        }
        let at = self.dungeon.thing(subject)?.at;
        self.watched().contains(at).then(|| Occasion::by(subject).at(at))
    }

    fn signalled(&self, name: &str, on: bool) -> Option<Occasion> {
        let awaited = self.trigger.signal.as_ref()?.in_level(self.setting.frame);
        (awaited == name && on == (self.trigger.when == When::SignalOn)).then(Occasion::default)
    }

    fn heard(&mut self, event: Event) -> Option<Occasion> {
        match (self.trigger.when, event) {
            (When::Heard, _) => {
                let (_, occasion) = news_of(event).filter(|it| Some(it.0) == self.trigger.event)?;
                let place = occasion.other.and_then(|it| self.dungeon.thing(it)).map(|it| it.at);
                let at = place.or(occasion.target)?;
                self.watched()
                    .contains(at)
                    .then(|| Occasion { target: occasion.target.or(place), ..occasion })
            }
            (When::Changed, Event::Variable { holder, name, change }) => {
                let is_watched = self.trigger.variable.as_deref() == Some(name);
                (is_watched && holder == self.holder_of(name))
                    .then(|| Occasion::default().of(change, ""))
            }
            (When::Noticed, Event::Awareness { monster }) if monster == self.me.id => {
                let hunts = self.dungeon.awareness(monster) == Awareness::Hunting as u32;
                hunts.then(|| Occasion::by(self.dungeon.nearest_foe(monster, i32::from(u16::MAX))))
            }
            (_, Event::Signal { name, on, .. }) => self.signalled(name, on),
            _ => None,
        }
    }
}

fn news_of(event: Event) -> Option<(News, Occasion)> {
    Some(match event {
        Event::Moved { mover, from } => (News::Moved, Occasion::by(mover).at(from)),
        Event::Attacked { attacker, damage, .. } => {
            (News::Attacked, Occasion::by(attacker).of(damage, ""))
        }
        Event::Damaged { target, amount, kind, .. } => {
            (News::Damaged, Occasion::by(target).of(amount, kind))
        }
        Event::Healed { target, amount } => (News::Healed, Occasion::by(target).of(amount, "")),
        Event::Status { target, status, gained } => {
            (if gained { News::Afflicted } else { News::Cured }, Occasion::by(target).of(0, status))
        }
        Event::Died { victim, .. } => (News::Died, Occasion::by(victim)),
        Event::Spawned { thing } => (News::Spawned, Occasion::by(thing)),
        Event::Removed { at, .. } => (News::Removed, Occasion::default().at(at)),
        Event::Operated { target, .. } => (News::Operated, Occasion::by(target)),
        Event::Took { item, .. } => (News::Took, Occasion::by(item)),
        Event::Dropped { item, .. } => (News::Dropped, Occasion::by(item)),
        Event::Equipped { item, on, .. } => (News::Equipped, Occasion::by(item).of(on.into(), "")),
        Event::Used { user, kind, at, .. } => (News::Used, Occasion::by(user).of(0, kind).at(at)),
        Event::Transformed { thing } => (News::Transformed, Occasion::by(thing)),
        Event::Terrain { at, terrain, gained } => {
            (News::Terrain, Occasion::default().of(gained.into(), terrain).at(at))
        }
        Event::Noise { at, loudness } => (News::Noise, Occasion::default().of(loudness, "").at(at)),
        Event::Awareness { monster } => (News::Awareness, Occasion::by(monster)),
        _ => return None,
    })
}

/// An action's word, and the thing that it is done to.
fn parts_of(action: Action) -> (&'static str, Option<ThingId>) {
    match action {
        Action::Step(_) => ("step", None),
        Action::Attack(it) => ("attack", Some(it)),
        Action::Use(it, _) => ("use", Some(it)),
        Action::Equip(it) => ("equip", Some(it)),
        Action::Unequip(it) => ("unequip", Some(it)),
        Action::Take(it) => ("take", Some(it)),
        Action::Drop(it) => ("drop", Some(it)),
        Action::Slide(..) => ("slide", None),
        Action::Teleport(_) => ("teleport", None),
        Action::Descend => ("descend", None),
        Action::Transform => ("transform", None),
        _ => ("wait", None),
    }
}
