//! A catalog file that is added to `locales/` must be embedded without a clean build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=data");
}
