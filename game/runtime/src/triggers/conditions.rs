//! Whether an `if` holds.

use std::collections::BTreeMap;

use waydown_content::{Clause, Condition, Details, Test};
use waydown_plugin::{Roll, Thing, ThingId};

use super::firing::Firing;

fn is_in(range: Roll, value: i32) -> bool {
    (range.low..=range.high).contains(&value)
}

impl Firing<'_, '_> {
    pub fn all_hold(&mut self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|it| self.holds(it))
    }

    fn holds(&mut self, Clause { head, details }: &Condition) -> bool {
        let (count, here) = (details.count.unwrap_or(1) as usize, self.me.at);
        let against_percent = |it: &Thing, percent: i32| {
            (i64::from(it.health) * 100).cmp(&(i64::from(it.max_health) * i64::from(percent)))
        };
        match head {
            Test::HealthBelow(percent) => {
                self.any_creature(details, |_, it| against_percent(it, *percent).is_lt())
            }
            Test::HealthAbove(percent) => {
                self.any_creature(details, |_, it| against_percent(it, *percent).is_gt())
            }
            Test::Has(kind) => {
                self.any_creature(details, |firing, it| firing.items_of(it.id, kind).len() >= count)
            }
            Test::Wears(kind) => self.any_creature(details, |firing, it| {
                let items = firing.items_of(it.id, kind).into_iter();
                items.filter_map(|id| firing.dungeon.thing(id)).any(|it| it.equipped)
            }),
            Test::Status(status) => self.any_creature(details, |firing, it| {
                firing.dungeon.status(it.id, status.as_str()) > 0
            }),
            Test::Variable(ranges) => self.variables(ranges, details, is_in),
            Test::AtLeast(bounds) => self.variables(bounds, details, |least, it| it >= least),
            Test::Below(bounds) => self.variables(bounds, details, |bound, it| it < bound),
            Test::SignalOn(signal) => self.is_on(&signal.in_level(self.setting.frame)),
            Test::SignalOff(signal) => !self.is_on(&signal.in_level(self.setting.frame)),
            Test::Depth(range) => is_in(*range, self.dungeon.depth() as i32),
            Test::Chance(percent) => self.dungeon.roll(1, 100) <= *percent,
            Test::Is(kind) => {
                self.any(details, |firing, it| firing.dungeon.is_kind(it.id, kind.as_str()))
            }
            Test::IsHero(is) => self.any(details, |_, it| (it.id == ThingId::HERO) == *is),
            Test::Tag(tag) => {
                self.any(details, |firing, it| firing.dungeon.tags(it.id).contains(tag))
            }
            Test::Side(side) => self.any_creature(details, |_, it| it.side == *side),
            Test::Awareness(awareness) => self.any_creature(details, |firing, it| {
                firing.dungeon.awareness(it.id) == *awareness as u32
            }),
            Test::Terrain(terrain) => {
                self.any(details, |firing, it| firing.dungeon.has_terrain(it.at, terrain.as_str()))
            }
            Test::Within(range) => self.any(details, |_, it| it.at.distance(here) <= *range),
            Test::Inside(area) => {
                self.any(details, |firing, it| firing.area(*area).contains(it.at))
            }
            Test::InSight(is) => {
                self.any(details, |firing, it| firing.dungeon.sees(here, it.at) == *is)
            }
            Test::Exists(who) => self.things(*who, details).len() >= count,
            Test::Kind(kind) => {
                let whole = &self.occasion.kind;
                whole == kind || whole.split_once(':').is_some_and(|(_, name)| name == kind)
            }
            Test::Amount(range) => is_in(*range, self.change.amount),
            Test::All(all) => self.all_hold(all),
            Test::Any(groups) => groups.iter().any(|it| self.all_hold(it)),
            Test::Not(groups) => !groups.iter().any(|it| self.all_hold(it)),
        }
    }

    fn any(&mut self, details: &Details, test: impl Fn(&mut Self, &Thing) -> bool) -> bool {
        let ids = self.subjects(details);
        ids.into_iter().any(|id| self.dungeon.thing(id).is_some_and(|it| test(self, &it)))
    }

    fn any_creature(
        &mut self,
        details: &Details,
        test: impl Fn(&mut Self, &Thing) -> bool,
    ) -> bool {
        let ids = self.creatures(details);
        ids.into_iter().any(|id| self.dungeon.thing(id).is_some_and(|it| test(self, &it)))
    }

    fn variables<T: Copy>(
        &mut self,
        wanted: &BTreeMap<String, T>,
        details: &Details,
        test: impl Fn(T, i32) -> bool,
    ) -> bool {
        wanted.iter().all(|(name, bound)| {
            self.holders(name, details).into_iter().any(|it| test(*bound, self.variable(it, name)))
        })
    }
}
