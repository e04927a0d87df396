//! Files that are dropped on the window.

use std::path::Path;

use waydown_saves::SetFile;
use waydown_scene::screens::question::Question;

use super::{playing, switching};
use crate::choosing::is_set_file;
use crate::cli::StartArgs;
use crate::context::Nav;
use crate::failure::Failure;
use crate::kept::PackSet;

pub fn take(nav: &mut Nav, path: &Path) {
    if is_set_file(path) { open_set(nav, path) } else { install(nav, path) }
}

fn install(nav: &mut Nav, path: &Path) {
    let file = path.file_name().unwrap_or_default().display();
    let question = match nav.context.loaded.install(path, &nav.context.home) {
        Ok(packs) => {
            let names = packs.iter().map(|it| {
                it.manifest
                    .as_ref()
                    .map_or(file.to_string(), |it| format!("{} {}", it.name, it.version))
            });
            let told = [
                names.collect::<Vec<_>>().join(", "),
                "It is on for new games, and Packs lists it.".to_owned(),
            ];
            Question::new("Installed", told).way_out("OK")
        }
        Err(cause) => Question::complaint("It was not installed", format!("{file}: {cause}")),
    };
    nav.open(question);
}

fn open_set(nav: &mut Nav, path: &Path) {
    let file = match SetFile::read(path) {
        Ok(file) => file,
        Err(cause) => return nav.open(Question::complaint("It cannot be opened", cause)),
    };
    if let Err(lacking) = file.packs_from(&nav.context.loaded) {
        return switching::complain(nav, Failure::Lacking(lacking));
    }
    let mut start = StartArgs::default();
    start.set.name_or_file = Some(path.to_string_lossy().into_owned());
    let ids: Vec<String> = file.packs.iter().map(|it| it.id.clone()).collect();
    let told = [format!("Seed {}", file.seed), format!("Packs: {}.", ids.join(", "))];
    let set = PackSet { name: file.name, packs: Some(ids), setup: file.setup };
    let question = Question::new("You have all that it needs", told)
        .answer("Play it", |nav| switching::new_game(nav, start, playing::show))
        .answer("Keep it as a set", |nav: &mut Nav| nav.context.sets.add(set));
    nav.open(question.way_out("Back"));
}
