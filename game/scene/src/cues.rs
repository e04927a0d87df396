//! Which sound goes with which event, and when.

use std::sync::Arc;

use waydown_content::{Id, Outcome, Sound};
use waydown_plugin::ThingId;
use waydown_rules::{Event, Gait, Game, Happening};

use crate::Millis;

/// Nearer than this, two of one sound are heard as one louder one. Older, a sound is dropped.
const BLUR: Millis = 60.0;
const STALE: Millis = 250.0;

#[derive(Default)]
pub struct Cues(Vec<(Millis, Arc<Sound>)>);

impl Cues {
    /// As the timeline does, it brings forward whatever was still waiting.
    pub fn schedule(&mut self, events: &[Event], moments: &[Millis], game: &Game, now: Millis) {
        self.0.retain(|(moment, _)| *moment > now - STALE);
        self.0.iter_mut().for_each(|(moment, _)| *moment = moment.min(now));
        for (event, &moment) in events.iter().zip(moments).filter(|(event, _)| event.seen) {
            let Some((cue, subject)) = cue(&event.what, game) else { continue };
            let sounds = &game.catalog().sounds;
            let own = subject.and_then(|id| sounds.get(&format!("{}.{cue}", id.name())));
            // A missile's moment is when it lands.
            let moment = if cue == "bolt" { now } else { moment };
            if let Some(sound) = own.or(sounds.get(cue))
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
fn cue<'a>(happening: &'a Happening, game: &'a Game) -> Option<(&'static str, Option<&'a Id>)> {
    let kind = |id: &ThingId| game.world().thing(*id).map(|it| &it.guise().kind.id);
    Some(match happening {
        Happening::Move { actor, gait: Gait::Teleport, .. } => ("teleport", kind(actor)),
        Happening::Move { actor: actor @ ThingId::HERO, .. } => ("step", kind(actor)),
        Happening::Attack { actor, damage: 1.., .. } => ("attack", kind(actor)),
        Happening::Attack { actor, .. } => ("miss", kind(actor)),
        Happening::Damage { target, .. } => ("hurt", kind(target)),
        Happening::Heal { target, amount: 3.. } => ("heal", kind(target)),
        Happening::Stat { target, .. } => ("stat", kind(target)),
        Happening::Status { status, gained: true, .. } => ("status", Some(status)),
        Happening::Death { actor, .. } => ("death", kind(actor)),
        Happening::Spawn { kind, .. } if game.catalog().kinds.get(kind)?.is_monster => {
            ("spawn", Some(kind))
        }
        Happening::Operate { target, .. } => ("operate", kind(target)),
        Happening::Take { item, .. } => ("take", kind(item)),
        Happening::Drop { item, .. } => ("drop", kind(item)),
        Happening::Equip { item, on: true, .. } => ("equip", kind(item)),
        Happening::Use { kind, .. } => ("use", Some(kind)),
        Happening::Bolt { sprite, .. } => ("bolt", Some(sprite)),
        Happening::Show { sprite, .. } => ("show", Some(sprite)),
        Happening::Reveal { actor } => ("reveal", kind(actor)),
        Happening::Arrive { .. } => ("arrive", None),
        Happening::End { outcome } => (if *outcome == Outcome::Won { "won" } else { "lost" }, None),
        _ => return None,
    })
}
