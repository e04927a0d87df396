//! The player's commands, and the words that scripts and scenarios write them in.

use std::str::FromStr;
use std::{fmt, iter};

use waydown_plugin::{Direction, Pos};

use crate::{did_you_mean, limits};

/// One thing that the player asks for. Slots count from 1, as on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    Wait,
    Guide,
    /// One step of auto-explore.
    Explore,
    /// Picks up the topmost item that she stands on.
    Take,
    /// Without a target, an aimed item is used on the nearest foe.
    Use {
        slot: usize,
        target: Option<Pos>,
    },
    Drop {
        slot: usize,
    },
}

const WORDS: [(&str, Command); 8] = [
    ("n", Command::Step(Direction::North)),
    ("e", Command::Step(Direction::East)),
    ("s", Command::Step(Direction::South)),
    ("w", Command::Step(Direction::West)),
    ("wait", Command::Wait),
    ("guide", Command::Guide),
    ("explore", Command::Explore),
    ("take", Command::Take),
];

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Use { slot, target: Some(at) } => write!(f, "use:{slot}:{},{}", at.x, at.y),
            Self::Use { slot, target: None } => write!(f, "use:{slot}"),
            Self::Drop { slot } => write!(f, "drop:{slot}"),
            _ => f.write_str(WORDS.iter().find(|(_, it)| it == self).map_or("", |(word, _)| word)),
        }
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let slot = |text: &str| {
            text.parse()
                .ok()
                .filter(|&slot| slot >= 1)
                .ok_or_else(|| format!("in `{word}`, the slot must be a number from 1"))
        };
        let place = |text: &str| {
            let at = text
                .split_once(',')
                .and_then(|(x, y)| Some(Pos::new(x.parse().ok()?, y.parse().ok()?)));
            at.ok_or_else(|| format!("in `{word}`, the target must be X,Y"))
        };
        match word.split(':').collect::<Vec<_>>()[..] {
            ["use", number] => Ok(Self::Use { slot: slot(number)?, target: None }),
            ["use", number, at] => Ok(Self::Use { slot: slot(number)?, target: Some(place(at)?) }),
            ["drop", number] => Ok(Self::Drop { slot: slot(number)? }),
            _ => WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, command)| *command).ok_or_else(|| {
                let hint = did_you_mean(word, WORDS.map(|(known, _)| known));
                format!("`{word}` is not a move (n, e, s, w, wait, guide, explore, take, use:SLOT, use:SLOT:X,Y, drop:SLOT){hint}")
            }),
        }
    }
}

/// Words such as `e*3 wait use:1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<(Command, u32)>);

impl Moves {
    pub fn commands(&self) -> impl Iterator<Item = Command> + '_ {
        self.0.iter().flat_map(|&(command, count)| iter::repeat_n(command, count as usize))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |&(command, count): &(Command, u32)| match count {
            1 => command.to_string(),
            _ => format!("{command}*{count}"),
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Moves {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let too_many = || format!("more than {} moves, which is the limit", limits::MOVES);
        let read = |word: &str| {
            let (command, count) = word.split_once('*').unwrap_or((word, "1"));
            let count: u32 =
                count.parse().map_err(|cause: std::num::ParseIntError| match cause.kind() {
                    std::num::IntErrorKind::PosOverflow => too_many(),
                    _ => format!("in `{word}`, the count after `*` must be a number"),
                })?;
            Ok((command.parse()?, count))
        };
        let moves: Vec<_> = text.split_whitespace().map(read).collect::<Result<_, String>>()?;
        if moves.iter().map(|&(_, count)| u64::from(count)).sum::<u64>() > limits::MOVES {
            return Err(too_many());
        }
        Ok(Self(moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_take_counts_slots_and_targets() {
        let moves: Moves = " e*2\nuse:3:4,5 wait*0 drop:1".parse().unwrap();
        let east = Command::Step(Direction::East);
        let throw = Command::Use { slot: 3, target: Some(Pos::new(4, 5)) };
        assert_eq!(
            moves.commands().collect::<Vec<_>>(),
            [east, east, throw, Command::Drop { slot: 1 }]
        );
    }

    #[test]
    fn a_bad_word_is_named() {
        for (text, cause) in [
            ("wiat", "did you mean `wait`"),
            ("use:0", "from 1"),
            ("use:1:4", "X,Y"),
            ("e*x", "count"),
            ("e*99999999999", "limit"),
        ] {
            assert!(text.parse::<Moves>().unwrap_err().contains(cause), "{text}");
        }
    }
}
