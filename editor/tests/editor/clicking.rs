//! The whole editor, by clicks and keys alone.

use crate::encode_png;
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use waydown_editor::document::Yaml;
use waydown_tests::{Sandbox, Stage};

use crate::designer::{Designer, HALL};
use crate::{on_disk, open};

#[test]
fn a_pack_with_an_animated_monster_and_a_room_is_made_saved_and_played() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(&sandbox, None);
    designer.0.get_by_role_and_label(Role::TextInput, "Pack name").click();
    designer.settle();
    designer.enter("Bog Life");

    designer.click("New monster");
    designer.enter("Bog Blob");
    designer.0.get_all_by_role_and_label(Role::SpinButton, "Health").next().unwrap().click();
    designer.settle();
    designer.enter("40");
    designer.click("Recolour a sprite…");
    designer.click("Create");
    designer.wait_for("Wake");
    designer.click("Open its sprite");
    for label in [
        "hide",
        "Cell 2",
        "Add cell",
        "Cell 0",
        "Add cell",
        "Cell 1",
        "Add cell",
        "Hit on frame 1",
        "Remove frame 0",
    ] {
        designer.click(label);
    }
    assert_eq!(
        *designer.value("sprites/bog-blob.yaml").get("animations").get("hide"),
        Yaml::parse("{frames: [0, 1], ms: 100, hit: 0}")
    );

    designer.click("New room");
    designer.enter("Hall");
    designer.click("Paint Bog Blob");
    designer.paint(&[(5, 3)]);
    designer.key(Key::F6);
    [Key::ArrowUp, Key::Space, Key::Space].into_iter().for_each(|key| designer.key(key));
    designer.wait_for("Turn 3, playing");
    designer.key(Key::Backspace);
    designer.wait_for("Turn 2, playing");
    designer.press(Modifiers::COMMAND, Key::S);
    designer.wait_for("All saved");

    let game = sandbox.json(&["script", "--room", "hall", "--moves", "wait*4"]);
    assert_eq!(
        (&game["things"][0]["kind"], &game["things"][0]["max_health"]),
        (&"bog-life:bog-blob".into(), &40.into())
    );
    assert!(
        game["events"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["type"] == "attack" && it["text"].as_str().unwrap().contains("Bog Blob"))
    );
    assert_eq!(sandbox.run(&["check", "home/packs/bog-life"]).1, "bog-life: ok\n");
}

#[test]
fn each_tool_draws_its_shape_and_a_drag_is_one_step() {
    let sandbox = Sandbox::default();
    let blank = ["#######", "#@....#", "#.....#", "#.....#", "#######"];
    let mut designer = Designer::in_room(&sandbox, &["@....", ".....", "....."], "");
    let cases = [
        (Key::B, vec![(2, 1), (4, 1), (4, 2)], ["#@###.#", "#...#.#", "#.....#"]),
        (Key::L, vec![(1, 3), (2, 1), (5, 3)], ["#@....#", "#.....#", "#######"]),
        (Key::U, vec![(3, 1), (4, 2)], ["#@.##.#", "#..##.#", "#.....#"]),
        (Key::U, vec![(3, 1), (5, 3)], ["#@.####", "#..#.##", "#..####"]),
        (Key::F, vec![(3, 3)], ["#@#####", "#######", "#######"]),
        (Key::E, vec![(1, 1), (3, 1)], ["#.....#", "#.....#", "#.....#"]),
    ];
    for (key, tiles, drawn) in cases {
        designer.key(key);
        designer.paint(&tiles);
        assert_eq!(designer.rows(HALL)[1..4], drawn, "{key:?}");
        designer.press(Modifiers::COMMAND, Key::Z);
        assert_eq!(designer.rows(HALL), blank, "{key:?}");
    }
}

#[test]
fn a_selection_moves_flips_and_is_pasted_and_a_right_click_picks() {
    let sandbox = Sandbox::default();
    let mut designer =
        Designer::in_room(&sandbox, &["@......", ".kb....", "......."], "k: key, b: bones");
    designer.key(Key::R);
    designer.paint(&[(2, 2), (3, 2)]);
    designer.paint(&[(2, 2), (3, 3)]);
    designer.key(Key::X);
    assert_eq!(designer.rows(HALL)[2..4], ["#.......#", "#..bk...#"]);
    [Event::Cut, Event::Paste("tiles".into())]
        .into_iter()
        .for_each(|event| designer.0.event(event));
    designer.settle();
    designer.key(Key::Z);
    designer.paint(&[(7, 1)]);
    designer.drag(HALL, PointerButton::Secondary, &[(7, 2)]);
    designer.key(Key::B);
    designer.paint(&[(1, 3)]);
    assert_eq!(designer.rows(HALL)[1..4], ["#@.....b#", "#......k#", "#k......#"]);
}

#[test]
fn links_routes_and_areas_are_drawn_on_the_map() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(
        &sandbox,
        &["@l.g.", "a...s"],
        "l: lever, g: gate, a: announcer, s: {id: snake, with: {strategy: patrol}}",
    );
    designer.key(Key::K);
    designer.paint(&[(2, 1), (4, 1)]);
    designer.key(Key::R);
    designer.paint(&[(1, 2)]);
    designer.click("Draw area");
    designer.paint(&[(3, 2), (1, 1)]);
    designer.paint(&[(5, 2)]);
    designer.0.get_by_label("Draw route").click();
    designer.settle();
    [(5, 1), (2, 2)].into_iter().for_each(|stop| designer.paint(&[stop]));
    let legend = "{l: {id: lever, signal: link-2-1}, g: {id: gate, signal: link-2-1}, a: {id: announcer, area: [[1, 1], [3, 2]]}, \
        s: {id: snake, with: {strategy: {id: patrol, route: [[5, 1], [2, 2]]}}}}";
    assert_eq!(*designer.value(HALL).get("legend"), Yaml::parse(legend));
}

#[test]
fn a_choice_is_made_edited_spread_and_saved() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@.k.."], "k: key");
    let legend = |designer: &Designer| designer.value(HALL).get("legend").clone();
    designer.drag(HALL, PointerButton::Secondary, &[(3, 1)]);
    designer.click("Leave key to chance");
    assert_eq!(legend(&designer), Yaml::parse("k: {one_of: [key, {weight: 1}]}"));

    designer.drag(HALL, PointerButton::Secondary, &[(3, 1)]);
    designer.paint(&[(5, 1)]);
    designer.click("Change every tile like this one");
    designer.0.get_by_role_and_label(Role::ComboBox, "New option").click();
    designer.settle();
    designer.enter("sword");
    designer.0.get_all_by_role_and_label(Role::SpinButton, "Weight").next_back().unwrap().focus();
    designer.settle();
    designer.enter("3");
    designer.wait_for("60%");
    designer.click("Remove option 2");
    assert_eq!(designer.rows(HALL)[1], "#@.k.k#");
    assert_eq!(
        legend(&designer),
        Yaml::parse("k: {one_of: [key, {thing: base:sword, weight: 3}]}")
    );
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(*Yaml::parse(&on_disk(&sandbox, HALL)).get("legend"), legend(&designer));
}

#[test]
fn links_and_areas_reach_into_a_choice() {
    let sandbox = Sandbox::default();
    let legend = |signal: &str, area: &str| {
        let with = |id: &str, more: &str| {
            if more.is_empty() { id.to_owned() } else { format!("{{id: {id}, {more}}}") }
        };
        let [lever, gate, spikes] = ["lever", "gate", "spikes"].map(|id| with(id, signal));
        let announcer = with("announcer", area);
        format!(
            "l: {lever}, g: {{one_of: [{gate}, bones, {{thing: {spikes}}}]}}, a: {{one_of: [{announcer}]}}, b: {{one_of: [{{thing: [bones, {announcer}], weight: 2}}]}}"
        )
    };
    let mut designer = Designer::in_room(&sandbox, &["@l.g.", "a...b"], &legend("", ""));
    designer.key(Key::K);
    designer.paint(&[(2, 1), (4, 1)]);
    designer.key(Key::R);
    for (tile, option) in [((1, 2), "announcer"), ((5, 2), "bones + announcer")] {
        designer.paint(&[tile]);
        designer.click(option);
        designer.click("Draw area");
        designer.paint(&[(3, 2), (1, 1)]);
    }
    let drawn = legend("signal: link-2-1", "area: [[1, 1], [3, 2]]");
    assert_eq!(*designer.value(HALL).get("legend"), Yaml::parse(&format!("{{{drawn}}}")));
}

#[test]
fn a_recipes_shape_is_chosen_from_a_list() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/levels/den.yaml", "recipe: {rooms: 5}");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("den");
    designer.0.get_by_role_and_label(Role::ComboBox, "Shape").click();
    designer.click("caves");
    let chosen = Yaml::parse("recipe: {rooms: 5, shape: base:caves}");
    assert_eq!(designer.value("levels/den.yaml"), chosen);
}

#[test]
fn a_problem_appears_as_one_draws_and_closing_asks_first() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@..k"], "k: key");
    designer.click("Paint Locked Door");
    designer.paint(&[(3, 1)]);
    designer.click("Pack and campaign");
    designer.click("locked away behind it");
    designer.wait_for("locked-door at [3, 1]");

    designer.press(Modifiers::COMMAND, Key::Q);
    designer.click("Cancel");
    assert!(!on_disk(&sandbox, HALL).contains("locked-door"));
    designer.press(Modifiers::COMMAND, Key::Q);
    designer.click("Save and close");
    assert!(
        on_disk(&sandbox, HALL).contains("locked-door") && designer.0.state().document().is_none()
    );
}

#[test]
fn every_sort_of_file_opens_and_looking_changes_nothing() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "");
    let base = waydown_tests::base_registry().catalog.packs[0].files.clone();
    let shown = [
        "monsters/snake",
        "objects/chest",
        "rooms/guard-post",
        "levels/crypt",
        "sprites/mimic",
        "statuses/poison",
        "tilesets/warrens",
        "scenarios/decor",
    ];
    for (index, path) in shown.iter().enumerate() {
        let folder = path.split_once('/').unwrap().0;
        sandbox.write(
            &format!("it/{folder}/own-{index}.yaml"),
            base.read(&format!("{path}.yaml"), 1 << 20).unwrap(),
        );
        base.read(&format!("{path}.png"), 1 << 20)
            .iter()
            .for_each(|png| _ = sandbox.write(&format!("it/{path}.png"), png));
    }
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    (0..shown.len()).for_each(|index| designer.click(&format!("own-{index}")));
    designer.wait_for("No problems");
    assert!(!designer.0.state().document().unwrap().can_undo());
}

#[test]
fn a_dropped_png_becomes_a_sprite_whose_frames_are_dragged_into_order() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("Big Bat.png", encode_png(&image::RgbaImage::new(72, 24)));
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.drop_file(&sandbox, "Big Bat.png");
    designer.click_each(&["Create", "Cell 1", "Add cell", "Cell 2", "Add cell"]);
    let [from, to] =
        ["Frame 2", "Frame 0"].map(|label| designer.0.get_by_label(label).rect().center());
    designer.drag_through(PointerButton::Primary, &[from, from.lerp(to, 0.5), to]);
    let table = "{image: big-bat.png, frame_size: [24, 24], animations: {idle: {frames: [2, 0, 1], ms: 300}}}";
    assert_eq!(designer.value("sprites/big-bat.yaml"), Yaml::parse(table));
}

#[test]
fn a_recipe_becomes_a_drawn_level_that_can_be_finished() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(
        &sandbox,
        Some(open(
            sandbox
                .pack("it", "")
                .write("it/levels/bog.yaml", "recipe: {size: [40, 30], rooms: 4}"),
        )),
    );
    designer.click("bog");
    designer.click("Reroll");
    designer.wait_for_enabled("Draw it by hand instead");
    designer.click("Draw it by hand instead");
    let rows = designer.rows("levels/bog.yaml");
    assert_eq!((rows.len(), rows.concat().matches('@').count()), (30, 1));
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(sandbox.run(&["check", "it"]).1, "it: ok\n");
}

#[test]
fn a_change_outside_is_noticed_and_asked_about() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@.."], "");
    designer.paint(&[(3, 1)]);
    sandbox.write("it/rooms/hall.yaml", Stage::layout(&["...@"], ""));
    designer.click("Take the one on disk");
    assert_eq!(designer.rows(HALL)[1], "#...@#");
    sandbox.write("it/rooms/hall.yaml", "layout: [");
    designer.wait_for("never overwrites");
}

#[test]
fn a_number_that_is_still_being_typed_is_saved_and_escape_takes_one_back() {
    let (sandbox, path) = (Sandbox::default(), "monsters/rat.yaml");
    let document = open(sandbox.pack("it", "").write("it/monsters/rat.yaml", "health: [4, 8]\n"));
    let mut designer = Designer::new(&sandbox, Some(document));
    designer.click("rat");
    let type_into = |designer: &mut Designer, end: usize| {
        designer.0.get_all_by_role_and_label(Role::SpinButton, "Health").nth(end).unwrap().click();
        for _ in 0..2 {
            designer.settle();
            designer.0.event(Event::Text("3".into()));
        }
        designer.settle();
    };
    type_into(&mut designer, 0);
    designer.key(Key::Escape);
    assert_eq!(designer.value(path), Yaml::parse("health: [4, 8]"));
    type_into(&mut designer, 1);
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(on_disk(&sandbox, path), "health: [4, 33]\n");
}

#[test]
fn the_canvas_grows_for_a_paste_over_its_edge_and_turns_with_the_whole_map() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@.k"], "k: key");
    designer.key(Key::R);
    designer.paint(&[(2, 1), (4, 1)]);
    [Event::Copy, Event::Paste("tiles".into())].into_iter().for_each(|it| designer.0.event(it));
    designer.settle();
    designer.paint(&[(4, 1)]);
    assert_eq!(designer.rows(HALL), ["#####  ", "#@.k.k#", "#####  "]);
    designer.press(Modifiers::COMMAND, Key::A);
    designer.key(Key::Z);
    assert_eq!(designer.rows(HALL), ["###", "#@#", "#.#", "#k#", "#.#", " k ", " # "]);
}

#[test]
fn a_playtest_ends_on_the_games_own_screen_whose_choices_work() {
    let sandbox = Sandbox::default();
    let killer = "s: {id: snake, with: {strength: 9999, speed: 9999, strategy: chase}}";
    let mut designer = Designer::in_room(&sandbox, &["@s"], killer);
    let die = |designer: &mut Designer| {
        (0..8).for_each(|_| designer.key(Key::Period));
        designer.0.run_steps(60);
        assert!(designer.paints("has fallen"));
    };
    designer.key(Key::F6);
    die(&mut designer);
    designer.key(Key::Enter);
    designer.wait_for("Turn 0, playing");
    assert!(!designer.paints("has fallen"));
    die(&mut designer);
    [Key::ArrowDown, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| designer.key(key));
    designer.wait_for("Canvas");
}

#[test]
fn no_view_asks_for_frames_without_a_pause_while_it_is_left_alone() {
    let sandbox = Sandbox::default();
    sandbox.write("it/monsters/vole.yaml", "sprite: spider");
    let mut designer = Designer::in_room(&sandbox, &["@.."], "");
    for label in ["hall", "▶ Play here (F6)", "vole", "Open its sprite", "Pack and campaign"] {
        designer.click(label);
        designer.0.run_steps(400);
        let pauses = (0..20).filter(|_| {
            designer.0.step();
            !designer.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay.is_zero()
        });
        assert!(pauses.count() > 10, "{label}");
    }
}

#[test]
fn an_override_can_empty_a_list_and_the_pack_can_require_the_game() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@k"], "k: {id: urn, with: {z: 1}}");
    designer.drag(HALL, PointerButton::Secondary, &[(2, 1)]);
    designer.click("No Behaviours");
    let emptied = Yaml::parse("k: {id: urn, with: {z: 1, behaviours: []}}");
    assert_eq!(*designer.value(HALL).get("legend"), emptied);

    designer.click("Pack and campaign");
    designer.0.get_by_role_and_label(Role::ComboBox, "Requires").click();
    designer.click("waydown");
    let range = format!(">={}", env!("CARGO_PKG_VERSION"));
    assert_eq!(designer.value("pack.yaml").get("requires").get("waydown").text(), Some(&*range));
}
