//! Every table and callback of the ABI, in one process and with no files, so that Miri can run it.

use waydown_content::Command;
use waydown_host::{Library, Loader, Vetter};
use waydown_plugin::*;
use waydown_rules::{Game, Start};

/// Asks for everything that the host can answer.
#[derive(Behaviour)]
struct Curious {
    /// Where it looks.
    #[param(default = [[1, 1], [2, 1]])]
    route: Vec<Pos>,
    /// What it makes.
    #[param(default = ["stair"])]
    makes: Vec<ThingRef>,
    /// A word.
    #[param(default = "one", choices = ["one", "two"])]
    word: String,
    seen: Vec<String>,
}

impl DungeonObject for Curious {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(3), Role::Obeys(self.word.as_str().into())]
    }

    fn target_area(&self, _: &View, _: ThingId, _: Pos) -> Vec<Pos> {
        self.route.clone()
    }

    fn before_blow(&self, _: &View, blow: &mut Blow) {
        blow.kind.clone_from(&self.word);
    }

    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let (near, carried) = (world.things_near(at, 9), world.carried(user));
        self.seen.extend(near.iter().chain(&carried).map(|it| it.kind.to_owned()));
        assert!(
            world.sees(at, world.hero().at)
                && world.tile(at) == Tile::Floor
                && world.status(user, "none") == 0
        );
        assert!(
            world.exit().is_some_and(|it| world.is_kind(it.id, &self.makes[0]))
                && world.nearest_foe(9).is_none()
        );
        assert!(
            world.can_enter(user, at) && world.step_toward(at).is_some() && world.roll(1, 1) == 1
        );
        world.spawn(
            Spawn::new("wand", at)
                .param("route", self.route.clone())
                .param("word", "two".to_owned()),
        );
        world.say(format!("{} seen", self.seen.len()));
        true
    }

    fn equipped(&mut self, _: &mut World, _: ThingId, on: bool) {
        assert!(on, "it will not come off");
    }
}

/// Leads down.
#[derive(Behaviour)]
struct Stair;

impl DungeonObject for Stair {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Exit]
    }
}

/// Intercepts, hears and asks, with every table that those pass.
#[derive(Behaviour)]
struct Meddler;

impl Monster for Meddler {
    fn hearing(&self) -> Option<i32> {
        Some(1)
    }

    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        attempt.action = Action::Step(Direction::East);
        world.afflict(attempt.actor, "sore", None);
    }

    fn before_status(&mut self, world: &mut World, dose: &mut Dose) {
        dose.status = "base:odd".into();
        world.damage(dose.target, 99, "fire");
    }

    fn before_death(&mut self, _: &mut World, death: &mut Death) {
        death.prevent(death.kind.len() as i32);
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if let Event::Moved { mover, .. } = event {
            let (status, kind) = (&world.statuses(mover)[0], &world.kinds("tame", None)[0]);
            let label = format!("{} {} {:?}", status.status, kind.id, world.tags(mover));
            let option = PromptOption::new(label).price("gold", 2).role(Role::Deals("x".into()));
            world.ask(Prompt::new("Well?").topic("luck").option(option));
        }
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        world.set_run_variable(choice.topic, world.variable(ThingId::HERO, "gold"));
        false
    }
}

#[test]
fn interceptions_events_and_prompts_cross_the_boundary() {
    let plugin = Plugin::new().monster::<Meddler>().object::<Stair>().files(&[
        ("pack.yaml", b"{format: 1, id: base, name: B, version: 1, campaign: {hero: hero, exit: stair, levels: cell}}"),
        ("monsters/hero.yaml", b"{behaviours: meddler, tags: tame, variables: {gold: 9}}"),
        ("objects/stair.yaml", b"behaviours: stair"),
        ("statuses/sore.yaml", b"{}"),
        ("statuses/odd.yaml", b"{}"),
        ("levels/cell.yaml", b"layout: ['######', '#@..>#', '######']"),
    ]);
    let loaded =
        Loader::new(Vetter::new("unused")).library("base", Library::linked(plugin).unwrap()).load();
    let (mut game, _) = Game::new(loaded.registry, &Start::default()).unwrap();
    game.play(Command::Wait);
    assert_eq!(
        game.prompt().unwrap().options[0].label,
        r#"base:odd base:hero ["monster", "tame"]"#
    );
    game.play(Command::Choose(1));
    assert_eq!((game.world().hero().health, game.world().variables.get("luck")), (4, 7));
}

#[test]
fn calls_replies_state_and_panics_cross_the_boundary() {
    let plugin = Plugin::new().object::<Curious>().object::<Stair>().files(&[
        ("pack.yaml", b"{format: 1, id: base, name: B, version: 1, campaign: {hero: hero, exit: stair, levels: cell, inventory: wand}}"),
        ("monsters/hero.yaml", b"{}"),
        ("objects/stair.yaml", b"behaviours: stair"),
        ("objects/wand.yaml", b"{equip: hand, behaviours: curious}"),
        ("levels/cell.yaml", b"layout: ['######', '#@..>#', '######']"),
    ]);
    let loaded =
        Loader::new(Vetter::new("unused")).library("base", Library::linked(plugin).unwrap()).load();
    assert_eq!(loaded.reports[0].problems, []);
    let (mut game, _) = Game::new(loaded.registry.clone(), &Start::default()).unwrap();
    let using = Command::Use { slot: 1, target: Some(Pos::new(3, 1)) };
    assert!(game.play(using).iter().any(|it| it.text == "3 seen"), "{:?}", game.warnings());
    assert_eq!(game.target_area(1, Pos::new(3, 1)), [Pos::new(1, 1), Pos::new(2, 1)]);
    assert!(game.odds(ThingId::HERO, ThingId::HERO).is_some());

    let mut game = Game::restore(loaded.registry, game.snapshot()).unwrap();
    assert!(game.play(using).iter().any(|it| it.text == "7 seen"));
    game.play(Command::Drop { slot: 1 });
    assert!(game.warnings()[0].ends_with("it panicked: it will not come off"));
}
