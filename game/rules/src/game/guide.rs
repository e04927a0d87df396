//! Summoning the campaign's guide.

use waydown_plugin::ThingId;

use super::Game;
use super::action::Refusal;
use crate::{Happening, Tone};

impl Game {
    pub(super) fn call_guide(&mut self) -> Result<(), Refusal> {
        let Some(guide) = self.campaign().guide.clone() else {
            return Err(Refusal::explained("No guide answers in this dungeon."));
        };
        if !self.world.has_exit() {
            return Err(Refusal::explained("There is no way down from here."));
        }
        let (caller, at) = (ThingId::HERO, self.world.hero_at());
        if let Some(old) = self.run.guide {
            self.remove(old);
        }
        let id = self.run.new_id();
        self.spawn(id, &guide, (caller, at), |thing| thing.owner = Some(caller)).map_err(
            |refusal| match refusal {
                Refusal::Illegal(cause) => Refusal::Explained(cause),
                other => other,
            },
        )?;
        self.run.guide = Some(id);
        let line = format!("Follow the {}.", self.world.name_of(id));
        self.narrator.emit_line(Happening::Say { actor: id }, true, Tone::Story, line);
        Ok(())
    }
}
