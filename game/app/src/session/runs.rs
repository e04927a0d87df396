//! Beginning, saving, leaving and resuming runs, and the screen that lists them.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, SystemTime};

use waydown_content::Outcome;
use waydown_rules::{Begin, Start, Tone};
use waydown_saves::{Autosave, Error, Listing, Opened, Playback, RunFolder, Summary};
use waydown_scene::screens::{Dialog, List, Row};
use waydown_scene::{Action, Deed, Millis, Play};

use super::viewer::Viewer;
use super::{Screen, Session, title_backdrop};
use crate::failure::Failure;

const PAST_RUNS_SHOWN: usize = 5;

/// Short enough to read off the screen and type in again.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Session {
    pub(super) fn new_game(&mut self, now: Millis) -> Result<(), Failure> {
        let play =
            Play::new(self.loaded.registry.clone(), &self.start.to_start(fresh_seed()), now)?;
        self.switch_to(
            play,
            RunFolder::new(&self.home).filter(|_| !self.start.is_trial()),
            Screen::Playing,
        );
        Ok(())
    }

    /// The tutorial of the campaign that was last played, or else the first that there is.
    pub(super) fn lesson(&self) -> Option<Start> {
        let catalog = &self.loaded.registry.catalog;
        let played = self.start.campaign.as_deref().and_then(|it| catalog.pack(it));
        played.into_iter().chain(&catalog.packs).find_map(|pack| {
            let begin = Begin::Level(pack.campaign.as_ref()?.tutorial.as_ref()?.to_string());
            Some(Start { campaign: Some(pack.manifest.id.clone()), begin, ..Start::default() })
        })
    }

    pub(super) fn begin_lesson(&mut self, now: Millis) {
        let Some(start) = self.lesson() else { return };
        match Play::new(
            self.loaded.registry.clone(),
            &Start { seed: fresh_seed(), ..start.clone() },
            now,
        ) {
            Ok(play) => {
                self.switch_to(play, None, Screen::Playing);
                (self.is_lesson, self.start) = (true, crate::cli::StartArgs::default());
                self.start.campaign = start.campaign;
            }
            Err(cause) => self.complain("The lesson cannot start", cause),
        }
    }

    /// It is a trial from then on, and the run stays as it was saved.
    pub(super) fn restart(&mut self, now: Millis) {
        match self.play.restarted(now) {
            Ok(play) => {
                let is_lesson = self.is_lesson;
                self.switch_to(play, None, Screen::Playing);
                self.is_lesson = is_lesson;
            }
            Err(cause) => self.complain("It cannot start again", cause),
        }
    }

    pub(super) fn go_to_title(&mut self, now: Millis) {
        match title_backdrop(&self.loaded, now) {
            Ok(play) => self.switch_to(play, None, Screen::Title),
            Err(cause) => self.complain("The title cannot be shown", cause),
        }
    }

    pub(super) fn watch(&mut self, playback: Playback, now: Millis) {
        self.viewer = Some(Viewer::new(playback, now));
        self.show(Screen::Replay);
    }

    pub(super) fn keep_saving(&mut self, now: Millis) {
        // Not before the first frame, so that a window that fails to open leaves no run behind.
        if let Some(folder) = self.unsaved.take() {
            self.autosave = Some(Autosave::start(folder));
        }
        if let (Some(autosave), Some(recorder)) = (&mut self.autosave, &mut self.play.recorder) {
            autosave.keep_up(&self.play.game, recorder, now);
        }
    }

    pub(super) fn stop_saving(&mut self) -> Result<(), Error> {
        match (self.autosave.take(), &mut self.play.recorder) {
            (Some(autosave), Some(recorder)) => autosave.finish(&self.play.game, recorder),
            _ => Ok(()),
        }
    }

    fn switch_to(&mut self, play: Play, folder: Option<RunFolder>, screen: Screen) {
        let saved = self.stop_saving();
        self.play = if folder.is_some() { play.recorded() } else { play };
        (self.unsaved, self.viewer, self.runs) = (folder, None, Listing::all(&self.home));
        self.reload_notices.clear();
        self.is_lesson = false;
        self.show(screen);
        saved.unwrap_or_else(|cause| self.complain("The last turns were not saved", cause));
    }

    /// What Continue does.
    pub(super) fn unfinished_run(&self) -> Option<Action> {
        self.runs.iter().position(is_unfinished).map(|row| Action::Run(row, Deed::Resume))
    }

    pub(super) fn list_runs(&mut self) {
        self.runs = Listing::all(&self.home);
        self.chosen = self.chosen.min(self.runs.len().saturating_sub(1));
    }

    /// The last few that had ended when this one began.
    pub(super) fn past_runs(&self) -> Vec<(String, String, Tone)> {
        let ended = self.runs.iter().filter(|it| !is_unfinished(it));
        let line = |run: &Listing| {
            let Summary { depth, turn, seed, .. } = run.summary.as_ref().ok()?;
            let (fate, tone) = self.run_row(run).state;
            Some((fate, format!("depth {depth}, turn {turn}, seed {seed}"), tone))
        };
        let lines: Vec<_> = ended.filter_map(line).take(PAST_RUNS_SHOWN).collect();
        let heading = lines.first().map(|_| ("Past runs".to_owned(), String::new(), Tone::Plain));
        heading.into_iter().chain(lines).collect()
    }

    pub(super) fn ask_about_run(&mut self, row: usize) {
        let Some(run) = self.runs.get(row) else { return };
        let deeds = [
            ("Continue", Deed::Resume),
            ("Watch its replay", Deed::Watch),
            ("Delete…", Deed::AskToDelete),
        ];
        let offered = deeds
            .into_iter()
            .skip(usize::from(!is_unfinished(run)))
            .map(|(label, deed)| (label, Action::Run(row, deed)));
        let Row { label, state: (state, _), .. } = self.run_row(run);
        self.ask(Dialog::new(&state, [label], offered.chain([("Back", Action::Back)])));
    }

    pub(super) fn do_to_run(&mut self, row: usize, deed: Deed, now: Millis) {
        let Some(run) = self.runs.get(row) else { return };
        let done = match deed {
            Deed::Resume => run.open(&self.loaded).map(|opened| self.brief(opened, now)),
            Deed::Watch => {
                Playback::open(&run.replay(), &self.loaded).map(|it| self.watch(it, now))
            }
            Deed::Delete => run.delete().map(|()| self.list_runs()),
            Deed::AskToDelete => {
                let answers =
                    [("Keep it", Action::Back), ("Delete it", Action::Run(row, Deed::Delete))];
                return self.ask(Dialog::new(
                    "Delete this run?",
                    ["Its save and its replay go for good."],
                    answers,
                ));
            }
        };
        if let Err(Error { path, cause }) = done {
            let lines =
                [format!("This run is left untouched, as {cause}."), path.display().to_string()];
            self.ask(Dialog::new("It cannot be opened", lines, [("OK", Action::Back)]));
        }
    }

    fn brief(&mut self, opened: Opened, now: Millis) {
        let notes = opened.notes.clone();
        self.opened = Some(opened);
        if notes.is_empty() {
            self.play_on(now);
        } else {
            notes
                .iter()
                .for_each(|it| eprintln!("waydown: warning: {}", waydown_content::printable(it)));
            self.ask(Dialog::new(
                "Before you play on",
                notes,
                [("Play on", Action::PlayOn), ("Back", Action::Back)],
            ));
        }
    }

    pub(super) fn play_on(&mut self, now: Millis) {
        let Some(Opened { folder, game, notes }) = self.opened.take() else { return };
        self.start = crate::cli::StartArgs::default();
        self.start.campaign = Some(game.campaign_id().to_owned());
        self.switch_to(Play::resumed(game, &notes, now), Some(folder), Screen::Playing);
    }

    pub(super) fn run_list(&self) -> List {
        List {
            heading: "Runs",
            rows: self.runs.iter().map(|it| self.run_row(it)).collect(),
            footer: format!(
                "They are kept in {}",
                self.home.path("runs").unwrap_or_default().display()
            ),
        }
    }

    fn run_row(&self, run: &Listing) -> Row {
        let summary = match &run.summary {
            Ok(summary) => summary,
            Err(cause) => {
                let label = run.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                return Row {
                    label,
                    state: ("Unreadable".into(), Tone::Bad),
                    details: vec![(format!("It is left untouched, as {cause}."), Tone::Bad)],
                    is_adjustable: false,
                };
            }
        };
        let Summary { depth, level, turn, seed, campaign, last_harm, .. } = summary;
        let state = match summary.outcome {
            Outcome::Playing => ("Under way".to_owned(), Tone::Story),
            Outcome::Won => ("Won".to_owned(), Tone::Good),
            Outcome::Dead => (format!("Fell to {last_harm}"), Tone::Bad),
        };
        let name =
            self.loaded.registry.catalog.pack(campaign).map_or(campaign, |it| &it.manifest.name);
        let packs: Vec<String> =
            summary.packs.iter().map(|it| format!("{} {}", it.id, it.version)).collect();
        let details = [
            format!("{name}, seed {seed}, last played {}.", ago(summary.saved_at)),
            format!("Packs: {}.", packs.join(", ")),
        ];
        Row {
            label: format!("Depth {depth}, {level}, turn {turn}"),
            state,
            details: details.map(|it| (it, Tone::Plain)).into(),
            is_adjustable: false,
        }
    }
}

/// One that cannot be read counts, so that Continue says what is wrong with it.
fn is_unfinished(run: &Listing) -> bool {
    !run.summary.as_ref().is_ok_and(|it| it.outcome != Outcome::Playing)
}

fn ago(milliseconds: u64) -> String {
    let since = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .saturating_sub(Duration::from_millis(milliseconds));
    match since.as_secs() / 60 {
        ..2 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} minutes ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
