//! The game on screen: why it is there, and its saving.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use waydown_content::Id;
use waydown_host::{Home, Loaded};
use waydown_rules::{Begin, Start, StartError};
use waydown_runtime::Registry;
use waydown_saves::{Autosave, Error, Listing, OpenedRun, Playback, RunFolder, Save};
use waydown_scene::{LiveRun, Millis, Scene};

use crate::choosing;
use crate::cli::StartArgs;
use crate::failure::Failure;
use crate::kept::PackSet;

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

/// Reloaded packs that would cost the run something.
pub(super) struct CostlyPacks {
    pub registry: Arc<Registry>,
    pub losses: Vec<String>,
    pub is_declined: bool,
}

pub struct Current {
    pub run: LiveRun,
    pub kind: RunKind,
    /// How the next new game begins.
    pub start: StartArgs,
    pub watched: Option<Watched>,
    /// What the last reload could not do.
    pub reload_notices: Vec<String>,
    pub(super) costly_packs: Option<CostlyPacks>,
    saving: Saving,
}

/// Short enough to read off the screen and type in again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Current {
    pub fn backdrop(loaded: &Loaded, start: StartArgs, now: Millis) -> Result<Self, StartError> {
        // Only base is used, so that no third party's code runs before the player starts a game.
        let registry = loaded.for_run(&[]).registry;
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
    ) -> Result<Self, Failure> {
        let (registry, begun) = choosing::begin(loaded, home, &start, fresh_seed())?;
        let run = LiveRun::new(registry, &begun, now)?;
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
        Ok(Self::unsaved(run, RunKind::Lesson, StartArgs::for_campaign(lesson.campaign)))
    }

    pub fn resumed(OpenedRun { folder, game, notes }: OpenedRun, now: Millis) -> Self {
        let mut start = StartArgs::for_campaign(Some(game.campaign_id().to_owned()));
        start.hero = game.chosen_hero();
        let packs = game.registry().editions.iter().map(|it| it.id.clone()).collect();
        start.chosen =
            Some(PackSet { packs: Some(packs), setup: game.setup().clone(), ..PackSet::default() });
        Self::saved(LiveRun::resumed(game, &notes, now), folder, start)
    }

    /// The same room or level from its beginning. It is not saved, so the run stays as it was.
    pub fn restarted(&self, now: Millis) -> Result<Self, StartError> {
        Ok(Self::unsaved(self.run.restarted(now)?, self.kind, self.start.clone()))
    }

    fn unsaved(run: LiveRun, kind: RunKind, start: StartArgs) -> Self {
        Self {
            run,
            kind,
            start,
            watched: None,
            reload_notices: Vec::new(),
            costly_packs: None,
            saving: Saving::Off,
        }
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
        Some(format!("This run is not being saved just now. {cause}"))
    }

    /// Call this on every frame.
    pub fn keep_saving(&mut self, now: Millis) {
        self.start_saving();
        if let (Saving::On(autosave), Some(recorder)) = (&mut self.saving, &mut self.run.recorder) {
            autosave.keep_up(&self.run.game, recorder, now);
        }
    }

    /// Waits until the last turns are on disk. If that fails, saving goes on.
    pub fn save_now(&mut self) -> Result<(), Error> {
        self.start_saving();
        match (&mut self.saving, &mut self.run.recorder) {
            (Saving::On(autosave), Some(recorder)) => autosave.flush(&self.run.game, recorder),
            _ => Ok(()),
        }
    }

    /// The run's replay as far as it has got, if it has one on disk.
    pub fn saved_replay(&mut self) -> Option<PathBuf> {
        self.save_now().ok()?;
        let Saving::On(autosave) = &self.saving else { return None };
        Some(Listing::replay_beside(autosave.path()))
    }

    /// The turn that Continue would go on from.
    pub fn last_saved_turn(&self, home: &Home) -> Option<u32> {
        let Saving::On(autosave) = &self.saving else { return None };
        let run =
            Listing::all(home).into_iter().find(|it| autosave.path().starts_with(&it.path))?;
        Some(run.summary.ok()?.turn)
    }

    /// Saves the run and copies that save, if it is one that is saved. Says where to.
    pub(super) fn keep_original(&mut self) -> Result<Option<PathBuf>, Error> {
        self.save_now()?;
        let Saving::On(autosave) = &self.saving else { return Ok(None) };
        Save::keep_original(autosave.path()).map(Some)
    }

    fn start_saving(&mut self) {
        self.saving = match std::mem::replace(&mut self.saving, Saving::Off) {
            Saving::Pending(folder) => Saving::On(Autosave::start(folder)),
            other => other,
        };
    }

    /// Saves whatever is left.
    pub fn stop_saving(&mut self) -> Result<(), Error> {
        match (std::mem::replace(&mut self.saving, Saving::Off), &mut self.run.recorder) {
            (Saving::On(autosave), Some(recorder)) => autosave.finish(&self.run.game, recorder),
            _ => Ok(()),
        }
    }
}
