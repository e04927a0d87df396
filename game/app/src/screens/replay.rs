//! Watching a replay.

use waydown_plugin::Direction::{East, North, South, West};
use waydown_rules::Game;
use waydown_saves::{Cause, Difference, Playback, Step};
use waydown_scene::interface::{Handling, Screen, Wheel};
use waydown_scene::screens::log::Log;
use waydown_scene::screens::map::Map;
use waydown_scene::screens::prompt;
use waydown_scene::widgets::{Align, Pen};
use waydown_scene::{Input, Millis, Panels, PlayerMove, Rect, Scene, palette};

use super::switching;
use crate::context::{App, Nav, Watched};

/// Moves in a second.
const SPEEDS: [u32; 7] = [2, 5, 10, 20, 50, 150, 500];
/// Moves for each line that Page Up and Page Down would scroll.
const LEAP: isize = 5;
/// A prompt stays on screen for the time of so many moves.
const PROMPT_MOVES: u32 = 8;
const LONGEST_LAG: Millis = 100.0;
const MOST_MOVES_IN_A_FRAME: u32 = 40;
/// The places along the bar that a click can go to.
const NOTCHES: usize = 200;

/// The replay itself is in the context, since the log, the map and the sounds read it too.
struct Viewer {
    /// A place in `SPEEDS`.
    speed: usize,
    is_paused: bool,
    /// When the next move is played.
    due: Millis,
    /// The last thing that went wrong.
    trouble: Option<String>,
}

pub fn watch(nav: &mut Nav, playback: Playback) {
    nav.context.current.watched = Some(Watched { playback, scene: Scene::default() });
    nav.show_only(Viewer { speed: 1, is_paused: false, due: nav.now + 800.0, trouble: None });
}

impl Screen<App> for Viewer {
    fn handling(&self) -> Handling {
        Handling { wheel: Wheel::Zooms, ..Handling::MENU }
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let Some(watched) = &mut nav.context.current.watched else { return };
        let position = watched.playback.position();
        match input {
            Input::Back => return switching::go_to_title(nav),
            Input::Log => return nav.open(Log::default()),
            Input::Map => return nav.open(Map::default()),
            Input::Move(PlayerMove::Wait) | Input::Confirm => self.is_paused = !self.is_paused,
            Input::Direction(North) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Input::Direction(South) => self.speed = self.speed.saturating_sub(1),
            Input::Direction(East) => {
                self.is_paused = true;
                self.step(watched, nav.now);
            }
            Input::Direction(West) => {
                self.is_paused = true;
                self.seek(watched, position.saturating_sub(1));
            }
            Input::Scroll(lines) => {
                self.seek(watched, position.saturating_add_signed(-LEAP * lines as isize))
            }
            Input::Choose(notch) => self.seek(watched, watched.playback.length() * notch / NOTCHES),
            _ => {}
        }
        self.due = nav.now;
    }

    fn update(&mut self, nav: &mut Nav) {
        let (Some(watched), now) = (&mut nav.context.current.watched, nav.now) else { return };
        // Time spent behind a page is not made up for.
        self.due = self.due.max(now - LONGEST_LAG);
        for _ in 0..MOST_MOVES_IN_A_FRAME {
            if self.is_paused || now < self.due {
                return;
            }
            self.step(watched, now);
            let moves = if watched.playback.game().prompt().is_some() { PROMPT_MOVES } else { 1 };
            self.due += Millis::from(1000 * moves) / Millis::from(SPEEDS[self.speed]);
        }
        self.due = now;
    }

    fn is_busy(&self, _: &App) -> bool {
        !self.is_paused
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, now: Millis) {
        let Some(Watched { playback, scene }) = &app.current.watched else { return };
        let game = playback.game();
        let controls = place_of_controls(pen, game);
        if game.prompt().is_some() && scene.is_still(now) {
            prompt::draw_watched(pen, (game, scene), playback.next_command(), controls.y, now);
        } else {
            scene.draw_hud(pen, game, Panels { hides_commands: true, ..Panels::default() }, now);
        }
        draw_controls(pen, self, playback, controls);
        pen.notices(&self.notices(playback));
    }
}

impl Viewer {
    fn notices(&self, playback: &Playback) -> Vec<String> {
        let changes = Some(playback.changes().join("; ")).filter(|it| !it.is_empty());
        let changes = changes.map(|it| format!("This was recorded under other rules: {it}."));
        let damage = playback.damage().map(|it| format!("This replay ends early: {it}."));
        [self.trouble.clone(), changes, damage].into_iter().flatten().collect()
    }

    fn step(&mut self, watched: &mut Watched, now: Millis) {
        // Going on to a snapshot plays no command.
        if let Some(command) =
            watched.playback.next_command().filter(|_| !watched.playback.is_between_segments())
        {
            watched.scene.prepare(command, watched.playback.game(), now);
        }
        match watched.playback.step() {
            Ok(Step::Played(events)) => watched.scene.play(&events, watched.playback.game(), now),
            Ok(Step::PickedUp) => self.step(watched, now),
            Ok(Step::Ended) => self.is_paused = true,
            Ok(Step::Differs(difference)) => self.after_jump(watched, Ok(Some(difference))),
            Err(cause) => self.after_jump(watched, Err(cause)),
        }
    }

    fn seek(&mut self, watched: &mut Watched, position: usize) {
        let sought = watched.playback.seek(position);
        self.after_jump(watched, sought);
    }

    /// Drops the scene, which is of another turn, and keeps what went wrong for the notices.
    fn after_jump(&mut self, watched: &mut Watched, result: Result<Option<Difference>, Cause>) {
        self.is_paused |= result.is_err();
        watched.scene = Scene::default();
        self.trouble = match result {
            Ok(difference) => {
                difference.map(|it| format!("It skips to its next snapshot, since {it}."))
            }
            Err(cause) => Some(format!("It cannot go on: {cause}.")),
        };
    }
}

fn place_of_controls(pen: &Pen, game: &Game) -> Rect {
    // It keeps clear of the sheets, and its buttons share whatever width that leaves.
    let (width, height) = (pen.px(720.0).min(pen.viewport.width - pen.px(290.0)), pen.px(112.0));
    let above_pouch = pen.viewport.height - pen.px(104.0);
    Rect::new(
        ((pen.viewport.width - width) / 2.0).max(pen.px(272.0)),
        above_pouch.min(Panels::bag_top(pen, game) - pen.px(4.0)) - height,
        width,
        height,
    )
}

fn draw_controls(pen: &mut Pen, viewer: &Viewer, playback: &Playback, panel: Rect) {
    pen.panel(panel);
    let inner = panel.inset(pen.px(12.0));
    let bar = Rect { y: inner.y + pen.px(16.0), h: pen.px(10.0), ..inner };
    let along = |position: usize| position as f32 / playback.length().max(1) as f32;
    pen.bar(bar, along(playback.position()), palette::GOLD);
    for (position, depth) in playback.depths().into_iter().take(40) {
        let x = bar.x + bar.w * along(position);
        pen.fill(
            Rect::new(x, bar.y - pen.px(2.0), pen.px(2.0), bar.h + pen.px(4.0)),
            palette::WHITE,
        );
        pen.text(
            &depth.to_string(),
            (x, inner.y - pen.px(3.0)),
            pen.style(14.0).coloured(palette::MIST).aligned(Align::Centre),
        );
    }
    let notch = bar.w / (NOTCHES + 1) as f32;
    for index in 0..=NOTCHES {
        let area =
            Rect { x: bar.x + index as f32 * notch, y: inner.y, w: notch + 1.0, h: pen.px(32.0) };
        pen.hotspot(area, Some(Input::Choose(index)));
    }

    let buttons = [
        (if viewer.is_paused { "Play" } else { "Pause" }, Input::Move(PlayerMove::Wait)),
        ("Back", Input::Direction(West)),
        ("Step", Input::Direction(East)),
        ("Slower", Input::Direction(South)),
        ("Faster", Input::Direction(North)),
        ("Leave", Input::Back),
    ];
    let row = Rect { y: inner.bottom() - pen.px(32.0), h: pen.px(32.0), ..inner };
    let reading = format!(
        "Turn {}, at {} moves a second",
        playback.game().world().turn,
        SPEEDS[viewer.speed]
    );
    let caption = Rect { y: bar.bottom(), h: row.y - bar.bottom(), ..inner };
    pen.label(&reading, caption, pen.style(15.0).aligned(Align::Centre));
    pen.button_row(row, pen.px(4.0), &buttons);
}
