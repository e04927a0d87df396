//! The Link tool: joining a lever, a monster's death or an area to what it works.

use waydown_content::{Category, FileType, Kind, Reference, Schema, Trigger, Verb, When, Worded};
use waydown_plugin::{Area, Pos};

use super::choice;
use super::drawing::{Drawing, Stroke};
use super::wiring::{LOGIC, Terminal, is_level_wide, lists_of, signal_name, signal_of};
use crate::document::Yaml;

const ADVICE: &str =
    "Drag from a lever, a monster, a selected area or a tile of floor to a door or spikes.";
const ALL_OF: &str = LOGIC[0].0;
const ANY_OF: &str = LOGIC[1].0;

/// A thing that takes a signal.
struct End {
    at: Pos,
    /// Among its tile's things.
    index: usize,
    signal: Yaml,
    /// Whether the signal is its own, and not its kind's default.
    is_written: bool,
    sends: bool,
    lists: Vec<(String, Yaml)>,
}

impl End {
    /// Whether another signal would break a link. Things that only share a default can be paired
    /// off, as long as none is left without a partner.
    fn is_bound(&self, others: &[&End]) -> bool {
        let is_peer = |it: &&&End| it.signal == self.signal && (it.sends || it.listed().is_none());
        let peers = || others.iter().filter(is_peer).filter(|_| !self.signal.is_null());
        let is_listed = others
            .iter()
            .filter_map(|it| it.listed())
            .any(|it| it.1.items().contains(&self.signal));
        is_level_wide(&self.signal)
            || self.is_written
            || (is_listed && self.sends)
            || peers().next().is_some() && peers().all(|it| it.sends != self.sends)
    }

    /// The list that a further signal would join.
    fn listed(&self) -> Option<&(String, Yaml)> {
        self.lists.iter().find(|it| !it.1.items().is_empty())
    }
}

pub struct Linker<'a> {
    pub drawing: &'a Drawing,
    pub file_type: FileType,
    pub file: &'a Yaml,
    pub schema: Schema<'a>,
    /// Tells a lever from a door.
    pub sends: &'a dyn Fn(&Yaml) -> bool,
}

impl Linker<'_> {
    /// Breaks no link that either end has. It returns the file and what to tell the designer, or else
    /// why they cannot be linked.
    pub fn link(
        &self,
        (from, to): (Pos, Pos),
        selection: Option<Area>,
    ) -> Result<(Yaml, String), String> {
        let ends = self.ends();
        let end_at = |at| ends.iter().find(|it| it.at == at);
        let obeys = |at| end_at(at).filter(|it| !it.sends || !it.lists.is_empty());
        let (from, to) = if obeys(to).is_some() { (from, to) } else { (to, from) };
        let target = obeys(to).ok_or(ADVICE)?;
        if from == to {
            return self.switch_logic(target);
        }
        let others: Vec<&End> = ends.iter().filter(|it| it.at != from && it.at != to).collect();
        let (source, is_wired) =
            (end_at(from), target.listed().is_some() || target.sends || target.is_bound(&others));
        let mut name = format!("link-{}-{}", from.x, from.y);
        while ends.iter().any(|it| signal_name(&it.signal) == name) {
            name.push('b');
        }
        // The last lever that has a default signal keeps it, if the gate waits for that.
        let is_awaited = |source: &End| {
            target.listed().is_some_and(|it| it.1.items().contains(&source.signal))
                && others.iter().all(|it| !it.sends || it.signal != source.signal)
        };
        let signal = match source.filter(|it| it.is_bound(&others) || is_awaited(it)) {
            Some(source)
                if is_wired && target.lists.is_empty() && source.signal != target.signal =>
            {
                return Err(format!(
                    "Not linked: each takes one signal, and both are linked already, by `{}` and `{}`. Reset one's Signal first.",
                    signal_name(&source.signal),
                    signal_name(&target.signal)
                ));
            }
            Some(source) => source.signal.clone(),
            // A gate that names a signal which nothing sends is waiting for this.
            None if is_wired
                && target.listed().is_none()
                && !target.sends
                && (target.lists.is_empty() || !self.is_sent(&target.signal)) =>
            {
                target.signal.clone()
            }
            None => Yaml::Scalar(name),
        };
        let mut stroke = Stroke::new();
        let mut triggers = self.file.get(Kind::TRIGGERS).clone();
        match (source, self.monster_at(from)) {
            (Some(source), _) => {
                self.edit(&mut stroke, (from, source.index), |it| self.with_signal(it, &signal))
            }
            (None, Some(index)) => self.edit(&mut stroke, (from, index), |monster| {
                let with = monster.get(Reference::WITH).clone();
                let extra = appended(with.get(Kind::EXTRA_TRIGGERS), sending(When::Died, &signal));
                monster.with(Reference::WITH, with.with(Kind::EXTRA_TRIGGERS, extra))
            }),
            _ if self.drawing.tile(from) == waydown_plugin::Tile::Floor
                && self.file_type.key(Kind::TRIGGERS).is_some() =>
            {
                let area =
                    selection.filter(|it| it.contains(from)).unwrap_or(Area::new(from, from));
                let corners = Yaml::List(vec![area.min.into(), area.max.into()]);
                triggers = appended(
                    &triggers,
                    sending(When::Entered, &signal).with(Trigger::AREA, corners),
                );
            }
            _ => return Err(ADVICE.into()),
        }
        let mut status = format!("The signal `{}` now joins them.", signal_name(&signal));
        let list = target.listed().or(target.lists.first()).filter(|_| is_wired);
        match list.filter(|it| !it.1.items().is_empty() || target.sends || signal != target.signal)
        {
            Some((key, list)) => {
                let first =
                    Some(&target.signal).filter(|_| list.items().is_empty() && !target.sends);
                let list = appended(first.unwrap_or(list), signal);
                if key == ALL_OF {
                    status = format!(
                        "It needs all {} of its signals. Click it to make any one enough.",
                        list.items().len()
                    );
                }
                self.edit(&mut stroke, (to, target.index), |thing| {
                    match signal_of(&thing, self.schema) {
                        Some((own, _)) if !target.sends => {
                            thing.with(&own, Yaml::Null).with(key, list.clone())
                        }
                        _ => thing.with(key, list.clone()),
                    }
                });
            }
            None => self.edit(&mut stroke, (to, target.index), |it| self.with_signal(it, &signal)),
        }
        Ok((self.drawing.painted(&stroke).with(Kind::TRIGGERS, triggers), status))
    }

    fn switch_logic(&self, target: &End) -> Result<(Yaml, String), String> {
        let (old, list) =
            target.listed().filter(|it| [ALL_OF, ANY_OF].contains(&it.0.as_str())).ok_or(ADVICE)?;
        let (new, status) = match old == ALL_OF {
            true => (ANY_OF, "Any one of its signals is now enough."),
            false => (ALL_OF, "It now needs all of its signals."),
        };
        let mut stroke = Stroke::new();
        self.edit(&mut stroke, (target.at, target.index), |thing| {
            let both = list
                .items()
                .iter()
                .fold(thing.get(new).clone(), |all, it| appended(&all, it.clone()));
            thing.with(new, both).with(old, Yaml::Null)
        });
        Ok((self.drawing.painted(&stroke), status.to_owned()))
    }

    fn things(&self) -> impl Iterator<Item = (Pos, usize, &Yaml)> {
        self.drawing.letters.positions().flat_map(|at| {
            let entries = self.drawing.things(at).enumerate();
            entries.flat_map(move |(index, entry)| {
                choice::possible(entry).map(move |it| (at, index, it))
            })
        })
    }

    fn ends(&self) -> Vec<End> {
        let end = |(at, index, thing): (Pos, usize, &Yaml)| {
            let ((key, signal), lists) =
                (signal_of(thing, self.schema)?, lists_of(thing, self.schema));
            Some(End {
                at,
                index,
                signal,
                is_written: !thing.get(&key).is_null(),
                sends: (self.sends)(thing),
                lists,
            })
        };
        self.things().filter_map(end).collect()
    }

    fn is_sent(&self, signal: &Yaml) -> bool {
        let things =
            self.things().map(|(.., it)| Terminal::of_thing(it, self.schema, (self.sends)(it)));
        let mut all = things.chain(Terminal::of_areas(self.file).map(|it| it.1));
        all.any(|it| it.sends.iter().any(|it| it == signal_name(signal)))
    }

    /// Its place among the tile's things.
    fn monster_at(&self, at: Pos) -> Option<usize> {
        self.drawing
            .things(at)
            .position(|entry| choice::possible(entry).any(|it| self.is_monster(it)))
    }

    fn is_monster(&self, thing: &Yaml) -> bool {
        let id = self.schema.resolve(Category::Thing, thing.id());
        id.and_then(|id| self.schema.catalog.kinds.get(&id)).is_some_and(|it| it.is_monster)
    }

    fn with_signal(&self, thing: Yaml, signal: &Yaml) -> Yaml {
        match signal_of(&thing, self.schema).filter(|(_, old)| old != signal) {
            Some((key, _)) => thing.with(&key, signal.clone()),
            None => thing,
        }
    }

    /// Changes each option of one entry of a tile that can be linked.
    fn edit(&self, stroke: &mut Stroke, (at, index): (Pos, usize), change: impl Fn(Yaml) -> Yaml) {
        let cell = stroke.entry(at).or_insert_with(|| self.drawing.cell(at));
        for thing in choice::possible_mut(&mut cell.things[index]) {
            if self.is_monster(thing) || signal_of(thing, self.schema).is_some() {
                *thing = change(std::mem::take(thing));
            }
        }
    }
}

/// With an item, unless it has that.
fn appended(list: &Yaml, item: Yaml) -> Yaml {
    let new = Some(item).filter(|it| !list.items().contains(it));
    Yaml::List([list.items(), new.as_slice()].concat())
}

fn sending(when: When, signal: &Yaml) -> Yaml {
    let instruction = Yaml::Null.with(Verb::SIGNAL_ON, signal.clone());
    Yaml::Null
        .with(Trigger::WHEN, Yaml::scalar(when.word()))
        .with(Trigger::DO, Yaml::List(vec![instruction]))
}
