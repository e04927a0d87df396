//! From an empty pack to a fight in the game, with nothing typed but names.

use egui::{Key, Modifiers};
use waydown_editor::document::Document;
use waydown_tests::Sandbox;

use crate::check;
use crate::designer::Designer;

const MOST_CLICKS: usize = 30;

struct Counted(Designer, usize);

impl Counted {
    fn click(&mut self, labels: &[&str]) {
        self.0.click_each(labels);
        self.1 += labels.len();
    }

    fn stroke(&mut self, key: Key, pixels: &[(i32, i32)]) {
        self.0.key(key);
        self.0.stroke(16, pixels);
        self.1 += 1;
    }
}

#[test]
fn a_monster_is_drawn_animated_and_tuned_and_fought_in_a_room_with_its_own_tileset() {
    let sandbox = Sandbox::default();
    let document = Document::create(&sandbox.path("it"), "it", "It", &sandbox.home()).unwrap();
    let mut studio = Counted(Designer::new(&sandbox, Some(document)), 0);

    studio.click(&["New monster"]);
    studio.0.enter("Bog Imp");
    studio.click(&["Draw a new sprite", "Mirror ↔"]);
    studio.stroke(Key::B, &[(7, 5), (4, 5), (3, 3), (3, 14), (7, 14)]);
    studio.click(&["Colour #3fa34d"]);
    studio.stroke(Key::G, &[(6, 9)]);
    studio.click(&["Duplicate frame"]);
    studio.stroke(Key::V, &[(8, 8), (8, 9)]);
    studio.click(&["attack", "Duplicate frame", "Colour #d43d51"]);
    studio.stroke(Key::L, &[(5, 11), (7, 11)]);
    studio.click(&["Hit on frame 0", "monster: bog-imp", "Auto-tune…", "Propose", "Apply"]);

    studio.click(&["New room"]);
    studio.0.enter("Bog");
    studio.click(&["Paint Bog Imp"]);
    studio.0.drag("rooms/bog.yaml", egui::PointerButton::Primary, &[(5, 3)]);
    studio.1 += 1;
    studio.click(&["The room's settings", "Recolour a tileset…"]);
    studio.0.key(Key::Enter);
    studio.click(&["Open its tileset"]);
    studio.stroke(Key::B, &[(2, 2), (3, 3)]);
    studio.0.press(Modifiers::COMMAND, Key::S);
    assert!(studio.1 <= MOST_CLICKS, "{} clicks", studio.1);

    assert_eq!(sandbox.run(&["check", "it"]).1, "it: ok\n");
    let registry = check(&sandbox, studio.0.0.state().document().unwrap()).registry;
    let (imp, sprite) =
        (&registry.catalog.kinds["it:bog-imp"], &registry.catalog.sprites["it:bog-imp"]);
    assert!(imp.sprite.as_ref() == Some(&sprite.id) && imp.health.mean() > 8, "{:?}", imp.health);
    assert_eq!(
        [sprite.animation("idle"), sprite.animation("attack")].map(|it| (it.frames.len(), it.hit)),
        [(2, None), (1, Some(0))]
    );
    assert_eq!(
        sprite.sheet.image[(9, 9)].0,
        [0x3f, 0xa3, 0x4d, 0xff],
        "the mirrored outline holds the fill"
    );

    let moves = [
        "script",
        "--pack",
        "it",
        "--room",
        "bog",
        "--moves",
        "wait n*2 wait*2 n*12",
        "--save",
        "bog.save",
    ];
    let game = sandbox.json(&moves);
    let events = game["events"].as_array().unwrap();
    assert!(events.iter().any(|it| it["type"] == "attack" && it["target"] == 0), "{events:?}");
    assert!(events.iter().any(|it| it["type"] == "death" && it["actor"] != 0), "{events:?}");
    let saved = waydown_saves::Save::read(&sandbox.path("bog.save")).unwrap();
    let resumed = saved.resume(&sandbox.load(&["it"])).unwrap().game;
    assert_eq!(resumed.world().tileset.as_ref().map(|it| it.as_str()), Some("it:bog"));
}
