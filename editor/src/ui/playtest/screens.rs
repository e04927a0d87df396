//! The playtest's context for the game's screens, and its own ways out of them.

use waydown_rules::StartError;
use waydown_scene::interface::{Handling, Interface, Menu, Navigator, SingleRun};
use waydown_scene::screens::bag::Bag;
use waydown_scene::screens::dialog_menu::DialogMenu;
use waydown_scene::screens::dungeon::DungeonScreen;
use waydown_scene::screens::ending;
use waydown_scene::screens::help::Help;
use waydown_scene::screens::log::Log;
use waydown_scene::widgets::Dialog;
use waydown_scene::{Input, LiveRun};

pub type PlaytestContext = SingleRun<State>;
type Nav<'a> = Navigator<'a, PlaytestContext>;

#[derive(Default)]
pub struct State {
    /// Why the last reload, restart or step back failed, if it did.
    pub failure: String,
    pub wants_to_stop: bool,
}

impl State {
    pub fn show_failure(&mut self, result: Result<(), StartError>) {
        self.failure = result.err().map(|it| it.to_string()).unwrap_or_default();
    }
}

const DUNGEON: DungeonScreen<PlaytestContext> = DungeonScreen {
    on_back: stop,
    on_restart: restart,
    on_end: |nav| nav.open(DialogMenu::new(ending_contents).on_back(stop)),
};

pub fn interface(run: LiveRun) -> Interface<PlaytestContext> {
    Interface::new(PlaytestContext::new(run), || Box::new(DUNGEON), shortcut)
}

/// Unlike the game, a playtest restarts at any time, whether its layout has changed or not.
fn shortcut(input: Input, front: Handling, nav: &mut Nav) -> bool {
    match input {
        Input::Restart => restart(nav),
        Input::Help if !front.is_modal => nav.open(Help::default()),
        Input::Bag if !front.is_modal => nav.open(Bag::default()),
        _ => return false,
    }
    true
}

fn ending_contents(context: &PlaytestContext) -> (Dialog, Menu<PlaytestContext>) {
    let menu = Menu::default()
        .button("Restart", restart)
        .button("Read the log", |nav| nav.open(Log::default()))
        .button("Stop", stop);
    (ending::dialog(&context.run), menu)
}

pub fn stop(nav: &mut Nav) {
    nav.context.state.wants_to_stop = true;
}

pub fn restart(nav: &mut Nav) {
    let restarted = nav.context.run.restarted(nav.now).map(|run| nav.context.run = run);
    nav.context.state.show_failure(restarted);
    nav.go_home();
}

pub fn step_back(nav: &mut Nav) {
    let stepped = nav.context.run.step_back(nav.now);
    nav.context.state.show_failure(stepped);
    nav.go_home();
}
