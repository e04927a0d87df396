//! From the keyboard, the gamepad and the mouse to actions.

use waydown_plugin::Direction;
use waydown_scene::input::{PadEvent, Signal};
use waydown_scene::screens::Page;
use waydown_scene::{Action, Millis, Point};

use super::{Screen, Session};

/// A key that has gone down.
pub struct KeyPress<'a> {
    /// Its position.
    pub key: &'a str,
    /// What it types without modifiers, if anything.
    pub typed: &'a str,
    pub shift: bool,
    pub is_repeat: bool,
}

impl Session {
    pub fn key_down(&mut self, press: KeyPress, now: Millis) {
        let keys = &mut self.settings.keys;
        keys.learn(press.key, press.typed);
        keys.hints_at_pad = false;
        match (self.awaited_key, keys.action(press.key, press.shift)) {
            (Some(_), _) if press.is_repeat => {}
            (Some(control), _) => self.bind(control, press.key),
            (None, Some(action)) if press.is_repeat => self.signal(Signal::Repeated(action), now),
            (None, Some(action)) => self.signal(Signal::Pressed(action), now),
            (None, None) => {}
        }
    }

    pub fn key_up(&mut self, key: &str, now: Millis) {
        if let Some(action) = self.settings.keys.action(key, false) {
            self.signal(Signal::Released(action), now);
        }
    }

    /// Returns whether it did anything, as a stick at rest sends a stream of small tilts.
    pub fn pad_event(&mut self, event: PadEvent, now: Millis) -> bool {
        let signals = self.pad.take(event, now);
        self.settings.keys.hints_at_pad |=
            signals.iter().any(|it| matches!(it, Signal::Pressed(_)));
        signals.iter().for_each(|&it| self.signal(it, now));
        !signals.is_empty()
    }

    /// A key that is let go in another window is never heard of.
    pub fn let_go(&mut self, now: Millis) {
        Direction::ALL.into_iter().for_each(|direction| self.play.release(direction));
        self.pad_event(PadEvent::Lost, now);
    }

    pub(super) fn signal(&mut self, signal: Signal, now: Millis) {
        let was_walking = self.is_walking();
        match signal {
            Signal::Released(Action::Move(direction)) => self.play.release(direction),
            Signal::Released(_) => {}
            // A held step is repeated by the game, which knows when to stop.
            Signal::Repeated(action) if was_walking || !action.repeats() => {}
            Signal::Pressed(action) | Signal::Repeated(action) => {
                // A pointer left lying over the dungeon should not describe whatever scrolls under it.
                self.pointer = None;
                self.act(action, now);
                if let (Action::Move(direction), true) = (action, was_walking) {
                    self.play.hold(direction, now);
                }
            }
        }
    }

    /// Whether the direction keys walk, rather than work a menu or a cursor.
    fn is_walking(&self) -> bool {
        self.screen == Screen::Playing && self.is_bare() && !self.play.has_cursor()
    }

    pub fn point_at(&mut self, pointer: Option<Point>, now: Millis) {
        self.pointer = pointer;
        let Some(pointer) = pointer else { return };
        let is_list = self.screen.is_list() && self.is_bare();
        if !is_list && !self.play.has_cursor() {
            return;
        }
        match self.picture(now).hotspot_at(pointer) {
            Some(Some(Action::Choose(row) | Action::Adjust(row, _))) if is_list => {
                self.chosen = row
            }
            None => self.play.aim_at(self.play.camera(self.viewport(), now).tile_under(pointer)),
            Some(_) => {}
        }
    }

    pub fn click(&mut self, point: Point, secondary: bool, now: Millis) {
        self.settings.keys.hints_at_pad = false;
        let tile = Action::Tile(self.play.camera(self.viewport(), now).tile_under(point));
        match (self.picture(now).hotspot_at(point).unwrap_or(Some(tile)), secondary) {
            (Some(action), false) => self.act(action, now),
            (_, true) if self.play.has_cursor() => self.act(Action::Back, now),
            (Some(Action::Use(slot)), true) => self.act(Action::Drop(slot), now),
            _ => self.play.halt(),
        }
    }

    pub fn wheel(&mut self, notches: i32, now: Millis) {
        let is_dungeon = self.is_bare() && matches!(self.screen, Screen::Playing | Screen::Replay);
        let action = match self.page {
            Some(Page::Log { .. }) => Action::Scroll(3 * notches),
            _ if is_dungeon => Action::Zoom(notches),
            _ => Action::Scroll(notches),
        };
        self.act(action, now);
    }
}
