//! Watching a replay.

use waydown_plugin::Direction;
use waydown_rules::Game;
use waydown_saves::{Cause, Difference, Playback, Step};
use waydown_scene::input::Keys;
use waydown_scene::screens::{Screens, Transport};
use waydown_scene::{Action, Controls, Millis, Motion, Picture, Point, Scene, Viewport};

/// Moves in a second.
const SPEEDS: [u32; 7] = [2, 5, 10, 20, 50, 150, 500];
/// Moves for each line that Page Up and Page Down would scroll.
const LEAP: isize = 5;
const LONGEST_LAG: Millis = 100.0;
const MOST_MOVES_IN_A_FRAME: u32 = 40;

pub struct Viewer {
    playback: Playback,
    pub scene: Scene,
    speed: usize,
    is_paused: bool,
    due: Millis,
    /// The last thing that went wrong.
    trouble: Option<String>,
}

impl Viewer {
    pub fn new(playback: Playback, now: Millis) -> Self {
        Self {
            playback,
            scene: Scene::default(),
            speed: 1,
            is_paused: false,
            due: now + 800.0,
            trouble: None,
        }
    }

    pub fn shown(&self) -> (&Game, &Scene) {
        (self.playback.game(), &self.scene)
    }

    pub fn act(&mut self, action: Action, now: Millis) {
        let position = self.playback.position();
        match action {
            Action::Wait | Action::Confirm => self.is_paused = !self.is_paused,
            Action::Move(Direction::North) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Move(Direction::South) => self.speed = self.speed.saturating_sub(1),
            Action::Move(Direction::East) => {
                self.is_paused = true;
                self.step(now);
            }
            Action::Move(Direction::West) => {
                self.is_paused = true;
                self.seek(position.saturating_sub(1));
            }
            Action::Scroll(lines) => {
                self.seek(position.saturating_add_signed(-LEAP * lines as isize))
            }
            Action::Seek(position) => self.seek(position),
            _ => {}
        }
        self.due = now;
    }

    pub fn is_lively(&self, now: Millis, soon: Millis) -> bool {
        !self.is_paused || self.scene.is_lively(now, soon)
    }

    pub fn update(&mut self, motion: Motion, now: Millis) {
        self.scene.set_motion(motion);
        // Time spent behind a page is not made up for.
        self.due = self.due.max(now - LONGEST_LAG);
        for _ in 0..MOST_MOVES_IN_A_FRAME {
            if self.is_paused || now < self.due {
                return;
            }
            self.step(now);
            self.due += 1000.0 / Millis::from(SPEEDS[self.speed]);
        }
        self.due = now;
    }

    pub fn picture(
        &self,
        viewport: Viewport,
        pointer: Option<Point>,
        keys: &Keys,
        now: Millis,
    ) -> Picture {
        let controls = Controls { pointer, keys, is_watching: true, ..Controls::default() };
        let mut picture = self.scene.picture(self.playback.game(), viewport, controls, now);
        Screens::over(&mut picture, viewport, pointer, keys).transport(&Transport {
            position: self.playback.position(),
            length: self.playback.length(),
            depths: self.playback.depths(),
            turn: self.playback.game().world().turn,
            speed: SPEEDS[self.speed],
            is_paused: self.is_paused,
        });
        picture
    }

    pub fn notices(&self) -> Vec<String> {
        let changes = Some(self.playback.changes().join("; ")).filter(|it| !it.is_empty());
        let changes = changes.map(|it| format!("This was recorded under other rules: {it}."));
        let damage = self.playback.damage().map(|it| format!("This replay ends early: {it}."));
        [self.trouble.clone(), changes, damage].into_iter().flatten().collect()
    }

    fn step(&mut self, now: Millis) {
        match self.playback.step() {
            Ok(Step::Played(events)) => self.scene.play(&events, self.playback.game(), now),
            Ok(Step::PickedUp) => self.step(now),
            Ok(Step::Ended) => self.is_paused = true,
            Ok(Step::Differs(difference)) => self.note(Ok(Some(difference))),
            Err(cause) => self.note(Err(cause)),
        }
    }

    fn seek(&mut self, position: usize) {
        let sought = self.playback.seek(position);
        self.note(sought);
    }

    fn note(&mut self, result: Result<Option<Difference>, Cause>) {
        self.is_paused |= result.is_err();
        self.scene = Scene::default();
        self.trouble = match result {
            Ok(difference) => {
                difference.map(|it| format!("It skips to its next snapshot, since {it}."))
            }
            Err(cause) => Some(format!("It cannot go on: {cause}.")),
        };
    }
}
