//! What the chosen set comes to, as the rows of its screen.

use std::collections::BTreeMap;

use waydown_content::{Id, OptionType, PackOption};
use waydown_rules::Tone;
use waydown_scene::widgets::Row;

use crate::choosing;
use crate::context::App;
use crate::screens::pack_details;

pub enum Line {
    Set,
    Share,
    Option(PackOption),
    /// With its place among those that are in the set.
    Pack(String, Option<usize>),
    Copy,
    Export,
    Delete,
}

/// A set's packs as they load for one campaign.
#[derive(Default)]
pub struct ResolvedSet {
    /// In load order, without base.
    pub packs: Vec<String>,
    /// A phrase for each thing that it needs. With any, it has no options and no collisions.
    lacking: Vec<String>,
    options: Vec<PackOption>,
    /// For each pack that takes part, a sentence about each of its collisions.
    collisions: BTreeMap<String, Vec<String>>,
}

impl ResolvedSet {
    pub fn of(App { loaded, sets, .. }: &App, campaign: &str) -> Self {
        let set = sets.chosen();
        let mut resolved = match choosing::packs_of(loaded, set, campaign) {
            Ok(all) => {
                let catalog = &choosing::taking_part(loaded, &all, campaign).catalog;
                let ids = catalog.packs.iter().map(|it| &it.manifest.id);
                Self {
                    packs: all.editions.iter().map(|it| it.id.clone()).collect(),
                    lacking: Vec::new(),
                    options: catalog.options().into_iter().cloned().collect(),
                    collisions: ids
                        .filter(|id| *id != Id::BASE)
                        .map(|id| (id.clone(), pack_details::collisions(catalog, id).collect()))
                        .collect(),
                }
            }
            Err(lacking) => {
                Self { packs: set.packs.clone().unwrap_or_default(), lacking, ..Self::default() }
            }
        };
        resolved.packs.retain(|it| it != Id::BASE);
        resolved
    }

    pub fn lines(&self, app: &App) -> Vec<Line> {
        let options = self.options.iter().cloned();
        let mut others: Vec<&str> = app.loaded.reports.iter().filter_map(|it| it.id()).collect();
        others.retain(|id| *id != Id::BASE && !self.packs.iter().any(|it| it == id));
        others.sort_unstable();
        others.dedup();
        let own =
            self.packs.iter().enumerate().map(|(place, id)| Line::Pack(id.clone(), Some(place)));
        let mut lines = vec![Line::Set, Line::Share];
        lines.extend(options.map(Line::Option).chain(own));
        lines.extend(others.into_iter().map(|id| Line::Pack(id.to_owned(), None)));
        lines.extend([Line::Copy, Line::Export]);
        lines.extend(app.sets.chosen().packs.as_ref().map(|_| Line::Delete));
        lines
    }

    pub fn row(&self, line: &Line, app: &App) -> Row {
        let set = app.sets.chosen();
        let adjustable = |label, value, details| Row {
            is_adjustable: true,
            ..Row::setting(label, value, details)
        };
        match line {
            Line::Set => {
                let mut row = adjustable(
                    "Set",
                    set.title().to_owned(),
                    "A set is some packs in an order, with their options.",
                );
                let lacking = self.lacking.iter();
                row.details.extend(lacking.map(|it| (format!("It needs {it}."), Tone::Bad)));
                row
            }
            Line::Share => adjustable(
                "Add-ons' share",
                format!("{}%", set.setup.share),
                "The most of the monsters, loot and rooms that add-ons bring by chance. A level keeps its healing whatever this is.",
            ),
            Line::Option(option) => {
                let value = option.settled(set.setup.options.get(&option.id).copied());
                let shown = match option.option_type {
                    OptionType::Flag => if value == 0 { "Off" } else { "On" }.to_owned(),
                    OptionType::Number => value.to_string(),
                    OptionType::Choice => {
                        option.choices.get(value as usize).cloned().unwrap_or_default()
                    }
                };
                adjustable(&option.name, shown, &option.help)
            }
            Line::Pack(id, place) => self.pack_row(id, *place, app),
            Line::Copy => Row::setting(
                "Keep as a new set…",
                String::new(),
                "Copies all of this under a name.",
            ),
            Line::Export => Row::setting(
                "Export with a seed",
                String::new(),
                "Writes one small file. A friend who drops it on her window gets the same game.",
            ),
            Line::Delete => Row::setting(
                "Delete this set…",
                String::new(),
                "Its packs stay installed, and its runs go on.",
            ),
        }
    }

    fn pack_row(&self, id: &str, place: Option<usize>, app: &App) -> Row {
        let manifest =
            app.loaded.reports.iter().filter_map(|it| it.manifest.as_ref()).find(|it| it.id == id);
        let name = manifest.map_or(id, |it| &it.name);
        let Some(place) = place else {
            return Row {
                state: ("Left out".to_owned(), Tone::Plain),
                ..Row::setting(name, String::new(), "Choosing it puts it in.")
            };
        };
        let advice = "Choosing it leaves it out. The arrows move it, though never before what it requires. A later pack's change wins.";
        let mut row =
            Row { is_adjustable: true, ..Row::setting(name, (place + 1).to_string(), advice) };
        match self.collisions.get(id) {
            Some(collisions) => {
                row.details.extend(collisions.iter().map(|it| (it.clone(), Tone::Story)))
            }
            None if self.lacking.is_empty() => row.details.push((
                "It takes no part in this campaign, so the run will not need it.".to_owned(),
                Tone::Story,
            )),
            None => {}
        }
        row
    }
}
