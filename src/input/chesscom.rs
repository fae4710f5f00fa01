//! chess.com's monthly archives.

use std::io::{self, Write};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Selection;
use super::fault::AccountFault;
use super::fetch::{Fetch, Service};
use super::selection::user_name;

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    /// Some variants come without.
    pgn: Option<String>,
    #[serde(default)]
    url: String,
    end_time: Option<i64>,
    rules: Option<String>,
}

impl Entry {
    fn is_variant(&self) -> bool {
        self.rules
            .as_deref()
            .is_some_and(|rules| !["chess", "chess960", "oddschess"].contains(&rules))
    }
}

/// The user whose page it is, from the parts of a URL's path. A language may come first.
pub(super) fn profile<'a>(parts: &[&'a str]) -> Option<&'a str> {
    let named = |parts: &[&'a str]| match *parts {
        ["member", name, ..] | ["games", "archive", name] => Some(name),
        ["stats", "overview", name, ..] | ["stats", "live" | "daily", _, name, ..] => Some(name),
        _ => None,
    };
    named(parts).or_else(|| named(parts.get(1..)?))
}

/// `live/123`, `daily/123` or `123`, from the parts of a URL's path.
pub(super) fn game_key(parts: &[&str]) -> Option<String> {
    let number =
        parts.iter().find(|part| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit()))?;
    let kind = parts.iter().find(|part| matches!(**part, "live" | "daily"));
    Some(kind.map_or((*number).to_owned(), |kind| format!("{kind}/{number}")))
}

fn fetch<T: DeserializeOwned>(
    client: &dyn Fetch,
    url: &str,
    missing: AccountFault,
) -> io::Result<T> {
    let mut json = Vec::new();
    client
        .fetch(Service::ChessCom, url, "application/json", &mut json)
        .map_err(|it| missing.if_missing(it))?;
    serde_json::from_slice(&json).map_err(|error| {
        let what = if error.is_eof() { "was cut off" } else { "is not what its API describes" };
        AccountFault::BadAnswer { detail: format!("the answer from chess.com {what} ({error})") }
            .into()
    })
}

/// Gives `take` the user's games, newest first, until it returns `false`.
fn each_game(
    client: &dyn Fetch,
    selection: &Selection,
    name: &str,
    take: &mut dyn FnMut(&Entry, &str) -> io::Result<bool>,
) -> io::Result<()> {
    let player = format!(
        "{}/pub/player/{}/games",
        selection.settings.chesscom_url.trim_end_matches('/'),
        name.to_lowercase()
    );
    let unknown = AccountFault::NoChessComUser { name: name.to_owned() };
    let Archives { archives } = fetch(client, &format!("{player}/archives"), unknown)?;
    let mut has_month = false;
    for url in archives.iter().rev() {
        // Only the date is taken from the listed URL, so that requests stay with the configured host.
        let mut numbers = url.trim_end_matches('/').rsplit('/').map(str::parse::<i16>);
        let (Some(Ok(month)), Some(Ok(year))) = (numbers.next(), numbers.next()) else {
            let detail = format!("chess.com lists an archive that names no month: {url}");
            return Err(AccountFault::BadAnswer { detail }.into());
        };
        if selection.since.is_some_and(|since| (year, month) < (since.year(), since.month().into()))
        {
            break;
        }
        if selection
            .last_day()
            .is_some_and(|until| (year, month) > (until.year(), until.month().into()))
        {
            continue;
        }
        let detail =
            format!("chess.com lists an archive for {year}/{month:02} that it does not have");
        let games = match fetch(
            client,
            &format!("{player}/{year}/{month:02}"),
            AccountFault::BadAnswer { detail },
        ) {
            Ok(Month { games }) => games,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                (selection.notify)(&format!("{error}; going on without that month"));
                continue;
            }
            Err(error) if has_month => {
                let kept = format!("going on with the games after {year}/{month:02}");
                (selection.notify)(&format!("{error}; {kept}"));
                break;
            }
            Err(error) => return Err(error),
        };
        has_month = true;
        for entry in games.iter().rev() {
            let in_time = entry
                .end_time
                .zip(selection.since_seconds())
                .is_none_or(|(end, since)| end >= since)
                && entry
                    .end_time
                    .zip(selection.until_seconds())
                    .is_none_or(|(end, until)| end < until);
            if let (Some(pgn), true) = (&entry.pgn, in_time)
                && !take(entry, pgn)?
            {
                return Ok(());
            }
        }
    }
    Ok(())
}

pub(super) fn games(
    client: &dyn Fetch,
    selection: &Selection,
    name: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut count = 0;
    each_game(client, selection, name, &mut |entry, pgn| {
        if !entry.is_variant() {
            writeln!(out, "{pgn}\n")?;
            count += 1;
        }
        Ok(count < selection.last)
    })?;
    if count == 0 { Err(selection.no_games(name)) } else { Ok(()) }
}

pub(super) fn game(
    client: &dyn Fetch,
    selection: &Selection,
    key: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(player) = &selection.player else {
        return Err(AccountFault::NeedsPlayer.into());
    };
    let mut found = false;
    each_game(client, selection, &user_name(player)?, &mut |entry, pgn| {
        let listed = game_key(&entry.url.split('/').collect::<Vec<_>>());
        found = listed.is_some_and(|listed| {
            listed == key
                || listed.ends_with(&format!("/{key}"))
                || key.ends_with(&format!("/{listed}"))
        });
        if found {
            writeln!(out, "{pgn}")?;
        }
        Ok(!found)
    })?;
    if found { Ok(()) } else { Err(AccountFault::NotInArchives { name: player.clone() }.into()) }
}
