//! The cells of a sheet. However it grows, a cell keeps its number.

use std::collections::BTreeSet;

use image::imageops::{crop_imm, replace};
use waydown_content::limits::IMAGE_SIDE;
use waydown_content::{FrameKeys, Image, Sheet, SheetKeys, Sprite, Tileset};
use waydown_plugin::{Area, Pos};

use crate::document::{EditError, Yaml};

/// A sheet of one row grows sideways, up to so many cells.
const LONGEST_ROW: u32 = 8;

pub fn cell_size(table: &Yaml) -> Option<(u32, u32)> {
    let size = table.get(SheetKeys::FRAME_SIZE).or(table.get(SheetKeys::TILE_SIZE)).pos();
    size.filter(|it| it.x > 0 && it.y > 0).map(|it| (it.x as u32, it.y as u32))
}

pub fn area(sheet: &Sheet, cell: u32) -> Area {
    let ((x, y), (width, height)) = (sheet.corner(cell), sheet.cell_size);
    Area::new(
        Pos::new(x as i32, y as i32),
        Pos::new((x + width) as i32 - 1, (y + height) as i32 - 1),
    )
}

pub fn picture(sheet: &Sheet, cell: u32) -> Image {
    let ((x, y), (width, height)) = (sheet.corner(cell), sheet.cell_size);
    crop_imm(&*sheet.image, x, y, width, height).to_image()
}

/// Each value in a frame table or a tileset that is the number of a cell.
pub fn numbers(table: &mut Yaml) -> Vec<&mut Yaml> {
    let (Yaml::Map(entries), mut lists) = (table, Vec::new()) else { return Vec::new() };
    for (key, value) in entries {
        match (key.as_str(), value) {
            (Sprite::ANIMATIONS, Yaml::Map(animations)) => lists
                .extend(animations.iter_mut().filter_map(|(_, it)| it.get_mut(FrameKeys::FRAMES))),
            (Tileset::RIMS, Yaml::Map(rims)) => lists.extend(rims.iter_mut().map(|(_, it)| it)),
            (Tileset::FLOOR | Tileset::FACE | Tileset::TOP | Tileset::SHADE, list) => {
                lists.push(list)
            }
            _ => {}
        }
    }
    lists.into_iter().flat_map(Yaml::items_mut).collect()
}

/// The sheet with a cell for a new picture, which is blank or a copy of another, and that cell's
/// number. If other tables use the image, its blank cells and its width may matter to them.
pub fn added(
    sheet: &Sheet,
    (table, is_shared): (&Yaml, bool),
    copied: Option<u32>,
) -> Result<(Image, u32), EditError> {
    let used: BTreeSet<i32> =
        numbers(&mut table.clone()).iter().filter_map(|it| it.number()).collect();
    let (mut grown, mut first) = (sheet.clone(), if is_shared { sheet.cells() } else { 0 });
    let cell = loop {
        let is_free = |cell: &u32| {
            !used.contains(&(*cell as i32)) && picture(&grown, *cell).pixels().all(|it| it[3] == 0)
        };
        if let Some(cell) = (first..grown.cells()).find(is_free) {
            break cell;
        }
        first = grown.cells();
        let (columns, rows) = (grown.columns(), grown.cells() / grown.columns());
        let ((width, height), (across, down)) = (grown.image.dimensions(), sheet.cell_size);
        let is_sideways = rows == 1
            && columns < LONGEST_ROW
            && !is_shared
            && (columns + 1) * across <= IMAGE_SIDE;
        let size =
            if is_sideways { ((columns + 1) * across, height) } else { (width, (rows + 1) * down) };
        let mut image = blank(size)?;
        replace(&mut image, &*grown.image, 0, 0);
        grown.image = image.into();
    };
    let ((x, y), mut image) = (grown.corner(cell), Image::clone(&grown.image));
    if let Some(copied) = copied {
        replace(&mut image, &picture(sheet, copied), x.into(), y.into());
    }
    Ok((image, cell))
}

/// A sprite's sheet and table with frames of another size. Each picture stands at the bottom centre.
pub fn with_frame_size(
    sheet: &Sheet,
    table: &Yaml,
    (width, height): (u32, u32),
) -> Result<(Image, Yaml), EditError> {
    let columns = sheet.columns();
    let mut image = blank((columns * width, sheet.cells() / columns * height))?;
    let (old_width, old_height) = sheet.cell_size;
    let (right, down) = ((width as i32 - old_width as i32) / 2, height as i32 - old_height as i32);
    for cell in 0..sheet.cells() {
        let mut frame = Image::new(width, height);
        replace(&mut frame, &picture(sheet, cell), right.into(), down.into());
        replace(
            &mut image,
            &frame,
            (cell % columns * width).into(),
            (cell / columns * height).into(),
        );
    }
    let origin = table.get(Sprite::ORIGIN).pos().map(|it| it.offset(right, down).into());
    let table = table.clone().with(SheetKeys::FRAME_SIZE, Yaml::pair(width as i32, height as i32));
    Ok((image, table.with(Sprite::ORIGIN, origin.unwrap_or_default())))
}

fn blank((width, height): (u32, u32)) -> Result<Image, EditError> {
    if width.max(height) > IMAGE_SIDE {
        return Err(EditError::Refused(format!(
            "The sheet would be {width} x {height}, and the limit is {IMAGE_SIDE} x {IMAGE_SIDE}."
        )));
    }
    Ok(Image::new(width, height))
}
