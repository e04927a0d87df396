use waydown_content::{Command, Outcome};
use waydown_plugin::Role;
use waydown_rules::{Game, SLOTS, Start};
use waydown_tests::base_registry;

/// Explores, but drinks when hurt and aims what it has at a foe that is not too near.
fn sensible(game: &Game) -> Command {
    let (world, hero) = (game.world(), game.world().hero());
    let helps = |slot: usize, role: &Role| match role {
        Role::Heals(amount) => hero.health + amount <= hero.max_health,
        Role::Cures(_) => !hero.statuses.is_empty(),
        Role::Damages(_) => {
            game.targets(slot).first().is_some_and(|at| at.distance(world.hero_at()) > 2)
        }
        _ => false,
    };
    let useful = (1..=SLOTS).find(|&slot| {
        game.item_in(slot)
            .is_some_and(|item| item.profile.roles.iter().any(|role| helps(slot, role)))
    });
    useful.map_or(Command::Explore, |slot| Command::Use { slot, target: None })
}

#[test]
fn the_campaign_can_be_won_and_lost() {
    let outcome = |seed, choose: fn(&Game) -> Command| {
        let (mut game, _) =
            Game::new(base_registry(), &Start { seed, ..Start::default() }).unwrap();
        for _ in 0..8000 {
            if game.world().outcome == Outcome::Playing {
                game.play(choose(&game));
            }
        }
        game.world().outcome
    };
    let count = |choose, wanted| (0..20).filter(|&seed| outcome(seed, choose) == wanted).count();
    let (wins, deaths) =
        (count(sensible, Outcome::Won), count(|_| Command::Explore, Outcome::Dead));
    assert!(
        wins >= 5 && deaths >= 15,
        "of 20 games, using items won {wins}, and ignoring them lost {deaths}"
    );
}

#[test]
fn everything_that_can_be_seen_has_a_sprite_and_a_description() {
    let registry = base_registry();
    let lacking = registry
        .catalog
        .kinds
        .values()
        .filter(|it| it.sprite.is_none() != it.invisible || it.description.is_empty());
    assert_eq!(lacking.map(|it| it.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}
