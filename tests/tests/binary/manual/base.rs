//! `docs/base-reference.md`, from `waydown list --json`.

use serde_json::Value;
use waydown_content::yaml::Yaml;
use waydown_tests::Sandbox;

use super::yaml::flow;
use super::{assert_current, bounded, code, heading, table};

const INTRODUCTION: &str = "\
# Base reference

Every strategy, behaviour and generator of [base](base.md), with its parameters, and then the ids of its things.
[Ids and references](packs.md#ids-and-references) says how each type of value is written.
";
/// The key in the JSON, the title, and where YAML names one.
const SORTS: [(&str, &str, &str); 4] = [
    ("strategies", "Strategies", "A monster's `strategy`."),
    ("monster_behaviours", "Monster behaviours", "Under a monster's or a status's `behaviours`."),
    ("object_behaviours", "Object behaviours", "Under an object's `behaviours`."),
    ("generators", "Generators", "A recipe's `shape`."),
];

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn id(entry: &Value) -> &str {
    text(&entry["id"]).trim_start_matches("base:")
}

fn parameter(it: &Value) -> [String; 4] {
    let value = match (it["range"][0].as_i64(), it["range"][1].as_i64()) {
        _ if items(&it["choices"]).next().is_some() => code(items(&it["choices"]).map(text)),
        (Some(least), Some(most)) => bounded(text(&it["type"]), least, most),
        _ => text(&it["type"]).into(),
    };
    let default = match it["default"].as_str() {
        _ if it["required"] == true => "required".into(),
        default => code(default.map(|it| flow(&Yaml::parse(it)))),
    };
    [code([text(&it["name"])]), value, default, text(&it["help"]).into()]
}

#[test]
fn the_base_reference_is_up_to_date() {
    let list = Sandbox::default().json(&["list", "--json"]);
    let mut page = INTRODUCTION.to_owned();
    for (key, title, note) in SORTS {
        page += &heading(2, title, note);
        for entry in items(&list[key]) {
            page += &heading(3, id(entry), text(&entry["help"]));
            let rows = items(&entry["params"]).map(parameter);
            page += &table(["Parameter", "Value", "Default", "Means"], rows);
        }
    }
    let ids = |title: &str, key: &str, carried: Option<bool>| {
        let entries = items(&list[key]).filter(|it| it["carried"].as_bool() == carried);
        [title.to_owned(), code(entries.map(id))]
    };
    let rows = [
        ids("Monsters", "monsters", None),
        ids("Items", "objects", Some(true)),
        ids("Abilities, looks and fixtures", "objects", Some(false)),
        ids("Statuses", "statuses", None),
        ids("Terrains", "terrains", None),
    ];
    page += &heading(2, "Ids", "`waydown list` also names the rooms and the levels.");
    page += &table(["Sort", "Ids"], rows);
    assert_current("base-reference.md", &page);
}
