//! The pages that a game in play can open, and what each action does on them.

use super::bag::BagPage;
use super::map::MapPage;
use crate::Action;
use waydown_rules::Game;

pub enum Page {
    Help,
    /// `scroll` counts lines back from the newest.
    Log {
        scroll: usize,
    },
    Map(MapPage),
    Bag(BagPage),
}

pub enum Reply {
    Stay,
    Close,
    /// Close, and pass this on to the game.
    Play(Action),
}

impl Page {
    pub fn opened_by(action: Action) -> Option<Self> {
        Some(match action {
            Action::Help => Self::Help,
            Action::Log => Self::Log { scroll: 0 },
            Action::Map => Self::Map(MapPage::default()),
            Action::Bag => Self::Bag(BagPage::default()),
            _ => return None,
        })
    }

    pub fn act(&mut self, action: Action, game: &Game) -> Reply {
        match (self, action) {
            (Self::Bag(bag), _) => return bag.act(action, game),
            (Self::Map(map), _) => return map.act(action),
            (Self::Log { scroll }, Action::Scroll(lines)) => {
                *scroll = scroll.saturating_add_signed(lines as isize)
            }
            (Self::Log { scroll }, Action::Move(way)) => {
                *scroll = scroll.saturating_add_signed(-way.delta().1 as isize)
            }
            (_, Action::Back | Action::Confirm | Action::Help | Action::Log) => {
                return Reply::Close;
            }
            _ => {}
        }
        Reply::Stay
    }
}
