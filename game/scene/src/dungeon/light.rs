//! The light over the dungeon: lamps where the hero sees, and a dim blue where she remembers.

use std::collections::BTreeMap;

use waydown_content::{Colour, Light};
use waydown_plugin::{Pos, ThingId, Tile};
use waydown_rules::sight::{self, NearbyTiles};

use super::scramble::scramble;
use super::tiles::has_sconce;
use crate::camera::point;
use crate::moment::Moment;
use crate::{Layer, Millis, Picture, Point, Quad, Rgba, Shape};

type Rgb = [f32; 3];

const REMEMBERED: Rgb = [0.25, 0.31, 0.60];
/// Floor that she knows of, but has not seen.
const REVEALED: Rgb = [0.17, 0.19, 0.34];
/// What is seen is never darker than this.
const DIMMEST: Rgb = [0.52, 0.49, 0.60];
/// As bright as [`Shape::Light`] can make anything.
const BRIGHTEST: f32 = 1.35;
const SCONCE_RADIUS: f32 = 4.0;
const MOST_LAMPS: usize = 24;

struct Lamp {
    place: Point,
    radius: f32,
    colour: Rgb,
    /// The tiles that it reaches, so that light stops at walls.
    reach: NearbyTiles,
}

/// All that shines on one frame.
struct Lighting {
    lamps: Vec<Lamp>,
    /// The strongest light that any terrain casts on each tile in sight. A lake of lava would be too many lamps.
    glow: BTreeMap<Pos, Rgb>,
}

fn rgb(colour: Colour, strength: f32) -> Rgb {
    let [red, green, blue, _] = Rgba::of(colour).0;
    [red, green, blue].map(|channel| channel * strength)
}

pub fn draw(picture: &mut Picture, moment: Moment) {
    let lamps = Lighting { lamps: lamps(moment), glow: glow(moment) };
    for at in moment.camera.tiles(0).tiles().filter(|&at| moment.world.memory.tile(at).is_some()) {
        let colours = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
            .map(|corner| corner_colour(moment, &lamps, at, corner));
        picture.add(
            Layer::Light,
            Shape::Light(Quad { corners: moment.camera.tile(at).corners(), colours }),
        );
    }
}

fn flicker(ambient: Millis, at: Pos) -> f32 {
    1.0 + 0.06
        * ((ambient / 130.0 + f64::from(scramble(at.x, at.y) % 64)).sin() * (ambient / 310.0).cos())
            as f32
}

/// From 1 at a light to 0 at its radius.
fn falloff(distance: f32, radius: f32) -> f32 {
    let nearness = (1.0 - distance / radius).max(0.0);
    nearness * nearness * (3.0 - 2.0 * nearness)
}

fn light_of(moment: Moment, at: Pos) -> Option<Light> {
    moment.terrain(at).iter().rev().find_map(|it| it.light)
}

fn glow(moment: Moment) -> BTreeMap<Pos, Rgb> {
    let (world, mut glow) = (moment.world, BTreeMap::<Pos, Rgb>::new());
    let sight = if world.terrain.is_bare() { NearbyTiles::default() } else { world.sight() };
    for (source, light) in sight.tiles().filter_map(|at| Some((at, light_of(moment, at)?))) {
        let colour = rgb(light.colour, flicker(moment.ambient, source));
        for at in world.sight_from(source).within(light.radius).tiles() {
            let strength = falloff(
                ((at.x - source.x) as f32).hypot((at.y - source.y) as f32),
                light.radius as f32 + 1.0,
            );
            let own = glow.entry(at).or_default();
            *own = [0, 1, 2].map(|channel| own[channel].max(colour[channel].powi(2) * strength));
        }
    }
    glow
}

fn lamps(moment: Moment) -> Vec<Lamp> {
    let Moment { world, timeline, now, ambient, .. } = moment;
    let flicker = |at| flicker(ambient, at);
    let hero = Lamp {
        place: timeline.place(ThingId::HERO, world.hero_at(), now),
        radius: world.hero().sight_limit().map_or(sight::RADIUS, |it| sight::RADIUS.min(it + 1))
            as f32
            + 0.5,
        colour: rgb(moment.tileset_at(world.hero_at()).map_or(Colour::WHITE, |it| it.light), 0.88),
        reach: world.sight(),
    };
    let sconces =
        moment.camera.tiles(2).tiles().filter(|&at| has_sconce(moment, at)).filter_map(|at| {
            let colour = rgb(moment.tileset_at(at)?.sconce_light, 0.95 * flicker(at));
            Some(Lamp {
                place: point(at),
                radius: SCONCE_RADIUS,
                colour,
                reach: world.sight_from(at.offset(0, 1)),
            })
        });
    let glowing = world
        .sight()
        .tiles()
        .flat_map(|at| world.things_at(at).map(move |thing| (at, thing)))
        .filter(|(_, thing)| !world.is_concealed(thing))
        .filter_map(|(at, thing)| {
            let light = thing.disguise.as_ref().map_or(thing.light, |guise| guise.kind.light)?;
            let colour = rgb(light.colour, 0.8 * flicker(at));
            Some(Lamp {
                place: timeline.place(thing.id, at, now),
                radius: light.radius as f32 + 0.5,
                colour,
                reach: world.sight_from(at),
            })
        });
    let near_hero = |lamp: &Lamp| {
        (lamp.place.0 - hero.place.0).hypot(lamp.place.1 - hero.place.1) < hero.radius + lamp.radius
    };
    let mut lamps: Vec<Lamp> = glowing.chain(sconces.filter(near_hero)).take(MOST_LAMPS).collect();
    lamps.push(hero);
    lamps
}

/// Blends the tiles that meet at a corner. Floor blends only with floor, and wall with wall.
fn corner_colour(moment: Moment, lamps: &Lighting, at: Pos, (dx, dy): (i32, i32)) -> Rgba {
    let corner = (at.x as f32 + dx as f32 / 2.0, at.y as f32 + dy as f32 / 2.0);
    let (is_floor, is_visible) = (moment.knows_floor(at), moment.world.is_visible(at));
    let sight = moment.world.sight();
    let (mut sum, mut count) = ([0.0; 3], 0.0);
    for tile in [at, at.offset(dx, 0), at.offset(0, dy), at.offset(dx, dy)] {
        let colour = match moment.world.memory.tile(tile) {
            // Floor fades into the unknown, unless that is only the wall behind a corner.
            None if is_floor && moment.world.tiles.is_floor(tile) => {
                if is_visible {
                    REMEMBERED
                } else {
                    [0.0; 3]
                }
            }
            Some(_) if moment.knows_floor(tile) == is_floor && reaches(moment, &sight, tile) => {
                lit(moment, lamps, tile, corner)
            }
            Some(Tile::Floor) if is_floor && !moment.world.memory.has_seen(tile) => REVEALED,
            Some(Tile::Floor) if is_floor && light_of(moment, tile).is_some() => DIMMEST,
            Some(_) if moment.knows_floor(tile) == is_floor => REMEMBERED,
            _ => continue,
        };
        sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
        count += 1.0;
    }
    Rgba([sum[0] / count, sum[1] / count, sum[2] / count, 1.0])
}

/// A wall is lit along with any floor that it touches.
fn reaches(moment: Moment, light: &NearbyTiles, tile: Pos) -> bool {
    light.contains(tile)
        || (!moment.knows_floor(tile)
            && tile
                .around()
                .into_iter()
                .any(|near| light.contains(near) && moment.knows_floor(near)))
}

fn lit(moment: Moment, Lighting { lamps, glow }: &Lighting, tile: Pos, corner: Point) -> Rgb {
    let shares = lamps.iter().filter(|lamp| reaches(moment, &lamp.reach, tile)).map(|lamp| {
        let strength =
            falloff((corner.0 - lamp.place.0).hypot(corner.1 - lamp.place.1), lamp.radius);
        lamp.colour.map(|channel| channel.powi(2) * strength)
    });
    // Each light adds a share of the brightness that is left, so that no channel clips.
    shares.chain(glow.get(&tile).copied()).fold(DIMMEST, |sum, share| {
        [0, 1, 2].map(|channel| sum[channel] + (BRIGHTEST - sum[channel]) * share[channel].min(1.0))
    })
}
