//! Lichess's game export.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use super::Selection;
use super::http::Client;

const PGN: &str = "application/x-chess-pgn";
const OPTIONS: &str = "clocks=true&evals=false";

fn base(selection: &Selection) -> &str {
    selection.settings.lichess_url.trim_end_matches('/')
}

pub(super) fn games(
    client: &Client,
    selection: &Selection,
    name: &str,
    pgn: &mut File,
) -> io::Result<()> {
    let since = selection
        .since_seconds()
        .map(|seconds| format!("&since={}", seconds * 1000))
        .unwrap_or_default();
    let url = format!(
        "{}/api/games/user/{name}?max={}&{OPTIONS}{since}",
        base(selection),
        selection.last
    );
    client.fetch(&url, PGN, &format!("Lichess has no user {name}"), pgn)?;
    if is_whole(pgn)? { Ok(()) } else { Err(selection.no_games(name)) }
}

pub(super) fn game(
    client: &Client,
    selection: &Selection,
    id: &str,
    pgn: &mut File,
) -> io::Result<()> {
    let missing = format!("Lichess has no game {id}");
    client.fetch(&format!("{}/game/export/{id}?{OPTIONS}", base(selection)), PGN, &missing, pgn)?;
    if is_whole(pgn)? { Ok(()) } else { Err(io::Error::other(missing)) }
}

/// `false` if nothing came. A stream without a length can end early and seem complete, so it
/// must also end in a result.
fn is_whole(pgn: &mut File) -> io::Result<bool> {
    let length = pgn.stream_position()?;
    pgn.seek(SeekFrom::Start(length.saturating_sub(64)))?;
    let mut tail = Vec::new();
    pgn.read_to_end(&mut tail)?;
    let tail = tail.trim_ascii_end();
    if !tail.is_empty()
        && !["1-0", "0-1", "1/2-1/2", "*"].iter().any(|result| tail.ends_with(result.as_bytes()))
    {
        return Err(io::Error::other(
            "the download from Lichess was cut off in the middle of a game; try again",
        ));
    }
    Ok(!tail.is_empty())
}
