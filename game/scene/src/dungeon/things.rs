//! Creatures and objects: as they are where the hero sees, and as they were where she remembers.

use std::f32::consts::TAU;

use waydown_content::{Kind, Sprite};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_rules::{Glimpse, Thing};

use super::outline::Outline;
use super::scramble::scramble;
use super::standing::standing;
use crate::animation::own_cell_at;
use crate::camera::point;
use crate::moment::Moment;
use crate::timeline::Act;
use crate::widgets::Pen;
use crate::{Layer, Millis, Point, Rect, Rgba, Shape, SpriteShape, cell_at, palette};

const CORPSE_TINT: Rgba = Rgba([0.62, 0.52, 0.58, 1.0]);
const SENSED_TINT: Rgba = Rgba([0.45, 0.95, 1.0, 0.8]);
/// Of the hero or an ally in hiding.
const HIDDEN_OPACITY: f32 = 0.45;
/// Long enough ago for any animation to have finished.
const LONG_AGO: Millis = 1e7;

/// One thing, ready to draw.
struct Figure<'a> {
    id: ThingId,
    kind: &'a Kind,
    z: i32,
    place: Point,
    cell: Option<(&'a Sprite, u32)>,
    looks_west: bool,
    is_corpse: bool,
    flash: bool,
    opacity: f32,
    /// The part of its width that it has, which is less while it changes shape.
    width: f32,
    /// Whether she detects it and does not see it.
    is_sensed: bool,
    outline: Option<Outline>,
}

pub fn draw(pen: &mut Pen, moment: Moment) {
    let mut figures = Vec::new();
    // The margin is for sprites that are larger than their tile.
    for at in moment.camera.tiles(2).tiles() {
        if moment.world.is_visible(at) {
            figures.extend(
                moment.world.things_at(at).filter_map(|thing| Figure::seen(moment, thing, at)),
            );
        } else {
            figures.extend(
                moment
                    .world
                    .memory
                    .glimpses(at)
                    .iter()
                    .map(|glimpse| Figure::remembered(moment, glimpse, at)),
            );
        }
    }
    let on_screen = moment.camera.tiles(2);
    for thing in moment.world.detected() {
        let at = moment.world.contents.place_of(thing.id);
        let at = at.filter(|&at| on_screen.contains(at) && !moment.world.is_visible(at));
        figures.extend(at.and_then(|at| Figure::seen(moment, thing, at)));
    }
    // The sort is stable, so ties stay row by row and in order of arrival.
    figures.sort_by_key(|figure| figure.z);
    for level in figures.chunk_by(|a, b| a.z == b.z) {
        for figure in level {
            figure.draw_shadow(pen, moment);
        }
        for figure in level {
            figure.draw(pen, moment);
        }
    }
}

impl<'a> Figure<'a> {
    fn seen(moment: Moment<'a>, thing: &'a Thing, at: Pos) -> Option<Self> {
        let Moment { timeline, now, .. } = moment;
        let start_of = |is_it: fn(&Act) -> bool| timeline.start_of(thing.id, is_it);
        if thing.guise().kind.invisible
            || start_of(|act| matches!(act, Act::Appear)).is_some_and(|start| now < start)
        {
            return None;
        }
        let (at, opacity) = fading(moment, thing, at)?;
        let is_corpse = (thing.class == Class::Corpse || timeline.is_about_to_rise(thing.id, now))
            && !timeline.is_about_to_die(thing.id, now);
        let clip = timeline.acts(thing.id).rev().find_map(|(span, act)| match act {
            // `hide` shows its first frame while it waits, so that a disguise does not change early.
            Act::Clip { name, backwards }
                if span.progress(now).is_some() || (name == "hide" && now < span.start) =>
            {
                Some((name, *backwards, now - span.start))
            }
            _ => None,
        });
        let clip =
            clip.filter(|(_, backwards, _)| !is_corpse && (thing.disguise.is_none() || *backwards));
        let kind =
            if clip.is_some() && thing.look.is_none() { thing.kind() } else { &thing.guise().kind };
        let change = timeline.acts(thing.id).find_map(|(span, act)| match act {
            Act::ChangeFrom(old) if now < span.end() => Some((&**old, span.part(now))),
            _ => None,
        });
        let kind = change.filter(|&(_, part)| part < 0.5).map_or(kind, |(old, _)| old);
        let turned = change.filter(|_| !timeline.is_calm).map_or(0.0, |(_, part)| part);
        // Each thing's clock is offset, so that neighbours do not idle in unison.
        let running =
            LONG_AGO + moment.ambient + Millis::from(scramble(thing.id.0 as i32, 0) % 4096);
        let since = |is_it| start_of(is_it).map_or(running, |start| now - start);
        let cell = |sprite: &Sprite| match (
            clip,
            thing.pose.as_ref().filter(|_| thing.disguise.is_none()),
        ) {
            (Some((name, true, elapsed)), _) => own_cell_at(sprite.animation(name), elapsed, true),
            (Some((name, false, elapsed)), _) => cell_at(sprite, name, elapsed),
            _ if is_corpse => corpse_cell(sprite, since(|act| matches!(act, Act::Die))),
            (_, Some(pose)) => cell_at(sprite, pose, since(|act| matches!(act, Act::Pose))),
            _ => cell_at(sprite, "idle", running),
        };
        Some(Self {
            id: thing.id,
            kind,
            z: if thing.class == Class::Corpse && !is_corpse {
                thing.z().max(thing.profile.z)
            } else {
                thing.z()
            },
            place: timeline.place_with_lunge(thing.id, at, now),
            cell: moment.sprite(kind.sprite.as_ref()).map(|sprite| (sprite, cell(sprite))),
            looks_west: thing.looks_west && kind.is_monster,
            is_corpse,
            flash: timeline
                .acts(thing.id)
                .any(|(span, act)| matches!(act, Act::Flash) && span.progress(now).is_some()),
            opacity,
            width: (1.0 - 2.0 * turned).abs(),
            is_sensed: moment.only_senses(thing, at),
            outline: (moment.has_outlines && thing.is_plainly_creature()).then(|| match thing.id {
                ThingId::HERO => Outline::Hero,
                _ if thing.side.fights(moment.world.hero().side) => Outline::Foe,
                _ => Outline::Friend,
            }),
        })
    }

    fn remembered(moment: Moment<'a>, glimpse: &'a Glimpse, at: Pos) -> Self {
        let kind = &glimpse.profile.kind;
        let cell = |sprite: &Sprite| match &glimpse.pose {
            _ if glimpse.is_corpse => corpse_cell(sprite, LONG_AGO),
            Some(pose) => cell_at(sprite, pose, LONG_AGO),
            None => cell_at(sprite, "idle", 0.0),
        };
        Self {
            id: glimpse.id,
            kind,
            z: glimpse.z,
            place: point(at),
            cell: moment.sprite(kind.sprite.as_ref()).map(|sprite| (sprite, cell(sprite))),
            looks_west: glimpse.looks_west && kind.is_monster,
            is_corpse: glimpse.is_corpse,
            flash: false,
            opacity: 1.0,
            width: 1.0,
            is_sensed: false,
            outline: None,
        }
    }

    fn draw_shadow(&self, pen: &mut Pen, moment: Moment) {
        pen.on(Layer::Things);
        if self.is_corpse || self.is_sensed || self.cell.is_some_and(|(sprite, _)| !sprite.shadow) {
            return;
        }
        let square = moment.camera.square(self.place);
        let (x, y) = (square.centre().0, square.bottom() - square.h * 0.08);
        for (width, height) in [(0.44, 0.15), (0.34, 0.11)] {
            let rim = (0..12)
                .map(|step| (step as f32 / 12.0 * TAU).sin_cos())
                .map(|(sin, cos)| (x + cos * square.w * width, y + sin * square.h * height));
            pen.polygon(rim.collect(), palette::NIGHT.faded(0.32 * self.opacity));
        }
    }

    fn draw(&self, pen: &mut Pen, moment: Moment) {
        let square = moment.camera.square(self.place);
        // What is sensed lies over the light, so that it shows in the dark.
        let layer = if self.is_sensed { Layer::Crawl } else { Layer::Things };
        pen.on(layer);
        if self.is_sensed {
            draw_brackets(pen, square, moment.camera.zoom());
        }
        let tint = match self {
            Self { is_sensed: true, .. } => SENSED_TINT,
            Self { is_corpse: true, .. } => CORPSE_TINT,
            _ => Rgba::WHITE,
        };
        let tint = tint.faded(self.opacity);
        let Some((sprite, cell)) = self.cell else {
            let area = if self.is_corpse {
                Rect { y: square.centre().1, h: square.h / 2.0, ..square }
            } else {
                square
            };
            return pen.tinted_portrait(None, (&self.kind.name, tint), area, moment.now);
        };
        let shape = standing(sprite, cell, square, self.looks_west);
        let width = shape.area.w * self.width;
        let area = Rect { x: shape.area.centre().0 - width / 2.0, w: width, ..shape.area };
        let (flash, subject) = (self.flash, Some(self.id));
        let shape = SpriteShape { tint, flash, subject, area, ..shape };
        if let Some(outline) = self.outline {
            outline.draw(pen, &shape);
        }
        pen.picture.add(layer, Shape::Sprite(shape));
    }
}

/// The tile on which a thing shows, and its opacity. `None` if it is hidden from the hero.
fn fading(moment: Moment, thing: &Thing, at: Pos) -> Option<(Pos, f32)> {
    let acts = || moment.timeline.acts(thing.id).rev();
    let fade_in = acts().find(|(_, act)| matches!(act, Act::FadeIn));
    let come = fade_in.map_or(1.0, |(span, _)| span.part(moment.now));
    let (at, left) = match thing.is_hidden {
        false => (at, 1.0),
        true if !moment.world.is_concealed(thing) && moment.only_senses(thing, at) => (at, 1.0),
        true if !moment.world.is_concealed(thing) => (at, HIDDEN_OPACITY),
        true => acts().find_map(|(span, act)| match act {
            Act::FadeOut(there) => Some((*there, 1.0 - span.part(moment.now))),
            _ => None,
        })?,
    };
    Some((at, come * left)).filter(|&(_, opacity)| opacity > 0.0)
}

/// A mark at each corner of a tile, so that colour is not the only sign of what is sensed.
fn draw_brackets(pen: &mut Pen, square: Rect, pixel: f32) {
    let arm = 4.0 * pixel;
    for (right, low) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        for (w, h) in [(arm, pixel), (pixel, arm)] {
            let (x, y) = (square.x + right * (square.w - w), square.y + low * (square.h - h));
            pen.fill(Rect::new(x, y, w, h), palette::CYAN);
        }
    }
}

/// The dead lie still even without a `dead` animation.
fn corpse_cell(sprite: &Sprite, elapsed: Millis) -> u32 {
    cell_at(sprite, "dead", if sprite.named("dead").is_some() { elapsed } else { 0.0 })
}
