//! Reading drawn maps, and rooms.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_plugin::{Direction, Pos, Tile};

use super::legend::Legend;
use super::reference::{Use, Wanted};
use super::{Fields, Reader};
use crate::limits::{self, LAYOUT_SIDE};
use crate::yaml::{Data, Mark, Node};
use crate::{Choice, Grid, Id, Layout, Placement, Room};

struct Drawing {
    letters: Grid<char>,
    row_marks: Vec<Mark>,
}

impl Drawing {
    /// Where a tile is written, just inside its row's opening quote.
    fn mark(&self, at: Pos) -> Mark {
        let (line, column) = self.row_marks[at.y as usize];
        (line, column + 1 + at.x as u32)
    }

    fn is_outside(&self, at: Pos) -> bool {
        self.letters.get(at).is_none_or(|&letter| letter == ' ')
    }

    fn is_floor(&self, at: Pos) -> bool {
        self.letters.get(at).is_some_and(|letter| !"# +".contains(*letter))
    }
}

impl Reader<'_> {
    pub fn room(&mut self, id: Id, fields: &mut Fields) -> Option<Room> {
        let name = self.text_or(fields, "name", id.name());
        let rarity = self.rarity(fields);
        let (rotate, mirror) =
            (self.flag_or(fields, "rotate", true), self.flag_or(fields, "mirror", true));
        let layout = self.layout(fields)?;
        if rarity.is_some() && layout.doorways.is_empty() {
            self.report.problems.push(
                layout
                    .place
                    .error("a room with `depths` needs a `+` doorway, where a corridor can attach"),
            );
        }
        Some(Room { id, name, rarity, rotate, mirror, layout })
    }

    /// The keys `layout`, `legend` and `things`.
    pub fn layout(&mut self, fields: &mut Fields) -> Option<Layout> {
        let drawing = fields.need("layout").and_then(|node| self.drawing(node));
        self.bounds = drawing.as_ref().map(|it| (it.letters.width(), it.letters.height()));
        let legend = fields.get("legend").map(|node| self.legend(node)).unwrap_or_default();
        let listed: Vec<_> = fields
            .get("things")
            .map_or(&[][..], Node::items)
            .iter()
            .filter_map(|node| self.placement(node))
            .collect();

        let drawing = drawing?;
        let mut layout = self.lay_out(&drawing, &legend)?;
        let mut shared: BTreeMap<Pos, (Mark, Vec<Arc<Choice>>)> = BTreeMap::new();
        for (mark, at, choice) in listed {
            if !layout.tiles.is_floor(at) {
                self.error::<()>(mark, format!("{at} is not floor"));
            }
            if layout.start == Some(at) {
                let place = self.place(mark);
                self.report.uses.extend(choice.possible().map(|thing| Use {
                    place: place.clone(),
                    thing: thing.clone(),
                    wanted: Wanted::Underfoot,
                }));
            }
            let drawn =
                || legend.get(&drawing.letters.value(at)).cloned().flatten().unwrap_or_default();
            let choice = Arc::new(choice);
            shared.entry(at).or_insert_with(|| (mark, drawn())).1.push(choice.clone());
            layout.things.push(Placement { at, choice });
        }
        shared.into_values().for_each(|(mark, choices)| _ = self.share_tile(mark, choices));
        Some(layout)
    }

    fn drawing(&mut self, node: &Node) -> Option<Drawing> {
        let Data::List(nodes) = &node.data else {
            return self.error(node.mark, "a layout is a list of quoted rows, each as `- \"#..#\"`; in a block of text, `#` rows can be lost as comments");
        };

        if nodes.len() > LAYOUT_SIDE as usize {
            return self.error(node.mark, limits::too_many_rows());
        }
        let rows = self.list(node, |reader, row| match row.text() {
            Some(text) if text.starts_with(['“', '‘', '„']) => {
                reader.error(row.mark, "this row has curly quotes; YAML needs straight ones")
            }
            Some(text) => Some(text.chars().take(LAYOUT_SIDE as usize + 1).collect::<Vec<char>>()),
            None => {
                reader.error(row.mark, "put this row in quotes: without them, `#` starts a comment")
            }
        })?;
        if let Some(index) = rows.iter().position(|row| row.len() > LAYOUT_SIDE as usize) {
            return self.error(
                nodes[index].mark,
                format!("this row is wider than the limit of {LAYOUT_SIDE} x {LAYOUT_SIDE}"),
            );
        }
        // The commonest width is taken as the right one, so that the odd row gets the blame.
        let widths = rows.iter().rev().map(Vec::len);
        let Some(width) = widths
            .clone()
            .max_by_key(|&width| widths.clone().filter(|&it| it == width).count())
            .filter(|&it| it > 0)
        else {
            return self.error(node.mark, "this layout is empty");
        };
        let mut letters = Some(Grid::new(width as i32, rows.len() as i32, ' '));
        for (y, (row, node)) in rows.iter().zip(nodes).enumerate() {
            if row.len() != width {
                letters = self.error(node.mark, format!("this row is {} wide, but the others are {width}; rows must have equal width", row.len()));
            } else if let Some(letters) = &mut letters {
                row.iter()
                    .enumerate()
                    .for_each(|(x, &letter)| letters.set(Pos::new(x as i32, y as i32), letter));
            }
        }
        Some(Drawing { letters: letters?, row_marks: nodes.iter().map(|node| node.mark).collect() })
    }

    fn placement(&mut self, node: &Node) -> Option<(Mark, Pos, Choice)> {
        let (choice, at) =
            self.choice_and(node, |reader, fields| reader.position(fields.need("at")?))?;
        Some((node.mark, at, choice))
    }

    fn lay_out(&mut self, drawing: &Drawing, legend: &Legend) -> Option<Layout> {
        let place = self.place(drawing.row_marks[0]);
        let mut layout = Layout {
            tiles: drawing.letters.like(Tile::Outside),
            doorways: Vec::new(),
            start: None,
            exits: Vec::new(),
            things: Vec::new(),
            place,
        };
        let mut unknown = BTreeSet::new();
        let mut leaks = Vec::new();
        for (at, &letter) in drawing.letters.iter().filter(|(_, letter)| **letter != ' ') {
            layout.tiles.set(at, if drawing.is_floor(at) { Tile::Floor } else { Tile::Wall });
            if drawing.is_floor(at)
                && at.neighbours().into_iter().any(|near| drawing.is_outside(near))
            {
                leaks.push(at);
            }
            match (letter, legend.get(&letter)) {
                ('#' | '.', _) => {}
                ('>', _) => layout.exits.push(at),
                ('+', _) => layout.doorways.extend(self.doorway(drawing, at)),
                ('@', _) => {
                    if let Some(first) = layout.start.replace(at) {
                        self.error::<()>(
                            drawing.mark(at),
                            format!("there is already a start, `@`, at {first}"),
                        );
                    }
                }
                (_, Some(things)) => layout.things.extend(
                    things.iter().flatten().map(|choice| Placement { at, choice: choice.clone() }),
                ),
                (_, None) if unknown.insert(letter) => drop(
                    self.error::<()>(drawing.mark(at), format!("`{letter}` is not in the legend")),
                ),
                (_, None) => {}
            }
        }
        if let Some(&at) = leaks.first() {
            let others = if leaks.len() > 1 {
                format!(", as are {} more tiles", leaks.len() - 1)
            } else {
                String::new()
            };
            return self.error(
                drawing.mark(at),
                format!("the floor at {at} is open to the outside{others}; enclose it with walls"),
            );
        }
        if !layout.tiles.iter().any(|(_, &tile)| tile == Tile::Floor) {
            return self.error(drawing.row_marks[0], "this layout has no floor");
        }
        // Only corners can still be open.
        layout.tiles.enclose();
        Some(layout)
    }

    fn doorway(&mut self, drawing: &Drawing, at: Pos) -> Option<(Pos, Direction)> {
        let out = Direction::ALL.into_iter().find(|&out| {
            drawing.is_outside(at.step(out)) && drawing.is_floor(at.step(out.opposite()))
        });
        out.map(|out| (at, out)).or_else(|| {
            self.error(drawing.mark(at), format!("the doorway at {at} must be in an outer wall, with floor behind it; a door inside a room goes in the legend"))
        })
    }
}
