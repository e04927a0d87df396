//! A place, a route or an area, which is drawn on the map.

use egui::Ui;
use waydown_content::Shape;
use waydown_content::limits::LAYOUT_SIDE;

use super::state::{Form, Pick};
use super::values;
use crate::document::{Step, Yaml};

impl Form<'_, '_> {
    pub(super) fn place(
        &mut self,
        ui: &mut Ui,
        shape: &Shape,
        value: &Yaml,
        title: &str,
    ) -> Option<Yaml> {
        let pick = Pick { path: self.path.clone(), shape: shape.clone() };
        if let Some(current) = self.pick.as_deref_mut() {
            let is_picking = current.as_ref() == Some(&pick);
            if ui
                .selectable_label(
                    is_picking,
                    if is_picking {
                        "Done".to_owned()
                    } else {
                        format!("Draw {}", title.to_lowercase())
                    },
                )
                .clicked()
            {
                *current = (!is_picking).then_some(pick);
            }
        } else if value.is_null() && *shape != Shape::Position {
            ui.weak("Drawn where it is placed in a room");
        }
        match shape {
            Shape::Position if self.pick.is_none() || !value.is_null() => {
                return values::edit(
                    ui,
                    &Shape::Pair(0, LAYOUT_SIDE - 1),
                    (value, &Yaml::Null),
                    (title, None),
                );
            }
            Shape::Area if self.pick.is_none() && value.items().len() == 2 => {
                let corner = |index: usize| {
                    let shape = Shape::Pair(0, LAYOUT_SIDE - 1);
                    let edited = ui.push_id(index, |ui| {
                        values::edit(
                            ui,
                            &shape,
                            (&value.items()[index], &Yaml::Null),
                            (title, None),
                        )
                    });
                    edited.inner.map(|it| value.clone().with_at(&[Step::Index(index)], it))
                };
                return [0, 1].map(corner).into_iter().flatten().next();
            }
            Shape::Route if !value.is_null() => {
                _ = ui.weak(format!("{} stops", value.items().len()))
            }
            _ => {}
        }
        None
    }
}
