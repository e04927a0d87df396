fn main() {
    // The showcase's pack is embedded, so a new file in it must rebuild the crate.
    println!("cargo::rerun-if-changed=fixtures/showcase");
}
