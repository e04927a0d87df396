//! The pack's own form, beside its cover and a picture of its campaign.

mod cover;
mod route;

use egui::{CentralPanel, Panel, ScrollArea, Ui};

use super::form::Form;
use super::panel::{PanelContext, Subject};
use crate::document::Yaml;

/// The picture's part of the tab's width.
const SHARE: f32 = 0.48;

#[derive(Default)]
pub struct CampaignView {
    cover: cover::CoverView,
    route: route::RouteView,
}

impl CampaignView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
    ) -> Option<Yaml> {
        Panel::right("picture")
            .default_size((ui.available_width() * SHARE).round())
            .min_size(300.0)
            .show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    ui.add_space(6.0);
                    self.cover.show(ui, panel);
                    ui.separator();
                    self.route.show(ui, panel);
                });
            });
        let form = CentralPanel::default().show(ui, |ui| {
            ScrollArea::both()
                .auto_shrink(false)
                .show(ui, |ui| Form::new(panel).file_keys(ui, subject))
                .inner
        });
        form.inner
    }
}
