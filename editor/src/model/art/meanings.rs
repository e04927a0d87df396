//! What the cells of a tileset are for.

use std::sync::LazyLock;

use waydown_content::{FileType, Key, Shape, Tileset};

use crate::document::{Step, Yaml};

/// A key of a tileset that names cells.
pub struct Meaning {
    /// Such as "floor" or "north east rim".
    pub name: String,
    pub help: String,
    /// Whether it takes several cells, each as often as it is listed.
    pub is_list: bool,
    path: Vec<Step>,
}

impl Meaning {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Meaning>> = LazyLock::new(|| {
            let meaning = |name, key: &Key, outer: Option<&str>| Meaning {
                name,
                help: key.help.clone(),
                is_list: matches!(key.shape, Shape::List(_)),
                path: outer
                    .into_iter()
                    .chain([&*key.name])
                    .map(|it| Step::Key(it.into()))
                    .collect(),
            };
            let names = [Tileset::FLOOR, Tileset::FACE, Tileset::TOP, Tileset::SHADE];
            let keys = names.into_iter().filter_map(|it| FileType::Tileset.key(it));
            let mut all: Vec<_> = keys.map(|key| meaning(key.name.clone(), key, None)).collect();
            if let Some(Shape::Map(rims)) = FileType::Tileset.key(Tileset::RIMS).map(|it| &it.shape)
            {
                let name = |key: &Key| format!("{} rim", key.name.replace('_', " "));
                all.extend(
                    rims.keys().iter().map(|key| meaning(name(key), key, Some(Tileset::RIMS))),
                );
            }
            all
        });
        &ALL
    }

    /// Each once, in order.
    pub fn cells(&self, tileset: &Yaml) -> Vec<u32> {
        let mut cells: Vec<u32> = self.listed(tileset).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// How often it lists a cell.
    pub fn count(&self, tileset: &Yaml, cell: u32) -> usize {
        self.listed(tileset).filter(|it| *it == cell).count()
    }

    /// The tileset, with a cell listed so often.
    pub fn with_count(&self, tileset: &Yaml, cell: u32, count: usize) -> Yaml {
        let mut cells: Vec<u32> = self.listed(tileset).filter(|it| *it != cell).collect();
        let place = cells.partition_point(|it| *it < cell);
        cells.splice(place..place, std::iter::repeat_n(cell, count));
        let value = if cells.is_empty() {
            Yaml::Null
        } else if self.is_list {
            Yaml::List(cells.into_iter().map(Yaml::scalar).collect())
        } else {
            Yaml::scalar(if count > 0 { cell } else { cells[0] })
        };
        tileset.clone().with_at(&self.path, value)
    }

    /// Whether a tileset cannot do without it.
    pub fn is_required(&self) -> bool {
        matches!(&self.path[..], [Step::Key(key)] if FileType::Tileset.key(key).is_some_and(|it| it.required))
    }

    fn listed<'a>(&self, tileset: &'a Yaml) -> impl Iterator<Item = u32> + use<'a> {
        tileset.at(&self.path).items().iter().filter_map(|it| it.number()?.try_into().ok())
    }
}

/// Such as "floor, top". Empty for a cell that is not used.
pub fn of_cell(tileset: &Yaml, cell: u32) -> String {
    let own = Meaning::all().iter().filter(|it| it.count(tileset, cell) > 0);
    own.map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")
}
