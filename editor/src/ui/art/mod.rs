//! A sprite or a tileset: its pixels, its cells, and what those are for.

mod canvas;
mod cell_list;
mod colours;
mod gestures;
mod inspector;
mod tiles;
mod timeline;
mod tools;

use std::sync::Arc;

use egui::{CentralPanel, Panel, ScrollArea, Ui};
pub use tools::ArtTools;
use waydown_content::{FileType, Image, Sheet, SheetKeys};

use self::canvas::Canvas;
use self::inspector::Inspector;
use self::timeline::Timeline;
use super::form::Form;
use super::theme;
use crate::document::{File, Yaml};
use crate::model::address::Address;
use crate::model::art::{Drawn, cells};
use crate::model::{images, thing_files};
use crate::ui::panel::{PanelContext, Request, Subject};

const BOTTOM_HEIGHT: f32 = 136.0;

#[derive(Default)]
pub struct ArtView {
    canvas: Canvas,
    inspector: Inspector,
    timeline: Timeline,
    /// The cell that is drawn on.
    cell: u32,
    /// Another pack's image, read once, with its path.
    borrowed: Option<(String, Arc<File>)>,
}

/// The file being edited, and its image.
#[derive(Clone, Copy)]
struct OpenArt<'a> {
    subject: Subject<'a>,
    sheet: &'a Sheet,
    png: &'a File,
    /// Where the image is, if that is in the open pack.
    own_path: Option<&'a str>,
}

impl ArtView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
        tools: &mut ArtTools,
    ) -> Option<Yaml> {
        let side = Panel::right("inspector").default_size(304.0).min_size(304.0);
        let (png, own_path, sheet) = match self.image(panel, subject) {
            Ok(found) => found,
            Err(cause) => {
                let edited = side.show(ui, |ui| Form::new(panel).file(ui, subject)).inner;
                CentralPanel::default().show(ui, |ui| ui.colored_label(theme::RED, cause));
                return edited;
            }
        };
        let art = OpenArt { subject, sheet: &sheet, png: &png, own_path: own_path.as_deref() };
        self.cell = self.cell.min(sheet.cells() - 1);
        if panel.has_keys {
            tools.read_keys(ui);
        }
        let inspected = side
            .show(ui, |ui| {
                self.inspector.show(ui, panel, art, (&mut self.timeline, &mut self.cell))
            })
            .inner;
        let bottom =
            Panel::bottom("timeline").exact_size(BOTTOM_HEIGHT).resizable(false).show(ui, |ui| {
                ui.add_space(4.0);
                if art.is_sprite() {
                    return self.timeline.show(
                        ui,
                        panel,
                        art,
                        &mut self.cell,
                        self.canvas.has_selection(),
                    );
                }
                tiles::by_meaning(ui, panel, art, &mut self.cell);
                None
            });
        Panel::top("tools").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| tools.bar(ui, &mut self.canvas.camera, art.is_sprite()))
        });
        Panel::left("colours").exact_size(colours::WIDTH).resizable(false).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| colours::show(ui, tools, art.sheet, self.cell))
        });
        let ghosts = self
            .timeline
            .neighbours(subject.value)
            .filter(|_| tools.shows_onion_skin && art.is_sprite());
        CentralPanel::no_frame()
            .show(ui, |ui| self.canvas.show(ui, panel, art, (&mut self.cell, ghosts), tools));
        self.timeline.is_playing &= !self.canvas.is_pressed();
        inspected.or(bottom.inner)
    }

    /// Its PNG, the path of that if it is the open pack's, and its cells.
    fn image(
        &mut self,
        panel: &PanelContext,
        subject: Subject,
    ) -> Result<(Arc<File>, Option<String>, Sheet), String> {
        let path = images::image_path(subject.file_type, subject.value)
            .ok_or("It names no image within the pack.")?;
        let owner = panel
            .variant
            .and_then(|it| it.source(SheetKeys::IMAGE))
            .map_or(panel.pack, |it| it.pack());
        let (is_own, full) = (owner == panel.document.pack_id(), format!("{owner}:{path}"));
        self.borrowed.take_if(|(read, _)| is_own || *read != full);
        let known = self.borrowed.take().map(|(_, file)| file);
        let png = known
            .or_else(|| thing_files::read(panel.document, panel.schema().catalog, owner, &path));
        let png = png.ok_or_else(|| format!("{path} is missing."))?;
        self.borrowed = (!is_own).then(|| (full, png.clone()));
        let image = png.image().map_err(|cause| format!("{path}: {cause}"))?.clone();
        let sheet = Sheet {
            image,
            cell_size: cells::cell_size(subject.value).ok_or("Give it a cell size.")?,
        };
        if sheet.cells() == 0 {
            let (width, height) = sheet.image.dimensions();
            return Err(format!(
                "The cell size is larger than the image, which is {width} x {height}."
            ));
        }
        Ok((png, is_own.then_some(path), sheet))
    }
}

impl OpenArt<'_> {
    fn is_sprite(self) -> bool {
        self.subject.file_type == FileType::Sprite
    }

    /// Whether another file of the pack has the same image.
    fn is_shared(self, panel: &PanelContext) -> bool {
        self.own_path.is_some() && images::own_image(panel.document, self.subject.path).is_none()
    }

    /// Asks for this to be its image, and `table` what its file means, as one edit.
    fn store(self, panel: &mut PanelContext, image: impl Into<Arc<Image>>, table: Option<Yaml>) {
        panel.requests.insert(
            0,
            Request::Draw(Drawn {
                address: Address::in_pack(panel.document, panel.pack, self.subject.path.to_owned()),
                png: File::drawn(image, Some(self.png)),
                image_path: self.own_path.map(str::to_owned),
                table: table
                    .map(|it| panel.variant.map_or(it.clone(), |variant| variant.file_for(&it))),
            }),
        );
    }

    /// Adds a cell, which is blank or a copy of another. `table` gives its file with that in use.
    fn add_cell(
        self,
        panel: &mut PanelContext,
        copied: Option<u32>,
        table: impl FnOnce(u32) -> Yaml,
    ) -> Option<u32> {
        match cells::added(self.sheet, (self.subject.value, self.is_shared(panel)), copied) {
            Ok((image, cell)) => {
                self.store(panel, image, Some(table(cell)));
                Some(cell)
            }
            Err(refusal) => {
                panel.requests.push(Request::Status(refusal.to_string()));
                None
            }
        }
    }
}
