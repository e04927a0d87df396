//! What is shown of one option: its picture, its price and its card.

use waydown_content::{Category, Sprite};
use waydown_plugin::PromptOption;
use waydown_rules::{Game, Prompt, Thing};

use crate::describe::Description;
use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Rect, Rgba, palette};

const CURRENCIES_SHOWN: usize = 3;

pub fn thing_of<'a>(game: &'a Game, option: &PromptOption) -> Option<&'a Thing> {
    game.world().thing(option.thing?).filter(|it| !game.world().is_concealed(it))
}

pub fn picture<'a>(moment: Moment<'a>, option: &PromptOption) -> Option<&'a Sprite> {
    let own = Some(&option.sprite).filter(|it| !it.is_empty());
    let own = own.and_then(|it| moment.game.catalog().resolve_anywhere(Category::Sprite, it).ok());
    moment.sprite(
        own.as_ref().or_else(|| thing_of(moment.game, option)?.guise().kind.sprite.as_ref()),
    )
}

/// Its label, why it is shut, its description, and then the card of its thing.
pub fn card(game: &Game, option: &PromptOption) -> Description {
    let mut card = Description::titled(&option.label)
        .with(game.why_shut(option).unwrap_or_default(), palette::PINK)
        .with(&option.description, palette::WHITE);
    if let Some(thing) = thing_of(game, option) {
        let its = match thing.kind().is_item() {
            true => Description::item(game, thing, 1),
            false => Description::thing(game, thing),
        };
        if !card.title.contains(&its.title) {
            card = card.with(its.title, palette::MIST);
        }
        card.paragraphs.extend(its.paragraphs.into_iter().filter(|it| it.0 != option.description));
    }
    card
}

/// An amount of a variable in words.
pub fn amount(game: &Game, (variable, amount): (&str, i32)) -> String {
    format!("{amount} {}", game.catalog().variables.get(variable).map_or(variable, |it| &it.name))
}

/// An amount, and its variable's icon or else its name, at one end of `row`. Returns the width taken.
pub fn draw_amount(
    pen: &mut Pen,
    moment: Moment,
    (variable, number): (&str, i32),
    (row, align): (Rect, Align),
    colour: Option<Rgba>,
) -> f32 {
    let declared = moment.game.catalog().variables.get(variable);
    let icon = declared.and_then(|it| moment.sprite(it.sprite.as_ref()));
    let own = declared.map_or(palette::WHITE, |it| Rgba::of(it.colour));
    let style = pen.style(17.0).bold().coloured(colour.unwrap_or(own));
    let (text, side) = match icon {
        Some(_) => (number.to_string(), pen.px(32.0)),
        None => (amount(moment.game, (variable, number)), 0.0),
    };
    let text = style.fit(&text, row.w - side);
    let width = style.width(&text).ceil();
    let x = if align == Align::Right { row.right() - width - side } else { row.x };
    pen.label(&text, Rect { x, w: width + 1.0, ..row }, style);
    if icon.is_some() {
        pen.portrait(
            icon,
            "",
            Rect::new(x + width, row.centre().1 - side / 2.0, side, side),
            moment.ambient,
        );
    }
    width + side
}

/// What she has of each variable that is asked for, beginning with that of the `pointed` option if
/// there are too many to show.
pub fn draw_purse(pen: &mut Pen, moment: Moment, prompt: &Prompt, pointed: usize, row: Rect) {
    let mut currencies: Vec<&str> = Vec::new();
    for (variable, _) in prompt.options.iter().filter_map(|it| it.price.as_ref()) {
        if currencies.len() < CURRENCIES_SHOWN && !currencies.contains(&&**variable) {
            currencies.push(variable);
        }
    }
    if let Some((variable, _)) = prompt.options.get(pointed).and_then(|it| it.price.as_ref())
        && !currencies.contains(&&**variable)
    {
        currencies[0] = variable;
    }
    if currencies.is_empty() {
        return;
    }
    let (lead, style, gap) = ("You have", pen.style(16.0).coloured(palette::MIST), pen.px(10.0));
    pen.label(lead, row, style);
    let mut x = row.x + style.width(lead) + gap;
    let share = (row.right() - x) / currencies.len() as f32 - gap;
    for variable in currencies {
        let held = (variable, moment.world.purse(variable).1);
        x += draw_amount(pen, moment, held, (Rect { x, w: share, ..row }, Align::Left), None) + gap;
    }
}
