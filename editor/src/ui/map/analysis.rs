//! What the rules say about a map: how each kind of thing behaves, and where the hero can get to.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Category, FileType, Grid, Id, Layout, LevelMap, Schema};

use waydown_rules::level::Planner;
use waydown_rules::{Profile, Profiles};

use crate::document::Yaml;
use crate::ui::panel::{PanelContext, Subject};

/// Worked out once for each check of the pack.
#[derive(Default)]
pub struct MapAnalysis {
    generation: Option<u64>,
    profiles: BTreeMap<Id, Arc<Profile>>,
    pub reached: Option<Grid<bool>>,
}

impl MapAnalysis {
    pub fn update(&mut self, panel: &PanelContext, subject: Subject) {
        if self.generation.replace(panel.checked.generation) == Some(panel.checked.generation) {
            return;
        }
        let (registry, schema) = (&panel.checked.registry, panel.schema());
        let (catalog, mut profiles) = (schema.catalog, Profiles::new(registry));
        self.profiles = catalog
            .kinds
            .keys()
            .filter_map(|id| Some((id.clone(), profiles.of(&id.clone().into())?)))
            .collect();
        let id =
            subject.file_type.category().and_then(|category| schema.resolve(category, subject.id));
        let layout = id.and_then(|id| -> Option<&Layout> {
            match subject.file_type {
                FileType::Room => Some(&catalog.rooms.get(&id)?.layout),
                FileType::Scenario => Some(&catalog.scenarios.get(&id)?.layout),
                _ => {
                    if let LevelMap::Drawn(layout) = &catalog.levels.get(&id)?.map {
                        Some(layout)
                    } else {
                        None
                    }
                }
            }
        });
        let campaign = catalog.campaign_for(panel.pack);
        self.reached = layout
            .zip(campaign)
            .and_then(|(layout, campaign)| Planner::new(registry, campaign).reachable(layout))
            .map(|it| it.reached);
    }

    /// Whether a thing sends its signal, as a lever does, and does not obey it.
    pub fn sends(&self, thing: &Yaml, schema: Schema) -> bool {
        let profile = schema.resolve(Category::Thing, thing.id()).and_then(|id| self.profile(&id));
        profile.is_some_and(|it| {
            it.sent_signals().next().is_some() && it.kind.all_triggers().next().is_none()
        })
    }

    pub fn profile(&self, id: &Id) -> Option<&Arc<Profile>> {
        self.profiles.get(id)
    }
}
