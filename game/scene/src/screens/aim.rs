//! Aiming an item or an ability: where it can reach, what it would hit, and what terrain that would set off.

use std::collections::BTreeSet;

use waydown_content::Usable;
use waydown_plugin::{Pos, Role};
use waydown_rules::{Game, Thing};

use super::cursor;
use crate::PlayerMove::{Ability, Drop, Use, UseAt};
use crate::hud::{Panels, cursor_bar};
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Input, Layer, Millis, palette};

/// Steps from the hero that the keys can take the cursor.
const FURTHEST: i32 = 12;

pub struct Aim {
    usable: Usable,
    target: Pos,
}

impl Aim {
    /// The cursor begins on the first target, or else in front of the hero.
    pub fn new(game: &Game, usable: Usable) -> Self {
        let (hero, facing) = (game.world().hero_at(), game.world().hero().facing);
        let ahead = Some(hero.step(facing)).filter(|&at| game.can_aim_at(usable, at));
        Self { usable, target: game.targets(usable).first().copied().or(ahead).unwrap_or(hero) }
    }

    fn fire_at(&mut self, target: Pos, nav: &mut Navigator<impl Context>) {
        self.target = target;
        if nav.context.run().game.can_aim_at(self.usable, target) {
            nav.close_and_pass(Input::Move(UseAt(self.usable, target)));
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
            Input::Move(again) if again.usable() == Some(self.usable) => {
                self.fire_at(self.target, nav)
            }
            Input::Tile(at) => self.fire_at(at, nav),
            Input::Direction(way) => {
                if self.target.step(way).distance(game.world().hero_at()) <= FURTHEST {
                    self.target = self.target.step(way);
                }
            }
            Input::NextTarget => {
                self.target = cursor::next_of(&game.targets(self.usable), self.target)
            }
            Input::Bag | Input::Log | Input::Journal | Input::Map => nav.pass(input),
            Input::Move(Use(_) | Ability(_) | Drop(_)) | Input::Restart => {
                nav.close_and_pass(input)
            }
            _ => nav.close(),
        }
    }

    fn point_at(&mut self, input: Input) {
        if let Input::Tile(at) = input {
            self.target = at;
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let panels = Panels { outlined: Some(self.usable), ..Panels::default() };
        cursor::draw(pen, context, panels, now, |pen, moment| draw_reach(pen, moment, self));
    }
}

fn draw_reach(pen: &mut Pen, moment: Moment, &Aim { usable, target }: &Aim) {
    let Moment { game, camera, world, .. } = moment;
    let range: BTreeSet<Pos> =
        world.sight().tiles().filter(|&at| game.can_aim_at(usable, at)).collect();
    let is_allowed = game.can_aim_at(usable, target);
    let area = if is_allowed { expected_area(game, usable, target) } else { BTreeSet::new() };
    pen.on(Layer::Crawl);
    cursor::region(pen, moment, &range, palette::CYAN, 0.04);
    let caught = if is_allowed { game.catches(usable, target) } else { Vec::new() };
    let tiles = |is_harmful| {
        caught.iter().filter(|it| it.is_harmful == is_harmful).map(|it| it.at).collect()
    };
    let reacting: [BTreeSet<Pos>; 2] = [tiles(false), tiles(true)];
    for (tiles, colour, opacity, symbol) in [
        (&reacting[0], palette::WHITE, 0.18, "~"),
        (&reacting[1], palette::RED, 0.18, "!"),
        (&area, palette::ORANGE, 0.3, "×"),
    ] {
        cursor::region(pen, moment, tiles, colour, opacity);
        let style = pen.style(16.0).bold().outlined();
        let is_own = |at: &&Pos| symbol == "×" || !area.contains(at);
        for square in tiles.iter().filter(is_own).map(|&at| camera.tile(at)) {
            pen.text(
                symbol,
                (square.x + pen.px(4.0), square.bottom() - style.line_height()),
                style,
            );
        }
    }
    let colour = if is_allowed { palette::GOLD } else { palette::RED };
    pen.picture.frame(Layer::Crawl, camera.tile(target), camera.zoom(), colour);

    let name = game.item_in(usable).map_or("", Thing::name);
    let (line, colour) = match is_allowed {
        false => (format!("{name}: out of reach"), palette::PINK),
        true if area.contains(&world.hero_at()) => {
            (format!("{name}: it would hit you too!"), palette::PINK)
        }
        true if let Some(friend) = friend_within(game, usable, &area) => {
            (format!("{name}: {} is in the way too", friend.name()), palette::PINK)
        }
        true if caught.iter().any(|it| it.is_harmful && it.at == world.hero_at()) => {
            (format!("{name}: it would spread to you!"), palette::PINK)
        }
        true if let Some(terrain) = caught.iter().find_map(|it| {
            world.known_terrain(it.at).iter().find(|own| own.reaction(&it.kind).is_some())
        }) =>
        {
            (format!("{name}: it would reach the {}", terrain.name.to_lowercase()), palette::GOLD)
        }
        true => (format!("{name}: aim inside the line"), palette::CYAN),
    };
    let buttons = [("Use", Input::Confirm), ("Next", Input::NextTarget), ("Cancel", Input::Back)];
    cursor_bar::draw(pen, game, (&line, colour), &buttons);
}

fn friend_within<'a>(game: &'a Game, usable: Usable, area: &BTreeSet<Pos>) -> Option<&'a Thing> {
    let (world, item) = (game.world(), game.item_in(usable)?);
    let hurts = item.guise().roles.iter().any(|it| matches!(it, Role::Damages(_)));
    let mut there = area.iter().filter_map(|&at| world.creature_at(at));
    there.find(|it| hurts && it.side == world.hero().side && world.shows(it))
}

/// The tiles in sight that would be hit, as far as she knows.
fn expected_area(game: &Game, usable: Usable, target: Pos) -> BTreeSet<Pos> {
    let world = game.world();
    let mut area: BTreeSet<Pos> = game.target_area(usable, target).into_iter().collect();
    let is_concealed = |at: &Pos| world.creature_at(*at).is_some_and(|it| world.is_concealed(it));
    // A bolt that stopped short would give away the hidden thing that stops it.
    if !area.contains(&target) && area.iter().any(is_concealed) {
        for at in world.hero_at().line_to(target).skip_while(|at| !is_concealed(at)) {
            area.insert(at);
            if world.creature_at(at).is_some_and(|it| it.is_plainly_creature() && world.shows(it)) {
                break;
            }
        }
    }
    area.retain(|&at| world.is_visible(at));
    area
}
