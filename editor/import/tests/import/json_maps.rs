//! Tiled's JSON, and its tilesets by themselves.

use waydown_content::Image;
use waydown_import::{Map, Source};

use crate::maps::{folder, tmx};
use crate::{BLUE, CLEAR, Folder, RED, png};

const TILESET: &str = r#"{"name": "stone", "tilewidth": 1, "tileheight": 1, "columns": 2, "spacing": 1,
  "image": "stone.png", "imagewidth": 3, "imageheight": 3, "tilecount": 4, "properties": [],
  "tiles": [{"id": 1, "type": "Stone Wall"}, {"id": 2, "class": "floor"}, {"id": 3, "type": "key"}]}"#;
const TEMPLATE: &str = r#"{"type": "template", "object": {"type": "chest", "width": 16, "height": 16, "properties": [
  {"name": "locked", "type": "bool", "value": true}, {"name": "holds", "type": "string", "value": "key"}]}}"#;
pub const LAYERS: &str = r#"
{"type": "group", "name": "Walls", "offsetx": 16, "visible": false, "layers": [
  {"type": "tilelayer", "name": "a", "width": 3, "height": 2, "x": 0, "y": 0, "data": [1, 0, 0, 0, 0, 0]}]},
{"type": "tilelayer", "name": "b", "width": 3, "height": 2, "data": [2, 2147483651, 0, 3, 3, 1]},
{"type": "imagelayer", "name": "sky", "image": ""},
{"type": "objectgroup", "name": "c", "objects": [
  {"id": 1, "template": "chest.tj", "x": 16, "y": 16, "properties": [{"name": "holds", "value": "a \"b\""}]},
  {"id": 2, "gid": 4, "x": 0, "y": 16, "width": 16, "height": 16, "type": "", "name": "", "visible": true},
  {"id": 3, "name": "rat", "x": 8, "y": 8, "point": true, "ellipse": false, "properties": [
    {"name": "route", "type": "object", "value": 4}, {"name": "more", "type": "class", "value": {"a": 1}}]},
  {"id": 4, "x": 8, "y": 8, "visible": false, "polyline": [{"x": 0, "y": 0}, {"x": 32.5, "y": 16}]}]}"#;
const SAME_IN_XML: &str = r#"
<group name="Walls" offsetx="16" visible="0">
  <layer name="a" width="3" height="2"><data encoding="csv">1,0,0,0,0,0</data></layer></group>
<layer name="b" width="3" height="2"><data encoding="csv">2,2147483651,0,3,3,1</data></layer>
<imagelayer name="sky"/>
<objectgroup name="c">
  <object id="1" template="chest.tx" x="16" y="16"><properties><property name="holds" value='a "b"'/></properties></object>
  <object id="2" gid="4" x="0" y="16" width="16" height="16"/>
  <object id="3" name="rat" x="8" y="8"><point/><properties>
    <property name="route" type="object" value="4"/><property name="more" type="class"/></properties></object>
  <object id="4" x="8" y="8" visible="0"><polyline points="0,0 32.5,16"/></object></objectgroup>"#;

pub fn json_folder() -> Folder {
    folder().with("stone.tsj", TILESET).with("chest.tj", TEMPLATE)
}

pub fn tmj(layers: &str) -> String {
    format!(
        r#"{{"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
"infinite": false, "tilesets": [{{"firstgid": 1, "source": "stone.tsj"}}], "layers": [{layers}]}}"#
    )
}

fn told(name: &str, text: impl AsRef<[u8]>) -> String {
    let Source::Map(map) = json_folder().read(name, text).unwrap() else { panic!("it is no map") };
    let Map { width, height, objects, guides, notes, kinds, .. } = &map;
    let kinds: Vec<_> = kinds.iter().map(|it| (&it.name, &it.class, it.is_wall)).collect();
    let laid: Vec<_> = map.laid().collect();
    format!("{width} {height} {kinds:?} {laid:?} {objects:?} {guides:?} {:?}", notes.lines())
}

#[test]
fn a_map_in_json_reads_as_it_does_in_xml_and_the_two_formats_mix() {
    let (expected, json) = (told("it.tmx", tmx(SAME_IN_XML)), tmj(LAYERS));
    assert!(expected.contains("Stone Wall") && expected.contains("locked"), "{expected}");
    let utf16 = [0xfeff].into_iter().chain(json.encode_utf16()).flat_map(u16::to_le_bytes);
    for (name, bytes) in [
        ("it.tmj", json.clone().into_bytes()),
        ("it.JSON", format!("\u{feff}{}", json.replace('\n', "\r\n")).into_bytes()),
        ("it.tmj", utf16.collect()),
        ("it.tmj", json.replace(".tsj", ".tsx").replace(".tj", ".tx").into_bytes()),
        ("it.tmx", tmx(SAME_IN_XML).replace(".tsx", ".tsj").replace(".tx", ".tj").into_bytes()),
    ] {
        assert_eq!(told(name, bytes), expected, "{name}");
    }
}

#[test]
fn an_infinite_map_has_its_tiles_in_chunks_which_may_be_in_base64() {
    let layer = |encoding: &str, data: &str| {
        let chunk = format!(r#"{{"x": -16, "y": 3, "width": 2, "height": 1, "data": {data}}}"#);
        let layer = format!(
            r#"{{"type": "tilelayer", "width": 16, "height": 16, {encoding} "chunks": [{chunk}]}}"#
        );
        told("it.tmj", tmj(&layer).replace("false", "true"))
    };
    assert!(layer("", "[1, 2]").starts_with("2 1 "));
    let base64 = r#""encoding": "base64", "compression": "","#;
    assert_eq!(layer("", "[1, 2]"), layer(base64, r#""AQAAAAIAAAA=""#));
}

#[test]
fn a_fault_in_json_is_refused_with_its_place() {
    let deep = [r#"{"type": "group", "layers": ["#, "]}"].map(|it| it.repeat(10_000)).concat();
    for (text, words) in [
        (tmj("").replace("orthogonal", "hexagonal"), "it.tmj:1:10: error: the map is hexagonal"),
        (tmj(&LAYERS.replace("3, 3, 1]", "3]")), "it.tmj:5:10: error: the layer `b` does not have"),
        (tmj("").replace("stone", "lost"), "it.tmj:2:46: error: the map needs `lost.tsj`"),
        (tmj("7"), "expected an object; open the map in Tiled, and save it again"),
        (tmj(&deep), "recursion limit"),
        (tmj(&"{},".repeat(5 << 20)), "objects and keys, which is the limit"),
    ] {
        json_folder().refuses("it.tmj", text, words);
    }
}

#[test]
fn a_tileset_alone_gives_its_tiles_without_their_spacing_and_which_are_walls() {
    json_folder().refuses("it.tsj", TILESET, "its image `stone.png` cannot be used");
    let colour = |x, y| match (x, y) {
        (2, 0) => RED,
        (0, 2) => BLUE,
        (1, _) | (_, 1) => [9; 4],
        _ => CLEAR,
    };
    let folder =
        json_folder().with("stone.png", png(&Image::from_fn(3, 3, |x, y| colour(x, y).into())));
    let source = folder.read("it.json", TILESET).unwrap();
    assert!(source.parts()[0].ends_with("stone.png"));
    let Source::Tileset(art) = source else { panic!("it is no tileset") };
    assert_eq!(
        art.sheet.image.pixels().map(|it| it.0).collect::<Vec<_>>(),
        [CLEAR, RED, BLUE, CLEAR]
    );
    assert_eq!((art.walls, art.floors), (vec![1], vec![2]));
}
