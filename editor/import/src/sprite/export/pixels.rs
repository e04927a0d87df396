//! A sheet's image, and the pixels of one frame in it.

use std::path::{Path, PathBuf};

use image::GenericImageView;
use waydown_content::Image;

use super::json::{ExportedFrame, Rect};
use crate::Cause;

/// `meta.image` may be missing, or be a path on the artist's machine.
pub fn image_beside(json: &Path, stated: Option<&str>) -> PathBuf {
    let stated = stated.unwrap_or_default().replace('\\', "/");
    let relative = Some(stated.as_str()).filter(|it| !it.starts_with('/') && !it.contains(':'));
    let named = stated.rsplit('/').next().into_iter().chain(relative).filter(|it| !it.is_empty());
    // The last of these is for a name such as `bat.aseprite.json`.
    let namesakes = [json.with_extension("png"), json.with_extension("").with_extension("png")];
    let candidates: Vec<_> = named.map(|it| json.with_file_name(it)).chain(namesakes).collect();
    candidates.iter().find(|it| it.is_file()).unwrap_or(&candidates[0]).clone()
}

/// Puts a frame of the sheet on a clear canvas, where it was before it was trimmed.
pub fn draw(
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
