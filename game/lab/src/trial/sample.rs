//! Values for the parameters that a behaviour must be given before it can be tried.

use waydown_content::{Catalog, ParamSpec, Value};
use waydown_plugin::{Direction, ParamKind, Roll};
use waydown_rules::StagedFight;

/// Some value that the parameter admits.
pub fn sample(catalog: &Catalog, param: &ParamSpec) -> Option<Value> {
    let number = 1.max(param.min).min(param.max);
    Some(match param.kind {
        ParamKind::Number => Value::Number(number),
        ParamKind::Roll => Value::Roll(Roll::new(number, number)),
        ParamKind::Flag => Value::Flag(true),
        ParamKind::Text => Value::Text(param.choices.first().cloned().unwrap_or("words".into())),
        ParamKind::Thing | ParamKind::Things => {
            Value::Things(vec![catalog.kinds.values().find(|it| it.is_item())?.id.clone().into()])
        }
        ParamKind::Status => Value::Id(catalog.statuses.keys().next()?.clone()),
        ParamKind::Sprite => Value::Id(catalog.sprites.keys().next()?.clone()),
        ParamKind::Strategy => {
            Value::Strategy(Box::new(catalog.kinds.values().find_map(|it| it.strategy.clone())?))
        }
        ParamKind::Position => Value::Places(vec![StagedFight::EAST]),
        ParamKind::Route | ParamKind::Area => {
            Value::Places(vec![StagedFight::WEST, StagedFight::EAST])
        }
        ParamKind::Direction => Value::Direction(Direction::West),
        ParamKind::Signal => Value::Signal { name: "signal".into(), level_wide: true },
        ParamKind::Signals => Value::Signals(Vec::new()),
        _ => return None,
    })
}
