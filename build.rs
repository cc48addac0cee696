//! A catalog, preset or file of the panel that is added must be embedded without a clean build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=panel");
    println!("cargo::rerun-if-changed=presets");
    println!("cargo::rerun-if-changed=data");
}
