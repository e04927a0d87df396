//! Painting, cropping and turning a layout, without a window.

use proptest::prelude::*;
use waydown_content::{FileType, Schema};
use waydown_editor::document::{File, Yaml};
use waydown_editor::model::choice;
use waydown_editor::model::drawing::{Cell, Drawing, Stroke};
use waydown_plugin::{Area, Pos};
use waydown_tests::{Stage, base_registry, seeded};

const ROOM: &str = "layout:\n  - \"######\"\n  - \"#@s.k#\" # a note\n  - \"#....#\"\n  - \"######\"\nlegend:\n  s: {id: snake, with: {facing: east, strategy: {id: patrol, route: [[2, 1], [4, 2]]}}}\n  k: key # shiny\nthings:\n  - {id: bones, at: [3, 2]}\n";

fn floor(thing: &str) -> Cell {
    Cell { symbol: '.', things: vec![Yaml::parse(thing)] }
}

fn drawing() -> Drawing {
    Drawing::read(&Yaml::parse(ROOM)).unwrap()
}

#[test]
fn painting_looks_after_the_legend_and_leaves_other_lines_alone() {
    let painted = |x, y, cell| {
        File::new(ROOM.as_bytes())
            .with_yaml(&drawing().painted(&Stroke::from([(Pos::new(x, y), cell)])))
            .unwrap()
            .text()
    };
    assert_eq!(painted(3, 1, floor("key")), ROOM.replace("s.k", "skk"));
    assert_eq!(
        painted(3, 1, floor("spider")),
        ROOM.replace("s.k", "sSk").replace("shiny\n", "shiny\n  S: spider\n")
    );
    assert_eq!(
        painted(4, 1, floor("{id: key, with: {z: 3}}")),
        ROOM.replace("k: key", "k: {id: key, with: {z: 3}}")
    );
    assert_eq!(
        painted(4, 1, Cell::bare('@')),
        ROOM.replace("@s.k", ".s.@").replace("  k: key # shiny\n", "")
    );
}

#[test]
fn routes_directions_and_listed_things_follow_a_crop_or_a_turn() {
    let registry = base_registry();
    let schema = Schema { catalog: &registry.catalog, pack: "base" };
    let snake = |facing: &str, route: &str| {
        floor(&format!(
            "{{id: snake, with: {{facing: {facing}, strategy: {{id: patrol, route: {route}}}}}}}"
        ))
    };
    let cropped = Drawing::read(&drawing().cropped(
        Area::new(Pos::new(1, 1), Pos::new(4, 2)),
        FileType::Room,
        schema,
    ))
    .unwrap();
    assert_eq!(
        [cropped.cell(Pos::new(1, 0)), cropped.cell(Pos::new(2, 1))],
        [snake("east", "[[1, 0], [3, 1]]"), floor("bones")]
    );
    let turned = drawing()
        .copy(drawing().area(), schema)
        .turned(false, 1, schema)
        .stamped(Pos::new(10, 0), schema);
    assert_eq!(turned[&Pos::new(12, 2)], snake("south", "[[12, 2], [11, 4]]"));
}

#[test]
fn a_choice_stays_whole_when_it_is_painted_turned_or_given_the_way_down() {
    let choice = |facing: &str, post: &str| {
        format!(
            "{{one_of: [{{id: key, with: {{facing: {facing}}}}}, {{thing: [bones, {{id: poison-frog, post: {post}}}], weight: 3}}, {{weight: 2}}]}}"
        )
    };
    let written = choice("east", "[4, 2]");
    let room = ROOM.replace("k: key", &format!("k: {written}"));
    let drawing = Drawing::read(&Yaml::parse(&room)).unwrap();
    let painted = |at, cell| {
        let file = drawing.painted(&Stroke::from([(at, cell)]));
        File::new(room.as_bytes()).with_yaml(&file).unwrap().text()
    };
    let (tile, cell) = (Pos::new(4, 1), floor(&written));
    assert_eq!(painted(Pos::new(3, 1), drawing.cell(tile)), room.replace("s.k", "skk"));

    let over_exit = painted(tile, Cell { symbol: '>', ..cell.clone() });
    assert_eq!(Drawing::read(&Yaml::parse(&over_exit)).unwrap().cell(tile).things, cell.things);
    assert_eq!(Stage::empty().file("rooms/it.yaml", over_exit).problems(), [""; 0]);

    let registry = base_registry();
    let schema = Schema { catalog: &registry.catalog, pack: "base" };
    let clip = drawing.copy(drawing.area(), schema).turned(false, 1, schema);
    assert_eq!(
        clip.stamped(Pos::new(10, 0), schema)[&Pos::new(12, 4)],
        floor(&choice("south", "[11, 4]"))
    );
}

#[test]
fn a_choice_is_shown_as_its_likeliest_option_that_places_anything() {
    let entry = Yaml::parse(
        "one_of: [key, {thing: [bones, sword], weight: 2}, {thing: urn, weight: 2}, {weight: 9}]",
    );
    assert_eq!(choice::likeliest(&entry), Yaml::parse("[bones, sword]").items());
    assert_eq!(choice::describe(&entry), "key or bones + sword or urn or nothing");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_file_holds_exactly_what_was_painted(strokes in prop::collection::vec(prop::collection::btree_map((0..6, 0..4), 0..7usize, 1..6), 1..8)) {
        let cells = [Cell::bare('#'), Cell::bare('.'), Cell::bare(' '), floor("key"), floor("spider"), floor("{id: lever, signal: a}"), Cell { symbol: '>', ..floor("key") }];
        let mut file = File::new(ROOM.as_bytes());
        let mut model: Stroke = drawing().area().tiles().map(|at| (at, drawing().cell(at))).collect();
        for stroke in strokes {
            let stroke: Stroke = stroke.into_iter().map(|((x, y), cell)| (Pos::new(x, y), cells[cell].clone())).collect();
            file = file.with_yaml(&Drawing::read(file.yaml().unwrap()).unwrap().painted(&stroke)).unwrap();
            model.extend(stroke);
        }
        let result = Drawing::read(file.yaml().unwrap()).unwrap();
        prop_assert_eq!(result.area().tiles().map(|at| (at, result.cell(at))).collect::<Stroke>(), model);
    }
}
