//! Triggers, and the lists of conditions and instructions in them.

use std::sync::Arc;

use super::{List, Map};
use crate::keys::{Codec, Entries, Keyed, Record};
use crate::limits::{REFERENCE_DEPTH, TRIGGERS};
use crate::read::Reader;
use crate::yaml::{Data, Node, Yaml};
use crate::{
    Clause, Condition, Details, Instruction, Key, Shape, Trigger, Verb, Who, Worded, Writer,
};

pub struct Triggers;

impl Codec<Vec<Arc<Trigger>>> for Triggers {
    fn shape(&self) -> Shape {
        Shape::list(Shape::map_of::<Trigger>())
    }

    /// A broken one is left out, so that the editor still has the others.
    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<Arc<Trigger>>> {
        if node.items().len() > TRIGGERS {
            let cause = format!("there are more triggers than the limit of {TRIGGERS}");
            return reader.refuse(&node.place, cause);
        }
        Some(node.items().iter().filter_map(|it| Map.read(reader, it)).map(Arc::new).collect())
    }

    fn write(&self, writer: Writer, triggers: &Vec<Arc<Trigger>>) -> Yaml {
        Yaml::List(triggers.iter().map(|it| it.write(writer)).collect())
    }
}

/// Counts toward the depth that a save can hold.
pub struct Nested<C>(pub C);

impl<T, C: Codec<T>> Codec<T> for Nested<C> {
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<T> {
        nested(reader, node, |reader| self.0.read(reader, node))
    }

    fn write(&self, writer: Writer, value: &T) -> Yaml {
        self.0.write(writer, value)
    }
}

fn nested<T>(
    reader: &mut Reader,
    node: &Node,
    read: impl FnOnce(&mut Reader) -> Option<T>,
) -> Option<T> {
    if reader.within.references >= REFERENCE_DEPTH {
        let cause = format!(
            "this is nested deeper than the limit of {REFERENCE_DEPTH}, in which a question counts twice"
        );
        return reader.refuse(&node.place, cause);
    }
    reader.within.references += 1;
    let value = read(reader);
    reader.within.references -= 1;
    value
}

/// One map, with a clause for each test or verb in it, in the order in which they are written.
fn clauses<T: Entries>(reader: &mut Reader, node: &Node) -> Option<Vec<Clause<T>>>
where
    Clause<T>: Keyed,
{
    let takes_if = Clause::<T>::keys().iter().any(|it| it.name == Details::IF);
    let example = if takes_if { "`{say: Hello}`" } else { "`{has: key}`" };
    if !matches!(node.data, Data::Map(_)) {
        return reader.expected(node, &format!("a map, such as {example}"));
    }
    let read = |reader: &mut Reader, fields: &mut crate::read::Fields| {
        let (heads, details) = (T::read_all(reader, fields), Details::read(reader, fields)?);
        let keys: Vec<&Key> = T::keys().iter().filter(|it| fields.has(&it.name)).collect();
        let is_detail = |key: &str| Details::keys().iter().any(|it| it.name == key);
        let Some(first) = keys.first() else {
            // Any other key is reported as unknown.
            if node.entries().iter().all(|it| is_detail(&it.key)) {
                reader.error(&node.place, format!("this needs a key like that of {example}"));
            }
            return None;
        };
        let taken: Vec<&str> = keys.iter().flat_map(|it| Details::taken_by(it)).collect();
        for entry in node.entries().iter().filter(|it| is_detail(&it.key)) {
            if !(taken.contains(&entry.key.as_str()) || takes_if && entry.key == Details::IF) {
                let hint = match &taken[..] {
                    [] => String::new(),
                    taken => format!("; it takes {}", taken.join(", ")),
                };
                reader.error(
                    &entry.place,
                    format!("`{}` takes no `{}`{hint}", first.name, entry.key),
                );
            }
        }
        let mut places = node
            .entries()
            .iter()
            .filter(|it| [Details::AT, Details::NEAR, Details::AREA].contains(&&*it.key));
        if let Some(second) = places.nth(1) {
            reader.error(&second.place, "only one of `at`, `near` and `area` can say where");
        }
        if let ([_], Some(who)) = (&keys[..], details.who)
            && !who.is_group()
            && details.names_tiles()
        {
            reader.error(&node.place, format!("`who: {}` is just that one, so this takes no tiles; use a group, such as `who: foes`", who.word()));
        }
        for key in keys.iter().filter(|it| matches!(it.shape, Shape::Table(_))) {
            if node
                .get(&key.name)
                .is_some_and(|it| matches!(&it.data, Data::Map(all) if all.is_empty()))
            {
                reader.error(&node.place, format!("`{}` names no variable yet", key.name));
            }
        }
        let position = |key: &Key| node.entries().iter().position(|it| it.key == key.name);
        let is_whole = keys.len() == heads.len();
        let mut found: Vec<_> = keys.into_iter().zip(heads).collect();
        found.sort_by_key(|(key, _)| position(key));
        let clause = |(key, (_, head)): (&Key, (_, T))| {
            let takes_who = Details::taken_by(key).any(|it| it == Details::WHO);
            let all_of_a_kind = details.only.as_ref().map(|_| Who::Things);
            let all_there = details.names_tiles().then_some(Who::Creatures);
            let who = details.who.or(all_of_a_kind).or(all_there).or(Details::usual_who(key));
            Clause { head, details: Details { who: who.filter(|_| takes_who), ..details.clone() } }
        };
        is_whole.then(|| found.into_iter().map(clause).collect())
    };
    nested(reader, node, |reader| reader.map(node, read))
}

/// The verbs of one map share its `if`, which is tested once.
fn instructions(reader: &mut Reader, node: &Node) -> Option<Vec<Instruction>> {
    let mut all: Vec<Instruction> = clauses(reader, node)?;
    let conditions = all.first()?.details.conditions.clone();
    if all.len() == 1 || conditions.is_empty() {
        return Some(all);
    }
    for instruction in &mut all {
        instruction.details.conditions.clear();
    }
    Some(vec![Clause {
        head: Verb::Do(all),
        details: Details { conditions, ..Details::default() },
    }])
}

fn written<T: Entries>(writer: Writer, Clause { head, details }: &Clause<T>) -> Yaml {
    let (mut map, mut beside) = (Yaml::Map(Vec::new()), Yaml::Null);
    head.write_into(writer, &mut map);
    details.write_into(writer, &mut beside);
    let key = T::keys().iter().find(|it| !map.get(&it.name).is_null());
    let taken: Vec<&str> = key.into_iter().flat_map(Details::taken_by).collect();
    for (name, value) in beside.entries() {
        if taken.contains(&name.as_str()) || name == Details::IF && !value.items().is_empty() {
            map.insert(name, value.clone());
        }
    }
    map
}

macro_rules! clause_lists {
    ($($codec:ident: $clause:ty, $read:ident;)+) => {$(
        pub struct $codec;

        impl Codec<Vec<$clause>> for $codec {
            fn shape(&self) -> Shape {
                Shape::list(Shape::map_of::<$clause>())
            }

            fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<$clause>> {
                reader.list(node, $read).map(|it| it.into_iter().flatten().collect())
            }

            fn write(&self, writer: Writer, all: &Vec<$clause>) -> Yaml {
                Yaml::List(all.iter().map(|it| written(writer, it)).collect())
            }
        }
    )+};
}

clause_lists! {
    Conditions: Condition, clauses;
    Instructions: Instruction, instructions;
}

/// Each item of a list, or else each test of one map.
pub struct Alternatives;

impl Codec<Vec<Vec<Condition>>> for Alternatives {
    fn shape(&self) -> Shape {
        Conditions.shape()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<Vec<Condition>>> {
        match node.data {
            Data::List(_) => List(Conditions).read(reader, node),
            _ => Some(clauses(reader, node)?.into_iter().map(|it| vec![it]).collect()),
        }
    }

    fn write(&self, writer: Writer, groups: &Vec<Vec<Condition>>) -> Yaml {
        let group = |all: &Vec<Condition>| match &all[..] {
            [only] => written(writer, only),
            _ => Yaml::Null.with(crate::Test::ALL, Conditions.write(writer, all)),
        };
        Yaml::List(groups.iter().map(group).collect())
    }
}
