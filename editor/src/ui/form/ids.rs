//! Choosing an id from a searchable list, and changing the pack's own.

use egui::{ComboBox, TextEdit, Ui};
use waydown_content::{Campaign, Category, FileType, Id, Kind, Reference, Shape, Writer};

use super::state::Form;
use crate::document::Yaml;
use crate::model::shown;
use crate::ui::panel::{Purpose, Request};
use crate::ui::thumbnail;
use crate::ui::widgets::{icon_button, with_label};

const MOST_LISTED: usize = 400;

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
    /// The test that the game puts to a thing under this key, if it does not take just any.
    fn thing_filter(&self) -> Option<fn(&Kind) -> bool> {
        let is_under_any = |keys: &[&str]| keys.iter().any(|it| self.is_under(it));
        if is_under_any(&[Campaign::HERO, Campaign::HEROES]) {
            Some(Kind::takes_up_tile)
        } else if is_under_any(&[Campaign::EXIT, Kind::HINT]) {
            Some(|kind| !kind.is_monster)
        } else if self.is_under(Kind::INVENTORY) {
            Some(Kind::is_item)
        } else if self.is_under(Kind::ABILITIES) {
            Some(Kind::is_ability)
        } else {
            None
        }
    }

    /// `placeholder` shows while nothing is chosen. Enter takes the closest that the search finds.
    pub fn choose_id(
        &mut self,
        ui: &mut Ui,
        shape: &Shape,
        (current, placeholder): (&str, &str),
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let (Shape::Id(category) | Shape::Reference(category)) = *shape else { return None };
        let suits = self.thing_filter().filter(|_| category == Category::Thing);
        let takes_terrain = *shape == Shape::Reference(Category::Thing) && suits.is_none();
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
            if let Some(suits) = suits {
                found.retain(|id| schema.catalog.kinds.get(id).is_some_and(|it| suits(it)));
            }
            if self.is_under(Kind::ABILITIES) && found.is_empty() && wanted.is_empty() {
                ui.weak("Make an object, and set its Carry to ability.");
            }
            let terrains = schema
                .ids(Category::Terrain)
                .into_iter()
                .filter(|id| takes_terrain && closeness(id, &wanted).is_some());
            let mut found: Vec<(Category, Id)> = found
                .into_iter()
                .map(|id| (category, id))
                .chain(terrains.map(|id| (Category::Terrain, id)))
                .collect();
            found.sort_by_cached_key(|(_, id)| closeness(id, &wanted));
            let is_current =
                |(own, id): &(Category, Id)| *own == category && current.as_ref() == Some(id);
            let mut chosen =
                found.first().filter(|_| ui.input(|it| it.key_pressed(egui::Key::Enter)));
            for it @ (own, id) in found.iter().take(MOST_LISTED) {
                if self.id_row(ui, (*own, id), *own != category, is_current(it)) {
                    chosen = Some(it);
                }
            }
            if found.len() > MOST_LISTED {
                ui.weak(format!("{} more: type to narrow them down", found.len() - MOST_LISTED));
            }
            ui.data_mut(|data| data.insert_temp(key, search));
            chosen.inspect(|_| ui.close()).filter(|it| !is_current(it)).cloned()
        });
        with_label(list.response, label);
        list.inner.flatten().map(|(own, id)| match own == category {
            true => Yaml::Scalar(schema.spell(category, &id)),
            false => Writer::new(schema).placed(&Reference::terrain(id)),
        })
    }

    /// Returns whether it was clicked. One that `is_odd` among the rest says what it is.
    fn id_row(
        &mut self,
        ui: &mut Ui,
        (category, id): (Category, &Id),
        is_odd: bool,
        is_current: bool,
    ) -> bool {
        let schema = self.panel.schema();
        let catalog = schema.catalog;
        let file_type = FileType::in_folders().find(|it| it.category() == Some(category));
        let is_plain = schema.resolve(category, id.name()).as_ref() == Some(id);
        let row = ui.horizontal(|ui| {
            if let Some(file_type) = file_type {
                thumbnail::show(ui, self.panel, 18.0, file_type, id);
            }
            let name = if is_plain { id.name() } else { id.as_str() };
            ui.selectable_label(
                is_current,
                if is_odd { format!("{name} ({})", category.noun()) } else { name.to_owned() },
            )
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
