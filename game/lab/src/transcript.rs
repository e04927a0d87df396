//! What `waydown script` prints. Fields may be added, but those here keep their meaning.

use std::collections::BTreeMap;

use serde::Serialize;
use waydown_content::{Id, Outcome, Stratum, Worded};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_rules::{Event, Game, Prompt, SLOTS, Thing, World};

#[derive(Serialize)]
pub struct Transcript<'a> {
    seed: u64,
    turn: u32,
    depth: u32,
    outcome: Outcome,
    hash: String,
    map: Vec<String>,
    terrain: Vec<TerrainEntry<'a>>,
    visible: Vec<Pos>,
    hero: Hero<'a>,
    things: Vec<Entry<'a>>,
    marks: Vec<MarkEntry<'a>>,
    prompt: Option<PromptEntry<'a>>,
    variables: &'a BTreeMap<String, i32>,
    events: &'a [Event],
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct TerrainEntry<'a> {
    kind: &'a Id,
    at: Pos,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    covers: Option<&'a Id>,
}

#[derive(Serialize)]
struct MarkEntry<'a> {
    at: Pos,
    owner: ThingId,
    damage: [i32; 2],
    kind: &'a str,
    turns: i32,
}

#[derive(Serialize)]
struct PromptEntry<'a> {
    asker: ThingId,
    text: &'a str,
    options: Vec<OptionEntry<'a>>,
}

#[derive(Serialize)]
struct OptionEntry<'a> {
    label: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    shut: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<BTreeMap<&'a str, i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thing: Option<ThingId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Pos>,
}

/// An item or an ability that the hero has.
#[derive(Serialize)]
struct ItemEntry<'a> {
    id: ThingId,
    kind: &'a Id,
    name: &'a str,
    equipped: bool,
    cooldown: i32,
    variables: &'a BTreeMap<String, i32>,
}

#[derive(Serialize)]
struct Hero<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    inventory: Vec<&'a Id>,
    slots: Vec<Option<&'a Id>>,
    items: Vec<ItemEntry<'a>>,
    abilities: Vec<ItemEntry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: ThingId,
    kind: &'a Id,
    name: &'a str,
    at: Pos,
    z: i32,
    visible: bool,
    class: Class,
    #[serde(skip_serializing_if = "Option::is_none")]
    disguise: Option<&'a Id>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    variables: &'a BTreeMap<String, i32>,
    #[serde(flatten)]
    stats: Option<Stats<'a>>,
}

#[derive(Serialize)]
struct Stats<'a> {
    health: i32,
    max_health: i32,
    strength: i32,
    speed: i32,
    pace: i32,
    statuses: Vec<&'a Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    awareness: Option<&'static str>,
}

impl<'a> Transcript<'a> {
    /// `warnings` are those from loading; the game's own follow them.
    pub fn new(game: &'a Game, events: &'a [Event], warnings: &[String]) -> Self {
        let world = game.world();
        let item = |id| {
            let it = world.thing(id)?;
            let (kind, cooldown, variables) =
                (&it.kind().id, world.cooldown(it), it.variables.all());
            Some(ItemEntry {
                id,
                kind,
                name: it.name(),
                equipped: it.equipped,
                cooldown,
                variables,
            })
        };
        let hero = Hero {
            items: world.hero().bag.items().filter_map(item).collect(),
            abilities: world.hero().bag.abilities().iter().copied().filter_map(item).collect(),
            entry: Entry::new(world, world.hero(), world.hero_at()),
            inventory: world
                .hero()
                .bag
                .items()
                .filter_map(|id| Some(&world.thing(id)?.kind().id))
                .collect(),
            slots: (1..=SLOTS).map(|slot| Some(&game.item_in(slot)?.kind().id)).collect(),
        };
        Self {
            seed: world.seed,
            turn: world.turn,
            depth: world.depth,
            outcome: world.outcome,
            hash: game.hash(),
            map: world.tiles.rows(),
            terrain: terrain(world),
            visible: world.sight().tiles().collect(),
            marks: world
                .marks
                .iter()
                .map(|it| MarkEntry {
                    at: it.at,
                    owner: it.owner,
                    damage: [it.damage.low, it.damage.high],
                    kind: &it.kind,
                    turns: world.turns_until(it),
                })
                .collect(),
            prompt: game.prompt().map(|it| PromptEntry::new(game, it)),
            variables: world.variables.all(),
            hero,
            things: world
                .contents
                .tiles()
                .into_iter()
                .flat_map(|at| {
                    world
                        .things_at(at)
                        .filter(|it| !it.kind().id.is_overseer())
                        .map(move |thing| Entry::new(world, thing, at))
                })
                .collect(),
            events,
            warnings: [warnings, game.warnings()].concat(),
        }
    }
}

fn terrain(world: &World) -> Vec<TerrainEntry<'_>> {
    let entries = world.terrain.iter().flat_map(|(at, layers)| {
        layers.iter().map(move |it| TerrainEntry {
            kind: &it.id,
            at,
            turns: world.terrain.life(at, it.layer).map(|it| it.turns),
            covers: layers.beneath.filter(|_| it.layer == Stratum::Ground).map(|it| &it.id),
        })
    });
    entries.collect()
}

impl<'a> PromptEntry<'a> {
    fn new(game: &Game, prompt: &'a Prompt) -> Self {
        let options = prompt.options.iter().map(|it| OptionEntry {
            label: &it.label,
            shut: game.why_shut(it),
            price: it
                .price
                .as_ref()
                .map(|(variable, amount)| [(variable.as_str(), *amount)].into()),
            thing: it.thing,
            at: it.at,
        });
        Self { asker: prompt.asker, text: &prompt.text, options: options.collect() }
    }
}

impl<'a> Entry<'a> {
    fn new(world: &World, thing: &'a Thing, at: Pos) -> Self {
        let stats = thing.kind().is_monster.then(|| Stats {
            health: thing.health,
            max_health: thing.max_health,
            strength: thing.strength(),
            speed: thing.speed(),
            pace: thing.pace(),
            statuses: thing.statuses.iter().map(|it| &it.status).collect(),
            awareness: thing.awareness().map(Worded::word),
        });
        let disguise = thing.disguise.as_ref().map(|it| &it.kind.id);
        Self {
            id: thing.id,
            kind: &thing.kind().id,
            at,
            z: thing.z(),
            visible: world.shows(thing),
            class: thing.class,
            disguise,
            name: thing.open_name(),
            hidden: thing.is_hidden,
            variables: thing.variables.all(),
            stats,
        }
    }
}
