//! Which rooms are joined, whatever the level's shape.
//!
//! Plain rooms form a tree with a few loops. Authored rooms hang off it by each of their doorways,
//! so that whatever is locked in one never cuts the level in two.

use waydown_plugin::digging::Doorway;
use waydown_plugin::{Draft, Pos};

use super::sites::Site;

/// The indices of the plain rooms in `sites`.
fn plain(sites: &[Site]) -> Vec<usize> {
    (0..sites.len()).filter(|&index| sites[index].is_plain).collect()
}

/// Joins the authored rooms to the plain ones. `dig` gets each doorway, a place a few steps outside
/// it, and the plain room nearest to that place.
pub fn hang_authored(sites: &mut [Site], mut dig: impl FnMut(Doorway, Pos, &mut Site)) {
    let plain = plain(sites);
    let authored = sites.iter().filter(|site| !site.is_plain);
    for doorway in authored.flat_map(|site| site.doorways.clone()).collect::<Vec<_>>() {
        let ahead = (0..4).fold(doorway.0, |at, _| at.step(doorway.1));
        if let Some(&nearest) = plain.iter().min_by_key(|&&it| sites[it].centre().distance(ahead)) {
            dig(doorway, ahead, &mut sites[nearest]);
        }
    }
}

/// The shortest tree through the plain rooms, and then links from random rooms to near ones.
pub fn links(sites: &[Site], loops: i32, level: &Draft) -> Vec<(usize, usize)> {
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
        let Some(&from) = level.pick(&plain) else { break };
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
