//! A pack's files of translations.

use std::sync::Arc;

use encoding_rs::UTF_8;
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Message, PatternElement};
use unic_langid::LanguageIdentifier;
use waydown_content::{Pack, Place, Problem, limits};

const DEEPEST: usize = 200;
/// The message that gives a language its name in Settings.
pub const NAME_MESSAGE: &str = "language-name";

/// One Fluent file.
pub struct Translation {
    pub language: LanguageIdentifier,
    pub(crate) resource: Arc<FluentResource>,
    pub(crate) start: Place,
}

impl Translation {
    /// Those for `language`, or all. A message that does not parse is left out, and the rest are kept.
    pub fn all_in(pack: &Pack, language: Option<&LanguageIdentifier>) -> (Vec<Self>, Vec<Problem>) {
        let (mut all, mut problems) = (Vec::new(), Vec::new());
        for name in pack.files.list(Pack::LANGUAGES).unwrap_or_default() {
            let path = format!("{}/{name}", Pack::LANGUAGES);
            let start = Place::start_of(pack.files.label_of(&path));
            let tag = name
                .to_lowercase()
                .strip_suffix(".ftl")
                .and_then(|it| it.split('.').next()?.parse().ok());
            let Some(tag) = tag.filter(|it: &LanguageIdentifier| it.language.as_str().len() <= 3)
            else {
                problems.push(start.warning("this file is passed over; name it by its language's tag, as in `de.ftl` or `pt-BR.menus.ftl`"));
                continue;
            };
            if language.is_some_and(|it| *it != tag) {
                continue;
            }
            let bytes =
                pack.files.read_unhashed(&path, limits::YAML_BYTES).map_err(|it| it.to_string());
            let text = bytes.and_then(|bytes| match UTF_8.decode(&bytes) {
                (text, _, false) => Ok(text.into_owned()),
                _ => Err("it is not in UTF-8; save it as that".to_owned()),
            });
            match text {
                Ok(text) => all.push(Self::parse(tag, start, &text, &mut problems)),
                Err(cause) => problems.push(start.error(format!("cannot read this file: {cause}"))),
            }
        }
        (all, problems)
    }

    fn parse(
        language: LanguageIdentifier,
        start: Place,
        text: &str,
        problems: &mut Vec<Problem>,
    ) -> Self {
        // Fluent's parser recurses, and would overflow the stack.
        let mut depths = text.bytes().scan(0_usize, |depth, byte| {
            *depth = match byte {
                b'{' | b'(' => *depth + 1,
                b'}' | b')' => depth.saturating_sub(1),
                _ => *depth,
            };
            Some(*depth)
        });
        let too_deep = depths.position(|it| it > DEEPEST);
        let (resource, errors) =
            match FluentResource::try_new(text[..too_deep.unwrap_or(text.len())].to_owned()) {
                Ok(resource) => (resource, Vec::new()),
                Err(failed) => failed,
            };
        let translation = Self { language, resource: resource.into(), start };
        let mut faults: Vec<_> = errors
            .iter()
            .map(|it| (it.pos.start, format!("this is not valid Fluent: {}", it.kind)))
            .collect();
        faults.extend(too_deep.map(|at| {
            (at, format!("more than {DEEPEST} brackets are open here, so the rest is not read"))
        }));
        problems.extend(
            faults
                .into_iter()
                .take(limits::PROBLEMS_PER_FILE)
                .map(|(at, cause)| translation.place_at(at).error(cause)),
        );
        translation
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = &Message<&str>> {
        self.resource
            .entries()
            .filter_map(|it| if let Entry::Message(message) = it { Some(message) } else { None })
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages().map(|it| it.id.name)
    }

    /// What it calls its language.
    pub fn name(&self) -> Option<&str> {
        match self
            .messages()
            .find(|it| it.id.name == NAME_MESSAGE)?
            .value
            .as_ref()?
            .elements
            .first()?
        {
            PatternElement::TextElement { value } => Some(value),
            PatternElement::Placeable { .. } => None,
        }
    }

    /// `part` is a slice of its text.
    pub(crate) fn place_of(&self, part: &str) -> Place {
        self.place_at(part.as_ptr().addr().saturating_sub(self.resource.source().as_ptr().addr()))
    }

    fn place_at(&self, byte: usize) -> Place {
        let source = self.resource.source();
        let before = &source[..source.floor_char_boundary(byte)];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count();
        Place {
            line: before.matches('\n').count() as u32 + 1,
            column: column as u32 + 1,
            ..self.start.clone()
        }
    }
}
