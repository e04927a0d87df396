fn main() {
    // `waydown new` embeds the template, so a new file in it must rebuild the game.
    println!("cargo::rerun-if-changed=../../plugins/template/pack");
}
