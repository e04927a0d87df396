//! What a `do` can do.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use waydown_plugin::limits::DELAY;
use waydown_plugin::{Awareness, Direction, Roll, Side, Stat};

use super::{Instruction, Question, Reply, Who};
use crate::codec::{
    Compass, Either, Flag, IdOf, Instructions, Line, Map, Nested, Number, Rolled, SignalName, Text,
    Thing, UNSHOWN, VALUES, Words,
};
use crate::keys::{Entries, Record};
use crate::limits::{LAYOUT_SIDE, LIGHT_RADIUS, LOUDNESS, NUMBER};
use crate::read::Wanted;
use crate::{Category, Id, Reference, SignalKeys};

#[derive(Clone, Debug, PartialEq, Entries, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Shows a line, if the speaker is in sight. A room's or a level's is always shown.
    #[key(Line)]
    Say(String),
    /// Shows a line of the story, wherever the speaker is.
    #[key(Line)]
    Announce(String),
    /// Puts a question to the player.
    #[key(Nested(Map))]
    Ask(Question),
    /// Goes back to this trigger's question of that name.
    #[key(Text)]
    AskAgain(String),
    /// Does all of these, so that they can share one `if`.
    #[key(Instructions)]
    Do(Vec<Instruction>),
    /// Turns a signal on.
    #[key(SignalName)]
    SignalOn(SignalKeys),
    /// Turns a signal off.
    #[key(SignalName)]
    SignalOff(SignalKeys),
    /// Turns a signal on if it is off, and off if it is on.
    #[key(SignalName)]
    SignalFlip(SignalKeys),
    /// Gives variables these values.
    #[key(VALUES, takes = "who")]
    Set(BTreeMap<String, i32>),
    /// Adds these to variables.
    #[key(VALUES, takes = "who")]
    Add(BTreeMap<String, i32>),
    /// Makes a monster or an object on one of the tiles, or spills a terrain on all of them.
    #[key(Thing(Wanted::Anything), takes = "where count joins")]
    Spawn(Reference),
    /// Gives it a new item or ability.
    #[key(Thing(Wanted::Item), takes = "who=hero count")]
    Give(Reference),
    /// Takes an item or ability from it, for good.
    #[key(IdOf(Category::Thing), takes = "who=hero count")]
    Take(Id),
    /// Hurts it.
    #[key(Rolled(0, NUMBER), takes = "who=other damage_kind")]
    Damage(Roll),
    /// Heals it.
    #[key(Rolled(0, NUMBER), takes = "who=me")]
    Heal(Roll),
    /// Gives it a status.
    #[key(IdOf(Category::Status), takes = "who=other turns")]
    Afflict(Id),
    /// Ends a status of its.
    #[key(IdOf(Category::Status), takes = "who=me")]
    Cure(Id),
    /// Turns it into another kind.
    #[key(Thing(Wanted::Anything), takes = "who=me")]
    Transform(Reference),
    /// Takes these out of the game. An item that removes itself when it is used is used up.
    #[key(Words, takes = "among")]
    Remove(Who),
    /// Lays a terrain, in place of the ground or the air that is there.
    #[key(IdOf(Category::Terrain), takes = "where")]
    SetTerrain(Id),
    /// Takes a terrain away. A room or a level that names no place means all of itself.
    #[key(IdOf(Category::Terrain), takes = "where")]
    ClearTerrain(Id),
    /// Has the terrain react, as to this much damage.
    #[key(Number(0, NUMBER), takes = "where damage_kind")]
    DamageTerrain(i32),
    /// Digs tiles out, or walls them up.
    #[key(Either("floor", "wall"), takes = "where")]
    SetTile(bool),
    /// Shoots a bolt with this much damage. Without a place, it is at the `other`.
    #[key(Rolled(0, NUMBER), takes = "at near damage_kind missile")]
    Shoot(Roll),
    /// Strikes an ordinary blow at one who is on the next tile.
    #[key(Words, takes = "among")]
    Attack(Who),
    /// Kills these.
    #[key(Words, takes = "among damage_kind")]
    Kill(Who),
    /// Raises these corpses, with all their health.
    #[key(Words, takes = "among")]
    Revive(Who),
    /// Sets its health, with no line in the crawl.
    #[key(Number(1, NUMBER), takes = "who=me")]
    SetHealth(i32),
    /// Adds to its stats, for good.
    #[key(Map, takes = "who=me")]
    ChangeStats(Stats),
    /// Sets its stats.
    #[key(Map, takes = "who=me")]
    SetStats(Stats),
    /// Puts off its next action by so many hundredths of one.
    #[key(Number(-DELAY, DELAY), takes = "who=other")]
    Delay(i32),
    /// Has it take a step.
    #[key(Compass, takes = "who=me")]
    Step(Direction),
    /// Turns it.
    #[key(Compass, takes = "who=me")]
    Face(Direction),
    /// Pushes it so many tiles.
    #[key(Number(1, LAYOUT_SIDE), takes = "who=other direction")]
    Push(i32),
    /// Puts this one on a free one of the tiles.
    #[key(Words, takes = "only where")]
    Teleport(Who),
    /// Changes places with this one.
    #[key(Words, takes = "among")]
    Swap(Who),
    /// Makes a copy of this one, on one of the tiles.
    #[key(Words, takes = "only where")]
    Clone(Who),
    /// Puts it on another side.
    #[key(Words, takes = "who=me")]
    ChangeSide(Side),
    /// Puts it to sleep, or sets it wandering, or hunting for the hero.
    #[key(Words, takes = "who=me")]
    SetAwareness(Awareness),
    /// Becomes the owner of these.
    #[key(Words, takes = "among")]
    Adopt(Who),
    /// Has these go down when the hero does.
    #[key(Words, takes = "among")]
    BringAlong(Who),
    /// Takes the hero down a level.
    #[key(Flag)]
    Descend(bool),
    /// Takes an item from it, and keeps that.
    #[key(IdOf(Category::Thing), takes = "who=other")]
    Steal(Id),
    /// Gives it an item that the trigger's own monster carries.
    #[key(IdOf(Category::Thing), takes = "who=hero")]
    HandOver(Id),
    /// Has it drop an item.
    #[key(IdOf(Category::Thing), takes = "who=me")]
    Drop(Id),
    /// Has it put an item on.
    #[key(IdOf(Category::Thing), takes = "who=me")]
    Equip(Id),
    /// Has it take an item off.
    #[key(IdOf(Category::Thing), takes = "who=me")]
    Unequip(Id),
    /// Uses an item or ability of its own. Without a place, it is on the `other`.
    #[key(IdOf(Category::Thing), takes = "at near")]
    Use(Id),
    /// Gives this item, or the items that it carries, so many charges.
    #[key(Number(-NUMBER, NUMBER), takes = "who=me")]
    Recharge(i32),
    /// Makes this item, or the abilities that it has, ready in so many turns.
    #[key(Number(0, NUMBER), takes = "who=me")]
    SetCooldown(i32),
    /// Marks tiles for a blow of this much, so many actions from now. Another trigger strikes it.
    #[key(Rolled(0, NUMBER), takes = "where damage_kind turns")]
    Intend(Roll),
    /// Marks tiles for so many turns.
    #[key(Number(1, NUMBER), takes = "where")]
    Threaten(i32),
    /// Takes back its marks.
    #[key(Flag)]
    CancelIntent(bool),
    /// Makes a noise that carries so many steps.
    #[key(Number(1, LOUDNESS), takes = "at near")]
    Noise(i32),
    /// Plays a sprite once on each tile.
    #[key(IdOf(Category::Sprite), takes = "where")]
    Show(Id),
    /// Has it play an animation once.
    #[key(UNSHOWN, takes = "who=me")]
    Animate(String),
    /// Has it play an animation, and rest in that.
    #[key(UNSHOWN, takes = "who=me")]
    Pose(String),
    /// Has it glow for so many tiles.
    #[key(Number(0, LIGHT_RADIUS), takes = "who=me colour")]
    Light(i32),
    /// Gives it another name.
    #[key(Line, takes = "who=me")]
    Rename(String),
    /// Gives it another description.
    #[key(Line, takes = "who=me")]
    Describe(String),
    /// Gives it another sprite.
    #[key(IdOf(Category::Sprite), takes = "who=me")]
    SetSprite(Id),
    /// Has a monster pass for this object.
    #[key(Thing(Wanted::Object), takes = "who=me")]
    Disguise(Reference),
    /// Hides these.
    #[key(Words, takes = "among")]
    Hide(Who),
    /// Ends the hiding, disguise or secrecy of these.
    #[key(Words, takes = "among")]
    Reveal(Who),
    /// The hero learns what these items are, or all that these creatures carry.
    #[key(Words, takes = "among")]
    Identify(Who),
    /// Shows these to the hero wherever they are, for 10 turns or so many.
    #[key(Words, takes = "among turns")]
    Detect(Who),
    /// Maps all within so many tiles.
    #[key(Number(0, NUMBER), takes = "at near")]
    RevealTiles(i32),
    /// Has the hero forget all within so many tiles.
    #[key(Number(0, NUMBER), takes = "at near")]
    ForgetTiles(i32),
    /// Stops what is about to happen.
    #[key(Flag)]
    Cancel(bool),
    /// Sends the damage or the status back to its source.
    #[key(Flag)]
    Reflect(bool),
    /// Adds to the amount of what is about to happen.
    #[key(Number(-NUMBER, NUMBER))]
    ChangeAmount(i32),
    /// Makes that amount so many percent of what it was.
    #[key(Number(0, NUMBER))]
    ScaleAmount(i32),
}

impl Verb {
    /// Whether it changes what is about to happen, and so needs a `before_`.
    pub fn alters(&self) -> bool {
        matches!(
            self,
            Self::Cancel(_) | Self::Reflect(_) | Self::ChangeAmount(_) | Self::ScaleAmount(_)
        )
    }

    /// The options, if it is a question.
    pub fn replies(&self) -> &[Reply] {
        if let Self::Ask(question) = self { &question.options } else { &[] }
    }
}

#[derive(Clone, Debug, PartialEq, Record, Serialize, Deserialize)]
pub struct Stats {
    /// Its health when whole.
    #[key(Number(-NUMBER, NUMBER))]
    health: Option<i32>,
    /// The most damage that its blow does.
    #[key(Number(-NUMBER, NUMBER))]
    strength: Option<i32>,
    /// How well it hits and evades.
    #[key(Number(-NUMBER, NUMBER))]
    speed: Option<i32>,
    /// 100 is one action a turn.
    #[key(Number(-NUMBER, NUMBER))]
    pace: Option<i32>,
}

impl Stats {
    /// Those that are written.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, i32)> {
        let stats = [Stat::Health, Stat::Strength, Stat::Speed, Stat::Pace].into_iter();
        let values = [self.health, self.strength, self.speed, self.pace];
        stats.zip(values).filter_map(|(stat, value)| Some((stat, value?)))
    }
}
