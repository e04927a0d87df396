//! What the view of a map remembers between frames.

use std::sync::Arc;

use waydown_content::{Category, Level, Schema};
use waydown_plugin::{Area, Pos};

use super::analysis::MapAnalysis;
use super::palette::Palette;
use super::recipe::RecipePreview;
use crate::document::File;
use crate::model::drawing::{Clip, Drawing, Stroke};
use crate::ui::camera::Camera;
use crate::ui::form::Pick;
use crate::ui::panel::Subject;
use crate::ui::scenery::Scenery;

#[derive(Default)]
pub struct MapView {
    /// The drawing, with the file that it was read from.
    pub(super) read: Option<(Arc<File>, Option<Arc<Drawing>>)>,
    pub(super) camera: Camera,
    /// What the gesture under way will paint. It becomes one edit when the button is let go.
    pub(super) stroke: Stroke,
    pub(super) drag: Option<Drag>,
    pub(super) selection: Option<Area>,
    /// A copy that follows the pointer until it is put down.
    pub(super) floating: Option<Clip>,
    pub(super) pick: Option<Pick>,
    pub(super) hovered: Option<Pos>,
    pub(super) analysis: MapAnalysis,
    pub(super) preview: RecipePreview,
    pub(super) new_size: Option<(i32, i32)>,
    pub(super) page: InspectorPage,
    pub(super) palette: Palette,
    /// The height of the selected tile's form on the last frame.
    pub(super) form_height: f32,
    /// Whether an edit to a tile with a choice goes to every tile like it.
    pub(super) edits_twins: bool,
}

/// The file being edited, and its layout.
#[derive(Clone, Copy)]
pub struct OpenMap<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) drawing: &'a Drawing,
}

impl OpenMap<'_> {
    /// With the level's or the room's own tileset, if it names one.
    pub(super) fn scenery<'s>(self, schema: Schema<'s>) -> Scenery<'s> {
        let named = self.subject.value.get(Level::TILESET).text();
        let tileset = named.and_then(|it| schema.resolve(Category::Tileset, it));
        Scenery::new(schema, tileset.as_ref(), self.drawing.area())
    }
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Pos,
    pub to: Pos,
    /// The selection, if it is being moved.
    pub moving: Option<Area>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum InspectorPage {
    #[default]
    Palette,
    Settings,
}

impl MapView {
    /// The tile whose things the inspector shows.
    pub(super) fn selected_tile(&self) -> Option<Pos> {
        self.selection.filter(|it| it.min == it.max).map(|it| it.min)
    }
}
