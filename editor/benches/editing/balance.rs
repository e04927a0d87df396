//! The time from changing a stat to the Balance panel's first answer, checking the pack included.

use std::thread::sleep;
use std::time::{Duration, Instant};

use waydown_content::Id;
use waydown_editor::document::{Document, Yaml};
use waydown_editor::model::balancer::Balancer;
use waydown_editor::model::checker::{Checker, Surroundings};
use waydown_editor::model::jobs::Jobs;
use waydown_host::Vetter;
use waydown_rules::Start;
use waydown_tests::Sandbox;

use crate::print_time;

pub fn run() {
    let (sandbox, path) = (Sandbox::default(), "monsters/brute.yaml");
    sandbox.pack("it", "").write(&format!("it/{path}"), "");
    let mut document = Document::open(&sandbox.path("it"), &sandbox.home()).unwrap();
    let mut checker = Checker::start(
        &document,
        Surroundings { home: sandbox.home(), vetter: Vetter::this_program() },
        || {},
    );
    let mut balancer = Balancer::new(&Jobs::new(|| {}));
    let mut edit = |health: u32| {
        let start = Instant::now();
        document
            .set(path, &Yaml::parse(&format!("{{health: {health}, strength: 6, strategy: chase}}")))
            .unwrap();
        balancer.ask(
            checker.wait(&document).registry.clone(),
            Start::default(),
            Id::new("it", "brute"),
        );
        let mut first = None;
        while first.is_none() || !balancer.latest.is_typical {
            sleep(Duration::from_millis(1));
            balancer.update();
            first = first.or((balancer.latest.question == balancer.asked).then(|| start.elapsed()));
        }
        (first.unwrap_or_default(), start.elapsed())
    };
    let (first, typical) = edit(20);
    let mut times: Vec<Duration> = (21..42).map(|health| edit(health).0).collect();
    times.sort();
    print_time("from opening to the first answer", first);
    print_time("from opening to the typical hero", typical);
    print_time("from an edit to an answer, the median", times[10]);
    print_time("from an edit to an answer, at worst", times[20]);
}
