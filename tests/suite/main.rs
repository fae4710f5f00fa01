//! kibitzer's tests, in one binary so that it is linked once.

mod accounts;
mod browser;
mod cache;
mod cases;
mod chromium;
mod comments;
mod config;
mod encodings;
mod engines;
mod explain;
mod files;
mod invariants;
mod judging;
mod notes;
mod other_readers;
mod properties;
mod reading;
mod reasons;
mod replay;
mod reports;
mod review;
mod shards;
mod snapshots;
mod stored;
mod support;
mod tag;
