//! Changing a list in a file. An empty list is null, so that its key is left out.

use crate::document::Yaml;

pub fn list_or_null(items: Vec<Yaml>) -> Yaml {
    if items.is_empty() { Yaml::Null } else { Yaml::List(items) }
}

/// With one more item, at its end.
pub fn pushed(list: &Yaml, item: Yaml) -> Yaml {
    Yaml::List([list.items(), &[item]].concat())
}

/// With one item changed, or taken out if that is null.
pub fn with_item(list: &Yaml, index: usize, item: Yaml) -> Yaml {
    let mut items = list.items().to_vec();
    items.splice(index..=index, Some(item).filter(|it| !it.is_null()));
    list_or_null(items)
}
