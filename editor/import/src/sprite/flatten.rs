//! Drawing each frame of a native file from its layers.

use std::collections::HashMap;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType};
use aseprite_loader::binary::header::Header;
use aseprite_loader::binary::image::Image as CelImage;
use flate2::bufread::ZlibDecoder;
use waydown_content::Image;
use waydown_content::limits::IMAGE_SIDE;

use super::art::{Art, pack};
use super::blend::{blend, scaled};
use super::chunks::{NativeFile, NativeFrame};
use crate::error::at_most;
use crate::notes::shortened;
use crate::{Cause, Notes, inflate, limits};

// A layer's flags are declared here, because the values in `aseprite-loader` overlap.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;
// The header's flags.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;

/// How a layer that shows is drawn, its groups taken into account.
#[derive(Clone, Copy)]
struct Look {
    opacity: u8,
    mode: BlendMode,
    is_background: bool,
}

struct Stroke<'a> {
    cel: &'a CelChunk<'a>,
    image: &'a CelImage<'a>,
    look: Look,
}

pub fn flatten(
    NativeFile { header, layers, frames, tags, mut notes }: NativeFile,
) -> Result<Art, Cause> {
    let looks = looks(&header, &layers, &mut notes)?;
    let strokes = strokes(&frames, &looks)?;
    // A cel that is padded with empty data costs as much to read as a large one.
    let area = |Stroke { image, .. }: &Stroke| {
        (u64::from(image.width) * u64::from(image.height)).max(image.data.len() as u64 / 4)
    };
    let largest = strokes.iter().flatten().map(|it| it.image.width.max(it.image.height)).max();
    at_most(largest.unwrap_or(0).into(), IMAGE_SIDE.into(), "pixels along a side of a cel")?;
    at_most(strokes.iter().flatten().map(area).sum(), limits::CEL_PIXELS, "pixels in its cels")?;
    if header.pixel_width != header.pixel_height {
        notes.add("the pixel ratio is left out, and pixels are square");
    }

    let mut palette = [[0; 4]; 256];
    let sheet =
        pack(frames.len(), (header.width.into(), header.height.into()), |index, canvas| {
            frames[index]
                .colours
                .iter()
                .for_each(|&(entry, colour)| palette[usize::from(entry)] = colour);
            strokes[index].iter().try_for_each(|stroke| {
                draw(stroke, &header, &palette, canvas).map_err(|fault| {
                    let layer = shortened(layers[usize::from(stroke.cel.layer_index)].name);
                    Cause::DamagedSprite(format!("frame {index} of the layer `{layer}` {fault}"))
                })
            })
        })?;
    Art::new(sheet, frames.iter().map(|it| it.ms).collect(), &tags, notes)
}

/// `None` for a layer that does not show.
fn looks(
    header: &Header,
    layers: &[LayerChunk],
    notes: &mut Notes,
) -> Result<Vec<Option<Look>>, Cause> {
    let mut groups: Vec<Option<Look>> = Vec::new();
    let mut look_of = |layer: &LayerChunk| {
        let (name, flags) = (shortened(layer.name), layer.flags.bits());
        let is_group = layer.layer_type == LayerType::Group;
        let has_opacity =
            header.flags & if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY } != 0;
        let opacity = if has_opacity { layer.opacity } else { 255 };
        groups.truncate(layer.child_level.into());
        let inherited = groups.last().map_or(Some(255), |group| group.map(|it| it.opacity));
        let look =
            inherited.filter(|_| flags & (VISIBLE | REFERENCE) == VISIBLE).map(|inherited| Look {
                opacity: scaled(opacity, inherited),
                mode: layer.blend_mode,
                is_background: flags & BACKGROUND != 0,
            });
        let noun = if is_group { "group" } else { "layer" };
        match (look, layer.layer_type) {
            _ if inherited.is_none() => {}
            (None, _) if flags & REFERENCE != 0 => {
                notes.add(format!("the reference layer `{name}` is left out"))
            }
            (None, _) => notes.add(format!("the hidden {noun} `{name}` is left out")),
            (_, LayerType::Tilemap) => return Err(Cause::TilemapLayer(name)),
            (_, LayerType::Unknown(_)) => {
                return Err(Cause::DamagedSprite(format!(
                    "the layer `{name}` is of an unknown type"
                )));
            }
            (_, LayerType::Group)
                if has_opacity && (opacity, layer.blend_mode) != (255, BlendMode::Normal) =>
            {
                notes.add(format!(
                    "the group `{name}` is not blended as one: its layers each take its opacity"
                ))
            }
            _ if matches!(layer.blend_mode, BlendMode::Unknown(_)) => notes.add(format!(
                "the {noun} `{name}` has an unknown blend mode, and is drawn as normal"
            )),
            _ => {}
        }
        groups.extend(is_group.then_some(look));
        Ok(look)
    };
    layers.iter().map(&mut look_of).collect()
}

/// What each frame draws, from the bottom up.
fn strokes<'a>(
    frames: &'a [NativeFrame],
    looks: &[Option<Look>],
) -> Result<Vec<Vec<Stroke<'a>>>, Cause> {
    let mut images = HashMap::new();
    let mut strokes_of = |(index, frame): (usize, &'a NativeFrame)| {
        let damaged = |fault| Cause::DamagedSprite(format!("frame {index} has a cel {fault}"));
        let mut strokes = Vec::new();
        for cel in &frame.cels {
            let look =
                looks.get(usize::from(cel.layer_index)).ok_or_else(|| damaged("on no layer"))?;
            let Some(look) = *look else { continue };
            let image = match &cel.content {
                CelContent::Image(image) => image,
                CelContent::LinkedCel { frame_position } => *images
                    .get(&(usize::from(*frame_position), cel.layer_index))
                    .ok_or_else(|| damaged("that is linked to nothing"))?,
                _ => return Err(damaged("of an unknown type")),
            };
            images.insert((index, cel.layer_index), image);
            strokes.push(Stroke { cel, image, look });
        }
        strokes.sort_by_key(|it| {
            (i32::from(it.cel.layer_index) + i32::from(it.cel.z_index), it.cel.z_index)
        });
        Ok(strokes)
    };
    frames.iter().enumerate().map(&mut strokes_of).collect()
}

fn draw(
    Stroke { cel, image, look }: &Stroke,
    header: &Header,
    palette: &[[u8; 4]; 256],
    canvas: &mut Image,
) -> Result<(), String> {
    let pixel_bytes = header.color_depth.pixel_size().ok_or("has an unknown colour depth")?;
    let row_bytes = usize::from(image.width) * pixel_bytes;
    let size = row_bytes * usize::from(image.height);
    let bytes = match image.compressed {
        _ if size == 0 => return Ok(()),
        true => inflate::exactly(ZlibDecoder::new(image.data), size)?,
        false => inflate::exactly(image.data, size)?,
    };
    let opacity = scaled(cel.opacity, look.opacity);
    for (y, row) in (i32::from(cel.y)..).zip(bytes.chunks_exact(row_bytes)) {
        for (x, pixel) in (i32::from(cel.x)..).zip(row.chunks_exact(pixel_bytes)) {
            let colour = match *pixel {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [grey, alpha] => [grey, grey, grey, alpha],
                [entry] if entry != header.transparent_index || look.is_background => {
                    palette[usize::from(entry)]
                }
                _ => continue,
            };
            // Casting a negative coordinate gives one far off the canvas, so the pixel is skipped.
            if let Some(under) = canvas.get_pixel_mut_checked(x as u32, y as u32) {
                under.0 = blend(under.0, colour, opacity, look.mode);
            }
        }
    }
    Ok(())
}
