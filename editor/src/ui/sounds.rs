//! Every sound that is loaded: hearing, replacing, adding and removing them.

use std::collections::BTreeSet;

use egui::{CentralPanel, ComboBox, Grid, ScrollArea, Ui};
use waydown_content::{Cue, Shape};
use waydown_sound::Speaker;

use super::form::Form;
use super::panel::{PanelContext, Request};
use super::widgets::icon_button;
use crate::model::sounds;
use crate::ui::widgets::bold;

const VOLUME: u8 = 80;
const NAME_WIDTH: f32 = 190.0;
const HELP: &str = "A sound plays on its cue, for everything or for the one id that it names. \
    This pack's sound takes the place of any other with its name.";

#[derive(Default)]
pub struct SoundsView {
    speaker: Speaker,
    /// The cue of the sound to add, as an index into all the cues.
    cue: usize,
    /// The id that the sound to add is for. Empty means everything.
    subject: String,
}

impl SoundsView {
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let own: BTreeSet<&str> = sounds::own(panel.document).map(|(name, _)| name).collect();
        let loaded = panel.schema().catalog.sounds.keys().map(String::as_str);
        let others: BTreeSet<&str> = loaded.filter(|name| !own.contains(name)).collect();
        CentralPanel::default().show(ui, |ui| {
            ui.label(HELP);
            ui.add_enabled_ui(panel.is_editable(), |ui| ui.horizontal(|ui| self.adder(ui, panel)));
            ui.separator();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                if !own.is_empty() {
                    self.list(ui, panel, &own, true);
                    ui.add_space(10.0);
                }
                self.list(ui, panel, &others, false);
            });
        });
    }

    fn adder(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let (label, before) = (ui.label("Cue").id, self.cue);
        ComboBox::from_id_salt("cue")
            .show_index(ui, &mut self.cue, Cue::ALL.len(), |index| Cue::ALL[index].name())
            .labelled_by(label);
        let (cue, category) = (Cue::ALL[self.cue].name(), Cue::ALL[self.cue].subject());
        if category != Cue::ALL[before].subject() {
            self.subject.clear();
        }
        if let Some(category) = category {
            let label = ui.label("For").id;
            let shown = (self.subject.as_str(), "everything");
            if let Some(id) =
                Form::new(panel).choose_id(ui, &Shape::Id(category), shown, Some(label))
            {
                self.subject = id.id().rsplit(':').next().unwrap_or_default().to_owned();
            }
            if !self.subject.is_empty() && icon_button(ui, "↺", "For everything").clicked() {
                self.subject.clear();
            }
        }
        if ui.button("Add a sound…").clicked() {
            let dot = if self.subject.is_empty() { "" } else { "." };
            panel.requests.push(Request::ChooseSound(format!("{}{dot}{cue}", self.subject)));
        }
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        names: &BTreeSet<&str>,
        are_own: bool,
    ) {
        let heading = if are_own { "In this pack" } else { "From other packs" };
        ui.label(bold(heading));
        Grid::new(heading).striped(true).show(ui, |ui| {
            for name in names {
                self.row(ui, panel, name, are_own);
                ui.end_row();
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, panel: &mut PanelContext, name: &str, is_own: bool) {
        let sound = panel.schema().catalog.sounds.get(name);
        ui.horizontal(|ui| {
            ui.set_min_width(NAME_WIDTH);
            if let Some(sound) = sound
                && icon_button(ui, "▶", &format!("Hear {name}")).clicked()
            {
                self.speaker.play(sound.clone(), VOLUME);
            }
            ui.label(name);
        });
        ui.weak(sound.map_or("not loaded".to_owned(), |it| format!("{:.2} s", it.seconds())));
        ui.add_enabled_ui(panel.is_editable(), |ui| {
            ui.horizontal(|ui| {
                if icon_button(ui, "Replace…", &format!("Replace {name}")).clicked() {
                    panel.requests.push(Request::ChooseSound(name.to_owned()));
                }
                if is_own && icon_button(ui, "Remove", &format!("Remove {name}")).clicked() {
                    panel.requests.push(Request::RemoveSound(name.to_owned()));
                }
            })
        });
    }
}
