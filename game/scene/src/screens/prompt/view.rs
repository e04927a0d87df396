//! Where the player is within a prompt.

use waydown_plugin::Pos;
use waydown_rules::{Game, Prompt};

use super::tiles;
use crate::widgets::Selection;

/// The rows of [`Input::Adjust`]: turning the text's pages, turning the card's, and going to an option.
pub const TEXT: usize = 0;
pub const CARD: usize = 1;
pub const SCROLL_BAR: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct View {
    pub selection: Selection,
    /// For a replay in which no option is picked.
    pub hides_cursor: bool,
    /// The topmost option on screen.
    pub first: usize,
    pub text_page: usize,
    pub card_page: usize,
    /// The tile in the middle of the window, once the cursor has gone far from the hero.
    pub focus: Option<Pos>,
}

impl View {
    pub fn of(game: &Game, prompt: &Prompt) -> Self {
        let mut view = Self::default();
        if prompt.is_of_tiles() {
            tiles::begin(&mut view, game, prompt);
        }
        view
    }

    pub fn with_pages_reset(self) -> Self {
        Self { text_page: 0, card_page: 0, ..self }
    }

    pub fn select(&mut self, index: usize) {
        if index != self.selection.index(usize::MAX) {
            self.selection.select(index);
            self.card_page = 0;
        }
    }

    /// Drawing brings a page that is past the last back to it.
    pub fn turn_page(&mut self, of: usize, way: i32) {
        let page = if of == TEXT { &mut self.text_page } else { &mut self.card_page };
        *page = page.saturating_add_signed(way as isize);
    }
}
