//! The sliders that recolour a sprite or a tileset, beside the result.

use std::sync::Arc;

use egui::{ComboBox, Sense, Slider, Ui, vec2};
use waydown_content::{Catalog, FileType, Id, Sheet, Sprite, Tileset};

use crate::document::File;
use crate::model::recolour::Recolour;
use crate::ui::paint::Textures;
use crate::ui::panel::Recoloured;
use crate::ui::{sample_scenes, theme};

pub struct Recolouring {
    colours: Recolour,
    /// With what it was made from.
    sheet: Option<(Id, Recolour, Sheet)>,
}

impl Recolouring {
    pub fn new(is_copy: bool) -> Self {
        Self {
            colours: Recolour { hue: if is_copy { 0.0 } else { 120.0 }, ..Recolour::NONE },
            sheet: None,
        }
    }

    /// The recoloured sheet, or `None` if its colours are as they were.
    pub fn png(&self) -> Option<Arc<File>> {
        let (.., sheet) = self.sheet.as_ref().filter(|_| self.colours != Recolour::NONE)?;
        Some(File::drawn(sheet.image.clone(), None))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        catalog: &Catalog,
        textures: &mut Textures,
        Recoloured { file_type, source, .. }: &mut Recoloured,
    ) {
        let is_sprite = *file_type == FileType::Sprite;
        let sprite = catalog.sprites.get(&*source).filter(|_| is_sprite);
        let tileset = catalog.tilesets.get(&*source).filter(|_| !is_sprite);
        self.sheet.take_if(|(id, colours, _)| (&*id, *colours) != (source, self.colours));
        if let Some(old) = sprite.map(|it| &it.sheet).or(tileset.map(|it| &it.sheet)) {
            let recoloured =
                || Sheet { image: self.colours.apply(&old.image).into(), cell_size: old.cell_size };
            self.sheet.get_or_insert_with(|| (source.clone(), self.colours, recoloured()));
        }
        ui.horizontal(|ui| {
            let (area, _) = ui.allocate_exact_size(vec2(144.0, 112.0), Sense::hover());
            ui.painter().rect_filled(area, 4.0, theme::SLATE);
            if let Some((.., sheet)) = &self.sheet {
                if let Some(sprite) = sprite {
                    textures.icon(
                        ui.painter(),
                        &Sprite { sheet: sheet.clone().into(), ..Sprite::clone(sprite) },
                        area,
                    );
                }
                if let Some(tileset) = tileset {
                    let tileset =
                        Tileset { sheet: sheet.clone().into(), ..Tileset::clone(tileset) };
                    sample_scenes::room(ui.painter(), textures, &tileset, area);
                }
            }
            ui.vertical(|ui| {
                ComboBox::from_label("From")
                    .selected_text(source.as_str())
                    .truncate()
                    .width(150.0)
                    .show_ui(ui, |ui| {
                        for id in file_type.category().map(|it| catalog.ids(it)).unwrap_or_default()
                        {
                            ui.selectable_value(source, id.clone(), id.as_str());
                        }
                    });
                let colours = &mut self.colours;
                ui.add(Slider::new(&mut colours.hue, 0.0..=360.0).integer().text("Hue"));
                ui.add(Slider::new(&mut colours.saturation, 0.0..=2.0).text("Saturation"));
                ui.add(Slider::new(&mut colours.brightness, 0.4..=1.8).text("Brightness"));
            });
        });
    }
}
