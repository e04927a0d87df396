//! Four ordinary wishes, each met in under twenty clicks, with nothing typed but names and lines.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::Value;
use waydown_tests::Sandbox;

use crate::designer::Designer;

/// A designer whose clicks are counted.
struct Wish<'a> {
    designer: Designer,
    sandbox: &'a Sandbox,
    clicks: usize,
}

impl<'a> Wish<'a> {
    fn in_room(sandbox: &'a Sandbox, rows: &[&str], legend: &str) -> Self {
        Self { designer: Designer::in_room(sandbox, rows, legend), sandbox, clicks: 0 }
    }

    /// An item that is far down a menu is scrolled to.
    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            if !label.starts_with("Paint ") {
                self.designer.wait_for(label);
            }
            self.designer.0.query_all_by_label(label).next_back().inspect(|it| it.scroll_to_me());
            self.designer.0.run_steps(12);
            self.designer.click(label);
            self.clicks += 1;
        }
    }

    /// The last widget of this role and label.
    fn open(&mut self, role: Role, label: &str) {
        self.designer.0.get_all_by_role_and_label(role, label).next_back().unwrap().click();
        self.designer.settle();
        self.clicks += 1;
    }

    fn write(&mut self, role: Role, label: &str, line: &str) {
        self.open(role, label);
        self.designer.0.event(Event::Text(line.into()));
        self.designer.settle();
    }

    fn name(&mut self, label: &str, name: &str) {
        self.open(Role::ComboBox, label);
        self.designer.enter(name);
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.designer.paint(&[from, to]);
        self.clicks += 1;
    }

    /// Saves the pack, which must pass `check`.
    fn finish(mut self) {
        self.designer.press(Modifiers::COMMAND, Key::S);
        assert!(self.clicks < 20, "{} clicks", self.clicks);
        assert_eq!(self.sandbox.run(&["check", "it"]).1, "it: ok\n");
    }
}

fn play(sandbox: &Sandbox, moves: &str) -> Value {
    sandbox.json(&["script", "--pack", "it", "--room", "hall", "--moves", moves])
}

fn count(game: &Value, kind: &str) -> usize {
    game["things"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).count()
}

#[test]
fn a_boss_shuts_the_gate_and_calls_for_help_at_half_health() {
    let sandbox = Sandbox::default();
    sandbox.write("it/monsters/abbot.yaml", "{sprite: ogre, health: 200, pace: 0, speed: 0}");
    sandbox.write("it/monsters/minnow.yaml", "{sprite: rat, pace: 0}");
    let legend = "b: abbot, g: {id: gate, signal: arena}, l: {id: lever, signal: arena}";
    let mut wish = Wish::in_room(&sandbox, &["l@b.", "#g##", "#.##"], legend);
    wish.click(&["abbot", "Add to Triggers", "hurt", "once", "Add to if", "health below"]);
    wish.click(&["Add to do", "signal off"]);
    wish.open(Role::ComboBox, "signal off");
    wish.click(&["arena", "Add to do", "spawn"]);
    wish.name("spawn", "minnow");
    wish.finish();

    let (early, late) = (play(&sandbox, "w e s"), play(&sandbox, "w e*28 s"));
    assert_eq!((&early["hero"]["at"], count(&early, "it:minnow")), (&[2, 2].into(), 0));
    assert_eq!((&late["hero"]["at"], count(&late, "it:minnow")), (&[2, 1].into(), 1));
}

#[test]
fn a_gate_needs_two_levers() {
    let sandbox = Sandbox::default();
    let mut wish = Wish::in_room(&sandbox, &["...", ".@.", "#.#"], "");
    for (thing, tiles) in [("Paint Lever", &[(1, 2), (3, 2)][..]), ("Paint Gate", &[(2, 3)])] {
        wish.click(&[thing]);
        tiles.iter().for_each(|&tile| wish.drag(tile, tile));
    }
    wish.click(&["Link"]);
    wish.drag((1, 2), (2, 3));
    wish.drag((3, 2), (2, 3));
    assert!(wish.designer.paints("all"));

    wish.finish();

    for (moves, row) in [("w s", 2), ("e s", 2), ("w e s", 3)] {
        assert_eq!(play(&sandbox, moves)["hero"]["at"][1], row, "{moves}");
    }
}

#[test]
fn a_character_talks() {
    let sandbox = Sandbox::default();
    sandbox.write("it/monsters/nun.yaml", "sprite: wraith\nside: neutral\n");
    let mut wish = Wish::in_room(&sandbox, &["@n"], "n: nun");
    wish.click(&["nun", "Add to Triggers", "touched", "Add to do", "ask"]);
    wish.write(Role::MultilineTextInput, "Says", "Will you take my sword?");
    wish.click(&["Add an answer"]);
    wish.write(Role::TextInput, "Answer 1", "Gladly");
    // The answer's own `do` comes before the trigger's.
    wish.designer.0.get_all_by_label("Add to do").next().unwrap().click();
    wish.clicks += 1;
    wish.click(&["give"]);
    wish.name("give", "sword");
    wish.click(&["Add an answer"]);
    wish.write(Role::TextInput, "Answer 2", "No: I have my own");
    wish.click(&["Try this conversation", "1. Gladly"]);
    wish.designer.wait_for("→ Gladly");
    wish.finish();
    let file = crate::on_disk(&sandbox, "monsters/nun.yaml");
    assert!(file.lines().count() > 6 && file.lines().all(|it| it.len() < 100), "{file}");

    let game = play(&sandbox, "e");
    assert_eq!(game["prompt"]["text"], "Will you take my sword?");
    assert_eq!(game["prompt"]["options"][1]["label"], "No: I have my own");
    assert!(play(&sandbox, "e choose:1")["hero"]["inventory"].to_string().contains("base:sword"));
}

#[test]
fn an_elder_variant_follows_its_parent() {
    let sandbox = Sandbox::default();
    sandbox.write("it/monsters/newt.yaml", "{sprite: rat, health: 7, strength: 3}");
    let mut wish = Wish::in_room(&sandbox, &["@.."], "");
    wish.click(&["newt", "Edit", "Make a variant…"]);
    wish.designer.enter("Elder Newt");
    wish.designer.wait_for("from it:newt");
    wish.open(Role::SpinButton, "Health");
    wish.designer.enter("60");
    wish.click(&["hall", "Paint Elder Newt"]);
    wish.drag((3, 1), (3, 1));
    wish.finish();

    sandbox.write("it/monsters/newt.yaml", "{sprite: rat, health: 7, strength: 9}");
    let elder = &play(&sandbox, "wait")["things"][1];
    assert_eq!((&elder["name"], &elder["strength"]), (&"Elder Newt".into(), &9.into()));
    assert!(elder["max_health"].as_i64().unwrap() > 7);
}
