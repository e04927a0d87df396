//! The menu bar, and the shortcuts that it shows.

use egui::{Button, Context, Key, KeyboardShortcut, MenuBar, Modifiers, Ui};
use waydown_content::FileType;

use super::file_actions::{file_menu, new_items};
use super::panel::{MapCommand, PanelContext, Request};
use super::tab::Tab;

type Item = (&'static str, Option<KeyboardShortcut>, Request);

const fn command(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

const fn plain(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::NONE, key))
}

fn file_items() -> [Item; 6] {
    [
        ("Save", command(Key::S), Request::Save),
        ("Import from Aseprite or Tiled…", command(Key::I), Request::ChooseImport),
        ("Export zip…", command(Key::E), Request::Export),
        ("Close tab", command(Key::W), Request::CloseActiveTab),
        ("Close pack", None, Request::Close { quits: false }),
        ("Quit", command(Key::Q), Request::Close { quits: true }),
    ]
}

/// Redo comes first, since the shortcut for undo would match it too.
fn history_items() -> [Item; 2] {
    [
        (
            "Redo",
            Some(KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z)),
            Request::Redo,
        ),
        ("Undo", command(Key::Z), Request::Undo),
    ]
}

fn play_items() -> [Item; 2] {
    [
        ("Play here", plain(Key::F6), Request::Play),
        ("Save and run the game", plain(Key::F5), Request::RunGame),
    ]
}

pub fn shortcuts(context: &Context) -> Vec<Request> {
    let items = file_items().into_iter().chain(history_items()).chain(play_items()).chain([(
        "",
        command(Key::Y),
        Request::Redo,
    )]);
    items
        .filter(|(_, shortcut, _)| {
            shortcut.is_some_and(|it| context.input_mut(|input| input.consume_shortcut(&it)))
        })
        .map(|(.., request)| request)
        .collect()
}

pub fn bar(ui: &mut Ui, panel: &mut PanelContext, tab: Option<&Tab>) {
    let document = panel.document;
    MenuBar::new().ui(ui, |ui| {
        ui.menu_button("File", |ui| {
            ui.menu_button("New", |ui| {
                FileType::in_folders().for_each(|file_type| new_items(ui, panel, file_type))
            });
            file_items().into_iter().for_each(|it| item(ui, panel, it, true));
        });
        ui.menu_button("Edit", |ui| {
            let [redo, undo] = history_items();
            item(ui, panel, undo, document.can_undo());
            item(ui, panel, redo, document.can_redo());
            ui.separator();
            for (label, shortcut, command) in MapCommand::ALL {
                item(
                    ui,
                    panel,
                    (label, Some(shortcut), Request::Map(command)),
                    tab.is_some_and(Tab::has_map),
                );
            }
            ui.separator();
            tab.into_iter().for_each(|tab| file_menu(ui, panel, &tab.address));
        });
        ui.menu_button("Play", |ui| {
            play_items().into_iter().for_each(|it| item(ui, panel, it, true))
        });
        ui.separator();
        for (label, request) in
            [("▶ Play here (F6)", Request::Play), ("Run the game (F5)", Request::RunGame)]
        {
            panel.requests.extend(ui.button(label).clicked().then_some(request));
        }
    });
}

fn item(ui: &mut Ui, panel: &mut PanelContext, (label, shortcut, request): Item, enabled: bool) {
    let button = Button::new(label)
        .shortcut_text(shortcut.map(|it| ui.ctx().format_shortcut(&it)).unwrap_or_default());
    panel.requests.extend(ui.add_enabled(enabled, button).clicked().then_some(request));
}
