fn main() {
    // The sample pack is embedded, so a new file in it must rebuild the editor.
    println!("cargo::rerun-if-changed=../plugins/abbey/pack");
}
