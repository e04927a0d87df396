//! Tags, as the frames that they play.

use crate::error::at_most;
use crate::notes::shortened;
use crate::{Cause, Notes, limits};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

#[derive(Clone)]
pub struct Tag {
    pub name: String,
    pub from: u32,
    pub to: u32,
    /// `None` for one that is newer than this reader.
    pub direction: Option<Direction>,
    /// How many passes it makes through its frames, or 0 for no end. There and back is two passes.
    pub repeat: u32,
}

impl Tag {
    /// How many frames it covers.
    pub fn length(&self) -> u32 {
        self.to.saturating_add(1).saturating_sub(self.from)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub name: String,
    /// Cells in the order that they show, with direction and repeats written out.
    pub frames: Vec<u32>,
    /// Whether its tag has a repeat count, after which it stops.
    pub ends: bool,
}

pub fn check_count(tags: &[Tag]) -> Result<(), Cause> {
    at_most(tags.len() as u64, limits::TAGS as u64, "tags")
}

pub fn clips(tags: &[Tag], frames: u32, notes: &mut Notes) -> Result<Vec<Clip>, Cause> {
    check_count(tags)?;
    let own_names: Vec<String> = tags.iter().map(|tag| usable_name(&tag.name)).collect();
    let (mut clips, mut played) = (Vec::<Clip>::new(), 0);
    for (tag, own) in tags.iter().zip(&own_names) {
        let to = tag.to.min(frames - 1);
        if tag.from > to {
            notes.add(format!("the tag `{own}` is left out: it covers none of the frames"));
            continue;
        } else if to < tag.to {
            notes.add(format!("the tag `{own}` is cut short at frame {to}, the last"));
        }
        if tag.direction.is_none() {
            notes.add(format!("the tag `{own}` has an unknown direction, and plays forward"));
        }
        played += u64::from(to - tag.from + 1) * u64::from(tag.repeat.max(1));
        at_most(played, limits::FRAMES as u64, "frames in its tags, counting repeats")?;

        let mut name = own.clone();
        if clips.iter().any(|clip| clip.name == name) {
            let is_free =
                |it: &String| !own_names.contains(it) && clips.iter().all(|clip| clip.name != *it);
            let namesakes = own_names.iter().take(clips.len()).filter(|it| *it == own).count();
            name = (namesakes.max(1) + 1..)
                .map(|number| format!("{own}-{number}"))
                .find(is_free)
                .unwrap_or_default();
        }
        if name != tag.name {
            notes.add(format!("a tag called `{}` becomes `{name}`", shortened(&tag.name)));
        }
        clips.push(Clip { name, frames: order(tag, to), ends: tag.repeat > 0 });
    }
    if clips.is_empty() {
        clips.push(Clip { name: "idle".into(), frames: (0..frames).collect(), ends: false });
    }
    Ok(clips)
}

/// A pack's reader takes the key `<<` for a merge, even in quotes.
fn usable_name(name: &str) -> String {
    if name.trim().is_empty() || name == "<<" { "tag".into() } else { shortened(name) }
}

fn order(tag: &Tag, to: u32) -> Vec<u32> {
    let direction = tag.direction.unwrap_or(Direction::Forward);
    let mut pass: Vec<u32> = (tag.from..=to).collect();
    if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
        pass.reverse();
    }
    if matches!(direction, Direction::Forward | Direction::Reverse) || pass.len() == 1 {
        return pass.repeat(tag.repeat.max(1) as usize);
    }
    // The frame at each turn shows once.
    let steps = pass.len() - 1;
    let round_trip = pass[..steps].iter().chain(pass[1..].iter().rev()).copied();
    let length = if tag.repeat == 0 { 2 * steps } else { tag.repeat as usize * steps + 1 };
    round_trip.cycle().take(length).collect()
}
