//! Buttons, each with its label and what it does.

use super::screen::Navigator;
use crate::Input;
use crate::widgets::Selection;

type OnPress<C> = Box<dyn FnOnce(&mut Navigator<C>)>;

pub struct Menu<C> {
    buttons: Vec<(String, OnPress<C>)>,
}

impl<C> Default for Menu<C> {
    fn default() -> Self {
        Self { buttons: Vec::new() }
    }
}

impl<C> Menu<C> {
    pub fn button(mut self, label: &str, press: impl FnOnce(&mut Navigator<C>) + 'static) -> Self {
        self.buttons.push((label.to_owned(), Box::new(press)));
        self
    }

    pub fn button_if(
        self,
        is_offered: bool,
        label: &str,
        press: impl FnOnce(&mut Navigator<C>) + 'static,
    ) -> Self {
        if is_offered { self.button(label, press) } else { self }
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|(label, _)| label.as_str()).collect()
    }

    /// Moves the cursor, or takes out what the button that the input presses does.
    pub fn take(&mut self, input: Input, selection: &mut Selection) -> Option<OnPress<C>> {
        let index = selection.take(input, self.buttons.len())?;
        Some(self.buttons.remove(index).1)
    }
}
