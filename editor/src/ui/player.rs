//! Choosing who plays playtests, and whom monsters are measured against.

use egui::{ComboBox, Ui};
use waydown_content::Reference;

use super::panel::{PanelContext, Request};

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let Some(campaign) = panel.campaign() else { return };
    let (catalog, mut player) = (panel.schema().catalog, panel.project.player.clone());
    let name =
        |hero: &Reference| catalog.kind(hero).map_or(hero.id.to_string(), |it| it.name.clone());
    let chosen = campaign
        .all_heroes()
        .find(|it| Some(&it.id) == player.hero.as_ref())
        .unwrap_or(&campaign.hero);
    let label = ui
        .label("Play as")
        .on_hover_text("For playtests, Balance, Auto-tune and the campaign's report");
    let heroes =
        ComboBox::from_id_salt("hero").selected_text(name(chosen)).truncate().show_ui(ui, |ui| {
            for hero in campaign.all_heroes() {
                if ui.selectable_label(hero == chosen, name(hero)).clicked() {
                    player.hero = Some(hero.id.clone());
                }
            }
            if campaign.all_heroes().nth(1).is_none() {
                ui.weak("The campaign's Heroes adds others.");
            }
        });
    heroes.response.labelled_by(label.id);

    player.depth.take_if(|it| *it > campaign.levels.depths());
    let words =
        |depth: Option<u32>| depth.map_or("as she starts".into(), |it| format!("as at depth {it}"));
    let depths =
        ComboBox::from_id_salt("depth").selected_text(words(player.depth)).show_ui(ui, |ui| {
            for depth in [None].into_iter().chain((2..=campaign.levels.depths()).map(Some)) {
                ui.selectable_value(&mut player.depth, depth, words(depth));
            }
        });
    depths.response.on_hover_text(
        "A playtest gives her the stats and the gear that the careful bot typically has there",
    );
    if player != panel.project.player {
        panel.requests.push(Request::SetPlayer(player));
    }
}
