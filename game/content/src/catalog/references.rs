//! Reading a reference from its text, and the kind or terrain that it makes.

use std::sync::Arc;

use crate::{Catalog, Category, Id, Kind, Reference, Terrain, read};

impl Catalog {
    /// Reads an id or a [`Reference::to_text`] that a behaviour of `pack` gave. An id that no monster
    /// or object has may be a terrain's.
    pub fn reference(&self, text: &str, pack: &str) -> Result<Reference, String> {
        self.reference_in([Category::Thing, Category::Terrain], text, pack)
    }

    /// As [`reference`](Self::reference), where only a terrain will do.
    pub fn terrain_reference(&self, text: &str, pack: &str) -> Result<Reference, String> {
        self.reference_in([Category::Terrain; 2], text, pack)
    }

    fn reference_in(
        &self,
        [usual, other]: [Category; 2],
        text: &str,
        pack: &str,
    ) -> Result<Reference, String> {
        let given: Option<Reference> = text
            .starts_with('{')
            .then(|| serde_json::from_str(text).map_err(|_| format!("`{text}` is not a reference")))
            .transpose()?;
        let written = given.as_ref().map_or(text, |it| it.id.as_str());
        let usual = if given.as_ref().is_some_and(|it| it.is_terrain) { other } else { usual };
        let is_other =
            self.find(usual, written, pack).is_none() && self.find(other, written, pack).is_some();
        let category = if is_other { other } else { usual };
        let (id, is_terrain) =
            (self.resolve(category, written, pack)?, category == Category::Terrain);
        Ok(Reference { id: id.clone(), is_terrain, ..given.unwrap_or_else(|| id.into()) })
    }

    /// The monster or object that [`reference`](Self::reference) would give, without the cost of
    /// explaining a miss.
    pub fn referred_id(&self, text: &str, pack: &str) -> Option<&Id> {
        if !text.starts_with('{') {
            return self.find(Category::Thing, text, pack);
        }
        let reference = serde_json::from_str::<Reference>(text).ok().filter(|it| !it.is_terrain)?;
        self.find(Category::Thing, reference.id.as_str(), pack)
    }

    /// The terrain that `reference` lays, with its parameters.
    pub fn terrain(&self, reference: &Reference) -> Option<Arc<Terrain>> {
        let id =
            self.names.get(Category::Terrain, &reference.id).filter(|_| reference.is_terrain)?;
        let own = self.terrains.get(id)?;
        Some(if reference.is_plain() { own.clone() } else { Arc::new(own.changed_by(reference)) })
    }

    /// The kind that `reference` makes: its overrides applied, and its parameters handed to each
    /// behaviour that declares them.
    pub fn kind(&self, reference: &Reference) -> Option<Arc<Kind>> {
        let Some(id) =
            self.names.get(Category::Thing, &reference.id).filter(|_| !reference.is_terrain)
        else {
            return self.overseer(&reference.id);
        };
        let own = self.kinds.get(id)?;
        if reference.is_plain() {
            return Some(own.clone());
        }
        let mut kind = Kind::clone(own);
        for field in &reference.with {
            kind.set(field.clone());
        }
        let category = kind.behaviour_category();
        let behaviours = kind.behaviours.iter_mut().map(|it| (category, it));
        for (category, used) in
            behaviours.chain(kind.strategy.iter_mut().map(|it| (Category::Strategy, it)))
        {
            let Some(spec) = self.behaviour(category, &used.id) else { continue };
            let declared = reference.params.iter().filter(|(name, _)| spec.param(name).is_some());
            used.params.extend(declared.map(|(name, value)| (name.clone(), value.clone())));
        }
        Some(Arc::new(kind))
    }

    /// A message for each parameter that a kind's behaviours or strategy need, and lack.
    pub fn missing_params(&self, kind: &Kind) -> Vec<String> {
        let missing = |(category, used)| read::missing_params(self, category, used);
        kind.conduct().flat_map(missing).collect()
    }
}
