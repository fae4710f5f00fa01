//! The pgn-reader visitor that builds a [`Game`].

use std::ops::ControlFlow::{self, Break, Continue};

use pgn_reader::{Nag, Outcome, RawComment, RawTag, SanPlus, Skip, Visitor};
use shakmaty::Chess;
use shakmaty::san::San;

use super::cleaner::REFUSED;
use super::game::advance;
use super::lexer::unescape;
use super::{Cause, Game, GameError, Node, Tags, Variation};
use crate::board::notation;
use crate::board::spelling::{self, MoveError};

/// The tree is walked by recursion, so its depth is bounded even without a splitter in front.
const DEEPEST: usize = 1000;

/// Keeps everything that pgn-reader reports, and checks each move.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameBuilder;

/// A game whose moves are being read.
#[derive(Debug)]
pub struct Movetext {
    game: Game,
    line: OpenLine,
    outer: Vec<OpenLine>,
    /// Long comments arrive in pieces.
    partial: Vec<u8>,
}

#[derive(Debug)]
struct OpenLine {
    moves: Variation,
    before: Chess,
    now: Chess,
}

impl OpenLine {
    fn at(position: Chess) -> OpenLine {
        OpenLine { moves: Variation::default(), before: position.clone(), now: position }
    }

    fn comments(&mut self) -> &mut Vec<String> {
        match self.moves.nodes.last_mut() {
            None => &mut self.moves.intro,
            Some(node) => node
                .variations
                .last_mut()
                .map_or(&mut node.comments, |variation| &mut variation.outro),
        }
    }

    fn play(&mut self, san: SanPlus) -> Result<(), MoveError> {
        let played = match san.san {
            San::Null => None,
            plain => Some(
                plain
                    .to_move(&self.now)
                    .or_else(|_| spelling::read_move(&self.now, &plain.to_string()))?,
            ),
        };
        let next = advance(&self.now, played)
            .ok_or_else(|| MoveError::Illegal("a side in check cannot pass".into()))?;
        self.moves.nodes.push(Node::new(&self.now, played));
        self.before = std::mem::replace(&mut self.now, next);
        Ok(())
    }
}

type Built = Result<Game, GameError>;

fn refuse<T>(cause: Cause) -> ControlFlow<Built, T> {
    Break(Err(cause.into()))
}

impl Visitor for GameBuilder {
    type Tags = Tags;
    type Movetext = Movetext;
    type Output = Built;

    fn begin_tags(&mut self) -> ControlFlow<Built, Tags> {
        Continue(Tags::default())
    }

    fn tag(&mut self, tags: &mut Tags, name: &[u8], value: RawTag<'_>) -> ControlFlow<Built> {
        // pgn-reader's own decoding loses a backslash that stands before a quote.
        tags.push(
            String::from_utf8_lossy(name),
            unescape(&String::from_utf8_lossy(value.as_bytes())),
        );
        Continue(())
    }

    fn begin_movetext(&mut self, tags: Tags) -> ControlFlow<Built, Movetext> {
        if let Some(cause) = tags.get(REFUSED) {
            return refuse(Cause::Refused(cause.to_owned()));
        }
        let start = tags.start().map_or_else(refuse, Continue)?;
        let result =
            tags.get("Result").and_then(|result| result.parse().ok()).unwrap_or(Outcome::Unknown);
        let game = Game { tags, start: start.clone(), main: Variation::default(), result };
        Continue(Movetext {
            game,
            line: OpenLine::at(start),
            outer: Vec::new(),
            partial: Vec::new(),
        })
    }

    fn san(&mut self, text: &mut Movetext, san: SanPlus) -> ControlFlow<Built> {
        match text.line.play(san) {
            Ok(()) => Continue(()),
            Err(cause) => refuse(Cause::Move {
                number: notation::move_number(&text.line.now),
                word: san.to_string(),
                cause,
            }),
        }
    }

    fn nag(&mut self, text: &mut Movetext, nag: Nag) -> ControlFlow<Built> {
        match text.line.moves.nodes.last_mut() {
            Some(node) => node.nags.push(nag),
            None => text.line.moves.intro.push(nag.to_string()),
        }
        Continue(())
    }

    fn partial_comment(
        &mut self,
        text: &mut Movetext,
        piece: RawComment<'_>,
    ) -> ControlFlow<Built> {
        text.partial.extend(piece.as_bytes());
        Continue(())
    }

    fn comment(&mut self, text: &mut Movetext, last_piece: RawComment<'_>) -> ControlFlow<Built> {
        text.partial.extend(last_piece.as_bytes());
        let comment = String::from_utf8_lossy(&text.partial).trim().to_owned();
        text.partial.clear();
        text.line.comments().extend(Some(comment).filter(|comment| !comment.is_empty()));
        Continue(())
    }

    fn begin_variation(&mut self, text: &mut Movetext) -> ControlFlow<Built, Skip> {
        if text.line.moves.nodes.is_empty() {
            return refuse(Cause::EarlyVariation);
        }
        if text.outer.len() == DEEPEST {
            return refuse(Cause::OverLimit {
                what: "the nesting of variations",
                limit: DEEPEST,
                key: "nesting",
            });
        }
        let alternative = OpenLine::at(text.line.before.clone());
        text.outer.push(std::mem::replace(&mut text.line, alternative));
        Continue(Skip(false))
    }

    fn end_variation(&mut self, text: &mut Movetext) -> ControlFlow<Built> {
        let Some(outer) = text.outer.pop() else { return refuse(Cause::Stray(')')) };
        let closed = std::mem::replace(&mut text.line, outer).moves;
        match text.line.moves.nodes.last_mut() {
            Some(node) if !closed.nodes.is_empty() => node.variations.push(closed),
            // Other readers refuse brackets without moves.
            _ => text.line.comments().extend(closed.intro),
        }
        Continue(())
    }

    fn outcome(&mut self, text: &mut Movetext, outcome: Outcome) -> ControlFlow<Built> {
        if text.outer.is_empty() {
            text.game.result = outcome;
        } else {
            text.line.comments().push(outcome.to_string());
        }
        Continue(())
    }

    fn end_game(&mut self, text: Movetext) -> Built {
        if !text.outer.is_empty() {
            return Err(Cause::UnclosedVariation.into());
        }
        Ok(Game { main: text.line.moves, ..text.game })
    }
}
