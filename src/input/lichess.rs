//! Lichess's game export.

use std::io::{self, Read, Seek, SeekFrom, Write};

use super::Selection;
use super::fault::AccountFault;
use super::fetch::{Fetch, Service};

const PGN: &str = "application/x-chess-pgn";
const OPTIONS: &str = "clocks=true&evals=false";

/// All but the variants, which we cannot review and which would use up the count.
const CHESS: &str = "perfType=ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960";

fn base(selection: &Selection) -> &str {
    selection.settings.lichess_url.trim_end_matches('/')
}

/// What [`super::Account::LichessGame`] holds, from the parts of a URL's path.
pub(super) fn game_key(parts: &[&str]) -> Option<String> {
    let parts: Vec<_> = (parts.iter().filter(|part| !matches!(**part, "embed" | "api")))
        .map(|part| part.trim_end_matches(".pgn"))
        .collect();
    let is_id = |id: &str| id.len() == 8 && id.chars().all(|c| c.is_ascii_alphanumeric());
    match parts[..] {
        // A broadcast's round is a study, and its games are the chapters.
        ["study", id, chapter] | ["broadcast", _, _, id, chapter]
            if is_id(id) && is_id(chapter) =>
        {
            Some(format!("study/{id}/{chapter}"))
        }
        ["study", id] if is_id(id) => Some(format!("study/{id}")),
        ["broadcast", _, _, id] | ["broadcast", "round", id] if is_id(id) => {
            Some(format!("broadcast/round/{id}"))
        }
        ["broadcast", _, id] | ["broadcast", id] if is_id(id) => Some(format!("broadcast/{id}")),
        [id] | [id, "white" | "black"] | ["game", "export", id] | ["game", id, ..] => {
            // A player's own link has four more characters.
            id.get(..8)
                .filter(|start| is_id(start) && matches!(id.len(), 8 | 12))
                .map(str::to_owned)
        }
        _ => None,
    }
}

/// Lichess answers 404 for an unknown name, a closed account and a blocked User-Agent alike.
fn why_missing(client: &dyn Fetch, selection: &Selection, name: &str) -> AccountFault {
    let (url, mut json) = (format!("{}/api/user/{name}", base(selection)), Vec::new());
    let profile = client.fetch(Service::Lichess, &url, "application/json", &mut json).ok();
    let name = name.to_owned();
    match profile.and_then(|_| serde_json::from_slice::<serde_json::Value>(&json).ok()) {
        Some(user) if user["disabled"] == true => AccountFault::Closed { name },
        Some(_) => AccountFault::Blocked { name },
        None => AccountFault::NoLichessUser { name },
    }
}

pub(super) fn games(
    client: &dyn Fetch,
    selection: &Selection,
    name: &str,
    pgn: &mut (impl Read + Write + Seek),
) -> io::Result<()> {
    let since = selection
        .since_seconds()
        .map(|seconds| format!("&since={}", seconds * 1000))
        .unwrap_or_default();
    let until =
        selection.until_seconds().map(|it| format!("&until={}", it * 1000 - 1)).unwrap_or_default();
    let url = format!(
        "{}/api/games/user/{name}?max={}&{OPTIONS}&{CHESS}{since}{until}",
        base(selection),
        selection.last
    );
    client.fetch(Service::Lichess, &url, PGN, pgn).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => why_missing(client, selection, name).into(),
        _ => error,
    })?;
    if is_whole(pgn)? { Ok(()) } else { Err(selection.no_games(name)) }
}

pub(super) fn game(
    client: &dyn Fetch,
    selection: &Selection,
    id: &str,
    pgn: &mut (impl Read + Write + Seek),
) -> io::Result<()> {
    let (path, missing) = match id.contains('/') {
        false => {
            (format!("game/export/{id}?{OPTIONS}"), AccountFault::NoGame { id: id.to_owned() })
        }
        true => (format!("api/{id}.pgn"), AccountFault::NoStudy { id: id.to_owned() }),
    };
    let fetched = client.fetch(Service::Lichess, &format!("{}/{path}", base(selection)), PGN, pgn);
    fetched.map_err(|error| missing.clone().if_missing(error))?;
    if is_whole(pgn)? { Ok(()) } else { Err(missing.into()) }
}

/// `false` if nothing came. A stream without a length can end early and seem complete, so it
/// must also end in a result.
fn is_whole(pgn: &mut (impl Read + Write + Seek)) -> io::Result<bool> {
    let length = pgn.stream_position()?;
    pgn.seek(SeekFrom::Start(length.saturating_sub(64)))?;
    let mut tail = Vec::new();
    pgn.read_to_end(&mut tail)?;
    let tail = tail.trim_ascii_end();
    if !tail.is_empty()
        && !["1-0", "0-1", "1/2-1/2", "*"].iter().any(|result| tail.ends_with(result.as_bytes()))
    {
        return Err(AccountFault::CutOff.into());
    }
    Ok(!tail.is_empty())
}
