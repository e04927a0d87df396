//! What the rules say about a map: how each kind of thing behaves, and where the hero can get to.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Category, FileType, Grid, Id, Schema};
use waydown_lab::Progress;
use waydown_rules::level::Planner;
use waydown_rules::{Profile, Profiles};
use waydown_runtime::Registry;

use crate::document::Yaml;
use crate::model::jobs::Latest;
use crate::model::listing::layout_of;
use crate::ui::panel::{PanelContext, Subject};

/// Worked out in the background, once for each check of the pack.
#[derive(Default)]
pub struct MapAnalysis(Latest<u64, Findings>);

struct Findings {
    profiles: BTreeMap<Id, Arc<Profile>>,
    reached: Option<Grid<bool>>,
}

impl Findings {
    fn of(registry: &Registry, pack: &str, (file_type, stem): (FileType, &str)) -> Self {
        let (catalog, mut profiles) = (&registry.catalog, Profiles::new(registry));
        let profiles = catalog
            .kinds
            .keys()
            .filter_map(|id| Some((id.clone(), profiles.of(&id.clone().into())?)))
            .collect();
        let layout = file_type
            .category()
            .and_then(|it| layout_of(catalog, file_type, catalog.find(it, stem, pack)?));
        let reachable = |(layout, campaign)| Planner::new(registry, campaign).reachable(layout);
        Self {
            profiles,
            reached: layout
                .zip(catalog.campaign_for(pack))
                .and_then(reachable)
                .map(|it| it.reached),
        }
    }
}

impl MapAnalysis {
    pub fn update(&mut self, panel: &PanelContext, Subject { file_type, id, .. }: Subject) {
        self.0.update(&panel.project.jobs, panel.checked.generation, || {
            let (registry, pack, stem) =
                (panel.checked.registry.clone(), panel.pack.to_owned(), id.to_owned());
            move |_: &Progress| Ok(Findings::of(&registry, &pack, (file_type, &stem)))
        });
    }

    /// `None` until it is known for the latest check.
    pub fn reached(&self) -> Option<&Grid<bool>> {
        self.0.value().filter(|_| self.0.is_current())?.reached.as_ref()
    }

    /// Whether a thing sends its signal, as a lever does, and does not obey it.
    pub fn sends(&self, thing: &Yaml, schema: Schema) -> bool {
        let profile = schema.resolve(Category::Thing, thing.id()).and_then(|id| self.profile(&id));
        profile.is_some_and(|it| {
            it.sent_signals().next().is_some() && it.kind.all_triggers().next().is_none()
        })
    }

    pub fn profile(&self, id: &Id) -> Option<&Arc<Profile>> {
        self.0.value()?.profiles.get(id)
    }
}
