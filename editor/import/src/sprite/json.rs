//! A sprite sheet as Aseprite exports it: a PNG, and JSON that says where each frame is.

use std::fmt;
use std::path::Path;

use image::GenericImageView;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use waydown_content::limits::BINARY_BYTES;
use waydown_content::{Image, decode_png, read_file};

use super::art::{Art, USUAL_MS, pack};
use super::tags::{Direction, Tag};
use crate::notes::shortened;
use crate::{Cause, ImportError, Notes};

/// Enough of any JSON file to tell Tiled's from Aseprite's.
#[derive(Deserialize)]
struct Telltales {
    orientation: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Export {
    #[serde(deserialize_with = "in_file_order")]
    frames: Vec<ExportedFrame>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedFrame {
    frame: Rect,
    #[serde(default)]
    rotated: bool,
    /// Where a trimmed frame lies on the sprite's canvas.
    sprite_source_size: Option<Rect>,
    source_size: Option<Size>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Rect {
    x: i32,
    y: i32,
    w: u32,
    h: u32,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<FrameTag>,
    slices: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: u32,
    to: u32,
    direction: Option<String>,
    repeat: Option<Count>,
    data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Count {
    Number(u32),
    Text(String),
}

pub fn read(path: &Path, bytes: &[u8]) -> Result<Art, ImportError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    match serde_json::from_str(&text) {
        Ok(Telltales { orientation: Some(_), .. }) => return Err(Cause::JsonMap.of(path)),
        Ok(Telltales { tilewidth: Some(_), .. }) => return Err(Cause::Tileset.of(path)),
        _ => {}
    }
    let export = serde_json::from_str(&text).map_err(|error| {
        let (message, line, column) = (error.to_string(), error.line(), error.column());
        let fault =
            shortened(message.trim_end_matches(&format!(" at line {line} column {column}")));
        Cause::DamagedSheet(format!("this is not a sprite sheet: {fault}")).at(
            path,
            line as u32,
            column.max(1) as u32,
        )
    })?;
    convert(path, export).map_err(|cause| cause.of(path))
}

fn convert(path: &Path, Export { frames, meta }: Export) -> Result<Art, Cause> {
    let canvas_of = |it: &ExportedFrame| {
        it.source_size.map_or((it.frame.w, it.frame.h), |size| (size.w, size.h))
    };
    let size = frames
        .first()
        .map(canvas_of)
        .filter(|&(width, height)| width > 0 && height > 0)
        .ok_or_else(|| Cause::DamagedSheet("it has no frame with any pixels".into()))?;
    if let Some(other) = frames.iter().map(canvas_of).find(|it| *it != size) {
        return Err(Cause::Atlas(size, other));
    }
    let image = image_beside(path, meta.image.as_deref())?;
    let sheet =
        pack(frames.len(), size, |index, canvas| draw(index, &frames[index], &image, canvas))?;

    let mut notes = Notes::default();
    if !meta.slices.is_empty() {
        notes.add("slices are left out");
    }
    if meta.frame_tags.iter().any(|tag| tag.data.is_some()) {
        notes.add("user data is left out");
    }
    let tags: Vec<Tag> = meta.frame_tags.into_iter().map(tag).collect::<Result<_, _>>()?;
    Art::new(sheet, frames.iter().map(|it| it.duration.unwrap_or(USUAL_MS)).collect(), &tags, notes)
}

fn draw(
    index: usize,
    frame: &ExportedFrame,
    image: &Image,
    canvas: &mut Image,
) -> Result<(), Cause> {
    let Rect { x, y, w, h } = frame.frame;
    let fits = |start: i32, length: u32, side: u32| {
        start >= 0 && length <= side && start as u32 <= side - length
    };
    if frame.rotated {
        return Err(Cause::RotatedFrame(index));
    } else if !fits(x, w, image.width()) || !fits(y, h, image.height()) {
        let (width, height) = image.dimensions();
        return Err(Cause::DamagedSheet(format!(
            "frame {index} lies outside the image, which is {width} x {height}"
        )));
    }
    let place = frame.sprite_source_size.unwrap_or(Rect { x: 0, y: 0, w, h });
    // Inner padding makes a frame larger than its pixels, by the same amount on each side.
    let (left, top) = (w.saturating_sub(place.w) / 2, h.saturating_sub(place.h) / 2);
    let pixels = image.view(x as u32 + left, y as u32 + top, w.min(place.w), h.min(place.h));
    image::imageops::replace(canvas, &*pixels, place.x.into(), place.y.into());
    Ok(())
}

fn tag(tag: FrameTag) -> Result<Tag, Cause> {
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

/// `meta.image` may be missing, or be a path on the artist's machine.
fn image_beside(json: &Path, stated: Option<&str>) -> Result<Image, Cause> {
    let stated = stated.unwrap_or_default().replace('\\', "/");
    let relative = Some(stated.as_str()).filter(|it| !it.starts_with('/') && !it.contains(':'));
    let named = stated.rsplit('/').next().into_iter().chain(relative).filter(|it| !it.is_empty());
    // The last of these is for a name such as `bat.aseprite.json`.
    let namesakes = [json.with_extension("png"), json.with_extension("").with_extension("png")];
    let candidates: Vec<_> = named.map(|it| json.with_file_name(it)).chain(namesakes).collect();
    let path = candidates.iter().find(|it| it.is_file()).unwrap_or(&candidates[0]);
    let name = shortened(&path.file_name().unwrap_or_default().to_string_lossy());
    read_file(path, BINARY_BYTES)
        .map_err(|cause| cause.to_string())
        .and_then(|bytes| decode_png(&bytes))
        .map_err(|why| Cause::SheetImage { name, why })
}

/// Reads frames from an array or a hash. A hash's keys are ignored, since they may repeat, and
/// sorting them would put frame 10 before frame 2.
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
            entries.map(|entry| entry.map(|(IgnoredAny, frame)| frame)).collect()
        }
    }
    deserializer.deserialize_any(Frames)
}
