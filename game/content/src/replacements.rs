//! Which files take the place of another pack's thing, and which of them wins.

use std::collections::{BTreeMap, BTreeSet};

use crate::yaml::Node;
use crate::{Catalog, Category, FileType, Id, Place, Problem, Shape};

/// For each thing that is replaced, the files that do so, in load order.
pub(crate) type Replacements = BTreeMap<(Category, Id), Vec<Replacement>>;

#[derive(Clone)]
pub(crate) struct Replacement {
    pub own: Id,
    /// Of its `replaces`.
    pub place: Place,
    /// A patch keeps what came before it, and so is no rival to that.
    pub is_patch: bool,
    /// What its file sets, such as `health` or `recipe.loot`.
    pub keys: BTreeSet<String>,
}

pub(crate) fn keys_set_by(root: &Node, file_type: FileType) -> BTreeSet<String> {
    let merge_keys = file_type.merge_keys();
    let own = root.entries().iter().filter(|it| merge_keys.iter().all(|key| key.name != it.key));
    let mut keys = BTreeSet::new();
    for entry in own {
        match file_type.key(&entry.key).map(|it| &it.shape) {
            Some(Shape::Map(_) | Shape::Table(_)) => keys
                .extend(entry.value.entries().iter().map(|it| format!("{}.{}", entry.key, it.key))),
            _ => _ = keys.insert(entry.key.clone()),
        }
    }
    let dropped = root.get(FileType::WITHOUT).into_iter().flat_map(Node::items);
    keys.extend(dropped.filter_map(Node::text).map(str::to_owned));
    keys
}

/// Two packs' changes to one thing, of which only the later holds.
#[derive(Debug, PartialEq)]
pub struct Collision<'a> {
    pub thing: &'a Id,
    pub winner: &'a str,
    pub loser: &'a str,
    /// The keys that both set. With none, the winner replaces it whole.
    pub keys: Vec<&'a str>,
}

impl Catalog {
    /// The things of other packs that a pack replaces or patches.
    pub fn changed_by<'a>(&'a self, pack: &'a str) -> impl Iterator<Item = &'a Id> {
        let all = self.replacements.iter();
        all.filter(move |(_, files)| files.iter().any(|it| it.own.pack() == pack))
            .map(|((_, id), _)| id)
    }

    /// Those that a pack wins or loses.
    pub fn collisions(&self, pack: &str) -> Vec<Collision<'_>> {
        let mut collisions = Vec::new();
        for ((_, thing), files) in &self.replacements {
            let Some(own) = files.iter().position(|it| it.own.pack() == pack) else { continue };
            for other in (0..files.len()).filter(|it| *it != own) {
                let (first, last) = (&files[own.min(other)], &files[own.max(other)]);
                let shared = first.keys.intersection(&last.keys).filter(|_| last.is_patch);
                let keys: Vec<&str> = shared.map(String::as_str).collect();
                if !last.is_patch || !keys.is_empty() {
                    collisions.push(Collision {
                        thing,
                        winner: last.own.pack(),
                        loser: first.own.pack(),
                        keys,
                    });
                }
            }
        }
        collisions
    }

    /// A warning for each thing that several packs replace, with the pack that wins. Only the whole
    /// catalog can tell, since a later pack may win, or settle the matter by requiring the others.
    pub fn conflicts(&self) -> Vec<(&str, Problem)> {
        let mut conflicts = Vec::new();
        for ((_, replaced), rivals) in &self.replacements {
            let Some(last) = rivals.iter().rposition(|it| !it.is_patch) else { continue };
            let (losers, Replacement { own: winner, place, .. }) = (&rivals[..last], &rivals[last]);
            let settled = self.required_by(winner.pack());
            let losers = losers.iter().map(|it| &it.own).filter(|id| !settled.contains(id.pack()));
            let losers: Vec<String> = losers.map(|id| format!("`{id}`")).collect();
            if !losers.is_empty() {
                let cause = format!(
                    "`{replaced}` is also replaced by {}; `{winner}` wins, as its pack loads last",
                    losers.join(" and ")
                );
                conflicts.push((winner.pack(), place.warning(cause)));
            }
        }
        conflicts
    }
}
