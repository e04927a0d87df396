//! Finding the strings in Rust source that a player may read.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{
    Attribute, BinOp, Expr, ExprBinary, ExprCall, ExprLit, ExprMethodCall, ItemMod, Lit, LitStr,
    Macro, Pat, Token,
};
use walkdir::WalkDir;
use waydown_language::Phrase;

/// A string that is given to one of these is a name in the code, or is for a pack's author.
const NOT_FOR_PLAYERS: [&str; 23] = [
    "animate",
    "animation",
    "assert",
    "cell_at",
    "contains",
    "debug_assert",
    "ends_with",
    "eprintln",
    "expect",
    "get",
    "has_tag",
    "Illegal",
    "Lapsed",
    "matches",
    "named",
    "panic",
    "path",
    "starts_with",
    "strip_prefix",
    "strip_suffix",
    "trace",
    "unreachable",
    "var_os",
];
/// Animations, controls, files and so on.
const NAMES_IN_CODE: &str = "across attack back bestiary branch broken confirm corners damaged dead descend down drop dry earlier equip explore guide help hide hurt idle inside inspect journal lb lit lock log lt map off on open original outlines pack pressed problem rb replay reports rest restart right rise rt runs save select sets shut slam slash slide sparkle spent start step take teleport transform trap trust unequip up use value volume wail walk windup zip zoom";
/// `counted(3, "turn")` gives "3 turns".
const COUNTED: &str = "counted";

pub fn lines(sources: &[PathBuf]) -> BTreeSet<String> {
    let mut gatherer = Gatherer::default();
    for entry in sources.iter().flat_map(WalkDir::new) {
        let path = entry.unwrap().into_path();
        let is_test = path.parent().is_some_and(|it| it.ends_with("tests"))
            || path.to_string_lossy().ends_with("tests.rs");
        if path.extension().is_some_and(|it| it == "rs")
            && !is_test
            && !["version1.rs", "tracing.rs"].iter().any(|it| path.ends_with(it))
        {
            gatherer.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
        }
    }
    // Lines that differ only in the names of their gaps are one.
    let mut seen = BTreeSet::new();
    let words =
        |line: &String| line.split(['{', '}']).step_by(2).map(str::to_owned).collect::<Vec<_>>();
    gatherer.0.into_iter().filter(|it| seen.insert(words(it))).collect()
}

#[derive(Default)]
struct Gatherer(BTreeSet<String>);

impl Gatherer {
    fn add(&mut self, text: &str) {
        let is_code = |word: &str| {
            let has_hump = word.as_bytes().windows(2).any(|it| {
                it[0].is_ascii_lowercase() && (it[1].is_ascii_uppercase() || it[1].is_ascii_digit())
            });
            let is_joined = word.trim_end_matches('.').contains(['_', '/', '-', '.']);
            NAMES_IN_CODE.split(' ').any(|it| it == word)
                || (!word.contains(' ') && (has_hump && !word.starts_with("Pg") || is_joined))
        };
        let lines =
            text.lines().map(str::trim).filter(|it| !is_code(it) && Phrase::parse(it).is_some());
        self.0.extend(lines.map(str::to_owned));
    }

    /// Each gap gets the name of what fills it.
    fn add_format(&mut self, format: &str, arguments: &[&Expr]) {
        let (mut done, mut names, mut arguments) = (String::new(), Vec::new(), arguments.iter());
        let mut parts = format.split('{');
        done += parts.next().unwrap_or_default();
        for part in parts {
            let Some((gap, words)) = part.split_once('}') else { continue };
            let name = match gap.split(':').next().unwrap_or_default() {
                "" => arguments.next().and_then(|it| name_of(it)).unwrap_or("value".into()),
                own if own.starts_with(char::is_alphabetic) => own.to_lowercase(),
                _ => "value".into(),
            };
            names.push(name.clone());
            let count = names.iter().filter(|it| **it == name).count();
            done += &format!(
                "{{{name}{}}}{words}",
                if count > 1 { count.to_string() } else { String::new() }
            );
        }
        self.add(&done);
    }
}

fn name_of(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Path(it) => Some(it.path.segments.last()?.ident.to_string().to_lowercase()),
        Expr::Field(it) => {
            if let syn::Member::Named(name) = &it.member {
                Some(name.to_string())
            } else {
                None
            }
        }
        Expr::MethodCall(it) if it.method == "name_of" || it.method == "name" => {
            Some("name".into())
        }
        Expr::MethodCall(it) => name_of(&it.receiver),
        Expr::Call(it) if is_call_of(it, &[COUNTED]) => {
            Some(format!("{}s", string_in(it.args.last()?)?.replace(' ', "_")))
        }
        Expr::Call(it) => name_of(it.args.last()?),
        Expr::Reference(it) => name_of(&it.expr),
        _ => None,
    }
    .filter(|it| it != "it" && it != "self")
}

fn string_in(expression: &Expr) -> Option<String> {
    if let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = expression {
        Some(text.value())
    } else {
        None
    }
}

fn is_call_of(call: &ExprCall, names: &[&str]) -> bool {
    matches!(&*call.func, Expr::Path(it) if it.path.segments.last().is_some_and(|it| names.iter().any(|name| it.ident == name)))
}

impl Visit<'_> for Gatherer {
    fn visit_lit_str(&mut self, text: &LitStr) {
        self.add(&text.value());
    }

    fn visit_pat(&mut self, _: &Pat) {}

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if let Ok(list) = attribute.meta.require_list()
            && list.path.is_ident("error")
            && let Some(first) = list.tokens.clone().into_iter().next()
            && let Ok(format) = syn::parse_str::<LitStr>(&first.to_string())
        {
            self.add_format(&format.value(), &[]);
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_expr_binary(&mut self, it: &ExprBinary) {
        if !matches!(it.op, BinOp::Eq(_) | BinOp::Ne(_)) {
            visit::visit_expr_binary(self, it);
        }
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let Some(noun) =
            call.args.last().and_then(string_in).filter(|_| is_call_of(call, &[COUNTED]))
        {
            self.0.extend([format!("{{count}} {noun}"), format!("{{count}} {noun}s")]);
        } else if !is_call_of(call, &NOT_FOR_PLAYERS) {
            visit::visit_expr_call(self, call);
        }
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        match NOT_FOR_PLAYERS.iter().any(|it| call.method == it) {
            true => self.visit_expr(&call.receiver),
            false => visit::visit_expr_method_call(self, call),
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        let parts = call
            .parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
            .unwrap_or_default();
        let mut parts: Vec<&Expr> = parts
            .iter()
            .filter(|_| !NOT_FOR_PLAYERS.iter().any(|it| call.path.is_ident(it)))
            .collect();
        if ["format", "write"].iter().any(|it| call.path.is_ident(it))
            && let Some(place) = parts.iter().position(|it| string_in(it).is_some())
        {
            let format = string_in(parts.remove(place)).unwrap_or_default();
            self.add_format(&format, &parts[place..]);
        }
        for part in parts {
            self.visit_expr(part);
        }
    }
}
