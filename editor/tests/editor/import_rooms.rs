//! The rooms that imported maps become.

use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::import_command::import;
use crate::on_disk;

/// Writes `hall.tmx`, in which `#` is a tile of the class wall, `.` another tile, and `o` a third.
pub fn draw(sandbox: &Sandbox, rows: &[&str], objects: &str) {
    let ids: Vec<String> =
        rows.concat().chars().map(|it| " #.o".find(it).unwrap().to_string()).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    let map = format!(
        r#"<map orientation="orthogonal" {size} tilewidth="10" tileheight="10">
             <tileset firstgid="1" name="stone"><tile id="0" type="wall"/></tileset>
             <layer {size}><data encoding="csv">{}</data></layer>
             <objectgroup>{objects}</objectgroup>
           </map>"#,
        ids.join(",")
    );
    sandbox.pack("it", "").write("hall.tmx", map);
}

fn object(attributes: &str, (x, y): (i32, i32), properties: &[(&str, &str)]) -> String {
    let property = |&(name, value): &(&str, &str)| match value.strip_prefix("->") {
        Some(id) => format!(r#"<property name="{name}" type="object" value="{id}"/>"#),
        None => format!(r#"<property name="{name}" value="{value}"/>"#),
    };
    let properties: String = properties.iter().map(property).collect();
    format!(
        r#"<object {attributes} x="{x}0" y="{y}0"><properties>{properties}</properties></object>"#
    )
}

fn room(sandbox: &Sandbox) -> Yaml {
    Yaml::parse(&on_disk(sandbox, "rooms/hall.yaml")).with("imported", Yaml::Null)
}

#[test]
fn objects_are_placed_with_their_properties_and_the_room_plays() {
    let objects = [
        object(r#"type="start""#, (1, 1), &[]),
        object(r#"name="Doorway""#, (1, 0), &[]),
        object(
            r#"class="chest" name="key""#,
            (2, 1),
            &[("holds", "sword, key"), ("locked", "false")],
        ),
        object(
            r#"name="Pink Slime""#,
            (3, 1),
            &[("health", "[20, 30]"), ("route", "->9"), ("strategy", "patrol")],
        ),
        object(
            r#"type="announcer" width="20" height="20""#,
            (1, 1),
            &[("text", "[a]: &quot;b&quot;&#10;# c")],
        ),
        r#"<object id="9" visible="0" x="35" y="15"><polyline points="0,0 0,10"/></object>"#
            .to_owned(),
    ];
    let sandbox = Sandbox::default();
    draw(&sandbox, &["#####", "#...#", "#...#", "#####"], &objects.concat());
    let note = "hall.tmx: note: the hidden object 9 is left out\n";
    assert_eq!(import(&sandbox, &["hall.tmx"]), (0, "it/rooms/hall.yaml\n".into(), note.into()));
    let expected = r#"
        layout: ['#+###', '#@cp#', '#.a.#', '#####']
        legend:
          c: {id: base:chest, holds: [base:sword, base:key], locked: false}
          p: {id: base:pink-slime, route: [[3, 1], [3, 2]], with: {health: [20, 30], strategy: base:patrol}}
          a: {id: base:announcer, text: "[a]: \"b\"\n# c", area: [[1, 1], [2, 2]]}"#;
    assert_eq!(room(&sandbox), Yaml::parse(expected));
    let played = sandbox.json(&["script", "--pack", "it", "--room", "hall", "--moves", "s"]);
    assert_eq!(played["hero"]["at"].to_string(), "[1,2]");
}

#[test]
fn a_room_with_problems_is_written_and_they_are_listed_with_what_was_left_out() {
    let objects = [
        object(r#"id="1" type="spidr""#, (1, 1), &[]),
        object(r#"id="2" type="key""#, (7, 1), &[]),
        object(r#"id="3" type="chest""#, (0, 0), &[("id", "sword"), ("lockd", "true")]),
    ];
    let sandbox = Sandbox::default();
    draw(&sandbox, &["###", "#.."], &objects.concat());
    let (code, _, messages) = import(&sandbox, &["hall.tmx"]);
    assert_eq!(
        (code, room(&sandbox)),
        (0, Yaml::parse("{layout: ['c##', '#..'], legend: {c: base:chest}}"))
    );
    for words in [
        "object 1 (`spidr`) is left out: neither its class nor its name is a known id; did you mean `spider`?",
        "object 2 (`key`) is left out: it is off the map",
        "object 3 (`chest`) is on a wall",
        "the property `id` of object 3",
        "takes no such parameter; did you mean `locked`?",
        "hall.yaml:2:6: error: the floor at",
    ] {
        assert!(messages.contains(words), "{words}\n{messages}");
    }
}

#[test]
fn walls_alone_get_a_floor_and_a_replaced_room_keeps_its_settings() {
    let sandbox = Sandbox::default();
    draw(&sandbox, &[" # # ", " # # ", " ### "], &object(r#"type="doorway""#, (2, 0), &[]));
    sandbox.write("it/rooms/hall.yaml", "depths: [1, 2]\nlayout: [k]\nlegend: {k: key}\n");
    assert_eq!(import(&sandbox, &["hall.tmx"]).0, 1);
    assert_eq!(import(&sandbox, &["hall.tmx", "--replace"]).0, 0);
    assert_eq!(
        room(&sandbox),
        Yaml::parse("{depths: [1, 2], layout: [' #+# ', ' #.# ', ' ### ']}")
    );
}

#[test]
fn a_thing_of_another_pack_adds_it_to_requires() {
    let sandbox = Sandbox::default();
    sandbox.pack("home/packs/rats", "").write("home/packs/rats/monsters/rat.yaml", "health: 3");
    draw(&sandbox, &["###", "#.#", "###"], &object(r#"type="rats:rat""#, (1, 1), &[]));
    assert_eq!(import(&sandbox, &["hall.tmx"]).1, "it/pack.yaml\nit/rooms/hall.yaml\n");
    assert_eq!(
        Yaml::parse(&on_disk(&sandbox, "pack.yaml")).get("requires"),
        &Yaml::parse("rats: '>=1.0.0'")
    );
}
