//! The host's end of everything that a module can import.

use super::{Guest, MOST_BYTES, Reader, Writer};
use crate::abi::{WdEffect, WdRole, WdRoom, WdText};
use crate::interface::queries::QUERY_IMPORTS;
use crate::interface::{Dungeon, Effect, Replies};
use crate::{Role, ThingId};

/// One call from a module to the host.
pub struct Exchange<'call, 'world> {
    /// The module.
    pub guest: &'call mut dyn Guest,
    /// `None` unless it is answering a hook in a game.
    pub dungeon: Option<&'call mut dyn Dungeon<'world>>,
    /// What it has replied so far.
    pub replies: &'call mut Option<Box<Replies>>,
    /// The address of the arguments.
    pub arguments: u32,
    /// The address for the result.
    pub result: u32,
}

/// A function that a module may import.
pub struct Import {
    /// Without the [`PREFIX`](super::PREFIX).
    pub name: &'static str,
    /// An error means that the module has broken the interface, and must not go on.
    pub serve: fn(Exchange) -> Result<(), String>,
}

/// The queries, and then the functions of `WdHost` and `WdReply` that have no row.
pub fn imports() -> impl Iterator<Item = &'static Import> {
    const OTHERS: &[Import] = &[
        Import { name: "thing", serve: thing },
        Import { name: "effect", serve: effect },
        Import { name: "log", serve: log },
        Import { name: "reply_fail", serve: reply_fail },
        Import { name: "reply_bytes", serve: reply_bytes },
        Import { name: "reply_role", serve: reply_role },
        Import { name: "reply_tile", serve: reply_tile },
        Import { name: "reply_room", serve: reply_room },
    ];
    QUERY_IMPORTS.iter().chain(OTHERS)
}

impl<'call, 'world> Exchange<'call, 'world> {
    #[inline]
    pub(crate) fn take_dungeon(&mut self) -> Result<&'call mut dyn Dungeon<'world>, String> {
        self.dungeon.take().ok_or_else(|| "it asked about the dungeon outside a hook".into())
    }

    /// What `read` gives must not point into the module.
    #[inline]
    pub(crate) fn read<R>(
        &mut self,
        read: impl FnOnce(&mut Reader, u32) -> Result<R, String>,
    ) -> Result<R, String> {
        let mut reader = Reader::new(self.guest.memory(), MOST_BYTES);
        let (result, bytes) = (read(&mut reader, self.arguments), reader.bytes_read);
        self.guest.charge(bytes);
        result
    }

    fn read_bytes(&mut self) -> Result<Vec<u8>, String> {
        self.read(|reader, at| {
            // SAFETY: the reader has checked the text.
            Ok(unsafe { reader.value::<WdText>(at)?.bytes() }.unwrap_or_default().to_vec())
        })
    }

    fn reply(self, add: impl FnOnce(&mut Replies)) -> Result<(), String> {
        let replies = self.replies.get_or_insert_default();
        add(replies);
        let Replies { failure: _, bytes, roles, tiles, rooms } = &**replies;
        let sizes =
            [bytes.len(), size_of_val(&**roles), size_of_val(&**tiles), size_of_val(&**rooms)];
        if sizes.iter().sum::<usize>() > MOST_BYTES {
            return Err(format!("its answer is longer than {} MiB", MOST_BYTES >> 20));
        }
        Ok(())
    }
}

/// The result is a table whose size the module has set. It becomes 0 if there is no such thing.
fn thing(mut exchange: Exchange) -> Result<(), String> {
    let (dungeon, result) = (exchange.take_dungeon()?, exchange.result);
    let (id, size) = exchange.read(|it, at| Ok((it.value(at)?, it.value::<u32>(result)?)))?;
    let mut writer = Writer { guest: exchange.guest, keeps_texts: true };
    match dungeon.thing(ThingId(id)) {
        // SAFETY: the table borrows its texts from the dungeon.
        Some(thing) => unsafe { writer.put(&thing.to_abi(), result, (4, size as usize)) },
        None => writer.guest.write(result, &[0; 4]),
    }
}

fn effect(mut exchange: Exchange) -> Result<(), String> {
    let dungeon = exchange.take_dungeon()?;
    // SAFETY: the reader has checked every pointer in the table.
    let effect =
        exchange.read(|it, at| Ok(unsafe { Effect::from_abi(&it.table::<WdEffect>(at)?) }))?;
    exchange.guest.write(exchange.result, &ThingId::code(dungeon.queue(effect)).to_le_bytes())
}

fn log(mut exchange: Exchange) -> Result<(), String> {
    exchange.take_dungeon()?.log(&brief(&exchange.read_bytes()?));
    Ok(())
}

fn reply_fail(mut exchange: Exchange) -> Result<(), String> {
    let cause = brief(&exchange.read_bytes()?);
    exchange.reply(|it| it.failure = Some(cause))
}

fn reply_bytes(mut exchange: Exchange) -> Result<(), String> {
    let bytes = exchange.read_bytes()?;
    exchange.reply(|it| it.bytes.extend(bytes))
}

fn reply_role(mut exchange: Exchange) -> Result<(), String> {
    // SAFETY: the reader has checked the table's text.
    let role = exchange.read(|it, at| Ok(unsafe { Role::from_abi(&it.table::<WdRole>(at)?) }))?;
    exchange.reply(|it| it.roles.extend(role))
}

fn reply_tile(mut exchange: Exchange) -> Result<(), String> {
    let tile = exchange.read(|it, at| it.value(at))?;
    exchange.reply(|it| it.tiles.push(tile))
}

fn reply_room(mut exchange: Exchange) -> Result<(), String> {
    let room = exchange.read(|it, at| it.table::<WdRoom>(at))?;
    exchange.reply(|it| it.rooms.push(room.into()))
}

/// As much of a text as anyone would read.
fn brief(bytes: &[u8]) -> String {
    const LONGEST: usize = 4096;
    let cut = if bytes.len() > LONGEST { "…" } else { "" };
    format!("{}{cut}", String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)]))
}
