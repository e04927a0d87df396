//! The work that is done at intervals: looking for outside changes, and copying unsaved edits.

use egui::Context;

use crate::document::{Document, EditError};

const INTERVAL_SECONDS: f64 = 1.0;
/// Shorter, so that a library that is rebuilt inside the pack takes effect within a second.
const INTERVAL_SECONDS_IN_PLAY: f64 = 0.25;

pub struct Upkeep {
    done_at: f64,
    /// The revision of the document that was last copied for recovery.
    revision: u64,
}

impl Upkeep {
    pub fn new(document: &Document) -> Self {
        Self { done_at: 0.0, revision: document.revision() }
    }

    pub fn run_if_due(
        &mut self,
        context: &Context,
        document: &mut Document,
        is_playing: bool,
    ) -> Result<(), EditError> {
        context.request_repaint_after_secs(INTERVAL_SECONDS as f32);
        let now = context.input(|input| input.time);
        let interval = if is_playing { INTERVAL_SECONDS_IN_PLAY } else { INTERVAL_SECONDS };
        if now - self.done_at < interval {
            return Ok(());
        }
        self.done_at = now;
        document.look_at_disk();
        if std::mem::replace(&mut self.revision, document.revision()) != self.revision {
            document.keep_recovery()?;
        }
        Ok(())
    }
}
