//! One game on screen.

use waydown_content::{Id, Sprite};
use waydown_plugin::{Pos, ThingId};
use waydown_rules::{Event, Game, Happening, Thing, Tone, World};

use crate::crawl::{self, Crawl, Line};
use crate::input::Keys;
use crate::timeline::Timeline;
use crate::widgets::Pen;
use crate::{Camera, Layer, Millis, Motion, Picture, Point, Viewport, dungeon, hud, palette};

const FADE_IN: Millis = 450.0;

/// An item that is being aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub slot: usize,
    pub target: Pos,
}

/// What the player is doing between commands.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a> {
    pub pointer: Option<Point>,
    pub keys: &'a Keys,
    pub aim: Option<Aim>,
    /// The tile under the inspecting cursor, which the camera follows.
    pub inspected: Option<Pos>,
    /// In a replay, there are no buttons to give commands with.
    pub is_watching: bool,
}

impl Default for Controls<'_> {
    fn default() -> Self {
        Self {
            pointer: None,
            keys: Keys::standard(),
            aim: None,
            inspected: None,
            is_watching: false,
        }
    }
}

#[derive(Default)]
pub struct Scene {
    /// Its clock runs at the speed of `motion`.
    timeline: Timeline,
    motion: Motion,
    crawl: Crawl,
    cues: crate::cues::Cues,
    arrived: Millis,
    /// The line about the last harm that came to the hero.
    last_harm: String,
}

/// Everything that drawing one frame reads.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub game: &'a Game,
    pub world: &'a World,
    pub timeline: &'a Timeline,
    pub camera: Camera,
    /// On the timeline's clock.
    pub now: Millis,
    /// For idling and flicker.
    pub ambient: Millis,
}

impl<'a> Moment<'a> {
    pub fn sprite(self, id: Option<&Id>) -> Option<&'a Sprite> {
        self.game.catalog().sprites.get(id?).map(AsRef::as_ref)
    }

    /// The top of a thing's sprite on screen, however tall it is.
    pub fn head(self, thing: &Thing, at: Pos) -> f32 {
        let square = self.camera.square(self.timeline.place(thing.id, at, self.now));
        self.sprite(thing.kind().sprite.as_ref())
            .map_or(square.y, |it| square.bottom() - it.origin.1 * it.scale * self.camera.zoom())
    }

    pub fn health(self, thing: &Thing) -> i32 {
        self.timeline.health(thing.id, thing.health, self.now).clamp(0, thing.max_health)
    }

    /// The monsters in sight that still seem alive, nearest first.
    pub fn monsters(self) -> Vec<(Pos, &'a Thing)> {
        let things = self
            .world
            .sight()
            .tiles()
            .flat_map(|at| self.world.things_at(at).map(move |thing| (at, thing)));
        let seems_alive = |thing: &Thing| {
            thing.is_plainly_creature() || self.timeline.is_about_to_die(thing.id, self.now)
        };
        let mut monsters: Vec<_> =
            things.filter(|(_, thing)| thing.id != ThingId::HERO && seems_alive(thing)).collect();
        monsters.sort_by_key(|(at, thing)| (at.distance(self.world.hero_at()), thing.id));
        monsters
    }
}

impl Scene {
    /// Takes the events of one command, after fast-forwarding what is left of the one before.
    pub fn play(&mut self, events: &[Event], game: &Game, now: Millis) {
        let speed = self.motion.speed();
        self.timeline.fast_forward(now * speed);
        self.crawl.fast_forward(now);
        let moments = if events.iter().any(|event| matches!(event.what, Happening::Arrive { .. })) {
            // The old level is gone, and nobody should see a mimic put on its disguise.
            (self.timeline, self.arrived) = (Timeline::new(self.motion), now);
            vec![now; events.len()]
        } else {
            let moments = self.timeline.schedule(events, game, now * speed);
            moments.into_iter().map(|it| it / speed).collect()
        };
        self.cues.schedule(events, &moments, game, now);
        let was_refused = events.iter().any(|event| event.what == Happening::Refused);
        for (event, moment) in
            events.iter().zip(moments).filter(|(event, _)| event.seen && !event.text.is_empty())
        {
            if matches!(
                event.what,
                Happening::Attack { target: ThingId::HERO, damage: 1.., .. }
                    | Happening::Damage { target: ThingId::HERO, .. }
            ) {
                self.last_harm.clone_from(&event.text);
            }
            if !(was_refused && self.crawl.renew(&event.text, event.turn, now)) {
                self.crawl.add(&event.text, event.tone, event.turn, moment);
            }
        }
    }

    /// The sounds whose moment has come. Each is given once.
    pub fn take_sounds(&mut self, now: Millis) -> Vec<std::sync::Arc<waydown_content::Sound>> {
        self.cues.take_due(now)
    }

    /// Adds a line that does not come from the rules.
    pub fn remark(&mut self, text: &str, game: &Game, now: Millis) {
        if !self.crawl.renew(text, game.world().turn, now) {
            self.crawl.add(text, Tone::Plain, game.world().turn, now);
        }
    }

    /// When the last command's last blow lands.
    pub fn settles(&self) -> Millis {
        self.timeline.settles / self.motion.speed()
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    /// A change drops whatever is still playing.
    pub fn set_motion(&mut self, motion: Motion) {
        if std::mem::replace(&mut self.motion, motion) != motion {
            self.timeline = Timeline::new(motion);
        }
    }

    /// Whether anything but idling moves now, or will within `soon`.
    pub fn is_lively(&self, now: Millis, soon: Millis) -> bool {
        now - self.arrived < FADE_IN
            || self.timeline.is_playing(now * self.motion.speed())
            || self.crawl.is_moving(now, soon)
    }

    /// It is on the hero, unless a tile is being inspected.
    pub fn camera(
        &self,
        game: &Game,
        viewport: Viewport,
        inspected: Option<Pos>,
        now: Millis,
    ) -> Camera {
        let hero =
            self.timeline.place(ThingId::HERO, game.world().hero_at(), now * self.motion.speed());
        Camera::on(inspected.map_or(hero, crate::camera::point), viewport)
    }

    /// The dungeon alone.
    pub fn backdrop(&self, game: &Game, viewport: Viewport, now: Millis) -> Picture {
        self.dungeon(self.moment(game, viewport, None, now), now)
    }

    /// The dungeon, the crawl and the interface.
    pub fn picture(
        &self,
        game: &Game,
        viewport: Viewport,
        controls: Controls,
        now: Millis,
    ) -> Picture {
        let moment = self.moment(game, viewport, controls.inspected, now);
        let mut picture = self.dungeon(moment, now);
        let pen = &mut Pen::new(&mut picture, viewport, controls.pointer, controls.keys);
        hud::draw(pen, moment, controls);
        // It keeps clear of any cursor.
        if controls.aim.is_none() && controls.inspected.is_none() {
            self.crawl.draw(pen, crawl::foot(moment), self.motion, now);
        }
        picture
    }

    fn dungeon(&self, moment: Moment, now: Millis) -> Picture {
        let (mut picture, viewport) = (Picture::new(palette::NIGHT), moment.camera.viewport);
        dungeon::draw(&mut Pen::new(&mut picture, viewport, None, Keys::standard()), moment);
        if now - self.arrived < FADE_IN {
            let veil = palette::NIGHT.faded((1.0 - (now - self.arrived) / FADE_IN) as f32);
            picture.fill(Layer::Light, viewport.area(), veil);
        }
        picture
    }

    pub(crate) fn log(&self) -> &[Line] {
        self.crawl.log()
    }

    pub(crate) fn last_harm(&self) -> &str {
        &self.last_harm
    }

    fn moment<'a>(
        &'a self,
        game: &'a Game,
        viewport: Viewport,
        inspected: Option<Pos>,
        now: Millis,
    ) -> Moment<'a> {
        Moment {
            game,
            world: game.world(),
            timeline: &self.timeline,
            camera: self.camera(game, viewport, inspected, now),
            now: now * self.motion.speed(),
            ambient: self.motion.ambient(now),
        }
    }
}
