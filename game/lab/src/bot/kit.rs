//! Using what is in the bag, and abilities, by the roles that each declares.

use std::collections::BTreeMap;

use waydown_content::{Command, Usable, limits};
use waydown_plugin::{Pos, Role, ThingId};
use waydown_rules::{Game, Profile, Prowess, SLOTS, Thing};

use super::fight::{Foe, cost};
use super::{Style, footing};

/// Turns for which an item is left alone after it did nothing, or while its effect lasts.
const SHELF_TIME: u32 = 12;
/// Steps toward one gift, after which it gives up: someone who only talks may be in the way.
const LONGEST_WALK: u32 = 40;
/// Of an item that she has not tried, in points of damage.
const UNKNOWN_WORTH: i32 = 10;
/// Roles cannot rank gifts that change rules, so any gain counts alike.
const GIFT_WORTH: i32 = 1;

#[derive(Default)]
pub struct Kit {
    is_plain: bool,
    /// Each with the turn on which it may be tried again.
    shelved: Vec<(Usable, u32)>,
    /// The tile of the gift that the bot is walking to, and its depth.
    gift: Option<(Pos, u32)>,
    /// The steps that it has taken toward each.
    walks: BTreeMap<(Pos, u32), u32>,
}

fn amount(item: &Profile, of: impl Fn(&Role) -> Option<i32>) -> i32 {
    item.roles
        .iter()
        .filter_map(of)
        .fold(0, i32::saturating_add)
        .clamp(-limits::NUMBER, limits::NUMBER)
}

fn heals(item: &Thing) -> i32 {
    amount(item.guise(), |role| if let Role::Heals(it) = role { Some(*it) } else { None })
}

fn damages(item: &Thing) -> i32 {
    amount(item.guise(), |role| if let Role::Damages(it) = role { Some(*it) } else { None })
}

/// A foe's card tells its immunities.
fn can_hurt(game: &Game, item: &Thing, foe: &Foe) -> bool {
    let kinds = item
        .guise()
        .roles
        .iter()
        .filter_map(|it| if let Role::Deals(kind) = it { Some(kind) } else { None });
    let mut kinds = kinds.peekable();
    kinds.peek().is_none() || kinds.any(|it| !game.world().is_immune(foe.id, it))
}

/// What it is worth while equipped.
fn merit(item: &Profile) -> i32 {
    amount(item, |role| if let Role::Arms(it) | Role::Guards(it) = role { Some(*it) } else { None })
}

/// How much better she would fight with an item on, by its roles and by the numbers on its card.
pub fn gain(game: &Game, item: &Thing) -> i32 {
    let world = game.world();
    let Some(worn) = world.worn_in_place_of(ThingId::HERO, item.id).and_then(|it| world.thing(it))
    else {
        return merit(item.guise()).max(1);
    };
    let worth = |it: Prowess| (it.blow.least_damage + it.blow.most_damage) / 2 + it.armour;
    let measured = game.prowess(Some(item.id)).zip(game.prowess(None));
    merit(item.guise()) - merit(worn.guise())
        + measured.map_or(0, |(then, now)| worth(then) - worth(now))
}

fn is_limited(item: &Thing) -> bool {
    !item.kind().is_ability() && (item.charges.is_some() || item.profile.has(&Role::Consumed))
}

/// How many she has of it.
fn count(game: &Game, usable: Usable) -> usize {
    match usable {
        Usable::Slot(slot) => game.world().hero().bag.slot(slot).len(),
        Usable::Ability(_) => 1,
    }
}

impl Kit {
    pub fn new(style: Style) -> Self {
        Self { is_plain: style == Style::Plain, ..Self::default() }
    }

    /// Leaves alone, for a while, whatever a command uses or drops.
    pub fn shelve(&mut self, command: Command, turn: u32) {
        let dropped = if let Command::Drop { slot } = command { Some(slot.into()) } else { None };
        self.shelved.retain(|(_, until)| *until > turn);
        self.shelved.extend(command.usable().or(dropped).map(|it| (it, turn + SHELF_TIME)));
    }

    /// The items and abilities that are ready.
    fn items<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (Usable, &'a Thing)> {
        let (world, bag) = (game.world(), &game.world().hero().bag);
        let slots = (1..=SLOTS).filter(|&slot| !bag.slot(slot).is_empty()).map(Usable::Slot);
        let is_shelved =
            |usable| self.shelved.iter().any(|&(it, until)| it == usable && until > world.turn);
        let abilities = (1..=bag.abilities().len()).filter(|_| !self.is_plain);
        let all = slots.chain(abilities.map(Usable::Ability));
        all.filter(move |&it| !is_shelved(it))
            .filter_map(|usable| Some((usable, game.item_in(usable)?)))
            .filter(|(_, item)| world.cooldown(item) == 0)
    }

    fn slots<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (usize, &'a Thing)> {
        self.items(game).filter_map(|(it, item)| {
            if let Usable::Slot(slot) = it { Some((slot, item)) } else { None }
        })
    }

    /// Heals, cures or escapes.
    pub fn mend(&self, game: &Game, foes: &[Foe]) -> Option<Command> {
        let (world, hero) = (game.world(), game.world().hero());
        let blows = foes
            .iter()
            .filter(|it| it.distance <= 2)
            .fold(0, |sum, it| it.worst_blow.saturating_add(sum));
        let (missing, is_in_peril) =
            (hero.max_health - hero.health, hero.health <= blows.saturating_add(2));
        let is_low = hero.health * 2 <= hero.max_health;
        let is_due = |item: &Thing| match heals(item) {
            ..=0 => false,
            heals => {
                (is_in_peril && missing >= heals / 2)
                    || (is_low && missing >= heals.min(hero.max_health * 2 / 3))
            }
        };
        let cures = |item: &Thing| {
            let is_cured = |id: &str| {
                item.guise()
                    .roles
                    .iter()
                    .any(|role| matches!(role, Role::Cures(it) if it.as_ref() == id))
            };
            heals(item) == 0
                && hero.statuses.iter().any(|it| it.turns >= 3 && is_cured(it.status.as_str()))
                && (is_low || blows == 0)
        };
        let remedy = self.items(game).find(|(usable, item)| {
            game.aim_range(*usable).is_none() && (is_due(item) || cures(item))
        });
        remedy.map(|(usable, _)| usable.command(None)).or_else(|| {
            let (usable, _) = self
                .items(game)
                .find(|(_, item)| is_in_peril && blows > 0 && item.guise().has(&Role::Escapes))?;
            let clear = world
                .sight()
                .tiles()
                .filter(|&at| game.can_aim_at(usable, at) && footing::is_safe(world, at));
            let target = clear.max_by_key(|&at| foes.iter().map(|it| it.at.distance(at)).min())?;
            Some(usable.command(Some(target)))
        })
    }

    /// Uses unlimited items whenever it can, and limited ones in fights that would cost much health.
    pub fn fight_with(&mut self, game: &Game, foes: &[Foe]) -> Option<Command> {
        let (nearest, hero) = (foes.first()?, game.world().hero());
        let is_dear = cost(foes) >= 0.3 * hero.health as f32;
        let is_plentiful =
            |usable| count(game, usable) >= 3 && cost(foes) >= 0.1 * hero.health as f32;
        let is_wanted = |usable, item: &Thing| {
            if is_limited(item) {
                is_dear || is_plentiful(usable)
            } else {
                nearest.distance > 1 || item.kind().cooldown > 0
            }
        };
        let once =
            |item: &Thing| item.guise().has(&Role::Bolsters) || item.guise().has(&Role::Hinders);
        // What comes back by itself is worth using in any fight that costs anything.
        let is_due = |item: &Thing| {
            cost(foes) >= hero.health as f32 * if is_limited(item) { 0.5 } else { 0.06 }
        };
        if nearest.distance <= 3 && foes.iter().any(|it| it.is_aware) {
            let ready = |(usable, _): (Usable, _)| match game.aim_range(usable) {
                Some(_) => Some((
                    usable,
                    Some(aim(game, (usable, self.is_plain), foes, |it| it.worst_blow + 1)?.1),
                )),
                None => Some((usable, None)),
            };
            let found =
                self.items(game).filter(|(_, item)| once(item) && is_due(item)).find_map(ready);
            if let Some((usable, target)) = found {
                if game.item_in(usable).is_some_and(|it| it.kind().cooldown == 0) {
                    self.shelve(usable.command(target), game.world().turn);
                }
                return Some(usable.command(target));
            }
        }
        let weapons =
            self.items(game).filter(|(usable, item)| damages(item) > 0 && is_wanted(*usable, item));
        let shots = weapons.filter_map(|(usable, item)| {
            let harm =
                |it: &Foe| if can_hurt(game, item, it) { damages(item).min(it.health) } else { 0 };
            let (worth, target) = aim(game, (usable, self.is_plain), foes, harm)?;
            (!is_limited(item) || worth >= damages(item) * 2 / 3).then_some((worth, usable, target))
        });
        shots
            .max()
            .map(|(_, usable, target)| usable.command(game.aim_range(usable).and(Some(target))))
    }

    /// Tries an unknown item: an aimed one on a foe, and any other when she is hurt but safe, or has
    /// nothing to lose.
    pub fn experiment(&self, game: &Game, foes: &[Foe]) -> Option<Command> {
        let (hero, is_safe) = (game.world().hero(), game.world().foes_in_sight().is_empty());
        let is_desperate = !foes.is_empty() && hero.health * 4 <= hero.max_health;
        let is_crowded = (1..=SLOTS).filter(|&it| hero.bag.slot(it).is_empty()).count() <= 2;
        let is_due =
            is_desperate || (is_safe && (is_crowded || hero.health * 3 <= hero.max_health * 2));
        self.items(game).filter(|(_, item)| item.look.is_some()).find_map(|(usable, _)| match game
            .aim_range(usable)
        {
            Some(_) => {
                let foe =
                    foes.iter().find(|it| it.distance > 1 && game.can_aim_at(usable, it.at))?;
                Some(usable.command(Some(foe.at)))
            }
            None => is_due.then(|| usable.command(None)),
        })
    }

    /// Takes the best of the gifts that are offered together.
    pub fn choose_gift(&mut self, game: &Game) -> Option<Command> {
        let world = game.world();
        let gain = |at: Pos| {
            let gift = world.thing(world.memory.glimpses(at).last()?.id)?;
            Some(if gift.kind().equip.is_some() {
                gain(game, gift).min(GIFT_WORTH)
            } else {
                GIFT_WORTH
            })
        };
        let is_gift = |at: &Pos| {
            game.explorer().offers_choice(*at)
                && footing::is_free(world, *at)
                && !world.memory.has_visited(*at)
        };
        let near = world.hero_at().within(4).filter(is_gift);
        self.gift = self
            .gift
            .filter(|&(at, depth)| {
                depth == world.depth && game.explorer().offers_choice(at) && at != world.hero_at()
            })
            .or_else(|| {
                let all = near.take(1).flat_map(|at| at.within(4)).filter(is_gift);
                Some((
                    all.max_by_key(|&at| (gain(at), -at.distance(world.hero_at())))?,
                    world.depth,
                ))
            });
        let steps = self.walks.entry(self.gift?).or_default();
        *steps += 1;
        self.gift = self.gift.filter(|_| *steps <= LONGEST_WALK);
        game.explorer().step_toward(self.gift?.0).map(Command::Step)
    }

    /// Wears the best of each sort, and keeps a slot free.
    pub fn tidy(&self, game: &Game) -> Option<Command> {
        let is_boon = |it: &Thing| it.guise().has(&Role::Boon) && it.guise().has(&Role::Consumed);
        if let Some((usable, _)) =
            self.items(game).find(|(usable, it)| is_boon(it) && game.aim_range(*usable).is_none())
        {
            return Some(usable.command(None));
        }
        if let Some((slot, spare)) =
            self.slots(game).find(|(_, it)| it.kind().equip.is_some() && !it.equipped)
        {
            return Some(if gain(game, spare) > 0 {
                Command::Use { slot, target: None }
            } else {
                Command::Drop { slot }
            });
        }
        let bag = &game.world().hero().bag;
        let worth = |(slot, item): &(usize, &Thing)| {
            let each = heals(item).saturating_mul(3).saturating_add(damages(item)).saturating_add(
                if item.look.is_some() { UNKNOWN_WORTH } else { item.profile.roles.len() as i32 },
            );
            each.saturating_mul(item.charges.unwrap_or(bag.slot(*slot).len() as i32))
        };
        let is_full = (1..=SLOTS).all(|slot| !bag.slot(slot).is_empty());
        let least = self.slots(game).filter(|(_, it)| is_full && !it.equipped).min_by_key(worth);
        least.filter(|(slot, _)| bag.slot(*slot).len() == 1).map(|(slot, _)| Command::Drop { slot })
    }
}

/// Where to aim for the most `worth` without catching the hero, in the terrain that it sets off either: at a foe, or just behind one.
/// The plain bot counts no foe that only the terrain would catch.
fn aim(
    game: &Game,
    (usable, is_plain): (Usable, bool),
    foes: &[Foe],
    worth: impl Fn(&Foe) -> i32,
) -> Option<(i32, Pos)> {
    let here = game.world().hero_at();
    let behind = |foe: &Foe| {
        let away = here.direction_to(foe.at);
        std::iter::successors(Some(foe.at), move |at| Some(at.step(away?))).take(3)
    };
    let targets = foes.iter().take(3).flat_map(behind).filter(|&at| game.can_aim_at(usable, at));
    let shots = targets.chain(game.aim_range(usable).is_none().then_some(here)).filter_map(|at| {
        let mut area = game.target_area(usable, at);
        area.extend(
            game.catches(usable, at)
                .into_iter()
                .filter(|it| it.is_harmful && (!is_plain || it.at == here))
                .map(|it| it.at),
        );
        let total =
            foes.iter().filter(|it| area.contains(&it.at)).map(&worth).fold(0, i32::saturating_add);
        (total > 0 && !area.contains(&here)).then_some((total, at))
    });
    shots.min_by_key(|(total, _)| -total)
}
