//! A sprite that plays its animations on a dungeon floor, with a button for each.

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use waydown_content::{Animation, PlayMode, Sprite};
use waydown_scene::{Millis, cell_at, duration, standing};

use super::panel::PanelContext;
use super::scenery::usual_tileset;
use super::{animation, paint, sample_scenes, theme};

const EVENTS: [(&str, &str); 5] =
    [("Wake", "hide"), ("Walk", "walk"), ("Attack", "attack"), ("Hurt", "hurt"), ("Dead", "dead")];
const HEIGHT: f32 = 140.0;
/// Between two showings of an animation that plays once.
const PAUSE: Millis = 600.0;

/// Plays a sprite as the game does, through the game's own code.
#[derive(Default)]
pub struct SpritePreview {
    /// The animation, and when it began.
    playing: Option<(&'static str, Millis)>,
}

impl SpritePreview {
    /// With `repeated`, it plays that animation again and again, and has no buttons.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        sprite: Option<&Sprite>,
        repeated: Option<&str>,
    ) {
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), HEIGHT), Sense::hover());
        let is_tall = sprite.is_some_and(|it| it.sheet.cell_size.1 as f32 * it.scale > 24.0);
        let tile = if is_tall { 32.0 } else { 64.0 };
        let corner = response.rect.center_bottom() - vec2(tile / 2.0, tile + 20.0);
        let square = Rect::from_min_size(corner.round(), Vec2::splat(tile));
        painter.rect_filled(response.rect, 0.0, theme::SLATE);
        if let Some(tileset) = usual_tileset(panel.schema()) {
            sample_scenes::floor(&painter, panel.textures, tileset, square);
        }
        let Some(sprite) = sprite else {
            painter.text(
                response.rect.center(),
                Align2::CENTER_CENTER,
                "No sprite yet",
                Default::default(),
                theme::WHITE,
            );
            return;
        };
        let cell = animation::animate(ui.ctx(), panel.now, |now| {
            match repeated.map(|it| sprite.animation(it)) {
                Some(it) if it.play == PlayMode::Once => {
                    cell_at(sprite, &it.name, now % (duration(it) + PAUSE))
                }
                Some(it) => cell_at(sprite, &it.name, now),
                None => {
                    let (name, began) = self.playing.unwrap_or((Animation::IDLE, 0.0));
                    cell_at(sprite, name, now - began)
                }
            }
        });
        panel.textures.sprite(
            &painter,
            &standing(sprite, cell, paint::scene_rect(square), false),
            Vec2::ZERO,
        );
        if repeated.is_none() {
            ui.horizontal_wrapped(|ui| self.buttons(ui, sprite, panel.now));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, sprite: &Sprite, now: Millis) {
        ui.spacing_mut().button_padding.x = 4.0;
        for (label, name) in EVENTS {
            let button = ui.button(label).on_hover_text(if sprite.named(name).is_some() {
                format!("Plays `{name}`")
            } else {
                format!("There is no `{name}`, so the game shows `idle`")
            });
            self.playing = button.clicked().then_some((name, now)).or(self.playing);
        }
    }
}
