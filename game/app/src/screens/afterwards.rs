//! Waiting beneath some questions until they have all been closed.

use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::Pen;
use waydown_scene::{Input, Millis};

use crate::context::{App, Nav};

type Work = Box<dyn FnOnce(&mut Nav)>;

/// Closes and does its work as soon as it is in front.
pub struct Afterwards(Option<Work>);

impl Afterwards {
    pub fn new(work: impl FnOnce(&mut Nav) + 'static) -> Self {
        Self(Some(Box::new(work)))
    }
}

impl Screen<App> for Afterwards {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn update(&mut self, nav: &mut Nav) {
        nav.close();
        if let Some(work) = self.0.take() {
            work(nav);
        }
    }

    fn is_busy(&self, _: &App) -> bool {
        true
    }

    fn take(&mut self, _: Input, nav: &mut Nav) {
        self.update(nav);
    }

    fn draw(&mut self, _: &mut Pen, _: &App, _: Millis) {}
}
