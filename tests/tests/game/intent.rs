//! A mark shows for just as long as its blow is coming.

use waydown_plugin::*;
use waydown_rules::Happening;
use waydown_tests::{Played, Stage, restored};

/// Does something to every monster when the hero steps on it.
#[derive(Behaviour)]
struct Meddle {
    #[param]
    does: String,
}

impl DungeonObject for Meddle {
    fn entered(&mut self, world: &mut World, mover: ThingId) {
        let things = world.things_near(world.me().at, 9);
        for it in things.iter().filter(|it| it.is_creature() && it.id != mover) {
            match self.does.as_str() {
                "shove" => world.push(it.id, Direction::East, 1),
                "kill" => world.damage(it.id, 999, "doom"),
                pace => world.set_stat(it.id, Stat::Pace, pace.parse().unwrap()),
            }
        }
    }
}

/// Threatens its own tile with each action, as a plugin of version 1 would.
#[derive(Behaviour)]
struct Loom;

impl Strategy for Loom {
    fn decide(&mut self, world: &mut World) -> Decision {
        world.threaten(world.me().at, 1);
        Decision::Wait
    }
}

fn staged(rows: &[&str], legend: &str, brute: &str) -> Stage {
    let files: &[(_, &[u8])] = &[
        ("pack.yaml", b"{format: 1, id: imp, name: Imp, version: 1}"),
        ("objects/rune.yaml", b"behaviours: meddle"),
    ];
    Stage::room(rows, legend)
        .plugin("imp", Plugin::new().object::<Meddle>().strategy::<Loom>().files(files))
        .file("monsters/brute.yaml", format!("{{health: 50, strength: 0, {brute}}}"))
}

const LINE: &str =
    "strategy: {id: wind-up, shape: line, reach: 4, damage: 5, rest: 50, then: calm}";

fn is_struck(played: &Played) -> bool {
    played
        .events
        .iter()
        .any(|it| matches!(it.what, Happening::Damage { target: ThingId::HERO, .. }))
}

/// The brute has marked the row, and she has stepped along it onto the rune.
fn meddled(does: &str) -> Played {
    let legend = format!("b: brute, r: {{id: rune, does: '{does}'}}");
    let mut played = staged(&["@r.b.", "....."], &legend, LINE).play("wait");
    assert!(played.world().is_marked(Pos::new(2, 1)));
    played.play("e");
    played
}

#[test]
fn a_slowed_blow_keeps_its_mark_and_says_when_it_lands_even_through_a_save() {
    let mut played = meddled("30");
    for left in [3, 2, 1] {
        played.game = restored(&played.game);
        let world = played.world();
        let mark = world.marks.iter().find(|it| it.at == world.hero_at()).unwrap();
        assert_eq!(
            (world.turns_until(mark), mark.damage, is_struck(&played)),
            (left, Roll::new(5, 5), false)
        );
        played.play("wait");
    }
    assert!(is_struck(&played) && played.world().marks.iter().count() == 0);
}

#[test]
fn a_blow_that_is_spoilt_loses_its_mark_and_never_lands() {
    for does in ["0", "shove", "kill"] {
        let mut played = meddled(does);
        assert_eq!(played.world().marks.iter().count(), 0, "{does}");
        played.play("wait*3");
        assert!(!is_struck(&played), "{does}");
    }
}

#[test]
fn a_quick_monsters_mark_shows_until_she_has_moved() {
    let mut played =
        staged(&["@.b", "..."], "b: brute", &format!("pace: 300, {LINE}")).play("wait");
    assert!(played.world().is_marked(Pos::new(1, 1)) && !is_struck(&played));
    played.play("wait");
    assert!(is_struck(&played));
}

#[test]
fn a_threat_lasts_until_a_slow_monster_acts_again() {
    let mut played = staged(&["@.b"], "b: brute", "pace: 25, strategy: loom").play("wait*4");
    for _ in 0..8 {
        assert!(played.world().is_marked(Pos::new(3, 1)));
        played.play("wait");
    }
}

#[test]
fn an_opening_blow_leaves_a_tile_to_step_to() {
    for (row, shape) in
        [("..@.b", "line"), ("@.b", "line"), (".@b", "line"), ("..@.b", "charge"), ("@.b", "ring")]
    {
        let reach = if shape == "ring" { 2 } else { 5 };
        let brute = format!("strategy: {{id: wind-up, shape: {shape}, reach: {reach}}}");
        let played = staged(&[row], "b: brute", &brute).play("wait");
        let (world, here) = (played.world(), played.world().hero_at());
        let is_clear = |at: Pos| {
            world.tiles.is_floor(at) && world.creature_at(at).is_none() && !world.is_marked(at)
        };
        assert!(
            world.is_marked(here) && here.neighbours().into_iter().any(is_clear),
            "{row} {shape}"
        );
    }
}

#[test]
fn an_opening_blow_waits_while_she_has_no_safe_step() {
    let legend = "b: brute, ^: {id: spikes, down: 0}, s: statue";
    let cases = [("@..b", "charge"), ("^@..b", "charge"), ("@b", "tile"), ("s@b", "tile")];
    for (row, shape) in cases.into_iter().chain([("^@b", "tile"), ("^@b", "line"), ("^@b", "ring")])
    {
        let reach = if shape == "ring" { 1 } else { 5 };
        let brute =
            format!("strategy: {{id: wind-up, shape: {shape}, reach: {reach}, then: calm}}");
        assert!(!staged(&[row], legend, &brute).play("wait").said("winds up"), "{row} {shape}");
        let open = ".".repeat(row.len());
        assert!(
            staged(&[row, &open], legend, &brute).play("wait").said("winds up"),
            "{row} {shape}"
        );
    }
}

#[test]
fn an_opening_blow_waits_until_she_is_no_longer_pinned() {
    let brute =
        "pace: 100, strategy: {id: wind-up, reach: 2, then: {id: hangout, range: 0, roam: 0}}";
    let mut played = staged(&["@.x.b", "....."], "b: brute, x: snare", brute)
        .file("objects/snare.yaml", "behaviours: {id: hazard, status: stuck}")
        .file("statuses/stuck.yaml", "{pins: true, duration: 3}")
        .play("e*2");
    assert!(played.game.is_pinned(ThingId::HERO) && !played.said("winds up"));
    played.play("wait*4");
    assert!(played.said("winds up"));
}

#[test]
fn an_opening_blow_is_held_back_if_another_monster_takes_her_way_out() {
    let mut played = staged(&["b@.", "##m"], "b: brute, m: minion", "strategy: wind-up")
        .file("monsters/minion.yaml", "{strength: 0, strategy: chase}")
        .play("wait");
    assert!(played.said("winds up") && played.place_of("minion") == Pos::new(3, 1));
    played.play("wait");
    assert!(played.said("holds back") && !played.said("crushing"));
    assert_eq!(played.world().marks.iter().count(), 0);
}

#[test]
fn two_openings_together_still_leave_a_tile_to_step_to() {
    let brute = "strategy: {id: wind-up, shape: line, reach: 5, then: calm}";
    let played = staged(&["#.##", ".@.b", "#.##", "#b##"], "b: brute", brute).play("wait");
    let (world, here) = (played.world(), played.world().hero_at());
    assert!(world.is_marked(here) && here.neighbours().iter().any(|&at| !world.is_marked(at)));
}

#[test]
fn a_blow_at_her_ally_is_not_the_opening() {
    let brute = "strategy: {id: wind-up, reach: 3, damage: 99, rest: 0, then: {id: hangout, range: 0, roam: 0}}";
    let played = staged(&["@sfb", "##.#"], "b: brute, f: friend, s: statue", brute)
        .file("monsters/friend.yaml", "{side: hero, health: 1}")
        .play("wait*8");
    let wind_ups = played.events.iter().filter(|it| it.text.contains("winds up"));
    assert!(wind_ups.count() == 1 && played.said("friend dies") && !is_struck(&played));
}

#[test]
fn a_later_blow_may_catch_her_in_a_corner() {
    let brute = "strategy: {id: wind-up, reach: 2, damage: 5, rest: 0}";
    let mut played = staged(&[".@b"], "b: brute", brute).play("wait w");
    assert!(!is_struck(&played));
    played.play("wait*2");
    assert!(is_struck(&played));
}

#[test]
fn a_step_is_sure_to_kill_only_if_the_least_damage_would() {
    let is_deadly = |trap: &str| {
        let played = staged(&["@x"], &format!("x: {{id: trap, {trap}}}"), "")
            .file("objects/trap.yaml", "behaviours: hazard")
            .play("");
        let (hash, verdict) = (played.game.hash(), played.game.is_sure_to_kill(Direction::East));
        assert_eq!((played.world().hero().health, played.game.hash()), (30, hash));
        verdict
    };
    let traps = ["damage: 30", "damage: [29, 900]", "damage: 99, with: {invisible: true}"];
    assert_eq!(traps.map(is_deadly), [true, false, false]);

    let brute = "strategy: {id: wind-up, shape: line, reach: 4, damage: 30}";
    let played = staged(&["@..b", "...."], "b: brute", brute).play("wait");
    assert_eq!(
        [Direction::East, Direction::South].map(|it| played.game.is_sure_to_kill(it)),
        [true, false]
    );
}
