//! What a screen is, and how it goes to another.

use std::any::Any;

use waydown_plugin::Pos;

use super::handling::Handling;
use crate::input::KeyPress;
use crate::widgets::Pen;
use crate::{Input, Millis};

/// One screen's state, input and drawing. `C` is the context that it shares with the others.
///
/// Only the screen in front is drawn and updated. Those beneath keep their state until it closes.
pub trait Screen<C>: Any {
    fn take(&mut self, input: Input, nav: &mut Navigator<C>);

    /// Draws over the dungeon. A screen may fit its own scrolling to the room that it finds.
    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis);

    fn handling(&self) -> Handling {
        Handling::MENU
    }

    /// Called before each frame.
    fn update(&mut self, _nav: &mut Navigator<C>) {}

    /// Whether [`update`](Self::update) has work to do, so that frames must keep coming.
    fn is_busy(&self, _context: &C) -> bool {
        false
    }

    /// The pointer has moved to where a click would send `input`.
    fn point_at(&mut self, _input: Input) {}

    /// Sees a key before its binding is looked up. Returns whether it keeps the key.
    fn take_key(&mut self, _press: KeyPress, _nav: &mut Navigator<C>) -> bool {
        false
    }

    /// The tile in the middle of the window, if that is not the hero's.
    fn focus(&self) -> Option<Pos> {
        None
    }
}

pub(super) enum Change<C> {
    Open(Box<dyn Screen<C>>),
    Toggle(Box<dyn Screen<C>>),
    Close,
    ShowOnly(Box<dyn Screen<C>>),
    GoHome,
    Pass(Input),
}

/// What a screen acts through. Its changes to the stack are made in order, once it has returned.
pub struct Navigator<'a, C> {
    pub context: &'a mut C,
    pub now: Millis,
    pub(super) changes: Vec<Change<C>>,
}

impl<C> Navigator<'_, C> {
    /// Puts a screen in front of all the others.
    pub fn open(&mut self, screen: impl Screen<C>) {
        self.changes.push(Change::Open(Box::new(screen)));
    }

    /// Opens a screen, or closes the one in front if that is of the same type.
    pub fn toggle(&mut self, screen: impl Screen<C>) {
        self.changes.push(Change::Toggle(Box::new(screen)));
    }

    /// Closes this screen and any over it. The last screen stays.
    pub fn close(&mut self) {
        self.changes.push(Change::Close);
    }

    /// Replaces every screen with this one.
    pub fn show_only(&mut self, screen: impl Screen<C>) {
        self.changes.push(Change::ShowOnly(Box::new(screen)));
    }

    /// Replaces every screen with a fresh one of the kind that the program began on.
    pub fn go_home(&mut self) {
        self.changes.push(Change::GoHome);
    }

    /// Gives an input to the screen beneath this one.
    pub fn pass(&mut self, input: Input) {
        self.changes.push(Change::Pass(input));
    }

    pub fn close_and_pass(&mut self, input: Input) {
        self.close();
        self.pass(input);
    }
}
