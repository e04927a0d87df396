//! What each thing is doing on screen, and for how long.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Id, Kind};
use waydown_plugin::{Pos, ThingId};

use crate::camera::{between, point};
use crate::{Millis, Motion, Point, Rgba};

const LUNGE_TILES: f32 = 0.35;
const LONGEST_CHANGE_OF_POSE: Millis = 800.0;

#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub start: Millis,
    pub length: Millis,
}

impl Span {
    pub fn end(self) -> Millis {
        self.start + self.length
    }

    /// 0 before it, and 1 after.
    pub fn part(self, now: Millis) -> f32 {
        self.progress(now).unwrap_or(if now < self.start { 0.0 } else { 1.0 })
    }

    /// From 0 to 1 while it lasts.
    pub fn progress(self, now: Millis) -> Option<f32> {
        (self.start..self.end()).contains(&now).then(|| ((now - self.start) / self.length) as f32)
    }
}

/// Something that one thing does on screen.
#[derive(Clone, Debug)]
pub enum Act {
    Slide {
        from: Pos,
        to: Pos,
    },
    /// At its furthest halfway through.
    Lunge {
        toward: Pos,
    },
    Clip {
        name: String,
        backwards: bool,
    },
    /// Its resting animation starts over.
    Pose,
    Flash,
    /// Until this begins, the health bar does not show the change.
    Health(i32),
    /// Until this begins, it seems alive.
    Die,
    /// Until this begins, it is not there.
    Appear,
    /// It comes out of hiding.
    FadeIn,
    /// It goes into hiding on this tile, wherever it has gone since.
    FadeOut(Pos),
    /// Until this begins, it seems dead.
    Rise,
    /// It is of this kind until halfway through, and then of its own.
    ChangeFrom(Arc<Kind>),
}

/// Something on screen that is not a thing.
#[derive(Clone, Debug)]
pub enum Flourish {
    Missile {
        sprite: Id,
        from: Pos,
        to: Pos,
    },
    Burst {
        sprite: Id,
        at: Pos,
    },
    Number {
        text: String,
        colour: Rgba,
        at: Pos,
    },
    /// Something that is gone from the game slides to the brink, and then shrinks away.
    Fall {
        kind: Arc<Kind>,
        from: Pos,
        to: Pos,
        slide: Span,
    },
    /// A change in a variable of the hero's or, with no holder, of the run's.
    Tally {
        holder: Option<ThingId>,
        variable: String,
        change: i32,
    },
}

/// A terrain coming to a tile, or going.
#[derive(Clone, Debug)]
pub struct TerrainChange {
    pub shows: Millis,
    pub kind: Id,
    pub gained: bool,
}

#[derive(Default)]
pub struct Timeline {
    acts: BTreeMap<ThingId, Vec<(Span, Act)>>,
    pub flourishes: Vec<(Span, Flourish)>,
    pub(super) terrain: BTreeMap<Pos, Vec<TerrainChange>>,
    /// When the last blow of the last command lands.
    pub settles: Millis,
    /// When that has, and its last step or change of shape has ended too.
    pub rests: Millis,
    /// Whether motion is reduced, so that things are only ever on their tiles.
    pub is_calm: bool,
}

impl Timeline {
    pub fn new(motion: Motion) -> Self {
        Self { is_calm: motion.is_reduced, ..Self::default() }
    }

    pub fn is_playing(&self, now: Millis) -> bool {
        let acts = self.acts.values().flatten().map(|(span, act)| match act {
            // These have long spans only to record when they began, and move for far less.
            Act::Pose | Act::Die => span.start + span.length.min(LONGEST_CHANGE_OF_POSE),
            _ => span.end(),
        });
        acts.chain(self.flourishes.iter().map(|(span, _)| span.end())).any(|end| now < end)
    }

    /// Ends whatever shows an outdated place or health. Animations, numbers and bursts play on.
    pub fn fast_forward(&mut self, now: Millis) {
        self.acts.retain(|_, acts| {
            acts.retain_mut(|(span, act)| {
                let has_begun = span.start <= now;
                span.start = span.start.min(now);
                span.end() > now
                    && (matches!(act, Act::Pose | Act::Die | Act::Flash)
                        || (has_begun && matches!(act, Act::Clip { .. })))
            });
            !acts.is_empty()
        });
        self.flourishes.retain_mut(|(span, flourish)| {
            span.start = span.start.min(now);
            span.end() > now
                && !matches!(flourish, Flourish::Missile { .. } | Flourish::Fall { .. })
        });
        self.terrain.clear();
        (self.settles, self.rests) = (now, now);
    }

    pub fn terrain_to_come(
        &self,
        at: Pos,
        now: Millis,
    ) -> impl DoubleEndedIterator<Item = &TerrainChange> {
        self.terrain.get(&at).into_iter().flatten().filter(move |it| it.shows > now)
    }

    pub fn acts(&self, id: ThingId) -> impl DoubleEndedIterator<Item = (Span, &Act)> {
        self.acts.get(&id).into_iter().flatten().map(|(span, act)| (*span, act))
    }

    /// When the last act that `is_it` accepts begins.
    pub fn start_of(&self, id: ThingId, is_it: impl Fn(&Act) -> bool) -> Option<Millis> {
        self.acts(id).rfind(|(_, act)| is_it(act)).map(|(span, _)| span.start)
    }

    /// Where a thing that is really on `at` seems to be, in tiles.
    pub fn place(&self, id: ThingId, at: Pos, now: Millis) -> Point {
        let slide = |(span, act): (Span, &Act)| match act {
            Act::Slide { from, to } if now < span.end() => {
                Some(between(point(*from), point(*to), span.progress(now).unwrap_or(0.0)))
            }
            _ => None,
        };
        self.acts(id).find_map(slide).unwrap_or(point(at))
    }

    /// As [`place`](Self::place), with any lunge, which the camera does not follow.
    pub fn place_with_lunge(&self, id: ThingId, at: Pos, now: Millis) -> Point {
        let place = self.place(id, at, now);
        let lunge = |(span, act): (Span, &Act)| {
            let (Act::Lunge { toward }, Some(progress)) = (act, span.progress(now)) else {
                return None;
            };
            let distance = (toward.x as f32 - place.0).hypot(toward.y as f32 - place.1).max(1.0);
            Some(between(
                place,
                point(*toward),
                (1.0 - (2.0 * progress - 1.0).abs()).powi(2) * LUNGE_TILES / distance,
            ))
        };
        self.acts(id).rev().find_map(lunge).unwrap_or(place)
    }

    /// The health that a bar shows, for a thing that really has `health`.
    pub fn health(&self, id: ThingId, health: i32, now: Millis) -> i32 {
        let unshown = self
            .acts(id)
            .filter(|(span, _)| span.start > now)
            .map(|(_, act)| if let Act::Health(change) = act { *change } else { 0 });
        health - unshown.sum::<i32>()
    }

    pub fn is_about_to_die(&self, id: ThingId, now: Millis) -> bool {
        self.start_of(id, |act| matches!(act, Act::Die)).is_some_and(|start| now < start)
    }

    pub fn is_about_to_rise(&self, id: ThingId, now: Millis) -> bool {
        self.start_of(id, |act| matches!(act, Act::Rise)).is_some_and(|start| now < start)
    }

    pub(super) fn add(&mut self, id: ThingId, start: Millis, length: Millis, act: Act) {
        if self.is_calm && matches!(act, Act::Slide { .. } | Act::Lunge { .. } | Act::Flash) {
            return;
        }
        if matches!(act, Act::Slide { .. } | Act::FadeIn | Act::ChangeFrom(_)) {
            self.rests = self.rests.max(start + length);
        }
        self.acts.entry(id).or_default().push((Span { start, length }, act));
    }
}
