//! The limits on a whole pack. Each is checked before the work that it bounds.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::limits::{
    BINARY_BYTES, FILES_PER_PACK, IMAGE_SIDE, MEDIA_BYTES_PER_PACK, PIXELS_PER_PACK, SOUND_BYTES,
    YAML_ALIAS_GROWTH_PER_PACK, YAML_BYTES_PER_PACK,
};
use crate::{PackFiles, Place, PngFile, Problem, sound, yaml};

pub fn check_file_count(files: &PackFiles, yaml_files: usize) -> Result<(), Problem> {
    if yaml_files + sound::paths(files).len() <= FILES_PER_PACK {
        return Ok(());
    }
    Err(Place::start_of(files.label().to_string_lossy()).error(format!(
        "this pack has more YAML files and sounds than the limit of {FILES_PER_PACK}"
    )))
}

/// The bytes of YAML that have been read.
#[derive(Default)]
pub struct YamlTotal(u64);

impl YamlTotal {
    pub fn add(&mut self, file: &Arc<str>, bytes: &[u8]) -> Result<(), Problem> {
        self.0 += bytes.len() as u64;
        if self.0 <= YAML_BYTES_PER_PACK {
            return Ok(());
        }
        let limit = YAML_BYTES_PER_PACK >> 20;
        Err(past(file.clone(), format!("YAML is larger than the limit of {limit} MiB")))
    }
}

pub fn check_aliases<'a>(
    files: impl Iterator<Item = (&'a Arc<str>, &'a [u8])>,
) -> Result<(), Problem> {
    let mut growth = 0;
    for (file, bytes) in files {
        growth += yaml::alias_growth(bytes);
        if growth > YAML_ALIAS_GROWTH_PER_PACK {
            let limit = YAML_ALIAS_GROWTH_PER_PACK >> 20;
            return Err(past(
                file.clone(),
                format!("aliases add more than the limit of {limit} MiB"),
            ));
        }
    }
    Ok(())
}

/// Goes by sizes and headers alone. A file that cannot be read, or is past its own limit, is
/// reported when it is read.
pub fn check_media(files: &PackFiles, images: BTreeSet<String>) -> Result<(), Problem> {
    let images = images.into_iter().map(|path| (path, BINARY_BYTES));
    let sounds = sound::paths(files).into_iter().map(|path| (path, SOUND_BYTES));
    let (mut bytes, mut pixels) = (0, 0);
    for (path, own_limit) in images.chain(sounds) {
        let peeked = files.peek(&path, PngFile::HEADER_BYTES).ok();
        let Some((size, header)) = peeked.filter(|(size, _)| *size <= own_limit) else { continue };
        bytes += size;
        pixels += PngFile::size_in(&header).map_or(0, |(width, height)| u64::from(width * height));
        let excess = if pixels > PIXELS_PER_PACK {
            let images = PIXELS_PER_PACK / u64::from(IMAGE_SIDE * IMAGE_SIDE);
            format!(
                "images have more pixels than the limit of {images} x {IMAGE_SIDE} x {IMAGE_SIDE}"
            )
        } else if bytes > MEDIA_BYTES_PER_PACK {
            format!(
                "images and sounds are larger than the limit of {} MiB",
                MEDIA_BYTES_PER_PACK >> 20
            )
        } else {
            continue;
        };
        return Err(past(files.label_of(&path), excess));
    }
    Ok(())
}

fn past(file: Arc<str>, excess: String) -> Problem {
    Place::start_of(file).error(format!("with this file, the pack's {excess}"))
}
