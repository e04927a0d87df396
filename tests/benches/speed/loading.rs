//! What `waydown check` costs, on large packs and on input that is past a limit.

use std::fs;
use std::process::Stdio;

use waydown_tests::{Sandbox, fixture, oversized};

use crate::{at_most, memory_of, seconds};

/// A pack with this many copies of every file of base.
fn copies_of_base(copies: usize) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "");
    for folder in [
        "monsters",
        "objects",
        "statuses",
        "rooms",
        "levels",
        "sprites",
        "tilesets",
        "scenarios",
        "sounds",
    ] {
        for path in fs::read_dir(fixture(&format!("../../plugins/base/pack/{folder}")))
            .unwrap()
            .map(|it| it.unwrap().path())
        {
            for copy in 0..copies {
                let bytes = fs::read(&path).unwrap();
                let bytes = str::from_utf8(&bytes).map_or(bytes.clone(), |it| {
                    it.replace("image: ", &format!("image: {copy}-")).into()
                });
                sandbox.write(
                    &format!("it/{folder}/{copy}-{}", path.file_name().unwrap().display())
                        .replace(&format!("sounds/{copy}-"), &format!("sounds/{copy}.")),
                    bytes,
                );
            }
        }
    }
    sandbox
}

/// Seconds, and the most memory seen in MiB.
fn check(sandbox: &Sandbox, expected: i32) -> (f64, f64) {
    let (mut command, mut peak) = (
        sandbox.command(
            "waydown",
            &["check", if sandbox.path("it").exists() { "it" } else { "it.zip" }],
        ),
        0f64,
    );
    let time = seconds(|| {
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            peak = peak.max(memory_of(&child.id().to_string(), "VmHWM").unwrap_or(0.0));
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        assert_eq!(child.wait().unwrap().code(), Some(expected));
    });
    (time, peak)
}

pub fn scaling() {
    let best = |sandbox: &Sandbox| {
        (0..5).map(|_| check(sandbox, 0)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    };
    let [none, one, ten] = [0, 1, 10].map(|copies| best(&copies_of_base(copies)));
    at_most(
        "time to check ten times base's size",
        ten.0 / one.0,
        12.0,
        format!("{:.2} s against {:.2}; an empty pack takes {:.2}", ten.0, one.0, none.0),
    );
    at_most(
        "memory for it",
        ten.1 / one.1,
        12.0,
        format!("{:.1} MiB against {:.1}; an empty pack takes {:.1}", ten.1, one.1, none.1),
    );
}

pub fn refusals() {
    for (what, sandbox, _) in oversized() {
        let (time, peak) = check(&sandbox, 1);
        at_most(&format!("seconds to refuse {what}"), time, 1.0, format!("{peak:.0} MiB"));
    }
}
