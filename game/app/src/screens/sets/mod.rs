//! Choosing a new game's set: its packs, their order, their share and their options.

mod naming;
mod rows;

use waydown_content::{Id, OptionType, PackOption};
use waydown_plugin::Direction::{East, West};
use waydown_saves::SetFile;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::{List, Pen, Selection};
use waydown_scene::{Input, Millis};

use self::naming::Naming;
use self::rows::{Line, ResolvedSet};
use super::switching;
use crate::cached::{Cached, RegistryKey};
use crate::choosing;
use crate::cli::StartArgs;
use crate::context::{App, Nav, fresh_seed};
use crate::kept::{PackSet, free_path};

const SHARE_STEP: i32 = 5;
/// A number with a wide range gets from end to end in about so many steps.
const MOST_STEPS: i32 = 100;

pub struct SetList {
    /// The campaign, the hero and the seed that New game has.
    start: StartArgs,
    selection: Selection,
    /// By the chosen set's list of packs, and the packs that are loaded.
    resolved: Cached<(Option<Vec<String>>, RegistryKey), ResolvedSet>,
}

impl SetList {
    pub fn new(start: StartArgs) -> Self {
        Self { start, selection: Selection::default(), resolved: Cached::default() }
    }

    fn resolved(&mut self, app: &App) -> &ResolvedSet {
        let key = (app.sets.chosen().packs.clone(), RegistryKey::of(&app.loaded.registry));
        let campaign = self.start.campaign.as_deref().unwrap_or(Id::BASE);
        self.resolved.get(key, || ResolvedSet::of(app, campaign))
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
        let mut packs = self.resolved(app).packs.clone();
        change(&mut packs);
        match app.sets.chosen().clone() {
            set @ PackSet { packs: None, .. } => {
                app.sets.add(PackSet { packs: Some(packs), ..set })
            }
            _ => app.sets.change(|it| it.packs = Some(packs)),
        }
        let row = self
            .resolved(app)
            .lines(app)
            .iter()
            .position(|it| matches!(it, Line::Pack(own, _) if own == id));
        self.selection.select(row.unwrap_or(0));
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
                let packs = Some(self.resolved(nav.context).packs.clone());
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
        let lines = self.resolved(nav.context).lines(nav.context);
        match input {
            Input::Back => nav.close(),
            Input::Adjust(row, way) if row < lines.len() => {
                self.adjust(&lines[row], way, nav.context)
            }
            Input::Direction(way @ (East | West)) => {
                self.adjust(&lines[self.selection.index(lines.len())], way.delta().0, nav.context)
            }
            _ => {
                if let Some(row) = self.selection.take(input, lines.len()) {
                    self.press(&lines[row], nav);
                }
            }
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let resolved = self.resolved(app);
        let rows = resolved.lines(app).iter().map(|it| resolved.row(it, app)).collect();
        let footer = app.sets.notice().unwrap_or("A run keeps what it began with.".to_owned());
        List { heading: "Packs and options", rows, footer }.draw(pen, self.selection);
    }
}
