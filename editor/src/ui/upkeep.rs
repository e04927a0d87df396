//! The work that is done at intervals, in the background: looking for outside changes, and copying
//! unsaved edits.

use egui::{Context, Ui};
use waydown_content::FileType;

use super::panel::{PanelContext, Request};
use super::theme;
use crate::document::EditError;
use crate::model::import::{Changed, Sources};
use crate::model::jobs::Job;
use crate::model::project::Project;

const INTERVAL_SECONDS: f64 = 1.0;
/// Shorter, so that a library that is rebuilt inside the pack takes effect within a second.
const INTERVAL_SECONDS_IN_PLAY: f64 = 0.25;

struct Findings {
    has_pack_changed: bool,
    sources: Sources,
    changed: Vec<Changed>,
    /// That of the document which `changed` is about.
    revision: u64,
}

#[derive(Default)]
pub struct Upkeep {
    done_at: f64,
    /// The revision of the document that was last copied for recovery.
    copied: Option<u64>,
    looking: Option<Job<Findings>>,
    sources: Sources,
    /// The imports that could be made again, and those that the designer has turned down.
    changed: Vec<Changed>,
    declined: Vec<Changed>,
}

impl Upkeep {
    pub fn run(
        &mut self,
        context: &Context,
        project: &mut Project,
        is_playing: bool,
    ) -> Result<(), EditError> {
        context.request_repaint_after_secs(INTERVAL_SECONDS as f32);
        let document = &mut project.document;
        self.copied.get_or_insert(document.revision());
        if let Some(findings) = Job::take_result(&mut self.looking).transpose()? {
            self.sources = findings.sources;
            if findings.revision == document.revision() {
                self.changed = findings.changed;
            }
            if findings.has_pack_changed {
                document.reload_changed_files();
            }
        }
        let now = context.input(|input| input.time);
        let interval = if is_playing { INTERVAL_SECONDS_IN_PLAY } else { INTERVAL_SECONDS };
        if now - self.done_at < interval {
            return Ok(());
        }
        self.done_at = now;
        if self.looking.is_none() {
            let (watcher, draft, revision) =
                (document.disk_watcher(), document.draft(), document.revision());
            let mut sources = std::mem::take(&mut self.sources);
            let known = self.changed.clone();
            self.looking = Some(project.jobs.unnoticed().start_quietly(
                move |_| {
                    let changed = sources.changed(&draft);
                    Ok(Findings { has_pack_changed: watcher(), sources, changed, revision })
                },
                move |it| it.has_pack_changed || it.changed != known,
            ));
        }
        let Some(last_copy) = document.recovery_copied() else { return Ok(()) };
        if self.copied.replace(document.revision()) != self.copied {
            document.begin_recovery_copy()?;
        }
        last_copy
    }

    pub fn has_offer(&self) -> bool {
        self.changed.iter().any(|it| !self.declined.contains(it))
    }

    /// Offers to import again whatever has changed where it came from.
    pub fn offer(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let Some(changed) = self.changed.iter().find(|it| !self.declined.contains(it)) else {
            return;
        };
        ui.horizontal_wrapped(|ui| {
            let name = changed.source.file_name().unwrap_or_default().display();
            ui.colored_label(
                theme::GOLD,
                format!("{name} has changed since {} was imported from it.", changed.path),
            );
            if ui.button("Import it again").clicked() {
                let id = FileType::of(&changed.path).map(|(_, stem)| stem.to_owned());
                panel.requests.push(Request::ReadImport(changed.source.clone(), id));
            }
            if ui.button("Not now").clicked() {
                self.declined.push(changed.clone());
            }
        });
    }
}
