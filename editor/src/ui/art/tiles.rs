//! What each cell of a tileset means.

use egui::{DragValue, ScrollArea, Sense, Ui, vec2};

use super::{OpenArt, cell_list};
use crate::document::Yaml;
use crate::model::art::meanings::Meaning;
use crate::model::capitalised;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::{icon_button, menu};

/// The most that one cell can be listed by hand, and the most cells that are shown for one meaning.
const MOST: usize = 64;

/// The cells under each meaning, with a button to add one.
pub fn by_meaning(ui: &mut Ui, panel: &mut PanelContext, art: OpenArt, chosen: &mut u32) {
    let table = art.subject.value;
    ui.weak("Click a cell to draw on it. A tile is picked by chance among its cells.");
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        // A name beyond the right edge has no width to wrap in.
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.horizontal_top(|ui| {
            for meaning in Meaning::all() {
                ui.vertical(|ui| {
                    let cells = meaning.cells(table);
                    ui.label(capitalised(&meaning.name)).on_hover_text(&meaning.help);
                    ui.horizontal(|ui| {
                        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
                        for &cell in cells.iter().take(MOST) {
                            let name = format!("{} {cell}", capitalised(&meaning.name));
                            let button = cell_list::button(
                                ui,
                                panel.textures,
                                (art.sheet, cell),
                                (&name, cell == *chosen),
                                Sense::click(),
                            );
                            *chosen = if button.clicked() { cell } else { *chosen };
                        }
                        let is_offered =
                            panel.is_editable() && (meaning.is_list || cells.is_empty());
                        if is_offered
                            && icon_button(ui, "+", &format!("Add a cell for {}", meaning.name))
                                .clicked()
                        {
                            let copied =
                                cells.iter().find(|it| **it == *chosen).or(cells.first()).copied();
                            *chosen = art
                                .add_cell(panel, copied, |cell| meaning.with_count(table, cell, 1))
                                .unwrap_or(*chosen);
                        }
                    });
                });
                ui.add_space(8.0);
            }
        });
    });
}

/// What one cell is used for, and how often.
pub fn meanings_of(ui: &mut Ui, table: &Yaml, cell: u32) -> Option<Yaml> {
    let mut edited = None;
    ui.horizontal_wrapped(|ui| {
        ui.label(format!("Cell {cell} is"));
        let (own, others): (Vec<_>, Vec<_>) =
            Meaning::all().iter().partition(|it| it.count(table, cell) > 0);
        for meaning in own {
            let label = ui.label(&meaning.name).on_hover_text(&meaning.help).id;
            let mut count = meaning.count(table, cell);
            let field = DragValue::new(&mut count)
                .range(1..=MOST)
                .clamp_existing_to_range(false)
                .speed(0.05)
                .prefix("weight ");
            if meaning.is_list
                && ui
                    .add(field)
                    .labelled_by(label)
                    .on_hover_text("How often it is picked")
                    .changed()
            {
                edited = Some(meaning.with_count(table, cell, count));
            }
            let is_last = meaning.is_required() && meaning.cells(table).len() == 1;
            if !is_last && icon_button(ui, "×", &format!("No longer {}", meaning.name)).clicked() {
                edited = Some(meaning.with_count(table, cell, 0));
            }
        }
        let items = others.into_iter().map(|it| (it.name.clone(), it.help.as_str(), it));
        if let Some(meaning) = menu(ui, ("+", "Use this cell as…"), items) {
            edited = Some(meaning.with_count(table, cell, 1));
        }
    });
    edited
}
