//! What the ending says of a run. Each program adds a menu of its own.

use waydown_content::Outcome;
use waydown_rules::Tone;

use crate::LiveRun;
use crate::widgets::Dialog;

pub fn dialog(run: &LiveRun) -> Dialog {
    let (world, victory) = (run.game.world(), &run.game.campaign().victory);
    let hero = world.hero().name();
    let (heading, tone, story) = match world.outcome {
        Outcome::Won if victory.is_empty() => {
            ("Victory!".to_owned(), Tone::Story, format!("{hero} has found the way out."))
        }
        Outcome::Won => ("Victory!".to_owned(), Tone::Story, victory.clone()),
        _ => (format!("{hero} has fallen"), Tone::Bad, run.scene.last_harm().to_owned()),
    };
    Dialog { tone, ..Dialog::new(&heading, [story, summary(run)]) }
}

/// One line that says how far a run has come, and its seed.
pub fn summary(run: &LiveRun) -> String {
    let world = run.game.world();
    format!(
        "Depth {}, {}  ·  turn {}  ·  seed {}",
        world.depth, world.level_name, world.turn, world.seed
    )
}
