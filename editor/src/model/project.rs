//! An open pack together with its latest check, and the work that needs both.

use std::env;
use std::process::Command;

use waydown_content::{Catalog, FileType, Id};
use waydown_rules::{Begin, Start};

use super::address::Address;
use super::checker::{Checker, Surroundings};
use super::jobs::Jobs;
use super::listing::Listing;
use super::requirements;
use super::resized::ResizedSheets;
use crate::document::{Document, EditError, Yaml};

pub struct Project {
    pub document: Document,
    pub surroundings: Surroundings,
    pub checker: Checker,
    pub resized: ResizedSheets,
    pub listing: Listing,
    pub jobs: Jobs,
    pub player: Player,
}

/// Who plays playtests, and whom monsters are measured against.
#[derive(Clone, Default, PartialEq)]
pub struct Player {
    /// In a campaign that has no such hero, its usual one.
    pub hero: Option<Id>,
    /// A playtest begins with her as she typically is at this depth.
    pub depth: Option<u32>,
}

impl Player {
    /// The beginning of the first of these packs' campaigns, or else of base's.
    pub fn start(&self, catalog: &Catalog, packs: &[&str]) -> Start {
        let own = packs.iter().find_map(|it| catalog.pack(it)?.campaign.as_ref());
        let heroes =
            own.or(catalog.campaign_for(Id::BASE)).into_iter().flat_map(|it| it.all_heroes());
        let hero = heroes.map(|it| &it.id).find(|it| Some(*it) == self.hero.as_ref());
        Start {
            campaign: own.map(|it| it.pack.clone()),
            hero: hero.map(Id::to_string),
            ..Start::default()
        }
    }
}

impl Project {
    /// Reads and checks all of the pack, which takes a while.
    pub fn new(document: Document, surroundings: Surroundings, jobs: Jobs) -> Self {
        let waker = jobs.clone();
        let checker = Checker::start(&document, surroundings.clone(), move || waker.wake());
        let (resized, listing, player) = Default::default();
        let mut project = Self { document, surroundings, checker, resized, listing, jobs, player };
        project.follow_document();
        project
    }

    pub fn follow_document(&mut self) {
        self.resized.update(&self.document);
        self.listing.update(&self.document);
    }

    /// Whether the latest check has caught up with the last edit. Whoever asks is taken to wait for that.
    pub fn is_checked(&self) -> bool {
        let is_checked = self.checker.latest.revision == self.document.revision();
        if !is_checked {
            self.jobs.note_waiting();
        }
        is_checked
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
    pub fn start(&self, shown: Option<&Address>, seed: u64) -> Result<Start, EditError> {
        let checked = &self.checker.latest;
        if let Some(problem) =
            checked.problems.iter().find(|it| it.is_error() && !checked.is_playable)
        {
            return Err(EditError::Refused(format!(
                "The pack cannot be played until its errors are mended. The first is: {}",
                problem.cause
            )));
        }
        let pack = shown.and_then(|it| it.pack.as_deref()).unwrap_or(self.document.pack_id());
        let campaign = Begin::Depth(self.player.depth.unwrap_or(1));
        let begin = match shown
            .and_then(|it| FileType::of(&it.path))
            .map(|(file_type, id)| (file_type, Id::new(pack, id).to_string()))
        {
            Some((FileType::Room, id)) => Begin::Room(id),
            Some((FileType::Level, id)) => Begin::Level(id),
            Some((FileType::Monster | FileType::Object, id)) => Begin::Monster(id),
            Some((FileType::Scenario, id)) => Begin::Scenario(id),
            Some((FileType::Tileset, id)) => drawn_with(self.catalog(), &id).unwrap_or(campaign),
            _ => campaign,
        };
        let trying =
            if matches!(begin, Begin::Monster(_)) { self.document.pack_id() } else { pack };
        Ok(Start { seed, begin, ..self.player.start(self.catalog(), &[trying, pack]) })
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
            .args(start.campaign.map(|it| format!("--campaign={it}")))
            .args(start.hero.map(|it| format!("--hero={it}")));
        let mut game = command.spawn().map_err(|cause| EditError::Disk { path: program, cause })?;
        std::thread::spawn(move || game.wait());
        Ok(())
    }
}

/// A room or a level that has this tileset.
fn drawn_with(catalog: &Catalog, tileset: &str) -> Option<Begin> {
    let is_it = |own: &Option<Id>| own.as_ref().is_some_and(|it| it.as_str() == tileset);
    let room = catalog.rooms.values().find(|it| is_it(&it.tileset));
    let level = catalog.levels.values().find(|it| is_it(&it.tileset));
    room.map(|it| Begin::Room(it.id.to_string()))
        .or(level.map(|it| Begin::Level(it.id.to_string())))
}
