//! Players for measuring a game.
//!
//! A bot reads only what the screen shows: remembered tiles, monsters in sight, marked tiles, the
//! odds and its own bag. It knows no id, and judges an item, an ability or a prompt's option by the
//! roles that it declares.

mod fight;
mod footing;
mod kit;
mod talk;
mod walk;

use std::collections::BTreeMap;

use serde::Serialize;
use waydown_content::Command;
use waydown_plugin::{Direction, Pos, ThingId};
use waydown_rules::{Game, World};

use fight::Fighter;
use kit::Kit;
use talk::Talker;
use walk::Walker;

/// In one fight.
const TRAP_DODGES: u32 = 1;
/// Turns with a foe in sight and nobody the worse, after which it drops its caution and closes in.
const STALEMATE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Careful,
    /// As careful, but with no ability, and no use of what terrain or surprise would add.
    Plain,
    /// Only explores and bumps.
    Reckless,
}

pub struct Bot {
    style: Style,
    walker: Walker,
    fighter: Fighter,
    kit: Kit,
    talker: Talker,
    depth: u32,
    /// Turns of this fight that she has begun on a trap.
    trap_dodges: u32,
    /// The least health that it has seen each foe of this level have, and the turns with one in sight since any had less.
    stalemate: (BTreeMap<ThingId, i32>, u32),
    /// The last command, and the turn and the tile on which it was given.
    last: Option<(Command, u32, Pos)>,
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            walker: Walker::default(),
            fighter: Fighter::new(style),
            kit: Kit::new(style),
            talker: Talker::default(),
            depth: 0,
            trap_dodges: 0,
            stalemate: Default::default(),
            last: None,
        }
    }

    /// For a staged fight, where there is nothing to do but fight.
    pub fn spoiling_for_a_fight(mut self) -> Self {
        self.fighter.takes_on_anything = true;
        self
    }

    /// The game must play each command that this gives.
    pub fn choose(&mut self, game: &Game) -> Command {
        let world = game.world();
        if std::mem::replace(&mut self.depth, world.depth) != world.depth {
            self.walker.begin_level();
            self.fighter.begin_level();
            self.stalemate = Default::default();
        }
        let answer = (self.style != Style::Reckless || self.walker.is_stuck)
            .then(|| self.talker.answer(game, self.walker.is_stuck));
        let command =
            answer.flatten().or_else(|| self.recover(game)).unwrap_or_else(|| self.decide(game));
        self.last = Some((command, world.turn, world.hero_at()));
        command
    }

    /// What to do if the last command got her nowhere.
    fn recover(&mut self, game: &Game) -> Option<Command> {
        let (world, (command, turn, from)) = (game.world(), self.last?);
        let is_friend =
            |at| world.creature_at(at).is_some_and(|it| !it.side.fights(world.hero().side));
        match command {
            // `Explore` remembers what refused a step, and changes places with whoever would only talk.
            Command::Step(way)
                if turn == world.turn || (from == world.hero_at() && is_friend(from.step(way))) =>
            {
                Some(Command::Explore)
            }
            Command::Choose(_) => None,
            _ if turn != world.turn => None,
            _ => {
                self.kit.shelve(command, world.turn);
                command.usable().is_none().then_some(Command::Wait)
            }
        }
    }

    /// A step at the nearest foe, if that is beside her or she means to go `afar`.
    fn charge(&self, game: &Game, afar: bool) -> Option<Direction> {
        let world = game.world();
        let at = world.place_of(world.foes_in_sight().first()?.id)?;
        (afar || at.distance(world.hero_at()) == 1).then(|| game.explorer().step_toward(at))?
    }

    /// It charges for as long again, and then goes back to its caution in case the foe cannot be reached.
    fn count_stalemate(&mut self, world: &World) -> bool {
        let (lowest, turns) = &mut self.stalemate;
        let foes = world.foes_in_sight();
        *turns += u32::from(foes.iter().any(|it| !it.is_unaware()));
        for foe in foes {
            let lowest = lowest.entry(foe.id).or_insert(foe.health);
            if foe.health < *lowest {
                (*lowest, *turns) = (foe.health, 0);
            }
        }
        *turns / STALEMATE % 2 == 1
    }

    fn decide(&mut self, game: &Game) -> Command {
        let (world, is_stuck) = (game.world(), self.walker.is_stuck);
        if self.style == Style::Reckless {
            let step = self.charge(game, is_stuck).or_else(|| self.walker.next_step(game));
            return step.map_or(Command::Wait, Command::Step);
        }
        let is_stalemate = self.count_stalemate(game.world());
        if is_stalemate && let Some(step) = self.charge(game, true) {
            return Command::Step(step);
        }
        let foes = self.fighter.size_up(game, is_stuck);
        // A foe behind a trap can only be reached over it, so she does not back off it for ever.
        let is_on_trap = world.is_trap(world.hero_at());
        self.trap_dodges =
            if foes.is_empty() { 0 } else { self.trap_dodges + u32::from(is_on_trap) };
        footing::dodge(game, &foes, self.trap_dodges <= TRAP_DODGES)
            .or_else(|| self.kit.mend(game, &foes))
            .or_else(|| self.kit.fight_with(game, &foes))
            .or_else(|| self.kit.experiment(game, &foes))
            .or_else(|| self.fighter.fight(game, &foes))
            .or_else(|| footing::grope(game))
            .or_else(|| game.explorer().plate_weight().map(|slot| Command::Drop { slot }))
            .or_else(|| self.talker.approach(game, is_stuck))
            .or_else(|| self.kit.tidy(game))
            .or_else(|| self.kit.choose_gift(game))
            .unwrap_or_else(|| self.walker.walk_warily(game))
    }
}
