//! Authored rooms.

use std::sync::Arc;

use crate::codec::{AnyWord, Flag, IdOf, List, Map, Text, Triggers};
use crate::keys::Record;
use crate::read::{Fields, Reader};
use crate::{
    Category, Id, Imported, Layout, LayoutKeys, Place, Rarity, RarityKeys, Trigger, Vocabulary,
};

#[derive(Clone, Debug, Record)]
#[record(check = Self::check)]
pub struct Room {
    #[given(reader.id())]
    pub id: Id,
    /// Its name on screen.
    #[key(Text, or = Some(id.name().to_owned()))]
    pub name: String,
    /// Its own floors and walls. Without this, those of its level.
    #[key(IdOf(Category::Tileset))]
    pub tileset: Option<Id>,
    #[keys(RarityKeys)]
    pub rarity: Option<Rarity>,
    /// Where a recipe names a region, it turns up by chance only in these.
    #[key(List(AnyWord(Vocabulary::Region)))]
    pub regions: Vec<String>,
    /// The generator may turn it.
    #[key(Flag, default = true)]
    pub rotate: bool,
    /// The generator may mirror it.
    #[key(Flag, default = true)]
    pub mirror: bool,
    #[keys(LayoutKeys)]
    pub layout: Layout,
    /// What happens in each copy of it.
    #[key(Triggers)]
    pub triggers: Vec<Arc<Trigger>>,
    /// The editor's note of where it came from.
    #[key(Map, hidden)]
    pub imported: Option<Imported>,
    #[given(fields.node.place.clone())]
    pub place: Place,
}

impl Room {
    fn check(&self, reader: &mut Reader, _: &Fields) {
        if self.rarity.is_some() && self.layout.doorways.is_empty() {
            let cause = "a room with `depths` needs a `+` doorway, where a corridor can attach";
            reader.report.problems.push(self.layout.place.error(cause));
        }
    }
}
