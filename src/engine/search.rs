//! What an engine is asked, and what it answers.

use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, Role, Setup};

use crate::board::{DrawRule, Line, Score, after, notation};

/// A count of positions searched.
pub type Nodes = u64;

/// The fifty-move rule ends any repetition that needs more history than this.
const LONGEST_HISTORY: usize = 100;

/// One position to search, with as much of its history as repetitions depend on.
#[derive(Clone, Debug)]
pub struct Search {
    root: Chess,
    history: Vec<Move>,
    position: Chess,
    /// The budget. It is 1 until [`Search::at`] sets it.
    pub nodes: Nodes,
    /// The moves to choose among; all of them when empty.
    pub among: Vec<Move>,
}

impl Search {
    /// A position with no known history.
    pub fn new(position: Chess) -> Search {
        Search {
            root: position.clone(),
            history: Vec::new(),
            position,
            nodes: 1,
            among: Vec::new(),
        }
    }

    /// The position after a legal move.
    pub fn after(&self, played: Move) -> Search {
        let mut next = Search::new(after(&self.position, played));
        if !played.is_zeroing() {
            next.root = self.root.clone();
            next.history = [&self.history[..], &[played]].concat();
            if next.history.len() > LONGEST_HISTORY {
                next.root.play_unchecked(next.history.remove(0));
            }
        }
        next
    }

    /// The position after a line from this one. The history starts again after a pass.
    pub(crate) fn along(&self, line: &Line) -> Search {
        line.steps().fold(self.clone(), |search, step| match step.is_pass() {
            true => Search::new(step.after().clone()),
            false => search.after(step.played()),
        })
    }

    /// The same position, with no repetition behind it and the count of fifty moves begun anew.
    pub(crate) fn without_claims(&self) -> Search {
        let setup = Setup { halfmoves: 0, ..self.position.to_setup(EnPassantMode::Legal) };
        let root = setup.position(self.mode()).unwrap_or_else(|_| self.position.clone());
        Search { root, ..Search::new(self.position.clone()) }
    }

    /// The same search with another budget.
    pub fn at(&self, nodes: Nodes) -> Search {
        Search { nodes, ..self.clone() }
    }

    /// The search for the best move other than `excluded`; `None` if there is no other.
    pub fn excluding(&self, excluded: Move) -> Option<Search> {
        let among: Vec<_> =
            self.position.legal_moves().into_iter().filter(|&m| m != excluded).collect();
        (!among.is_empty()).then(|| Search { among, ..self.clone() })
    }

    /// The one to search, at the end of its history.
    pub fn position(&self) -> &Chess {
        &self.position
    }

    /// An earlier position of the game, and the moves from there to this one: all that an engine
    /// needs to see a repetition.
    pub fn history(&self) -> (&Chess, &[Move]) {
        (&self.root, &self.history)
    }

    /// How often the position has stood on the board, this time included.
    pub fn occurrences(&self) -> usize {
        let mut position = self.root.clone();
        let mut count = usize::from(position == self.position);
        for &played in &self.history {
            position.play_unchecked(played);
            count += usize::from(position == self.position);
        }
        count
    }

    /// The rule by which the position is drawn, or can be claimed to be.
    pub fn draw_rule(&self) -> Option<DrawRule> {
        match &self.position {
            position if position.is_checkmate() => None,
            position if position.is_stalemate() => Some(DrawRule::Stalemate),
            position if position.is_insufficient_material() => Some(DrawRule::NoMaterial),
            _ if self.root.halfmoves().saturating_add(self.history.len() as u32) >= 100 => {
                Some(DrawRule::FiftyMoves)
            }
            _ => (self.occurrences() >= 3).then_some(DrawRule::Repetition),
        }
    }

    pub(crate) fn is_claimable(&self) -> bool {
        matches!(self.draw_rule(), Some(DrawRule::Repetition | DrawRule::FiftyMoves))
    }

    /// Its history has led to a draw that either player could claim. An engine scores that as a draw only
    /// further down its lines, and not where it starts.
    pub(crate) fn has_reached_claim(&self) -> bool {
        self.root.halfmoves() < 100 && self.is_claimable()
    }

    /// The score where the rules alone give it. Engines must not be asked about such positions.
    pub fn score_by_the_rules(&self) -> Option<Score> {
        if self.position.is_checkmate() {
            Some(Score::Mated(0))
        } else {
            self.position.is_game_over().then_some(Score::DRAW)
        }
    }

    pub(super) fn mode(&self) -> CastlingMode {
        self.position.castles().mode()
    }

    pub(super) fn spell(&self, moves: &[Move]) -> String {
        let words: Vec<_> = moves.iter().map(|m| m.to_uci(self.mode()).to_string()).collect();
        words.join(" ")
    }

    /// Reads moves from the position, up to the first that is not legal.
    #[cfg(any(feature = "browser", not(target_family = "wasm")))]
    pub(super) fn legal_prefix(
        &self,
        moves: impl IntoIterator<Item = shakmaty::uci::UciMove>,
    ) -> Vec<Move> {
        let mut position = self.position.clone();
        let play = |uci: shakmaty::uci::UciMove| {
            let legal = uci.to_move(&position).ok()?;
            position.play_unchecked(legal);
            Some(legal)
        };
        moves.into_iter().map_while(play).collect()
    }

    /// The `position` and `go` commands. They say all there is to a search, so they are its cache key too.
    pub fn commands(&self) -> String {
        self.commands_with(&format!("nodes {}", self.nodes))
    }

    pub(super) fn commands_with(&self, limit: &str) -> String {
        let mut text = format!("position fen {}", notation::fen(&self.root));
        if !self.history.is_empty() {
            text += &format!(" moves {}", self.spell(&self.history));
        }
        text += &format!("\ngo {limit}");
        if !self.among.is_empty() {
            text += &format!(" searchmoves {}", self.spell(&self.among));
        }
        text
    }
}

/// An engine's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// For the side to move.
    pub score: Score,
    /// The main line, all legal. It is empty only where the game is over.
    pub line: Vec<Move>,
    /// The move that the engine would play. It can differ from the line's first, when a search
    /// that was cut short changed its mind.
    pub choice: Option<Move>,
    /// What the search cost, which may differ from its budget.
    pub nodes: Nodes,
}

impl Analysis {
    /// The answer where the game is over: no move, and no nodes.
    pub fn by_the_rules(score: Score) -> Analysis {
        Analysis { score, line: Vec::new(), choice: None, nodes: 0 }
    }

    /// What `played` comes to for its player, where this is the search after it.
    pub(crate) fn reached_by(&self, played: Move, nodes: Nodes) -> Analysis {
        let line = [played].into_iter().chain(self.line.iter().copied()).collect();
        Analysis { score: self.score.one_ply_earlier(), line, choice: Some(played), nodes }
    }

    /// An engine picks any piece for a pawn that is taken as soon as it promotes. A player picks the queen.
    pub(crate) fn with_plain_promotions(mut self, search: &Search) -> Analysis {
        let mut position = search.position.clone();
        for at in 1..self.line.len() {
            let (played, reply) = (self.line[at - 1], self.line[at]);
            if let Move::Normal { role, from, capture, to, promotion: Some(_) } = played
                && reply.to() == to
            {
                let queens = Move::Normal { role, from, capture, to, promotion: Some(Role::Queen) };
                let is_offered =
                    at > 1 || search.among.is_empty() || search.among.contains(&queens);
                let takes =
                    reply.to_uci(position.castles().mode()).to_move(&after(&position, queens));
                if let (true, Ok(takes)) = (is_offered, takes) {
                    (self.line[at - 1], self.line[at]) = (queens, takes);
                }
            }
            position.play_unchecked(self.line[at - 1]);
        }
        self
    }

    /// The first move of the main line; `None` where the game is over.
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The engine would itself play this move.
    pub fn prefers(&self, played: Move) -> bool {
        self.best() == Some(played) || self.choice == Some(played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Line, notation};

    fn plain(fen: &str, moves: &str) -> String {
        let search = Search::new(notation::position(fen).unwrap());
        let line = Line::read(search.position.clone(), None, moves).unwrap().moves().to_vec();
        let analysis = Analysis { score: Score::DRAW, line, choice: None, nodes: 1 };
        search.spell(&analysis.with_plain_promotions(&search).line)
    }

    #[test]
    fn a_pawn_that_is_taken_as_it_promotes_becomes_a_queen() {
        let fen = "r1b1k3/1P6/8/8/8/8/8/4K3 w - - 0 1";
        assert_eq!(plain(fen, "bxc8=R+ Rxc8"), "b7c8q a8c8");
        assert_eq!(plain(fen, "bxc8=R+ Ke7"), "b7c8r e8e7");
    }
}
