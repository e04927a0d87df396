//! The ways in which screens differ in how input reaches them.

#[derive(Clone, Copy, Debug)]
pub struct Handling {
    /// A page or a question. It suspends most shortcuts, and keeps the zoom of the screen beneath.
    pub is_modal: bool,
    /// A held direction walks the hero, where on other screens it repeats.
    pub walks: bool,
    /// The screen's `point_at` is called as the pointer moves.
    pub follows_pointer: bool,
    /// While it is open, a right click is Back. Otherwise that drops the item under the pointer.
    pub right_click_cancels: bool,
    /// The dungeon behind it has the usual zoom, whatever the player has chosen.
    pub ignores_zoom: bool,
    pub wheel: Wheel,
}

#[derive(Clone, Copy, Debug)]
pub enum Wheel {
    /// By this many lines for each notch.
    Scrolls(i32),
    Zooms,
}

impl Handling {
    pub const MENU: Self = Self {
        is_modal: false,
        walks: false,
        follows_pointer: false,
        right_click_cancels: false,
        ignores_zoom: false,
        wheel: Wheel::Scrolls(1),
    };
    pub const LIST: Self = Self { follows_pointer: true, ..Self::MENU };
    pub const MODAL: Self = Self { is_modal: true, ..Self::MENU };
}
