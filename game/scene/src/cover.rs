//! A cover for a pack that has none of its own: a room in its tileset, with its things in it.

use image::Pixel;
use waydown_content::{Catalog, Id, Image, Kind};
use waydown_plugin::{Pos, Tile};

use crate::camera::TILE_PIXELS;
use crate::{Rect, SpriteShape, cell_at, palette, standing, tile_cells};

const SIZE: (i32, i32) = (10, 6);
const HERO: Pos = Pos::new(2, 3);
/// In the order in which they are filled.
const SPOTS: [(i32, i32); 10] =
    [(6, 3), (7, 2), (7, 4), (5, 2), (5, 4), (8, 3), (4, 1), (3, 4), (1, 1), (8, 1)];

pub fn drawn_cover(catalog: &Catalog, pack: &str) -> Image {
    let night = palette::NIGHT.0.map(|it| (it * 255.0) as u8);
    let (width, height) = (SIZE.0 as u32 * TILE_PIXELS as u32, SIZE.1 as u32 * TILE_PIXELS as u32);
    let mut image = Image::from_pixel(width, height, night.into());
    let square = |at: Pos| {
        Rect::new(at.x as f32 * TILE_PIXELS, at.y as f32 * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS)
    };
    let campaign = catalog.campaign_for(pack);

    let levels = campaign.into_iter().flat_map(|it| it.levels.ids());
    let of_levels: Vec<&Id> =
        levels.filter_map(|id| catalog.levels.get(id)?.tileset.as_ref()).collect();
    let mut all = of_levels.iter().copied().chain(catalog.tilesets.keys());
    let tileset = all.clone().find(|it| it.pack() == pack).or_else(|| all.next());
    if let Some(tileset) = tileset.and_then(|it| catalog.tilesets.get(it)) {
        let tile =
            |at: Pos| match (1..SIZE.0 - 1).contains(&at.x) && (1..SIZE.1 - 1).contains(&at.y) {
                true => Tile::Floor,
                false => Tile::Wall,
            };
        for at in (0..SIZE.1).flat_map(|y| (0..SIZE.0).map(move |x| Pos::new(x, y))) {
            for cell in tile_cells(tileset, at, tile) {
                paint(&mut image, &SpriteShape::cell(&tileset.sheet, cell, square(at)));
            }
        }
    }

    let is_hero = |id: &Id| campaign.is_some_and(|it| it.all_heroes().any(|it| it.id == *id));
    let is_shown = |it: &&Kind| {
        it.id.pack() == pack && it.sprite.is_some() && !it.invisible && !is_hero(&it.id)
    };
    let mut kinds: Vec<&Kind> =
        catalog.kinds.values().map(AsRef::as_ref).filter(is_shown).collect();
    kinds.sort_by_key(|it| (!it.is_monster, !it.notable));
    let hero = campaign.and_then(|it| catalog.kind(&it.hero));
    let spots = SPOTS.map(|(x, y)| Pos::new(x, y));
    let mut cast: Vec<_> = spots.into_iter().zip(kinds).collect();
    cast.extend(hero.as_deref().map(|it| (HERO, it)));
    cast.sort_by_key(|(at, _)| at.y);
    for (at, kind) in cast {
        if let Some(sprite) = kind.sprite.as_ref().and_then(|it| catalog.sprites.get(it)) {
            let (cell, looks_west) =
                (cell_at(sprite, "idle", 0.0), kind.is_monster && at.x > HERO.x);
            paint(&mut image, &standing(sprite, cell, square(at), looks_west));
        }
    }
    image
}

fn paint(image: &mut Image, SpriteShape { image: sheet, source, area, flipped, .. }: &SpriteShape) {
    let span = |from: f32, to: f32, side: u32| from.round() as u32..(to.round() as u32).min(side);
    for y in span(area.y, area.bottom(), image.height()) {
        for x in span(area.x, area.right(), image.width()) {
            let along = |at: u32, from: f32, length: f32| (at as f32 + 0.5 - from) / length;
            let (across, down) = (along(x, area.x, area.w), along(y, area.y, area.h));
            let across = if *flipped { 1.0 - across } else { across };
            let (u, v) = (source.x + across * source.w, source.y + down * source.h);
            if let Some(pixel) = sheet.get_pixel_checked(u as u32, v as u32) {
                image.get_pixel_mut(x, y).blend(pixel);
            }
        }
    }
}
