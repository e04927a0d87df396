//! Putting one behaviour through its hooks, to see whether it keeps the rules.

use std::sync::Arc;

use waydown_content::{
    Campaign, Carry, Catalog, Category, Command, Id, Kind, Override, Reference, Usable,
};
use waydown_plugin::{Direction, Pos, Roll, Side};
use waydown_rules::{Game, StagedFight, StartError};
use waydown_runtime::Registry;

use super::sample::sample;

const SEEDS: u64 = 2;
const COMMANDS: usize = 60;
/// The kinds that are tried, of those that use it.
const KINDS_TRIED: usize = 4;
const FIRST_TILE: Pos = Pos::new(5, 4);

/// What is wrong with it, in words.
pub fn try_behaviour(registry: &Arc<Registry>, category: Category, id: &Id) -> Vec<String> {
    let title = format!("the {} `{id}`", category.noun());
    let mut findings = Vec::new();
    for fight in fights(&registry.catalog, category, id) {
        findings.extend(
            try_fight(registry, &fight, &title).unwrap_or_else(|cause| vec![cause.to_string()]),
        );
    }
    findings.sort();
    findings.dedup();
    findings
}

/// Plays the fight three times: twice alike, and once through a save after every command.
fn try_fight(
    registry: &Arc<Registry>,
    fight: &StagedFight,
    title: &str,
) -> Result<Vec<String>, StartError> {
    let (mut game, mut commands, mut fingerprints) =
        (Game::staged_fight(registry.clone(), fight)?, Vec::new(), Vec::new());
    for index in 0..COMMANDS {
        commands.push(prod(&game, index));
        game.play(commands[index]);
        fingerprints.push(game.fingerprint());
    }
    let mut findings = game.warnings().to_vec();
    for restores in [false, true] {
        let mut again = Game::staged_fight(registry.clone(), fight)?;
        for (command, fingerprint) in commands.iter().zip(&fingerprints) {
            if restores {
                again = Game::restore(registry.clone(), again.snapshot())?;
                findings.extend(
                    again
                        .warnings()
                        .iter()
                        .map(|it| format!("state does not survive save and restore: {it}")),
                );
            }
            again.play(*command);
            if again.fingerprint() != *fingerprint {
                findings.push(match restores {
                    false => format!("{title} differs between two identical runs; keep no globals, and roll only the game's dice"),
                    true => format!("{title} has state that does not survive save and restore"),
                });
                return Ok(findings);
            }
        }
    }
    Ok(findings)
}

/// Waits, bumps whatever is nearest, walks about, uses what she carries, and answers prompts.
fn prod(game: &Game, index: usize) -> Command {
    let (world, here) = (game.world(), game.world().hero_at());
    let nearest = world
        .contents
        .near(here, 20)
        .into_iter()
        .filter_map(|id| world.place_of(id))
        .find(|&at| at != here);
    let foe = world.foes_in_sight().first().and_then(|it| world.place_of(it.id));
    let toward = |at: Option<Pos>| {
        at.and_then(|at| here.direction_to(at)).map_or(Command::Wait, Command::Step)
    };
    // Two prompts in three are answered, each with another option.
    if let Some(prompt) = game.prompt().filter(|_| !index.is_multiple_of(3)) {
        return Command::Choose(index / 3 % prompt.options.len().max(1) + 1);
    }
    match index % 12 {
        0 | 1 => Command::Wait,
        2 | 3 => toward(nearest),
        4..=7 => toward(foe),
        8 if game.item_in(Usable::Ability(1)).is_some() => Usable::Ability(1).command(foe),
        8 => Command::Use { slot: 1, target: foe },
        9 if index > COMMANDS / 2 => Command::Drop { slot: 1 },
        _ => Command::Step(Direction::ALL[index / 12 % 4]),
    }
}

fn with(reference: &Reference, fields: Vec<Override>) -> Reference {
    Reference { with: [reference.with.clone(), fields].concat(), ..reference.clone() }
}

/// Each bearer of the behaviour beside the hero, with a plain foe further off.
fn fights(catalog: &Catalog, category: Category, id: &Id) -> Vec<StagedFight> {
    let Some(campaign) = catalog.campaign_for(Id::BASE) else { return Vec::new() };
    let hero = with(&campaign.hero, vec![Override::Health(Roll::new(5000, 5000))]);
    let sparring = catalog
        .kinds
        .values()
        .filter(|it| it.id.pack() == Id::BASE && it.is_monster && it.behaviours.is_empty())
        .find(|it| it.rarity.is_some());
    let mut fights = Vec::new();
    for bearer in bearers(catalog, campaign, category, id) {
        let is_item = catalog.kind(&bearer).is_some_and(|it| it.is_item());
        let things = [(FIRST_TILE, bearer.clone())]
            .into_iter()
            .chain(sparring.map(|it| (StagedFight::EAST, it.id.clone().into())));
        let fight = StagedFight {
            hero: Some(hero.clone()),
            inventory: is_item.then_some(bearer).into_iter().collect(),
            things: things.collect(),
            ..StagedFight::default()
        };
        fights.extend((0..SEEDS).map(|seed| StagedFight { seed, ..fight.clone() }));
    }
    fights
}

/// The kinds that use it, or else a stand-in that is given it.
fn bearers(catalog: &Catalog, campaign: &Campaign, category: Category, id: &Id) -> Vec<Reference> {
    let is_user =
        |kind: &&Arc<Kind>| kind.conduct().any(|(own, used)| (own, &used.id) == (category, id));
    let mut bearers: Vec<Reference> = catalog
        .kinds
        .values()
        .filter(is_user)
        .take(KINDS_TRIED)
        .map(|it| it.id.clone().into())
        .collect();
    if bearers.is_empty() {
        let (used, foe) = (Reference::from(id.clone()), Override::Side(Side::Dungeon));
        bearers.push(match category {
            Category::Strategy => with(&campaign.hero, vec![foe, Override::Strategy(Some(used))]),
            Category::MonsterBehaviour => {
                with(&campaign.hero, vec![foe, Override::Behaviours(vec![used])])
            }
            _ => with(
                &campaign.exit,
                vec![Override::Carry(Some(Carry::Slot)), Override::Behaviours(vec![used])],
            ),
        });
    }
    for bearer in &mut bearers {
        for (category, used) in catalog.kind(bearer).iter().flat_map(|it| it.conduct()) {
            let params =
                catalog.behaviour(category, &used.id).into_iter().flat_map(|it| &it.params);
            let missing = params.filter(|it| it.required && it.value_in(used).is_none());
            bearer
                .params
                .extend(missing.filter_map(|it| Some((it.name.clone(), sample(catalog, it)?))));
        }
    }
    bearers
}
