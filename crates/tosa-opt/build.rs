//! Links the program at a fixed address on Linux. Its tables hold ten thousand pointers, and
//! relocating them takes a sixth of a short run. The library is not affected.

use std::env;

fn main() {
    let setting = |name| env::var(name).unwrap_or_default();
    let is_glibc =
        setting("CARGO_CFG_TARGET_OS") == "linux" && setting("CARGO_CFG_TARGET_ENV") == "gnu";
    if is_glibc && !setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
