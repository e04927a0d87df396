//! Gathering behaviours into a library's one table.

use crate::abi::{self, Table, WdArray, WdBehaviour, WdFile, WdParam, WdPlugin, WdText};
use crate::shim::{self, AsGenerator, AsMonster, AsObject, AsStrategy, Hooks};
use crate::{Behaviour, DungeonObject, Generator, Monster, Param, Strategy};

/// Everything that one library offers. Hand it to [`export_plugin!`](crate::export_plugin).
#[derive(Default)]
pub struct Plugin {
    behaviours: Vec<WdBehaviour>,
    files: Vec<WdFile>,
}

impl Plugin {
    /// A plugin with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a behaviour for monsters and statuses.
    pub fn monster<T: Monster>(self) -> Self {
        self.behaviour::<T, AsMonster>(abi::WD_TRAIT_MONSTER)
    }

    /// Adds a strategy.
    pub fn strategy<T: Strategy>(self) -> Self {
        self.behaviour::<T, AsStrategy>(abi::WD_TRAIT_STRATEGY)
    }

    /// Adds a behaviour for objects and items.
    pub fn object<T: DungeonObject>(self) -> Self {
        self.behaviour::<T, AsObject>(abi::WD_TRAIT_OBJECT)
    }

    /// Adds a shape of level.
    pub fn generator<T: Generator>(self) -> Self {
        self.behaviour::<T, AsGenerator>(abi::WD_TRAIT_GENERATOR)
    }

    /// Embeds a pack, usually from [`embed_pack!`](crate::embed_pack), so that it ships as one file.
    pub fn files(mut self, files: &[(&'static str, &'static [u8])]) -> Self {
        let table = |(path, bytes): &(&str, &[u8])| WdFile {
            path: WdText::new(*path),
            bytes: WdText::new(*bytes),
            ..WdFile::empty()
        };
        self.files.extend(files.iter().map(table));
        self
    }

    /// The table that a host reads. It is never freed, as a library is never unloaded.
    pub fn into_table(self) -> &'static WdPlugin {
        Box::leak(Box::new(WdPlugin {
            abi_version: abi::WD_ABI_VERSION,
            behaviours: WdArray::new(self.behaviours.leak()),
            files: WdArray::new(self.files.leak()),
            ..WdPlugin::empty()
        }))
    }

    fn behaviour<T: Behaviour, H: Hooks<T>>(mut self, implements: u32) -> Self {
        self.behaviours.push(WdBehaviour {
            implements,
            state_version: T::STATE_VERSION,
            id: WdText::new(T::ID),
            help: WdText::new(T::HELP),
            params: WdArray::new(T::PARAMS.iter().map(param_table).collect::<Vec<_>>().leak()),
            create: Some(shim::create::<T>),
            destroy: Some(shim::destroy::<T>),
            save: Some(shim::save::<T>),
            restore: Some(shim::restore::<T>),
            call: Some(shim::call::<T, H>),
            is_stateless: T::IS_STATELESS.into(),
            ..WdBehaviour::empty()
        });
        self
    }
}

fn param_table(param: &Param) -> WdParam {
    WdParam {
        kind: param.kind as u32,
        required: param.required.into(),
        min: param.min,
        max: param.max,
        name: WdText::new(param.name),
        help: WdText::new(param.help),
        default_yaml: WdText::new(param.default),
        choices: WdArray::new(
            param.choices.iter().map(|it| WdText::new(*it)).collect::<Vec<_>>().leak(),
        ),
        ..WdParam::empty()
    }
}

/// Exports a [`Plugin`] as the entry of a `cdylib`, native or WebAssembly. Use it once in a crate.
#[macro_export]
macro_rules! export_plugin {
    ($plugin:expr) => {
        /// The library's entry. Null if building the plugin panicked.
        #[unsafe(no_mangle)]
        pub extern "C" fn waydown_plugin() -> *const $crate::abi::WdPlugin {
            ::std::panic::catch_unwind(|| ::std::ptr::from_ref($crate::Plugin::into_table($plugin)))
                .unwrap_or(::std::ptr::null())
        }

        /// The module's entry.
        ///
        /// # Safety
        /// Only the game calls it.
        #[cfg(target_family = "wasm")]
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn waydown_serve(request: *mut ::std::ffi::c_void) -> u32 {
            // SAFETY: the caller's promise.
            unsafe { $crate::interface::wasm::guest::serve(request, waydown_plugin) }
        }
    };
}
