//! Trying with a bot what the solver cannot decide.

use std::sync::Arc;

use waydown_content::{Campaign, Level, Severity};
use waydown_rules::level::Planner;
use waydown_rules::{Begin, Start};
use waydown_runtime::Registry;

use super::finding::Finding;
use crate::{BotGame, Ending, Style};

const GAMES: u64 = 5;

/// For a level that the solver passes.
pub fn finding(
    planner: &mut Planner,
    registry: &Registry,
    campaign: &Campaign,
    level: &Level,
) -> Option<Finding> {
    let depth = campaign.depth_of(&level.id);
    let plan = planner.level(level, 1, depth).ok()?;
    let doubt = planner.doubt(&plan, depth)?;
    let registry = Arc::new(registry.clone());
    let is_won = |seed| {
        let (campaign, begin) = (Some(campaign.pack.clone()), Begin::Level(level.id.to_string()));
        let start = Start { campaign, seed, begin, ..Start::default() };
        BotGame::play(registry.clone(), &start, Style::Careful)
            .is_ok_and(|it| it.ending == Ending::Won)
    };
    let (severity, outcome) = match (1..=GAMES).any(is_won) {
        true => (Severity::Note, "the careful bot tried, and finished it".to_owned()),
        false => (
            Severity::Warning,
            format!(
                "the careful bot tried {GAMES} times, with nothing from the levels above, and never finished it"
            ),
        ),
    };
    let text = format!("depends on {doubt}, which the solver cannot decide; {outcome}");
    Some(Finding { text, severity, room: None, obstacles: Vec::new() })
}
