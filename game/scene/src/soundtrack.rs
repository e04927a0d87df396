//! Which sound goes with which event, and when.

use std::sync::Arc;

use waydown_content::{Cue, Id, Outcome, Sound};
use waydown_plugin::{Awareness, ThingId};
use waydown_rules::{Event, Gait, Game, Happening};

use crate::Millis;

/// A sound is not played twice within this time, since the two would only sound louder.
const BLUR: Millis = 60.0;
/// A sound that is later than this is dropped.
const STALE: Millis = 250.0;

#[derive(Default)]
pub struct Soundtrack(Vec<(Millis, Arc<Sound>)>);

impl Soundtrack {
    /// Sounds of the last command that are still waiting become due at once.
    pub fn schedule(&mut self, events: &[Event], moments: &[Millis], game: &Game, now: Millis) {
        self.0.retain(|(moment, _)| *moment > now - STALE);
        self.0.iter_mut().for_each(|(moment, _)| *moment = moment.min(now));
        for (event, &moment) in events.iter().zip(moments).filter(|(event, _)| event.seen) {
            let Some((cue, subject)) = cue(&event.what, game) else { continue };
            let sounds = &game.catalog().sounds;
            let own = subject.and_then(|id| sounds.get(&format!("{}.{}", id.name(), cue.name())));
            // A missile is heard as it leaves, and its event's moment is when it lands.
            let moment = if cue == Cue::Bolt { now } else { moment };
            if let Some(sound) = own.or(sounds.get(cue.name()))
                && !self
                    .0
                    .iter()
                    .any(|(other, it)| Arc::ptr_eq(it, sound) && (other - moment).abs() < BLUR)
            {
                self.0.push((moment, sound.clone()));
            }
        }
    }

    pub fn take_due(&mut self, now: Millis) -> Vec<Arc<Sound>> {
        self.0.extract_if(.., |(moment, _)| *moment <= now).map(|(_, sound)| sound).collect()
    }
}

/// The cue, and the kind, status or sprite that may have a sound of its own for it.
fn cue<'a>(happening: &'a Happening, game: &'a Game) -> Option<(Cue, Option<&'a Id>)> {
    let world = game.world();
    let is_concealed = |id: &ThingId| world.thing(*id).is_some_and(|it| world.is_concealed(it));
    // A hidden thing's own sound would tell what it is.
    let kind =
        |id: &ThingId| world.thing(*id).filter(|_| !is_concealed(id)).map(|it| &it.guise().kind.id);
    Some(match happening {
        Happening::Move { actor, gait: Gait::Teleport, .. } => (Cue::Teleport, kind(actor)),
        Happening::Move { actor: actor @ ThingId::HERO, .. } => (Cue::Step, kind(actor)),
        Happening::Attack { actor, damage: 1.., .. } => (Cue::Attack, kind(actor)),
        Happening::Attack { actor, .. } => (Cue::Miss, kind(actor)),
        Happening::Damage { target, .. } => (Cue::Hurt, kind(target)),
        Happening::Heal { target, amount: 3.. } => (Cue::Heal, kind(target)),
        Happening::Stat { target, .. } => (Cue::Stat, kind(target)),
        Happening::Status { status, gained: true, .. } => (Cue::Status, Some(status)),
        Happening::Death { actor, .. } => (Cue::Death, kind(actor)),
        Happening::Spawn { actor, .. } if is_concealed(actor) => return None,
        Happening::Transform { actor, .. } => (Cue::Spawn, kind(actor)),
        Happening::Spawn { kind, .. } if game.catalog().kinds.get(kind)?.is_monster => {
            (Cue::Spawn, Some(kind))
        }
        Happening::Operate { target, .. } => (Cue::Operate, kind(target)),
        Happening::Take { item, .. } => (Cue::Take, kind(item)),
        Happening::Drop { item, .. } => (Cue::Drop, kind(item)),
        Happening::Equip { item, on: true, .. } => (Cue::Equip, kind(item)),
        Happening::Use { kind, .. } => (Cue::Use, Some(kind)),
        Happening::Bolt { sprite, .. } => (Cue::Bolt, Some(sprite)),
        Happening::Show { sprite, .. } => (Cue::Show, Some(sprite)),
        Happening::Reveal { actor } => (Cue::Reveal, kind(actor)),
        Happening::Terrain { kind, gained: true, .. } => (Cue::Terrain, Some(kind)),
        Happening::Fall { kind, .. } => (Cue::Fall, Some(kind)),
        Happening::Awareness { actor, awareness: Awareness::Hunting } => (Cue::Notice, kind(actor)),
        Happening::Arrive { .. } => (Cue::Arrive, None),
        Happening::End { outcome } => {
            (if *outcome == Outcome::Won { Cue::Won } else { Cue::Lost }, None)
        }
        _ => return None,
    })
}
