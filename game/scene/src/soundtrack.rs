//! Which sound goes with which event, and when.

use std::sync::Arc;

use waydown_content::{Cue, Id, Outcome, Sound};
use waydown_plugin::{Awareness, ThingId};
use waydown_rules::{Event, Gait, Game, Happening, Thing};

use crate::Millis;

/// A sound is not played twice within this time, since the two would only sound louder.
const BLUR: Millis = 60.0;
/// A sound that is later than this is dropped.
const STALE: Millis = 250.0;

#[derive(Default)]
pub struct Soundtrack {
    waiting: Vec<(Millis, Arc<Sound>)>,
    /// The foe whose music plays, from when she sees it hunting until it is dead or a friend.
    battle: Option<ThingId>,
}

/// The subject's own sound for a cue, or else the cue's.
fn sound<'a>(game: &'a Game, cue: Cue, subject: Option<&Id>) -> Option<&'a Arc<Sound>> {
    let sounds = &game.catalog().sounds;
    let own = subject.and_then(|id| sounds.get(&format!("{}.{}", id.name(), cue.name())));
    own.or_else(|| sounds.get(cue.name()))
}

fn battle_music(game: &Game, id: ThingId) -> Option<&Arc<Sound>> {
    let is_foe = |it: &&Thing| it.is_plainly_creature() && it.side.fights(game.world().hero().side);
    let foe = game.world().thing(id).filter(is_foe).filter(|it| !it.is_unaware())?;
    sound(game, Cue::Battle, Some(&foe.kind().id))
}

impl Soundtrack {
    /// Sounds of the last command that are still waiting become due at once.
    pub fn schedule(&mut self, events: &[Event], moments: &[Millis], game: &Game, now: Millis) {
        let foes = game.world().foes_in_sight().into_iter().map(|it| it.id);
        self.battle =
            self.battle.into_iter().chain(foes).find(|&it| battle_music(game, it).is_some());
        self.waiting.retain(|(moment, _)| *moment > now - STALE);
        for (moment, _) in &mut self.waiting {
            *moment = moment.min(now);
        }
        for (event, &moment) in events.iter().zip(moments).filter(|(event, _)| event.seen) {
            let Some((cue, subject)) = cue(&event.what, game) else { continue };
            // A missile is heard as it leaves, and its event's moment is when it lands.
            let moment = if cue == Cue::Bolt { now } else { moment };
            if let Some(sound) = sound(game, cue, subject)
                && !self
                    .waiting
                    .iter()
                    .any(|(other, it)| Arc::ptr_eq(it, sound) && (other - moment).abs() < BLUR)
            {
                self.waiting.push((moment, sound.clone()));
            }
        }
    }

    /// None plays once the game has ended.
    pub fn music<'a>(&self, game: &'a Game) -> Option<&'a Arc<Sound>> {
        let battle = self.battle.and_then(|it| battle_music(game, it));
        let music = battle.or_else(|| sound(game, Cue::Music, game.world().tileset.as_ref()));
        music.filter(|_| game.world().outcome == Outcome::Playing)
    }

    pub fn take_due(&mut self, now: Millis) -> Vec<Arc<Sound>> {
        self.waiting.extract_if(.., |(moment, _)| *moment <= now).map(|(_, sound)| sound).collect()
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
