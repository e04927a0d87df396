//! Who goes down the stairs with the hero.

use waydown_content::PackFiles;
use waydown_plugin::{Pos, Side};
use waydown_rules::Start;
use waydown_tests::{Played, Stage, base_loader, restored};

/// A campaign of two levels, the first with this one row.
fn above_a_hall(row: &str) -> Played {
    let files = [
        (
            "pack.yaml",
            "{format: 1, id: two, name: Two, version: 1, campaign: {levels: [top, hall]}}".into(),
        ),
        ("levels/top.yaml", Stage::layout(&[row], "h: {id: hound, with: {inventory: key}}")),
        ("levels/hall.yaml", Stage::layout(&["@........>"], "")),
    ];
    let files = PackFiles::memory("two", files.map(|(path, text)| (path, text.into_bytes())));
    let loaded = base_loader().files(files).load();
    assert_eq!(loaded.reports[1].problems, []);
    Played::start(loaded.registry, &Start { campaign: Some("two".into()), ..Start::default() })
}

#[test]
fn a_hound_that_has_joined_follows_the_hero_down_with_what_it_carries() {
    let mut played = above_a_hall("h@...>");
    let (id, health) = (played.the("hound").id, played.the("hound").health);
    played.play("wait e*4");
    let hound = played.the("hound");
    assert_eq!(
        (played.world().depth, hound.id, hound.side, hound.health),
        (2, id, Side::Hero, health)
    );
    assert_eq!((played.place_of("hound"), played.the("key").bearer), (Pos::new(2, 1), Some(id)));

    played.game = restored(&played.game);
    played.play("e*6 wait");
    assert_eq!(
        (played.world().hero_at(), played.place_of("hound")),
        (Pos::new(7, 1), Pos::new(5, 1))
    );
}

#[test]
fn a_hound_that_was_never_met_stays_behind() {
    let mut played = above_a_hall("h.@>");
    played.play("e");
    assert_eq!(
        (played.world().depth, played.all("hound").len(), played.all("key").len()),
        (2, 0, 0)
    );
}
