//! Whatever behaviours do, the way down stays open and loot exists once.

use waydown_content::Outcome;
use waydown_plugin::*;
use waydown_tests::{Played, Stage};

/// Does one thing when the hero steps on it.
#[derive(Behaviour)]
struct Mischief {
    #[param]
    does: String,
    #[param]
    to: Option<Pos>,
}

impl DungeonObject for Mischief {
    fn entered(&mut self, world: &mut World, mover: ThingId) {
        let (to, me) = (self.to.unwrap_or_default(), world.me().id);
        let mut others = world.things_near(to, 20);
        others.extend(world.carried(mover));
        others.retain(|it| it.id != me && it.id != mover);
        match self.does.as_str() {
            "burn" => others.iter().filter(|it| it.is_item).for_each(|it| world.remove(it.id)),
            "banish" => {
                others.iter().filter(|it| it.is_creature()).for_each(|it| world.remove(it.id))
            }
            "erase" => others.iter().filter(|it| it.at == to).for_each(|it| world.remove(it.id)),
            "exile" => {
                others.iter().filter(|it| it.is_item).for_each(|it| world.teleport(it.id, to))
            }
            "send" => world.teleport(mover, to),
            "shut" => world.signal(&"lever".into(), false),
            "fill" => world.set_tile(to, Tile::Wall),
            "curse" => world.change_stat(me, Stat::Strength, 1),
            _ => _ = world.spawn(Spawn::new("statue", to)),
        }
    }
}

fn staged(rows: &[&str], legend: &str) -> Stage {
    let files: &[(_, &[u8])] = &[
        ("pack.yaml", b"{format: 1, id: imp, name: Imp, version: 1}"),
        ("objects/rune.yaml", b"behaviours: mischief"),
    ];
    Stage::room(rows, legend)
        .plugin("imp", Plugin::new().object::<Mischief>().files(files))
        .file("objects/pin.yaml", "carry: pouch")
        .file("objects/hatch.yaml", "behaviours: {id: door, key: pin}")
        .file("monsters/dummy.yaml", "{health: 1, strength: 0, speed: 0}")
}

fn rune(does: &str, to: [i32; 2]) -> String {
    format!("r: {{id: rune, does: {does}, to: {to:?}}}, h: hatch, p: pin")
}

fn assert_won(played: &Played) {
    assert_eq!((played.world().outcome, played.game.warnings()), (Outcome::Won, &[][..]));
}

#[test]
fn a_needed_key_is_not_destroyed_and_other_items_are() {
    let mut played =
        staged(&["@pwr.h>"], &format!("{}, w: sword", rune("burn", [1, 1]))).play("e*3");
    assert_eq!((played.all("pin").len(), played.all("sword").len()), (1, 0));
    played.play("e*4");
    assert_won(&played);
    let spare = staged(&["@pr.>", "h####"], &rune("burn", [1, 1])).play("e*2");
    assert!(spare.all("pin").is_empty());
}

#[test]
fn a_needed_lever_or_the_way_down_itself_is_not_removed() {
    for to in [[3, 2], [6, 1]] {
        let legend = format!("{}, l: lever, g: gate", rune("erase", to));
        assert_won(&staged(&["@r..g>", "..l.##"], &legend).play("explore*30"));
    }
}

#[test]
fn a_monster_that_leaves_without_dying_lets_its_keys_fall() {
    for holds in ["inventory: [pin, sword]", "drops: pin"] {
        let legend = format!("{}, d: {{id: dummy, with: {{{holds}}}}}", rune("banish", [1, 1]));
        let mut played = staged(&["@r.d.h>"], &legend).play("e");
        assert!(played.all("dummy").is_empty() && played.all("sword").is_empty());
        played.play("explore*20");
        assert_won(&played);
    }
}

#[test]
fn a_thief_spares_a_key_of_any_kind() {
    let legend = "h: hatch, p: pin, m: {id: magpie, with: {strength: 0}}";
    let played = staged(&["@p.m..h>"], legend).play("e wait*12");
    assert_eq!(played.the("pin").bearer, Some(ThingId::HERO));
}

#[test]
fn neither_the_hero_nor_her_key_is_sent_where_there_is_no_way_back() {
    for does in ["send", "exile"] {
        assert_won(&staged(&["@r.p.h>#."], &rune(does, [9, 1])).play("explore*20"));
    }
    let played = staged(&["@r.>#.."], &rune("send", [1, 1])).play("e");
    assert_eq!(played.world().hero_at(), Pos::new(1, 1));
}

#[test]
fn a_portal_may_lead_to_a_closed_room_that_has_another() {
    let legend = format!("{}, b: {{id: rune, does: send, to: [3, 1]}}", rune("send", [6, 1]));
    let mut played = staged(&["@r.>#.b"], &legend).play("e");
    assert_eq!(played.world().hero_at(), Pos::new(6, 1));
    played.play("e e");
    assert_won(&played);
}

#[test]
fn a_blink_is_refused_and_kept_where_it_would_shut_her_in() {
    let legend = "b: blink-scroll, s: statue";
    let mut played = staged(&["@b.s", "..s."], legend).play("e");
    let slot = (1..=8).find(|&it| played.game.aim_range(it).is_some()).unwrap();
    played.play(&format!("e use:{slot}:4,2"));
    assert_eq!((played.world().hero_at(), played.all("blink-scroll").len()), (Pos::new(3, 1), 1));
    played.play(&format!("use:{slot}:1,1"));
    assert_eq!((played.world().hero_at(), played.all("blink-scroll").len()), (Pos::new(1, 1), 0));
}

#[test]
fn a_wall_is_built_unless_it_would_close_the_only_way() {
    let tile =
        |rows| staged(rows, &rune("fill", [4, 1])).play("e").world().tiles.tile(Pos::new(4, 1));
    assert_eq!((tile(&["@r..>"]), tile(&["@r..>", "....."])), (Tile::Floor, Tile::Wall));
}

#[test]
fn she_breaks_through_what_appears_only_when_it_seals_her_in_and_no_foe_is_left() {
    let legend = format!("{}, d: dummy", rune("block", [5, 1]));
    let played = staged(&["@r....>"], &legend).play("explore*12");
    assert!(played.said("breaks through the Statue"));
    assert_won(&played);

    let way_round = staged(&["@r....>", "......."], &legend).play("e*6");
    assert_eq!((way_round.world().hero_at().x, way_round.all("statue").len()), (4, 1));

    let mut arena = staged(&["@r....>", ".d..###"], &legend).play("e*6");
    assert!(arena.said("will not give way") && arena.all("statue").len() == 1);
    arena.play("explore*60");
    assert_won(&arena);
}

#[test]
fn a_stat_of_an_object_cannot_be_changed_in_silence() {
    let played = staged(&["@r"], &rune("curse", [1, 1])).play("e");
    assert!(played.said("rune is an object, and has no health, stats or statuses"));
}

#[test]
fn a_monster_that_splits_has_one_key_and_one_drop_among_its_halves() {
    let mut played = staged(&[".....", ".@s..", "....."], "s: blob")
        .file("monsters/blob.yaml", "{health: 40, strength: 0, speed: 0, strategy: chase, behaviours: split, inventory: pin, drops: sword}")
        .play("");
    while let Some(foe) = played.world().foes_in_sight().first().map(|it| it.id) {
        let at = played.world().place_of(foe).unwrap();
        let step = played.game.explorer().step_toward(at).unwrap();
        played.play(&waydown_content::Command::Step(step).to_string());
    }
    assert!(played.all("blob").len() > 2);
    assert_eq!((played.all("pin").len(), played.all("sword").len()), (1, 1));
}

#[test]
fn the_revived_and_the_raised_drop_nothing_again() {
    let weak = "health: 1, strength: 0, speed: 0, drops: pin, inventory: bone";
    for raiser in [
        "{behaviours: {id: twin, partner: weakling, turns: 1}}",
        "{strategy: {id: necromancer, rest: 0, then: calm}}",
    ] {
        let mut played = staged(&["@w.", "##r"], "w: weakling, r: raiser")
            .file("objects/bone.yaml", "carry: pouch")
            .file("monsters/weakling.yaml", format!("{{{weak}}}"))
            .file("monsters/raiser.yaml", raiser)
            .play("");
        for _ in 0..30 {
            let is_up = played
                .world()
                .creature_at(Pos::new(2, 1))
                .is_some_and(|it| it.name() == "weakling");
            played.play(if is_up { "e" } else { "wait" });
        }
        assert!(
            played.events.iter().filter(|it| it.text == "weakling dies.").count() > 1,
            "{raiser}"
        );
        assert_eq!((played.all("pin").len(), played.all("bone").len()), (1, 1), "{raiser}");
    }
}

#[test]
fn a_dropped_item_stays_until_she_asks_for_it() {
    let mut played = staged(&["@w...>"], "w: axe").play("e");
    let slot =
        (1..=8).find(|&it| played.game.item_in(it).is_some_and(|it| it.name() == "Axe")).unwrap();
    played.play(&format!("drop:{slot} w explore"));
    assert_eq!((played.world().hero_at(), played.the("axe").bearer), (Pos::new(2, 1), None));
    played.play("take");
    assert_eq!(played.the("axe").bearer, Some(ThingId::HERO));
    let turn = played.world().turn;
    played.play("take");
    assert!(played.said("nothing here to pick up") && played.world().turn == turn);
}

#[test]
fn a_gate_that_is_only_held_open_is_no_way_back() {
    let legend = "b: blink-scroll, l: lever, g: gate, m: {id: dummy, with: {strategy: {id: hangout, post: [4, 1], roam: 0, range: 0}}}";
    let mut played = staged(&["@b.g..m", "#l#####"], legend).play("e s wait*4 s");
    let slot = (1..=8).find(|&it| played.game.aim_range(it).is_some()).unwrap();
    assert_eq!(played.place_of("dummy"), played.place_of("gate"));
    played.play(&format!("use:{slot}:6,1"));
    assert!(played.said("no way back") && played.world().hero_at() == Pos::new(2, 1));
}

#[test]
fn she_breaks_out_of_a_room_whose_gate_has_shut_behind_her() {
    let legend = format!("{}, l: lever, g: gate", rune("shut", [1, 1]));
    let mut played = staged(&[">@g.r", "#l###"], &legend).play("s e*3 w*3");
    assert!(played.said("breaks through"));
    played.play("w*3");
    assert_won(&played);
}

#[test]
fn what_answers_a_touch_is_not_pushed_into_the_only_way() {
    let legend = "v: quench-valve, p: {id: bones, with: {triggers: {when: entered, do: {push: 2, who: objects, only: quench-valve, range: 3, direction: east}}}}";
    let place = |rows: &[&str]| Stage::room(rows, legend).play("e").place_of("quench-valve").x;
    assert_eq!(place(&["@pv...>", ".......", "......."]), 5);
    assert!(place(&["@pv...>", "....###", "....###"]) < 5);
}
