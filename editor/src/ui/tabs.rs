//! The row of open files.

use std::collections::BTreeSet;

use egui::{Button, Color32, Ui};
use waydown_content::FileType;

use super::panel::{PanelContext, Request};
use super::tab::Tab;
use crate::document::Document;
use crate::model::address::Address;
use crate::model::uses::Topic;

/// The room that a tab's padding, its × and its rule take.
const BESIDE_TITLE: f32 = 48.0;

pub struct Tabs {
    tabs: Vec<Tab>,
    active: usize,
    /// The document's revision and paths when the tabs last followed them.
    seen: (u64, BTreeSet<String>),
}

fn seen(document: &Document) -> (u64, BTreeSet<String>) {
    (document.revision(), document.paths().map(str::to_owned).collect())
}

impl Tabs {
    /// Starts with the manifest open.
    pub fn new(document: &Document) -> Self {
        let tabs = vec![Tab::new(Address::own(document.manifest_path()))];
        Self { tabs, active: 0, seen: seen(document) }
    }

    pub fn active(&self) -> Option<&Tab> {
        self.tabs.get(self.active)
    }

    pub fn active_mut(&mut self) -> Option<&mut Tab> {
        self.tabs.get_mut(self.active)
    }

    /// Makes a file's tab the active one, adding it if there is none.
    pub fn open(&mut self, address: Address) -> &mut Tab {
        self.active = self.index_of(&address).unwrap_or_else(|| {
            self.tabs.push(Tab::new(address));
            self.tabs.len() - 1
        });
        &mut self.tabs[self.active]
    }

    pub fn close(&mut self, address: &Address) {
        if let Some(index) = self.index_of(address) {
            self.remove(index);
        }
    }

    pub fn close_active(&mut self) {
        if !self.tabs.is_empty() {
            self.remove(self.active);
        }
    }

    /// Closes the tab of a file that has gone, by an edit, an undo or another program. If one file
    /// of its type came as it went, that is a rename, and the tab follows.
    pub fn follow_files(&mut self, document: &Document) {
        if self.seen.0 == document.revision() {
            return;
        }
        let (_, before) = std::mem::replace(&mut self.seen, seen(document));
        let now = self.seen.1.clone();
        let file_type = |path: &str| FileType::of(path).map(|(file_type, _)| file_type);
        for gone in before.difference(&now) {
            let Some(index) = self.index_of(&Address::own(gone)) else { continue };
            let is_alike = |path: &&String| file_type(path) == file_type(gone);
            let came: Vec<_> = now.difference(&before).filter(is_alike).collect();
            match came[..] {
                [renamed] if before.difference(&now).filter(is_alike).count() == 1 => {
                    self.tabs[index] = Tab::new(Address::own(renamed))
                }
                _ => self.remove(index),
            }
        }
    }

    /// No tab is highlighted while `is_covered`, as it is by a playtest.
    pub fn bar(&self, ui: &mut Ui, panel: &mut PanelContext, is_covered: bool) {
        ui.horizontal_wrapped(|ui| {
            for (index, Tab { address, .. }) in self.tabs.iter().enumerate() {
                let title = address.full_title(panel.document);
                let font = egui::TextStyle::Button.resolve(ui.style());
                let width =
                    ui.painter().layout_no_wrap(title.clone(), font, Color32::PLACEHOLDER).size().x;
                if index > 0 && ui.available_size_before_wrap().x < width + BESIDE_TITLE {
                    ui.end_row();
                }
                let tab = ui.selectable_label(index == self.active && !is_covered, title);
                let closes =
                    ui.add(Button::new("×").frame(false)).clicked() || tab.middle_clicked();
                if tab.clicked() {
                    panel.requests.push(Request::Open(address.clone()));
                } else if closes {
                    panel.requests.push(Request::CloseTab(address.clone()));
                }
                ui.separator();
            }
            let thing = self
                .active()
                .and_then(|it| it.address.thing(panel.document, panel.schema().catalog));
            if let Some((file_type, id)) = thing.filter(|_| !is_covered)
                && ui.link("Used by").clicked()
            {
                panel.requests.push(Request::ShowUses(Some(Topic::Thing(file_type, id))));
            }
        });
    }

    fn index_of(&self, address: &Address) -> Option<usize> {
        self.tabs.iter().position(|tab| tab.address == *address)
    }

    fn remove(&mut self, index: usize) {
        self.tabs.remove(index);
        self.active =
            (self.active - usize::from(index < self.active)).min(self.tabs.len().saturating_sub(1));
    }
}
