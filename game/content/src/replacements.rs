//! Which files take the place of another pack's thing, and which of them wins.

use std::collections::BTreeMap;

use crate::{Catalog, Category, Id, Place, Problem};

/// For each thing that is replaced, the own id and the `replaces` of each file that does so, in load order.
pub(crate) type Replacements = BTreeMap<(Category, Id), Vec<(Id, Place)>>;

impl Catalog {
    /// A warning for each thing that several packs replace, with the pack that wins. Only the whole
    /// catalog can tell, since a later pack may win, or settle the matter by requiring the others.
    pub fn conflicts(&self) -> Vec<(&str, Problem)> {
        let mut conflicts = Vec::new();
        for ((_, replaced), rivals) in &self.replacements {
            let [losers @ .., (winner, place)] = &rivals[..] else { continue };
            let settled = self.required_by(winner.pack());
            let losers = losers.iter().filter(|(id, _)| !settled.contains(id.pack()));
            let losers: Vec<String> = losers.map(|(id, _)| format!("`{id}`")).collect();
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
