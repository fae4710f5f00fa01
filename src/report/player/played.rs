//! What is kept of one side of a game. The site stores it, so a field that is added needs a default.

use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Color, KnownOutcome, Outcome, Position};

use super::identity::Identity;
use super::section::Place;
use crate::board::{Line, Phase, notation, rounded};
use crate::report::point::Point;
use crate::review::{GameReview, Habit, Haste, Judgment, Kind, MoveReview, Oversight, Part, Theme};
use crate::wording::Wording;

/// Later positions do not come twice in a player's games.
pub(super) const OPENING_PLIES: usize = 40;

/// How much of the clock is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Clock {
    Plenty,
    Short,
    Scramble,
}

impl Clock {
    pub const ALL: [Clock; 3] = [Clock::Plenty, Clock::Short, Clock::Scramble];

    pub fn title(self, wording: &Wording) -> String {
        let key = match self {
            Clock::Plenty => "plenty",
            Clock::Short => "short",
            Clock::Scramble => "scramble",
        };
        wording.say(&["report", "player", key], &[])
    }
}

/// One of the player's moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    pub phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judgment: Option<Judgment>,
}

impl Turn {
    /// A mistake or a blunder.
    pub fn is_error(&self) -> bool {
        self.judgment >= Some(Judgment::Mistake)
    }
}

/// A [`Theme`] that can be stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Topic {
    pub role: Option<Part>,
    #[serde(rename = "theme")]
    pub name: String,
}

impl Topic {
    fn of(theme: Theme) -> Topic {
        Topic { role: theme.role, name: theme.name.to_owned() }
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.name == kind.name()
    }
}

/// A move of the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Spot {
    pub index: usize,
    /// `12.Nf3??`.
    pub label: String,
    /// Before the move.
    pub fen: String,
}

/// An oversight, or a tactic that was found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Event {
    pub topic: Topic,
    pub cost: f64,
    pub turn: Turn,
    pub spot: Spot,
    pub habits: Vec<Habit>,
    pub obscurity: usize,
    /// The chance that a player of this rating would have found a good move, where that is known.
    #[serde(default)]
    pub findable: Option<f64>,
    /// Where it has a cost.
    pub point: Option<Point>,
}

/// A marked move in the opening.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Lapse {
    pub spot: Spot,
    pub loss: f64,
    /// In UCI.
    pub better: String,
    pub comment: String,
}

/// One side of a reviewed game, with all that a report on its player needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayedGame {
    /// What the report calls it.
    #[serde(skip)]
    pub(super) number: usize,
    /// As in the tags.
    pub(super) name: String,
    pub(super) identity: Identity,
    pub(super) is_white: bool,
    /// 1, ½ or 0; `None` for a game with no result.
    pub(super) points: Option<f64>,
    /// The board shows another result than the file gives.
    pub(super) is_corrected: bool,
    pub(super) is_lost_on_time: bool,
    /// Without its variation.
    pub(super) opening: Option<String>,
    pub(super) last_phase: Option<Phase>,
    pub(super) accuracy: Option<f64>,
    pub(super) accuracy_by_phase: [Option<f64>; 3],
    pub(super) turns: Vec<Turn>,
    pub(super) events: Vec<Event>,
    pub(super) lapses: Vec<Lapse>,
    /// Blunders that the comment says were played at once.
    pub(super) hasty: usize,
    /// Where the player last had a winning position, if they ever had one.
    pub(super) last_winning: Option<Spot>,
}

/// What `side` scored.
pub(in crate::report) fn points(result: Outcome, side: Color) -> Option<f64> {
    Some(match result.known()? {
        KnownOutcome::Draw => 0.5,
        KnownOutcome::Decisive { winner } => f64::from(u8::from(winner == side)),
    })
}

/// `Sicilian Defense`, of `Sicilian Defense: Najdorf Variation`.
pub(in crate::report) fn opening_family(review: &GameReview) -> Option<String> {
    let name = review.opening.map(|it| it.name).or(review.game.tags.get("Opening"))?;
    name.split([':', ',']).next().map(str::trim).filter(|it| it.len() > 1).map(str::to_owned)
}

impl PlayedGame {
    pub fn of(review: &GameReview, side: Color, wording: &Wording) -> PlayedGame {
        let (tags, moves) = (&review.game.tags, &review.moves);
        let own = || (0..moves.len()).filter(|&index| moves[index].side() == side);
        let full_clock = own().find_map(|index| moves[index].clock).filter(|it| !it.is_zero());
        let turn = |index: usize| {
            let left = moves[index.checked_sub(2).unwrap_or(index)].clock;
            let share = left.zip(full_clock).map(|(left, full)| left.div_duration_f64(full));
            Turn {
                phase: moves[index].phase,
                clock: share.map(|it| Clock::ALL[usize::from(it <= 0.5) + usize::from(it < 0.2)]),
                judgment: moves[index].judgment,
            }
        };
        let spot = |index: usize| Spot {
            index,
            label: wording.marked(&moves[index]),
            fen: notation::fen(moves[index].position()),
        };
        let event = |index: usize, theme, cost: f64| Event {
            topic: Topic::of(theme),
            cost,
            turn: turn(index),
            spot: spot(index),
            habits: moves[index].habits(),
            obscurity: moves[index].obscurity(),
            findable: moves[index].human.map(|it| it.better),
            point: (cost > 0.0).then(|| Point::of_fault(&moves[index], wording)),
        };
        let oversight = |it: Oversight| event(it.costliest, it.theme, it.cost);
        // A combination is one chance, however many of its moves get a comment.
        let is_found = |it: &MoveReview| {
            it.told().is_some_and(|it| it.part == Part::Played && !it.told_before)
        };
        let found = own()
            .filter(|&index| is_found(&moves[index]))
            .filter_map(|index| Some(event(index, moves[index].theme()?, 0.0)));
        let lapse = |index: usize| {
            let reviewed = Some(&moves[index]).filter(|it| it.judgment.is_some())?;
            Some(Lapse {
                spot: spot(index),
                loss: rounded(reviewed.loss()),
                better: reviewed.best?.to_uci(reviewed.position().castles().mode()).to_string(),
                comment: Point::of_fault(reviewed, wording).text,
            })
        };
        let is_hasty = |&index: &usize| {
            matches!(moves[index].haste, Some(Haste::Instant | Haste::WithinDelay(_)))
        };
        let outcome = review.game.outcome();
        let points = points(outcome, side);
        let ending = tags.get("Termination").unwrap_or_default().to_lowercase();
        PlayedGame {
            number: 0,
            name: tags.player(side).to_owned(),
            identity: Identity::of(&review.game, side),
            is_white: side.is_white(),
            points,
            is_corrected: review.game.result.known().is_some() && review.game.result != outcome,
            is_lost_on_time: points == Some(0.0)
                && (ending.starts_with("time") || ending.ends_with("on time")),
            opening: opening_family(review),
            last_phase: moves.last().map(|it| it.phase),
            accuracy: review.accuracy(side, None),
            accuracy_by_phase: Phase::ALL.map(|phase| review.accuracy(side, Some(phase))),
            turns: own().map(turn).collect(),
            events: review.oversights(side).into_iter().map(oversight).chain(found).collect(),
            lapses: own().take_while(|&index| index < OPENING_PLIES).filter_map(lapse).collect(),
            hasty: own().filter(is_hasty).count(),
            last_winning: review.last_winning(side).map(spot),
        }
    }

    #[cfg(feature = "browser")]
    pub fn points(&self) -> Option<f64> {
        self.points
    }

    pub(super) fn side(&self) -> Color {
        Color::from_white(self.is_white)
    }

    /// At most so many moves from the start, and none after a null move.
    pub(super) fn line(&self, plies: usize) -> Line {
        let Identity { fen, is_chess960, moves, .. } = &self.identity;
        let start: Chess = fen
            .as_ref()
            .and_then(|it| notation::position_in(it, *is_chess960).ok())
            .unwrap_or_default();
        let mut position = start.clone();
        let moves = moves.split(' ').take(plies).map_while(|text| {
            let played = text.parse::<UciMove>().ok()?.to_move(&position).ok()?;
            position.play_unchecked(played);
            Some(played)
        });
        Line::new(start, moves)
    }

    pub(super) fn place(&self, spot: &Spot, wording: &Wording) -> Place {
        let label = format!("{}, {}", game_name(self.number, wording), spot.label);
        Place { game: self.number, index: spot.index, label, fen: spot.fen.clone() }
    }
}

/// "Game 3".
pub(in crate::report) fn game_name(number: usize, wording: &Wording) -> String {
    wording.say(&["report", "game"], &[("number", &number.to_string())])
}

/// The earlier and the later half of the games by date, or by order where dates are equal.
pub(super) fn halves<'a>(games: &[&'a PlayedGame]) -> [Vec<&'a PlayedGame>; 2] {
    let mut earlier = games.to_vec();
    earlier.sort_by_key(|game| &game.identity.timestamp);
    let later = earlier.split_off(games.len() / 2);
    [earlier, later]
}
