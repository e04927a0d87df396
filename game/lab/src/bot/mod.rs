//! Players for measuring a game.
//!
//! A bot reads only what the screen shows: remembered tiles, monsters in sight, marked tiles, the
//! odds and its own bag. It knows no id, and judges an item by the roles that it declares.

mod fight;
mod footing;
mod kit;
mod walk;

use serde::Serialize;
use waydown_content::Command;
use waydown_rules::Game;

use fight::Fighter;
use kit::Kit;
use walk::Walker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Careful,
    /// Only explores and bumps.
    Reckless,
}

pub struct Bot {
    style: Style,
    walker: Walker,
    fighter: Fighter,
    kit: Kit,
    depth: u32,
    /// The last command, and the turn on which it was given.
    last: Option<(Command, u32)>,
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            walker: Walker::default(),
            fighter: Fighter::default(),
            kit: Kit::default(),
            depth: 0,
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
        let refused = self.last.filter(|(_, turn)| *turn == world.turn).map(|(command, _)| command);
        let command = match refused {
            None => self.decide(game),
            // `Explore` remembers what refused a step, so it gets past where this step would fail again.
            Some(Command::Step(_)) => Command::Explore,
            Some(Command::Use { slot, .. }) => {
                self.kit.shelve(slot, world.turn);
                Command::Wait
            }
            Some(_) => Command::Wait,
        };
        self.last = Some((command, world.turn));
        command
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
        footing::dodge(game, &foes)
            .or_else(|| self.kit.mend(game, &foes))
            .or_else(|| self.kit.fight_with(game, &foes))
            .or_else(|| self.fighter.fight(game, &foes))
            .or_else(|| self.kit.tidy(game))
            .or_else(|| self.kit.choose_gift(game))
            .unwrap_or_else(|| self.walker.walk_warily(game))
    }
}
