//! Things that are hidden, detected or changed, on screen.

use waydown_scene::Layer::{Card, Crawl, Overlay, Sheets, Things};
use waydown_scene::palette;

use super::*;

/// Her first ability is this trick, and her second a bolt.
fn trickster(rows: &[&str], legend: &str, trick: &str) -> Player {
    Player::new(rows, legend, &format!("abilities: [{{id: trick, does: {trick}}}, spark]"))
}

/// Everything in a frame but the pixels of its images.
fn frame(player: &mut Player) -> Vec<String> {
    let describe = |shape: &Shape| match shape {
        Shape::Sprite(it) => format!("{:?}", (it.source, it.area, it.tint)),
        other => format!("{other:?}"),
    };
    player.picture().shapes().map(describe).collect()
}

#[test]
fn every_screen_is_the_same_with_a_hidden_monster_as_with_none() {
    let [with, without] = ["d..l.@", "d....@"].map(|row| {
        let mut player = trickster(&[row, "......"], "l: lurker, d: dummy", "nothing");
        let mut frames = Vec::new();
        for key in "KeyV Tab Tab Escape KeyE Tab ArrowRight Escape KeyM Escape Space KeyL Escape"
            .split(' ')
        {
            player.keys(key);
            frames.push(frame(&mut player));
        }
        player.point_at_tile(4, 1);
        frames.push(frame(&mut player));
        let now = player.now;
        (frames, player.interface.context.run.scene.take_sounds(now).len())
    });
    for (index, (with, without)) in with.0.iter().zip(&without.0).enumerate() {
        let extra: Vec<_> = with.iter().filter(|it| !without.contains(it)).collect();
        assert!(with == without, "frame {index} has {extra:?}");
    }
    assert_eq!(with.1, without.1);
}

#[test]
fn a_walk_does_not_know_to_go_round_a_hidden_monster() {
    for rows in [["@l", ".."], ["@.", "l."]] {
        let [with, without] =
            [rows.map(str::to_owned), rows.map(|it| it.replace('l', "."))].map(|rows| {
                let player = trickster(&[&rows[0], &rows[1]], "l: lurker", "nothing");
                player.game().explorer().step_toward(Pos::new(2, 2))
            });
        assert_eq!(with, without, "{rows:?}");
    }
}

#[test]
fn a_thing_fades_as_it_hides_and_as_it_is_revealed() {
    for (monster, trick, expected) in
        [("d: dummy", "hide", [1, 0]), ("d: lurker", "reveal", [1, 2])]
    {
        let mut player = trickster(&["@..d"], monster, trick);
        player.tap("KeyQ");
        let opacities = [80.0, 1000.0].map(|time| {
            player.watch(time);
            let other =
                player.sprites(Things).into_iter().find(|it| it.subject.is_some_and(|it| it.0 > 0));
            other.map_or(0, |it| if it.tint.0[3] < 1.0 { 1 } else { 2 })
        });
        assert_eq!(opacities, expected, "{trick}");
    }
}

#[test]
fn a_hidden_hero_is_translucent() {
    let mut player = trickster(&["@."], "", "vanish");
    player.keys("KeyQ");
    assert!((0.2..0.8).contains(&player.sprites(Things)[0].tint.0[3]));
}

#[test]
fn a_detected_thing_is_drawn_over_the_dark_and_can_be_inspected() {
    let mut player = trickster(&["@.#.l"], "l: lurker", "detect");
    assert_eq!(player.pictures(Crawl), [""; 0]);
    player.keys("KeyQ KeyV Tab");
    assert_eq!(player.pictures(Crawl), ["wraith"]);
    ["Lurker", "Sensed, but out of sight."].iter().for_each(|it| player.assert_reads(Card, it));
}

#[test]
fn revealed_floor_has_a_shade_of_its_own_on_the_map() {
    let mut player = trickster(&["@.#...."], "", "map");
    let navy = ["KeyM", "Escape KeyQ KeyM"].map(|keys| {
        player.keys(keys);
        let picture = player.picture();
        picture
            .layer(Overlay)
            .iter()
            .filter(|it| matches!(it, Shape::Polygon(_, palette::NAVY)))
            .count()
    });
    assert_eq!(navy[1] - navy[0], 4);
}

#[test]
fn a_transformed_thing_keeps_its_old_shape_for_a_moment() {
    let mut player = trickster(&["@..d"], "d: dummy", "transform");
    player.tap("KeyQ");
    let shapes = [60.0, 400.0].map(|time| {
        player.watch(time);
        player.pictures(Things).remove(0)
    });
    assert_eq!(shapes, ["rat", "ogre"]);
}

#[test]
fn two_that_swap_pass_each_other() {
    let mut player = trickster(&["@...d"], "d: dummy", "swap");
    player.tap("KeyQ");
    player.watch(80.0);
    let figures = player.sprites(Things);
    assert!((figures[0].area.x - figures[1].area.x).abs() < 48.0);
}

#[test]
fn a_revived_thing_gets_up_from_its_corpse() {
    let hero = "abilities: {id: trick, does: revive}, strength: 1000, speed: 99";
    let mut player = Player::new(&["@d"], "d: dummy", hero);
    player.keys("ArrowRight");
    let cell = |player: &mut Player| player.sprites(Things)[0].source;
    let dead = cell(&mut player);
    player.tap("KeyQ");
    assert_eq!(cell(&mut player), dead);
    player.watch(2000.0);
    assert_ne!(cell(&mut player), dead);
}

#[test]
fn a_prevented_death_empties_the_health_bar_first() {
    let mut player = trickster(&["@..l"], "l: lich", "kill");
    player.tap("KeyQ");
    for (time, health) in [(100.0, "Lich Health 0"), (600.0, "Lich Health 4")] {
        player.watch(time);
        player.assert_reads(Sheets, health);
    }
}

#[test]
fn a_renamed_thing_has_its_own_name_words_and_picture() {
    let mut player = trickster(&["@..d"], "d: dummy", "rename");
    player.keys("KeyQ KeyV");
    player.assert_reads(Sheets, "Old Tom");
    player.assert_reads(Card, "Old Tom He has seen things.");
    assert!([Things, Sheets].iter().all(|&it| player.pictures(it).contains(&"hound".into())));
}
