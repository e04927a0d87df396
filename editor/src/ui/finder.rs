//! Ctrl+P: any thing, command, signal or variable, by a few of its letters.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use egui::{Align2, Button, Context, Key, Modifiers, TextEdit, Ui, vec2};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};
use waydown_content::{Sound, Vocabulary};

use super::modal::dialog;
use super::panel::{PanelContext, Request};
use super::tab::Tab;
use super::{menus, thumbnail};
use crate::model::address::Address;
use crate::model::listing::Entry;
use crate::model::uses::Topic;

const WIDTH: f32 = 520.0;
const ROWS: usize = 12;
const ROW_HEIGHT: f32 = 22.0;
/// Added to the score of whatever is not another pack's.
const OWN_BONUS: u32 = 12;

#[derive(Default)]
pub struct Finder {
    text: String,
    /// A place among the matches.
    cursor: usize,
}

enum Item<'a> {
    Thing(&'a Entry),
    /// A label, a note beside it, and what it asks for.
    Command(String, String, Request),
}

impl Finder {
    /// Returns whether it has closed.
    pub fn show(&mut self, context: &Context, panel: &mut PanelContext, tab: Option<&Tab>) -> bool {
        let mut window = dialog("finder");
        window.area = window.area.anchor(Align2::CENTER_TOP, vec2(0.0, 70.0));
        let shown = window.show(context, |ui| {
            ui.set_width(WIDTH);
            let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            let [up, down, enters] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
            let field = TextEdit::singleline(&mut self.text)
                .hint_text("A few letters of a thing or a command");
            let field = ui.add(field.desired_width(f32::INFINITY));
            field.request_focus();
            let mut found = self.matches(items(context, panel, tab));
            let cursor = if field.changed() { 0 } else { self.cursor + usize::from(down) };
            self.cursor = cursor.saturating_sub(up.into()).min(found.len().saturating_sub(1));
            let mut chosen = (enters && !found.is_empty()).then_some(self.cursor);
            for (index, item) in
                found.iter().enumerate().skip(self.cursor.saturating_sub(ROWS - 1)).take(ROWS)
            {
                chosen = row(ui, panel, item, index == self.cursor).then_some(index).or(chosen);
            }
            match found.len() {
                0 => _ = ui.weak("Nothing has those letters."),
                1..=ROWS => {}
                count => _ = ui.weak(format!("{count} in all")),
            }
            chosen.map(|index| match found.swap_remove(index) {
                Item::Thing(entry) => Request::Open(entry.address.clone()),
                Item::Command(.., request) => request,
            })
        });
        let closes = shown.should_close() || shown.inner.is_some();
        panel.requests.extend(shown.inner);
        closes
    }

    /// The best first. A thing is also found by its type, as in "room hall".
    fn matches<'a>(&self, items: Vec<Item<'a>>) -> Vec<Item<'a>> {
        let pattern =
            Pattern::new(&self.text, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
        let (mut matcher, mut letters) = (Matcher::new(Config::DEFAULT), Vec::new());
        let scored = |item: Item<'a>| {
            let (text, length, bonus) = match &item {
                Item::Thing(Entry { words, file_type, id, address }) => {
                    let bonus = if address.pack.is_none() { OWN_BONUS } else { 0 };
                    (&format!("{words} {}", file_type.noun()), id.name().len(), bonus)
                }
                Item::Command(label, ..) => (label, label.len(), OWN_BONUS),
            };
            let score = pattern.score(Utf32Str::new(text, &mut letters), &mut matcher)?;
            let length = if self.text.trim().is_empty() { 0 } else { length };
            Some(((Reverse(score + bonus), length), item))
        };
        let mut found: Vec<_> = items.into_iter().filter_map(scored).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, item)| item).collect()
    }
}

fn items<'a>(context: &Context, panel: &PanelContext<'a>, tab: Option<&Tab>) -> Vec<Item<'a>> {
    let (document, catalog) = (panel.document, panel.schema().catalog);
    let mut all: Vec<Item> = panel.project.listing.entries.iter().map(Item::Thing).collect();
    for address in [document.manifest_path(), Sound::FOLDER, Address::REPORT].map(Address::own) {
        all.push(Item::Command(address.title(document), String::new(), Request::Open(address)));
    }
    let commands = menus::commands(context, panel, tab).into_iter();
    all.extend(commands.map(|(label, keys, request)| Item::Command(label, keys, request)));

    let words = catalog.pack(panel.pack).into_iter().flat_map(|it| &it.written.words);
    let signals: BTreeSet<_> =
        words.filter(|it| it.vocabulary == Vocabulary::Signal).map(|it| &it.text).collect();
    let signals = signals.into_iter().map(|it| {
        (format!("{it} signal"), Topic::Signal { name: it.clone(), pack: panel.pack.to_owned() })
    });
    let variables =
        catalog.holders.keys().map(|it| (format!("{it} variable"), Topic::Variable(it.clone())));
    all.extend(signals.chain(variables).map(|(label, topic)| {
        Item::Command(label, "Used by".into(), Request::ShowUses(Some(topic)))
    }));
    all.extend(panel.checked.others.iter().map(Item::Thing));
    all
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, panel: &mut PanelContext, item: &Item, is_chosen: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let (label, note) = match item {
            Item::Thing(Entry { address, file_type, id, .. }) => {
                thumbnail::show(ui, panel, ROW_HEIGHT, *file_type, id);
                let owner = address.pack.as_ref().map(|it| format!("{it}'s ")).unwrap_or_default();
                (id.name(), &format!("{owner}{}", file_type.noun()))
            }
            Item::Command(label, note, _) => {
                ui.add_space(ROW_HEIGHT + ui.spacing().item_spacing.x);
                (label.as_str(), note)
            }
        };
        let button = Button::selectable(is_chosen, label).shortcut_text(note).truncate();
        ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT))).clicked()
    });
    row.inner
}
