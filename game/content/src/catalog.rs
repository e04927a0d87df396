//! Everything that is loaded.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use waydown_plugin::{Argument, Direction, ParamKind, Roll};

use crate::load::Lineages;
use crate::names::Names;
use crate::replacements::Replacements;
use crate::{
    BehaviourSpec, Campaign, Category, Cover, FileType, Holder, Id, Kind, Level, Manifest,
    PackFiles, PackOption, ParamSpec, Place, PngFile, Problem, Reference, Room, Scenario,
    SignalKeys, Sound, Sprite, Status, Terrain, Tileset, Value, Variable, Written, load, read,
};

/// A pack that has loaded.
#[derive(Clone)]
pub struct Pack {
    pub manifest: Manifest,
    pub files: PackFiles,
    pub campaign: Option<Campaign>,
    /// Where its bare ids are looked up: itself, what it requires, and base.
    pub scope: Vec<String>,
    /// The images that it uses, by their paths.
    pub images: BTreeMap<String, Arc<PngFile>>,
    pub written: Written,
}

impl Pack {
    /// The folder of its translations.
    pub const LANGUAGES: &str = "languages";

    /// The images with damage that only decoding them finds.
    pub fn broken_images(&self) -> Vec<Problem> {
        let problem = |(path, image): (&String, &Arc<PngFile>)| {
            let (cause, place) =
                (image.verify().err()?, Place::start_of(self.files.label_of(path)));
            Some(place.error(format!("cannot use this image: {cause}")))
        };
        let cover = Cover::read(&self.files).and_then(Result::err).map(|cause| {
            let place = Place::start_of(self.files.label_of(Cover::PATH));
            place.warning(format!("this cover is not shown: {cause}"))
        });
        self.images.iter().filter_map(problem).chain(cover).collect()
    }

    /// The path of each of its files of one type, with the stem of its name.
    pub fn paths(&self, file_type: FileType) -> impl Iterator<Item = (String, String)> + use<> {
        let names = self.files.list(file_type.folder()).unwrap_or_default();
        names.into_iter().filter_map(move |name| {
            let path = PackFiles::join(file_type.folder(), &name).ok()?;
            let stem = FileType::of(&path)?.1.to_owned();
            Some((path, stem))
        })
    }

    /// Whether a place is in one of its files. An id cannot tell, as a file may replace another pack's.
    pub fn holds(&self, place: &Place) -> bool {
        Path::new(&*place.file).starts_with(self.files.label())
    }
}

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

    /// Every id in a namespace, without old ones.
    pub fn ids(&self, category: Category) -> Vec<Id> {
        if let Some(file_type) = FileType::all().find(|it| it.category() == Some(category)) {
            return file_type.ids(self);
        }
        let behaviours = self.behaviours.keys().filter(|(own, _)| *own == category);
        behaviours.map(|(_, id)| id.clone()).collect()
    }

    /// Looks up an id as `pack` means it. A full id may be in any pack.
    pub fn find(&self, category: Category, written: &str, pack: &str) -> Option<&Id> {
        self.names.find(category, written, &self.scope(written, pack))
    }

    /// As [`find`](Self::find), but it says why it found nothing.
    pub fn resolve(&self, category: Category, written: &str, pack: &str) -> Result<Id, String> {
        self.find(category, written, pack)
            .cloned()
            .ok_or_else(|| self.names.explain(category, written, &self.scope(written, pack)))
    }

    fn scope(&self, written: &str, pack: &str) -> Cow<'_, [String]> {
        match (written.split_once(':'), self.pack(pack)) {
            (None, Some(pack)) => Cow::from(&pack.scope),
            (named, _) => vec![named.map_or(Id::BASE, |(other, _)| other).to_owned()].into(),
        }
    }

    /// Looks up an id that the user typed. A bare one means the last pack to load that has it.
    pub fn resolve_anywhere(&self, category: Category, written: &str) -> Result<Id, String> {
        let loaded = self.packs.iter().rev().map(|pack| pack.manifest.id.clone());
        let scope: Vec<String> =
            loaded.chain(written.split_once(':').map(|(pack, _)| pack.to_owned())).collect();
        self.names
            .find(category, written, &scope)
            .cloned()
            .ok_or_else(|| self.names.explain(category, written, &scope))
    }

    /// Reads an id or a [`Reference::to_text`] that a behaviour of `pack` gave. An id that no monster
    /// or object has may be a terrain's.
    pub fn reference(&self, text: &str, pack: &str) -> Result<Reference, String> {
        self.reference_in([Category::Thing, Category::Terrain], text, pack)
    }

    /// As [`reference`](Self::reference), where only a terrain will do.
    pub fn terrain_reference(&self, text: &str, pack: &str) -> Result<Reference, String> {
        self.reference_in([Category::Terrain; 2], text, pack)
    }

    fn reference_in(
        &self,
        [usual, other]: [Category; 2],
        text: &str,
        pack: &str,
    ) -> Result<Reference, String> {
        let given: Option<Reference> = text
            .starts_with('{')
            .then(|| serde_json::from_str(text).map_err(|_| format!("`{text}` is not a reference")))
            .transpose()?;
        let written = given.as_ref().map_or(text, |it| it.id.as_str());
        let usual = if given.as_ref().is_some_and(|it| it.is_terrain) { other } else { usual };
        let is_other =
            self.find(usual, written, pack).is_none() && self.find(other, written, pack).is_some();
        let category = if is_other { other } else { usual };
        let (id, is_terrain) =
            (self.resolve(category, written, pack)?, category == Category::Terrain);
        Ok(Reference { id: id.clone(), is_terrain, ..given.unwrap_or_else(|| id.into()) })
    }

    /// The monster or object that [`reference`](Self::reference) would give, without the cost of
    /// explaining a miss.
    pub fn referred_id(&self, text: &str, pack: &str) -> Option<&Id> {
        if !text.starts_with('{') {
            return self.find(Category::Thing, text, pack);
        }
        let reference = serde_json::from_str::<Reference>(text).ok().filter(|it| !it.is_terrain)?;
        self.find(Category::Thing, reference.id.as_str(), pack)
    }

    /// The terrain that `reference` lays, with its parameters.
    pub fn terrain(&self, reference: &Reference) -> Option<Arc<Terrain>> {
        let id =
            self.names.get(Category::Terrain, &reference.id).filter(|_| reference.is_terrain)?;
        let own = self.terrains.get(id)?;
        Some(if reference.is_plain() { own.clone() } else { Arc::new(own.changed_by(reference)) })
    }

    /// Each id in a pack's namespace, old ones too, with the id that it stands for.
    pub fn names_in<'a>(
        &'a self,
        category: Category,
        pack: &'a str,
    ) -> impl Iterator<Item = (&'a Id, &'a Id)> {
        self.names.all(category).filter(move |(written, _)| written.pack() == pack)
    }

    /// The ids that a file's `was` lists, or that stand for it in any other way.
    pub fn old_ids(&self, category: Category, id: &Id) -> Vec<&Id> {
        self.names.others(category, id).collect()
    }

    /// The kind that `reference` makes: its overrides applied, and its parameters handed to each
    /// behaviour that declares them.
    pub fn kind(&self, reference: &Reference) -> Option<Arc<Kind>> {
        let Some(id) =
            self.names.get(Category::Thing, &reference.id).filter(|_| !reference.is_terrain)
        else {
            return self.overseer(&reference.id);
        };
        let own = self.kinds.get(id)?;
        if reference.is_plain() {
            return Some(own.clone());
        }
        let mut kind = Kind::clone(own);
        for field in &reference.with {
            kind.set(field.clone());
        }
        let category = kind.behaviour_category();
        let behaviours = kind.behaviours.iter_mut().map(|it| (category, it));
        for (category, used) in
            behaviours.chain(kind.strategy.iter_mut().map(|it| (Category::Strategy, it)))
        {
            let Some(spec) = self.behaviour(category, &used.id) else { continue };
            let declared = reference.params.iter().filter(|(name, _)| spec.param(name).is_some());
            used.params.extend(declared.map(|(name, value)| (name.clone(), value.clone())));
        }
        Some(Arc::new(kind))
    }

    /// A message for each parameter that a kind's behaviours or strategy need, and lack.
    pub fn missing_params(&self, kind: &Kind) -> Vec<String> {
        let missing = |(category, used)| read::missing_params(self, category, used);
        kind.conduct().flat_map(missing).collect()
    }

    /// Sets a parameter that a behaviour of `pack` gave to a spawn.
    pub fn set_param(
        &self,
        reference: &mut Reference,
        name: &str,
        argument: &Argument,
        pack: &str,
    ) -> Result<(), String> {
        let param = if reference.is_terrain {
            Terrain::params().iter().find(|it| it.name == name)
        } else {
            let kind =
                self.kind(reference).ok_or_else(|| format!("there is no `{}`", reference.id))?;
            kind.conduct()
                .find_map(|(category, used)| self.behaviour(category, &used.id)?.param(name))
        };
        let param = param.ok_or_else(|| format!("`{}` has no parameter `{name}`", reference.id))?;
        let value = self.value(param, argument, pack)?.filter(|value| param.admits(value));
        let value = value.ok_or_else(|| {
            format!("the value of `{name}` has the wrong type or is out of range")
        })?;
        // A plugin speaks of the level, but a reference from a room is read as that room is drawn.
        let value = match (value, reference.frame) {
            (Value::Places(places), Some(frame)) => {
                Value::Places(places.into_iter().map(|at| frame.place_in_room(at)).collect())
            }
            (Value::Direction(way), Some(frame)) => Value::Direction(frame.direction_in_room(way)),
            (value, _) => value,
        };
        reference.params.insert(name.to_owned(), value);
        Ok(())
    }

    fn value(
        &self,
        param: &ParamSpec,
        argument: &Argument,
        pack: &str,
    ) -> Result<Option<Value>, String> {
        let text = argument.texts.first();
        let id = |category| text.map(|text| self.resolve(category, text, pack)).transpose();
        Ok(match param.kind {
            ParamKind::Number => Some(Value::Number(argument.number)),
            ParamKind::Flag => Some(Value::Flag(argument.number != 0)),
            ParamKind::Roll => Some(Value::Roll(Roll::new(argument.number, argument.high))),
            ParamKind::Text => text.cloned().map(Value::Text),
            ParamKind::Thing | ParamKind::Things => Some(Value::Things(
                argument
                    .texts
                    .iter()
                    .map(|text| self.reference(text, pack))
                    .collect::<Result<_, _>>()?,
            )),
            ParamKind::Status => id(Category::Status)?.map(Value::Id),
            ParamKind::Sprite => id(Category::Sprite)?.map(Value::Id),
            ParamKind::Strategy => {
                id(Category::Strategy)?.map(|id| Value::Strategy(Box::new(id.into())))
            }
            ParamKind::Position | ParamKind::Route | ParamKind::Area => {
                Some(Value::Places(argument.places.clone()))
            }
            ParamKind::Direction => {
                Direction::from_code(argument.number as u32).map(Value::Direction)
            }
            // The plugin's signal already names its room.
            ParamKind::Signal => {
                text.map(|name| Value::Signal { name: name.clone(), level_wide: true })
            }
            ParamKind::Signals => {
                let signal = |name: &String| SignalKeys { name: name.clone(), level_wide: true };
                Some(Value::Signals(argument.texts.iter().map(signal).collect()))
            }
            _ => None,
        })
    }
}
