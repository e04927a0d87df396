//! Long work that the designer has asked for. It shows in the status bar, and ends in a request.

use egui::Ui;
use waydown_lab::Progress;

use super::panel::Request;
use super::widgets::progress;
use crate::document::EditError;
use crate::model::jobs::Job;
use crate::model::project::Project;

#[derive(Default)]
pub struct Tasks {
    running: Vec<(&'static str, Job<Request>)>,
    /// A request that waits for the last edit to be checked.
    held: Option<Request>,
}

impl Tasks {
    /// It takes the place of any other with this label.
    pub fn start(
        &mut self,
        project: &Project,
        label: &'static str,
        work: impl FnOnce(&Progress) -> Result<Request, EditError> + Send + 'static,
    ) {
        self.running.retain(|(other, _)| *other != label);
        self.running.push((label, project.jobs.start(work)));
    }

    pub fn hold_until_checked(&mut self, request: Request) {
        self.held = Some(request);
    }

    /// A request whose time has come, or why it never will.
    pub fn take_due(&mut self, project: &Project) -> Option<Result<Request, EditError>> {
        if let Some(request) = self.held.take_if(|_| project.is_checked()) {
            return Some(Ok(request));
        }
        let (index, result) = self
            .running
            .iter()
            .enumerate()
            .find_map(|(index, (_, job))| Some((index, job.poll()?)))?;
        self.running.remove(index);
        Some(result)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.held.take_if(|_| progress(ui, "Checking the pack…", &Progress::default()));
        self.running.retain(|(label, job)| !progress(ui, label, &job.progress));
    }
}
