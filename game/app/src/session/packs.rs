//! The Packs screen, hot reload, and what is asked after a crash.

use waydown_content::{Catalog, Category, Id};
use waydown_host::{Loaded, Report, Switches};
use waydown_rules::Tone;
use waydown_saves::CrashMark;
use waydown_scene::screens::{Dialog, List, Row};
use waydown_scene::{Action, Millis};

use super::{Screen, Session};
use crate::packs::{file_name, notice, shortened};

const PROBLEMS_SHOWN: usize = 3;

impl Session {
    /// The game in play keeps the packs that it began with. If one of them no longer loads, it keeps
    /// them all as they were.
    pub(super) fn reload(&mut self, loaded: Loaded, now: Millis) {
        let in_play = self.play.game.registry().clone();
        let registry = loaded.only(in_play.editions.iter().map(|it| it.id.as_str()));
        let lost = in_play.editions.iter().filter(|it| registry.catalog.pack(&it.id).is_none());
        self.reload_notices = lost
            .map(|pack| {
                let is_it = |it: &&Report| it.id().is_none_or(|id| id == pack.id);
                let broken = loaded
                    .reports
                    .iter()
                    .filter(is_it)
                    .find_map(|it| notice(it, "is kept as it was"));
                broken.unwrap_or(format!(
                    "The pack `{}` is gone or turned off, but stays in this game.",
                    pack.id
                ))
            })
            .collect();
        if self.reload_notices.is_empty() && registry.editions != in_play.editions {
            let reloaded = self.play.reload(registry, now);
            self.reload_notices.extend(
                reloaded
                    .err()
                    .map(|cause| format!("This run keeps its packs as they were: {cause}.")),
            );
        }
        self.loaded = loaded;
        self.mark_libraries();
    }

    pub(super) fn mark_libraries(&mut self) {
        let native = self.loaded.reports.iter().filter(|it| it.is_native);
        self.crash_mark =
            CrashMark::set(&self.home, &native.map(|it| it.path.clone()).collect::<Vec<_>>());
    }

    fn installed_suspects(&self) -> impl Iterator<Item = &Report> {
        self.loaded
            .reports
            .iter()
            .filter(|it| !it.named && !it.is_off && self.suspects.contains(&it.path))
    }

    pub(super) fn ask_about_crash(&mut self) {
        let names: Vec<_> = self
            .suspects
            .iter()
            .filter_map(|it| it.file_name())
            .map(|it| it.to_string_lossy())
            .collect();
        if names.is_empty() {
            return;
        }
        let told = format!(
            "Waydown did not close properly last time, while these ran native code in it: {}.",
            names.join(", ")
        );
        if self.installed_suspects().next().is_some() {
            let answers =
                [("Turn them off", Action::TurnOffSuspects), ("Keep them on", Action::Back)];
            self.ask(Dialog::new(
                "After a crash",
                [told, "The Packs screen can turn them on again.".into()],
                answers,
            ));
        } else if self.start.is_given() {
            // An author who stops the game from her terminal should not have to answer each time.
            eprintln!("waydown: warning: {}", waydown_content::printable(&told));
        } else {
            self.complain("After a crash", told);
        }
    }

    pub(super) fn turn_off_suspects(&mut self, now: Millis) {
        let switched =
            self.installed_suspects().try_for_each(|it| Switches::set(&self.home, &it.path, false));
        // A game that has already begun has them in it.
        if self.screen == Screen::Playing {
            self.go_to_title(now);
        }
        switched.unwrap_or_else(|cause| self.complain("They could not be turned off", cause));
    }

    /// The change comes back by way of the watcher.
    pub(super) fn switch_pack(&mut self, row: usize) {
        let Some(report) = self.loaded.reports.get(row).filter(|it| !it.named) else { return };
        if let Err(cause) = Switches::set(&self.home, &report.path, report.is_off) {
            self.complain("The switch could not be stored", cause);
        }
    }

    pub(super) fn pack_list(&self) -> List {
        let folder = self.home.path("packs").unwrap_or_default();
        List {
            heading: "Packs",
            rows: self
                .loaded
                .reports
                .iter()
                .map(|it| row(it, &self.loaded.registry.catalog))
                .collect(),
            footer: format!(
                "To add one, drop its folder, zip or library into {}",
                folder.display()
            ),
        }
    }
}

fn row(report: &Report, catalog: &Catalog) -> Row {
    let (state, tone) = match report {
        _ if report.is_off => ("Off", Tone::Plain),
        _ if !report.loaded() => ("Error", Tone::Bad),
        _ if report.id() == Some(Id::BASE) => ("Built in", Tone::Good),
        _ if report.named => ("Named with --pack", Tone::Good),
        _ => ("On", Tone::Good),
    };
    let description = report.manifest.iter().map(|it| (it.description.clone(), Tone::Plain));
    let contents =
        report.id().filter(|_| report.loaded()).map(|id| (contents(catalog, id), Tone::Plain));
    let native = report
        .is_native
        .then(|| ("It runs native code, which is not sandboxed.".to_owned(), Tone::Story));
    let problems = report
        .problems
        .iter()
        .take(PROBLEMS_SHOWN)
        .map(|it| (shortened(report, it).to_string(), Tone::Bad));
    let switch = (!report.named).then(|| {
        let other = if report.is_off { "on" } else { "off" };
        (format!("Choosing it turns {} {other}, for new games.", file_name(report)), Tone::Plain)
    });
    Row {
        label: report
            .manifest
            .as_ref()
            .map_or(file_name(report), |it| format!("{} {}", it.name, it.version)),
        state: (state.to_owned(), tone),
        details: problems.chain(description).chain(contents).chain(native).chain(switch).collect(),
        is_adjustable: false,
    }
}

/// Such as "2 monsters, 1 room".
fn contents(catalog: &Catalog, pack: &str) -> String {
    let own = |ids: &mut dyn Iterator<Item = &Id>| ids.filter(|id| id.pack() == pack).count();
    let kinds = |monsters| {
        own(&mut catalog.kinds.values().filter(|it| it.is_monster == monsters).map(|it| &it.id))
    };
    let code = |strategies| {
        own(&mut catalog
            .behaviours
            .keys()
            .filter(|(it, _)| (*it == Category::Strategy) == strategies)
            .map(|(_, id)| id))
    };
    let counts = [
        (
            catalog.pack(pack).iter().filter(|it| it.campaign.is_some()).count(),
            "campaign",
            "campaigns",
        ),
        (kinds(true), "monster", "monsters"),
        (kinds(false), "object", "objects"),
        (own(&mut catalog.statuses.keys()), "status", "statuses"),
        (own(&mut catalog.rooms.keys()), "room", "rooms"),
        (own(&mut catalog.levels.keys()), "level", "levels"),
        (code(true), "strategy", "strategies"),
        (code(false), "behaviour", "behaviours"),
    ];
    let named = counts
        .iter()
        .filter(|(count, ..)| *count > 0)
        .map(|(count, one, many)| format!("{count} {}", if *count == 1 { one } else { many }));
    named.collect::<Vec<_>>().join(", ")
}
