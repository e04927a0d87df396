//! What a scenario can set up, and that each thing that it can expect can fail.

use std::panic::catch_unwind;

use waydown_plugin::*;

use crate::practice::practice;

/// Counts touches in a variable of the run and in its own, and asks on each.
#[derive(Behaviour)]
struct Bell;

impl DungeonObject for Bell {
    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        world.add_to_run_variable("rung", 1);
        world.set_variable(world.me().id, "luck", world.roll(1, 2));
        world.ask(
            Prompt::new("Again?").option("Yes").option(PromptOption::new("No").shut("Never.")),
        );
        Contact::Operate
    }
}

/// Why `check` fails a scenario with these keys, if it does.
fn failure(keys: &str) -> Option<String> {
    let scenario = format!("layout: ['#####', '#b@>#', '#####']\nlegend: {{b: bell}}\n{keys}");
    let test = move || {
        practice(Plugin::new().object::<Bell>())
            .file("objects/bell.yaml", "behaviours: bell")
            .file("levels/below.yaml", "layout: ['#####', '#@.>#', '#####']")
            .file("scenarios/it.yaml", &scenario)
            .check()
    };
    catch_unwind(test).err().map(|it| *it.downcast().unwrap())
}

#[test]
fn variables_and_prompts_are_asserted_across_a_reload() {
    let start = "variables: {rung: 5}\nmoves: w reload w reload\nexpect: ";
    let right =
        "{variables: {rung: 7}, prompt: {text: Again, options: ['Yes', 'No'], shut: ['No']}}";
    assert_eq!(failure(&format!("{start}{right}")), None);
    for wrong in [
        "{variables: {rung: 2}}",
        "{prompt: {open: false}}",
        "{prompt: {text: Other}}",
        "{prompt: {options: ['No', 'Yes']}}",
        "{prompt: {shut: []}}",
        "{things: {kind: bell, variables: {luck: 3}}}",
        "{hero: {name: Nobody}}",
        "{hero: {hidden: true}}",
        "{explored: 1}",
    ] {
        let failure = failure(&format!("{start}{wrong}"));
        assert!(failure.is_some_and(|it| it.contains("it.yaml:5:")), "{wrong}");
    }
}

#[test]
fn it_must_pass_on_every_seed_and_the_failure_names_one() {
    let with_luck = |luck| {
        failure(&format!(
            "seeds: [1, 2, 3, 4, 5, 6, 7, 8]\nmoves: w\nexpect: {{things: {{kind: bell, variables: {{luck: {luck}}}}}}}"
        ))
    };
    assert_eq!(with_luck("[1, 2]"), None);
    assert!(
        ["1", "2"].into_iter().all(|luck| with_luck(luck).is_some_and(|it| it.contains("seed")))
    );
}

#[test]
fn it_goes_down_through_the_levels_below_and_then_is_won() {
    for (moves, expect) in
        [("e", "{depth: 2, outcome: playing}"), ("e reload e*2", "{outcome: won}")]
    {
        assert_eq!(failure(&format!("below: below\nmoves: {moves}\nexpect: {expect}")), None);
    }
    assert!(failure("below: below\nmoves: wait\nexpect: {depth: 2}").is_some());
}
