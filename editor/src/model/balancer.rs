//! Measuring a monster in the background: a rough answer first, and then finer ones.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use waydown_content::{Id, Kind};
use waydown_lab::{Cost, LabError, Matchup, Progress, typical_arrivals};
use waydown_rules::{Arrival, Game, Start};
use waydown_runtime::Registry;

use super::jobs::{Job, Jobs};

const ROUGH_FIGHTS: u64 = 12;
const FINE_FIGHTS: u64 = 200;
const RIVAL_FIGHTS: u64 = 60;

#[derive(Clone, Default)]
pub struct Balance {
    /// The number of the question that this answers.
    pub question: u64,
    pub fights: u64,
    /// Whether the hero is as the bot typically arrives in the packs as they now are. Until that is
    /// known, she is as she last was, or else as she starts.
    pub is_typical: bool,
    pub own: BTreeMap<u32, Cost>,
    /// By depth, the other monsters that turn up there, each by name.
    pub rivals: BTreeMap<u32, Vec<(String, Cost)>>,
    pub is_finished: bool,
    /// From depth 1 on.
    arrivals: Vec<Arrival>,
}

pub struct Balancer {
    pub latest: Balance,
    pub asked: u64,
    jobs: Jobs,
    job: Option<Job<()>>,
    answers: (Sender<Balance>, Receiver<Balance>),
}

impl Balancer {
    pub fn new(jobs: &Jobs) -> Self {
        Self {
            latest: Balance::default(),
            asked: 0,
            jobs: jobs.unnoticed(),
            job: None,
            answers: mpsc::channel(),
        }
    }

    /// Starts measuring a monster against the hero that `start` names, and abandons the measurement
    /// under way. Any edit may change how she arrives, so all is measured again.
    pub fn ask(&mut self, registry: Arc<Registry>, start: Start, monster: Id) {
        self.asked += 1;
        let balance = Balance {
            question: self.asked,
            fights: ROUGH_FIGHTS,
            is_typical: false,
            is_finished: false,
            ..self.latest.clone()
        };
        let (outbox, jobs) = (self.answers.0.clone(), self.jobs.clone());
        let publish =
            move |balance: &Balance| outbox.send(balance.clone()).map_or((), |()| jobs.wake());
        self.job = Some(self.jobs.start(move |progress| {
            Ok(Measurement { registry, start, monster, progress }.answer(balance, publish)?)
        }));
    }

    pub fn update(&mut self) {
        for answer in self.answers.1.try_iter() {
            if answer.question >= self.latest.question {
                self.latest = answer;
            }
        }
        if let Some(Err(_)) = Job::take_result(&mut self.job) {
            self.latest = Balance { question: self.asked, is_finished: true, ..Balance::default() };
        }
    }

    /// Of the measurement under way.
    pub fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(|it| &*it.progress)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }
}

struct Measurement<'a> {
    registry: Arc<Registry>,
    start: Start,
    monster: Id,
    progress: &'a Progress,
}

impl Measurement<'_> {
    fn answer(&self, mut shown: Balance, publish: impl Fn(&Balance)) -> Result<(), LabError> {
        let (registry, campaign) =
            (&self.registry, Game::campaign_of(&self.registry, &self.start)?);
        let rivals_at = |depth| {
            let is_rival = move |it: &&Arc<Kind>| {
                it.takes_up_tile()
                    && it.id != self.monster
                    && it.rarity.is_some_and(|it| it.weight_at(depth) > 0)
            };
            registry.catalog.kinds.values().filter(is_rival)
        };
        let depths = 1..=campaign.levels.depths();
        self.progress.expect(depths.flat_map(rivals_at).count() as u64);
        if shown.arrivals.first().is_none_or(|it| it.hero.id != campaign.hero.id) {
            (shown.arrivals, shown.rivals) =
                (vec![Arrival::at_the_start(&campaign)], BTreeMap::new());
        }
        // What she last wore may have been deleted since.
        shown.own = self.own(&shown.arrivals, ROUGH_FIGHTS).unwrap_or_default();
        self.progress.go_on()?;
        publish(&shown);

        shown.arrivals = typical_arrivals(registry, &self.start, u32::MAX, self.progress)?;
        shown.rivals.retain(|depth, _| *depth as usize <= shown.arrivals.len());
        for fights in [ROUGH_FIGHTS, FINE_FIGHTS] {
            (shown.own, shown.fights, shown.is_typical) =
                (self.own(&shown.arrivals, fights)?, fights, true);
            publish(&shown);
        }
        for (depth, arrival) in (1..).zip(&shown.arrivals.clone()) {
            let measure = |kind: &Arc<Kind>| {
                self.progress.tick();
                Ok((kind.name.clone(), self.cost(arrival, &kind.id, RIVAL_FIGHTS)?))
            };
            shown
                .rivals
                .insert(depth, rivals_at(depth).map(measure).collect::<Result<_, LabError>>()?);
            shown.is_finished = depth as usize == shown.arrivals.len();
            publish(&shown);
        }
        Ok(())
    }

    fn own(&self, arrivals: &[Arrival], fights: u64) -> Result<BTreeMap<u32, Cost>, LabError> {
        (1..)
            .zip(arrivals)
            .map(|(depth, it)| Ok((depth, self.cost(it, &self.monster, fights)?)))
            .collect()
    }

    fn cost(&self, arrival: &Arrival, monster: &Id, fights: u64) -> Result<Cost, LabError> {
        self.progress.go_on()?;
        let (registry, campaign) = (self.registry.clone(), self.start.campaign.clone());
        Matchup { registry, campaign, arrival: arrival.clone() }.cost(monster, 1, fights)
    }
}
