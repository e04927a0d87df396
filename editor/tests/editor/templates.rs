//! The templates that + offers.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use waydown_content::FileType;
use waydown_editor::document::Yaml;
use waydown_editor::model::templates::Template;
use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::{check, open};

fn folder(template: &Template) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("templates").join(template.folder)
}

#[test]
fn each_template_does_what_its_scenarios_say() {
    assert_eq!(Template::all().len(), 7);
    for template in Template::all() {
        let (sandbox, folder) = (Sandbox::default(), folder(template));
        assert_eq!(sandbox.run(&["check", folder.to_str().unwrap()]).0, 0, "{}", template.folder);
        let read = |path: PathBuf| Yaml::parse(&fs::read_to_string(path).unwrap());
        let scenarios =
            fs::read_dir(folder.join("scenarios")).unwrap().map(|it| read(it.unwrap().path()));
        let drawn: Vec<Yaml> = scenarios.filter(|it| !it.get("layout").is_null()).collect();
        assert!(!drawn.is_empty());
        // A scenario cannot place a room, so it has a copy.
        if template.file_type == FileType::Room {
            let room = read(folder.join("rooms/ID.yaml"));
            assert!(
                drawn
                    .iter()
                    .all(|it| ["layout", "legend"].iter().all(|key| it.get(key) == room.get(key)))
            );
        }
    }
}

#[test]
fn two_of_each_work_together_whatever_they_are_called() {
    let sandbox = Sandbox::default();
    let mut document = open(sandbox.pack("it", ""));
    let registry = check(&sandbox, &document).registry;
    for template in Template::all() {
        for name in ["Old {}", "ID: \"NAME\" #1 {}"].map(|it| it.replace("{}", template.folder)) {
            let path = template.create(&mut document, &registry.catalog, &name).unwrap();
            assert_eq!(document.yaml(&path).unwrap().get("name").text(), Some(&*name));
        }
    }
    document.save().unwrap();
    assert_eq!(sandbox.run(&["check", "it"]).1, "it: ok\n");
}

#[test]
fn a_template_is_one_step_and_none_of_it_is_made_if_any_id_is_taken() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/statuses/ale-effect.yaml", "duration: 2");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click_each(&["New object", "A potion"]);
    designer.enter("Ale");
    assert!(designer.has("already has a `ale-effect`") && designer.paths().len() == 2);
    designer.enter("Mead");
    assert_eq!(
        designer.paths(),
        ["objects/mead.yaml", "pack.yaml", "statuses/ale-effect.yaml", "statuses/mead-effect.yaml"]
    );
    designer.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(designer.paths().len(), 2);
}
