//! An engine tells a chess player that a move was bad; kibitzer says why.
//!
//! ```standalone_crate
//! use kibitzer::config::Config;
//! use kibitzer::job::{Event, Games};
//! use kibitzer::report::plain;
//! use kibitzer::{Annotator, Error};
//!
//! // First in `main`: the built-in engine stands in where there is no Stockfish.
//! kibitzer::engine::host_builtin_engine();
//! let mut config = Config::default();
//! # config.cache.enabled = false;
//! config.nodes = Some(5000);
//!
//! let (games, mut pgn) = (Games::new("game.pgn", &b"1. e4 e6 2. d4 Bc5 *"[..]), String::new());
//! Annotator::new(config)?.annotate_all(games, |event| {
//!     match event {
//!         Event::Text(text) => pgn += &text,
//!         Event::Message(text) => eprintln!("{}", plain(&text)),
//!         Event::Rejected(text) => eprintln!("{text}"),
//!         _ => {}
//!     }
//!     Ok::<_, Error>(())
//! })?;
//! assert!(pgn.contains("hanging"));
//! # Ok::<(), Error>(())
//! ```
//!
//! The types that you need, in the order in which you meet them:
//!
//! 1. [`config::Config`] holds the settings.
//! 2. [`Annotator`] does the jobs. It is also a `pgn_reader::Visitor`.
//! 3. [`job::Games`] is a stream of PGN, and [`job::Event`] is what comes back.
//! 4. [`review::GameReview`] is what was found in one game, and [`report::Format`] how it is printed.
//! 5. [`job::Explainer`] and [`job::Checker`] answer for one move or one case.
//! 6. [`motif::Motif`] is a tactic of your own, and [`engine::Engine`] an engine of your own.
//!
//! The library builds for `wasm32-unknown-unknown`, without what needs a process, a file or a socket. There,
//! start from [`review::Reviewer::with_engine`] and [`Annotator::from_parts`].

#![deny(missing_docs, missing_debug_implementations)]

mod analysis;
pub mod board;
#[cfg(feature = "browser")]
mod browser;
pub mod cases;
mod compat;
pub mod config;
pub mod engine;
pub mod feature;
pub mod human;
pub mod input;
pub mod job;
pub mod motif;
mod parallel;
pub mod pgn;
mod reason;
pub mod report;
pub mod review;
pub mod wording;

#[doc(inline)]
pub use job::{Annotated, Annotator, Error};
pub use {pgn_reader, shakmaty};
