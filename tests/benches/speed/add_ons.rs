//! What many installed packs cost: in the bot's wins, and in the time to the title.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use waydown_tests::{Sandbox, TestWindow, install_add_ons};

use crate::figures::{self, Better};
use crate::{at_least, at_most, cost, race, seconds};

fn with_add_ons(count: usize) -> Sandbox {
    let sandbox = Sandbox::default();
    install_add_ons(&sandbox, count);
    sandbox
}

pub fn wins() {
    let [alone, together] = [0, 20].map(|count| {
        with_add_ons(count).json(&["sim", "--runs", "2000", "--json"])["wins"].as_f64().unwrap()
    });
    figures::print("wins in 2,000 with base alone", alone, Better::Higher, None);
    figures::print("wins in 2,000 with 20 add-ons", together, Better::Higher, None);
    at_least("wins with 20 add-ons, against none", together / alone, 0.8);
}

pub fn title() {
    let (screen, [none, many]) = (TestWindow::default(), [0, 100].map(with_add_ons));
    let first_frame = |sandbox: &Sandbox| {
        let mut command = sandbox.command("waydown", &[]);
        command.env("DISPLAY", screen.display()).env("WAYDOWN_COUNT_FRAMES", "1");
        let mut program = None;
        let time = seconds(|| {
            let child = program
                .insert(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
            BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap()
        });
        program.iter_mut().for_each(|it| _ = it.kill().and(it.wait()).unwrap());
        time
    };
    let (alone, together) = race(5, || first_frame(&none), || first_frame(&many));
    cost("the title with no pack, ms", alone * 1e3);
    cost("the title with 100 packs, ms", together * 1e3);
    at_most("the title with 100 packs, against none", together / alone, 2.0);
    cost("loading all 100, as `list` does, ms", seconds(|| many.run(&["list"])) * 1e3);
}
