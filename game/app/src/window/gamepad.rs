//! Gamepads, read on a thread of their own so that the window can sleep between events.
//!
//! ggez's own support is off: with it, a failure to find gamepads is a failure to open the window.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ggez::winit::event_loop::EventLoopProxy;
use gilrs::{Axis, EventType, Gamepad, Gilrs};
use waydown_plugin::Direction;
use waydown_scene::input::{Button, PadEvent, Stick};

/// Some backends return at once when there is no event. This keeps the thread from spinning.
const PAUSE: Duration = Duration::from_millis(4);

/// `window` is woken for each event.
pub fn listen(window: EventLoopProxy<()>) -> Receiver<PadEvent> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pads = match Gilrs::new() {
            Ok(pads) => pads,
            Err(cause) => return eprintln!("waydown: warning: gamepads are off: {cause}"),
        };
        loop {
            let Some(event) = pads.next_event_blocking(None) else {
                thread::sleep(PAUSE);
                continue;
            };
            if let Some(event) = translate(event.event, pads.gamepad(event.id))
                && (sender.send(event).is_err() || window.send_event(()).is_err())
            {
                return;
            }
        }
    });
    receiver
}

fn translate(event: EventType, pad: Gamepad) -> Option<PadEvent> {
    let tilt = |stick, x, y| PadEvent::Tilt(stick, (pad.value(x), pad.value(y)));
    Some(match event {
        EventType::ButtonPressed(pressed, _) => PadEvent::Down(button(pressed)?),
        EventType::ButtonReleased(released, _) => PadEvent::Up(button(released)?),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            tilt(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            tilt(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        EventType::Disconnected => PadEvent::Lost,
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::South => Button::A,
        Theirs::East => Button::B,
        Theirs::West => Button::X,
        Theirs::North => Button::Y,
        Theirs::LeftTrigger => Button::LeftBumper,
        Theirs::RightTrigger => Button::RightBumper,
        Theirs::LeftTrigger2 => Button::LeftTrigger,
        Theirs::RightTrigger2 => Button::RightTrigger,
        Theirs::Select => Button::Select,
        Theirs::Start => Button::Start,
        Theirs::LeftThumb => Button::Click(Stick::Left),
        Theirs::RightThumb => Button::Click(Stick::Right),
        Theirs::DPadUp => Button::Cross(Direction::North),
        Theirs::DPadRight => Button::Cross(Direction::East),
        Theirs::DPadDown => Button::Cross(Direction::South),
        Theirs::DPadLeft => Button::Cross(Direction::West),
        _ => return None,
    })
}
