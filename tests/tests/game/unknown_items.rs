//! Items that pass for something else until one has been tried.

use std::collections::BTreeSet;

use waydown_content::Happening;
use waydown_lab::{Bot, Style, proofread};
use waydown_rules::{Begin, Start};
use waydown_tests::{Played, Stage, restored};

fn warnings(path: &str, text: &str) -> String {
    let found = proofread(&Stage::empty().file(path, text).registry(), "test");
    found.iter().map(ToString::to_string).collect()
}

const LOOKS: [&str; 3] = ["Red Berry", "Blue Berry", "Pale Berry"];

fn berries(row: &str) -> Stage {
    let berry = |name, heals| {
        format!(
            "{{name: {name}, carry: slot, unknown_as: berry, behaviours: {{id: remedy, heals: {heals}}}}}"
        )
    };
    let legend = "a: balm, b: tonic, n: {id: balm, with: {name: Gran's Balm}}, \
        ^: {id: bones, with: {triggers: {when: entered, do: {damage: 15}}}}, \
        L: {id: bones, with: {triggers: {when: entered, do: {identify: hero}}}}";
    let stage = Stage::room(&[row], legend)
        .file("objects/balm.yaml", berry("Balm", 2))
        .file("objects/tonic.yaml", berry("Tonic", 3));
    LOOKS.iter().enumerate().fold(stage, |stage, (index, name)| {
        stage.file(&format!("objects/look-{index}.yaml"), format!("{{name: {name}, tags: berry}}"))
    })
}

fn names(played: &Played, kind: &str) -> Vec<String> {
    played.all(kind).iter().map(|it| it.name().to_owned()).collect()
}

#[test]
fn each_seed_deals_each_kind_a_look_of_its_own() {
    let registry = berries("@aab").registry();
    let deal = |seed| {
        let played = Played::start(
            registry.clone(),
            &Start { seed, begin: Begin::Room("stage".into()), ..Start::default() },
        );
        let (balms, tonic) = (names(&played, "balm"), names(&played, "tonic").remove(0));
        assert!(balms[0] == balms[1] && balms[0] != tonic && LOOKS.contains(&&*tonic));
        (balms[0].clone(), tonic)
    };
    assert_eq!(deal(7), deal(7));
    assert_eq!((0..60).map(deal).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn trying_one_names_all_of_its_kind_wherever_they_lie_and_a_save_keeps_both_states() {
    let mut played = berries("@^ab.a").play("e*3");
    assert!(!played.said("Balm") && played.said("Berry"));
    let tonic = names(&played, "tonic");
    let events = played.play("use:1");
    assert!(events.iter().any(|it| matches!(it.what, Happening::Identify { .. })));
    let far = played.place_of("balm");
    assert_eq!(played.world().memory.glimpses(far)[0].profile.kind.name, "Balm");

    let game = restored(&played.game);
    assert_eq!(game.hash(), played.game.hash());
    let loaded = Played { game, events: Vec::new() };
    assert_eq!((names(&loaded, "balm"), names(&loaded, "tonic")), (vec!["Balm".into()], tonic));
}

#[test]
fn one_with_a_name_of_its_own_is_known_and_a_trigger_identifies_the_rest() {
    let mut played = berries("@nbL").play("e*2");
    assert!(played.said("Gran's Balm") && !played.said("Tonic"));
    played.play("e");
    assert_eq!(names(&played, "tonic"), ["Tonic"]);
}

#[test]
fn the_careful_bot_tries_what_it_does_not_know_when_it_is_hurt_and_safe() {
    let (mut played, mut bot) = (berries("@a^..").play("e"), Bot::new(Style::Careful));
    assert_eq!(bot.choose(&played.game).usable(), None);
    played.play("e*2");
    assert_eq!(bot.choose(&played.game).usable(), Some(1.into()));
}

#[test]
fn check_warns_of_a_look_or_a_region_that_nothing_has() {
    let found = warnings(
        "objects/it.yaml",
        "{carry: slot, unknown_as: potion-lok, depths: 1, regions: celars}",
    );
    assert!(
        found.contains("did you mean `potion-look`") && found.contains("did you mean `cellars`"),
        "{found}"
    );
}

#[test]
fn one_that_does_no_good_is_spent_only_while_it_is_unknown() {
    let played = berries("@aa").play("e*2 use:1 use:1");
    assert_eq!((names(&played, "balm"), played.world().turn), (vec!["Balm".to_owned()], 3));
}

#[test]
fn check_warns_of_a_recipes_region_that_looks_like_a_slip() {
    let warns = |region: &str| {
        warnings("levels/it.yaml", &format!("recipe: {{region: {region}}}"))
            .contains("nothing lists")
    };
    assert_eq!(["celars", "cellars", "orchard"].map(warns), [true, false, false]);
}
