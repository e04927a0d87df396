//! The lines that float up above the hero, and the log that keeps them all.

use waydown_plugin::Pos;
use waydown_rules::Tone;

use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Layer, Millis, Motion, Point, palette};

const LINES_SHOWN: usize = 5;
/// At this many lines the older half is dropped, to bound memory. A whole run has far fewer.
const LONGEST_LOG: usize = 20_000;
const LIFE: Millis = 2600.0;
const READING_TIME_PER_LETTER: Millis = 35.0;
/// The least time that a line stays up after the next command.
const LIFE_WHEN_STALE: Millis = 700.0;
const FADE: Millis = 450.0;
const RISE: Millis = 120.0;
/// It floats above any monster within this many tiles north of the hero, and as many to each side.
const CLEARANCE: i32 = 4;

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    pub turn: u32,
    shows: Millis,
    ends: Millis,
}

/// Where the newest line ends.
pub fn foot(moment: Moment) -> Point {
    let (hero, (x, y)) = (moment.world.hero_at(), moment.camera.viewport.area().centre());
    let is_under = |at: Pos| (at.x - hero.x).abs().max(hero.y - at.y) <= CLEARANCE;
    let heads = moment.monsters().into_iter().filter(|(at, _)| is_under(*at));
    let lowest = y - moment.camera.tile_side() * 1.6;
    (x, heads.map(|(at, thing)| moment.head(thing, at)).fold(lowest, f32::min))
}

fn life(text: &str) -> Millis {
    LIFE + READING_TIME_PER_LETTER * text.chars().count() as Millis
}

#[derive(Default)]
pub struct Crawl {
    lines: Vec<Line>,
    /// Lines before this one have left the screen.
    first_alive: usize,
}

impl Crawl {
    pub fn log(&self) -> &[Line] {
        &self.lines
    }

    pub fn add(&mut self, text: &str, tone: Tone, turn: u32, shows: Millis) {
        // A story line stays until the next command, since it may be an instruction.
        let ends = if tone == Tone::Story { Millis::INFINITY } else { shows + life(text) };
        if self.lines.len() >= LONGEST_LOG {
            self.lines.drain(..LONGEST_LOG / 2);
            self.first_alive = self.first_alive.saturating_sub(LONGEST_LOG / 2);
        }
        self.lines.push(Line { text: text.to_owned(), tone, turn, shows, ends });
    }

    /// Adds a line to the log alone, as it has been on screen already.
    pub fn note(&mut self, text: &str, turn: u32, now: Millis) {
        self.add(text, Tone::Plain, turn, now - RISE);
        if let Some(line) = self.lines.last_mut() {
            line.ends = line.shows;
        }
    }

    /// Shows every line that was waiting, and shortens the lives of all but story lines.
    pub fn fast_forward(&mut self, now: Millis) {
        for line in &mut self.lines[self.first_alive..] {
            line.shows = line.shows.min(now);
            let life = if line.tone == Tone::Story { life(&line.text) } else { LIFE / 2.0 };
            line.ends = line.ends.min((line.shows + life).max(now + LIFE_WHEN_STALE));
        }
        self.first_alive +=
            self.lines[self.first_alive..].iter().take_while(|line| line.ends < now).count();
    }

    /// A refusal that is repeated, as by a held key, renews its line instead of filling the log.
    pub fn renew(&mut self, text: &str, turn: u32, now: Millis) -> bool {
        let is_alive = self.first_alive < self.lines.len();
        let last =
            self.lines.last_mut().filter(|line| is_alive && line.turn == turn && line.text == text);
        last.map(|line| line.ends = now + LIFE).is_some()
    }

    /// Whether a line is rising or fading now, or will be within `soon`.
    pub fn is_moving(&self, now: Millis, soon: Millis) -> bool {
        self.lines[self.first_alive..].iter().any(|line| {
            now < line.shows + RISE || (line.ends - FADE - soon..line.ends).contains(&now)
        })
    }

    /// The newest line ends just above `foot`.
    pub fn draw(&self, pen: &mut Pen, foot: Point, motion: Motion, now: Millis) {
        let style = pen.style(18.0).bold().outlined().aligned(Align::Centre);
        let showing = self.lines[self.first_alive..]
            .iter()
            .rev()
            .filter(|line| (line.shows..line.ends).contains(&now));
        let (mut y, drift) = (foot.1, if motion.is_reduced { 0.0 } else { 1.0 });
        // It runs between the sheets and the tiny map, and has room for two lines at any zoom.
        let width = pen.px(640.0).min(pen.viewport.width - pen.px(540.0));
        y = y.max(2.0 * style.line_height());
        let showing: Vec<&Line> = showing.take(LINES_SHOWN).collect();
        for (age, line) in showing.iter().enumerate() {
            let arrival = ((now - line.shows) / RISE).min(1.0) as f32;
            let opacity = ((line.ends - now) / FADE).min(1.0) as f32;
            // The newest lifts them all as it arrives, and the oldest drifts off as it fades.
            let lift = if age + 1 == showing.len() { pen.px(8.0) * drift } else { 0.0 };
            if age == 0 {
                y += (1.0 - arrival) * style.line_height() * 0.6 * drift;
            }
            for row in style.wrap(&line.text, width).iter().take(8).rev() {
                y -= style.line_height();
                if y < 0.0 {
                    return;
                }
                pen.on(Layer::Crawl);
                pen.text(
                    row,
                    (foot.0, y - (1.0 - opacity) * lift),
                    style.coloured(palette::of_tone(line.tone).faded(opacity)),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_story_stays_until_the_next_command() {
        let mut crawl = Crawl::default();
        crawl.add("Pull the lever.", Tone::Story, 1, 0.0);
        crawl.add("It creaks.", Tone::Plain, 1, 0.0);
        let showing = |crawl: &Crawl, now| crawl.lines.iter().filter(|it| now < it.ends).count();
        assert_eq!((showing(&crawl, 60_000.0), crawl.is_moving(60_000.0, 150.0)), (1, false));
        crawl.fast_forward(60_000.0);
        assert_eq!([60_100.0, 61_000.0].map(|now| showing(&crawl, now)), [1, 0]);
    }
}
