//! What `check` makes of signal logic and triggers.

use waydown_lab::{BotGame, Ending, Style, proofread};
use waydown_rules::Start;
use waydown_tests::Stage;

use crate::checking::{complaints, packs};

const LEGEND: &str = "a: {id: lever, signal: a}, b: {id: lever, signal: b}, k: key, w: sword, \
    A: {id: gate, signal: a}, B: {id: gate, all_of: [a, b]}, E: {id: gate, any_of: [a, b]}, \
    X: {id: gate, all_of: [a], none_of: [a]}, t: {id: timed-lever, signal: a}, h: {id: held-plate, signal: a}, \
    r: {id: rat, with: {triggers: {when: died, do: {signal_on: a}}}}, \
    p: {id: statue, with: {triggers: {when: touched, if: {has: key}, do: {signal_on: a}}}}, \
    q: {id: statue, with: {triggers: {when: touched, if: {at_least: {faith: 1}}, do: {signal_on: a}}}}, \
    f: {id: statue, with: {triggers: {when: touched, do: {add: {faith: 1}}}}}, \
    c: {id: statue, with: {triggers: {when: touched, if: {depth: 7}, do: {signal_on: a}}}}, \
    s: {id: statue, with: {triggers: {when: touched, do: {ask: {text: Open?, options: [{label: 'No'}, {label: 'Yes', do: {signal_on: a}}]}}}}}, \
    d: {id: statue, with: {triggers: {when: touched, do: {clear_terrain: lava, area: [[1, 1], [4, 1]]}}}}, \
    N: {id: gate, none_of: a}, m: {id: plate, signal: a}, \
    y: {id: rat, with: {pace: 0, triggers: [{when: entered, range: 1, once: true, do: {signal_on: a}}, {when: died, do: {signal_off: a}}]}}, \
    z: {id: snake, with: {pace: 0, health: 20, triggers: {when: hurt, do: {signal_off: a}}}}, \
    '~': {terrain: lava}";

/// What `check` says of a level with these rows, and whether the careful bot finishes it.
fn tried(rows: &str) -> (Vec<String>, bool) {
    let level = Stage::layout(&Vec::from_iter(rows.split(' ')), LEGEND);
    let registry = packs(&[("test", "campaign: {levels: it}", &[("levels/it.yaml", &level)])]);
    let start = Start { campaign: Some("test".into()), ..Start::default() };
    let game = BotGame::play(registry.clone(), &start, Style::Careful).unwrap();
    (complaints(&registry, "test"), game.ending == Ending::Won)
}

#[test]
fn what_can_be_opened_passes_in_silence_and_the_bot_opens_it() {
    for rows in [
        "@..B> a#b##",
        "@.E.> a##b#",
        "r@A>",
        "pk@A>",
        "@..A> q#f##",
        "s@A>",
        "d@.~>",
        "@N.y.N>",
        "@mN> a###",
    ] {
        assert_eq!(tried(rows), (vec![], true), "{rows}");
    }
}

#[test]
fn a_gate_that_nothing_can_open_is_an_error() {
    for rows in ["@.B.> a##b#", "@Ar>", "p@Ak>", "a@X>", "@.~.> ###d#"] {
        let (found, is_won) = tried(rows);
        let is_it =
            |it: &String| it.starts_with("test/levels/it.yaml:") && it.contains(": error: ");
        assert!(matches!(&found[..], [it] if is_it(it)) && !is_won, "{rows}: {found:?}");
    }
}

#[test]
fn what_the_solver_cannot_decide_is_tried_with_a_bot() {
    let far = format!("t@{}A>", ".".repeat(40));
    for (rows, verdict) in [
        ("t@A>", "note"),
        ("@wh..A>", "note"),
        (&far, "warning"),
        ("c@A>", "warning"),
        ("@m.N>", "warning"),
        ("a@A..z.A>", "note"),
        ("@.A.> q##f#", "warning"),
    ] {
        let (found, is_won) = tried(rows);
        let is_it =
            |it: &String| it.contains(&format!(": {verdict}: ")) && it.contains("cannot decide");
        assert!(matches!(&found[..], [it] if is_it(it)), "{rows}: {found:?}");
        assert_eq!(is_won, verdict == "note", "{rows}");
    }
}

#[test]
fn an_idle_signal_or_variable_is_reported_at_its_line() {
    for (trigger, words) in [
        ("{when: turn, do: {signal_on: bell}}", "the signal `bell`"),
        ("{when: signal_on, signal: bell, do: {say: Hi}}", "the signal `bell`"),
        ("{when: turn, if: {signal_on: bell}, do: {say: Hi}}", "the signal `bell`"),
        ("{when: heard, event: damaged, if: {kind: fier}, do: {say: Hi}}", "did you mean `fire`?"),
        (
            "{when: turn, if: {at_least: {faith: 1}}, do: {say: Hi}}",
            "nothing sets the variable `faith`",
        ),
    ] {
        let room = format!("{}triggers:\n  - {trigger}", Stage::layout(&["@."], ""));
        for (path, text, line) in [
            ("rooms/it.yaml", room, 4),
            ("monsters/it.yaml", format!("sprite: rat\ntriggers: {trigger}"), 2),
        ] {
            let found = proofread(&Stage::empty().file(path, text).registry(), "test");
            let found: Vec<String> = found.iter().map(ToString::to_string).collect();
            let is_it =
                |it: &String| it.starts_with(&format!("test/{path}:{line}:")) && it.contains(words);
            assert!(matches!(&found[..], [it] if is_it(it)), "{path} {trigger}: {found:?}");
        }
    }
}

#[test]
fn a_foe_that_would_talk_and_a_quest_that_never_begins_are_reported() {
    let talk = "triggers: {when: touched, do: {say: Hi}}";
    let manifest = "{format: 1, id: test, name: T, version: 1.0.0, variables: {id: q, goals: Go}}";
    for (stage, words) in [
        (Stage::empty().file("monsters/it.yaml", talk), "give it `side: neutral`"),
        (
            Stage::room(&["@r"], &format!("r: {{id: rat, with: {{{talk}}}}}")),
            "give it `side: neutral`",
        ),
        (Stage::empty().file("pack.yaml", manifest), "its quest never begins"),
    ] {
        let found = proofread(&stage.registry(), "test");
        assert!(matches!(&found[..], [it] if it.cause.contains(words)), "{found:?}");
    }
}

#[test]
fn explore_gets_through_whatever_needs_no_answer() {
    for rows in ["@..B> a#b##", "@wh..A>", "t@A>", "pk@A>", "d@.~>", "@N.y.N>", "r.@A>"] {
        let played = Stage::room(&Vec::from_iter(rows.split(' ')), LEGEND).play("explore*80");
        assert_eq!(played.world().outcome, waydown_content::Outcome::Won, "{rows}");
    }
}

#[test]
fn an_item_that_a_trigger_opens_the_way_for_is_as_safe_as_a_key() {
    let legend = format!(
        "{LEGEND}, C: {{terrain: chasm}}, '=': [{{terrain: chasm}}, {{terrain: bridge}}], \
        G: gust-scroll, F: fire-scroll, o: {{id: snake, with: {{pace: 0, inventory: key}}}}"
    );
    for (rows, moves) in [
        (["G@oC", "...C", "pA##", "#>##"], "w e use:1:3,1"),
        (["F@=k", "..##", "pA##", "#>##"], "w e use:1:3,1 wait*9"),
    ] {
        let played = Stage::room(&rows, &legend).play(&format!("{moves} explore*60"));
        assert_eq!(played.world().outcome, waydown_content::Outcome::Won, "{rows:?}");
    }
}

#[test]
fn she_climbs_out_of_a_pit_that_she_is_boxed_into() {
    let legend = "t: {id: statue, with: {triggers: {when: touched, do: {spawn: {terrain: chasm}, near: hero}}}}";
    let played = Stage::room(&["@t.."], legend).play("e wait*5");
    assert_eq!(played.world().hero_at().x, 3);
}
