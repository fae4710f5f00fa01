//! Why a move or a line is one motif, and why it is not another.

use shakmaty::Position;

use super::Error;
use crate::board::{Line, notation, spelling};
use crate::cases::{Case, GameMove, Query, motif_called};
use crate::config::Config;
use crate::feature::FEATURES;
use crate::motif::{Motif, Motifs, Verdict};
use crate::pgn::{Game, GameError, ours};
use crate::report::Reply;
use crate::report::explanation::{Explanation, Subject};
use crate::review::{Examination, MoveReview, Reviewer};
use crate::wording::Wording;

/// Without an engine, so many moves of the game stand in for its line.
const GAME_PLIES: usize = 7;

/// What is to be explained.
#[derive(Clone, Debug)]
pub struct Topic {
    pub(crate) line: Line,
    /// The game that the line's first move is played in, and the index of that move.
    game: Option<(Game, usize)>,
}

/// Explains lines and moves, with an engine or without.
///
/// ```
/// use kibitzer::config::Config;
/// use kibitzer::job::{Explainer, Topic};
/// use kibitzer::motif::Motifs;
///
/// let explainer = Explainer::new(&Config::default(), Motifs::default(), Some("fork"))?;
/// let topic = Topic::line("r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", None, "Nc7+ Kd7 Nxa8")?;
/// let explained = explainer.explain(&topic, None)?;
/// assert_eq!(explainer.explanation(&explained).json()["headline"][0], "fork");
/// assert!(explainer.reply(&topic, &explained, None)?.text(false).starts_with("Yes: 1.Nc7+ forks"));
/// # Ok::<(), kibitzer::Error>(())
/// ```
#[derive(Debug)]
pub struct Explainer {
    motifs: Motifs,
    /// The one whose gates are asked for.
    motif: Option<&'static str>,
    wording: Wording,
}

/// What was found out about a [`Topic`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Explained {
    /// A line, judged as it stands.
    Line(Box<Verdict>),
    /// A single move, with its tree.
    Move(Box<Examination>),
    /// A move of a game, as its review has it.
    InGame(Box<MoveReview>),
}

fn not_found<T>(message: impl Into<String>) -> Result<T, Error> {
    Err(Error::NotFound(message.into()))
}

impl Topic {
    /// `moves`, in SAN or UCI, from the position that `previous` leads to from `fen`. An engine
    /// continues a single move, or none.
    ///
    /// # Errors
    /// If the FEN or a move cannot be read, `previous` is not one move, the line has over 1,000
    /// half-moves, or the game is over there.
    pub fn line(fen: &str, previous: Option<&str>, moves: &str) -> Result<Topic, Error> {
        if previous.is_some_and(|text| spelling::move_words(text).count() != 1) {
            return not_found("--previous takes one move");
        }
        let line = Line::read(notation::position(fen)?, previous, moves)?.judgeable()?;
        if line.start().legal_moves().is_empty() {
            let end = if line.start().is_check() { "mate" } else { "stalemate" };
            return not_found(format!("there is no move to explain: the position is {end}"));
        }
        Ok(Topic { line, game: None })
    }

    /// A move of a game, by its number: `18.` is White's, and `18...` or `18b` Black's.
    ///
    /// # Errors
    /// If the game has no such move, or has the notes of a later kibitzer.
    pub fn game_move(mut game: Game, number: &str) -> Result<Topic, Error> {
        ours::strip(&mut game).map_err(GameError::from)?;
        let number = number.replace('…', "...");
        let digits = number.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        if digits.is_empty() {
            return not_found("--move takes a number such as 18. or 18...");
        }
        let side = number[digits.len()..].trim().to_lowercase();
        let is_blacks = side.contains("..") || side == "b" || side == "black";
        let wanted = digits.to_owned() + if is_blacks { "..." } else { "." };
        let (positions, nodes) = (game.positions().collect::<Vec<_>>(), &game.main.nodes);
        let is_wanted = |position| notation::move_number(position) == wanted;
        let Some(index) = positions.iter().take(nodes.len()).position(is_wanted) else {
            return not_found(format!(
                "the game has no move {wanted}; it starts at {} and ends before {}",
                notation::move_number(&game.start),
                positions.last().map(notation::move_number).unwrap_or_default()
            ));
        };
        let moves = nodes[index..].iter().map_while(|node| node.played).take(GAME_PLIES);
        let mut line = Line::new(positions[index].clone(), moves);
        if line.is_empty() {
            return not_found(format!("move {wanted} is a null move"));
        }
        if let Some(previous) = index.checked_sub(1).and_then(|earlier| nodes[earlier].played) {
            line = line.led_to_by(positions[index - 1].clone(), previous);
        }
        Ok(Topic { line, game: Some((game, index)) })
    }
}

impl Explainer {
    /// With `motif`, which may be an everyday name such as "decoy", an explanation walks that motif's gates.
    ///
    /// # Errors
    /// If there is no such motif or it is switched off, or a phrase is at fault.
    pub fn new(config: &Config, motifs: Motifs, motif: Option<&str>) -> Result<Explainer, Error> {
        let (wording, all) =
            (Wording::with_motifs(config, &motifs)?, motifs.clone().with_features());
        let find = |name| motif_called(&all, name).map_or_else(|| all.find(name), Ok);
        let motif = motif.map(find).transpose().map_err(Error::NotFound)?.map(Motif::name);
        if let Some(off) = motif.filter(|name| !config.is_on(name)) {
            return not_found(format!("{off} is switched off in your config"));
        }
        let mut motifs = config.switched_on(&motifs);
        // A reason that is no tactic is looked for in a single line only when it is asked for.
        FEATURES
            .into_iter()
            .filter(|it| motif == Some(it.name()))
            .for_each(|it| motifs.register(it));
        Ok(Explainer { motifs, motif, wording })
    }

    /// Without a `reviewer` no engine runs, and the moves are judged as they stand. With one, a single
    /// move or a move of a game is judged by its motifs, so register yours there too.
    ///
    /// # Errors
    /// If the engine fails, or there is neither an engine nor a move.
    pub fn explain(&self, topic: &Topic, reviewer: Option<&Reviewer>) -> Result<Explained, Error> {
        let line = topic.line.clone();
        Ok(match (reviewer, &topic.game) {
            (Some(reviewer), Some((game, index))) => {
                match reviewer.review_move(game.clone(), *index)? {
                    Some(reviewed) => Explained::InGame(Box::new(reviewed)),
                    None => return not_found("the game has no such move"),
                }
            }
            (Some(reviewer), None) if line.len() <= 1 => {
                Explained::Move(Box::new(reviewer.examine(&line)?))
            }
            (Some(reviewer), None) => {
                Explained::Line(Box::new(reviewer.searcher().judge(&self.motifs, line)?))
            }
            (None, _) if line.is_empty() => {
                return not_found("with --no-engine, give the moves to judge with --line");
            }
            (None, _) => Explained::Line(Box::new(self.motifs.judge(line, None))),
        })
    }

    /// Ready to be printed as text or as JSON.
    pub fn explanation<'a>(&'a self, explained: &'a Explained) -> Explanation<'a> {
        let subject = match explained {
            Explained::Line(verdict) => Subject::Line(verdict),
            Explained::Move(examination) => Subject::Move(examination),
            Explained::InGame(reviewed) => Subject::InGame(reviewed),
        };
        let motif = self.motif.and_then(|name| self.motifs.get(name));
        Explanation { subject, motifs: &self.motifs, motif, wording: &self.wording }
    }

    /// The explanation after the answers that a player asks for: whether it is the motif, and what mark the
    /// move deserves. `reviewer` is the one that explained it.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn reply<'a>(
        &'a self,
        topic: &Topic,
        explained: &'a Explained,
        reviewer: Option<&Reviewer>,
    ) -> Result<Reply<'a>, Error> {
        let query = self.motif.map(|motif| Query { motif, wording: &self.wording });
        let alone = |line| reviewer.map(|it| GameMove::alone(line).review(it)).transpose();
        let (answer, reviewed) = match explained {
            Explained::Line(verdict) => (
                query.map(|it| it.of_line(verdict, &self.motifs, reviewer)).transpose()?,
                if query.is_some() { alone(&verdict.line)? } else { None },
            ),
            Explained::Move(examination) => {
                (query.map(|it| it.of_move(examination)), alone(&examination.verdict().line)?)
            }
            Explained::InGame(reviewed) => {
                let answer = |(query, reviewer): (Query, _)| {
                    query.of_game_move(reviewed, &topic.line, reviewer)
                };
                (query.zip(reviewer).map(answer).transpose()?, Some(*reviewed.clone()))
            }
        };
        Ok(Reply { answer, reviewed, explanation: self.explanation(explained) })
    }

    /// A case that expects what was found, to keep or to report. `reviewer` is the one that explained it.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn case(
        &self,
        topic: &Topic,
        explained: &Explained,
        reviewer: Option<&Reviewer>,
    ) -> Result<Case, Error> {
        let line = match (explained, &topic.game, reviewer) {
            (Explained::InGame(reviewed), Some((game, _)), Some(reviewer)) => {
                return Ok(Case::of_move(
                    game,
                    &topic.line.truncated(1),
                    reviewed,
                    reviewer,
                    &self.wording,
                )?);
            }
            (Explained::Move(examination), ..) => {
                &examination.on(self.motif.unwrap_or_default()).line
            }
            _ => &topic.line,
        };
        Ok(match reviewer {
            Some(reviewer) => {
                reviewer.searcher().consult(|it| Case::of(line, &self.motifs, Some(it)))?
            }
            None => Case::of(line, &self.motifs, None),
        })
    }
}
