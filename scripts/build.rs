//! `include_dir!` cannot tell Cargo which files it embeds, so an edited level would not be built in.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
