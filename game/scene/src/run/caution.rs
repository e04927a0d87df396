//! Holding back the commands that the player cannot have meant.

use waydown_content::Command;
use waydown_plugin::Direction;
use waydown_rules::Game;

use super::danger::{Danger, REACTION_TIME, Surprises};
use crate::Millis;

/// Why a command is not played.
#[derive(Clone, Copy)]
pub enum Objection {
    UnseenBlow,
    NewDanger,
    Death,
}

impl Objection {
    /// A blow has a line of its own.
    pub fn line(self) -> Option<&'static str> {
        match self {
            Self::UnseenBlow => None,
            Self::NewDanger => Some("Look out!"),
            Self::Death => Some("That step would kill you. Go on again to take it."),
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
    /// The deadly step that she has been warned of, and when the warning was first on screen.
    warning: Option<(Direction, Option<Millis>)>,
}

impl Caution {
    pub fn of(&mut self, game: &Game, command: Command, now: Millis) -> Option<Objection> {
        if self.blow.is_some() {
            return Some(Objection::UnseenBlow);
        }
        let step = match command {
            Command::Step(way) => Some(way),
            Command::Explore => game.explorer().next_step().map(|(way, _)| way),
            Command::Wait => None,
            _ => return None,
        };
        if self.surprises.forbid(game.world(), step, now) {
            return Some(Objection::NewDanger);
        }
        self.of_death(game, step?, now)
    }

    /// A step that is sure to kill her is taken only once she has had time to see a warning.
    pub fn of_death(&mut self, game: &Game, way: Direction, now: Millis) -> Option<Objection> {
        match self.warning {
            Some((warned, shown)) if warned == way => {
                shown.is_none_or(|it| now < it + REACTION_TIME).then_some(Objection::Death)
            }
            _ if game.is_sure_to_kill(way) => {
                self.warning = Some((way, None));
                Some(Objection::Death)
            }
            _ => None,
        }
    }

    /// `blow` is when the first that hurt the hero lands.
    pub fn after_command(&mut self, fresh: &[Danger], blow: Option<Millis>) {
        self.surprises.add(fresh);
        (self.blow, self.warning) = (blow.map(Blow::LandsAt), None);
    }

    pub fn frame_shown(&mut self, now: Millis) {
        self.surprises.frame_shown(now);
        self.blow = match self.blow {
            Some(Blow::LandsAt(moment)) if now >= moment => Some(Blow::Drawn),
            Some(Blow::Drawn) => None,
            other => other,
        };
        if let Some((_, shown)) = &mut self.warning {
            shown.get_or_insert(now);
        }
    }
}
