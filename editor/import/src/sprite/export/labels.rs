//! What the names of a sheet's frames say.
//!
//! Aseprite's usual name is `title (layer) #tag number.aseprite`, without the parts that do not
//! apply. An artist may choose any other format, so tags and layers are also looked for as words.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::timeline::Timeline;
use crate::words::words;

const BEFORE_TAG: &str = " #";
const BEFORE_LAYER: &str = " (";
/// How many of a name's numbers, from its end, may be the frame's.
const MOST_NUMBERS: usize = 4;

#[derive(Default)]
pub struct Label<'a> {
    pub tag: Option<&'a str>,
    pub layer: Option<&'a str>,
    /// It counts through the sprite or through a tag, and skips the frames that are left out.
    pub number: Option<u32>,
    /// The rest of its words, which tell one sprite from another.
    pub title: Vec<String>,
}

/// A tag or a layer to look for.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub name: &'a str,
    /// How many frames it has, if it is a tag.
    pub frames: u32,
}

/// A name without Aseprite's own extension, if it has that.
pub fn usual_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".aseprite").or(name.strip_suffix(".ase"))
}

/// The tag and the number in a usual name.
pub fn usual_tag(name: &str) -> Option<(&str, u32)> {
    let (_, rest) = usual_stem(name)?.rsplit_once(BEFORE_TAG)?;
    let numbered = rest.rsplit_once(' ').and_then(|(tag, it)| Some((tag, it.parse::<u16>().ok()?)));
    Some(numbered.map_or((rest, 0), |(tag, number)| (tag, number.into())))
}

/// The layer in a usual name.
pub fn usual_layer(name: &str) -> Option<&str> {
    let (_, rest) = usual_stem(name)?.split_once(BEFORE_LAYER)?;
    let ends = rest.find(") #").or(rest.rfind(')'))?;
    Some(&rest[..ends])
}

/// One label for each name. Layers count only if every name has one, and they are not all the same.
pub fn labels<'a>(
    Timeline { names, times, groups, .. }: &Timeline,
    tags: &[Sought<'a>],
    layers: &[Sought<'a>],
) -> Vec<Label<'a>> {
    let mut rests: Vec<String> = names.iter().map(|&it| it.to_owned()).collect();
    let mut found_layers = take_out(&mut rests, layers, BEFORE_LAYER, BEFORE_TAG);
    if found_layers.contains(&None) || found_layers.iter().all(|it| *it == found_layers[0]) {
        found_layers.fill(None);
        rests = names.iter().map(|&it| it.to_owned()).collect();
    }
    let found_tags = take_out(&mut rests, tags, BEFORE_TAG, BEFORE_LAYER);
    let numbers = frame_numbers(&rests, times);
    // A name may also have its layer's group, which is no part of the title.
    let of_groups: HashSet<String> = groups.iter().flat_map(|it| words(it)).collect();
    let label = |index: usize| Label {
        tag: found_tags[index],
        layer: found_layers[index],
        number: numbers[index],
        title: words(&rests[index]).into_iter().filter(|it| !of_groups.contains(it)).collect(),
    };
    (0..names.len()).map(label).collect()
}

/// Finds the likeliest of `sought` in each name, and puts a space in its place. In a usual name
/// it follows `sign`, and never `other_sign`.
fn take_out<'a>(
    names: &mut [String],
    sought: &[Sought<'a>],
    sign: &str,
    other_sign: &str,
) -> Vec<Option<&'a str>> {
    let shared = shared_start(names);
    let (mut found, mut previous) = (Vec::new(), None);
    for name in names {
        let places = sought.iter().filter(|it| !it.name.is_empty()).flat_map(|it| {
            name.match_indices(it.name).map(move |(start, _)| (*it, start..start + it.name.len()))
        });
        let ranked = places.filter_map(|(it, place): (Sought, Range<usize>)| {
            let (before, after) = (&name[..place.start], &name[place.end..]);
            let is_signed = before.ends_with(sign);
            // Without its sign, a tag called `2` cannot be told from a frame's number.
            let is_word = (is_signed || it.name.contains(char::is_alphabetic))
                && !before.ends_with(other_sign)
                && !joins(before, it.name, char::is_lowercase)
                && !joins(it.name, after, char::is_lowercase);
            let rank = (
                is_signed,
                !takes_the_number(it, after, previous),
                place.end > shared,
                !joins(it.name, after, is_digit),
                it.name.len(),
            );
            is_word.then_some((rank, it, place))
        });
        let best = ranked.max_by_key(|(rank, ..)| *rank);
        found.push(best.as_ref().map(|(_, it, _)| it.name));
        previous = None;
        if let Some((_, it, place)) = best {
            previous = first_number(&name[place.end..]).map(|number| (it, number));
            name.replace_range(place, " ");
        }
    }
    found
}

/// Whether a match such as `attack 2` is more likely a frame of `attack`. It is if it leaves no
/// number for a tag that needs one, or if it goes on from the `previous` tag and number.
fn takes_the_number(found: Sought, after: &str, previous: Option<(Sought, u32)>) -> bool {
    let goes_on = previous.is_some_and(|(tag, last)| {
        let number = found.name.strip_prefix(tag.name).and_then(first_number);
        number.is_some_and(|it| last < it && it < tag.frames)
    });
    found.name.ends_with(is_digit) && !after.contains(is_digit) && (found.frames > 1 || goes_on)
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|it| !is_digit(it)).find(|it| !it.is_empty())?.parse().ok()
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// Whether the characters on both sides of the seam are of this kind.
fn joins(left: &str, right: &str, is_of_kind: fn(char) -> bool) -> bool {
    left.ends_with(is_of_kind) && right.starts_with(is_of_kind)
}

/// The length of what all the names start with, short of any number that goes on past it.
fn shared_start(names: &[String]) -> usize {
    let Some(first) = names.first() else { return 0 };
    let alike = |name: &String| first.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
    let length = first.floor_char_boundary(names.iter().map(alike).min().unwrap_or(0));
    first[..length].trim_end_matches(is_digit).len()
}

/// Of the numbers in each name, the one that behaves most like a counter.
fn frame_numbers(names: &[String], times: &[u32]) -> Vec<Option<u32>> {
    let shared = shared_start(names);
    let column = |from_end: usize| -> Vec<Option<u32>> {
        let number = |name: &String| {
            let digits = name[shared..].rsplit(|it| !is_digit(it));
            let number: u16 = digits.filter(|it| !it.is_empty()).nth(from_end)?.parse().ok()?;
            Some(number.into())
        };
        names.iter().map(number).collect()
    };
    let may_count = |numbers: &Vec<Option<u32>>| {
        let is_time = numbers.iter().zip(times).all(|(number, time)| *number == Some(*time));
        !is_time && numbers.iter().collect::<BTreeSet<_>>().len() > 1
    };
    let steps = |numbers: &Vec<Option<u32>>| {
        let pairs = || numbers.windows(2).filter_map(|pair| pair[0].zip(pair[1]));
        (pairs().filter(|(a, b)| a + 1 == *b).count(), pairs().filter(|(a, b)| a < b).count())
    };
    let best = (0..MOST_NUMBERS).rev().map(column).filter(may_count).max_by_key(steps);
    best.unwrap_or_else(|| vec![None; names.len()])
}
