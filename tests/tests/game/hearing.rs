//! What behaviours are told of, once it has happened.

use waydown_plugin::*;
use waydown_testkit::{Test, TestGame, json};

use crate::practice::{practice, with};

/// Notes whatever it is told.
#[derive(Behaviour)]
struct Ear {
    /// How far it hears, unless that is negative.
    #[param(default = -1, min = -1, max = 99)]
    range: i32,
    notes: Vec<String>,
}

impl Monster for Ear {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Obeys("lever".into())]
    }

    fn hearing(&self) -> Option<i32> {
        Some(self.range).filter(|&it| it >= 0)
    }

    fn heard(&mut self, _: &mut World, event: Event) {
        self.notes.extend(format!("{event:?}").split(' ').next().map(str::to_owned));
    }

    fn missed(&mut self, _: &mut World, miss: Miss) {
        self.notes.push(format!("missed by {}", miss.attacker));
    }

    fn signalled(&mut self, _: &mut World, _: &Signal, on: bool) {
        self.notes.push(format!("signal {on}"));
    }

    fn ended(&mut self, world: &mut World, ran_out: bool) {
        world.announce(format!("ended {ran_out}"));
    }
}

/// Counts its bearer's kills, and says who has it.
#[derive(Behaviour)]
struct Tally;

impl DungeonObject for Tally {
    fn hearing(&self) -> Option<i32> {
        Some(0)
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if matches!(event, Event::Died { killer, .. } if killer == world.me().bearer) {
            world.add_to_variable(world.me().id, "kills", 1);
        }
    }

    fn taken(&mut self, world: &mut World, taker: ThingId) {
        world.announce(format!("taken by {taker}"));
    }

    fn dropped(&mut self, world: &mut World, dropper: ThingId) {
        world.announce(format!("dropped by {dropper}"));
    }
}

/// Follows the hero down, and counts the levels.
#[derive(Behaviour)]
struct Follower {
    depths: Vec<u32>,
}

impl Monster for Follower {
    fn arrived(&mut self, world: &mut World) {
        self.depths.push(world.depth());
    }

    fn leaving(&mut self, world: &mut World) {
        world.bring_along(world.me().id);
    }
}

/// Answers every change of a variable with another.
#[derive(Behaviour)]
struct Echo;

impl Monster for Echo {
    fn hearing(&self) -> Option<i32> {
        Some(9)
    }

    fn heard(&mut self, world: &mut World, _: Event) {
        world.add_to_run_variable("echoes", 1);
    }
}

fn test() -> Test {
    practice(
        Plugin::new().monster::<Ear>().monster::<Follower>().monster::<Echo>().object::<Tally>(),
    )
}

fn notes(game: &TestGame) -> waydown_testkit::Value {
    game.thing("dummy").state("ear")["notes"].clone()
}

#[test]
fn events_are_heard_within_the_range_and_through_walls() {
    let heard = |range: i32| {
        let mut game = test()
            .map(&["@r#d"])
            .legend('r', "ring")
            .legend('d', &with("dummy", &format!("{{id: ear, range: {range}}}")))
            .start();
        notes(game.play("e").reload().play("drop:1"))
    };
    assert_eq!(heard(1), json!([]));
    assert_eq!(heard(2), json!(["Moved", "Took", "Equipped", "Equipped", "Dropped"]));
}

#[test]
fn a_crowd_of_hearers_hears_just_what_a_few_would() {
    let row = "d".repeat(30);
    let rows = [vec!["@."], vec![&*row; 10]].concat();
    let mut game = test().map(&rows).legend('d', &with("dummy", "{id: ear, range: 3}")).start();
    game.play("e");
    for dummy in game.things("dummy") {
        let is_near = [1, 2].iter().any(|&x| dummy.at().distance(Pos::new(x, 1)) <= 3);
        assert_eq!(dummy.state("ear")["notes"] == json!(["Moved"]), is_near, "{}", dummy.at());
    }
}

#[test]
fn an_item_hears_its_bearers_kills_from_afar_and_is_told_who_has_it() {
    let mut game = test()
        .map(&["@r..d"])
        .legend('r', &with("ring", "tally"))
        .legend('d', "{id: dummy, with: {health: 1}}")
        .inventory("bolt")
        .start();
    assert!(game.play("e").said("taken by 0"));
    assert_eq!(game.play("use:1").thing("ring").variable("kills"), 1);
    assert!(game.play("drop:2").said("dropped by 0"));
}

#[test]
fn a_monster_is_told_of_a_miss_and_of_the_signals_that_it_obeys() {
    let mut game =
        test().map(&["l@d"]).legend('l', "lever").legend('d', &with("dummy", "ear")).start();
    assert_eq!(
        notes(game.play("w w e")).as_array().unwrap()[..3],
        [json!("signal true"), json!("signal false"), json!("missed by 0")]
    );
}

#[test]
fn a_status_is_told_whether_it_ran_out_or_was_cured() {
    let mut game = test()
        .file("statuses/doom.yaml", "{duration: 3, behaviours: ear}")
        .inventory("{id: haste-potion, status: doom}")
        .inventory("{id: haste-potion, status: doom}")
        .inventory("{id: antidote, cures: doom}")
        .start();
    assert!(game.play("use:1 wait*3").said("ended true"));
    assert!(game.play("use:1 use:2").said("ended false"));
}

#[test]
fn a_thing_that_is_brought_along_keeps_its_state_from_level_to_level() {
    let mut game = test()
        .file("levels/below.yaml", "layout: ['#######', '#@>...#', '#.....#', '#######']")
        .key("below", "[below, below]")
        .map(&["@>#d"])
        .legend('d', &with("dummy", "follower"))
        .start();
    game.play("e").reload();
    assert_eq!(game.thing("dummy").state("follower")["depths"], json!([1, 2]));
    assert!(game.thing("dummy").at().distance(game.hero().at()) <= 2);
}

#[test]
fn hearers_that_set_one_another_off_are_stopped_with_a_warning() {
    let mut game = test().map(&["@.ddd"]).legend('d', &with("dummy", "echo")).start();
    game.allow_warnings().play("e");
    assert!(game.warnings()[0].contains("without end") && game.variable("echoes") < 200_000);
    assert_eq!(game.turn(), 1);
}
