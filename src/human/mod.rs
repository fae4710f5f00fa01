//! What a person of a given rating would play.
//!
//! The rest of the library knows only [`Human`]. [`Maia`] answers it from the networks of that name.

#[cfg(not(target_family = "wasm"))]
mod download;
mod maia;
mod network;
mod planes;
mod weights;

use std::fmt::Debug;
use std::ops::RangeInclusive;

use shakmaty::Move;

use crate::board::Line;
#[cfg(not(target_family = "wasm"))]
pub use download::download;
pub use maia::{Maia, NetworkError};

/// The ratings, on Lichess's scale, of which anything is known.
pub(crate) const RATINGS: RangeInclusive<u32> = 1000..=2100;

/// A model of how people play.
pub trait Human: Debug + Send + Sync {
    /// For the position at the end of `history`. It must give the same answer to the same question, and `None`
    /// where it knows nothing of players so rated.
    fn odds(&self, history: &Line, rating: u32) -> Option<Odds>;
}

/// How likely each legal move is.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Of the players whom they describe, which may differ a little from the one that was asked about.
    pub rating: u32,
    /// Each with a chance from 0 to 1, the likeliest first.
    pub moves: Vec<(Move, f64)>,
}

impl Odds {
    /// 0 for a move that is not legal.
    pub fn of(&self, played: Move) -> f64 {
        self.moves.iter().find(|it| it.0 == played).map_or(0.0, |it| it.1)
    }
}
