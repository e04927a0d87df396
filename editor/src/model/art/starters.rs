//! New sprites to draw on.

use waydown_content::{Catalog, Colour, FileType, FrameKeys, Image, Sprite, Terrain};
use waydown_scene::EDGES;

use super::assign_art;
use crate::document::{Document, EditError, File, Yaml};
use crate::model::blanks::{blank, blank_image};
use crate::model::ids::unused_id;
use crate::model::thing_files;

const SIDE: u32 = 16;
/// Pixels of a starter terrain's edge that are clear.
const MARGIN: u32 = 2;

/// Makes a sprite, and gives it to the thing in the file `wearer`. It is blank, but a terrain's
/// begins as a patch of its colour with every edge. Returns its path.
pub fn create_sprite(
    document: &mut Document,
    catalog: &Catalog,
    wearer: &str,
) -> Result<String, EditError> {
    let (file_type, stem) =
        FileType::of(wearer).ok_or_else(|| EditError::Unreadable(wearer.to_owned()))?;
    let id = unused_id(document, catalog, FileType::Sprite, stem)?;
    let (mut table, mut image) = (blank(FileType::Sprite, &id), blank_image());
    if file_type == FileType::Terrain {
        let colour = document.yaml(wearer).and_then(|it| it.get(Terrain::COLOUR).colour());
        image = edges(colour.unwrap_or(Colour::WHITE));
        let animation = |(cell, edge): (usize, &waydown_scene::Edge)| {
            let frames = Yaml::List(vec![Yaml::scalar(cell)]);
            (edge.animation.to_owned(), Yaml::Null.with(FrameKeys::FRAMES, frames))
        };
        let animations = Yaml::Map(EDGES.iter().enumerate().map(animation).collect());
        table =
            table.with(Sprite::SHADOW, Yaml::scalar(false)).with(Sprite::ANIMATIONS, animations);
    }
    let png = Some(File::drawn(image, None));
    let path =
        thing_files::add(document, catalog, FileType::Sprite, &id, &File::from_yaml(&table), png)?;
    assign_art(document, wearer, &path)?;
    Ok(path)
}

/// A cell for each of [`EDGES`], with a darker rim.
fn edges(Colour(red, green, blue): Colour) -> Image {
    Image::from_fn(SIDE * EDGES.len() as u32, SIDE, |x, y| {
        let [across, down, diagonal] = EDGES[(x / SIDE) as usize].goes_on;
        let [from_side, from_end] = [x % SIDE, y].map(|it| it.min(SIDE - 1 - it));
        let depths = [
            (!across).then_some(from_side),
            (!down).then_some(from_end),
            (!across && !down).then_some((from_side + from_end).saturating_sub(MARGIN + 1)),
            (across && down && !diagonal).then_some(from_side.max(from_end)),
        ];
        let [dark_red, dark_green, dark_blue] = [red, green, blue].map(|it| it / 4 * 3);
        match depths.into_iter().flatten().min() {
            Some(..MARGIN) => [0; 4],
            Some(MARGIN) => [dark_red, dark_green, dark_blue, u8::MAX],
            _ => [red, green, blue, u8::MAX],
        }
        .into()
    })
}
