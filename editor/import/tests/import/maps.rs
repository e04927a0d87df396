//! Tiled maps.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::write::GzEncoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use waydown_content::Image;
use waydown_import::{Map, Outline, Property};
use waydown_plugin::{Area, Pos};

use crate::{BLUE, Folder, RED, png, zlib};

/// Tile 1 has no class, 2 is a wall, 3 a floor and 4 a key.
const TILESET: &str = r#"<tileset name="stone" tilewidth="1" tileheight="1" columns="2" spacing="1">
  <image source="stone.png"/> <tile id="1" type="Stone Wall"/> <tile id="2" class="floor"/> <tile id="3" type="key"/>
</tileset>"#;
const TEMPLATE: &str = r#"<template><object type="chest" width="16" height="16" template="chest.tx"><properties>
  <property name="locked" type="bool" value="true"/> <property name="holds" value="key"/>
</properties></object></template>"#;

pub fn folder() -> Folder {
    Folder::new().with("stone.tsx", TILESET).with("chest.tx", TEMPLATE)
}

/// The map is 3 x 2 tiles.
pub fn tmx(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" infinite="0">
<tileset firstgid="1" source="stone.tsx"/>
{layers}</map>"#
    )
}

fn layer(attributes: &str, csv: &str) -> String {
    format!(r#"<layer {attributes} width="3" height="2"><data encoding="csv">{csv}</data></layer>"#)
}

pub fn packed(compression: &str, bytes: &[u8]) -> String {
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let data = BASE64_STANDARD.encode(match compression {
        "zlib" => zlib(bytes),
        "gzip" => gzip.write_all(bytes).and_then(|()| gzip.finish()).unwrap(),
        "zstd" => compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => bytes.to_vec(),
    });
    format!(
        r#"<layer name="a" width="3" height="2"><data encoding="base64" compression="{compression}"> {data} </data></layer>"#
    )
}

fn rows(map: &Map) -> Vec<String> {
    map.tiles(&map.usual_walls()).rows()
}

#[test]
fn every_encoding_gives_the_same_ground_whatever_the_flips() {
    let ids: [u32; 6] = [2, 0x8000_0002, 0xf000_0002, 0, 0x4000_0001, 2];
    let bytes: Vec<u8> = ids.iter().flat_map(|it| it.to_le_bytes()).collect();
    let elements =
        ids.map(|id| format!(r#"<tile gid="{id}"/>"#)).concat().replace(r#" gid="0""#, "");
    let plain = [
        layer("", &ids.map(|it| it.to_string()).join(",\r\n")),
        format!(r#"<layer width="3" height="2"><data>{elements}</data></layer>"#),
    ];
    for layer in plain.into_iter().chain(["", "zlib", "gzip", "zstd"].map(|it| packed(it, &bytes)))
    {
        let map = folder().map(&tmx(&layer));
        assert_eq!(rows(&map), ["###", " .#"], "{layer}");
        assert_eq!(
            map.kinds.iter().map(|it| (it.id, it.uses)).collect::<Vec<_>>(),
            [(2, 4), (1, 1)]
        );
    }
}

#[test]
fn a_class_or_else_a_layer_named_for_walls_decides() {
    let layers = [
        format!(r#"<group name="Outer walls">{}</group>"#, layer("", "1,3,0,0,0,0")),
        layer(r#"name="Wallpaper""#, "1,1,1,1,1,0"),
        layer(r#"name="Collisions" visible="0""#, "0,0,0,0,1,0"),
        format!(r#"<group visible="0">{}</group>"#, layer(r#"name="Draft""#, "2,2,2,2,2,2")),
        r#"<imagelayer name="Sky"/>"#.to_owned(),
    ];
    let map = folder().map(&tmx(&layers.concat()));
    assert_eq!(rows(&map), ["#..", ".# "]);
    assert_eq!(map.tiles(&[false, true, false]).rows(), [".#.", ".. "]);
    assert_eq!(
        map.notes.lines(),
        [
            "the hidden layer `Draft` is left out",
            "the image layer `Sky` is left out",
            "how the tiles look is left out, since a level's tileset draws its rooms"
        ]
    );
}

#[test]
fn a_wall_that_fills_the_map_shows_only_where_nothing_is_drawn_over_it() {
    let over = |under| rows(&folder().map(&tmx(&(layer("", under) + &layer("", "0,1,1,0,0,0")))));
    assert_eq!(over("2,2,2,2,2,2"), ["#..", "###"]);
    assert_eq!(over("2,2,1,2,2,2"), ["##.", "###"]);
}

pub fn infinite(second_x: i32) -> String {
    tmx(&format!(
        r#"<layer><data encoding="csv">
             <chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk> <chunk x="{second_x}" y="0" width="2" height="1">1,0</chunk>
           </data></layer>
           <layer><data encoding="csv"/></layer> <objectgroup><object x="8" y="8"/></objectgroup>"#
    ))
    .replace(r#"infinite="0""#, r#"infinite="1""#)
}

#[test]
fn an_infinite_map_is_cropped_to_its_tiles() {
    let map = folder().map(&infinite(0));
    assert_eq!(
        (rows(&map), map.objects[0].at),
        (vec!["# ".to_owned(), " .".to_owned()], Pos::new(1, 1))
    );
}

pub const OBJECTS: &str = r#"<group offsetx="16"><objectgroup name="Things">
  <object id="1" gid="2147483652" x="0" y="32" width="16" height="16"/>
  <object id="2" gid="4" type="sword" x="16" y="0" width="16" height="16" rotation="180"/>
  <object id="3" template="chest.tx" x="16" y="0"><properties><property name="locked" type="bool" value="false"/></properties></object>
  <object id="4" x="-16" y="0" width="48" height="32"/>
  <object id="5" x="0" y="4" visible="0"><polyline points="4,0 20,16"/></object>
</objectgroup></group>"#;

#[test]
fn objects_have_their_tiles_classes_and_templates() {
    let map = folder().map(&tmx(OBJECTS));
    let placed: Vec<_> =
        map.objects.iter().map(|it| (it.class.as_str(), it.at.x, it.at.y)).collect();
    assert_eq!(placed, [("key", 1, 1), ("sword", 1, 0), ("chest", 2, 0), ("", 1, 1)]);
    let values: Vec<_> = map.objects[2].properties.values().cloned().collect();
    assert_eq!(values, ["key", "false"].map(|it| Property::Text(it.into())));
    assert_eq!(map.objects[3].outline, Outline::Area(Area::new(Pos::new(0, 0), Pos::new(2, 1))));
    assert_eq!(map.guides[0].outline, Outline::Line(vec![Pos::new(1, 0), Pos::new(2, 1)]));
    assert_eq!(map.notes.lines(), ["the hidden object 5 is left out"]);
}

#[test]
fn a_tile_has_a_picture_if_its_image_has_it() {
    let image = Image::from_raw(3, 1, [RED, RED, BLUE].concat()).unwrap();
    let folder = folder().with("stone.png", png(&image));
    let (sheet, has_picture) = folder.map(&tmx(&layer("", "2,1,9,0,0,0"))).thumbnails();
    assert_eq!([0, 1].map(|cell| sheet.image[sheet.corner(cell)].0), [BLUE, RED]);
    assert_eq!(has_picture, [true, true, false]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_cause() {
    let (good, folder) = (tmx(""), folder().with("stone.tsj", "{1}"));
    for (text, words) in [
        (good.replace("orthogonal", "isometric"), "it.tmx:1:1: error: the map is isometric"),
        (good.replace("stone", "lost"), "it.tmx:2:1: error: the map needs `lost.tsx`"),
        (good.replace("tsx", "tsj"), "stone.tsj:1:2: error: this is not JSON as Tiled writes it"),
        (good.replace(r#"tilewidth="16""#, r#"tilewidth="0""#), "`tilewidth` cannot be `0`"),
        (good.replace(r#"width="3""#, r#"width="1025""#), "1025 x 2 tiles"),
        (
            tmx(&r#"<layer width="1024" height="1024"><data>1</data></layer>"#.repeat(17)),
            "cells in its tile layers",
        ),
        (tmx(&r#"<a xmlns:b="c"/>"#.repeat(101)), "XML namespaces"),
        (infinite(1023), "1025 x 2 tiles"),
        (tmx(&layer(r#"name="a""#, "1,1")), "the layer `a` does not have the 6 tiles"),
        (tmx(&layer("", "1,x")), "has `x` in place of a tile"),
        (tmx(&packed("lzma", &[0; 24])), "unknown compression `lzma`"),
        (
            tmx(r#"<objectgroup><object x="NaN"/></objectgroup>"#),
            "it.tmx:3:14: error: `x` cannot be `NaN`",
        ),
        (
            tmx(&["<group>", "</group>"].map(|it| it.repeat(100_000)).concat()),
            "more than 64 groups",
        ),
        (
            tmx(&format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(4097))),
            "more than 4096 objects",
        ),
        (format!(r#"<!DOCTYPE map [<!ENTITY a "b">]>{good}"#), "not XML as Tiled writes it"),
        (TILESET.to_owned(), "this tileset has no tiles"),
    ] {
        folder.refuses("it.tmx", text, words);
    }
    for compression in ["zlib", "gzip", "zstd"] {
        folder.refuses(
            "it.tmx",
            tmx(&packed(compression, &vec![0; 16 << 20])),
            "holds more data than its size allows",
        );
    }
}
