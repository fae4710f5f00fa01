//! What is kept of one game of a player.

use shakmaty::{Color, KnownOutcome, Outcome};

use super::section::Place;
use crate::board::{Phase, notation};
use crate::report::summary::label;
use crate::review::{GameReview, Judgment, MoveReview, Oversight, Part, Standing, Theme};
use crate::wording::Wording;

/// How much of the clock is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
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
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub phase: Phase,
    pub clock: Option<Clock>,
    /// A mistake or a blunder.
    pub is_error: bool,
}

/// An oversight, or a tactic that was found.
#[derive(Debug)]
pub(super) struct Event {
    pub theme: Theme,
    pub cost: f64,
    pub turn: Turn,
    pub place: Place,
}

#[derive(Debug)]
pub(super) struct PlayedGame {
    /// As in the tags.
    pub name: String,
    /// With the time, so that it sorts.
    pub date: String,
    pub side: Color,
    /// 1, ½ or 0; `None` for a game with no result.
    pub points: Option<f64>,
    pub is_lost_on_time: bool,
    /// Without its variation.
    pub opening: Option<String>,
    pub last_phase: Option<Phase>,
    pub accuracy: Option<f64>,
    pub accuracy_by_phase: [Option<f64>; 3],
    pub turns: Vec<Turn>,
    pub events: Vec<Event>,
    /// Blunders that the comment says were played at once.
    pub hasty: usize,
    /// Where the player last had a winning position, if they ever had one.
    pub last_winning: Option<Place>,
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
    pub fn of(review: &GameReview, side: Color, number: usize, wording: &Wording) -> PlayedGame {
        let (tags, moves) = (&review.game.tags, &review.moves);
        let own = || (0..moves.len()).filter(|&index| moves[index].side() == side);
        let full_clock = own().find_map(|index| moves[index].clock).filter(|it| !it.is_zero());
        let turn = |index: usize| {
            let left = moves[index.checked_sub(2).unwrap_or(index)].clock;
            let share = left.zip(full_clock).map(|(left, full)| left.div_duration_f64(full));
            Turn {
                phase: moves[index].phase,
                clock: share.map(|it| Clock::ALL[usize::from(it <= 0.5) + usize::from(it < 0.2)]),
                is_error: moves[index].judgment >= Some(Judgment::Mistake),
            }
        };
        let game = wording.say(&["report", "game"], &[("number", &number.to_string())]);
        let place = |index: usize| Place {
            game: number,
            index,
            label: format!("{game}, {}", label(&moves[index], wording)),
            fen: notation::fen(moves[index].position()),
        };
        let event =
            |index, theme, cost| Event { theme, cost, turn: turn(index), place: place(index) };
        let oversight = |it: Oversight| event(it.costliest, it.theme, it.cost);
        // A combination is one chance, however many of its moves get a comment.
        let is_found = |it: &MoveReview| {
            it.told().is_some_and(|it| it.part == Part::Played && !it.told_before)
        };
        let found = own()
            .filter(|&index| is_found(&moves[index]))
            .filter_map(|index| Some(event(index, moves[index].theme()?, 0.0)));
        let is_winning =
            |score: crate::board::Score| Standing::of(score.seen_by(side)) == Standing::Winning;
        let last_winning = own().rfind(|&index| is_winning(moves[index].eval_before));
        let stamp = |names: [&str; 2]| {
            names.into_iter().find_map(|name| tags.get(name)).unwrap_or_default()
        };
        let points = points(review.game.result, side);
        let ending = tags.get("Termination").unwrap_or_default().to_lowercase();
        PlayedGame {
            name: tags.player(side).to_owned(),
            date: format!("{} {}", stamp(["UTCDate", "Date"]), stamp(["UTCTime", "Time"])),
            side,
            points,
            is_lost_on_time: points == Some(0.0)
                && (ending.starts_with("time") || ending.ends_with("on time")),
            opening: opening_family(review),
            last_phase: moves.last().map(|it| it.phase),
            accuracy: review.accuracy(side, None),
            accuracy_by_phase: Phase::ALL.map(|phase| review.accuracy(side, Some(phase))),
            turns: own().map(turn).collect(),
            events: review.oversights(side).into_iter().map(oversight).chain(found).collect(),
            hasty: own()
                .filter(|&it| moves[it].haste == Some(crate::review::Haste::Instant))
                .count(),
            last_winning: last_winning.map(place),
        }
    }
}

/// The earlier and the later half of the games by date, or by order where dates are equal.
pub(super) fn halves(games: &[PlayedGame]) -> [Vec<&PlayedGame>; 2] {
    let mut earlier: Vec<_> = games.iter().collect();
    earlier.sort_by_key(|game| &game.date);
    let later = earlier.split_off(games.len() / 2);
    [earlier, later]
}
