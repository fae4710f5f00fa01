//! The claims that comments make in real games, searched again at a million nodes.

use anyhow::Result;
use kibitzer::board::{Line, Pawns, Ply, notation};
use kibitzer::engine::Search;
use kibitzer::review::{Judgment, Reviewer, Searcher, Tactic, Win};
use kibitzer::wording::Wording;

use crate::corpus::{Sample, in_parallel, percent};
use crate::reference::NODES;

/// The deep line must be ahead for so many half-moves in a row, starting within its first twenty.
const STRETCH: usize = 4;
const HORIZON: usize = 20;

struct Checked {
    /// The deep search mates, or wins material.
    holds: bool,
    /// It also wins as much as was claimed, to within a pawn.
    in_full: bool,
    deep: Line,
}

/// Searches the position after the claim's first move. It counts material in its own way, so
/// that it shares no fault with the code that made the claim.
fn check(tactic: &Tactic, searcher: &Searcher) -> Result<Checked> {
    let (line, first) = (&tactic.verdict.line, tactic.verdict.line.truncated(1));
    let analysis = searcher.search(Search::new(first.end().clone()).at(NODES))?;
    let deep = first.continued(analysis.line);
    let (claimed, owed) = match tactic.win {
        Win::Material(net) => (net, line.gain() - net),
        _ => (line.gain(), Pawns::ZERO),
    };
    let gains: Vec<_> = (1..=deep.len()).map(|plies| deep.gain_before(Ply(plies)) - owed).collect();
    let lasting = gains
        .windows(STRETCH.min(gains.len()))
        .take(HORIZON)
        .filter_map(|run| run.iter().min())
        .max();
    let wins = |least: Pawns| {
        analysis.score.is_mated()
            || (!matches!(tactic.win, Win::Mate(_))
                && !analysis.score.mates()
                && lasting >= Some(&least))
    };
    Ok(Checked { holds: wins(Pawns(1)), in_full: wins((claimed - Pawns(1)).max(Pawns(1))), deep })
}

pub fn run(sample: &Sample) -> Result<()> {
    if sample.games == 0 {
        return Ok(());
    }
    let reviewer = Reviewer::new(sample.config()?)?;
    let wording = Wording::new(&reviewer.config)?;
    let reviews = sample.reviews(&reviewer)?;
    let moves = || reviews.iter().flat_map(|review| &review.moves);
    let blunders: Vec<_> =
        moves().filter(|reviewed| reviewed.judgment == Some(Judgment::Blunder)).collect();
    let concrete = blunders.iter().filter(|reviewed| reviewed.told().is_some()).count();
    println!(
        "\nIn {} games, blunders with a motif, material or mate as their reason: {} of {}",
        reviews.len(),
        percent(concrete, blunders.len()),
        blunders.len()
    );

    let claims: Vec<_> = moves()
        .filter_map(|reviewed| reviewed.told())
        .filter(|tactic| !matches!(tactic.win, Win::Resource | Win::Initiative))
        .collect();
    let checked = in_parallel(&claims, |tactic| check(tactic, &reviewer.searcher()))?;
    let share = |test: fn(&Checked) -> bool| {
        percent(checked.iter().filter(|it| test(it)).count(), checked.len())
    };
    println!(
        "Claims to win material or to mate that hold: {} of {}; in full: {}",
        share(|it| it.holds),
        checked.len(),
        share(|it| it.in_full)
    );
    for (tactic, checked) in claims.iter().zip(&checked).filter(|(_, checked)| !checked.in_full) {
        println!(
            "\n{}: {}",
            if checked.holds { "less" } else { "fails" },
            notation::fen(tactic.verdict.line.start())
        );
        println!(
            "  {}\n  deep: {}",
            wording.tactic(tactic),
            wording.script(&checked.deep.truncated(HORIZON)).all_moves()
        );
    }
    Ok(())
}
