//! The JSON that Aseprite writes beside a sheet.

use std::fmt;
use std::path::Path;

use aseprite_loader::binary::blend_mode::BlendMode;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::error::json_fault;
use crate::notes::shortened;
use crate::sprite::tags::{Direction, Tag};
use crate::{Cause, ImportError};

/// In the order of their numbers in a native file.
const BLEND_MODES: [&str; 19] = [
    "normal",
    "multiply",
    "screen",
    "overlay",
    "darken",
    "lighten",
    "color_dodge",
    "color_burn",
    "hard_light",
    "soft_light",
    "difference",
    "exclusion",
    "hsl_hue",
    "hsl_saturation",
    "hsl_color",
    "hsl_luminosity",
    "addition",
    "subtract",
    "divide",
];

#[derive(Deserialize)]
pub struct Export {
    #[serde(deserialize_with = "in_file_order")]
    pub frames: Vec<ExportedFrame>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExportedFrame {
    /// Its key, in a hash.
    pub filename: Option<String>,
    pub frame: Rect,
    #[serde(default)]
    pub rotated: bool,
    /// Where a trimmed frame lies on the sprite's canvas.
    pub sprite_source_size: Option<Rect>,
    pub source_size: Option<Size>,
    pub duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: u32,
    pub h: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    pub w: u32,
    pub h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    version: Value,
    pub image: Option<String>,
    pub frame_tags: Vec<FrameTag>,
    /// From the bottom up, with their groups.
    pub layers: Vec<ListedLayer>,
    pub slices: Vec<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ListedLayer {
    pub name: String,
    pub group: Option<String>,
    pub opacity: Option<u8>,
    pub blend_mode: Option<String>,
    /// Only those with a z-index or user data.
    pub cels: Vec<ListedCel>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ListedCel {
    pub frame: u32,
    pub z_index: i16,
}

impl Meta {
    /// Versions from late 2019 to early 2022 renumber the tags when Ignore Empty leaves frames out.
    pub fn may_move_tags(&self) -> bool {
        let after = |start| {
            let rest = self.version.as_str()?.strip_prefix(start)?;
            rest.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u32>().ok()
        };
        matches!(after("1.2."), Some(16..=34)) || matches!(after("1.3-beta"), Some(..=14))
    }
}

impl ListedLayer {
    pub fn mode(&self) -> BlendMode {
        let number = BLEND_MODES.iter().position(|it| Some(*it) == self.blend_mode.as_deref());
        number.map_or(BlendMode::Normal, |it| BlendMode::from(it as u16))
    }
}

#[derive(Deserialize)]
pub struct FrameTag {
    name: String,
    from: u32,
    to: u32,
    direction: Option<String>,
    repeat: Option<Count>,
    pub data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Count {
    Number(u32),
    Text(String),
}

pub fn parse(path: &Path, bytes: &[u8]) -> Result<Export, ImportError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    serde_json::from_str(&text).map_err(|error| {
        json_fault(path, &error, |fault| {
            Cause::DamagedSheet(format!("this is not a sprite sheet: {fault}"))
        })
    })
}

pub fn tag(tag: FrameTag) -> Result<Tag, Cause> {
    let repeat = match tag.repeat {
        None => 0,
        Some(Count::Number(count)) => count,
        Some(Count::Text(text)) => text.parse().map_err(|_| {
            Cause::DamagedSheet(format!(
                "the `repeat` of the tag `{}` is not a count",
                shortened(&tag.name)
            ))
        })?,
    };
    let direction = match tag.direction.as_deref() {
        None | Some("forward") => Some(Direction::Forward),
        Some("reverse") => Some(Direction::Reverse),
        Some("pingpong") => Some(Direction::PingPong),
        Some("pingpong_reverse") => Some(Direction::PingPongReverse),
        Some(_) => None,
    };
    Ok(Tag { name: tag.name, from: tag.from, to: tag.to, direction, repeat })
}

/// Reads frames from an array or a hash. A hash is not read as a map, since its keys may repeat,
/// and sorting them would put frame 10 before frame 2.
fn in_file_order<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<ExportedFrame>, D::Error> {
    struct Frames;
    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<ExportedFrame>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array or a hash of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(
            self,
            mut items: A,
        ) -> Result<Vec<ExportedFrame>, A::Error> {
            std::iter::from_fn(|| items.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(
            self,
            mut entries: A,
        ) -> Result<Vec<ExportedFrame>, A::Error> {
            let entries = std::iter::from_fn(|| entries.next_entry().transpose());
            entries
                .map(|entry| {
                    entry.map(|(name, frame)| ExportedFrame { filename: Some(name), ..frame })
                })
                .collect()
        }
    }
    deserializer.deserialize_any(Frames)
}
