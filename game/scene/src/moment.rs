//! A game as it looks at one instant of its timeline.

use waydown_content::{Category, Id, Sprite, Stratum, Tileset};
use waydown_plugin::{Pos, ThingId, Tile};
use waydown_rules::{Game, Layers, Thing, World};

use crate::timeline::Timeline;
use crate::{Camera, Millis};

/// Everything that drawing one frame reads.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub game: &'a Game,
    pub world: &'a World,
    pub timeline: &'a Timeline,
    pub camera: Camera,
    /// On the timeline's clock.
    pub now: Millis,
    /// For idling and flicker.
    pub ambient: Millis,
    /// Whether creatures are outlined, for poor sight.
    pub has_outlines: bool,
}

impl<'a> Moment<'a> {
    pub fn sprite(self, id: Option<&Id>) -> Option<&'a Sprite> {
        self.game.catalog().sprites.get(id?).map(AsRef::as_ref)
    }

    /// By its bare id, in the campaign's pack or one that that builds on.
    pub fn sprite_called(self, name: &str) -> Option<&'a Sprite> {
        self.sprite(self.game.catalog().find(Category::Sprite, name, self.game.campaign_id()))
    }

    pub fn tileset_at(self, at: Pos) -> Option<&'a Tileset> {
        let of_room = self.world.room_tilesets.iter().find(|(area, _)| area.contains(at));
        let mut ids = of_room.map(|(_, id)| id).into_iter().chain(&self.world.tileset);
        ids.find_map(|id| self.game.catalog().tilesets.get(id)).map(AsRef::as_ref)
    }

    /// Whether the hero remembers floor there.
    pub fn knows_floor(self, at: Pos) -> bool {
        self.world.memory.apparent_tile(at) == Some(Tile::Floor)
    }

    /// The terrain to show, which leaves out what a missile has yet to set off.
    pub fn terrain(self, at: Pos) -> Layers<'a> {
        let mut layers = self.world.known_terrain(at);
        for change in self.timeline.terrain_to_come(at, self.now).rev() {
            let Some(terrain) = self.game.catalog().terrains.get(&change.kind) else { continue };
            let before = (!change.gained).then_some(terrain);
            match terrain.layer {
                Stratum::Ground => layers.ground = before,
                Stratum::Air => layers.air = before,
            }
        }
        layers
    }

    /// The top of a thing's sprite on screen, however tall it is.
    pub fn head(self, thing: &Thing, at: Pos) -> f32 {
        let square = self.camera.square(self.timeline.place(thing.id, at, self.now));
        self.sprite(thing.kind().sprite.as_ref())
            .map_or(square.y, |it| square.bottom() - it.origin.1 * it.scale * self.camera.zoom())
    }

    /// The health to show, which leaves out blows that have yet to land.
    pub fn health(self, thing: &Thing) -> i32 {
        self.timeline.health(thing.id, thing.health, self.now).clamp(0, thing.max_health)
    }

    /// Whether the hero knows of a thing only because she detects it.
    pub fn only_senses(self, thing: &Thing, at: Pos) -> bool {
        self.world.is_detected(thing.id)
            && (!self.world.is_visible(at)
                || (thing.is_hidden && thing.side != self.world.hero().side))
    }

    /// The monsters in sight that still seem alive, nearest first.
    pub fn monsters(self) -> Vec<(Pos, &'a Thing)> {
        let things = self
            .world
            .sight()
            .tiles()
            .flat_map(|at| self.world.things_at(at).map(move |thing| (at, thing)));
        let seems_alive = |thing: &Thing| {
            (thing.is_plainly_creature() || self.timeline.is_about_to_die(thing.id, self.now))
                && !self.world.is_concealed(thing)
        };
        let mut monsters: Vec<_> =
            things.filter(|(_, thing)| thing.id != ThingId::HERO && seems_alive(thing)).collect();
        monsters.sort_by_key(|(at, thing)| (at.distance(self.world.hero_at()), thing.id));
        monsters
    }
}

/// Where the things are that the hero detects beyond her sight.
pub fn sensed_places(world: &World) -> impl Iterator<Item = Pos> {
    let places =
        world.detected().filter(|it| world.shows(it)).filter_map(|it| world.place_of(it.id));
    places.filter(|&at| !world.is_visible(at))
}
