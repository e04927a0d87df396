//! Joining a sheet's frames into cells, and counting its tags in those.

use std::collections::{BTreeMap, HashMap};

use aseprite_loader::binary::blend_mode::BlendMode;

use super::json::ListedLayer;
use super::timeline::Origin;
use crate::Notes;
use crate::notes::shortened;
use crate::sprite::tags::Tag;

pub struct Cell {
    /// The tag that it belongs to, if tags that overlap each have their own copy of a frame.
    tag: Option<usize>,
    frame: u32,
    /// The frames of the sheet that it shows, by index, from the bottom up. Never empty.
    pub parts: Vec<(usize, BlendMode)>,
}

/// In the order of the sprite's frames, or of its tags if they have copies.
pub fn cells(origins: &[Origin], layers: &[ListedLayer]) -> Vec<Cell> {
    let mut owners = HashMap::new();
    let has_copies = origins.iter().any(|it| *owners.entry(it.frame).or_insert(it.tag) != it.tag);
    let mut namesakes: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut z_indices = HashMap::new();
    for (index, layer) in layers.iter().enumerate().filter(|(_, it)| it.blend_mode.is_some()) {
        namesakes.entry(&layer.name).or_default().push(index);
        z_indices.extend(layer.cels.iter().map(|cel| ((index, cel.frame), cel.z_index)));
    }

    let (mut stacks, mut seen) = (BTreeMap::<_, Vec<_>>::new(), HashMap::new());
    for (index, origin) in origins.iter().enumerate() {
        let key = (origin.tag.filter(|_| has_copies), origin.frame);
        let earlier = seen.entry((key, origin.layer)).and_modify(|it| *it += 1).or_insert(0);
        let layer = origin.layer.and_then(|name| namesakes.get(name)?.get(*earlier)).copied();
        let z_index = layer.and_then(|it| z_indices.get(&(it, origin.frame))).copied().unwrap_or(0);
        let height = layer.map(|it| (it as i64 + i64::from(z_index), z_index));
        let mode = layer.map_or(BlendMode::Normal, |it| layers[it].mode());
        stacks.entry(key).or_default().push((height, (index, mode)));
    }
    let cell = |((tag, frame), mut stack): (_, Vec<(Option<_>, _)>)| {
        // Layers that are not listed stay in the sheet's order, which is from the bottom up.
        if stack.iter().all(|(height, _)| height.is_some()) {
            stack.sort_by_key(|(height, _)| *height);
        }
        Cell { tag, frame, parts: stack.into_iter().map(|(_, part)| part).collect() }
    };
    stacks.into_iter().map(cell).collect()
}

/// The tags, over cells in place of the sprite's frames.
pub fn renumbered(tags: &[Tag], cells: &[Cell], notes: &mut Notes) -> Vec<Tag> {
    let has_copies = cells.iter().any(|it| it.tag.is_some());
    let mut kept = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        let (owner, name) = (has_copies.then_some(index), shortened(&tag.name));
        let start = cells.partition_point(|it| (it.tag, it.frame) < (owner, tag.from)) as u32;
        let end = cells.partition_point(|it| (it.tag, it.frame) <= (owner, tag.to)) as u32;
        if end <= start {
            notes.add(format!("the tag `{name}` is left out: the sheet has none of its frames"));
            continue;
        } else if end - start < tag.length() {
            notes.add(format!(
                "the sheet has {} of the {} frames of the tag `{name}`; to keep them all, export all frames, without Ignore Empty",
                end - start,
                tag.length()
            ));
        }
        kept.push(Tag { from: start, to: end - 1, ..tag.clone() });
    }
    kept
}
