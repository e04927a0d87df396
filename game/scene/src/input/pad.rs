//! A gamepad's buttons and sticks, as inputs that are pressed, repeated and let go.

use waydown_plugin::Direction;

use super::buttons::Buttons;
use super::meaning::{Input, InputEvent};
use crate::{Millis, Point};

/// A stick counts as pushed beyond this tilt, until it is back within `LET_GO`. The gap between
/// the two keeps a wobble from pressing it again.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
const REPEAT_DELAY: Millis = 350.0;
const REPEAT_TIME: Millis = 90.0;

/// Named as on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Click(Stick),
    Cross(Direction),
    /// A stick that is pushed counts as a button.
    Push(Stick, Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Down(Button),
    Up(Button),
    /// From -1 to 1 each way, with east and north positive.
    Tilt(Stick, Point),
    /// It was unplugged, or the window no longer listens.
    Lost,
}

#[derive(Default)]
pub struct Pad {
    /// Each with what it did when it went down, which a rebinding does not change.
    down: Vec<(Button, Input)>,
    /// The last button to go down, if it repeats, and when it next does.
    repeating: Option<(Button, Input, Millis)>,
}

impl Pad {
    pub fn take(&mut self, event: PadEvent, buttons: &Buttons, now: Millis) -> Vec<InputEvent> {
        match event {
            PadEvent::Down(button) => self.press(button, buttons, now).into_iter().collect(),
            PadEvent::Up(button) => self.release(button).into_iter().collect(),
            PadEvent::Tilt(stick, tilt) => self.tilt(stick, tilt, buttons, now),
            PadEvent::Lost => {
                self.down.clone().into_iter().filter_map(|it| self.release(it.0)).collect()
            }
        }
    }

    /// Call this on every frame.
    pub fn repeat(&mut self, now: Millis) -> Option<InputEvent> {
        let (_, input, due) = self.repeating.as_mut().filter(|(.., due)| now >= *due)?;
        *due = now + REPEAT_TIME;
        Some(InputEvent::Repeated(*input))
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    fn is_down(&self, button: Button) -> bool {
        self.down.iter().any(|it| it.0 == button)
    }

    fn press(&mut self, button: Button, buttons: &Buttons, now: Millis) -> Option<InputEvent> {
        let input = Some(buttons.control(button).input).filter(|_| !self.is_down(button))?;
        self.down.push((button, input));
        self.repeating = input.repeats().then_some((button, input, now + REPEAT_DELAY));
        Some(InputEvent::Pressed(input))
    }

    fn release(&mut self, button: Button) -> Option<InputEvent> {
        let index = self.down.iter().position(|it| it.0 == button)?;
        self.repeating.take_if(|it| it.0 == button);
        Some(InputEvent::Released(self.down.remove(index).1))
    }

    fn tilt(
        &mut self,
        stick: Stick,
        (x, y): Point,
        buttons: &Buttons,
        now: Millis,
    ) -> Vec<InputEvent> {
        let toward = |way: Direction| x * way.delta().0 as f32 - y * way.delta().1 as f32;
        let held = Direction::ALL.into_iter().find(|&it| self.is_down(Button::Push(stick, it)));
        // A stick near a diagonal keeps to the way that it first went.
        if held.is_some_and(|way| toward(way) > LET_GO) {
            return Vec::new();
        }
        let released = held.and_then(|way| self.release(Button::Push(stick, way)));
        let most = Direction::ALL.into_iter().max_by(|&a, &b| toward(a).total_cmp(&toward(b)));
        let pushed = most.filter(|&way| toward(way) > PUSHED);
        let pressed = pushed.and_then(|way| self.press(Button::Push(stick, way), buttons, now));
        released.into_iter().chain(pressed).collect()
    }
}

#[cfg(test)]
mod tests {
    use waydown_plugin::Direction::{East, North, South};

    use super::InputEvent::{Pressed, Released, Repeated};
    use super::*;

    #[test]
    fn a_stick_steps_once_however_it_wobbles_and_turns_without_centring() {
        let mut pad = Pad::default();
        let tilts = [(0.3, 0.2), (0.7, 0.1), (0.5, 0.0), (0.65, 0.7), (0.2, 0.9), (0.0, 0.1)];
        let events = tilts
            .map(|it| pad.take(PadEvent::Tilt(Stick::Left, it), &Buttons::default(), 0.0))
            .concat();
        let (east, north) = (Input::Direction(East), Input::Direction(North));
        assert_eq!(events, [Pressed(east), Released(east), Pressed(north), Released(north)]);
    }

    #[test]
    fn a_direction_repeats_after_a_delay_until_the_pad_is_lost() {
        let (mut pad, south) = (Pad::default(), Input::Direction(South));
        pad.take(PadEvent::Down(Button::Cross(South)), &Buttons::default(), 0.0);
        let repeats = [300.0, 350.0, 400.0, 440.0].map(|now| pad.repeat(now));
        assert_eq!(repeats, [None, Some(Repeated(south)), None, Some(Repeated(south))]);
        assert_eq!(pad.take(PadEvent::Lost, &Buttons::default(), 450.0), [Released(south)]);
        assert_eq!(pad.repeat(9000.0), None);
    }

    #[test]
    fn other_buttons_never_repeat() {
        let mut pad = Pad::default();
        assert_eq!(
            pad.take(PadEvent::Down(Button::A), &Buttons::default(), 0.0),
            [Pressed(Input::Confirm)]
        );
        assert_eq!(pad.take(PadEvent::Down(Button::A), &Buttons::default(), 1.0), []);
        assert_eq!(pad.repeat(9000.0), None);
    }
}
