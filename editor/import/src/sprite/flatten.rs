//! Drawing each frame of a native file from its layers.

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::CelChunk;
use aseprite_loader::binary::chunks::layer::LayerChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::Header;
use flate2::bufread::ZlibDecoder;
use waydown_content::Image;

use super::art::{Art, pack};
use super::blend::{blend, blend_image, scaled};
use super::chunks::{NativeFile, NativeFrame};
use super::layers::{Look, looks};
use super::strokes::{Content, Picture, Stroke, strokes};
use crate::notes::shortened;
use crate::{Cause, inflate};

struct Painter<'a> {
    header: &'a Header,
    layers: &'a [LayerChunk<'a>],
    palette: [Option<[u8; 4]>; 256],
    /// Whether a pixel takes the place of the one below, whatever its opacity and blend mode.
    covers: bool,
}

pub fn flatten(file: NativeFile) -> Result<Art, Cause> {
    let (NativeFile { header, layers, frames, tags, .. }, mut notes) = (&file, file.notes.clone());
    let strokes = strokes(&file, &looks(header, layers, &mut notes)?)?;
    if header.pixel_width != header.pixel_height {
        notes.add("the pixel ratio is left out, and pixels are square");
    }

    let covers = is_exported_indexed(header, frames);
    if covers && strokes.iter().flatten().any(asks_for_blending) {
        notes.add("opacity and blend modes are left out, as in Aseprite's export of an indexed sprite; to keep them, change its colour mode to RGB");
    }

    let mut painter = Painter { header, layers, palette: [None; 256], covers };
    let sheet =
        pack(frames.len(), (header.width.into(), header.height.into()), |index, canvas| {
            for &(entry, colour) in &frames[index].colours {
                painter.palette[usize::from(entry)] = Some(colour);
            }
            painter
                .draw(&strokes[index], canvas, (0, 0))
                .map_err(|fault| Cause::DamagedSprite(format!("frame {index} of {fault}")))
        })?;
    Art::new(sheet, frames.iter().map(|it| it.ms).collect(), tags, notes)
}

/// Aseprite exports a sheet in RGB unless the sprite is indexed and has one palette throughout.
fn is_exported_indexed(header: &Header, frames: &[NativeFrame]) -> bool {
    header.color_depth == ColorDepth::Indexed && frames[1..].iter().all(|it| it.colours.is_empty())
}

fn asks_for_blending(Stroke { look, content, .. }: &Stroke) -> bool {
    look.opacity < 255
        || look.mode != BlendMode::Normal
        || match content {
            Content::Cel(cel, _) => cel.opacity < 255,
            Content::Group(inner) => inner.iter().any(asks_for_blending),
        }
}

impl Painter<'_> {
    /// `origin` is where the canvas lies in the sprite.
    fn draw(
        &self,
        strokes: &[Stroke],
        canvas: &mut Image,
        origin: (i32, i32),
    ) -> Result<(), String> {
        for Stroke { look, corner, size, content } in strokes {
            let place = (corner.0 - origin.0, corner.1 - origin.1);
            match content {
                Content::Cel(cel, image) => {
                    self.draw_cel(cel, *image, look, canvas, place).map_err(|fault| {
                        let layer = shortened(self.layers[usize::from(cel.layer_index)].name);
                        format!("the layer `{layer}` {fault}")
                    })?
                }
                Content::Group(inner) if self.covers => self.draw(inner, canvas, origin)?,
                Content::Group(inner) => {
                    let mut apart = Image::new(size.0, size.1);
                    self.draw(inner, &mut apart, *corner)?;
                    blend_image(canvas, &apart, place, look.opacity, look.mode);
                }
            }
        }
        Ok(())
    }

    fn draw_cel(
        &self,
        cel: &CelChunk,
        picture: Picture,
        look: &Look,
        canvas: &mut Image,
        (left, top): (i32, i32),
    ) -> Result<(), String> {
        let pixel_bytes =
            self.header.color_depth.pixel_size().ok_or("has an unknown colour depth")?;
        let opacity = scaled(cel.opacity, look.opacity);
        let mut draw = |x: i32, y: i32, pixel: &[u8]| {
            let colour = match *pixel {
                [red, green, blue, alpha] => Some([red, green, blue, alpha]),
                [grey, alpha] => Some([grey, grey, grey, alpha]),
                [entry] if entry != self.header.transparent_index || look.is_background => {
                    self.palette[usize::from(entry)]
                }
                _ => None,
            };
            // Casting a negative coordinate gives one far off the canvas, so the pixel is skipped.
            let under = canvas.get_pixel_mut_checked((left + x) as u32, (top + y) as u32);
            if let Some((under, colour)) = under.zip(colour) {
                under.0 =
                    if self.covers { colour } else { blend(under.0, colour, opacity, look.mode) };
            }
        };
        let image = match picture {
            Picture::Tiles(tiles) if tiles.size().0.min(tiles.size().1) == 0 => return Ok(()),
            Picture::Tiles(tiles) => return tiles.pixels(pixel_bytes, draw),
            Picture::Image(image) => image,
        };
        let row_bytes = usize::from(image.width) * pixel_bytes;
        let size = row_bytes * usize::from(image.height);
        let bytes = match image.compressed {
            _ if size == 0 => return Ok(()),
            true => inflate::exactly(ZlibDecoder::new(image.data), size)?,
            false => inflate::exactly(image.data, size)?,
        };
        for (y, row) in (0..).zip(bytes.chunks_exact(row_bytes)) {
            for (x, pixel) in (0..).zip(row.chunks_exact(pixel_bytes)) {
                draw(x, y, pixel);
            }
        }
        Ok(())
    }
}
