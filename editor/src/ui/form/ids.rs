//! Choosing an id from a searchable list.

use egui::{ComboBox, TextEdit, Ui, vec2};
use waydown_content::Category;

use super::state::Form;
use crate::document::Yaml;
use crate::ui::widgets::named;

impl Form<'_, '_> {
    /// `placeholder` shows while nothing is chosen. Enter takes the first that the search finds.
    pub fn choose_id(
        &mut self,
        ui: &mut Ui,
        category: Category,
        (current, placeholder): (&str, &str),
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let schema = self.panel.schema();
        let shown = current.strip_prefix("base:").unwrap_or(current);
        let combo = ComboBox::from_id_salt("id")
            .selected_text(if current.is_empty() { placeholder } else { shown })
            .height(380.0)
            .width(120.0);
        let chosen =
            combo.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
                let key = ui.id().with("search");
                let mut search: String = ui.data(|data| data.get_temp(key)).unwrap_or_default();
                ui.add(TextEdit::singleline(&mut search).hint_text("Search").desired_width(150.0))
                    .request_focus();
                let found = schema
                    .ids(category)
                    .into_iter()
                    .filter(|id| id.as_str().contains(&search.to_lowercase()));
                let mut chosen = None;
                for (index, id) in found.enumerate() {
                    let (spelt, catalog) = (schema.spell(category, &id), schema.catalog);
                    let sprite = if category == Category::Sprite {
                        Some(&id)
                    } else {
                        catalog
                            .kinds
                            .get(&id)
                            .filter(|_| category == Category::Thing)
                            .and_then(|it| it.sprite.as_ref())
                    };
                    ui.horizontal(|ui| {
                        if let Some(sprite) = sprite.and_then(|it| catalog.sprites.get(it)) {
                            let (area, _) =
                                ui.allocate_exact_size(vec2(18.0, 18.0), egui::Sense::hover());
                            self.panel.textures.icon(ui.painter(), sprite, area);
                        }
                        let row = ui.selectable_label(spelt == shown, &spelt);
                        let row = if let Some(spec) = catalog.behaviour(category, &id) {
                            row.on_hover_text(&spec.help)
                        } else {
                            row
                        };
                        if row.clicked()
                            || (index == 0 && ui.input(|input| input.key_pressed(egui::Key::Enter)))
                        {
                            chosen = Some(Yaml::Scalar(spelt));
                        }
                    });
                }
                ui.data_mut(|data| {
                    data.insert_temp(key, if chosen.is_some() { String::new() } else { search })
                });
                chosen.inspect(|_| ui.close())
            });
        named(chosen.response, label);
        chosen.inner.flatten().filter(|it| it.text() != Some(shown))
    }
}
