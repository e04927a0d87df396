//! The sliders that recolour a sprite, beside the result.

use std::sync::Arc;

use egui::{ComboBox, Slider, Ui, vec2};
use waydown_content::{Catalog, Id, Sheet, Sprite};

use crate::document::File;
use crate::model::recolour::{Recolour, encode_png};
use crate::ui::paint::Textures;
use crate::ui::theme;

pub struct Recolouring {
    colours: Recolour,
    preview: Option<Sprite>,
}

impl Default for Recolouring {
    fn default() -> Self {
        Self { colours: Recolour { hue: 120.0, saturation: 1.0, brightness: 1.0 }, preview: None }
    }
}

impl Recolouring {
    /// The recoloured sheet.
    pub fn png(&self) -> Option<Arc<File>> {
        self.preview.as_ref().map(|it| File::new(encode_png(&it.sheet.image)))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        catalog: &Catalog,
        textures: &mut Textures,
        source: &mut Id,
    ) {
        let Self { colours, preview } = self;
        let before = (source.clone(), *colours);
        ui.horizontal(|ui| {
            let (area, _) = ui.allocate_exact_size(vec2(112.0, 112.0), egui::Sense::hover());
            ui.painter().rect_filled(area, 4.0, theme::SLATE);
            preview.iter().for_each(|sprite| textures.icon(ui.painter(), sprite, area));
            ui.vertical(|ui| {
                ComboBox::from_label("From").selected_text(source.as_str()).show_ui(ui, |ui| {
                    catalog
                        .sprites
                        .keys()
                        .for_each(|id| _ = ui.selectable_value(source, id.clone(), id.as_str()))
                });
                ui.add(Slider::new(&mut colours.hue, 0.0..=360.0).integer().text("Hue"));
                ui.add(Slider::new(&mut colours.saturation, 0.0..=2.0).text("Saturation"));
                ui.add(Slider::new(&mut colours.brightness, 0.4..=1.8).text("Brightness"));
            });
        });
        if preview.is_none() || before != (source.clone(), *colours) {
            *preview = catalog.sprites.get(source).map(|sprite| {
                let mut copy = Sprite::clone(sprite);
                let image = Arc::new(colours.apply(&sprite.sheet.image));
                copy.sheet = Sheet { image, cell_size: sprite.sheet.cell_size }.into();
                copy
            });
        }
    }
}
