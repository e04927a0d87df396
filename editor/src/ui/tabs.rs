//! The row of open files.

use egui::{Button, Ui};
use waydown_content::FileType;

use super::panel::{PanelContext, Request};
use super::tab::Tab;
use crate::model::address::Address;

pub struct Tabs {
    tabs: Vec<Tab>,
    active: usize,
}

impl Tabs {
    pub fn new(first: Address) -> Self {
        Self { tabs: vec![Tab::new(first)], active: 0 }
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

    pub fn follow_rename(&mut self, from: &Address, to: Address) {
        if self.index_of(from).is_some() {
            // Undoing an earlier rename leaves a tab for a missing file, and one address has one tab.
            self.close(&to);
        }
        if let Some(index) = self.index_of(from) {
            self.tabs[index] = Tab::new(to);
        }
    }

    /// No tab is highlighted while `is_covered`, as it is by a playtest.
    pub fn bar(&self, ui: &mut Ui, panel: &mut PanelContext, is_covered: bool) {
        ui.horizontal_wrapped(|ui| {
            for (index, Tab { address, .. }) in self.tabs.iter().enumerate() {
                let noun = FileType::of(&address.path)
                    .filter(|(file_type, _)| *file_type != FileType::Manifest)
                    .map(|(file_type, _)| format!("{}: ", file_type.noun()));
                let title = noun.unwrap_or_default() + &address.title(panel.document);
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
