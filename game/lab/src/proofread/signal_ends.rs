//! Which signals things send, and which they obey.

use std::collections::BTreeSet;
use std::sync::Arc;

use waydown_content::{Id, Layout, Reference, SignalKeys, Test, Trigger, Value, Verb};
use waydown_plugin::Role;
use waydown_rules::{Profile, Profiles};

/// One thing's part in one signal.
#[derive(Clone)]
pub struct End {
    pub signal: String,
    pub thing: Id,
    pub sends: bool,
    /// Whether it only ever turns the signal off, and so opens nothing.
    pub only_stops: bool,
    /// Whether it is there only for the signal's sake. Spikes with their default signal are not.
    pub needs_other_end: bool,
    /// Whether it is heard outside a stamped room.
    pub level_wide: bool,
    /// Whether the hero may bring it to another level, as she does an item or a status.
    pub travels: bool,
    pub is_of_trigger: bool,
    /// Whether the thing needs the signal to be both on and off.
    pub is_contrary: bool,
}

pub fn layout_ends(profiles: &mut Profiles, layout: &Layout) -> Vec<End> {
    // The tiles of one letter share their choices.
    let mut seen = BTreeSet::new();
    let choices =
        layout.things.iter().map(|it| &it.choice).filter(|it| seen.insert(Arc::as_ptr(it)));
    let overseer = layout.overseer.clone().map(Reference::from);
    ends_of(profiles, choices.flat_map(|it| it.possible()).cloned().chain(overseer).collect())
}

/// The ends of these things, and of all that they may bring into the level.
pub fn ends_of(profiles: &mut Profiles, mut things: Vec<Reference>) -> Vec<End> {
    let catalog = &profiles.registry.catalog;
    let (mut ends, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(thing) = things.pop() {
        let Some(kind) = catalog.kind(&thing) else { continue };
        let mut conduct: Vec<_> = kind.conduct().collect();
        let (mut inside, mut named) = ([&kind.inventory[..], &kind.drops].concat(), Vec::new());
        inside.extend(kind.all_triggers().flat_map(|it| it.things()).cloned());
        while let Some((category, used)) = conduct.pop() {
            for param in catalog.behaviour(category, &used.id).iter().flat_map(|it| &it.params) {
                let is_written = used.params.contains_key(&param.name);
                match param.value_in(used) {
                    Some(Value::Things(things)) => inside.extend(things.iter().cloned()),
                    Some(Value::Strategy(inner)) if is_written => conduct.push((category, inner)),
                    Some(Value::Signal { name, level_wide }) => {
                        named.push((name.as_str(), *level_wide, is_written))
                    }
                    Some(Value::Signals(all)) => named
                        .extend(all.iter().map(|it| (it.name.as_str(), it.level_wide, is_written))),
                    _ => {}
                }
            }
        }
        let may_have_roles = (!kind.is_monster && !kind.behaviours.is_empty())
            || kind.all_triggers().next().is_some();
        if (may_have_roles || !inside.is_empty() || !named.is_empty())
            && seen.insert(thing.to_text())
        {
            things.append(&mut inside);
            ends.extend(
                profiles.of(&thing).map(|it| profile_ends(&it, &named)).unwrap_or_default(),
            );
        }
    }
    ends
}

/// `named` has each signal in its parameters: the name, whether it is level-wide, and whether a file
/// wrote it.
fn profile_ends(profile: &Profile, named: &[(&str, bool, bool)]) -> Vec<End> {
    let param = |signal: &str| named.iter().find(|(name, ..)| *name == signal);
    let end = |signal: &str, sends, needs_other_end| End {
        signal: signal.to_owned(),
        thing: profile.kind.id.clone(),
        sends,
        needs_other_end,
        level_wide: param(signal).is_none_or(|&(_, level_wide, _)| level_wide),
        travels: profile.kind.is_item(),
        only_stops: false,
        is_of_trigger: false,
        is_contrary: false,
    };
    let mut ends =
        trigger_ends(&profile.kind.id, profile.kind.all_triggers(), profile.kind.is_item());
    let of_triggers: BTreeSet<String> = ends.iter().map(|it| it.signal.clone()).collect();
    for role in &profile.roles {
        match role {
            Role::MaySend(signal) | Role::Obeys(signal)
                if of_triggers.contains(signal.as_ref()) => {}
            Role::Sends(signal) | Role::MaySend(signal) => {
                ends.push(end(signal.as_ref(), true, true))
            }
            Role::OpenedBySignal(signal) | Role::NeedsSignal(signal) => {
                ends.push(end(signal.as_ref(), false, true))
            }
            Role::BarredBySignal(signal) => {
                let is_contrary = profile.has(&Role::NeedsSignal(signal.clone()));
                ends.push(End { is_contrary, ..end(signal.as_ref(), false, true) })
            }
            Role::Obeys(signal) => {
                let is_written = param(signal.as_ref()).is_some_and(|&(.., is_written)| is_written);
                ends.push(end(signal.as_ref(), false, is_written));
            }
            _ => {}
        }
    }
    // A signal that it has no role for can only be one that it sends, as the parts of a choice do too.
    // A gate with `all_of` has a `signal` that it does not use.
    for (signal, ..) in named
        .iter()
        .filter(|_| profile.heard_signals().next().is_none() || profile.has(&Role::Choice))
    {
        if profile.has(&Role::Choice) || !ends.iter().any(|it| it.signal == *signal) {
            ends.push(end(signal, true, false));
        }
    }
    ends
}

pub fn trigger_ends<'a>(
    owner: &Id,
    triggers: impl Iterator<Item = &'a Arc<Trigger>>,
    travels: bool,
) -> Vec<End> {
    let end = |signal: &SignalKeys, sends, only_stops| End {
        signal: signal.name.clone(),
        thing: owner.clone(),
        sends,
        only_stops,
        needs_other_end: true,
        level_wide: signal.level_wide,
        travels,
        is_of_trigger: true,
        is_contrary: false,
    };
    let mut ends = Vec::new();
    for trigger in triggers {
        ends.extend(trigger.signal.iter().map(|it| end(it, false, false)));
        for condition in trigger.all_conditions() {
            if let Test::SignalOn(signal) | Test::SignalOff(signal) = &condition.head {
                ends.push(end(signal, false, false));
            }
        }
        ends.extend(trigger.sent_signals().map(|it| end(it, true, false)));
        for instruction in trigger.all_instructions() {
            if let Verb::SignalOff(signal) = &instruction.head {
                ends.push(end(signal, true, true));
            }
        }
    }
    ends
}
