//! Queries, as lines.

use waydown_plugin::*;

use crate::name;

pub fn of_creature(view: &View, it: Thing) -> Vec<String> {
    let (id, mut tags) = (it.id, view.tags(it.id));
    tags.sort();
    let stats = [Stat::Health, Stat::Strength, Stat::Speed, Stat::Pace];
    let abilities: Vec<_> = view.abilities(id).iter().map(|it| it.name).collect();
    let mut lines = vec![
        format!("tags {}, paper {}", tags.join(" "), view.has_tag(id, "paper")),
        format!("own stats {:?}, strength {}", stats.map(|it| view.own_stat(id, it)), it.strength),
        format!("immune {} {}", view.is_immune(id, "damp"), view.is_immune(id, "raw")),
        format!("{:?}, sight {}", view.awareness(id), view.sight(id)),
        format!("hidden {}, seen {}, pinned {}", it.hidden, view.hero_sees(id), it.pinned),
        format!("wears {}", name(view, view.worn(id, "neck").map(|it| it.id))),
        format!("abilities {}", abilities.join(" ")),
        format!("pence {}, run's {}", view.variable(id, "pence"), view.run_variable("pence")),
        format!("owner {}", name(view, it.owner)),
    ];
    lines.extend(view.statuses(id).into_iter().map(|it| {
        let Affliction { status, source, turns, stacks, .. } = it;
        format!("{status} from {}, {turns} turns, {stacks} stacks", name(view, source))
    }));
    lines
}

pub fn of_item(view: &View, it: Thing) -> Vec<String> {
    let (id, name) = (it.id, it.name);
    let slot = view.slot(id).unwrap_or("none".to_owned());
    vec![
        format!("{name} is key {}, ability {}", it.is_key, it.is_ability),
        format!(
            "{name} is unknown {}, room {}",
            view.is_unknown(id),
            view.has_room(ThingId::HERO, id)
        ),
        format!(
            "{name} has slot {slot}, cooldown {}, charges {:?}",
            view.cooldown(id),
            view.charges(id)
        ),
    ]
}

pub fn of_tile(view: &View, at: Pos) -> Vec<String> {
    let [ground, air] = [view.ground(at), view.air(at)].map(|it| it.unwrap_or("none".to_owned()));
    let (steps, strands) = (view.path_distance(ThingId::HERO, at), view.would_strand_hero(at));
    vec![
        format!("{at} has {ground} and {air}, ink {}", view.has_terrain(at, "ink")),
        format!("{at} is explored {}, marked {}", view.is_explored(at), view.is_marked(at)),
        format!("{at} is {steps:?} away, strands {strands}"),
        format!("map to {}, intending {}", view.map().max, view.is_intending()),
    ]
}

pub fn of_kinds(world: &World, tag: &str) -> Vec<String> {
    let ids = |depth| {
        let mut ids: Vec<_> = world.kinds(tag, depth).into_iter().map(|it| it.id).collect();
        ids.sort();
        ids.join(" ")
    };
    let picked = world.pick_kind(tag, 3).unwrap_or_default();
    let Kind { id, name, description, sprite, .. } = world.kind("folio").unwrap_or_default();
    vec![
        format!("all are {}", ids(None)),
        format!("at 3 are {}", ids(Some(3))),
        format!("picked {} of weight {}", picked.id, picked.weight),
        format!("{id} is {name}, {description} as {sprite}"),
    ]
}
