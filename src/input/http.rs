//! Polite requests: one at a time, with a User-Agent, waiting when told to.

use std::io::{self, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use ureq::Agent;

use super::Selection;
use super::fetch::{Fetch, Service};

const ATTEMPTS: usize = 4;
const LONGEST_WAIT_SECONDS: u64 = 900;

pub(super) struct Client<'a> {
    agent: Agent,
    selection: &'a Selection,
}

impl Client<'_> {
    pub fn new(selection: &Selection) -> Client<'_> {
        let settings = &selection.settings;
        let contact = settings.contact.as_deref().unwrap_or("crate: kibitzer");
        let patience = Duration::from_secs(settings.timeout_seconds);
        let config = Agent::config_builder()
            .user_agent(format!(
                "kibitzer/{} (PGN annotator; {contact})",
                env!("CARGO_PKG_VERSION")
            ))
            .http_status_as_error(false)
            .timeout_connect(Some(patience))
            .timeout_recv_response(Some(patience));
        Client { agent: config.build().into(), selection }
    }
}

impl Fetch for Client<'_> {
    fn fetch(
        &self,
        service: Service,
        url: &str,
        accept: &str,
        into: &mut dyn Write,
    ) -> io::Result<u64> {
        let host = url.split('/').nth(2).unwrap_or(url);
        let fail = |message: String| Err(io::Error::other(message));
        let settings = &self.selection.settings;
        let token = settings.lichess_token.clone().or_else(|| std::env::var("LICHESS_TOKEN").ok());
        let token = token.filter(|token| service == Service::Lichess && !token.trim().is_empty());
        for attempt in 1..=ATTEMPTS {
            let mut request = self.agent.get(url).header("Accept", accept);
            if let Some(token) = &token {
                request = request.header("Authorization", format!("Bearer {}", token.trim()));
            }
            let response = match request.call() {
                Ok(response) => response,
                Err(error) => {
                    return fail(format!(
                        "cannot reach {host} ({error}); check your network connection"
                    ));
                }
            };
            match response.status().as_u16() {
                200 => {
                    let patience = Duration::from_secs(settings.timeout_seconds);
                    return copy(response.into_body().into_reader(), into, host, patience);
                }
                404 | 410 => return Err(io::ErrorKind::NotFound.into()),
                status @ (401 | 403) if token.is_some() => {
                    return fail(format!(
                        "{host} does not accept your token for this ({status}); check accounts.lichess_token in the config, or LICHESS_TOKEN"
                    ));
                }
                status @ (401 | 403) if service == Service::Lichess => {
                    return fail(format!(
                        "{host} gives this only to a user who is signed in ({status}); make a token at lichess.org/account/oauth/token, and set accounts.lichess_token in the config, or LICHESS_TOKEN"
                    ));
                }
                status @ (401 | 403) => {
                    return fail(format!(
                        "{host} refused the request ({status}); set accounts.contact in the config to your e-mail address"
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

/// As `io::copy`, telling a cut stream from a full disk, and giving up only on silence. ureq can
/// limit just the time of a whole body, so a thread reads it.
fn copy(
    mut from: impl Read + Send + 'static,
    into: &mut dyn Write,
    host: &str,
    patience: Duration,
) -> io::Result<u64> {
    let (sender, blocks) = mpsc::sync_channel(4);
    std::thread::Builder::new().spawn(move || {
        let mut block = [0; 16 * 1024];
        while sender.send(from.read(&mut block).map(|count| block[..count].to_vec())).is_ok() {}
    })?;
    let silence = |_| {
        let seconds = patience.as_secs();
        io::Error::other(format!("nothing came for {seconds} s, see accounts.timeout_seconds"))
    };
    let mut total = 0;
    loop {
        let block = blocks.recv_timeout(patience).map_err(silence).flatten().map_err(|error| {
            io::Error::other(format!("the download from {host} was cut off ({error}); try again"))
        })?;
        if block.is_empty() {
            return Ok(total);
        }
        into.write_all(&block)?;
        total += block.len() as u64;
    }
}
