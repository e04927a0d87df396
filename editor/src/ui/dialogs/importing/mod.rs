//! The dialog for an import: its choices, what it leaves out, and the id that it gets.

mod tags;
mod tiles;

use std::path::Path;

use egui::{Button, Context, Key, RichText, ScrollArea, TextEdit, Ui};
use tiles::Tiles;
use waydown_content::Schema;

use crate::document::{Document, EditError};
use crate::model::address::Address;
use crate::model::import::{self, Import, Plan};
use crate::model::project::Project;
use crate::ui::paint::Textures;
use crate::ui::panel::Request;
use crate::ui::theme;
use crate::ui::widgets::{ask, dialog};

const WIDTH: f32 = 660.0;
const NOTES_HEIGHT: f32 = 96.0;

pub struct Importing {
    file_name: String,
    import: Import,
    id: String,
    /// The plan for the current choices, with the revision of the document that it was made for.
    plan: Option<(u64, Result<Plan, EditError>)>,
    tiles: Option<Tiles>,
    /// Whether the user has changed a choice. Until then, a new id brings new guesses for the tags.
    has_chosen: bool,
    is_confirming: bool,
}

#[derive(PartialEq)]
enum Answer {
    Import,
    Cancel,
}

impl Importing {
    pub fn read(document: &Document, path: &Path) -> Result<Self, EditError> {
        let source = waydown_import::read(path)
            .map_err(|it| EditError::Refused(format!("Nothing was imported. {it}")))?;
        let id = import::id_for(path);
        Ok(Self {
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            import: Import::new(source, document, &id),
            id,
            plan: None,
            tiles: None,
            has_chosen: false,
            is_confirming: false,
        })
    }

    /// `None` while it stays open.
    pub fn show(
        &mut self,
        context: &Context,
        project: &mut Project,
        textures: &mut Textures,
        requests: &mut Vec<Request>,
    ) -> Option<Result<(), EditError>> {
        let answer = if self.is_confirming {
            self.confirm(context)
        } else {
            let shown = dialog("importing").show(context, |ui| self.body(ui, project, textures));
            self.is_confirming = shown.inner == Some(Answer::Import) && !self.replaced().is_empty();
            shown.inner.filter(|_| !self.is_confirming)
        };
        match (answer?, &self.plan) {
            (Answer::Cancel, _) => Some(Ok(())),
            (Answer::Import, Some((revision, Ok(plan))))
                if *revision == project.document.revision() =>
            {
                Some(apply(plan, project, requests))
            }
            // The pack changed on disk while the question was open, so the choices are shown again.
            (Answer::Import, _) => None,
        }
    }

    fn body(
        &mut self,
        ui: &mut Ui,
        project: &mut Project,
        textures: &mut Textures,
    ) -> Option<Answer> {
        // Ignores the Enter that chose the file, and the Escape that closes a drop-down list.
        let has_keys = self.plan.is_some() && !egui::Popup::is_any_open(ui.ctx());
        ui.set_width(WIDTH);
        ui.heading(format!("A {} from {}", self.import.file_type().noun(), self.file_name));
        ui.add_space(6.0);
        let is_rechosen = match &mut self.import {
            Import::Sprite { art, roles, .. } => tags::show(ui, textures, art, roles),
            Import::Room { map, choices } => {
                let schema = Schema {
                    catalog: &project.checker.latest.registry.catalog,
                    pack: project.document.pack_id(),
                };
                self.tiles.get_or_insert_with(|| Tiles::new(map)).show(
                    ui,
                    textures,
                    (map, schema),
                    choices,
                )
            }
        };
        self.has_chosen |= is_rechosen;
        ui.separator();
        let is_renamed = ui.horizontal(|ui| {
            let label = ui.label("Its id");
            ui.add(TextEdit::singleline(&mut self.id).desired_width(260.0))
                .labelled_by(label.id)
                .changed()
        });
        if let (true, Import::Sprite { art, roles, .. }) =
            (is_renamed.inner && !self.has_chosen, &mut self.import)
        {
            *roles = import::roles(art, &project.document, self.id.trim());
        }

        let revision = project.document.revision();
        self.plan.take_if(|(made_for, _)| is_rechosen || is_renamed.inner || *made_for != revision);
        let (_, plan) = self.plan.get_or_insert_with(|| {
            let catalog = &project.checker.wait(&project.document).registry.catalog;
            (revision, self.import.plan(&project.document, catalog, self.id.trim()))
        });
        show_plan(ui, plan);
        let pressed = |key| has_keys && ui.input(|input| input.key_pressed(key));
        let has_other_focus = ui.memory(|memory| memory.focused().is_some());
        let (enters, escapes) = (pressed(Key::Enter) && !has_other_focus, pressed(Key::Escape));
        let answers = ui.horizontal(|ui| {
            let imports = ui.add_enabled(plan.is_ok(), Button::new("Import")).clicked()
                || (enters && plan.is_ok());
            let cancels = ui.button("Cancel").clicked() || escapes;
            imports.then_some(Answer::Import).or(cancels.then_some(Answer::Cancel))
        });
        answers.inner
    }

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

fn apply(plan: &Plan, project: &mut Project, requests: &mut Vec<Request>) -> Result<(), EditError> {
    let Project { document, checker, .. } = project;
    document.seal();
    plan.apply(document, &checker.latest.registry.catalog)?;
    let problems = match plan.problems(document, checker.wait(document)).count() {
        0 => "",
        _ => " It came with problems, which are listed above.",
    };
    let address = Address::own(&plan.path);
    requests.extend([
        Request::Status(format!("Imported {}.{problems}", plan.path)),
        // The tab is opened afresh, since the frame or the tile that it had selected may be gone.
        Request::CloseTab(address.clone()),
        Request::Open(address),
    ]);
    Ok(())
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
