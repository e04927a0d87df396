//! Typing a name for a set.

use waydown_scene::input::KeyPress;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::{Dialog, Pen, Selection};
use waydown_scene::{Input, Millis};

use crate::context::{App, Nav};
use crate::kept::PackSet;

const LONGEST: usize = 24;
const ANSWERS: [&str; 2] = ["Keep it", "Cancel"];

pub struct Naming {
    set: PackSet,
    selection: Selection,
}

impl Naming {
    pub fn new(set: PackSet) -> Self {
        Self { set: PackSet { name: String::new(), ..set }, selection: Selection::default() }
    }
}

impl Screen<App> for Naming {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take_key(&mut self, press: KeyPress, _: &mut Nav) -> bool {
        let typed = if press.key == "Space" { " " } else { press.typed };
        if press.key == "Backspace" {
            self.set.name.pop();
        } else if typed.is_empty() || typed.contains(char::is_control) {
            return false;
        } else if self.set.name.chars().count() < LONGEST {
            self.set.name += &if press.shift { typed.to_uppercase() } else { typed.to_owned() };
        }
        true
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let answer = self.selection.take(input, ANSWERS.len());
        if answer == Some(0) {
            nav.context
                .sets
                .add(PackSet { name: self.set.name.trim().to_owned(), ..self.set.clone() });
        }
        if answer.is_some() || input == Input::Back {
            nav.close();
        }
    }

    fn draw(&mut self, pen: &mut Pen, _: &App, _: Millis) {
        let told = [
            format!("{}_", self.set.name),
            "Type a name, or leave it empty for a numbered one.".to_owned(),
        ];
        Dialog::new("A new set", told).draw(pen, &ANSWERS, self.selection);
    }
}
