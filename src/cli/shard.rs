//! `--shard K/N`: one of N runs of consecutive games, so that the outputs join with `cat`.

use std::ops::Range;
use std::str::FromStr;

#[derive(Clone, Copy, Debug)]
pub struct Shard {
    /// From 1.
    number: usize,
    of: usize,
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let numbers = text
            .split_once('/')
            .and_then(|(number, of)| Some((number.parse().ok()?, of.parse().ok()?)));
        let shard = numbers
            .map(|(number, of)| Shard { number, of })
            .filter(|shard| (1..=shard.of).contains(&shard.number));
        shard.ok_or_else(|| "expected K/N with K from 1 to N, such as 2/8".to_owned())
    }
}

impl Shard {
    /// Which of `total` games are this shard's, counted from 0. The last also gets what follows them.
    pub fn range(self, total: usize) -> Range<usize> {
        let edge = |number: usize| (total as u128 * number as u128 / self.of as u128) as usize;
        edge(self.number - 1)..if self.number == self.of { usize::MAX } else { edge(self.number) }
    }
}
