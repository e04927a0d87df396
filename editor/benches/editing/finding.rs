//! The cost of a frame with 2,000 things in the pack, its list and the palette both in view.

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use waydown_tests::{Sandbox, Stage};

use crate::window::{self, Timed};
use crate::{median, print_time};

const FRAMES: usize = 60;

pub fn run() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/rooms/hall.yaml", Stage::layout(&["@.."], ""));
    for number in 0..2000 {
        sandbox.write(
            &format!("it/monsters/beast-{number}.yaml"),
            format!("{{name: Beast {number}, sprite: rat}}"),
        );
    }
    let mut window = window::open(&sandbox);
    window::find(&mut window, "hall");
    let mut timed = Timed::new(window);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -150.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    };
    for (what, place) in
        [("scrolling the list", pos2(100.0, 400.0)), ("scrolling the palette", pos2(1200.0, 400.0))]
    {
        let times: Vec<_> = (0..FRAMES)
            .map(|_| timed.frame(vec![Event::PointerMoved(place), wheel.clone()]))
            .collect();
        print_time(&format!("a frame of {what}"), median(&times));
    }
    timed.frame(vec![Event::Key {
        key: Key::P,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    }]);
    (0..3).for_each(|_| _ = timed.frame(Vec::new()));
    let times: Vec<_> =
        "beast 1234".chars().map(|it| timed.frame(vec![Event::Text(it.into())])).collect();
    print_time("a letter typed after Ctrl+P", median(&times));
}
