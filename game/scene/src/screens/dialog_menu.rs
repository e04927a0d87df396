//! A menu in a dialog, such as the pause menu or the ending.

use crate::interface::{Context, Menu, Navigator, Screen};
use crate::widgets::{Dialog, Pen, Selection};
use crate::{Input, Millis};

/// Unlike a question, it stays open when a button is pressed, and shortcuts work on it.
pub struct DialogMenu<C> {
    /// Called for each frame and input, since a reload may change what it offers.
    contents: fn(&C) -> (Dialog, Menu<C>),
    on_back: fn(&mut Navigator<C>),
    selection: Selection,
}

impl<C> DialogMenu<C> {
    /// Back closes it.
    pub fn new(contents: fn(&C) -> (Dialog, Menu<C>)) -> Self {
        Self { contents, on_back: |nav| nav.close(), selection: Selection::default() }
    }

    pub fn on_back(self, on_back: fn(&mut Navigator<C>)) -> Self {
        Self { on_back, ..self }
    }
}

impl<C: Context> Screen<C> for DialogMenu<C> {
    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        match input {
            Input::Back => (self.on_back)(nav),
            Input::Log | Input::Journal | Input::Map | Input::Restart => nav.pass(input),
            _ => {
                let (_, mut menu) = (self.contents)(nav.context);
                if let Some(press) = menu.take(input, &mut self.selection) {
                    press(nav);
                }
            }
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, _: Millis) {
        let (dialog, menu) = (self.contents)(context);
        dialog.draw(pen, &menu.labels(), self.selection);
    }
}
