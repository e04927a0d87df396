//! A monster's or an object's form, beside its live sheet.

use std::sync::Arc;

use egui::{CentralPanel, Panel, Sense, Ui, vec2};
use waydown_content::{Category, Id, Sprite};
use waydown_rules::{Begin, Start};
use waydown_scene::input::Keys;
use waydown_scene::{Layer, Millis, Play, Viewport, cell_at, standing};

use super::balance::BalancePanel;
use super::dialogs::Dialog;
use super::form::Form;
use super::requests::Request;
use super::tabs::{Address, Subject};
use super::workspace::Desk;
use super::{paint, theme};
use crate::document::Yaml;
use crate::model::{Sort, manage};

/// Where the game puts the nearest monster's sheet, at 1280 x 720.
const SHEET: egui::Rect =
    egui::Rect { min: egui::pos2(12.0, 142.0), max: egui::pos2(262.0, 266.0) };
/// The Balance panel leaves the stats in view, since it is there to follow them.
const LEAST_FORM_HEIGHT: f32 = 165.0;
const EVENTS: [(&str, &str); 5] =
    [("Wake", "hide"), ("Walk", "walk"), ("Attack", "attack"), ("Hurt", "hurt"), ("Dead", "dead")];

/// Plays a sprite as the game does, through the game's own code.
#[derive(Default)]
pub struct Preview {
    /// The animation, and when it began.
    playing: Option<(&'static str, Millis)>,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, sprite: Option<&Arc<Sprite>>) {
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
        desk.textures.sprite(
            &painter,
            &standing(
                sprite,
                paint::animate(ui.ctx(), desk.now, |now| cell_at(sprite, name, now - began)),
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
                self.playing = button.clicked().then_some((name, desk.now)).or(self.playing);
            }
        });
    }
}

#[derive(Default)]
pub struct KindView {
    preview: Preview,
    /// A game with just this monster in it, and the loading of the packs that it is of.
    staged: Option<(u64, Option<Play>)>,
    balance: Option<BalancePanel>,
}

impl KindView {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, subject: Subject) -> Option<Yaml> {
        Panel::right("sheet").exact_size(270.0).resizable(false).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| self.side(ui, desk, subject))
        });
        if let Some(balance) = &mut self.balance {
            let id = Id::new(desk.pack, subject.id);
            let id = desk.schema().resolve(Category::Thing, id.as_str()).unwrap_or(id);
            let height = (ui.available_height() * 0.45).round();
            Panel::bottom("balance")
                .resizable(true)
                .default_size(height)
                .max_size((ui.available_height() - LEAST_FORM_HEIGHT).max(height))
                .show(ui, |ui| balance.show(ui, desk, &id));
        }
        CentralPanel::default().show(ui, |ui| Form::new(desk).file(ui, subject)).inner
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk, subject: Subject) {
        let (schema, id) = (desk.schema(), Id::new(desk.pack, subject.id));
        let kind = schema
            .resolve(Category::Thing, id.as_str())
            .and_then(|id| schema.catalog.kinds.get(&id));
        let sprite = kind.and_then(|it| schema.catalog.sprites.get(it.sprite.as_ref()?));
        ui.add_space(8.0);
        self.preview.show(ui, desk, sprite);
        ui.add_enabled_ui(desk.is_editable(), |ui| {
            ui.horizontal(|ui| {
                let source = sprite.or_else(|| {
                    schema
                        .catalog
                        .kinds
                        .values()
                        .find(|it| it.rarity.is_some() && it.is_monster)
                        .and_then(|it| schema.catalog.sprites.get(it.sprite.as_ref()?))
                });
                if let (true, Some(source)) = (ui.button("Recolour a sprite…").clicked(), source)
                {
                    desk.requests.push(Request::Ask(Dialog::recolouring(
                        source.id.clone(),
                        Some(subject.path.to_owned()),
                        subject.id,
                    )));
                }
                if let Some(sprite) = sprite.filter(|_| ui.button("Frames").clicked()) {
                    let pack = Some(sprite.id.pack().to_owned()).filter(|it| it != desk.pack);
                    desk.requests.push(Request::Open(Address {
                        pack,
                        path: manage::path_of(schema.catalog, Sort::Sprite, &sprite.id),
                    }));
                }
            });
        });
        if subject.sort != Sort::Monster {
            return;
        }
        let toggle = ui.add(egui::Button::new("Balance").selected(self.balance.is_some()));
        if toggle
            .on_hover_text("Has a bot fight it at each depth, again after every change.")
            .clicked()
        {
            self.balance = self.balance.is_none().then(|| BalancePanel::new(ui.ctx()));
        }
        if self.staged.as_ref().is_none_or(|(generation, _)| *generation != desk.checked.generation)
        {
            let start = Start { begin: Begin::Monster(id.to_string()), ..Start::default() };
            self.staged = Some((
                desk.checked.generation,
                Play::new(desk.checked.registry.clone(), &start, 0.0).ok(),
            ));
        }
        ui.add_space(10.0);
        ui.weak("Its sheet, with one roll of its stats:");
        let (response, painter) = ui.allocate_painter(SHEET.size(), Sense::hover());
        if let Some((_, Some(play))) = &self.staged {
            let picture =
                play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), desk.now);
            desk.textures.shapes(
                &painter,
                picture.layer(Layer::Sheets).iter(),
                response.rect.min.round() - SHEET.min,
            );
        }
    }
}
