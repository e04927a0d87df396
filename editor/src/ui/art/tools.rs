//! The chosen tool and colours, which all pictures share. The keys are Aseprite's.

use egui::{DragValue, Key, Modifiers, Ui};
use waydown_content::Image;
use waydown_plugin::Pos;

use super::colours;
use crate::model::art::Pixel;
use crate::ui::camera::Camera;
use crate::ui::panel::EditCommand;
use crate::ui::widgets::{icon_button, pressed};

const LARGEST_TIP: i32 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Eraser,
    Fill,
    Line,
    Rectangle,
    Block,
    Picker,
    Select,
    Move,
}

const TOOLS: [(Tool, &str, Key, &str); 9] = [
    (
        Tool::Pencil,
        "Pencil",
        Key::B,
        "With Shift, a line from the last pixel. The right button has the second colour",
    ),
    (Tool::Eraser, "Eraser", Key::E, "Makes pixels clear"),
    (Tool::Fill, "Fill", Key::G, "Every like pixel that is joined to this one"),
    (Tool::Line, "Line", Key::L, "Drag from end to end"),
    (Tool::Rectangle, "Rectangle", Key::U, "Press U again for a filled one"),
    (Tool::Block, "Filled", Key::U, "A filled rectangle"),
    (Tool::Picker, "Picker", Key::I, "Takes a pixel's colour. So does Alt with any tool"),
    (
        Tool::Select,
        "Select",
        Key::M,
        "Drag to select, and drag that to move it. Other tools keep within it",
    ),
    (
        Tool::Move,
        "Move",
        Key::V,
        "Drag the selection, or else the whole picture. The arrows move a selection too",
    ),
];

pub struct ArtTools {
    pub(super) tool: Tool,
    /// For the left button and for the right.
    pub(super) colours: [Pixel; 2],
    pub(super) tip: i32,
    /// Left to right, and top to bottom.
    pub(super) mirrors: [bool; 2],
    pub(super) shows_onion_skin: bool,
    pub(super) shows_grid: bool,
    pub(super) shows_sheet: bool,
    /// With its place in the frame that it came from.
    pub(super) clipboard: Option<(Image, Pos)>,
    pub command: Option<EditCommand>,
}

impl Default for ArtTools {
    fn default() -> Self {
        Self {
            tool: Tool::Pencil,
            colours: [colours::game_palette().next().unwrap_or_default(), [0; 4]],
            tip: 1,
            mirrors: [false; 2],
            shows_onion_skin: false,
            shows_grid: true,
            shows_sheet: false,
            clipboard: None,
            command: None,
        }
    }
}

impl ArtTools {
    pub(super) fn read_keys(&mut self, ui: &Ui) {
        let plain = |key| pressed(ui, Modifiers::NONE, key);
        let puts_down = (plain(Key::Escape) || plain(Key::Enter)).then_some(EditCommand::Cancel);
        self.command =
            EditCommand::read(ui, EditCommand::ON_PICTURE).or(puts_down).or(self.command);
        let mut keyed =
            TOOLS.into_iter().filter(|(_, _, key, _)| plain(*key)).map(|(tool, ..)| tool);
        self.tool = keyed.find(|&tool| tool != self.tool).unwrap_or(self.tool);
        if plain(Key::X) {
            self.colours.reverse();
        }
        let grows =
            ui.input(|it| it.key_pressed(Key::Plus) && !it.modifiers.command) || plain(Key::Equals);
        self.tip =
            (self.tip + i32::from(grows) - i32::from(plain(Key::Minus))).clamp(1, LARGEST_TIP);
        self.shows_onion_skin ^= plain(Key::F3);
        self.shows_grid ^= pressed(ui, Modifiers::COMMAND, Key::Quote);
        if plain(Key::OpenBracket) || plain(Key::CloseBracket) {
            let palette: Vec<Pixel> = colours::game_palette().collect();
            let step = if plain(Key::CloseBracket) { 1 } else { palette.len() - 1 };
            let next =
                palette.iter().position(|it| *it == self.colours[0]).map_or(0, |it| it + step);
            self.colours[0] = palette[next % palette.len()];
        }
    }

    /// Choosing a colour goes back to a tool that uses one.
    pub(super) fn choose(&mut self, button: usize, colour: Pixel) {
        self.colours[button] = colour;
        if matches!(self.tool, Tool::Eraser | Tool::Picker | Tool::Select | Tool::Move) {
            self.tool = Tool::Pencil;
        }
    }

    pub(super) fn bar(&mut self, ui: &mut Ui, camera: &mut Camera, has_frames: bool) {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 5.0);
        for (tool, name, key, help) in TOOLS {
            ui.selectable_value(&mut self.tool, tool, format!("{name} {}", key.name()))
                .on_hover_text(help);
        }
        ui.add(DragValue::new(&mut self.tip).range(1..=LARGEST_TIP).speed(0.05).suffix(" px"))
            .on_hover_text("The width of the tip: + and -");
        ui.end_row();
        ui.toggle_value(&mut self.mirrors[0], "Mirror ↔")
            .on_hover_text("Draws on both the left and the right");
        ui.toggle_value(&mut self.mirrors[1], "Mirror ↕")
            .on_hover_text("Draws on both the top and the bottom");
        for (face, command) in
            [("Flip ↔", EditCommand::FlipAcross), ("Flip ↕", EditCommand::FlipDown)]
        {
            self.command = icon_button(ui, face, command.label())
                .clicked()
                .then_some(command)
                .or(self.command);
        }
        ui.separator();
        if has_frames {
            ui.toggle_value(&mut self.shows_onion_skin, "Onion skin F3")
                .on_hover_text("The frames before and after show through");
        }
        ui.toggle_value(&mut self.shows_grid, "Grid").on_hover_text("Ctrl+'");
        ui.toggle_value(&mut self.shows_sheet, "Whole sheet");
        ui.separator();
        camera.buttons(ui);
    }
}
