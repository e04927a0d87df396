//! Measuring a monster in the background: a rough answer first, and then finer ones.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use waydown_content::{FileType, Id, Kind, PackFiles, limits, yaml_stem};
use waydown_lab::{Arena, Arrival, Fighter, typical_arrivals};
use waydown_rules::Start;
use waydown_runtime::Registry;
use xxhash_rust::xxh3::xxh3_64;

const ROUGH_FIGHTS: u64 = 12;
const FINE_FIGHTS: u64 = 200;
const RIVAL_FIGHTS: u64 = 60;
const ARRIVAL_GAMES: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// The share of her health that a fight costs the hero, from 0 to 1.
    pub toll: f64,
    /// The share of the fights that she loses.
    pub deaths: f64,
    pub turns: f64,
}

#[derive(Clone, Default)]
pub struct Balance {
    /// The number of the question that this answers.
    pub question: u64,
    pub fights: u64,
    /// Whether the hero has the stats that the bot typically arrives with. Until those are known,
    /// she has her starting stats.
    pub is_typical: bool,
    pub own: BTreeMap<u32, Reading>,
    /// By depth, the other monsters that turn up there, each by name.
    pub rivals: BTreeMap<u32, Vec<(String, Reading)>>,
    pub is_finished: bool,
}

#[derive(Clone)]
struct Matchup {
    number: u64,
    registry: Arc<Registry>,
    campaign: String,
    monster: Id,
}

pub struct Balancer {
    pub latest: Balance,
    pub asked: u64,
    questions: Sender<Matchup>,
    answers: Receiver<Balance>,
}

impl Balancer {
    /// `wake` is called, from another thread, when an answer is ready.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let ((questions, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let publish = move |balance: &Balance| outbox.send(balance.clone()).map_or((), |()| wake());
        thread::spawn(move || {
            Worker { inbox, next: None, basis: None, arrivals: None, rivals: BTreeMap::new() }
                .run(publish)
        });
        Self { latest: Balance::default(), asked: 0, questions, answers }
    }

    /// Starts measuring a monster against a campaign's hero, or else base's, and abandons the
    /// measurement under way.
    pub fn ask(&mut self, registry: Arc<Registry>, campaign: Option<&str>, monster: Id) {
        self.asked += 1;
        // This fails only if the thread has died, and then the last answer stands.
        let _ = self.questions.send(Matchup {
            number: self.asked,
            campaign: campaign.unwrap_or(Id::BASE).to_owned(),
            registry,
            monster,
        });
    }

    pub fn update(&mut self) {
        if let Some(answer) = self.answers.try_iter().last() {
            self.latest = answer;
        }
    }
}

/// What the last answer was worked out from.
struct Basis {
    monster: Option<Arc<Kind>>,
    /// The hash of every YAML file that is loaded, by pack and path.
    files: BTreeMap<(String, String), u64>,
}

impl Basis {
    fn of(Matchup { registry, monster, .. }: &Matchup) -> Self {
        let mut files = BTreeMap::new();
        for pack in &registry.catalog.packs {
            for folder in FileType::all().map(FileType::folder) {
                let names = pack.files.list(folder).unwrap_or_default();
                for name in names.iter().filter(|it| yaml_stem(it).is_some()) {
                    let path = PackFiles::join(folder, name).unwrap_or_default();
                    let bytes = pack.files.read(&path, limits::YAML_BYTES).unwrap_or_default();
                    files.insert((pack.manifest.id.clone(), path), xxh3_64(&bytes));
                }
            }
        }
        Self { monster: registry.catalog.kinds.get(monster).cloned(), files }
    }

    /// Whether the one thing that has changed since `old` is the monster's own file.
    fn differs_in_monster_alone(&self, old: &Self) -> bool {
        let changed = self.files.iter().filter(|(path, hash)| old.files.get(path) != Some(hash));
        self.monster != old.monster && self.files.len() == old.files.len() && changed.count() == 1
    }
}

struct Worker {
    inbox: Receiver<Matchup>,
    next: Option<Matchup>,
    basis: Option<Basis>,
    /// Finding them takes whole games, which is too slow to repeat on every edit of the monster.
    arrivals: Option<Vec<Arrival>>,
    /// By monster and depth.
    rivals: BTreeMap<(Id, u32), Reading>,
}

impl Worker {
    fn run(mut self, publish: impl Fn(&Balance)) {
        let mut shown = Balance::default();
        while let Some(question) = self.next.take().or_else(|| self.inbox.recv().ok()) {
            self.answer(&question, &mut shown, &publish);
        }
    }

    fn is_outdated(&mut self) -> bool {
        self.next = self.inbox.try_iter().last().or(self.next.take());
        self.next.is_some()
    }

    fn answer(
        &mut self,
        question: &Matchup,
        shown: &mut Balance,
        publish: &impl Fn(&Balance),
    ) -> Option<()> {
        let Matchup { registry, campaign, monster, .. } = question;
        let starting = [Arrival::at_the_start(registry.catalog.campaign_for(campaign)?)];
        let basis = Basis::of(question);
        let is_same_hero = starting[0].hero.id != *monster
            && self.basis.as_ref().is_some_and(|old| basis.differs_in_monster_alone(old));
        if !is_same_hero {
            (self.arrivals, self.rivals, *shown) = Default::default();
        }
        self.basis = Some(basis);
        let own = |arrivals: &[Arrival], fights| {
            (1..)
                .zip(arrivals)
                .filter_map(|(depth, it)| Some((depth, measure(question, it, monster, fights)?)))
                .collect()
        };
        (shown.question, shown.fights, shown.is_finished) = (question.number, ROUGH_FIGHTS, false);
        if self.arrivals.is_none() {
            shown.own = own(&starting, ROUGH_FIGHTS);
            publish(shown);
        }
        let arrivals = self
            .arrivals
            .get_or_insert_with(|| {
                let start = Start { campaign: Some(campaign.to_owned()), ..Start::default() };
                typical_arrivals(registry, &start, ARRIVAL_GAMES)
            })
            .clone();
        (shown.own, shown.is_typical) = (own(&arrivals, ROUGH_FIGHTS), true);
        publish(shown);

        for (depth, arrival) in (1..).zip(&arrivals) {
            (!self.is_outdated()).then_some(())?;
            shown
                .own
                .extend(measure(question, arrival, monster, FINE_FIGHTS).map(|it| (depth, it)));
        }
        shown.fights = FINE_FIGHTS;
        for (depth, arrival) in (1..).zip(&arrivals) {
            let is_rival = |it: &&Arc<Kind>| {
                it.is_monster
                    && it.id != *monster
                    && it.rarity.is_some_and(|it| it.weight_at(depth) > 0)
            };
            let mut rivals = Vec::new();
            for kind in registry.catalog.kinds.values().filter(is_rival) {
                (!self.is_outdated()).then_some(())?;
                let known = self.rivals.get(&(kind.id.clone(), depth)).copied();
                let Some(reading) =
                    known.or_else(|| measure(question, arrival, &kind.id, RIVAL_FIGHTS))
                else {
                    continue;
                };
                self.rivals.insert((kind.id.clone(), depth), reading);
                rivals.push((kind.name.clone(), reading));
            }
            shown.rivals.insert(depth, rivals);
            shown.is_finished = depth as usize == arrivals.len();
            publish(shown);
        }
        Some(())
    }
}

fn measure(question: &Matchup, arrival: &Arrival, monster: &Id, fights: u64) -> Option<Reading> {
    let Matchup { registry, campaign, .. } = question;
    registry.catalog.kinds.get(monster).filter(|it| it.takes_up_tile())?;
    let health = registry.catalog.kind(&arrival.hero)?.health.mean().max(1);
    let arena = Arena {
        registry: registry.clone(),
        campaign: Some(campaign.clone()),
        first: Fighter::Hero(arrival.clone()),
        second: monster.clone().into(),
    };
    let result = arena.run(1, fights, || {}).ok()?;
    Some(Reading {
        toll: (result.damage_taken[0].mean() / f64::from(health)).min(1.0),
        deaths: result.win_rate[1].rate,
        turns: result.turns.mean(),
    })
}
