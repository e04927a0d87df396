use proptest::prelude::*;
use waydown_editor::document::{File, Yaml};
use waydown_editor::model::Sort;
use waydown_editor::model::drawing::{Cell, Drawing, Stroke};
use waydown_editor::model::schema::Schema;
use waydown_plugin::{Area, Pos};
use waydown_tests::{base_registry, seeded};

const ROOM: &str = "layout:\n  - \"######\"\n  - \"#@s.k#\" # a note\n  - \"#....#\"\n  - \"######\"\nlegend:\n  s: {id: snake, with: {facing: east, strategy: {id: patrol, route: [[2, 1], [4, 2]]}}}\n  k: key # shiny\nthings:\n  - {id: bones, at: [3, 2]}\n";

fn floor(thing: &str) -> Cell {
    Cell { ground: '.', things: vec![Yaml::parse(thing)] }
}

fn drawing() -> Drawing {
    Drawing::read(&Yaml::parse(ROOM)).unwrap()
}

#[test]
fn painting_looks_after_the_legend_and_leaves_other_lines_alone() {
    let painted = |x, y, cell| {
        File::new(ROOM.as_bytes())
            .holding(&drawing().painted(&Stroke::from([(Pos::new(x, y), cell)])))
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
        Sort::Room,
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

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_file_holds_exactly_what_was_painted(strokes in prop::collection::vec(prop::collection::btree_map((0..6, 0..4), 0..7usize, 1..6), 1..8)) {
        let cells = [Cell::bare('#'), Cell::bare('.'), Cell::bare(' '), floor("key"), floor("spider"), floor("{id: lever, signal: a}"), Cell { ground: '>', ..floor("key") }];
        let mut file = File::new(ROOM.as_bytes());
        let mut model: Stroke = drawing().area().tiles().map(|at| (at, drawing().cell(at))).collect();
        for stroke in strokes {
            let stroke: Stroke = stroke.into_iter().map(|((x, y), cell)| (Pos::new(x, y), cells[cell].clone())).collect();
            file = file.holding(&Drawing::read(file.yaml().unwrap()).unwrap().painted(&stroke)).unwrap();
            model.extend(stroke);
        }
        let result = Drawing::read(file.yaml().unwrap()).unwrap();
        prop_assert_eq!(result.area().tiles().map(|at| (at, result.cell(at))).collect::<Stroke>(), model);
    }
}
