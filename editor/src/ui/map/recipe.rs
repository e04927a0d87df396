//! A generated level: its recipe, beside one level that the recipe gives.

use std::collections::BTreeSet;

use egui::{CentralPanel, DragValue, Panel, Sense, Ui};
use waydown_content::{Category, FileType, LayoutKeys, Shape, Writer};
use waydown_plugin::{Area, Pos};
use waydown_rules::level::{Plan, Planner};

use super::camera::Camera;
use super::scenery::Scenery;
use super::tools::Tools;
use crate::document::Yaml;
use crate::model::drawing::generated::{drawn, letter};
use crate::model::requirements::unrequired;
use crate::ui::form::Form;
use crate::ui::panel::{PanelContext, Request, Requiring, Subject};
use crate::ui::theme;

const UNREADABLE: &str =
    "Its layout is not a list of quoted rows within the limit. Mend it in a text editor.";

#[derive(Default)]
pub struct RecipePreview {
    /// The generation of the check, and the seed, that the plan was made for.
    made_for: Option<(u64, u64)>,
    plan: Option<Result<Plan, String>>,
}

impl RecipePreview {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
        tools: &mut Tools,
        camera: &mut Camera,
    ) -> Option<Yaml> {
        if subject.file_type != FileType::Level || !subject.value.get(LayoutKeys::LAYOUT).is_null()
        {
            CentralPanel::default().show(ui, |ui| ui.colored_label(theme::RED, UNREADABLE));
            return None;
        }
        if self.made_for.replace((panel.checked.generation, tools.seed)) != self.made_for {
            self.plan = generate(panel, subject.id, tools.seed);
        }
        let edited = Panel::right("inspector")
            .default_size(330.0)
            .min_size(280.0)
            .show(ui, |ui| Form::new(panel).file(ui, subject))
            .inner;
        let draws = Panel::top("tools").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                tools.seed = tools.seed.wrapping_add(ui.button("Reroll").clicked().into());
                ui.add(DragValue::new(&mut tools.seed).prefix("Seed "));
                camera.buttons(ui);
                // Until it is checked, the preview is of the level as it was before the last edit.
                let is_ready = panel.is_checked() && panel.is_editable();
                ui.add_enabled(is_ready, egui::Button::new("Draw it by hand instead"))
                    .on_hover_text("Starts from this level, with everything in it")
                    .clicked()
            })
            .inner
        });
        CentralPanel::no_frame().show(ui, |ui| match &self.plan {
            Some(Ok(plan)) => paint(ui, panel, plan, camera),
            Some(Err(cause)) => _ = ui.colored_label(theme::RED, cause),
            None => _ = ui.weak("There is no preview while the recipe has errors."),
        });
        let plan = self.plan.as_ref().and_then(|it| it.as_ref().ok()).filter(|_| draws.inner);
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

fn generate(panel: &PanelContext, id: &str, seed: u64) -> Option<Result<Plan, String>> {
    let (schema, id) = (panel.schema(), panel.schema().resolve(Category::Level, id)?);
    let campaign = schema.catalog.campaign_for(panel.pack)?;
    let depth = campaign.depth_of(&id);
    Some(
        Planner::new(&panel.checked.registry, campaign)
            .level(schema.catalog.levels.get(&id)?, seed, depth)
            .map_err(|it| it.cause),
    )
}

fn paint(ui: &mut Ui, panel: &mut PanelContext, plan: &Plan, camera: &mut Camera) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::DRAG);
    let map = Area::new(Pos::default(), Pos::new(plan.tiles.width() - 1, plan.tiles.height() - 1));
    camera.steer(ui, &response, map);
    let scenery = Scenery::new(panel.schema(), plan.tileset.as_ref(), map);
    let terrain = |at| {
        let layers = plan.terrain.at(at);
        layers.beneath.into_iter().chain(layers.iter()).map(AsRef::as_ref).collect()
    };
    scenery.paint(&painter, panel.textures, camera, (|at| letter(plan, at), terrain), false);
    for (at, thing) in plan
        .things
        .iter()
        .filter(|(at, _)| camera.side() >= 4.0 && camera.visible(map).contains(*at))
    {
        scenery.thing(&painter, panel.textures, camera.rect(*at), Some(&thing.id));
    }
}
