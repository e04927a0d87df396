//! The deaths of a report, in a list and on the map. A click replays one.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align2, Button, FontId, ScrollArea, Stroke, Ui};
use waydown_content::{FileType, Id};
use waydown_lab::Death;
use waydown_plugin::Pos;

use super::Findings;
use crate::ui::camera::Camera;
use crate::ui::panel::{PanelContext, Request};
use crate::ui::scenery::show_plan;
use crate::ui::widgets::{bold, icon_button};
use crate::ui::{paint, theme, thumbnail};

fn replay(panel: &mut PanelContext, findings: &Findings, death: &Arc<Death>) {
    panel.requests.push(Request::Replay(findings.registry.clone(), death.clone()));
}

pub fn list(ui: &mut Ui, panel: &mut PanelContext, findings: &Findings, depth: &mut Option<u32>) {
    let mut deaths: Vec<_> = findings
        .report
        .deaths
        .iter()
        .filter(|it| depth.is_none_or(|depth| it.depth == depth))
        .collect();
    deaths.sort_by_key(|it| (it.depth, &it.killer));
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        let place = depth.map(|it| format!(" at depth {it}")).unwrap_or_default();
        ui.label(bold(format!("Deaths{place}: {}", deaths.len())));
        depth.take_if(|_| icon_button(ui, "×", "Show every depth").clicked());
    });
    ui.weak("Click one to watch its last moves.");
    let height = ui.spacing().interact_size.y;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, deaths.len(), |ui, rows| {
        for death in &deaths[rows] {
            ui.horizontal(|ui| {
                match findings.registry.catalog.kinds.get(&*death.killer) {
                    Some(kind) => {
                        _ = thumbnail::show(ui, panel, height, kind.file_type(), &kind.id)
                    }
                    None => ui.add_space(height + ui.spacing().item_spacing.x),
                }
                let line = format!(
                    "Depth {}: {}, seed {}",
                    death.depth,
                    findings.killer(&death.killer),
                    death.start.seed
                );
                if ui
                    .add(Button::new(line).frame(false).truncate())
                    .on_hover_text(format!("On turn {}", death.turn))
                    .clicked()
                {
                    replay(panel, findings, death);
                }
            });
        }
    });
}

#[derive(Default)]
pub struct DeathMap {
    level: Option<Id>,
    camera: Camera,
    /// Each click on a tile replays the next of its deaths.
    clicks: usize,
}

impl DeathMap {
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext, findings: &Findings) {
        let on = |level: &Id| {
            findings
                .report
                .deaths
                .iter()
                .filter(|it| it.level.as_ref() == Some(level))
                .collect::<Vec<_>>()
        };
        self.level.take_if(|it| !findings.drawn.contains_key(it));
        let Some(deadliest) = findings.drawn.keys().max_by_key(|it| on(it).len()) else {
            ui.weak("This is for drawn levels, and the campaign has none. A generated one differs in every game.");
            return;
        };
        let level = self.level.get_or_insert_with(|| deadliest.clone());
        ui.horizontal_wrapped(|ui| {
            let mut drawn: Vec<_> = findings.drawn.iter().collect();
            drawn.sort_by_key(|(_, (depth, _))| *depth);
            for (id, (_, plan)) in drawn {
                thumbnail::show(ui, panel, 18.0, FileType::Level, id);
                if ui
                    .selectable_value(level, id.clone(), format!("{}: {}", plan.name, on(id).len()))
                    .changed()
                {
                    self.camera.refit();
                }
            }
            self.camera.buttons(ui);
        });
        let (response, painter) = show_plan(ui, panel, &findings.drawn[level].1, &mut self.camera);
        // The level is dimmed, so that the marks stand out from whatever is red in it.
        painter.rect_filled(response.rect, 0.0, theme::NIGHT.gamma_multiply(0.45));
        let mut by_tile: BTreeMap<Pos, Vec<&Arc<Death>>> = BTreeMap::new();
        for death in on(level) {
            by_tile.entry(death.at).or_default().push(death);
        }
        let most = by_tile.values().map(Vec::len).max().unwrap_or(1) as f32;
        for (at, deaths) in &by_tile {
            let (centre, weight) = (self.camera.rect(*at).center(), deaths.len() as f32 / most);
            let radius = self.camera.side().max(14.0) * (0.35 + 0.2 * weight);
            painter.circle(
                centre,
                radius,
                theme::RED.gamma_multiply(0.6 + 0.4 * weight),
                Stroke::new(1.0, theme::NIGHT),
            );
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                deaths.len(),
                FontId::new(11.0, theme::family(true)),
                theme::NIGHT,
            );
        }
        let Some(deaths) =
            response.hover_pos().and_then(|it| by_tile.get(&self.camera.tile_under(it)))
        else {
            return;
        };
        let next = deaths[self.clicks % deaths.len()];
        paint::caption(
            &painter,
            format!("A click replays seed {}: {}", next.start.seed, findings.killer(&next.killer)),
        );
        if response.clicked() {
            self.clicks += 1;
            replay(panel, findings, next);
        }
    }
}
