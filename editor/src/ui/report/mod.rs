//! The campaign's report: what becomes of a bot in it.

mod deaths;
mod plots;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Button, CentralPanel, ComboBox, DragValue, Panel, ScrollArea, Ui};
use waydown_content::{FileType, Id, LevelMap};
use waydown_lab::{CampaignReport, Style};
use waydown_rules::level::{Plan, Planner};
use waydown_rules::{Game, Start};
use waydown_runtime::Registry;

use self::deaths::DeathMap;
use super::panel::{MeasuredWith, PanelContext};
use super::widgets::{bold, progress};
use super::{theme, thumbnail};
use crate::model::jobs::Job;
use crate::model::listing::name_of;

const BOTS: [(Style, &str); 3] =
    [(Style::Careful, "careful"), (Style::Plain, "plain"), (Style::Reckless, "reckless")];
const MOST_GAMES: u64 = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Plots,
    Places,
    NeverMet,
}

pub struct ReportView {
    games: u64,
    /// A place in [`BOTS`].
    bot: usize,
    playing: Option<Job<Findings>>,
    findings: Option<Result<Findings, String>>,
    page: Page,
    /// The only depth whose deaths are listed.
    depth: Option<u32>,
    map: DeathMap,
}

struct Findings {
    report: CampaignReport,
    /// The packs that it was played with.
    registry: Arc<Registry>,
    measured_with: MeasuredWith,
    depths: u32,
    /// The campaign's drawn levels, each with its depth.
    drawn: BTreeMap<Id, (u32, Plan)>,
}

impl Default for ReportView {
    fn default() -> Self {
        Self {
            games: 100,
            bot: 0,
            playing: None,
            findings: None,
            page: Page::Plots,
            depth: None,
            map: DeathMap::default(),
        }
    }
}

impl ReportView {
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        if let Some(result) = Job::take_result(&mut self.playing) {
            (self.findings, self.depth) = (Some(result.map_err(|it| it.to_string())), None);
        }
        Panel::top("report").show(ui, |ui| ui.horizontal_wrapped(|ui| self.toolbar(ui, panel)));
        let Some(Ok(findings)) = &self.findings else {
            CentralPanel::default().show(ui, |ui| match &self.findings {
                Some(Err(cause)) => ui.colored_label(theme::RED, cause),
                _ if !panel.checked.is_playable => ui.colored_label(theme::RED, "The pack has errors, so it cannot be played."),
                _ => ui.weak("A bot plays the campaign many times, and this shows where it dies, of what, and what it never meets."),
            });
            return;
        };
        Panel::right("deaths")
            .default_size(270.0)
            .show(ui, |ui| deaths::list(ui, panel, findings, &mut self.depth));
        CentralPanel::default().show(ui, |ui| {
            summary(ui, panel, findings);
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.page, Page::Plots, "Plots");
                ui.selectable_value(&mut self.page, Page::Places, "Where they die");
                ui.selectable_value(
                    &mut self.page,
                    Page::NeverMet,
                    format!("Never met: {}", findings.report.never_met.len()),
                );
            });
            ui.separator();
            match self.page {
                Page::Plots => plots::show(ui, findings, &mut self.depth),
                Page::Places => self.map.show(ui, panel, findings),
                Page::NeverMet => never_met(ui, panel, findings),
            }
        });
    }

    fn toolbar(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let label = ui.label("Games").id;
        ui.add(DragValue::new(&mut self.games).range(1..=MOST_GAMES)).labelled_by(label);
        let label = ui.label("Bot").id;
        ComboBox::from_id_salt("bot")
            .show_index(ui, &mut self.bot, BOTS.len(), |it| BOTS[it].1)
            .labelled_by(label);
        let is_ready =
            self.playing.is_none() && panel.project.is_checked() && panel.checked.is_playable;
        if ui.add_enabled(is_ready, Button::new("Play them")).clicked() {
            self.play(panel);
        }
        self.playing.take_if(|job| progress(ui, "Playing…", &job.progress));
    }

    fn play(&mut self, panel: &PanelContext) {
        let (registry, measured_with, pack) =
            (panel.checked.registry.clone(), panel.measured_with(), panel.pack.to_owned());
        let (start, style, games) =
            (Start { seed: 1, ..panel.start() }, BOTS[self.bot].0, self.games);
        self.playing = Some(panel.project.jobs.start(move |progress| {
            let report = CampaignReport::run(&registry, (&start, style), (games, &pack), progress)?;
            let campaign = Game::campaign_of(&registry, &start)?;
            let mut planner = Planner::new(&registry, &campaign);
            let plan = |(depth, id): (u32, &Id)| {
                let level = registry
                    .catalog
                    .levels
                    .get(id)
                    .filter(|it| matches!(it.map, LevelMap::Drawn(_)))?;
                Some((id.clone(), (depth, planner.level(level, start.seed, depth).ok()?)))
            };
            let drawn = campaign.levels.iter().filter_map(plan).collect();
            drop(planner);
            Ok(Findings {
                report,
                registry,
                measured_with,
                depths: campaign.levels.depths(),
                drawn,
            })
        }));
    }
}

impl Findings {
    /// A kind's name, or else the word for a kind of damage.
    fn killer<'a>(&'a self, written: &'a str) -> &'a str {
        self.registry.catalog.kinds.get(written).map_or(written, |it| &it.name)
    }
}

fn summary(ui: &mut Ui, panel: &PanelContext, Findings { report, measured_with, .. }: &Findings) {
    let [rate, low, high] =
        [report.win_rate.rate, report.win_rate.low, report.win_rate.high].map(|it| it * 100.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(bold(format!("It wins {} of {} games: {rate:.0}%", report.wins, report.games)));
        ui.weak(format!("(95% interval {low:.0}% to {high:.0}%)"));
        if !report.incidents.is_empty() {
            let lines: Vec<_> = report
                .incidents
                .iter()
                .take(12)
                .map(|it| format!("Seed {}: {}", it.seed, it.cause))
                .collect();
            ui.colored_label(theme::RED, format!("Stalls and faults: {}", report.incidents.len()))
                .on_hover_text(lines.join("\n"));
        }
        if *measured_with != panel.measured_with() {
            ui.colored_label(theme::GOLD, "There has been an edit, or a change of hero, since.");
        }
    });
}

fn never_met(ui: &mut Ui, panel: &mut PanelContext, findings: &Findings) {
    let mut all: Vec<&(FileType, Id)> = findings.report.never_met.iter().collect();
    all.sort_by_key(|(_, id)| id.pack() != panel.pack);
    ui.weak(match all.is_empty() {
        true => "It met all of this pack's things, and all that can turn up by chance.",
        false => {
            "Of this pack's things and those that can turn up by chance, no game showed these."
        }
    });
    let height = ui.spacing().interact_size.y;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, all.len(), |ui, rows| {
        for (file_type, id) in &all[rows] {
            ui.horizontal(|ui| {
                thumbnail::show(ui, panel, height, *file_type, id);
                let name = name_of(&findings.registry.catalog, *file_type, id).unwrap_or(id.name());
                if ui.link(name).clicked() {
                    panel.open(*file_type, id);
                }
                ui.weak(format!("{}'s {}", id.pack(), file_type.noun()));
            });
        }
    });
}
