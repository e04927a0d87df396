//! Creatures and objects: as they are where the hero sees, and as they were where she remembers.

use std::f32::consts::TAU;

use waydown_content::{Kind, Sprite};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_rules::{Glimpse, Thing};

use super::scramble::scramble;
use super::standing::standing;
use crate::animation::own_cell_at;
use crate::moment::Moment;
use crate::timeline::Act;
use crate::widgets::Pen;
use crate::{Layer, Millis, Point, Rect, Rgba, Shape, SpriteShape, cell_at, palette};

const CORPSE_TINT: Rgba = Rgba([0.62, 0.52, 0.58, 1.0]);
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
    // The sort is stable, so ties stay row by row and in order of arrival.
    figures.sort_by_key(|figure| figure.z);
    pen.on(Layer::Things);
    for level in figures.chunk_by(|a, b| a.z == b.z) {
        level.iter().for_each(|figure| figure.draw_shadow(pen, moment));
        level.iter().for_each(|figure| figure.draw(pen, moment));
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
        let is_corpse = thing.class == Class::Corpse && !timeline.is_about_to_die(thing.id, now);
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
        let kind = if clip.is_some() { thing.kind() } else { &thing.guise().kind };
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
            place: (at.x as f32, at.y as f32),
            cell: moment.sprite(kind.sprite.as_ref()).map(|sprite| (sprite, cell(sprite))),
            looks_west: glimpse.looks_west && kind.is_monster,
            is_corpse: glimpse.is_corpse,
            flash: false,
        }
    }

    fn draw_shadow(&self, pen: &mut Pen, moment: Moment) {
        if self.is_corpse || self.cell.is_some_and(|(sprite, _)| !sprite.shadow) {
            return;
        }
        let square = moment.camera.square(self.place);
        let (x, y) = (square.centre().0, square.bottom() - square.h * 0.08);
        for (width, height) in [(0.44, 0.15), (0.34, 0.11)] {
            let rim = (0..12)
                .map(|step| (step as f32 / 12.0 * TAU).sin_cos())
                .map(|(sin, cos)| (x + cos * square.w * width, y + sin * square.h * height));
            pen.polygon(rim.collect(), palette::NIGHT.faded(0.32));
        }
    }

    fn draw(&self, pen: &mut Pen, moment: Moment) {
        let square = moment.camera.square(self.place);
        let Some((sprite, cell)) = self.cell else {
            let area = if self.is_corpse {
                Rect { y: square.centre().1, h: square.h / 2.0, ..square }
            } else {
                square
            };
            return pen.portrait(None, &self.kind.name, area, moment.now);
        };
        let tint = if self.is_corpse { CORPSE_TINT } else { Rgba::WHITE };
        pen.picture.add(
            Layer::Things,
            Shape::Sprite(SpriteShape {
                tint,
                flash: self.flash,
                subject: Some(self.id),
                ..standing(sprite, cell, square, self.looks_west)
            }),
        );
    }
}

/// The dead lie still even without a `dead` animation.
fn corpse_cell(sprite: &Sprite, elapsed: Millis) -> u32 {
    cell_at(sprite, "dead", if sprite.named("dead").is_some() { elapsed } else { 0.0 })
}
