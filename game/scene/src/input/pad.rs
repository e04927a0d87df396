//! A gamepad's buttons and sticks, as actions that are pressed, repeated and let go.

use waydown_plugin::Direction::{self, East, North, South, West};

use crate::{Action, Millis, Point};

/// A stick is pushed beyond the first and let go within the second, so that it cannot chatter.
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

const LAYOUT: [(Button, &str, Action); 24] = [
    (Button::A, "A", Action::Confirm),
    (Button::B, "B", Action::Back),
    (Button::X, "X", Action::Explore),
    (Button::Y, "Y", Action::Bag),
    (Button::LeftBumper, "LB", Action::Wait),
    (Button::RightBumper, "RB", Action::NextTarget),
    (Button::LeftTrigger, "LT", Action::Rest),
    (Button::RightTrigger, "RT", Action::Inspect),
    (Button::Select, "Select", Action::Map),
    (Button::Start, "Start", Action::Back),
    (Button::Click(Stick::Left), "L3", Action::Guide),
    (Button::Click(Stick::Right), "R3", Action::Log),
    (Button::Cross(North), "↑", Action::Move(North)),
    (Button::Cross(East), "→", Action::Move(East)),
    (Button::Cross(South), "↓", Action::Move(South)),
    (Button::Cross(West), "←", Action::Move(West)),
    (Button::Push(Stick::Left, North), "L↑", Action::Move(North)),
    (Button::Push(Stick::Left, East), "L→", Action::Move(East)),
    (Button::Push(Stick::Left, South), "L↓", Action::Move(South)),
    (Button::Push(Stick::Left, West), "L←", Action::Move(West)),
    (Button::Push(Stick::Right, North), "R↑", Action::PAGE_UP),
    (Button::Push(Stick::Right, East), "R→", Action::Zoom(1)),
    (Button::Push(Stick::Right, South), "R↓", Action::PAGE_DOWN),
    (Button::Push(Stick::Right, West), "R←", Action::Zoom(-1)),
];

impl Button {
    pub fn doing(action: Action) -> Option<Self> {
        LAYOUT.iter().find(|it| it.2 == action).map(|it| it.0)
    }

    pub fn label(self) -> &'static str {
        LAYOUT.iter().find(|it| it.0 == self).map_or("", |it| it.1)
    }

    fn action(self) -> Option<Action> {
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

/// What a key or a button did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Pressed(Action),
    Repeated(Action),
    Released(Action),
}

#[derive(Default)]
pub struct Pad {
    down: Vec<Button>,
    /// The last button to go down, if it repeats, and when it next does.
    repeating: Option<(Button, Millis)>,
}

impl Pad {
    pub fn take(&mut self, event: PadEvent, now: Millis) -> Vec<Signal> {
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
    pub fn repeat(&mut self, now: Millis) -> Option<Signal> {
        let (button, due) = self.repeating.as_mut().filter(|(_, due)| now >= *due)?;
        *due = now + REPEAT_TIME;
        button.action().map(Signal::Repeated)
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    fn press(&mut self, button: Button, now: Millis) -> Option<Signal> {
        let action = button.action().filter(|_| !self.down.contains(&button))?;
        self.down.push(button);
        self.repeating = action.repeats().then_some((button, now + REPEAT_DELAY));
        Some(Signal::Pressed(action))
    }

    fn release(&mut self, button: Button) -> Option<Signal> {
        let index = self.down.iter().position(|&it| it == button)?;
        self.down.remove(index);
        self.repeating.take_if(|(it, _)| *it == button);
        button.action().map(Signal::Released)
    }

    fn tilt(&mut self, stick: Stick, (x, y): Point, now: Millis) -> Vec<Signal> {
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
    use super::Signal::{Pressed, Released, Repeated};
    use super::*;

    #[test]
    fn a_stick_steps_once_however_it_wobbles_and_turns_without_centring() {
        let mut pad = Pad::default();
        let tilts = [(0.3, 0.2), (0.7, 0.1), (0.5, 0.0), (0.65, 0.7), (0.2, 0.9), (0.0, 0.1)];
        let signals = tilts.map(|it| pad.take(PadEvent::Tilt(Stick::Left, it), 0.0)).concat();
        let (east, north) = (Action::Move(East), Action::Move(North));
        assert_eq!(signals, [Pressed(east), Released(east), Pressed(north), Released(north)]);
    }

    #[test]
    fn a_direction_repeats_after_a_delay_until_the_pad_is_lost() {
        let (mut pad, south) = (Pad::default(), Action::Move(South));
        pad.take(PadEvent::Down(Button::Cross(South)), 0.0);
        let repeats = [300.0, 350.0, 400.0, 440.0].map(|now| pad.repeat(now));
        assert_eq!(repeats, [None, Some(Repeated(south)), None, Some(Repeated(south))]);
        assert_eq!(pad.take(PadEvent::Lost, 450.0), [Released(south)]);
        assert_eq!(pad.repeat(9000.0), None);
    }

    #[test]
    fn other_buttons_never_repeat() {
        let mut pad = Pad::default();
        assert_eq!(pad.take(PadEvent::Down(Button::A), 0.0), [Pressed(Action::Confirm)]);
        assert_eq!(pad.take(PadEvent::Down(Button::A), 1.0), []);
        assert_eq!(pad.repeat(9000.0), None);
    }
}
