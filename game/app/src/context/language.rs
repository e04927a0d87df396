//! The chosen language, kept in step with the settings and the packs.

use std::sync::{Arc, Weak};

use waydown_language::Language;
use waydown_runtime::Registry;

#[derive(Default)]
pub struct ChosenLanguage {
    pub language: Language,
    /// The tag and the packs that it was loaded for.
    made_for: (String, [Weak<Registry>; 2]),
}

impl ChosenLanguage {
    /// A run may have packs that are off, whose words must be known too.
    pub fn follow(&mut self, tag: &str, registries: [&Arc<Registry>; 2]) {
        let now = registries.map(Arc::downgrade);
        if self.made_for.0 != tag
            || !self.made_for.1.iter().zip(&now).all(|(then, now)| then.ptr_eq(now))
        {
            self.language = Language::load(tag, &registries.map(|it| &it.catalog));
            self.made_for = (tag.to_owned(), now);
        }
    }
}
