//! What each frame of a native file draws, from the bottom up.

use std::collections::HashMap;

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::header::Header;
use aseprite_loader::binary::image::Image as CelImage;
use waydown_content::limits::IMAGE_SIDE;

use super::chunks::NativeFile;
use super::layers::Look;
use super::tilemap::Tilemap;
use crate::error::at_most;
use crate::notes::shortened;
use crate::{Cause, limits};

/// Each group counts as at least this many pixels, so that the limit also bounds their number.
const LEAST_PIXELS_COUNTED: u64 = 256;

pub struct Stroke<'a> {
    pub look: Look,
    /// In the sprite's pixels.
    pub corner: (i32, i32),
    pub size: (u32, u32),
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub enum Picture<'a> {
    Image(&'a CelImage<'a>),
    Tiles(Tilemap<'a>),
}

pub enum Content<'a> {
    Cel(&'a CelChunk<'a>, Picture<'a>),
    /// Drawn on a clear image, which is then blended as one.
    Group(Vec<Stroke<'a>>),
}

/// For each group that has anything to draw in a frame, and for `None`, what is directly in it.
type Members<'a> = HashMap<Option<usize>, Vec<Member<'a>>>;

enum Member<'a> {
    Cel(&'a CelChunk<'a>, Picture<'a>),
    Group(usize),
}

struct Planner<'a> {
    header: &'a Header,
    looks: &'a [Option<Look>],
    pixels: u64,
}

pub fn strokes<'a>(
    file: &'a NativeFile<'a>,
    looks: &[Option<Look>],
) -> Result<Vec<Vec<Stroke<'a>>>, Cause> {
    let NativeFile { header, frames, tilesets, .. } = file;
    let pixels = tilesets.values().fold(0, |sum: u64, it| sum.saturating_add(it.pixel_count()));
    at_most(pixels, limits::CEL_PIXELS, "pixels in its tilesets")?;
    let (mut planner, mut images, mut all) =
        (Planner { header, looks, pixels }, HashMap::new(), Vec::new());
    for (index, frame) in frames.iter().enumerate() {
        let damaged = |fault| Cause::DamagedSprite(format!("frame {index} has a cel {fault}"));
        let mut members = Members::new();
        for cel in &frame.cels {
            let look =
                looks.get(usize::from(cel.layer_index)).ok_or_else(|| damaged("on no layer"))?;
            let Some(look) = look else { continue };
            let image = match &cel.content {
                CelContent::Image(image) => Picture::Image(image),
                CelContent::LinkedCel { frame_position } => *images
                    .get(&(usize::from(*frame_position), cel.layer_index))
                    .ok_or_else(|| damaged("that is linked to nothing"))?,
                CelContent::Unknown { .. } => return Err(damaged("of an unknown type")),
                tiles => {
                    let layer = &file.layers[usize::from(cel.layer_index)];
                    let tileset = layer.tileset_index.and_then(|it| tilesets.get(&it));
                    if tileset.is_some_and(|it| it.chunk.tiles.is_none()) {
                        return Err(Cause::ExternalTiles(shortened(layer.name)));
                    }
                    let tilemap = tileset.and_then(|it| Tilemap::new(tiles, it));
                    Picture::Tiles(tilemap.ok_or_else(|| damaged("of tiles, with no tileset"))?)
                }
            };
            images.insert((index, cel.layer_index), image);
            planner.enrol(Member::Cel(cel, image), look.group, &mut members);
        }
        all.push(planner.strokes(None, &mut members)?);
    }
    Ok(all)
}

impl Planner<'_> {
    /// A group's first member also makes the group a member of its own group.
    fn enrol<'a>(&self, member: Member<'a>, group: Option<usize>, members: &mut Members<'a>) {
        let siblings = members.entry(group).or_default();
        siblings.push(member);
        if let (Some(index), 1) = (group, siblings.len()) {
            self.enrol(Member::Group(index), self.looks[index].and_then(|it| it.group), members);
        }
    }

    fn strokes<'a>(
        &mut self,
        group: Option<usize>,
        members: &mut Members<'a>,
    ) -> Result<Vec<Stroke<'a>>, Cause> {
        let mut strokes = Vec::new();
        for member in members.remove(&group).unwrap_or_default() {
            let (layer, corner, size, content, least_pixels) = match member {
                Member::Cel(cel, image) => {
                    let (size, data) = match image {
                        Picture::Image(it) => ((it.width.into(), it.height.into()), it.data),
                        Picture::Tiles(it) => (it.size(), it.data),
                    };
                    let side = size.0.max(size.1);
                    at_most(side.into(), IMAGE_SIDE.into(), "pixels along a side of a cel")?;
                    // A cel that is padded with empty data costs as much to read as a large one.
                    let padded = data.len() as u64 / 4;
                    let corner = (cel.x.into(), cel.y.into());
                    (cel.layer_index.into(), corner, size, Content::Cel(cel, image), padded)
                }
                Member::Group(index) => {
                    let inner = self.strokes(Some(index), members)?;
                    let (left, width) =
                        span(inner.iter().map(|it| (it.corner.0, it.size.0)), self.header.width);
                    let (top, height) =
                        span(inner.iter().map(|it| (it.corner.1, it.size.1)), self.header.height);
                    (
                        index,
                        (left, top),
                        (width, height),
                        Content::Group(inner),
                        LEAST_PIXELS_COUNTED,
                    )
                }
            };
            self.pixels += least_pixels.max(u64::from(size.0) * u64::from(size.1));
            at_most(self.pixels, limits::CEL_PIXELS, "pixels in its cels and groups")?;
            strokes.extend(self.looks[layer].map(|look| Stroke { look, corner, size, content }));
        }
        strokes.sort_by_key(|Stroke { look, content, .. }| {
            let z_index = if let Content::Cel(cel, _) = content { cel.z_index } else { 0 };
            (!look.is_background, look.order + i32::from(z_index), z_index)
        });
        Ok(strokes)
    }
}

/// The start and length that cover all of these starts and lengths, within a side of the canvas.
fn span(parts: impl Iterator<Item = (i32, u32)>, side: u16) -> (i32, u32) {
    let (start, end) = parts.fold((i32::MAX, 0), |(start, end), (from, length)| {
        (start.min(from), end.max(from + length as i32))
    });
    let [start, end] = [start, end].map(|it| it.clamp(0, side.into()));
    (start, (end - start).max(0) as u32)
}
