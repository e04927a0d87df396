//! Something wrong with a level, whichever pack is to blame.

use waydown_content::{Id, Severity};
use waydown_rules::level::{Flaw, Relaxation, Remedy, Unsolvable};

pub struct Finding {
    /// Reads on from the level's name.
    pub text: String,
    pub severity: Severity,
    /// The authored room that it lies in.
    pub room: Option<Id>,
    /// The kinds that are in the hero's way.
    pub obstacles: Vec<Id>,
}

impl Finding {
    /// For a drawn level.
    pub fn unsolvable(why: Unsolvable) -> Self {
        let (verdict, severity) = match why.is_proven {
            true => ("cannot be finished", Severity::Error),
            false => ("may be impossible to finish", Severity::Warning),
        };
        Self { text: format!("{verdict}: {why}"), severity, room: None, obstacles: kinds(&why) }
    }

    pub fn lacking_exits() -> Self {
        let text =
            "is above a fork, and has no room for a way down to each branch; draw a `>` for each, or leave floor beside the first"
                .to_owned();
        Self { text, severity: Severity::Error, room: None, obstacles: Vec::new() }
    }

    pub fn cut_off((branch, why): (usize, Unsolvable)) -> Self {
        let text = format!("has no sure way to branch {} of the fork below it: {why}", branch + 1);
        Self { text, severity: Severity::Warning, room: None, obstacles: kinds(&why) }
    }

    /// For a recipe that took this step, or one like it, on `count` of `seeds` seeds.
    pub fn relaxed(step: &Relaxation, first_seed: u64, count: u64, seeds: u64) -> Self {
        let why = if let Flaw::Unsolvable(why) = &step.flaw { Some(why) } else { None };
        let is_sure =
            why.is_some_and(|it| it.is_proven) || matches!(step.remedy, Remedy::OtherShape(_));
        let is_broken = count == seeds && is_sure;
        let percent = (count * 100).div_ceil(seeds);
        Self {
            text: format!(
                "cannot be made as written for {count} of {seeds} seeds ({percent}%); \
                 with seed {first_seed} it is made {step}"
            ),
            severity: if is_broken { Severity::Error } else { Severity::Warning },
            room: step.room.clone(),
            obstacles: why.map(kinds).unwrap_or_default(),
        }
    }
}

fn kinds(why: &Unsolvable) -> Vec<Id> {
    why.obstacles.iter().map(|(_, kind)| kind.clone()).collect()
}
