//! Giving each event its moment.
//!
//! Steps all happen together. Blows take turns, and whatever follows a blow waits for it to land,
//! so that its line, its flash, its number and its health bar agree.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use waydown_content::{Animation, Shown, Sprite};
use waydown_plugin::{Pos, Stat, ThingId};
use waydown_rules::{Event, Gait, Game, Happening};

use super::looks::{Look, Looks};
use super::tracks::{Act, Flourish, Span, TerrainChange, Timeline};
use crate::{Millis, Rgba, duration, hit_time, palette};

const STEP: Millis = 110.0;
const PUSH: Millis = 70.0;
const SWAP: Millis = 170.0;
const FADE_IN: Millis = 160.0;
const FADE_OUT: Millis = 420.0;
const CHANGE_OF_SHAPE: Millis = 320.0;
/// How long a thing seems dead before it is saved, or gets up.
const BRUSH_WITH_DEATH: Millis = 380.0;
const USUAL_WIND_UP: Millis = 90.0;
const LONGEST_WIND_UP: Millis = 400.0;
const BETWEEN_BLOWS: Millis = 70.0;
/// No blow begins later than this after the command, however many there are.
const LONGEST_TURN: Millis = 900.0;
const MISSILE_PER_TILE: Millis = 35.0;
const FLASH: Millis = 90.0;
const NUMBER: Millis = 750.0;
const FALL: Millis = 380.0;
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
    /// Where each mover is at this point in the turn.
    places: FxHashMap<ThingId, Pos>,
    /// What she sees at this point in the turn. Without it, nothing fades or changes shape.
    looks: Option<Looks>,
    /// The two ends of each teleport, and who made it.
    leaps: BTreeMap<(Pos, Pos), ThingId>,
    /// What has come into the game in this turn, which she never sees if it hides at once.
    spawned: BTreeSet<ThingId>,
}

impl Timeline {
    /// Returns when each event shows.
    pub fn schedule(
        &mut self,
        events: &[Event],
        game: &Game,
        looks: Option<Looks>,
        now: Millis,
    ) -> Vec<Millis> {
        let mut places = FxHashMap::default();
        places.reserve(events.len());
        for event in events {
            if let Happening::Move { actor, from, .. } = event.what {
                places.entry(actor).or_insert(from);
            }
        }
        let leap = |event: &Event| match event.what {
            Happening::Move { actor, from, to, gait: Gait::Teleport } => Some(((from, to), actor)),
            _ => None,
        };
        let leaps = events.iter().filter_map(leap).collect();
        let (free, spawned) = Default::default();
        let mut schedule = Schedule {
            timeline: self,
            game,
            now,
            impact: now,
            free,
            places,
            looks,
            leaps,
            spawned,
        };
        let show = |event: &Event| {
            if event.seen {
                schedule.add(&event.what);
            } else if let Happening::Move { actor, to, .. } = event.what {
                schedule.places.insert(actor, to);
            }
            schedule.impact
        };
        let moments = events.iter().map(show).collect();
        self.settles = schedule.impact;
        self.rests = self.rests.max(self.settles);
        moments
    }
}

impl<'a> Schedule<'a> {
    fn add(&mut self, happening: &Happening) {
        match *happening {
            Happening::Move { actor, from, to, gait } => self.slide(actor, from, to, gait),
            Happening::Attack { actor, target, hit, damage, .. } => {
                self.strike(actor, self.place(target));
                if damage == 0 && (actor == ThingId::HERO || !self.is_concealed(target)) {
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
                self.change_health(target, -amount);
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
                if self.look(target).is_some_and(|it| it.health <= 0) {
                    self.wait(BRUSH_WITH_DEATH);
                }
                self.change_health(target, amount);
                self.number(target, format!("+{amount}"), palette::LIME);
            }
            Happening::Death { actor, .. } => {
                self.timeline.add(actor, self.impact, SETTLING, Act::Die)
            }
            Happening::Spawn { actor, .. } if self.look(actor).is_some() => self.rise(actor),
            Happening::Spawn { actor, .. } | Happening::Drop { item: actor, .. } => {
                self.spawned.insert(actor);
                self.timeline.add(actor, self.impact, 0.0, Act::Appear)
            }
            Happening::Hide { actor } => self.hide(actor),
            Happening::Transform { actor, .. } => self.transform(actor),
            Happening::Variable {
                target: holder @ (None | Some(ThingId::HERO)),
                ref name,
                change,
                ..
            } => {
                let tally = Flourish::Tally { holder, variable: name.clone(), change };
                if self
                    .game
                    .catalog()
                    .variables
                    .get(name)
                    .is_some_and(|it| it.shown == Shown::Screen)
                {
                    self.timeline
                        .flourishes
                        .push((Span { start: self.impact, length: 2.0 * NUMBER }, tally));
                }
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
            Happening::Terrain { at, ref kind, gained } if self.impact > self.now => {
                let change = TerrainChange { shows: self.impact, kind: kind.clone(), gained };
                self.timeline.terrain.entry(at).or_default().push(change)
            }
            Happening::Fall { actor, at, .. } => self.fall(actor, at),
            Happening::Reveal { actor } => self.reveal(actor),
            Happening::Disguise { actor } => self.clip(actor, self.impact, "hide", true),
            _ => {}
        }
    }

    fn slide(&mut self, actor: ThingId, from: Pos, to: Pos, gait: Gait) {
        let free = self.free.get(&actor).copied().unwrap_or(self.now);
        let (start, length) = match gait {
            Gait::Step => (free, STEP),
            Gait::Push => (free.max(self.impact), PUSH),
            Gait::Teleport if self.leaps.get(&(to, from)).is_some_and(|&it| it != actor) => {
                (free.max(self.impact), SWAP)
            }
            Gait::Teleport => (free.max(self.impact) + FLASH, 0.0),
        };
        self.timeline.add(actor, start, length, Act::Slide { from, to });
        self.free.insert(actor, start + length);
        self.places.insert(actor, to);
        if gait == Gait::Step {
            self.clip(actor, start, "walk", false);
        }
    }

    fn fall(&mut self, actor: ThingId, to: Pos) {
        let kind = self.look(actor).map(|it| it.kind.clone());
        let Some(kind) =
            kind.filter(|_| self.game.world().thing(actor).is_none() && !self.timeline.is_calm)
        else {
            return;
        };
        let first_slide = self.timeline.acts(actor).find_map(|(span, act)| match act {
            Act::Slide { from, .. } => Some((span.start, *from)),
            _ => None,
        });
        let (start, from) = first_slide.unwrap_or((self.impact, to));
        let slide = Span { start, length: self.free.get(&actor).map_or(0.0, |end| end - start) };
        let span = Span { start: self.now, length: slide.end() + FALL - self.now };
        self.timeline.flourishes.push((span, Flourish::Fall { kind, from, to, slide }));
        self.impact = self.impact.max(slide.end());
    }

    fn change_health(&mut self, id: ThingId, change: i32) {
        self.timeline.add(id, self.impact, 0.0, Act::Health(change));
        if let Some(look) = self.look(id) {
            look.health += change;
        }
    }

    fn hide(&mut self, id: ThingId) {
        if self.is_concealed(id) && !self.spawned.contains(&id) {
            let start = self.impact.max(self.free.get(&id).copied().unwrap_or(self.now));
            self.timeline.add(id, start, FADE_OUT, Act::FadeOut(self.place(id)));
        }
        if let Some(looks) = self.looks.as_mut().filter(|_| id != ThingId::HERO) {
            looks.0.remove(&id);
        }
    }

    /// Of a disguise, or of something that was hidden.
    fn reveal(&mut self, id: ThingId) {
        self.spawned.remove(&id);
        if self.looks.is_none() || self.look(id).is_some() {
            return self.clip(id, self.impact, "hide", false);
        }
        self.timeline.add(id, self.impact, FADE_IN, Act::FadeIn);
        self.wait(FADE_IN);
    }

    fn transform(&mut self, id: ThingId) {
        let new = self.game.world().thing(id).map(Look::of);
        if let Some((look, new)) = self.look(id).zip(new) {
            let old = std::mem::replace(look, new).kind;
            self.timeline.add(id, self.impact, CHANGE_OF_SHAPE, Act::ChangeFrom(old));
            self.wait(CHANGE_OF_SHAPE / 2.0);
        }
    }

    fn rise(&mut self, id: ThingId) {
        if self
            .timeline
            .start_of(id, |act| matches!(act, Act::Die))
            .is_some_and(|it| it >= self.now)
        {
            self.wait(BRUSH_WITH_DEATH);
        }
        self.change_health(id, self.game.world().thing(id).map_or(0, |it| it.health));
        self.timeline.add(id, self.impact, 0.0, Act::Rise);
        self.clip(id, self.impact, "dead", true);
    }

    /// Holds back whatever follows, unless the turn is long already.
    fn wait(&mut self, time: Millis) {
        if self.impact < self.now + LONGEST_TURN {
            self.impact += time;
        }
    }

    fn look(&mut self, id: ThingId) -> Option<&mut Look> {
        self.looks.as_mut()?.0.get_mut(&id)
    }

    fn is_concealed(&self, id: ThingId) -> bool {
        let world = self.game.world();
        world.thing(id).is_some_and(|it| world.is_concealed(it))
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
