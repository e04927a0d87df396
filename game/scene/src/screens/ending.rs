//! What the ending says of a run. Each program adds a menu of its own.

use waydown_content::Outcome;
use waydown_rules::Tone;

use crate::widgets::Dialog;
use crate::{LiveRun, story};

pub fn dialog(run: &LiveRun) -> Dialog {
    let (world, victory) = (run.game.world(), &run.game.campaign().victory);
    let hero = world.hero().name();
    let (heading, tone, end) = match world.outcome {
        Outcome::Won if victory.is_empty() => {
            ("Victory!".to_owned(), Tone::Story, format!("{hero} has found the way out."))
        }
        Outcome::Won => ("Victory!".to_owned(), Tone::Story, victory.clone()),
        _ => {
            let (killer, blow) = (run.game.last_harm(), run.scene.last_harm());
            (format!("{hero} has fallen"), Tone::Bad, format!("Killed by {killer}. {blow}"))
        }
    };
    let told = story::tell(run.game.story(), hero, world.outcome).join(" ");
    let paragraphs = [end, told, summary(run)].into_iter().filter(|it| !it.is_empty());
    Dialog { tone, ..Dialog::new(&heading, paragraphs) }
}

/// One line that says how far a run has come, and its seed.
pub fn summary(run: &LiveRun) -> String {
    let world = run.game.world();
    format!(
        "Depth {}, {}  ·  turn {}  ·  seed {}",
        world.depth, world.level_name, world.turn, world.seed
    )
}
