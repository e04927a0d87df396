//! Modules that no compiler would make: wrong pointers, lengths and numbers, and damaged files.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use waydown_host::{Library, Loader};
use waydown_lab::Trial;
use waydown_plugin::abi::{WD_EFFECT_SPAWN, WD_TRAIT_OBJECT};
use waydown_plugin::interface::wasm::imports;
use waydown_tests::wasm::module_bytes;
use waydown_tests::{Played, Stage, base_loaded, restored, seeded};

const PLUGIN: u32 = 64;
/// Where a forgery keeps the words that it points the host at.
const POOL: u32 = 1024;
const POOL_WORDS: usize = 48;
const END: u32 = 1 << 16;

/// A module with one behaviour, which calls imports and overwrites its answer on each hook in a game.
#[derive(Clone, Debug)]
struct Forgery {
    /// `WdPlugin`, `WdBehaviour` and the id, at `PLUGIN`.
    tables: Vec<u32>,
    pool: Vec<u32>,
    /// Each with the addresses of its arguments and its result.
    calls: Vec<(&'static str, u32, u32)>,
    /// The index of a word of the answer, and what it becomes.
    answer: Vec<(u32, u32)>,
}

impl Default for Forgery {
    fn default() -> Self {
        let plugin = [32, 1, PLUGIN + 32, 1, 68, 0, 0, 0];
        let behaviour = [68, WD_TRAIT_OBJECT, 1, PLUGIN + 100, 4];
        let tables = [&plugin[..], &behaviour, &[0; 12], &[u32::from_le_bytes(*b"fake")]].concat();
        Self { tables, pool: Vec::new(), calls: Vec::new(), answer: Vec::new() }
    }
}

impl Forgery {
    fn bytes(&self) -> Vec<u8> {
        let data = |words: &[u32]| -> String {
            words.iter().flat_map(|it| it.to_le_bytes()).map(|it| format!("\\{it:02x}")).collect()
        };
        let import =
            |name| format!(r#"(import "waydown" "wd_{name}" (func ${name} (param i32 i32)))"#);
        let call =
            |(name, from, to): &_| format!("(call ${name} (i32.const {from}) (i32.const {to}))");
        let answer = |&(index, word): &(u32, u32)| {
            let address = "(i32.add (local.get 0) (i32.load offset=20 (local.get 0)))";
            format!("(i32.store offset={} {address} (i32.const {word}))", index * 4)
        };
        let text = format!(
            r#"(module {} (memory (export "memory") 1)
                (data (i32.const {PLUGIN}) "{}") (data (i32.const {POOL}) "{}")
                (func (export "waydown_serve") (param i32) (result i32)
                    (i32.store offset=12 (local.get 0) (i32.const {PLUGIN}))
                    ;; Only a request in a game has a depth.
                    (if (i32.load offset=32 (local.get 0)) (then {} {}))
                    (i32.const 0)))"#,
            imports().map(|it| import(it.name)).collect::<String>(),
            data(&self.tables),
            data(&self.pool),
            self.calls.iter().map(call).collect::<String>(),
            self.answer.iter().map(answer).collect::<String>(),
        );
        wat::parse_str(text).unwrap()
    }

    fn play(&self) -> Played {
        let manifest = b"{format: 1, id: forged, name: Forged, version: 1.0.0}";
        let library = Library::module(&self.bytes()).unwrap();
        Stage::room(&["@f.r", "...>"], "f: it, r: rat")
            .on(Loader::after(&base_loaded()))
            .file("objects/it.yaml", "behaviours: fake")
            .library("forged", library.with_files(vec![("pack.yaml".into(), manifest[..].into())]))
            .play("e wait e w")
    }
}

fn address() -> impl Strategy<Value = u32> {
    (0..POOL_WORDS as u32).prop_map(|it| POOL + 4 * it)
}

/// Mostly what gets past the first check, so that the later ones are reached.
fn word() -> impl Strategy<Value = u32> {
    prop_oneof![
        8 => Just(0),
        6 => 0..8u32,
        3 => 0..100u32,
        3 => address(),
        1 => select(vec![END - 1, END, 2 * END - 2, i32::MAX as u32, 1 << 31, u32::MAX]),
        1 => any::<u32>(),
    ]
}

fn forgery() -> impl Strategy<Value = Forgery> {
    let names = || select(imports().map(|it| it.name).collect::<Vec<_>>());
    let place = || prop_oneof![9 => address(), 1 => word()];
    let call =
        prop_oneof![2 => (names(), place(), place()), 1 => (Just("effect"), Just(POOL), place())];
    let parts = (
        vec(word(), POOL_WORDS),
        (0..100u32, 0..60u32),
        vec(call, 0..4),
        vec((0..21u32, word()), 0..8),
    );
    parts.prop_map(|(mut pool, effect, calls, answer)| {
        (pool[0], pool[1]) = effect;
        Forgery { pool, calls, answer, ..Forgery::default() }
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_a_module_passes_the_game_goes_on_and_saves(forgery in forgery()) {
        let played = forgery.play();
        prop_assert!(played.game.warnings().iter().all(|it| it.contains("forged:fake")));
        restored(&played.game);
    }

    #[test]
    fn damaged_tables_are_refused_or_harmless(damage in vec((any::<Index>(), word()), 1..4)) {
        let mut forgery = Forgery::default();
        for (index, word) in damage {
            *index.get_mut(&mut forgery.tables) = word;
        }
        if let Err(cause) = Library::module(&forgery.bytes()) {
            let cause = cause.to_string();
            prop_assert!(cause.contains("damaged") || cause.contains("plugin ABI"), "{cause}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_damaged_file_is_refused_or_stays_in_its_sandbox(
        damage in vec((any::<Index>(), any::<u8>()), 1..4),
        cut in any::<Index>(),
    ) {
        let mut bytes = module_bytes("blink_bat");
        // Whatever a module can do without comes last.
        prop_assert!(Library::module(&bytes[..cut.index(bytes.len() / 2)]).is_err());
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        if let Ok(library) = Library::module(&bytes) {
            let registry = Loader::after(&base_loaded()).library("damaged", library).load().registry;
            let trials = registry.editions[1..].iter().flat_map(|it| Trial::all(&registry, &it.id));
            for trial in trials.filter(|it| matches!(it, Trial::Scenario(_))) {
                let _ = trial.run(&registry);
            }
        }
    }
}

#[test]
fn the_sound_forgery_is_sound() {
    let calls = vec![("roll", POOL, POOL), ("tags", POOL + 8, POOL + 16)];
    assert_eq!(Forgery { calls, ..Forgery::default() }.play().game.warnings(), [""; 0]);
}

#[test]
fn every_import_refuses_addresses_outside_the_memory() {
    for import in imports() {
        for address in [0, 2 * END - 2, u32::MAX] {
            let played =
                Forgery { calls: vec![(import.name, address, address)], ..Forgery::default() }
                    .play();
            let warning = played.game.warnings().concat();
            assert!(
                warning.contains("not in its memory"),
                "{} at {address}: {warning}",
                import.name
            );
        }
    }
}

#[test]
fn a_small_memory_cannot_describe_a_huge_effect() {
    // A thousand arguments each have the same 20,000 texts, which overlap one another.
    let effect = [&[72, WD_EFFECT_SPAWN][..], &[0; 10], &[POOL + 72, 1000, 36], &[0; 3]].concat();
    let argument = [0, 0, 0, 1, 0, 0, POOL + 40_000, 20_000, 1];
    let pool = [effect, argument.repeat(1000)].concat();
    let forgery = Forgery { pool, calls: vec![("effect", POOL, 8)], ..Forgery::default() };
    let warnings = forgery.play().game.warnings().concat();
    assert!(warnings.contains("more than 64 MiB at once"), "{warnings}");
}

#[test]
fn a_module_that_wants_anything_but_the_api_is_refused() {
    let entry =
        r#"(func (export "waydown_serve") (param i32) (result i32) (loop (br 0)) (i32.const 0))"#;
    for (fields, cause) in [
        (
            r#"(import "wasi_snapshot_preview1" "fd_write" (func))"#,
            "imports `wasi_snapshot_preview1::fd_write`",
        ),
        (r#"(import "env" "memory" (memory 1))"#, "may import only the game's API"),
        (r#"(import "waydown" "wd_prophecy" (func (param i32 i32)))"#, "update Waydown"),
        (r#"(import "waydown" "wd_roll" (func))"#, "could not start"),
        (r#"(memory (export "memory") 65536)"#, "more memory"),
        (r#"(memory (export "memory") 1) (table 100000000 funcref)"#, "could not start"),
        (r#"(func $f (loop (br 0))) (start $f)"#, "not WebAssembly that this game can run"),
        (r#"(memory (export "memory") 1)"#, "ran out of fuel"),
        ("", "exports no `memory`"),
    ] {
        let bytes = wat::parse_str(format!("(module {fields} {entry})")).unwrap();
        let error = Library::module(&bytes).err().unwrap().to_string();
        assert!(error.contains(cause), "{fields}: {error}");
    }
    for (text, cause) in
        [("", "export_plugin!"), (r#"(func (export "waydown_plugin"))"#, "same source")]
    {
        let error = Library::module(&wat::parse_str(format!("(module {text})")).unwrap()).err();
        assert!(error.unwrap().to_string().contains(cause));
    }
}
