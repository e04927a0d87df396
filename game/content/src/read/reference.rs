//! Reading references, and checking their parameters against what plugins declare.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_plugin::ParamKind;

use super::{Fields, Reader, Report};
use crate::limits::REFERENCE_DEPTH;
use crate::yaml::{Data, Node};
use crate::{BehaviourSpec, Catalog, Category, Field, Id, ParamSpec, Place, Reference, Value};

/// What a reference must turn out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Anything,
    Monster,
    Object,
    Item,
    /// On the hero's own tile.
    Underfoot,
}

/// A reference that makes a thing.
pub struct Use {
    pub place: Place,
    pub thing: Reference,
    pub wanted: Wanted,
}

/// The behaviours and the strategy whose parameters a reference to a thing may set.
struct Conduct {
    is_monster: bool,
    behaviours: Vec<Id>,
    strategy: Option<Id>,
}

/// The id of `chase` or of `{id: chase, ...}`.
fn id_node(node: &Node) -> &Node {
    node.get("id").unwrap_or(node)
}

impl Reader<'_> {
    /// A behaviour or a strategy. Parameters that it needs may be left to whoever places the thing.
    pub fn behaviour(&mut self, node: &Node, category: Category) -> Option<Reference> {
        let mut reference = Reference::from(self.referred_id(node, category)?);
        if node.text().is_none() {
            let spec = self.catalog.behaviour(category, &reference.id)?.clone();
            reference.params =
                self.reference_map(node, |reader, fields| Some(reader.params(fields, &[spec])))?;
        }
        Some(reference)
    }

    pub fn thing(&mut self, node: &Node, wanted: Wanted) -> Option<Reference> {
        self.thing_and(node, wanted, |_, _| Some(())).map(|(reference, ())| reference)
    }

    pub fn things(&mut self, node: &Node, wanted: Wanted) -> Option<Vec<Reference>> {
        self.list(node, |reader, item| reader.thing(item, wanted))
    }

    /// A monster or object, whose map has further keys for `read_more`.
    pub fn thing_and<T>(
        &mut self,
        node: &Node,
        wanted: Wanted,
        read_more: impl FnOnce(&mut Self, &mut Fields) -> Option<T>,
    ) -> Option<(Reference, T)> {
        let mut reference = Reference::from(self.referred_id(node, Category::Thing)?);
        let no_keys = Node { mark: node.mark, data: Data::Empty };
        let mut conduct = self.conduct(&reference.id)?;
        let more = self.reference_map(
            if node.text().is_some() { &no_keys } else { node },
            |reader, fields| {
                if let Some(with) = fields.get("with") {
                    reference.with = reader
                        .map(with, |reader, fields| {
                            Some(reader.kind_fields(fields, conduct.is_monster))
                        })
                        .unwrap_or_default();
                }
                for field in &reference.with {
                    match field {
                        Field::Behaviours(behaviours) => {
                            conduct.behaviours = behaviours.iter().map(|it| it.id.clone()).collect()
                        }
                        Field::Strategy(strategy) => {
                            conduct.strategy = strategy.as_ref().map(|it| it.id.clone())
                        }
                        _ => {}
                    }
                }
                reference.params = reader.params(fields, &reader.specs(&conduct));
                read_more(reader, fields)
            },
        )?;
        self.report.uses.push(Use {
            place: self.place(node.mark),
            thing: reference.clone(),
            wanted,
        });
        Some((reference, more))
    }

    pub fn param(&mut self, param: &ParamSpec, node: &Node) -> Option<Value> {
        Some(match param.kind {
            ParamKind::Number => Value::Number(self.number(node, param.min..=param.max)?),
            ParamKind::Flag => Value::Flag(self.flag(node)?),
            ParamKind::Roll => Value::Roll(self.roll(node, param.min..=param.max)?),
            ParamKind::Text if param.choices.is_empty() => Value::Text(self.text(node)?),
            ParamKind::Text => Value::Text(self.word(
                node,
                &param.choices.iter().map(|it| (it.as_str(), it.clone())).collect::<Vec<_>>(),
            )?),
            ParamKind::Thing => Value::Things(vec![self.thing(node, Wanted::Anything)?]),
            ParamKind::Things => Value::Things(self.things(node, Wanted::Anything)?),
            ParamKind::Status => Value::Id(self.id(node, Category::Status)?),
            ParamKind::Sprite => Value::Id(self.id(node, Category::Sprite)?),
            ParamKind::Strategy => {
                Value::Strategy(Box::new(self.behaviour(node, Category::Strategy)?))
            }
            ParamKind::Position => Value::Places(vec![self.position(node)?]),
            ParamKind::Route => Value::Places(self.list(node, Self::position)?),
            ParamKind::Area if node.items().len() == 2 => {
                Value::Places(self.list(node, Self::position)?)
            }
            ParamKind::Area => {
                return self.expected(node, "two opposite corners, `[[x, y], [x, y]]`");
            }
            ParamKind::Direction => Value::Direction(self.direction(node)?),
            ParamKind::Signal if node.text().is_some() => {
                Value::Signal { name: self.text(node)?, level_wide: false }
            }
            ParamKind::Signal => self.map(node, |reader, fields| {
                let level_wide = reader.flag_or(fields, "level_wide", false);
                Some(Value::Signal { name: reader.text(fields.need("name")?)?, level_wide })
            })?,
            _ => return self.error(node.mark, "this game is too old for a parameter of this type"),
        })
    }

    fn reference_map<T>(
        &mut self,
        node: &Node,
        read: impl FnOnce(&mut Self, &mut Fields) -> Option<T>,
    ) -> Option<T> {
        if self.open_references == REFERENCE_DEPTH {
            return self.error(
                node.mark,
                format!("references are nested deeper than the limit of {REFERENCE_DEPTH}"),
            );
        }
        self.open_references += 1;
        let value = self.map(node, read);
        self.open_references -= 1;
        value
    }

    fn referred_id(&mut self, node: &Node, category: Category) -> Option<Id> {
        if node.get("one_of").is_some() && node.get("id").is_none() {
            return self.error(
                node.mark,
                "a `one_of` cannot go here; it belongs directly in a layout's `legend` or `things`",
            );
        }
        if !node.entries().is_empty() && node.get("id").is_none() {
            return self.error(
                node.mark,
                "`id` is missing; write a reference as `{id: NAME, PARAMETER: VALUE}`",
            );
        }
        if id_node(node).text().is_none() {
            return self.expected(node, "an id, or a map with `id` and parameters");
        }
        self.id(id_node(node), category)
    }

    fn params(
        &mut self,
        fields: &mut Fields,
        specs: &[Arc<BehaviourSpec>],
    ) -> BTreeMap<String, Value> {
        fields.get("id");
        let mut params = BTreeMap::new();
        for param in specs.iter().flat_map(|spec| &spec.params) {
            // Reading a shared one again for each behaviour would double the work at each nesting.
            if !params.get(&param.name).is_some_and(|value| param.admits(value))
                && let Some(value) = fields.get(&param.name).and_then(|it| self.param(param, it))
            {
                params.insert(param.name.clone(), value);
            }
        }
        params
    }

    /// `None` if the thing's own file is broken, which has been reported there.
    fn conduct(&self, id: &Id) -> Option<Conduct> {
        let Some(document) = self.index.thing(id) else {
            let kind = self.catalog.kinds.get(id)?;
            let behaviours = kind.behaviours.iter().map(|it| it.id.clone()).collect();
            return Some(Conduct {
                is_monster: kind.is_monster,
                behaviours,
                strategy: kind.strategy.as_ref().map(|it| it.id.clone()),
            });
        };
        // That file may not have been read yet, and may even be this one.
        let ids = |key, category| {
            let nodes = document.root.get(key).map_or(&[][..], Node::items);
            nodes
                .iter()
                .map(|node| {
                    self.catalog
                        .names
                        .find(category, id_node(node).text()?.trim(), self.scope)
                        .cloned()
                })
                .collect::<Option<Vec<Id>>>()
        };
        let behaviours = ids("behaviours", Category::behaviours_of(document.is_monster))?;
        Some(Conduct {
            is_monster: document.is_monster,
            behaviours,
            strategy: ids("strategy", Category::Strategy)?.pop(),
        })
    }

    fn specs(&self, conduct: &Conduct) -> Vec<Arc<BehaviourSpec>> {
        let behaviours =
            conduct.behaviours.iter().map(|id| (Category::behaviours_of(conduct.is_monster), id));
        let all = behaviours.chain(conduct.strategy.iter().map(|id| (Category::Strategy, id)));
        all.filter_map(|(category, id)| self.catalog.behaviour(category, id).cloned()).collect()
    }
}

/// The checks that need every kind to have been read.
pub fn check_uses(catalog: &Catalog, report: &mut Report) {
    for Use { place, thing, wanted } in std::mem::take(&mut report.uses) {
        let Some(kind) = catalog.kind(&thing) else { continue };
        let misfit = match wanted {
            Wanted::Monster if !kind.takes_up_tile() => Some("a monster with a body"),
            Wanted::Object if kind.is_monster => Some("an object"),
            Wanted::Item if !kind.is_item() => Some("an item: it has no `carry`"),
            Wanted::Underfoot if kind.takes_up_tile() => {
                Some("something that can share the hero's tile")
            }
            _ => None,
        };
        report
            .problems
            .extend(misfit.map(|what| place.error(format!("`{}` is not {what}", kind.id))));
        report.problems.extend(catalog.missing_params(&kind).iter().map(|it| place.error(it)));
    }
}

/// A message for each parameter that `used`, or a strategy within it, needs and lacks.
pub fn missing_params(catalog: &Catalog, category: Category, used: &Reference) -> Vec<String> {
    let params = catalog.behaviour(category, &used.id).into_iter().flat_map(|spec| &spec.params);
    let missing = params.flat_map(|param| match used.params.get(&param.name) {
        Some(Value::Strategy(inner)) => missing_params(catalog, Category::Strategy, inner),
        None if param.required && param.default_yaml.is_empty() => {
            vec![format!("`{}` needs the parameter `{}`", used.id, param.name)]
        }
        _ => Vec::new(),
    });
    missing.collect()
}
