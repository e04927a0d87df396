//! One game on screen: its timeline, its crawl and its sounds.

use std::sync::Arc;

use waydown_content::{Command, Id, Sound};
use waydown_language::Language;
use waydown_plugin::{Pos, ThingId};
use waydown_rules::{Event, Game, Happening, Tone};

use crate::crawl::{self, Crawl, Line};
use crate::hud::{self, Panels};
use crate::input::Keys;
use crate::moment::Moment;
use crate::soundtrack::Soundtrack;
use crate::timeline::{Looks, Timeline};
use crate::widgets::Pen;
use crate::{
    Camera, Layer, Millis, Motion, Picture, Point, Viewport, camera, dungeon, exchange, palette,
};

const FADE_IN: Millis = 450.0;

#[derive(Default)]
pub struct Scene {
    /// Its clock runs at the speed of `motion`.
    timeline: Timeline,
    motion: Motion,
    crawl: Crawl,
    /// Whether creatures are outlined, for poor sight.
    pub has_outlines: bool,
    soundtrack: Soundtrack,
    arrived: Millis,
    /// The line about the last harm that came to the hero.
    last_harm: String,
    /// When the first blow of the last command that hurt the hero lands.
    first_blow: Option<Millis>,
    /// How things looked before the command that is being played.
    looks: Option<Looks>,
}

/// Harm from a creature, or from something that is gone with its blast. A trap that stays was there
/// to be seen, and so was a status.
fn is_blow_on_hero(event: &Event, game: &Game) -> bool {
    match event.what {
        Happening::Damage { actor: Some(actor), target: ThingId::HERO, amount: 1.., .. } => {
            game.world().thing(actor).is_none_or(|it| it.kind().is_monster)
        }
        _ => false,
    }
}

/// The crawl has few lines, so a status is told of one monster for all, and its end only in the log.
fn is_aside<'a>(event: &'a Event, told: &mut Vec<&'a Id>) -> bool {
    match &event.what {
        Happening::Status { target, status, gained } if *target != ThingId::HERO => {
            let is_news = *gained && !told.contains(&status);
            told.extend(is_news.then_some(status));
            !is_news
        }
        _ => false,
    }
}

impl Scene {
    /// Call this just before a command is played, to keep what its events do not tell.
    pub fn prepare(&mut self, command: Command, game: &Game, now: Millis) {
        self.looks = Some(Looks::of(game.world()));
        for line in exchange::lines(game, command) {
            self.crawl.note(&line, game.world().turn, now);
        }
    }

    /// Takes the events of one command, after fast-forwarding what is left of the one before.
    pub fn play(&mut self, events: &[Event], game: &Game, now: Millis) {
        let speed = self.motion.speed();
        self.timeline.fast_forward(now * speed);
        self.crawl.fast_forward(now);
        let looks = self.looks.take();
        let moments = if events.iter().any(|event| matches!(event.what, Happening::Arrive { .. })) {
            // A level's first events are not animated, or they would give disguises away.
            (self.timeline, self.arrived) = (Timeline::new(self.motion), now);
            vec![now; events.len()]
        } else {
            let moments = self.timeline.schedule(events, game, looks, now * speed);
            moments.into_iter().map(|it| it / speed).collect()
        };
        self.soundtrack.schedule(events, &moments, game, now);
        let is_blow = |event: &Event| is_blow_on_hero(event, game);
        self.first_blow = events.iter().position(is_blow).map(|index| moments[index]);
        let was_refused = events.iter().any(|event| event.what == Happening::Refused);
        let mut told = Vec::new();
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
            if is_aside(event, &mut told) {
                self.crawl.note(&event.text, event.turn, now);
            } else if !(was_refused && self.crawl.renew(&event.text, event.turn, now)) {
                self.crawl.add(&event.text, event.tone, event.turn, moment);
            }
        }
    }

    /// The sounds whose moment has come. Each is given once.
    pub fn take_sounds(&mut self, now: Millis) -> Vec<Arc<Sound>> {
        self.soundtrack.take_due(now)
    }

    /// What should be playing in a loop.
    pub fn music<'a>(&self, game: &'a Game) -> Option<&'a Arc<Sound>> {
        self.soundtrack.music(game)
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

    /// Whether the last command's steps have ended, and its blows landed.
    pub fn is_still(&self, now: Millis) -> bool {
        now * self.motion.speed() >= self.timeline.rests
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

    /// Centred on `focus`, or else on the hero.
    pub fn camera(
        &self,
        game: &Game,
        viewport: Viewport,
        focus: Option<Pos>,
        now: Millis,
    ) -> Camera {
        let hero =
            self.timeline.place(ThingId::HERO, game.world().hero_at(), now * self.motion.speed());
        Camera::on(focus.map_or(hero, camera::point), viewport)
    }

    /// The dungeon alone, which every screen is drawn over.
    pub fn backdrop(
        &self,
        game: &Game,
        camera: Camera,
        language: &Language,
        now: Millis,
    ) -> Picture {
        let mut picture = Picture::new(palette::NIGHT, camera);
        let pen = &mut Pen::new(&mut picture, camera.viewport, None, (Keys::standard(), language));
        dungeon::draw(pen, self.moment(game, camera, now));
        if now - self.arrived < FADE_IN {
            let veil = palette::NIGHT.faded((1.0 - (now - self.arrived) / FADE_IN) as f32);
            picture.fill(Layer::Light, camera.viewport.area(), veil);
        }
        picture
    }

    /// The panels, the card of whatever is pointed at, and the crawl.
    pub fn draw_hud(&self, pen: &mut Pen, game: &Game, panels: Panels, now: Millis) {
        let moment = self.moment(game, pen.picture.camera, now);
        hud::draw(pen, moment, panels, |pen| hud::draw_pointed(pen, moment));
        self.draw_crawl(pen, game, pen.viewport.height, now);
    }

    /// The dungeon and the HUD in English, with no screen over them.
    pub fn picture(
        &self,
        game: &Game,
        viewport: Viewport,
        pointer: Option<Point>,
        keys: &Keys,
        now: Millis,
    ) -> Picture {
        let mut picture =
            self.backdrop(game, self.camera(game, viewport, None, now), Language::english(), now);
        let pen = &mut Pen::new(&mut picture, viewport, pointer, (keys, Language::english()));
        self.draw_hud(pen, game, Panels::default(), now);
        picture
    }

    /// The crawl alone, ending no lower than `lowest`.
    pub(crate) fn draw_crawl(&self, pen: &mut Pen, game: &Game, lowest: f32, now: Millis) {
        let (x, y) = crawl::foot(self.moment(game, pen.picture.camera, now));
        self.crawl.draw(pen, (x, y.min(lowest)), self.motion, now);
        pen.on(Layer::Overlay);
    }

    pub fn log(&self) -> &[Line] {
        self.crawl.log()
    }

    pub(crate) fn last_harm(&self) -> &str {
        &self.last_harm
    }

    pub(crate) fn first_blow(&self) -> Option<Millis> {
        self.first_blow
    }

    pub(crate) fn moment<'a>(&'a self, game: &'a Game, camera: Camera, now: Millis) -> Moment<'a> {
        Moment {
            game,
            world: game.world(),
            timeline: &self.timeline,
            camera,
            now: now * self.motion.speed(),
            ambient: self.motion.ambient(now),
            has_outlines: self.has_outlines,
        }
    }
}
