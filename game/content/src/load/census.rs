//! Counting the most things that each level can have, with what they hold and carry.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use waydown_plugin::Roll;

use crate::limits::{THINGS_PER_LEVEL, too_many_things};
use crate::{
    Catalog, Choice, Id, Layout, LevelMap, Pack, Place, Problem, Recipe, Reference, Scatter, Spot,
};

/// Counts stop growing here, so that their sums and products cannot overflow.
const TOO_MANY: u64 = THINGS_PER_LEVEL as u64 + 1;

/// An error for each layout or recipe that is past the limit. Those of earlier packs count too,
/// since `pack` may replace their things or add to what turns up in them.
pub fn overfull(catalog: &Catalog, pack: &Pack) -> Vec<Problem> {
    let mut census = Census { catalog, exit: 1, known: HashMap::new() };
    let campaigns = catalog.packs.iter().map(|it| &it.campaign).chain([&pack.campaign]).flatten();
    census.exit = campaigns.map(|it| census.thing(&it.exit)).max().unwrap_or(1);

    let rooms: BTreeMap<&Id, u64> =
        catalog.rooms.iter().map(|(id, room)| (id, census.layout(&room.layout))).collect();
    let chance = Chance::new(&mut census, &rooms);
    let mut problems = Vec::new();
    let mut judge = |count: u64, noun: &str, id: &Id, place: &Place| {
        if count >= TOO_MANY {
            let cause = too_many_things(&format!("the {noun} `{id}`"));
            problems.push(match pack.holds(place) {
                true => place.error(cause),
                false => pack.manifest.place.error(format!("with this pack, {cause}")),
            });
        }
    };
    for (id, room) in &catalog.rooms {
        judge(rooms[id], "room", id, &room.layout.place);
    }
    for (id, scenario) in &catalog.scenarios {
        judge(census.layout(&scenario.layout), "scenario", id, &scenario.layout.place);
    }
    for (id, level) in &catalog.levels {
        let count = match &level.map {
            LevelMap::Drawn(layout) => census.layout(layout),
            LevelMap::Generated(recipe) if recipe.extras.is_empty() => {
                census.recipe(recipe, &rooms, &chance)
            }
            LevelMap::Generated(recipe) => {
                let fullest = recipe
                    .with_extras(|it| it.monsters.min(it.loot) >= 0 || !it.scatter.is_empty());
                census.recipe(recipe, &rooms, &chance).max(census.recipe(&fullest, &rooms, &chance))
            }
        };
        judge(count, "level", id, &level.place);
    }
    problems
}

/// The counts of the fullest things and rooms that turn up by chance.
struct Chance {
    monster: u64,
    object: u64,
    /// The fullest first, each with its width and height.
    rooms: Vec<(u64, (i32, i32))>,
}

impl Chance {
    fn new(census: &mut Census, room_counts: &BTreeMap<&Id, u64>) -> Self {
        let catalog = census.catalog;
        let mut fullest = |is_monster| {
            let kinds = catalog.kinds.values();
            let pool = kinds.filter(|it| it.rarity.is_some() && it.is_monster == is_monster);
            pool.map(|kind| census.thing(&kind.id.clone().into())).max().unwrap_or(0)
        };
        let pool = catalog.rooms.iter().filter(|(_, room)| room.rarity.is_some());
        let mut rooms: Vec<_> = pool
            .map(|(id, it)| (room_counts[id], (it.layout.tiles.width(), it.layout.tiles.height())))
            .collect();
        rooms.sort_by(|a, b| b.cmp(a));
        Self { monster: fullest(true), object: fullest(false), rooms }
    }
}

struct Census<'a> {
    catalog: &'a Catalog,
    /// The count of the fullest thing that `>` can stand for.
    exit: u64,
    /// By a reference's text. One that is being counted stands at 1, so that a circle ends.
    known: HashMap<String, u64>,
}

/// A thing whose contents are being counted.
struct Container {
    text: String,
    uncounted: Vec<Reference>,
    count: u64,
}

impl Census<'_> {
    fn recipe(&mut self, recipe: &Recipe, rooms: &BTreeMap<&Id, u64>, chance: &Chance) -> u64 {
        let most = |roll: Roll| roll.high as u64;
        let copies = |it: &Scatter| {
            most(it.count) * if it.spot == Spot::EachRoom { most(recipe.rooms) } else { 1 }
        };
        let scattered: u64 =
            recipe.scatter.iter().map(|it| copies(it) * self.thing(&it.thing)).sum();
        let included: u64 = recipe.include.iter().filter_map(|id| rooms.get(id)).sum();
        let longest = recipe.size.0.max(recipe.size.1);
        let fitting =
            chance.rooms.iter().filter(|(_, (width, height))| *width.max(height) < longest);
        let chosen = recipe.authored.high.min(recipe.rooms.high) as usize;
        let authored: u64 = fitting.take(chosen).map(|(count, _)| count).sum();
        let random = most(recipe.monsters) * chance.monster + most(recipe.loot) * chance.object;
        self.exit + scattered + included + authored + random
    }

    fn layout(&mut self, layout: &Layout) -> u64 {
        // The tiles of one letter share their choices.
        let mut counted: BTreeMap<*const Choice, u64> = BTreeMap::new();
        let mut count = layout.exits.len() as u64 * self.exit;
        for choice in layout.things.iter().map(|it| &it.choice) {
            count += *counted
                .entry(Arc::as_ptr(choice))
                .or_insert_with(|| choice.possible().map(|it| self.thing(it)).sum());
            if count >= TOO_MANY {
                break;
            }
        }
        count.min(TOO_MANY)
    }

    /// The thing and all that is inside it. It keeps its own stack, as a chain of files can be long.
    fn thing(&mut self, thing: &Reference) -> u64 {
        let mut outer: Vec<Container> = Vec::new();
        let mut container = match self.open(thing) {
            Ok(count) => return count,
            Err(container) => container,
        };
        loop {
            if let Some(inner) = container.uncounted.pop() {
                match self.open(&inner) {
                    Ok(count) => container.count += count,
                    Err(inner) => outer.push(std::mem::replace(&mut container, inner)),
                }
                continue;
            }
            let count = container.count.min(TOO_MANY);
            self.known.insert(container.text, count);
            let Some(next) = outer.pop() else { return count };
            container = Container { count: next.count + count, ..next };
        }
    }

    /// A thing's count if that is known, or else its contents.
    fn open(&mut self, thing: &Reference) -> Result<u64, Container> {
        let Some(kind) = self.catalog.kind(thing) else { return Ok((!thing.is_terrain).into()) };
        // A monster's parameters name what it may summon, which the rules limit in play.
        let held = kind.things_in_params().filter(|_| !kind.is_monster);
        let mut contents =
            kind.inventory.iter().chain(&kind.abilities).chain(&kind.drops).chain(held).peekable();
        if contents.peek().is_none() {
            return Ok(1);
        }
        let text = thing.to_text();
        if let Some(&count) = self.known.get(&text) {
            return Ok(count);
        }
        self.known.insert(text.clone(), 1);
        Err(Container { text, uncounted: contents.cloned().collect(), count: 1 })
    }
}
