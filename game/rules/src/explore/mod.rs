//! Finding the hero's way, from what she remembers and nothing else.

mod gambles;
mod mechanisms;

pub use gambles::{Gamble, Wariness};

use waydown_plugin::digging::search::Search;
use waydown_plugin::{Direction, Pos, Role, ThingId, Tile, Whom};

use crate::terrain::{Cover, Footing};
use crate::{Glimpse, World};

const STEP_COST: u32 = 2;
const HARM_COST: u32 = 24;
/// Only breaks ties. With a higher cost, a creature that mirrors her steps could block her for ever.
const CREATURE_COST: u32 = 1;
/// Just over the four extra steps of the longest way round one tile.
const SHUNNED_COST: u32 = 4 * STEP_COST + 1;
/// Of trying to get past something that looks solid.
const UNTRIED_COST: u32 = 200;
/// Walking over a way down takes it, so that is the last resort.
const EXIT_COST: u32 = 1 << 20;

/// What a step of auto-explore is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Striking back at a foe on the next tile, or going for one when there is no way on.
    Fight,
    /// Unseen tiles, loot, a lock or a lever.
    Explore,
    /// Nothing else is left.
    Leave,
    /// There is no way on, but something that may open one can be tried again.
    Retry,
}

/// A way over remembered floor.
#[derive(Clone, Debug)]
pub struct Route {
    /// Never empty. The first step comes last, ready to pop.
    pub steps: Vec<Direction>,
    pub goal: Pos,
}

impl Route {
    pub fn first(&self) -> Direction {
        self.steps[self.steps.len() - 1]
    }
}

/// Plans the hero's way through a world.
#[derive(Clone, Copy)]
pub struct Explorer<'a> {
    world: &'a World,
    /// The branch whose way down she makes for.
    branch: usize,
    /// What she keeps away from, if she takes no gamble.
    wariness: Option<&'a Wariness>,
}

impl World {
    /// Keeps exploring from trying again whatever has just kept the hero off a tile.
    pub(crate) fn remember_refusal(&mut self, at: Pos) {
        let refusers: Vec<ThingId> = self.contents.at(at).collect();
        // A lock for which she has no key yet will still be worth a visit.
        if Explorer::new(self).is_worth_a_visit(at) {
            self.memory.visited.extend(&refusers);
        }
        self.memory.tried.extend(refusers);
    }
}

impl<'a> Explorer<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, branch: 0, wariness: None }
    }

    pub(crate) fn heading_for(self, branch: usize) -> Self {
        Self { branch, ..self }
    }

    /// Whether she knows of ways down that lead to different branches.
    pub fn has_found_fork(&self) -> bool {
        let mut branches = self.world.memory.exits().iter().filter_map(|&at| self.branch_at(at));
        branches.next().is_some_and(|first| branches.any(|it| it != first))
    }

    fn branch_at(&self, at: Pos) -> Option<usize> {
        self.world.memory.glimpses(at).iter().find_map(|it| it.profile.branch())
    }

    /// The step that [`Command::Explore`](waydown_content::Command::Explore) would take.
    pub fn next_step(&self) -> Option<(Direction, Errand)> {
        let (world, hero) = (self.world, self.world.hero());
        let assailant = hero
            .provoker
            .and_then(|id| world.creature(id))
            .filter(|it| it.is_plainly_creature() && it.side.fights(hero.side));
        let beside = assailant
            .and_then(|it| world.place_of(it.id))
            .filter(|at| at.distance(world.hero_at()) == 1);
        if let Some(direction) = beside.and_then(|at| world.hero_at().direction_to(at)) {
            return Some((direction, Errand::Fight));
        }
        let first_step = |(route, errand): (Route, Errand)| (route.first(), errand);
        // With no way on, a foe may have the key.
        let to_a_foe = || {
            let mut foes = world.foes_in_sight().into_iter();
            Some((foes.find_map(|it| self.step_toward(world.place_of(it.id)?))?, Errand::Fight))
        };
        let known = self.errand_route(&|at| self.toll(at)).map(first_step);
        let to_a_mechanism = || Some((self.mechanism_route()?.first(), Errand::Retry));
        known
            .or_else(to_a_foe)
            .or_else(|| self.untried_route().map(first_step))
            .or_else(to_a_mechanism)
    }

    /// Whether she does better to let a fire or a gas pass than to take this step.
    pub fn must_wait(&self, direction: Direction) -> bool {
        let (world, here) = (self.world, self.world.hero_at());
        let next = here.step(direction);
        world.has_passing_harm(next)
            && world.creature_at(next).is_none()
            && !world.is_trap(here)
            && !world.is_marked(here)
    }

    /// The way to the nearest place worth exploring, or else to the way down.
    pub fn next_route(&self) -> Option<(Route, Errand)> {
        self.errand_route(&|at| self.toll(at)).or_else(|| self.untried_route())
    }

    /// A boulder that plugs the only way on may be a monster in disguise, or may give way.
    fn untried_route(&self) -> Option<(Route, Errand)> {
        self.errand_route(&|at| self.toll(at).or_else(|| self.untried_toll(at)))
    }

    fn errand_route(&self, toll: &dyn Fn(Pos) -> Option<u32>) -> Option<(Route, Errand)> {
        let explore = self.route(EXIT_COST, toll, |at| self.is_errand(at, toll));
        explore.map(|it| (it, Errand::Explore)).or_else(|| {
            let exits = self.world.memory.exits();
            let is_meant = |at: Pos| exits.contains(&at) && self.branch_at(at) == Some(self.branch);
            let meant =
                exits.iter().any(|&at| is_meant(at)).then(|| self.route(EXIT_COST, toll, is_meant));
            let leave =
                meant.flatten().or_else(|| self.route(u32::MAX, toll, |at| exits.contains(&at)));
            Some((leave?, Errand::Leave))
        })
    }

    /// Whether there is an unseen tile beside a tile, or loot, a lock or a lever on it.
    pub fn is_worth_exploring(&self, at: Pos) -> bool {
        self.is_errand(at, |at| self.toll(at))
    }

    fn is_errand(&self, at: Pos, toll: impl Fn(Pos) -> Option<u32>) -> bool {
        let memory = &self.world.memory;
        let is_frontier =
            at.neighbours().iter().any(|&near| !memory.has_seen(near)) && toll(at).is_some();
        (is_frontier || self.is_worth_a_visit(at))
            && !memory.exits().contains(&at)
            && !self.offers_choice(at)
            && !self.has_refused(at)
            && !self.is_shunned(at)
    }

    /// Whether stepping on a tile would make a choice, as far as she remembers.
    pub fn offers_choice(&self, at: Pos) -> bool {
        let glimpses = self.world.memory.glimpses(at);
        glimpses.iter().filter(|it| !it.is_corpse).count() > 1
            && glimpses.iter().any(|it| it.profile.has(&Role::Choice))
    }

    /// The first step of the best known way to `target`, which may itself be a chest or a door.
    pub fn step_toward(&self, target: Pos) -> Option<Direction> {
        Some(self.route_to(|at| at == target)?.first())
    }

    /// As [`step_toward`](Self::step_toward), but round the `shunned` tiles where that is a short way.
    pub fn step_round(&self, shunned: &[Pos], target: Pos) -> Option<Direction> {
        let toll = |at| Some(self.toll(at)? + if shunned.contains(&at) { SHUNNED_COST } else { 0 });
        Some(self.route(EXIT_COST, toll, |at| at == target)?.first())
    }

    /// The best known way to the nearest tile that `is_goal` accepts.
    pub fn route_to(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Route> {
        self.route(EXIT_COST, |at| self.toll(at), is_goal)
    }

    fn is_worth_a_visit(&self, at: Pos) -> bool {
        let hero = self.world.hero();
        let carries = |kind: &str| {
            hero.bag
                .items()
                .any(|item| self.world.thing(item).is_some_and(|it| it.kind().id.as_str() == kind))
        };
        let invites = |glimpse: &Glimpse| {
            let blocks = glimpse.presence.blocks.overlaps(Whom::HERO);
            let is_loot = glimpse.profile.has(&Role::Boon)
                || (glimpse.profile.kind.is_item()
                    && self.world.pocket_for(hero, &glimpse.profile).is_some());
            let is_touched = glimpse.profile.kind.answers_touch();
            ((is_loot || is_touched) && self.toll(at).is_some())
                || (is_touched && blocks)
                || glimpse.profile.roles.iter().any(|role| match role {
                    Role::Opens => blocks || !glimpse.profile.has(&Role::Shuts),
                    Role::Sends(_) => blocks || self.toll(at).is_some(),
                    Role::OpenedBy(key) => blocks && carries(key.as_ref()),
                    _ => false,
                })
        };
        self.world
            .memory
            .glimpses(at)
            .iter()
            .any(|glimpse| !self.world.memory.visited.contains(&glimpse.id) && invites(glimpse))
    }

    /// The cost of walking over a tile, or `None` if that is not known to be possible.
    fn toll(&self, at: Pos) -> Option<u32> {
        let memory = &self.world.memory;
        let presence = memory
            .glimpses(at)
            .iter()
            .fold(waydown_plugin::Presence::NONE, |sum, it| sum | it.presence);
        let has_creature = at.distance(self.world.hero_at()) == 1
            && self.world.creature_at(at).is_some_and(|it| !self.world.is_concealed(it));
        let tolls = [
            (true, STEP_COST),
            (presence.harms.overlaps(Whom::HERO) || self.offers_choice(at), HARM_COST),
            (self.world.is_marked(at), HARM_COST),
            (has_creature, CREATURE_COST),
            (memory.exits().contains(&at), EXIT_COST),
        ];
        let is_walkable = memory.tile(at) == Some(Tile::Floor)
            && !presence.blocks.overlaps(Whom::HERO)
            && !self.has_refused(at)
            && !self.is_shunned(at);
        let terrain = is_walkable.then(|| self.terrain_toll(at))??;
        Some(
            terrain
                + tolls
                    .into_iter()
                    .filter(|(applies, _)| *applies)
                    .map(|(_, toll)| toll)
                    .sum::<u32>(),
        )
    }

    /// It is a last resort to count on a status or on gear to carry her over what swallows.
    #[inline]
    fn terrain_toll(&self, at: Pos) -> Option<u32> {
        let (world, map) = (self.world, &self.world.terrain);
        let cover = if map.is_bare() { Cover::default() } else { world.known_cover(at) };
        if cover == Cover::default() {
            return Some(0);
        }
        let slows: i32 = map
            .layers(cover)
            .iter()
            .filter(|it| !it.spares(world.hero().body()))
            .map(|it| it.slows)
            .sum();
        let slowing = slows as u32 * STEP_COST / 100;
        if map.layers(cover).iter().all(|it| !it.is_hazard()) {
            return Some(slowing);
        }
        let (hero, lasting) = (world.mover(world.hero()), map.lasting_hazards(cover));
        match map.footing_on(hero, cover) {
            _ if map.footing_on(hero, lasting).bars() => None,
            _ if map.footing_on(world.plain_hero(), lasting).bars() => Some(UNTRIED_COST),
            Footing::Clear => Some(slowing),
            _ => Some(slowing + HARM_COST),
        }
    }

    /// As [`toll`](Self::toll), for a tile with something in the way that she has not tried.
    fn untried_toll(&self, at: Pos) -> Option<u32> {
        let memory = &self.world.memory;
        let is_untried = memory.glimpses(at).iter().all(|it| !memory.tried.contains(&it.id));
        let may_yield = (is_untried || self.has_refused(at)) && !self.is_shunned(at);
        (may_yield && memory.tile(at) == Some(Tile::Floor) && self.terrain_toll(at).is_some())
            .then_some(UNTRIED_COST)
    }

    /// Whether something there has turned her back, though it seems to be in nobody's way.
    pub fn has_refused(&self, at: Pos) -> bool {
        let memory = &self.world.memory;
        !memory.refusers.is_empty()
            && memory.glimpses(at).iter().any(|it| memory.refusers.contains(&it.id))
    }

    /// The way to the cheapest goal that costs less than `budget` to get beside.
    fn route(
        &self,
        budget: u32,
        toll: impl Fn(Pos) -> Option<u32>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Route> {
        let mut search = Search::new(&self.world.tiles, self.world.hero_at());
        while let Some((at, arrival)) = search.visit().filter(|(_, it)| it.cost < budget) {
            for direction in Direction::ALL {
                let next = at.step(direction);
                if self.world.memory.tile(next) != Some(Tile::Floor)
                    || search.arrival(next).is_some()
                {
                    continue;
                }
                if is_goal(next) {
                    let back = search.way_back(at).map(|(_, step)| step);
                    return Some(Route {
                        steps: [direction].into_iter().chain(back).collect(),
                        goal: next,
                    });
                }
                if let Some(toll) = toll(next) {
                    search.take(next, direction, arrival.cost.saturating_add(toll), 0);
                }
            }
        }
        None
    }
}
