//! Choosing a new game's set: its packs, their order, their share and their options.

use std::sync::{Arc, Weak};

use waydown_content::{Catalog, Id, OptionType, PackOption};
use waydown_plugin::Direction::{East, West};
use waydown_rules::Tone;
use waydown_runtime::Registry;
use waydown_saves::SetFile;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis};

use super::naming::Naming;
use super::problem_report::free_path;
use super::{pack_details, switching};
use crate::choosing;
use crate::cli::StartArgs;
use crate::context::{App, Nav, fresh_seed};
use crate::kept::PackSet;

const SHARE_STEP: i32 = 5;
/// A number with a wide range gets from end to end in about so many steps.
const MOST_STEPS: i32 = 100;

#[derive(Clone)]
enum Line {
    Set,
    Share,
    Option(PackOption),
    /// With its place among those that are in the set.
    Pack(String, Option<usize>),
    Copy,
    Export,
    Delete,
}

/// What the chosen set comes to.
struct Outcome {
    made_for: (Option<Vec<String>>, Weak<Registry>),
    /// In load order, without base.
    packs: Vec<String>,
    /// Its packs, and those of them that take part; or what is lacking.
    registries: Result<[Arc<Registry>; 2], Vec<String>>,
}

pub struct SetList {
    /// The campaign, the hero and the seed that New game has.
    start: StartArgs,
    selection: Selection,
    outcome: Option<Outcome>,
}

impl Outcome {
    fn of(App { loaded, sets, .. }: &App, campaign: &str) -> Self {
        let set = sets.chosen();
        let registries = choosing::packs_of(loaded, set, campaign).map(|all| {
            let campaign = all.catalog.pack(campaign).and_then(|it| it.campaign.as_ref());
            [all.clone(), loaded.narrowed(&all, campaign)]
        });
        let mut packs = match &registries {
            Ok([all, _]) => all.editions.iter().map(|it| it.id.clone()).collect(),
            Err(_) => set.packs.clone().unwrap_or_default(),
        };
        packs.retain(|it| it != Id::BASE);
        Self { made_for: (set.packs.clone(), Arc::downgrade(&loaded.registry)), packs, registries }
    }

    fn catalog(&self) -> Option<&Catalog> {
        Some(&self.registries.as_ref().ok()?[1].catalog)
    }

    fn lines(&self, app: &App) -> Vec<Line> {
        let options = self.catalog().map(Catalog::options).unwrap_or_default().into_iter().cloned();
        let mut others: Vec<&str> = app.loaded.reports.iter().filter_map(|it| it.id()).collect();
        others.retain(|id| *id != Id::BASE && !self.packs.iter().any(|it| it == id));
        others.sort_unstable();
        others.dedup();
        let own =
            self.packs.iter().enumerate().map(|(place, id)| Line::Pack(id.clone(), Some(place)));
        let mut lines = vec![Line::Set, Line::Share];
        lines.extend(options.map(Line::Option).chain(own));
        lines.extend(others.into_iter().map(|id| Line::Pack(id.to_owned(), None)));
        lines.extend([Line::Copy, Line::Export]);
        lines.extend(app.sets.chosen().packs.as_ref().map(|_| Line::Delete));
        lines
    }

    fn row(&self, line: &Line, app: &App) -> Row {
        let set = app.sets.chosen();
        let adjustable = |label, value, details| Row {
            is_adjustable: true,
            ..Row::setting(label, value, details)
        };
        match line {
            Line::Set => {
                let mut row = adjustable(
                    "Set",
                    set.title().to_owned(),
                    "A set is some packs in an order, with their options.",
                );
                let lacking = self.registries.as_ref().err().into_iter().flatten();
                row.details.extend(lacking.map(|it| (format!("It needs {it}."), Tone::Bad)));
                row
            }
            Line::Share => adjustable(
                "Add-ons' share",
                format!("{}%", set.setup.share),
                "The most of the monsters, loot and rooms that add-ons bring by chance. A level keeps its healing whatever this is.",
            ),
            Line::Option(option) => {
                let value = option.settled(set.setup.options.get(&option.id).copied());
                let shown = match option.option_type {
                    OptionType::Flag => if value == 0 { "Off" } else { "On" }.to_owned(),
                    OptionType::Number => value.to_string(),
                    OptionType::Choice => {
                        option.choices.get(value as usize).cloned().unwrap_or_default()
                    }
                };
                adjustable(&option.name, shown, &option.help)
            }
            Line::Pack(id, place) => self.pack_row(id, *place, app),
            Line::Copy => Row::setting(
                "Keep as a new set…",
                String::new(),
                "Copies all of this under a name.",
            ),
            Line::Export => Row::setting(
                "Export with a seed",
                String::new(),
                "Writes one small file. A friend who drops it on her window gets the same game.",
            ),
            Line::Delete => Row::setting(
                "Delete this set…",
                String::new(),
                "Its packs stay installed, and its runs go on.",
            ),
        }
    }

    fn pack_row(&self, id: &str, place: Option<usize>, app: &App) -> Row {
        let manifest =
            app.loaded.reports.iter().filter_map(|it| it.manifest.as_ref()).find(|it| it.id == id);
        let name = manifest.map_or(id, |it| &it.name);
        let Some(place) = place else {
            return Row {
                state: ("Left out".to_owned(), Tone::Plain),
                ..Row::setting(name, String::new(), "Choosing it puts it in.")
            };
        };
        let advice = "Choosing it leaves it out. The arrows move it, though never before what it requires. A later pack's change wins.";
        let mut row =
            Row { is_adjustable: true, ..Row::setting(name, (place + 1).to_string(), advice) };
        match self.catalog() {
            Some(catalog) if catalog.pack(id).is_some() => row
                .details
                .extend(pack_details::collisions(catalog, id).map(|it| (it, Tone::Story))),
            Some(_) => row.details.push((
                "It takes no part in this campaign, so the run will not need it.".to_owned(),
                Tone::Story,
            )),
            None => {}
        }
        row
    }
}

impl SetList {
    pub fn new(start: StartArgs) -> Self {
        Self { start, selection: Selection::default(), outcome: None }
    }

    fn outcome(&mut self, app: &App) -> &Outcome {
        let packs = Arc::downgrade(&app.loaded.registry);
        self.outcome.take_if(|it| {
            it.made_for.0 != app.sets.chosen().packs || !it.made_for.1.ptr_eq(&packs)
        });
        self.outcome.get_or_insert_with(|| {
            Outcome::of(app, self.start.campaign.as_deref().unwrap_or(Id::BASE))
        })
    }

    fn adjust(&mut self, line: &Line, way: i32, app: &mut App) {
        match line {
            Line::Set => app.sets.turn(way),
            Line::Share => app.sets.change(|it| {
                it.setup.share = (i32::from(it.setup.share) + way * SHARE_STEP).clamp(0, 100) as u8
            }),
            Line::Option(option) => app.sets.change(|set| {
                let ((least, most), value) =
                    (option.range(), option.settled(set.setup.options.get(&option.id).copied()));
                let next = match option.option_type {
                    OptionType::Number => value + way * ((most - least) / MOST_STEPS).max(1),
                    _ => (value + way).rem_euclid(most + 1),
                };
                set.setup.options.insert(option.id.clone(), next.clamp(least, most));
            }),
            Line::Pack(id, Some(place)) => self.change_packs(id, app, |packs| {
                let next = place.saturating_add_signed(way as isize).min(packs.len() - 1);
                packs.swap(*place, next);
            }),
            _ => {}
        }
    }

    /// The set of all that are on has no list of its own, so a change makes a new set. The cursor stays with `id`.
    fn change_packs(&mut self, id: &str, app: &mut App, change: impl FnOnce(&mut Vec<String>)) {
        let mut packs = self.outcome(app).packs.clone();
        change(&mut packs);
        match app.sets.chosen().clone() {
            set @ PackSet { packs: None, .. } => {
                app.sets.add(PackSet { packs: Some(packs), ..set })
            }
            _ => app.sets.change(|it| it.packs = Some(packs)),
        }
        let row = self
            .outcome(app)
            .lines(app)
            .iter()
            .position(|it| matches!(it, Line::Pack(own, _) if own == id));
        self.selection.point_at(Input::Choose(row.unwrap_or(0)));
    }

    fn press(&mut self, line: &Line, nav: &mut Nav) {
        match line {
            Line::Pack(id, None) => {
                self.change_packs(id, nav.context, |packs| packs.push(id.clone()))
            }
            Line::Pack(id, Some(place)) => {
                self.change_packs(id, nav.context, |packs| _ = packs.remove(*place))
            }
            Line::Copy => {
                let packs = Some(self.outcome(nav.context).packs.clone());
                nav.open(Naming::new(PackSet { packs, ..nav.context.sets.chosen().clone() }));
            }
            Line::Export => self.export(nav),
            Line::Delete => {
                let question =
                    Question::new("Delete this set?", [nav.context.sets.chosen().title()])
                        .way_out("Keep it");
                nav.open(
                    question.answer("Delete it", |nav: &mut Nav| nav.context.sets.delete_chosen()),
                );
            }
            Line::Option(PackOption { option_type: OptionType::Flag, .. }) => {
                self.adjust(line, 1, nav.context)
            }
            Line::Set | Line::Share | Line::Option(_) => {}
        }
    }

    fn export(&self, nav: &mut Nav) {
        let App { loaded, home, sets, .. } = &*nav.context;
        let mut chosen = self.start.clone();
        chosen.chosen = Some(sets.chosen().clone());
        let written =
            choosing::begin(loaded, home, &chosen, fresh_seed()).and_then(|(registry, start)| {
                let path = free_path(home, "sets", (&start.seed.to_string(), SetFile::EXTENSION));
                SetFile::of(&sets.chosen().name, &registry, &start).write(&path)?;
                Ok([
                    path.display().to_string(),
                    format!(
                        "To play the same game yourself, type the seed {} at New game.",
                        start.seed
                    ),
                ])
            });
        match written {
            Ok(told) => nav.open(Question::new("The set is written", told).way_out("OK")),
            Err(cause) => switching::complain(nav, cause),
        }
    }
}

impl Screen<App> for SetList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let lines = self.outcome(nav.context).lines(nav.context);
        match input {
            Input::Back => nav.close(),
            Input::Adjust(row, way) if row < lines.len() => {
                self.adjust(&lines[row], way, nav.context)
            }
            Input::Direction(way @ (East | West)) => {
                self.adjust(&lines[self.selection.index(lines.len())], way.delta().0, nav.context)
            }
            _ => self
                .selection
                .take(input, lines.len())
                .into_iter()
                .for_each(|row| self.press(&lines[row], nav)),
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let outcome = self.outcome(app);
        let rows = outcome.lines(app).iter().map(|it| outcome.row(it, app)).collect();
        let footer = app.sets.notice().unwrap_or("A run keeps what it began with.".to_owned());
        List { heading: "Packs and options", rows, footer }.draw(pen, self.selection);
    }
}
