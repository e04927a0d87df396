//! The JSON Schema, as another program's validator reads it.

use std::fs;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;
use waydown_content::{Catalog, FileType, PackFiles};
use waydown_tests::{Stage, base_registry, fixture};

struct Validator {
    schemas: Schemas,
    root: SchemaIndex,
    definitions: Vec<(FileType, SchemaIndex)>,
}

impl Validator {
    /// Compiling also checks the schema against draft-07.
    fn new(catalog: &Catalog) -> Self {
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:waydown", catalog.json_schema()).unwrap();
        let mut compile =
            |at: &str| compiler.compile(&format!("urn:waydown{at}"), &mut schemas).unwrap();
        let root = compile("");
        let definitions = FileType::all()
            .map(|it| (it, compile(&format!("#/definitions/{}", it.noun()))))
            .collect();
        Self { schemas, root, definitions }
    }

    /// Whether the root accepts it, and whether the definition for its path does.
    fn accepts(&self, path: &str, yaml: &str) -> (bool, bool) {
        let mut value: serde_yaml::Value = serde_yaml::from_str(yaml).unwrap();
        value.apply_merge().unwrap();
        let value = serde_json::to_value(value).unwrap();
        let file_type = FileType::of(path).unwrap().0;
        let (_, own) = self.definitions.iter().find(|(it, _)| *it == file_type).unwrap();
        let accepts = |schema| self.schemas.validate(&value, schema).is_ok();
        (accepts(self.root), accepts(*own))
    }
}

const ROOM: &str = "layout: ['###', '#g#', '###']\n";

#[test]
fn every_file_that_ships_is_valid() {
    let validator = Validator::new(&base_registry().catalog);
    let mut count = 0;
    for plugin in fs::read_dir(fixture("../../plugins")).unwrap() {
        let pack = plugin.unwrap().path().join("pack");
        let files = PackFiles::folder(&pack).unwrap();
        for folder in FileType::all().map(FileType::folder) {
            for name in files.list(folder).unwrap() {
                let path = PackFiles::join(folder, &name).unwrap();
                if FileType::of(&path).is_some() {
                    let yaml = fs::read_to_string(pack.join(&path)).unwrap();
                    assert_eq!(validator.accepts(&path, &yaml), (true, true), "{pack:?} {path}");
                    count += 1;
                }
            }
        }
    }
    assert!(count > base_registry().catalog.kinds.len() + base_registry().catalog.sprites.len());
}

#[test]
fn the_shorter_spellings_that_the_game_reads_are_valid() {
    let validator = Validator::new(&base_registry().catalog);
    let room = |more: &str| ("rooms/it.yaml", format!("{ROOM}{more}"));
    let monster = |yaml: &str| ("monsters/it.yaml", yaml.to_owned());
    for (path, yaml) in [
        monster(""),
        monster("{name: 007, verbs: nips, drops: key, facing: w, was: old, description: }"),
        monster("behaviours:\nstrategy: {id: base:chase, range: 3}"),
        ("objects/it.yaml", "{invisible: yes, light: {radius: 2, colour: ffd45e}}".into()),
        ("levels/it.yaml", "recipe:".into()),
        room("legend: {g: {id: snake, with: {strategy: patrol}, route: [[1, 1]]}}"),
        room("legend: {g: [bones, {one_of: [key, {thing: [key], weight: 2}, {weight: 5}]}]}"),
        room("legend: {g: key}\nthings: [{id: key, at: [1, 1]}, {one_of: key, at: [1, 1]}]"),
    ] {
        assert_eq!(Stage::empty().file(path, &*yaml).problems(), [""; 0]);
        assert_eq!(validator.accepts(path, &yaml), (true, true), "{yaml}");
    }
}

#[test]
fn a_wrong_file_fails_as_it_does_in_the_game() {
    let validator = Validator::new(&base_registry().catalog);
    let room = |more: &str| ("rooms/it.yaml", format!("{ROOM}legend: {{g: {more}}}"));
    let monster = |yaml: &str| ("monsters/it.yaml", yaml.to_owned());
    for (path, yaml) in [
        monster("helth: 3"),
        monster("health: many"),
        monster("health: 0"),
        monster("health: [1, 2, 3]"),
        monster("health:"),
        monster("drop_chance: 101"),
        monster("side: ours"),
        monster("{health: 3, carry: slot}"),
        monster("light: {colour: '#ffffff'}"),
        monster("light: {radius: 9}"),
        monster("strategy: {id: chase, rnage: 3}"),
        monster("strategy: {id: chase, aggression: 101}"),
        monster("drops: [{one_of: [key]}]"),
        ("objects/it.yaml", "invisible: perhaps".into()),
        ("statuses/it.yaml", "colour: red".into()),
        ("levels/it.yaml", "recipe: {scatter: [{thing: key, where: roof}]}".into()),
        ("sprites/it.yaml", "{image: a.png, frame_size: [1, 1], animations: {a: {ms: 1}}}".into()),
        ("scenarios/it.yaml", format!("{ROOM}expect: {{events: {{type: atack}}}}")),
        room("{id: chest, hold: key}"),
        room("{id: chest, with: {health: 3}}"),
        room("{id: chest, holds: {id: snake, with: {pace: 1001}}}"),
        room("{id: key, at: [1, 1]}"),
        room("{one_of: [{thing: key, weight: -1}]}"),
        room("key}\nthings: {id: key"),
    ] {
        assert_ne!(Stage::empty().file(path, &*yaml).problems(), [""; 0], "{yaml}");
        assert_eq!(validator.accepts(path, &yaml), (false, false), "{yaml}");
    }
    let manifest = "{format: 1, id: it, name: It, version: 1, campaign: {hero: snake}}";
    assert_eq!(validator.accepts("pack.yaml", manifest), (false, false));
}

#[test]
fn a_thing_takes_any_parameters_until_its_pack_is_loaded() {
    let room = format!("{ROOM}legend: {{g: {{id: vole, rnage: 3}}}}");
    assert_eq!(
        Validator::new(&base_registry().catalog).accepts("rooms/a.yaml", &room),
        (true, true)
    );
    let registry = Stage::empty().file("monsters/vole.yaml", "strategy: chase").registry();
    let validator = Validator::new(&registry.catalog);
    assert_eq!(validator.accepts("rooms/a.yaml", &room), (false, false));
    assert_eq!(validator.accepts("rooms/a.yaml", &room.replace("rnage", "range")), (true, true));
}

#[test]
fn each_key_has_its_help_and_a_default_of_its_own_type() {
    let schema = base_registry().catalog.json_schema();
    let pace = &schema["definitions"]["monster"]["properties"]["pace"];
    assert_eq!(pace["default"], Value::from(100));
    assert!(pace["description"].as_str().unwrap().contains("twice a turn"));
    assert_eq!(schema["definitions"]["Recipe"]["properties"]["size"]["default"][0], 85);
}
