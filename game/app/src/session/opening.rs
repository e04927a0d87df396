//! What the game does first: its questions, and then whatever the command line asked for.

use std::path::Path;

use waydown_host::CrashGuard;
use waydown_saves::Playback;
use waydown_scene::interface::Interface;
use waydown_scene::screens::question::Question;

use crate::context::{App, Current, Nav};
use crate::failure::Failure;
use crate::screens::afterwards::Afterwards;
use crate::screens::{crash, playing, replay, switching, trust};

/// The questions come first, as their answers decide which packs a game gets.
pub fn open(interface: &mut Interface<App>, replay: Option<&Path>) -> Result<(), Failure> {
    let app = &interface.context;
    let crashed = CrashGuard::take_crashed(&app.home);
    let crashes: Vec<_> = crashed.iter().filter_map(|it| crash::question(app, it)).collect();
    let has_questions = !crashes.is_empty() || trust::unanswered(&app.loaded).next().is_some();
    let (replay, mut result) = (replay.map(Path::to_owned), Ok(()));
    interface.navigate(0.0, |nav| {
        if !has_questions {
            result = begin(nav, replay.as_deref());
            return;
        }
        nav.open(Afterwards::new(move |nav| {
            if let Err(cause) = begin(nav, replay.as_deref()) {
                nav.open(Question::complaint("It cannot start", cause));
            }
        }));
        for question in crashes {
            nav.open(question);
        }
    });
    result
}

fn begin(nav: &mut Nav, replay: Option<&Path>) -> Result<(), Failure> {
    let App { loaded, home, current, .. } = &mut *nav.context;
    if let Some(path) = replay {
        let playback = Playback::open(path, loaded)?;
        replay::watch(nav, playback);
    } else if current.start.is_given() {
        match Current::new_game(loaded, home, current.start.clone(), nav.now) {
            // Whoever opens a friend's file may have no terminal.
            Err(cause @ Failure::Lacking(_)) => {
                eprintln!("{cause}");
                *current = Current::backdrop(loaded, Default::default(), nav.now)?;
                switching::complain(nav, cause);
            }
            game => {
                *current = game?;
                playing::show(nav);
            }
        }
    }
    Ok(())
}
