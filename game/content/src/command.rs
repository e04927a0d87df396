//! The player's commands, and the words that scripts and scenarios write them in.

use std::str::FromStr;
use std::{fmt, iter};

use waydown_plugin::{Direction, Pos};

use crate::{did_you_mean, limits};

/// One thing that the player asks for. Slots, abilities and options count from 1, as on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    Wait,
    Guide,
    /// One step of auto-explore.
    Explore,
    /// Picks up the topmost item that she stands on.
    Take,
    /// Shuts a door on the next tile.
    Shut,
    /// Without a target, an aimed item is used on the nearest foe.
    Use {
        slot: usize,
        target: Option<Pos>,
    },
    Drop {
        slot: usize,
    },
    /// Drops an item of the pouch, counted in the order in which they were taken.
    DropFromPouch(usize),
    /// Drops all that is in a slot, and picks up the item that she stands on.
    Swap {
        slot: usize,
    },
    /// As [`Use`](Self::Use), for one of her abilities.
    Ability {
        number: usize,
        target: Option<Pos>,
    },
    /// Answers the open prompt. Any other command closes it unanswered.
    Choose(usize),
    /// Answers it with the option that stands for this tile.
    ChooseTile(Pos),
    /// Only closes it, which takes no time.
    Dismiss,
}

/// Something that the hero can use, by its number on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usable {
    Slot(usize),
    Ability(usize),
}

impl Usable {
    pub fn command(self, target: Option<Pos>) -> Command {
        match self {
            Self::Slot(slot) => Command::Use { slot, target },
            Self::Ability(number) => Command::Ability { number, target },
        }
    }
}

impl From<usize> for Usable {
    fn from(slot: usize) -> Self {
        Self::Slot(slot)
    }
}

impl Command {
    /// What it uses, if anything.
    pub fn usable(self) -> Option<Usable> {
        match self {
            Self::Use { slot, .. } => Some(Usable::Slot(slot)),
            Self::Ability { number, .. } => Some(Usable::Ability(number)),
            _ => None,
        }
    }
}

const WORDS: [(&str, Command); 10] = [
    ("n", Command::Step(Direction::North)),
    ("e", Command::Step(Direction::East)),
    ("s", Command::Step(Direction::South)),
    ("w", Command::Step(Direction::West)),
    ("wait", Command::Wait),
    ("guide", Command::Guide),
    ("explore", Command::Explore),
    ("take", Command::Take),
    ("shut", Command::Shut),
    ("dismiss", Command::Dismiss),
];

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Use { slot, target: Some(at) } => write!(f, "use:{slot}:{},{}", at.x, at.y),
            Self::Use { slot, target: None } => write!(f, "use:{slot}"),
            Self::Drop { slot } => write!(f, "drop:{slot}"),
            Self::DropFromPouch(number) => write!(f, "drop:pouch:{number}"),
            Self::Swap { slot } => write!(f, "swap:{slot}"),
            Self::Ability { number, target: Some(at) } => {
                write!(f, "ability:{number}:{},{}", at.x, at.y)
            }
            Self::Ability { number, target: None } => write!(f, "ability:{number}"),
            Self::Choose(number) => write!(f, "choose:{number}"),
            Self::ChooseTile(at) => write!(f, "choose:{},{}", at.x, at.y),
            _ => f.write_str(WORDS.iter().find(|(_, it)| it == self).map_or("", |(word, _)| word)),
        }
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let count = |text: &str, what: &str| {
            text.parse()
                .ok()
                .filter(|&number| number >= 1)
                .ok_or_else(|| format!("in `{word}`, the {what} must be a number from 1"))
        };
        let (slot, ability) = (|text| count(text, "slot"), |text| count(text, "ability"));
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
            ["drop", "pouch", number] => Ok(Self::DropFromPouch(count(number, "item")?)),
            ["swap", number] => Ok(Self::Swap { slot: slot(number)? }),
            ["ability", number] => Ok(Self::Ability { number: ability(number)?, target: None }),
            ["ability", number, at] => Ok(Self::Ability { number: ability(number)?, target: Some(place(at)?) }),
            ["choose", at] if at.contains(',') => Ok(Self::ChooseTile(place(at)?)),
            ["choose", number] => Ok(Self::Choose(count(number, "option")?)),
            _ => WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, command)| *command).ok_or_else(|| {
                let hint = did_you_mean(word, WORDS.map(|(known, _)| known));
                format!("`{word}` is not a move (n, e, s, w, wait, guide, explore, take, shut, use:SLOT, use:SLOT:X,Y, drop:SLOT, drop:pouch:N, swap:SLOT, ability:N, ability:N:X,Y, choose:N, choose:X,Y, dismiss){hint}")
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
    fn each_move_is_written_as_it_is_read() {
        let text =
            "ability:2 ability:1:3,4 choose:2 choose:5,6 dismiss use:1:2,3 drop:pouch:2 swap:8";
        assert_eq!(text.parse::<Moves>().unwrap().to_string(), text);
    }

    #[test]
    fn a_bad_word_is_named() {
        for (text, cause) in [
            ("wiat", "did you mean `wait`"),
            ("use:0", "from 1"),
            ("choose:0", "from 1"),
            ("use:1:4", "X,Y"),
            ("e*x", "count"),
            ("e*99999999999", "limit"),
        ] {
            assert!(text.parse::<Moves>().unwrap_err().contains(cause), "{text}");
        }
    }
}
