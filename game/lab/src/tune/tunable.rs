//! The numbers of a monster that tuning can move: its stats, and the parameters of what it does.

use waydown_content::yaml::Step;
use waydown_content::{Catalog, Category, FileType, Kind, Reference, Shape, Value};
use waydown_plugin::Roll;

/// A parameter stays within this many times its value, as a huge count or range could take for ever.
const PARAMETER_REACH: i32 = 16;
/// Below this a monster hardly acts, which is no fight.
const SLOWEST_PACE: i32 = 25;

type Stat = fn(&mut Kind) -> &mut Roll;

const STATS: [(&str, Stat); 4] = [
    (Kind::HEALTH, |it| &mut it.health),
    (Kind::STRENGTH, |it| &mut it.strength),
    (Kind::SPEED, |it| &mut it.speed),
    (Kind::PACE, |it| &mut it.pace),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Tunable {
    /// Such as `health`, `strategy.damage` or `venom.chance`.
    pub name: String,
    pub help: String,
    pub value: Roll,
    /// In the monster's file.
    pub(super) path: Vec<Step>,
    pub(super) least: i32,
    pub(super) most: i32,
    /// Whether it is a parameter that takes no range.
    is_single: bool,
}

impl Tunable {
    /// Those that move unless others are chosen.
    pub const USUAL: [&str; 2] = [Kind::HEALTH, Kind::STRENGTH];

    pub fn all(catalog: &Catalog, kind: &Kind) -> Vec<Self> {
        let (mut all, mut copy) = (Vec::new(), kind.clone());
        for (name, stat) in STATS {
            let Some(key) = FileType::Monster.key(name) else { continue };
            let Shape::Roll(_, most) = key.shape else { continue };
            let (value, least) =
                (*stat(&mut copy), if name == Kind::PACE { SLOWEST_PACE } else { 1 });
            all.push(Self {
                name: name.to_owned(),
                help: key.help.clone(),
                value,
                path: vec![Step::Key(name.to_owned())],
                least: least.min(value.low),
                most,
                is_single: false,
            });
        }
        if let Some(strategy) = &kind.strategy {
            let path = vec![Step::Key(Kind::STRATEGY.into())];
            parameters(catalog, (Category::Strategy, strategy), (Kind::STRATEGY, path), &mut all);
        }
        for (index, used) in kind.behaviours.iter().enumerate() {
            let path = vec![Step::Key(Kind::BEHAVIOURS.into()), Step::Index(index)];
            let earlier =
                kind.behaviours[..index].iter().filter(|it| it.id.name() == used.id.name());
            let name = match earlier.count() {
                0 => used.id.name().to_owned(),
                twins => format!("{}-{}", used.id.name(), twins + 1),
            };
            parameters(catalog, (kind.behaviour_category(), used), (&name, path), &mut all);
        }
        all
    }

    /// A higher stat is always harder. Which way a parameter works has to be tried.
    pub fn is_stat(&self) -> bool {
        self.path.len() == 1
    }

    pub(super) fn set(&self, kind: &mut Kind, value: Roll) {
        let (mut used, keys) = match &self.path[..] {
            [Step::Key(name)] => {
                if let Some((_, stat)) = STATS.iter().find(|it| it.0 == name) {
                    *stat(kind) = value;
                }
                return;
            }
            [_, Step::Index(index), keys @ ..] => (kind.behaviours.get_mut(*index), keys),
            [_, keys @ ..] => (kind.strategy.as_mut(), keys),
            [] => return,
        };
        let [inner @ .., Step::Key(name)] = keys else { return };
        for step in inner {
            let Step::Key(key) = step else { return };
            used = match used.and_then(|it| it.params.get_mut(key)) {
                Some(Value::Strategy(inner)) => Some(inner),
                _ => None,
            };
        }
        if let Some(used) = used {
            let value = if self.is_single { Value::Number(value.low) } else { Value::Roll(value) };
            used.params.insert(name.clone(), value);
        }
    }
}

/// Adds those of one behaviour, and of the strategies that are written inside it.
fn parameters(
    catalog: &Catalog,
    (category, used): (Category, &Reference),
    (name, path): (&str, Vec<Step>),
    all: &mut Vec<Tunable>,
) {
    for param in catalog.behaviour(category, &used.id).into_iter().flat_map(|it| &it.params) {
        let name = format!("{name}.{}", param.name);
        let path = [&path[..], &[Step::Key(param.name.clone())]].concat();
        let (value, is_single) = match param.value_in(used) {
            Some(&Value::Number(number)) => (Roll::new(number, number), true),
            Some(&Value::Roll(roll)) => (roll, false),
            Some(Value::Strategy(inner)) if used.params.contains_key(&param.name) => {
                parameters(catalog, (Category::Strategy, inner), (&name, path), all);
                continue;
            }
            _ => continue,
        };
        let reach =
            value.low.saturating_abs().max(value.high).max(1).saturating_mul(PARAMETER_REACH);
        let least = param.min.max(if value.low < 0 { -reach } else { 0 });
        let (help, most) = (param.help.clone(), param.max.min(reach));
        all.push(Tunable { name, help, value, path, least, most, is_single });
    }
}
