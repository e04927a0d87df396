//! A monster's or an object's form, beside its live sheet.

use egui::{Button, CentralPanel, Panel, Rect, Sense, Ui};
use waydown_content::{Category, FileType, Id};
use waydown_rules::{Begin, Start};
use waydown_scene::input::Keys;
use waydown_scene::{Layer, LiveRun, Shape, Viewport};

use super::art_buttons;
use super::balance::BalancePanel;
use super::form::Form;
use super::panel::{MeasuredWith, PanelContext, Request, Subject};
use super::preview::SpritePreview;
use crate::document::Yaml;

/// A sheet is at least this large, and nothing else on its layer is.
const LEAST_SHEET: egui::Vec2 = egui::vec2(200.0, 100.0);
/// Keeps the stats in view above the Balance panel, so that they can be tuned while watching it.
const LEAST_FORM_HEIGHT: f32 = 165.0;

#[derive(Default)]
pub struct KindView {
    preview: SpritePreview,
    /// A game with only this monster in it, and what that was made from.
    staged: Option<(MeasuredWith, Option<LiveRun>)>,
    balance: Option<BalancePanel>,
}

impl KindView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
    ) -> Option<Yaml> {
        Panel::right("sheet").exact_size(270.0).resizable(false).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| self.side(ui, panel, subject))
        });
        if let Some(balance) = &mut self.balance {
            let id = Id::new(panel.pack, subject.id);
            let id = panel.schema().resolve(Category::Thing, id.as_str()).unwrap_or(id);
            let height = (ui.available_height() * 0.45).round();
            Panel::bottom("balance")
                .resizable(true)
                .default_size(height)
                .max_size((ui.available_height() - LEAST_FORM_HEIGHT).max(height))
                .show(ui, |ui| balance.show(ui, panel, &id));
        }
        CentralPanel::default().show(ui, |ui| Form::new(panel).file(ui, subject)).inner
    }

    fn side(&mut self, ui: &mut Ui, panel: &mut PanelContext, subject: Subject) {
        let (schema, id) = (panel.schema(), Id::new(panel.pack, subject.id));
        let kind = schema
            .resolve(Category::Thing, id.as_str())
            .and_then(|id| schema.catalog.kinds.get(&id));
        let sprite = kind.and_then(|it| schema.catalog.sprites.get(it.sprite.as_ref()?));
        ui.add_space(8.0);
        self.preview.show(ui, panel, sprite.map(AsRef::as_ref), None);
        art_buttons::show(ui, panel, subject.path, (FileType::Sprite, sprite.map(|it| &it.id)));
        if subject.file_type != FileType::Monster {
            return;
        }
        ui.horizontal(|ui| {
            let toggle = ui.add(Button::new("Balance").selected(self.balance.is_some()));
            if toggle
                .on_hover_text("Has a bot fight it at each depth, again after every change.")
                .clicked()
            {
                self.balance = self.balance.is_none().then(|| BalancePanel::new(panel));
            }
            let tune = ui.add_enabled(panel.is_editable(), Button::new("Auto-tune…"));
            if tune
                .on_hover_text("Finds the numbers at which a fight costs what you want.")
                .clicked()
            {
                panel.requests.push(Request::Tune(subject.path.to_owned()));
            }
        });
        let start = Start { begin: Begin::Monster(id.to_string()), ..panel.start() };
        let made_for = panel.measured_with();
        if self.staged.as_ref().is_none_or(|(old, _)| *old != made_for) {
            self.staged =
                Some((made_for, LiveRun::new(panel.checked.registry.clone(), &start, 0.0).ok()));
        }
        ui.add_space(10.0);
        ui.weak("Its sheet, with one roll of its stats:");
        let Some((_, Some(play))) = &self.staged else { return };
        let picture = play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), panel.now);
        let shapes = picture.layer(Layer::Sheets);
        if let Some(sheet) = monsters_sheet(shapes) {
            let (response, painter) = ui.allocate_painter(sheet.size(), Sense::hover());
            panel.textures.shapes(&painter, shapes.iter(), response.rect.min.round() - sheet.min);
        }
    }
}

/// Where the game puts the sheet under the hero's. Each grows with its statuses.
fn monsters_sheet(shapes: &[Shape]) -> Option<Rect> {
    let bounds = |shape: &Shape| {
        let Shape::Polygon(points, _) = shape else { return None };
        let area = Rect::from_points(&points.iter().map(|&it| it.into()).collect::<Vec<_>>());
        (area.width() >= LEAST_SHEET.x && area.height() >= LEAST_SHEET.y).then_some(area)
    };
    let mut sheets: Vec<Rect> = shapes.iter().filter_map(bounds).collect();
    sheets.sort_by(|a, b| a.top().total_cmp(&b.top()));
    let heros = *sheets.first()?;
    sheets.into_iter().find(|it| it.top() > heros.center().y)
}
