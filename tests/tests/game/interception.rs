//! Behaviours that are asked before damage, healing, a status, death and an action.

use waydown_plugin::*;
use waydown_testkit::Test;

use crate::practice::{practice, with};

/// Alters damage.
#[derive(Behaviour)]
struct Alter {
    /// How.
    #[param(default = "sign")]
    how: String,
    /// What it signs with, or takes off.
    #[param(default = 1, min = 0, max = 99)]
    number: i32,
    /// Its aura, unless that is 0.
    #[param(default = 0, min = 0, max = 99)]
    reach: i32,
    asked: i32,
}

impl Alter {
    fn alter(&mut self, world: &mut World, harm: &mut Harm) {
        self.asked += 1;
        let is_mine = harm.target == world.acts_for();
        match &*self.how {
            "sign" => harm.amount = harm.amount * 10 + self.number,
            "lessen" => harm.amount -= self.number,
            "gamble" => harm.amount = world.roll(1, 9),
            "reflect" if is_mine => harm.reflect(),
            "shoulder" => harm.target = world.me().id,
            "chill" => harm.kind = "cold".into(),
            "tell" => world.announce(format!("{:?} {:?}", harm.by, harm.item.is_some())),
            "echo" if is_mine => world.damage(harm.target, 1, "echo"),
            "panic" => {
                harm.amount = 0;
                world.announce("never");
                panic!("oops");
            }
            _ => {}
        }
    }
}

impl Monster for Alter {
    fn aura(&self) -> Option<i32> {
        Some(self.reach).filter(|&it| it > 0)
    }

    fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
        self.alter(world, harm);
    }
}

/// Signs the damage that its bearer does or takes.
#[derive(Behaviour)]
struct Signet {
    /// With this.
    #[param(default = 1, min = 0, max = 9)]
    number: i32,
}

impl DungeonObject for Signet {
    fn before_damage(&mut self, _: &mut World, harm: &mut Harm) {
        harm.amount = harm.amount * 10 + self.number;
    }
}

/// Saves its bearer once.
#[derive(Behaviour)]
struct Saviour;

impl DungeonObject for Saviour {
    fn before_death(&mut self, world: &mut World, death: &mut Death) {
        death.prevent(5);
        world.remove(world.me().id);
    }
}

/// Turns healing round, and poison into haste.
#[derive(Behaviour)]
struct Perverse;

impl Monster for Perverse {
    fn before_healing(&mut self, world: &mut World, healing: &mut Healing) {
        healing.cancelled = true;
        world.damage(healing.target, healing.amount, "holy");
    }

    fn before_status(&mut self, _: &mut World, dose: &mut Dose) {
        if dose.status == "base:poison" {
            (dose.status, dose.turns) = ("base:stoneskin".into(), 50);
        }
    }
}

/// Steps the other way, and cannot be pushed.
#[derive(Behaviour)]
struct Contrary;

impl Monster for Contrary {
    fn before_action(&mut self, _: &mut World, attempt: &mut Attempt) {
        match attempt.action {
            Action::Step(direction) => attempt.action = Action::Step(direction.opposite()),
            _ => attempt.cancelled = attempt.forced,
        }
    }
}

/// Will not come off.
#[derive(Behaviour)]
struct Cursed;

impl DungeonObject for Cursed {
    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        if attempt.action == Action::Unequip(world.me().id) {
            attempt.cancelled = true;
            world.say("It is stuck.");
        }
    }
}

/// Flees, whatever its strategy would say.
#[derive(Behaviour)]
struct Afraid;

impl Monster for Afraid {
    fn before_decision(&mut self, world: &mut World) -> Option<Decision> {
        Some(world.step_away(world.hero().at).into())
    }
}

/// Jumps back whenever it is about to strike.
#[derive(Behaviour)]
struct Flinch;

impl Monster for Flinch {
    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        if let Action::Attack(_) = attempt.action {
            world.push(attempt.actor, Direction::East, 2);
        }
    }
}

fn test() -> Test {
    let monsters = Plugin::new().monster::<Alter>().monster::<Perverse>().monster::<Contrary>();
    practice(
        monsters
            .monster::<Afraid>()
            .monster::<Flinch>()
            .object::<Signet>()
            .object::<Saviour>()
            .object::<Cursed>(),
    )
}

/// Its hero has these behaviours.
fn test_as(behaviours: &str) -> Test {
    let hero = "name: Pupil, health: 20, strength: 0, speed: 0, side: hero";
    test().file("monsters/pupil.yaml", &format!("{{{hero}, behaviours: [{behaviours}]}}"))
}

#[test]
fn they_are_asked_in_the_manuals_order_and_each_sees_the_answer_before() {
    let target = "{id: dummy, with: {health: 1000000, behaviours: {id: alter, number: 3}, \
        statuses: signed, inventory: {id: ring, with: {behaviours: {id: signet, number: 5}}}}}";
    let mut game = test_as("{id: alter, number: 1}")
        .file("statuses/signed.yaml", "{duration: 9, behaviours: {id: alter, number: 4}}")
        .map(&["@d.a"])
        .legend('d', target)
        .legend(
            'a',
            &with("ogre", "{id: alter, number: 6, reach: 2}")
                .replace("with: {", "with: {pace: 0, "),
        )
        .inventory("{id: bolt, damage: 1}")
        .inventory(&with("ring", "{id: signet, number: 2}"))
        .start();
    game.play("use:1:2,1");
    // The source, its gear, the target, its status, its gear and the aura sign in turn. The most is a million.
    assert_eq!(game.events("damage")[0]["amount"], 1_000_000);
    let asked = game.trace().iter().filter(|it| it.contains("BeforeDamage"));
    let seen: Vec<_> =
        asked.filter_map(|it| it.split_once("amount: ")?.1.split(',').next()).collect();
    assert_eq!(seen, ["1", "11", "112", "1123", "11234", "112345"]);
}

#[test]
fn damage_says_how_it_comes_and_from_which_item() {
    let mut game = test()
        .map(&["@d"])
        .legend('d', &with("dummy", "{id: alter, how: tell}"))
        .inventory("{id: bolt, status: poison}")
        .inventory("blade")
        .start();
    assert!(game.play("e").said("Blow true"));
    assert!(game.play("use:1").said("Bolt true") && game.said("Status false"));
}

#[test]
fn a_blow_that_comes_to_nothing_gives_no_venom_and_the_crawl_has_the_final_amount() {
    let biter = "{id: ring, with: {behaviours: {id: coating, status: poison, chance: 100}}}";
    for (armour, health, statuses) in [(4, 20, vec![]), (3, 19, vec!["poison"])] {
        let mut game = test()
            .file("statuses/poison.yaml", "duration: 9")
            .map(&["@d"])
            .legend('d', &with("dummy", &format!("{{id: alter, how: lessen, number: {armour}}}")))
            .inventory("blade")
            .inventory(biter)
            .start();
        game.play("e");
        assert_eq!(game.events("attack")[0]["damage"], 20 - health);
        assert_eq!(
            (game.thing("dummy").health(), game.thing("dummy").statuses()),
            (health, statuses)
        );
    }
}

#[test]
fn a_mirror_sends_back_a_lethal_bolt_with_its_status_but_not_its_push() {
    let mut game = test()
        .map(&["@.d."])
        .legend('d', "{id: dummy, with: {health: 1, behaviours: {id: alter, how: reflect}}}")
        .inventory("{id: bolt, status: weakened, push: 1}")
        .start();
    game.play("use:1");
    let dummy = game.thing("dummy");
    assert_eq!((dummy.health(), dummy.at(), dummy.statuses()), (1, Pos::new(3, 1), vec![]));
    assert_eq!((game.hero().health(), game.hero().statuses()), (14, vec!["weakened"]));
    assert_eq!(game.events("bolt").len(), 2);
}

#[test]
fn two_mirrors_end_quietly() {
    let mirror = "{id: alter, how: reflect}";
    let mut game =
        test_as(mirror).map(&["@.d"]).legend('d', &with("dummy", mirror)).inventory("bolt").start();
    game.play("use:1");
    assert_eq!((game.hero().health(), game.thing("dummy").health()), (20, 14));
}

#[test]
fn an_aura_takes_the_damage_of_those_within_its_range_alone() {
    for (map, health) in [("@d.g", [20, 16]), ("@d..g", [16, 20])] {
        let mut game = test()
            .file(
                "monsters/guard.yaml",
                "{health: 20, behaviours: {id: alter, how: shoulder, reach: 2}}",
            )
            .map(&[map])
            .legend('d', "dummy")
            .legend('g', "guard")
            .inventory("blade")
            .start();
        game.play("e");
        assert_eq!(["dummy", "guard"].map(|it| game.thing(it).health()), health, "{map}");
    }
}

#[test]
fn damage_that_becomes_another_kind_meets_the_immunity_to_that() {
    let dummy = "{id: dummy, with: {immune: cold, behaviours: {id: alter, how: chill}}}";
    let mut game = test().map(&["@d"]).legend('d', dummy).inventory("bolt").start();
    assert_eq!(game.play("use:1").thing("dummy").health(), 20);
}

#[test]
fn a_behaviour_is_not_asked_about_what_its_own_interception_set_off() {
    let dummy = with("dummy", "{id: alter, how: echo}");
    let mut game = test().map(&["@d"]).legend('d', &dummy).inventory("bolt").start();
    assert_eq!(game.play("use:1").thing("dummy").health(), 13);
    assert_eq!(game.thing("dummy").state("alter")["asked"], 1);
}

#[test]
fn a_panic_changes_nothing() {
    let dummy = with("dummy", "{id: alter, how: panic}");
    let mut game = test().map(&["@d"]).legend('d', &dummy).inventory("bolt").start();
    game.allow_warnings().play("use:1");
    assert_eq!((game.thing("dummy").health(), game.said("never")), (14, false));
    assert!(game.warnings()[0].contains("oops"));
}

#[test]
fn the_odds_count_interceptions_and_spend_nothing() {
    for (how, range) in [("lessen", (3, 3)), ("gamble", (1, 9)), ("reflect", (0, 0))] {
        let dummy = with("dummy", &format!("{{id: alter, how: {how}}}"));
        let game = test().map(&["@d"]).legend('d', &dummy).inventory("blade").start();
        let before = game.rules().hash();
        let odds = game.rules().odds(ThingId::HERO, game.thing("dummy").id()).unwrap();
        assert_eq!((odds.least_damage, odds.most_damage), range, "{how}");
        assert_eq!(game.rules().hash(), before);
        assert_eq!(game.thing("dummy").state("alter")["asked"], 0);
    }
}

#[test]
fn only_the_first_life_saver_is_spent_and_no_loot_drops_until_the_last_death() {
    let dummy = "{id: dummy, with: {health: 6, drops: rock, inventory: [life, \
        {id: life, with: {equip: neck}}]}}";
    let mut game = test()
        .file("objects/life.yaml", "{equip: finger, behaviours: saviour}")
        .map(&["@d"])
        .legend('d', dummy)
        .inventory("bolt")
        .start();
    for (lives, health, rocks) in [(1, 5, 0), (0, 5, 0), (0, 0, 1)] {
        game.play("use:1").reload();
        let found =
            (game.things("life").len(), game.thing("dummy").health(), game.things("rock").len());
        assert_eq!(found, (lives, health, rocks));
    }
}

#[test]
fn a_step_is_not_called_deadly_while_something_would_save_her() {
    for (ring, is_deadly) in [("ring".to_owned(), true), (with("ring", "saviour"), false)] {
        let trap = with("rock", "{id: hazard, damage: 99, once: true}");
        let mut game = test().map(&["@t"]).legend('t', &trap).inventory(&ring).start();
        assert_eq!(game.rules().is_sure_to_kill(Direction::East), is_deadly);
        assert_eq!(game.play("e").hero().is_dead(), is_deadly);
    }
}

#[test]
fn healing_can_be_stopped_and_a_status_can_become_another() {
    let mut game = test_as("perverse")
        .map(&["@dt"])
        .legend('d', &with("rock", "{id: hazard, damage: 5, once: true, status: poison}"))
        .legend('t', "rock")
        .inventory("{id: health-potion, heals: 3}")
        .start();
    assert_eq!(game.play("e").hero().statuses(), ["stoneskin"]);
    assert_eq!(game.play("use:1").hero().health(), 12);
}

#[test]
fn a_replaced_step_is_not_replaced_again_and_a_stumble_costs_the_turn() {
    let mut game = test_as("contrary").map(&[".@."]).start();
    assert_eq!(game.play("e").hero().at(), Pos::new(1, 1));
    assert!(game.play("e").said("stumbles"));
    assert_eq!((game.turn(), game.hero().at()), (2, Pos::new(1, 1)));
}

#[test]
fn a_push_is_a_forced_action_that_can_be_refused() {
    for (behaviours, x) in [("", 4), ("contrary", 2)] {
        let mut game = test()
            .map(&["@d.."])
            .legend('d', &with("dummy", behaviours))
            .inventory("{id: bolt, push: 2}")
            .start();
        assert_eq!(game.play("use:1").thing("dummy").at().x, x);
    }
}

#[test]
fn a_cursed_item_cannot_be_taken_off_dropped_or_swapped_and_trying_is_free() {
    let mut game = test()
        .map(&["@r"])
        .file("objects/band.yaml", "equip: finger")
        .legend('r', "band")
        .inventory(&with("ring", "cursed"))
        .start();
    game.play("e");
    for attempt in ["use:1", "drop:1", "use:2"] {
        assert!(game.play(attempt).said("It is stuck."), "{attempt}");
        assert!(game.thing("ring").is_equipped() && !game.thing("band").is_equipped());
    }
    assert_eq!(game.turn(), 1);
}

#[test]
fn a_status_can_take_the_place_of_a_strategy_while_it_lasts() {
    let mut game = test()
        .file("statuses/afraid.yaml", "{duration: 2, behaviours: afraid}")
        .map(&["@.d...."])
        .legend('d', "{id: dummy, with: {pace: 100, strategy: chase, statuses: afraid}}")
        .start();
    let places = [(); 4].map(|()| game.play("wait").thing("dummy").at().x);
    assert_eq!(places, [4, 5, 4, 3]);
}

#[test]
fn an_action_that_an_interceptions_effects_spoil_is_nobodys_fault() {
    let dummy = "{id: dummy, with: {pace: 100, strategy: chase, behaviours: flinch}}";
    let mut game = test().map(&["@d.."]).legend('d', dummy).start();
    game.allow_warnings().play("wait");
    assert_eq!(
        (game.thing("dummy").at().x, game.events("attack"), game.warnings()),
        (4, vec![], vec![])
    );
}
