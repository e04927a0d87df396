//! Leaving a run, which asks first if its last turns cannot be saved.

use waydown_saves::Error;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::Pen;
use waydown_scene::{Input, Millis};

use crate::context::{App, Nav};

/// It has a type of its own so that closing the window again does not ask twice.
pub struct Unsaved(Question<App>);

pub fn quit(nav: &mut Nav) {
    save_and(nav, |nav| nav.context.wants_to_quit = true);
}

pub fn save_and(nav: &mut Nav, leave: fn(&mut Nav)) {
    match nav.context.current.save_now() {
        Ok(()) => leave(nav),
        Err(cause) => {
            nav.context.current.run.halt();
            nav.open(Unsaved(question(nav.context, &cause, leave)));
        }
    }
}

fn question(app: &App, cause: &Error, leave: fn(&mut Nav)) -> Question<App> {
    let loss = match app.current.last_saved_turn(&app.home) {
        Some(turn) => format!("If you leave, the run goes on from its last save, at turn {turn}."),
        None => "The run has no save yet. If you leave, it is lost.".to_owned(),
    };
    Question::new("It cannot be saved", [loss, cause.to_string()])
        .way_out("Stay")
        .answer("Try again", move |nav| save_and(nav, leave))
        .answer("Leave anyway", move |nav| {
            // She has just read why this fails.
            let _ = nav.context.current.stop_saving();
            leave(nav);
        })
}

impl Screen<App> for Unsaved {
    fn handling(&self) -> Handling {
        self.0.handling()
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        self.0.take(input, nav);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, now: Millis) {
        self.0.draw(pen, app, now);
    }
}
