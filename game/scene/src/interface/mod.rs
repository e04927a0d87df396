//! The stack of screens, and the one path by which keys, gamepads and the mouse reach it.

mod context;
mod handling;
mod menu;
mod screen;
mod single_run;
mod stack;

pub use context::Context;
pub use handling::{Handling, Wheel};
pub use menu::Menu;
pub use screen::{Navigator, Screen};
pub use single_run::SingleRun;
pub use stack::FirstScreen;
use waydown_plugin::{Direction, Pos};

use crate::input::{DeviceEvent, InputEvent, KeyPress, Pad, PadEvent};
use crate::{Input, Millis, Picture, PlayerMove, Point};
use stack::Stack;

/// A program's own uses for inputs, on whichever screen. It sees each input first, along with how
/// the screen in front is handled, and returns whether it took it.
pub type Shortcuts<C> = fn(Input, Handling, &mut Navigator<C>) -> bool;

pub struct Interface<C> {
    pub context: C,
    stack: Stack<C>,
    shortcuts: Shortcuts<C>,
    pad: Pad,
    pointer: Option<Point>,
    /// The part of a notch that has been scrolled.
    wheel: f32,
}

impl<C: Context> Interface<C> {
    pub fn new(context: C, first: FirstScreen<C>, shortcuts: Shortcuts<C>) -> Self {
        let (stack, pad) = (Stack::new(first), Pad::default());
        Self { context, stack, shortcuts, pad, pointer: None, wheel: 0.0 }
    }

    /// Returns whether the picture may have changed. A stick at rest sends a stream of small
    /// tilts, which should not keep a window drawing.
    pub fn handle(&mut self, event: DeviceEvent, now: Millis) -> bool {
        match event {
            DeviceEvent::KeyDown(press) => self.key_down(press, now),
            DeviceEvent::KeyUp(key) => {
                if let Some(input) = self.context.keys().input(key, false) {
                    self.input_event(InputEvent::Released(input), now);
                }
                return false;
            }
            DeviceEvent::Pad(event) => return self.pad_event(event, now),
            DeviceEvent::PointerAt(pointer) => self.point_at(pointer, now),
            DeviceEvent::Click(point) => self.click(point, false, now),
            DeviceEvent::RightClick(point) => self.click(point, true, now),
            DeviceEvent::Wheel(notches) => self.turn_wheel(notches, now),
            DeviceEvent::FocusChanged => {
                for direction in Direction::ALL {
                    self.context.run_mut().release(direction);
                }
                self.pad_event(PadEvent::Lost, now);
            }
        }
        true
    }

    /// Gives an input to the shortcuts, or else to the screen in front. Any input stops a walk.
    pub fn send(&mut self, input: Input, now: Millis) {
        self.context.run_mut().halt();
        self.stack.call_front(&mut self.context, now, |screen, nav| {
            if !(self.shortcuts)(input, screen.handling(), nav) {
                screen.take(input, nav);
            }
        });
    }

    /// Changes the stack from outside, as the screen in front would.
    pub fn navigate(&mut self, now: Millis, act: impl FnOnce(&mut Navigator<C>)) {
        self.stack.call_front(&mut self.context, now, |_, nav| act(nav));
    }

    /// Whether a screen of this type is open, in front or beneath.
    pub fn is_open<S: Screen<C>>(&self) -> bool {
        self.stack.has::<S>()
    }

    /// The tile that the screen in front is centred on, if that is not the hero's.
    pub fn focus(&self) -> Option<Pos> {
        self.stack.front().focus()
    }

    /// Call this before each frame.
    pub fn update(&mut self, now: Millis) {
        if let Some(event) = self.pad.repeat(now) {
            self.input_event(event, now);
        }
        self.stack.call_front(&mut self.context, now, |screen, nav| screen.update(nav));
    }

    pub fn picture(&mut self, now: Millis) -> Picture {
        self.stack.picture(&self.context, self.pointer, now)
    }

    /// Call this when a frame has reached the screen.
    pub fn frame_shown(&mut self, now: Millis) {
        self.context.run_mut().frame_shown(now);
    }

    /// Whether anything but idling goes on now, or will within `soon`.
    pub fn is_lively(&self, now: Millis, soon: Millis) -> bool {
        self.context.shown().1.is_lively(now, soon)
            || self.pad.is_repeating()
            || self.stack.front().is_busy(&self.context)
    }

    fn key_down(&mut self, press: KeyPress, now: Millis) {
        let keys = self.context.keys_mut();
        keys.learn(press.key, press.typed);
        keys.hints_at_pad = false;
        if !self.stack.call_front(&mut self.context, now, |screen, nav| screen.take_key(press, nav))
            && let Some(input) = self.context.keys().input(press.key, press.shift)
        {
            let event = if press.is_repeat { InputEvent::Repeated } else { InputEvent::Pressed };
            self.input_event(event(input), now);
        }
    }

    fn pad_event(&mut self, event: PadEvent, now: Millis) -> bool {
        let events = self.pad.take(event, &self.context.keys().pad, now);
        for &event in &events {
            self.context.keys_mut().hints_at_pad |= matches!(event, InputEvent::Pressed(_));
            self.input_event(event, now);
        }
        !events.is_empty()
    }

    fn input_event(&mut self, event: InputEvent, now: Millis) {
        let walks = self.stack.front().handling().walks;
        match event {
            InputEvent::Released(Input::Direction(way)) => self.context.run_mut().release(way),
            InputEvent::Released(_) => {}
            // The run repeats a held step itself, so that it can stop at a danger.
            InputEvent::Repeated(input) if walks || !input.repeats() => {}
            InputEvent::Pressed(input) | InputEvent::Repeated(input) => {
                // A pointer at rest should not describe whatever scrolls under it.
                self.pointer = None;
                self.send(input, now);
                if walks && let Input::Direction(way) = input {
                    self.context.run_mut().hold(way, now);
                }
            }
        }
    }

    fn point_at(&mut self, pointer: Option<Point>, now: Millis) {
        self.pointer = pointer;
        if self.stack.front().handling().follows_pointer
            && let Some(input) = pointer.and_then(|it| self.picture(now).input_at(it))
        {
            self.stack.call_front(&mut self.context, now, |screen, _| screen.point_at(input));
        }
    }

    fn click(&mut self, point: Point, is_right: bool, now: Millis) {
        self.context.keys_mut().hints_at_pad = false;
        // The picture is drawn afresh, as the last frame may be of a screen that has since closed.
        match self.picture(now).input_at(point) {
            Some(input) if !is_right => self.send(input, now),
            _ if is_right && self.stack.handlings().any(|it| it.right_click_cancels) => {
                self.send(Input::Back, now)
            }
            Some(Input::Move(PlayerMove::Use(slot))) => {
                self.send(Input::Move(PlayerMove::Drop(slot)), now)
            }
            _ => self.context.run_mut().halt(),
        }
    }

    fn turn_wheel(&mut self, notches: f32, now: Millis) {
        self.wheel += notches.clamp(-1.0, 1.0);
        if self.wheel.abs() >= 1.0 {
            let notches = std::mem::take(&mut self.wheel) as i32;
            let input = match self.stack.front().handling().wheel {
                Wheel::Scrolls(lines) => Input::Scroll(lines * notches),
                Wheel::Zooms => Input::Zoom(notches),
            };
            self.send(input, now);
        }
    }
}
