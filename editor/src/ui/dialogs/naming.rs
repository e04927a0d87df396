//! Asking for a name: to create, copy, rename or recolour.

use std::sync::Arc;

use egui::{Button, ComboBox, Context, Key, Slider, TextEdit, Ui, vec2};
use waydown_content::{Catalog, Id, Sprite};

use super::{Dialog, modal};
use crate::document::{EditError, File, Yaml};
use crate::model::recolour::{Recolour, encode_png};
use crate::model::{Sort, manage};
use crate::ui::paint::Textures;
use crate::ui::requests::Request;
use crate::ui::tabs::{Address, Tab};
use crate::ui::theme;
use crate::ui::workspace::Workspace;

#[derive(Clone)]
pub enum Purpose {
    /// With its PNG, for a sprite or a tileset.
    Create(Sort, Option<Arc<File>>),
    Copy(Address),
    Rename(String),
    /// `wearer` is the file of a monster or object that gets the new sprite.
    Recolour {
        source: Id,
        colours: Recolour,
        wearer: Option<String>,
        preview: Option<Sprite>,
    },
}

#[derive(Clone)]
pub struct Naming {
    purpose: Purpose,
    name: String,
    error: String,
    is_new: bool,
}

impl Dialog {
    pub fn naming(purpose: Purpose, name: &str) -> Self {
        Self::Naming(Naming { purpose, name: name.to_owned(), error: String::new(), is_new: true })
    }

    pub fn recolouring(source: Id, wearer: Option<String>, name: &str) -> Self {
        Self::naming(
            Purpose::Recolour {
                source,
                colours: Recolour { hue: 120.0, saturation: 1.0, brightness: 1.0 },
                wearer,
                preview: None,
            },
            name,
        )
    }
}

impl Workspace {
    /// Gives the dialog back while it stays open.
    pub(super) fn show_naming(
        &mut self,
        context: &Context,
        mut naming: Naming,
        requests: &mut Vec<Request>,
    ) -> Option<Naming> {
        let (heading, verb) = match &naming.purpose {
            Purpose::Create(sort, _) => (format!("A new {}", sort.noun()), "Create"),
            Purpose::Copy(address) => (format!("A copy of {}", address.path), "Create"),
            Purpose::Rename(path) => (format!("A new name for {path}"), "Rename"),
            Purpose::Recolour { .. } => ("A recoloured sprite".to_owned(), "Create"),
        };
        let (confirms, cancels) = modal(context, &heading, |ui| {
            if let Purpose::Recolour { source, colours, preview, .. } = &mut naming.purpose {
                recolour_controls(
                    ui,
                    &self.checker.latest.registry.catalog,
                    &mut self.textures,
                    (source, colours, preview),
                );
            }
            let label = ui.label("Its name");
            let field = ui
                .add(TextEdit::singleline(&mut naming.name).desired_width(f32::INFINITY))
                .labelled_by(label.id);
            if std::mem::take(&mut naming.is_new) {
                field.request_focus();
            }
            ui.colored_label(theme::RED, &naming.error);
            let pressed = |key| context.input(|input| input.key_pressed(key));
            ui.horizontal(|ui| {
                (
                    ui.add(Button::new(verb)).clicked() || pressed(Key::Enter),
                    ui.button("Cancel").clicked() || pressed(Key::Escape),
                )
            })
            .inner
        });
        match confirms.then(|| self.name_it(&naming)) {
            Some(Ok(path)) => requests.push(Request::Open(Address::own(&path))),
            Some(Err(error)) => {
                return Some(Naming { error: error.to_string(), is_new: true, ..naming });
            }
            None => return (!cancels).then_some(naming),
        }
        None
    }

    /// Returns the file to show.
    fn name_it(&mut self, Naming { purpose, name, .. }: &Naming) -> Result<String, EditError> {
        self.document.seal();
        self.status.clear();
        let registry = self.checker.wait(&self.document).registry.clone();
        let (document, catalog) = (&mut self.document, &registry.catalog);
        match purpose {
            Purpose::Create(sort, image) => {
                manage::create(document, catalog, *sort, name, image.clone())
            }
            Purpose::Copy(Address { pack, path }) => {
                let pack = pack.clone().unwrap_or_else(|| document.pack_id().to_owned());
                manage::copy(document, catalog, (&pack, path), name, None)
            }
            Purpose::Rename(path) => {
                let renamed = manage::rename(document, catalog, path, name)?;
                self.tabs
                    .iter_mut()
                    .filter(|tab| tab.address == Address::own(path))
                    .for_each(|tab| *tab = Tab::new(Address::own(&renamed)));
                Ok(renamed)
            }
            Purpose::Recolour { source, wearer, preview, .. } => {
                let image = preview.as_ref().map(|it| File::new(encode_png(&it.sheet.image)));
                let table = manage::path_of(catalog, Sort::Sprite, source);
                let path = manage::copy(document, catalog, (source.pack(), &table), name, image)?;
                let Some((wearer, value)) =
                    wearer.as_ref().and_then(|it| Some((it, document.yaml(it)?.clone())))
                else {
                    return Ok(path);
                };
                document
                    .set(wearer, &value.with("sprite", Yaml::scalar(crate::model::slug(name))))?;
                Ok(wearer.clone())
            }
        }
    }
}

fn recolour_controls(
    ui: &mut Ui,
    catalog: &Catalog,
    textures: &mut Textures,
    (source, colours, preview): (&mut Id, &mut Recolour, &mut Option<Sprite>),
) {
    let before = (source.clone(), *colours);
    ui.horizontal(|ui| {
        let (area, _) = ui.allocate_exact_size(vec2(112.0, 112.0), egui::Sense::hover());
        ui.painter().rect_filled(area, 4.0, theme::SLATE);
        preview.iter().for_each(|sprite| textures.icon(ui.painter(), sprite, area));
        ui.vertical(|ui| {
            ComboBox::from_label("From").selected_text(source.as_str()).show_ui(ui, |ui| {
                catalog
                    .sprites
                    .keys()
                    .for_each(|id| _ = ui.selectable_value(source, id.clone(), id.as_str()))
            });
            ui.add(Slider::new(&mut colours.hue, 0.0..=360.0).integer().text("Hue"));
            ui.add(Slider::new(&mut colours.saturation, 0.0..=2.0).text("Saturation"));
            ui.add(Slider::new(&mut colours.brightness, 0.4..=1.8).text("Brightness"));
        });
    });
    if preview.is_none() || before != (source.clone(), *colours) {
        *preview = catalog.sprites.get(source).map(|sprite| {
            let mut copy = Sprite::clone(sprite);
            copy.sheet.image = Arc::new(colours.apply(&sprite.sheet.image));
            copy
        });
    }
}
