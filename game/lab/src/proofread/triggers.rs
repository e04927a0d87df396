//! Triggers that can never fire.

use waydown_content::limits::HINTS;
use waydown_content::{Catalog, Override, Pack, Problem, Reference, Verb, When};
use waydown_plugin::Side;

/// A monster that is to talk, but that she would strike.
pub fn warnings(catalog: &Catalog, pack: &Pack) -> Vec<Problem> {
    let variants = &pack.written.variants;
    let has_other_sides = |thing: &Reference| {
        let mut fields = variants.iter().filter(|it| it.1.id == thing.id).flat_map(|it| &it.1.with);
        fields.any(|it| matches!(it, Override::Side(_)))
    };
    let is_mute = |thing: &Reference| {
        catalog.kind(thing).is_some_and(|kind| {
            let mut verbs = kind.all_triggers().flat_map(|it| it.all_instructions());
            kind.is_monster
                && kind.side.fights(Side::Hero)
                && kind.all_triggers().any(|it| it.when == When::Touched)
                && !verbs.any(|it| matches!(it.head, Verb::ChangeSide(_)))
        })
    };
    let adds_triggers =
        |it: &Override| matches!(it, Override::Triggers(_) | Override::ExtraTriggers(_));
    let placed =
        variants.iter().filter(|(_, thing)| thing.with.iter().any(adds_triggers) && is_mute(thing));
    let mute = pack
        .written
        .kinds
        .iter()
        .filter(|(_, it)| is_mute(it) && !has_other_sides(it))
        .chain(placed);
    let cause = "`when: touched` does not fire while this monster is her foe, as she strikes it instead; give it `side: neutral`";
    mute.take(HINTS).map(|(place, _)| place.warning(cause)).collect()
}
