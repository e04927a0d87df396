//! The `chambers` shape.

use std::collections::{BTreeMap, BTreeSet};

use waydown_plugin::digging::Grid;
use waydown_plugin::{Area, Behaviour, Direction, Draft, Generator, Pos};

const PLACES_TRIED: u32 = 60;
/// New rooms go beside one of the last so many, or a large map would fill with failed tries.
const RECENT_ROOMS: usize = 24;
/// What a place gains, in steps nearer the middle, for each room that it touches and each group that it joins.
const NEIGHBOUR_WORTH: i32 = 4;
const GROUP_WORTH: i32 = 12;

/// Rooms wall to wall, joined by gaps in place of corridors. It suits small maps, and a `huddle`.
#[derive(Behaviour)]
pub struct Chambers {
    /// How many corners in a hundred are rounded off, and how many gaps are wide.
    #[param(default = 0, min = 0, max = 100)]
    rough: i32,
    /// How many large rooms in a hundred have pillars.
    #[param(default = 30, min = 0, max = 100)]
    pillars: i32,
}

/// Rooms by their floor, and which of them hang together.
struct Cluster {
    rooms: Vec<Area>,
    owners: Grid<Option<usize>>,
    groups: Groups,
}

/// A union-find forest.
struct Groups(Vec<usize>);

impl Groups {
    fn root(&mut self, mut room: usize) -> usize {
        while self.0[room] != room {
            self.0[room] = self.0[self.0[room]];
            room = self.0[room];
        }
        room
    }

    /// Returns whether they were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }
}

impl Cluster {
    /// Each tile of a room's wall that has another room behind it, with that room and the way through.
    fn gaps(&self, room: Area) -> Vec<(usize, Pos, Direction)> {
        let ways = room.tiles().flat_map(|at| Direction::ALL.map(|way| (at.step(way), way)));
        let walls = ways.filter(|(at, _)| !room.contains(*at));
        walls.filter_map(|(at, way)| Some((self.owners.value(at.step(way))?, at, way))).collect()
    }

    /// Adds the best of the places that `roll` gives, if any is free.
    fn add(&mut self, level: &Draft, roll: impl Fn(&Self) -> Area) -> bool {
        let mut best: Option<(i32, Area)> = None;
        for attempt in 0..PLACES_TRIED * 4 {
            if attempt >= PLACES_TRIED && best.is_some() {
                break;
            }
            let room = roll(self);
            let walled = Area::new(room.min.offset(-1, -1), room.max.offset(1, 1));
            if room.tiles().all(|at| level.authored_tiles().can_dig(at))
                && walled.tiles().all(|at| self.owners.value(at).is_none())
            {
                let near: BTreeSet<usize> = self.gaps(room).into_iter().map(|it| it.0).collect();
                let groups: BTreeSet<usize> = near.iter().map(|&it| self.groups.root(it)).collect();
                let worth = NEIGHBOUR_WORTH * near.len() as i32 + GROUP_WORTH * groups.len() as i32
                    - room.centre().distance(level.area().centre());
                best = best.filter(|it| it.0 >= worth).or(Some((worth, room)));
            }
        }
        let Some((_, room)) = best else { return false };
        let own = self.rooms.len();
        self.groups.0.push(own);
        for (other, ..) in self.gaps(room) {
            self.groups.join(own, other);
        }
        room.tiles().for_each(|at| self.owners.set(at, Some(own)));
        self.rooms.push(room);
        true
    }
}

/// A room of the recipe's size, somewhere over a tile.
fn room_over(level: &Draft, at: Pos) -> Area {
    let (width, height) = (level.throw(level.room_size()), level.throw(level.room_size()));
    let min = at.offset(-level.roll(0, width - 1), -level.roll(0, height - 1));
    Area::new(min, min.offset(width - 1, height - 1))
}

/// The same, one wall away from another.
fn room_beside(level: &Draft, other: Area) -> Area {
    let room = room_over(level, other.centre());
    let (x, y) = match Direction::ALL[level.roll(0, 3) as usize] {
        Direction::North => (0, other.min.y - 2 - room.max.y),
        Direction::South => (0, other.max.y + 2 - room.min.y),
        Direction::West => (other.min.x - 2 - room.max.x, 0),
        Direction::East => (other.max.x + 2 - room.min.x, 0),
    };
    Area::new(room.min.offset(x, y), room.max.offset(x, y))
}

impl Generator for Chambers {
    fn generate(&mut self, level: &mut Draft) {
        let owners = level.authored_tiles().like(None);
        let mut cluster = Cluster { rooms: Vec::new(), owners, groups: Groups(Vec::new()) };
        let wanted = level.rooms_wanted() as usize;
        let doorways = level.authored_rooms().iter().flat_map(|it| &it.doorways);
        let fronts: Vec<Pos> = doorways.map(|(at, out)| at.step(*out)).collect();
        // The game tunnels to any doorway that gets no room.
        for &front in &fronts {
            if cluster.rooms.len() < wanted && cluster.owners.value(front).is_none() {
                cluster.add(level, |_| room_over(level, front));
            }
        }
        while cluster.rooms.len() < wanted {
            let roll = |it: &Cluster| match level
                .pick(&it.rooms[it.rooms.len().saturating_sub(RECENT_ROOMS)..])
            {
                Some(&other) => room_beside(level, other),
                None => room_over(level, level.area().centre()),
            };
            let anywhere = |_: &Cluster| {
                room_over(
                    level,
                    Pos::new(level.roll(1, level.width() - 2), level.roll(1, level.height() - 2)),
                )
            };
            if !cluster.add(level, roll) && !cluster.add(level, anywhere) {
                cluster.rooms.iter().for_each(|&room| level.add_room(room));
                return level.give_up_as_crowded();
            }
        }
        for &room in &cluster.rooms {
            self.hollow(level, room);
        }
        fronts
            .into_iter()
            .filter(|&at| cluster.owners.value(at).is_some())
            .for_each(|at| level.dig(at));
        self.open_gaps(level, &cluster);
    }
}

impl Chambers {
    fn hollow(&self, level: &mut Draft, room: Area) {
        level.add_room(room);
        room.tiles().for_each(|at| level.dig(at));
        let Area { min, max, .. } = room;
        let corners = |inset| {
            let (min, max) = (min.offset(inset, inset), max.offset(-inset, -inset));
            [min, max, Pos::new(min.x, max.y), Pos::new(max.x, min.y)]
        };
        let shortest = (max.x - min.x).min(max.y - min.y) + 1;
        if shortest >= 5 && level.chance(self.pillars) {
            let pair = 2 * level.roll(0, 1) as usize;
            corners(1)[pair..pair + 2].iter().for_each(|&at| level.fill(at));
        } else if shortest >= 4 {
            for at in corners(0) {
                if level.chance(self.rough) {
                    level.fill(at);
                }
            }
        }
    }

    /// Enough to join the rooms that touch, and then the recipe's `loops`.
    fn open_gaps(&self, level: &mut Draft, cluster: &Cluster) {
        let mut walls: BTreeMap<(usize, usize), Vec<Pos>> = BTreeMap::new();
        for (own, &room) in cluster.rooms.iter().enumerate() {
            for (other, at, way) in cluster.gaps(room) {
                if own < other
                    && level.is_dug(at.step(way))
                    && level.is_dug(at.step(way.opposite()))
                {
                    walls.entry((own, other)).or_default().push(at);
                }
            }
        }
        let mut walls: Vec<_> = walls.into_iter().collect();
        let (mut joined, mut loops) =
            (Groups((0..cluster.rooms.len()).collect()), level.throw(level.loops()));
        while !walls.is_empty() {
            let ((a, b), tiles) = walls.swap_remove(level.roll(0, walls.len() as i32 - 1) as usize);
            let is_needed = joined.join(a, b);
            if is_needed || loops > 0 {
                loops -= i32::from(!is_needed);
                let width = tiles.len().min(if level.chance(self.rough) { 2 } else { 1 });
                let first = level.roll(0, (tiles.len() - width) as i32) as usize;
                tiles[first..first + width].iter().for_each(|&at| level.dig(at));
            }
        }
    }
}
