//! Which files take the place of another pack's thing, and which of them wins.

use std::collections::BTreeMap;

use crate::{Catalog, Category, Id, Place, Problem};

/// For each thing that is replaced, the files that do so, in load order.
pub(crate) type Replacements = BTreeMap<(Category, Id), Vec<Replacement>>;

#[derive(Clone)]
pub(crate) struct Replacement {
    pub own: Id,
    /// Of its `replaces`.
    pub place: Place,
    /// A patch keeps what came before it, and so is no rival to that.
    pub is_patch: bool,
}

impl Catalog {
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
