//! From egui's events to those that the game's screens take.

use egui::{Event, InputState, Key, MouseWheelUnit, Response, Vec2};
use waydown_scene::input::{DeviceEvent, KeyPress};

/// Converts egui's name for a key to the W3C code that the game's bindings use.
fn position(key: Key) -> String {
    if let Some(code) = crate::keypad::position(key) {
        return code;
    }
    match key.name() {
        arrow @ ("Up" | "Down" | "Left" | "Right") => format!("Arrow{arrow}"),
        digit if digit.parse::<u8>().is_ok() => format!("Digit{digit}"),
        letter if letter.len() == 1 => format!("Key{letter}"),
        name => name.to_owned(),
    }
}

/// A release is sent even without `has_keys`, so that no key stays held.
pub fn send_keys(events: &[Event], has_keys: bool, mut send: impl FnMut(DeviceEvent)) {
    for event in events {
        match *event {
            Event::Key { key, physical_key, pressed, repeat, modifiers } => {
                let key = &position(physical_key.unwrap_or(key));
                if !pressed {
                    send(DeviceEvent::KeyUp(key));
                } else if has_keys && !(modifiers.command || modifiers.ctrl || modifiers.alt) {
                    let (shift, is_repeat) = (modifiers.shift, repeat);
                    send(DeviceEvent::KeyDown(KeyPress { shift, is_repeat, ..KeyPress::of(key) }));
                }
            }
            Event::WindowFocused(_) => send(DeviceEvent::FocusChanged),
            _ => {}
        }
    }
}

/// What the mouse did over `canvas`, whose picture is drawn at `offset`.
pub fn mouse_events(canvas: &Response, offset: Vec2) -> Vec<DeviceEvent<'static>> {
    let Some(at) = canvas.hover_pos().map(|at| (at - offset).into()) else {
        return vec![DeviceEvent::PointerAt(None)];
    };
    let mut events = canvas.ctx.input(|input| moves_and_scrolls(input, at));
    events.extend(canvas.clicked().then_some(DeviceEvent::Click(at)));
    events.extend(canvas.secondary_clicked().then_some(DeviceEvent::RightClick(at)));
    events
}

fn moves_and_scrolls(input: &InputState, at: (f32, f32)) -> Vec<DeviceEvent<'static>> {
    let translate = |event: &Event| match *event {
        Event::PointerMoved(_) => Some(DeviceEvent::PointerAt(Some(at))),
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
            Some(DeviceEvent::scrolled_pixels(delta.y))
        }
        Event::MouseWheel { delta, .. } => Some(DeviceEvent::Wheel(delta.y)),
        _ => None,
    };
    input.events.iter().filter_map(translate).collect()
}
