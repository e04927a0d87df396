//! What is asked when packs that change during play would cost a saved run something.

use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::Pen;
use waydown_scene::{Input, Millis};

use crate::context::{App, Nav};

/// It follows the files, which may change again while it is open.
pub struct CostlyReload {
    losses: Vec<String>,
    question: Question<App>,
}

impl CostlyReload {
    pub fn new(losses: &[String]) -> Self {
        let told = "The packs have changed. If this run takes them, its save is copied first, but:";
        let lines = [told.to_owned()].into_iter().chain(losses.iter().map(|it| format!("{it}.")));
        let question = Question::new("Take the new packs?", lines)
            .answer("Keep the old", |nav: &mut Nav| nav.context.current.decline_reload())
            .answer("Take the new", |nav| nav.context.current.accept_reload(nav.now));
        Self { losses: losses.to_vec(), question }
    }
}

impl Screen<App> for CostlyReload {
    fn handling(&self) -> Handling {
        self.question.handling()
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        if input == Input::Back {
            nav.context.current.decline_reload();
        }
        self.question.take(input, nav);
    }

    fn update(&mut self, nav: &mut Nav) {
        match nav.context.current.reload_losses() {
            Some(losses) if losses != self.losses => *self = Self::new(losses),
            Some(_) => {}
            None => nav.close(),
        }
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, now: Millis) {
        self.question.draw(pen, app, now);
    }
}
