//! `move` cases: one move, judged with the engine exactly as in a game.

use shakmaty::Position;

use super::{Case, Mismatch};
use crate::board::{Line, notation};
use crate::engine::EngineError;
use crate::pgn::{Cleaner, Game, GameBuilder, Tags, Variation};
use crate::review::{Judgment, MoveReview, Remark, Reviewer};
use crate::wording::Wording;

/// What `judgment` is for a move with no mark of blame.
const NO_JUDGMENT: &str = "none";

/// A game, and the index of the move that a case is about.
#[derive(Clone, Debug)]
pub struct GameMove {
    game: Game,
    index: usize,
    /// The other side's comments are left out, so that none has told the idea before.
    is_alone: bool,
}

impl GameMove {
    /// The first move of `line` as a game, after the move that led to it if that is known.
    pub fn alone(line: &Line) -> GameMove {
        let start = line.previous().map_or(line.start(), |(position, _)| position);
        let previous = line.previous().map(|(_, played)| played);
        let moves: Vec<_> = previous.into_iter().chain(line.moves().first().copied()).collect();
        let game = Game::new(Tags::default(), start.clone(), Variation::of(start, &moves));
        GameMove { game, index: usize::from(previous.is_some()), is_alone: true }
    }

    /// The first move of `line` where it is played in `pgn`.
    pub(super) fn within(pgn: &str, line: &Line) -> Result<GameMove, String> {
        let read =
            pgn_reader::Reader::new(Cleaner::new(pgn.as_bytes())).read_game(&mut GameBuilder);
        let game = read.map_err(|it| it.to_string())?.ok_or("expected a game in PGN")?;
        let game = game.map_err(|it| it.to_string())?;
        let is_it = |(position, node): (shakmaty::Chess, &crate::pgn::Node)| {
            position == *line.start()
                && position.fullmoves() == line.start().fullmoves()
                && node.played.as_ref() == line.moves().first()
        };
        let index = game.positions().zip(&game.main.nodes).position(is_it);
        let index = index.ok_or("the game does not play this move in this position")?;
        Ok(GameMove { game, index, is_alone: false })
    }

    /// Reviews the whole game, and gives the one move that the case is about.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn review(&self, reviewer: &Reviewer) -> Result<MoveReview, EngineError> {
        let mover = self.game.positions().nth(self.index).map(|position| position.turn());
        let has_prose = |side| !self.is_alone || Some(side) == mover;
        Ok(reviewer.review(self.game.clone(), has_prose)?.moves.swap_remove(self.index))
    }
}

impl Case {
    /// A `move` case that expects the mark and the comment that `reviewed` has in `game`. It
    /// holds the game only where the move alone gets other words.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn of_move(
        game: &Game,
        line: &Line,
        reviewed: &MoveReview,
        reviewer: &Reviewer,
        wording: &Wording,
    ) -> Result<Case, EngineError> {
        let why_not = reviewer.config.comments.why_not;
        let comment = wording.comment(reviewed, why_not);
        let alone = GameMove::alone(line).review(reviewer)?;
        let is_same =
            alone.judgment == reviewed.judgment && wording.comment(&alone, why_not) == comment;
        let start = line.previous().map_or(line.start(), |(position, _)| position);
        Ok(Case {
            name: Some(format!("{}{}", notation::move_number(line.start()), reviewed.san)),
            fen: Some(notation::unambiguous_fen(start)),
            previous: line.previous().map(|(position, it)| notation::san(position, it).to_string()),
            played: Some(reviewed.san.to_string()),
            game: (!is_same).then(|| game.to_string()),
            judgment: Some(reviewed.judgment.map_or(NO_JUDGMENT, Judgment::name).to_owned()),
            names: named(reviewed).into_iter().map(str::to_owned).collect(),
            says: comment.into_iter().collect(),
            ..Case::default()
        })
    }

    /// Whether `judgment` is one that a move can get.
    pub(super) fn has_known_judgment(&self) -> bool {
        let is_known =
            |name| name == NO_JUDGMENT || Judgment::ALL.iter().any(|it| it.name() == name);
        self.judgment.as_deref().is_none_or(is_known)
    }

    /// Of `judgment`, `names`, `says`, `never` and `silent`.
    pub fn move_mismatches(&self, reviewed: &MoveReview, comment: &str) -> Vec<Mismatch> {
        let (judgment, named) =
            (reviewed.judgment.map_or(NO_JUDGMENT, Judgment::name), named(reviewed));
        let wrong_mark = self.judgment.iter().filter(|&expected| expected != judgment);
        let unnamed = self.names.iter().filter(|name| !named.contains(&name.as_str()));
        let unsaid = self.says.iter().filter(|&text| !comment.contains(text));
        let said = self.never.iter().filter(|&text| comment.contains(text));
        let in_comment =
            |expected| Mismatch { expected, actual: format!("the comment {comment:?}") };
        let marks = wrong_mark.map(|expected| Mismatch {
            expected: format!("judgment {expected}"),
            actual: format!("judgment {judgment}"),
        });
        let broken_silence =
            (self.silent && !comment.is_empty()).then(|| in_comment("no comment".to_owned()));
        marks
            .chain(broken_silence)
            .chain(unnamed.map(|name| in_comment(format!("{name} named"))))
            .chain(unsaid.map(|text| in_comment(format!("{text:?} said"))))
            .chain(said.map(|text| in_comment(format!("{text:?} never said"))))
            .collect()
    }
}

fn named(reviewed: &MoveReview) -> Vec<&'static str> {
    reviewed.remark.as_ref().map(Remark::motifs).unwrap_or_default()
}
