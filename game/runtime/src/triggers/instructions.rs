//! From a `do` to the effects that it queues.

use waydown_content::{Clause, Colour, Details, Id, Instruction, Reference, Verb, Who, nested_in};
use waydown_plugin::limits::VARIABLE;
use waydown_plugin::{Area, Direction, Pos, Roll, ThingId, Tile};

use super::firing::Firing;
use super::zone::Zone;
use crate::Effect;

const USUAL_DAMAGE: &str = "physical";
const USUAL_DETECTION: i32 = 10;

impl Firing<'_, '_> {
    pub fn carry_out(&mut self, instructions: &[Instruction]) {
        for Clause { head, details } in instructions {
            if !self.is_exhausted() && self.all_hold(&details.conditions) {
                self.obey(head, details);
            }
        }
    }

    /// The tiles that aiming an item shows.
    pub fn affected_tiles(&mut self) -> Vec<Pos> {
        let mut tiles = Vec::from_iter(self.occasion.target);
        let own = self.me.at;
        for Clause { head, details } in nested_in(&self.trigger.instructions) {
            let zone = self.zone(details).filter(|_| details.range.is_some());
            let spares_user = matches!(details.who, Some(Who::Foes | Who::Friends | Who::Monsters))
                || matches!(head, Verb::Teleport(Who::Friends))
                || matches!(head, Verb::Spawn(it) if !it.is_terrain && details.joins.is_some());
            tiles.extend(self.floor(zone).into_iter().filter(|&at| !spares_user || at != own));
        }
        tiles
    }

    /// There is no `_`, so that a new verb must be given its effect here.
    fn obey(&mut self, verb: &Verb, details: &Details) {
        let (me, own, frame) = (self.me.id, self.own_creature(), self.setting.frame);
        let kind = || details.damage_kind.clone().unwrap_or_else(|| USUAL_DAMAGE.to_owned());
        let text = |thing: &Reference| thing.framed(frame).to_text();
        let turned = |way: Direction| frame.map_or(way, |it| it.direction(way));
        let count = details.count.unwrap_or(1) as usize;
        // Each of these queues one effect for each thing or tile.
        macro_rules! each {
            ($name:ident in $all:expr => $effect:expr) => {{
                for $name in IntoIterator::into_iter($all) {
                    if self.is_exhausted() {
                        break;
                    }
                    let effect = $effect;
                    self.queue(effect);
                }
            }};
        }
        match verb {
            Verb::Say(line) | Verb::Announce(line) => {
                let everywhere = matches!(verb, Verb::Announce(_)) || self.setting.is_overseer();
                each!(line in [self.line(line)] => Effect::Say { line, everywhere })
            }
            Verb::Do(group) => self.carry_out(group),
            Verb::Ask(question) => self.ask(|it| std::ptr::eq(it, question)),
            Verb::AskAgain(name) => self.ask(|it| it.name.as_ref() == Some(name)),
            Verb::SignalOn(signal) | Verb::SignalOff(signal) | Verb::SignalFlip(signal) => {
                let name = signal.in_level(frame);
                let flips_on = matches!(verb, Verb::SignalFlip(_)) && !self.is_on(&name);
                let on = flips_on || matches!(verb, Verb::SignalOn(_));
                self.pending.signals.insert(name.clone(), on);
                self.queue(Effect::Signal { name, on });
            }
            Verb::Set(values) | Verb::Add(values) => {
                for (name, &value) in values {
                    each!(holder in self.holders(name, details) => {
                        self.change_variable((holder, name), value, matches!(verb, Verb::Add(_)))
                    })
                }
            }
            Verb::Spawn(thing) => self.spawn(text(thing), thing.is_terrain, details),
            Verb::Give(item) => {
                self.pending.new.clear();
                for bearer in self.creatures(details).repeat(count) {
                    let new = self.queue(Effect::Give { bearer, kind: text(item) });
                    self.pending.given.extend(new.map(|it| (it, bearer, item.id.clone())));
                    self.pending.new.extend(new);
                }
            }
            Verb::Take(item) => {
                for bearer in self.creatures(details) {
                    each!(target in self.claim(bearer, item, count) => Effect::Remove { target })
                }
            }
            Verb::Steal(item) => {
                for bearer in self.creatures(details) {
                    each!(item in self.claim(bearer, item, 1) => Effect::Take { taker: own, item })
                }
            }
            Verb::HandOver(item) => {
                for taker in self.creatures(details) {
                    each!(item in self.claim(own, item, 1) => Effect::Take { taker, item })
                }
            }
            Verb::Drop(item) | Verb::Equip(item) | Verb::Unequip(item) => {
                for bearer in self.creatures(details) {
                    each!(item in self.items_of(bearer, item).pop() => match verb {
                        Verb::Drop(_) => Effect::Drop { item },
                        _ => Effect::Equip { item, on: matches!(verb, Verb::Equip(_)) },
                    })
                }
            }
            Verb::Use(item) => {
                let at = self.aim(details).unwrap_or(self.me.at);
                each!(item in self.items_of(own, item).pop() => Effect::Use { item, at })
            }
            &Verb::Recharge(amount) => {
                each!(item in self.items_meant(details, false) => Effect::Recharge { item, amount })
            }
            &Verb::SetCooldown(turns) => {
                each!(item in self.items_meant(details, true) => Effect::SetCooldown { item, turns })
            }
            &Verb::Damage(roll) => each!(target in self.subjects(details) => {
                Effect::Damage { target, amount: self.throw(roll), kind: kind() }
            }),
            &Verb::Heal(roll) => each!(target in self.creatures(details) => {
                Effect::Heal { target, amount: self.throw(roll) }
            }),
            Verb::Afflict(status) => each!(target in self.creatures(details) => {
                Effect::Afflict { target, status: status.to_string(), turns: details.turns }
            }),
            Verb::Cure(status) => each!(target in self.creatures(details) => {
                Effect::Cure { target, status: status.to_string() }
            }),
            Verb::Transform(thing) => {
                each!(target in self.subjects(details) => Effect::Transform { target, kind: text(thing) })
            }
            Verb::SetTerrain(id) => {
                let zone = self.zone(details);
                each!(at in self.floor(zone) => Effect::SetTerrain { at, terrain: id.to_string() })
            }
            Verb::ClearTerrain(id) => {
                let zone = self.zone_or_place(details);
                let mut tiles = self.floor(zone);
                tiles.retain(|&at| self.dungeon.has_terrain(at, id.as_str()));
                each!(at in tiles => Effect::ClearTerrain { at, terrain: id.to_string() })
            }
            &Verb::DamageTerrain(amount) => {
                let zone = self.zone(details);
                each!(at in self.floor(zone) => Effect::DamageTerrain { at, amount, kind: kind() })
            }
            &Verb::SetTile(is_wall) => {
                let tile = if is_wall { Tile::Wall } else { Tile::Floor };
                each!(at in self.tiles_unlike(tile, details) => Effect::SetTile { at, tile })
            }
            &Verb::Shoot(roll) => {
                let own_sprite = self.setting.kind.as_ref().and_then(|it| it.sprite.as_ref());
                let sprite = details.missile.as_ref().or(own_sprite).map(Id::to_string);
                let aim = self.aim(details).filter(|&at| self.dungeon.sees(self.me.at, at));
                each!(at in aim => {
                    let (sprite, amount) = (sprite.clone().unwrap_or_default(), self.throw(roll));
                    Effect::Bolt { at, sprite, amount, kind: kind() }
                })
            }
            &Verb::Attack(who) => {
                let mut foes = self.things(who, details);
                let is_beside =
                    |id| self.dungeon.thing(id).is_some_and(|it| it.at.distance(self.me.at) == 1);
                foes.retain(|&id| is_beside(id));
                each!(target in foes => Effect::Attack { attacker: own, target })
            }
            &Verb::Kill(who) => {
                let victims = self.creatures(&Details { who: Some(who), ..details.clone() });
                each!(target in victims => Effect::Kill { target, kind: kind() })
            }
            &Verb::Revive(who) => each!(target in self.things(who, details) => {
                let health = self.dungeon.thing(target).map_or(1, |it| it.max_health.max(1));
                Effect::Revive { target, health }
            }),
            &Verb::SetHealth(health) => {
                each!(target in self.creatures(details) => Effect::SetHealth { target, health })
            }
            Verb::ChangeStats(stats) | Verb::SetStats(stats) => {
                for (stat, amount) in stats.iter() {
                    each!(target in self.creatures(details) => match verb {
                        Verb::SetStats(_) => Effect::SetStat { target, stat, value: amount.max(0) },
                        _ => Effect::ChangeStat { target, stat, amount },
                    })
                }
            }
            &Verb::Delay(amount) => {
                each!(target in self.creatures(details) => Effect::Delay { target, amount })
            }
            &Verb::Step(way) => {
                let (direction, mut movers) = (turned(way), self.subjects(details));
                let mut ahead =
                    |id| self.dungeon.thing(id).map(|it| self.dungeon.tile(it.at.step(direction)));
                movers.retain(|&id| ahead(id).is_none_or(|it| it == Tile::Floor));
                each!(mover in movers => Effect::Step { mover, direction })
            }
            &Verb::Face(way) => {
                each!(target in self.subjects(details) => Effect::Face { target, direction: turned(way) })
            }
            &Verb::Push(distance) => each!(target in self.subjects(details) => {
                let away = self.dungeon.thing(target).and_then(|it| self.me.at.direction_to(it.at));
                let direction = details.direction.map(turned).or(away).unwrap_or(self.me.facing);
                Effect::Push { target, direction, distance }
            }),
            &Verb::Teleport(who) | &Verb::Clone(who) => {
                let kind = Details { only: details.only.clone(), ..Details::default() };
                let targets = self.things(who, &kind);
                if matches!(verb, Verb::Clone(_)) {
                    self.pending.new.clear();
                }
                for target in targets {
                    let zone = self.zone_or_place(details);
                    let Some(at) = self.free_tile(zone) else { break };
                    match verb {
                        Verb::Clone(_) => {
                            let new = self.queue(Effect::CloneThing { target, at });
                            self.pending.new.extend(new);
                        }
                        _ => {
                            each!(at in self.landing(target, at) => Effect::Teleport { target, at })
                        }
                    }
                }
            }
            &Verb::Swap(who) => {
                each!(second in self.things(who, details).into_iter().find(|&it| it != own) => {
                    Effect::Swap { first: own, second }
                })
            }
            &Verb::ChangeSide(side) => {
                each!(target in self.creatures(details) => Effect::ChangeSide { target, side })
            }
            &Verb::SetAwareness(awareness) => {
                let at = self.dungeon.thing(ThingId::HERO).map_or(self.me.at, |it| it.at);
                let monsters =
                    self.creatures(details).into_iter().filter(|&it| it != ThingId::HERO);
                each!(target in monsters => Effect::SetAwareness { target, awareness, at })
            }
            &Verb::Remove(who) => {
                each!(target in self.things(who, details) => Effect::Remove { target })
            }
            &Verb::Adopt(who) => {
                each!(target in self.things(who, details) => Effect::SetOwner { target, owner: Some(own) })
            }
            &Verb::BringAlong(who) => {
                each!(target in self.things(who, details) => Effect::BringAlong { target })
            }
            &Verb::Hide(who) => {
                each!(target in self.things(who, details) => Effect::Hide { target })
            }
            &Verb::Identify(who) => {
                each!(target in self.things(who, details) => Effect::Identify { target })
            }
            &Verb::Reveal(who) => {
                each!(target in self.things(who, details) => Effect::Disguise { target, kind: None })
            }
            &Verb::Detect(who) => each!(target in self.things(who, details) => {
                Effect::Detect { target, turns: details.turns.unwrap_or(USUAL_DETECTION) }
            }),
            &Verb::Intend(Roll { low: least, high: most, .. }) => {
                let actions = details.turns.unwrap_or(1);
                each!(at in self.aimed_tiles(details) => Effect::Intend { at, least, most, kind: kind(), actions })
            }
            &Verb::Threaten(turns) => {
                each!(at in self.aimed_tiles(details) => Effect::Threaten { at, turns })
            }
            &Verb::Noise(loudness) => {
                each!(at in self.tile(details) => Effect::Noise { at, loudness })
            }
            Verb::Show(sprite) => {
                let zone = self.zone(details);
                each!(at in self.floor(zone) => Effect::Show { at, sprite: sprite.to_string() })
            }
            Verb::Animate(name) | Verb::Pose(name) => each!(target in self.subjects(details) => {
                Effect::Animate { target, animation: name.clone(), rest: matches!(verb, Verb::Pose(_)) }
            }),
            &Verb::Light(radius) => {
                let Colour(red, green, blue) = details.colour.unwrap_or(Colour::WHITE);
                let colour = u32::from_be_bytes([0, red, green, blue]);
                each!(target in self.subjects(details) => Effect::Light { target, radius, colour })
            }
            Verb::Rename(name) => {
                each!(target in self.subjects(details) => Effect::Rename { target, name: Some(self.line(name)) })
            }
            Verb::Describe(words) => each!(target in self.subjects(details) => {
                Effect::SetDescription { target, description: Some(self.line(words)) }
            }),
            Verb::SetSprite(id) => each!(target in self.subjects(details) => {
                Effect::SetSprite { target, sprite: Some(id.to_string()) }
            }),
            Verb::Disguise(guise) => each!(target in self.creatures(details) => {
                Effect::Disguise { target, kind: Some(text(guise)) }
            }),
            &Verb::RevealTiles(range) => {
                each!(at in self.tile(details) => Effect::RevealTiles { at, range })
            }
            &Verb::ForgetTiles(range) => {
                each!(at in self.tile(details) => Effect::ForgetTiles { at, range })
            }
            &Verb::Descend(does) => each!(_me in does.then_some(me) => Effect::Descend {}),
            &Verb::CancelIntent(does) => {
                each!(_me in does.then_some(me) => Effect::CancelIntent {})
            }
            &Verb::Cancel(does) => self.change.is_cancelled = does,
            &Verb::Reflect(does) => self.change.is_reflected = does,
            &Verb::ChangeAmount(by) => self.change.amount = self.change.amount.saturating_add(by),
            &Verb::ScaleAmount(percent) => {
                let scaled = i64::from(self.change.amount) * i64::from(percent) / 100;
                self.change.amount = scaled.clamp((-VARIABLE).into(), VARIABLE.into()) as i32;
            }
        }
    }

    fn throw(&mut self, roll: Roll) -> i32 {
        self.dungeon.roll(roll.low, roll.high)
    }

    fn change_variable(
        &mut self,
        (holder, name): (Option<ThingId>, &str),
        value: i32,
        adds: bool,
    ) -> Effect {
        let (old, name) = (if adds { self.variable(holder, name) } else { 0 }, name.to_owned());
        self.pending
            .variables
            .insert((holder, name.clone()), (old + value).clamp(-VARIABLE, VARIABLE));
        match adds {
            true => Effect::AddToVariable { holder, name, amount: value },
            false => Effect::SetVariable { holder, name, value },
        }
    }

    fn spawn(&mut self, kind: String, is_terrain: bool, details: &Details) {
        let zone = if is_terrain { self.zone(details) } else { self.zone_or_place(details) };
        let tiles = match is_terrain {
            true => self.floor(zone),
            false => (0..details.count.unwrap_or(1)).map_while(|_| self.free_tile(zone)).collect(),
        };
        let owner =
            Some(self.me.bearer.unwrap_or(self.me.id)).filter(|_| !self.setting.is_overseer());
        self.pending.new.clear();
        for at in tiles {
            let (kind, side, arguments) = (kind.clone(), details.joins, Default::default());
            let new = self.queue(Effect::Spawn { kind, at, side, owner, arguments });
            self.pending.new.extend(new);
        }
    }

    /// Some of a creature's items, which no later instruction will then find.
    fn claim(&mut self, bearer: ThingId, kind: &Id, count: usize) -> Vec<ThingId> {
        let mut items = self.items_of(bearer, kind);
        items.truncate(count);
        self.pending.taken.extend(&items);
        items
    }

    /// The trigger's own item, or else all the items or abilities of whoever is meant.
    fn items_meant(&mut self, details: &Details, are_abilities: bool) -> Vec<ThingId> {
        if details.who == Some(Who::Me) && (self.me.is_item || self.me.is_ability) {
            return vec![self.me.id];
        }
        let bearers = self.creatures(details).into_iter();
        let of =
            |id| if are_abilities { self.dungeon.abilities(id) } else { self.dungeon.carried(id) };
        bearers.flat_map(of).collect()
    }

    fn aimed_tiles(&mut self, details: &Details) -> Vec<Pos> {
        let zone = match details.area {
            Some(_) => self.zone(details),
            None => self.aim(details).map(|at| Zone::Near(at, details.range.unwrap_or(0))),
        };
        self.floor(zone)
    }

    /// Those that could become `tile`. A wall goes only where nothing is.
    fn tiles_unlike(&mut self, tile: Tile, details: &Details) -> Vec<Pos> {
        let Some(zone) = self.zone(details) else { return Vec::new() };
        let size = self.dungeon.map_size();
        let within_rim = Area::new(Pos::new(1, 1), size.offset(-2, -2));
        let tiles =
            zone.bounds(size).tiles().filter(|&at| zone.contains(at) && within_rim.contains(at));
        let is_free = |firing: &mut Self, at| {
            tile == Tile::Floor || firing.dungeon.things_near(at, 0).is_empty()
        };
        tiles.filter(|&at| self.dungeon.tile(at) != tile && is_free(self, at)).collect()
    }

    /// A tile, or else one beside it, on which a thing can be put.
    fn landing(&mut self, id: ThingId, at: Pos) -> Option<Pos> {
        let is_new = self.pending.new.contains(&id);
        [at].into_iter()
            .chain(at.neighbours())
            .find(|&it| is_new || self.dungeon.can_enter(id, it, false))
    }
}
