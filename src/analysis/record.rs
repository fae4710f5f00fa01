//! What is known of the moves of one position. The review starts it, and Try again, the puzzles and the live board
//! read it and add to it, so that none of them can overrule a better search with its own.

use shakmaty::Move;

use crate::board::Score;
use crate::engine::{Analysis, Nodes};

/// Each line starts with the move that it is about, and each score is the mover's.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// What a review has settled on. The other moves are set against it, and no search of theirs changes it.
    pub advice: Option<Analysis>,
    /// By the search of the position itself, which knew nothing of the later game.
    pub engines_choice: Option<Move>,
    searched: Vec<Analysis>,
}

impl Record {
    /// A deeper search outranks a smaller one, and a proved mate outranks both.
    pub fn add(&mut self, found: Analysis) {
        let Some(known) = self.searched.iter_mut().find(|it| it.best() == found.best()) else {
            return self.searched.push(found);
        };
        let rank = |it: &Analysis| (it.score.mates() || it.score.is_mated(), it.nodes);
        let nodes = known.nodes.max(found.nodes);
        if rank(&found) >= rank(known) {
            *known = found;
        }
        known.nodes = nodes;
    }

    /// Each move that has had a search of its own.
    pub fn searched(&self) -> impl Iterator<Item = &Analysis> {
        self.searched.iter()
    }

    pub fn advises(&self, played: Move) -> bool {
        self.advice.as_ref().is_some_and(|it| it.best() == Some(played))
    }

    fn of(&self, played: Move) -> Option<&Analysis> {
        self.advice.iter().chain(&self.searched).find(|it| it.best() == Some(played))
    }

    /// A search of the move with so many nodes would add nothing.
    pub fn has_had(&self, played: Move, nodes: Nodes) -> bool {
        self.advises(played) || self.of(played).is_some_and(|it| it.nodes >= nodes)
    }

    /// A move that nothing is known of counts as level.
    pub fn score(&self, played: Move) -> Score {
        self.of(played).map_or(Score::DRAW, |it| it.score)
    }

    /// What is known of the move, as the other side's search after it.
    pub fn answer_to(&self, played: Move) -> Analysis {
        let Some(known) = self.of(played) else { return Analysis::by_the_rules(Score::DRAW) };
        let line = known.line[1..].to_vec();
        let choice = line.first().copied();
        Analysis { score: known.score.one_ply_later(), line, choice, nodes: known.nodes }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{Chess, Position};

    use super::*;

    fn found(score: Score, nodes: Nodes) -> Analysis {
        let played = Chess::default().legal_moves()[0];
        Analysis { score, line: vec![played], choice: Some(played), nodes }
    }

    #[test]
    fn depth_outranks_order_and_a_mate_outranks_depth() {
        let (mut record, played) = (Record::default(), Chess::default().legal_moves()[0]);
        for (score, nodes, stands) in [
            (Score::Centipawns(50), 100, Score::Centipawns(50)),
            (Score::Centipawns(-20), 900, Score::Centipawns(-20)),
            (Score::Centipawns(70), 300, Score::Centipawns(-20)),
            (Score::Mated(3), 10, Score::Mated(3)),
            (Score::Centipawns(0), 5000, Score::Mated(3)),
        ] {
            record.add(found(score, nodes));
            assert_eq!(record.score(played), stands);
        }
        assert!(record.has_had(played, 5000) && !record.has_had(played, 5001));
        assert_eq!(record.answer_to(played).score, Score::Mates(3));
    }

    #[test]
    fn no_try_changes_the_advice() {
        let advice = found(Score::Centipawns(30), 100);
        let played = advice.line[0];
        let mut record = Record { advice: Some(advice), ..Record::default() };
        record.add(found(Score::Centipawns(-300), 9000));
        assert_eq!(record.score(played), Score::Centipawns(30));
    }
}
