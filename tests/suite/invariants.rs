//! What must hold for any bytes given as PGN. The fuzzer checks the same.

use std::io::Read;

use kibitzer::board::Score;
use kibitzer::config::Limits;
use kibitzer::input::TextReader;
use kibitzer::pgn::ours::{self, Notes};
use kibitzer::pgn::{Game, Piece, Splitter};

fn visible(text: &str) -> String {
    let is_gap = |c: char| {
        c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
    };
    text.chars().filter(|&c| !is_gap(c)).collect()
}

/// The one game that `pgn` must be.
pub fn read_one(pgn: &str) -> Game {
    let pieces: Vec<_> = Splitter::new(pgn.as_bytes(), Limits::default()).collect();
    let [Ok(Piece::Game(raw))] = &pieces[..] else { panic!("{pgn:?} splits into {pieces:?}") };
    raw.clean()
        .and_then(|cleaned| cleaned.game())
        .unwrap_or_else(|error| panic!("{pgn:?}: {error}"))
}

pub fn check(bytes: &[u8]) {
    // Small, so that short inputs reach them.
    let mut limits = Limits::default();
    (limits.game_bytes, limits.comment_bytes, limits.tag_bytes, limits.nesting) =
        (1500, 600, 300, 8);
    let mut kept = String::new();
    for piece in Splitter::new(bytes, limits) {
        match piece.expect("a slice can always be read") {
            Piece::Game(raw) => {
                kept += &raw.text;
                if let Ok(cleaned) = raw.clean() {
                    survives_writing(
                        cleaned.game().expect("what the cleaner accepts, the builder does"),
                    );
                }
            }
            Piece::Rejected(raw, _) => kept += &raw.text,
            Piece::Loose { text, .. } | Piece::RejectedRest(text) => kept += &text,
        }
    }
    let mut text = String::new();
    TextReader::new(bytes).read_to_string(&mut text).expect("the decoder gives UTF-8");
    assert_eq!(visible(&kept), visible(&text), "the splitter lost text");
}

fn survives_writing(mut game: Game) {
    if ours::strip(&mut game).is_err() {
        return;
    }
    let (before, mut notes) = (game.clone(), Notes::new(Score::Centipawns(17)));
    (notes.prose, notes.shapes) = (Some("Our words.".into()), vec!["Ge2e4".into(), "Ra1".into()]);
    ours::add(&mut game, std::iter::repeat(notes));
    let mut read = read_one(&game.to_string());
    ours::strip(&mut read).expect("our own format is read");
    let sans = |game: &Game| {
        game.main
            .nodes
            .iter()
            .map(|node| (node.san, node.nags.clone(), node.variations.len()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (sans(&read), read.result, read.tags.0.len()),
        (sans(&before), before.result, before.tags.0.len())
    );
    let prose = |game: &Game| {
        game.main
            .nodes
            .iter()
            .map(|node| visible(&kibitzer::pgn::commands::prose(node)))
            .collect::<Vec<_>>()
    };
    let has_commands = before.to_string().contains("[%");
    assert!(has_commands || prose(&read) == prose(&before), "{before} came back as {read}");
}
