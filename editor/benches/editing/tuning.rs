//! The time from pressing Propose to Auto-tune's first proposal and to its last, with nothing known
//! beforehand. The monster is a new one, which must grow many times over for the deeper hero.

use std::thread::sleep;
use std::time::{Duration, Instant};

use egui_kittest::kittest::Queryable;
use waydown_tests::Sandbox;

use crate::figures::{self, Better};
use crate::window;

const TARGET_SECONDS: f64 = 3.0;

pub fn run() {
    for depth in [1, 5, 9] {
        let sandbox = Sandbox::default();
        let brute =
            format!("{{depths: {depth}, health: [6, 9], strength: 3, speed: 5, strategy: chase}}");
        sandbox.pack("it", "").write("it/monsters/brute.yaml", brute);
        let mut window = window::open(&sandbox);
        ["brute", "Auto-tune…"].into_iter().for_each(|it| window::click(&mut window, it));
        window.get_by_label("Propose").click();
        let start = Instant::now();
        let mut seconds_until = |label| {
            while window.query_by_label_contains(label).is_none() {
                sleep(Duration::from_millis(20));
                window.step();
            }
            start.elapsed().as_secs_f64()
        };
        let (first, last) = (seconds_until("The target is"), seconds_until("did not use"));
        figures::print(
            &format!("the first proposal at depth {depth}, s"),
            first,
            Better::Lower,
            Some(TARGET_SECONDS),
        );
        figures::cost(&format!("the last proposal at depth {depth}, s"), last);
    }
}
