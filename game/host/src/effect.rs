//! Effects, decoded and checked for form. The rules check that they are legal.

use waydown_content::{Colour, Light, limits};
use waydown_plugin::abi::{self, WdEffect, WdText};
use waydown_plugin::{Arguments, Direction, Pos, Side, Stat, ThingId, Tile};

/// The longest text in an effect, in bytes. A reference with many parameters is the longest.
const LONGEST_TEXT: usize = 1 << 20;

/// Each is the method of [`waydown_plugin::World`] with the same name. Ids are as the plugin wrote them.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Step {
        mover: ThingId,
        direction: Direction,
    },
    Attack {
        attacker: ThingId,
        target: ThingId,
    },
    Bolt {
        at: Pos,
        sprite: String,
        amount: i32,
        kind: String,
    },
    Damage {
        target: ThingId,
        amount: i32,
        kind: String,
    },
    Heal {
        target: ThingId,
        amount: i32,
    },
    ChangeStat {
        target: ThingId,
        stat: Stat,
        amount: i32,
    },
    SetStat {
        target: ThingId,
        stat: Stat,
        value: i32,
    },
    Afflict {
        target: ThingId,
        status: String,
        turns: Option<i32>,
    },
    Cure {
        target: ThingId,
        status: String,
    },
    Spawn {
        kind: String,
        at: Pos,
        side: Option<Side>,
        owner: Option<ThingId>,
        arguments: Arguments,
    },
    Remove {
        target: ThingId,
    },
    Push {
        target: ThingId,
        direction: Direction,
        distance: i32,
    },
    Teleport {
        target: ThingId,
        at: Pos,
    },
    Give {
        bearer: ThingId,
        kind: String,
    },
    Take {
        taker: ThingId,
        item: ThingId,
    },
    Drop {
        item: ThingId,
    },
    Signal {
        name: String,
        on: bool,
    },
    Say {
        line: String,
        everywhere: bool,
    },
    Animate {
        target: ThingId,
        animation: String,
        rest: bool,
    },
    Show {
        at: Pos,
        sprite: String,
    },
    Disguise {
        target: ThingId,
        kind: String,
    },
    Reveal {
        target: ThingId,
    },
    Threaten {
        at: Pos,
        turns: i32,
    },
    SetTile {
        at: Pos,
        tile: Tile,
    },
    Light {
        target: ThingId,
        light: Light,
    },
    Descend,
    Face {
        target: ThingId,
        direction: Direction,
    },
    ChangeSide {
        target: ThingId,
        side: Side,
    },
}

impl Effect {
    /// # Safety
    /// Every pointer in `raw` is null or valid.
    pub(crate) unsafe fn decode(raw: &WdEffect) -> Result<Self, String> {
        let read = |text: WdText| {
            // SAFETY: the caller's promise.
            let text = (text.len <= LONGEST_TEXT).then(|| unsafe { text.text() }).flatten();
            text.map(str::to_owned).ok_or("its text is null, too long or not UTF-8")
        };
        let within = |low: i32, high: i32| {
            if (low..=high).contains(&raw.amount) {
                Ok(raw.amount)
            } else {
                Err(format!("the number {} is outside {low} to {high}", raw.amount))
            }
        };
        let unknown = |what: &str| format!("{} is not {what}", raw.option);
        let direction = || Direction::from_code(raw.option).ok_or_else(|| unknown("a direction"));
        let stat = || Stat::from_code(raw.option).ok_or_else(|| unknown("a stat"));
        let side = |code| Side::from_code(code).ok_or_else(|| unknown("a side"));
        let (target, other, at, text, yes) =
            (ThingId(raw.target), ThingId(raw.other), raw.at, read(raw.text)?, raw.option != 0);
        let amount = || within(0, limits::NUMBER);
        Ok(match raw.code {
            abi::WD_EFFECT_STEP => Self::Step { mover: target, direction: direction()? },
            abi::WD_EFFECT_ATTACK => Self::Attack { attacker: other, target },
            abi::WD_EFFECT_BOLT => {
                Self::Bolt { at, sprite: read(raw.detail)?, amount: amount()?, kind: text }
            }
            abi::WD_EFFECT_DAMAGE => Self::Damage { target, amount: amount()?, kind: text },
            abi::WD_EFFECT_HEAL => Self::Heal { target, amount: amount()? },
            abi::WD_EFFECT_CHANGE_STAT => Self::ChangeStat {
                target,
                stat: stat()?,
                amount: within(-limits::NUMBER, limits::NUMBER)?,
            },
            abi::WD_EFFECT_SET_STAT => Self::SetStat { target, stat: stat()?, value: amount()? },
            abi::WD_EFFECT_AFFLICT => Self::Afflict {
                target,
                status: text,
                turns: Some(amount()?).filter(|&turns| turns > 0),
            },
            abi::WD_EFFECT_CURE => Self::Cure { target, status: text },
            abi::WD_EFFECT_SPAWN => Self::Spawn {
                kind: text,
                at,
                side: raw.option.checked_sub(1).map(side).transpose()?,
                owner: ThingId::from_code(raw.other),
                // SAFETY: the caller's promise.
                arguments: unsafe { Arguments::from_abi(raw.arguments) }
                    .ok_or("its arguments are unreadable")?,
            },
            abi::WD_EFFECT_REMOVE => Self::Remove { target },
            abi::WD_EFFECT_PUSH => Self::Push {
                target,
                direction: direction()?,
                distance: within(0, limits::LAYOUT_SIDE)?,
            },
            abi::WD_EFFECT_TELEPORT => Self::Teleport { target, at },
            abi::WD_EFFECT_GIVE => Self::Give { bearer: target, kind: text },
            abi::WD_EFFECT_TAKE => Self::Take { taker: other, item: target },
            abi::WD_EFFECT_DROP => Self::Drop { item: target },
            abi::WD_EFFECT_SIGNAL => Self::Signal { name: text, on: yes },
            abi::WD_EFFECT_SAY => Self::Say { line: text, everywhere: yes },
            abi::WD_EFFECT_ANIMATE => Self::Animate { target, animation: text, rest: yes },
            abi::WD_EFFECT_SHOW => Self::Show { at, sprite: text },
            abi::WD_EFFECT_DISGUISE if text.is_empty() => Self::Reveal { target },
            abi::WD_EFFECT_DISGUISE => Self::Disguise { target, kind: text },
            abi::WD_EFFECT_THREATEN => Self::Threaten { at, turns: amount()? },
            abi::WD_EFFECT_SET_TILE => Self::SetTile {
                at,
                tile: Tile::from_code(raw.option).ok_or_else(|| unknown("a tile"))?,
            },
            abi::WD_EFFECT_LIGHT => Self::Light {
                target,
                light: Light {
                    radius: within(0, limits::LIGHT_RADIUS)?,
                    colour: Colour::hex(raw.option),
                },
            },
            abi::WD_EFFECT_DESCEND => Self::Descend,
            abi::WD_EFFECT_FACE => Self::Face { target, direction: direction()? },
            abi::WD_EFFECT_CHANGE_SIDE => Self::ChangeSide { target, side: side(raw.option)? },
            code => return Err(format!("effect {code} is unknown to this game")),
        })
    }
}
