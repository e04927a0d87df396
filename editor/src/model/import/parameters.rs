//! A Tiled object's properties, as the parameters of a reference.

use waydown_content::edit::in_full;
use waydown_content::{Category, Key, Reference, Schema, Shape, did_you_mean};
use waydown_import::{Map, Notes, Object, Outline, Property};

use crate::document::{Step, Yaml};

/// A property is a parameter if the thing declares one of that name, and else goes under `with`
/// if the thing has such a field.
pub fn reference(id: &str, object: &Object, map: &Map, schema: Schema, notes: &mut Notes) -> Yaml {
    let params = |reference: &Yaml| {
        let mut all = schema.params(Category::Thing, reference);
        all.retain(|it| it.name != Reference::WITH);
        all
    };
    let find =
        |keys: &[Key], key: &str| keys.iter().find(|it| it.name == key).map(|it| it.shape.clone());
    let mut reference = Yaml::scalar(id);
    let declared = params(&reference);
    let fields =
        schema.resolve(Category::Thing, id).map(|id| schema.overrides(&id)).unwrap_or_default();
    let is_field = |key: &str| find(&declared, key).is_none() && find(&fields, key).is_some();

    // Fields come first, since another strategy takes other parameters.
    let mut properties: Vec<_> = object.properties.iter().collect();
    properties.sort_by_key(|(key, _)| !is_field(key));
    for (key, property) in properties {
        let own = Step::Key(key.clone());
        let (path, shape) = match key.as_str() {
            Reference::ID => (Vec::new(), None),
            _ if is_field(key) => {
                (vec![Step::Key(Reference::WITH.into()), own], find(&fields, key))
            }
            _ => (vec![own], find(&params(&reference.clone().with(key, Yaml::scalar(""))), key)),
        };
        let value = shape.map(|shape| value(property, &shape, map)).unwrap_or_else(|| {
            let hint = did_you_mean(
                key,
                declared.iter().chain(&fields).map(|it| it.name.as_str()).filter(|it| it != key),
            );
            Err(format!("`{id}` takes no such parameter{hint}"))
        });
        match value {
            Ok(value) => reference = reference.with_at(&path, value),
            Err(why) => notes.add(format!("the property `{key}` of {object} is left out: {why}")),
        }
    }
    schema.visit(&Shape::Choice, &mut reference, &mut in_full(schema, schema.pack));
    // A rectangle over several tiles is itself the area, for a thing that takes one.
    let unset_area =
        declared.iter().find(|it| it.shape == Shape::Area && reference.get(&it.name).is_null());
    match (unset_area, &object.outline) {
        (Some(param), Outline::Area(area)) if area.min != area.max => {
            reference.with(&param.name, corners(object))
        }
        _ => reference,
    }
}

fn value(property: &Property, shape: &Shape, map: &Map) -> Result<Yaml, String> {
    match (property, shape) {
        (Property::Compound, _) => Err("it is a class or a list; write it as text".into()),
        (Property::Text(text), _) if text.is_empty() => Err("it is empty".into()),
        (Property::Text(text), _) => Ok(written(text, shape)),
        (Property::Object(id), _) => {
            let other = map
                .objects
                .iter()
                .chain(&map.guides)
                .find(|it| it.id == *id)
                .ok_or("it points to no object")?;
            match (shape, &other.outline) {
                (Shape::Position, _) => Ok(other.at.into()),
                (Shape::Area, Outline::Area(_)) | (Shape::Route, Outline::Line(_)) => Ok(corners(other)),
                _ => Err("only a position, an area or a route can point to an object, and it must have that shape".into()),
            }
        }
    }
}

fn corners(object: &Object) -> Yaml {
    Yaml::List(match &object.outline {
        Outline::Area(area) => vec![area.min.into(), area.max.into()],
        Outline::Line(points) => points.iter().map(|&it| it.into()).collect(),
    })
}

/// Text is read as YAML only where the parameter takes a list or a map.
fn written(text: &str, shape: &Shape) -> Yaml {
    let structure = match shape {
        // An alias could make each of many short texts a megabyte long.
        _ if text.contains('&') && text.contains('*') => Yaml::Null,
        Shape::List(item) if **item == Shape::Text => Yaml::Null,
        Shape::List(_) if !text.trim_start().starts_with('[') => Yaml::parse(&format!("[{text}]")),
        Shape::Text | Shape::Words(_) | Shape::Id(_) | Shape::Colour | Shape::Signal => Yaml::Null,
        _ if text.trim_start().starts_with(['[', '{']) => Yaml::parse(text),
        _ => Yaml::Null,
    };
    if structure.is_null() { Yaml::scalar(text) } else { structure }
}
