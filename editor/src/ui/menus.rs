//! The menu bar, and the shortcuts that it shows.

use egui::{Button, Context, Key, KeyboardShortcut, MenuBar, Modifiers, Ui};

use super::dialogs::{Dialog, Purpose};
use super::map::MapCommand;
use super::requests::Request;
use super::tabs::Tab;
use super::tree;
use super::workspace::Desk;
use crate::model::Sort;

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
        ("Close tab", command(Key::W), Request::CloseTab(None)),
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

pub fn bar(ui: &mut Ui, desk: &mut Desk, tab: Option<&Tab>) {
    let document = desk.document;
    MenuBar::new().ui(ui, |ui| {
        ui.menu_button("File", |ui| {
            ui.menu_button("New", |ui| {
                Sort::ALL.into_iter().for_each(|sort| new_items(ui, desk, sort))
            });
            file_items().into_iter().for_each(|it| item(ui, desk, it, true));
        });
        ui.menu_button("Edit", |ui| {
            let [redo, undo] = history_items();
            item(ui, desk, undo, document.can_undo());
            item(ui, desk, redo, document.can_redo());
            ui.separator();
            for (label, shortcut, command) in MapCommand::ALL {
                item(
                    ui,
                    desk,
                    (label, Some(shortcut), Request::Map(command)),
                    tab.is_some_and(Tab::has_map),
                );
            }
            ui.separator();
            tab.into_iter().for_each(|tab| tree::file_menu(ui, desk, &tab.address));
        });
        ui.menu_button("Play", |ui| {
            play_items().into_iter().for_each(|it| item(ui, desk, it, true))
        });
        ui.separator();
        for (label, request) in
            [("▶ Play here (F6)", Request::Play), ("Run the game (F5)", Request::RunGame)]
        {
            desk.requests.extend(ui.button(label).clicked().then_some(request));
        }
    });
}

/// The ways to make a thing of one sort.
pub fn new_items(ui: &mut Ui, desk: &mut Desk, sort: Sort) {
    let (label, request) = if sort.has_image() {
        (format!("A {} from a PNG…", sort.noun()), Request::ChooseImage(sort))
    } else {
        (format!("New {}…", sort.noun()), new_request(sort))
    };
    desk.requests.extend(ui.button(label).clicked().then_some(request));
    if sort == Sort::Sprite && ui.button("A sprite from Aseprite…").clicked() {
        desk.requests.push(Request::ChooseImport);
    }
    if sort == Sort::Sprite && ui.button("A recoloured sprite…").clicked() {
        desk.requests.extend(
            desk.schema()
                .catalog
                .sprites
                .keys()
                .next()
                .map(|id| Request::Ask(Dialog::recolouring(id.clone(), None, ""))),
        );
    }
}

pub fn new_request(sort: Sort) -> Request {
    Request::Ask(Dialog::naming(Purpose::Create(sort, None), ""))
}

fn item(ui: &mut Ui, desk: &mut Desk, (label, shortcut, request): Item, enabled: bool) {
    let button = Button::new(label)
        .shortcut_text(shortcut.map(|it| ui.ctx().format_shortcut(&it)).unwrap_or_default());
    desk.requests.extend(ui.add_enabled(enabled, button).clicked().then_some(request));
}
