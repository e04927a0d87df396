//! Edits keep whatever they do not touch.

use proptest::prelude::*;
use waydown_editor::document::{File, Step, Yaml};
use waydown_tests::{Sandbox, seeded};

use crate::open;

const MESSY: [&str; 4] = [
    "# A note on top.\nname: 'Rät ''x'''  # its name\n\nhealth: [4,8]\nverbs:\n- nips   # gently\n# between\n- \"gnaws\"\nstrategy:\n    id: chase\n    range: 6\ndrops:\ndescription: >\n  Long\n  text\n\n# the end",
    "---\r\nbehaviours:\r\n  - id: venom # why\r\n    chance: 5\r\n  - {id: knockback,\r\n     distance: 2, }\r\n  - - nested\r\n    - list\r\nlight: {radius: 1}\r\n",
    "base: &stats {health: 3, speed: &fast 9}\nother: *stats\nmerged:\n  <<: *stats\n  pace: *fast\nlist: &all\n  - a\n  - b\nagain: *all\n",
    "{\"name\": \"json\", \"list\": [1, 2, {\"a\": []}], \"map\": {}}",
];

fn edited(text: &str, edit: impl FnOnce(Yaml) -> Yaml) -> String {
    let file = File::new(text.as_bytes());
    file.with_yaml(&edit(file.yaml().unwrap().clone())).unwrap().text()
}

#[test]
fn a_change_to_one_value_changes_only_that_value() {
    let key = |name: &str| Step::Key(name.into());
    let cases = [
        (0, vec![key("health"), Step::Index(1)], "9", ("[4,8]", "[4,9]")),
        (0, vec![key("name")], "Rat", ("'Rät ''x'''", "Rat")),
        (0, vec![key("strategy"), key("range")], "7", ("range: 6", "range: 7")),
        (
            0,
            vec![key("strategy"), key("aggression")],
            "1",
            ("range: 6\n", "range: 6\n    aggression: 1\n"),
        ),
        (0, vec![key("verbs")], "[nips, gnaws, bites]", ("\"gnaws\"\n", "\"gnaws\"\n- bites\n")),
        (0, vec![key("verbs")], "[gnaws]", ("- nips   # gently\n", "")),
        (0, vec![key("drops")], "key", ("drops:", "drops: key")),
        (0, vec![key("description")], "Short", (">\n  Long\n  text", "Short")),
        (0, vec![key("health")], "", ("health: [4,8]\n", "")),
        (1, vec![key("speed")], "3", ("radius: 1}\r\n", "radius: 1}\r\nspeed: 3\r\n")),
        (
            1,
            vec![key("light"), key("colour")],
            "'#ffffff'",
            ("radius: 1}", "radius: 1, colour: \"#ffffff\"}"),
        ),
        (
            2,
            vec![key("merged"), key("health")],
            "5",
            ("pace: *fast\n", "pace: *fast\n  health: 5\n"),
        ),
    ];
    for (sample, path, value, (old, new)) in cases {
        assert_eq!(
            edited(MESSY[sample], |file| file.with_at(&path, Yaml::parse(value))),
            MESSY[sample].replace(old, new),
            "{path:?}"
        );
    }
}

#[test]
fn a_file_in_any_encoding_becomes_utf_8_once_it_is_edited() {
    let text = "\u{feff}a: é # ü\n";
    let utf16 =
        |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into()] {
        let holding = |value| File::new(bytes.clone()).with_yaml(&Yaml::parse(value)).unwrap();
        assert_eq!(**holding("a: 2").bytes(), *"a: 2 # ü\n".as_bytes());
        assert_eq!(**holding("a: é").bytes(), bytes, "the same value is no edit");
    }
}

#[test]
fn text_is_quoted_wherever_a_reader_could_take_it_for_something_else() {
    for (text, written) in [
        ("Cave Rat", "Cave Rat"),
        ("0.1.0", "0.1.0"),
        ("-2.5", "-2.5"),
        ("no", r#""no""#),
        ("True", r#""True""#),
        ("null", r#""null""#),
        ("1.0", r#""1.0""#),
        ("007", r#""007""#),
        ("a: b", r#""a: b""#),
        ("#x", r##""#x""##),
        ("a #x", r#""a #x""#),
        ("*a", r#""*a""#),
        ("", r#""""#),
        ("a\nhealth: 9", r#""a\nhealth: 9""#),
        ("\x1b[2J\0\u{85}", r#""\u001b[2J\u0000\u0085""#),
    ] {
        let named = |file: Yaml| file.with("name", Yaml::scalar(text));
        let line = format!("name: {written}\n");
        assert_eq!(File::from_yaml(&named(Yaml::Null)).text(), line);
        assert_eq!(edited("name: old\n", named), line);
        assert_eq!(Yaml::parse(&line).get("name").text(), Some(text));
    }
}

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        "[a-z]{1,4}",
        "[-a1 :#'\"\\\\,{}\\[\\]&*!|>~\n\t.é\u{85}\u{2028}]{0,5}",
        "(null|true|1e999|0x1f|0o7|007|1\\.10|[0-9]{40})",
        any::<String>()
    ]
}

fn value() -> impl Strategy<Value = Yaml> {
    text().prop_map(Yaml::Scalar).prop_recursive(2, 8, 3, |inner| {
        let map = prop::collection::btree_map("[a-d#é]", inner.clone(), 0..3)
            .prop_map(|it| Yaml::Map(it.into_iter().collect()));
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Yaml::List), map]
    })
}

/// Follows `choices` down into a value, and then replaces, adds or removes something there.
fn mutate(value: &mut Yaml, choices: &[usize], action: u8, new: Yaml, is_root: bool) {
    let pick = |count: usize| choices.first().unwrap_or(&0) % count;
    match (value, action) {
        (Yaml::Map(entries), _) if choices.len() > 1 && !entries.is_empty() => {
            let index = pick(entries.len());
            mutate(&mut entries[index].1, &choices[1..], action, new, false);
        }
        (Yaml::List(items), _) if choices.len() > 1 && !items.is_empty() => {
            let index = pick(items.len());
            mutate(&mut items[index], &choices[1..], action, new, false);
        }
        (Yaml::Map(entries), 0) if entries.len() > usize::from(is_root) => {
            drop(entries.remove(pick(entries.len())))
        }
        (Yaml::List(items), 0) if !items.is_empty() => drop(items.remove(pick(items.len()))),
        (Yaml::List(items), 1) => items.insert(pick(items.len() + 1), new),
        (map @ Yaml::Map(_), action) if action == 1 || is_root => {
            *map = map.clone().with(&format!("key{}", pick(5)), new)
        }
        (other, _) => *other = new,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_run_of_edits_saves_as_it_was_made_and_undoes_to_the_original_bytes(
        edits in prop::collection::vec((0..MESSY.len(), prop::collection::vec(0..60usize, 1..5), 0..3u8, value()), 1..12),
    ) {
        let (sandbox, path) = (Sandbox::default(), |index: usize| format!("monsters/m{index}.yaml"));
        sandbox.pack("it", "");
        MESSY.iter().enumerate().for_each(|(index, text)| _ = sandbox.write(&format!("it/{}", path(index)), text));
        let mut document = open(&sandbox);
        let mut model: Vec<Yaml> = (0..MESSY.len()).map(|index| document.yaml(&path(index)).unwrap().clone()).collect();
        for (index, choices, action, new) in edits {
            mutate(&mut model[index], &choices, action, new, true);
            let before = document.file(&path(index)).unwrap().text();
            prop_assert!(document.set(&path(index), &model[index]).is_ok(), "{:?} does not fit into\n{}", model[index], before);
            document.end_undo_step();
        }
        document.save().unwrap();
        let reopened = open(&sandbox);
        for (index, wanted) in model.iter().enumerate() {
            prop_assert_eq!(reopened.yaml(&path(index)), Some(wanted));
        }
        while document.can_undo() {
            document.undo();
        }
        for (index, text) in MESSY.iter().enumerate() {
            prop_assert_eq!(&**document.file(&path(index)).unwrap().bytes(), text.as_bytes());
        }
        while document.can_redo() {
            document.redo();
        }
        prop_assert_eq!(document.unsaved(), [""; 0]);
    }
}
