//! Everything that can be painted: a layout's symbols, and each terrain, monster and object that is loaded.

use egui::{
    Painter, Rect, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo, WidgetType,
    vec2,
};
use waydown_content::{FileType, Id, Schema};
use waydown_scene::Rgba;

use super::state::OpenMap;
use super::tools::{Brush, MapTools, Tool};
use crate::model::listing::name_of;
use crate::ui::panel::PanelContext;
use crate::ui::theme;
use crate::ui::thumbnail;

const SYMBOLS: [(char, &str); 6] = [
    ('#', "Wall"),
    ('.', "Floor"),
    (' ', "Outside"),
    ('+', "Doorway"),
    ('@', "Start"),
    ('>', "Way down"),
];

const SWATCH: f32 = 38.0;
const GAP: f32 = 3.0;

const SEARCH: &str = "Search the palette";

#[derive(Default)]
pub struct Palette {
    /// The generation of the check, and the search, that `found` is for.
    made_for: Option<(u64, String)>,
    found: Vec<(FileType, Vec<Id>)>,
}

impl Palette {
    /// Only the rows in view are drawn.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        map: OpenMap,
        tools: &mut MapTools,
    ) {
        let field = ui.add(
            TextEdit::singleline(&mut tools.search).hint_text(SEARCH).desired_width(f32::INFINITY),
        );
        ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(SEARCH));
        if self.made_for.replace((panel.checked.generation, tools.search.clone())) != self.made_for
        {
            self.found = search(panel.schema(), &tools.search.trim().to_lowercase());
        }
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        symbols(ui, panel, map, tools);
        ui.separator();
        let columns = (((ui.available_width() + GAP) / (SWATCH + GAP)) as usize).max(1);
        let rows: Vec<_> = self
            .found
            .iter()
            .flat_map(|(file_type, ids)| ids.chunks(columns).map(|it| (*file_type, it)))
            .collect();
        let list = ScrollArea::vertical().id_salt("palette").auto_shrink(false);
        list.show_rows(ui, SWATCH, rows.len(), |ui, shown| {
            for (file_type, ids) in &rows[shown] {
                ui.horizontal(|ui| {
                    for id in *ids {
                        thing(ui, panel, tools, *file_type, id);
                    }
                });
            }
        });
    }
}

/// Terrains, monsters and objects, with the pack's own first in each.
fn search(schema: Schema, wanted: &str) -> Vec<(FileType, Vec<Id>)> {
    let found = |file_type: FileType| {
        let mut ids = file_type.category().map(|it| schema.ids(it)).unwrap_or_default();
        ids.retain(|id| {
            let is_of_type =
                file_type == FileType::Terrain || schema.catalog.kinds[id].file_type() == file_type;
            let name = name_of(schema.catalog, file_type, id).unwrap_or_default();
            is_of_type
                && (wanted.is_empty() || format!("{id} {name}").to_lowercase().contains(wanted))
        });
        (file_type, ids)
    };
    [FileType::Terrain, FileType::Monster, FileType::Object].map(found).into()
}

fn thing(
    ui: &mut Ui,
    panel: &mut PanelContext,
    tools: &mut MapTools,
    file_type: FileType,
    id: &Id,
) {
    let catalog = panel.schema().catalog;
    let (brush, name, help) = match (catalog.terrains.get(id), catalog.kinds.get(id)) {
        (Some(it), _) if file_type == FileType::Terrain => {
            (Brush::Terrain(id.clone()), format!("{} terrain", it.name), &it.description)
        }
        (_, Some(it)) => (Brush::Thing(id.clone()), it.name.clone(), &it.description),
        _ => return,
    };
    swatch(ui, tools, brush, (&name, help), |painter, square| {
        thumbnail::paint(painter, panel, square, file_type, id)
    });
}

fn symbols(ui: &mut Ui, panel: &mut PanelContext, map: OpenMap, tools: &mut MapTools) {
    let scenery = map.scenery(panel.schema());
    ui.horizontal_wrapped(|ui| {
        for (letter, name) in SYMBOLS {
            swatch(ui, tools, Brush::Symbol(letter), (name, ""), |painter, square| {
                if let Some(tileset) = scenery.tileset.filter(|_| letter != ' ') {
                    panel.textures.cell(
                        painter,
                        &tileset.sheet,
                        if letter == '#' { tileset.face[0] } else { tileset.floor[0] },
                        square,
                        Rgba::WHITE,
                    );
                }
                scenery.symbol(painter, panel.textures, square, letter);
            });
        }
    });
}

fn swatch(
    ui: &mut Ui,
    tools: &mut MapTools,
    brush: Brush,
    (name, help): (&str, &str),
    paint: impl FnOnce(&Painter, Rect),
) {
    let (area, response) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Paint {name}")));
    let border = if tools.brush == brush {
        theme::GOLD
    } else if response.hovered() {
        theme::STONE
    } else {
        theme::DUSK
    };
    ui.painter().rect(
        area,
        3.0,
        if brush == Brush::Symbol(' ') { theme::NIGHT } else { theme::SLATE },
        Stroke::new(2.0, border),
        StrokeKind::Inside,
    );
    paint(ui.painter(), area.shrink(3.0));
    if response.on_hover_text(format!("{name}\n{help}").trim()).clicked() {
        tools.brush = brush;
        if matches!(tools.tool, Tool::Erase | Tool::Select | Tool::Link | Tool::Room) {
            tools.tool = Tool::Brush;
        }
    }
}
