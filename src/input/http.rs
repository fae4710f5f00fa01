//! Polite requests: one at a time, with a User-Agent, waiting when told to.

use std::io::{self, Read, Write};
use std::time::Duration;

use ureq::Agent;

use super::Selection;

const ATTEMPTS: usize = 4;
const LONGEST_WAIT_SECONDS: u64 = 900;
/// Lichess streams 20 games a second; a download is given time for half of that.
const GAMES_A_SECOND: u64 = 10;

pub(super) struct Client<'a> {
    agent: Agent,
    selection: &'a Selection,
}

impl Client<'_> {
    pub fn new(selection: &Selection) -> Client<'_> {
        let settings = &selection.settings;
        let contact = settings.contact.as_deref().unwrap_or("crate: kibitzer");
        let patience = Duration::from_secs(settings.timeout_seconds);
        let streaming = Duration::from_secs(selection.last.min(10_000_000) as u64 / GAMES_A_SECOND);
        let config = Agent::config_builder()
            .user_agent(format!(
                "kibitzer/{} (PGN annotator; {contact})",
                env!("CARGO_PKG_VERSION")
            ))
            .http_status_as_error(false)
            .timeout_connect(Some(patience))
            .timeout_recv_response(Some(patience))
            .timeout_recv_body(Some(patience + streaming));
        Client { agent: config.build().into(), selection }
    }

    /// Copies the answer to `into` and returns its size. `missing` is the message for a 404.
    pub fn fetch(
        &self,
        url: &str,
        accept: &str,
        missing: &str,
        into: &mut dyn Write,
    ) -> io::Result<u64> {
        let host = url.split('/').nth(2).unwrap_or(url);
        let fail = |message: String| Err(io::Error::other(message));
        for attempt in 1..=ATTEMPTS {
            let response = match self.agent.get(url).header("Accept", accept).call() {
                Ok(response) => response,
                Err(error) => {
                    return fail(format!(
                        "cannot reach {host} ({error}); check your network connection"
                    ));
                }
            };
            match response.status().as_u16() {
                200 => return copy(&mut response.into_body().into_reader(), into, host),
                404 | 410 => return fail(missing.to_owned()),
                403 => {
                    return fail(format!(
                        "{host} refused the request (403); set accounts.contact in the config to your e-mail address"
                    ));
                }
                429 if attempt < ATTEMPTS => {
                    let asked = response
                        .headers()
                        .get("Retry-After")
                        .and_then(|value| value.to_str().ok()?.parse().ok());
                    let seconds = self
                        .selection
                        .settings
                        .wait_seconds
                        .max(asked.unwrap_or(0).min(LONGEST_WAIT_SECONDS));
                    (self.selection.notify)(&format!(
                        "{host} asks for a pause; waiting {seconds} s"
                    ));
                    std::thread::sleep(Duration::from_secs(seconds));
                }
                429 => break,
                status => {
                    return fail(format!(
                        "{host} answered with HTTP status {status}; try again later"
                    ));
                }
            }
        }
        fail(format!("{host} still says \"too many requests\"; try again later"))
    }
}

/// As `io::copy`, telling a cut stream from a full disk.
fn copy(from: &mut dyn Read, into: &mut dyn Write, host: &str) -> io::Result<u64> {
    let (mut block, mut total) = ([0; 16 * 1024], 0);
    loop {
        match from.read(&mut block) {
            Ok(0) => return Ok(total),
            Ok(count) => {
                into.write_all(&block[..count])?;
                total += count as u64;
            }
            Err(error) => {
                return Err(io::Error::other(format!(
                    "the download from {host} was cut off ({error}); try again"
                )));
            }
        }
    }
}
