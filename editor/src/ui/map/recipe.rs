//! A generated level: its recipe, beside one level that the recipe gives.

use std::collections::BTreeSet;

use egui::{CentralPanel, DragValue, Panel, Ui};
use waydown_content::{Category, FileType, Id, LayoutKeys, Shape, Writer};
use waydown_lab::Progress;
use waydown_rules::level::{Plan, Planner};
use waydown_runtime::Registry;

use super::tools::MapTools;
use crate::document::{EditError, Yaml};
use crate::model::drawing::generated::drawn;
use crate::model::jobs::Latest;
use crate::model::requirements::unrequired;
use crate::ui::art_buttons;
use crate::ui::camera::Camera;
use crate::ui::form::Form;
use crate::ui::panel::{PanelContext, Request, Requiring, Subject};
use crate::ui::scenery::show_plan;
use crate::ui::theme;

const UNREADABLE: &str =
    "Its layout is not a list of quoted rows within the limit. Mend it in a text editor.";

#[derive(Default)]
pub struct RecipePreview {
    /// By the generation of the check, and the seed.
    plan: Latest<(u64, u64), Option<Plan>>,
}

impl RecipePreview {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
        tools: &mut MapTools,
        camera: &mut Camera,
    ) -> Option<Yaml> {
        if subject.file_type != FileType::Level || !subject.value.get(LayoutKeys::LAYOUT).is_null()
        {
            CentralPanel::default().show(ui, |ui| ui.colored_label(theme::RED, UNREADABLE));
            return None;
        }
        self.plan.update(&panel.project.jobs, (panel.checked.generation, tools.seed), || {
            let (registry, seed) = (panel.checked.registry.clone(), tools.seed);
            let (id, pack) =
                (panel.schema().resolve(Category::Level, subject.id), panel.pack.to_owned());
            move |_: &Progress| id.and_then(|id| generate(&registry, &pack, &id, seed)).transpose()
        });
        let tileset = self.plan.value().and_then(|it| it.as_ref()?.tileset.as_ref());
        let edited = Panel::right("inspector")
            .default_size(330.0)
            .min_size(280.0)
            .show(ui, |ui| {
                art_buttons::show(ui, panel, subject.path, (FileType::Tileset, tileset));
                Form::new(panel).file(ui, subject)
            })
            .inner;
        let draws = Panel::top("tools").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                tools.seed = tools.seed.wrapping_add(ui.button("Reroll").clicked().into());
                ui.add(DragValue::new(&mut tools.seed).prefix("Seed "));
                camera.buttons(ui);
                if !self.plan.is_current() && self.plan.result().is_some() {
                    ui.weak("Making it again…");
                }
                // Until it is checked, the preview is of the level as it was before the last edit.
                let is_ready = panel.is_checked() && self.plan.is_current() && panel.is_editable();
                ui.add_enabled(is_ready, egui::Button::new("Draw it by hand instead"))
                    .on_hover_text("Starts from this level, with everything in it")
                    .clicked()
            })
            .inner
        });
        CentralPanel::no_frame().show(ui, |ui| match self.plan.result() {
            Some(Ok(Some(plan))) => _ = show_plan(ui, panel, plan, camera),
            Some(Ok(None)) => _ = ui.weak("There is no preview while the recipe has errors."),
            Some(Err(cause)) => _ = ui.colored_label(theme::RED, cause.to_string()),
            None => _ = ui.weak("Making the level…"),
        });
        let plan = self.plan.value().and_then(Option::as_ref).filter(|_| draws.inner);
        plan.and_then(|plan| draw_by_hand(plan, panel, subject)).or(edited)
    }
}

/// Things from any installed pack turn up by chance, so it asks first if that would require one.
fn draw_by_hand(plan: &Plan, panel: &mut PanelContext, subject: Subject) -> Option<Yaml> {
    let (schema, mut own, mut packs) = (panel.schema(), plan.clone(), BTreeSet::new());
    own.things.retain(|(_, thing)| {
        let written = Writer::new(schema).placed(thing);
        let needed = unrequired(panel.document, schema.catalog, (&Shape::Choice, &written));
        packs.extend(needed.keys().map(|it| it.to_string()));
        needed.is_empty()
    });
    let without = drawn(&own, subject.value, schema)?;
    if packs.is_empty() {
        return Some(without);
    }
    panel.requests.push(Request::AskToRequire(Box::new(Requiring {
        path: subject.path.to_owned(),
        packs: packs.into_iter().collect(),
        with: drawn(plan, subject.value, schema)?,
        without,
    })));
    None
}

fn generate(
    registry: &Registry,
    pack: &str,
    id: &Id,
    seed: u64,
) -> Option<Result<Plan, EditError>> {
    let (campaign, level) =
        (registry.catalog.campaign_for(pack)?, registry.catalog.levels.get(id)?);
    let plan = Planner::new(registry, campaign).level(level, seed, campaign.depth_of(id));
    Some(plan.map_err(|it| EditError::Refused(it.cause)))
}
