//! Where an idea is cashed in.

use shakmaty::Square;

use crate::board::Step;

/// The move mates, or takes or promotes with a profit on its square.
pub(super) fn collects(step: Step) -> bool {
    step.mates() || (step.takes_or_promotes() && step.exchange_value().is_gain())
}

/// The move that turns `step` into mate or material while the line is still forcing: `step`
/// itself or a later one. `None` if the line as a whole wins nothing.
pub(super) fn of(step: Step) -> Option<Step> {
    if !step.pays() {
        return None;
    }
    let sequel = step.forced_sequel();
    let mut chain = std::iter::once(step).chain(sequel);
    if step.line().mates() {
        chain.find(|step| step.mates())
    } else {
        let ahead = |later: &Step| {
            let line = step.line();
            collects(*later) && (line.gain_before(later.ply()) + later.exchange_value()).is_gain()
        };
        chain.find(ahead)
    }
}

/// Our capture, soon and by force, of the man that stands on `square` after `step`.
pub(super) fn capture_of(step: Step, square: Square) -> Option<Step> {
    let wins = |later: &Step| step.leads_to_capture_of(square, *later);
    // Looking for the capture is cheaper than asking whether the moves before it force.
    step.later().take(3).find(wins)?;
    step.forced_sequel().take(3).find(wins)
}

/// The line goes on long enough after `step` to show whether it wins anything.
pub(super) fn is_played_out(step: Step) -> bool {
    step.follow_up().is_some() || step.is_taken()
}
