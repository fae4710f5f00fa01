//! Files, standard input, archives and accounts as streams of bytes, and bytes as text.

// Without a socket, only the site asks for an account.
#![cfg_attr(all(target_family = "wasm", not(feature = "browser")), allow(dead_code))]

mod account;
#[cfg(not(target_family = "wasm"))]
mod archive;
mod chesscom;
pub(crate) mod fault;
pub(crate) mod fetch;
#[cfg(not(target_family = "wasm"))]
mod http;
mod lichess;
#[cfg(not(target_family = "wasm"))]
mod local;
pub(crate) mod packing;
mod selection;
mod text;

pub use account::Account;
#[cfg(not(target_family = "wasm"))]
pub use archive::OnStream;
pub use encoding_rs::Encoding;
#[cfg(not(target_family = "wasm"))]
pub(crate) use local::read_decoded;
#[cfg(not(target_family = "wasm"))]
pub use local::{Input, read_text};
pub use selection::{Accounts, Selection};
pub use text::{CodePage, TextReader};
