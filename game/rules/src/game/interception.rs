//! Asking behaviours before damage, healing, a status, death or an action.

use smallvec::SmallVec;
use waydown_plugin::{Death, Harm, ThingId};

use super::Game;
use crate::behaviours::{Batch, Instance, Intercepted, Redirectable, Rolls, Verdict};

/// Things to ask, in order. One that is asked for its aura comes with its distance.
pub(super) type Interceptors = SmallVec<[(ThingId, Option<i32>); 4]>;

/// What came of asking about something that can be sent elsewhere.
#[derive(Default)]
pub(super) struct Ruling {
    pub batches: Vec<Batch>,
    /// The targets that it was sent on from.
    pub passed: Vec<ThingId>,
}

fn reaches(instance: &Instance, distance: Option<i32>) -> bool {
    distance.is_none_or(|it| instance.declared.aura.is_some_and(|aura| it <= aura.into()))
}

impl Game {
    /// The source and its gear, the target and its gear, the item concerned, and then auras.
    #[inline]
    pub(super) fn interceptors<T: Intercepted>(
        &self,
        source: Option<ThingId>,
        target: ThingId,
        item: Option<ThingId>,
    ) -> Interceptors {
        let mut asked = Interceptors::new();
        let mut add = |id, distance| {
            if self.behaviours.hears(id, T::HOOK) && asked.iter().all(|it| it.0 != id) {
                asked.push((id, distance));
            }
        };
        for thing in source.into_iter().chain([target]).filter_map(|id| self.world.thing(id)) {
            add(thing.id, None);
            if !thing.bag.is_untouched() {
                for worn in self.world.equipment(thing) {
                    add(worn, None);
                }
            }
        }
        if let Some(item) = item {
            add(item, None);
        }
        if !self.behaviours.auras.is_empty()
            && let Some(at) = self.world.place_of(target)
        {
            let near = self.behaviours.auras.covering(&self.world, at);
            let parties = asked.len();
            for (id, distance) in near {
                if self.behaviours.hears(id, T::HOOK)
                    && asked[..parties].iter().all(|it| it.0 != id)
                {
                    asked.push((id, Some(distance)));
                }
            }
        }
        asked
    }

    /// Gives the effects that are still to be applied, and the thing that settled the matter.
    pub(super) fn intercept<T: Intercepted>(
        &mut self,
        value: &mut T,
        asked: &Interceptors,
    ) -> (Vec<Batch>, Option<ThingId>) {
        let (mut verdict, mut batches) = (Verdict { value, is_settled: false }, Vec::new());
        for &(id, distance) in asked {
            batches.extend(self.put_to(id, &mut verdict, |it| reaches(it, distance)));
            if verdict.is_settled {
                return (batches, Some(id));
            }
        }
        (batches, None)
    }

    /// Asks about each target in turn, until it stays with one. Whatever has sent it on is not asked
    /// again, so two mirrors end quietly.
    pub(super) fn rule_on<T: Redirectable>(&mut self, value: &mut T) -> Ruling {
        let (mut ruling, mut source, mut spent) = (Ruling::default(), value.source(), Vec::new());
        loop {
            let target = value.target();
            let mut asked = self.interceptors::<T>(source.take(), target, None);
            asked.retain(|(id, _)| !spent.contains(id));
            let (batches, settler) = self.intercept(value, &asked);
            ruling.batches.extend(batches);
            if value.is_cancelled() || value.target() == target {
                return ruling;
            }
            spent.extend(settler);
            ruling.passed.push(target);
        }
    }

    /// What would be left of some damage for its target. It rolls no dice, and changes nothing.
    pub(super) fn forecast_harm(&self, mut harm: Harm, rolls: Rolls) -> i32 {
        let target = harm.target;
        if harm.amount <= 0 || self.world.is_immune(target, &harm.kind) {
            return 0;
        }
        let asked = self.interceptors::<Harm>(harm.source, target, None);
        if asked.is_empty() {
            return harm.amount;
        }
        self.forecast_verdict(&mut harm, &asked, rolls);
        let lands =
            harm.target == target && !harm.cancelled && !self.world.is_immune(target, &harm.kind);
        if lands { harm.amount } else { 0 }
    }

    /// Whether something could keep a creature from dying of this kind of damage.
    pub(super) fn may_be_saved(&self, victim: ThingId, kind: &str) -> bool {
        let asked = self.interceptors::<Death>(None, victim, None);
        let is_saved = self.behaviours.at_both_ends(|rolls| {
            let mut death = Death::new(victim, None, kind);
            self.forecast_verdict(&mut death, &asked, rolls);
            death.health > 0
        });
        is_saved.contains(&true)
    }

    fn forecast_verdict<T: Intercepted>(&self, value: &mut T, asked: &Interceptors, rolls: Rolls) {
        let mut verdict = Verdict { value, is_settled: false };
        for &(id, distance) in asked {
            let is_chosen = |it: &Instance| reaches(it, distance);
            self.behaviours.try_out(self.surroundings(), id, &mut verdict, Some(rolls), is_chosen);
        }
    }
}
