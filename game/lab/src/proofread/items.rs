//! Behaviours that act only in a bag or when worn, on a thing that never gets there.

use std::collections::BTreeSet;

use waydown_content::limits::HINTS;
use waydown_content::{Override, Pack, Problem, Reference};
use waydown_plugin::{Presence, Role};
use waydown_rules::Profiles;

pub fn warnings(profiles: &mut Profiles, pack: &Pack) -> Vec<Problem> {
    let bears_on_it = |field: &Override| {
        matches!(field, Override::Behaviours(_) | Override::Carry(_) | Override::Equip(_))
    };
    let variants: Vec<_> =
        pack.written.variants.iter().filter(|(_, it)| it.with.iter().any(bears_on_it)).collect();
    // A file may leave `carry` or `equip` to whoever places the thing.
    let varied: BTreeSet<_> = variants.iter().map(|(_, it)| &it.id).collect();
    let kinds = pack.written.kinds.iter().filter(|(_, it)| !varied.contains(&it.id));
    let causes = kinds.chain(variants.iter().copied()).flat_map(|(place, thing)| {
        idle_behaviours(profiles, thing).into_iter().map(|cause| place.warning(cause))
    });
    causes.take(HINTS).collect()
}

fn idle_behaviours(profiles: &mut Profiles, thing: &Reference) -> Vec<String> {
    let kind = profiles.registry.catalog.kind(thing);
    let Some(kind) = kind.filter(|it| !it.is_monster && it.equip.is_none()) else {
        return Vec::new();
    };
    let cause = |used: &Reference| {
        let alone = Reference {
            with: vec![Override::Behaviours(vec![used.clone()])],
            ..thing.id.clone().into()
        };
        let profile = profiles.of(&alone).filter(|it| {
            it.presence == Presence::NONE && !it.roles.iter().any(acts_where_it_lies)
        })?;
        let (behaviour, thing) = (used.id.name(), kind.id.name());
        let is_usable = profile.roles.iter().any(is_used);
        if !is_usable && profile.roles.iter().any(is_worn) {
            let lack = if kind.is_item() { "worn" } else { "carried or worn" };
            Some(format!(
                "`{behaviour}` acts only while it is equipped, but `{thing}` cannot be {lack}; give it `equip`, with a slot"
            ))
        } else if is_usable && !kind.is_item() {
            Some(format!(
                "`{behaviour}` acts only when an item is used, but `{thing}` cannot be carried; give it `carry: slot`"
            ))
        } else {
            None
        }
    };
    kind.behaviours.iter().filter_map(cause).collect()
}

fn acts_where_it_lies(role: &Role) -> bool {
    use Role::{Boon, Choice, Exit, Holds, OpenedBy, Opens};
    role.signal().is_some() || matches!(role, Exit | Opens | OpenedBy(_) | Holds(_) | Boon | Choice)
}

fn is_worn(role: &Role) -> bool {
    matches!(role, Role::Arms(_) | Role::Guards(_))
}

fn is_used(role: &Role) -> bool {
    use Role::{Aimed, Bolsters, Consumed, Cures, Damages, Escapes, Heals, Hinders};
    matches!(
        role,
        Heals(_) | Cures(_) | Consumed | Aimed(_) | Damages(_) | Bolsters | Hinders | Escapes
    )
}
