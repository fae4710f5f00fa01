//! The prose on one move of a game.

use shakmaty::{Chess, Move, Position};

use super::story::chapters;
use super::{Wording, capitalised};
use crate::board::{Pawns, Ply, Step, notation};
use crate::config::WhyNot;
use crate::motif::Verdict;
use crate::motif::names::{HANGING_PIECE, MATE};
use crate::review::{MoveReview, Part, Remark, Slip, Standing, Tactic, Win};

/// Beyond this an engine's count is often not the shortest, and is left unsaid.
const LONGEST_COUNTED_MATE: u32 = 5;

impl Wording {
    /// `17...Bc5+`.
    pub fn numbered(&self, position: &Chess, played: Move) -> String {
        notation::move_number(position) + &self.san(notation::san(position, played))
    }

    /// The comment on a move; `None` if there is nothing worth saying.
    pub fn comment(&self, reviewed: &MoveReview, why_not: WhyNot) -> Option<String> {
        let mut sentences = vec![self.remark(reviewed)?];
        for (verdict, rejection) in reviewed.look_alikes(why_not) {
            sentences.push(self.script(&verdict.line).rejection(rejection));
        }
        Some(sentences.join(" "))
    }

    /// The comment without its rejections.
    pub fn remark(&self, reviewed: &MoveReview) -> Option<String> {
        let (position, us) = (reviewed.position(), reviewed.position().turn());
        let better = reviewed.best.map(|best| self.numbered(position, best)).unwrap_or_default();
        let (ours, theirs) = (self.side(us), self.side(!us));
        let values = [("better", &better[..]), ("us", &ours[..]), ("them", &theirs[..])];
        Some(match reviewed.remark.as_ref()? {
            Remark::Tactic(tactic) => self.tactic(tactic),
            Remark::Stalemates(missed) => {
                let fact = self.say(&["comments", "stalemates"], &values);
                missed.iter().fold(fact, |fact, tactic| format!("{fact} {}", self.tactic(tactic)))
            }
            Remark::Draws => self.say(&["comments", "draws"], &values),
            Remark::Slip { slip, reply } => {
                let key = match slip {
                    Slip::Win => "win",
                    Slip::Advantage => "advantage",
                    Slip::Worse => "worse",
                    Slip::Losing => "losing",
                    Slip::Ground => "ground",
                };
                let effect = self.say(&["comments", "slip", key], &values);
                let answer = reply
                    .zip(reviewed.position_after())
                    .map(|(reply, after)| self.numbered(&after, reply));
                let frame = if answer.is_some() { "sharp" } else { "quiet" };
                let values = [
                    ("effect", &effect[..]),
                    ("better", &better[..]),
                    ("reply", &answer.unwrap_or_default()),
                ];
                self.say(&["comments", "slip", frame], &values)
            }
            Remark::OnlyMove(standing) => {
                let key = match standing {
                    Standing::Winning => "wins",
                    Standing::Better => "leads",
                    _ => "holds",
                };
                self.say(&["comments", "only", key], &[])
            }
            Remark::Sacrifice(piece) => {
                self.say_of(&["comments", "only", "sacrifice"], *piece, &[])
            }
        })
    }

    pub fn motif_name(&self, motif: &str) -> String {
        self.say(&["motifs", motif, "name"], &[])
    }

    /// What is allowed, missed or played: "a fork", "a back-rank mate in 2".
    fn idea(&self, verdict: &Verdict, win: Win) -> String {
        let pattern = verdict
            .found
            .iter()
            .find(|finding| finding.is_mate_pattern && !finding.evidence.incidental);
        match (win, &chapters(verdict)[..]) {
            (Win::Mate(moves), _) if moves > LONGEST_COUNTED_MATE => {
                self.say(&["words", "forcedMate"], &[])
            }
            (Win::Mate(1), _) if pattern.is_some() => {
                self.motif_name(pattern.map_or(MATE, |finding| finding.motif))
            }
            (Win::Mate(moves), _) => {
                let name = self.motif_name(pattern.map_or(MATE, |finding| finding.motif));
                self.say(&["words", "mateIn"], &[("name", &name), ("count", &moves.to_string())])
            }
            (_, [_]) => self.motif_name(verdict.headline[0]),
            _ => self.say(&["words", "combination"], &[]),
        }
    }

    /// One sentence for a tactic that a move played, missed or allowed.
    pub fn tactic(&self, tactic: &Tactic) -> String {
        let Tactic { verdict, win, .. } = tactic;
        let (line, script) = (&verdict.line, self.script(&verdict.line));
        let haul = line.haul(tactic.counts_previous);
        let gain = match *win {
            Win::Material(net) if tactic.is_slow && net > Pawns(1) => {
                Some(self.say(&["words", "material"], &[]))
            }
            Win::Material(_) => Some(self.gain(&haul)),
            _ => None,
        };
        let hanging = line
            .first()
            .and_then(|first| first.captured())
            .filter(|_| verdict.headline.first() == Some(&HANGING_PIECE));
        // Where they take a piece back elsewhere, it is a swap and not a gift.
        let takes_piece =
            |step: Step| step.takes_piece() && !step.prior().is_some_and(Step::is_taken);
        let is_swap = hanging.is_some() && line.steps().skip(1).step_by(2).any(takes_piece);
        let hanging = hanging.filter(|_| !is_swap);
        let is_mate = matches!(win, Win::Mate(_));
        let key = match (tactic.part, win) {
            (Part::Played, Win::Mate(1)) => "mate",
            (_, Win::Mate(_)) if tactic.told_before => "mateAgain",
            (_, Win::Material(_)) if tactic.told_before => "again",
            (_, Win::Recapture) => "recapture",
            _ if hanging
                .is_some_and(|piece| line.len() == 1 && *win == Win::Material(piece.value())) =>
            {
                "free"
            }
            _ if hanging.is_some() => "hanging",
            _ if is_swap || (verdict.headline.is_empty() && !is_mate) => "material",
            _ => "motif",
        };
        let part = if tactic.was_threatened && !tactic.told_before {
            "ignored"
        } else {
            tactic.part.name()
        };
        let story = match win {
            Win::Mate(moves) if *moves > LONGEST_COUNTED_MATE || !line.mates() => {
                self.say(&["story", "goesOn"], &[("moves", &script.moves(Ply(0), Ply(4)))])
            }
            _ => script.story(verdict, gain.as_deref(), &haul),
        };
        let is_simple =
            hanging.is_some() && line.ours().skip(1).all(|step| !step.played().is_capture());
        let values = [
            ("idea", &self.idea(verdict, *win)[..]),
            ("story", &story),
            ("gain", &gain.unwrap_or_default()),
            ("move", &script.moves(Ply(0), Ply(0))),
            (
                "moves",
                &script.moves(Ply(0), if is_simple { Ply(0) } else { script.end_of_story() }),
            ),
        ];
        capitalised(match hanging {
            Some(piece) => self.say_of(&["comments", part, key], piece, &values),
            None => self.say(&["comments", part, key], &values),
        })
    }
}
