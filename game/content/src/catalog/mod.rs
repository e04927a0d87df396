//! Everything that is loaded.

mod arguments;
mod ids;
mod references;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::load::Lineages;
use crate::names::Names;
use crate::replacements::Replacements;
use crate::{
    BehaviourSpec, Campaign, Category, FileType, Holder, Id, Kind, Level, Manifest, Pack,
    PackFiles, PackOption, Problem, Room, Scenario, Sound, Sprite, Status, Terrain, Tileset,
    Variable, load,
};

/// The content of every loaded pack, by full id.
#[derive(Clone, Default)]
pub struct Catalog {
    /// In load order.
    pub packs: Vec<Arc<Pack>>,
    pub kinds: BTreeMap<Id, Arc<Kind>>,
    pub statuses: BTreeMap<Id, Arc<Status>>,
    pub terrains: BTreeMap<Id, Arc<Terrain>>,
    pub rooms: BTreeMap<Id, Arc<Room>>,
    pub levels: BTreeMap<Id, Arc<Level>>,
    pub sprites: BTreeMap<Id, Arc<Sprite>>,
    pub tilesets: BTreeMap<Id, Arc<Tileset>>,
    pub scenarios: BTreeMap<Id, Arc<Scenario>>,
    pub behaviours: BTreeMap<(Category, Id), Arc<BehaviourSpec>>,
    /// By file name alone, whichever pack they are from.
    pub sounds: BTreeMap<String, Arc<Sound>>,
    /// Those that are shown, by their names, as the last pack to declare each has it.
    pub variables: BTreeMap<String, Arc<Variable>>,
    /// Every variable that a file sets or declares, and whose it is.
    pub holders: Arc<BTreeMap<String, Holder>>,
    /// The kinds that have `unknown_as`, in order.
    pub unknown_kinds: Vec<Id>,
    pub(crate) lineages: Lineages,
    pub(crate) names: Names,
    pub(crate) replacements: Replacements,
}

impl Catalog {
    /// What an item that is `unknown_as` this tag may pass for.
    pub fn looks(&self, tag: &str) -> impl Iterator<Item = &Id> {
        let is_look = move |it: &&Arc<Kind>| !it.is_monster && it.tags.iter().any(|it| it == tag);
        self.kinds.values().filter(is_look).map(|it| &it.id)
    }

    /// Reads a pack whose requirements are loaded. After an error, the catalog that comes back holds
    /// whatever could be read, and some ids in it may lead nowhere: fit to edit with, but not to play.
    pub fn with_pack(
        &self,
        manifest: Manifest,
        files: PackFiles,
        behaviours: Vec<BehaviourSpec>,
    ) -> (Self, Vec<Problem>) {
        load::pack(self.clone(), manifest, files, behaviours)
    }

    /// By its id, or by one that it had before.
    pub fn pack(&self, id: &str) -> Option<&Arc<Pack>> {
        let renamed = || self.packs.iter().find(|pack| pack.manifest.answers_to(id));
        self.packs.iter().find(|pack| pack.manifest.id == id).or_else(renamed)
    }

    /// A pack's id as it is written, and then today's if that is another.
    pub(crate) fn names_of_pack<'a>(&'a self, written: &'a str) -> impl Iterator<Item = &'a str> {
        let today = self.pack(written).map(|it| it.manifest.id.as_str());
        [written].into_iter().chain(today.filter(|it| *it != written))
    }

    /// Every pack's options in load order. Of two with one id, the later counts.
    pub fn options(&self) -> Vec<&PackOption> {
        let mut seen = BTreeSet::new();
        let all = self.packs.iter().flat_map(|it| &it.manifest.options);
        let mut options: Vec<_> = all.rev().filter(|it| seen.insert(&it.id)).collect();
        options.reverse();
        options
    }

    /// The pack and the path of the file that has the last word on a thing: its own, or the last that
    /// replaces it.
    pub fn file_of(&self, file_type: FileType, id: &Id) -> Option<(&Arc<Pack>, String)> {
        let rivals = self.replacements.get(&(file_type.category()?, id.clone()));
        let own = rivals.and_then(|it| it.last()).map_or(id, |it| &it.own);
        let pack = self.pack(own.pack())?;
        let mut paths = pack.paths(file_type);
        paths.find(|(_, stem)| Id::new(own.pack(), stem) == *own).map(|(path, _)| (pack, path))
    }

    /// The campaign that a pack's things are tried in: its own, or else base's.
    pub fn campaign_for(&self, pack: &str) -> Option<&Campaign> {
        [pack, Id::BASE].into_iter().find_map(|id| self.pack(id)?.campaign.as_ref())
    }

    /// The first of a campaign's depths at which a kind turns up by chance, or else 1.
    pub fn first_depth(&self, campaign: &Campaign, kind: &Id) -> u32 {
        let rarity = self.kinds.get(kind).and_then(|it| it.rarity);
        rarity.map_or(1, |it| (it.depths.low as u32).min(campaign.levels.depths()).max(1))
    }

    pub fn behaviour(&self, category: Category, id: &Id) -> Option<&Arc<BehaviourSpec>> {
        self.behaviours.get(&(category, id.clone()))
    }
}
