//! Holding back the commands that the player cannot have meant.

use waydown_content::Command;
use waydown_rules::Game;

use super::danger::{Danger, Surprises};
use crate::Millis;

/// Why a command is not played.
#[derive(Clone, Copy)]
pub enum Objection {
    UnseenBlow,
    NewDanger,
}

impl Objection {
    /// A blow has a line of its own.
    pub fn line(self) -> Option<&'static str> {
        match self {
            Self::UnseenBlow => None,
            Self::NewDanger => Some("Look out!"),
        }
    }
}

/// How far the screen has got with a blow on the hero.
#[derive(Clone, Copy)]
enum Blow {
    LandsAt(Millis),
    /// The keys that come before the next frame may have queued up while this one was drawn.
    Drawn,
}

#[derive(Default)]
pub struct Caution {
    surprises: Surprises,
    blow: Option<Blow>,
}

impl Caution {
    pub fn of(&self, game: &Game, command: Command, now: Millis) -> Option<Objection> {
        if self.blow.is_some() {
            return Some(Objection::UnseenBlow);
        }
        let step = match command {
            Command::Step(way) => Some(way),
            Command::Explore => game.explorer().next_step().map(|(way, _)| way),
            Command::Wait => None,
            _ => return None,
        };
        self.surprises.forbid(game.world(), step, now).then_some(Objection::NewDanger)
    }

    /// `blow` is when the first that hurt the hero lands.
    pub fn after_command(&mut self, fresh: &[Danger], blow: Option<Millis>) {
        self.surprises.add(fresh);
        self.blow = blow.map(Blow::LandsAt);
    }

    pub fn frame_shown(&mut self, now: Millis) {
        self.surprises.frame_shown(now);
        self.blow = match self.blow {
            Some(Blow::LandsAt(moment)) if now >= moment => Some(Blow::Drawn),
            Some(Blow::Drawn) => None,
            other => other,
        };
    }
}
