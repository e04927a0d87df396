//! One game on screen.

use waydown_content::{Id, Sprite};
use waydown_plugin::{Pos, ThingId};
use waydown_rules::{Event, Game, Happening, Thing, Tone, World};

use crate::crawl::{Crawl, Line};
use crate::timeline::Timeline;
use crate::widgets::Pen;
use crate::{Camera, Layer, Millis, Picture, Point, Viewport, dungeon, hud, palette};

const FADE_IN: Millis = 450.0;

/// An item that is being aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub slot: usize,
    pub target: Pos,
}

/// What the player is doing between commands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    pub pointer: Option<Point>,
    pub aim: Option<Aim>,
    /// In a replay, there are no buttons to give commands with.
    pub is_watching: bool,
}

#[derive(Default)]
pub struct Scene {
    timeline: Timeline,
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
    pub now: Millis,
}

impl<'a> Moment<'a> {
    pub fn sprite(self, id: Option<&Id>) -> Option<&'a Sprite> {
        self.game.catalog().sprites.get(id?).map(AsRef::as_ref)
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
        self.timeline.fast_forward(now);
        self.crawl.fast_forward(now);
        let moments = if events.iter().any(|event| matches!(event.what, Happening::Arrive { .. })) {
            // The old level is gone, and nobody should see a mimic put on its disguise.
            (self.timeline, self.arrived) = (Timeline::default(), now);
            vec![now; events.len()]
        } else {
            self.timeline.schedule(events, game, now)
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
        self.timeline.settles
    }

    pub fn camera(&self, game: &Game, viewport: Viewport, now: Millis) -> Camera {
        Camera::on(self.timeline.place(ThingId::HERO, game.world().hero_at(), now), viewport)
    }

    /// The dungeon alone.
    pub fn backdrop(&self, game: &Game, viewport: Viewport, now: Millis) -> Picture {
        let mut picture = Picture::new(palette::NIGHT);
        dungeon::draw(
            &mut Pen::new(&mut picture, viewport, None),
            self.moment(game, viewport, now),
        );
        if now - self.arrived < FADE_IN {
            picture.fill(
                Layer::Light,
                viewport.area(),
                palette::NIGHT.faded((1.0 - (now - self.arrived) / FADE_IN) as f32),
            );
        }
        picture
    }

    /// The dungeon, the crawl and the interface.
    pub fn picture(
        &self,
        game: &Game,
        viewport: Viewport,
        controls: Controls,
        now: Millis,
    ) -> Picture {
        let mut picture = self.backdrop(game, viewport, now);
        let (pen, moment) = (
            &mut Pen::new(&mut picture, viewport, controls.pointer),
            self.moment(game, viewport, now),
        );
        hud::draw(pen, moment, controls);
        // It keeps clear of whoever stands just north of the hero, and of any target.
        if controls.aim.is_none() {
            self.crawl.draw(
                pen,
                (viewport.width / 2.0, viewport.height / 2.0 - moment.camera.tile_side() * 1.6),
                now,
            );
        }
        picture
    }

    pub(crate) fn log(&self) -> &[Line] {
        self.crawl.log()
    }

    pub(crate) fn last_harm(&self) -> &str {
        &self.last_harm
    }

    fn moment<'a>(&'a self, game: &'a Game, viewport: Viewport, now: Millis) -> Moment<'a> {
        Moment {
            game,
            world: game.world(),
            timeline: &self.timeline,
            camera: self.camera(game, viewport, now),
            now,
        }
    }
}
