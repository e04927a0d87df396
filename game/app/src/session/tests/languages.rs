//! Every screen, in a made-up language that is a third longer.

use std::collections::BTreeSet;
use std::fs;

use waydown_content::{Catalog, Outcome};
use waydown_lab::{Bot, Style};
use waydown_language::{Language, phrases_of};
use waydown_rules::{Game, Start};
use waydown_scene::Description;
use waydown_tests::Sandbox;

use super::*;

/// What is rightly the same in any language: ids, a tag, an author and a file. So are paths, and ids in backticks.
const NAMES: [&str; 9] = ["base", "test", "tale", "xx", "de", "Meadow", "Works", "libgift", "so"];

fn write_pseudo_language(home: &Path, catalog: &Catalog) {
    let phrases = catalog.packs.iter().flat_map(|it| phrases_of(catalog, it));
    let folder = home.join("packs/xx/languages");
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.with_file_name("pack.yaml"),
        "{format: 1, id: xx, name: Test, version: 1.0.0}",
    )
    .unwrap();
    fs::write(
        folder.join("de.ftl"),
        phrases.map(|it| it.pseudo_message() + "\n").collect::<String>(),
    )
    .unwrap();
}

fn has_english(text: &str) -> bool {
    let words = text.split(' ').filter(|it| !it.contains(['/', '`']));
    words
        .flat_map(|it| it.split(|it: char| !it.is_alphabetic()))
        .any(|it| it.len() > 1 && it.is_ascii() && !NAMES.contains(&it))
}

struct Tour {
    sitting: Sitting,
    faults: BTreeSet<String>,
    /// Labels that end in an ellipsis by right.
    dotted: Vec<String>,
}

impl Tour {
    fn said(&mut self, english: &str) -> String {
        self.sitting.texts();
        self.sitting.app().language().translate(english).into_owned()
    }

    /// Clicks on each of these, or presses it if it is a key, and looks at what then shows.
    fn go(&mut self, steps: &[&str]) {
        for step in steps {
            match step.strip_prefix(':') {
                Some(key) => self.sitting.keys(key),
                None => {
                    let label = self.said(step);
                    self.sitting.click(&[&label]);
                }
            }
            self.look();
        }
    }

    fn look(&mut self) {
        let picture = self.sitting.session.picture(SIZE, self.sitting.now);
        for shape in picture.shapes() {
            if let Shape::Text(it) = shape {
                if has_english(&it.text) {
                    self.faults.insert(format!("English: {}", it.text));
                } else if it.text.ends_with('…')
                    && !self.dotted.iter().any(|own| it.text.ends_with(own))
                {
                    self.faults.insert(format!("Cut: {}", it.text));
                }
            }
        }
        self.faults.extend(self.sitting.misplaced());
    }
}

#[test]
fn no_screen_has_english_or_anything_clipped() {
    let home = TempDir::new().unwrap();
    sets::write_add_ons(&home.path().join("packs"));
    let catalog = Sitting::packs(&home, PACK).registry.catalog.clone();
    write_pseudo_language(home.path(), &catalog);
    let mut sitting = Sitting::new(&home);
    sitting.click(&["Settings", "Language"]);
    let mut tour = Tour { sitting, faults: BTreeSet::new(), dotted: Vec::new() };
    let dotted = [
        "Keys…",
        "Gamepad…",
        "Delete…",
        "About…",
        "Keep as a new set…",
        "Delete this set…",
        "Reset all keys…",
        "Reset all buttons…",
    ];
    tour.dotted = dotted.map(|it| tour.said(it)).into();
    let down = |count| vec![":ArrowDown"; count];

    tour.go(&down(11));
    tour.go(&["Keys…", "Rest", "Cancel"]);
    tour.go(&down(41));
    tour.go(&["Close", "Gamepad…", ":Enter", ":Escape"]);
    tour.go(&down(20));
    tour.go(&["Close", "Close", "Packs"]);
    (0..5).for_each(|_| tour.go(&["About…", "Close", ":ArrowDown"]));
    tour.go(&[
        "Close",
        "How to play",
        ":ArrowRight",
        "Close",
        "Bestiary",
        "Close",
        "New game",
        "Waydown",
    ]);
    tour.go(&down(4));
    tour.go(&[":ArrowRight"]);
    tour.go(&down(9));
    tour.go(&["Keep as a new set…", "Keep it", ":ArrowUp", ":Escape", ":Digit7", "Begin"]);
    for key in [":KeyI", ":KeyM", ":KeyL", ":KeyJ", ":KeyV", ":KeyQ", ":KeyH", ":KeyB", ":Escape"] {
        tour.go(&[key, ":ArrowRight", ":Escape"]);
    }
    tour.go(&[":KeyX"; 30]);
    tour.go(&[
        ":KeyL",
        "Close",
        "Menu",
        "Report a problem",
        "OK",
        "Title",
        "Learn to play",
        ":KeyX",
        "Menu",
        "Title",
    ]);
    tour.go(&[
        "New game",
        "Test",
        "Begin",
        ":KeyI",
        ":ArrowRight",
        "Close",
        ":KeyV",
        ":Tab",
        "Done",
        ":KeyD",
        "Title",
    ]);
    tour.go(&[
        "Runs",
        ":ArrowDown",
        ":ArrowUp",
        "Won",
        "Delete…",
        "Keep it",
        "Won",
        "Watch its replay",
        ":Space",
        "Leave",
    ]);
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

const TALE: [(&str, &str); 4] = [
("pack.yaml", "{format: 1, id: tale, name: Tale, version: 1.0.0, variables: {id: errand, name: Errand, goals: [Find the well.]},
  campaign: {levels: green, inventory: [sword, axe, hammer, bow, dagger, maul, buckler, health-potion]}}"),
("levels/green.yaml", "{name: Green, layout: ['#######', '#n@w.r#', '#######'], legend: {n: nun, w: greatsword, r: {id: ogre, with: {strength: 99, speed: 99}}}}"),
("monsters/nun.yaml", "{name: Nun, side: neutral, pace: 0, triggers: {when: touched, do: {ask: {text: Will you help?, options: [
  {label: Gladly, do: {set: {errand: 1}}}, {label: For a price, price: {gold: 5}, do: {say: Thanks}}]}}}}"),
("objects/greatsword.yaml", "{name: Long Blade, carry: slot}"),
];

#[test]
fn nor_have_the_screens_of_a_conversation_a_death_and_trouble_with_packs() {
    let sandbox = Sandbox::default();
    TALE.into_iter()
        .for_each(|(path, text)| _ = sandbox.write(&format!("home/packs/tale/{path}"), text));
    let first = native::open(&sandbox, &[]);
    assert_eq!(crate::packs::notices(&first.app().loaded), [""; 0]);
    write_pseudo_language(&sandbox.path("home"), &first.app().loaded.registry.catalog);
    drop(first);
    sandbox.write("home/settings.json", r#"{"language": "de"}"#);
    native::install(&sandbox, "six");
    let library =
        sandbox.path(&format!("home/packs/{}", waydown_tests::native::library_name("gift")));
    sandbox.write("home/running/1", format!("\u{1}{}\0", library.display()));

    let mut tour =
        Tour { sitting: native::open(&sandbox, &[]), faults: BTreeSet::new(), dotted: Vec::new() };
    tour.dotted = vec![tour.said("Delete…")];
    tour.look();
    tour.go(&[
        "Do not run it",
        "Keep it on",
        "New game",
        "Tale",
        "Begin",
        ":KeyA",
        ":ArrowDown",
        "Gladly",
        ":KeyJ",
        "Close",
    ]);
    tour.go(&[
        ":KeyD",
        ":Comma",
        ":ArrowRight",
        ":Escape",
        ":KeyQ",
        ":Escape",
        ":KeyI",
        ":ArrowDown",
        ":ArrowDown",
        "Close",
    ]);
    for _ in 0..12 {
        if tour.sitting.app().run().game.world().outcome == Outcome::Playing {
            tour.go(&[":KeyD"]);
        }
    }
    tour.go(&[
        "Read the log",
        "Close",
        "Title",
        "Bestiary",
        ":ArrowRight",
        "Close",
        "Runs",
        ":Enter",
    ]);
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

#[test]
fn no_line_or_card_of_a_whole_game_has_english() {
    let home = TempDir::new().unwrap();
    write_pseudo_language(home.path(), &Sitting::packs(&home, PACK).registry.catalog);
    let registry = Sitting::packs(&home, PACK).registry;
    let (catalog, mut texts) = (&registry.catalog, BTreeSet::new());
    let told = |it: Description| it.paragraphs.into_iter().map(|it| it.0).chain([it.title]);
    texts.extend(
        catalog
            .kinds
            .values()
            .filter(|it| it.is_monster)
            .flat_map(|it| told(Description::species(catalog, it))),
    );
    for (seed, hero) in (1..).zip(catalog.campaign_for(Id::BASE).unwrap().all_heroes()) {
        let start = Start {
            seed,
            hero: Some(hero.id.to_string()),
            branch: seed as usize % 2,
            ..Start::default()
        };
        let (mut game, mut bot) =
            (Game::new(registry.clone(), &start).unwrap().0, Bot::new(Style::Careful));
        for step in 0..3000 {
            if game.world().outcome != Outcome::Playing {
                break;
            }
            let command = bot.choose(&game);
            texts.extend(game.play(command).into_iter().map(|it| it.text));
            texts.extend(game.prompt().into_iter().flat_map(|it| {
                it.options.iter().map(|it| it.label.clone()).chain([it.text.clone()])
            }));
            let near = game.world().hero_at().within(4).filter(|_| step % 20 == 0);
            texts.extend(near.filter_map(|at| Description::tile(&game, at)).flat_map(told));
        }
    }
    let language = Language::load("de", &[catalog]);
    let said = texts.iter().map(|it| (it, language.translate(it)));
    let faults: Vec<_> = said.filter(|it| has_english(&it.1)).map(|it| it.0).collect();
    assert!(
        texts.len() > 2000 && faults.is_empty(),
        "{} of {}: {faults:#?}",
        faults.len(),
        texts.len()
    );
}
