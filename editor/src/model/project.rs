//! An open pack together with its latest check, and the work that needs both.

use std::env;
use std::process::Command;

use waydown_content::{Catalog, FileType, Id};
use waydown_rules::{Begin, Start};

use super::address::Address;
use super::checker::{Checker, Surroundings};
use super::requirements;
use super::resized::ResizedSheets;
use crate::document::{Document, EditError, Yaml};

pub struct Project {
    pub document: Document,
    pub surroundings: Surroundings,
    pub checker: Checker,
    pub resized: ResizedSheets,
}

/// The first of these packs that has a campaign, and so a hero. `None` means base's.
pub fn first_campaign<'a>(catalog: &Catalog, packs: &[&'a str]) -> Option<&'a str> {
    packs.iter().copied().find(|pack| catalog.pack(pack).is_some_and(|it| it.campaign.is_some()))
}

impl Project {
    /// `wake` is called, from another thread, when a check has finished.
    pub fn new(
        document: Document,
        surroundings: Surroundings,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let checker = Checker::start(&document, surroundings.clone(), wake);
        Self { document, surroundings, checker, resized: ResizedSheets::default() }
    }

    /// What the latest check loaded, which may be a few edits behind.
    pub fn catalog(&self) -> &Catalog {
        &self.checker.latest.registry.catalog
    }

    /// Changes a file, and requires any other pack that it comes to use.
    pub fn set(&mut self, path: &str, value: &Yaml) -> Result<(), EditError> {
        self.document.set(path, value)?;
        let catalog = &self.checker.latest.registry.catalog;
        requirements::require_what_is_used(&mut self.document, catalog, path)
    }

    /// Returns how many files were written or deleted.
    pub fn save(&mut self) -> Result<usize, EditError> {
        let count = self.document.unsaved().len();
        self.document.save().map_err(|cause| {
            EditError::Refused(format!(
                "The pack was not saved, and your edits are still here. {cause}"
            ))
        })?;
        Ok(count)
    }

    pub fn trust_native_code(&mut self) -> Result<(), EditError> {
        for library in &self.checker.latest.untrusted {
            let agreed = library.agree(&self.surroundings.home);
            agreed.map_err(|cause| EditError::Disk { path: library.pack.clone(), cause })?;
        }
        self.checker.check_again(&self.document);
        Ok(())
    }

    /// A game that begins with the room, level, scenario, monster or object in the file `shown`, or
    /// else with the campaign.
    pub fn start(&mut self, shown: Option<&Address>, seed: u64) -> Result<Start, EditError> {
        let checked = self.checker.wait(&self.document);
        if let Some(problem) =
            checked.problems.iter().find(|it| it.is_error() && !checked.is_playable)
        {
            return Err(EditError::Refused(format!(
                "The pack cannot be played until its errors are mended. The first is: {}",
                problem.cause
            )));
        }
        let pack = shown.and_then(|it| it.pack.as_deref()).unwrap_or(self.document.pack_id());
        let begin = match shown
            .and_then(|it| FileType::of(&it.path))
            .map(|(file_type, id)| (file_type, Id::new(pack, id).to_string()))
        {
            Some((FileType::Room, id)) => Begin::Room(id),
            Some((FileType::Level, id)) => Begin::Level(id),
            Some((FileType::Monster | FileType::Object, id)) => Begin::Monster(id),
            Some((FileType::Scenario, id)) => Begin::Scenario(id),
            _ => Begin::default(),
        };
        let trying =
            if matches!(begin, Begin::Monster(_)) { self.document.pack_id() } else { pack };
        let campaign = first_campaign(&checked.registry.catalog, &[trying, pack]);
        Ok(Start { hero: None, campaign: campaign.map(str::to_owned), seed, begin, branch: 0 })
    }

    /// Saves, and then starts the game's own program, which lies beside the editor's.
    pub fn run_game(&mut self, start: Start) -> Result<(), EditError> {
        let program = self
            .surroundings
            .vetter
            .program
            .with_file_name(format!("waydown{}", env::consts::EXE_SUFFIX));
        let place = match start.begin {
            Begin::Room(id) => format!("--room={id}"),
            Begin::Level(id) => format!("--level={id}"),
            Begin::Monster(id) => format!("--monster={id}"),
            Begin::Depth(depth) => format!("--depth={depth}"),
            Begin::Scenario(_) => {
                let advice = "The game does not open a scenario. Press F6 to play it here.";
                return Err(EditError::Refused(advice.into()));
            }
        };
        self.save()?;
        let mut command = Command::new(&program);
        command
            .arg("--pack")
            .arg(self.document.plain_root())
            .args([place, format!("--seed={}", start.seed)])
            .args(start.campaign.map(|it| format!("--campaign={it}")));
        let mut game = command.spawn().map_err(|cause| EditError::Disk { path: program, cause })?;
        std::thread::spawn(move || game.wait());
        Ok(())
    }
}
