//! A step is the same whether it comes from a field, from what is kept of one, or from a straight way.

use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use waydown_content::Command;
use waydown_plugin::{Behaviour, Decision, Plugin, Pos, Strategy, World};
use waydown_tests::{Stage, seeded};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const SIDE: usize = 90;
static STEPS: AtomicU32 = AtomicU32::new(0);

/// Walks to its goal. On each third turn it checks its step against that of a field.
#[derive(Behaviour)]
struct Walks {
    #[param]
    goal: Vec<Pos>,
}

impl Strategy for Walks {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (goal, step) = (self.goal[0], world.step_toward(self.goal[0]));
        if world.turn().is_multiple_of(3) {
            // Only a field can answer this, and it then gives the next answer too.
            world.path_distance(world.me().id, goal);
            assert_eq!(step, world.step_toward(goal), "from {} to {goal}", world.me().at);
            STEPS.fetch_add(step.is_some().into(), Ordering::Relaxed);
        }
        step.into()
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn walkers_with_goals_of_their_own_step_as_a_field_says(seed: u64, clutter in 0..25u64) {
        let roll = |it: usize, below: u64| xxh3_64_with_seed(&(it as u64).to_le_bytes(), seed) % below;
        let letter = |tile: usize| match roll(tile, 100) < clutter {
            _ if tile == 0 => '@',
            true if !tile.is_multiple_of(401) => b"###swc"[roll(tile + 1, 6) as usize].into(),
            _ => '.',
        };
        let row = |y| (0..SIDE).map(|x| letter(y * SIDE + x)).collect();
        let rows: Vec<String> = (0..SIDE).map(row).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let mut layout = Stage::layout(&rows, "s: statue, w: {terrain: deep-water}, c: {terrain: chasm}") + "things:\n";
        let place = |tile: usize| [1 + tile % SIDE, 1 + tile / SIDE];
        for tile in (401..SIDE * SIDE).step_by(401) {
            let (at, goal) = (place(tile), place(roll(tile + 2, (SIDE * SIDE) as u64) as usize));
            let with = format!("{{health: 999, strategy: {{id: 'walkers:walks', goal: [{goal:?}]}}}}");
            layout += &format!("- {{id: 'walkers:walker', at: {at:?}, with: {with}}}\n");
        }
        let plugin = Plugin::new().strategy::<Walks>().files(&[
            ("pack.yaml", b"{format: 1, id: walkers, name: Walkers, version: 1.0.0}"),
            ("monsters/walker.yaml", b"sprite: rat"),
        ]);
        let mut game = Stage::empty().plugin("walkers", plugin).file("rooms/stage.yaml", layout).play("").game;
        let before = STEPS.load(Ordering::Relaxed);
        (0..45).for_each(|_| drop(game.play(Command::Wait)));
        prop_assert_eq!(game.warnings(), [""; 0]);
        prop_assert!(STEPS.load(Ordering::Relaxed) > before + 50);
    }
}
