//! Inspecting: a cursor that describes the tile that it is on.

use waydown_plugin::Pos;
use waydown_rules::World;

use super::cursor;
use crate::hud::{self, Panels, cursor_bar};
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::moment::{Moment, sensed_places};
use crate::widgets::Pen;
use crate::{Description, Input, Layer, Millis, palette};

pub struct Inspect {
    at: Pos,
}

impl Inspect {
    pub fn new(world: &World) -> Self {
        Self { at: sights(world).first().copied().unwrap_or(world.hero_at()) }
    }
}

impl<C: Context> Screen<C> for Inspect {
    fn handling(&self) -> Handling {
        cursor::HANDLING
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let world = nav.context.run().game.world();
        match input {
            Input::Direction(way) => {
                let next = self.at.step(way);
                if world.memory.tile(next).is_some() || sensed_places(world).any(|at| at == next) {
                    self.at = next;
                }
            }
            Input::NextTarget => self.at = cursor::next_of(&sights(world), self.at),
            Input::Confirm if self.at != world.hero_at() => {
                nav.close_and_pass(Input::Tile(self.at))
            }
            Input::Confirm | Input::Inspect | Input::Back => nav.close(),
            Input::Bag | Input::Log | Input::Journal | Input::Map => nav.pass(input),
            _ => nav.close_and_pass(input),
        }
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.at)
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        cursor::draw(pen, context, Panels::default(), now, |pen, moment| {
            draw_card(pen, moment, self.at)
        });
    }
}

/// Monsters, then the hero, then objects, then what she senses, each nearest first. A disguise is among the objects.
fn sights(world: &World) -> Vec<Pos> {
    let hero = world.hero_at();
    let monsters = world.monsters_in_sight().into_iter().filter_map(|it| world.place_of(it.id));
    let mut places: Vec<Pos> = monsters.chain([hero]).collect();
    let is_object = |at: &Pos| !world.memory.glimpses(*at).is_empty() && !places.contains(at);
    let mut objects: Vec<Pos> = world.sight().tiles().filter(is_object).collect();
    objects.sort_by_key(|at| at.distance(hero));
    let mut sensed: Vec<Pos> = sensed_places(world).collect();
    sensed.sort_by_key(|&at| (at.distance(hero), at));
    sensed.dedup();
    places.extend(objects.into_iter().chain(sensed));
    places
}

fn draw_card(pen: &mut Pen, moment: Moment, at: Pos) {
    let square = moment.camera.tile(at);
    pen.picture.frame(Layer::Crawl, square, moment.camera.zoom(), palette::GOLD);
    let buttons =
        [("Go there", Input::Confirm), ("Next", Input::NextTarget), ("Done", Input::Back)];
    cursor_bar::draw(pen, moment.game, ("Move the cursor to inspect.", palette::GOLD), &buttons);
    let description = Description::tile(moment.game, at);
    let description = description.unwrap_or_else(|| Description::bare_tile(moment.game, at));
    hud::card_beside(pen, square, at.x < moment.world.hero_at().x, &description);
}
