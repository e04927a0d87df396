//! The second step: settling how a pack's files relate to those of the packs before it.
//!
//! Afterwards every id is declared, so files may refer to one another in any order, and each
//! document holds all the YAML that its thing is read from.

use std::collections::BTreeMap;

use super::collect::{Collected, Document};
use super::lineage;
use crate::replacements::{Replacement, keys_set_by};
use crate::yaml::Node;
use crate::{Catalog, Category, FileType, Id, Problem};

#[derive(Default)]
pub struct Merged {
    pub documents: Vec<Document>,
    things: BTreeMap<Id, usize>,
}

impl Merged {
    /// The document in this pack that defines a monster or object.
    pub fn thing(&self, id: &Id) -> Option<&Document> {
        self.documents.get(*self.things.get(id)?)
    }
}

/// `scope` begins with the pack's own id.
pub fn merge(
    catalog: &mut Catalog,
    Collected { mut documents, paths }: Collected,
    scope: &[String],
    problems: &mut Vec<Problem>,
) -> Merged {
    for (category, id) in paths.into_keys() {
        catalog.names.declare(category, id.clone(), id);
    }
    for document in &mut documents {
        let Some(category) = document.file_type.category() else { continue };
        let mut merger = Merger { catalog, category, scope, problems };
        if let Some(node) = document.root.get(FileType::REPLACES)
            && let Some(replaced) = merger.replace(document, node)
        {
            document.id = replaced;
        }
        for node in document.root.get(FileType::WAS).map_or(&[][..], Node::items) {
            merger.declare_old_id(&document.id, node);
        }
    }
    lineage::record(catalog, &mut documents, scope, problems);
    lineage::complete(catalog, &mut documents, &scope[0], problems);
    let is_thing = |it: &(usize, &Document)| it.1.file_type.category() == Some(Category::Thing);
    let things = documents.iter().enumerate().filter(is_thing);
    let things = things.map(|(index, it)| (it.id.clone(), index)).collect();
    Merged { documents, things }
}

struct Merger<'a> {
    catalog: &'a mut Catalog,
    category: Category,
    scope: &'a [String],
    problems: &'a mut Vec<Problem>,
}

impl Merger<'_> {
    /// Makes the document's own id another name for the one that it replaces, and gives that.
    fn replace(&mut self, document: &Document, node: &Node) -> Option<Id> {
        if self.stands_in_for_terrain(document, node) {
            return None;
        }
        let id = self
            .replaceable(document, node.text().unwrap_or_default())
            .map_err(|cause| self.problems.push(node.place.error(cause)))
            .ok()?;
        let (names, written) = (&self.catalog.names, node.text().unwrap_or_default());
        let ambiguity = names.ambiguity(self.category, written, &self.scope[1..]);
        self.problems.extend(ambiguity.map(|cause| node.place.warning(cause)));
        let rivals = self.catalog.replacements.entry((self.category, id.clone())).or_default();
        match rivals.last().filter(|it| it.own.pack() == self.scope[0]) {
            Some(Replacement { own: rival, .. }) => {
                self.problems.push(node.place.error(format!("`{rival}` already replaces `{id}`")))
            }
            None => rivals.push(Replacement {
                own: document.id.clone(),
                place: node.place.clone(),
                is_patch: false,
                keys: keys_set_by(&document.root, document.file_type),
            }),
        }
        self.catalog.names.declare(self.category, document.id.clone(), id.clone());
        Some(id)
    }

    /// An object cannot be a terrain, so it takes only the name of one that it `replaces`.
    fn stands_in_for_terrain(&mut self, document: &Document, node: &Node) -> bool {
        let (written, others) = (node.text().unwrap_or_default(), &self.scope[1..]);
        let find = |category| self.catalog.names.find(category, written, others).cloned();
        let terrain = find(Category::Terrain)
            .filter(|_| document.file_type == FileType::Object && find(Category::Thing).is_none());
        let Some(terrain) = terrain else { return false };
        let name = written.split_once(':').map_or(written, |(_, name)| name);
        let taken = Id::new(terrain.pack(), name);
        self.catalog.names.declare(Category::Thing, taken, document.id.clone());
        self.problems.push(node.place.warning(format!(
            "`{written}` is a terrain, so this object takes its place only where this pack or a later one names it; to replace it everywhere, write a file in `{}`",
            FileType::Terrain.folder()
        )));
        true
    }

    fn replaceable(&self, document: &Document, written: &str) -> Result<Id, String> {
        let (names, (own, others)) = (&self.catalog.names, self.scope.split_at(1));
        let Some(id) = names.find(self.category, written, others) else {
            return Err(match names.find(self.category, written, own) {
                Some(_) => "only a thing of base or of a required pack can be replaced".into(),
                None => names.explain_after(self.problems.len(), self.category, written, others),
            });
        };
        let kind = self.catalog.kinds.get(id).filter(|_| self.category == Category::Thing);
        if kind.is_some_and(|kind| kind.file_type() != document.file_type) {
            return Err(format!(
                "a monster and an object cannot replace one another, so this cannot replace `{id}`"
            ));
        }
        Ok(id.clone())
    }

    fn declare_old_id(&mut self, id: &Id, node: &Node) {
        let written = node.text().unwrap_or_default();
        let (pack, name) = written.split_once(':').unwrap_or((&self.scope[0], written));
        let old = Id::new(pack, name);
        if !Id::is_valid_part(pack) || !Id::is_valid_part(name) {
            let cause =
                "`was` lists the old ids that this had, as `name` in this pack or as `pack:name`";
            self.problems.push(node.place.error(cause));
        } else if self.catalog.names.get(self.category, &old).is_some() {
            let cause = format!("the id `{old}` is still in use");
            // The release of the other pack that gives it up may not be installed yet.
            let may_be_moving = pack != self.scope[0] && pack != Id::BASE;
            self.problems.push(if may_be_moving {
                node.place.warning(cause)
            } else {
                node.place.error(cause)
            });
        } else {
            self.catalog.names.declare(self.category, old, id.clone());
        }
    }
}
