//! A parameter's value in the flat form that crosses the boundary.

use crate::abi::{Table, WdArgument, WdArray, WdText};
use crate::interface::wire::Backing;
use crate::{ParamType, Pos};

/// The value of one parameter. [`ParamKind`](crate::ParamKind) says which fields each kind uses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// A number, or the low end of a roll.
    pub number: i32,
    /// The high end of a roll.
    pub high: i32,
    /// Words, ids or references.
    pub texts: Vec<String>,
    /// Positions.
    pub places: Vec<Pos>,
}

impl Argument {
    /// Just numbers.
    pub fn numbers(number: i32, high: i32) -> Self {
        Self { number, high, ..Self::default() }
    }

    /// Just texts.
    pub fn texts(texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { texts: texts.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Just places.
    pub fn places(places: impl Into<Vec<Pos>>) -> Self {
        Self { places: places.into(), ..Self::default() }
    }
}

/// Named values; `None` for a parameter that was left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments(Vec<(String, Option<Argument>)>);

impl Arguments {
    /// The value of parameter number `index`. An error calls it `name`.
    pub fn get<T: ParamType>(&self, index: usize, name: &str) -> Result<T, String> {
        let argument = self.0.get(index).and_then(|(_, argument)| argument.as_ref());
        T::from_argument(argument).ok_or_else(|| format!("the parameter `{name}` is missing"))
    }

    /// Adds a value at the end.
    pub fn push(&mut self, name: &str, argument: Option<Argument>) {
        self.0.push((name.to_owned(), argument));
    }

    /// The values that are set, with their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.0.iter().filter_map(|(name, argument)| Some((name.as_str(), argument.as_ref()?)))
    }

    /// Lends the values as an array of [`WdArgument`], which is valid until `borrower` returns.
    pub fn lend<R>(&self, borrower: impl FnOnce(WdArray) -> R) -> R {
        let mut backing = Backing::default();
        borrower(WdArray::new(&self.tables(|texts| backing.array(texts))))
    }

    /// One table for each value. `keep` must hold each list of texts for as long as they are read.
    pub(crate) fn tables(&self, mut keep: impl FnMut(Vec<WdText>) -> WdArray) -> Vec<WdArgument> {
        let table = |(name, argument): &(String, Option<Argument>)| {
            let unset = WdArgument { name: WdText::new(name), ..WdArgument::empty() };
            argument.as_ref().map_or(unset, |it| WdArgument {
                is_set: 1,
                number: it.number,
                high: it.high,
                texts: keep(it.texts.iter().map(WdText::new).collect()),
                places: WdArray::new(&it.places),
                ..unset
            })
        };
        self.0.iter().map(table).collect()
    }

    /// Copies an array of [`WdArgument`]. `None` for a null pointer or bad UTF-8.
    ///
    /// # Safety
    /// Every pointer in `array` is null or valid.
    pub unsafe fn from_abi(array: WdArray) -> Option<Self> {
        let mut arguments = Self::default();
        // SAFETY: the caller's promise.
        unsafe {
            for raw in array.to_vec::<WdArgument>()? {
                let texts = raw
                    .texts
                    .to_vec::<WdText>()?
                    .into_iter()
                    .map(|it| it.text().map(str::to_owned))
                    .collect::<Option<_>>()?;
                let argument = Argument {
                    number: raw.number,
                    high: raw.high,
                    texts,
                    places: raw.places.to_vec()?,
                };
                arguments.push(raw.name.text()?, (raw.is_set != 0).then_some(argument));
            }
        }
        Some(arguments)
    }
}
