//! A layout's rows, and the map that they make with its legend.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_plugin::{Direction, Pos, Tile};

use super::Legend;
use super::choice::{count_options, count_terrain, share_tile};
use crate::keys::{Codec, Group};
use crate::limits::{self, LAYOUT_SIDE, THINGS_PER_LEVEL, THINGS_PER_PACK};
use crate::read::{Fields, Reader, Use, Wanted};
use crate::yaml::{Data, Node, Yaml};
use crate::{Choice, Grid, Layout, LayoutKeys, Place, Placement, Shape, Writer};

pub struct Drawing {
    letters: Grid<char>,
    row_places: Vec<Place>,
}

impl Drawing {
    /// Where a tile is written, just inside its row's opening quote.
    fn place_of(&self, at: Pos) -> Place {
        let row = self.row_places[at.y as usize].clone();
        Place { column: row.column + 1 + at.x as u32, ..row }
    }

    fn is_outside(&self, at: Pos) -> bool {
        self.letters.get(at).is_none_or(|&letter| letter == ' ')
    }

    fn is_floor(&self, at: Pos) -> bool {
        self.letters.get(at).is_some_and(|letter| !"# +".contains(*letter))
    }
}

/// Places that are read after these must lie within them.
pub struct Rows;

impl Codec<Drawing> for Rows {
    fn shape(&self) -> Shape {
        Shape::Rows
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Drawing> {
        let Data::List(nodes) = &node.data else {
            return reader.refuse(&node.place, "a layout is a list of quoted rows, each as `- \"#..#\"`; in a block of text, `#` rows can be lost as comments");
        };
        if nodes.len() > LAYOUT_SIDE as usize {
            return reader.refuse(&node.place, limits::too_many_rows());
        }
        let rows = reader.list(node, row)?;
        if let Some(index) = rows.iter().position(|row| row.len() > LAYOUT_SIDE as usize) {
            let cause =
                format!("this row is wider than the limit of {LAYOUT_SIDE} x {LAYOUT_SIDE}");
            return reader.refuse(&nodes[index].place, cause);
        }
        // The commonest width is taken as the right one, so that the odd row gets the blame.
        let widths = rows.iter().rev().map(Vec::len);
        let commonest =
            widths.clone().max_by_key(|&width| widths.clone().filter(|&it| it == width).count());
        let Some(width) = commonest.filter(|&it| it > 0) else {
            return reader.refuse(&node.place, "this layout is empty");
        };
        let mut letters = Some(Grid::new(width as i32, rows.len() as i32, ' '));
        for (y, (row, node)) in (0..).zip(rows.iter().zip(nodes)) {
            if row.len() != width {
                letters = reader.refuse(&node.place, format!("this row is {} wide, but the others are {width}; rows must have equal width", row.len()));
            } else if let Some(letters) = &mut letters {
                for (x, &letter) in (0..).zip(row) {
                    letters.set(Pos::new(x, y), letter);
                }
            }
        }
        let letters = letters?;
        reader.within.layout = Some((letters.width(), letters.height()));
        Some(Drawing { letters, row_places: nodes.iter().map(|it| it.place.clone()).collect() })
    }

    fn write(&self, _: Writer, Drawing { letters, .. }: &Drawing) -> Yaml {
        letters.into()
    }
}

fn row(reader: &mut Reader, node: &Node) -> Option<Vec<char>> {
    let cause = match node.text() {
        Some(text) if text.starts_with(['“', '‘', '„']) => {
            "this row has curly quotes; YAML needs straight ones"
        }
        Some(text) => return Some(text.chars().take(LAYOUT_SIDE as usize + 1).collect()),
        None => "put this row in quotes: without them, `#` starts a comment",
    };
    reader.refuse(&node.place, cause)
}

impl Group for LayoutKeys {
    type Model = Layout;

    fn into_model(self, reader: &mut Reader, _: &Fields) -> Option<Layout> {
        let Self { layout: drawing, legend, things } = self;
        count_things(reader, &drawing, &legend)?;
        let mut layout = lay_out(reader, &drawing, &legend)?;
        let mut shared: BTreeMap<Pos, (Place, Vec<Arc<Choice>>)> = BTreeMap::new();
        for (placement, place) in things {
            let Placement { at, choice } = placement.clone();
            if !layout.tiles.is_floor(at) {
                reader.error(&place, format!("{at} is not floor"));
            }
            if layout.start == Some(at) {
                reader.report.uses.extend(choice.possible().map(|thing| Use {
                    place: place.clone(),
                    thing: thing.clone(),
                    wanted: Wanted::Underfoot,
                }));
            }
            let drawn = || legend.get(&drawing.letters.value(at)).cloned().unwrap_or_default();
            shared.entry(at).or_insert_with(|| (place, drawn())).1.push(choice);
            layout.things.push(placement);
        }
        for (place, choices) in shared.values() {
            share_tile(reader, place, choices);
        }
        Some(layout)
    }

    fn from_model(layout: &Layout) -> Self {
        let mut letters = layout.tiles.like(' ');
        for (at, tile) in layout.tiles.iter().filter(|(_, tile)| **tile != Tile::Outside) {
            letters.set(at, if *tile == Tile::Floor { '.' } else { '#' });
        }
        let doorways =
            layout.doorways.iter().flat_map(|&(at, out)| [(at, '+'), (at.step(out), ' ')]);
        let exits = layout.exits.iter().map(|&at| (at, '>'));
        for (at, letter) in doorways.chain(exits).chain(layout.start.map(|at| (at, '@'))) {
            letters.set(at, letter);
        }
        let row_places = vec![layout.place.clone(); letters.height() as usize];
        Self {
            layout: Drawing { letters, row_places },
            legend: Legend::new(),
            things: layout.things.iter().map(|it| (it.clone(), layout.place.clone())).collect(),
        }
    }
}

/// Refuses a drawing whose legend would put down too many things, before any is put down.
fn count_things(reader: &mut Reader, drawing: &Drawing, legend: &Legend) -> Option<()> {
    let total = |count: fn(&[Arc<Choice>]) -> usize| -> usize {
        let counts: BTreeMap<char, usize> =
            legend.iter().map(|(&letter, choices)| (letter, count(choices))).collect();
        drawing.letters.iter().filter_map(|(_, letter)| counts.get(letter)).sum()
    };
    let count = total(count_options);
    let place = &drawing.row_places[0];
    if count > THINGS_PER_LEVEL && count - total(count_terrain) > THINGS_PER_LEVEL {
        return reader.refuse(place, limits::too_many_things("this layout"));
    }
    if reader.report.things_drawn + count > THINGS_PER_PACK {
        let cause = format!(
            "with this one, the pack's layouts have more things than the limit of {THINGS_PER_PACK}"
        );
        return reader.refuse(place, cause);
    }
    reader.report.things_drawn += count;
    Some(())
}

fn lay_out(reader: &mut Reader, drawing: &Drawing, legend: &Legend) -> Option<Layout> {
    let mut layout = Layout {
        overseer: reader.overseer(),
        tiles: drawing.letters.like(Tile::Outside),
        doorways: Vec::new(),
        start: None,
        exits: Vec::new(),
        things: Vec::new(),
        place: drawing.row_places[0].clone(),
    };
    let mut unknown = BTreeSet::new();
    let mut leaks = Vec::new();
    for (at, &letter) in drawing.letters.iter().filter(|(_, letter)| **letter != ' ') {
        layout.tiles.set(at, if drawing.is_floor(at) { Tile::Floor } else { Tile::Wall });
        if drawing.is_floor(at) && at.neighbours().into_iter().any(|it| drawing.is_outside(it)) {
            leaks.push(at);
        }
        match (letter, legend.get(&letter)) {
            ('#' | '.', _) => {}
            ('>', _) => layout.exits.push(at),
            ('+', _) => layout.doorways.extend(doorway(reader, drawing, at)),
            ('@', _) => {
                if let Some(first) = layout.start.replace(at) {
                    let cause = format!("there is already a start, `@`, at {first}");
                    reader.error(&drawing.place_of(at), cause);
                }
            }
            (_, Some(choices)) => {
                layout.things.extend(choices.iter().cloned().map(|choice| Placement { at, choice }))
            }
            (_, None) if unknown.insert(letter) => {
                reader.error(&drawing.place_of(at), format!("`{letter}` is not in the legend"))
            }
            (_, None) => {}
        }
    }
    if let [at, others @ ..] = &leaks[..] {
        let others = match others.len() {
            0 => String::new(),
            count => format!(", as are {count} more tiles"),
        };
        let cause =
            format!("the floor at {at} is open to the outside{others}; enclose it with walls");
        return reader.refuse(&drawing.place_of(*at), cause);
    }
    if !layout.tiles.iter().any(|(_, &tile)| tile == Tile::Floor) {
        return reader.refuse(&layout.place, "this layout has no floor");
    }
    // Only corners can still be open.
    layout.tiles.enclose();
    Some(layout)
}

fn doorway(reader: &mut Reader, drawing: &Drawing, at: Pos) -> Option<(Pos, Direction)> {
    let out = Direction::ALL
        .into_iter()
        .find(|&out| drawing.is_outside(at.step(out)) && drawing.is_floor(at.step(out.opposite())));
    out.map(|out| (at, out)).or_else(|| {
        reader.refuse(&drawing.place_of(at), format!("the doorway at {at} must be in an outer wall, with floor behind it; a door inside a room goes in the legend"))
    })
}
