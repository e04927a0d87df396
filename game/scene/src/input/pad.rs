//! A gamepad's buttons and sticks, as inputs that are pressed, repeated and let go.

use waydown_plugin::Direction::{self, East, North, South, West};

use super::meaning::{Input, InputEvent};
use crate::{Millis, PlayerMove, Point};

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

const LAYOUT: [(Button, &str, Input); 24] = [
    (Button::A, "A", Input::Confirm),
    (Button::B, "B", Input::Back),
    (Button::X, "X", Input::Move(PlayerMove::Explore)),
    (Button::Y, "Y", Input::Bag),
    (Button::LeftBumper, "LB", Input::Move(PlayerMove::Wait)),
    (Button::RightBumper, "RB", Input::NextTarget),
    (Button::LeftTrigger, "LT", Input::Move(PlayerMove::Rest)),
    (Button::RightTrigger, "RT", Input::Inspect),
    (Button::Select, "Select", Input::Map),
    (Button::Start, "Start", Input::Back),
    (Button::Click(Stick::Left), "L3", Input::Move(PlayerMove::Guide)),
    (Button::Click(Stick::Right), "R3", Input::Log),
    (Button::Cross(North), "↑", Input::Direction(North)),
    (Button::Cross(East), "→", Input::Direction(East)),
    (Button::Cross(South), "↓", Input::Direction(South)),
    (Button::Cross(West), "←", Input::Direction(West)),
    (Button::Push(Stick::Left, North), "L↑", Input::Direction(North)),
    (Button::Push(Stick::Left, East), "L→", Input::Direction(East)),
    (Button::Push(Stick::Left, South), "L↓", Input::Direction(South)),
    (Button::Push(Stick::Left, West), "L←", Input::Direction(West)),
    (Button::Push(Stick::Right, North), "R↑", Input::PAGE_UP),
    (Button::Push(Stick::Right, East), "R→", Input::Zoom(1)),
    (Button::Push(Stick::Right, South), "R↓", Input::PAGE_DOWN),
    (Button::Push(Stick::Right, West), "R←", Input::Zoom(-1)),
];

impl Button {
    pub fn sending(input: Input) -> Option<Self> {
        LAYOUT.iter().find(|it| it.2 == input).map(|it| it.0)
    }

    pub fn label(self) -> &'static str {
        LAYOUT.iter().find(|it| it.0 == self).map_or("", |it| it.1)
    }

    fn input(self) -> Option<Input> {
        LAYOUT.iter().find(|it| it.0 == self).map(|it| it.2)
    }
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
    down: Vec<Button>,
    /// The last button to go down, if it repeats, and when it next does.
    repeating: Option<(Button, Millis)>,
}

impl Pad {
    pub fn take(&mut self, event: PadEvent, now: Millis) -> Vec<InputEvent> {
        match event {
            PadEvent::Down(button) => self.press(button, now).into_iter().collect(),
            PadEvent::Up(button) => self.release(button).into_iter().collect(),
            PadEvent::Tilt(stick, tilt) => self.tilt(stick, tilt, now),
            PadEvent::Lost => {
                self.down.clone().into_iter().filter_map(|it| self.release(it)).collect()
            }
        }
    }

    /// Call this on every frame.
    pub fn repeat(&mut self, now: Millis) -> Option<InputEvent> {
        let (button, due) = self.repeating.as_mut().filter(|(_, due)| now >= *due)?;
        *due = now + REPEAT_TIME;
        button.input().map(InputEvent::Repeated)
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    fn press(&mut self, button: Button, now: Millis) -> Option<InputEvent> {
        let input = button.input().filter(|_| !self.down.contains(&button))?;
        self.down.push(button);
        self.repeating = input.repeats().then_some((button, now + REPEAT_DELAY));
        Some(InputEvent::Pressed(input))
    }

    fn release(&mut self, button: Button) -> Option<InputEvent> {
        let index = self.down.iter().position(|&it| it == button)?;
        self.down.remove(index);
        self.repeating.take_if(|(it, _)| *it == button);
        button.input().map(InputEvent::Released)
    }

    fn tilt(&mut self, stick: Stick, (x, y): Point, now: Millis) -> Vec<InputEvent> {
        let toward = |way: Direction| x * way.delta().0 as f32 - y * way.delta().1 as f32;
        let held =
            Direction::ALL.into_iter().find(|&it| self.down.contains(&Button::Push(stick, it)));
        // A stick near a diagonal keeps to the way that it first went.
        if held.is_some_and(|way| toward(way) > LET_GO) {
            return Vec::new();
        }
        let released = held.and_then(|way| self.release(Button::Push(stick, way)));
        let most = Direction::ALL.into_iter().max_by(|&a, &b| toward(a).total_cmp(&toward(b)));
        let pushed = most.filter(|&way| toward(way) > PUSHED);
        let pressed = pushed.and_then(|way| self.press(Button::Push(stick, way), now));
        released.into_iter().chain(pressed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::InputEvent::{Pressed, Released, Repeated};
    use super::*;

    #[test]
    fn a_stick_steps_once_however_it_wobbles_and_turns_without_centring() {
        let mut pad = Pad::default();
        let tilts = [(0.3, 0.2), (0.7, 0.1), (0.5, 0.0), (0.65, 0.7), (0.2, 0.9), (0.0, 0.1)];
        let events = tilts.map(|it| pad.take(PadEvent::Tilt(Stick::Left, it), 0.0)).concat();
        let (east, north) = (Input::Direction(East), Input::Direction(North));
        assert_eq!(events, [Pressed(east), Released(east), Pressed(north), Released(north)]);
    }

    #[test]
    fn a_direction_repeats_after_a_delay_until_the_pad_is_lost() {
        let (mut pad, south) = (Pad::default(), Input::Direction(South));
        pad.take(PadEvent::Down(Button::Cross(South)), 0.0);
        let repeats = [300.0, 350.0, 400.0, 440.0].map(|now| pad.repeat(now));
        assert_eq!(repeats, [None, Some(Repeated(south)), None, Some(Repeated(south))]);
        assert_eq!(pad.take(PadEvent::Lost, 450.0), [Released(south)]);
        assert_eq!(pad.repeat(9000.0), None);
    }

    #[test]
    fn other_buttons_never_repeat() {
        let mut pad = Pad::default();
        assert_eq!(pad.take(PadEvent::Down(Button::A), 0.0), [Pressed(Input::Confirm)]);
        assert_eq!(pad.take(PadEvent::Down(Button::A), 1.0), []);
        assert_eq!(pad.repeat(9000.0), None);
    }
}
