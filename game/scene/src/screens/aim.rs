//! Aiming an item: where it can reach, and what it would hit.

use waydown_plugin::Pos;
use waydown_rules::{Game, Thing};

use super::cursor;
use crate::PlayerMove::{Drop, Use, UseAt};
use crate::hud::{Panels, cursor_bar};
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Input, Layer, Millis, Rect, Rgba, palette};

/// Steps from the hero that the keys can take the cursor.
const FURTHEST: i32 = 12;

pub struct Aim {
    slot: usize,
    target: Pos,
}

impl Aim {
    /// The cursor begins on the first target, or else in front of the hero.
    pub fn new(game: &Game, slot: usize) -> Self {
        let (hero, facing) = (game.world().hero_at(), game.world().hero().facing);
        let ahead = Some(hero.step(facing)).filter(|&at| game.can_aim_at(slot, at));
        Self { slot, target: game.targets(slot).first().copied().or(ahead).unwrap_or(hero) }
    }

    fn fire_at(&mut self, target: Pos, nav: &mut Navigator<impl Context>) {
        self.target = target;
        if nav.context.run().game.can_aim_at(self.slot, target) {
            nav.close_and_pass(Input::Move(UseAt(self.slot, target)));
        }
    }
}

impl<C: Context> Screen<C> for Aim {
    fn handling(&self) -> Handling {
        Handling { follows_pointer: true, ..cursor::HANDLING }
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let game = &nav.context.run().game;
        match input {
            Input::Confirm => self.fire_at(self.target, nav),
            Input::Move(Use(slot)) if slot == self.slot => self.fire_at(self.target, nav),
            Input::Tile(at) => self.fire_at(at, nav),
            Input::Direction(way) => {
                if self.target.step(way).distance(game.world().hero_at()) <= FURTHEST {
                    self.target = self.target.step(way);
                }
            }
            Input::NextTarget => {
                self.target = cursor::next_of(&game.targets(self.slot), self.target)
            }
            Input::Bag | Input::Log | Input::Map => nav.pass(input),
            Input::Move(Use(_) | Drop(_)) | Input::Restart => nav.close_and_pass(input),
            _ => nav.close(),
        }
    }

    fn point_at(&mut self, input: Input) {
        if let Input::Tile(at) = input {
            self.target = at;
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let panels = Panels { aimed_slot: Some(self.slot), ..Panels::default() };
        cursor::draw(pen, context, panels, now, |pen, moment| draw_reach(pen, moment, self));
    }
}

fn draw_reach(pen: &mut Pen, moment: Moment, &Aim { slot, target }: &Aim) {
    let Moment { game, camera, world, .. } = moment;
    let range: Vec<Pos> = world.sight().tiles().filter(|&at| game.can_aim_at(slot, at)).collect();
    let is_allowed = game.can_aim_at(slot, target);
    let mut area = if is_allowed { game.target_area(slot, target) } else { Vec::new() };
    area.retain(|&at| world.is_visible(at));
    pen.on(Layer::Crawl);
    region(pen, moment, &range, palette::CYAN, 0.04);
    region(pen, moment, &area, palette::ORANGE, 0.3);
    let colour = if is_allowed { palette::GOLD } else { palette::RED };
    pen.picture.frame(Layer::Crawl, camera.tile(target), camera.zoom(), colour);

    let name = game.item_in(slot).map_or("", Thing::name);
    let (line, colour) = match is_allowed {
        false => (format!("{name}: out of reach"), palette::PINK),
        true if area.contains(&world.hero_at()) => {
            (format!("{name}: it would hit you too!"), palette::PINK)
        }
        true => (format!("{name}: aim inside the blue line"), palette::CYAN),
    };
    let buttons = [("Use", Input::Confirm), ("Next", Input::NextTarget), ("Cancel", Input::Back)];
    cursor_bar::draw(pen, (&line, colour), &buttons);
}

/// Tints some tiles, and draws a line round them all.
fn region(pen: &mut Pen, moment: Moment, tiles: &[Pos], colour: Rgba, opacity: f32) {
    let line = (moment.camera.zoom() * 0.6).round();
    for &at in tiles {
        let square = moment.camera.tile(at);
        pen.fill(square, colour.faded(opacity));
        let edges = [
            (at.offset(0, -1), Rect { h: line, ..square }),
            (at.offset(0, 1), Rect { y: square.bottom() - line, h: line, ..square }),
            (at.offset(-1, 0), Rect { w: line, ..square }),
            (at.offset(1, 0), Rect { x: square.right() - line, w: line, ..square }),
        ];
        for (_, edge) in edges.into_iter().filter(|(beyond, _)| !tiles.contains(beyond)) {
            pen.fill(edge, colour);
        }
    }
}
