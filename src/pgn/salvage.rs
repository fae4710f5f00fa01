//! As much of a game as can be played, for a reader who would rather have that than nothing.

use super::lexer::{Lexer, Token};
use super::{Cause, Cleaned, RawGame};

/// A game with more faulty lines than this is no game.
const MOST_CUTS: usize = 20;

impl RawGame {
    /// Each line ends before its first move that cannot be played. `None` for any other fault, or if no move is left.
    pub(crate) fn legal_part(&self) -> Option<Cleaned> {
        let mut game = self.clone();
        for _ in 0..MOST_CUTS {
            let at = match game.read() {
                Ok(cleaned) => {
                    return Some(cleaned)
                        .filter(|it| it.game().is_ok_and(|it| !it.main.nodes.is_empty()));
                }
                Err((at, Cause::Move { .. })) => at,
                Err(_) => return None,
            };
            let mut depth = 0;
            let closing = Lexer::new(&game.text[at..]).find(|it| {
                depth += i32::from(it.token == Token::Open) - i32::from(it.token == Token::Close);
                depth < 0
            });
            let end = closing.map_or(game.text.len(), |it| at + it.start);
            game.text.replace_range(at..end, " ");
        }
        None
    }
}
