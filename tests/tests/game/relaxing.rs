//! A recipe that cannot be met gives up as little as will do, and `check` says so.

use std::collections::BTreeSet;
use std::sync::Arc;

use waydown_content::{Command, Outcome};
use waydown_lab::Survey;
use waydown_rules::level::{Plan, Planner, Remedy};
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_tests::Stage;

use crate::checking::{complaints, packs};

const EMPTY: &str = "authored: 0, monsters: 0, loot: 0";
const VAULT: &str = "layout: ['#######', '+.m.x>#', '#######']";
const TITAN: &str = "{replaces: princess, health: 100000, strength: 200, speed: 200}";

fn with_recipe(keys: &str) -> Stage {
    Stage::empty().file("levels/it.yaml", format!("recipe: {{{keys}}}"))
}

fn plan(registry: &Registry, seed: u64) -> Plan {
    let mut planner = Planner::new(registry, registry.catalog.campaign_for("test").unwrap());
    let plan = planner.level(&registry.catalog.levels["test:it"], seed, 1).unwrap();
    assert_eq!(planner.solve(&plan, 1), Ok(()));
    plan
}

fn remedies(plan: &Plan) -> Vec<Remedy> {
    plan.relaxations.iter().map(|it| it.remedy.clone()).collect()
}

fn count(plan: &Plan, kind: &str) -> usize {
    plan.things.iter().filter(|(_, it)| it.id.name() == kind).count()
}

fn explored(registry: &Arc<Registry>, start: Start, until: impl Fn(&Game) -> bool) -> Game {
    let (mut game, _) = Game::new(registry.clone(), &start).unwrap();
    for _ in 0..5000 {
        if !until(&game) {
            game.play(Command::Explore);
        }
    }
    assert!(until(&game), "{start:?}");
    game
}

#[test]
fn a_tight_recipe_is_played_to_the_end_and_check_and_survey_count_its_relaxed_seeds() {
    let recipe = format!("recipe: {{size: [38, 38], rooms: 8, room_size: [4, 12], {EMPTY}}}");
    let files = [("levels/snug.yaml", recipe.as_str())];
    let registry = packs(&[("test", "campaign: {levels: [snug, snug]}", &files)]);
    for seed in 0..12 {
        let start = Start { seed, campaign: Some("test".into()), ..Start::default() };
        let game = explored(&registry, start, |it| it.world().outcome == Outcome::Won);
        assert_eq!((game.world().depth, game.warnings()), (2, &[][..]));
    }
    let campaign = registry.catalog.campaign_for("test").unwrap();
    let survey = Survey::run(&registry, campaign, (&[1], None), 1, 200, || {});
    assert!(survey.unsolvable == 0 && (1..200).contains(&survey.relaxed), "{survey:?}");
    let [found] = &complaints(&registry, "test")[..] else { panic!() };
    let expected = format!(
        "test/levels/snug.yaml:1:1: warning: the level `test:snug` cannot be made as written for {} of 200 seeds",
        survey.relaxed
    );
    assert!(found.starts_with(&expected), "{found}");
    assert!(
        found.ends_with("with smaller rooms, because 8 rooms do not fit in 38 x 38"),
        "{found}"
    );
}

#[test]
fn any_recipe_gives_a_level_of_its_own_size_that_can_be_finished() {
    for shape in ["halls", "caves", "maze"] {
        for keys in [
            "size: [12, 12]",
            "size: [12, 12], rooms: 4096, authored: 4096, room_size: 1024, loops: 4096",
            "size: [200, 12], rooms: 60, room_size: [30, 40]",
            "size: [30, 30], rooms: 9, authored: 8",
        ] {
            let registry = with_recipe(&format!("shape: {shape}, {keys}")).registry();
            for plan in (0..3).map(|seed| plan(&registry, seed)) {
                let size = format!("size: [{}, {}]", plan.tiles.width(), plan.tiles.height());
                assert!(keys.starts_with(&size), "{keys}: {size}");
                assert!(!remedies(&plan).iter().any(Remedy::loses_content), "{keys}");
            }
        }
    }
}

#[test]
fn the_map_grows_before_an_included_room_is_lost() {
    let registry = with_recipe("size: [14, 14], include: [rat-throne, first-shrine]").registry();
    let plan = plan(&registry, 1);
    assert!(remedies(&plan).contains(&Remedy::LargerMap));
    let names: BTreeSet<&str> = plan.rooms.iter().map(|it| it.name()).collect();
    assert!(names.is_superset(&["rat-throne", "first-shrine"].into()), "{names:?}");
    let [found] = &complaints(&registry, "test")[..] else { panic!() };
    assert!(found.contains("warning: ") && found.contains("12 of 12 seeds (100%)"), "{found}");
}

#[test]
fn only_what_bars_the_way_is_taken_out_of_a_room() {
    for (monster, bar, kind) in [
        ("rat", "locked-door", "locked-door"),
        ("rat", "gate", "gate"),
        ("rat", "{one_of: [statue, boulder]}", "statue"),
        ("rat", "{id: spikes, down: 0, damage: 90}", "spikes"),
        ("rat", "{id: plate, leaves: boulder}", "plate"),
        ("{id: rat, with: {immune: physical, inventory: key}}", "locked-door", "locked-door"),
    ] {
        let registry = with_recipe(&format!("rooms: 3, include: vault, {EMPTY}"))
            .file("rooms/vault.yaml", format!("{VAULT}\nlegend: {{m: {monster}, x: {bar}}}"))
            .registry();
        let plan = plan(&registry, 1);
        assert!(matches!(remedies(&plan)[..], [Remedy::Cleared(_)]), "{bar}");
        assert_eq!((plan.rooms.len(), count(&plan, "rat"), count(&plan, kind)), (1, 1, 0), "{bar}");
        let found = &complaints(&registry, "test")[0];
        assert!(found.starts_with("test/rooms/vault.yaml:1:10: "), "{found}");
    }
}

#[test]
fn a_room_that_no_clearing_mends_is_left_out() {
    for layout in ["['#####', '+.#>#', '#####']", "['####', '#.>#', '####']"] {
        let registry = with_recipe(&format!("rooms: 3, include: cell, {EMPTY}"))
            .file("rooms/cell.yaml", format!("layout: {layout}"))
            .registry();
        let plan = plan(&registry, 1);
        assert!(matches!(remedies(&plan)[..], [Remedy::WithoutRoom(_)]) && plan.rooms.is_empty());
    }
}

#[test]
fn a_way_is_cleared_through_scattered_traps() {
    let traps = "{thing: {id: spikes, down: 0, damage: 40}, count: 500, where: corridor}";
    let registry = with_recipe(&format!("rooms: 4, {EMPTY}, scatter: [{traps}]")).registry();
    let plan = plan(&registry, 1);
    assert!(matches!(remedies(&plan)[..], [Remedy::Cleared(_)]));
    let start = Start { seed: 1, begin: Begin::Level("it".into()), ..Start::default() };
    let (game, _) = Game::new(registry, &start).unwrap();
    assert!(
        game.warnings()[0].starts_with("depth 1 was made without the `base:spikes` in the way")
    );
}

#[test]
fn an_exit_that_leads_nowhere_gets_a_stand_in() {
    for behaviours in ["[]", "[way-down, {id: door, key: great-key}]"] {
        let registry = with_recipe(EMPTY)
            .file("objects/hole.yaml", format!("{{replaces: way-down, behaviours: {behaviours}}}"))
            .registry();
        assert!(matches!(remedies(&plan(&registry, 1))[..], [Remedy::OtherExit(_)]));
    }
}

#[test]
fn a_boss_who_has_lost_his_key_is_named_and_the_run_goes_on() {
    let files = [("monsters/queen.yaml", "{replaces: brood-mother, sprite: spider}")];
    let registry = packs(&[("test", "", &files), ("titan", "", &[("monsters/it.yaml", TITAN)])]);
    let [found] = &complaints(&registry, "test")[..] else { panic!() };
    for words in [
        "test/monsters/queen.yaml:1:1: error: the level `base:brood-nest` cannot be made as written",
        "because of the room `base:brood-chamber`",
        "never gets past the Great Door at",
        "nothing on the level is sure to give its key, `base:great-key`",
        "this pack replaces `base:brood-mother`",
    ] {
        assert!(found.contains(words), "{found}");
    }
    assert_eq!(found.matches(" Door at ").count(), 1, "{found}");
    explored(&registry, Start { begin: Begin::Depth(5), ..Start::default() }, |it| {
        it.world().depth == 7
    });
}

#[test]
fn a_pack_answers_for_the_levels_that_it_changes_and_for_no_others() {
    let drawn = Stage::layout(&["@kD>"], "k: key, D: hatch");
    let hatch = "{behaviours: [{id: door, key: key}], sprite: door}";
    let broken = Stage::layout(&["@#>"], "");
    let story = [
        ("levels/one.yaml", &*drawn),
        ("levels/two.yaml", &*broken),
        ("objects/hatch.yaml", hatch),
    ];
    let patch =
        [("objects/wall.yaml", "{replaces: hatch, behaviours: [{id: decor, solid: true}]}")];
    let registry = packs(&[
        ("story", "campaign: {levels: [one, two]}", &story),
        ("patch", "requires: [story]", &patch),
        ("bystander", "requires: [story]", &[("monsters/moth.yaml", "{depths: 1, sprite: rat}")]),
    ]);
    let [found] = &complaints(&registry, "patch")[..] else { panic!() };
    assert!(
        found.starts_with("patch/objects/wall.yaml:1:1: error: the level `story:one` cannot be")
    );
    assert_eq!(complaints(&registry, "bystander"), [""; 0]);
}

#[test]
fn a_trigger_that_burns_or_pulls_opens_no_lock_for_the_solver() {
    for item in ["brand", "hook"] {
        let level = Stage::layout(&["@iD>"], &format!("i: {item}, D: great-door"));
        let found = complaints(&Stage::empty().file("levels/it.yaml", level).registry(), "test");
        assert!(found[0].contains("error") && found[0].contains("Great Door"), "{found:?}");
    }
}
