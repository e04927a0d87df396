//! Ctrl+P, Used by, and the picture of a campaign.

use egui::Key;
use egui_kittest::kittest::Queryable;
use waydown_content::{FileType, Id};
use waydown_editor::model::uses::{Topic, find};
use waydown_lab::Progress;
use waydown_tests::{Sandbox, Stage};

use crate::designer::{Designer, HALL};
use crate::{check, encode_png, open};

fn pack(sandbox: &Sandbox) {
    let hall = Stage::layout(
        &["@.ve", "lg.>"],
        "v: {one_of: [cave-vole, rat]}, e: elk, l: lever, g: gate",
    );
    sandbox
        .pack("it", "campaign: {levels: [yard, {fork: [[north], [south]]}]}\nvariables: [{id: acorns, name: Acorns}]\n")
        .write("it/monsters/cave-vole.yaml", "{name: Burrower, was: mole, depths: 2, variables: {acorns: 1}}")
        .write("it/monsters/elk.yaml", "triggers: [{when: died, if: {at_least: {acorns: 2}}, do: [{spawn: mole}, {signal_on: lever}]}]")
        .write("it/monsters/big-vole.yaml", "{extends: it:cave-vole, without: depths}")
        .write("it/monsters/decoy.yaml", "{name: cave-vole, tags: [cave-vole, acorns]}")
        .write("it/sprites/cave-vole.yaml", "{image: a.png, frame_size: [1, 1], animations: {idle: {frames: 0}}}")
        .write("it/sprites/a.png", encode_png(&image::RgbaImage::new(1, 1)))
        .write("it/rooms/hall.yaml", hall)
        .write("it/levels/yard.yaml", Stage::layout(&["@e.>"], "e: elk"))
        .write("it/levels/north.yaml", "recipe: {scatter: [{thing: cave-vole}], monsters: 0}")
        .write("it/levels/south.yaml", "recipe: {}");
}

#[test]
fn every_way_of_using_a_thing_a_signal_or_a_variable_is_found_and_nothing_else() {
    let sandbox = Sandbox::default();
    pack(&sandbox);
    let document = open(&sandbox);
    let registry = check(&sandbox, &document).registry;
    let uses = |topic: Topic| -> Vec<String> {
        let found = find(&document, &registry, &topic, &Progress::default()).unwrap().into_iter();
        found.map(|it| format!("{} {}", it.location.address.path, it.how)).collect()
    };
    let vole = Id::new("it", "cave-vole");
    assert_eq!(
        uses(Topic::Thing(FileType::Monster, vole.clone())),
        [
            "levels/north.yaml recipe, scatter",
            "monsters/big-vole.yaml extends",
            "monsters/elk.yaml triggers",
            "rooms/hall.yaml at [3, 1]",
            "levels/south.yaml by chance, at depth 2",
        ]
    );
    assert_eq!(
        uses(Topic::Thing(FileType::Sprite, vole)),
        ["monsters/cave-vole.yaml by having its id: sprite"]
    );
    assert_eq!(
        uses(Topic::Thing(FileType::Level, Id::new("it", "south"))),
        ["pack.yaml campaign, levels"]
    );
    assert_eq!(
        uses(Topic::Signal { name: "lever".into(), pack: "it".into() }),
        ["monsters/elk.yaml triggers", "rooms/hall.yaml at [1, 2]", "rooms/hall.yaml at [2, 2]"]
    );
    let mut acorns = uses(Topic::Variable("acorns".into()));
    acorns.sort();
    assert_eq!(
        acorns,
        [
            "monsters/cave-vole.yaml sets it: variables, acorns",
            "monsters/elk.yaml reads it: triggers",
            "pack.yaml names it: variables"
        ]
    );
    let of_bases = uses(Topic::Thing(FileType::Monster, Id::new("base", "rat")));
    assert!(
        of_bases[0] == "rooms/hall.yaml at [3, 1]"
            && of_bases.iter().any(|it| it.starts_with("objects/rat-hole"))
    );
}

#[test]
fn a_click_on_a_use_goes_there_and_deleting_shows_them_first() {
    let sandbox = Sandbox::default();
    pack(&sandbox);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click_each(&["elk", "Used by", "room: hall, at [4, 1]"]);
    assert!(designer.has("elk at [4, 1]"));
    designer.click_each(&["Close the list of uses", "elk", "What uses the variable acorns"]);
    assert!(designer.has("Uses of the variable acorns: 3"));

    designer.click_each(&["Close the list of uses", "Edit", "Delete…", "level: yard, at [2, 1]"]);
    assert!(designer.has("elk at [2, 1]") && designer.paths().contains(&"monsters/elk.yaml"));

    designer.click_each(&["elk", "Used by", "Edit", "Delete…", "Delete"]);
    designer.wait_for("Problems: ");
    assert!(designer.has("room: hall, at [4, 1]"), "what is now broken is still listed");
}

#[test]
fn a_few_letters_open_a_thing_or_run_a_command() {
    let sandbox = Sandbox::default();
    pack(&sandbox);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    for (letters, shown) in [
        ("burr", "monster: cave-vole"),
        ("cvole spr", "sprite: cave-vole"),
        ("rat king mon", "This belongs to base"),
        ("lever sig", "Uses of the signal lever: 3"),
        ("camp rep", "Play them"),
        ("new boss", "A new monster"),
    ] {
        designer.find(letters);
        assert!(designer.has(shown), "{letters}");
    }
    designer.key(Key::Escape);
    designer.find("qqqzzz");
    assert!(designer.has("Nothing has those letters"));
    designer.key(Key::Escape);
    assert!(!designer.has("Nothing has those letters"));
}

#[test]
fn of_two_thousand_things_only_those_in_view_are_widgets_and_any_can_be_found() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/rooms/hall.yaml", Stage::layout(&["@."], ""));
    for number in 0..2000 {
        sandbox.write(&format!("it/monsters/beast-{number}.yaml"), format!("name: Beast {number}"));
    }
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.find("hall");
    let count = |label| designer.0.query_all_by_label_contains(label).count();
    assert!((20..60).contains(&count("beast-")) && (20..250).contains(&count("Paint Beast")));
    designer.click("Paint Beast 999");
    designer.paint(&[(2, 1)]);
    assert_eq!(designer.value(HALL).get("legend").get("b").text(), Some("beast-999"));
}

#[test]
fn the_campaigns_picture_has_each_branch_with_what_turns_up_there() {
    let sandbox = Sandbox::default();
    pack(&sandbox);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    let [yard, north, south] =
        ["1  yard", "2  north", "2  south"].map(|it| designer.0.get_by_label(it).rect());
    assert!(
        yard.bottom() < north.top() && north.top() == south.top() && north.right() < south.left()
    );
    let voles: Vec<_> = designer
        .0
        .get_all_by_label_contains("Burrower: ")
        .map(|it| it.rect().left() < south.left() - 40.0)
        .collect();
    assert_eq!(voles, [true, false]);
    assert!(
        designer.has("Burrower: placed by the level")
            && designer.has("% of the monsters that come by chance")
    );
    designer.click("elk: placed by the level");
    assert!(designer.has("monster: elk"));
}
