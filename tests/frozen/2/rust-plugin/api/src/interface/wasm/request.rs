//! What the host asks of a module.

use super::{Guest, Portable, Reader, Space, Writer};
use crate::Arguments;
use crate::abi::{Table, WdAnswer, WdArgument, WdArray, WdCall, WdPlugin, WdText, coded, tables};
use crate::interface::Message;

coded! {
    /// Which function of `WdBehaviour` a request stands for.
    Operation {
        /// None: it comes first, and its `instance` becomes the address of the `WdPlugin`.
        Start = 1,
        /// `create`.
        Create = 2,
        /// `destroy`.
        Destroy = 3,
        /// `save`.
        Save = 4,
        /// `restore`.
        Restore = 5,
        /// `call`.
        Call = 6,
    }
}

tables! {
    /// The argument of a module's entry, which returns `WD_OK` or `WD_FAILED`.
    WdRequest {
        /// An [`Operation`].
        operation: u32,
        /// An index into `WdPlugin::behaviours`.
        behaviour: u32,
        /// The instance's address. The module sets it when it makes one.
        instance: u32,
        /// The bytes from this table to a `WdCall`.
        call: u32,
        /// The bytes from this table to a `WdAnswer`.
        answer: u32,
        /// The address of a `WdCommission`, or 0.
        commission: u32,
        /// As in `WdHost`.
        turn: u32,
        /// As in `WdHost`.
        depth: u32,
        /// The version that saved `state`.
        version: u32,
        /// What to restore.
        state: WdText,
        /// What to make an instance from.
        #[of(WdArgument)]
        arguments: WdArray,
    }
}

/// A request, with what its operation needs.
#[allow(missing_docs)]
pub enum Request<'a, 'call> {
    Start,
    Create(&'a Arguments),
    Destroy,
    Save,
    Restore { version: u32, state: &'a [u8] },
    Call { message: &'a Message<'call>, turn: u32, depth: u32 },
}

/// A request that lies in a module's memory.
#[derive(Clone, Copy)]
pub struct Sent {
    /// The argument for the entry.
    pub address: u32,
}

/// A call's tables follow its request, so that all three cross in one copy.
const CALL: usize = WdRequest::SIZE;
const ANSWER: usize = CALL + WdCall::SIZE;
const END: usize = ANSWER + WdAnswer::SIZE;

impl Request<'_, '_> {
    /// Copies it into the module.
    #[inline]
    pub fn send(
        self,
        behaviour: u32,
        instance: u32,
        guest: &mut dyn Guest,
    ) -> Result<Sent, String> {
        let mut writer = Writer::new(guest);
        let mut raw = WdRequest { behaviour, instance, ..WdRequest::empty() };
        let send = |operation, raw: WdRequest, writer: &mut Writer| {
            // SAFETY: the table borrows from `self`.
            let address =
                unsafe { writer.lend(&WdRequest { operation: operation as u32, ..raw }) }?;
            Ok(Sent { address })
        };
        let operation = match self {
            Self::Start => Operation::Start,
            Self::Create(arguments) => {
                return arguments.lend(|arguments| {
                    send(Operation::Create, WdRequest { arguments, ..raw }, &mut writer)
                });
            }
            Self::Destroy => Operation::Destroy,
            Self::Save => Operation::Save,
            Self::Restore { version, state } => {
                (raw.version, raw.state) = (version, WdText::new(state));
                Operation::Restore
            }
            Self::Call { message, turn, depth } => {
                (raw.operation, raw.turn, raw.depth) = (Operation::Call as u32, turn, depth);
                (raw.call, raw.answer) = (CALL as u32, ANSWER as u32);
                let mut bytes = [0; END];
                let space = &mut Space(&mut bytes);
                // SAFETY: a message's pointers are valid for as long as it exists.
                unsafe {
                    if let Some(commission) = message.commission.as_ref() {
                        raw.commission = writer.lend(commission)?;
                    }
                    raw.store(space, &mut writer)?;
                    message.call.store(space, &mut writer)?;
                    message.answer.store(space, &mut writer)?;
                }
                return Ok(Sent { address: writer.guest.lend(&bytes)? });
            }
        };
        send(operation, raw, &mut writer)
    }
}

impl Sent {
    /// The address of what the module has made.
    pub fn instance(self, memory: &[u8]) -> Result<u32, String> {
        // Past the size, the operation and the behaviour.
        Reader::new(memory, 0).value(self.address + 12)
    }

    /// Copies the module's answer to a call into its message.
    #[inline]
    pub fn receive(self, memory: &[u8], message: &mut Message) -> Result<(), String> {
        // With a limit of 0, no pointer can outlive the reader.
        message.answer = Reader::new(memory, 0).value(self.address + ANSWER as u32)?;
        Ok(())
    }
}

/// Lends a copy of the module's table at `address`, in which every pointer is valid and every function
/// is null, until `borrower` returns.
pub fn with_plugin<R>(
    memory: &[u8],
    address: u32,
    borrower: impl FnOnce(&WdPlugin) -> R,
) -> Result<R, String> {
    let mut reader = Reader::new(memory, 2 * memory.len());
    let plugin = reader.table(address)?;
    Ok(borrower(&plugin))
}
