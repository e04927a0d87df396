//! Memory over a very long game.

use waydown_rules::{Begin, Start};
use waydown_saves::{Autosave, RunFolder};
use waydown_scene::input::Keys;
use waydown_scene::{LiveRun, PlayerMove, Viewport};
use waydown_tests::{Sandbox, Stage};

use crate::{at_most, cost, memory_of};

/// A fight that never ends, which is the worst case for the log, with saving, recording and drawing.
pub fn run() {
    let stage = Stage::room(
        &["m@m", ".w."],
        "m: {id: snake, with: {health: 999999, strength: 0, behaviours: []}}, w: {id: cinder-wisp, with: {health: 999999, strength: 0, behaviours: {id: trail, leaves: smoke}}}",
    );
    let start = Start { begin: Begin::Room("stage".into()), ..Start::default() };
    let (sandbox, mut play) =
        (Sandbox::default(), LiveRun::new(stage.registry(), &start, 0.0).unwrap().recorded());
    let (mut autosave, mut readings) =
        (Autosave::start(RunFolder::new(&sandbox.home()).unwrap()), Vec::new());
    for turn in 1..=100_000 {
        let now = f64::from(turn) * 100.0;
        play.act(PlayerMove::Wait, now);
        play.scene.take_sounds(now);
        autosave.keep_up(&play.game, play.recorder.as_mut().unwrap(), now / 100.0);
        if turn % 100 == 0 {
            play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), now);
        }
        readings.extend((turn % 20_000 == 0).then(|| memory_of("self", "VmRSS")).flatten());
    }
    assert_eq!(play.game.world().turn, 100_000);
    autosave.finish(&play.game, play.recorder.as_mut().unwrap()).unwrap();
    cost("in use at turn 100,000, MiB", readings[4]);
    at_most("gained since turn 20,000, MiB", readings[4] - readings[0], 1.0);
}
