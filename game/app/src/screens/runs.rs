//! The player's runs, to continue, watch or delete.

use std::time::{Duration, SystemTime};

use waydown_content::{Catalog, printable};
use waydown_rules::Tone;
use waydown_saves::{Cause, Error, Listing, OpenedRun, Playback, Summary};
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis, story};

use super::{fate, playing, replay, switching, trust};
use crate::context::{App, Current, Nav};

struct RunList {
    selection: Selection,
}

pub fn open(nav: &mut Nav) {
    nav.context.list_runs();
    nav.open(RunList { selection: Selection::default() });
}

impl Screen<App> for RunList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        if input == Input::Back {
            nav.close();
        } else if let Some(index) = self.selection.take(input, nav.context.runs.len()) {
            nav.open(what_to_do(nav.context, index));
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let rows = app.runs.iter().map(|it| row(it, &app.loaded.registry.catalog)).collect();
        let folder = app.home.path("runs").unwrap_or_default();
        let footer = format!("They are kept in {}", folder.display());
        List { heading: "Runs", rows, footer }.draw(pen, self.selection);
    }
}

fn what_to_do(app: &App, index: usize) -> Question<App> {
    let run = &app.runs[index];
    let Row { label, state: (state, _), .. } = row(run, &app.loaded.registry.catalog);
    let mut question = Question::new(
        &state,
        [label].into_iter().chain(run.summary.as_ref().ok().and_then(story_of)),
    );
    if fate::is_unfinished(run) {
        question = question.answer("Continue", move |nav| resume(nav, index));
    }
    let confirmation = Question::new("Delete this run?", ["Its save and its replay go for good."])
        .way_out("Keep it")
        .answer("Delete it", move |nav| delete(nav, index));
    question
        .answer("Watch its replay", move |nav| watch(nav, index))
        .answer("Delete…", |nav| nav.open(confirmation))
        .way_out("Back")
}

/// Plays on in one of [`App::runs`], once the player has read what has changed since it was saved.
pub fn resume(nav: &mut Nav, index: usize) {
    let Some(run) = nav.context.runs.get(index) else { return };
    let needs = run.summary.iter().flat_map(|it| nav.context.loaded.for_run(&it.packs).untrusted);
    let untrusted: Vec<_> = needs.collect();
    if !untrusted.is_empty() {
        return trust::ask_for_run(nav, untrusted, move |nav| resume(nav, index));
    }
    match run.open(&nav.context.loaded.accepting_older()) {
        Ok(opened) if opened.notes.is_empty() => play_on(nav, opened),
        Ok(opened) => {
            for warning in &opened.notes {
                eprintln!("waydown: warning: {}", printable(warning));
            }
            let question = Question::new("Before you play on", &opened.notes);
            nav.open(question.answer("Play on", |nav| play_on(nav, opened)).way_out("Back"));
        }
        Err(error) => complain(nav, error),
    }
}

fn play_on(nav: &mut Nav, opened: OpenedRun) {
    switching::switch_to(nav, Current::resumed(opened, nav.now), playing::show);
}

fn watch(nav: &mut Nav, index: usize) {
    let Some(run) = nav.context.runs.get(index) else { return };
    match Playback::open(&run.replay(), &nav.context.loaded) {
        Ok(playback) => replay::watch(nav, playback),
        Err(error) => complain(nav, error),
    }
}

fn delete(nav: &mut Nav, index: usize) {
    let Some(run) = nav.context.runs.get(index) else { return };
    match run.delete() {
        Ok(()) => nav.context.list_runs(),
        Err(error) => complain(nav, error),
    }
}

fn complain(nav: &mut Nav, Error { path, cause }: Error) {
    let mut lines = match cause {
        Cause::MissingPack(packs) => {
            let each = packs.iter().map(|it| format!("It needs {it}."));
            ["This run is left untouched.".to_owned()].into_iter().chain(each).collect()
        }
        cause => vec![format!("This run is left untouched, as {cause}.")],
    };
    lines.push(path.display().to_string());
    nav.open(Question::new("It cannot be opened", lines).way_out("OK"));
}

fn row(run: &Listing, catalog: &Catalog) -> Row {
    let (label, details) = match &run.summary {
        Err(cause) => (
            run.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            vec![(format!("It is left untouched, as {cause}."), Tone::Bad)],
        ),
        Ok(summary @ Summary { depth, level, turn, seed, campaign, packs, saved_at, hero, .. }) => {
            let name = catalog.pack(campaign).map_or(campaign, |it| &it.manifest.name);
            let packs: Vec<String> =
                packs.iter().map(|it| format!("{} {}", it.id, it.version)).collect();
            let facts = format!(
                "{name}, turn {turn}, last played {}. Packs: {}.",
                ago(*saved_at),
                packs.join(", ")
            );
            let hero = if hero.is_empty() { String::new() } else { format!("{hero}: ") };
            let details =
                [(facts, Tone::Plain), (story_of(summary).unwrap_or_default(), Tone::Story)];
            (format!("{hero}Depth {depth}, {level}, seed {seed}"), details.into())
        }
    };
    Row { label, state: fate::of(run), details, ..Row::default() }
}

fn story_of(run: &Summary) -> Option<String> {
    Some(story::tell(&run.story, &run.hero, run.outcome).join(" ")).filter(|it| !it.is_empty())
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
