//! How much of a game is empty walking, and how many blows come to nothing.

use serde::Serialize;
use waydown_plugin::ThingId;
use waydown_rules::{Event, Happening, World};

/// A count, out of a total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub count: u64,
    pub of: u64,
}

impl Share {
    fn add(&mut self, counts: bool, times: u64) {
        *self = self.and(Self { count: u64::from(counts) * times, of: times });
    }

    fn and(self, other: Self) -> Self {
        Self { count: self.count + other.count, of: self.of + other.of }
    }

    pub fn rate(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }
}

impl Serialize for Share {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({"rate": self.rate(), "count": self.count, "of": self.of})
            .serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pacing {
    /// Those with no foe in sight that is aware of her, and in which she acts on nothing.
    pub quiet_turns: Share,
    /// Her blows that miss or do nothing.
    pub hero_idle_blows: Share,
    /// Anyone's.
    pub idle_blows: Share,
}

impl Pacing {
    /// Counts one command, which took so many turns.
    pub fn count(&mut self, world: &World, events: &[Event], turns: u32) {
        let mut has_acted = false;
        for event in events {
            let actor = match event.what {
                Happening::Attack { actor, damage, .. } => {
                    self.idle_blows.add(damage == 0, 1);
                    self.hero_idle_blows.add(damage == 0, (actor == ThingId::HERO).into());
                    actor
                }
                Happening::Operate { actor, .. }
                | Happening::Take { actor, .. }
                | Happening::Drop { actor, .. }
                | Happening::Equip { actor, .. }
                | Happening::Use { actor, .. } => actor,
                // What she has stepped on is used up, as coins are.
                Happening::Remove { at, .. } if at == world.hero_at() => ThingId::HERO,
                Happening::Answer { option: Some(_), .. } => ThingId::HERO,
                _ => continue,
            };
            has_acted |= actor == ThingId::HERO;
        }
        let is_quiet = !has_acted && world.foes_in_sight().iter().all(|it| it.is_unaware());
        self.quiet_turns.add(is_quiet, turns.into());
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            quiet_turns: self.quiet_turns.and(other.quiet_turns),
            hero_idle_blows: self.hero_idle_blows.and(other.hero_idle_blows),
            idle_blows: self.idle_blows.and(other.idle_blows),
        }
    }
}
