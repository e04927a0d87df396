//! Playing without a window: scripts, the checks that need the rules, and bots.

#![forbid(unsafe_code)]

mod arena;
mod audit;
mod bot;
mod bot_game;
mod campaign_report;
mod error;
mod figures;
mod matchup;
mod pacing;
mod progress;
mod proofread;
mod release;
mod scenario;
mod sim;
mod survey;
mod transcript;
mod trial;
mod tune;
mod typical_hero;

pub use arena::{Arena, Fighter, Fights};
pub use audit::audit;
pub use bot::{Bot, Style};
pub use bot_game::{BotGame, Ending};
pub use campaign_report::{CampaignReport, Death, HealthAt};
pub use error::LabError;
pub use figures::{Rate, Spread};
pub use matchup::{Cost, Matchup};
pub use pacing::{Pacing, Share};
pub use progress::Progress;
pub use proofread::proofread;
pub use release::Release;
pub use scenario::{Failure, Played, run_scenario};
pub use sim::{Incident, Sim};
pub use survey::Survey;
pub use transcript::Transcript;
pub use trial::Trial;
pub use tune::{Change, Proposal, Tunable, Tuning, Verdict};
pub use typical_hero::{TYPICAL_GAMES, typical_arrival, typical_arrivals};
