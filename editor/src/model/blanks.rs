//! What a new file holds, unless it comes from a template.

use waydown_content::yaml::Yaml;
use waydown_content::{
    Animation, Expectation, FileType, FrameKeys, Image, Kind, LayoutKeys, Level, LevelMapKeys,
    Outcome, Recipe, Scenario, SheetKeys, Sprite, Status, Terrain, Tileset, Worded,
};

const EMPTY_ROOM: &str = "['#####+#####', '#.........#', '#.........#', '#.........#', '#.........#', '#.........#', '#....@....#', '###########']";

/// A sprite or a tileset also needs its image.
pub fn blank(file_type: FileType, name: &str) -> Yaml {
    let rest = match file_type {
        FileType::Monster => map([
            (Kind::HEALTH, "[6, 9]"),
            (Kind::STRENGTH, "3"),
            (Kind::SPEED, "5"),
            (Kind::STRATEGY, "chase"),
        ]),
        FileType::Room => map([(LayoutKeys::LAYOUT, EMPTY_ROOM)]),
        FileType::Level => map([(Level::TILESET, "cellars")]).with(LevelMapKeys::RECIPE, recipe()),
        FileType::Terrain => map([(Terrain::COLOUR, "'#6f9a48'")]),
        FileType::Status => map([(Status::DURATION, "5")]),
        FileType::Sprite => {
            let idle = map([(FrameKeys::FRAMES, "[0]"), (FrameKeys::MS, "300")]);
            map([(SheetKeys::IMAGE, "it.png"), (SheetKeys::FRAME_SIZE, "[16, 16]")])
                .with(Sprite::ANIMATIONS, Yaml::Null.with(Animation::IDLE, idle))
        }
        FileType::Tileset => map([
            (SheetKeys::IMAGE, "it.png"),
            (SheetKeys::TILE_SIZE, "[16, 16]"),
            (Tileset::FLOOR, "[0]"),
            (Tileset::FACE, "[0]"),
        ]),
        FileType::Scenario => map([(LayoutKeys::LAYOUT, EMPTY_ROOM), (Scenario::MOVES, "wait")])
            .with(Scenario::EXPECT, map([(Expectation::OUTCOME, Outcome::Playing.word())])),
        _ => Yaml::Null,
    };
    let named = file_type.key(Kind::NAME).map(|key| (key.name.clone(), Yaml::scalar(name)));
    Yaml::Map([named.as_slice(), rest.entries()].concat())
}

/// The recipe of a level that has just been made, or has just lost its layout.
pub fn recipe() -> Yaml {
    map([(Recipe::ROOMS, "12")])
}

/// Each value is written as YAML.
fn map<const N: usize>(entries: [(&str, &str); N]) -> Yaml {
    Yaml::Map(entries.map(|(key, value)| (key.to_owned(), Yaml::parse(value))).into())
}

/// One clear cell.
pub fn blank_image() -> Image {
    Image::new(16, 16)
}
