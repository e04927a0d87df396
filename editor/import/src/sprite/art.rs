//! An imported sprite, and how its frames are laid out in a sheet.

use std::path::PathBuf;
use std::sync::Arc;

use waydown_content::limits::IMAGE_SIDE;
use waydown_content::{Image, Sheet};

use super::tags::{self, Clip, Tag};
use crate::error::at_most;
use crate::{Cause, Notes, limits};

pub const USUAL_MS: u32 = 100;
/// The most that Aseprite itself can store.
const LONGEST_MS: u32 = u16::MAX as u32;

#[derive(Debug)]
pub struct Art {
    /// A cell for each frame, in order.
    pub sheet: Sheet,
    /// Each frame's time, in milliseconds.
    pub times: Vec<u32>,
    /// One for each tag, each with a different name. Never empty.
    pub clips: Vec<Clip>,
    pub notes: Notes,
    /// An exported sheet's image.
    pub(crate) parts: Vec<PathBuf>,
}

impl Art {
    pub(super) fn new(
        sheet: Sheet,
        mut times: Vec<u32>,
        tags: &[Tag],
        mut notes: Notes,
    ) -> Result<Self, Cause> {
        for (frame, time) in times.iter_mut().enumerate() {
            let usable = if *time == 0 { USUAL_MS } else { LONGEST_MS.min(*time) };
            if usable != *time {
                notes.add(format!("frame {frame} lasts {usable} ms, in place of {time}"));
                *time = usable;
            }
        }
        let clips = tags::clips(tags, times.len() as u32, &mut notes)?;
        Ok(Self { sheet, times, clips, notes, parts: Vec::new() })
    }
}

/// Lays frames out in one row, or in as few as the limit on an image allows.
pub fn pack(
    frames: usize,
    size @ (width, height): (u32, u32),
    mut draw: impl FnMut(usize, &mut Image) -> Result<(), Cause>,
) -> Result<Sheet, Cause> {
    at_most(frames as u64, limits::FRAMES as u64, "frames")?;
    let columns = (IMAGE_SIDE / width.max(1)).min(frames as u32);
    if columns == 0 || (frames as u32).div_ceil(columns) > IMAGE_SIDE / height.max(1) {
        return Err(Cause::SheetTooLarge { frames, size });
    }
    let mut image = Image::new(columns * width, (frames as u32).div_ceil(columns) * height);
    for frame in 0..frames as u32 {
        let mut cell = Image::new(width, height);
        draw(frame as usize, &mut cell)?;
        let (x, y) = (frame % columns * width, frame / columns * height);
        image::imageops::replace(&mut image, &cell, x.into(), y.into());
    }
    Ok(Sheet { image: Arc::new(image), cell_size: size })
}
