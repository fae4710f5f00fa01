//! The way into the rules: a move is either a fault to explain, or may be worth praise.

use super::{Decision, Judge, fault, merit};
use crate::analysis::Moment;
use crate::config::Config;

/// What to say of a move, without regard to the other comments of its game.
pub fn decide(moment: &Moment, judge: Judge, config: &Config) -> Decision {
    match moment.judgment {
        Some(_) => fault::decide(moment, judge, config),
        None => merit::decide(moment, judge, config),
    }
}
