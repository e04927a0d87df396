//! One instance of a module: serving a request within its limits, and undoing one that trapped.

use wasmi::{Error, Memory, Store, TrapCode, TypedFunc};
use waydown_plugin::abi;
use waydown_plugin::interface::wasm::{ENTRY, Request, Sent};
use waydown_plugin::interface::{Dungeon, Replies};

use super::journal::{Mark, Step};
use super::lending::{PAGE, Pages, Port};
use super::lent_dungeon::lend;
use super::limits;
use super::module::{Module, first_line};
use super::store::{Data, replay_writes};

/// Why a request was not served. After any but a refusal, the machine needs [`Machine::undo`].
pub enum Fault {
    /// The module said why, and returned.
    Refusal(String),
    Panic(String),
    /// It ran into a limit, or broke a rule.
    Trap(String),
}

impl Fault {
    pub fn into_cause(self) -> String {
        let (Self::Refusal(cause) | Self::Panic(cause) | Self::Trap(cause)) = self;
        cause
    }
}

/// Whom a request is for, and what it may use.
pub struct Terms<'a> {
    pub behaviour: u32,
    pub instance: u32,
    pub fuel: u64,
    /// Bytes of memory that may be added. Those that are added are taken off.
    pub allowance: &'a mut usize,
}

pub type Served = (Sent, Option<Box<Replies>>);

pub struct Machine {
    store: Store<Data>,
    memory: Memory,
    entry: TypedFunc<u32, u32>,
    /// How things stood before the request that trapped.
    before_trap: Option<(Mark, Pages)>,
}

impl Machine {
    /// Also gives the address of the module's `WdPlugin`.
    pub fn start(module: &Module) -> Result<(Self, u32), String> {
        let mut machine = Self::instantiate(module)?;
        let allowance = &mut { limits::BEHAVIOUR_MEMORY };
        let terms = Terms { behaviour: 0, instance: 0, fuel: limits::FUEL, allowance };
        let (sent, _) = machine.serve(Request::Start, terms, None).map_err(Fault::into_cause)?;
        let plugin = sent.instance(machine.memory())?;
        Ok((machine, plugin))
    }

    fn instantiate(module: &Module) -> Result<Self, String> {
        let mut store = Store::new(module.code.engine(), Data::default());
        store.limiter(|data| &mut data.growth);
        store.data_mut().growth.allowance = module.size + limits::BEHAVIOUR_MEMORY;
        let failure = |store: &mut Store<Data>, error| {
            store.data_mut().growth.refusal.take().unwrap_or_else(|| first_line(&error))
        };
        let instance = (module.linker.instantiate_and_start(&mut store, &module.code))
            .map_err(|error| failure(&mut store, error))?;
        let memory = instance.get_memory(&store, "memory").ok_or("it exports no `memory`")?;
        let entry = instance.get_typed_func(&store, ENTRY).map_err(|it| first_line(&it))?;
        store.data_mut().memory = Some(memory);
        Ok(Self { store, memory, entry, before_trap: None })
    }

    #[inline]
    pub fn memory(&self) -> &[u8] {
        self.memory.data(&self.store)
    }

    #[inline]
    pub fn serve(
        &mut self,
        request: Request,
        terms: Terms,
        dungeon: Option<&mut dyn Dungeon>,
    ) -> Result<Served, Fault> {
        let data = self.store.data_mut();
        let before = (data.journal.end(), data.loans.pages);
        data.growth.allowance = *terms.allowance;
        let outcome = self.enter(request, &terms, dungeon);
        let fuel = terms.fuel.saturating_sub(self.store.get_fuel().unwrap_or_default());
        let (memory, data) = self.memory.data_and_store_mut(&mut self.store);
        let fuel = fuel.saturating_sub(std::mem::take(&mut data.import_fuel));
        let mut replies = data.replies.take();
        let failure = replies.as_mut().and_then(|it| it.failure.take());
        let (sent, result) = match outcome {
            Ok(outcome) => outcome,
            Err(error) => {
                self.before_trap.get_or_insert(before);
                return Err(explain(&error, data.growth.refusal.take(), failure));
            }
        };
        if self.before_trap.is_none() {
            *terms.allowance = data.growth.allowance;
            data.journal.served(fuel, memory);
        }
        match result {
            abi::WD_OK => Ok((sent, replies)),
            _ => Err(Fault::Refusal(failure.unwrap_or_else(|| crate::NO_CAUSE.to_owned()))),
        }
    }

    #[inline]
    fn enter(
        &mut self,
        request: Request,
        terms: &Terms,
        dungeon: Option<&mut dyn Dungeon>,
    ) -> Result<(Sent, u32), Error> {
        self.store.set_fuel(terms.fuel)?;
        self.store.data_mut().loans.begin_request();
        let mut port = Port { context: &mut self.store, memory: self.memory, bytes: 0 };
        let sent = request.send(terms.behaviour, terms.instance, &mut port).map_err(Error::new)?;
        let data = self.store.data_mut();
        data.loans.keep_all();
        data.journal.add(Step::Enter { request: sent.address, fuel: terms.fuel }, &[]);
        let result = lend(&mut self.store, dungeon, |store| self.entry.call(store, sent.address))?;
        Ok((sent, result))
    }

    /// A machine as this one was before it trapped. `None` if the module keeps state outside its
    /// memory, which no Rust plugin does, and so does not do the same again.
    pub fn undo(mut self, module: &Module) -> Option<Self> {
        let Some((mark, pages)) = self.before_trap else { return Some(self) };
        let mut journal = std::mem::take(&mut self.store.data_mut().journal);
        drop(self);
        journal.truncate(mark);
        let Self { mut store, memory, entry, .. } = Self::instantiate(module).ok()?;
        store.data_mut().growth.allowance = usize::MAX;
        let lacking = journal.memory.len().saturating_sub(memory.data(&store).len());
        memory.grow(&mut store, (lacking / PAGE) as u64).ok()?;
        memory.write(&mut store, 0, &journal.memory).ok()?;

        let data = store.data_mut();
        (data.journal, data.replayed, data.loans.pages) = (journal, Some(Mark::default()), pages);
        while let Some(Step::Enter { request, fuel }) = replay_writes(&mut store, memory) {
            store.set_fuel(fuel).and_then(|()| entry.call(&mut store, request)).ok()?;
        }
        let (bytes, data) = memory.data_and_store_mut(&mut store);
        let is_whole = data.replayed.take() == Some(data.journal.end());
        data.journal.begin_again(bytes);
        is_whole.then_some(Self { store, memory, entry, before_trap: None })
    }
}

#[cold]
fn explain(error: &Error, refusal: Option<String>, failure: Option<String>) -> Fault {
    if let Some(refusal) = refusal {
        return Fault::Trap(refusal);
    }
    Fault::Trap(match (error.as_trap_code(), failure) {
        (Some(TrapCode::UnreachableCodeReached), Some(panic)) => return Fault::Panic(panic),
        (Some(TrapCode::UnreachableCodeReached), None) => {
            "it aborted, as it does when there is no memory to be had".into()
        }
        (Some(TrapCode::OutOfFuel), _) => "it ran out of fuel, as an endless loop does".into(),
        (Some(TrapCode::StackOverflow), _) => "its stack overflowed, as in endless recursion".into(),
        // Rust puts the stack at the bottom of the memory.
        (Some(TrapCode::MemoryOutOfBounds), _) => {
            "its stack overflowed, as in endless recursion, or it used an address outside its memory".into()
        }
        _ => first_line(error),
    })
}
