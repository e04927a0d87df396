//! `waydown diff`.

use waydown_tests::{Sandbox, manifest};

const LEVEL: &str = "layout: ['####', '#@>#', '####']";

#[test]
fn each_break_is_listed_until_was_mends_it() {
    let sandbox = Sandbox::default();
    sandbox
        .write(
            "old/pack.yaml",
            manifest("it", "1.0.0", "campaign: {levels: [one, two]}\noptions: {id: hordes}"),
        )
        .write("old/monsters/elk.yaml", "{was: deer}")
        .write("old/objects/rock.yaml", "{}")
        .write("new/pack.yaml", manifest("it", "1.1.0", "campaign: {levels: one}"))
        .write("new/monsters/moose.yaml", "{}")
        .write("new/monsters/rock.yaml", "{}");
    for path in ["old/levels/one", "old/levels/two", "new/levels/one", "new/levels/two"] {
        sandbox.write(&format!("{path}.yaml"), LEVEL);
    }
    let (code, breaks, _) = sandbox.run_line("diff old new");
    for line in [
        "monster `it:elk` is gone",
        "`it:deer` is gone",
        "`it:rock` is no longer an object",
        "level `it:two` is no longer in",
        "option `hordes` is gone",
    ] {
        assert!(code == 1 && breaks.contains(line), "{line} in {breaks}");
    }

    std::fs::remove_file(sandbox.path("new/monsters/rock.yaml")).unwrap();
    sandbox
        .write("new/monsters/moose.yaml", "was: [elk, deer]")
        .write("new/objects/rock.yaml", "{}");
    let whole = "campaign: {levels: [two, one]}\noptions: {id: hordes}";
    sandbox.write("new/pack.yaml", manifest("other", "1.1.0", whole));
    assert!(sandbox.run_line("diff old new").1.contains("add `was: [it]`"));
    sandbox.write("new/pack.yaml", manifest("other", "1.1.0", &format!("{whole}\nwas: it")));
    assert_eq!(
        sandbox.run_line("diff old new"),
        (0, "other: ok, nothing breaks from 1.0.0 to 1.1.0\n".into(), String::new())
    );
}

#[test]
fn state_that_a_saved_thing_would_lose_is_a_break() {
    let sandbox = Sandbox::default();
    for (folder, elk) in
        [("old", "{strategy: chase, behaviours: [split]}"), ("new", "{strategy: chase}")]
    {
        sandbox
            .write(&format!("{folder}/pack.yaml"), manifest("it", "1.0.0", ""))
            .write(&format!("{folder}/monsters/elk.yaml"), elk);
    }
    let (code, breaks, errors) = sandbox.run_line("diff old new");
    assert!(
        code == 1 && breaks.contains("in a saved run") && breaks.contains("split"),
        "{breaks}{errors}"
    );
}
