//! The `halls` shape: rectangular rooms, joined by corridors that seldom turn.

use waydown_content::Grid;
use waydown_plugin::Tile;

use super::digger::{Digger, doorway_toward};
use super::rooms::Site;
use super::{Setback, network};
use crate::dice::Dice;

pub fn join(
    tiles: &mut Grid<Tile>,
    sites: &mut [Site],
    loops: i32,
    dice: &mut Dice,
) -> Result<(), Setback> {
    sites.iter_mut().filter(|site| site.room.is_none()).for_each(|site| site.build_hall(tiles));
    let mut digger = Digger::new(tiles);
    for link in network::links(sites, loops, dice) {
        digger.link(sites, link, dice)?;
    }
    network::hang_authored(sites, |doorway, ahead, nearest| {
        digger.dig(doorway, doorway_toward(nearest, ahead, dice))
    })
}
