//! The command line.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use waydown_content::Moves;
use waydown_rules::{Begin, Start};

/// A turn-based dungeon crawler. Without a command, it opens the game.
#[derive(Parser)]
#[command(name = "waydown", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub start: StartArgs,
    #[command(flatten)]
    pub packs: PackArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play moves without a window, and print the result as JSON
    Script {
        /// Words such as "e*3 wait use:1": n, e, s, w, wait, guide, explore, use:SLOT, use:SLOT:X,Y, drop:SLOT
        #[arg(long)]
        moves: Moves,
        #[command(flatten)]
        start: StartArgs,
        #[command(flatten)]
        packs: PackArgs,
    },
    /// Check packs and libraries, and run their scenarios
    Check {
        /// Folders, zips or libraries
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        packs: PackArgs,
    },
    /// List what is loaded
    List {
        /// Print JSON, with each behaviour's parameters
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        packs: PackArgs,
    },
}

#[derive(Args)]
pub struct PackArgs {
    /// Also load this folder, zip or library; repeatable
    #[arg(long = "pack", id = "pack", value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct StartArgs {
    /// Play this pack's campaign
    #[arg(long, value_name = "PACK")]
    pub campaign: Option<String>,
    /// The same seed and moves always give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at this depth
    #[arg(long, value_name = "N", group = "place", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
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
    pub fn is_given(&self) -> bool {
        *self != Self::default()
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
            seed: self.seed.unwrap_or(seed),
            begin: alone.unwrap_or(Begin::Depth(self.depth.unwrap_or(1))),
        }
    }
}

/// Exits with 2 on wrong usage.
pub fn parse() -> Cli {
    let cli = Cli::parse();
    if cli.command.is_some() && cli.start.is_given() {
        Cli::command().error(ErrorKind::ArgumentConflict, "--campaign, --seed, --depth, --level, --room and --monster go after `script`, or with no command").exit();
    }
    cli
}
