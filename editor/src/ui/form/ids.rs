//! Choosing an id from a searchable list, and changing the pack's own.

use egui::{ComboBox, TextEdit, Ui, vec2};
use waydown_content::{Category, Id, Kind};

use super::state::Form;
use crate::document::Yaml;
use crate::model::full_ids::shown;
use crate::ui::panel::{Purpose, Request};
use crate::ui::widgets::{icon_button, named};

/// Lower for a closer match, and `None` for none.
fn closeness(id: &Id, search: &str) -> Option<usize> {
    let (full, name) = (id.as_str().to_lowercase(), id.name().to_lowercase());
    let matches = [
        name == search || full == search,
        name.starts_with(search),
        name.contains(search),
        full.contains(search),
    ];
    matches.iter().position(|&it| it)
}

impl Form<'_, '_> {
    /// `placeholder` shows while nothing is chosen. Enter takes the closest that the search finds.
    pub fn choose_id(
        &mut self,
        ui: &mut Ui,
        category: Category,
        (current, placeholder): (&str, &str),
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let (schema, key) = (self.panel.schema(), ui.id().with(("search", label)));
        let combo = ComboBox::from_id_salt("id")
            .selected_text(if current.is_empty() { placeholder } else { shown(current) })
            .height(380.0)
            .width(120.0)
            .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        // It is taken out and put back only by an open list, so a closed one forgets it.
        let mut search: String = ui.data_mut(|data| data.remove_temp(key)).unwrap_or_default();
        let list = combo.show_ui(ui, |ui| {
            ui.add(TextEdit::singleline(&mut search).hint_text("Search").desired_width(150.0))
                .request_focus();
            let (wanted, current) =
                (search.trim().to_lowercase(), schema.resolve(category, current));
            let mut found = schema.ids(category);
            found.retain(|id| closeness(id, &wanted).is_some());
            if self.is_under(Kind::ABILITIES) {
                found.retain(|id| schema.catalog.kinds.get(id).is_some_and(|it| it.is_ability()));
                if found.is_empty() && wanted.is_empty() {
                    ui.weak("Make an object, and set its Carry to ability.");
                }
            }
            found.sort_by_cached_key(|id| closeness(id, &wanted));
            let mut chosen =
                found.first().filter(|_| ui.input(|it| it.key_pressed(egui::Key::Enter)));
            for id in &found {
                if self.id_row(ui, category, id, current.as_ref() == Some(id)) {
                    chosen = Some(id);
                }
            }
            ui.data_mut(|data| data.insert_temp(key, search));
            chosen.inspect(|_| ui.close()).filter(|it| Some(*it) != current.as_ref()).cloned()
        });
        named(list.response, label);
        list.inner.flatten().map(|id| Yaml::Scalar(schema.spell(category, &id)))
    }

    /// Returns whether it was clicked.
    fn id_row(&mut self, ui: &mut Ui, category: Category, id: &Id, is_current: bool) -> bool {
        let schema = self.panel.schema();
        let catalog = schema.catalog;
        let sprite = match category {
            Category::Sprite => Some(id),
            Category::Thing => catalog.kinds.get(id).and_then(|it| it.sprite.as_ref()),
            _ => None,
        };
        let is_plain = schema.resolve(category, id.name()).as_ref() == Some(id);
        let row = ui.horizontal(|ui| {
            if let Some(sprite) = sprite.and_then(|it| catalog.sprites.get(it)) {
                let (area, _) = ui.allocate_exact_size(vec2(18.0, 18.0), egui::Sense::hover());
                self.panel.textures.icon(ui.painter(), sprite, area);
            }
            ui.selectable_label(is_current, if is_plain { id.name() } else { id.as_str() })
        });
        match catalog.behaviour(category, id) {
            Some(spec) => row.inner.on_hover_text(&spec.help).clicked(),
            None => row.inner.clicked(),
        }
    }

    /// Other files hold the pack's id too, so it changes in one step and not as it is typed.
    pub(super) fn pack_id(&mut self, ui: &mut Ui, id: &Yaml) {
        let id = id.text().unwrap_or_default();
        ui.label(id);
        if icon_button(ui, "Rename…", "Change the pack's id").clicked() {
            self.panel.requests.push(Request::AskName(Purpose::RenamePack, id.to_owned()));
        }
    }
}
