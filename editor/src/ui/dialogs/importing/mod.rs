//! The dialog for an import: its choices, what it leaves out, and the id that it gets.

mod tags;
mod tiles;

use std::path::Path;

use egui::{Button, Context, Key, ScrollArea, TextEdit, Ui};
use tiles::Tiles;
use waydown_content::{Schema, Sheet};
use waydown_lab::Progress;
use waydown_scene::Rgba;

use crate::document::EditError;
use crate::model::address::Address;
use crate::model::import::{Content, Import, Plan};
use crate::model::jobs::Latest;
use crate::model::project::Project;
use crate::ui::modal::{ask, dialog};
use crate::ui::paint::Textures;
use crate::ui::panel::Request;
use crate::ui::theme;
use crate::ui::widgets::bold;

const WIDTH: f32 = 660.0;
const NOTES_HEIGHT: f32 = 96.0;

pub struct Importing {
    file_name: String,
    import: Import,
    id: String,
    /// By the generation of the check, and by how often the choices have changed.
    plan: Latest<(u64, u64), Plan>,
    changes: u64,
    /// Whether Import was pressed before the plan was ready.
    is_wanted: bool,
    has_shown: bool,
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
    pub fn new(import: Import, file: &Path, id: String) -> Self {
        Self {
            file_name: file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            import,
            id,
            plan: Latest::default(),
            changes: 0,
            is_wanted: false,
            has_shown: false,
            tiles: None,
            has_chosen: false,
            is_confirming: false,
        }
    }

    /// The plan for the choices and the pack as they now are, once that is ready.
    fn ready(&self, project: &Project) -> Option<&Result<Plan, EditError>> {
        self.plan.result().filter(|_| self.plan.is_current() && project.is_checked())
    }

    fn update_plan(&mut self, project: &Project) {
        let checked = &project.checker.latest;
        self.plan.update(&project.jobs, (checked.generation, self.changes), || {
            let (import, id) = (self.import.clone(), self.id.trim().to_owned());
            let (draft, registry) = (project.document.draft(), checked.registry.clone());
            move |_: &Progress| import.plan(&draft, &registry.catalog, &id)
        });
    }

    /// `None` while it stays open.
    pub fn show(
        &mut self,
        context: &Context,
        project: &mut Project,
        textures: &mut Textures,
        requests: &mut Vec<Request>,
    ) -> Option<Result<(), EditError>> {
        self.update_plan(project);
        let answer = if self.is_confirming {
            self.confirm(context)
        } else {
            let shown = dialog("importing").show(context, |ui| self.body(ui, project, textures));
            self.is_confirming = shown.inner == Some(Answer::Import) && !self.replaced().is_empty();
            shown.inner.filter(|_| !self.is_confirming)
        };
        match (answer?, self.ready(project)) {
            (Answer::Cancel, _) => Some(Ok(())),
            (Answer::Import, Some(Ok(plan))) => Some(apply(plan, project, requests)),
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
        let has_keys =
            std::mem::replace(&mut self.has_shown, true) && !egui::Popup::is_any_open(ui.ctx());
        ui.set_width(WIDTH);
        ui.heading(format!("A {} from {}", self.import.file_type().noun(), self.file_name));
        ui.add_space(6.0);
        let is_rechosen = match &mut self.import.content {
            Content::Sprite { art, roles } => tags::show(ui, textures, art, roles),
            Content::Tileset(art) => {
                let (area, _) =
                    ui.allocate_exact_size(egui::vec2(WIDTH, 200.0), egui::Sense::hover());
                textures.cell(
                    ui.painter(),
                    &Sheet::whole(art.sheet.image.clone()),
                    0,
                    area,
                    Rgba::WHITE,
                );
                false
            }
            Content::Room { map, choices } => {
                let schema = Schema {
                    catalog: &project.checker.latest.registry.catalog,
                    pack: project.document.pack_id(),
                };
                self.tiles.get_or_insert_with(|| Tiles::new(map, &project.jobs)).show(
                    ui,
                    textures,
                    (&**map, schema),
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
        if is_renamed.inner && !self.has_chosen {
            self.import.guess(&project.document, self.id.trim());
            if let Some(tiles) = &mut self.tiles {
                tiles.forget_preview();
            }
        }
        self.changes += u64::from(is_rechosen || is_renamed.inner);
        self.update_plan(project);
        show_plan(ui, self.plan.result());
        let is_refused = matches!(self.ready(project), Some(Err(_)));
        let pressed = |key| has_keys && ui.input(|input| input.key_pressed(key));
        let has_other_focus = ui.memory(|memory| memory.focused().is_some());
        let (enters, escapes) = (pressed(Key::Enter) && !has_other_focus, pressed(Key::Escape));
        let answers = ui.horizontal(|ui| {
            self.is_wanted |=
                ui.add_enabled(!is_refused, Button::new("Import")).clicked() || enters;
            let imports =
                self.ready(project).is_some() && std::mem::take(&mut self.is_wanted) && !is_refused;
            let cancels = ui.button("Cancel").clicked() || escapes;
            imports.then_some(Answer::Import).or(cancels.then_some(Answer::Cancel))
        });
        answers.inner
    }

    fn replaced(&self) -> &[String] {
        self.plan.value().map_or(&[], |it| &it.replaced)
    }

    fn confirm(&mut self, context: &Context) -> Option<Answer> {
        let kept = match self.import.content {
            Content::Tileset(_) => {
                "What each cell means stays, but whatever was drawn on it here goes."
            }
            Content::Sprite { .. } => {
                "Hit frames, play modes, your own animations and the sprite's settings stay, but whatever was drawn on it here goes."
            }
            Content::Room { .. } => {
                "The room's settings and links stay, but whatever else was drawn or placed in it goes."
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
    document.end_undo_step();
    plan.apply(document, &checker.latest.registry.catalog)?;
    let address = Address::own(&plan.path);
    requests.extend([
        Request::Status(format!("Imported {}.", plan.path)),
        // The tab is opened afresh, since the frame or the tile that it had selected may be gone.
        Request::CloseTab(address.clone()),
        Request::Open(address),
    ]);
    Ok(())
}

fn show_plan(ui: &mut Ui, plan: Option<&Result<Plan, EditError>>) {
    let plan = match plan {
        None => {
            ui.weak("Working out what it becomes…");
            return;
        }
        Some(Ok(plan)) => plan,
        Some(Err(error)) => {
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
    ui.label(bold(heading));
    ScrollArea::vertical()
        .id_salt("notes")
        .max_height(NOTES_HEIGHT)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            for note in &notes {
                ui.label(format!("• {note}"));
            }
        });
    ui.add_space(6.0);
}
