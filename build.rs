//! Compiles the bridge to the built-in engine's command loop.

fn main() {
    println!("cargo::rerun-if-changed=src/engine/builtin.cpp");
    // Windows gives a thread one megabyte, too little for the engine and for deep variations.
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("windows") {
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc");
        let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg={flag}{}", 8 << 20);
    }
    #[cfg(feature = "builtin-engine")]
    if std::env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        cc::Build::new().cpp(true).file("src/engine/builtin.cpp").compile("kibitzer_builtin");
    }
}
