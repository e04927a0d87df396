//! A sprite that plays its animations, with a button for each.

use std::sync::Arc;

use egui::{Sense, Ui, vec2};
use waydown_content::Sprite;
use waydown_scene::{Millis, cell_at, standing};

use super::panel::PanelContext;
use super::{paint, theme};

const EVENTS: [(&str, &str); 5] =
    [("Wake", "hide"), ("Walk", "walk"), ("Attack", "attack"), ("Hurt", "hurt"), ("Dead", "dead")];

/// Plays a sprite as the game does, through the game's own code.
#[derive(Default)]
pub struct SpritePreview {
    /// The animation, and when it began.
    playing: Option<(&'static str, Millis)>,
}

impl SpritePreview {
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext, sprite: Option<&Arc<Sprite>>) {
        let (response, painter) = ui.allocate_painter(vec2(250.0, 140.0), Sense::hover());
        painter.rect_filled(response.rect, 4.0, theme::SLATE);
        let Some(sprite) = sprite else {
            painter.text(
                response.rect.center(),
                egui::Align2::CENTER_CENTER,
                "No sprite yet",
                Default::default(),
                theme::WHITE,
            );
            return;
        };
        let (name, began) = self.playing.unwrap_or(("idle", 0.0));
        let tile = if sprite.sheet.cell_size.1 as f32 * sprite.scale > 20.0 { 48.0 } else { 96.0 };
        let square = egui::Rect::from_min_size(
            (response.rect.center_bottom() - vec2(tile / 2.0, tile + 16.0)).round(),
            vec2(tile, tile),
        );
        panel.textures.sprite(
            &painter,
            &standing(
                sprite,
                paint::animate(ui.ctx(), panel.now, |now| cell_at(sprite, name, now - began)),
                paint::scene_rect(square),
                false,
            ),
            egui::Vec2::ZERO,
        );
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            for (label, name) in EVENTS {
                let button = ui.button(label).on_hover_text(if sprite.named(name).is_some() {
                    format!("Plays `{name}`")
                } else {
                    format!("There is no `{name}`, so the game shows `idle`")
                });
                self.playing = button.clicked().then_some((name, panel.now)).or(self.playing);
            }
        });
    }
}
