//! Missiles, bursts, numbers and marked tiles.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use super::standing::standing;
use crate::camera::{between, point};
use crate::moment::Moment;
use crate::timeline::{Flourish, Span};
use crate::widgets::{Align, Pen};
use crate::{Layer, Shape, SpriteShape, cell_at, palette};

const NUMBERS_ON_A_TILE: usize = 2;

pub fn draw(pen: &mut Pen, moment: Moment) {
    let Moment { camera, now, .. } = moment;
    // Two monsters may mark one tile.
    let mut marked = BTreeMap::<_, i32>::new();
    for mark in moment.world.marks_in_sight() {
        *marked.entry(mark.at).or_default() += mark.damage.high;
    }
    for (at, most) in marked {
        let square = camera.tile(at);
        pen.on(Layer::Effects);
        pen.fill(square, palette::RED.faded(0.3));
        pen.picture.frame(Layer::Effects, square, camera.zoom(), palette::RED);
        pen.label("!", square, pen.style(24.0).bold().outlined().aligned(Align::Centre));
        if most > 0 {
            let style = pen.style(14.0).bold().outlined().aligned(Align::Right);
            pen.text(
                &most.to_string(),
                (square.right() - pen.px(4.0), square.bottom() - style.line_height()),
                style,
            );
        }
    }
    for (index, (span, flourish)) in moment.timeline.flourishes.iter().enumerate() {
        let Some(progress) = span.progress(now) else { continue };
        let picture_of = |sprite, place| {
            let sprite = moment.sprite(Some(sprite))?;
            Some(standing(
                sprite,
                cell_at(sprite, "idle", now - span.start),
                camera.square(place),
                false,
            ))
        };
        let shape = match flourish {
            Flourish::Missile { sprite, from, to } => {
                let turned = ((to.y - from.y) as f32).atan2((to.x - from.x) as f32);
                picture_of(sprite, between(point(*from), point(*to), progress))
                    .map(|shape| SpriteShape { turned, ..shape })
            }
            Flourish::Burst { sprite, at } => picture_of(sprite, point(*at)),
            Flourish::Fall { kind, from, to, slide } => kind.sprite.as_ref().and_then(|sprite| {
                let shape = picture_of(sprite, between(point(*from), point(*to), slide.part(now)))?;
                let sunk = Span { start: slide.end(), length: span.end() - slide.end() }.part(now);
                Some(SpriteShape {
                    area: shape.area.inset(shape.area.w.min(shape.area.h) * sunk / 2.0),
                    turned: sunk * PI,
                    ..shape
                })
            }),
            Flourish::Tally { .. } => None,
            Flourish::Number { text, colour, at } => {
                // A later number on the same tile pushes this one up, and soon off.
                let is_later = |(other, flourish): &&(Span, Flourish)| {
                    other.start <= now
                        && matches!(flourish, Flourish::Number { at: there, .. } if there == at)
                };
                let above = moment.timeline.flourishes[index + 1..]
                    .iter()
                    .filter(is_later)
                    .take(NUMBERS_ON_A_TILE)
                    .count();
                if above == NUMBERS_ON_A_TILE || !moment.world.is_visible(*at) {
                    continue;
                }
                let square = camera.tile(*at);
                let risen = if moment.timeline.is_calm { 1.0 } else { (progress * PI * 0.5).sin() };
                let place = (
                    square.centre().0,
                    square.y + square.h * (0.35 - 0.3 * risen) - pen.px(8.0 + 14.0 * above as f32),
                );
                let style = pen
                    .style(if text.len() > 3 { 16.0 } else { 22.0 })
                    .bold()
                    .outlined()
                    .aligned(Align::Centre);
                pen.on(Layer::Crawl);
                pen.text(text, place, style.coloured(colour.faded((1.0 - progress) * 4.0)));
                None
            }
        };
        if let Some(shape) = shape {
            pen.picture.add(Layer::Effects, Shape::Sprite(shape));
        }
    }
}
