//! What monsters know. Base's scenarios have each change of awareness.

use waydown_plugin::*;
use waydown_rules::{Begin, Game, Start};
use waydown_tests::{Played, Stage, base_registry};

#[test]
fn the_chance_that_she_is_shown_is_the_one_that_is_rolled() {
    let registry = Stage::room(&["@..t"], "t: {id: troll, with: {awareness: asleep}}").registry();
    let start = |seed| Start { seed, begin: Begin::Room("stage".into()), ..Start::default() };
    let shown = Played::start(registry.clone(), &start(0)).world().chance_of_being_noticed();
    let wakes = |seed: &u64| {
        let mut played = Played::start(registry.clone(), &start(*seed));
        played.play("wait");
        played.said("wakes")
    };
    assert_eq!(shown, Some(13));
    assert!((100..160).contains(&(0..1000).filter(wakes).count()));
}

#[test]
fn a_monster_without_senses_still_knows_through_walls() {
    let played = Stage::room(&["@#m", ".#.", "..."], "m: old")
        .file("monsters/old.yaml", "strategy: chase")
        .play("wait*5");
    assert_eq!(
        (played.place_of("old"), played.the("old").awareness()),
        (Pos::new(1, 2), Some(Awareness::Hunting))
    );
}

#[test]
fn a_generated_level_has_sleepers_and_wanderers_and_nobody_who_knows_of_her() {
    let mut found = Vec::new();
    for seed in 0..30 {
        let game = Game::new(base_registry(), &Start { seed, ..Start::default() }).unwrap().0;
        let sensing = game.world().things().filter(|it| it.kind().senses.is_some());
        found.extend(sensing.filter(|it| !game.world().shows(it)).filter_map(|it| it.awareness()));
    }
    let count = |wanted| found.iter().filter(|&&it| it == wanted).count();
    assert!(count(Awareness::Asleep) >= 10 && count(Awareness::Wandering) >= 10, "{found:?}");
    assert_eq!(count(Awareness::Hunting), 0);
}

/// Does something to the monsters when the hero steps on it.
#[derive(Behaviour)]
struct Charm {
    #[param]
    does: String,
}

impl DungeonObject for Charm {
    fn hearing(&self) -> Option<i32> {
        Some(20)
    }

    fn entered(&mut self, world: &mut World, hero: ThingId) {
        let here = world.me().at;
        for it in world.things_near(here, 20).iter().filter(|it| it.is_creature() && it.id != hero)
        {
            match self.does.as_str() {
                "lull" => world.set_awareness(it.id, Awareness::Asleep),
                "call" => world.alert(it.id, here),
                loudness => world.noise(here, loudness.parse().unwrap()),
            }
        }
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if let Event::Awareness { monster } = event {
            world.say(format!("now {:?}", world.awareness(monster)));
        }
    }
}

fn charmed(rows: &[&str], does: &str, moves: &str) -> Played {
    let files: &[(_, &[u8])] = &[
        ("pack.yaml", b"{format: 1, id: imp, name: Imp, version: 1}"),
        ("objects/rune.yaml", b"behaviours: charm"),
    ];
    let legend = format!(
        "R: {{id: rune, does: '{does}'}}, m: guard, z: {{id: guard, with: {{awareness: asleep}}}}, d: door"
    );
    Stage::room(rows, &legend)
        .plugin("imp", Plugin::new().object::<Charm>().files(files))
        .file(
            "monsters/guard.yaml",
            "{senses: {}, strength: 0, strategy: {id: hangout, range: 20, roam: 0}}",
        )
        .play(moves)
}

#[test]
fn a_plugin_lulls_calls_and_hears_monsters() {
    let lulled = charmed(&["@R......m"], "lull", "e wait*3");
    assert!(lulled.said("now Asleep") && lulled.place_of("guard") == Pos::new(9, 1));
    let called = charmed(&["@R.", "##.", "m.."], "call", "e wait*5");
    assert!(called.said("now Hunting") && called.place_of("guard") == Pos::new(3, 1));
}

#[test]
fn noise_goes_by_steps_and_is_dulled_by_doors_and_sleep() {
    for (last_row, least) in [("m..", 5), ("md.", 8), ("z..", 10)] {
        for loudness in [least - 1, least] {
            let played = charmed(&["@R.", "##.", last_row], &loudness.to_string(), "e");
            assert_eq!(played.said("now Hunting"), loudness == least, "{last_row} {loudness}");
        }
    }
}
