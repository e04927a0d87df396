//! The picture that the game's Packs screen shows for the pack.

use egui::{Button, Sense, Ui, vec2};
use waydown_content::{Cover, Sheet};
use waydown_lab::Progress;
use waydown_scene::{Rgba, drawn_cover};

use crate::model::jobs::Latest;
use crate::ui::panel::{PanelContext, Request};
use crate::ui::theme;
use crate::ui::widgets::bold;

#[derive(Default)]
pub struct CoverView {
    /// By the generation of the check. With why the pack's own cannot be used, if it cannot.
    shown: Latest<u64, (Sheet, Option<String>)>,
}

impl CoverView {
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let own =
            panel.document.file(Cover::PATH).filter(|_| panel.pack == panel.document.pack_id());
        self.shown.update(&panel.project.jobs, panel.checked.generation, || {
            let (registry, pack, own) =
                (panel.checked.registry.clone(), panel.pack.to_owned(), own.cloned());
            move |_: &Progress| {
                let read = own.map(|it| Cover::decode(it.bytes())).transpose();
                let fault = read.as_ref().err().cloned();
                let image =
                    read.ok().flatten().unwrap_or_else(|| drawn_cover(&registry.catalog, &pack));
                Ok((Sheet::whole(image), fault))
            }
        });
        ui.horizontal_top(|ui| {
            let (area, _) = ui.allocate_exact_size(vec2(160.0, 96.0), Sense::hover());
            if let Some((sheet, _)) = self.shown.value() {
                panel.textures.cell(ui.painter(), sheet, 0, area, Rgba::WHITE);
            }
            ui.vertical(|ui| {
                ui.label(bold("Its cover"));
                match self.shown.value() {
                    Some((_, Some(fault))) => ui.colored_label(theme::RED, format!("{} is not shown: {fault}.", Cover::PATH)),
                    _ if own.is_some() => ui.weak("The game's Packs screen shows it."),
                    _ => ui.weak("Export draws this from the pack's things, and the game's Packs screen shows it."),
                };
                ui.horizontal_wrapped(|ui| {
                    let mut offer = |label, request| {
                        panel.requests.extend(ui.add_enabled(panel.is_editable(), Button::new(label)).clicked().then_some(request))
                    };
                    offer("Use a PNG…", Request::ChooseCover);
                    if own.is_some() {
                        offer("Remove the cover", Request::RemoveCover);
                    }
                });
            });
        });
    }
}
