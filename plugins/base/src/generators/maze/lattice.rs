//! Every passage that a maze could have: the lines of a square lattice, between its rooms.

use smallvec::SmallVec;
use waydown_plugin::digging::Grid;
use waydown_plugin::digging::search::Graph;
use waydown_plugin::{Direction, Pos, Tile};

use crate::generators::sites::Site;

/// Tiles from one line to the next, which leaves one wall between two passages.
const PITCH: i32 = 2;

/// A straight run between two junctions.
pub struct Passage {
    /// Narrow numbers, here and in a junction, as a huge level has half a million of these.
    ends: [u32; 2],
    /// From a tile of the first junction to one of the second.
    pub from: Pos,
    pub to: Pos,
    pub heading: Direction,
}

impl Passage {
    pub fn ends(&self) -> [usize; 2] {
        self.ends.map(|it| it as usize)
    }

    pub fn other_end(&self, junction: usize) -> usize {
        self.ends()[usize::from(self.ends()[0] == junction)]
    }
}

/// A room, or a crossing of two lines.
pub struct Junction {
    pub at: Pos,
    pub passages: SmallVec<[u32; 4]>,
}

pub struct Lattice {
    pub passages: Vec<Passage>,
    /// The sites come first, in their own order.
    pub junctions: Vec<Junction>,
}

impl Lattice {
    /// The plain rooms must be built already.
    pub fn new(tiles: &Grid<Tile>, sites: &[Site]) -> Self {
        // The map's edge is kept for walls.
        let lines = |side: i32| (1..side - 1).step_by(PITCH as usize);
        let mut site_at = tiles.like(None);
        for (index, site) in sites.iter().enumerate() {
            site.bounds.tiles().for_each(|at| site_at.set(at, Some(index as u32)));
        }
        let mut junction_at = tiles.like(None);
        for (index, site) in sites.iter().enumerate().filter(|(_, site)| site.is_plain) {
            site.bounds.inside().tiles().for_each(|at| junction_at.set(at, Some(index as u32)));
        }
        let junction = |at| Junction { at, passages: SmallVec::new() };
        let mut junctions: Vec<_> = sites.iter().map(Site::centre).map(junction).collect();
        for at in
            lines(tiles.height()).flat_map(|y| lines(tiles.width()).map(move |x| Pos::new(x, y)))
        {
            if site_at.value(at).is_none() {
                junction_at.set(at, Some(junctions.len() as u32));
                junctions.push(junction(at));
            }
        }

        let mut lattice = Self { passages: Vec::with_capacity(2 * junctions.len()), junctions };
        let rows = lines(tiles.height()).map(|y| (Pos::new(0, y), Direction::East));
        let columns = lines(tiles.width()).map(|x| (Pos::new(x, 0), Direction::South));
        for (first, heading) in rows.chain(columns) {
            let line = std::iter::successors(Some(first), |at| Some(at.step(heading)));
            let mut last: Option<(u32, Pos)> = None;
            for at in line.take_while(|&at| tiles.contains(at)) {
                if let Some(junction) = junction_at.value(at) {
                    if let Some((other, from)) = last.filter(|(other, _)| *other != junction) {
                        lattice.add(Passage { ends: [other, junction], from, to: at, heading });
                    }
                    last = Some((junction, at));
                } else if let Some(site) = site_at.value(at) {
                    // A line may go straight through a plain room's wall, but not along it.
                    let is_doorway = [heading, heading.opposite()]
                        .into_iter()
                        .any(|way| junction_at.value(at.step(way)) == Some(site));
                    last = last.filter(|_| is_doorway);
                }
            }
        }
        lattice
    }

    fn add(&mut self, passage: Passage) {
        for end in passage.ends() {
            self.junctions[end].passages.push(self.passages.len() as u32);
        }
        self.passages.push(passage);
    }
}

impl Graph for Lattice {
    /// A junction's number.
    type Node = usize;
    /// A passage's number.
    type Edge = usize;

    fn node_count(&self) -> usize {
        self.junctions.len()
    }

    fn node_number(&self, junction: usize) -> usize {
        junction
    }

    fn edge_number(passage: usize) -> u32 {
        passage as u32
    }

    fn numbered_edge(number: u32) -> usize {
        number as usize
    }

    fn before(&self, junction: usize, passage: usize) -> usize {
        self.passages[passage].other_end(junction)
    }
}
