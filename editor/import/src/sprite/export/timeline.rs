//! Which frame of the sprite each frame of a sheet is.
//!
//! A sheet's tags count the sprite's frames. But Split Tags, Split Layers, Ignore Empty and
//! a range of frames each change which frames the sheet has, and only their names show how.

use std::collections::{BTreeSet, HashMap};
use std::iter::repeat_n;

use super::counts::{Count, counts};
use super::labels::{Label, Sought, labels};
use crate::error::at_most;
use crate::notes::shortened;
use crate::sprite::tags::Tag;
use crate::{Cause, Notes, limits};

/// Where a frame of the sheet comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub frame: u32,
    /// The index of the tag that it was exported for, with Split Tags.
    pub tag: Option<usize>,
    pub layer: Option<&'a str>,
}

pub struct Timeline<'a> {
    pub names: &'a [&'a str],
    pub times: &'a [u32],
    pub tags: &'a [Tag],
    pub layers: &'a [&'a str],
    pub groups: &'a [&'a str],
    /// Whether the sheet is from a version of Aseprite that moves tags for Ignore Empty.
    pub may_move_tags: bool,
}

/// One way to explain the names.
pub struct Reading<'a> {
    pub origins: Vec<Origin<'a>>,
    /// A note for the artist, if another way is as likely.
    pub doubt: Option<String>,
}

pub fn in_file_order<'a>(frames: usize) -> Vec<Origin<'a>> {
    (0..frames as u32).map(|frame| Origin { frame, tag: None, layer: None }).collect()
}

impl<'a> Timeline<'a> {
    /// One for each name.
    pub fn origins(&self, notes: &mut Notes) -> Result<Vec<Origin<'a>>, Cause> {
        let letters: u64 = self.names.iter().map(|it| it.len() as u64 + 1).sum();
        let searched = letters * (self.tags.len() + self.layers.len()) as u64;
        at_most(
            searched,
            limits::NAME_SEARCH,
            "letters in its frames' names, times its tags and layers",
        )?;
        let Reading { origins, doubt } = self.likeliest().ok_or(Cause::UnclearFrames)?;
        if let Some(doubt) = doubt {
            notes.add(doubt);
        }
        Ok(origins)
    }

    fn likeliest(&self) -> Option<Reading<'a>> {
        let tags: Vec<Sought> =
            self.tags.iter().map(|it| Sought { name: &it.name, frames: it.length() }).collect();
        let layers: Vec<Sought> =
            self.layers.iter().map(|&name| Sought { name, frames: 0 }).collect();
        // The second of these is for layers that have the names of tags.
        let tagged = [&layers[..], &[]].map(|layers| labels(self, &tags, layers));
        let untagged = labels(self, &[], &layers);
        let of_several_tags =
            |labels: &&Vec<Label>| labels.iter().any(|it| it.tag != labels[0].tag);
        let by_tags = |labels: &Vec<Label<'a>>| {
            self.through_named_tags(labels)
                .or_else(|| self.through_the_sprite(labels))
                .or_else(|| self.by_position(labels))
        };
        (tagged.iter().filter(of_several_tags).find_map(by_tags))
            .or_else(|| self.with_moved_tags(&untagged))
            .or_else(|| self.through_the_sprite(&untagged).filter(|it| self.reaches_all_tags(it)))
            .or_else(|| self.through_named_tags(&tagged[0]))
            .or_else(|| self.through_tags_in_turn(&untagged))
            .or_else(|| untagged[0].layer.is_none().then(|| self.without_the_names())?)
            .or_else(|| self.as_a_part(&untagged))
    }

    fn reaches_all_tags(&self, reading: &Reading) -> bool {
        let last = reading.origins.iter().map(|it| it.frame).max().unwrap_or(0);
        self.tags.iter().all(|it| it.to <= last)
    }

    fn namesakes(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.tags.len()).filter(move |&index| self.tags[index].name == name)
    }

    fn holds(&self, tag: usize, frame: u32) -> bool {
        (self.tags[tag].from..=self.tags[tag].to).contains(&frame)
    }

    /// Whether this round of numbers is a layer of the first label's sprite. Layers may share a name.
    fn is_another_layer(&self, label: &Label, first: &Label, round: usize) -> bool {
        let namesakes = || self.layers.iter().filter(|it| Some(**it) == label.layer).count();
        label.title == first.title && round < namesakes()
    }

    /// The numbers count the sprite's frames, once for each layer.
    fn through_the_sprite(&self, labels: &[Label<'a>]) -> Option<Reading<'a>> {
        let counts = counts(labels.iter().map(|it| (it.layer, it.number)));
        let is_one_sprite = labels.iter().zip(&counts).all(|(label, count)| match label.layer {
            None => count.round == 0,
            Some(_) => self.is_another_layer(label, &labels[0], count.round),
        });
        // A range of frames is counted from its own start, which shows where a tag begins.
        let next_tag = labels.iter().position(|it| it.tag.is_some() && it.tag != labels[0].tag);
        let of_range = [Some(0), next_tag].into_iter().flatten().filter_map(|index| {
            let tag = &self.tags[self.namesakes(labels[index].tag?).next()?];
            Some(i64::from(counts[index].number) - i64::from(tag.from))
        });
        self.best_start(&counts, of_range.filter(|it| *it < 0).collect(), |index, frame| {
            let Label { tag, layer, .. } = labels[index];
            let is_in_tag =
                tag.is_none_or(|name| self.namesakes(name).any(|it| self.holds(it, frame)));
            (is_one_sprite && is_in_tag).then_some(Origin { frame, tag: None, layer })
        })
    }

    /// Ignore Empty has left frames out, and the tags have been moved to match.
    fn with_moved_tags(&self, labels: &[Label<'a>]) -> Option<Reading<'a>> {
        let frames = self.names.len();
        let fit = self.tags.iter().map(|it| it.to as usize).max()? < frames;
        if !self.may_move_tags || !fit || labels[0].layer.is_some() {
            return None;
        }
        let skips = self.through_the_sprite(labels)?.origins.last()?.frame as usize >= frames;
        let doubt = "empty frames are left out, and this version of Aseprite is taken to have moved the tags to match; if the animations are wrong, export without Ignore Empty";
        skips.then(|| Reading { origins: in_file_order(frames), doubt: Some(doubt.into()) })
    }

    /// The numbers count through the tag in each name, and outside tags through the sprite.
    fn through_named_tags(&self, labels: &[Label<'a>]) -> Option<Reading<'a>> {
        labels.iter().find_map(|it| it.tag)?;
        let counts = counts(labels.iter().map(|it| ((it.tag, it.layer), it.number)));
        let tag_of = |(label, count): (&Label, &Count)| match label.tag {
            None => (count.round == 0 && label.number.is_some()).then_some(None),
            Some(name) => match self.namesakes(name).nth(count.round) {
                None if self.is_another_layer(label, &labels[0], count.round) => {
                    self.namesakes(name).last()
                }
                tag => tag,
            }
            .map(Some),
        };
        let tags: Vec<_> = labels.iter().zip(&counts).map(tag_of).collect::<Option<_>>()?;
        self.through_tags(labels, &counts, &tags)
    }

    /// The names have no tag as it is listed, but they fall into one run for each tag.
    fn through_tags_in_turn(&self, labels: &[Label<'a>]) -> Option<Reading<'a>> {
        let mut runs = HashMap::new();
        let counts = counts(labels.iter().map(|it| ((it.layer, &it.title), it.number)));
        let mut tags = Vec::new();
        for (label, count) in labels.iter().zip(&counts) {
            let run = (&label.title, count.round);
            let (tag, latest) = runs.entry(label.layer).or_insert((0, run));
            *tag += usize::from(std::mem::replace(latest, run) != run);
            tags.push(Some(*tag));
        }
        let has_each = runs.values().all(|(last, _)| last + 1 == self.tags.len());
        (has_each && self.tags.len() > 1).then(|| self.through_tags(labels, &counts, &tags))?
    }

    fn through_tags(
        &self,
        labels: &[Label<'a>],
        counts: &[Count],
        tags: &[Option<usize>],
    ) -> Option<Reading<'a>> {
        self.best_start(counts, Vec::new(), |index, number| {
            let tag = tags[index];
            let frame = number.checked_add(tag.map_or(0, |it| self.tags[it].from))?;
            let origin = Origin { frame, tag, layer: labels[index].layer };
            let is_untagged = || !(0..self.tags.len()).any(|it| self.holds(it, frame));
            tag.map_or_else(is_untagged, |it| self.holds(it, frame)).then_some(origin)
        })
    }

    /// The numbers say nothing of use, but each frame lies where the tag in its name does.
    fn by_position(&self, labels: &[Label<'a>]) -> Option<Reading<'a>> {
        let bare = |it: &Label<'a>| Label { tag: it.tag, layer: it.layer, ..Label::default() };
        let reading = self.through_the_sprite(&labels.iter().map(bare).collect::<Vec<_>>())?;
        self.reaches_all_tags(&reading).then_some(reading)
    }

    /// For names that say nothing of use: the sheet is taken as it stands, if its tags allow that.
    fn without_the_names(&self) -> Option<Reading<'a>> {
        let frames = self.names.len();
        let Some(last) = self.tags.iter().map(|it| it.to).max() else {
            let doubt = "the frames' names show several sprites, layers or tags, but the sheet lists none, so they play as one animation; export one sprite, with Layers and Tags ticked";
            return Some(Reading { origins: in_file_order(frames), doubt: Some(doubt.into()) });
        };
        let tagged: u64 = self.tags.iter().map(|it| u64::from(it.length())).sum();
        let are_alike = self.names.iter().all(|it| *it == self.names[0]);
        let origins = if last as usize == frames - 1 {
            in_file_order(frames)
        } else if tagged == frames as u64 && are_alike {
            let each = self
                .tags
                .iter()
                .enumerate()
                .flat_map(|(index, it)| repeat_n(index, frames).zip(it.from..=it.to));
            each.map(|(tag, frame)| Origin { frame, tag: Some(tag), layer: None }).collect()
        } else {
            return None;
        };
        let doubt = "the frames' names do not match the tags, which are taken to count the sheet's frames; if the animations are wrong, export with the usual Item Filename";
        Some(Reading { origins, doubt: Some(doubt.into()) })
    }

    /// The tags reach past these frames, which are one tag's, or else lack empty ones at the end.
    fn as_a_part(&self, labels: &[Label<'a>]) -> Option<Reading<'a>> {
        let mut origins = self.through_the_sprite(labels)?.origins;
        let frames: BTreeSet<u32> = origins.iter().map(|it| it.frame).collect();
        let count = frames.last()? + 1;
        let skips = frames.len() < count as usize;
        let mut as_long = self.tags.iter().filter(|it| it.length() == count);
        let doubt = match (as_long.next(), as_long.next()) {
            (Some(tag), None) if !skips => {
                for origin in &mut origins {
                    origin.frame += tag.from;
                }
                format!(
                    "the sheet has only some of the sprite's frames, taken to be those of `{}`, the one tag as long; if they are not, export all frames, without Ignore Empty",
                    shortened(&tag.name)
                )
            }
            _ if labels.iter().all(|it| it.number.is_none()) => return None,
            _ if skips || self.tags.iter().all(|it| it.from < count) => {
                "the tags reach past the sheet's last frame, so Ignore Empty is taken to have left out the rest; if a range of frames was exported, export all frames".into()
            }
            _ => return None,
        };
        Some(Reading { origins, doubt: Some(doubt) })
    }
}
