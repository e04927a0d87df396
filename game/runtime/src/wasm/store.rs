//! What the host keeps beside a running module, and the functions that the module imports.

use wasmi::errors::LimiterError;
use wasmi::{AsContextMut, Caller, Engine, Error, Linker, Memory, ResourceLimiter, TrapCode};
use waydown_plugin::interface::Replies;
use waydown_plugin::interface::wasm::{Exchange, Import, NAMESPACE, PREFIX, imports};

use super::journal::{Journal, Mark, Step};
use super::lending::{Loans, Port};
use super::lent_dungeon::LentDungeon;
use super::limits::{self, Price};

#[derive(Default)]
pub struct Data {
    /// `None` until the module has been instantiated.
    pub memory: Option<Memory>,
    pub dungeon: LentDungeon,
    pub replies: Option<Box<Replies>>,
    pub loans: Loans,
    pub growth: Growth,
    pub journal: Journal,
    /// What imports have cost in this request, and would not if it were played again.
    pub import_fuel: u64,
    /// While the journal is being played again: how far that has got.
    pub replayed: Option<Mark>,
}

/// Refuses memory with a trap, so that a module cannot go on in a way that depends on its limits.
#[derive(Default)]
pub struct Growth {
    /// The bytes that may still be added.
    pub allowance: usize,
    /// Why some were refused.
    pub refusal: Option<String>,
}

impl ResourceLimiter for Growth {
    fn memory_growing(
        &mut self,
        now: usize,
        wanted: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        let (whose, limit) = match self.allowance.checked_sub(wanted.saturating_sub(now)) {
            None => ("a behaviour", limits::BEHAVIOUR_MEMORY),
            Some(_) if wanted > limits::MODULE_MEMORY => ("a module", limits::MODULE_MEMORY),
            Some(left) => {
                self.allowance = left;
                return Ok(true);
            }
        };
        self.refusal = Some(format!(
            "it wanted more memory than the {} MiB that {whose} may have",
            limit >> 20
        ));
        Err(LimiterError::ResourceLimiterDeniedAllocation)
    }

    fn table_growing(
        &mut self,
        _: usize,
        wanted: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        Ok(wanted <= limits::TABLE_ENTRIES)
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        1
    }

    fn memories(&self) -> usize {
        1
    }
}

pub fn link(engine: &Engine) -> Linker<Data> {
    let mut linker = Linker::new(engine);
    for import in imports() {
        let price = Price::of(import.name);
        let function = move |caller: Caller<Data>, arguments: u32, result: u32| {
            serve(caller, import, price, arguments, result)
        };
        linker
            .func_wrap(NAMESPACE, &format!("{PREFIX}{}", import.name), function)
            .expect("each import has a name of its own");
    }
    linker
}

fn serve(
    mut caller: Caller<Data>,
    import: &Import,
    price: Price,
    arguments: u32,
    result: u32,
) -> Result<(), Error> {
    let data = caller.data_mut();
    let memory =
        data.memory.ok_or_else(|| Error::new("it called the game before it had started"))?;
    if data.replayed.is_some() {
        return match replay_writes(&mut caller, memory) {
            Some(Step::Return) => Ok(()),
            _ => Err(Error::new("it did not do the same again")),
        };
    }
    data.loans.begin_import();
    let (mut replies, mut lent) = (data.replies.take(), std::mem::take(&mut data.dungeon));
    let mut port = Port { context: &mut caller, memory, bytes: 0 };
    let (served, fuel) = lent.with(|mut dungeon| {
        let fuel = match price {
            Price::Fixed(fuel) => fuel,
            Price::PerTile => {
                let size = dungeon.as_mut().map(|it| it.map_size()).unwrap_or_default();
                (size.x as u64 * size.y as u64).max(1000)
            }
        };
        let dungeon = dungeon.map(|it| it as _);
        let exchange =
            Exchange { guest: &mut port, dungeon, replies: &mut replies, arguments, result };
        ((import.serve)(exchange), fuel)
    });
    let fuel = fuel + port.bytes as u64;
    let data = caller.data_mut();
    (data.replies, data.dungeon) = (replies, lent);
    data.import_fuel += fuel;
    data.journal.add(Step::Return, &[]);
    served.map_err(Error::new)?;
    let left = caller.get_fuel()?.checked_sub(fuel).ok_or(TrapCode::OutOfFuel)?;
    caller.set_fuel(left)
}

/// Does again what the host did next, up to a step that is a call or a return, and gives that step.
pub fn replay_writes(mut context: impl AsContextMut<Data = Data>, memory: Memory) -> Option<Step> {
    loop {
        let (bytes, data) = memory.data_and_store_mut(context.as_context_mut());
        match data.journal.next(data.replayed.as_mut()?)? {
            (Step::Write { at, .. }, written) => {
                bytes.get_mut(at as usize..)?.get_mut(..written.len())?.copy_from_slice(written);
            }
            (Step::Grow { pages }, _) => _ = memory.grow(&mut context, pages.into()).ok()?,
            (step, _) => return Some(step),
        }
    }
}
