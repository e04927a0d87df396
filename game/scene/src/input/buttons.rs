//! Which of a gamepad's buttons do what.

use std::collections::BTreeMap;

use waydown_plugin::Direction::{East, North, South, West};

use super::control::Control;
use super::meaning::Input;
use super::pad::{Button, Stick};

/// Each with its id in the settings, its label, and the id of its standard control.
const LAYOUT: [(Button, &str, &str, &str); 24] = [
    (Button::A, "a", "A", "confirm"),
    (Button::B, "b", "B", "back"),
    (Button::X, "x", "X", "explore"),
    (Button::Y, "y", "Y", "bag"),
    (Button::LeftBumper, "lb", "LB", "wait"),
    (Button::RightBumper, "rb", "RB", "next_target"),
    (Button::LeftTrigger, "lt", "LT", "rest"),
    (Button::RightTrigger, "rt", "RT", "inspect"),
    (Button::Select, "select", "Select", "map"),
    (Button::Start, "start", "Start", "back"),
    (Button::Click(Stick::Left), "l3", "L3", "guide"),
    (Button::Click(Stick::Right), "r3", "R3", "log"),
    (Button::Cross(North), "cross_up", "↑", "up"),
    (Button::Cross(East), "cross_right", "→", "right"),
    (Button::Cross(South), "cross_down", "↓", "down"),
    (Button::Cross(West), "cross_left", "←", "left"),
    (Button::Push(Stick::Left, North), "left_stick_up", "L↑", "up"),
    (Button::Push(Stick::Left, East), "left_stick_right", "L→", "right"),
    (Button::Push(Stick::Left, South), "left_stick_down", "L↓", "down"),
    (Button::Push(Stick::Left, West), "left_stick_left", "L←", "left"),
    (Button::Push(Stick::Right, North), "right_stick_up", "R↑", "page_up"),
    (Button::Push(Stick::Right, East), "right_stick_right", "R→", "zoom_in"),
    (Button::Push(Stick::Right, South), "right_stick_down", "R↓", "page_down"),
    (Button::Push(Stick::Right, West), "right_stick_left", "R←", "zoom_out"),
];

impl Button {
    pub fn all() -> impl Iterator<Item = Self> {
        LAYOUT.iter().map(|it| it.0)
    }

    pub fn label(self) -> &'static str {
        LAYOUT[self.place()].2
    }

    fn place(self) -> usize {
        LAYOUT.iter().position(|it| it.0 == self).expect("every button is in the layout")
    }
}

/// Every button has one control, and the menus can always be worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buttons([usize; LAYOUT.len()]);

fn control_called(id: &str) -> Option<usize> {
    Control::ALL.iter().position(|it| it.id == id)
}

impl Default for Buttons {
    fn default() -> Self {
        Self(LAYOUT.map(|it| control_called(it.3).expect("the layout names only controls")))
    }
}

impl Buttons {
    pub fn control(&self, button: Button) -> &'static Control {
        &Control::ALL[self.0[button.place()]]
    }

    pub fn sending(&self, input: Input) -> Option<Button> {
        Button::all().find(|&it| self.control(it).input == input)
    }

    /// If that takes a control's only button, it gets in return one that `control` had.
    pub fn rebind(&mut self, button: Button, control: &Control) -> Result<(), String> {
        let (mut changed, old) = (self.clone(), self.0[button.place()]);
        changed.0[button.place()] = control_called(control.id).unwrap_or(old);
        if let Some(other) = self.sending(control.input).filter(|_| !changed.0.contains(&old)) {
            changed.0[other.place()] = old;
        }
        *self = changed.checked()?;
        Ok(())
    }

    /// The ids of each button that is not as standard, and of its control.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let controls = LAYOUT.iter().map(|it| (it, self.control(it.0).id));
        controls.filter(|(it, control)| it.3 != *control).map(|(it, control)| (it.1, control))
    }

    /// Takes what [`changes`](Self::changes) gave. If that cannot be, nothing changes.
    pub fn restore(&mut self, stored: &BTreeMap<String, String>) -> Result<(), String> {
        let mut restored = Self::default();
        for (button, control) in stored {
            let place = LAYOUT.iter().position(|it| it.1 == button);
            let place = place.ok_or_else(|| format!("there is no button `{button}`"))?;
            restored.0[place] = control_called(control)
                .ok_or_else(|| format!("there is no control `{control}`"))?;
        }
        *self = restored.checked()?;
        Ok(())
    }

    fn checked(self) -> Result<Self, String> {
        let is_vital =
            |it: &&Control| matches!(it.input, Input::Confirm | Input::Back | Input::Direction(_));
        match Control::ALL.iter().filter(is_vital).find(|it| self.sending(it.input).is_none()) {
            Some(lost) => Err(format!("“{}” must keep a button", lost.title)),
            None => Ok(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn called(id: &str) -> &'static Control {
        &Control::ALL[control_called(id).unwrap()]
    }

    #[test]
    fn two_buttons_swap_a_spare_one_takes_any_job_and_the_menus_keep_theirs() {
        let mut buttons = Buttons::default();
        buttons.rebind(Button::A, called("explore")).unwrap();
        buttons.rebind(Button::Start, called("ability_1")).unwrap();
        assert!(buttons.rebind(Button::B, called("ability_2")).unwrap_err().contains("Cancel"));
        let changes: Vec<_> = buttons.changes().collect();
        assert_eq!(changes, [("a", "explore"), ("x", "confirm"), ("start", "ability_1")]);

        let mut restored = Buttons::default();
        restored.restore(&changes.iter().map(|it| (it.0.into(), it.1.into())).collect()).unwrap();
        assert_eq!(restored, buttons);
        for (button, control, cause) in
            [("a", "wait", "Confirm"), ("z", "wait", "`z`"), ("x", "fly", "`fly`")]
        {
            let stored = [(button.into(), control.into())].into();
            assert!(restored.restore(&stored).unwrap_err().contains(cause));
        }
    }
}
