//! What a terrain does, in words that follow from its keys.

use waydown_content::{Body, Catalog, Id, Reaction, Terrain};

use super::{Description, counted, sentences, span};
use crate::palette;

impl Description {
    /// `turns` until it fades, if that is known.
    pub fn terrain(catalog: &Catalog, terrain: &Terrain, turns: Option<i32>) -> Self {
        let told = Self::titled(&terrain.name)
            .with(&terrain.description, palette::WHITE)
            .with(dangers(catalog, terrain), palette::PINK)
            .with(traits(catalog, terrain, turns), palette::MIST);
        told.with_reactions(catalog, &terrain.reacts, |id| Some(&catalog.terrains.get(id)?.name))
    }

    /// `name_of` what it becomes.
    pub(super) fn with_reactions<'a>(
        self,
        catalog: &Catalog,
        reactions: &[Reaction],
        name_of: impl Fn(&Id) -> Option<&'a String>,
    ) -> Self {
        reactions
            .iter()
            .fold(self, |told, it| told.with(reaction(catalog, it, &name_of), palette::GOLD))
    }
}

fn status_name(catalog: &Catalog, id: &Id) -> String {
    catalog.statuses.get(id).map_or(id.name(), |it| &it.name).to_lowercase()
}

fn dangers(catalog: &Catalog, terrain: &Terrain) -> String {
    let Terrain { damage, kind, .. } = terrain;
    let spared = match (terrain.airborne, terrain.swimmable) {
        _ if !terrain.is_harmful() => None,
        (true, false) => Some("It reaches fliers too."),
        (true, true) => Some("It spares swimmers."),
        (false, true) => Some("It spares swimmers and fliers."),
        (false, false) => Some("Fliers pass over."),
    };
    sentences([
        terrain.blocks.contains(&Body::Walker).then(|| "It cannot be walked through.".into()),
        terrain.swallows.then(|| "A monster that is pushed in is gone.".into()),
        (damage.high > 0).then(|| match terrain.swallows {
            true => format!("You would take {} {kind} damage, and scramble out.", span(*damage)),
            false => format!("It does {} {kind} damage on each turn.", span(*damage)),
        }),
        terrain
            .status
            .as_ref()
            .map(|it| format!("Whoever is in it is {}.", status_name(catalog, it))),
        spared.map(Into::into),
    ])
}

fn traits(catalog: &Catalog, terrain: &Terrain, turns: Option<i32>) -> String {
    let ends = catalog.statuses.values().filter(|status| {
        terrain.cures.contains(&status.id)
            || Reaction::among(&status.reacts, &terrain.kind).is_some_and(Reaction::ends_it)
    });
    let ended: Vec<String> = ends.map(|it| it.name.to_lowercase()).collect();
    let stealth = terrain.stealth;
    sentences([
        terrain.opaque.then(|| "It stops sight, and hides whoever is in it.".into()),
        (terrain.slows > 0).then(|| format!("A step into it takes {}% longer.", terrain.slows)),
        terrain.slippery.then(|| "Whatever is pushed slides on over it.".into()),
        (terrain.noise > 0)
            .then(|| format!("A step on it is heard {} away.", counted(terrain.noise, "step"))),
        (stealth != 0).then(|| {
            format!(
                "You are {}% {} likely to be noticed here.",
                stealth.abs(),
                if stealth > 0 { "less" } else { "more" }
            )
        }),
        (!ended.is_empty()).then(|| format!("Nobody in it stays {}.", ended.join(" or "))),
        (terrain.spreads > 0 || terrain.radiates).then(|| "It spreads.".into()),
        turns.map(|it| format!("It lasts for {}.", counted(it, "more turn"))),
    ])
}

/// Such as "With fire, it turns to ash and leaves fire."
fn reaction<'a>(
    catalog: &Catalog,
    reaction: &Reaction,
    name_of: impl Fn(&Id) -> Option<&'a String>,
) -> String {
    let left = reaction.leaves.as_ref().and_then(|it| match catalog.terrain(it) {
        Some(terrain) => Some(terrain.name.to_lowercase()),
        None => Some(catalog.kind(it)?.name.to_lowercase()),
    });
    let effects = [
        reaction.gone.then(|| "is destroyed".to_owned()),
        reaction
            .becomes
            .as_ref()
            .and_then(name_of)
            .map(|it| format!("turns to {}", it.to_lowercase())),
        left.map(|it| format!("leaves {it}")),
        (reaction.conducts > 0)
            .then(|| format!("passes it on for {}", counted(reaction.conducts, "tile"))),
    ];
    let effects: Vec<String> = effects.into_iter().flatten().collect();
    if effects.is_empty() {
        return String::new();
    }
    let chance =
        if reaction.chance < 100 { format!(" ({}%)", reaction.chance) } else { String::new() };
    format!("With {}{chance}, it {}.", reaction.to.join(" or "), effects.join(" and "))
}
