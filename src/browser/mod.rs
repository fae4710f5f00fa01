//! The library as WebAssembly, for the site and the JavaScript package in `web/`.
//!
//! A browser's engine and network answer later, and the library's calls cannot wait. So a call that
//! lacks an answer says what it needs and stops, and is made again when that has come. Every job
//! depends on its answers alone, so it goes the same way each time, and a little further.

mod account;
mod board;
mod boundary;
mod fault;
mod intake;
mod label;
mod record;
mod relay;
mod run;
mod session;
mod shelf;
