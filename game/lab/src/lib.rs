//! Playing without a window: scripts, scenarios, and the checks that need the rules.

#![forbid(unsafe_code)]

mod audit;
mod scenario;
mod transcript;

pub use audit::audit;
pub use scenario::{Failure, run_scenario};
pub use transcript::Transcript;
