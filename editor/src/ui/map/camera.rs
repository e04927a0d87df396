//! Panning and zooming a map.

use egui::{Key, PointerButton, Pos2, Rect, Response, Ui, Vec2, vec2};
use waydown_plugin::{Area, Pos};

/// Pixels along a tile, at each step of zoom.
const SIDES: [f32; 12] = [0.5, 1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 32.0, 48.0, 64.0, 96.0];
const USUAL_ZOOM: usize = 8;
const LARGEST_FIT: usize = 9;
/// Below this, tiles are flat colours.
pub const SMALLEST_DETAIL: f32 = 6.0;

pub struct Camera {
    /// The place, in tiles, in the middle of the view. `None` until it has been fitted.
    centre: Option<Vec2>,
    zoom: usize,
    view: Rect,
    wheel: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: None, zoom: USUAL_ZOOM, view: Rect::ZERO, wheel: 0.0 }
    }
}

impl Camera {
    pub fn side(&self) -> f32 {
        SIDES[self.zoom]
    }

    pub fn rect(&self, at: Pos) -> Rect {
        Rect::from_min_size(
            self.origin() + vec2(at.x as f32, at.y as f32) * self.side(),
            Vec2::splat(self.side()),
        )
    }

    pub fn area_rect(&self, area: Area) -> Rect {
        self.rect(area.min).union(self.rect(area.max))
    }

    pub fn tile_under(&self, point: Pos2) -> Pos {
        let tile = ((point - self.origin()) / self.side()).floor();
        Pos::new(tile.x as i32, tile.y as i32)
    }

    /// The part of a map that is in view.
    pub fn visible(&self, map: Area) -> Area {
        let clamped =
            |at: Pos| Pos::new(at.x.clamp(map.min.x, map.max.x), at.y.clamp(map.min.y, map.max.y));
        Area::new(clamped(self.tile_under(self.view.min)), clamped(self.tile_under(self.view.max)))
    }

    /// The tiles in view, unless they are too small to show anything on.
    pub fn detailed_tiles(&self, map: Area) -> impl Iterator<Item = Pos> + use<> {
        self.visible(map).tiles().take(if self.side() >= SMALLEST_DETAIL { usize::MAX } else { 0 })
    }

    pub fn look_at(&mut self, tile: Pos) {
        (self.centre, self.zoom) =
            (Some(vec2(tile.x as f32 + 0.5, tile.y as f32 + 0.5)), self.zoom.max(USUAL_ZOOM));
    }

    pub fn refit(&mut self) {
        self.centre = None;
    }

    pub fn buttons(&mut self, ui: &mut Ui) {
        let has_keys = !ui.ctx().text_edit_focused();
        let pressed = |key| has_keys && ui.input(|input| input.key_pressed(key));
        let (fits, resets) = (pressed(Key::Home), pressed(Key::Num0));
        if ui
            .button("Fit")
            .on_hover_text("Home. The wheel zooms; the middle button, or Space and a drag, pans")
            .clicked()
            || fits
        {
            self.refit();
        }
        if ui
            .button(format!("{}%", (self.side() / 16.0 * 100.0).round()))
            .on_hover_text("0 goes to 200%")
            .clicked()
            || resets
        {
            self.zoom = USUAL_ZOOM;
        }
    }

    pub fn is_panning(ui: &Ui) -> bool {
        ui.input(|input| {
            input.key_down(Key::Space) || input.pointer.button_down(PointerButton::Middle)
        })
    }

    pub fn steer(&mut self, ui: &Ui, response: &Response, map: Area) {
        self.view = response.rect;
        let size = vec2(map.max.x as f32 + 1.0, map.max.y as f32 + 1.0);
        if self.centre.is_none() {
            self.zoom = SIDES
                .iter()
                .rposition(|&side| side <= (self.view.size() / size).min_elem())
                .unwrap_or(0)
                .min(LARGEST_FIT);
        }
        let mut centre = self.centre.unwrap_or(size / 2.0);
        if response.dragged() && Self::is_panning(ui) {
            centre -= response.drag_delta() / self.side();
        }
        if let Some(pointer) = response.hover_pos() {
            let notch = |event: &egui::Event| match event {
                egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => {
                    delta.y / 50.0
                }
                egui::Event::MouseWheel { delta, .. } => delta.y,
                _ => 0.0,
            };
            self.wheel += ui.input(|input| input.events.iter().map(notch).sum::<f32>());
            if self.wheel.abs() >= 1.0 {
                // The tile under the pointer stays there.
                let (from_middle, before) = (pointer - self.view.center(), self.side());
                self.zoom = self
                    .zoom
                    .saturating_add_signed(std::mem::take(&mut self.wheel).signum() as isize)
                    .min(SIDES.len() - 1);
                centre += from_middle / before - from_middle / self.side();
            }
        }
        self.centre = Some(centre.clamp(Vec2::ZERO, size));
    }

    fn origin(&self) -> Pos2 {
        (self.view.center() - self.centre.unwrap_or_default() * self.side()).round()
    }
}
