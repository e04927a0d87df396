//! `extends`: the files that each thing is made of, and the one document that they give.
//!
//! The catalog keeps only where those files are, and one that is extended is parsed again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::collect::{Document, Origin, parse_file};
use super::overlay::overlay;
use crate::limits::EXTENDS_DEPTH;
use crate::yaml::{Data, Entry, Node, Yaml};
use crate::{Catalog, Category, FileType, Id, Place, Problem, Status};

/// One file of a thing.
pub(crate) struct Layer {
    /// The id that its pack and its name give it.
    own: Id,
    path: String,
    file_type: FileType,
    /// What it extends and where it says so, unless it is a patch.
    parent: Option<(Id, Place)>,
}

/// For each thing, its file and then its patches.
pub(crate) type Lineages = BTreeMap<(Category, Id), Vec<Arc<Layer>>>;

/// What a variant or a patch takes from the files beneath it.
pub struct Inherited {
    pub key: String,
    /// Its bare ids are as the pack of `source` means them.
    pub value: Yaml,
    /// The file that last set it.
    pub source: Id,
}

/// Records a pack's files, once all its ids are declared. One whose `extends` is wrong is dropped.
pub fn record(
    catalog: &mut Catalog,
    documents: &mut Vec<Document>,
    scope: &[String],
    problems: &mut Vec<Problem>,
) {
    documents.retain(|document| {
        let Some(category) = document.file_type.category() else { return true };
        let parent = match document.root.get(FileType::EXTENDS) {
            Some(node) => match parent_of(catalog, document, node, scope, problems.len()) {
                Ok(id) => Some((id, node.place.clone())),
                Err(cause) => {
                    problems.push(node.place.error(cause));
                    return false;
                }
            },
            None => None,
        };
        for key in [FileType::ADD, FileType::WITHOUT].into_iter().filter(|_| parent.is_none()) {
            let cause = format!("`{key}` needs `extends`, which names the parent");
            problems.extend(document.root.get(key).map(|it| it.place.error(cause)));
        }
        let own = Id::new(&scope[0], &document.stem);
        let is_patch = own != document.id && parent.as_ref().is_some_and(|it| it.0 == document.id);
        let key = (category, document.id.clone());
        let rival = catalog.replacements.get_mut(&key).and_then(|it| it.last_mut());
        if let Some(rival) = rival.filter(|it| it.own == own) {
            rival.is_patch = is_patch;
        }
        let layers = catalog.lineages.entry(key).or_default();
        layers.retain(|_| is_patch);
        let (path, file_type) = (document.path.clone(), document.file_type);
        layers.push(Arc::new(Layer { own, path, file_type, parent: parent.filter(|_| !is_patch) }));
        true
    });
}

fn parent_of(
    catalog: &Catalog,
    document: &Document,
    node: &Node,
    scope: &[String],
    problems: usize,
) -> Result<Id, String> {
    let (names, category) = (&catalog.names, document.file_type.category().ok_or("it has no id")?);
    let written = node.text().ok_or("`extends` takes the id of one parent")?.trim();
    let found = names.find(category, written, scope);
    // A file that is named after its parent means the other pack's.
    let found = match found == Some(&document.id) {
        true => names.find(category, written, &scope[1..]).or(found),
        false => found,
    };
    found.cloned().ok_or_else(|| names.explain_after(problems, category, written, scope))
}

/// The files of a thing, from its first ancestor's on. There are none if one of them is broken.
fn layers_of(catalog: &Catalog, category: Category, id: &Id) -> Result<Vec<Arc<Layer>>, String> {
    let (mut ids, mut layers) = (vec![id.clone()], Vec::new());
    while let Some(own) = ids.last().and_then(|it| catalog.lineages.get(&(category, it.clone()))) {
        layers.splice(..0, own.iter().cloned());
        let Some((parent, _)) = &own[0].parent else { return Ok(layers) };
        let is_circle = ids.contains(parent);
        ids.push(parent.clone());
        if is_circle {
            let circle: Vec<String> = ids.iter().map(|it| format!("`{it}`")).collect();
            return Err(format!("`extends` goes round in a circle: {}", circle.join(" extends ")));
        } else if ids.len() > EXTENDS_DEPTH {
            return Err(format!("this has more ancestors than the limit of {EXTENDS_DEPTH}"));
        }
    }
    Ok(Vec::new())
}

/// Gives each of a pack's variants and patches all its YAML, and adds the variants in earlier packs
/// whose ancestors it has changed.
pub fn complete(
    catalog: &Catalog,
    documents: &mut Vec<Document>,
    pack: &str,
    problems: &mut Vec<Problem>,
) {
    let mut roots = Roots { catalog, parsed: BTreeMap::new() };
    let (mut completed, mut superseded) = (Vec::new(), BTreeSet::new());
    let by_path: BTreeMap<&str, &Document> = documents.iter().map(|it| (&*it.path, it)).collect();
    for ((category, id), own) in &catalog.lineages {
        let top = &own[own.len() - 1];
        if own.len() == 1 && top.parent.is_none() {
            continue;
        }
        let is_own = top.own.pack() == pack;
        superseded.extend(is_own.then_some(&top.path));
        let layers = match layers_of(catalog, *category, id) {
            Ok(layers) if layers.iter().any(|it| it.own.pack() == pack) => layers,
            Ok(_) => continue,
            Err(cause) => {
                problems.extend(own[0].parent.as_ref().map(|(_, place)| place.error(cause)));
                continue;
            }
        };
        if let (Some((parent, place)), true) =
            (&own[0].parent, layers[0].file_type != top.file_type)
        {
            let cause = "a monster and an object cannot extend one another";
            problems.push(place.error(format!("{cause}, so this cannot extend `{parent}`")));
            continue;
        }
        for layer in layers.iter().filter(|it| it.own.pack() == pack) {
            let root = || by_path.get(&*layer.path).map(|it| it.root.clone());
            roots.parsed.entry((pack.to_owned(), layer.path.clone())).or_insert_with(root);
        }
        let Some((root, origins)) = roots.merged(&layers, problems) else { continue };
        let (stem, path) = (top.own.name().to_owned(), top.path.clone());
        let file_type = top.file_type;
        completed.push(Document { id: id.clone(), stem, path, file_type, root, origins });
    }
    documents.retain(|it| !superseded.contains(&it.path));
    documents.append(&mut completed);
}

/// The YAML of files, by their packs and paths.
struct Roots<'a> {
    catalog: &'a Catalog,
    parsed: BTreeMap<(String, String), Option<Node>>,
}

impl Roots<'_> {
    fn merged(
        &mut self,
        layers: &[Arc<Layer>],
        problems: &mut Vec<Problem>,
    ) -> Option<(Node, Vec<Origin>)> {
        let (mut sum, mut origins) = (None::<Node>, Vec::new());
        for layer in layers {
            let pack = self.catalog.pack(layer.own.pack());
            let parse = || {
                parse_file(&pack?.files, &layer.path).map_err(|found| problems.extend(found)).ok()
            };
            let key = (layer.own.pack().to_owned(), layer.path.clone());
            let root = self.parsed.entry(key).or_insert_with(parse).as_ref()?;
            let (file, own) = (root.place.file.clone(), layer.own.clone());
            origins.push(Origin { file, own, pack: pack.cloned() });
            sum = Some(match sum {
                Some(parent) => overlay(layer.file_type, &with_kind(parent, layer), root, problems),
                None => root.clone(),
            });
        }
        Some((sum?, origins))
    }
}

/// A status or a terrain has its id as its kind of damage, and a variant keeps that.
fn with_kind(mut parent: Node, variant: &Layer) -> Node {
    if let Some((id, place)) = &variant.parent
        && variant.file_type.key(Status::KIND).is_some()
        && parent.get(Status::KIND).is_none()
    {
        let data = Data::Scalar { text: id.name().to_owned(), number: None };
        let (key, value) = (Status::KIND.to_owned(), Node { place: place.clone(), data });
        let entry = Entry { key, place: place.clone(), value };
        parent.data = Data::Map([parent.entries(), &[entry]].concat());
    }
    parent
}

impl Catalog {
    /// What lies beneath the file with this id of its own. `None` unless it extends something.
    pub fn inherited(&self, file_type: FileType, own: &Id) -> Option<Vec<Inherited>> {
        let category = file_type.category()?;
        let layers = layers_of(self, category, self.names.get(category, own)?).ok()?;
        let index = layers.iter().position(|it| it.own == *own)?;
        let mut roots = Roots { catalog: self, parsed: BTreeMap::new() };
        let (root, origins) = roots.merged(&layers[..index], &mut Vec::new())?;
        let (root, merge_keys) = (with_kind(root, &layers[index]), file_type.merge_keys());
        let entries =
            root.entries().iter().filter(|it| merge_keys.iter().all(|key| key.name != it.key));
        let inherited = |entry: &Entry| {
            let origin = origins.iter().find(|it| it.file == entry.place.file);
            let source = origin.unwrap_or(&origins[origins.len() - 1]).own.clone();
            Inherited { key: entry.key.clone(), value: (&entry.value).into(), source }
        };
        Some(entries.map(inherited).collect())
    }
}
