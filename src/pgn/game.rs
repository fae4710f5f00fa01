//! A game as a tree.

use pgn_reader::Nag;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Outcome, Position};

use super::Tags;
use crate::board::{after, after_null_move, notation};

/// A game whose every move is legal. Its `Display` is PGN, with the tags as they stand.
///
/// ```
/// use kibitzer::pgn::{Cleaner, GameBuilder};
///
/// let pgn = "1. e4 e5 (1... c5) 2. Nf3 {Attacks e5.} *";
/// let mut reader = pgn_reader::Reader::new(Cleaner::new(pgn.as_bytes()));
/// let game = reader.read_game(&mut GameBuilder)?.expect("one game")?;
///
/// let moves = &game.main.nodes;
/// assert_eq!(moves[1].variations[0].nodes[0].san.to_string(), "c5");
/// assert_eq!(moves[2].comments, ["Attacks e5."]);
/// assert_eq!(game.positions().count(), moves.len() + 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// As the file has them.
    pub tags: Tags,
    /// The position before the first move: the `FEN` tag's, else the usual one.
    pub start: Chess,
    /// The moves that were played. The variations hang on its nodes.
    pub main: Variation,
    /// What ends the moves; unknown for `*`.
    pub result: Outcome,
}

/// The main line, or an alternative to one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// Comments before the first move.
    pub intro: Vec<String>,
    /// One for each half-move, in order.
    pub nodes: Vec<Node>,
    /// Comments after the closing bracket.
    pub outro: Vec<String>,
}

/// One half-move, with the notes that follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// As it is written out, in English letters.
    pub san: SanPlus,
    /// `None` is a null move.
    pub played: Option<Move>,
    /// Marks as numbers, such as `$2` for `?`.
    pub nags: Vec<Nag>,
    /// Those after the move and before its variations, without their braces.
    pub comments: Vec<String>,
    /// Moves that could have been played instead.
    pub variations: Vec<Variation>,
}

impl Game {
    /// With an unknown result. Nothing checks that `main` is legal from `start`, or that the tags agree.
    pub fn new(tags: Tags, start: Chess, main: Variation) -> Game {
        Game { tags, start, main, result: Outcome::Unknown }
    }

    /// The result that counts: the board's where the rules have ended the game, else the recorded one.
    pub(crate) fn outcome(&self) -> Outcome {
        let ruled = self.positions().last().and_then(|it| it.outcome().known());
        let tagged = || self.tags.get("Result")?.parse::<Outcome>().ok()?.known();
        ruled.or(self.result.known()).or_else(tagged).map_or(Outcome::Unknown, Outcome::Known)
    }

    /// The positions of the main line, from the start to the end.
    pub fn positions(&self) -> impl Iterator<Item = Chess> + '_ {
        let mut nodes = self.main.nodes.iter();
        std::iter::successors(Some(self.start.clone()), move |it| advance(it, nodes.next()?.played))
    }
}

impl Variation {
    /// Legal moves from `position`, without notes.
    pub fn of(position: &Chess, moves: &[Move]) -> Variation {
        let mut position = position.clone();
        let mut node = |&played: &Move| {
            let node = Node::new(&position, Some(played));
            position.play_unchecked(played);
            node
        };
        Variation { nodes: moves.iter().map(&mut node).collect(), ..Variation::default() }
    }
}

impl Node {
    /// A legal move in `position`, or a null move for `None`, without notes.
    pub fn new(position: &Chess, played: Option<Move>) -> Node {
        let null = SanPlus { san: shakmaty::san::San::Null, suffix: None };
        let san = played.map_or(null, |played| notation::san(position, played));
        Node { san, played, nags: Vec::new(), comments: Vec::new(), variations: Vec::new() }
    }

    /// Every comment on this move, those that follow its variations too.
    pub fn all_comments(&self) -> impl Iterator<Item = &String> {
        self.comments.iter().chain(self.variations.iter().flat_map(|variation| &variation.outro))
    }

    pub(super) fn all_comments_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.comments
            .iter_mut()
            .chain(self.variations.iter_mut().flat_map(|variation| &mut variation.outro))
    }
}

/// The position after a legal move or a null move; `None` for a null move in check.
pub(crate) fn advance(position: &Chess, played: Option<Move>) -> Option<Chess> {
    played.map_or_else(|| after_null_move(position), |played| Some(after(position, played)))
}
