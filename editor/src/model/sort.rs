//! The sorts of file in a pack.

use waydown_content::{Category, yaml_stem};

use crate::document::Yaml;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Monster,
    Object,
    Room,
    Level,
    Sprite,
    Status,
    Tileset,
    Scenario,
    Manifest,
}

const BLANK_ROOM: &str = r#"layout: ['#####+#####', '#.........#', '#.........#', '#.........#', '#.........#', '#.........#', '#....@....#', '###########']"#;

impl Sort {
    /// Those that have a folder.
    pub const ALL: [Self; 8] = [
        Self::Monster,
        Self::Object,
        Self::Room,
        Self::Level,
        Self::Sprite,
        Self::Status,
        Self::Tileset,
        Self::Scenario,
    ];

    /// A file's sort and its id.
    pub fn of(path: &str) -> Option<(Self, &str)> {
        match path.split_once('/') {
            None => (yaml_stem(path)? == "pack").then_some((Self::Manifest, "pack")),
            Some((folder, name)) => Some((
                Self::ALL.into_iter().find(|it| it.folder() == folder)?,
                yaml_stem(name).filter(|it| !it.contains('/'))?,
            )),
        }
    }

    pub fn path(self, id: &str) -> String {
        format!("{}/{id}.yaml", self.folder())
    }

    pub fn folder(self) -> &'static str {
        self.facts().0
    }

    pub fn noun(self) -> &'static str {
        self.facts().1
    }

    pub fn category(self) -> Category {
        self.facts().2
    }

    pub fn has_image(self) -> bool {
        matches!(self, Self::Sprite | Self::Tileset)
    }

    /// What a new file holds. A sprite or a tileset also needs its image.
    pub fn template(self, name: &str) -> Yaml {
        let rest = Yaml::parse(match self {
            Self::Monster => "{health: [6, 9], strength: 3, speed: 5, strategy: chase}",
            Self::Room => BLANK_ROOM,
            Self::Level => "{tileset: cellars, recipe: {rooms: 12}}",
            Self::Status => "{duration: 5}",
            Self::Sprite => {
                return Yaml::parse(
                    "{image: it.png, frame_size: [16, 16], animations: {idle: {frames: [0], ms: 300}}}",
                );
            }
            Self::Tileset => {
                return Yaml::parse("{image: it.png, tile_size: [16, 16], floor: [0], face: [0]}");
            }
            Self::Scenario => {
                return Yaml::parse(BLANK_ROOM)
                    .with("moves", Yaml::scalar("wait"))
                    .with("expect", Yaml::parse("outcome: playing"));
            }
            Self::Object | Self::Manifest => "{}",
        });
        Yaml::Map([&[("name".to_owned(), Yaml::scalar(name))], rest.entries()].concat())
    }

    fn facts(self) -> (&'static str, &'static str, Category) {
        match self {
            Self::Monster => ("monsters", "monster", Category::Thing),
            Self::Object => ("objects", "object", Category::Thing),
            Self::Room => ("rooms", "room", Category::Room),
            Self::Level => ("levels", "level", Category::Level),
            Self::Sprite => ("sprites", "sprite", Category::Sprite),
            Self::Status => ("statuses", "status", Category::Status),
            Self::Tileset => ("tilesets", "tileset", Category::Tileset),
            Self::Scenario => ("scenarios", "scenario", Category::Scenario),
            Self::Manifest => ("", "pack", Category::Scenario),
        }
    }
}
