//! Gamepads, read on a thread of their own so that a window can sleep between events.
//!
//! ggez's own support is off: with it, a failure to find gamepads is a failure to open the window.

#![forbid(unsafe_code)]

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use gilrs::{Axis, EventType, Gamepad, Gilrs};
use waydown_plugin::Direction;
use waydown_scene::input::{Button, PadEvent, Stick};

/// Some backends return at once when there is no event. This keeps the thread from spinning.
const PAUSE: Duration = Duration::from_millis(4);
/// How often the thread looks whether anyone still listens.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Every program gets a gamepad's events, so one that is not in front should drop them.
pub struct Gamepads {
    events: Receiver<PadEvent>,
    /// The thread ends once this is dropped.
    _listener: Arc<()>,
}

impl Gamepads {
    /// `wake` is called for each event, from another thread.
    pub fn listen(wake: impl Fn() + Send + 'static) -> Self {
        let ((sender, events), _listener) = (mpsc::channel(), Arc::new(()));
        let listener = Arc::downgrade(&_listener);
        thread::spawn(move || {
            let mut pads = match Gilrs::new() {
                Ok(pads) => pads,
                Err(cause) => return eprintln!("waydown: warning: gamepads are off: {cause}"),
            };
            while listener.strong_count() > 0 {
                let Some(event) = pads.next_event_blocking(Some(LONGEST_WAIT)) else {
                    thread::sleep(PAUSE);
                    continue;
                };
                if let Some(event) = translate(event.event, pads.gamepad(event.id))
                    && sender.send(event).is_ok()
                {
                    wake();
                }
            }
        });
        Self { events, _listener }
    }

    pub fn next_event(&self) -> Option<PadEvent> {
        self.events.try_recv().ok()
    }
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
