//! Telling behaviours what has happened within their hearing.

use waydown_plugin::{Event, Pos, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::hooks::{DEEPEST_CHAIN, ENDLESS, LONGEST_CHAIN};
use crate::Happening;
use crate::behaviours::Instance;

impl Game {
    /// Call this when an action is over. Reactions run first. What the hearers then do is heard in its turn.
    #[inline]
    pub(super) fn spread_news(&mut self) {
        self.run_reactions();
        if self.behaviours.hearers_of_events.is_empty() {
            self.narrator.skip_news();
        } else {
            self.tell_hearers();
        }
    }

    fn tell_hearers(&mut self) {
        let mut length = 0;
        for generation in 0.. {
            self.run_reactions();
            let news = self.narrator.take_news();
            if news.is_empty() {
                return;
            }
            for happening in &news {
                let Some((event, places)) = self.news_of(happening) else { continue };
                for (id, distance) in self.in_earshot(places) {
                    let is_near = |it: &Instance| {
                        it.declared.hearing.is_some_and(|range| distance <= range.into())
                    };
                    let batches =
                        self.consult(id, &Hook::Heard { event: Some(event) }, is_near, drop);
                    let effects: usize = batches.iter().map(|it| it.effects.len()).sum();
                    length += effects as u32 * generation.min(1);
                    if let Some(batch) = batches.first()
                        && (generation >= DEEPEST_CHAIN || length > LONGEST_CHAIN)
                    {
                        self.refuse(&batch.behaviour, ENDLESS);
                        self.run_reactions();
                        return self.narrator.skip_news();
                    }
                    self.apply(batches);
                }
            }
        }
    }

    /// Each hearer once, with its distance from the nearer place.
    fn in_earshot(&self, places: [Option<Pos>; 2]) -> Vec<(ThingId, i32)> {
        let near = |at| self.behaviours.hearers_of_events.covering(&self.world, at);
        let mut hearers: Vec<_> = places.into_iter().flatten().flat_map(near).collect();
        hearers.sort_unstable();
        hearers.dedup_by_key(|(id, _)| *id);
        hearers
    }

    /// The event as behaviours hear it, and the places from which it is heard.
    fn news_of<'a>(&self, happening: &'a Happening) -> Option<(Event<'a>, [Option<Pos>; 2])> {
        let place = |id: ThingId| self.world.place_of(id);
        let by = |id| [place(id), None];
        Some(match *happening {
            Happening::Move { actor, from, to, .. } => {
                (Event::Moved { mover: actor, from }, [Some(from), Some(to)])
            }
            Happening::Attack { actor, target, damage, .. } => (
                Event::Attacked { attacker: actor, defender: target, damage },
                [place(actor), place(target)],
            ),
            Happening::Damage { actor, target, amount, ref kind } => (
                Event::Damaged { source: actor, target, amount, kind },
                [actor.and_then(place), place(target)],
            ),
            Happening::Heal { target, amount } => (Event::Healed { target, amount }, by(target)),
            Happening::Status { target, ref status, gained } => {
                (Event::Status { target, status: status.as_str(), gained }, by(target))
            }
            Happening::Death { actor, killer } => {
                (Event::Died { victim: actor, killer }, [place(actor), killer.and_then(place)])
            }
            Happening::Spawn { actor, at, .. } => {
                (Event::Spawned { thing: actor }, [Some(at), None])
            }
            Happening::Remove { actor, at } => {
                (Event::Removed { thing: actor, at }, [Some(at), None])
            }
            Happening::Operate { actor, target } => {
                (Event::Operated { actor, target }, [place(actor), place(target)])
            }
            Happening::Take { actor, item } => (Event::Took { taker: actor, item }, by(actor)),
            Happening::Drop { actor, item } => (Event::Dropped { dropper: actor, item }, by(item)),
            Happening::Equip { actor, item, on } => {
                (Event::Equipped { bearer: actor, item, on }, by(actor))
            }
            Happening::Use { actor, item, ref kind, at } => (
                Event::Used { user: actor, item, kind: kind.as_str(), at },
                [place(actor), Some(at)],
            ),
            Happening::Signal { actor, ref signal, on } => {
                (Event::Signal { sender: actor, name: signal, on }, by(actor))
            }
            Happening::Variable { target, ref name, change, .. } => (
                Event::Variable { holder: target, name, change },
                by(target.unwrap_or(ThingId::HERO)),
            ),
            Happening::Transform { actor, .. } => (Event::Transformed { thing: actor }, by(actor)),
            Happening::Terrain { at, ref kind, gained } => {
                (Event::Terrain { at, terrain: kind.as_str(), gained }, [Some(at), None])
            }
            Happening::Noise { at, loudness } => (Event::Noise { at, loudness }, [Some(at), None]),
            Happening::Awareness { actor, .. } => (Event::Awareness { monster: actor }, by(actor)),
            _ => return None,
        })
    }
}
