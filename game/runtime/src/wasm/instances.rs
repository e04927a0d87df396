//! The instances of one module in one game, which share its memory.

use std::sync::Arc;

use slab::Slab;
use waydown_plugin::Arguments;
use waydown_plugin::interface::wasm::Request;
use waydown_plugin::interface::{Answer, Dungeon, Hook, HookCode};

use super::machine::{Fault, Machine, Served, Terms};
use super::{Code, limits};
use crate::{Call, Declared, HookSet, SavedState};

/// What a request is for. A behaviour may run into a limit at one and still do the others.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    Create,
    Destroy,
    Save,
    Restore,
    Call,
    Forecast(HookCode),
}

/// What is known of one behaviour in this game.
#[derive(Clone, Default)]
struct Account {
    /// Bytes by which it may still grow the memory.
    allowance: usize,
    /// Each time that it ran into a limit, with the cause.
    overruns: Vec<(Job, String)>,
    unheard: HookSet,
    /// What every instance saves, if it is stateless.
    constant_state: Option<SavedState>,
}

struct Instance {
    behaviour: usize,
    address: u32,
    /// What a copy is made from. A stateless instance needs none.
    arguments: Option<Arc<Arguments>>,
    /// Its state, if it has not been called since that was saved.
    saved: Option<SavedState>,
}

pub struct Instances {
    code: Arc<Code>,
    /// Or why nothing of the module can run.
    machine: Result<Machine, String>,
    accounts: Vec<Account>,
    instances: Slab<Instance>,
}

impl Instances {
    pub fn new(code: Arc<Code>) -> Self {
        let account = Account { allowance: limits::BEHAVIOUR_MEMORY, ..Account::default() };
        Self {
            machine: Machine::start(&code.module).map(|(machine, _)| machine),
            accounts: vec![account; code.behaviours.len()],
            instances: Slab::new(),
            code,
        }
    }

    pub fn create(&mut self, behaviour: usize, arguments: Arc<Arguments>) -> Result<usize, String> {
        let (sent, _) = self.ask(Job::Create, (behaviour, 0), Request::Create(&arguments))?;
        let address = sent.instance(self.memory())?;
        let arguments = (!self.code.behaviours[behaviour].is_stateless).then_some(arguments);
        Ok(self.instances.insert(Instance { behaviour, address, arguments, saved: None }))
    }

    pub fn destroy(&mut self, key: usize) {
        // If it fails, the instance only stays in the module's memory.
        let _ = self.ask(Job::Destroy, self.target(key), Request::Destroy);
        self.instances.remove(key);
    }

    pub fn save(&mut self, key: usize) -> Result<SavedState, String> {
        let Instance { behaviour, ref saved, .. } = self.instances[key];
        if let Some(state) = saved.as_ref().or(self.accounts[behaviour].constant_state.as_ref()) {
            return Ok(state.clone());
        }
        let served = self.ask(Job::Save, self.target(key), Request::Save)?;
        let state = self.state_in(served, behaviour);
        let known = match self.code.behaviours[behaviour].is_stateless {
            true => &mut self.accounts[behaviour].constant_state,
            false => &mut self.instances[key].saved,
        };
        Ok(known.insert(state).clone())
    }

    pub fn restore(&mut self, key: usize, state: &SavedState) -> Result<(), String> {
        self.instances[key].saved = None;
        let request = Request::Restore { version: state.version, state: &state.bytes };
        self.ask(Job::Restore, self.target(key), request).map(drop)
    }

    #[inline]
    pub fn call(
        &mut self,
        key: usize,
        call: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String> {
        self.instances[key].saved = None;
        self.answer(Job::Call, key, call, declared).map_err(|fault| {
            // A library's instance keeps what it changed before it panicked, so this one does too.
            let has_state = self.instances[key].arguments.is_some();
            let state = (has_state && matches!(fault, Fault::Panic(_))).then(|| self.salvage(key));
            let cause = self.recover(Job::Call, self.instances[key].behaviour, fault);
            if let Some(Some(state)) = state {
                let _ = self.restore(key, &state);
            }
            cause
        })
    }

    /// An instance that has state is copied, and the copy asked.
    pub fn forecast(&mut self, key: usize, call: Call) -> Result<Option<Answer>, String> {
        let Instance { behaviour, ref arguments, .. } = self.instances[key];
        if self.accounts[behaviour].unheard.contains(call.hook.code()) {
            return Ok(None);
        }
        let job = Job::Forecast(call.hook.code());
        let answer = |this: &mut Self, key| {
            let answer = this.answer(job, key, call, &mut Declared::default());
            answer.map_err(|fault| this.recover(job, behaviour, fault))
        };
        let Some(arguments) = arguments.clone() else { return answer(self, key) };
        let state = self.save(key)?;
        let copy = self.create(behaviour, arguments)?;
        let answer = self.restore(copy, &state).and_then(|()| answer(self, copy));
        self.destroy(copy);
        answer
    }

    #[inline]
    fn answer(
        &mut self,
        job: Job,
        key: usize,
        Call { hook, me, dungeon }: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, Fault> {
        let target @ (behaviour, _) = self.target(key);
        let mut fuel = limits::FUEL;
        if let Hook::Generate { commission } = hook {
            let tiles = commission.tiles.cells().len();
            fuel += limits::FUEL_PER_TILE * tiles as u64;
            let allowance = &mut self.accounts[behaviour].allowance;
            *allowance =
                (limits::BEHAVIOUR_MEMORY + limits::MEMORY_PER_TILE * tiles).max(*allowance);
        }
        let (turn, depth) = dungeon.as_ref().map_or((0, 0), |it| (it.turn(), it.depth()));
        hook.lend(me, |message| {
            declared.offer(message.tables().1);
            let request = Request::Call { message, turn, depth };
            let (sent, replies) = self.serve(job, target, request, fuel, dungeon)?;
            sent.receive(self.memory(), message).map_err(Fault::Refusal)?;
            let (answer, unheard) = (message.tables().1, &mut self.accounts[behaviour].unheard);
            declared.take(answer, hook.code());
            if answer.unheard_by_all == 1 {
                unheard.insert(hook.code());
            }
            declared.unheard.0 |= unheard.0;
            Ok(message.typed_answer(replies))
        })
    }

    /// For any job but a hook.
    fn ask(&mut self, job: Job, target: (usize, u32), request: Request) -> Result<Served, String> {
        let served = self.serve(job, target, request, limits::FUEL, None);
        served.map_err(|fault| self.recover(job, target.0, fault))
    }

    /// A fault must be passed to [`recover`](Self::recover).
    #[inline]
    fn serve(
        &mut self,
        job: Job,
        (behaviour, instance): (usize, u32),
        request: Request,
        fuel: u64,
        dungeon: Option<&mut dyn Dungeon>,
    ) -> Result<Served, Fault> {
        let Account { allowance, overruns, .. } = &mut self.accounts[behaviour];
        // Or a crowd of things with one endless loop would each take the time that the fuel lasts.
        let mut overruns = overruns.iter().filter(|(it, _)| *it == job);
        if let Some((_, cause)) = overruns.nth(limits::OVERRUNS - 1) {
            return Err(Fault::Refusal(cause.clone()));
        }
        let machine = self.machine.as_mut().map_err(|cause| Fault::Refusal(cause.clone()))?;
        let terms = Terms { behaviour: behaviour as u32, instance, fuel, allowance };
        machine.serve(request, terms, dungeon)
    }

    /// Undoes the request that had this fault, and gives its cause.
    #[cold]
    fn recover(&mut self, job: Job, behaviour: usize, fault: Fault) -> String {
        if let Fault::Trap(cause) = &fault {
            self.accounts[behaviour].overruns.push((job, cause.clone()));
        }
        let cause = fault.into_cause();
        let lost = || format!("its module could not be brought back after a fault: {cause}");
        self.machine = std::mem::replace(&mut self.machine, Err(String::new()))
            .and_then(|machine| machine.undo(&self.code.module).ok_or_else(lost));
        cause
    }

    /// The state of an instance that has just panicked, if it can be had.
    fn salvage(&mut self, key: usize) -> Option<SavedState> {
        let target = self.target(key);
        let served = self.serve(Job::Save, target, Request::Save, limits::FUEL, None).ok()?;
        Some(self.state_in(served, target.0))
    }

    fn state_in(&self, (_, replies): Served, behaviour: usize) -> SavedState {
        let bytes = replies.map(|it| it.bytes).unwrap_or_default().into();
        SavedState { version: self.code.behaviours[behaviour].state_version, bytes }
    }

    /// Its behaviour and its address.
    #[inline]
    fn target(&self, key: usize) -> (usize, u32) {
        (self.instances[key].behaviour, self.instances[key].address)
    }

    #[inline]
    fn memory(&self) -> &[u8] {
        self.machine.as_ref().map_or(&[], Machine::memory)
    }
}
