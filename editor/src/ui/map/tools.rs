//! The chosen tool, brush and overlays, which all maps share.

use egui::{Key, Modifiers, Ui};
use waydown_content::{Category, Id, Schema};

use crate::document::Yaml;
use crate::model::drawing::{Cell, Clip, terrain_of};
use crate::ui::camera::Camera;
use crate::ui::panel::{EditCommand, PanelContext};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Room,
    Fill,
    Erase,
    Select,
    Link,
}

const TOOLS: [(Tool, &str, Key, &str); 8] = [
    (Tool::Brush, "Brush", Key::B, "A right click picks what is there"),
    (Tool::Line, "Line", Key::L, "Drag from end to end"),
    (Tool::Rectangle, "Rectangle", Key::U, "Press U again for a room outline"),
    (Tool::Room, "Room", Key::U, "Walls round floor"),
    (Tool::Fill, "Fill", Key::F, "Every like tile that is joined to this one"),
    (
        Tool::Erase,
        "Erase",
        Key::E,
        "Things, if you start on one, and otherwise the tiles themselves",
    ),
    (
        Tool::Select,
        "Select",
        Key::R,
        "Click a thing to edit it. Drag to select, and drag that to move it",
    ),
    (Tool::Link, "Link", Key::K, "Drag from a lever to its spikes or door"),
];

#[derive(Clone, PartialEq)]
pub enum Brush {
    /// One of the letters that mean the same in every layout.
    Symbol(char),
    Thing(Id),
    Terrain(Id),
    /// A tile as it was picked, parameters and all.
    Picked(Cell),
}

impl Brush {
    /// What a tile becomes when this is painted on it.
    pub fn applied_to(&self, old: Cell, schema: Schema) -> Cell {
        let is_monster = |id: Option<&Id>| {
            id.and_then(|it| schema.catalog.kinds.get(it)).is_some_and(|it| it.takes_up_tile())
        };
        match self {
            Self::Picked(cell) => cell.clone(),
            Self::Symbol('.') => {
                let things = old.things.into_iter().filter(|it| terrain_of(it, schema).is_none());
                Cell { symbol: '.', things: things.collect() }
            }
            Self::Symbol('>') => Cell { symbol: '>', ..old },
            Self::Symbol('@') => {
                let things = old.things.into_iter().filter(|it| terrain_of(it, schema).is_some());
                Cell { symbol: '@', things: things.collect() }
            }
            Self::Terrain(id) => match schema.catalog.terrains.get(id) {
                Some(terrain) => old.with_terrain(terrain, schema),
                None => old,
            },
            Self::Symbol(symbol) => Cell::bare(*symbol),
            Self::Thing(id) => {
                let resolve = |thing: &Yaml| schema.resolve(Category::Thing, thing.id());
                let mut things = old.things;
                if things.iter().all(|it| resolve(it).as_ref() != Some(id)) {
                    things.retain(|it| !(is_monster(Some(id)) && is_monster(resolve(it).as_ref())));
                    things.push(Yaml::Scalar(schema.spell(Category::Thing, id)));
                }
                Cell {
                    symbol: if old.symbol == '>' || (old.symbol == '@' && !is_monster(Some(id))) {
                        old.symbol
                    } else {
                        '.'
                    },
                    things,
                }
            }
        }
    }
}

pub struct MapTools {
    pub tool: Tool,
    pub brush: Brush,
    pub clipboard: Option<Clip>,
    pub command: Option<EditCommand>,
    /// For previews and playtests.
    pub seed: u64,
    pub search: String,
    pub shows_grid: bool,
    pub shows_sight: bool,
    pub shows_unreachable: bool,
}

impl Default for MapTools {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            brush: Brush::Symbol('#'),
            clipboard: None,
            command: None,
            seed: 1,
            search: String::new(),
            shows_grid: true,
            shows_sight: false,
            shows_unreachable: true,
        }
    }
}

impl MapTools {
    pub(super) fn read_keys(&mut self, ui: &Ui, panel: &PanelContext) {
        if !panel.has_keys {
            return;
        }
        self.command = EditCommand::read(ui, EditCommand::ON_MAP).or(self.command);
        ui.input_mut(|input| {
            let pressed = TOOLS
                .into_iter()
                .filter(|(_, _, key, _)| input.modifiers.is_none() && input.key_pressed(*key));
            self.tool =
                pressed.map(|(tool, ..)| tool).find(|&tool| tool != self.tool).unwrap_or(self.tool);
            self.shows_grid ^= input.consume_key(Modifiers::NONE, Key::G);
        });
    }

    pub(super) fn bar(&mut self, ui: &mut Ui, camera: &mut Camera) {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (tool, name, key, help) in TOOLS {
            ui.selectable_value(&mut self.tool, tool, format!("{name} {}", key.name()))
                .on_hover_text(help);
        }
        ui.separator();
        ui.toggle_value(&mut self.shows_grid, "Grid G");
        ui.toggle_value(&mut self.shows_sight, "Sight")
            .on_hover_text("What can be seen from the pointer");
        ui.toggle_value(&mut self.shows_unreachable, "Unreachable")
            .on_hover_text("Cross out floor that the hero cannot get to");
        ui.separator();
        camera.buttons(ui);
    }
}
