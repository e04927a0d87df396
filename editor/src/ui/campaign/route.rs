//! A campaign as a picture: its levels and forks, each with what can turn up there.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Button, Frame, Rect, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType};
use waydown_content::{FileType, Id, Manifest};
use waydown_lab::Progress;
use waydown_rules::level::{Planner, Turnout};

use crate::model::jobs::Latest;
use crate::model::listing::name_of;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::bold;
use crate::ui::{theme, thumbnail};

const ICON: f32 = 22.0;
/// Between two depths, where the lines go.
const GAP: f32 = 14.0;
/// Of one type, on one level.
const MOST_SHOWN: usize = 120;
const TYPES: [FileType; 3] = [FileType::Monster, FileType::Object, FileType::Room];

#[derive(Default)]
pub struct RouteView {
    /// By the generation of the check; and then by depth and level.
    turnouts: Latest<u64, BTreeMap<(u32, Id), Vec<Turnout>>>,
    /// The levels that show all that they have. The others show their monsters, and this pack's own things.
    opened: BTreeSet<(u32, Id)>,
}

impl RouteView {
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let Some(campaign) = panel.schema().catalog.campaign_for(panel.pack) else { return };
        let manifest = panel.document.yaml(panel.document.manifest_path());
        if panel.is_editable()
            && campaign.pack != panel.pack
            && manifest.is_some_and(|it| !it.get(Manifest::CAMPAIGN).is_null())
        {
            ui.weak("Its campaign is drawn once it has a hero, and a level on every branch.");
            return;
        }
        self.turnouts.update(&panel.project.jobs, panel.checked.generation, || {
            let (registry, campaign) = (panel.checked.registry.clone(), campaign.clone());
            move |_: &Progress| {
                let mut planner = Planner::new(&registry, &campaign);
                let of = |(depth, id): (u32, &Id)| {
                    Some((
                        (depth, id.clone()),
                        planner.turnout(registry.catalog.levels.get(id)?, depth),
                    ))
                };
                Ok(campaign.levels.iter().filter_map(of).collect())
            }
        });
        ui.label(bold(if campaign.pack == panel.pack {
            "Its campaign"
        } else {
            "It has no campaign, so this is base's"
        }));
        ui.weak(
            "What can turn up on each depth, the likeliest first. This pack's own have a gold rim.",
        );
        let (mut above, mut depth) = (Vec::<Rect>::new(), 0);
        for leg in &campaign.levels.0 {
            for step in 0..leg.branches.first().map_or(0, Vec::len) {
                depth += 1;
                ui.add_space(GAP - ui.spacing().item_spacing.y);
                let cards: Vec<Rect> = ui.columns(leg.branches.len(), |columns| {
                    let levels = columns
                        .iter_mut()
                        .zip(&leg.branches)
                        .filter_map(|(ui, it)| Some((ui, it.get(step)?)));
                    levels.map(|(ui, level)| self.card(ui, panel, depth, level)).collect()
                });
                for (to, card) in cards.iter().enumerate() {
                    // Within a fork, each branch keeps to itself.
                    for (_, from) in
                        above.iter().enumerate().filter(|(from, _)| step == 0 || *from == to)
                    {
                        ui.painter().line_segment(
                            [from.center_bottom(), card.center_top()],
                            Stroke::new(2.0, theme::MIST),
                        );
                    }
                }
                above = cards;
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, panel: &mut PanelContext, depth: u32, level: &Id) -> Rect {
        let key = (depth, level.clone());
        let all = self.turnouts.value().and_then(|it| it.get(&key)).map_or(&[][..], Vec::as_slice);
        let card = Frame::new().fill(theme::DUSK).corner_radius(4).inner_margin(6).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                thumbnail::show(ui, panel, ICON, FileType::Level, level);
                let name =
                    name_of(panel.schema().catalog, FileType::Level, level).unwrap_or(level.name());
                if ui
                    .add(Button::new(bold(format!("{depth}  {name}"))).frame(false).truncate())
                    .clicked()
                {
                    panel.open(FileType::Level, level);
                }
            });
            let is_open = self.opened.contains(&key);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(1.0);
                for file_type in TYPES {
                    let own = all.iter().filter(|it| it.file_type == file_type);
                    let total: i64 = own.clone().map(|it| i64::from(it.weight)).sum();
                    let pack = panel.pack;
                    let shown = own.filter(|it| {
                        is_open || file_type == FileType::Monster || it.id.pack() == pack
                    });
                    for turnout in shown.take(MOST_SHOWN) {
                        icon(ui, panel, turnout, total);
                    }
                }
            });
            let counts = TYPES.map(|file_type| {
                match all.iter().filter(|it| it.file_type == file_type).count() {
                    1 => format!("1 {}", file_type.noun()),
                    count => format!("{count} {}", file_type.folder()),
                }
            });
            let summary = egui::RichText::new(format!(
                "{} {}",
                if is_open { "▾" } else { "▸" },
                counts.join(", ")
            ))
            .weak()
            .small();
            if ui.add(Button::new(summary).frame(false).truncate()).clicked()
                && !self.opened.remove(&key)
            {
                self.opened.insert(key.clone());
            }
        });
        card.response.rect
    }
}

/// `total` is the weight of all of its type.
fn icon(
    ui: &mut Ui,
    panel: &mut PanelContext,
    Turnout { file_type, id, is_placed, weight }: &Turnout,
    total: i64,
) {
    let response = thumbnail::show(ui, panel, ICON, *file_type, id);
    if id.pack() == panel.pack {
        ui.painter().rect_stroke(
            response.rect,
            2.0,
            Stroke::new(1.0, theme::GOLD),
            StrokeKind::Inside,
        );
    }
    let words = || {
        let name = name_of(panel.schema().catalog, *file_type, id).unwrap_or(id.name());
        let chance = (*weight > 0).then(|| {
            format!(
                "{:.1}% of the {} that come by chance",
                f64::from(*weight) * 100.0 / total as f64,
                file_type.folder()
            )
        });
        let ways: Vec<String> =
            is_placed.then(|| "placed by the level".to_owned()).into_iter().chain(chance).collect();
        format!("{name}: {}", ways.join(", and "))
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words()));
    if response.on_hover_ui(|ui| _ = ui.label(words())).clicked() {
        panel.open(*file_type, id);
    }
}
