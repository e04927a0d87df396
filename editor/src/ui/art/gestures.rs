//! What pressing, dragging and the Edit menu do to a picture.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Response, Ui};
use image::imageops::{flip_horizontal_in_place, flip_vertical_in_place, rotate90};
use waydown_content::Image;
use waydown_plugin::{Area, Pos};

use super::tools::{ArtTools, Tool};
use crate::model::art::{Easel, Ink};
use crate::model::shapes::{is_on_rim, overlap};
use crate::ui::camera::Camera;
use crate::ui::panel::{EditCommand, PanelContext};
use crate::ui::widgets::pressed;

const ARROWS: [(Key, i32, i32); 4] = [
    (Key::ArrowLeft, -1, 0),
    (Key::ArrowRight, 1, 0),
    (Key::ArrowUp, 0, -1),
    (Key::ArrowDown, 0, 1),
];

#[derive(Default)]
pub struct Gestures {
    /// In the pixels of the whole image. What has been moved may reach beyond its frame.
    pub selection: Option<Area>,
    /// Whether the selection is only the whole picture, which was picked up with nothing selected.
    is_implied: bool,
    drag: Option<Drag>,
    /// Where the last stroke ended.
    last: Option<Pos>,
}

#[derive(Clone, Copy)]
struct Drag {
    tool: Tool,
    button: PointerButton,
    from: Pos,
    to: Pos,
}

/// What is being drawn on.
pub struct Work<'a> {
    pub easel: &'a mut Easel,
    /// The part of the image that can be drawn on.
    pub frame: Area,
    pub cell_size: (u32, u32),
}

impl Gestures {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Goes through this frame's events one by one, so that a quick stroke keeps its shape however slow
    /// frames are. Returns whether nothing is under way.
    pub fn take(
        &mut self,
        ui: &Ui,
        (response, pixel_under): (&Response, &dyn Fn(Pos2) -> Pos),
        panel: &PanelContext,
        mut work: Work,
        tools: &mut ArtTools,
    ) -> bool {
        if let Some(command) = tools.command.take().filter(|_| self.drag.is_none()) {
            self.obey(command, ui, &mut work, tools);
        }
        for (_, right, down) in
            ARROWS.into_iter().filter(|it| panel.has_keys && pressed(ui, Modifiers::NONE, it.0))
        {
            if let Some(area) = self.selection.filter(|_| self.drag.is_none()) {
                self.transform(&mut work, area, |_, corner| *corner = corner.offset(right, down));
            }
        }
        let is_ours = response.is_pointer_button_down_on()
            || response.clicked()
            || response.secondary_clicked()
            || response.drag_stopped();
        for event in ui.input(|input| input.events.clone()) {
            match (event, self.drag) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, None)
                    if is_ours
                        && response.rect.contains(pos)
                        && !Camera::is_panning(ui)
                        && matches!(button, PointerButton::Primary | PointerButton::Secondary) =>
                {
                    self.press(pixel_under(pos), (button, modifiers), &mut work, tools)
                }
                (Event::PointerMoved(pos), Some(drag)) if pixel_under(pos) != drag.to => {
                    self.reach(drag, pixel_under(pos), &mut work, tools)
                }
                (Event::PointerButton { button, pressed: false, .. }, Some(drag))
                    if button == drag.button =>
                {
                    self.release(drag)
                }
                _ => {}
            }
        }
        // The button may have been let go while another tab was showing.
        if let Some(drag) =
            self.drag.filter(|it| !ui.input(|input| input.pointer.button_down(it.button)))
        {
            self.release(drag);
        }
        self.drag.is_none()
    }

    fn press(
        &mut self,
        at: Pos,
        (button, modifiers): (PointerButton, Modifiers),
        work: &mut Work,
        tools: &mut ArtTools,
    ) {
        let tool = match tools.tool {
            _ if modifiers.alt => Tool::Picker,
            Tool::Select if self.selection.is_some_and(|it| it.contains(at)) => Tool::Move,
            tool => tool,
        };
        let is_freehand = matches!(tool, Tool::Pencil | Tool::Eraser);
        let from = self.last.filter(|_| is_freehand && modifiers.shift).unwrap_or(at);
        if tool != Tool::Move && std::mem::take(&mut self.is_implied) {
            self.selection = None;
        }
        self.is_implied |= tool == Tool::Move && self.selection.is_none();
        if tool == Tool::Select {
            work.easel.put_down();
        }
        self.reach(Drag { tool, button, from, to: from }, at, work, tools);
    }

    fn reach(&mut self, drag: Drag, to: Pos, work: &mut Work, tools: &mut ArtTools) {
        let button = usize::from(drag.button == PointerButton::Secondary);
        let (frame, cell_size) = (work.frame, work.cell_size);
        let is_first = self.drag.replace(Drag { to, ..drag }).is_none();
        if drag.tool == Tool::Move {
            let (right, down) = (to.x - drag.to.x, to.y - drag.to.y);
            return self.transform(work, self.selection.unwrap_or(frame), |_, corner| {
                *corner = corner.offset(right, down)
            });
        }
        let (easel, area) = (&mut *work.easel, Area::new(drag.from, to));
        if drag.tool == Tool::Select {
            self.selection = overlap(area, frame);
            return;
        }
        let Some(bounds) = overlap(self.selection.unwrap_or(frame), frame) else { return };
        let colour = if drag.tool == Tool::Eraser { [0; 4] } else { tools.colours[button] };
        let ink = Ink { colour, size: tools.tip, mirrors: tools.mirrors, cell_size, bounds };
        let line = |from: Pos| [from].into_iter().chain(from.line_to(to));
        if matches!(drag.tool, Tool::Line | Tool::Rectangle | Tool::Block) {
            easel.take_back();
        }
        let within = overlap(area, frame).into_iter().flat_map(Area::tiles);
        match drag.tool {
            Tool::Pencil | Tool::Eraser => easel.paint(line(drag.to), ink),
            Tool::Line => easel.paint(line(drag.from), ink),
            Tool::Rectangle => easel.paint(within.filter(|&at| is_on_rim(area, at)), ink),
            Tool::Block => easel.paint(within, Ink { size: 1, ..ink }),
            Tool::Fill if is_first => easel.fill(to, ink),
            Tool::Picker => {
                let picked = easel.pixel(to).filter(|_| frame.contains(to));
                tools.colours[button] = picked.unwrap_or(tools.colours[button]);
            }
            Tool::Fill | Tool::Select | Tool::Move => {}
        }
    }

    fn release(&mut self, drag: Drag) {
        (self.drag, self.last) = (None, Some(drag.to));
        self.selection.take_if(|_| drag.tool == Tool::Select && drag.from == drag.to);
    }

    /// Picks an area up, changes it or its corner, and selects it there.
    fn transform(
        &mut self,
        Work { easel, frame, .. }: &mut Work,
        area: Area,
        change: impl FnOnce(&mut Image, &mut Pos),
    ) {
        easel.lift(area, *frame);
        self.selection = easel.change_floating(*frame, change);
    }

    fn obey(&mut self, command: EditCommand, ui: &Ui, work: &mut Work, tools: &mut ArtTools) {
        let (frame, chosen) = (work.frame, self.selection);
        let area = chosen.unwrap_or(frame);
        self.is_implied = false;
        match command {
            EditCommand::Copy | EditCommand::Cut => {
                work.easel.lift(area, frame);
                let place = area.min.offset(-frame.min.x, -frame.min.y);
                tools.clipboard = work.easel.floating().map(|it| (it.clone(), place));
                // The window reports a paste only while the system's clipboard holds some text.
                ui.ctx().copy_text("Waydown pixels".into());
                if command == EditCommand::Cut {
                    self.obey(EditCommand::Clear, ui, work, tools);
                }
            }
            EditCommand::Paste => {
                if let Some((pixels, place)) = tools.clipboard.clone() {
                    let in_place =
                        Some(frame.min.offset(place.x, place.y)).filter(|it| frame.contains(*it));
                    let corner = chosen.map(|it| it.min).or(in_place).unwrap_or(frame.min);
                    (self.selection, tools.tool) =
                        (work.easel.paste(pixels, corner, frame), Tool::Select);
                }
                return;
            }
            EditCommand::Clear => self.transform(work, area, |pixels, _| pixels.fill(0)),
            EditCommand::FlipAcross => {
                self.transform(work, area, |pixels, _| flip_horizontal_in_place(pixels))
            }
            EditCommand::FlipDown => {
                self.transform(work, area, |pixels, _| flip_vertical_in_place(pixels))
            }
            EditCommand::Rotate => self.transform(work, area, |pixels, corner| {
                let shift = (pixels.width() as i32 - pixels.height() as i32) / 2;
                (*pixels, *corner) = (rotate90(pixels), corner.offset(shift, -shift));
            }),
            EditCommand::SelectAll | EditCommand::Cancel | EditCommand::Crop => {
                work.easel.put_down();
                self.selection = (command == EditCommand::SelectAll).then_some(frame);
                return;
            }
        }
        // A command on the whole picture leaves nothing selected.
        self.selection.take_if(|it| chosen.is_none() && *it == frame);
    }
}
