//! The whole level, as the hero remembers it.

use waydown_plugin::{Area, Direction, Pos, Role, Tile, Whom};
use waydown_rules::{Glimpse, World};

use crate::interface::{Context, Handling, Navigator, Screen};
use crate::moment::sensed_places;
use crate::widgets::{Align, Pen, WIDE_PAGE};
use crate::{Input, Millis, Rect, Rgba, palette};

/// The sides of a tile, at 1280 x 720.
const SIDES: [f32; 8] = [4.0, 5.0, 6.0, 8.0, 10.0, 13.0, 16.0, 22.0];
/// How far one press pans, at 1280 x 720.
const PAN: f32 = 48.0;

/// A tile that is smaller than this, at 1280 x 720, has no room for a symbol.
const LEAST_LETTERED: f32 = 8.0;

/// Its name in the legend, its colour, and a symbol for those who cannot tell the colours apart.
type Marker = (&'static str, Rgba, &'static str);

const HERO: Marker = ("You", palette::WHITE, "@");
const EXIT: Marker = ("Way down", palette::GOLD, ">");
const FOE: Marker = ("Foe", palette::RED, "!");
const TRAP: Marker = ("Trap", palette::PINK, "^");
const LOOT: Marker = ("Loot", palette::LIME, "$");
const LOCK: Marker = ("Lock or lever", palette::CYAN, "+");
const SENSED: Marker = ("Sensed", palette::VIOLET, "?");
const UNSEEN: Marker = ("Not yet seen", palette::NAVY, "");
const SOLID: Marker = ("", palette::DUSK, "");

#[derive(Default)]
pub struct Map {
    /// The tile in the middle, and a place in `SIDES`. The first frame fits them to what is known.
    view: Option<(Pos, usize)>,
}

impl<C: Context> Screen<C> for Map {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        match (input, &mut self.view) {
            (Input::Back | Input::Map | Input::Confirm, _) => nav.close(),
            (Input::Tile(_), _) => nav.close_and_pass(input),
            (Input::Direction(way), Some((centre, zoom))) => {
                let tiles = (PAN / SIDES[*zoom]) as i32;
                *centre = centre.offset(way.delta().0 * tiles, way.delta().1 * tiles);
            }
            (Input::Zoom(steps) | Input::Scroll(steps), Some((_, zoom))) => {
                *zoom = zoom.saturating_add_signed(steps.signum() as isize).min(SIDES.len() - 1)
            }
            _ => {}
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, _: Millis) {
        let world = context.shown().0.world();
        let page = pen.page(&format!("Depth {}, {}", world.depth, world.level_name), WIDE_PAGE);
        let footer = Rect { y: page.bottom() - pen.px(32.0), h: pen.px(32.0), ..page };
        let chart = Rect { h: page.h - footer.h - pen.px(8.0), ..page };
        let span = |zoom: usize| {
            let side = pen.px(SIDES[zoom]);
            (side, (chart.w / side) as i32, (chart.h / side) as i32)
        };
        let (centre, zoom) = self.view.get_or_insert_with(|| {
            let (low, high) = known_bounds(world);
            let fits = |&zoom: &usize| {
                high.x - low.x + 2 < span(zoom).1 && high.y - low.y + 2 < span(zoom).2
            };
            let middle = Pos::new((low.x + high.x) / 2, (low.y + high.y) / 2);
            (0..SIDES.len()).rfind(fits).map_or((world.hero_at(), 0), |zoom| (middle, zoom))
        });
        *centre = Pos::new(
            centre.x.clamp(0, world.tiles.width()),
            centre.y.clamp(0, world.tiles.height()),
        );
        let (side, columns, rows) = span(*zoom);
        let corner = centre.offset(-columns / 2, -rows / 2);
        let shown = Area::new(corner, corner.offset(columns - 1, rows - 1));
        let square = |at: Pos| {
            let (x, y) = ((at.x - corner.x) as f32, (at.y - corner.y) as f32);
            Rect::new(chart.x + x * side, chart.y + y * side, side, side)
        };

        pen.fill(chart, palette::NIGHT);
        for at in shown.tiles() {
            let Some(tile) = world.memory.apparent_tile(at).filter(|&it| it != Tile::Outside)
            else {
                continue;
            };
            let shade = match tile {
                Tile::Floor if world.is_visible(at) => palette::STONE,
                Tile::Floor if !world.memory.has_seen(at) => UNSEEN.1,
                Tile::Floor => palette::SLATE,
                _ => palette::INK,
            };
            pen.fill(square(at), shade);
            for terrain in world.known_terrain(at).iter() {
                pen.fill(square(at), Rgba::of(terrain.colour).faded(0.7));
            }
            if let Some(marker) = world.memory.glimpses(at).iter().rev().find_map(marker_of) {
                draw_marker(pen, square(at), marker);
            }
            if tile == Tile::Floor && at != world.hero_at() {
                pen.hotspot(square(at), Some(Input::Tile(at)));
            }
        }
        let foes = world.foes_in_sight().into_iter().filter_map(|it| world.place_of(it.id));
        let sensed = sensed_places(world).map(|at| (at, SENSED));
        for (at, marker) in foes.map(|at| (at, FOE)).chain(sensed).chain([(world.hero_at(), HERO)])
        {
            if shown.contains(at) {
                draw_marker(pen, square(at), marker);
            }
        }
        draw_footer(pen, footer);
    }
}

fn known_bounds(world: &World) -> (Pos, Pos) {
    let all = Area::new(Pos::new(0, 0), Pos::new(world.tiles.width(), world.tiles.height()));
    let known = all.tiles().filter(|&at| world.memory.tile(at) == Some(Tile::Floor));
    known.chain(sensed_places(world)).fold((world.hero_at(), world.hero_at()), |(low, high), at| {
        (Pos::new(low.x.min(at.x), low.y.min(at.y)), Pos::new(high.x.max(at.x), high.y.max(at.y)))
    })
}

fn draw_marker(pen: &mut Pen, square: Rect, (_, colour, symbol): Marker) {
    pen.fill(square, colour);
    if !symbol.is_empty() && square.h >= pen.px(LEAST_LETTERED) {
        let size = 0.85 * square.h / pen.px(1.0);
        let style = pen.style(size).bold().coloured(palette::NIGHT).aligned(Align::Centre);
        pen.text(symbol, (square.centre().0, square.centre().1 - style.line_height() / 2.0), style);
    }
}

fn marker_of(glimpse: &Glimpse) -> Option<Marker> {
    let (profile, blocks) = (&glimpse.profile, glimpse.presence.blocks.overlaps(Whom::HERO));
    let is_lock = |role: &Role| match role {
        Role::Opens | Role::OpenedBy(_) | Role::OpenedBySignal(_) => blocks,
        role => matches!(role, Role::Sends(_)),
    };
    match glimpse {
        Glimpse { is_corpse: true, .. } => None,
        _ if profile.kind.in_wall => Some(SOLID),
        _ if profile.has(&Role::Exit) => Some(EXIT),
        _ if glimpse.presence.harms.overlaps(Whom::HERO) => Some(TRAP),
        _ if profile.kind.is_item() || profile.has(&Role::Boon) => Some(LOOT),
        _ if profile.roles.iter().any(is_lock) => Some(LOCK),
        _ => blocks.then_some(SOLID),
    }
}

fn draw_footer(pen: &mut Pen, footer: Rect) {
    let (style, swatch, mut x) = (pen.style(15.0), pen.px(15.0), footer.x);
    for marker @ (name, ..) in [HERO, EXIT, FOE, TRAP, LOOT, LOCK, SENSED, UNSEEN] {
        draw_marker(pen, Rect::new(x, footer.centre().1 - swatch / 2.0, swatch, swatch), marker);
        pen.label(name, Rect { x: x + swatch * 1.3, ..footer }, style);
        x += swatch * 2.2 + style.width(name);
    }
    let buttons = [
        ("+", Input::Zoom(1)),
        ("−", Input::Zoom(-1)),
        ("▶", Input::Direction(Direction::East)),
        ("▼", Input::Direction(Direction::South)),
        ("▲", Input::Direction(Direction::North)),
        ("◀", Input::Direction(Direction::West)),
    ];
    for (index, (label, input)) in buttons.into_iter().enumerate() {
        let x = footer.right() - pen.px(40.0) - index as f32 * pen.px(44.0);
        pen.button(Rect { x, w: pen.px(40.0), ..footer }, label, input, false);
    }
}
