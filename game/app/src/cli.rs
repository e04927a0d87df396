//! The command line.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use waydown_content::Moves;
use waydown_lab::{Style, Tunable};
use waydown_rules::{Begin, Start};

use crate::kept::PackSet;

/// The seed without `--seed`. It is fixed, so that a command gives the same result every time.
pub const USUAL_SEED: u64 = 1;

/// A turn-based dungeon crawler. Without a command, it opens the game.
#[derive(Parser)]
#[command(name = "waydown", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub start: StartArgs,
    /// Also load this folder, zip, module or library; repeatable
    #[arg(long = "pack", value_name = "PATH", global = true)]
    pub packs: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play moves without a window, and print the result as JSON
    Script(Box<ScriptArgs>),
    /// Check packs and plugins, try their behaviours, and run their scenarios
    Check {
        /// Folders, zips, .wasm modules, native libraries, or plugins' crates with either build
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Run this scenario, and nothing else
        #[arg(long, value_name = "ID")]
        scenario: Option<String>,
        /// How `check` starts its own child process
        #[arg(long, hide = true)]
        trials_from: Option<usize>,
        /// Likewise
        #[arg(long, hide = true)]
        prefers_modules: bool,
    },
    /// List what is loaded
    List {
        /// Print JSON, with each behaviour's parameters
        #[arg(long)]
        json: bool,
    },
    /// Print a JSON Schema of the pack files, with the parameters of every loaded behaviour
    Schema,
    /// Start a pack, or a plugin's crate
    New {
        /// A folder that is new or empty. Its name becomes the pack's id
        path: PathBuf,
        /// Write a Rust crate with its own behaviour, and the pack inside it
        #[arg(long)]
        plugin: bool,
        /// Where the crate `waydown-plugin` is, if not with this game
        #[arg(long, value_name = "PATH_OR_GIT_URL", requires = "plugin")]
        sdk: Option<String>,
    },
    /// Agree that the native code of an installed pack may run, as it is now
    Trust {
        /// Its folder, zip or library
        path: PathBuf,
    },
    /// List what a pack's new release would break for saved runs and for other packs
    Diff {
        /// The folder, zip, module or library of the release that players have
        old: PathBuf,
        /// The same of the release to come
        new: PathBuf,
    },
    /// Print a pack's texts as a Fluent file to translate
    Strings {
        /// A pack's path, or a loaded pack's id. Base's texts include the game's own
        #[arg(value_name = "PACK")]
        source: String,
        /// Print only what no loaded pack has in this language, such as de
        #[arg(long, value_name = "LANGUAGE")]
        missing: Option<String>,
        /// Print a made-up language that is a third longer, to try layouts with
        #[arg(long)]
        pseudo: bool,
    },
    /// Show a recording
    Replay {
        /// A replay, or a problem's report
        file: PathBuf,
        /// Check it without a window, and name the first turn that differs
        #[arg(long)]
        verify: bool,
    },
    /// Have a bot play whole games
    Sim {
        /// How many games
        #[arg(long, value_name = "N", default_value_t = 100)]
        runs: u64,
        /// Who plays them
        #[arg(long, default_value = "careful")]
        bot: BotName,
        #[command(flatten)]
        set: SetArgs,
        #[command(flatten)]
        lab: LabArgs,
    },
    /// Have two kinds fight, or the hero and a kind
    Arena {
        /// A monster's id, or `hero`
        #[arg(value_name = "A")]
        first: String,
        /// The other
        #[arg(value_name = "B")]
        second: String,
        /// How many fights

        #[arg(long, value_name = "N", default_value_t = 1000)]
        fights: u64,
        #[command(flatten)]
        lab: LabArgs,
    },
    /// Find the numbers at which a fight with a monster costs the hero what you want
    Tune(TuneArgs),
    /// Make and solve levels, and count what is in them
    Survey {
        /// How many levels
        #[arg(long, value_name = "N", default_value_t = 1000)]
        levels: u64,
        #[command(flatten)]
        lab: LabArgs,
    },
}

#[derive(Args)]
pub struct ScriptArgs {
    /// Words such as "e*3 wait use:1": n, e, s, w, wait, guide, explore, take, shut, use:SLOT, use:SLOT:X,Y, drop:SLOT,
    /// drop:pouch:N, swap:SLOT, ability:N, ability:N:X,Y, choose:N, choose:X,Y, dismiss
    #[arg(long)]
    pub moves: Moves,
    #[command(flatten)]
    pub start: StartArgs,
    /// Play on from this save
    #[arg(long, value_name = "FILE", conflicts_with_all = StartArgs::ids())]
    pub load: Option<PathBuf>,
    /// Save the game here, after the moves
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write a replay of the moves here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Print each hook, answer and effect on standard error, and why any effect came to nothing
    #[arg(long)]
    pub trace: bool,
}

#[derive(Args)]
pub struct TuneArgs {
    /// A monster's id
    pub monster: String,
    /// The part of her health that the fight should cost the hero
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub cost: f64,
    /// The numbers that may move, such as health,speed,strategy.damage
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_values = Tunable::USUAL)]
    pub vary: Vec<String>,
    /// Write the new numbers into the monster's file, if the target is met
    #[arg(long)]
    pub write: bool,
    #[command(flatten)]
    pub lab: LabArgs,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok().filter(|it| (1.0..=100.0).contains(it));
    number.ok_or("it is a percentage from 1 to 100, such as 25")
}

#[derive(Args)]
pub struct LabArgs {
    /// Use this pack's campaign
    #[arg(long, value_name = "PACK")]
    pub campaign: Option<String>,
    /// Which of the campaign's heroes to play
    #[arg(long, value_name = "ID")]
    pub hero: Option<String>,
    /// The first seed; the rest follow it
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where `sim` starts, what `survey` makes, or where `arena` and `tune` take the hero from
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
    /// The branch to take at a fork, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub branch: Option<u16>,
    /// Without this, one for each core. Results do not depend on it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print JSON in place of a table
    #[arg(long)]
    pub json: bool,
}

impl LabArgs {
    pub fn with_set(&self, set: SetArgs) -> StartArgs {
        let Self { seed, depth, branch, .. } = *self;
        let (campaign, hero) = (self.campaign.clone(), self.hero.clone());
        StartArgs { campaign, hero, seed, depth, branch, set, ..StartArgs::default() }
    }

    pub fn to_start(&self) -> Start {
        self.with_set(SetArgs::default()).to_start(USUAL_SEED)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BotName {
    /// Plays as well as it can, from what a player can see
    Careful,
    /// The careful bot, without abilities or any deliberate use of terrain and stealth
    Plain,
    /// Only explores and bumps
    Reckless,
}

impl From<BotName> for Style {
    fn from(name: BotName) -> Self {
        match name {
            BotName::Careful => Self::Careful,
            BotName::Plain => Self::Plain,
            BotName::Reckless => Self::Reckless,
        }
    }
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct SetArgs {
    /// One of your sets of packs by its name, or a .waydown-set file
    #[arg(long = "set", value_name = "NAME_OR_FILE")]
    pub name_or_file: Option<String>,
    /// The most of a level's chance draws that add-ons take together
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub share: Option<u8>,
    /// The value of a pack's option; repeatable
    #[arg(long = "option", value_name = "ID=VALUE", value_parser = option)]
    pub options: Vec<(String, String)>,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (id, value) =
        text.split_once('=').ok_or("it is an option's id and a value, such as hordes=true")?;
    Ok((id.trim().to_owned(), value.trim().to_owned()))
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct StartArgs {
    /// Play this pack's campaign
    #[arg(long, value_name = "PACK")]
    pub campaign: Option<String>,
    /// Which of the campaign's heroes to play
    #[arg(long, value_name = "ID")]
    pub hero: Option<String>,
    /// The same seed and moves always give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub set: SetArgs,
    /// The set that was chosen in the window.
    #[arg(skip)]
    pub chosen: Option<PackSet>,
    /// Start at this depth
    #[arg(long, value_name = "N", group = "place", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// The branch to take at a fork, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    branch: Option<u16>,
    /// Play one level alone
    #[arg(long, value_name = "ID", group = "place")]
    level: Option<String>,
    /// Play one room alone
    #[arg(long, value_name = "ID", group = "place")]
    room: Option<String>,
    /// Fight one monster in an empty room
    #[arg(long, value_name = "ID", group = "place")]
    monster: Option<String>,
}

impl StartArgs {
    /// The campaign at its first depth, with a fresh seed.
    pub fn for_campaign(campaign: Option<String>) -> Self {
        Self { campaign, ..Self::default() }
    }

    /// Of every argument. The group that clap derives is empty for a struct that flattens another.
    fn ids() -> Vec<clap::Id> {
        let command = Self::augment_args(clap::Command::new("start"));
        command.get_arguments().map(|it| it.get_id().clone()).collect()
    }

    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Whether it names a place to try out. Such a game never touches the player's runs.
    pub fn is_trial(&self) -> bool {
        self.depth.is_some()
            || [&self.level, &self.room, &self.monster].iter().any(|it| it.is_some())
    }

    /// `seed` is used unless one was given.
    pub fn to_start(&self, seed: u64) -> Start {
        let alone = self
            .level
            .clone()
            .map(Begin::Level)
            .or(self.room.clone().map(Begin::Room))
            .or(self.monster.clone().map(Begin::Monster));
        Start {
            campaign: self.campaign.clone(),
            hero: self.hero.clone(),
            seed: self.seed.unwrap_or(seed),
            begin: alone.unwrap_or(Begin::Depth(self.depth.unwrap_or(1))),
            branch: self.branch.map_or(0, |it| usize::from(it) - 1),
            ..Start::default()
        }
    }
}

/// Exits with 2 on wrong usage.
pub fn parse() -> Cli {
    let mut cli = Cli::parse();
    // A global option keeps only the values after the command, if there are any there.
    let before = std::env::args_os().take_while(|it| Cli::command().find_subcommand(it).is_none());
    if let Ok(Cli { packs, .. }) = Cli::try_parse_from(before)
        && packs != cli.packs
    {
        cli.packs.splice(..0, packs);
    }
    if cli.command.is_some() && cli.start.is_given() {
        Cli::command().error(ErrorKind::ArgumentConflict, "--campaign, --hero, --seed, --depth, --branch, --set, --share, --option, --level, --room and --monster go after the command that takes them").exit();
    }
    cli
}
