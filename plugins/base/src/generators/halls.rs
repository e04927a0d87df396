//! The `halls` shape.

use waydown_plugin::{Behaviour, Draft, Generator};

use super::digger::{Digger, doorway_toward};
use super::{network, sites};

/// Rectangular rooms, joined by corridors that seldom turn.
#[derive(Behaviour)]
pub struct Halls;

impl Generator for Halls {
    fn generate(&mut self, level: &mut Draft) {
        let Some(mut sites) = sites::place(level, Draft::add_walled_room) else { return };
        let loops = level.throw(level.loops());
        let mut digger = Digger::new(sites::build_halls(level, &sites));
        for link in network::links(&sites, loops, level) {
            digger.link(&mut sites, link, level);
        }
        network::hang_authored(&mut sites, |doorway, ahead, nearest| {
            digger.dig(doorway, doorway_toward(nearest, ahead, level));
        });
        digger.hand_over(level);
    }
}
