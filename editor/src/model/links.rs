//! The signals that join a lever to what it works.

use waydown_content::{Category, Schema, Shape, SignalKeys};
use waydown_plugin::Pos;

use super::choice;
use super::drawing::{Drawing, Stroke};
use crate::document::Yaml;

pub fn signal_name(signal: &Yaml) -> &str {
    signal.get(SignalKeys::NAME).or(signal).text().unwrap_or_default()
}

pub fn is_level_wide(signal: &Yaml) -> bool {
    signal.get(SignalKeys::LEVEL_WIDE).flag()
}

/// The key of a thing's first signal, and the signal that it has.
pub fn signal_of(thing: &Yaml, schema: Schema) -> Option<(String, Yaml)> {
    let key =
        schema.params(Category::Thing, thing).into_iter().find(|it| it.shape == Shape::Signal)?;
    let signal = thing.get(&key.name).or(&key.default).clone();
    Some((key.name, signal))
}

/// A thing that takes a signal.
struct End {
    at: Pos,
    /// Among its tile's things.
    index: usize,
    signal: Yaml,
    /// Whether the signal is its own, and not its kind's default.
    is_written: bool,
    sends: bool,
}

impl End {
    /// Whether another signal would break a link. Things that only share a default can be paired
    /// off, as long as none is left without a partner.
    fn is_bound(&self, others: &[&End]) -> bool {
        let peers = || others.iter().filter(|it| it.signal == self.signal && !it.signal.is_null());
        is_level_wide(&self.signal)
            || peers().next().is_some()
                && (self.is_written || peers().all(|it| it.sends != self.sends))
    }
}

/// Gives two tiles one signal, and breaks no link that either has. It returns the tiles and what to
/// tell the designer, or else why they cannot be linked. `sends` tells a lever from a door.
pub fn link(
    drawing: &Drawing,
    (from, to): (Pos, Pos),
    schema: Schema,
    sends: impl Fn(&Yaml) -> bool,
) -> Result<(Stroke, String), String> {
    let mut ends = Vec::new();
    for at in drawing.letters.positions() {
        for (index, entry) in drawing.things(at).enumerate() {
            for thing in choice::possible(entry) {
                if let Some((key, signal)) = signal_of(thing, schema) {
                    let is_written = !thing.get(&key).is_null();
                    ends.push(End { at, index, signal, is_written, sends: sends(thing) });
                }
            }
        }
    }
    let end_at = |at| ends.iter().find(|it| it.at == at).filter(|_| from != to);
    let (Some(first), Some(second)) = (end_at(from), end_at(to)) else {
        return Err("Drag from a lever to spikes or a door: both ends must take a signal.".into());
    };
    let others: Vec<&End> = ends.iter().filter(|it| it.at != from && it.at != to).collect();
    let signal = match (first.is_bound(&others), second.is_bound(&others)) {
        (true, true) if first.signal != second.signal => {
            return Err(format!(
                "Not linked: each takes one signal, and both are linked already, by `{}` and `{}`. Reset one's Signal first.",
                signal_name(&first.signal),
                signal_name(&second.signal)
            ));
        }
        (true, _) => first.signal.clone(),
        (_, true) => second.signal.clone(),
        _ if first.is_written => first.signal.clone(),
        _ if second.is_written => second.signal.clone(),
        _ => {
            let mut name = format!("link-{}-{}", from.x, from.y);
            while ends.iter().any(|it| signal_name(&it.signal) == name) {
                name.push('b');
            }
            Yaml::Scalar(name)
        }
    };

    let mut stroke = Stroke::new();
    for end in [first, second] {
        let mut cell = drawing.cell(end.at);
        for thing in choice::possible_mut(&mut cell.things[end.index]) {
            if let Some((key, _)) = signal_of(thing, schema).filter(|(_, old)| *old != signal) {
                *thing = std::mem::take(thing).with(&key, signal.clone());
            }
        }
        stroke.insert(end.at, cell);
    }
    let sharers = match others.iter().filter(|it| it.signal == signal).count() {
        0 => "these two alone".to_owned(),
        more => format!("these two and {more} more"),
    };
    Ok((stroke, format!("The signal `{}` now joins {sharers}.", signal_name(&signal))))
}
