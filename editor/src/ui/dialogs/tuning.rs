//! Auto-tune: what a fight should cost, which numbers may move, and what is proposed.

use std::sync::mpsc::{self, Receiver};

use egui::{Button, Context, DragValue, Grid, Key, ScrollArea, Ui};
use waydown_content::{Id, Kind};
use waydown_lab::{Matchup, Proposal, Tunable, Tuning, Verdict, typical_arrival};

use crate::model::address::Address;
use crate::model::jobs::Job;
use crate::ui::modal::dialog;
use crate::ui::panel::{PanelContext, Request};
use crate::ui::theme;
use crate::ui::widgets::{bold, progress};

const WIDTH: f32 = 520.0;
const NUMBERS_HEIGHT: f32 = 76.0;
const RESULT_HEIGHT: f32 = 150.0;
const USUAL_PERCENT: u32 = 20;
const BOSS_PERCENT: u32 = 60;

#[derive(Clone, PartialEq)]
struct Wish {
    /// This and `percent` are `None` until the monster has been loaded.
    depth: Option<u32>,
    percent: Option<u32>,
    moving: Vec<String>,
}

pub struct AutoTune {
    path: String,
    wish: Wish,
    /// The wish, and the generation of the check, that the search or the proposal is for.
    asked: Option<(Wish, u64)>,
    search: Option<Job<Proposal>>,
    early: Option<Receiver<Proposal>>,
    proposal: Option<Result<Proposal, String>>,
}

impl AutoTune {
    pub fn new(path: String) -> Self {
        let wish =
            Wish { depth: None, percent: None, moving: Tunable::USUAL.map(str::to_owned).into() };
        Self { path, wish, asked: None, search: None, early: None, proposal: None }
    }

    /// Returns whether it has closed.
    pub fn show(&mut self, context: &Context, panel: &mut PanelContext) -> bool {
        let catalog = panel.schema().catalog;
        let thing = Address::own(&self.path).thing(panel.document, catalog);
        let kind =
            thing.and_then(|(_, id)| catalog.kinds.get(&id)).filter(|_| panel.checked.is_playable);
        self.follow_search(panel);
        let shown = dialog("tuning").show(context, |ui| {
            ui.set_width(WIDTH);
            ui.heading(format!("Auto-tune {}", kind.map_or(&self.path, |it| &it.name)));
            ui.add_space(6.0);
            match kind {
                Some(kind) => self.choices(ui, panel, kind),
                None if !panel.project.is_checked() => _ = ui.weak("Checking the pack…"),
                None => {
                    _ = ui.colored_label(
                        theme::RED,
                        "The pack has errors, so nothing can be measured.",
                    )
                }
            }
            ui.separator();
            self.result(ui);
            let buttons = ui.horizontal(|ui| {
                let is_ready =
                    kind.is_some() && self.search.is_none() && panel.project.is_checked();
                if ui.add_enabled(is_ready, Button::new("Propose")).clicked()
                    && let Some(kind) = kind
                {
                    self.propose(panel, kind.id.clone());
                }
                let proposal = self.proposal.as_ref().and_then(|it| it.as_ref().ok());
                let proposal = proposal.filter(|it| !it.changes.is_empty());
                let is_short = proposal.is_some_and(|it| it.verdict != Verdict::Reached);
                let label = if is_short { "Apply the nearest" } else { "Apply" };
                let applies = ui.add_enabled(proposal.is_some(), Button::new(label)).clicked();
                if let Some(proposal) = proposal.filter(|_| applies) {
                    self.apply(panel, proposal);
                }
                applies
                    || ui.button("Close").clicked()
                    || ui.input(|it| it.key_pressed(Key::Escape))
            });
            buttons.inner
        });
        shown.inner
    }

    fn follow_search(&mut self, panel: &PanelContext) {
        if self.asked.take_if(|it| *it != (self.wish.clone(), panel.checked.generation)).is_some() {
            (self.search, self.early, self.proposal) = (None, None, None);
        }
        if let Some(early) = self.early.iter().flat_map(Receiver::try_iter).last() {
            self.proposal = Some(Ok(early));
        }
        if let Some(result) = Job::take_result(&mut self.search) {
            (self.early, self.proposal) = (None, Some(result.map_err(|it| it.to_string())));
        }
    }

    fn choices(&mut self, ui: &mut Ui, panel: &PanelContext, kind: &Kind) {
        let (catalog, Some(campaign)) = (panel.schema().catalog, panel.campaign()) else { return };
        let hero =
            catalog.kinds.get(panel.start().hero.as_deref().unwrap_or(campaign.hero.id.as_str()));
        let usual =
            || panel.project.player.depth.unwrap_or(catalog.first_depth(campaign, &kind.id));
        ui.horizontal_wrapped(|ui| {
            let label = ui.label("At depth").id;
            let depth = DragValue::new(self.wish.depth.get_or_insert_with(usual)).speed(0.05);
            ui.add(depth.range(1..=campaign.levels.depths())).labelled_by(label);
            let label = ui.label("a fight should cost").id;
            let percent = self.wish.percent.get_or_insert(if kind.notable {
                BOSS_PERCENT
            } else {
                USUAL_PERCENT
            });
            ui.add(DragValue::new(percent).range(1..=100).speed(0.3).suffix("%"))
                .labelled_by(label);
            ui.label(format!("of the {}'s health.", hero.map_or("hero", |it| &it.name)));
        });
        ui.label("These may move:");
        ScrollArea::vertical().id_salt("numbers").max_height(NUMBERS_HEIGHT).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for Tunable { name, help, .. } in Tunable::all(catalog, kind) {
                    let mut moves = self.wish.moving.contains(&name);
                    if ui.checkbox(&mut moves, &name).on_hover_text(help).changed() {
                        self.wish.moving.retain(|it| *it != name);
                        self.wish.moving.extend(moves.then_some(name));
                    }
                }
            });
        });
    }

    /// It takes the same room whatever it shows, so that the buttons stay where they are.
    fn result(&mut self, ui: &mut Ui) {
        let area = ScrollArea::vertical().id_salt("result").auto_shrink(false);
        area.min_scrolled_height(RESULT_HEIGHT).max_height(RESULT_HEIGHT).show(
            ui,
            |ui| match &self.proposal {
                Some(Ok(proposal)) => table(ui, proposal),
                Some(Err(cause)) => _ = ui.colored_label(theme::RED, cause),
                None => {
                    _ = ui
                        .weak("The careful bot fights it, as the hero typically is at that depth.")
                }
            },
        );
        let label = if self.proposal.is_some() { "Refining…" } else { "Searching…" };
        match (&self.search, &self.proposal) {
            (Some(search), _) if progress(ui, label, &search.progress) => {
                (self.search, self.early) = (None, None)
            }
            (Some(_), _) => {}
            (None, Some(Ok(it))) => {
                _ = ui.weak(format!(
                    "From {} fights each, on seeds that the search did not use.",
                    it.fights
                ))
            }
            (None, _) => _ = ui.label(""),
        }
    }

    fn propose(&mut self, panel: &PanelContext, monster: Id) {
        let (registry, start, jobs) =
            (panel.checked.registry.clone(), panel.start(), panel.project.jobs.clone());
        let (Wish { depth, percent, moving }, (outbox, early)) =
            (self.wish.clone(), mpsc::channel());
        self.asked = Some((self.wish.clone(), panel.checked.generation));
        (self.early, self.proposal) = (Some(early), None);
        self.search = Some(panel.project.jobs.start(move |progress| {
            progress.expect(Tuning::STEPS);
            let arrival = typical_arrival(&registry, &start, depth.unwrap_or(1), progress)?;
            let matchup = Matchup { registry, campaign: start.campaign, arrival };
            let tuning = Tuning {
                matchup,
                monster,
                target: f64::from(percent.unwrap_or(USUAL_PERCENT)) / 100.0,
                moving,
                seed: 1,
            };
            Ok(tuning.run(progress, |it| outbox.send(it.clone()).map_or((), |()| jobs.wake()))?)
        }));
    }

    fn apply(&self, panel: &mut PanelContext, proposal: &Proposal) {
        if let Some(old) = panel.document.yaml(&self.path) {
            let value = proposal.applied_to(panel.schema(), &self.path, old);
            panel.requests.push(Request::Set { path: self.path.clone(), value });
        }
    }
}

fn table(ui: &mut Ui, proposal: &Proposal) {
    let colour = if proposal.verdict == Verdict::Reached { theme::CYAN } else { theme::GOLD };
    ui.colored_label(colour, proposal.summary());
    Grid::new("proposal").striped(true).min_col_width(110.0).spacing([6.0, 1.0]).show(ui, |ui| {
        for heading in ["", "Before", "After"] {
            ui.label(bold(heading));
        }
        ui.end_row();
        for (name, values) in proposal.rows() {
            for text in [name].into_iter().chain(values) {
                ui.label(text);
            }
            ui.end_row();
        }
    });
}
