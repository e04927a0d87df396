fn main() {
    // The pack is embedded, so a new file in it must rebuild the library.
    println!("cargo::rerun-if-changed=pack");
}
