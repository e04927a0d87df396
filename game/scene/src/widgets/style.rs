//! How text is set: its face, its colour and its language.

use std::borrow::Cow;
use std::sync::Arc;

use waydown_language::Language;

use crate::font::Typeface;
use crate::{Rgba, palette};

/// Text that is too wide is made smaller before it is cut, down to this part of its size.
const LEAST_SCALE: f32 = 0.6;

/// Text that is in the player's language already.
#[derive(Clone, Debug)]
pub struct Translated(String);

/// What can be shown. A plain string is English.
pub trait Words {
    fn in_language(&self, language: &Language) -> Cow<'_, str>;
}

impl Words for Translated {
    fn in_language(&self, _: &Language) -> Cow<'_, str> {
        self.0.as_str().into()
    }
}

impl Words for str {
    fn in_language(&self, language: &Language) -> Cow<'_, str> {
        language.translate(self)
    }
}

impl Words for String {
    fn in_language(&self, language: &Language) -> Cow<'_, str> {
        language.translate(self)
    }
}

impl Words for Arc<str> {
    fn in_language(&self, language: &Language) -> Cow<'_, str> {
        language.translate(self)
    }
}

impl<W: Words + ?Sized> Words for &W {
    fn in_language(&self, language: &Language) -> Cow<'_, str> {
        (**self).in_language(language)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub(super) face: Typeface,
    pub(super) colour: Rgba,
    pub(super) align: Align,
    pub(super) outlined: bool,
    pub(super) language: &'a Language,
}

impl<'a> Style<'a> {
    pub(super) fn new(size: f32, language: &'a Language) -> Self {
        let face = Typeface { size, bold: false };
        Self { face, colour: palette::WHITE, align: Align::Left, outlined: false, language }
    }

    pub fn bold(self) -> Self {
        Self { face: Typeface { bold: true, ..self.face }, ..self }
    }

    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    pub fn coloured(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.face.size * 1.2).round()
    }

    pub fn width(self, text: &(impl Words + ?Sized)) -> f32 {
        self.face.width(&text.in_language(self.language))
    }

    pub fn fit(self, text: &(impl Words + ?Sized), width: f32) -> Translated {
        Translated(self.face.fit(&text.in_language(self.language), width))
    }

    pub fn wrap(self, text: &(impl Words + ?Sized), width: f32) -> Vec<Translated> {
        let lines = self.face.wrap(&text.in_language(self.language), width);
        lines.into_iter().map(Translated).collect()
    }

    /// As [`wrap`](Self::wrap), ending in an ellipsis if there are more than `most` lines.
    pub fn wrap_to(self, text: &(impl Words + ?Sized), width: f32, most: usize) -> Vec<Translated> {
        self.cut_to(self.wrap(text, width), width, most)
    }

    /// The first `most` lines, ending in an ellipsis if there were more.
    pub(super) fn cut_to(
        self,
        mut lines: Vec<Translated>,
        width: f32,
        most: usize,
    ) -> Vec<Translated> {
        if lines.len() > most {
            lines.truncate(most);
            if let Some(Translated(it)) = lines.last_mut() {
                *it = self.face.fit(&format!("{it}…"), width);
            }
        }
        lines
    }

    pub(super) fn translate(self, text: &(impl Words + ?Sized)) -> Translated {
        Translated(text.in_language(self.language).into_owned())
    }

    /// The largest size, from this one down, at which something fits; or else the smallest.
    pub fn shrunk_until(self, fits: impl Fn(Self) -> bool) -> Self {
        let mut style = self;
        while style.face.size - 1.0 >= self.face.size * LEAST_SCALE && !fits(style) {
            style.face.size -= 1.0;
        }
        style
    }
}
