//! How each Rust type is written in a field of a C table.

use std::any::Any;

use crate::abi::{Plain, WdArray, WdText};
use crate::{
    Arguments, Awareness, Delivery, Direction, Pos, Side, Signal, Stat, StatusRef, ThingId,
    ThingRef, Tile, limits,
};

/// Owns the arrays that a written field points at, for as long as the other side may read them.
#[derive(Default)]
pub(crate) struct Backing(Vec<Box<dyn Any>>);

impl Backing {
    /// Keeps a value whose texts a field points at.
    pub fn keep(&mut self, value: impl Any) {
        self.0.push(Box::new(value));
    }

    pub fn array<T: Plain + 'static>(&mut self, items: Vec<T>) -> WdArray {
        let array = WdArray::new(&items);
        if !items.is_empty() {
            self.0.push(Box::new(items));
        }
        array
    }
}

/// A type that crosses the boundary as a `Raw`.
pub(crate) trait Wire<Raw>: Sized {
    /// The field may point into `self` and into `backing`.
    fn write(&self, raw: &mut Raw, backing: &mut Backing);

    /// Checks the form alone: ranges are for the rules to check.
    ///
    /// # Safety
    /// Every pointer in `raw` is null, or valid for as long as the result borrows from it.
    unsafe fn read(raw: &Raw) -> Result<Self, String>;
}

pub(crate) fn to_raw<Raw: Plain>(value: &impl Wire<Raw>, backing: &mut Backing) -> Raw {
    let mut raw = Raw::zeroed();
    value.write(&mut raw, backing);
    raw
}

macro_rules! numbers {
    ($($ty:ty as $raw:ty: |$value:ident| $write:expr, |$code:ident| $read:expr;)+) => {$(
        impl Wire<$raw> for $ty {
            #[inline]
            fn write(&self, raw: &mut $raw, _: &mut Backing) {
                let $value = *self;
                *raw = $write;
            }

            #[inline]
            unsafe fn read(&$code: &$raw) -> Result<Self, String> {
                $read
            }
        }
    )+};
}

fn known<T>(value: Option<T>, code: u32, what: &str) -> Result<T, String> {
    value.ok_or_else(|| format!("{code} is not {what}"))
}

numbers! {
    i32 as i32: |it| it, |code| Ok(code);
    u32 as u32: |it| it, |code| Ok(code);
    i32 as u32: |it| it as u32, |code| Ok(code as i32);
    Pos as Pos: |it| it, |at| Ok(at);
    bool as u32: |it| it.into(), |code| Ok(code != 0);
    bool as i32: |it| it.into(), |code| Ok(code != 0);
    ThingId as u32: |it| it.0, |code| Ok(ThingId(code));
    Direction as u32: |it| it as u32, |code| known(Direction::from_code(code), code, "a direction");
    Delivery as u32: |it| it as u32, |code| Ok(Delivery::from_code(code).unwrap_or(Delivery::Direct));
    Side as u32: |it| it as u32, |code| known(Side::from_code(code), code, "a side");
    Stat as u32: |it| it as u32, |code| known(Stat::from_code(code), code, "a stat");
    Awareness as u32: |it| it as u32, |code| known(Awareness::from_code(code), code, "an awareness");
    Tile as u32: |it| it as u32, |code| known(Tile::from_code(code), code, "a tile");
    Option<ThingId> as u32: |it| ThingId::code(it), |code| Ok(ThingId::from_code(code));
    Option<i32> as i32: |it| it.unwrap_or(0), |code| Ok((code != 0).then_some(code));
    Option<Direction> as u32: |it| it.map_or(0, |it| it as u32), |code| Ok(Direction::from_code(code));
    // Each side's code is raised by one, since 0 is a side too.
    Option<Side> as u32: |it| it.map_or(0, |it| it as u32 + 1), |code| {
        code.checked_sub(1).map(|side| known(Side::from_code(side), side, "a side")).transpose()
    };
}

impl Wire<WdText> for &str {
    #[inline]
    fn write(&self, raw: &mut WdText, _: &mut Backing) {
        *raw = WdText::new(*self);
    }

    #[inline]
    unsafe fn read(raw: &WdText) -> Result<Self, String> {
        // The length is checked first, as reading by a corrupt one would crash.
        // SAFETY: the caller's promise.
        let text = (raw.len <= limits::TEXT_BYTES).then(|| unsafe { raw.text() }).flatten();
        text.ok_or_else(|| "its text is null, too long or not UTF-8".to_owned())
    }
}

macro_rules! texts {
    ($($ty:ty),+) => {$(
        impl Wire<WdText> for $ty {
            fn write(&self, raw: &mut WdText, _: &mut Backing) {
                *raw = WdText::new(AsRef::<str>::as_ref(self));
            }

            unsafe fn read(raw: &WdText) -> Result<Self, String> {
                // SAFETY: the caller's promise.
                unsafe { <&str>::read(raw) }.map(Self::from)
            }
        }
    )+};
}

texts!(String, Signal, StatusRef, ThingRef);

/// `None` is the empty text.
impl Wire<WdText> for Option<String> {
    fn write(&self, raw: &mut WdText, _: &mut Backing) {
        *raw = WdText::new(self.as_deref().unwrap_or_default());
    }

    unsafe fn read(raw: &WdText) -> Result<Self, String> {
        // SAFETY: the caller's promise.
        Ok(Some(unsafe { String::read(raw) }?).filter(|text| !text.is_empty()))
    }
}

impl Wire<WdArray> for Arguments {
    fn write(&self, raw: &mut WdArray, backing: &mut Backing) {
        let tables = self.tables(|texts| backing.array(texts));
        *raw = backing.array(tables);
    }

    unsafe fn read(raw: &WdArray) -> Result<Self, String> {
        // SAFETY: the caller's promise.
        Ok(unsafe { Self::from_abi(*raw) }.ok_or("its arguments are unreadable")?)
    }
}
