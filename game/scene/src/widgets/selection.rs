//! The cursor of a menu, a list or a grid.

use crate::Input;

/// The items may change while a screen is open, so each method is told how many there are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(usize);

impl Selection {
    pub fn index(self, count: usize) -> usize {
        self.0.min(count.saturating_sub(1))
    }

    pub fn select(&mut self, index: usize) {
        self.0 = index;
    }

    /// Works a column that wraps round. Returns the item that the input picks, if it picks one.
    pub fn take(&mut self, input: Input, count: usize) -> Option<usize> {
        let (index, last) = (self.index(count) as i32, count.checked_sub(1)? as i32);
        match input {
            Input::Direction(way) => self.0 = (index + way.delta().1).rem_euclid(last + 1) as usize,
            Input::Scroll(rows) => self.scroll(rows, count),
            Input::Confirm => return Some(index as usize),
            Input::Choose(item) if item < count => {
                self.0 = item;
                return Some(item);
            }
            _ => {}
        }
        None
    }

    /// Moves toward the first item, and stops at either end.
    pub fn scroll(&mut self, items: i32, count: usize) {
        self.0 = Self(self.index(count).saturating_add_signed(-items as isize)).index(count);
    }

    /// Moves through a grid. It stops at the last item, and stays put rather than pass the first.
    pub fn shift(&mut self, by: i32, count: usize) {
        if let Some(next) = self.index(count).checked_add_signed(by as isize) {
            self.0 = Self(next).index(count);
        }
    }

    /// Moves to the item whose button would send `input`.
    pub fn point_at(&mut self, input: Input) {
        if let Input::Choose(item) | Input::Adjust(item, _) = input {
            self.0 = item;
        }
    }
}

#[cfg(test)]
mod tests {
    use waydown_plugin::Direction::{East, North, South};

    use super::*;

    #[test]
    fn directions_wrap_round_and_scrolling_stops_at_the_ends() {
        let mut selection = Selection::default();
        let [up, down, across] = [North, South, East].map(Input::Direction);
        let visited = [up, across, down, Input::PAGE_DOWN, Input::PAGE_UP].map(|input| {
            assert_eq!(selection.take(input, 3), None);
            selection.index(3)
        });
        assert_eq!(visited, [2, 2, 0, 2, 0]);
    }

    #[test]
    fn only_an_item_that_is_still_there_is_picked() {
        let mut selection = Selection(4);
        assert_eq!(selection.take(Input::Confirm, 2), Some(1));
        assert_eq!(selection.take(Input::Choose(4), 2), None);
        assert_eq!(selection.take(Input::Confirm, 0), None);
    }
}
