//! Which rooms are joined, whatever the level's shape.
//!
//! Plain rooms form a tree with a few loops. Authored rooms hang off it by each of their doorways,
//! so that whatever is locked in one never cuts the level in two.

use waydown_plugin::{Direction, Pos};

use super::rooms::Site;
use super::setback::{Flaw, Setback};
use crate::dice::Dice;

/// A tile in a room's wall, and the direction that leads out.
pub type Doorway = (Pos, Direction);

/// The indices of the plain rooms in `sites`.
pub fn plain(sites: &[Site]) -> Vec<usize> {
    (0..sites.len()).filter(|&index| sites[index].room.is_none()).collect()
}

pub fn unjoined() -> Setback {
    Setback::new(Flaw::Unjoined, None)
}

/// Joins the authored rooms to the plain ones. `dig` gets each doorway, a place a few steps outside
/// it, and the plain room nearest to that place. One doorway of each room must succeed.
pub fn hang_authored(
    sites: &mut [Site],
    mut dig: impl FnMut(Doorway, Pos, &mut Site) -> Option<()>,
) -> Result<(), Setback> {
    let plain = plain(sites);
    for index in 0..sites.len() {
        let Some(room) = sites[index].room.clone() else { continue };
        let mut joined = false;
        for doorway in sites[index].doorways.clone() {
            let ahead = (0..4).fold(doorway.0, |at, _| at.step(doorway.1));
            if let Some(&nearest) =
                plain.iter().min_by_key(|&&other| sites[other].centre().distance(ahead))
            {
                joined |= dig(doorway, ahead, &mut sites[nearest]).is_some();
            }
        }
        if !joined {
            return Err(Setback::new(Flaw::NoDoorway, Some(room)));
        }
    }
    Ok(())
}

/// The shortest tree through the plain rooms, and then links from random rooms to near ones.
pub fn links(sites: &[Site], loops: i32, dice: &mut Dice) -> Vec<(usize, usize)> {
    let plain = plain(sites);
    let length = |&(a, b): &(usize, usize)| sites[a].centre().distance(sites[b].centre());
    let mut links = Vec::new();
    // Each room that is not in the tree yet, with the nearest one that is.
    let mut waiting: Vec<(usize, usize)> =
        plain.iter().skip(1).map(|&site| (site, plain[0])).collect();
    while let Some(index) = (0..waiting.len()).min_by_key(|&index| length(&waiting[index])) {
        let (newest, anchor) = waiting.swap_remove(index);
        links.push((newest, anchor));
        for link in &mut waiting {
            *link = std::cmp::min_by_key(*link, (link.0, newest), length);
        }
    }
    for _ in 0..loops {
        let Some(&from) = dice.pick(&plain) else { break };
        let linked: Vec<usize> = links
            .iter()
            .filter_map(|&(a, b)| [(a, b), (b, a)].into_iter().find(|link| link.0 == from))
            .map(|link| link.1)
            .collect();
        links.extend(
            plain
                .iter()
                .filter(|&&to| to != from && !linked.contains(&to))
                .map(|&to| (from, to))
                .min_by_key(length),
        );
    }
    links
}
