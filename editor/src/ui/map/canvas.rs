//! Drawing the open map's tiles and things, with the stroke that is under way.

use egui::Painter;
use waydown_content::Category;

use super::state::{MapView, OpenMap};
use super::tools::MapTools;
use crate::document::Yaml;
use crate::model::choice;
use crate::model::drawing::terrain_of;
use crate::ui::panel::PanelContext;
use crate::ui::scenery::die;

impl MapView {
    pub(super) fn paint_canvas(
        &self,
        painter: &Painter,
        panel: &mut PanelContext,
        map: OpenMap,
        tools: &MapTools,
    ) {
        let (schema, drawing) = (panel.schema(), map.drawing);
        let scenery = map.scenery(schema);
        let letter =
            |at| self.stroke.get(&at).map_or_else(|| drawing.letter(at), |cell| cell.symbol);
        let things_at = |at| -> Vec<&Yaml> {
            self.stroke
                .get(&at)
                .map_or_else(|| drawing.things(at).collect(), |cell| cell.things.iter().collect())
        };
        let terrain = |at| {
            things_at(at)
                .into_iter()
                .flat_map(choice::likeliest)
                .filter_map(|it| terrain_of(it, schema))
                .collect()
        };
        scenery.paint(painter, panel.textures, &self.camera, (letter, terrain), tools.shows_grid);
        for at in self.camera.detailed_tiles(drawing.area()) {
            let things = things_at(at);
            let is_unknown = !self.stroke.contains_key(&at) && !drawing.knows(drawing.letter(at));
            let mut kinds: Vec<_> = things
                .iter()
                .flat_map(|it| choice::likeliest(it))
                .filter(|it| terrain_of(it, schema).is_none())
                .map(|it| schema.resolve(Category::Thing, it.id()))
                .chain(is_unknown.then_some(None))
                .collect();
            kinds.sort_by_key(|id| {
                id.as_ref().and_then(|it| self.analysis.profile(it)).map(|it| it.z)
            });
            for id in &kinds {
                scenery.thing(painter, panel.textures, self.camera.rect(at), id.as_ref());
            }
            if things.into_iter().any(choice::is_choice) {
                die(painter, self.camera.rect(at));
            }
        }
    }
}
