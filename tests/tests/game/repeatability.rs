//! What must hold after any commands on any seed.

use proptest::prelude::*;
use waydown_content::Command;
use waydown_plugin::Direction;
use waydown_rules::{Begin, Game, Start};
use waydown_tests::{base_registry, seeded};

/// Mostly exploring, so that a game gets somewhere.
fn commands() -> impl Strategy<Value = Vec<Command>> {
    let command = prop_oneof![
        20 => Just(Command::Explore),
        4 => prop::sample::select(&Direction::ALL[..]).prop_map(Command::Step),
        2 => (1..4usize).prop_map(|slot| Command::Use { slot, target: None }),
        1 => prop::sample::select(&[Command::Wait, Command::Guide, Command::Drop { slot: 1 }][..]),
    ];
    prop::collection::vec(command, 100..400)
}

fn play(mut game: Game, commands: &[Command]) -> Game {
    commands.iter().for_each(|&command| drop(game.play(command)));
    game
}

fn start(seed: u64, depth: u32) -> Game {
    Game::new(base_registry(), &Start { seed, begin: Begin::Depth(depth), ..Start::default() })
        .unwrap()
        .0
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_same_seed_and_moves_give_the_same_hash(seed: u64, depth in 1..=3u32, commands in commands()) {
        let hash = play(start(seed, depth), &commands).hash();
        prop_assert_eq!(&hash, &play(start(seed, depth), &commands).hash());
        prop_assert_ne!(&hash, &play(start(seed ^ 1, depth), &commands).hash());
        prop_assert_ne!(&hash, &start(seed, depth).hash());
    }

    #[test]
    fn a_fingerprint_that_is_kept_up_each_turn_is_that_of_a_fresh_count(seed: u64, depth in 1..=9u32, commands in commands()) {
        let mut game = start(seed, depth);
        for (index, command) in commands.into_iter().enumerate() {
            game.play(command);
            let kept_up = game.fingerprint();
            if index % 10 == 0 {
                prop_assert_eq!(kept_up, Game::restore(base_registry(), game.snapshot()).unwrap().fingerprint());
            }
        }
    }

    #[test]
    fn every_thing_is_on_one_tile_or_in_one_bag(seed: u64, depth in 1..=3u32, commands in commands()) {
        let mut game = start(seed, depth);
        for command in commands {
            game.play(command);
            let world = game.world();
            let tiles = world.contents.tiles();
            let placed = tiles.iter().flat_map(|&at| world.contents.at(at));
            let mut found: Vec<_> = placed.chain(world.things().flat_map(|it| it.bag.everything())).collect();
            found.sort();
            prop_assert_eq!(found, world.things().map(|it| it.id).collect::<Vec<_>>());
            for &at in &tiles {
                prop_assert!(world.tiles.is_floor(at) && world.things_at(at).map(|it| it.z()).is_sorted());
                prop_assert!(world.things_at(at).filter(|it| it.class == waydown_plugin::Class::Creature).count() <= 1);
            }
        }
        prop_assert_eq!(game.warnings(), [""; 0]);
    }
}
