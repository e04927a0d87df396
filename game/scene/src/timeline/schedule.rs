//! Giving each event its moment.
//!
//! Steps all happen together. Blows take turns, and whatever follows a blow waits for it to land,
//! so that its line, its flash, its number and its health bar agree.

use std::collections::BTreeMap;

use waydown_content::{Animation, Sprite};
use waydown_plugin::{Pos, Stat, ThingId};
use waydown_rules::{Event, Gait, Game, Happening};

use super::tracks::{Act, Flourish, Span, Timeline};
use crate::{Millis, Rgba, duration, hit_time, palette};

const STEP: Millis = 110.0;
const PUSH: Millis = 70.0;
const USUAL_WIND_UP: Millis = 90.0;
const LONGEST_WIND_UP: Millis = 400.0;
const BETWEEN_BLOWS: Millis = 70.0;
/// No blow begins later than this after the command, however many there are.
const LONGEST_TURN: Millis = 900.0;
const MISSILE_PER_TILE: Millis = 35.0;
const FLASH: Millis = 90.0;
const NUMBER: Millis = 750.0;
/// Long enough for any resting animation to finish its first pass.
const SETTLING: Millis = 60_000.0;

struct Schedule<'a> {
    timeline: &'a mut Timeline,
    game: &'a Game,
    now: Millis,
    /// When the last blow lands.
    impact: Millis,
    /// When each mover's last step ends.
    free: BTreeMap<ThingId, Millis>,
    places: BTreeMap<ThingId, Pos>,
}

impl Timeline {
    /// Returns when each event shows.
    pub fn schedule(&mut self, events: &[Event], game: &Game, now: Millis) -> Vec<Millis> {
        // Backwards, so that each mover is left with the tile that it began on.
        let moves = events.iter().rev().filter_map(|event| {
            if let Happening::Move { actor, from, .. } = event.what {
                Some((actor, from))
            } else {
                None
            }
        });
        let mut places = BTreeMap::new();
        places.extend(moves);
        let mut schedule =
            Schedule { timeline: self, game, now, impact: now, free: BTreeMap::new(), places };
        let show = |event: &Event| {
            if event.seen {
                schedule.add(&event.what);
            }
            schedule.impact
        };
        let moments = events.iter().map(show).collect();
        self.settles = schedule.impact;
        moments
    }
}

impl<'a> Schedule<'a> {
    fn add(&mut self, happening: &Happening) {
        match *happening {
            Happening::Move { actor, from, to, gait } => self.slide(actor, from, to, gait),
            Happening::Attack { actor, target, hit, damage, .. } => {
                self.strike(actor, self.place(target));
                if damage == 0 {
                    self.number(target, if hit { "0" } else { "miss" }.to_owned(), palette::MIST);
                }
            }
            Happening::Operate { actor, target } => self.timeline.add(
                actor,
                self.impact,
                STEP,
                Act::Lunge { toward: self.place(target) },
            ),
            Happening::Damage { target, amount, .. } => {
                self.timeline.add(target, self.impact, 0.0, Act::Health(-amount));
                self.timeline.add(target, self.impact, FLASH, Act::Flash);
                self.clip(target, self.impact, "hurt", false);
                self.number(
                    target,
                    format!("-{amount}"),
                    if target == ThingId::HERO { palette::PINK } else { palette::GOLD },
                );
            }
            Happening::Heal { target, amount }
            | Happening::Stat { target, stat: Stat::Health, amount: amount @ 1.. } => {
                self.timeline.add(target, self.impact, 0.0, Act::Health(amount));
                self.number(target, format!("+{amount}"), palette::LIME);
            }
            Happening::Death { actor, .. } => {
                self.timeline.add(actor, self.impact, SETTLING, Act::Die)
            }
            Happening::Spawn { actor, .. } | Happening::Drop { item: actor, .. } => {
                self.timeline.add(actor, self.impact, 0.0, Act::Appear)
            }
            Happening::Bolt { from, to, ref sprite, .. } => {
                let span = Span {
                    start: self.impact,
                    length: MISSILE_PER_TILE * Millis::from(from.distance(to) + 1),
                };
                self.timeline
                    .flourishes
                    .push((span, Flourish::Missile { sprite: sprite.clone(), from, to }));
                self.impact = span.end();
            }
            Happening::Show { at, ref sprite } => {
                let length = self
                    .game
                    .catalog()
                    .sprites
                    .get(sprite)
                    .map_or(0.0, |it| duration(it.animation("idle")));
                self.timeline.flourishes.push((
                    Span { start: self.impact, length },
                    Flourish::Burst { sprite: sprite.clone(), at },
                ));
            }
            Happening::Animate { actor, rest: true, .. } => {
                self.timeline.add(actor, self.impact, SETTLING, Act::Pose)
            }
            Happening::Animate { actor, ref animation, .. } => {
                self.clip(actor, self.impact, animation, false)
            }
            Happening::Reveal { actor } => self.clip(actor, self.impact, "hide", false),
            Happening::Disguise { actor } => self.clip(actor, self.impact, "hide", true),
            _ => {}
        }
    }

    fn slide(&mut self, actor: ThingId, from: Pos, to: Pos, gait: Gait) {
        let free = self.free.get(&actor).copied().unwrap_or(self.now);
        let (start, length) = match gait {
            Gait::Step => (free, STEP),
            Gait::Push => (free.max(self.impact), PUSH),
            Gait::Teleport => (free.max(self.impact) + FLASH, 0.0),
        };
        self.timeline.add(actor, start, length, Act::Slide { from, to });
        self.free.insert(actor, start + length);
        self.places.insert(actor, to);
        if gait == Gait::Step {
            self.clip(actor, start, "walk", false);
        }
    }

    fn strike(&mut self, actor: ThingId, toward: Pos) {
        let after_last =
            if self.impact > self.now { self.impact + BETWEEN_BLOWS } else { self.now };
        let start = after_last
            .max(self.free.get(&actor).copied().unwrap_or(self.now))
            .min(self.now + LONGEST_TURN);
        let wind_up =
            self.animation(actor, "attack").map_or(USUAL_WIND_UP, hit_time).min(LONGEST_WIND_UP);
        self.clip(actor, start, "attack", false);
        self.timeline.add(actor, start, 2.0 * wind_up, Act::Lunge { toward });
        self.impact = self.impact.max(start + wind_up);
    }

    /// An animation that the sprite lacks leaves `idle` running.
    fn clip(&mut self, actor: ThingId, start: Millis, name: &str, backwards: bool) {
        let (Some(sprite), Some(first)) = (self.sprite(actor), self.animation(actor, name)) else {
            return;
        };
        let following = |it: &&'a Animation| {
            sprite.named(it.then.as_ref().filter(|next| !backwards && *next != "idle")?)
        };
        let length = std::iter::successors(Some(first), following)
            .take(sprite.animations.len())
            .map(duration)
            .sum();
        self.timeline.add(actor, start, length, Act::Clip { name: name.to_owned(), backwards });
    }

    fn number(&mut self, target: ThingId, text: String, colour: Rgba) {
        self.timeline.flourishes.push((
            Span { start: self.impact, length: NUMBER },
            Flourish::Number { text, colour, at: self.place(target) },
        ));
    }

    /// Where a thing is at this point in the turn, which a later push or blink may change.
    fn place(&self, id: ThingId) -> Pos {
        let world = self.game.world();
        self.places.get(&id).copied().or(world.place_of(id)).unwrap_or(world.hero_at())
    }

    fn sprite(&self, id: ThingId) -> Option<&'a Sprite> {
        self.game
            .catalog()
            .sprites
            .get(self.game.world().thing(id)?.kind().sprite.as_ref()?)
            .map(AsRef::as_ref)
    }

    fn animation(&self, id: ThingId, name: &str) -> Option<&'a Animation> {
        self.sprite(id)?.named(name)
    }
}
