//! Sets, options and the share of add-ons.

use serde_json::Value;
use waydown_content::FileType;

use waydown_plugin::Role;
use waydown_rules::level::Planner;
use waydown_rules::{Profiles, Setup, Start};
use waydown_saves::SetFile;
use waydown_tests::{Sandbox, install_add_ons, manifest, printed_thing};

fn two_patches() -> Sandbox {
    let sandbox = Sandbox::default();
    for (id, health) in [("a", 50), ("b", 60)] {
        sandbox.install(&format!("{id}/pack.yaml"), manifest(id, "1.0.0", ""));
        sandbox.install(
            &format!("{id}/monsters/her.yaml"),
            format!("{{extends: base:princess, replaces: base:princess, health: {health}}}"),
        );
    }
    sandbox
}

#[test]
fn a_sets_order_settles_a_collision_and_the_run_keeps_it() {
    let sandbox = two_patches();
    sandbox
        .home()
        .write("sets.json", br#"{"sets": [{"name": "Mine", "packs": ["b", "a"]}]}"#)
        .unwrap();
    let health = |line| sandbox.json_line(line)["hero"]["max_health"].clone();
    assert_eq!(
        [health("script --moves wait"), health("script --set mine --moves wait --save run")],
        [60, 50]
    );
    let game = sandbox.json_line("script --load run --moves wait");
    assert_eq!(
        (&game["warnings"], &game["hash"]),
        (&Value::Array(Vec::new()), &sandbox.json_line("script --set mine --moves wait*2")["hash"])
    );
    assert!(sandbox.run_line("script --set mien --moves wait").2.contains("did you mean `Mine`"));

    let registry = sandbox.load_installed().registry;
    let [of_a, of_b] = ["a", "b"].map(|it| registry.catalog.collisions(it));
    assert!(of_a == of_b && (of_a[0].winner, &of_a[0].keys[..]) == ("b", &["health"][..]));
}

#[test]
fn a_friend_gets_the_same_game_from_a_sets_file_or_is_told_all_that_she_lacks() {
    let (mine, hers) = (two_patches(), two_patches());
    install_add_ons(&hers, 2);
    let registry = mine.load_installed().for_set(&["b".into(), "a".into()]).registry;
    for sandbox in [&mine, &hers] {
        let start = Start { seed: 77, hero: Some("witch".into()), ..Start::default() };
        SetFile::of("Mine", &registry, &start).write(&sandbox.path("x.waydown-set")).unwrap();
    }
    let line = "script --set x.waydown-set --moves explore*30";
    let game = hers.json_line(line);
    assert!(
        game == mine.json_line(line) && game["seed"] == 77 && game["hero"]["kind"] == "base:witch"
    );

    hers.install("a/pack.yaml", manifest("a", "1.1.0", ""));
    hers.install("b/monsters/more.yaml", "{}");
    let (code, _, lacks) = hers.run_line(line);
    assert!(
        code == 1
            && lacks.contains("`a` 1.0.0, of which only 1.1.0")
            && lacks.contains("`b` 1.0.0, with other files"),
        "{lacks}"
    );
}

#[test]
fn a_run_needs_only_the_packs_that_can_take_part() {
    let sandbox = two_patches();
    sandbox
        .install("tale/pack.yaml", manifest("tale", "1.0.0", "campaign: {levels: base:cellars}"));
    sandbox.install("tale/monsters/elk.yaml", "depths: 1");
    sandbox.json_line("script --moves wait --save run");
    ["tale", "b"].into_iter().for_each(|it| sandbox.uninstall(it));
    let (code, _, lacks) = sandbox.run_line("script --load run --moves wait");
    assert!(code == 1 && lacks.contains("`b`") && !lacks.contains("`tale`"), "{lacks}");
}

#[test]
fn triggers_and_recipes_read_options_and_the_run_keeps_them() {
    let sandbox = Sandbox::default();
    let options = "campaign: {levels: [top, den]}\noptions:\n- {id: elks}\n- {id: mood, type: choice, choices: [calm, wild], default: wild}\n- {id: toll, type: number, min: 2, max: 5}";
    sandbox
        .write("it/pack.yaml", manifest("it", "1.0.0", options))
        .write("it/monsters/elk.yaml", "pace: 0")
        .write("it/levels/top.yaml", "{layout: ['#####', '#@.>#', '#####'], triggers: {when: turn, do: {announce: 'Pay {toll}'}}}")
        .write("it/levels/den.yaml", "recipe: {monsters: 0, authored: 0, extras: {option: elks, scatter: {thing: elk}}}");
    assert_eq!(sandbox.run_line("check it"), (0, "it: ok\n".into(), String::new()));
    let start = "script --pack it --campaign it";
    let usual = sandbox.json_line(&format!("{start} --moves e*2"));
    assert!(
        usual["variables"] == serde_json::json!({"elks": 0, "mood": 1, "toll": 2})
            && !usual["things"].to_string().contains("it:elk")
    );

    let chosen = sandbox
        .json_line(&format!("{start} --option elks=true --option toll=4 --moves e --save run"));
    assert!(chosen["events"].to_string().contains("Pay 4"));
    printed_thing(&sandbox.json_line("script --pack it --load run --moves e"), "it:elk");
    for (option, cause) in [
        ("toll=9", "from 2 to 5"),
        ("mood=sad", "one of calm, wild"),
        ("elk=1", "did you mean `elks`"),
    ] {
        let (code, _, error) = sandbox.run_line(&format!("{start} --option {option} --moves e"));
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn add_ons_take_no_more_than_their_share_and_leave_the_healing_as_it_was() {
    let (alone, together) = (Sandbox::default(), Sandbox::default());
    install_add_ons(&together, 40);
    // The add-ons' part of the monsters and of the objects, and the part of those that heal.
    let parts = |sandbox: &Sandbox, share| {
        let registry = sandbox.load_installed().registry;
        let (campaign, mut profiles) =
            (registry.catalog.campaign_for("base").unwrap(), Profiles::new(&registry));
        let mut planner =
            Planner::new(&registry, campaign).with(&Setup { share, ..Setup::default() });
        let all =
            planner.turnout(&registry.catalog.levels[campaign.levels.ids().nth(1).unwrap()], 2);
        let part = |file_type, is_it: &mut dyn FnMut(&waydown_content::Id) -> bool| {
            let own = all.iter().filter(|it| it.file_type == file_type);
            let total: f64 = own.clone().map(|it| f64::from(it.weight)).sum();
            (own.filter(|it| is_it(&it.id)).map(|it| f64::from(it.weight)).sum::<f64>() / total
                * 1000.0)
                .round()
        };
        let heals = |role: &Role| matches!(role, Role::Heals(_));
        let healing = part(FileType::Object, &mut |id| {
            profiles.of(&id.clone().into()).unwrap().roles.iter().any(heals)
        });
        (
            [FileType::Monster, FileType::Object].map(|it| part(it, &mut |id| id.pack() != "base")),
            healing,
        )
    };
    let healing = parts(&alone, 25).1;
    assert!(healing > 0.0);
    for share in [0, 10, 25] {
        let ([monsters, objects], kept) = parts(&together, share);
        let most = f64::from(share) * 10.0;
        assert!(
            monsters == most && (most / 2.0..=most).contains(&objects) && kept == healing,
            "{share}: {monsters} {objects} {kept}"
        );
    }
}
