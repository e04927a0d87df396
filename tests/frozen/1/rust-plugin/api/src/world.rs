//! Changing the dungeon.

use std::ops::Deref;

use crate::abi::{self, Table, WdEffect, WdText};
use crate::view::ask;
use crate::{Direction, Pos, Roll, Side, Signal, Spawn, Stat, ThingId, Tile, View};

/// A [`View`], with dice and effects.
///
/// Effects are queued, and the rules apply them in order after the call returns. One that is
/// illegal, such as a step into a wall, is refused and reported. A call may queue 256.
pub struct World<'call>(pub(crate) View<'call>);

impl<'call> Deref for World<'call> {
    type Target = View<'call>;

    fn deref(&self) -> &View<'call> {
        &self.0
    }
}

fn on(code: u32, target: ThingId) -> WdEffect {
    WdEffect { code, target: target.0, other: abi::WD_NOBODY, ..WdEffect::empty() }
}

fn text(text: &impl AsRef<str>) -> WdText {
    WdText::new(text.as_ref())
}

/// Dice.
impl World<'_> {
    /// A number from `low` to `high`, inclusive, from the game's own dice.
    pub fn roll(&self, low: i32, high: i32) -> i32 {
        ask!(self, roll(low, high)).unwrap_or(low)
    }

    /// The result of a [`Roll`].
    pub fn throw(&self, roll: Roll) -> i32 {
        self.roll(roll.low, roll.high)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&self, percent: i32) -> bool {
        self.roll(1, 100) <= percent
    }

    /// One of `choices`, unless there are none.
    pub fn pick<'a, T>(&self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.roll(0, choices.len().checked_sub(1)? as i32) as usize)
    }
}

/// Fighting.
impl World<'_> {
    /// `attacker` strikes one ordinary blow at a `target` in its sight, however far.
    pub fn attack(&mut self, attacker: ThingId, target: ThingId) {
        self.queue(WdEffect { other: attacker.0, ..on(abi::WD_EFFECT_ATTACK, target) });
    }

    /// Shoots `sprite` at a tile in sight. It hurts the first creature in its way, unless `amount` is 0.
    pub fn bolt(&mut self, at: Pos, sprite: impl AsRef<str>, amount: i32, kind: impl AsRef<str>) {
        self.queue(WdEffect {
            at,
            amount,
            text: text(&kind),
            detail: text(&sprite),
            ..on(abi::WD_EFFECT_BOLT, self.me)
        });
    }

    /// Hurts a creature or object, with no roll to hit. `kind` is any word, such as `fire`.
    pub fn damage(&mut self, target: ThingId, amount: i32, kind: impl AsRef<str>) {
        self.queue(WdEffect { amount, text: text(&kind), ..on(abi::WD_EFFECT_DAMAGE, target) });
    }

    /// Restores health, up to the most it can have.
    pub fn heal(&mut self, target: ThingId, amount: i32) {
        self.queue(WdEffect { amount, ..on(abi::WD_EFFECT_HEAL, target) });
    }

    /// Raises or lowers a stat for good.
    pub fn change_stat(&mut self, target: ThingId, stat: Stat, amount: i32) {
        self.queue(WdEffect {
            option: stat as u32,
            amount,
            ..on(abi::WD_EFFECT_CHANGE_STAT, target)
        });
    }

    /// Sets a stat, without a line in the crawl. Health is lowered to fit, but never raised.
    pub fn set_stat(&mut self, target: ThingId, stat: Stat, value: i32) {
        self.queue(WdEffect {
            option: stat as u32,
            amount: value,
            ..on(abi::WD_EFFECT_SET_STAT, target)
        });
    }

    /// Gives a status, for `turns` or else for its usual time.
    pub fn afflict(&mut self, target: ThingId, status: impl AsRef<str>, turns: Option<i32>) {
        self.queue(WdEffect {
            amount: turns.unwrap_or(0),
            text: text(&status),
            ..on(abi::WD_EFFECT_AFFLICT, target)
        });
    }

    /// Ends a status.
    pub fn cure(&mut self, target: ThingId, status: impl AsRef<str>) {
        self.queue(WdEffect { text: text(&status), ..on(abi::WD_EFFECT_CURE, target) });
    }

    /// Moves a creature to another side.
    pub fn change_side(&mut self, target: ThingId, side: Side) {
        self.queue(WdEffect { option: side as u32, ..on(abi::WD_EFFECT_CHANGE_SIDE, target) });
    }

    /// Marks a tile as dangerous for `turns`, so that the player can step aside.
    pub fn threaten(&mut self, at: Pos, turns: i32) {
        self.queue(WdEffect { at, amount: turns, ..on(abi::WD_EFFECT_THREATEN, self.me) });
    }
}

/// Moving.
impl World<'_> {
    /// Takes one step, with whatever contact that leads to.
    pub fn step(&mut self, mover: ThingId, direction: Direction) {
        self.queue(WdEffect { option: direction as u32, ..on(abi::WD_EFFECT_STEP, mover) });
    }

    /// Slides a thing up to `distance` tiles, until something is in the way.
    pub fn push(&mut self, target: ThingId, direction: Direction, distance: i32) {
        self.queue(WdEffect {
            option: direction as u32,
            amount: distance,
            ..on(abi::WD_EFFECT_PUSH, target)
        });
    }

    /// Puts a thing on a tile that it can enter.
    pub fn teleport(&mut self, target: ThingId, at: Pos) {
        self.queue(WdEffect { at, ..on(abi::WD_EFFECT_TELEPORT, target) });
    }

    /// Turns a thing on the spot.
    pub fn face(&mut self, target: ThingId, direction: Direction) {
        self.queue(WdEffect { option: direction as u32, ..on(abi::WD_EFFECT_FACE, target) });
    }

    /// Takes the hero to the next level, or to victory from the last.
    pub fn descend(&mut self) {
        self.queue(on(abi::WD_EFFECT_DESCEND, ThingId::HERO));
    }
}

/// Things and terrain.
impl World<'_> {
    /// Makes a thing. Later effects of this call can use the id at once. A monster whose tile is
    /// taken appears on the nearest free one, within two steps.
    pub fn spawn(&mut self, spawn: Spawn) -> ThingId {
        spawn.arguments.lend(|arguments| {
            self.queue(WdEffect {
                at: spawn.at,
                text: text(&spawn.kind),
                option: spawn.side.map_or(0, |side| side as u32 + 1),
                other: ThingId::code(spawn.owner),
                arguments,
                ..on(abi::WD_EFFECT_SPAWN, self.me)
            })
        })
    }

    /// Takes a thing out of the game, from the floor or from a bag.
    pub fn remove(&mut self, target: ThingId) {
        self.queue(on(abi::WD_EFFECT_REMOVE, target));
    }

    /// Makes a new item for `bearer`. It falls at her feet if she has no room.
    pub fn give(&mut self, bearer: ThingId, item: impl AsRef<str>) -> ThingId {
        self.queue(WdEffect { text: text(&item), ..on(abi::WD_EFFECT_GIVE, bearer) })
    }

    /// `taker` gets an item from the floor or from its bearer, if there is room for it.
    pub fn take(&mut self, taker: ThingId, item: ThingId) {
        self.queue(WdEffect { other: taker.0, ..on(abi::WD_EFFECT_TAKE, item) });
    }

    /// Lets a carried item fall at its bearer's feet.
    pub fn drop_item(&mut self, item: ThingId) {
        self.queue(on(abi::WD_EFFECT_DROP, item));
    }

    /// Tells every object that declared this signal.
    pub fn signal(&mut self, signal: &Signal, on_or_off: bool) {
        self.queue(WdEffect {
            option: on_or_off.into(),
            text: text(signal),
            ..on(abi::WD_EFFECT_SIGNAL, self.me)
        });
    }

    /// Makes this monster pass for an object, until it is touched, hurt or revealed.
    pub fn disguise(&mut self, kind: impl AsRef<str>) {
        self.queue(WdEffect { text: text(&kind), ..on(abi::WD_EFFECT_DISGUISE, self.me) });
    }

    /// Ends a disguise.
    pub fn reveal(&mut self, target: ThingId) {
        self.queue(on(abi::WD_EFFECT_DISGUISE, target));
    }

    /// Digs or fills a tile. The map's rim cannot be dug, nor an occupied tile filled.
    pub fn set_tile(&mut self, at: Pos, tile: Tile) {
        self.queue(WdEffect { at, option: tile as u32, ..on(abi::WD_EFFECT_SET_TILE, self.me) });
    }
}

/// Words and looks.
impl World<'_> {
    /// Adds a line to the crawl, if the hero can see this thing.
    pub fn say(&mut self, line: impl AsRef<str>) {
        self.queue(WdEffect { text: text(&line), ..on(abi::WD_EFFECT_SAY, self.me) });
    }

    /// Adds a line to the crawl, wherever the hero is.
    pub fn announce(&mut self, line: impl AsRef<str>) {
        self.queue(WdEffect { option: 1, text: text(&line), ..on(abi::WD_EFFECT_SAY, self.me) });
    }

    /// Plays one of a thing's animations once.
    pub fn animate(&mut self, target: ThingId, animation: &str) {
        self.queue(WdEffect { text: text(&animation), ..on(abi::WD_EFFECT_ANIMATE, target) });
    }

    /// Makes an animation this thing's resting one, in place of `idle`.
    pub fn pose(&mut self, animation: &str) {
        self.queue(WdEffect {
            option: 1,
            text: text(&animation),
            ..on(abi::WD_EFFECT_ANIMATE, self.me)
        });
    }

    /// Plays a sprite once on a tile.
    pub fn show(&mut self, at: Pos, sprite: impl AsRef<str>) {
        self.queue(WdEffect { at, text: text(&sprite), ..on(abi::WD_EFFECT_SHOW, self.me) });
    }

    /// Makes a thing glow for `radius` tiles in a colour, as `0xRRGGBB`. A radius of 0 puts it out.
    pub fn light(&mut self, target: ThingId, radius: i32, colour: u32) {
        self.queue(WdEffect { amount: radius, option: colour, ..on(abi::WD_EFFECT_LIGHT, target) });
    }

    /// It names the type, since one behaviour's own hook may call another's default.
    pub(crate) fn leave_unheard<T: 'static>(&mut self) {
        self.0.unheard_by = Some(std::any::TypeId::of::<T>());
    }

    fn queue(&mut self, effect: WdEffect) -> ThingId {
        ThingId(ask!(self, effect(&raw const effect)).unwrap_or(abi::WD_NOBODY))
    }
}
