//! Weighted choices, `{one_of: [...]}`, as they are written.
//!
//! An entry is one of a tile's things: a reference, or a choice among options.

use waydown_content::{OneOf, OptionKeys, Reference};

use super::shown;
use crate::document::Yaml;

pub fn is_choice(entry: &Yaml) -> bool {
    entry.get(Reference::ID).is_null()
        && entry.entries().iter().any(|(key, _)| key == OneOf::ONE_OF)
}

/// Whether an option is just a reference, with no `thing` or `weight` round it.
pub fn is_bare(option: &Yaml) -> bool {
    !matches!(option, Yaml::Map(_))
        || [Reference::ID, Reference::TERRAIN].iter().any(|it| !option.get(it).is_null())
}

pub fn weight(option: &Yaml) -> i32 {
    option.get(OptionKeys::WEIGHT).number().filter(|_| !is_bare(option)).unwrap_or(1).max(0)
}

/// What an option places.
pub fn things(option: &Yaml) -> &[Yaml] {
    if is_bare(option) { option } else { option.get(OptionKeys::THING) }.items()
}

/// The shortest way to write an option.
pub fn option(things: &[Yaml], weight: i32) -> Yaml {
    let thing = match things {
        [only] if weight == 1 => return only.clone(),
        [only] => only.clone(),
        [] => Yaml::Null,
        _ => Yaml::List(things.to_vec()),
    };
    let is_implied = weight == 1 && !things.is_empty();
    let weight = if is_implied { Yaml::Null } else { Yaml::scalar(weight) };
    Yaml::Null.with(OptionKeys::THING, thing).with(OptionKeys::WEIGHT, weight)
}

/// A choice between a thing and nothing, at even odds.
pub fn maybe(thing: &Yaml) -> Yaml {
    Yaml::Null.with(OneOf::ONE_OF, Yaml::List(vec![thing.clone(), option(&[], 1)]))
}

/// The options of a choice. A plain reference counts as a choice with one option.
fn options(entry: &Yaml) -> &[Yaml] {
    if is_choice(entry) { entry.get(OneOf::ONE_OF) } else { entry }.items()
}

/// Every reference that an entry may place.
pub fn possible(entry: &Yaml) -> impl Iterator<Item = &Yaml> {
    options(entry).iter().flat_map(things)
}

pub fn possible_mut(entry: &mut Yaml) -> impl Iterator<Item = &mut Yaml> {
    let options = if is_choice(entry) { entry.get_mut(OneOf::ONE_OF) } else { Some(entry) };
    let things = options.into_iter().flat_map(Yaml::items_mut).filter_map(|option| {
        if is_bare(option) { Some(option) } else { option.get_mut(OptionKeys::THING) }
    });
    things.flat_map(Yaml::items_mut)
}

/// The references that stand for an entry: those of its likeliest option that places anything.
pub fn likeliest(entry: &Yaml) -> &[Yaml] {
    if !is_choice(entry) {
        return std::slice::from_ref(entry);
    }
    let placing = options(entry).iter().rev().filter(|it| !things(it).is_empty());
    placing.max_by_key(|it| weight(it)).map_or(&[], things)
}

/// Such as `key`, or `key or sword + bones or nothing`.
pub fn describe(entry: &Yaml) -> String {
    options(entry).iter().map(describe_option).collect::<Vec<_>>().join(" or ")
}

pub fn describe_option(option: &Yaml) -> String {
    match things(option) {
        [] => "nothing".to_owned(),
        things => things.iter().map(|it| shown(it.placed_id())).collect::<Vec<_>>().join(" + "),
    }
}
