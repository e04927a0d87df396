//! Adds one of the system's fonts whenever a letter is drawn that the bundled font lacks.

use std::collections::HashSet;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily, FullOutput, Plugin, Shape};
use waydown_scene::font::{Fallback, fallback};

use super::theme;

/// Between looks at a search that is under way.
const PATIENCE_SECONDS: f32 = 0.05;

#[derive(Default)]
pub struct SystemFonts {
    met: HashSet<char>,
    sought: Vec<char>,
}

impl SystemFonts {
    fn read(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|it| self.read(it)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let letters = text.galley.text().chars().filter(|it| !it.is_ascii());
                self.sought.extend(letters.filter(|&it| self.met.insert(it)));
            }
            _ => {}
        }
    }
}

impl Plugin for SystemFonts {
    fn debug_name(&self) -> &'static str {
        "system fonts"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        for clipped in &output.shapes {
            self.read(&clipped.shape);
        }
        if self.sought.is_empty() {
            return;
        }
        let mut found = Vec::new();
        self.sought.retain(|&letter| {
            let answer = fallback(letter);
            if let Fallback::Font(file, index) = answer {
                found.push((format!("system-{:p}", file.as_ptr()), file, index));
            }
            matches!(answer, Fallback::Searching)
        });
        found.sort_by(|a, b| a.0.cmp(&b.0));
        found.dedup_by(|a, b| a.0 == b.0);
        for (name, file, index) in found {
            let families = [theme::family(false), theme::family(true), FontFamily::Monospace]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            let data = FontData { index, ..FontData::from_static(file) };
            // egui passes over a name that it has already.
            context.add_font(FontInsert::new(&name, data, families.into()));
        }
        context.request_repaint_after_secs(PATIENCE_SECONDS);
    }
}
