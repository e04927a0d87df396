//! What a wand does besides its bolt's damage.

use waydown_plugin::*;
use waydown_testkit::{Test, TestGame};

/// Stings whoever is on the tile, and then does a deed to it.
#[derive(Behaviour)]
struct Wand {
    /// What it does.
    #[param]
    deed: String,
    /// Its damage.
    #[param(default = 1, min = 0, max = 1)]
    sting: i32,
}

impl DungeonObject for Wand {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(8)]
    }

    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let id = world.creature_at(at).unwrap().id;
        world.bolt(at, "firebolt", self.sting, "sting");
        match self.deed.as_str() {
            "push" => world.push(id, Direction::East, 1),
            "teleport" => world.teleport(id, at.offset(1, 0)),
            "swap" => world.swap(user, id),
            "transform" => world.transform(id, "spider"),
            "kill" => world.kill(id, "doom"),
            "remove" => world.remove(id),
            "delay" => world.delay(id, 300),
            "stat" => world.change_stat(id, Stat::Speed, -1),
            _ => world.change_side(id, Side::Hero),
        }
        true
    }
}

/// Hides, and may stop bolts.
#[derive(Behaviour)]
struct Veil {
    /// Whether it does.
    #[param]
    stops: bool,
}

impl Monster for Veil {
    fn spawned(&mut self, world: &mut World) {
        world.hide(world.me().id);
    }

    fn before_damage(&mut self, _: &mut World, harm: &mut Harm) {
        harm.cancelled = self.stops;
    }
}

fn zap(deed: &str, stops: bool) -> TestGame {
    let mut game = Test::new(Plugin::new().object::<Wand>().monster::<Veil>())
        .file(
            "objects/wand.yaml",
            &format!("{{carry: slot, behaviours: {{id: wand, deed: {deed}}}}}"),
        )
        .map(&["@..m."])
        .legend(
            'm',
            &format!("{{id: puffball, with: {{behaviours: {{id: veil, stops: {stops}}}}}}}"),
        )
        .inventory("wand")
        .start();
    game.play("use:1:4,1");
    game
}

#[test]
fn nothing_befalls_a_target_that_the_bolt_never_reached() {
    let deeds =
        ["push", "teleport", "swap", "transform", "kill", "remove", "delay", "stat", "side"];
    for deed in deeds {
        let lapses = |stops| {
            zap(deed, stops)
                .trace()
                .iter()
                .filter(|it| it.contains("an interception stopped"))
                .count()
        };
        // The bolt's damage, and the deed.
        assert_eq!([false, true].map(lapses), [0, 2], "{deed}");
    }
}

#[test]
fn a_hidden_monster_is_seen_in_its_new_shape() {
    assert!(!zap("stat", false).thing("puffball").is_seen());
    assert!(zap("transform", false).thing("spider").is_seen());
}

#[test]
fn a_bolt_with_no_damage_can_be_stopped_too() {
    let spiders = |stops| zap("transform, sting: 0", stops).things("spider").len();
    assert_eq!([false, true].map(spiders), [1, 0]);
}
