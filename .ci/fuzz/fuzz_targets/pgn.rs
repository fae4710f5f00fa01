//! Any bytes through the splitter and the cleaner.

#![no_main]

#[path = "../../../tests/suite/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(bytes));
