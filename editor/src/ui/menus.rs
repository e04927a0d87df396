//! The menu bar, and the shortcuts that it shows.

use egui::{Button, Context, Key, KeyboardShortcut, MenuBar, Modifiers, Ui};
use waydown_content::FileType;

use super::file_actions::{Items, buttons, file_items, new_items, template_items};
use super::panel::{EditCommand, PanelContext, Request};
use super::player;
use super::tab::Tab;

type Item = (&'static str, Option<KeyboardShortcut>, Request);

const fn command(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

const fn plain(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::NONE, key))
}

fn pack_items() -> [Item; 7] {
    [
        ("Find anything…", command(Key::P), Request::Find),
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
    let items = pack_items().into_iter().chain(history_items()).chain(play_items()).chain([(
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
                for file_type in FileType::in_folders() {
                    match new_items(panel, file_type) {
                        items if items.len() == 1 => buttons(ui, panel, items),
                        items => {
                            _ = ui.menu_button(format!("New {}", file_type.noun()), |ui| {
                                buttons(ui, panel, items)
                            })
                        }
                    }
                }
                ui.separator();
                buttons(ui, panel, template_items());
            });
            for entry in pack_items() {
                item(ui, panel, entry, true);
            }
        });
        ui.menu_button("Edit", |ui| {
            let [redo, undo] = history_items();
            item(ui, panel, undo, document.can_undo());
            item(ui, panel, redo, document.can_redo());
            ui.separator();
            for entry in edit_items(tab) {
                item(ui, panel, entry, true);
            }
            ui.separator();
            if let Some(tab) = tab {
                buttons(ui, panel, file_items(panel, &tab.address));
            }
        });
        ui.menu_button("Play", |ui| {
            for entry in play_items() {
                item(ui, panel, entry, true);
            }
        });
        ui.separator();
        for (label, request) in
            [("▶ Play here (F6)", Request::Play), ("Run the game (F5)", Request::RunGame)]
        {
            panel.requests.extend(ui.button(label).clicked().then_some(request));
        }
        ui.separator();
        player::show(ui, panel);
        ui.separator();
        panel.requests.extend(ui.button("Find (Ctrl+P)").clicked().then_some(Request::Find));
    });
}

fn edit_items(tab: Option<&Tab>) -> impl Iterator<Item = Item> + use<> {
    let commands = tab.and_then(Tab::edit_menu).into_iter().flat_map(EditCommand::all);
    commands.map(|(command, keys)| (command.label(), Some(keys), Request::Edit(command)))
}

/// All that the menus offer, each with its shortcut.
pub fn commands(
    context: &Context,
    panel: &PanelContext,
    tab: Option<&Tab>,
) -> Vec<(String, String, Request)> {
    let keyed = pack_items()
        .into_iter()
        .skip(1)
        .chain(history_items())
        .chain(play_items())
        .chain(edit_items(tab));
    let keyed = keyed.map(|(label, keys, request)| {
        (label.to_owned(), keys.map(|it| context.format_shortcut(&it)).unwrap_or_default(), request)
    });
    let of_file: Items = tab.map(|it| file_items(panel, &it.address)).unwrap_or_default();
    let new = FileType::in_folders().flat_map(|it| new_items(panel, it)).chain(template_items());
    let named = |(label, request): (String, Request)| match label.starts_with("New ") {
        true => (label, request),
        false => (format!("New: {label}"), request),
    };
    let tune = tab.filter(|it| {
        it.address.pack.is_none()
            && FileType::of(&it.address.path).is_some_and(|it| it.0 == FileType::Monster)
    });
    let tune = tune.map(|it| ("Auto-tune…".to_owned(), Request::Tune(it.address.path.clone())));
    keyed
        .chain(
            of_file
                .into_iter()
                .chain(tune)
                .chain(new.map(named))
                .map(|(label, request)| (label, String::new(), request)),
        )
        .collect()
}

fn item(ui: &mut Ui, panel: &mut PanelContext, (label, shortcut, request): Item, enabled: bool) {
    let button = Button::new(label)
        .shortcut_text(shortcut.map(|it| ui.ctx().format_shortcut(&it)).unwrap_or_default());
    panel.requests.extend(ui.add_enabled(enabled, button).clicked().then_some(request));
}
