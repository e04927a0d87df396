//! A dialog that lies over everything until it is answered.

use crate::interface::{Context, Handling, Menu, Navigator, Screen};
use crate::widgets::{Dialog, Pen, Selection};
use crate::{Input, Millis};

/// Any answer closes it first. Back closes it unanswered.
pub struct Question<C> {
    dialog: Dialog,
    answers: Menu<C>,
    selection: Selection,
}

impl<C> Question<C> {
    pub fn new(heading: &str, paragraphs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let dialog = Dialog::new(heading, paragraphs);
        Self { dialog, answers: Menu::default(), selection: Selection::default() }
    }

    /// Says why something could not be done.
    pub fn complaint(heading: &str, cause: impl ToString) -> Self {
        Self::new(heading, [cause.to_string()]).way_out("OK")
    }

    pub fn answer(self, label: &str, press: impl FnOnce(&mut Navigator<C>) + 'static) -> Self {
        Self { answers: self.answers.button(label, press), ..self }
    }

    /// An answer that only closes it.
    pub fn way_out(self, label: &str) -> Self {
        self.answer(label, |_| {})
    }
}

impl<C: Context> Screen<C> for Question<C> {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        if input == Input::Back {
            nav.close();
        } else if let Some(answer) = self.answers.take(input, &mut self.selection) {
            nav.close();
            answer(nav);
        }
    }

    fn draw(&mut self, pen: &mut Pen, _: &C, _: Millis) {
        self.dialog.draw(pen, &self.answers.labels(), self.selection);
    }
}
