//! A sprite sheet as Aseprite exports it: a PNG, and JSON that says where each frame is.

mod cells;
mod counts;
mod json;
mod labels;
mod pixels;
mod timeline;

use std::collections::HashSet;
use std::path::Path;

use aseprite_loader::binary::blend_mode::BlendMode;
use waydown_content::Image;

use self::cells::{cells, renumbered};
use self::json::{Export, ExportedFrame, ListedLayer, Rect};
use self::labels::{usual_layer, usual_tag};
use self::pixels::{draw, image_beside};
use self::timeline::{Timeline, in_file_order};
use super::art::{Art, USUAL_MS, pack};
use super::blend::blend_image;
use super::tags::{self, Direction, Tag};
use crate::error::at_most;
use crate::files::{file_name, read_png};
use crate::notes::shortened;
use crate::{Cause, ImportError, Notes, limits};

pub fn read(path: &Path, bytes: &[u8]) -> Result<Art, ImportError> {
    let export = json::parse(path, bytes)?;
    let image = image_beside(path, export.meta.image.as_deref());
    let art = convert(&image, export).map_err(|cause| cause.of(path))?;
    Ok(Art { parts: vec![image], ..art })
}

fn convert(image: &Path, Export { mut frames, meta }: Export) -> Result<Art, Cause> {
    let size = canvas_size(&frames)?;
    at_most(frames.len() as u64, limits::FRAMES as u64, "frames")?;
    let mut notes = Notes::default();
    if !meta.slices.is_empty() {
        notes.add("slices are left out");
    }
    if meta.frame_tags.iter().any(|tag| tag.data.is_some()) {
        notes.add("user data is left out");
    }
    let may_move_tags = meta.may_move_tags();
    let mut tags: Vec<Tag> =
        meta.frame_tags.into_iter().map(json::tag).collect::<Result<_, _>>()?;
    undo_split_grid(&mut frames, size, &tags)?;
    let times: Vec<u32> = frames.iter().map(|it| it.duration.unwrap_or(USUAL_MS)).collect();

    let names: Option<Vec<&str>> = frames.iter().map(|it| it.filename.as_deref()).collect();
    let cells = match names {
        // Only other tools write frames without names, and their tags count the sheet's frames.
        None => cells(&in_file_order(frames.len()), &[]),
        Some(names) => {
            if tags.is_empty() {
                tags = tags_in_names(&names).unwrap_or_default();
            }
            tags::check_count(&tags)?;
            let layers = layer_names(&meta.layers, &names);
            let groups: Vec<&str> =
                meta.layers.iter().filter_map(|it| it.group.as_deref()).collect();
            let timeline = Timeline {
                names: &names,
                times: &times,
                tags: &tags,
                layers: &layers,
                groups: &groups,
                may_move_tags,
            };
            let cells = cells(&timeline.origins(&mut notes)?, &meta.layers);
            tags = renumbered(&tags, &cells, &mut notes);
            cells
        }
    };
    if cells.len() < frames.len() {
        let pixels = (u64::from(size.0) * u64::from(size.1)).saturating_mul(frames.len() as u64);
        at_most(pixels, limits::CEL_PIXELS, "pixels in its layers")?;
        note_what_layers_lack(&meta.layers, &mut notes);
    }

    let image = read_png(image).map_err(|why| Cause::SheetImage { name: file_name(image), why })?;
    let sheet = pack(cells.len(), size, |cell, canvas| {
        let parts = &cells[cell].parts;
        draw(parts[0].0, &frames[parts[0].0], &image, canvas)?;
        for &(index, mode) in &parts[1..] {
            let mut layer = Image::new(size.0, size.1);
            draw(index, &frames[index], &image, &mut layer)?;
            // The layer's opacity is already in its pixels.
            blend_image(canvas, &layer, (0, 0), 255, mode);
        }
        Ok(())
    })?;
    Art::new(sheet, cells.iter().map(|it| times[it.parts[0].0]).collect(), &tags, notes)
}

fn canvas_size(frames: &[ExportedFrame]) -> Result<(u32, u32), Cause> {
    let mut sizes = frames
        .iter()
        .map(|it| it.source_size.map_or((it.frame.w, it.frame.h), |size| (size.w, size.h)));
    let size = sizes
        .next()
        .filter(|&(width, height)| width > 0 && height > 0)
        .ok_or_else(|| Cause::DamagedSheet("it has no frame with any pixels".into()))?;
    sizes.find(|it| *it != size).map_or(Ok(size), |other| Err(Cause::Atlas(size, other)))
}

/// Split Grid gives each square of the grid as a frame of that size, but with the name and the
/// place that it has in the whole sprite. Each becomes a frame in its own right.
fn undo_split_grid(
    frames: &mut [ExportedFrame],
    size: (u32, u32),
    tags: &[Tag],
) -> Result<(), Cause> {
    let is_later_square = |it: Rect| {
        (it.w, it.h) == size && (i64::from(it.x) >= it.w.into() || i64::from(it.y) >= it.h.into())
    };
    if !frames.iter().filter_map(|it| it.sprite_source_size).any(is_later_square) {
        return Ok(());
    } else if !tags.is_empty() {
        return Err(Cause::SplitGrid);
    }
    for frame in frames {
        frame.filename = None;
        frame.sprite_source_size = Some(Rect { x: 0, y: 0, w: size.0, h: size.1 });
    }
    Ok(())
}

/// The tags of a sheet that is split by tag, but does not list them.
fn tags_in_names(names: &[&str]) -> Option<Vec<Tag>> {
    let mut tags: Vec<Tag> = Vec::new();
    for name in names {
        let (name, number) = usual_tag(name)?;
        match tags.last_mut() {
            Some(tag) if tag.name == name => tag.to = tag.to.max(tag.from.checked_add(number)?),
            last => {
                let from = last.map_or(Some(0), |it| it.to.checked_add(1))?;
                let (to, direction) = (from.checked_add(number)?, Some(Direction::Forward));
                tags.push(Tag { name: name.to_owned(), from, to, direction, repeat: 0 });
            }
        }
    }
    // A sprite that is only called `bat #2` has no tag.
    Some(tags).filter(|it| it.len() > 1 || it[0].name.contains(char::is_alphabetic))
}

/// Those that are listed, or else those in the frames' names.
fn layer_names<'a>(listed: &'a [ListedLayer], names: &[&'a str]) -> Vec<&'a str> {
    if !listed.is_empty() {
        // A group is listed without a blend mode.
        let has_modes = listed.iter().any(|it| it.blend_mode.is_some());
        let layers = listed.iter().filter(|it| it.blend_mode.is_some() || !has_modes);
        return layers.map(|it| it.name.as_str()).collect();
    }
    let mut layers: Vec<&str> = names.iter().filter_map(|it| usual_layer(it)).collect();
    layers.dedup();
    layers
}

/// Says what a sheet that is split by layer does not hold.
fn note_what_layers_lack(layers: &[ListedLayer], notes: &mut Notes) {
    if layers.is_empty() {
        notes.add("the sheet is split by layer but lists no blend modes, so its layers are joined as Normal; if they have others, export with Layers ticked");
    }
    let groups: HashSet<&str> = layers.iter().filter_map(|it| it.group.as_deref()).collect();
    for group in layers.iter().filter(|it| groups.contains(it.name.as_str())) {
        if group.opacity.is_some_and(|it| it < 255) || group.mode() != BlendMode::Normal {
            notes.add(format!(
                "the group `{}` cannot be blended as one, since its layers are split; export without Split Layers",
                shortened(&group.name)
            ));
        }
    }
}
