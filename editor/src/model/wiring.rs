//! Which tiles of a layout send each signal, and which obey it.

use waydown_content::{
    Category, FileType, Kind, Reference, Schema, Shape, SignalKeys, Trigger, Verb,
};
use waydown_plugin::{Area, Pos};

use crate::document::Yaml;

/// The lists of signals that base's doors and spikes take, each with its word on the map.
pub const LOGIC: [(&str, &str); 3] = [("all_of", "all"), ("any_of", "any"), ("none_of", "unless")];

pub fn signal_name(signal: &Yaml) -> &str {
    signal.get(SignalKeys::NAME).or(signal).text().unwrap_or_default()
}

pub fn is_level_wide(signal: &Yaml) -> bool {
    signal.get(SignalKeys::LEVEL_WIDE).flag()
}

/// A thing's parameters of one shape, each with the value that it has.
fn params(thing: &Yaml, schema: Schema, shape: Shape) -> impl Iterator<Item = (String, Yaml)> {
    let keys =
        schema.params(Category::Thing, thing).into_iter().filter(move |it| it.shape == shape);
    keys.map(|key| (thing.get(&key.name).or(&key.default).clone(), key.name))
        .map(|(value, name)| (name, value))
}

/// The key of a thing's first signal, and the signal that it has.
pub fn signal_of(thing: &Yaml, schema: Schema) -> Option<(String, Yaml)> {
    params(thing, schema, Shape::Signal).next()
}

/// Its lists of signals, empty ones too.
pub fn lists_of(thing: &Yaml, schema: Schema) -> Vec<(String, Yaml)> {
    params(thing, schema, Shape::list(Shape::Signal)).collect()
}

/// The signals that a thing, or one trigger of a room or a level, has a part in.
#[derive(Default)]
pub struct Terminal {
    pub sends: Vec<String>,
    pub obeys: Vec<String>,
    /// Such as "all", for one that has several.
    pub logic: Vec<&'static str>,
}

impl Terminal {
    /// `is_sender` tells a lever from a door.
    pub fn of_thing(thing: &Yaml, schema: Schema, is_sender: bool) -> Self {
        let (mut terminal, with) = (Self::default(), thing.get(Reference::WITH));
        for (key, list) in lists_of(thing, schema).iter().filter(|it| !it.1.items().is_empty()) {
            terminal.obeys.extend(list.items().iter().map(|it| signal_name(it).to_owned()));
            terminal.logic.extend(LOGIC.iter().find(|it| it.0 == key).map(|it| it.1));
        }
        let own = signal_of(thing, schema)
            .filter(|it| !it.1.is_null())
            .map(|it| signal_name(&it.1).to_owned());
        if is_sender {
            terminal.sends.extend(own);
        } else if terminal.obeys.is_empty() {
            terminal.obeys.extend(own);
        }
        let kind = schema
            .resolve(Category::Thing, thing.id())
            .and_then(|id| schema.catalog.kinds.get(&id));
        for trigger in
            kind.iter().filter(|_| with.get(Kind::TRIGGERS).is_null()).flat_map(|it| &it.triggers)
        {
            terminal.sends.extend(trigger.sent_signals().map(|it| it.name.clone()));
            terminal.obeys.extend(trigger.signal.iter().map(|it| it.name.clone()));
        }
        for trigger in
            [Kind::TRIGGERS, Kind::EXTRA_TRIGGERS].iter().flat_map(|it| with.get(it).items())
        {
            terminal.add(trigger);
        }
        terminal
    }

    /// Those of a file's own triggers that watch an area, each with that.
    pub fn of_areas(file: &Yaml) -> impl Iterator<Item = (Area, Self)> {
        file.get(Kind::TRIGGERS).items().iter().filter_map(|trigger| {
            let [first, last] = trigger.get(Trigger::AREA).items() else { return None };
            let (mut terminal, corners): (_, [Pos; 2]) =
                (Self::default(), [first.pos()?, last.pos()?]);
            terminal.add(trigger);
            Some((Area::new(corners[0], corners[1]), terminal))
        })
    }

    fn add(&mut self, trigger: &Yaml) {
        self.obeys.extend(
            Some(trigger.get(Trigger::SIGNAL))
                .filter(|it| !it.is_null())
                .map(|it| signal_name(it).to_owned()),
        );
        let mut waiting = vec![trigger.get(Trigger::DO), trigger.get(Trigger::OTHERWISE)];
        while let Some(value) = waiting.pop() {
            for (key, inner) in
                value.items().iter().flat_map(Yaml::entries).filter(|it| it.0 != Trigger::IF)
            {
                match key.as_str() {
                    Verb::SIGNAL_ON | Verb::SIGNAL_OFF | Verb::SIGNAL_FLIP => {
                        self.sends.push(signal_name(inner).to_owned())
                    }
                    _ => waiting.push(inner),
                }
            }
        }
    }
}

/// Calls `visit` on each signal in a file. A thing's default counts too, and is written out if it
/// changes. With `skips_own`, the defaults that this pack's own files give are left to those files.
pub fn visit_ends(
    schema: Schema,
    file_type: FileType,
    file: &mut Yaml,
    skips_own: bool,
    visit: &mut dyn FnMut(&mut Yaml),
) {
    schema.visit_file(file_type, file, &mut |shape, value| match *shape {
        Shape::Signal => visit(value),
        Shape::Reference(category) => {
            let is_own = category == Category::Thing
                && schema.resolve(category, value.id()).is_some_and(|id| id.pack() == schema.pack);
            if is_own && skips_own {
                return;
            }
            for key in schema.params(category, value) {
                if key.shape == Shape::Signal && value.get(&key.name).is_null() {
                    let mut end = key.default.clone();
                    visit(&mut end);
                    if end != key.default {
                        *value = std::mem::take(value).with(&key.name, end);
                    }
                }
            }
        }
        _ => {}
    });
}
