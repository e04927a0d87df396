//! The packs that were found, each with its problems and a switch.

use waydown_content::{Catalog, Category, Cover, Id, Sheet};
use waydown_host::{CodeKind, Report, Switches};
use waydown_plugin::Direction::East;
use waydown_rules::Tone;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis, drawn_cover};

use super::pack_details::{self, PackDetails};
use super::trust;
use crate::cached::{Cached, RegistryKey};
use crate::context::{App, Nav};
use crate::packs::{file_name, shortened};

const PROBLEMS_SHOWN: usize = 3;
const COLLISIONS_SHOWN: usize = 2;
const ABOUT: Input = Input::Direction(East);

#[derive(Default)]
pub struct PackList {
    selection: Selection,
    /// By the chosen row and the packs.
    cover: Cached<(usize, RegistryKey), Option<Sheet>>,
}

impl Screen<App> for PackList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let App { loaded, home, .. } = &*nav.context;
        if input == ABOUT {
            let chosen = loaded.reports.get(self.selection.index(loaded.reports.len()));
            if let Some(manifest) = chosen.and_then(|it| it.manifest.as_ref()) {
                nav.open(PackDetails::new(manifest, &loaded.registry.catalog));
            }
            return;
        }
        match self.selection.take(input, loaded.reports.len()).map(|row| &loaded.reports[row]) {
            Some(Report { untrusted: Some(library), is_off: false, .. }) => {
                trust::ask(nav, &library.clone())
            }
            // The row changes once the watcher has seen the switch and reloaded the packs.
            Some(report) if !report.named => {
                if let Err(cause) = Switches::set(home, report, report.is_off) {
                    nav.open(Question::complaint("The switch could not be stored", cause));
                }
            }
            None if input == Input::Back => nav.close(),
            _ => {}
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, App { loaded, home, .. }: &App, _: Millis) {
        let chosen = self.selection.index(loaded.reports.len());
        let rows = loaded
            .reports
            .iter()
            .enumerate()
            .map(|(index, it)| row(it, &loaded.registry.catalog, index == chosen))
            .collect();
        let folder = home.path("packs").unwrap_or_default();
        let footer = format!(
            "To add one, drop its folder, zip, module or library on this window, or put it in {}",
            folder.display()
        );
        let read = || loaded.reports.get(chosen).and_then(|it| cover(it, &loaded.registry.catalog));
        let cover = self.cover.get((chosen, RegistryKey::of(&loaded.registry)), read);
        List { heading: "Packs", rows, footer }.draw_with_picture(
            pen,
            self.selection,
            cover.as_ref(),
        );
    }
}

/// Its own, or else one that is drawn from what it holds.
fn cover(report: &Report, catalog: &Catalog) -> Option<Sheet> {
    let own = report.files.as_ref().and_then(Cover::read).and_then(Result::ok);
    let drawn = || report.id().filter(|_| report.loaded()).map(|id| drawn_cover(catalog, id));
    own.or_else(drawn).map(Sheet::whole)
}

/// Only the chosen row shows its details, and some take long to work out.
fn row(report: &Report, catalog: &Catalog, is_chosen: bool) -> Row {
    let (state, tone) = match report {
        _ if report.is_off => ("Off", Tone::Plain),
        _ if report.untrusted.is_some() => ("Not run", Tone::Story),
        _ if report.is_unused => ("Not used", Tone::Plain),
        _ if !report.loaded() => ("Error", Tone::Bad),
        _ if report.id() == Some(Id::BASE) => ("Built in", Tone::Good),
        _ if report.named => ("Named with --pack", Tone::Good),
        _ => ("On", Tone::Good),
    };
    let description = report.manifest.iter().map(|it| (it.description.clone(), Tone::Plain));
    let author = report
        .manifest
        .iter()
        .filter(|it| !it.author.is_empty())
        .map(|it| (format!("Made by {}", it.author), Tone::Plain));
    let id = report.id().filter(|_| report.loaded() && is_chosen);
    let contents = id.map(|id| (contents(catalog, id), Tone::Plain));
    let collisions =
        id.into_iter().flat_map(|id| pack_details::collisions(catalog, id)).take(COLLISIONS_SHOWN);
    let (mark, code) = match report.code {
        CodeKind::Data => ("data", ("It has no code.", Tone::Plain)),
        CodeKind::Sandboxed => (
            "sandboxed",
            ("Its code is sandboxed: it can reach nothing but the game.", Tone::Plain),
        ),
        CodeKind::Native if report.library.is_none() => {
            ("native", ("Its code is part of the game.", Tone::Plain))
        }
        CodeKind::Native => {
            ("native", ("It has native code, which is not sandboxed.", Tone::Story))
        }
    };
    let in_use =
        report.id().and_then(|id| catalog.pack(id)).filter(|_| report.is_unused).map(|it| {
            let line = match Some(&*it.manifest.id) == report.id() {
                true => format!(
                    "New games get version {}, the newest that meets every requirement.",
                    it.manifest.version
                ),
                false => format!("New games get {}, which has taken its place.", it.manifest.name),
            };
            (line, Tone::Plain)
        });
    let problems = report
        .problems
        .iter()
        .filter(|_| report.untrusted.is_none())
        .take(PROBLEMS_SHOWN)
        .map(|it| (shortened(report, it).to_string(), Tone::Bad));
    let switch = (!report.named).then(|| {
        let text = match report {
            Report { is_off: true, .. } => "Choosing it turns it on, for new games.",
            Report { untrusted: Some(_), .. } => {
                "You have not agreed to run that. Choosing it asks."
            }
            Report { is_unused: true, .. } => "Choosing it turns every version off, for new games.",
            _ => "Choosing it turns it off, for new games. A run that has it keeps it.",
        };
        (format!("{}: {text}", file_name(report)), Tone::Plain)
    });
    let name = report
        .manifest
        .as_ref()
        .map_or(file_name(report), |it| format!("{} {}", it.name, it.version));
    Row {
        label: format!("{name} ({mark})"),
        state: (state.to_owned(), tone),
        details: problems
            .chain(description)
            .chain(author)
            .chain(collisions.map(|it| (it, Tone::Story)))
            .chain(contents)
            .chain(in_use)
            .chain([(code.0.to_owned(), code.1)])
            .chain(switch)
            .collect(),
        is_adjustable: false,
        action: report.manifest.as_ref().map(|_| ("About…", ABOUT)),
    }
}

/// Such as "2 monsters, 1 room".
fn contents(catalog: &Catalog, pack: &str) -> String {
    let own = |ids: &mut dyn Iterator<Item = &Id>| ids.filter(|id| id.pack() == pack).count();
    let kinds = |monsters| {
        own(&mut catalog.kinds.values().filter(|it| it.is_monster == monsters).map(|it| &it.id))
    };
    let code = |category| own(&mut catalog.ids(category).iter());
    let if_any = |count: usize, one: &str, many: String| match count {
        0 => None,
        1 => Some(one.to_owned()),
        _ => Some(many),
    };
    let (monsters, objects, statuses) =
        (kinds(true), kinds(false), own(&mut catalog.statuses.keys()));
    let (rooms, levels) = (own(&mut catalog.rooms.keys()), own(&mut catalog.levels.keys()));
    let (generators, strategies) = (code(Category::Generator), code(Category::Strategy));
    let behaviours = code(Category::MonsterBehaviour) + code(Category::ObjectBehaviour);
    let counts = [
        catalog.pack(pack).and_then(|it| it.campaign.as_ref()).map(|_| "1 campaign".to_owned()),
        if_any(monsters, "1 monster", format!("{monsters} monsters")),
        if_any(objects, "1 object", format!("{objects} objects")),
        if_any(statuses, "1 status", format!("{statuses} statuses")),
        if_any(rooms, "1 room", format!("{rooms} rooms")),
        if_any(levels, "1 level", format!("{levels} levels")),
        if_any(generators, "1 generator", format!("{generators} generators")),
        if_any(strategies, "1 strategy", format!("{strategies} strategies")),
        if_any(behaviours, "1 behaviour", format!("{behaviours} behaviours")),
    ];
    let named = counts.into_iter().flatten();
    named.collect::<Vec<_>>().join(", ")
}
