//! Packs that change while a game is on screen.

use std::sync::Arc;

use waydown_host::{Loaded, Report};
use waydown_rules::Game;
use waydown_runtime::Registry;
use waydown_scene::Millis;

use super::current::{CostlyPacks, Current};
use crate::packs;

impl Current {
    /// The run takes the changes to its own packs, and gains no others. If one of its packs no
    /// longer loads, it keeps them all as they were. A saved run that would lose something waits
    /// for the player's answer.
    pub fn reload(&mut self, loaded: &Loaded, now: Millis) {
        let in_play = self.run.game.registry().clone();
        let registry = loaded.for_run(&in_play.editions).registry;
        let lost = in_play.editions.iter().filter(|it| registry.catalog.pack(&it.id).is_none());
        self.reload_notices = lost.map(|pack| why_lost(loaded, &pack.id)).collect();
        let answered = self.costly_packs.take().filter(|it| it.is_declined);
        if answered.as_ref().is_some_and(|it| it.registry.editions == registry.editions) {
            self.costly_packs = answered;
            return self.decline_reload();
        }
        if !self.reload_notices.is_empty() || registry.editions == in_play.editions {
            return;
        }
        let Some(game) = self.reloaded(&registry) else { return };
        let losses = if self.is_saved() { losses(&self.run.game, &game) } else { Vec::new() };
        if losses.is_empty() {
            self.go_on_with(game, now);
        } else {
            self.costly_packs = Some(CostlyPacks { registry, losses, is_declined: false });
        }
    }

    /// What the run would lose by the last reload, until the player has answered.
    pub fn reload_losses(&self) -> Option<&[String]> {
        self.costly_packs.as_ref().filter(|it| !it.is_declined).map(|it| &it.losses[..])
    }

    pub fn accept_reload(&mut self, now: Millis) {
        if let Some(game) = self.costly_packs.take().and_then(|it| self.reloaded(&it.registry)) {
            self.go_on_with(game, now);
        }
    }

    pub fn decline_reload(&mut self) {
        if let Some(packs) = &mut self.costly_packs {
            packs.is_declined = true;
            self.keep_packs("Continue will ask about the new ones");
        }
    }

    fn reloaded(&mut self, registry: &Arc<Registry>) -> Option<Game> {
        self.run.game.reloaded(registry.clone()).map_err(|cause| self.keep_packs(cause)).ok()
    }

    fn go_on_with(&mut self, game: Game, now: Millis) {
        match self.keep_original() {
            Ok(copy) => {
                self.run.go_on_with(game, now);
                if let Some(copy) = copy {
                    let name = copy.file_name().unwrap_or_default().display();
                    let line = format!("The save as it was is kept as {name}.");
                    self.run.scene.remark(&line, &self.run.game, now);
                }
            }
            Err(cause) => self.keep_packs(format!("its save cannot be copied. {cause}")),
        }
    }

    fn keep_packs(&mut self, cause: impl std::fmt::Display) {
        self.reload_notices.push(format!("This run keeps its packs as they were: {cause}."));
    }
}

/// Each pack that goes back to an older version, and then whatever is reset or left inert.
fn losses(before: &Game, after: &Game) -> Vec<String> {
    let older = before.catalog().packs.iter().filter_map(|old| {
        let (old, new) = (&old.manifest, &after.catalog().pack(&old.manifest.id)?.manifest);
        (new.version < old.version)
            .then(|| format!("`{}` goes back from {} to {}", old.id, old.version, new.version))
    });
    // What was inert already is no new loss.
    let fresh = after.warnings().iter().filter(|it| !before.warnings().contains(it));
    older.chain(fresh.cloned()).collect()
}

fn why_lost(loaded: &Loaded, pack: &str) -> String {
    let may_be_it = |it: &&Report| it.id().is_none_or(|id| id == pack);
    let mut reports = loaded.reports.iter().filter(may_be_it);
    reports
        .find_map(|it| packs::notice(it, "is kept as it was"))
        .unwrap_or(format!("The pack `{pack}` is gone, or only an older version is left, but it stays in this game as it was."))
}
