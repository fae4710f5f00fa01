//! Engines: finding one, speaking UCI to it, sharing several between games, and caching them.

#[cfg(not(target_family = "wasm"))]
mod among;
#[cfg(not(target_family = "wasm"))]
mod builtin;
#[cfg(not(target_family = "wasm"))]
mod cache;
mod curve;
mod error;
#[cfg(any(feature = "browser", not(target_family = "wasm")))]
mod info;
mod launcher;
mod pool;
#[cfg(not(target_family = "wasm"))]
mod process;
#[cfg(not(target_family = "wasm"))]
mod program;
mod scale;
mod search;
mod tables;
#[cfg(not(target_family = "wasm"))]
mod uci;

#[cfg(not(target_family = "wasm"))]
pub use builtin::host_builtin_engine;
#[cfg(not(target_family = "wasm"))]
pub use cache::Cache;
pub use curve::Curve;
pub use error::EngineError;
#[cfg(feature = "browser")]
pub(crate) use info::Transcript;
pub use launcher::{Engine, Launcher};
pub(crate) use pool::Store;
pub use pool::{Pool, Unit};
#[cfg(not(target_family = "wasm"))]
pub use program::Program;
pub(crate) use scale::Scale;
pub use scale::YARDSTICK_NODES;
pub use search::{Analysis, Nodes, Search};
pub use tables::Tables;

/// What the settings and a review call the engine that is built in.
pub(crate) const BUILTIN: &str = "builtin";
