//! Saves and replays of version 1, as those of today's version.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use waydown_content::{Grid, Id, Light, Outcome, Reference};
use waydown_plugin::{Class, Direction, Pos, Presence, Roll, Side, ThingId, Tile};
use waydown_rules::snapshot::{
    Dice, InstanceState, SavedGlimpse, SavedInstance, SavedInstances, SavedLevel, SavedMark,
    SavedMemory, SavedPlace, SavedRun, SavedStatus, SavedThing, SavedTrait, Snapshot,
};
use waydown_rules::{Game, record};
use waydown_runtime::{Edition, SavedState};
use xxhash_rust::xxh3::xxh3_64;

pub const FORMAT: u32 = 1;

/// Reads as version 1 wrote it.
#[derive(Deserialize)]
#[serde(try_from = "OldSnapshot")]
pub struct MigratedSnapshot(pub Snapshot);

#[derive(Deserialize)]
pub struct OldSegment {
    game: String,
    packs: Vec<Edition>,
    snapshot: MigratedSnapshot,
}

impl From<OldSegment> for record::Segment {
    fn from(OldSegment { game, packs, snapshot }: OldSegment) -> Self {
        Self { game, packs, fingerprint_format: FORMAT, snapshot: snapshot.0 }
    }
}

#[derive(Deserialize)]
struct OldSnapshot {
    world: OldWorld,
    run: OldRun,
    parts: Vec<OldInstance>,
    #[serde(default)]
    descending: bool,
}

#[derive(Deserialize)]
struct OldWorld {
    seed: u64,
    turn: u32,
    depth: u32,
    outcome: Outcome,
    level_name: String,
    tileset: Option<Id>,
    tiles: Grid<Tile>,
    /// Each thing's tile and z. A tile's things are listed together, from the bottom up.
    contents: Vec<(Pos, i32, ThingId)>,
    memory: OldMemory,
    threats: Vec<(Pos, i32)>,
    things: Vec<(ThingId, OldThing)>,
}

#[derive(Deserialize)]
struct OldRun {
    campaign: String,
    goes_on: bool,
    chance: OldDiceAndIds,
    guide: Option<ThingId>,
    most_things: usize,
    /// Each is the name of a trait, and then an id between backticks.
    disabled: Vec<String>,
    last_harm: String,
}

#[derive(Deserialize)]
struct OldDiceAndIds {
    dice: Dice,
    next_id: u32,
}

#[derive(Deserialize)]
struct OldThing {
    profile: Arc<Reference>,
    disguise: Option<Arc<Reference>>,
    class: Class,
    side: Side,
    facing: Direction,
    looks_west: bool,
    owner: Option<ThingId>,
    bearer: Option<ThingId>,
    provoker: Option<ThingId>,
    health: i32,
    max_health: i32,
    statuses: Vec<SavedStatus>,
    bag: OldBag,
    equipped: bool,
    pose: Option<Arc<str>>,
    light: Option<Light>,
    strength: i32,
    speed: i32,
    pace: i32,
    energy: i32,
}

#[derive(Deserialize)]
struct OldBag {
    slots: Vec<Vec<ThingId>>,
    pouch: Vec<ThingId>,
}

#[derive(Deserialize)]
struct OldInstance {
    thing: ThingId,
    seat: OldAttachment,
    behaviour: Id,
    state: SavedState,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldAttachment {
    Behaviour,
    Strategy(Vec<usize>),
    Status(serde::de::IgnoredAny),
}

#[derive(Deserialize)]
struct OldMemory {
    tiles: Grid<Option<Tile>>,
    glimpses: Vec<(Pos, Vec<OldGlimpse>)>,
    exits: BTreeSet<Pos>,
    visited: BTreeSet<ThingId>,
    tried: BTreeSet<ThingId>,
}

#[derive(Deserialize)]
struct OldGlimpse {
    id: ThingId,
    profile: Arc<Reference>,
    presence: Presence,
    pose: Option<Arc<str>>,
    is_corpse: bool,
    looks_west: bool,
    z: i32,
}

impl TryFrom<OldSnapshot> for MigratedSnapshot {
    type Error = String;

    fn try_from(
        OldSnapshot { world, run, parts, descending }: OldSnapshot,
    ) -> Result<Self, String> {
        let mut places = BTreeMap::new();
        for stack in world.contents.chunk_by(|below, above| below.0 == above.0) {
            places.extend(
                (0..).zip(stack).map(|(height, it)| (it.2, SavedPlace::Tile(it.0, height))),
            );
        }
        let mut instances = BTreeMap::<ThingId, SavedInstances>::new();
        for OldInstance { thing, seat, behaviour, state } in parts {
            let nesting =
                if let OldAttachment::Strategy(path) = seat { Some(path.len()) } else { None };
            let state = InstanceState::Saved(state);
            instances.entry(thing).or_default().push(SavedInstance { behaviour, nesting, state });
        }
        let things = world.things.into_iter().map(|(id, old)| {
            let place = old.bearer.map(SavedPlace::Bag).xor(places.get(&id).copied());
            let place =
                place.ok_or_else(|| format!("thing {id} must be on one tile or in one bag"))?;
            Ok(thing(id, old, place, instances.remove(&id).unwrap_or_default()))
        });
        Ok(Self(Snapshot {
            things: things.collect::<Result<Vec<_>, String>>()?.into(),
            run: SavedRun {
                campaign: run.campaign,
                goes_on: run.goes_on,
                descending,
                is_above_campaign: false,
                dice: run.chance.dice,
                next_id: run.chance.next_id,
                guide: run.guide,
                most_things: run.most_things,
                last_harm: run.last_harm,
                switched_off: run.disabled.iter().filter_map(|title| switched_off(title)).collect(),
                prompts: Vec::new(),
                brought: BTreeSet::new(),
                greeted: None,
                crossing: None,
                branch: 0,
                branches: Vec::new(),
                below: Default::default(),
                story: Default::default(),
                setup: Default::default(),
            },
            level: SavedLevel {
                seed: world.seed,
                turn: world.turn,
                depth: world.depth,
                outcome: world.outcome,
                name: world.level_name,
                tileset: world.tileset,
                room_tilesets: Vec::new(),
                marks: world.threats.into_iter().map(mark).collect(),
                variables: BTreeMap::new(),
                detected: Vec::new(),
                signals: Default::default(),
                looks: BTreeMap::new(),
            },
            tiles: world.tiles,
            terrain: Default::default(),
            memory: memory(world.memory),
            levels: Vec::new(),
        }))
    }
}

fn thing(id: ThingId, old: OldThing, place: SavedPlace, instances: SavedInstances) -> SavedThing {
    SavedThing {
        id,
        reference: old.profile,
        disguise: old.disguise,
        place,
        class: old.class,
        side: old.side,
        facing: old.facing,
        looks_west: old.looks_west,
        owner: old.owner,
        provoker: old.provoker,
        health: old.health,
        max_health: old.max_health,
        strength: old.strength,
        speed: old.speed,
        pace: old.pace,
        energy: old.energy,
        statuses: old.statuses,
        slots: old.bag.slots,
        pouch: old.bag.pouch,
        equipped: old.equipped,
        pose: old.pose,
        light: old.light,
        spent_loot: Vec::new(),
        is_stray: false,
        is_discarded: false,
        instances,
        abilities: Vec::new(),
        variables: BTreeMap::new(),
        is_hidden: false,
        ready_on: 0,
        mind: Default::default(),
    }
}

/// Version 1 kept no owner. A mark of the hero's simply runs out.
fn mark((at, turns): (Pos, i32)) -> SavedMark {
    SavedMark {
        at,
        owner: ThingId::HERO,
        damage: Roll::default(),
        kind: String::new(),
        turns,
        actions: 0,
    }
}

fn memory(OldMemory { tiles, glimpses, exits, visited, tried }: OldMemory) -> SavedMemory {
    let glimpse = |OldGlimpse { id, profile, presence, pose, is_corpse, looks_west, z }| {
        SavedGlimpse { id, reference: profile, presence, pose, is_corpse, looks_west, z }
    };
    let glimpses =
        glimpses.into_iter().map(|(at, seen)| (at, seen.into_iter().map(glimpse).collect()));
    SavedMemory {
        tiles,
        terrain: Vec::new(),
        glimpses: glimpses.collect(),
        exits,
        visited,
        tried,
        unseen: BTreeSet::new(),
        refusers: BTreeSet::new(),
    }
}

fn switched_off(title: &str) -> Option<(SavedTrait, Id)> {
    let (noun, id) = title.strip_suffix('`')?.split_once(" `")?;
    let implemented = match noun {
        "object behaviour" => SavedTrait::Object,
        "monster behaviour" => SavedTrait::Monster,
        "strategy" => SavedTrait::Strategy,
        _ => return None,
    };
    let (pack, name) = id.split_once(':')?;
    Some((implemented, Id::new(pack, name)))
}

/// What the moves of a version 1 replay carry. Those cannot be migrated, as they are hashes.
pub fn fingerprint(game: &Game) -> u32 {
    let (world, Snapshot { mut run, level, things, .. }) = (game.world(), game.snapshot());
    let mut numbers = vec![level.turn as i32, level.depth as i32, level.outcome as i32];
    numbers.extend([run.next_id as i32, run.dice.roll(0, i32::MAX)]);
    numbers.extend(level.marks.iter().flat_map(|it| [it.at.x, it.at.y, it.turns]));
    for it in world.things() {
        let at = world.place_of(it.id).unwrap_or_default();
        numbers.extend([it.id.0 as i32, at.x, at.y, ThingId::code(it.bearer) as i32]);
        numbers.extend([it.class as i32, it.side as i32, it.facing as i32]);
        numbers.extend([it.health, it.max_health, it.strength(), it.speed(), it.pace()]);
        numbers.extend([i32::from(it.equipped), it.disguise.is_some().into()]);
        numbers.extend(it.statuses.iter().flat_map(|status| [status.turns, status.stacks]));
    }
    let mut bytes: Vec<u8> = numbers.into_iter().flat_map(i32::to_le_bytes).collect();
    for instance in things.iter().flat_map(|thing| &thing.instances) {
        if let InstanceState::Saved(state) = &instance.state {
            bytes.extend_from_slice(&state.bytes);
        }
    }
    xxh3_64(&bytes) as u32
}
