//! The sample pack.

use waydown_lab::{BotGame, Ending, Style, audit, proofread, run_scenario};
use waydown_rules::Start;
use waydown_tests::{base_loader, fixture};

#[test]
fn check_is_silent_on_the_abbey_and_the_careful_bot_can_finish_it() {
    let loaded = base_loader().paths([fixture("../../plugins/abbey/pack")]).load();
    let registry = &loaded.registry;
    loaded.reports.iter().for_each(|it| assert_eq!(it.problems, []));
    assert_eq!([audit(registry, "abbey"), proofread(registry, "abbey")].concat(), []);
    for scenario in registry.catalog.scenarios.values().filter(|it| it.id.pack() == "abbey") {
        assert!(run_scenario(registry, scenario).is_ok(), "{}", scenario.id);
    }
    let ending = |seed| {
        let start = Start { campaign: Some("abbey".into()), seed, ..Start::default() };
        BotGame::play(registry.clone(), &start, Style::Careful).unwrap().ending
    };
    let endings: Vec<Ending> = (1..=10).map(ending).collect();
    assert!(endings.contains(&Ending::Won), "{endings:?}");
    assert!(endings.iter().all(|it| matches!(it, Ending::Won | Ending::Died(_))), "{endings:?}");
}
