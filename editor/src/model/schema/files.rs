//! The keys of each sort of file, as docs/packs.md has them.

use std::collections::HashMap;
use std::sync::LazyLock;

use waydown_content::limits::{IMAGE_SIDE, LAYOUT_SIDE, LIGHT_RADIUS, NUMBER, PACE};
use waydown_content::{
    Body, Carry, Category, EventExpectation, LevelShape, Outcome, Spot, Stacking,
};
use waydown_plugin::Side;

use super::Shape::{
    self, Colour, Decimal, Direction, Flag, Id, Number, Pair, Position, Record, Reference, Roll,
    Table, Text,
};
use super::{Prop, Sort, Yaml};

const SIDE: i32 = IMAGE_SIDE as i32;
const THING: Shape = Reference(Category::Thing);
const CELL: Shape = Number(0, NUMBER);
const COUNT: Shape = Roll(0, NUMBER);

pub fn props(sort: Sort) -> &'static [Prop] {
    static ALL: LazyLock<HashMap<Sort, Vec<Prop>>> = LazyLock::new(|| {
        Sort::ALL.into_iter().chain([Sort::Manifest]).map(|sort| (sort, declare(sort))).collect()
    });
    &ALL[&sort]
}

/// Each row is a key, its shape, its default as YAML, and its help.
fn rows<const N: usize>(rows: [(&str, Shape, &str, &str); N]) -> Vec<Prop> {
    rows.map(|(key, shape, default, help)| Prop::new(key, shape, Yaml::parse(default), help)).into()
}

fn list(item: Shape) -> Shape {
    Shape::List(Box::new(item))
}

fn choice(words: &str) -> Shape {
    Shape::Choice(words.split(' ').map(str::to_owned).collect())
}

fn declare(sort: Sort) -> Vec<Prop> {
    let named = rows([("name", Text, "", "Its name on screen.")]);
    let described = rows([
        ("description", Text, "", "Shown when the player points at it."),
        ("sprite", Id(Category::Sprite), "", "Without one, the sprite with the same id."),
    ]);
    let rarity = rows([
        (
            "depths",
            Roll(1, NUMBER),
            "",
            "Where it turns up by chance. Without this, only where it is placed.",
        ),
        ("weight", Number(0, NUMBER), "10", "How often, against the others at that depth."),
    ]);
    let identity = rows([
        ("replaces", Id(sort.category()), "", "It takes the place of this, everywhere."),
        ("was", list(Text), "", "Ids that it had before, which keep working."),
    ]);
    let image = rows([("image", Text, "", "A PNG in the pack, from this file's folder.")]);
    match sort {
        Sort::Monster => [named, described, monster(), rarity, looks(), identity].concat(),
        Sort::Object => [named, described, object(), rarity, looks(), identity].concat(),
        Sort::Room => [
            named,
            rarity,
            rows([
                ("rotate", Flag, "true", "The generator may turn it."),
                ("mirror", Flag, "true", "The generator may mirror it."),
            ]),
            identity,
        ]
        .concat(),
        Sort::Level => [
            named,
            rows([
                ("tileset", Id(Category::Tileset), "", "Its floors and walls."),
                ("recipe", Record(recipe()), "", "What the generator is asked for."),
            ]),
            identity,
        ]
        .concat(),
        Sort::Status => [named, described, status(), identity].concat(),
        Sort::Sprite => [image, sprite(), identity].concat(),
        Sort::Tileset => [image, tileset(), identity].concat(),
        Sort::Scenario => [scenario(), identity].concat(),
        Sort::Manifest => [named, manifest()].concat(),
    }
}

fn monster() -> Vec<Prop> {
    rows([
        ("health", Roll(1, NUMBER), "5", "Rolled once for each monster."),
        ("strength", COUNT, "2", "The most damage that its blow does."),
        ("speed", COUNT, "4", "How well it hits and evades."),
        ("pace", Roll(0, PACE), "100", "200 acts twice a turn, and 50 every other."),
        (
            "strategy",
            Reference(Category::Strategy),
            "",
            "How it chooses its move. Without one, it stands still.",
        ),
        ("behaviours", list(Reference(Category::MonsterBehaviour)), "", "What else it does."),
        ("statuses", list(Id(Category::Status)), "", "What it starts with."),
        ("inventory", list(THING), "", "Items that it starts with, and drops when it dies."),
        ("drops", list(THING), "", "One of these falls when it dies."),
        ("drop_chance", Number(0, 100), "100", "How many times in a hundred."),
        ("damage_kind", Text, "physical", "Any word."),
        ("side", Shape::choice_of::<Side>(), "dungeon", "Whom it fights for."),
        (
            "body",
            Shape::choice_of::<Body>(),
            "walker",
            "Only walls stop a cloud, and nothing touches it.",
        ),
    ])
}

fn object() -> Vec<Prop> {
    rows([
        ("behaviours", list(Reference(Category::ObjectBehaviour)), "", "What it does."),
        (
            "carry",
            Shape::choice_of::<Carry>(),
            "",
            "Makes it an item. One in the pouch takes no slot.",
        ),
        ("equip", Text, "", "Where it is worn: any word."),
        ("invisible", Flag, "false", "It is never drawn."),
    ])
}

fn looks() -> Vec<Prop> {
    let light = rows([
        ("radius", Number(0, LIGHT_RADIUS), "", "In tiles."),
        ("colour", Colour, "'#ffffff'", ""),
    ]);
    rows([
        (
            "immune",
            list(Text),
            "",
            "Kinds of damage and status that pass over it, or over its wearer.",
        ),
        ("verbs", list(Text), "", "What the crawl says that it does when it hurts someone."),
        (
            "z",
            Number(-NUMBER, NUMBER),
            "",
            "Drawing order: objects are at 5, monsters at 9 and the hero at 10.",
        ),
        ("facing", Direction, "east", "The way that it starts."),
        ("light", Record(light), "", "Its own glow."),
    ])
}

fn recipe() -> Vec<Prop> {
    let scatter = rows([
        ("thing", THING, "", ""),
        ("count", COUNT, "1", ""),
        ("where", Shape::choice_of::<Spot>(), "room", ""),
    ]);
    rows([
        (
            "shape",
            Shape::choice_of::<LevelShape>(),
            "halls",
            "The form of its plain rooms and the ways between them.",
        ),
        ("size", Pair(12, LAYOUT_SIDE), "[85, 64]", "Width and height."),
        ("rooms", Roll(1, 4096), "12", "In all, authored ones included."),
        ("room_size", Roll(3, LAYOUT_SIDE), "[4, 13]", "Floor along each side of a plain room."),
        ("loops", Roll(0, 4096), "[2, 3]", "Corridors beyond those that join everything."),
        ("authored", Roll(0, 4096), "2", "Rooms chosen by depth and weight."),
        ("include", list(Id(Category::Room)), "", "Rooms that are always there."),
        ("monsters", Roll(0, 100_000), "[8, 12]", "Chosen by depth and weight."),
        ("loot", Roll(0, 100_000), "[4, 6]", "Chosen by depth and weight."),
        ("scatter", list(Record(scatter)), "", "Particular things to spread about."),
    ])
}

fn status() -> Vec<Prop> {
    let changes = ["strength", "speed", "pace"]
        .map(|key| (key, Number(-NUMBER, NUMBER), "0", "Added while it lasts."));
    let own = rows([
        ("colour", Colour, "'#ffffff'", "Of its name on a sheet."),
        ("duration", Roll(1, NUMBER), "5", "In turns."),
        ("stacking", Shape::choice_of::<Stacking>(), "refresh", "What a second dose does."),
        ("damage", COUNT, "0", "On each turn."),
        ("kind", Text, "", "Of that damage. Whoever is immune to it never gets this status."),
        ("pins", Flag, "false", "Its bearer can fight, but not step."),
        (
            "behaviours",
            list(Reference(Category::MonsterBehaviour)),
            "",
            "The bearer has these while it lasts.",
        ),
    ]);
    [own, rows(changes)].concat()
}

fn sprite() -> Vec<Prop> {
    rows([
        ("frame_size", Pair(1, SIDE), "", "Slices the image: the width and height of a cell."),
        ("faces", choice("right left"), "right", "The way that it is drawn."),
        (
            "origin",
            Pair(-SIDE, SIDE),
            "",
            "The pixel that stands on the bottom centre of its tile.",
        ),
        ("scale", Decimal, "1", "At 1, sixteen pixels span a tile."),
        ("shadow", Flag, "true", "Whether it has a shadow under it."),
    ])
}

fn tileset() -> Vec<Prop> {
    let rims =
        ["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"]
            .map(|key| (key, CELL, "", ""));
    rows([
        ("tile_size", Pair(1, SIDE), "", "Slices the image: the width and height of a cell."),
        ("floor", list(CELL), "", "Cells to choose from."),
        ("face", list(CELL), "", "For a wall with floor to its south."),
        ("top", list(CELL), "", "For every other wall."),
        ("shade", CELL, "", "Lies over floor that has a wall to its north."),
        ("rims", Record(rows(rims)), "", "Overlays for the sides of a wall that touch floor."),
        ("sconce", Id(Category::Sprite), "", "Hangs on some faces."),
        ("sconce_light", Colour, "'#ff9a4a'", ""),
        ("light", Colour, "'#ffe6c4'", "The hero's light."),
    ])
}

fn scenario() -> Vec<Prop> {
    let count = rows([("count", COUNT, "", "Without this, at least one.")]);
    let thing = [
        rows([
            ("kind", Id(Category::Thing), "", ""),
            ("at", Position, "", ""),
            ("inventory", list(Id(Category::Thing)), "", ""),
            ("statuses", list(Id(Category::Status)), "", ""),
        ]),
        rows(["health", "strength", "speed"].map(|key| (key, COUNT, "", ""))),
        rows(["dead", "disguised"].map(|key| (key, Flag, "", ""))),
    ]
    .concat();
    let event = rows([
        ("type", choice(&EventExpectation::TYPES.join(" ")), "", ""),
        ("actor", Id(Category::Thing), "", ""),
        ("text", Text, "", "Part of its line."),
        ("turn", COUNT, "", ""),
    ]);
    let expect = rows([
        ("outcome", Shape::choice_of::<Outcome>(), "", ""),
        ("turn", COUNT, "", ""),
        ("hero", Record(thing.clone()), "", ""),
        ("things", list(Record([thing, count.clone()].concat())), "", ""),
        ("events", list(Record([event, count].concat())), "", ""),
    ]);
    rows([
        ("description", Text, "", ""),
        ("seed", Number(0, i32::MAX), "1", ""),
        ("hero", THING, "", "In place of the campaign's."),
        ("inventory", list(THING), "", ""),
        ("moves", Text, "", "Such as: e*3 wait use:1"),
        ("expect", Record(expect), "", "What must hold after the last move."),
    ])
}

fn manifest() -> Vec<Prop> {
    let campaign = rows([
        ("levels", list(Id(Category::Level)), "", "In order. Each names its own tileset."),
        ("hero", THING, "", "Without one, base's."),
        ("inventory", list(THING), "", "What she starts with."),
        ("exit", THING, "", "What a way down is. Without one, base's."),
        ("guide", THING, "", "Without one, base's."),
        (
            "packs",
            list(Text),
            "",
            "Whose monsters, objects and rooms turn up by chance. Without any, everyone's.",
        ),
        ("title", Id(Category::Room), "", "The room behind the title screen."),
        ("tutorial", Id(Category::Level), "", "The level that Learn to play opens."),
        ("intro", Text, "", "A line at the start."),
        ("victory", Text, "", "A line at the end."),
    ]);
    rows([
        ("id", Text, "", "Saves and other packs know it by this, so keep it once it is shared."),
        ("version", Text, "", "Such as 1.2.0."),
        ("description", Text, "", ""),
        ("requires", Table(Box::new(Text)), "", "Packs, each with a range of versions."),
        ("library", Text, "", "A library in the pack's folder, without its prefix or suffix."),
        ("campaign", Record(campaign), "", "With one, the pack is listed under New game."),
    ])
}
