//! The move leaves a known line, or walks into a named trap.

use super::{Course, Feature, Shift, Term};
use crate::board::{Opening, Step};

pub(super) const FEATURE: Feature = Feature { name: "opening", shifts };

fn shifts(course: &Course) -> Vec<Shift> {
    Vec::from_iter(springs_trap(course).or_else(|| keeps_to_theory(course)))
}

fn named(shift: Shift, opening: Opening) -> Shift {
    shift.showing(|it| it.titled(opening.name))
}

/// The engine's answer to the mistake is a line that the books know as a trap or a refutation.
fn springs_trap(course: &Course) -> Option<Shift> {
    course.mistake()?;
    let is_trap = |it: &Opening| ["Trap", "Refut"].iter().any(|word| it.name.contains(word));
    let trap = |step: Step| Some((step.ply(), Opening::of(step.after()).filter(is_trap)?));
    let (ply, opening) = course.gains().find_map(trap)?;
    let (first, last) = course.gains().next().zip(course.line.step(ply))?;
    Some(named(Shift::at(first, "trap", Term::Known).showing(|it| it.told_to(last)), opening))
}

/// The better move leads to a named position, and the move that was played to none.
fn keeps_to_theory(course: &Course) -> Option<Shift> {
    let first = course.line.first().filter(|it| it.side() == course.side)?;
    let (last, opening) =
        course.steps().take(3).find_map(|it| Some((it, Opening::of(it.after())?)))?;
    Some(named(Shift::at(first, "theory", Term::Book).showing(|it| it.told_to(last)), opening))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Line, notation};

    #[test]
    fn an_opening_that_is_called_an_attack_is_no_trap() {
        let start = "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3";
        let line = Line::read(notation::position(start).unwrap(), None, "Nf6 Ng5").unwrap();
        assert!(Opening::of(line.end()).unwrap().name.ends_with("Attack"));
        assert!(springs_trap(&Course::of(&line, !line.us())).is_none());
    }
}
