//! Choosing one version of each pack.

use std::collections::BTreeMap;

use waydown_content::Manifest;

/// After this many choices, the best set so far is taken.
const MOST_STEPS: usize = 10_000;

/// Takes each pack's versions, newest first, and gives the place of the one to load: the newest, in
/// a set that leaves as few requirements unmet as any.
pub fn choose(packs: &[Vec<&Manifest>]) -> Vec<usize> {
    let (open, settled): (Vec<usize>, Vec<_>) =
        (0..packs.len()).partition(|&it| packs[it].len() > 1);
    let mut search = Search {
        packs,
        chosen: settled.iter().map(|&it| (packs[it][0].id.as_str(), packs[it][0])).collect(),
        places: vec![0; packs.len()],
        best: (usize::MAX, Vec::new()),
        steps: 0,
    };
    search.descend(&open, 0);
    search.best.1
}

struct Search<'a> {
    packs: &'a [Vec<&'a Manifest>],
    chosen: BTreeMap<&'a str, &'a Manifest>,
    places: Vec<usize>,
    /// With the number of requirements that it leaves unmet.
    best: (usize, Vec<usize>),
    steps: usize,
}

impl Search<'_> {
    fn descend(&mut self, open: &[usize], unmet: usize) {
        let Some((&pack, rest)) = open.split_first() else {
            self.best = (unmet, self.places.clone());
            return;
        };
        let versions = &self.packs[pack];
        let mut options: Vec<_> =
            versions.iter().map(|it| unmet + self.clashes(it)).zip(0..).collect();
        options.sort_unstable();
        for (unmet, place) in options {
            if unmet >= self.best.0 || (self.steps > MOST_STEPS && !self.best.1.is_empty()) {
                break;
            }
            let manifest = versions[place];
            (self.steps, self.places[pack]) = (self.steps + 1, place);
            self.chosen.insert(&manifest.id, manifest);
            self.descend(rest, unmet);
            self.chosen.remove(manifest.id.as_str());
        }
    }

    /// The requirements, either way, between this and what is chosen that would be unmet.
    fn clashes(&self, manifest: &Manifest) -> usize {
        let unmet = |from: &Manifest, on: &Manifest| {
            let wanted =
                from.requires.iter().chain(&from.optional).filter(|it| !it.admits(&on.version));
            let shunned = from.conflicts.iter().filter(|it| it.admits(&on.version));
            wanted.chain(shunned).filter(|it| on.answers_to(&it.pack)).count()
        };
        self.chosen.values().map(|it| unmet(it, manifest) + unmet(manifest, it)).sum()
    }
}
