//! Creating, copying and renaming things, and going to their problems.

use waydown_content::{FileType, Schema};
use waydown_editor::document::Yaml;
use waydown_editor::model::{locate, rename, requirements, thing_files};
use waydown_plugin::Pos;
use waydown_tests::{Sandbox, Stage};

use crate::{check, open};

#[test]
fn a_rename_updates_every_reference_and_nothing_else_in_one_step() {
    let sandbox = Sandbox::default();
    let legend = "r: rat, c: {id: chest, holds: [it:rat, sword]}, s: {id: snake, with: {drops: {id: rat, range: 2}}}, a: {id: announcer, text: rat}";
    sandbox
        .pack("it", "campaign: {hero: rat, levels: cellars} # rat\n")
        .write("it/monsters/rat.yaml", "name: Rat\nstrategy: chase\n");
    sandbox
        .write(
            "it/rooms/rat.yaml",
            Stage::layout(&["rcsa."], legend) + "things: [{id: rat, at: [5, 1]}]",
        )
        .write("it/levels/den.yaml", "recipe: {scatter: {thing: rat}}");
    let mut document = open(&sandbox);
    let registry = check(&sandbox, &document).registry;
    assert_eq!(
        rename::file(&mut document, &registry.catalog, "monsters/rat.yaml", "Big Mouse").unwrap(),
        "monsters/big-mouse.yaml"
    );

    let text = |path| document.file(path).unwrap().text();
    assert_eq!(
        text("monsters/big-mouse.yaml"),
        "name: Big Mouse\nstrategy: chase\nsprite: base:rat\nwas: [rat]\n"
    );
    assert_eq!(
        ["rooms/rat.yaml", "levels/den.yaml", "pack.yaml"]
            .map(|path| text(path).matches("big-mouse").count()),
        [4, 1, 1]
    );
    assert!(text("rooms/rat.yaml").contains("text: rat") && text("pack.yaml").ends_with("# rat\n"));
    assert_eq!(check(&sandbox, &document).problems, []);
    document.undo();
    assert_eq!(document.unsaved(), [""; 0]);
}

#[test]
fn a_rename_reaches_every_option_of_a_choice() {
    let sandbox = Sandbox::default();
    let room = |rat: &str| {
        let options = format!(
            "{rat}, {{thing: [key, {rat}], weight: 2}}, {{thing: {{id: chest, holds: {rat}}}}}, {{weight: 4}}"
        );
        Stage::layout(
            &["ab"],
            &format!("a: {{one_of: [{options}]}}, b: [bones, {{one_of: {rat}}}]"),
        )
    };
    sandbox
        .pack("it", "")
        .write("it/monsters/rat.yaml", "name: Rat\n")
        .write("it/rooms/den.yaml", room("rat"));
    let mut document = open(&sandbox);
    let registry = check(&sandbox, &document).registry;
    rename::file(&mut document, &registry.catalog, "monsters/rat.yaml", "Vole").unwrap();
    assert_eq!(document.file("rooms/den.yaml").unwrap().text(), room("vole"));
}

#[test]
fn everything_in_base_can_be_copied() {
    let sandbox = Sandbox::default();
    let mut document = open(sandbox.pack("it", ""));
    let registry = check(&sandbox, &document).registry;
    for file_type in FileType::in_folders() {
        for name in registry.catalog.packs[0]
            .files
            .list(file_type.folder())
            .unwrap()
            .iter()
            .filter(|it| it.ends_with(".yaml"))
        {
            thing_files::copy(
                &mut document,
                &registry.catalog,
                ("base", &format!("{}/{name}", file_type.folder())),
                &format!("my {name}"),
                None,
            )
            .unwrap();
        }
    }
    let checked = check(&sandbox, &document);
    assert_eq!(checked.problems, []);
    assert_eq!(
        checked.registry.catalog.kinds["it:my-snake-yaml"].sprite,
        registry.catalog.kinds["base:snake"].sprite
    );
}

#[test]
fn each_new_thing_is_sound_and_a_taken_name_is_refused() {
    let sandbox = Sandbox::default();
    let mut document = open(sandbox.pack("it", ""));
    let registry = check(&sandbox, &document).registry;
    let image = thing_files::read(&document, &registry.catalog, "base", "sprites/key.png");
    for file_type in FileType::in_folders() {
        thing_files::create(
            &mut document,
            &registry.catalog,
            file_type,
            &format!("A {}", file_type.noun()),
            image.clone(),
        )
        .unwrap();
    }
    assert_eq!(check(&sandbox, &document).problems, []);
    for (name, cause) in [
        ("a monster", "already has"),
        ("Spider", "`base:spider`"),
        ("?!", "a letter or a digit"),
        (&"long".repeat(60), "a shorter name"),
    ] {
        assert!(
            thing_files::create(&mut document, &registry.catalog, FileType::Object, name, None)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
    thing_files::delete(&mut document, "sprites/a-sprite.yaml").unwrap();
    assert!(document.paths().all(|path| !path.starts_with("sprites/")));
}

#[test]
fn using_an_installed_plugins_monster_requires_its_pack_and_offers_its_parameters() {
    let (sandbox, library) = (Sandbox::default(), waydown_tests::built_library("blink_bat"));
    sandbox.write(
        &format!("home/packs/{}", library.file_name().unwrap().display()),
        std::fs::read(&library).unwrap(),
    );
    sandbox.run(&["trust", library.to_str().unwrap()]);
    let mut document = open(
        sandbox
            .pack("it", "")
            .write("it/rooms/cave.yaml", Stage::layout(&["b"], "b: blink-bat:blink-bat")),
    );
    let registry = check(&sandbox, &document).registry;
    let params = Schema { catalog: &registry.catalog, pack: "it" }
        .params(waydown_content::Category::Thing, &Yaml::scalar("blink-bat:blink-bat"));
    assert_eq!(
        params.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(),
        ["range", "rest", "aggression", "with"]
    );
    requirements::require_what_is_used(&mut document, &registry.catalog, "rooms/cave.yaml")
        .unwrap();
    assert_eq!(check(&sandbox, &document).problems, []);
}

#[test]
fn a_problem_leads_to_its_tile_or_its_field() {
    let cases = [
        (
            "rooms/a.yaml",
            Stage::layout(&["@.Dk"], "D: locked-door, k: key"),
            "layout",
            Some(Pos::new(3, 1)),
            "locked away behind it",
        ),
        (
            "rooms/a.yaml",
            Stage::layout(&["@.", ".x"], ""),
            "layout",
            Some(Pos::new(2, 2)),
            "not in the legend",
        ),
        (
            "rooms/a.yaml",
            Stage::layout(&["@ks"], "k: key, s: spidr"),
            "legend",
            Some(Pos::new(3, 1)),
            "`spidr`",
        ),
        ("monsters/a.yaml", "name: A\nspeed: fast\nhealth: 1".to_owned(), "speed", None, "`fast`"),
    ];
    for (path, yaml, key, tile, words) in cases {
        let sandbox = Sandbox::default();
        let document = open(sandbox.pack("it", "").write(&format!("it/{path}"), yaml));
        let problem = &check(&sandbox, &document).problems[0];
        let location = locate::locate(&document, problem);
        assert_eq!(
            (
                location.address.path.as_str(),
                location.keys[0].as_str(),
                location.tile,
                problem.cause.contains(words)
            ),
            (path, key, tile, true),
            "{problem}"
        );
    }
}
