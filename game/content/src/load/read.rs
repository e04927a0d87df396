//! The third step: reading merged documents into the model, by their declared keys.

use std::sync::Arc;

use super::{Document, Merged, needs};
use crate::keys::{Codec, Record};
use crate::read::{Images, Reader, Report, Sources};
use crate::{
    BehaviourSpec, Campaign, Catalog, Manifest, Pack, ParamSpec, Value, Variable, sound, yaml,
};

/// Adds the pack's behaviours, things and sounds to `catalog`, and gives its campaign.
pub fn read(
    catalog: &mut Catalog,
    pack: &Pack,
    merged: &Merged,
    images: &Images,
    behaviours: Vec<BehaviourSpec>,
    report: &mut Report,
) -> Option<Campaign> {
    let (manifest, scope) = (&pack.manifest, &pack.scope);

    // A parameter's default may name any behaviour, so all are declared before those are read.
    for spec in &behaviours {
        catalog.names.declare(spec.category, spec.id.clone(), spec.id.clone());
        catalog.behaviours.insert((spec.category, spec.id.clone()), Arc::new(spec.clone()));
    }
    for mut spec in behaviours {
        for param in spec.params.iter_mut().filter(|param| !param.default_yaml.is_empty()) {
            match read_default(Sources { catalog, merged, scope, images }, manifest, param) {
                Ok(default) => param.default = Some(default),
                Err(cause) => report.problems.push(manifest.library_place().error(format!(
                    "the default of `{}` in `{}` is wrong: {cause}",
                    param.name, spec.id
                ))),
            }
        }
        catalog.behaviours.insert((spec.category, spec.id.clone()), Arc::new(spec));
    }

    let sources = Sources { catalog: &catalog.clone(), merged, scope, images };
    for document in &merged.documents {
        if document.root.is_empty() {
            report.written.empty_files.push((document.root.place.clone(), document.file_type));
        }
        let scope = &needs::scope_of(document, manifest, sources.catalog, scope);
        Reader::new(Sources { scope, ..sources }, document, report).map(
            &document.root,
            |reader, fields| {
                fields.pass_over(document.file_type.merge_keys());
                document.file_type.read(reader, fields, catalog);
                Some(())
            },
        );
    }
    sound::read_all(&pack.files, &mut catalog.sounds, &mut report.problems);
    for node in &manifest.variables {
        let document = Document::of_pack(&manifest.id, node.clone());
        let variable = Reader::new(sources, &document, report).map(node, Variable::read);
        catalog.variables.extend(variable.map(|it| (it.id.clone(), Arc::new(it))));
    }

    let campaign = Document::of_pack(&manifest.id, manifest.campaign.clone()?);
    Reader::new(sources, &campaign, report).map(&campaign.root, Campaign::read)
}

fn read_default(sources: Sources, manifest: &Manifest, param: &ParamSpec) -> Result<Value, String> {
    let not_yaml = || "it is not valid YAML".to_owned();
    let root = yaml::parse(&manifest.place.file, param.default_yaml.as_bytes());
    let document = Document::of_pack(&manifest.id, root.map_err(|_| not_yaml())?);
    let mut report = Report::default();
    let value = param.read(&mut Reader::new(sources, &document, &mut report), &document.root);
    let error = report.problems.iter().find(|it| it.is_error());
    value.ok_or_else(|| error.map_or_else(not_yaml, |it| it.cause.clone()))
}
