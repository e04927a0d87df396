//! The run in play: inputs become the hero's moves, or open a page or a cursor.

use waydown_content::Usable;
use waydown_rules::Game;

use super::abilities::AbilityCursor;
use super::aim::Aim;
use super::bag::Bag;
use super::inspect::Inspect;
use super::journal::Journal;
use super::log::Log;
use super::map::Map;
use super::prompt::PromptScreen;
use super::swap::Swap;
use crate::interface::{Context, Handling, Navigator, Screen, Wheel};
use crate::widgets::Pen;
use crate::{Input, Millis, Panels, PlayerMove, Rect};

/// Its fields are the ways out of it, which differ from program to program.
pub struct DungeonScreen<C> {
    pub on_back: fn(&mut Navigator<C>),
    /// Called only while the layout is outdated.
    pub on_restart: fn(&mut Navigator<C>),
    /// Called once the last blow has been shown. It must open or show another screen.
    pub on_end: fn(&mut Navigator<C>),
}

impl<C: Context> Screen<C> for DungeonScreen<C> {
    fn handling(&self) -> Handling {
        Handling { walks: true, wheel: Wheel::Zooms, ..Handling::MENU }
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let run = nav.context.run_mut();
        match input {
            Input::Back => (self.on_back)(nav),
            Input::Restart if run.is_outdated => (self.on_restart)(nav),
            Input::Bag => nav.open(Bag::default()),
            Input::Log => nav.open(Log::default()),
            Input::Journal => nav.open(Journal::default()),
            Input::Map => nav.open(Map::default()),
            // A move that was on its way before the prompt showed would close it unanswered.
            _ if run.has_ended() || run.game.prompt().is_some() => {}
            Input::ABILITIES if run.game.item_in(Usable::Ability(1)).is_some() => {
                nav.open(AbilityCursor::default())
            }
            Input::Inspect | Input::NextTarget => {
                let inspect = Inspect::new(run.game.world());
                nav.open(inspect);
            }
            Input::Move(player_move) if let Some(usable) = to_aim(&run.game, player_move) => {
                let aim = Aim::new(&run.game, usable);
                nav.open(aim);
            }
            Input::Confirm if run.game.item_underfoot().is_some() => {
                run.act(PlayerMove::Take, nav.now)
            }
            Input::Confirm if run.game.door_to_shut().is_some() => {
                run.act(PlayerMove::Shut, nav.now)
            }
            Input::Move(player_move) => run.act(player_move, nav.now),
            Input::Direction(way) => run.act(PlayerMove::Step(way), nav.now),
            Input::Tile(at) => run.act(PlayerMove::GoTo(at), nav.now),
            _ => {}
        }
    }

    fn update(&mut self, nav: &mut Navigator<C>) {
        let run = nav.context.run_mut();
        run.update(nav.now);
        if run.is_ending_due(nav.now) {
            (self.on_end)(nav);
        } else if run.is_prompt_due(nav.now) {
            nav.open(PromptScreen::new(&nav.context.run().game));
        } else if run.take_swap_offer(nav.now) {
            nav.open(Swap::new(&nav.context.run().game));
        }
    }

    fn is_busy(&self, context: &C) -> bool {
        context.run().is_busy()
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let run = context.run();
        run.scene.draw_hud(pen, &run.game, Panels::default(), now);
        pen.notices(&context.notices(now));
        if run.is_outdated {
            let (width, top) = (pen.px(360.0), Panels::bag_top(pen, &run.game) - pen.px(80.0));
            let area = Rect::new((pen.viewport.width - width) / 2.0, top, width, pen.px(38.0));
            pen.keyed_button(area, "The layout has changed. Restart?", Input::Restart, true);
        }
    }
}

/// What a move uses, if that needs a target. One that is not ready is left to the rules, which say so.
fn to_aim(game: &Game, player_move: PlayerMove) -> Option<Usable> {
    let is_ready = |usable| game.item_in(usable).is_some_and(|it| game.world().cooldown(it) == 0);
    player_move.usable().filter(|&it| game.aim_range(it).is_some() && is_ready(it))
}
