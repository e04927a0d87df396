//! Putting another game on screen, or saying why that failed.
//!
//! Each `arrive` changes the stack once the game is in place.

use waydown_scene::screens::question::Question;

use crate::cli::StartArgs;
use crate::context::{Current, Nav};
use crate::failure::Failure;

pub fn switch_to(nav: &mut Nav, next: Current, arrive: fn(&mut Nav)) {
    let saved = nav.context.switch_to(next);
    arrive(nav);
    if let Err(cause) = saved {
        nav.open(Question::complaint("The last turns were not saved", cause));
    }
}

pub fn new_game(nav: &mut Nav, start: StartArgs, arrive: fn(&mut Nav)) {
    match Current::new_game(&nav.context.loaded, &nav.context.home, start, nav.now) {
        Ok(game) => switch_to(nav, game, arrive),
        Err(cause) => complain(nav, cause),
    }
}

pub fn complain(nav: &mut Nav, cause: Failure) {
    nav.open(match cause {
        Failure::Lacking(all) => {
            Question::new("This set needs more", all.iter().map(|it| format!("It needs {it}.")))
                .way_out("OK")
        }
        other => Question::complaint("The game cannot start", other),
    });
}

/// A new game with the options of the last.
pub fn another_game(nav: &mut Nav, arrive: fn(&mut Nav)) {
    new_game(nav, nav.context.current.start.clone(), arrive);
}

pub fn lesson(nav: &mut Nav, arrive: fn(&mut Nav)) {
    let Some(start) = nav.context.lesson() else { return };
    match Current::lesson(&nav.context.loaded, start, nav.now) {
        Ok(lesson) => switch_to(nav, lesson, arrive),
        Err(cause) => nav.open(Question::complaint("The lesson cannot start", cause)),
    }
}

pub fn restart(nav: &mut Nav, arrive: fn(&mut Nav)) {
    match nav.context.current.restarted(nav.now) {
        Ok(restarted) => switch_to(nav, restarted, arrive),
        Err(cause) => nav.open(Question::complaint("It cannot start again", cause)),
    }
}

pub fn go_to_title(nav: &mut Nav) {
    match Current::backdrop(&nav.context.loaded, nav.context.current.start.clone(), nav.now) {
        Ok(backdrop) => switch_to(nav, backdrop, |nav| nav.go_home()),
        Err(cause) => {
            nav.open(Question::complaint("The title cannot be shown", Failure::from(cause)))
        }
    }
}
