//! The lab's results, as lines for a terminal.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use waydown_content::Id;
use waydown_lab::{Fights, Proposal, Rate, Share, Sim, Spread, Survey};

const BAR: f64 = 30.0;

fn row(label: impl Display, value: impl Display) -> String {
    format!("{:<28} {value}", label.to_string())
}

fn rate(count: u64, Rate { rate, low, high }: Rate) -> String {
    format!(
        "{count}, or {:.1}% (95% interval {:.1}% to {:.1}%)",
        rate * 100.0,
        low * 100.0,
        high * 100.0
    )
}

fn share(share: Share) -> String {
    format!("{:.1}%", share.rate() * 100.0)
}

fn spread(spread: Spread) -> String {
    format!("{:.1} on average, {} at most", spread.mean(), spread.most)
}

fn counts<K: Display>(
    heading: &str,
    counts: &BTreeMap<K, u64>,
    commonest_first: bool,
) -> Vec<String> {
    let (total, most) = (
        counts.values().sum::<u64>().max(1) as f64,
        counts.values().fold(1, |a, b| a.max(*b)) as f64,
    );
    let mut rows: Vec<_> = counts.iter().collect();
    rows.sort_by_key(|(_, count)| Reverse(commonest_first.then_some(**count)));
    let line = |(key, &count): (&K, &u64)| {
        let bar = "#".repeat((count as f64 / most * BAR).ceil() as usize);
        row(format!("  {key}"), format!("{count:>8} {:>5.1}% {bar}", count as f64 / total * 100.0))
            .trim_end()
            .to_owned()
    };
    let heading = [String::new(), heading.to_owned()].into_iter().filter(|_| !counts.is_empty());
    heading.chain(rows.into_iter().map(line)).collect()
}

fn commonest_gain(sim: &Sim) -> String {
    match sim.gains_in_wins.iter().max_by_key(|it| it.1) {
        Some((id, &count)) => format!("{id}, in {}", share(Share { count, of: sim.wins })),
        None => "none".to_owned(),
    }
}

pub fn sim(sim: &Sim) -> Vec<String> {
    let summary = vec![
        row("Games", sim.runs),
        row("Wins", rate(sim.wins, sim.win_rate)),
        row("Deaths", sim.deaths),
        row("Stalls", sim.stalls),
        row("Faults", sim.faults),
        row("Turns", spread(sim.turns)),
        row("Turns in a win", spread(sim.turns_to_win)),
        row("Turns on the first depth", format!("{} at the median", sim.turns_on_first_depth)),
        row("Quiet turns", share(sim.pacing.quiet_turns)),
        row("Her blows that do nothing", share(sim.pacing.hero_idle_blows)),
        row("All blows that do nothing", share(sim.pacing.idle_blows)),
        row("Damage dealt", spread(sim.damage_dealt)),
        row("Damage taken", spread(sim.damage_taken)),
        row("Commonest gain in a win", commonest_gain(sim)),
    ];
    [
        summary,
        counts("Deaths by depth", &sim.deaths_by_depth, false),
        counts("Deaths by killer", &sim.deaths_by_killer, true),
    ]
    .concat()
}

pub fn arena(kinds: &[Id; 2], fights: &Fights) -> Vec<String> {
    let fighter = |index: usize| {
        vec![
            String::new(),
            kinds[index].to_string(),
            row("  Wins", rate(fights.wins[index], fights.win_rate[index])),
            row("  Damage taken", spread(fights.damage_taken[index])),
        ]
    };
    [
        vec![
            row("Fights", fights.fights),
            row("Draws", fights.draws),
            row("Turns", spread(fights.turns)),
        ],
        fighter(0),
        fighter(1),
    ]
    .concat()
}

pub fn survey(survey: &Survey) -> Vec<String> {
    let summary = vec![
        row("Levels", survey.levels),
        row("Unsolvable", survey.unsolvable),
        row("Relaxed", survey.relaxed),
    ];
    [
        summary,
        counts("Rooms", &survey.rooms, true),
        counts("Monsters", &survey.monsters, true),
        counts("Objects", &survey.objects, true),
    ]
    .concat()
}

pub fn tuning(heading: String, proposal: &Proposal) -> Vec<String> {
    let pair =
        |label: &str, [before, after]: [String; 2]| row(label, format!("{before:<12} {after}"));
    let mut lines = vec![heading, String::new(), pair("", ["Before", "After"].map(str::to_owned))];
    lines.extend(proposal.rows().into_iter().map(|(name, values)| pair(&name, values)));
    lines.extend([
        String::new(),
        format!("From {} fights each, on seeds that the search did not use.", proposal.fights),
        proposal.summary().to_owned(),
    ]);
    lines
}
