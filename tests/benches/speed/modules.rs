//! What running in a WebAssembly module costs.

use std::sync::Arc;

use waydown_host::{Loader, Vetter};
use waydown_lab::{BotGame, Style};
use waydown_rules::Start;
use waydown_runtime::Registry;
use waydown_tests::wasm::{built_module, module};
use waydown_tests::{Sandbox, base_registry};

use crate::{at_most, cost, race, seconds};

const GAMES: u64 = 40;

pub fn games() {
    let in_module = Loader::new(Vetter::new("none")).library("base", module("base_library"));
    let (linked, in_module) = (base_registry(), in_module.load().registry);
    let (mut native, mut sandboxed) = (0.0, 0.0);
    for seed in 0..GAMES {
        let start = Start { seed, ..Start::default() };
        let play = |registry: &Arc<Registry>| {
            seconds(|| BotGame::play(registry.clone(), &start, Style::Careful).unwrap())
        };
        let best = race(5, || play(&linked), || play(&in_module));
        (native, sandboxed) = (native + best.0, sandboxed + best.1);
    }
    cost("a bot's game with base linked in, ms", native * 1e3 / GAMES as f64);
    cost("a bot's game with base as a module, ms", sandboxed * 1e3 / GAMES as f64);
    at_most("a module against linked in", sandboxed / native, 4.0);
}

pub fn start() {
    let sandbox = Sandbox::default();
    let start = |packs: &[&str]| {
        seconds(|| sandbox.json(&[&["script", "--moves", "wait"], packs].concat()))
    };
    for (stem, name) in [("blink_bat", "an add-on"), ("menagerie", "the menagerie")] {
        let path = built_module(stem);
        let (without, with) =
            race(30, || start(&[]), || start(&["--pack", path.to_str().unwrap()]));
        at_most(
            &format!("what {name}'s module adds to the start, ms"),
            (with - without) * 1e3,
            20.0,
        );
    }
    let base = std::fs::read(built_module("base_library")).unwrap();
    let load = || seconds(|| waydown_host::Library::module(&base).unwrap());
    cost("compiling and starting base as a module, ms", race(10, load, || 0.0).0 * 1e3);
}
