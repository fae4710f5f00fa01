//! Fetching the networks, which are not ours to hand out.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::maia::{NetworkError, PUBLISHED, file_name, published_rating};

/// A file is 1.3 MB, and may take so long on a slow line.
const PATIENCE: Duration = Duration::from_secs(300);

/// Fetches Maia's networks from under `url` into `folder`, but for those that are there already. `each` is told the name
/// of a file before it is fetched.
///
/// # Errors
/// If one cannot be fetched or written, or has another SHA-256 than the published one. None is then written, so that
/// no review is made with only some of them.
pub fn download(url: &str, folder: &Path, mut each: impl FnMut(&str)) -> Result<(), NetworkError> {
    let agent: ureq::Agent =
        ureq::Agent::config_builder().timeout_global(Some(PATIENCE)).build().into();
    let mut fetched = Vec::new();
    for (rating, _) in PUBLISHED {
        let (name, is_right) =
            (file_name(rating), |bytes: &[u8]| published_rating(bytes) == Some(rating));
        if std::fs::read(folder.join(&name)).is_ok_and(|it| is_right(&it)) {
            continue;
        }
        each(&name);
        let address = format!("{}/{name}", url.trim_end_matches('/'));
        let bytes = agent.get(&address).call().and_then(|it| it.into_body().read_to_vec());
        let bytes =
            bytes.map_err(|error| NetworkError(format!("cannot fetch {address}: {error}")))?;
        if !is_right(&bytes) {
            return Err(NetworkError(format!(
                "{address} is not the published file: its SHA-256 differs. Nothing is kept"
            )));
        }
        fetched.push((folder.join(name), bytes));
    }
    for (path, bytes) in fetched {
        let write = || -> std::io::Result<()> {
            std::fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&bytes)?;
            file.persist(&path).map(drop).map_err(|it| it.error)
        };
        write()
            .map_err(|error| NetworkError(format!("cannot write {}: {error}", path.display())))?;
    }
    Ok(())
}
