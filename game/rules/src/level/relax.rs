//! Making a level whatever its recipe asks, by giving up as little of that as will do.

use std::collections::BTreeSet;
use std::mem::discriminant;

use waydown_content::limits::LAYOUT_SIDE;
use waydown_content::{Id, Recipe, Reference};
use waydown_plugin::{Role, Roll, Whom};

use super::rooms::{SMALLEST_ROOM, fits};
use super::setback::{Fault, Flaw, Relaxation, Remedy, Setback};
use super::solver::{Cause, Unsolvable};
use super::{Plan, Planner};
use crate::dice::Dice;

/// At the recipe as it is written. Every seed's level depends on this.
const ATTEMPTS: u32 = 24;
const ATTEMPTS_AT_EACH_STEP: u32 = 6;
/// A recipe that is still not met after this many steps becomes a bare room.
const MOST_STEPS: usize = 64;
/// Obstacles are taken away one by one this often, and then as often a whole way's at once.
const CLEARINGS: usize = 8;

impl Planner<'_> {
    pub(super) fn generate(&mut self, written: &Recipe, seed: u64, depth: u32) -> Plan {
        let (mut recipe, mut dice) = (written.clone(), Dice::new(seed, depth));
        let (mut relaxations, mut failed_attempts) = (Vec::new(), 0);
        let mut plan = loop {
            let attempts = if relaxations.is_empty() { ATTEMPTS } else { ATTEMPTS_AT_EACH_STEP };
            let Setback { flaw, room, plan } = match self.attempt_repeatedly(
                &recipe,
                depth,
                attempts,
                &mut dice,
                &mut failed_attempts,
            ) {
                Ok(plan) => break plan,
                Err(setback) => setback,
            };
            let cleared = match (&flaw, plan) {
                (Flaw::Unsolvable(why), Some(plan)) => self.clear_way(*plan, why.clone(), depth),
                _ => None,
            };
            let (plan, remedy) = match cleared {
                Some((plan, remedy)) => (Some(plan), remedy),
                None => match self
                    .loosen(&mut recipe, &flaw, room.as_ref())
                    .or_else(|| reshape(&mut recipe, written, &flaw))
                {
                    Some(remedy) if relaxations.len() < MOST_STEPS => (None, remedy),
                    _ => (Some(self.bare_room()), Remedy::BareRoom),
                },
            };
            relaxations.push(Relaxation { flaw, room, remedy });
            if let Some(plan) = plan {
                break plan;
            }
        };
        relaxations.append(&mut plan.relaxations);
        Plan { relaxations, failed_attempts, ..plan }
    }

    /// The first attempt that works, or else the first of the commonest sort of setback.
    fn attempt_repeatedly(
        &mut self,
        recipe: &Recipe,
        depth: u32,
        attempts: u32,
        dice: &mut Dice,
        failed: &mut u32,
    ) -> Result<Plan, Setback> {
        let mut sorts: Vec<(Setback, u32)> = Vec::new();
        for _ in 0..attempts {
            let new = match self.attempt(recipe, depth, dice) {
                Ok(plan) => return Ok(plan),
                Err(setback) => setback,
            };
            *failed += 1;
            // Another attempt might succeed, and so hide a bug from its author.
            if let Flaw::Generator(_, Fault::Missing | Fault::Failed(_)) = new.flaw {
                return Err(new);
            }
            let is_alike = |it: &Setback| {
                discriminant(&it.flaw) == discriminant(&new.flaw) && it.room == new.room
            };
            match sorts.iter_mut().find(|(it, _)| is_alike(it)) {
                Some((_, count)) => *count += 1,
                None => sorts.push((new, 1)),
            }
        }
        Err(sorts.into_iter().max_by_key(|(_, count)| *count).expect("it was attempted").0)
    }

    /// Takes away what bars the way, and leaves the rest of the level as it is.
    fn clear_way(
        &mut self,
        mut plan: Plan,
        mut why: Unsolvable,
        depth: u32,
    ) -> Option<(Plan, Remedy)> {
        let (exit, mut kinds, mut other_exit) = (&self.campaign.exit.id, BTreeSet::new(), None);
        for round in 0..2 * CLEARINGS {
            let count = if round < CLEARINGS { 1 } else { usize::MAX };
            let doomed: BTreeSet<_> = why.obstacles.into_iter().take(count).collect();
            if why.cause == Cause::NoExit || doomed.iter().any(|(_, kind)| kind == exit) {
                let plain = self.plain_exit()?;
                for (_, thing) in plan.things.iter_mut().filter(|(_, it)| it.id == *exit) {
                    *thing = plain.clone();
                }
                if other_exit.replace(plain.id).is_some() {
                    return None;
                }
            } else if doomed.is_empty() {
                return None;
            } else {
                plan.remove(&doomed);
                kinds.extend(doomed.into_iter().map(|(_, kind)| kind));
            }
            why = match self.solve(&plan, depth) {
                Err(why) => why,
                Ok(()) => {
                    let cleared = Remedy::Cleared(kinds.into_iter().collect());
                    return Some((plan, other_exit.map_or(cleared, Remedy::OtherExit)));
                }
            };
        }
        None
    }

    /// Takes the next step that bears on a flaw, if there is one left.
    fn loosen(&self, recipe: &mut Recipe, flaw: &Flaw, room: Option<&Id>) -> Option<Remedy> {
        let included = room.filter(|it| recipe.include.contains(it));
        match (flaw, included) {
            (Flaw::Crowded { placed, .. }, _) => thin_plain_rooms(recipe, *placed)
                .or_else(|| thin_authored_rooms(recipe))
                .or_else(|| enlarge(recipe))
                .or_else(|| thin_included_rooms(recipe)),
            (Flaw::Generator(..), _) => None,
            (Flaw::Misfit, Some(room)) => {
                let rooms = &self.profiles.registry.catalog.rooms;
                if fits(&rooms[room], (LAYOUT_SIDE, LAYOUT_SIDE)) {
                    enlarge(recipe).or_else(|| thin_included_rooms(recipe))
                } else {
                    Some(leave_out(recipe, room))
                }
            }
            (_, Some(room)) => Some(leave_out(recipe, room)),
            (_, None) => thin_authored_rooms(recipe),
        }
    }

    fn bare_room(&mut self) -> Plan {
        let exit = self.plain_exit().unwrap_or_else(|| self.campaign.exit.clone());
        self.arena(exit)
    }

    /// An object that leads down and is in nobody's way: the campaign's exit, or base's, or any.
    fn plain_exit(&mut self) -> Option<Reference> {
        let catalog = &self.profiles.registry.catalog;
        let usual = [self.campaign].into_iter().chain(catalog.campaign_for(Id::BASE));
        let others = catalog.kinds.keys().cloned().map(Reference::from);
        usual.map(|it| it.exit.clone()).chain(others).find(|thing| {
            self.profiles.of(thing).is_some_and(|it| {
                it.has(&Role::Exit)
                    && !(it.presence.blocks | it.presence.harms).overlaps(Whom::HERO)
            })
        })
    }
}

/// Starts again with the default shape, once a generator has shown that it makes no level.
fn reshape(recipe: &mut Recipe, written: &Recipe, flaw: &Flaw) -> Option<Remedy> {
    let shape = Recipe::default().shape;
    if recipe.shape == shape || !matches!(flaw, Flaw::Generator(..) | Flaw::Crowded { .. }) {
        return None;
    }
    *recipe = Recipe { shape, ..written.clone() };
    Some(Remedy::OtherShape(recipe.shape.id.clone()))
}

fn at_most(roll: Roll, most: i32) -> Roll {
    Roll::new(roll.low.min(most), roll.high.min(most))
}

/// The large plain rooms go first, then those that found no place, and then the rest shrink.
fn thin_plain_rooms(recipe: &mut Recipe, placed: usize) -> Option<Remedy> {
    let Recipe { room_size: side, rooms, size, .. } = *recipe;
    let fewest = recipe.include.len() as i32 + recipe.authored.high + 1;
    let is_outsize = side.low > SMALLEST_ROOM && side.low * 2 > size.0.min(size.1);
    if side.high > side.low {
        recipe.room_size.high = side.mean();
    } else if rooms.high > fewest && !is_outsize {
        let most = placed.min(rooms.high as usize * 7 / 8) as i32;
        recipe.rooms = at_most(rooms, most.max(fewest));
        return Some(Remedy::FewerRooms);
    } else if side.low > SMALLEST_ROOM {
        let most = (side.low * 3 / 4).min(size.0.min(size.1) / 2);
        recipe.room_size = at_most(side, most.max(SMALLEST_ROOM));
    } else {
        return None;
    }
    Some(Remedy::SmallerRooms)
}

/// Those that turn up by chance.
fn thin_authored_rooms(recipe: &mut Recipe) -> Option<Remedy> {
    let most = recipe.authored.high;
    recipe.authored = at_most(recipe.authored, most / 2);
    (most > 0).then_some(Remedy::FewerAuthoredRooms)
}

fn enlarge(recipe: &mut Recipe) -> Option<Remedy> {
    let (old, grown) = (recipe.size, |side: i32| (side + side / 4).min(LAYOUT_SIDE));
    recipe.size = (grown(old.0), grown(old.1));
    (recipe.size != old).then_some(Remedy::LargerMap)
}

/// For rooms that do not all fit on the largest map.
fn thin_included_rooms(recipe: &mut Recipe) -> Option<Remedy> {
    let last = recipe.include.last()?.clone();
    Some(leave_out(recipe, &last))
}

fn leave_out(recipe: &mut Recipe, room: &Id) -> Remedy {
    recipe.include.retain(|it| it != room);
    Remedy::WithoutRoom(room.clone())
}
