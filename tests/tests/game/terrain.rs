//! Terrain in play. Base's scenarios have each reaction.

use proptest::prelude::*;
use waydown_content::{Command, Stratum, Usable};
use waydown_plugin::*;
use waydown_rules::{Begin, Game, Happening, Start};
use waydown_tests::{Played, Stage, restored, seeded};

const LEGEND: &str = "',': {terrain: grass}, ';': {terrain: tall-grass}, '~': {terrain: water}, \
    '=': {terrain: deep-water}, o: {terrain: oil}, ':': {terrain: chasm}, '^': {terrain: lava}, \
    i: [{terrain: deep-water}, {terrain: ice}], b: [{terrain: bridge}, {terrain: chasm}], \
    '*': {terrain: fire}, g: {terrain: gas}, s: {terrain: smoke}, d: door, k: powder-keg, w: web, r: rat";

fn ground(played: &Played, x: i32) -> &str {
    played.world().terrain.at(Pos::new(x, 1)).ground.map_or("", |it| it.id.name())
}

fn has_air(game: &Game) -> bool {
    game.world().terrain.iter().any(|(_, layers)| layers.air.is_some())
}

/// She is walled up in a corner, and watches.
fn random_room(letters: &[char]) -> Stage {
    let field = letters.chunks(12).map(|row| row.iter().collect::<String>());
    let rows: Vec<String> =
        ["@###########".into(), "#".repeat(12)].into_iter().chain(field).collect();
    Stage::room(&rows.iter().map(String::as_str).collect::<Vec<_>>(), LEGEND)
}

fn letters() -> impl proptest::strategy::Strategy<Value = Vec<char>> {
    prop::collection::vec(
        prop::sample::select(Vec::from_iter(",,,,;;~=oo:^ib**ggsdkwr..#".chars())),
        96,
    )
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn fire_and_gas_always_die_out(letters in letters()) {
        let mut played = random_room(&letters).play("wait*200");
        prop_assert!(!has_air(&played.game));
        let later = played.play("wait*5");
        let is_of_terrain = |it: &waydown_rules::Event| matches!(it.what, Happening::Terrain { .. });
        prop_assert!(!later.iter().any(is_of_terrain) && played.game.warnings().is_empty());
    }

    #[test]
    fn a_save_on_any_turn_changes_nothing(letters in letters()) {
        let mut game = random_room(&letters).play("").game;
        let mut saved = restored(&game);
        for _ in 0..15 {
            let text = serde_json::to_vec(&saved.snapshot()).unwrap();
            saved = Game::restore(game.registry().clone(), serde_json::from_slice(&text).unwrap()).unwrap();
            prop_assert_eq!(saved.play(Command::Wait), game.play(Command::Wait));
            prop_assert_eq!((saved.fingerprint(), saved.hash()), (game.fingerprint(), game.hash()));
        }
    }
}

#[test]
fn a_pack_makes_its_own_terrain_and_element_and_replaces_one_of_base() {
    let mut played = Stage::room(
        &["@fppp~~"],
        "f: {id: fire-scroll, kind: acid}, p: {terrain: paper}, '~': {terrain: water}",
    )
    .file("terrains/paper.yaml", "reacts: {to: acid, becomes: pulp, conducts: 9, damage: 0}")
    .file("terrains/pulp.yaml", "slows: 100")
    .file("terrains/brine.yaml", "{replaces: base:water, reacts: {to: acid, gone: true}}")
    .play("e use:1:3,1");
    assert_eq!([3, 5, 6].map(|x| ground(&played, x)), ["pulp", "pulp", "water"]);
    played.play("use:1:6,1");
    assert_eq!([6, 7].map(|x| ground(&played, x)), ["", "water"]);
}

#[test]
fn the_old_objects_names_lay_terrain_with_their_parameters() {
    let mut played = Stage::room(
        &["@f.c.s"],
        "f: {id: flames, damage: 7, lasts: 9}, c: poison-cloud, s: base:smoke",
    )
    .play("");
    let air = |x| played.world().terrain.at(Pos::new(x, 1)).air.unwrap().id.name();
    assert_eq!([2, 4, 6].map(air), ["fire", "gas", "smoke"]);
    assert_eq!(played.world().terrain.life(Pos::new(2, 1), Stratum::Air).unwrap().turns, 9);
    played.play("e");
    assert!(played.said("takes 7 fire damage"));
}

#[test]
fn a_terrain_that_is_gone_from_the_packs_is_left_inert_and_comes_back() {
    let with = |tar: bool| {
        let stage = Stage::room(&["@t"], if tar { "t: {terrain: tar}" } else { "t: bones" });
        if tar { stage.file("terrains/tar.yaml", "damage: 5") } else { stage }
    };
    let mut game =
        Game::restore(with(false).registry(), with(true).play("").game.snapshot()).unwrap();
    assert!(game.warnings()[0].contains("`test:tar` is no longer in the packs"));
    game.play(Command::Step(Direction::East));
    assert_eq!(game.world().hero().health, 30);
    let mut game = Game::restore(with(true).registry(), game.snapshot()).unwrap();
    game.play(Command::Wait);
    assert_eq!(game.world().hero().health, 25);
}

#[test]
fn a_save_whose_terrain_does_not_fit_is_refused() {
    let game = Stage::room(&["@~"], LEGEND).play("").game;
    for damage in [0, 1] {
        let mut snapshot = game.snapshot();
        match damage {
            0 => snapshot.terrain.palette.clear(),
            _ => snapshot.terrain.covers[0].0 = u32::MAX,
        }
        let error = Game::restore(game.registry().clone(), snapshot).err().unwrap();
        assert!(error.to_string().contains("its terrain does not fit"), "{error}");
    }
}

#[test]
fn the_forecast_has_just_the_tiles_that_then_catch() {
    let rows = ["@f.,,~,,", "...,o.,,", "....o..."];
    let legend = format!("{LEGEND}, f: {{id: fire-scroll, with: {{name: Known Scroll}}}}");
    let mut played = Stage::room(&rows, &legend).play("e");
    let caught = played.game.catches(Usable::Slot(1), Pos::new(4, 1));
    let mut harmful: Vec<Pos> = caught.iter().filter(|it| it.is_harmful).map(|it| it.at).collect();
    let lit = |event: waydown_rules::Event| match event.what {
        Happening::Terrain { at, kind, gained: true } if kind.name() == "fire" => Some(at),
        _ => None,
    };
    let mut burnt: Vec<Pos> =
        played.play("use:1:4,1 wait*30").into_iter().filter_map(lit).collect();
    harmful.sort();
    burnt.sort();
    assert_eq!((harmful.len(), &harmful), (5, &burnt));
}

#[test]
fn flight_that_ends_over_a_chasm_or_on_an_island_does_not_strand_her() {
    for moves in ["e use:1 e*2 wait*9", "e use:1 e*4 wait*9"] {
        let legend = format!("{LEGEND}, p: {{id: haste-potion, status: floating}}");
        let mut played = Stage::room(&["@p:::..", ">######"], &legend)
            .file("statuses/floating.yaml", "{flies: true, duration: 7}")
            .play(moves);
        assert_eq!(played.world().hero_at(), Pos::new(2, 1), "{moves}");
        played.play("w s");
        assert!(played.said("has found the way out"), "{moves}");
    }
}

#[test]
fn a_key_that_is_dropped_over_lava_lands_and_anything_else_is_lost() {
    let legend = format!(
        "{LEGEND}, f: fire-scroll, D: locked-door, m: [{{id: wraith, with: {{health: 1, pace: 0, inventory: [key, sword]}}}}, {{terrain: lava}}]"
    );
    let mut played = Stage::room(&["@f^m^", "D####", ">####"], &legend).play("e use:1");
    assert!(played.all("sword").is_empty() && played.all("wraith").is_empty());
    played.play("explore*12");
    assert!(played.said("has found the way out"));
}

#[test]
fn immunity_makes_a_path_of_lava_for_those_who_have_it() {
    let legend = format!("{LEGEND}, a: {{id: hunter, with: {{immune: fire}}}}, c: hunter");
    let played = Stage::room(&["@.^^^a", "..^^^c"], &legend)
        .file("monsters/hunter.yaml", "{strength: 0, health: 99, strategy: chase}")
        .play("wait*8");
    let places =
        played.all("hunter").into_iter().map(|it| played.world().place_of(it.id).unwrap().x);
    assert_eq!(places.collect::<Vec<_>>(), [2, 6]);
}

#[test]
fn the_guide_goes_round_a_chasm_as_she_must() {
    let mut played = Stage::room(&["@:>", ".:.", ".:.", "..."], LEGEND).play("guide");
    let moves = played.play("wait*3 s*3 e*2 wait*3").into_iter();
    let is_over_it = |it: &waydown_rules::Event| matches!(it.what, Happening::Move { to, .. } if to.x == 2 && to.y < 4);
    assert!(!moves.into_iter().any(|it| is_over_it(&it)) && played.said("has found the way."));
}

/// Lays, reads and hears terrain.
#[derive(Behaviour)]
struct Gardener {
    #[param]
    does: String,
}

impl DungeonObject for Gardener {
    fn hearing(&self) -> Option<i32> {
        Some(3)
    }

    fn entered(&mut self, world: &mut World, _: ThingId) {
        let next = world.me().at.step(Direction::East);
        world.say(format!("was {:?} {:?}", world.ground(next), world.air(next)));
        match self.does.as_str() {
            "clear" => world.clear_terrain(next, "bridge"),
            "burn" => world.damage_terrain(next, 1, "fire"),
            "spawn" => {
                let id = world.spawn(Spawn::new("flames", next));
                world.set_variable(id, "heat", 1);
            }
            terrain => world.set_terrain(next, terrain),
        }
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if let Event::Terrain { at, terrain, gained } = event {
            world.say(format!("{terrain} {gained} {}", at.x));
        }
    }
}

fn gardened(row: &str, does: &str) -> Played {
    let files: &[(_, &[u8])] = &[
        ("pack.yaml", b"{format: 1, id: imp, name: Imp, version: 1}"),
        ("objects/rune.yaml", b"behaviours: gardener"),
    ];
    let stage = Stage::room(&[row], &format!("{LEGEND}, R: {{id: rune, does: {does}}}"));
    let registry = stage.plugin("imp", Plugin::new().object::<Gardener>().files(files)).registry();
    let mut played =
        Played::start(registry, &Start { begin: Begin::Room("stage".into()), ..Start::default() });
    played.play("e");
    played
}

#[test]
fn a_plugin_reads_sets_and_hears_terrain() {
    let played = gardened("@R,", "lava");
    for line in [r#"was Some("base:grass") None"#, "base:grass false 3", "base:lava true 3"] {
        assert!(played.said(line), "{line}");
    }
    assert_eq!(ground(&gardened("@Rb", "clear"), 3), "chasm");
    assert_eq!(ground(&gardened("@R,", "burn"), 3), "ash");
    let spawned = gardened("@R.", "spawn");
    assert!(spawned.said("base:fire true 3") && spawned.game.warnings().is_empty());
}

#[test]
fn a_plugin_cannot_cut_off_the_way_down_and_is_told_of_its_mistakes() {
    assert_eq!(ground(&gardened("@R.>", "lava"), 3), "");
    assert_eq!(ground(&gardened("@Rb>", "clear"), 3), "bridge");
    assert!(gardened("@R.", "lavva").game.warnings()[0].contains("did you mean `lava`"));
    assert!(gardened("@R#", "lava").game.warnings()[0].contains("only on floor"));
}

#[test]
fn a_mistake_in_a_terrain_names_its_place_and_cause() {
    for (text, cause) in [
        ("spreads: 2", "`spreads` needs `lasts`"),
        ("{layer: air, covers: true}", "only a ground can cover another"),
        ("reacts: {to: fire, becomes: asj}", "did you mean `ash`"),
        ("reacts: {to: fire, gone: true, becomes: ash}", "but not both"),
    ] {
        let problems = Stage::empty().file("terrains/odd.yaml", text).problems().join("\n");
        assert!(
            problems.contains("terrains/odd.yaml:1:") && problems.contains(cause),
            "{problems}"
        );
    }
}
