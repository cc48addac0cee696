//! A catalog or preset that is added must be embedded without a clean build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=presets");
    println!("cargo::rerun-if-changed=data");
}
