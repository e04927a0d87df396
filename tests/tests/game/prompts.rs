//! Asking the player, and abilities, with the variables that both rest on.

use waydown_lab::{Bot, Style};
use waydown_plugin::*;
use waydown_testkit::{Test, json};

use crate::practice::{practice, with};

/// Sells healing and a wound.
#[derive(Behaviour)]
struct Trader {
    answers: Vec<String>,
}

impl Monster for Trader {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Choice]
    }

    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        let prompt = Prompt::new("Well?")
            .topic("wares")
            .option(PromptOption::new("A wound").role(Role::Hurts(3)))
            .option(PromptOption::new("A charm").price("gold", 10).role(Role::Boon))
            .option(PromptOption::new("A bed").shut("All taken."));
        world.ask(prompt);
        Contact::Refuse
    }

    fn chosen(&mut self, _: &mut World, choice: Choice) -> bool {
        self.answers.push(format!("{} {}", choice.topic, choice.index));
        choice.index == 1
    }

    fn dismissed(&mut self, _: &mut World, topic: &str) {
        self.answers.push(format!("{topic} left"));
    }
}

/// Asks for an item and then for a tile, and enchants the one and marks the other.
#[derive(Behaviour)]
struct Enchant;

impl DungeonObject for Enchant {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Consumed]
    }

    fn used(&mut self, world: &mut World, user: ThingId, _: Pos) -> bool {
        let worn = world.worn(user, "weapon").map(|it| it.id);
        world.ask(Prompt::new("Which?").things(worn));
        true
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        match choice.thing {
            Some(item) => {
                world.add_to_variable(item, "enchantment", 2);
                world.ask(Prompt::new("Where?").tiles([Pos::new(1, 1), Pos::new(1, 2)]));
            }
            None => _ = world.spawn(Spawn::new("rock", choice.at)),
        }
        true
    }
}

/// Adds to a variable on each turn.
#[derive(Behaviour)]
struct Earner {
    /// How much.
    #[param(default = 1, min = 1, max = 1000000)]
    amount: i32,
}

impl Monster for Earner {
    fn turn_passed(&mut self, world: &mut World) {
        world.add_to_run_variable("pot", self.amount);
    }
}

/// Uses its first ability on the hero whenever it can.
#[derive(Behaviour)]
struct Caster;

impl Strategy for Caster {
    fn decide(&mut self, world: &mut World) -> Decision {
        let ability = world.abilities(world.me().id)[0].id;
        if world.cooldown(ability) == 0 {
            world.use_item(ability, world.hero().at);
        }
        Decision::Wait
    }
}

/// Lets nobody in, though it declares no barrier.
#[derive(Behaviour)]
struct Brink;

impl DungeonObject for Brink {
    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        world.ask(Prompt::new("Jump?").option("No"));
        Contact::Refuse
    }
}

/// Takes a turn off the cooldown of its bearer's first ability, for each blow.
#[derive(Behaviour)]
struct Hurry;

impl DungeonObject for Hurry {
    fn bearer_hit(&mut self, world: &mut World, _: Damage) {
        let ability = world.abilities(world.acts_for())[0].id;
        world.set_cooldown(ability, world.cooldown(ability) - 1);
    }
}

fn test() -> Test {
    let plugin = Plugin::new().monster::<Trader>().monster::<Earner>().object::<Enchant>();
    practice(plugin.strategy::<Caster>().object::<Brink>().object::<Hurry>())
        .file("monsters/trader.yaml", "{side: neutral, behaviours: trader}")
        .file("objects/scroll.yaml", "{carry: slot, behaviours: enchant}")
        .file("objects/spark.yaml", "{name: Spark, carry: ability, cooldown: 2, behaviours: {id: spell, damage: 1, charges: 1}}")
        .legend('t', "trader")
}

fn with_gold(gold: i32) -> Test {
    test().file("monsters/pupil.yaml", &format!("{{side: hero, variables: {{gold: {gold}}}}}"))
}

#[test]
fn a_price_is_taken_once_and_shuts_the_option_when_she_has_too_little() {
    let mut game = with_gold(15).map(&["@t.", "..."]).start();
    assert_eq!(game.play("e").reload().options(), Some(vec!["A wound", "A charm", "A bed"]));
    assert_eq!(game.turn(), 0);
    game.play("choose:2");
    assert_eq!((game.turn(), game.hero().variable("gold"), game.options()), (1, 5, None));

    game.play("e");
    assert_eq!(
        game.json()["prompt"]["options"][1],
        json!({"label": "A charm", "price": {"gold": 10}, "shut": "Not enough gold."})
    );
    for (choice, reason) in
        [(2, "Not enough gold."), (3, "All taken."), (4, "not one of the options")]
    {
        assert!(game.play(&format!("choose:{choice}")).said(reason) && game.options().is_some());
    }
    game.play("choose:1");
    assert_eq!((game.turn(), game.hero().variable("gold")), (1, 5));
    assert_eq!(game.thing("trader").state("trader")["answers"], json!(["wares 1", "wares 0"]));
}

#[test]
fn any_other_command_closes_a_prompt_unanswered() {
    for (command, turn) in [("dismiss", 0), ("wait", 1), ("s", 1), ("n", 0)] {
        let mut game = test().map(&["@t.", "..."]).start();
        game.allow_warnings().play("e").play(command);
        assert_eq!(
            (game.options(), game.turn(), game.warnings()),
            (None, turn, vec![]),
            "{command}"
        );
        assert_eq!(game.thing("trader").state("trader")["answers"], json!(["wares left"]));
        assert!(game.play("choose:1").said("Nothing is being asked."));
    }
}

#[test]
fn one_who_talks_never_plugs_a_corridor() {
    let mut game = test().map(&["@t.>"]).start();
    assert_eq!(game.play("e e").hero().at().x, 2);
    let mut game = test().map(&["@t.>"]).start();
    assert_eq!(game.play("explore*9").json()["outcome"], "won");
}

#[test]
fn an_open_prompt_lasts_through_a_hot_reload() {
    let mut game = with_gold(10).map(&["@t.", "..."]).start();
    let rules = game.play("e").rules();
    let mut reloaded = rules.reloaded(rules.registry().clone()).unwrap();
    reloaded.play(waydown_content::Command::Choose(2));
    assert_eq!(reloaded.hash(), game.play("choose:2").rules().hash());
    assert_eq!(game.hero().variable("gold"), 0);
}

#[test]
fn an_item_that_asks_is_spent_only_by_the_last_answer() {
    let mut game = test()
        .map(&["@d", ".."])
        .legend('d', "dummy")
        .inventory("scroll")
        .inventory("blade")
        .start();
    game.play("use:1 dismiss");
    assert_eq!((game.turn(), game.things("scroll").len()), (0, 1));
    assert_eq!(game.play("use:1").options(), Some(vec!["blade"]));
    assert!(game.play("choose:1").reload().play("choose:2,2").said("not one of the options"));
    game.play("choose:1,2");
    assert_eq!(
        (game.turn(), game.things("scroll").len(), game.thing("rock").at()),
        (1, 0, Pos::new(1, 2))
    );
    assert_eq!(game.play("e").thing("dummy").health(), 14);
}

#[test]
fn the_bot_buys_what_does_it_good_and_goes_on() {
    let mut game = with_gold(15).map(&["@.t...>", "......."]).start();
    let mut bot = Bot::new(Style::Careful);
    for _ in 0..60 {
        let command = bot.choose(game.rules());
        game.play(&command.to_string());
    }
    assert_eq!(game.json()["outcome"], "won");
    let answers = game.thing("trader").state("trader")["answers"].to_string();
    assert!(game.hero().variable("gold") == 5 && !answers.contains("wares 0"), "{answers}");
}

#[test]
fn two_writers_lose_nothing_and_adding_stops_at_the_limit() {
    let mut game = test().map(&["@d"]).legend('d', &with("dummy", "earner, {id: earner}")).start();
    assert_eq!(game.play("wait*2").reload().variable("pot"), 4);
    let mut game = test()
        .key("variables", "{pot: 999999999}")
        .map(&["@d"])
        .legend('d', &with("dummy", "{id: earner, amount: 1000000}"))
        .start();
    assert_eq!(game.play("wait*2").json()["variables"], json!({"pot": limits::VARIABLE}));
}

#[test]
fn an_ability_takes_no_slot_or_charge_and_waits_out_its_cooldown() {
    let mut game = test().map(&["@.d"]).legend('d', "dummy").inventory("spark").start();
    assert_eq!(game.json()["hero"]["inventory"], json!([]));
    game.play("ability:1").reload();
    assert!(game.play("ability:1").said("Spark needs 2 more turns."));
    assert!(game.play("wait ability:1:3,1").said("Spark needs another turn."));
    game.play("wait ability:1:3,1");
    assert_eq!((game.turn(), game.thing("dummy").health()), (4, 18));
    assert!(game.play("ability:2").said("There is no ability 2."));
}

#[test]
fn a_monster_uses_its_ability_on_the_same_cooldown_and_does_not_drop_it() {
    let caster = "{id: dummy, with: {health: 6, pace: 100, strategy: caster, abilities: spark}}";
    let mut game = test().map(&["@.d"]).legend('d', caster).inventory("bolt").start();
    let turns: Vec<_> =
        game.play("wait*7").events("use").iter().map(|it| it["turn"].clone()).collect();
    assert_eq!(turns, [1, 4, 7]);
    assert!(game.play("use:1").thing("dummy").is_dead() && game.things("spark").is_empty());
}

#[test]
fn a_cooldown_that_is_read_and_set_changes_by_just_that_much() {
    let mut game = test()
        .map(&["@d"])
        .legend('d', "dummy")
        .inventory("{id: spark, with: {cooldown: 9}}")
        .inventory("blade")
        .inventory(&with("ring", "hurry"))
        .start();
    let left = ["ability:1", "wait", "e"]
        .map(|it| game.play(it).json()["hero"]["abilities"][0]["cooldown"].clone());
    assert_eq!(left, [9, 8, 6]);
}

#[test]
fn explore_and_the_bots_give_up_on_loot_behind_what_turns_them_back() {
    let island = || {
        let map = ["@.......>", ".xxx.....", ".xhx.....", ".xxx....."];
        test().map(&map).legend('x', &with("rock", "brink")).legend('h', "heart").start()
    };
    assert_eq!(island().play("explore*9").reload().play("explore*90").json()["outcome"], "won");
    for style in [Style::Careful, Style::Reckless] {
        let (mut game, mut bot) = (island(), Bot::new(style));
        for _ in 0..100 {
            let command = bot.choose(game.rules());
            game.play(&command.to_string());
        }
        assert_eq!(game.json()["outcome"], "won", "{style:?}");
    }
}
