//! Everything that can be painted: a layout's symbols, and each terrain, monster and object that is loaded.

use egui::{Painter, Rect, Sense, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use waydown_content::{Category, Id};
use waydown_plugin::Pos;
use waydown_scene::Rgba;

use super::state::OpenMap;
use super::tools::{Brush, Tool, Tools};
use crate::ui::paint::scene_rect;
use crate::ui::panel::PanelContext;
use crate::ui::theme;

const SYMBOLS: [(char, &str); 6] = [
    ('#', "Wall"),
    ('.', "Floor"),
    (' ', "Outside"),
    ('+', "Doorway"),
    ('@', "Start"),
    ('>', "Way down"),
];

pub fn show(ui: &mut Ui, panel: &mut PanelContext, map: OpenMap, tools: &mut Tools) {
    let schema = panel.schema();
    let scenery = map.scenery(schema);
    ui.add(
        TextEdit::singleline(&mut tools.search)
            .hint_text("Search the palette")
            .desired_width(f32::INFINITY),
    );
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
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
    let (ids, search) = (schema.ids(Category::Thing), tools.search.to_lowercase());
    let is_found = |id: &Id, name: &str| format!("{id} {name}").to_lowercase().contains(&search);
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        let terrains = schema
            .ids(Category::Terrain)
            .into_iter()
            .filter_map(|id| schema.catalog.terrains.get(&id));
        for terrain in terrains.filter(|it| is_found(&it.id, &it.name)) {
            swatch(
                ui,
                tools,
                Brush::Terrain(terrain.id.clone()),
                (&format!("{} terrain", terrain.name), &terrain.description),
                |painter, square| {
                    let shapes =
                        scenery.look(terrain).shapes(Pos::default(), scene_rect(square), |_| false);
                    panel.textures.shapes(painter, shapes.iter(), egui::Vec2::ZERO);
                },
            );
        }
    });
    for monsters in [true, false] {
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            let kinds = ids
                .iter()
                .filter_map(|id| schema.catalog.kinds.get(id))
                .filter(|it| it.is_monster == monsters);
            for kind in kinds.filter(|it| is_found(&it.id, &it.name)) {
                swatch(
                    ui,
                    tools,
                    Brush::Thing(kind.id.clone()),
                    (&kind.name, &kind.description),
                    |painter, square| match kind
                        .sprite
                        .as_ref()
                        .and_then(|it| schema.catalog.sprites.get(it))
                    {
                        Some(sprite) => panel.textures.icon(painter, sprite, square),
                        None => scenery.thing(painter, panel.textures, square, Some(&kind.id)),
                    },
                );
            }
        });
    }
}

fn swatch(
    ui: &mut Ui,
    tools: &mut Tools,
    brush: Brush,
    (name, help): (&str, &str),
    paint: impl FnOnce(&Painter, Rect),
) {
    let (area, response) = ui.allocate_exact_size(vec2(38.0, 38.0), Sense::click());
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
