//! What the careful bot does, each time with things that base does not have.

use waydown_content::{Command, Outcome};
use waydown_lab::{Bot, Style};
use waydown_plugin::{Behaviour, Direction, DungeonObject, Plugin, Pos, Roll, World};
use waydown_tests::{Played, Stage};

fn botted(stage: Stage, style: Style, commands: usize) -> Played {
    let (mut played, mut bot) = (stage.play(""), Bot::new(style));
    for _ in 0..commands {
        let events = played.game.play(bot.choose(&played.game));
        played.events.extend(events);
    }
    played
}

#[test]
fn it_works_keys_and_levers() {
    let stage =
        Stage::room(&["k.@.D..G>", "#####l###"], "k: key, D: locked-door, G: gate, l: lever");

    assert_eq!(botted(stage, Style::Careful, 30).world().outcome, Outcome::Won);
}

#[test]
fn it_wears_the_better_weapon_and_heals_by_what_items_declare() {
    let stage = || {
        Stage::room(
            &["@abp^^.>"],
            "a: twig, b: maul, p: brew, ^: {id: spikes, down: 0, damage: 10}",
        )
        .file("objects/twig.yaml", "{name: Twig, equip: hand, behaviours: {id: gear, damage: 1}}")
        .file("objects/maul.yaml", "{name: Maul, equip: hand, behaviours: {id: gear, damage: 5}}")
        .file("objects/brew.yaml", "{name: Brew, carry: slot, behaviours: {id: remedy, heals: 9}}")
    };
    let deeds = |style| {
        let played = botted(stage(), style, 40);
        ["readies the Maul", "drops the Twig", "uses the Brew"].map(|it| played.said(it))
    };
    assert_eq!((deeds(Style::Careful), deeds(Style::Reckless)), ([true; 3], [false; 3]));
}

#[test]
fn it_meets_a_crowd_in_a_corridor() {
    let rows = ["###........m", "....@.......", "###........m"];
    let stage = Stage::room(&rows, "m: it")
        .file(
            "monsters/hero.yaml",
            "{extends: 'base:princess', replaces: 'base:princess', abilities: []}",
        )
        .file("monsters/it.yaml", "{health: 30, strength: 1, strategy: {id: chase, range: 20}}");
    let played = botted(stage, Style::Careful, 14);
    assert!(
        played.world().hero_at().x <= 3 && played.said("Princess evades") | played.said("it hits"),
        "{}",
        played.world().hero_at()
    );
}

#[test]
fn it_dodges_marked_tiles() {
    let crushed = |style| {
        let stage = Stage::room(&[".....", ".@.m.", "....."], "m: it").file(
            "monsters/it.yaml",
            "{health: 99, strength: 0, strategy: {id: wind-up, damage: 1, kind: dread}}",
        );
        let (mut played, mut bot) = (stage.play("wait*2"), Bot::new(style).spoiling_for_a_fight());
        played.events = (0..20).flat_map(|_| played.game.play(bot.choose(&played.game))).collect();
        played.said("1 dread damage from it.")
    };
    assert_eq!([Style::Careful, Style::Reckless].map(crushed), [false, true]);
}

/// Marks some tiles as it appears. With no `kind`, it only threatens.
#[derive(Behaviour)]
struct Portend {
    #[param]
    kind: Option<String>,
    #[param(default = 9)]
    damage: i32,
    #[param(default = 1)]
    turns: i32,
    /// The first and last tile that it marks, in steps to the east.
    #[param]
    tiles: Roll,
}

impl DungeonObject for Portend {
    fn spawned(&mut self, world: &mut World) {
        let own = world.me().at;
        for at in (self.tiles.low..=self.tiles.high).map(|step| Pos::new(own.x + step, own.y)) {
            match &self.kind {
                Some(kind) => {
                    world.intend(at, Roll::new(self.damage, self.damage), kind, self.turns)
                }
                None => world.threaten(at, self.turns),
            }
        }
    }
}

/// Its first command, with a foe beside it to the east, and omens `a`, `b` of these parameters.
fn among_omens(row: &str, omens: &[&str]) -> Command {
    let files: &[(_, &[u8])] = &[
        ("pack.yaml", b"{format: 1, id: seer, name: Seer, version: 1}"),
        ("objects/omen.yaml", b"behaviours: portend"),
    ];
    let omens = ('a'..).zip(omens).map(|(letter, it)| format!(", {letter}: {{id: omen, {it}}}"));
    let legend = format!("m: post{}", omens.collect::<String>());
    let played = Stage::room(&[row], &legend)
        .plugin("seer", Plugin::new().object::<Portend>().files(files))
        .file("monsters/post.yaml", "{health: 99, strength: 0}")
        .file("monsters/hero.yaml", "{replaces: 'base:princess', health: 30, immune: [frost]}")
        .play("");
    assert!(played.world().is_marked(played.world().hero_at()));
    Bot::new(Style::Careful).spoiling_for_a_fight().choose(&played.game)
}

const FLEES: Command = Command::Step(Direction::West);
const FIGHTS: Command = Command::Step(Direction::East);

#[test]
fn it_fights_on_under_a_mark_that_is_harmless() {
    let omens = ["kind: fire", "turns: 1", "kind: frost", "kind: fire, damage: 0"];
    let choices = omens.map(|it| among_omens(".a@m", &[&format!("tiles: 1, {it}")]));
    assert_eq!(choices, [FLEES, FLEES, FIGHTS, FIGHTS]);
}

#[test]
fn it_flees_a_mark_once_time_is_short_unless_it_is_too_late() {
    let choice =
        |turns| among_omens(".a.@m", &[&format!("tiles: [0, 2], kind: fire, turns: {turns}")]);
    assert_eq!([9, 5, 4, 3, 2].map(choice), [FIGHTS, FIGHTS, FLEES, FLEES, FIGHTS]);
}

#[test]
fn it_takes_the_lighter_blow_when_no_tile_is_safe() {
    let choice = |damage| {
        let beside = format!("tiles: [0, 1], kind: fire, damage: {damage}");
        among_omens("ab@m", &[&beside, "tiles: 1, kind: fire, damage: 9"])
    };
    assert_eq!([2, 9, 20].map(choice), [FLEES, FIGHTS, FIGHTS]);
}

#[test]
fn it_does_not_see_through_a_disguise() {
    let route = |thing: &str| {
        botted(Stage::room(&["@....x...>"], &format!("x: {thing}")), Style::Careful, 3)
            .world()
            .hero_at()
    };
    assert_eq!(route("mimic"), route("chest"));
    assert_ne!(route("mimic"), Pos::new(5, 1));
}
