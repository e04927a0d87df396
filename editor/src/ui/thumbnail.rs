//! A small picture of any thing.

use egui::{Align2, FontId, Mesh, Painter, Rect, Response, Sense, Ui, Vec2, vec2};
use waydown_content::{Animation, FileType, Id, Layout, LazySheet, Sheet};
use waydown_plugin::{Pos, Tile};
use waydown_scene::{Rgba, cell_at};

use super::paint::colour;
use super::panel::PanelContext;
use super::theme;
use crate::model::images::image_path;
use crate::model::listing::{layout_of, name_of};

/// A layout is sampled at so many places along its longer side, at most.
const MOST_SAMPLES: i32 = 18;

pub fn show(
    ui: &mut Ui,
    panel: &mut PanelContext,
    side: f32,
    file_type: FileType,
    id: &Id,
) -> Response {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    if ui.is_rect_visible(area) {
        paint(ui.painter(), panel, area, file_type, id);
    }
    response
}

pub fn paint(
    painter: &Painter,
    panel: &mut PanelContext,
    area: Rect,
    file_type: FileType,
    id: &Id,
) {
    let (schema, catalog) = (panel.schema(), panel.schema().catalog);
    let Some(id) = &file_type.category().and_then(|it| schema.resolve(it, id.as_str())) else {
        return;
    };
    let (sprite, tileset, fill) = match file_type {
        FileType::Monster | FileType::Object => {
            (catalog.kinds.get(id).and_then(|it| it.sprite.as_ref()), None, None)
        }
        FileType::Sprite => (Some(id), None, None),
        FileType::Terrain => catalog
            .terrains
            .get(id)
            .map_or((None, None, None), |it| (it.sprite.as_ref(), None, Some(it.colour))),
        FileType::Status => catalog
            .statuses
            .get(id)
            .map_or((None, None, None), |it| (it.sprite.as_ref(), None, Some(it.colour))),
        FileType::Tileset => (None, Some(id), None),
        _ => (None, catalog.levels.get(id).and_then(|it| it.tileset.as_ref()), None),
    };
    if let Some(layout) = layout_of(catalog, file_type, id) {
        paint_layout(painter, area, layout);
    } else if let Some(sprite) = sprite.and_then(|it| catalog.sprites.get(it)) {
        let sheet = as_edited(panel, FileType::Sprite, &sprite.id, &sprite.sheet);
        panel.textures.cell(
            painter,
            &sheet,
            cell_at(sprite, Animation::IDLE, 0.0),
            area,
            Rgba::WHITE,
        );
    } else if let Some(tileset) = tileset.and_then(|it| catalog.tilesets.get(it)) {
        let sheet = as_edited(panel, FileType::Tileset, &tileset.id, &tileset.sheet);
        panel.textures.cell(painter, &sheet, tileset.face[0], area, Rgba::WHITE);
    } else if let Some(fill) = fill {
        painter.rect_filled(area.shrink(area.width() / 8.0), 3.0, colour(Rgba::of(fill)));
    } else if let Some(letter) = name_of(catalog, file_type, id).and_then(|it| it.chars().next()) {
        let font = FontId::new(area.height() * 0.7, theme::family(true));
        painter.text(area.center(), Align2::CENTER_CENTER, letter, font, theme::GOLD);
    }
}

/// With the open pack's own image, which is already decoded, and is never behind the last stroke.
fn as_edited(panel: &PanelContext, file_type: FileType, id: &Id, loaded: &LazySheet) -> Sheet {
    let document = panel.document;
    let table =
        document.yaml(&file_type.path(id.name())).filter(|_| id.pack() == document.pack_id());
    let image = table.and_then(|it| document.file(&image_path(file_type, it)?)?.image().ok());
    let own = image.map(|it| Sheet { image: it.clone(), cell_size: loaded.cell_size });
    own.filter(|it| it.cells() > 0).unwrap_or_else(|| Sheet::clone(loaded))
}

fn paint_layout(painter: &Painter, area: Rect, Layout { tiles, .. }: &Layout) {
    let step = (tiles.width().max(tiles.height()) + MOST_SAMPLES - 1) / MOST_SAMPLES;
    let size = vec2(tiles.width() as f32, tiles.height() as f32);
    let side = (area.size() / size).min_elem();
    let (corner, mut mesh) = (area.center() - size * side / 2.0, Mesh::default());
    for y in (0..tiles.height()).step_by(step.max(1) as usize) {
        for x in (0..tiles.width()).step_by(step.max(1) as usize) {
            let fill = match tiles.tile(Pos::new(x, y)) {
                Tile::Outside => continue,
                Tile::Floor => theme::SLATE,
                _ => theme::MIST,
            };
            let square = Rect::from_min_size(
                corner + vec2(x as f32, y as f32) * side,
                Vec2::splat(side * step as f32),
            );
            mesh.add_colored_rect(square.intersect(area), fill);
        }
    }
    painter.add(mesh);
}
