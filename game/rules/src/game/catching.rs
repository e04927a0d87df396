//! Forecasting what terrain an item would set off.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use waydown_content::{Reaction, Reference, Terrain, Usable};
use waydown_plugin::{Pos, Role};

use super::Game;

/// The forecast stops after this many tiles.
const MOST_TILES: usize = 1024;

/// A tile whose terrain would react.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catch {
    pub at: Pos,
    /// The kind of damage that sets it off.
    pub kind: String,
    /// Whether whoever is there would be hurt, by that damage or by what it leaves.
    pub is_harmful: bool,
}

impl Game {
    /// The tiles whose terrain would react, at once or as a fire spreads, to using an item or ability
    /// on `target`. It goes by the item's roles, and by what the hero knows of the terrain.
    pub fn catches(&self, usable: impl Into<Usable>, target: Pos) -> Vec<Catch> {
        let usable = usable.into();
        let Some(item) = self.item_in(usable).filter(|_| !self.world.terrain.is_bare()) else {
            return Vec::new();
        };
        let (catalog, area) = (self.catalog(), self.target_area(usable, target));
        let mut queue: VecDeque<(Pos, String, Option<i32>)> = VecDeque::new();
        for (role, &at) in
            item.guise().roles.iter().flat_map(|it| area.iter().map(move |at| (it, at)))
        {
            match role {
                Role::Deals(kind) => queue.push_back((at, kind.clone(), None)),
                Role::Leaves(left) => {
                    let left = catalog.reference(left.as_ref(), "").ok();
                    queue.extend(
                        left.and_then(|it| catalog.terrain(&it))
                            .into_iter()
                            .flat_map(|it| reached_by(it, at)),
                    );
                }
                _ => {}
            }
        }
        let (mut caught, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some((at, kind, reach)) = queue.pop_front().filter(|_| caught.len() < MOST_TILES)
        {
            let reactions = self.world.known_terrain(at).iter().filter_map(|it| it.reaction(&kind));
            let reactions: Vec<_> =
                reactions.filter(|it| reach.is_none() || it.conducts > 0).collect();
            if reactions.is_empty() || !seen.insert(at) {
                continue;
            }
            let mut is_harmful = false;
            for reaction in reactions {
                let reach = reach.unwrap_or(reaction.conducts);
                let onward = at.neighbours().into_iter().filter(|_| reach > 0);
                queue.extend(onward.map(|near| (near, kind.clone(), Some(reach - 1))));
                is_harmful |= reaction.damage.map_or(reaction.conducts > 0, |it| it.high > 0);
                for terrain in self.terrains_left_by(reaction) {
                    is_harmful |= terrain.is_harmful();
                    queue.extend(reached_by(terrain, at));
                }
            }
            caught.push(Catch { at, kind, is_harmful });
        }
        caught
    }

    fn terrains_left_by(&self, reaction: &Reaction) -> impl Iterator<Item = Arc<Terrain>> {
        let left = reaction
            .becomes
            .clone()
            .map(Reference::terrain)
            .into_iter()
            .chain(reaction.leaves.clone());
        left.filter_map(|it| self.catalog().terrain(&it))
    }
}

/// The tiles that react to a terrain on `at`.
fn reached_by(terrain: Arc<Terrain>, at: Pos) -> impl Iterator<Item = (Pos, String, Option<i32>)> {
    let beside = at.neighbours().into_iter().take(if terrain.radiates { 4 } else { 0 });
    [at].into_iter().chain(beside).map(move |at| (at, terrain.kind.clone(), None))
}
