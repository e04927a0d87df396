//! Every sound that is loaded: hearing, replacing, adding and removing them.

use egui::{CentralPanel, ComboBox, Grid, ScrollArea, TextEdit, Ui};
use egui_file_dialog::FileDialog;
use waydown_content::{Id, Sound};
use waydown_sound::Speaker;

use super::dialogs::file_dialog;
use super::requests::Request;
use super::workspace::Desk;

const VOLUME: u8 = 80;

#[derive(Default)]
pub struct SoundsView {
    speaker: Speaker,
    /// With the name of the sound that the file is for.
    choosing: Option<(FileDialog, String)>,
    subject: String,
    cue: usize,
}

pub fn path_of(name: &str) -> String {
    format!("{}/{name}.wav", Sound::FOLDER)
}

impl SoundsView {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        CentralPanel::default().show(ui, |ui| {
            ui.heading("Sounds");
            ui.label("Each is played on its cue: for everything, or for the one monster, object, status or sprite whose id it names.");
            ui.add_enabled_ui(desk.is_editable(), |ui| ui.horizontal(|ui| self.adder(ui)));
            ui.separator();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| Grid::new("sounds").striped(true).show(ui, |ui| self.rows(ui, desk)));
        });
        if let Some((files, name)) = &mut self.choosing {
            files.update(ui.ctx());
            desk.requests.extend(
                files
                    .take_picked()
                    .map(|file| Request::SetSound { name: name.clone(), file: Some(file) }),
            );
        }
    }

    fn adder(&mut self, ui: &mut Ui) {
        ui.add(
            TextEdit::singleline(&mut self.subject)
                .hint_text("An id, or nothing")
                .desired_width(180.0),
        );
        ComboBox::from_id_salt("cue")
            .show_index(ui, &mut self.cue, Sound::CUES.len(), |index| Sound::CUES[index]);
        let (subject, cue) = (self.subject.trim(), Sound::CUES[self.cue]);
        let name = if subject.is_empty() { cue.to_owned() } else { format!("{subject}.{cue}") };
        if ui.add_enabled(Id::is_valid_part(&name), egui::Button::new("Add a WAV…")).clicked() {
            self.choose(name);
        }
    }

    fn rows(&mut self, ui: &mut Ui, desk: &mut Desk) {
        for (name, sound) in &desk.schema().catalog.sounds {
            if ui.button("▶").on_hover_text("Silent without a sound device").clicked() {
                self.speaker.play(sound.clone(), VOLUME);
            }
            ui.label(name);
            ui.weak(format!(
                "{:.2} s",
                sound.samples.len() as f32 / f32::from(sound.channels) / sound.rate as f32
            ));
            ui.add_enabled_ui(desk.is_editable(), |ui| {
                ui.horizontal(|ui| {
                    if ui.button("Replace…").clicked() {
                        self.choose(name.clone());
                    }
                    if desk.document.file(&path_of(name)).is_some() && ui.button("Remove").clicked()
                    {
                        desk.requests.push(Request::SetSound { name: name.clone(), file: None });
                    }
                })
            });
            ui.end_row();
        }
    }

    fn choose(&mut self, name: String) {
        let mut files = file_dialog("Choose a WAV")
            .add_file_filter_extensions("WAV", vec!["wav", "WAV"])
            .default_file_filter("WAV");
        files.pick_file();
        self.choosing = Some((files, name));
    }
}
