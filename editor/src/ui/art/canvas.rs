//! The picture that is drawn on, and what is shown over it.

use std::sync::Arc;

use egui::{
    Color32, Key, Mesh, Modifiers, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};
use waydown_content::Sheet;
use waydown_plugin::{Area, Pos};
use waydown_scene::{Rgba, SpriteShape};

use super::gestures::{Gestures, Work};
use super::tools::{ArtTools, Tool};
use super::{OpenArt, colours};
use crate::model::art::{Easel, cells, tip};
use crate::ui::camera::Camera;
use crate::ui::paint::{Textures, caption, scene_rect};
use crate::ui::panel::PanelContext;
use crate::ui::theme;
use crate::ui::widgets::pressed;

/// The side of a square of the pattern that shows through clear pixels.
const CHECK: f32 = 24.0;
const CHECKS: [Color32; 2] =
    [Color32::from_rgb(0x6a, 0x66, 0x80), Color32::from_rgb(0x5a, 0x56, 0x70)];
/// Of the frames before and after.
const GHOSTS: [Rgba; 2] = [Rgba([1.0, 0.45, 0.45, 0.45]), Rgba([0.45, 0.7, 1.0, 0.35])];
/// A pixel is at least this large before the grid shows.
const LEAST_FOR_GRID: f32 = 8.0;
const ZOOM_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

pub struct Canvas {
    pub camera: Camera,
    easel: Option<Easel>,
    gestures: Gestures,
    /// The part of the image that it last showed, and the room that it had.
    shown: Option<(Area, Vec2)>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            camera: Camera::for_pixels(),
            easel: None,
            gestures: Gestures::default(),
            shown: None,
        }
    }
}

impl Canvas {
    pub fn is_pressed(&self) -> bool {
        self.gestures.is_dragging()
    }

    pub fn has_selection(&self) -> bool {
        self.gestures.selection.is_some()
    }

    /// `ghosts` are the cells of the frames before and after.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        art: OpenArt,
        (cell, ghosts): (&mut u32, Option<[u32; 2]>),
        tools: &mut ArtTools,
    ) {
        let (response, painter) =
            ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Canvas"));
        let sheet = art.sheet;
        let frame = if tools.shows_sheet {
            cells::area(&Sheet::whole(sheet.image.clone()), 0)
        } else {
            cells::area(sheet, *cell)
        };
        self.follow(sheet, frame, response.rect.size());
        for (power, _) in (0..)
            .zip(ZOOM_KEYS)
            .filter(|(_, key)| panel.has_keys && pressed(ui, Modifiers::NONE, *key))
        {
            self.camera.zoom_to(2_f32.powi(power));
        }
        self.camera.steer(ui, &response, from_corner(frame, frame));

        let easel = self.easel.get_or_insert_with(|| Easel::new(sheet.image.clone()));
        let pixel_under = |point| self.camera.tile_under(point).offset(frame.min.x, frame.min.y);
        if !panel.document.is_read_only() {
            let is_done = self.gestures.take(
                ui,
                (&response, &pixel_under),
                panel,
                Work { easel, frame, cell_size: sheet.cell_size },
                tools,
            );
            if is_done && easel.finish() {
                art.store(panel, easel.finished.clone(), None);
            }
        }
        panel.textures.follow(ui.ctx(), &sheet.image, easel);

        let hovered = response.hover_pos().map(pixel_under).filter(|&at| frame.contains(at));
        if let Some(at) = hovered.filter(|_| response.is_pointer_button_down_on()) {
            let (column, row) = (at.x as u32 / sheet.cell_size.0, at.y as u32 / sheet.cell_size.1);
            *cell = Some(row * sheet.columns() + column)
                .filter(|&it| column < sheet.columns() && it < sheet.cells())
                .unwrap_or(*cell);
        }
        let sheet = Sheet { image: easel.finished.clone(), ..*sheet };
        let under =
            hovered.and_then(|at| Some((at.offset(-frame.min.x, -frame.min.y), easel.pixel(at)?)));
        self.paint(
            &painter,
            panel.textures,
            (&sheet, frame),
            ghosts.filter(|_| !tools.shows_sheet),
        );
        self.paint_guides(&painter, (&sheet, frame), hovered, tools);
        let place = under
            .map(|(at, colour)| format!("  {at}  {}", colours::name(colour)))
            .unwrap_or_default();
        caption(&painter, format!("Cell {cell}{place}"));
    }

    /// Starts afresh when the image or the frame is another than it was.
    fn follow(&mut self, sheet: &Sheet, frame: Area, room: Vec2) {
        let is_abandoned = |it: &Easel| it.is_mid_stroke() && !self.gestures.is_dragging();
        if self
            .easel
            .take_if(|it| !Arc::ptr_eq(&it.finished, &sheet.image) || is_abandoned(it))
            .is_some()
        {
            self.gestures = Gestures::default();
        }
        if let Some((old, old_room)) = self.shown.replace((frame, room)) {
            if old != frame && !self.gestures.is_dragging() {
                self.gestures = Gestures::default();
                if let Some(easel) = &mut self.easel {
                    easel.put_down();
                }
            }
            if from_corner(old, old) != from_corner(frame, frame)
                || (old_room - room).length() > CHECK
            {
                self.camera.refit();
            }
        }
    }

    fn paint(
        &self,
        painter: &Painter,
        textures: &mut Textures,
        (sheet, frame): (&Sheet, Area),
        ghosts: Option<[u32; 2]>,
    ) {
        let whole = self.camera.area_rect(from_corner(frame, frame));
        painter.rect_filled(painter.clip_rect(), 0.0, theme::NIGHT);
        let (shown, mut checks) = (whole.intersect(painter.clip_rect()), Mesh::default());
        // The squares follow the pixels, unless those are too small.
        let side = self.camera.side() * (CHECK / self.camera.side()).ceil();
        let [first, last] = [shown.min, shown.max].map(|it| ((it - whole.min) / side).floor());
        for y in first.y as i32..=last.y as i32 {
            for x in first.x as i32..=last.x as i32 {
                let square = Rect::from_min_size(
                    whole.min + vec2(x as f32, y as f32) * side,
                    Vec2::splat(side),
                );
                checks.add_colored_rect(
                    square.intersect(whole),
                    CHECKS[(x + y).rem_euclid(2) as usize],
                );
            }
        }
        painter.add(checks);
        let area = scene_rect(whole);
        for (cell, tint) in
            ghosts.into_iter().flatten().zip(GHOSTS).filter(|it| it.0 < sheet.cells())
        {
            textures.sprite(
                painter,
                &SpriteShape { tint, ..SpriteShape::cell(sheet, cell, area) },
                Vec2::ZERO,
            );
        }
        let size = from_corner(frame, frame).max.offset(1, 1);
        let source = waydown_scene::Rect::new(
            frame.min.x as f32,
            frame.min.y as f32,
            size.x as f32,
            size.y as f32,
        );
        textures.sprite(
            painter,
            &SpriteShape { source, ..SpriteShape::cell(sheet, 0, area) },
            Vec2::ZERO,
        );
    }

    fn paint_guides(
        &self,
        painter: &Painter,
        (sheet, frame): (&Sheet, Area),
        hovered: Option<Pos>,
        tools: &ArtTools,
    ) {
        let (camera, local) = (&self.camera, from_corner(frame, frame));
        let (whole, visible) = (camera.area_rect(local), camera.visible(local));
        let lines = |(across, down): (u32, u32), pen: Stroke| {
            if across.min(down) as f32 * camera.side() >= LEAST_FOR_GRID {
                for x in (visible.min.x..=visible.max.x).filter(|it| it % across as i32 == 0) {
                    painter.vline(camera.rect(Pos::new(x, 0)).left(), whole.y_range(), pen);
                }
                for y in (visible.min.y..=visible.max.y).filter(|it| it % down as i32 == 0) {
                    painter.hline(whole.x_range(), camera.rect(Pos::new(0, y)).top(), pen);
                }
            }
        };
        if tools.shows_grid {
            lines((1, 1), Stroke::new(1.0, Color32::from_black_alpha(28)));
        }
        let guide = Stroke::new(1.0, theme::CYAN);
        if tools.shows_sheet {
            lines(sheet.cell_size, Stroke::new(1.0, theme::CYAN.gamma_multiply(0.4)));
        } else {
            if tools.mirrors[0] {
                painter.vline(whole.center().x, whole.y_range(), guide);
            }
            if tools.mirrors[1] {
                painter.hline(whole.x_range(), whole.center().y, guide);
            }
        }
        let outline = |area: Area, colour| {
            let rect = camera.area_rect(from_corner(area, frame));
            painter.rect_stroke(rect, 0.0, Stroke::new(1.0, theme::NIGHT), StrokeKind::Outside);
            painter.rect_stroke(rect, 0.0, Stroke::new(1.0, colour), StrokeKind::Inside);
        };
        if let Some(area) = self.gestures.selection {
            outline(area, theme::GOLD);
        }
        if let Some(at) = hovered {
            let has_tip =
                matches!(tools.tool, Tool::Pencil | Tool::Eraser | Tool::Line | Tool::Rectangle);
            outline(tip(at, if has_tip { tools.tip } else { 1 }), theme::WHITE);
        }
    }
}

/// An area as it is counted from the top left of the frame.
fn from_corner(area: Area, frame: Area) -> Area {
    let [min, max] = [area.min, area.max].map(|it| it.offset(-frame.min.x, -frame.min.y));
    Area::new(min, max)
}
