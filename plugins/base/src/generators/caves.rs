//! The `caves` shape.

use waydown_plugin::digging::Grid;
use waydown_plugin::digging::search::Search;
use waydown_plugin::{Area, Behaviour, Direction, Draft, Generator, Pos, Tile};

use super::digger::Digger;
use super::network;
use super::sites::{self, Site};

/// A tunnel bends until no stretch of it is longer than this.
const LONGEST_STRETCH: i32 = 5;
/// Steps for which a tunnel keeps one width.
const WIDTH_LASTS: (i32, i32) = (3, 6);
/// A tunnel's width is any one of these.
const WIDTHS: [usize; 10] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3];
const FLOOR_PER_PILLAR_TRIED: usize = 14;
/// Open floor round a pillar, in steps.
const PILLAR_CLEARANCE: i32 = 2;

/// Lobed caverns, joined by tunnels that wind, swell and narrow.
#[derive(Behaviour)]
pub struct Caves;

impl Generator for Caves {
    fn generate(&mut self, level: &mut Draft) {
        let Some(mut sites) = sites::place(level, Draft::add_room) else { return };
        let loops = level.throw(level.loops());
        let tiles = level.authored_tiles().clone();
        let mut authored = tiles.like(false);
        for room in level.authored_rooms() {
            room.bounds.tiles().for_each(|at| authored.set(at, true));
        }
        let mut cave = Cave { digger: Digger::new(tiles), authored, level };
        sites.iter().filter(|site| site.is_plain).for_each(|site| cave.hollow(site));
        for (a, b) in network::links(&sites, loops, level) {
            cave.tunnel(sites[a].centre(), sites[b].centre());
        }
        network::hang_authored(&mut sites, |(doorway, out), _, nearest| {
            if cave.tunnel(doorway.step(out), nearest.centre()).is_some() {
                cave.digger.tiles.set(doorway, Tile::Floor);
            }
        });
        cave.erode();
        let mut digger = cave.digger;
        digger.mend_corners();
        for site in sites.iter().filter(|site| site.is_plain) {
            raise_pillars(&mut digger.tiles, site, level);
        }
        digger.hand_over(level);
    }
}

struct Cave<'a> {
    digger: Digger,
    /// The bounds of the authored rooms.
    authored: Grid<bool>,
    level: &'a Draft<'a>,
}

impl Cave<'_> {
    /// Digs an oval in the middle of a site, and one against each of its sides.
    fn hollow(&mut self, site: &Site) {
        let (Area { min, max, .. }, centre) = (site.bounds, site.centre());
        let (width, height) = (max.x - min.x + 1, max.y - min.y + 1);
        let (across, down) = ((width / 4).max(1), (height / 4).max(1));
        let mut lobes = vec![Area::new(centre.offset(-across, -down), centre.offset(across, down))];
        for side in Direction::ALL {
            let (dx, dy) = side.delta();
            let span = |low: i32, whole: i32, push: i32| {
                let length = self.level.roll(whole * 2 / 5, whole * 3 / 4).max(3);
                let slack = whole - length;
                let start = if push == 0 { self.level.roll(0, slack) } else { slack * push.max(0) };
                (low + start, low + start + length - 1)
            };
            let ((left, right), (top, bottom)) = (span(min.x, width, dx), span(min.y, height, dy));
            lobes.push(Area::new(Pos::new(left, top), Pos::new(right, bottom)));
        }
        // Spreading from the centre leaves out any lobe that does not join the rest.
        let mut edge = vec![centre];
        while let Some(at) = edge.pop() {
            if self.digger.tiles.can_dig(at) && lobes.iter().any(|&lobe| is_in_oval(lobe, at)) {
                self.digger.open(&[at]);
                edge.extend(at.neighbours());
            }
        }
    }

    fn tunnel(&mut self, from: Pos, to: Pos) -> Option<()> {
        let mut route = vec![from];
        self.wind(from, to, &mut route)?;
        let (mut width, mut steps_left) = (1, 0);
        for at in route {
            if steps_left == 0 {
                width = self.level.pick(&WIDTHS).copied().unwrap_or(1);
                steps_left = self.level.roll(WIDTH_LASTS.0, WIDTH_LASTS.1);
            }
            steps_left -= 1;
            self.digger.open(&[at]);
            // Two neighbours on one side add a tile to the width, and all four add two.
            for near in at.neighbours().into_iter().take(2 * (width - 1)) {
                if self.digger.tiles.can_dig(near) {
                    self.digger.open(&[near]);
                }
            }
        }
        Some(())
    }

    /// Pushes the middle of a stretch to one side, and then the middle of each half.
    fn wind(&mut self, from: Pos, to: Pos, route: &mut Vec<Pos>) -> Option<()> {
        if from.distance(to) > LONGEST_STRETCH {
            let percent = self.level.roll(15, 35) * if self.level.chance(50) { 1 } else { -1 };
            let middle = Pos::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
            let aside = |percent: i32| {
                middle.offset((from.y - to.y) * percent / 100, (to.x - from.x) * percent / 100)
            };
            let is_free = |at: &Pos| self.digger.tiles.is_inner(*at) && !self.authored.value(*at);
            if let Some(bend) = [aside(percent), aside(-percent)].into_iter().find(is_free) {
                self.wind(from, bend, route)?;
                return self.wind(bend, to, route);
            }
        }
        route.extend(self.stretch(from, to)?);
        Some(())
    }

    /// As straight a way as the authored rooms allow.
    fn stretch(&self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        let remoteness = |at: Pos| ((at.x - to.x).pow(2) + (at.y - to.y).pow(2)) as u32;
        let mut search = Search::new(&self.digger.tiles, from);
        while search.arrival(to).is_none() {
            let (at, _) = search.visit()?;
            for direction in Direction::ALL {
                let next = at.step(direction);
                if self.digger.dug.value(next) || self.digger.tiles.can_dig(next) {
                    search.offer(next, direction, 0, remoteness(next));
                }
            }
        }
        let mut stretch: Vec<Pos> = search.way_back(to).map(|(at, _)| at).collect();
        stretch.reverse();
        Some(stretch)
    }

    /// Wears away specks and thin spurs of rock.
    fn erode(&mut self) {
        for at in self.authored.positions() {
            let open_sides = || at.neighbours().into_iter().filter(|&it| self.digger.dug.value(it));
            if self.digger.tiles.can_dig(at) && open_sides().count() >= 3 {
                self.digger.open(&[at]);
            }
        }
    }
}

/// Whether `at` is in the largest oval that fits `area`.
fn is_in_oval(area: Area, at: Pos) -> bool {
    // In half tiles, so that the middle is a whole number.
    let axis = |min: i32, max: i32, at: i32| {
        (i64::from(2 * at - min - max).pow(2), i64::from(max - min + 1).pow(2))
    };
    let ((x, width), (y, height)) =
        (axis(area.min.x, area.max.x, at.x), axis(area.min.y, area.max.y, at.y));
    x * height + y * width <= width * height
}

/// A pillar has floor all round it, so it cuts no way.
fn raise_pillars(tiles: &mut Grid<Tile>, site: &Site, level: &Draft) {
    let floor: Vec<Pos> = site.bounds.tiles().filter(|&at| tiles.is_floor(at)).collect();
    for _ in 0..floor.len() / FLOOR_PER_PILLAR_TRIED {
        let is_clear = |at: &&Pos| at.within(PILLAR_CLEARANCE).all(|near| tiles.is_floor(near));
        if let Some(&at) = level.pick(&floor).filter(is_clear)
            && at != site.centre()
        {
            tiles.set(at, Tile::Wall);
        }
    }
}
