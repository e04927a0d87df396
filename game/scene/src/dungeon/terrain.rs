//! Terrain, with an edge wherever it meets something else.

use waydown_content::{Sprite, Stratum, Terrain};
use waydown_plugin::Pos;
use waydown_rules::Layers;

use super::scramble::scramble;
use super::standing::standing;
use crate::moment::Moment;
use crate::{Layer, Millis, Picture, Rect, Rgba, Shape, SpriteShape, cell_at};

/// The animation that makes a sprite one with edges.
pub const INSIDE: &str = "inside";
/// One of the animations of a sprite with edges.
pub struct Edge {
    pub animation: &'static str,
    /// Whether the terrain goes on from a quarter's corner: sideways, up or down, and diagonally.
    pub goes_on: [bool; 3],
    pub help: &'static str,
}

pub const EDGES: [Edge; 5] = [
    Edge { animation: "idle", goes_on: [false; 3], help: "A tile alone, and outer corners" },
    Edge { animation: "across", goes_on: [true, false, false], help: "Top and bottom edges" },
    Edge { animation: "down", goes_on: [false, true, false], help: "Left and right edges" },
    Edge { animation: "corners", goes_on: [true, true, false], help: "Inner corners" },
    Edge { animation: INSIDE, goes_on: [true; 3], help: "The middle" },
];
/// Of a terrain that has no sprite.
const PLAIN_OPACITY: [f32; 2] = [0.8, 0.45];
/// Of air over a creature, which must still be seen.
const OPACITY_OVER_CREATURES: f32 = 0.3;

/// The grounds, under everything.
pub fn draw_ground(picture: &mut Picture, moment: Moment) {
    let tiles = covered_tiles(moment);
    // What is covered comes first, and like sprites come together, so that the painter makes few meshes.
    for is_beneath in [true, false] {
        let of = |(at, layers): &(Pos, Layers<'_>)| {
            Some((*at, if is_beneath { layers.beneath } else { layers.ground }?.clone()))
        };
        let mut grounds: Vec<_> = tiles.iter().filter_map(of).collect();
        grounds.sort_by(|a, b| a.1.id.cmp(&b.1.id));
        for (at, terrain) in grounds {
            for shape in shapes(moment, &terrain, at, 1.0) {
                picture.add(Layer::Tiles, shape);
            }
        }
    }
}

/// The air, and the foot of a ground that is tall enough to hide whoever stands in it.
pub fn draw_air(picture: &mut Picture, moment: Moment) {
    let has_creature = |at| moment.world.creature_at(at).is_some_and(|it| moment.world.shows(it));
    for (at, layers) in covered_tiles(moment) {
        if let Some(ground) = layers.ground.filter(|it| it.opaque && has_creature(at)) {
            let waist = moment.camera.tile(at).centre().1;
            for shape in shapes(moment, ground, at, 0.9) {
                if let Shape::Sprite(sprite) = shape
                    && sprite.area.bottom() > waist
                {
                    let hidden = ((waist - sprite.area.y) / sprite.area.h).max(0.0);
                    picture.add(
                        Layer::Things,
                        Shape::Sprite(part(&sprite, (0.0, hidden), (1.0, 1.0 - hidden))),
                    );
                }
            }
        }
        if let Some(air) = layers.air {
            let life = moment.world.terrain.life(at, Stratum::Air);
            let thickness = life.map_or(1.0, |it| (0.4 + 0.2 * it.turns as f32).min(1.0));
            let opacity =
                if has_creature(at) { thickness.min(OPACITY_OVER_CREATURES) } else { thickness };
            for shape in shapes(moment, air, at, opacity) {
                picture.add(Layer::Effects, shape);
            }
        }
    }
}

fn covered_tiles(moment: Moment<'_>) -> Vec<(Pos, Layers<'_>)> {
    if moment.world.terrain.is_bare() {
        return Vec::new();
    }
    let on_screen = moment.camera.tiles(0).tiles();
    on_screen
        .map(|at| (at, moment.terrain(at)))
        .filter(|(_, it)| it.iter().next().is_some())
        .collect()
}

fn shapes(
    moment: Moment,
    terrain: &Terrain,
    at: Pos,
    opacity: f32,
) -> impl Iterator<Item = Shape> + use<> {
    let is_joined = |near: Pos| {
        // What she has not seen is taken to be more of the same.
        let is_unknown =
            terrain.layer == Stratum::Ground && moment.world.memory.tile(near).is_none();
        let layers = moment.terrain(near);
        is_unknown
            || (terrain.layer == Stratum::Ground && !moment.knows_floor(near))
            || layers.iter().chain(layers.beneath).any(|it| terrain.is_joined_to(&it.id))
    };
    let elapsed = if moment.world.is_visible(at) { moment.ambient } else { 0.0 };
    let sprite = moment.sprite(terrain.sprite.as_ref());
    let look = TerrainLook { terrain, sprite, elapsed, opacity };
    look.shapes(at, moment.camera.tile(at), is_joined).into_iter()
}

/// A terrain as it is to be drawn at one instant.
#[derive(Clone, Copy)]
pub struct TerrainLook<'a> {
    pub terrain: &'a Terrain,
    pub sprite: Option<&'a Sprite>,
    pub elapsed: Millis,
    pub opacity: f32,
}

impl TerrainLook<'_> {
    /// One tile of it. Each quarter comes from the animation that fits the three tiles at its corner.
    pub fn shapes(self, at: Pos, square: Rect, is_joined: impl Fn(Pos) -> bool) -> Vec<Shape> {
        let Some(sprite) = self.sprite else {
            let opacity = PLAIN_OPACITY[self.terrain.layer as usize] * self.opacity;
            return vec![Shape::Polygon(
                square.corners().to_vec(),
                Rgba::of(self.terrain.colour).faded(opacity),
            )];
        };
        let (luck, tint) = (scramble(at.x, at.y), Rgba::WHITE.faded(self.opacity));
        if sprite.named(INSIDE).is_none() {
            let cell = cell_at(
                sprite,
                variant(sprite, "idle", luck),
                self.elapsed + Millis::from(luck % 1024),
            );
            return vec![Shape::Sprite(SpriteShape {
                tint,
                ..standing(sprite, cell, square, false)
            })];
        }
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        let names = corners.map(|(x, y)| {
            let [across, down, diagonal] =
                [(x, 0), (0, y), (x, y)].map(|(x, y)| is_joined(at.offset(x, y)));
            let goes_on = [across, down, across && down && diagonal];
            match EDGES.iter().find(|it| it.goes_on == goes_on).map_or(INSIDE, |it| it.animation) {
                INSIDE => variant(sprite, INSIDE, luck),
                edge => edge,
            }
        });
        let whole = |name| SpriteShape {
            tint,
            ..SpriteShape::cell(&sprite.sheet, cell_at(sprite, name, self.elapsed), square)
        };
        if names.iter().all(|&it| it == names[0]) {
            return vec![Shape::Sprite(whole(names[0]))];
        }
        let half = |side: i32| if side > 0 { 0.5 } else { 0.0 };
        let quarter =
            |((x, y), name)| Shape::Sprite(part(&whole(name), (half(x), half(y)), (0.5, 0.5)));
        corners.into_iter().zip(names).map(quarter).collect()
    }
}

/// One of `name`, `name-2`, `name-3` and so on.
fn variant<'a>(sprite: &'a Sprite, name: &'a str, luck: u32) -> &'a str {
    let is_variant = |it: &&str| {
        let number = it.strip_prefix(name).and_then(|it| it.strip_prefix('-'));
        *it == name || number.is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let mut all = sprite.animations.iter().map(|it| it.name.as_str()).filter(is_variant);
    all.nth((luck >> 10) as usize % all.clone().count().max(1)).unwrap_or(name)
}

/// A part of a shape, by shares of its sides.
fn part(whole: &SpriteShape, (x, y): (f32, f32), (w, h): (f32, f32)) -> SpriteShape {
    let cut = |it: Rect| Rect { x: it.x + it.w * x, y: it.y + it.h * y, w: it.w * w, h: it.h * h };
    SpriteShape { source: cut(whole.source), area: cut(whole.area), ..whole.clone() }
}
