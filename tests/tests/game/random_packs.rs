//! Random packs of base's behaviours: where `check` has no complaint, a very strong hero gets through.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use waydown_content::{Category, Command, Outcome};
use waydown_plugin::{Class, Direction, Pos, Role, ThingId, Whom};
use waydown_rules::{Begin, Game, Start, Thing, World};
use waydown_runtime::Registry;
use waydown_tests::{base_registry, seeded};

use crate::checking::{complaints, packs};

const HERO: &str = "{sprite: princess, health: 1000000, strength: 300, speed: 300}";
/// No health is enough for this, so it stands for whatever is deadly.
const DOOM: &str = "{damage: 1000000, duration: 9}";
const SHADE: &str =
    "{sprite: wraith, strength: 0, immune: [physical, blast, piercing, fire, poison, doom]}";
/// Three chambers. A letter is a place for a thing: `x` and `y` are in the only ways on.
const CHAMBERS: [&str; 5] =
    ["#############", "#ab.#cd.#...#", "+.@.x...y..>#", "#ef.#.gh#.i.#", "#############"];
const CASES: u32 = 300;
const ERRANDS_BEFORE_LEAVING: u32 = 6;
const MOST_COMMANDS: u32 = 1000;

fn word(words: &'static [&'static str]) -> impl Strategy<Value = &'static str> + Clone {
    select(words)
}

fn object(behaviour: String) -> String {
    format!("{{id: bones, with: {{behaviours: [{behaviour}]}}}}")
}

/// What a trap or a monster may leave.
fn litter() -> impl Strategy<Value = &'static str> + Clone {
    word(&["statue", "flames", "web", "door", "gate", "spikes", "powder-keg", "smoke", "caltrops"])
}

/// Every one of base's behaviours of a category, so that a new one is tried too.
fn all(category: Category) -> impl Strategy<Value = String> + Clone {
    let ids = base_registry().catalog.ids(category);
    select(Vec::from_iter(ids.iter().map(|it| it.name().to_owned())))
}

fn monster() -> impl Strategy<Value = String> {
    let with_params = |(id, litter): (String, &str)| match &*id {
        "burst" | "trail" => format!("{{id: {id}, leaves: {litter}}}"),
        "company" => "{id: company, brings: [rat]}".to_owned(),
        "summoner" => "{id: summoner, minions: [rat]}".to_owned(),
        "hex" => "{id: hex, pulls: true}".to_owned(),
        "patrol" => "{id: patrol, route: [[1, 1], [3, 3]]}".to_owned(),
        "knockback" => "{id: knockback, chance: 100, distance: 4}".to_owned(),
        _ => id,
    };
    let strategy = (all(Category::Strategy), litter()).prop_map(with_params);
    let behaviour = (all(Category::MonsterBehaviour), litter()).prop_map(with_params);
    let behaviours = prop::collection::vec(behaviour, 0..3);
    let loot = word(&["inventory: key", "drops: key", "inventory: great-key", "drops: statue"]);
    let more = word(&["health: 5", "health: 900", "body: flier", "side: wild", "speed: 300"]);
    (strategy, behaviours, loot, more).prop_map(|(strategy, behaviours, loot, more)| {
        let behaviours = behaviours.join(", ");
        format!("{{id: snake, with: {{strategy: {strategy}, behaviours: [{behaviours}], {loot}, {more}}}}}")
    })
}

fn trap() -> impl Strategy<Value = String> {
    let plate = (litter(), 0..3, word(&["", ", signal: lever"]));
    prop_oneof![
        plate.prop_map(|(it, radius, more)| format!(
            "{{id: plate, leaves: {it}, radius: {radius}{more}}}"
        )),
        (0..4, 0..1000)
            .prop_map(|(down, it)| format!("{{id: spikes, down: {down}, damage: {it}}}")),
        word(&["status: doom", "status: doom, lasts: 4", "status: pinned", "damage: 900"])
            .prop_map(|keys| format!("{{id: hazard, {keys}}}")),
    ]
    .prop_map(object)
}

fn furniture() -> impl Strategy<Value = String> {
    let holder =
        word(&["id: chest", "id: chest, locked: false", "id: decor", "id: decor, solid: true"]);
    let held = word(&["key", "great-key", "statue", "rat", "lever"]);
    prop_oneof![
        8 => word(&["bones", "bones", "key", "key", "great-key", "lever"]).prop_map(str::to_owned),
        2 => word(&["statue", "powder-keg", "altar", "fountain", "{id: plate, signal: lever}", "shade",
            "{id: shade, with: {inventory: key}}", "{one_of: [key, statue, bones]}"]).prop_map(str::to_owned),
        2 => (holder, held).prop_map(|(holder, held)| object(format!("{{{holder}, holds: {held}}}"))),
        4 => monster(),
        1 => trap(),
    ]
}

fn plug() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => word(&["door", "locked-door", "locked-door", "great-door", "gate"]).prop_map(str::to_owned),
        2 => trap(),
        1 => furniture(),
    ]
}

fn layout() -> impl Strategy<Value = String> {
    (prop::collection::vec(furniture(), 9), [plug(), plug()]).prop_map(|(furniture, plugs)| {
        let entries = "abcdefghixy".chars().zip(furniture.iter().chain(&plugs));
        let legend: String = entries.map(|(letter, it)| format!("\n  '{letter}': {it}")).collect();
        format!("layout: {CHAMBERS:?}\nlegend:{legend}\n")
    })
}

/// A recipe that includes the room `ROOM`.
fn recipe() -> impl Strategy<Value = String> {
    let scatter = (prop_oneof![monster(), trap()], word(&["room", "wall", "corridor", "exit"]));
    (word(&["halls", "caves", "maze"]), 20..40, scatter).prop_map(|(shape, side, (it, spot))| {
        format!(
            "recipe: {{shape: {shape}, size: [{side}, 30], rooms: 3, room_size: [3, 6], authored: 0, \
             monsters: 0, loot: 0, include: ROOM, scatter: [{{thing: {it}, count: 2, where: {spot}}}]}}"
        )
    })
}

/// Sees the whole level, and keeps off nothing but doom. It meddles with things at random, so it
/// wastes keys and springs traps, and leaves once it has done that for a while.
struct Meddler {
    errands: u32,
    /// What it is going to, and the steps that it will still spend on that.
    goal: Option<(ThingId, u32)>,
    whim: u64,
}

impl Meddler {
    fn choose(&mut self, world: &World) -> Command {
        let steps = first_steps(world);
        let step_to = |id: ThingId| {
            world.thing(id).filter(|it| is_of_interest(it))?;
            steps.get(&world.place_of(id)?).copied()
        };
        let is_clear = |at| !world.things_at(at).any(|it| it.presence.blocks.overlaps(Whom::HERO));
        let is_exit = |it: &&Thing| {
            it.profile.has(&Role::Exit) && world.place_of(it.id).is_some_and(is_clear)
        };
        let way_down =
            world.things().find(is_exit).and_then(|it| steps.get(&world.place_of(it.id)?));
        if let Some(&(step, _)) = way_down.filter(|_| self.errands >= ERRANDS_BEFORE_LEAVING) {
            return Command::Step(step);
        }
        self.goal = self.goal.filter(|&(id, patience)| patience > 0 && step_to(id).is_some());
        if self.goal.is_none() {
            let goals: Vec<ThingId> =
                world.things().map(|it| it.id).filter(|&it| step_to(it).is_some()).collect();
            self.whim = self.whim.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
            self.goal =
                goals.get((self.whim >> 33) as usize % goals.len().max(1)).map(|&it| (it, 80));
            self.errands += 1;
        }
        let Some((id, patience)) = self.goal else {
            // What is under her feet can only be taken, or pressed, by stepping off and back.
            return steps.values().next().map_or(Command::Wait, |it| Command::Step(it.0));
        };
        let (step, distance) = step_to(id).unwrap();
        let is_foe = world.thing(id).is_some_and(|it| it.side.fights(world.hero().side));
        self.goal = (distance > 1 || is_foe).then_some((id, patience - 1));
        Command::Step(step)
    }
}

fn is_doom(thing: &Thing) -> bool {
    thing.profile.has(&Role::Afflicts("test:doom".into()))
}

fn is_of_interest(thing: &Thing) -> bool {
    let invites = |role: &Role| {
        matches!(
            role,
            Role::Opens | Role::OpenedBy(_) | Role::Sends(_) | Role::Leaves(_) | Role::Deals(_)
        )
    };
    match thing.class {
        Class::Creature => thing.id != ThingId::HERO && thing.kind().immune.is_empty(),
        Class::Object if thing.kind().is_item() => thing.bearer.is_none(),
        _ => thing.presence.blocks.overlaps(Whom::HERO) || thing.profile.roles.iter().any(invites),
    }
}

/// For each tile that she can get to or touch, her first step and the distance.
fn first_steps(world: &World) -> BTreeMap<Pos, (Direction, u32)> {
    let stops = |it: &Thing| {
        it.presence.blocks.overlaps(Whom::HERO)
            || it.profile.has(&Role::Exit)
            || (it.class == Class::Creature && !it.kind().immune.is_empty())
    };
    let (mut steps, start) = (BTreeMap::new(), world.hero_at());
    let mut queue = VecDeque::from([(start, None, 1)]);
    while let Some((at, first, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let (next, first) = (at.step(direction), first.unwrap_or(direction));
            let is_new = next != start && world.tiles.is_floor(next) && !steps.contains_key(&next);
            if is_new && !world.things_at(next).any(is_doom) {
                steps.insert(next, (first, distance));
                if !world.things_at(next).any(stops) {
                    queue.push_back((next, Some(first), distance + 1));
                }
            }
        }
    }
    steps
}

/// The level as it was left, with a letter for the topmost thing on each tile.
fn picture(world: &World) -> String {
    let mut rows: Vec<Vec<char>> =
        world.tiles.rows().iter().map(|it| it.chars().collect()).collect();
    let mut things = String::new();
    for thing in world.things().filter(|it| it.class != Class::Corpse) {
        let Some(at) = world.place_of(thing.id).filter(|_| thing.bearer.is_none()) else {
            continue;
        };
        let name = thing.kind().id.name();
        rows[at.y as usize][at.x as usize] = name.chars().next().unwrap();
        things += &format!("{name} {at}; ");
    }
    rows[world.hero_at().y as usize][world.hero_at().x as usize] = '@';
    rows.into_iter().map(|it| String::from_iter(it) + "\n").chain([things]).collect()
}

/// Plays one level alone. If she does not get through, this is how she left it.
fn stranding(registry: &Arc<Registry>, level: &str, seed: u64) -> Option<String> {
    let start = Start {
        seed,
        campaign: Some("test".into()),
        begin: Begin::Level(level.into()),
        ..Start::default()
    };
    let (mut game, _) = Game::new(registry.clone(), &start).unwrap();
    let mut meddler = Meddler { errands: 0, goal: None, whim: seed };
    for _ in 0..MOST_COMMANDS {
        if game.world().outcome == Outcome::Playing {
            let turn = game.world().turn;
            game.play(meddler.choose(game.world()));
            // A refused step costs no turn, and a fuse needs turns to burn.
            if game.world().turn == turn {
                game.play(Command::Wait);
            }
        }
    }
    let outcome = game.world().outcome;
    (outcome != Outcome::Won).then(|| format!("{outcome:?}\n{}", picture(game.world())))
}

/// The random levels share a pack, as loading one takes longer than playing it.
#[test]
fn where_check_has_no_complaint_a_very_strong_hero_gets_through() {
    let mut runner = TestRunner::new(seeded(CASES));
    let cases = (layout(), prop::option::weighted(0.1, recipe()));
    let cases = Vec::from_iter((0..CASES).map(|_| cases.new_tree(&mut runner).unwrap().current()));
    let mut files = Vec::new();
    for (number, (layout, recipe)) in cases.iter().enumerate() {
        let folder = if recipe.is_some() { "rooms" } else { "levels" };
        files.push((format!("{folder}/case{number}.yaml"), layout.clone()));
        let recipe = recipe.as_ref().map(|it| it.replace("ROOM", &format!("case{number}")));
        files.extend(recipe.map(|it| (format!("levels/case{number}.yaml"), it)));
    }
    let shared = [
        ("monsters/titan.yaml", HERO),
        ("monsters/shade.yaml", SHADE),
        ("statuses/doom.yaml", DOOM),
    ];
    let files = Vec::from_iter(files.iter().map(|(path, text)| (&**path, &**text)).chain(shared));
    let registry = packs(&[("test", "campaign: {levels: case0, hero: titan}", &files)]);
    let complaints = complaints(&registry, "test");

    let (mut played, mut stranded) = (0, Vec::new());
    for (number, (layout, recipe)) in cases.iter().enumerate() {
        let level = format!("case{number}");
        // A generated level can be finished whatever `check` said.
        if recipe.is_some() || !complaints.iter().any(|it| it.contains(&format!("/{level}.yaml"))) {
            played += 1;
            let story = |end| format!("{level}: {recipe:?}\n{layout}{end}");
            stranded.extend(stranding(&registry, &level, number as u64).map(story));
        }
    }
    assert!(
        stranded.is_empty(),
        "{} of {played} stranded\n{}",
        stranded.len(),
        stranded.join("\n\n")
    );
    assert!((CASES / 5..CASES * 4 / 5).contains(&played), "{played} were played");
}
