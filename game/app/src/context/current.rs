//! The game on screen: why it is there, and its saving and reloading.

use std::hash::{BuildHasher, RandomState};

use waydown_content::Id;
use waydown_host::{Home, Loaded, Report};
use waydown_rules::{Begin, Start, StartError};
use waydown_saves::{Autosave, Error, OpenedRun, Playback, RunFolder};
use waydown_scene::{LiveRun, Millis, Scene};

use crate::cli::StartArgs;
use crate::packs;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunKind {
    /// The room behind the title, which nobody plays.
    Backdrop,
    Lesson,
    /// One that was begun at a given depth, level, room or monster.
    Trial,
    Campaign,
}

enum Saving {
    Off,
    /// Until the first frame, so that a window that fails to open leaves no run behind.
    Pending(RunFolder),
    On(Autosave),
}

/// A replay, which is shown in place of the run.
pub struct Watched {
    pub playback: Playback,
    pub scene: Scene,
}

pub struct Current {
    pub run: LiveRun,
    pub kind: RunKind,
    /// How the next new game begins.
    pub start: StartArgs,
    pub watched: Option<Watched>,
    /// What the last reload could not do.
    pub reload_notices: Vec<String>,
    saving: Saving,
}

/// Short enough to read off the screen and type in again.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// The options that begin a campaign at its first depth, with a fresh seed.
pub fn start_of(campaign: Option<String>) -> StartArgs {
    let mut start = StartArgs::default();
    start.campaign = campaign;
    start
}

impl Current {
    pub fn backdrop(loaded: &Loaded, start: StartArgs, now: Millis) -> Result<Self, StartError> {
        // Only base is used, so that no third party's code runs before the player starts a game.
        let registry = loaded.only([]);
        let room =
            registry.catalog.pack(Id::BASE).and_then(|pack| pack.campaign.as_ref()?.title.clone());
        let begin = room.map(|id| Begin::Room(id.to_string())).unwrap_or_default();
        let run = LiveRun::new(registry, &Start { begin, ..Start::default() }, now)?;
        Ok(Self::unsaved(run, RunKind::Backdrop, start))
    }

    pub fn new_game(
        loaded: &Loaded,
        home: &Home,
        start: StartArgs,
        now: Millis,
    ) -> Result<Self, StartError> {
        let run = LiveRun::new(loaded.registry.clone(), &start.to_start(fresh_seed()), now)?;
        if start.is_trial() {
            return Ok(Self::unsaved(run, RunKind::Trial, start));
        }
        Ok(match RunFolder::new(home) {
            Some(folder) => Self::saved(run, folder, start),
            None => Self::unsaved(run, RunKind::Campaign, start),
        })
    }

    pub fn lesson(loaded: &Loaded, lesson: Start, now: Millis) -> Result<Self, StartError> {
        let lesson = Start { seed: fresh_seed(), ..lesson };
        let run = LiveRun::new(loaded.registry.clone(), &lesson, now)?;
        Ok(Self::unsaved(run, RunKind::Lesson, start_of(lesson.campaign)))
    }

    pub fn resumed(OpenedRun { folder, game, notes }: OpenedRun, now: Millis) -> Self {
        let start = start_of(Some(game.campaign_id().to_owned()));
        Self::saved(LiveRun::resumed(game, &notes, now), folder, start)
    }

    /// The same room or level from its beginning. It is not saved, so the run stays as it was.
    pub fn restarted(&self, now: Millis) -> Result<Self, StartError> {
        Ok(Self::unsaved(self.run.restarted(now)?, self.kind, self.start.clone()))
    }

    fn unsaved(run: LiveRun, kind: RunKind, start: StartArgs) -> Self {
        Self { run, kind, start, watched: None, reload_notices: Vec::new(), saving: Saving::Off }
    }

    fn saved(run: LiveRun, folder: RunFolder, start: StartArgs) -> Self {
        let current = Self::unsaved(run.recorded(), RunKind::Campaign, start);
        Self { saving: Saving::Pending(folder), ..current }
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        self.watched.as_mut().map_or(&mut self.run.scene, |it| &mut it.scene)
    }

    pub fn is_saved(&self) -> bool {
        !matches!(self.saving, Saving::Off)
    }

    /// Why the run cannot be saved, while that lasts.
    pub fn saving_notice(&self) -> Option<String> {
        let Saving::On(autosave) = &self.saving else { return None };
        let cause = autosave.trouble()?;
        Some(format!("This run is not being saved just now, but its last save is safe. {cause}"))
    }

    /// Call this on every frame.
    pub fn keep_saving(&mut self, now: Millis) {
        self.saving = match std::mem::replace(&mut self.saving, Saving::Off) {
            Saving::Pending(folder) => Saving::On(Autosave::start(folder)),
            other => other,
        };
        if let (Saving::On(autosave), Some(recorder)) = (&mut self.saving, &mut self.run.recorder) {
            autosave.keep_up(&self.run.game, recorder, now);
        }
    }

    /// Saves whatever is left.
    pub fn stop_saving(&mut self) -> Result<(), Error> {
        match (std::mem::replace(&mut self.saving, Saving::Off), &mut self.run.recorder) {
            (Saving::On(autosave), Some(recorder)) => autosave.finish(&self.run.game, recorder),
            _ => Ok(()),
        }
    }

    /// The run takes the changes to its own packs, and gains no others. If one of its packs no
    /// longer loads, it keeps them all as they were.
    pub fn reload(&mut self, loaded: &Loaded, now: Millis) {
        let in_play = self.run.game.registry().clone();
        let registry = loaded.only(in_play.editions.iter().map(|it| it.id.as_str()));
        let lost = in_play.editions.iter().filter(|it| registry.catalog.pack(&it.id).is_none());
        self.reload_notices = lost.map(|pack| why_lost(loaded, &pack.id)).collect();
        if self.reload_notices.is_empty()
            && registry.editions != in_play.editions
            && let Err(cause) = self.run.reload(registry, now)
        {
            self.reload_notices.push(format!("This run keeps its packs as they were: {cause}."));
        }
    }
}

fn why_lost(loaded: &Loaded, pack: &str) -> String {
    let may_be_it = |it: &&Report| it.id().is_none_or(|id| id == pack);
    let mut reports = loaded.reports.iter().filter(may_be_it);
    reports
        .find_map(|it| packs::notice(it, "is kept as it was"))
        .unwrap_or(format!("The pack `{pack}` is gone or turned off, but stays in this game."))
}
