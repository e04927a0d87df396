//! What a Tiled object inherits, and where each shape lies.

use std::fs;

use waydown_import::{Map, Object, Outline, Property};
use waydown_plugin::{Area, Pos};

use crate::Folder;

/// Tile 1 is a spider, 2 a chest, and 3 has an image of its own.
const TILESET: &str = r#"<tileset name="cast" tilewidth="16" tileheight="16">
  <tile id="0" type="spider"><properties>
    <property name="a" value="tile"/> <property name="b" value="tile"/> <property name="c" value="tile"/>
  </properties></tile>
  <tile id="1" type="chest"><properties><property name="locked" type="bool" value="true"/></properties></tile>
  <tile id="2"><image source="tall.png" width="16" height="80"/></tile>
</tileset>"#;
const TEMPLATE: &str = r#"<template><tileset firstgid="7" source="cast.tsx"/>
  <object gid="7" width="16" height="16"><properties>
    <property name="a" value="template"/> <property name="b" value="template"/>
  </properties></object></template>"#;
const PROJECT: &str = r#"{"folders": ["maps"], "propertyTypes": [
  {"name": "spider", "type": "class", "useAs": ["object", "tile"], "members": [
    {"name": "c", "type": "string", "value": "class"}, {"name": "d", "type": "int", "value": 4},
    {"name": "blank", "type": "string", "value": ""}, {"name": "target", "type": "object", "value": 0}]},
  {"name": "chest", "type": "class", "useAs": ["tile"], "members": [{"name": "e", "type": "bool", "value": true}]},
  {"name": "rat", "type": "class", "useAs": ["layer"], "members": [{"name": "f", "type": "int", "value": 1}]},
  {"name": "mood", "type": "enum", "values": ["calm"]}]}"#;

fn folder() -> Folder {
    Folder::new().with("cast.tsx", TILESET).with("spider.tx", TEMPLATE)
}

fn tmx(objects: &str) -> String {
    format!(
        r#"<map width="9" height="9" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="cast.tsx"/><objectgroup>{objects}</objectgroup></map>"#
    )
}

fn described(map: &Map) -> Vec<String> {
    let describe = |object: &Object| {
        let properties = object.properties.iter().map(|(name, value)| match value {
            Property::Text(text) => format!(" {name}={text}"),
            other => format!(" {name}={other:?}"),
        });
        object.class.clone() + &properties.collect::<String>()
    };
    map.objects.iter().map(describe).collect()
}

#[test]
fn an_object_overrides_its_template_then_its_tile_then_its_class() {
    let objects = r#"
      <object template="spider.tx"><properties><property name="a" value="own"/></properties></object>
      <object gid="2147483649"/> <object gid="1" type="rat"/> <object template="spider.tx" gid="2"/>
      <object class="spider"/> <object type="chest"/>"#;
    let map = folder().with("game.tiled-project", PROJECT).map(&tmx(objects));
    let expected = [
        "spider a=own b=template c=tile d=4",
        "spider a=tile b=tile c=tile d=4",
        "rat a=tile b=tile c=tile",
        "chest a=template b=template e=true locked=true",
        "spider c=class d=4",
        "chest",
    ];
    assert_eq!((described(&map), map.notes.lines()), (expected.map(String::from).into(), vec![]));
}

#[test]
fn a_project_above_the_map_counts_if_it_lists_the_folder() {
    let folder = Folder::new().with("game.tiled-project", PROJECT);
    for (within, expected) in [("maps/caves", "spider c=class d=4"), ("other", "spider")] {
        fs::create_dir_all(folder.0.path().join(within)).unwrap();
        fs::write(folder.0.path().join(within).join("cast.tsx"), TILESET).unwrap();
        let read = folder.read(&format!("{within}/it.tmx"), tmx(r#"<object type="spider"/>"#));
        let Ok(waydown_import::Source::Map(map)) = read else { panic!("{read:?}") };
        assert_eq!(described(&map), [expected]);
    }
}

#[test]
fn object_types_are_classes_too() {
    let xml = r#"<objecttypes><objecttype name="rat"><property name="health" type="int" default="7"/>
      <property name="unset" type="string"/></objecttype></objecttypes>"#;
    let json =
        r#"[{"name": "rat", "properties": [{"name": "health", "type": "int", "value": 7}]}]"#;
    let named = folder().with("a.tiled-project", r#"{"objectTypesFile": "kinds.json"}"#);
    for folder in [folder().with("objecttypes.xml", xml), named.with("kinds.json", json)] {
        assert_eq!(described(&folder.map(&tmx(r#"<object type="rat"/>"#))), ["rat health=7"]);
    }
}

#[test]
fn a_damaged_project_or_a_second_one_gets_a_note() {
    let note = |folder: Folder| folder.map(&tmx("")).notes.lines().concat();
    assert!(
        note(folder().with("a.tiled-project", "{"))
            .starts_with("the classes of `a.tiled-project` are left out: ")
    );
    let two = folder().with("a.tiled-project", "{}").with("b.tiled-project", "{}");
    assert!(note(two).contains("the classes of `a.tiled-project` count"));
}

#[test]
fn the_limit_on_a_property_applies_once_an_object_inherits_it() {
    let folder = folder().with("cast.tsx", TILESET.replace("true", &"x".repeat(5000)));
    assert_eq!(folder.map(&tmx(r#"<object gid="1"/>"#)).objects.len(), 1);
    folder.refuses("it.tmx", tmx(r#"<object gid="2"/>"#), "more than 4096 bytes in a property");
}

fn object(folder: &Folder, attributes: &str, shape: &str) -> Object {
    folder
        .map(&tmx(&format!(r#"<object x="64" y="64" {attributes}>{shape}</object>"#)))
        .objects
        .remove(0)
}

#[test]
fn every_shape_is_placed_at_its_centre() {
    let folder = folder()
        .with("line.tx", r#"<template><object><polyline points="0,0 64,0"/></object></template>"#);
    for (attributes, shape, (x, y)) in [
        ("", "<point/>", (4, 4)),
        (r#"width="48" height="16""#, "", (5, 4)),
        (r#"width="48" height="16" rotation="90""#, "<ellipse/>", (3, 5)),
        (r#"width="32" height="32" rotation="180""#, "<text>a</text>", (3, 3)),
        ("", r#"<polygon points="0,0 -48,0 -48,48 0,48"/>"#, (2, 5)),
        (r#"rotation="90""#, r#"<polygon points="0,0 -48,0 -48,48 0,48"/>"#, (2, 2)),
        // The points that crowd one side do not pull the centre there.
        ("", r#"<polygon points="0,0 0,1 0,2 0,3 0,72 72,0"/>"#, (5, 5)),
        // The centre of this U is in its gap.
        ("", r#"<polygon points="0,0 16,0 16,64 48,64 48,0 80,0 80,72 0,72"/>"#, (8, 6)),
        ("", r#"<polygon points="0,0 48,0"/>"#, (5, 4)),
        ("", r#"<polyline points="0,0 24,0 24,64"/>"#, (5, 5)),
        ("", r#"<polyline points="0,0"/>"#, (4, 4)),
        (r#"template="line.tx""#, "", (6, 4)),
        (r#"template="line.tx""#, "<point/>", (4, 4)),
        (r#"gid="1""#, "", (4, 3)),
        (r#"gid="3""#, "", (4, 1)),
        (r#"gid="1" width="48" height="16" rotation="90""#, "", (4, 5)),
        (r#"template="spider.tx" rotation="-90""#, "", (3, 3)),
    ] {
        assert_eq!(object(&folder, attributes, shape).at, Pos::new(x, y), "{attributes} {shape}");
    }
}

#[test]
fn a_tile_object_follows_the_alignment_and_the_offset_of_its_tileset() {
    let tileset = r#"<tileset tilewidth="16" tileheight="16" objectalignment="top"><tileoffset x="-12" y="8"/></tileset>"#;
    let object =
        object(&folder().with("cast.tsx", tileset), r#"gid="1" width="32" height="32""#, "");
    assert_eq!(object.at, Pos::new(2, 6));
}

#[test]
fn a_turned_shape_covers_all_the_tiles_that_it_reaches() {
    let area = |left, top, right, bottom| {
        Outline::Area(Area::new(Pos::new(left, top), Pos::new(right, bottom)))
    };
    for (degrees, shape, expected) in [
        (90, "", area(1, 4, 3, 6)),
        (45, "", area(1, 4, 6, 8)),
        (45, "<ellipse/>", area(2, 4, 5, 7)),
    ] {
        let attributes = format!(r#"width="48" height="48" rotation="{degrees}""#);
        assert_eq!(object(&folder(), &attributes, shape).outline, expected, "{degrees} {shape}");
    }
}
