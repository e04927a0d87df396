pub use waydown_content::yaml::{Step, Yaml};
