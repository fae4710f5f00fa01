//! Compiles the bridge to the built-in engine's command loop.

fn main() {
    println!("cargo::rerun-if-changed=src/engine/builtin.cpp");
    #[cfg(feature = "builtin-engine")]
    if std::env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        cc::Build::new().cpp(true).file("src/engine/builtin.cpp").compile("kibitzer_builtin");
    }
}
