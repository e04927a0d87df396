//! Campaigns that branch.

use std::sync::Arc;

use waydown_content::Outcome;
use waydown_lab::{BotGame, Ending, Style};
use waydown_plugin::Role;
use waydown_rules::level::Planner;
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_tests::{Played, Stage};

use crate::checking::{complaints, packs};

const CAMPAIGN: &str = "campaign: {levels: [top, {fork: [[a, b], [c, d]]}, end]}";

/// Each level below `top` is one step long, and is named by its id.
fn forked(top: &str) -> Arc<Registry> {
    let level =
        |id| (format!("levels/{id}.yaml"), format!("name: {id}\n{}", Stage::layout(&["@>"], "")));
    let below = ["a", "b", "c", "d", "end"].map(level);
    let mut files: Vec<_> = below.iter().map(|(path, text)| (&**path, &**text)).collect();
    files.push(("levels/top.yaml", top));
    packs(&[("test", CAMPAIGN, &files)])
}

fn start(begin: Begin, branch: usize) -> Start {
    Start { campaign: Some("test".into()), seed: 1, begin, branch, ..Start::default() }
}

/// The levels that are left, with a save and a load on each.
fn rest(mut played: Played, registry: &Arc<Registry>) -> Vec<String> {
    let mut names = Vec::new();
    while played.world().outcome == Outcome::Playing {
        played.game = Game::restore(registry.clone(), played.game.snapshot()).unwrap();
        names.push(played.world().level_name.clone());
        played.play("e");
    }
    names
}

#[test]
fn each_way_down_says_where_it_leads_and_leads_there() {
    let registry = forked(&Stage::layout(&[">@>"], ""));
    for (step, levels) in [("w", ["a", "b", "end"]), ("e", ["c", "d", "end"])] {
        let mut played = Played::start(registry.clone(), &start(Begin::Depth(1), 0));
        let names: Vec<&str> = played.all("way-down").iter().map(|it| it.name()).collect();
        assert!(names[0].ends_with(" to a") && names[1].ends_with(" to c"), "{names:?}");
        played.play(step);
        assert_eq!(rest(played, &registry), levels);
    }
    assert_eq!(complaints(&registry, "test"), [""; 0]);
}

#[test]
fn whatever_names_no_branch_takes_the_first() {
    let legend = "t: {id: bones, with: {triggers: {when: entered, do: {descend: true}}}}";
    let registry = forked(&Stage::layout(&[">@t>"], legend));
    let mut played = Played::start(registry.clone(), &start(Begin::Depth(1), 0));
    played.play("e");
    assert_eq!(rest(played, &registry), ["a", "b", "end"]);
    for (branch, levels) in [(0, ["b", "end"]), (1, ["d", "end"])] {
        let played = Played::start(registry.clone(), &start(Begin::Depth(3), branch));
        assert_eq!(rest(played, &registry), levels);
    }
}

#[test]
fn a_recipe_above_a_fork_gets_a_way_down_for_each_branch_and_a_bot_takes_one() {
    let plain = forked("recipe: {size: [40, 30], rooms: 5, monsters: 0, authored: 0}");
    let game = BotGame::play(plain.clone(), &start(Begin::Depth(1), 0), Style::Careful).unwrap();
    assert_eq!(game.ending, Ending::Won);
    // A boss's way down lies in a niche.
    [plain, forked("extends: rat-court"), forked("extends: brood-nest")]
        .into_iter()
        .for_each(has_both_ways_down);
}

fn has_both_ways_down(registry: Arc<Registry>) {
    let mut planner = Planner::new(&registry, registry.catalog.campaign_for("test").unwrap());
    for seed in 0..30 {
        let plan = planner.level(&registry.catalog.levels["test:top"], seed, 1).unwrap();
        assert_eq!(planner.cut_off_branch(&plan, 1), None, "{seed}");
        let (game, _) =
            Game::new(registry.clone(), &Start { seed, ..start(Begin::Depth(1), 0) }).unwrap();
        let exits = game.world().things().filter(|it| it.profile.has(&Role::Exit));
        let mut branches: Vec<_> = exits.map(|it| it.profile.branch()).collect();
        branches.sort();
        assert_eq!(branches, [Some(0), Some(1)], "{seed}");
    }
}

#[test]
fn a_branch_that_cannot_be_reached_is_reported() {
    for row in [">@#>", "@.>.>", ">@D>"] {
        let found = complaints(&forked(&Stage::layout(&[row], "D: locked-door")), "test");
        assert!(matches!(&found[..], [it] if it.contains("no sure way to branch 2")), "{found:?}");
    }
}

#[test]
fn branches_are_equally_long() {
    let manifest = "{format: 1, id: test, name: T, version: 1.0.0, campaign: {levels: [cellars, {fork: [[crypt], [sump, ossuary]]}]}}";
    let found = Stage::empty().file("pack.yaml", manifest).problems();
    assert!(matches!(&found[..], [it] if it.contains("equally long")), "{found:?}");
}

#[test]
fn a_second_way_down_is_never_behind_the_first() {
    let registry = forked(&Stage::layout(&["..#.", "@..>", "..#."], ""));
    assert_eq!(complaints(&registry, "test"), [""; 0]);
    for (branch, level) in [(0, "a"), (1, "c")] {
        let mut played = Played::start(registry.clone(), &start(Begin::Depth(1), branch));
        while played.world().depth == 1 {
            assert!(!played.play("explore").is_empty() && played.world().turn < 99);
        }
        assert_eq!(played.world().level_name, level);
    }
}
