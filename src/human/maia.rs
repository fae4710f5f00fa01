//! Maia's networks, from the makers' own files.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::Read;
use std::sync::{Mutex, OnceLock, PoisonError};

use prost::Message;
use sha2::{Digest, Sha256};
use shakmaty::Position;

use super::network::Network;
use super::weights::Net;
use super::{Human, Odds, RATINGS, planes};
use crate::board::{Line, PositionKey};

/// The files that are fetched, by their ratings and their SHA-256.
pub(super) const PUBLISHED: [(u32, &str); 5] = [
    (1100, "e1cf1cd0c96b8a4fa6a275f4b9fd54ed1ffebf9fe44641b9fceded310e9619c4"),
    (1300, "36195f87bf4761834baa0bf87472b18509a7261a9d7d6f1a8443261369a733f2"),
    (1500, "35ab6f20421d59e1df3b17c5a5016947af4c6761368ef84044a9a9c7619a9a00"),
    (1700, "d277eacd792d340a30abb464dc65127254e65cac57abca17facc469889b96478"),
    (1900, "e2f565f42d7cd9f122557e6dc4eb84e5bbaedceda1d404dc485d3611c7c97a12"),
];
/// A network speaks for players at most so far from its rating.
const REACH: u32 = 200;
/// Maia's files unpack to 1.7 MB.
const MOST_BYTES: u64 = 64 << 20;
/// The answers are forgotten once there are so many.
const MOST_REMEMBERED: usize = 10_000;

/// Why a network cannot be had. The message names the file or the address.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct NetworkError(pub(super) String);

/// One file, which is unpacked when it is first needed.
struct Packed {
    bytes: Vec<u8>,
    network: OnceLock<Option<Network>>,
}

impl Packed {
    fn network(&self) -> Option<&Network> {
        let unpack = || {
            let mut bytes = Vec::new();
            flate2::read::GzDecoder::new(&self.bytes[..])
                .take(MOST_BYTES)
                .read_to_end(&mut bytes)
                .ok()?;
            Network::new(&Net::decode(&bytes[..]).ok()?.weights)
        };
        self.network.get_or_init(unpack).as_ref()
    }
}

/// A network's rating, the positions that it sees, and the half-moves since a capture or a pawn's move.
type Question = (u32, Vec<PositionKey>, u32);

/// The networks that predict a human's move, one for each of several ratings.
#[derive(Default)]
pub struct Maia {
    files: BTreeMap<u32, Packed>,
    answered: Mutex<HashMap<Question, Odds>>,
}

impl fmt::Debug for Maia {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Maia").field(&self.files.keys()).finish()
    }
}

#[cfg(any(not(target_family = "wasm"), feature = "browser"))]
pub(super) fn file_name(rating: u32) -> String {
    format!("maia-{rating}.pb.gz")
}

/// Of the published file that has exactly these bytes.
pub(super) fn published_rating(bytes: &[u8]) -> Option<u32> {
    let digest = String::from_iter(Sha256::digest(bytes).iter().map(|it| format!("{it:02x}")));
    PUBLISHED.iter().find(|it| it.1 == digest).map(|it| it.0)
}

impl Maia {
    /// The files `maia-NNNN.pb.gz` in a folder.
    ///
    /// # Errors
    /// If it has none, or one that cannot be read or is no such network.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(folder: &std::path::Path) -> Result<Maia, NetworkError> {
        let fault = |path: &std::path::Path, why: &dyn fmt::Display| {
            NetworkError(format!("cannot use {}: {why}", path.display()))
        };
        let mut maia = Maia::default();
        for entry in folder.read_dir().map_err(|it| fault(folder, &it))? {
            let path = entry.map_err(|it| fault(folder, &it))?.path();
            let name = path.file_name().and_then(|it| it.to_str()).unwrap_or_default();
            let number = name.strip_prefix("maia-").and_then(|it| it.strip_suffix(".pb.gz"));
            let Some(rating) = number.and_then(|it| it.parse().ok()) else { continue };
            let bytes = std::fs::read(&path).map_err(|it| fault(&path, &it))?;
            let file = Packed { bytes, network: OnceLock::new() };
            if published_rating(&file.bytes).is_none() && file.network().is_none() {
                return Err(fault(
                    &path,
                    &"it is damaged, or no network of Maia's. `kibitzer download maia` fetches them anew",
                ));
            }
            maia.files.insert(rating, file);
        }
        if maia.files.is_empty() {
            return Err(fault(
                folder,
                &"it holds no file such as maia-1500.pb.gz. `kibitzer download maia` fetches them",
            ));
        }
        Ok(maia)
    }

    /// From some of the files that `kibitzer download maia` fetches, in any order.
    ///
    /// # Errors
    /// If one of them is not such a file, byte for byte.
    pub fn of_published(files: impl IntoIterator<Item = Vec<u8>>) -> Result<Maia, NetworkError> {
        let file = |(bytes, number): (Vec<u8>, usize)| {
            let unknown =
                || NetworkError(format!("file {number} is none of Maia's published networks"));
            Ok((
                published_rating(&bytes).ok_or_else(unknown)?,
                Packed { bytes, network: OnceLock::new() },
            ))
        };
        Ok(Maia {
            files: files.into_iter().zip(1..).map(file).collect::<Result<_, _>>()?,
            ..Maia::default()
        })
    }

    /// The rating and the name of each of those files.
    #[cfg(feature = "browser")]
    pub(crate) fn published() -> [(u32, String); 5] {
        PUBLISHED.map(|it| (it.0, file_name(it.0)))
    }
}

fn ask(network: &Network, history: &Line, rating: u32) -> Option<Odds> {
    let (legal, side) = (history.end().legal_moves(), history.end().turn());
    let from =
        legal.iter().filter_map(|it| it.from()).map(|it| planes::seen_by(side, it)).collect();
    let policy = network.policy(&planes::input(history), from);
    let logit = |&it| Some((it, f64::from(policy[planes::policy_index(side, it)?])));
    let mut moves = legal.iter().map(logit).collect::<Option<Vec<_>>>()?;
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    let top = moves.first()?.1;
    moves.iter_mut().for_each(|it| it.1 = libm::exp(it.1 - top));
    let sum = Some(moves.iter().map(|it| it.1).sum::<f64>()).filter(|it| it.is_finite())?;
    moves.iter_mut().for_each(|it| it.1 /= sum);
    Some(Odds { rating, moves })
}

impl Human for Maia {
    fn odds(&self, history: &Line, rating: u32) -> Option<Odds> {
        // The networks learnt from ordinary chess.
        let is_known = RATINGS.contains(&rating) && !history.end().castles().mode().is_chess960();
        // A network has learnt from the players up to a hundred points above its number.
        let (&own, file) =
            self.files.iter().min_by_key(|it| it.0.saturating_add(50).abs_diff(rating))?;
        let network = file.network().filter(|_| is_known && own.abs_diff(rating) <= REACH)?;
        let positions = history.steps().map(|it| it.before()).chain([history.end()]);
        let question = (own, positions.map(PositionKey::of).collect(), history.end().halfmoves());
        let answered = || self.answered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = answered().get(&question) {
            return Some(known.clone());
        }
        let (odds, mut answered) = (ask(network, history, own)?, answered());
        if answered.len() >= MOST_REMEMBERED {
            answered.clear();
        }
        answered.insert(question, odds.clone());
        Some(odds)
    }
}
