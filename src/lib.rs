//! An engine tells a chess player that a move was bad; kibitzer says why.
//!
//! [`Annotator`] is a `pgn_reader::Visitor` that returns each game annotated. Put a
//! [`pgn::Cleaner`] in front of the reader for PGN as people save it. To look for a tactic of your
//! own, implement [`motif::Motif`].
//!
//! ```no_run
//! use kibitzer::{Annotator, config::Config, pgn::Cleaner};
//!
//! let mut annotator = Annotator::new(Config::default())?;
//! let mut reader = pgn_reader::Reader::new(Cleaner::new(std::io::stdin()));
//! while let Some(annotated) = reader.read_game(&mut annotator)? {
//!     print!("{}", annotated?.game);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod annotator;
pub mod board;
pub mod cases;
mod compat;
pub mod config;
pub mod engine;
pub mod feature;
pub mod input;
pub mod motif;
pub mod pgn;
mod reason;
pub mod report;
pub mod review;
pub mod wording;

pub use annotator::{Annotated, Annotator, Error};
pub use {pgn_reader, shakmaty};
