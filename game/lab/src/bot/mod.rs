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

use serde::Serialize;
use waydown_content::Command;
use waydown_plugin::Pos;
use waydown_rules::Game;

use fight::Fighter;
use kit::Kit;
use talk::Talker;
use walk::Walker;

/// In one fight.
const TRAP_DODGES: u32 = 1;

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

    fn decide(&mut self, game: &Game) -> Command {
        let (world, is_stuck) = (game.world(), self.walker.is_stuck);
        if self.style == Style::Reckless {
            let foes = world.foes_in_sight();
            let nearest = foes.first().and_then(|it| world.place_of(it.id));
            let charge = nearest.filter(|at| is_stuck || at.distance(world.hero_at()) == 1);
            let step = charge
                .and_then(|at| game.explorer().step_toward(at))
                .or_else(|| self.walker.next_step(game));
            return step.map_or(Command::Wait, Command::Step);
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
