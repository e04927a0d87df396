//! Sprites and their animations.

use crate::codec::{
    Animations, Cell, Decimal, Either, Filled, Flag, FrameIndex, FrameTimes, Map, NextAnimation,
    Pair, Words,
};
use crate::keys::{Group, Record};
use crate::limits::IMAGE_SIDE;
use crate::read::{Fields, Reader};
use crate::{Id, Imported, LazySheet, SheetKeys};

/// A frame table.
#[derive(Clone, Debug, Record)]
#[record(defaults)]
pub struct Sprite {
    #[given(reader.id())]
    pub id: Id,
    #[keys(SheetKeys)]
    pub sheet: LazySheet,
    /// Each animation by its name, such as `idle`, `walk`, `attack`, `hurt`, `hide` and `dead`.
    /// There is at least one.
    #[key(Animations, required, hidden)]
    pub animations: Vec<Animation>,
    /// The way that it is drawn.
    #[key(Either("right", "left"), name = "faces")]
    pub faces_left: bool,
    /// The pixel of a frame that stands on the bottom centre of its tile.
    #[key(
        Pair(-(IMAGE_SIDE as i32), IMAGE_SIDE as i32, "a pixel, `[x, y]`"),
        or = sheet.as_ref().map(bottom_centre)
    )]
    pub origin: (f32, f32),
    /// At 1, sixteen pixels span a tile.
    #[key(Decimal(0.001, 64.0), default = 1.0)]
    pub scale: f32,
    /// Whether it has a shadow under it.
    #[key(Flag, default = true)]
    pub shadow: bool,
    /// The editor's note of where it came from.
    #[key(Map, hidden)]
    pub imported: Option<Imported>,
}

fn bottom_centre(sheet: &LazySheet) -> (f32, f32) {
    (sheet.cell_size.0 as f32 / 2.0, sheet.cell_size.1 as f32)
}

impl Sprite {
    pub fn named(&self, name: &str) -> Option<&Animation> {
        self.animations.iter().find(|animation| animation.name == name)
    }

    /// The animation called `name`, or else `idle`, or else the first.
    pub fn animation(&self, name: &str) -> &Animation {
        self.named(name).or_else(|| self.named(Animation::IDLE)).unwrap_or(&self.animations[0])
    }
}

#[derive(Clone, Debug, Record)]
#[record(defaults)]
pub struct Animation {
    #[given(reader.within.animation.clone())]
    pub name: String,
    /// Each cell with its time in milliseconds. Never empty.
    #[keys(FrameKeys)]
    pub frames: Vec<(u32, u32)>,
    /// `once` holds the last frame, unless something follows. `first` shows only the first.
    #[key(Words, or = Some(Self::usual(&name, fields.has(Self::THEN)).0))]
    pub play: PlayMode,
    /// The animation that follows, if this one plays once.
    #[key(NextAnimation, or = Some(Self::usually_next(&name, fields)))]
    pub then: Option<String>,
    /// Play it backwards.
    #[key(Flag)]
    pub reverse: bool,
    /// The position in `frames` at which the blow lands, from 0. Without this, halfway.
    #[key(FrameIndex, hidden)]
    pub hit: Option<usize>,
}

impl Animation {
    /// What plays when nothing else does.
    pub const IDLE: &str = "idle";
    /// How long a frame lasts, unless its animation says.
    pub const USUAL_MS: u32 = 100;

    /// How an animation of this name plays, and what follows it, if its table has no `play`.
    pub fn usual(name: &str, has_then: bool) -> (PlayMode, Option<&'static str>) {
        match name {
            "hide" | "walk" | "attack" | "hurt" => (PlayMode::Once, Some(Self::IDLE)),
            _ if name == "dead" || has_then => (PlayMode::Once, None),
            _ => (PlayMode::Cycle, None),
        }
    }

    fn usually_next(name: &str, fields: &Fields) -> Option<String> {
        Self::usual(name, false).1.filter(|_| !fields.has(Self::PLAY)).map(str::to_owned)
    }
}

#[derive(Record)]
pub struct FrameKeys {
    /// The image's cells to show, in order. Cells count from 0, row by row.
    #[key(Filled(Cell, "cell"), required, hidden)]
    frames: Vec<u32>,
    /// Milliseconds: one time for all the frames, or one for each.
    #[key(FrameTimes, default = vec![Animation::USUAL_MS], hidden)]
    ms: Vec<u32>,
}

impl Group for FrameKeys {
    type Model = Vec<(u32, u32)>;

    fn into_model(self, _: &mut Reader, _: &Fields) -> Option<Self::Model> {
        Some(self.frames.into_iter().zip(self.ms.into_iter().cycle()).collect())
    }

    fn from_model(timed: &Self::Model) -> Self {
        let (frames, ms) = timed.iter().copied().unzip();
        Self { frames, ms }
    }
}

worded! {
    PlayMode {
        Cycle: "cycle",
        /// Then holds its last frame, or goes on to `then`.
        Once: "once",
        /// Shows its first frame only.
        First: "first",
    }
}
