//! Reading a pack's files into the model, with every problem on the way.
//!
//! A reader that meets a problem reports it and gives `None`. Its caller carries on with the other
//! fields, and may fill the gap with a default, since a pack with any error is never used.

mod fields;
mod index;
mod kind;
mod layout;
mod legend;
mod level;
mod look;
mod manifest;
mod reader;
mod reference;
mod scenario;
mod status;

use std::sync::Arc;

use fields::Fields;
pub use index::yaml_stem;
use index::{Document, Index};
pub use look::decode_png;
use reader::{Reader, Report};
pub use reference::missing_params;

use crate::{BehaviourSpec, Catalog, Category, Id, Manifest, Pack, PackFiles, Problem, yaml};

/// Adds a pack to `catalog`, which is only whole if no problem is an error.
pub fn pack(
    mut catalog: Catalog,
    manifest: Manifest,
    files: PackFiles,
    behaviours: Vec<BehaviourSpec>,
) -> (Catalog, Vec<Problem>) {
    let required = manifest
        .requires
        .iter()
        .map(|it| it.pack.clone())
        .filter(|it| it != Manifest::GAME && it != Id::BASE);
    let scope: Vec<String> =
        [manifest.id.clone()].into_iter().chain(required).chain([Id::BASE.to_owned()]).collect();
    let mut report = Report::default();

    // Every name is declared before anything is read, so that files may refer to one another.
    for spec in &behaviours {
        catalog.names.declare(spec.category, spec.id.clone(), spec.id.clone());
        catalog.behaviours.insert((spec.category, spec.id.clone()), Arc::new(spec.clone()));
    }
    let index = Index::build(&mut catalog, &files, &scope, &mut report.problems);

    let library = manifest.library.as_ref().map_or(&manifest.place, |(_, place)| place);
    for mut spec in behaviours {
        for param in spec.params.iter_mut().filter(|param| !param.default_yaml.is_empty()) {
            let mut own = Report::default();
            let mut reader = Reader::new(library.file.clone(), &mut own, &catalog, &index, &scope);
            param.default = yaml::parse(&library.file, param.default_yaml.as_bytes())
                .ok()
                .and_then(|node| reader.param(param, &node));
            if param.default.is_none() {
                let cause =
                    own.problems.first().map_or("it is not valid YAML", |problem| &problem.cause);
                report.problems.push(library.error(format!(
                    "the default of `{}` in `{}` is wrong: {cause}",
                    param.name, spec.id
                )));
            }
        }
        catalog.behaviours.insert((spec.category, spec.id.clone()), Arc::new(spec));
    }

    let declared = catalog.clone();
    let mut images = look::Images::new(&files);
    for document in &index.documents {
        let mut reader = Reader::new(document.file.clone(), &mut report, &declared, &index, &scope);
        read_document(&mut catalog, &mut reader, document, &mut images);
    }
    let campaign = manifest.campaign.as_ref().and_then(|node| {
        Reader::new(manifest.place.file.clone(), &mut report, &declared, &index, &scope)
            .campaign(node)
    });

    crate::sound::read_all(&files, &mut catalog.sounds, &mut report.problems);
    reference::check_uses(&catalog, &mut report);
    legend::check_shared_tiles(&catalog, &mut report);
    catalog.packs.push(Arc::new(Pack { manifest, files, campaign, scope }));
    report.problems.sort();
    report.problems.dedup();
    (catalog, report.problems)
}

fn read_document(
    catalog: &mut Catalog,
    reader: &mut Reader,
    document: &Document,
    images: &mut look::Images,
) {
    let Some(mut fields) = reader.fields(&document.root) else { return };
    // The index has read these.
    fields.get("was");
    fields.get("replaces");
    let id = document.id.clone();
    match document.category {
        Category::Thing => {
            let kind = reader.kind(document, &mut fields);
            catalog.kinds.insert(id, Arc::new(kind));
        }
        Category::Status => {
            catalog.statuses.extend([(id.clone(), Arc::new(reader.status(id, &mut fields)))])
        }
        Category::Room => {
            catalog.rooms.extend(reader.room(id.clone(), &mut fields).map(|it| (id, Arc::new(it))))
        }
        Category::Level => catalog
            .levels
            .extend(reader.level(id.clone(), &mut fields).map(|it| (id, Arc::new(it)))),
        Category::Sprite => catalog
            .sprites
            .extend(reader.sprite(id.clone(), &mut fields, images).map(|it| (id, Arc::new(it)))),
        Category::Tileset => catalog
            .tilesets
            .extend(reader.tileset(id.clone(), &mut fields, images).map(|it| (id, Arc::new(it)))),
        Category::Scenario => catalog
            .scenarios
            .extend(reader.scenario(id.clone(), &mut fields).map(|it| (id, Arc::new(it)))),
        Category::Strategy | Category::MonsterBehaviour | Category::ObjectBehaviour => {}
    }
    reader.finish(fields);
}
