//! How lists of texts and of tables are written in a field of a C table.

use super::wire::{Backing, Wire, to_raw};
use crate::abi::{self, Plain, Table, WdAffliction, WdArray, WdKind, WdOption, WdRole, WdText};
use crate::{Affliction, Kind, PromptOption, Role, ThingId, limits};

/// A type that can be an item of an array.
pub(crate) trait Listed: Wire<Self::Raw> {
    type Raw: Plain + 'static;
}

impl<T: Listed> Wire<WdArray> for Vec<T> {
    fn write(&self, raw: &mut WdArray, backing: &mut Backing) {
        let items = self.iter().map(|it| to_raw(it, backing)).collect();
        *raw = backing.array(items);
    }

    unsafe fn read(raw: &WdArray) -> Result<Self, String> {
        // SAFETY: the caller's promise.
        unsafe {
            let items = raw.to_vec::<T::Raw>().ok_or("its list is unreadable")?;
            items.iter().map(|it| T::read(it)).collect()
        }
    }
}

impl Listed for ThingId {
    type Raw = u32;
}

impl Listed for String {
    type Raw = WdText;
}

/// For a struct whose every field has one of the same name in its table.
macro_rules! listed {
    ($($name:ident as $raw:ident { $($field:ident),+ })+) => {$(
        impl Listed for $name {
            type Raw = $raw;
        }

        impl Wire<$raw> for $name {
            fn write(&self, raw: &mut $raw, backing: &mut Backing) {
                *raw = $raw::empty();
                $(self.$field.write(&mut raw.$field, backing);)+
            }

            unsafe fn read(raw: &$raw) -> Result<Self, String> {
                // SAFETY: the caller's promise.
                Ok(unsafe { Self { $($field: Wire::read(&raw.$field)?),+ } })
            }
        }
    )+};
}

listed! {
    Kind as WdKind { id, name, description, sprite, weight }
    Affliction as WdAffliction { status, source, turns, stacks }
}

/// An unknown role is left out.
impl Wire<WdArray> for Vec<Role> {
    fn write(&self, raw: &mut WdArray, backing: &mut Backing) {
        *raw = backing.array(self.iter().map(Role::to_abi).collect());
    }

    unsafe fn read(raw: &WdArray) -> Result<Self, String> {
        // SAFETY: the caller's promise.
        unsafe {
            let roles = raw.to_vec::<WdRole>().ok_or("its roles are unreadable")?;
            Ok(roles.iter().filter_map(|it| Role::from_abi(it)).collect())
        }
    }
}

impl Listed for PromptOption {
    type Raw = WdOption;
}

impl Wire<WdOption> for PromptOption {
    fn write(&self, raw: &mut WdOption, backing: &mut Backing) {
        *raw = WdOption {
            label: WdText::new(&self.label),
            description: WdText::new(&self.description),
            sprite: WdText::new(&self.sprite),
            shut: WdText::new(&self.shut),
            roles: to_raw(&self.roles, backing),
            ..WdOption::empty()
        };
        if let Some((variable, amount)) = &self.price {
            (raw.currency, raw.price) = (WdText::new(variable), *amount);
        }
        match (self.thing, self.at) {
            (Some(id), _) => (raw.stands_for, raw.thing) = (abi::WD_OPTION_THING, id.0),
            (_, Some(at)) => (raw.stands_for, raw.at) = (abi::WD_OPTION_TILE, at),
            _ => {}
        }
    }

    unsafe fn read(raw: &WdOption) -> Result<Self, String> {
        let texts = [raw.label, raw.description, raw.sprite, raw.shut, raw.currency];
        // Checked before copying, since thousands of options may share one huge text.
        if texts.iter().any(|it| it.len > limits::OPTION_BYTES)
            || raw.roles.len > limits::OPTION_ROLES
        {
            return Err(PromptOption::too_long());
        }
        // SAFETY: the caller's promise.
        unsafe {
            Ok(Self {
                label: Wire::read(&raw.label)?,
                description: Wire::read(&raw.description)?,
                sprite: Wire::read(&raw.sprite)?,
                shut: Wire::read(&raw.shut)?,
                price: <Option<String>>::read(&raw.currency)?.map(|it| (it, raw.price)),
                thing: (raw.stands_for == abi::WD_OPTION_THING).then_some(ThingId(raw.thing)),
                at: (raw.stands_for == abi::WD_OPTION_TILE).then_some(raw.at),
                roles: Wire::read(&raw.roles)?,
            })
        }
    }
}
