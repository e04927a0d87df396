//! The dialog for an import: its choices, what it leaves out, and the id that it gets.

mod tags;
mod tiles;

use std::path::Path;

use egui::{Button, Context, Key, Modal, RichText, ScrollArea, TextEdit, Ui};
use tiles::Tiles;

use super::ask;
use crate::document::EditError;
use crate::model::import::{self, Import, Plan};
use crate::ui::requests::Request;
use crate::ui::tabs::Address;
use crate::ui::theme;
use crate::ui::workspace::Workspace;

const WIDTH: f32 = 660.0;
const NOTES_HEIGHT: f32 = 96.0;

pub struct Importing {
    file_name: String,
    import: Import,
    id: String,
    /// For the choices as they are, and the revision of the document that it was made for.
    plan: Option<(u64, Result<Plan, EditError>)>,
    tiles: Option<Tiles>,
    /// Until then, the tags that are chosen follow the id.
    has_chosen: bool,
    is_confirming: bool,
}

#[derive(PartialEq)]
enum Answer {
    Import,
    Cancel,
}

impl Workspace {
    pub fn offer_import(&mut self, path: &Path) -> Result<(), EditError> {
        let source = waydown_import::read(path)
            .map_err(|it| EditError::Refused(format!("Nothing was imported. {it}")))?;
        let id = import::id_for(path);
        self.dialogs.importing = Some(Importing {
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            import: Import::new(source, &self.document, &id),
            id,
            plan: None,
            tiles: None,
            has_chosen: false,
            is_confirming: false,
        });
        Ok(())
    }

    pub(super) fn show_importing(&mut self, context: &Context, requests: &mut Vec<Request>) {
        let Some(mut importing) = self.dialogs.importing.take() else { return };
        let answer = if importing.is_confirming {
            importing.confirm(context)
        } else {
            let shown = Modal::new("importing".into())
                .show(context, |ui| self.importing_body(ui, &mut importing));
            importing.is_confirming =
                shown.inner == Some(Answer::Import) && !importing.replaced().is_empty();
            shown.inner.filter(|_| !importing.is_confirming)
        };
        match (answer, &importing.plan) {
            (Some(Answer::Cancel), _) => {}
            (Some(Answer::Import), Some((revision, Ok(plan))))
                if *revision == self.document.revision() =>
            {
                self.document.seal();
                let done = plan.apply(&mut self.document, &self.checker.latest.registry.catalog);
                if done.is_ok() {
                    self.announce(plan, requests);
                }
                self.report(done);
            }
            // The pack changed on disk under the question, so the choices are shown again.
            (Some(Answer::Import), _) => {
                self.dialogs.importing = Some(Importing { is_confirming: false, ..importing })
            }
            (None, _) => self.dialogs.importing = Some(importing),
        }
    }

    fn announce(&mut self, plan: &Plan, requests: &mut Vec<Request>) {
        let problems =
            match plan.problems(&self.document, self.checker.wait(&self.document)).count() {
                0 => "",
                _ => " It came with problems, which are listed above.",
            };
        self.status = format!("Imported {}.{problems}", plan.path);
        // A tab that is open may have a frame or a tile selected that is gone.
        let address = Address::own(&plan.path);
        requests.extend(
            self.tabs
                .iter()
                .position(|tab| tab.address == address)
                .map(|it| Request::CloseTab(Some(it))),
        );
        requests.push(Request::Open(address));
    }

    fn importing_body(&mut self, ui: &mut Ui, importing: &mut Importing) -> Option<Answer> {
        // The key that chose the file, or that closes a list, is no answer to this.
        let has_keys = importing.plan.is_some() && !egui::Popup::is_any_open(ui.ctx());
        ui.set_width(WIDTH);
        ui.heading(format!("A {} from {}", importing.import.sort().noun(), importing.file_name));
        ui.add_space(6.0);
        let is_rechosen = match &mut importing.import {
            Import::Sprite { art, roles, .. } => tags::show(ui, &mut self.textures, art, roles),
            Import::Room { map, walls } => importing
                .tiles
                .get_or_insert_with(|| Tiles::new(map))
                .show(ui, &mut self.textures, map, walls),
        };
        importing.has_chosen |= is_rechosen;
        ui.separator();
        let is_renamed = ui.horizontal(|ui| {
            let label = ui.label("Its id");
            ui.add(TextEdit::singleline(&mut importing.id).desired_width(260.0))
                .labelled_by(label.id)
                .changed()
        });
        if let (true, Import::Sprite { art, roles, .. }) =
            (is_renamed.inner && !importing.has_chosen, &mut importing.import)
        {
            *roles = import::roles(art, &self.document, importing.id.trim());
        }

        let revision = self.document.revision();
        importing
            .plan
            .take_if(|(made_for, _)| is_rechosen || is_renamed.inner || *made_for != revision);
        let (_, plan) = importing.plan.get_or_insert_with(|| {
            let catalog = &self.checker.wait(&self.document).registry.catalog;
            (revision, importing.import.plan(&self.document, catalog, importing.id.trim()))
        });
        show_plan(ui, plan);
        let pressed = |key| has_keys && ui.input(|input| input.key_pressed(key));
        let has_other_focus = ui.memory(|memory| memory.focused().is_some());
        let (enters, escapes) = (pressed(Key::Enter) && !has_other_focus, pressed(Key::Escape));
        let answers = ui.horizontal(|ui| {
            let imports = ui.add_enabled(plan.is_ok(), Button::new("Import")).clicked()
                || (enters && plan.is_ok());
            let cancels = ui.button("Cancel").clicked() || (escapes);
            imports.then_some(Answer::Import).or(cancels.then_some(Answer::Cancel))
        });
        answers.inner
    }
}

impl Importing {
    fn replaced(&self) -> &[String] {
        match &self.plan {
            Some((_, Ok(plan))) => &plan.replaced,
            _ => &[],
        }
    }

    fn confirm(&mut self, context: &Context) -> Option<Answer> {
        let kept = match self.import {
            Import::Sprite { .. } => {
                "Hit frames, play modes, your own animations and the sprite's settings stay."
            }
            Import::Room { .. } => {
                "The room's settings stay, but whatever was drawn or placed in it goes."
            }
        };
        let text = format!("This overwrites {}. {kept}", self.replaced().join(" and "));
        let answer = ask(context, ("Replace it?", &text), &["Replace", "Back"], true);
        self.is_confirming = answer.is_none();
        (answer == Some(0)).then_some(Answer::Import)
    }
}

fn show_plan(ui: &mut Ui, plan: &Result<Plan, EditError>) {
    let plan = match plan {
        Ok(plan) => plan,
        Err(error) => {
            ui.colored_label(theme::RED, error.to_string());
            return;
        }
    };
    match &plan.replaced[..] {
        [] => ui.weak(format!("Adds {}", plan.paths().collect::<Vec<_>>().join(" and "))),
        replaced => ui.colored_label(theme::GOLD, format!("Replaces {}", replaced.join(" and "))),
    };
    let notes = plan.notes.lines();
    let heading = if notes.is_empty() { "Nothing is left out" } else { "Left out or changed" };
    ui.label(RichText::new(heading).family(theme::family(true)));
    ScrollArea::vertical()
        .id_salt("notes")
        .max_height(NOTES_HEIGHT)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            notes.iter().for_each(|note| _ = ui.label(format!("• {note}")));
        });
    ui.add_space(6.0);
}
