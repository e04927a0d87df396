//! Panning and zooming a map, or a picture, whose pixels are then its tiles.

use egui::{Key, PointerButton, Pos2, Rect, Response, Ui, Vec2, vec2};
use waydown_plugin::{Area, Pos};

/// The steps of zoom, as the length on screen of a tile or a pixel.
struct Zooms {
    sides: &'static [f32],
    /// The side at 100%.
    natural: f32,
    usual: usize,
    largest_fit: usize,
}

const FOR_TILES: Zooms = Zooms {
    sides: &[0.5, 1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 32.0, 48.0, 64.0, 96.0],
    natural: 16.0,
    usual: 8,
    largest_fit: 9,
};
const FOR_PIXELS: Zooms = Zooms {
    sides: &[
        0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 12.0, 14.0, 16.0, 18.0, 20.0, 24.0,
        32.0, 48.0, 64.0,
    ],
    natural: 1.0,
    usual: 12,
    largest_fit: 16,
};
/// Below this, tiles are flat colours.
pub const SMALLEST_DETAIL: f32 = 6.0;

pub struct Camera {
    /// The place, in tiles, in the middle of the view. `None` until it has been fitted.
    centre: Option<Vec2>,
    zooms: &'static Zooms,
    zoom: usize,
    view: Rect,
    wheel: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: None,
            zooms: &FOR_TILES,
            zoom: FOR_TILES.usual,
            view: Rect::ZERO,
            wheel: 0.0,
        }
    }
}

impl Camera {
    pub fn for_pixels() -> Self {
        Self { zooms: &FOR_PIXELS, ..Self::default() }
    }

    pub fn side(&self) -> f32 {
        self.zooms.sides[self.zoom]
    }

    /// To the nearest step that is no smaller.
    pub fn zoom_to(&mut self, side: f32) {
        self.zoom = self.zooms.sides.iter().position(|&it| it >= side).unwrap_or(self.zoom);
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
            (Some(vec2(tile.x as f32 + 0.5, tile.y as f32 + 0.5)), self.zoom.max(self.zooms.usual));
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
        let percent = |side: f32| format!("{}%", (side / self.zooms.natural * 100.0).round());
        if ui
            .button(percent(self.side()))
            .on_hover_text(format!("0 goes to {}", percent(self.zooms.sides[self.zooms.usual])))
            .clicked()
            || resets
        {
            self.zoom = self.zooms.usual;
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
            self.zoom = self
                .zooms
                .sides
                .iter()
                .rposition(|&side| side <= (self.view.size() / size).min_elem())
                .unwrap_or(0)
                .min(self.zooms.largest_fit);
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
                    .min(self.zooms.sides.len() - 1);
                centre += from_middle / before - from_middle / self.side();
            }
        }
        self.centre = Some(centre.clamp(Vec2::ZERO, size));
    }

    fn origin(&self) -> Pos2 {
        (self.view.center() - self.centre.unwrap_or_default() * self.side()).round()
    }
}
