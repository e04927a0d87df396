//! References to behaviours and to things, with the parameters that plugins declare.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{IdOf, terrain};
use crate::keys::{Codec, Entries};
use crate::limits::REFERENCE_DEPTH;
use crate::read::{Fields, Reader, Sources, Use, Wanted, missing_params};
use crate::yaml::{Node, Yaml};
use crate::{
    BehaviourSpec, Category, FileType, Id, Kind, OneOf, Override, ParamSpec, Reference, Shape,
    Value, Writer,
};

/// A behaviour or a strategy. Parameters that it needs may be left to whoever places the thing.
pub struct Behaviour(pub Category);

impl Codec<Reference> for Behaviour {
    fn shape(&self) -> Shape {
        Shape::Reference(self.0)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Reference> {
        let mut reference = Reference::from(referred_id(reader, node, self.0)?);
        if node.text().is_none() {
            let spec = reader.sources.catalog.behaviour(self.0, &reference.id)?;
            reference.params = reference_map(reader, node, |reader, fields| {
                Some(params(reader, fields, &spec.params))
            })?;
        }
        Some(reference)
    }

    fn write(&self, writer: Writer, used: &Reference) -> Yaml {
        writer.behaviour(self.0, used)
    }
}

/// A behaviour that must have all its parameters here, since nothing can give it more.
pub struct Complete(pub Category);

impl Codec<Reference> for Complete {
    fn shape(&self) -> Shape {
        Shape::Reference(self.0)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Reference> {
        let used = Behaviour(self.0).read(reader, node)?;
        match missing_params(reader.sources.catalog, self.0, &used).first() {
            Some(cause) => reader.refuse(&node.place, cause),
            None => Some(used),
        }
    }

    fn write(&self, writer: Writer, used: &Reference) -> Yaml {
        writer.behaviour(self.0, used)
    }
}

/// A monster or object or, where anything may be placed, a terrain.
pub struct Thing(pub Wanted);

impl Codec<Reference> for Thing {
    fn shape(&self) -> Shape {
        Shape::Reference(Category::Thing)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Reference> {
        self.read_and(reader, node, |_, _| Some(())).map(|(reference, ())| reference)
    }

    fn write(&self, writer: Writer, reference: &Reference) -> Yaml {
        writer.thing(reference)
    }
}

impl Thing {
    /// Reads a reference whose map has further keys, for `read_more`.
    pub fn read_and<T>(
        &self,
        reader: &mut Reader,
        node: &Node,
        read_more: impl FnOnce(&mut Reader, &mut Fields) -> Option<T>,
    ) -> Option<(Reference, T)> {
        if let Some(name) = terrain::name_in(reader, node) {
            return terrain::read(reader, (node, name), self.0, read_more);
        }
        let mut reference = Reference::from(referred_id(reader, node, Category::Thing)?);
        let mut conduct = Conduct::of(&reference.id, reader.sources)?;
        let no_keys = Node::empty(node.place.clone());
        let map = if node.text().is_some() { &no_keys } else { node };
        let more = reference_map(reader, map, |reader, fields| {
            if let Some(with) = fields.get_or_blank(Reference::WITH) {
                reference.with = overrides(reader, with, conduct.file_type).unwrap_or_default();
                conduct.apply(&reference.with);
            }
            let specs = conduct.specs(reader.sources);
            reference.params = params(reader, fields, specs.iter().flat_map(|it| &it.params));
            read_more(reader, fields)
        })?;
        if !reference.with.is_empty() {
            reader.report.written.variants.push((node.place.clone(), reference.clone()));
        }
        let used = Use { place: node.place.clone(), thing: reference.clone(), wanted: self.0 };
        reader.report.uses.push(used);
        Some((reference, more))
    }
}

/// The behaviours and the strategy whose parameters a reference to a thing may set.
struct Conduct {
    file_type: FileType,
    behaviours: Vec<Id>,
    strategy: Option<Id>,
}

impl Conduct {
    /// `None` if the thing's own file is broken, which has been reported there.
    fn of(id: &Id, Sources { catalog, merged, scope, .. }: Sources) -> Option<Self> {
        let Some(document) = merged.thing(id) else {
            let kind = catalog.kinds.get(id)?;
            return Some(Self {
                file_type: kind.file_type(),
                behaviours: kind.behaviours.iter().map(|it| it.id.clone()).collect(),
                strategy: kind.strategy.as_ref().map(|it| it.id.clone()),
            });
        };
        // That file may not have been read yet, and may even be the one that is being read.
        let ids = |key, category| -> Option<Vec<Id>> {
            let find = |node: &Node| {
                let scope = document.pack_of(&node.place).map_or(scope, |it| &it.scope);
                catalog.names.find(category, id_node(node).text()?.trim(), scope)
            };
            let nodes = document.root.get(key).map_or(&[][..], Node::items);
            nodes.iter().map(|node| find(node).cloned()).collect()
        };
        let is_monster = document.file_type == FileType::Monster;
        Some(Self {
            file_type: document.file_type,
            behaviours: ids(Kind::BEHAVIOURS, Category::behaviours_of(is_monster))?,
            strategy: ids(Kind::STRATEGY, Category::Strategy)?.pop(),
        })
    }

    fn apply(&mut self, overrides: &[Override]) {
        for field in overrides {
            match field {
                Override::Behaviours(all) => {
                    self.behaviours = all.iter().map(|it| it.id.clone()).collect()
                }
                Override::Strategy(it) => self.strategy = it.as_ref().map(|it| it.id.clone()),
                _ => {}
            }
        }
    }

    fn specs(&self, sources: Sources) -> Vec<Arc<BehaviourSpec>> {
        let category = Category::behaviours_of(self.file_type == FileType::Monster);
        let behaviours = self.behaviours.iter().map(|id| (category, id));
        let all = behaviours.chain(self.strategy.iter().map(|id| (Category::Strategy, id)));
        all.filter_map(|(category, id)| sources.catalog.behaviour(category, id).cloned()).collect()
    }
}

/// The id of `chase` or of `{id: chase, ...}`.
pub(super) fn id_node(node: &Node) -> &Node {
    node.get(Reference::ID).unwrap_or(node)
}

fn referred_id(reader: &mut Reader, node: &Node, category: Category) -> Option<Id> {
    if !node.entries().is_empty() && node.get(Reference::ID).is_none() {
        let cause = if node.get(OneOf::ONE_OF).is_some() {
            "a `one_of` cannot go here; it belongs directly in a layout's `legend` or `things`"
        } else {
            "`id` is missing; write a reference as `{id: NAME, PARAMETER: VALUE}`"
        };
        return reader.refuse(&node.place, cause);
    }
    if id_node(node).text().is_none() {
        return reader.expected(node, "an id, or a map with `id` and parameters");
    }
    IdOf(category).read(reader, id_node(node))
}

pub(super) fn reference_map<T>(
    reader: &mut Reader,
    node: &Node,
    read: impl FnOnce(&mut Reader, &mut Fields) -> Option<T>,
) -> Option<T> {
    if reader.within.references >= REFERENCE_DEPTH {
        let cause = format!("references are nested deeper than the limit of {REFERENCE_DEPTH}");
        return reader.refuse(&node.place, cause);
    }
    reader.within.references += 1;
    let value = reader.map(node, read);
    reader.within.references -= 1;
    value
}

pub(super) fn overrides(
    reader: &mut Reader,
    node: &Node,
    file_type: FileType,
) -> Option<Vec<Override>> {
    let outer = std::mem::replace(&mut reader.within.file_type, file_type);
    let found = reader.map(node, |reader, fields| Some(Override::read_all(reader, fields)));
    reader.within.file_type = outer;
    Some(found?.into_iter().map(|(_, field)| field).collect())
}

pub(super) fn params<'a>(
    reader: &mut Reader,
    fields: &mut Fields,
    declared: impl IntoIterator<Item = &'a ParamSpec>,
) -> BTreeMap<String, Value> {
    fields.get(Reference::ID);
    let mut params = BTreeMap::new();
    for param in declared {
        // Reading a shared one again for each behaviour would double the work at each nesting.
        if !params.get(&param.name).is_some_and(|value| param.admits(value))
            && let Some(node) = fields.ask(param.name.clone().into(), param.may_be_blank())
            && let Some(value) = param.read(reader, node)
        {
            params.insert(param.name.clone(), value);
        }
    }
    params
}
