//! What `waydown check` costs, on large packs and on input that is past a limit.

use std::fs;
use std::process::Stdio;

use waydown_tests::{Sandbox, fixture, oversized};

use crate::{at_most, cost, memory_of, seconds};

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

/// Ten copies against one, each less what an empty pack costs: starting up, and loading base.
fn net_ratio([empty, one, ten]: [f64; 3]) -> f64 {
    assert!(one > empty, "one copy cost no more than an empty pack, so the machine is too busy");
    (ten - empty) / (one - empty)
}

pub fn scaling() {
    let packs = [0, 1, 10].map(copies_of_base);
    let (mut times, mut peaks) = ([f64::MAX; 3], [0f64; 3]);
    for _ in 0..4 {
        for (index, pack) in packs.iter().enumerate() {
            let (time, peak) = check(pack, 0);
            (times[index], peaks[index]) = (times[index].min(time), peaks[index].max(peak));
        }
    }
    for (index, pack) in ["an empty pack", "one copy of base", "ten copies"].iter().enumerate() {
        cost(&format!("checking {pack}, ms"), times[index] * 1e3);
        cost(&format!("checking {pack}, MiB"), peaks[index]);
    }
    at_most("ten copies against one, net time", net_ratio(times), 11.0);
    at_most("ten copies against one, net memory", net_ratio(peaks), 12.0);
}

pub fn refusals() {
    let mut worst_peak = 0f64;
    for (what, sandbox, _) in oversized() {
        let mut best = f64::MAX;
        for _ in 0..3 {
            let (time, peak) = check(&sandbox, 1);
            (best, worst_peak) = (best.min(time), worst_peak.max(peak));
        }
        at_most(&format!("{what}, ms"), best * 1e3, 1000.0);
    }
    cost("the most memory for any, MiB", worst_peak);
}
