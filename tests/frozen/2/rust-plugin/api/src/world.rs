//! Changing the dungeon.

use std::ops::Deref;

use crate::abi::{WD_NOBODY, WdEffect};
use crate::interface::effects::queue;
use crate::interface::queries::ask;
use crate::{
    Awareness, Delivery, Direction, Kind, Pos, Prompt, Roll, Side, Signal, Spawn, Stat, ThingId,
    Tile, View,
};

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

/// Dice.
impl World<'_> {
    /// A number from `low` to `high`, inclusive, from the game's own dice.
    pub fn roll(&self, low: i32, high: i32) -> i32 {
        ask::roll(self, low, high).unwrap_or(low)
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

    /// One of the [kinds](View::kinds) with a tag that turn up at a depth, each as likely as its weight.
    pub fn pick_kind(&self, tag: &str, depth: u32) -> Option<Kind> {
        let kinds = self.kinds(tag, Some(depth));
        let mut left = self.roll(1, kinds.iter().fold(0, |sum, it| it.weight.saturating_add(sum)));
        kinds.into_iter().find(|kind| {
            left -= kind.weight;
            left <= 0
        })
    }
}

/// Fighting.
impl World<'_> {
    /// `attacker` strikes one ordinary blow at a `target` in its sight, however far.
    pub fn attack(&mut self, attacker: ThingId, target: ThingId) {
        queue::Attack(self, attacker, target);
    }

    /// Shoots `sprite` at a tile in sight. It hurts the first creature in its way, unless `amount` is 0.
    /// This call's later damage and statuses for those in its way come by the bolt, and go where it is
    /// reflected to. If it is stopped or sent elsewhere, what this call would then do to move,
    /// change, kill or remove its target lapses.
    pub fn bolt(&mut self, at: Pos, sprite: impl AsRef<str>, amount: i32, kind: impl AsRef<str>) {
        queue::Bolt(self, at, sprite.as_ref(), amount, kind.as_ref());
    }

    /// Hurts a creature or object, with no roll to hit. `kind` is any word, such as `fire`.
    pub fn damage(&mut self, target: ThingId, amount: i32, kind: impl AsRef<str>) {
        queue::Damage(self, target, amount, kind.as_ref());
    }

    /// As [`damage`](Self::damage), and says how it comes.
    pub fn damage_by(&mut self, by: Delivery, target: ThingId, amount: i32, kind: impl AsRef<str>) {
        queue::DamageBy(self, by, target, amount, kind.as_ref());
    }

    /// Kills a creature outright, unless it is immune to `kind` or something prevents its death.
    pub fn kill(&mut self, target: ThingId, kind: impl AsRef<str>) {
        queue::Kill(self, target, kind.as_ref());
    }

    /// Brings a monster's corpse back to life, with fresh behaviours and no loot.
    pub fn revive(&mut self, corpse: ThingId, health: i32) {
        queue::Revive(self, corpse, health);
    }

    /// Sets health, from 1 to the most it can have. This is neither damage nor healing, and has no line.
    pub fn set_health(&mut self, target: ThingId, health: i32) {
        queue::SetHealth(self, target, health);
    }

    /// Makes a creature's next action come later, by hundredths of an action. -100 gives it a free one.
    pub fn delay(&mut self, target: ThingId, hundredths: i32) {
        queue::Delay(self, target, hundredths);
    }

    /// Restores health, up to the most it can have.
    pub fn heal(&mut self, target: ThingId, amount: i32) {
        queue::Heal(self, target, amount);
    }

    /// Raises or lowers a stat for good.
    pub fn change_stat(&mut self, target: ThingId, stat: Stat, amount: i32) {
        queue::ChangeStat(self, target, stat, amount);
    }

    /// Sets a stat, without a line in the crawl. Health is lowered to fit, but never raised.
    pub fn set_stat(&mut self, target: ThingId, stat: Stat, value: i32) {
        queue::SetStat(self, target, stat, value);
    }

    /// Gives a status, for `turns` or else for its usual time.
    pub fn afflict(&mut self, target: ThingId, status: impl AsRef<str>, turns: Option<i32>) {
        queue::Afflict(self, target, status.as_ref(), turns);
    }

    /// Ends a status.
    pub fn cure(&mut self, target: ThingId, status: impl AsRef<str>) {
        queue::Cure(self, target, status.as_ref());
    }

    /// Moves a creature to another side.
    pub fn change_side(&mut self, target: ThingId, side: Side) {
        queue::ChangeSide(self, target, side);
    }

    /// Marks a tile for a blow that this thing will strike on its `actions`th action from now. For an
    /// object, each turn is an action.
    ///
    /// The mark lasts until that action is over, whatever happens to this thing's pace. Being pushed,
    /// teleported, stopped or killed cancels it, so ask [`is_intending`](View::is_intending) before striking.
    pub fn intend(&mut self, at: Pos, damage: Roll, kind: impl AsRef<str>, actions: i32) {
        queue::Intend(self, at, damage.low, damage.high, kind.as_ref(), actions);
    }

    /// Takes back every mark of this thing's.
    pub fn cancel_intent(&mut self) {
        queue::CancelIntent(self);
    }

    /// Marks a tile as dangerous for `turns`, and at least until this monster's next action. It is
    /// an [intent](Self::intend) with no damage.
    pub fn threaten(&mut self, at: Pos, turns: i32) {
        queue::Threaten(self, at, turns);
    }
}

/// Moving.
impl World<'_> {
    /// Takes one step, with whatever contact that leads to.
    pub fn step(&mut self, mover: ThingId, direction: Direction) {
        queue::Step(self, mover, direction);
    }

    /// Slides a thing up to `distance` tiles, until something is in the way.
    pub fn push(&mut self, target: ThingId, direction: Direction, distance: i32) {
        queue::Push(self, target, direction, distance);
    }

    /// Puts a thing on a tile that it can enter, unless that would leave the hero no way down.
    /// A carried item leaves its bag, as if thrown, with no line in the crawl. A key stays.
    pub fn teleport(&mut self, target: ThingId, at: Pos) {
        queue::Teleport(self, target, at);
    }

    /// Two things on the map change places, if each can be where the other is.
    pub fn swap(&mut self, first: ThingId, second: ThingId) {
        queue::Swap(self, first, second);
    }

    /// A thing goes to the next level when the hero does, and turns up near her.
    pub fn bring_along(&mut self, target: ThingId) {
        queue::BringAlong(self, target);
    }

    /// Turns a thing on the spot.
    pub fn face(&mut self, target: ThingId, direction: Direction) {
        queue::Face(self, target, direction);
    }

    /// Takes the hero to the next level, or to victory from the last.
    pub fn descend(&mut self) {
        queue::Descend(self);
    }
}

/// Things and tiles.
impl World<'_> {
    /// Makes a thing. Later effects of this call can use the id at once. A monster whose tile is
    /// taken appears on the nearest free one, within two steps. One that copies this thing, or rises
    /// from a body, has no `inventory` or `drops`. If it names a terrain, that is spilt on the tile,
    /// and the id is nothing's.
    pub fn spawn(&mut self, spawn: Spawn) -> ThingId {
        queue::Spawn(self, &spawn.kind, spawn.at, spawn.side, spawn.owner, spawn.arguments)
    }

    /// Takes a thing out of the game, from the floor or from a bag. A monster's keys fall where it
    /// stood, and an object that the way down needs stays, unless its own lock spends it.
    pub fn remove(&mut self, target: ThingId) {
        queue::Remove(self, target);
    }

    /// Makes a new item or ability for `bearer`. An item falls at her feet if she has no room.
    pub fn give(&mut self, bearer: ThingId, item: impl AsRef<str>) -> ThingId {
        queue::Give(self, bearer, item.as_ref())
    }

    /// `taker` gets an item from the floor or from its bearer, if there is room for it.
    pub fn take(&mut self, taker: ThingId, item: ThingId) {
        queue::Take(self, taker, item);
    }

    /// Lets a carried item fall at its bearer's feet, with a line in the crawl.
    pub fn drop_item(&mut self, item: ThingId) {
        queue::Drop(self, item);
    }

    /// The bearer of an item or ability uses it on a tile, if it is ready.
    pub fn use_item(&mut self, item: ThingId, at: Pos) {
        queue::Use(self, item, at);
    }

    /// The bearer of an item puts it on, or takes it off.
    pub fn equip(&mut self, item: ThingId, on: bool) {
        queue::Equip(self, item, on);
    }

    /// Sets the turns until an item or ability is ready. From `used`, this wins over its usual cooldown.
    pub fn set_cooldown(&mut self, item: ThingId, turns: i32) {
        queue::SetCooldown(self, item, turns);
    }

    /// Gives an item more charges, or drains some. Its own behaviour counts them, and may set a limit.
    pub fn recharge(&mut self, item: ThingId, amount: i32) {
        queue::Recharge(self, item, amount);
    }

    /// Gives a thing another owner, or none.
    pub fn set_owner(&mut self, target: ThingId, owner: Option<ThingId>) {
        queue::SetOwner(self, target, owner);
    }

    /// Turns a monster, or the hero, into another kind of monster, or an object into another object.
    ///
    /// It keeps its id, side, statuses, variables, bag, loot and share of its health. Its stats,
    /// behaviours and kind's abilities are the new kind's, and it is no longer hidden or disguised. An object
    /// that the way down needs stays as it is.
    pub fn transform(&mut self, target: ThingId, kind: impl AsRef<str>) {
        queue::Transform(self, target, kind.as_ref());
    }

    /// Makes a copy of a thing as it is now, its behaviours' state included, on `at` or within two steps.
    /// The copy has no items and no loot. Keys and whatever else the way down needs cannot be copied.
    pub fn clone_thing(&mut self, target: ThingId, at: Pos) -> ThingId {
        queue::CloneThing(self, target, at)
    }

    /// Tells every thing that declared this signal.
    pub fn signal(&mut self, signal: &Signal, on_or_off: bool) {
        queue::Signal(self, signal.as_ref(), on_or_off);
    }

    /// Makes this monster pass for an object, until it is touched, hurt or revealed, or it attacks.
    pub fn disguise(&mut self, kind: impl AsRef<str>) {
        queue::Disguise(self, self.me, kind.as_ref());
    }

    /// Hides a thing until it is [revealed](Self::reveal), even while it fights. The hero cannot see it
    /// unless it is on her side, and it is nobody's [nearest foe](View::nearest_foe) beyond the next tile.
    pub fn hide(&mut self, target: ThingId) {
        queue::Hide(self, target);
    }

    /// The hero sees a thing for so many turns, hidden or not and through walls. 0 ends that.
    pub fn detect(&mut self, target: ThingId, turns: i32) {
        queue::Detect(self, target, turns);
    }

    /// The hero learns the tiles within `range` of `at`, and the fixtures on them that are not hidden.
    pub fn reveal_tiles(&mut self, at: Pos, range: i32) {
        queue::RevealTiles(self, at, range);
    }

    /// The hero forgets the tiles within `range` of `at`, but for those that she sees.
    pub fn forget_tiles(&mut self, at: Pos, range: i32) {
        queue::ForgetTiles(self, at, range);
    }

    /// The hero learns what an [unknown](View::is_unknown) item is, or all that a creature carries.
    pub fn identify(&mut self, target: ThingId) {
        queue::Identify(self, target);
    }

    /// Ends a disguise, and hiding.
    pub fn reveal(&mut self, target: ThingId) {
        queue::Disguise(self, target, "");
    }

    /// Digs or fills a tile. The map's rim cannot be dug, nor an occupied tile filled, and the only
    /// way down stays open.
    pub fn set_tile(&mut self, at: Pos, tile: Tile) {
        queue::SetTile(self, at, tile);
    }
}

/// Terrain. What it sets off happens once the action is over.
impl World<'_> {
    /// Puts a terrain on a floor tile, in place of its ground or its air. The only way down stays open.
    pub fn set_terrain(&mut self, at: Pos, terrain: impl AsRef<str>) {
        queue::SetTerrain(self, at, terrain.as_ref());
    }

    /// Takes a terrain off a tile, if it is there. What it covered comes back.
    pub fn clear_terrain(&mut self, at: Pos, terrain: impl AsRef<str>) {
        queue::ClearTerrain(self, at, terrain.as_ref());
    }

    /// Has a tile react to some damage. A bolt does so along its way, and other damage under its victim.
    pub fn damage_terrain(&mut self, at: Pos, amount: i32, kind: impl AsRef<str>) {
        queue::DamageTerrain(self, at, amount, kind.as_ref());
    }
}

/// Perception.
impl World<'_> {
    /// Monsters within `loudness` steps come to look, and sleepers within half of that wake.
    pub fn noise(&mut self, at: Pos, loudness: i32) {
        queue::Noise(self, at, loudness);
    }

    /// Puts a monster to sleep, or makes it forget its foes or look for them where it stands.
    pub fn set_awareness(&mut self, monster: ThingId, awareness: Awareness) {
        let at = self.thing(monster).map(|it| it.at).unwrap_or_default();
        queue::SetAwareness(self, monster, awareness, at);
    }

    /// Sends a monster hunting toward a tile.
    pub fn alert(&mut self, monster: ThingId, at: Pos) {
        queue::SetAwareness(self, monster, Awareness::Hunting, at);
    }
}

/// Words and looks.
impl World<'_> {
    /// Adds a line to the crawl, if the hero can see this thing.
    pub fn say(&mut self, line: impl AsRef<str>) {
        queue::Say(self, line.as_ref(), false);
    }

    /// Adds a line to the crawl, wherever the hero is.
    pub fn announce(&mut self, line: impl AsRef<str>) {
        queue::Say(self, line.as_ref(), true);
    }

    /// Gives a thing another name. With an empty one, it has its kind's again.
    pub fn rename(&mut self, target: ThingId, name: impl AsRef<str>) {
        queue::Rename(self, target, name.as_ref());
    }

    /// Gives a thing another description. With an empty one, it has its kind's again.
    pub fn set_description(&mut self, target: ThingId, description: impl AsRef<str>) {
        queue::SetDescription(self, target, description.as_ref());
    }

    /// Draws a thing as another sprite. With an empty one, it has its kind's again.
    pub fn set_sprite(&mut self, target: ThingId, sprite: impl AsRef<str>) {
        queue::SetSprite(self, target, sprite.as_ref());
    }

    /// Plays one of a thing's animations once.
    pub fn animate(&mut self, target: ThingId, animation: &str) {
        queue::Animate(self, target, animation, false);
    }

    /// Makes an animation this thing's resting one, in place of `idle`.
    pub fn pose(&mut self, animation: &str) {
        queue::Animate(self, self.me, animation, true);
    }

    /// Plays a sprite once on a tile.
    pub fn show(&mut self, at: Pos, sprite: impl AsRef<str>) {
        queue::Show(self, at, sprite.as_ref());
    }

    /// Makes a thing glow for `radius` tiles in a colour, as `0xRRGGBB`. A radius of 0 puts it out.
    pub fn light(&mut self, target: ThingId, radius: i32, colour: u32) {
        queue::Light(self, target, radius, colour);
    }
}

/// Variables. A pack's `pack.yaml` says which of them the player is shown.
impl World<'_> {
    /// Sets a variable of a thing.
    pub fn set_variable(&mut self, holder: ThingId, name: &str, value: i32) {
        queue::SetVariable(self, Some(holder), name, value);
    }

    /// Adds to a variable of a thing, as it is when the effect applies, so two writers lose nothing.
    pub fn add_to_variable(&mut self, holder: ThingId, name: &str, amount: i32) {
        queue::AddToVariable(self, Some(holder), name, amount);
    }

    /// Sets a variable of the run.
    pub fn set_run_variable(&mut self, name: &str, value: i32) {
        queue::SetVariable(self, None, name, value);
    }

    /// Adds to a variable of the run.
    pub fn add_to_run_variable(&mut self, name: &str, amount: i32) {
        queue::AddToVariable(self, None, name, amount);
    }
}

/// Prompts.
impl World<'_> {
    /// Asks the player, once this turn is over and any earlier prompt has been answered.
    ///
    /// This behaviour then hears `chosen`, or `dismissed` if she does anything else. The prompt closes
    /// if this thing dies or goes.
    pub fn ask(&mut self, prompt: Prompt) {
        queue::Ask(self, &prompt.text, &prompt.topic, prompt.options);
    }
}

impl World<'_> {
    /// Gives the id of the thing that the effect makes, or else nobody's.
    pub(crate) fn queue(&mut self, effect: &WdEffect) -> ThingId {
        // SAFETY: the host's table is valid until the call returns.
        let queued = self.host.effect.map(|queue| unsafe { queue(self.host.context, effect) });
        ThingId(queued.unwrap_or(WD_NOBODY))
    }
}
