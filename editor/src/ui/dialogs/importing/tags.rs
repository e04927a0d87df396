//! Choosing the tag that plays as each standard animation.

use egui::{ComboBox, Sense, Ui, Vec2};
use waydown_import::{Art, STANDARD_NAMES};
use waydown_scene::Rgba;

use crate::model::import::Roles;
use crate::ui::paint::Textures;
use crate::ui::{animation, theme};

const NO_TAG: &str = "No tag";
const SIDE: f32 = 100.0;
const UNCHOSEN: Rgba = Rgba([1.0, 1.0, 1.0, 0.3]);

/// Returns whether a choice changed.
pub fn show(ui: &mut Ui, textures: &mut Textures, art: &Art, roles: &mut Roles) -> bool {
    let (before, (width, height)) = (*roles, art.sheet.cell_size);
    ui.label(format!(
        "Frames: {}, of {width} x {height}. Each tag becomes an animation. Choose the ones that the game plays.",
        art.times.len()
    ));
    ui.columns(STANDARD_NAMES.len(), |columns| {
        for ((ui, standard), role) in columns.iter_mut().zip(STANDARD_NAMES).zip(roles.iter_mut()) {
            let label = ui.strong(standard);
            let clip = role.and_then(|it| art.clips.get(it));
            let (area, _) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
            ui.painter().rect_filled(area, 4.0, theme::SLATE);
            if let Some(clip) = clip {
                let times = || clip.frames.iter().map(|&it| f64::from(art.times[it as usize]));
                let now = ui.input(|input| input.time) * 1000.0;
                let frame =
                    animation::animate(ui.ctx(), now, |now| animation::frame_at(times(), now));
                let cell = clip.frames.get(frame).copied().unwrap_or_default();
                textures.cell(ui.painter(), &art.sheet, cell, area, Rgba::WHITE);
            } else {
                textures.cell(ui.painter(), &art.sheet, 0, area, UNCHOSEN);
            }
            let chosen = clip.map_or(NO_TAG, |it| &it.name);
            let choices =
                ComboBox::from_id_salt(standard).width(SIDE).truncate().selected_text(chosen);
            ui.add_enabled_ui(chosen != standard, |ui| {
                let shown = choices.show_ui(ui, |ui| {
                    ui.selectable_value(role, None, NO_TAG);
                    for (index, clip) in art.clips.iter().enumerate() {
                        ui.selectable_value(role, Some(index), &clip.name);
                    }
                });
                shown
                    .response
                    .labelled_by(label.id)
                    .on_disabled_hover_text("It has this name already.");
            });
        }
    });
    let names: Vec<&str> = art.clips.iter().map(|clip| clip.name.as_str()).collect();
    ui.add(
        egui::Label::new(egui::RichText::new(format!("Animations: {}", names.join(", "))).weak())
            .truncate(),
    );
    *roles != before
}
