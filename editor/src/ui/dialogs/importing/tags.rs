//! Choosing the tag that plays as each standard animation.

use egui::{ComboBox, Sense, Ui, Vec2};
use waydown_import::{Art, Clip, STANDARD_NAMES};
use waydown_scene::Rgba;

use crate::model::import::Roles;
use crate::ui::paint::Textures;
use crate::ui::theme;

const NO_TAG: &str = "No tag";
const SIDE: f32 = 100.0;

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
                let cell = cell_at(art, clip, (ui.input(|input| input.time) * 1000.0) as u64);
                textures.cell(ui.painter(), &art.sheet, cell, area, Rgba::WHITE);
                ui.ctx().request_repaint_after_secs(1.0 / 60.0);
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

/// The cell that shows at this time, going round and round.
fn cell_at(art: &Art, clip: &Clip, ms: u64) -> u32 {
    let time = |frame: u32| u64::from(art.times[frame as usize]);
    let mut left = ms % clip.frames.iter().map(|&it| time(it)).sum::<u64>();
    let is_showing = |frame: &u32| left.checked_sub(time(*frame)).map(|rest| left = rest).is_none();
    clip.frames.iter().copied().find(is_showing).unwrap_or_default()
}
