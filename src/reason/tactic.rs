//! A tactic: what a move wins against the best defence, and the idea by which it does.

use super::chain::Link;
use super::{Cause, Kind, ledger};
use crate::analysis::Question;
use crate::board::{Line, Pawns, Ply, Score, Step, replies};
use crate::feature::mating_deed;
use crate::motif::keys::{MATE_THREAT, TRAPPED_PIECE};
use crate::motif::names::MATE;
use crate::motif::{Finding, Rank, Verdict, offer};
use shakmaty::Role;

/// The part that a tactic has in a move.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// The move starts it.
    Played,
    /// The better move would have started it.
    Missed,
    /// The move lets the other side start it.
    Allowed,
}

impl Part {
    /// In lower case, as in a `role` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Part::Played => "played",
            Part::Missed => "missed",
            Part::Allowed => "allowed",
        }
    }
}

/// What a tactic achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Win {
    /// In so many moves.
    Mate(u32),
    /// So much, net of what is given for it.
    Material(Pawns),
    /// It only takes back what the move before took.
    Recapture,
    /// A zugzwang, a trade into a won pawn ending, or a saving draw.
    Resource,
    /// The natural reply fails, and the best defence gives up no material by force.
    Initiative,
}

/// What follows a win of material that is too small for its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequel {
    /// An attack on the king.
    Attack,
    /// A pawn heads for promotion.
    Promotion,
    /// More material is threatened.
    Material,
    /// A forced mate.
    Mate,
}

/// A branch of a move's tree, as far as is worth telling, and what the motifs say of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JudgedBranch {
    /// Why this reply was searched.
    pub question: Question,
    /// Its line starts with the tree's own move.
    pub verdict: Verdict,
    /// For the side that makes that move.
    pub score: Score,
    /// The reply that this branch tries.
    pub reply: Ply,
    /// What the line wins, if anything.
    pub win: Option<Win>,
    /// What its first reply takes is not won back.
    pub(crate) stays_given: bool,
    /// Its whole line ends in checks that draw.
    pub(crate) is_perpetual: bool,
}

impl JudgedBranch {
    /// Its reply takes a piece that our first move offers.
    pub(crate) fn takes_offer(&self) -> bool {
        let first = self.verdict.line.first().filter(|it| it.promotes_to().is_none());
        // A piece for two pawns is too little for the motif, and an offer all the same.
        let stays_down = |it: Step| {
            let is_given =
                it.is_taken() && !it.mover().is_pawn() && it.exchange_value() < Pawns::ZERO;
            is_given && it.follow_up().is_none_or(|next| next.standing() < Pawns::ZERO)
        };
        self.reply == Ply(1) && first.is_some_and(|it| offer(it).is_some() || stays_down(it))
    }

    /// And that piece stays given.
    pub(crate) fn is_sacrifice(&self) -> bool {
        self.takes_offer() && self.stays_given
    }

    /// Its reply takes what we offer, or takes back what we took.
    pub(crate) fn tempts(&self) -> bool {
        let Some(reply) = self.verdict.line.step(self.reply) else { return false };
        reply.prior().is_some_and(|bait| {
            let seems_to_pay = replies::offered(bait, reply.played()).is_gain();
            let seems_even = bait.is_taken() && reply.exchange_value() >= Pawns::ZERO;
            reply.played().is_capture()
                && (seems_to_pay || seems_even)
                && !ignores_attack(bait, reply)
        })
    }
}

/// The reply takes something else, and leaves the queen to the attack that it had to answer.
fn ignores_attack(bait: Step, reply: Step) -> bool {
    let capture = reply.reply().filter(|_| !bait.is_taken());
    capture
        .and_then(Step::captured)
        .is_some_and(|man| man.role == Role::Queen && bait.newly_endangers(man.square))
        && Pawns::of_move(reply.played()) < Pawns::of(Role::Queen)
}

/// The tree of what a move played, missed or allowed. The best defence comes first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JudgedTree {
    /// Whose first move it has: the game's, the better one or the other side's reply.
    pub part: Part,
    /// One for each reply that was tried, and for the threat.
    pub branches: Vec<JudgedBranch>,
}

/// A move that the engine's scores bear out, with its result and its idea.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tactic {
    /// Whether the game's move played it, missed it or allowed it.
    pub part: Part,
    /// On the best defence.
    pub verdict: Verdict,
    /// For the side that plays it, against the best defence.
    pub win: Win,
    /// `win` is net of what the move before the line took.
    pub counts_previous: bool,
    /// The line leaves them free moves, so how much it wins is not sure.
    pub is_slow: bool,
    /// What follows, where the material is too little for the score.
    pub sequel: Option<Sequel>,
    /// It was threatened already, and the move did nothing about it.
    pub was_threatened: bool,
    /// An earlier comment has told it, so a reminder will do.
    pub told_before: bool,
    /// The reader needs no telling that a capture takes a piece.
    pub is_terse: bool,
    /// The best defence first.
    pub branches: Vec<JudgedBranch>,
    /// The branch that shows the idea.
    pub(crate) shown: usize,
    /// From the move to its payoff.
    pub(crate) links: Vec<Link>,
    /// What the first move does on its face, where no link says.
    pub(crate) deed: Option<Finding>,
    /// What the `sequel` consists of.
    pub(crate) beside: Option<Box<Cause>>,
}

impl Tactic {
    /// With no links. `branches` start with the best defence.
    pub(super) fn new(part: Part, win: Win, branches: Vec<JudgedBranch>) -> Tactic {
        Tactic {
            part,
            verdict: branches[0].verdict.clone(),
            win,
            counts_previous: win == Win::Recapture,
            is_slow: false,
            sequel: None,
            was_threatened: false,
            told_before: false,
            is_terse: false,
            branches,
            shown: 0,
            links: Vec::new(),
            deed: None,
            beside: None,
        }
    }

    /// It has no idea but the captures.
    pub(crate) fn is_grab(&self) -> bool {
        self.idea().all(|(it, _)| it.profile.rank == Rank::Capture)
    }

    /// Whoever plays its first move has seen all of it, so the odds of that move are those of the tactic.
    pub(crate) fn is_short(&self) -> bool {
        self.win != Win::Resource && self.shown().verdict.line.ours().count() <= 2
    }

    /// With what comes beside it, where that is of the same line.
    pub(super) fn followed_by(self, cause: &Cause) -> Tactic {
        let skipped = usize::from(cause.part == Part::Allowed);
        let told = cause.line.truncated(cause.told_to().0 + 1);
        let own = self.verdict.line.moves();
        let is_same_line = told.moves().iter().skip(skipped).zip(own).all(|(it, own)| it == own);
        // What the first move does has been said by a link, or by the win itself.
        let lead = &cause.findings[0].evidence;
        let is_said = |it: &Finding| {
            it.evidence.ply.0 + skipped == lead.ply.0
                && it.profile.rank != Rank::Capture
                && (!it.evidence.enables || cause.kind() != Kind::King)
        };
        let takes_later = |it: Step| it.ply().0 + skipped > lead.ply.0 && it.played().is_capture();
        let is_collected = cause.kind() != Kind::King && self.verdict.line.ours().any(takes_later);
        let has_threat = self
            .deed
            .as_ref()
            .is_some_and(|it| it.evidence.blow.is_some() || cause.kind() != Kind::King)
            || self.shown().question == Question::Threat;
        let blow = lead.blow.as_ref().map(|it| it.1);
        let is_shown = self.shown().verdict.line.ours().any(|it| Some(it.played()) == blow);
        if is_shown
            || !is_same_line
            || is_collected
            || has_threat
            || self.idea().any(|(it, _)| is_said(it))
        {
            return self;
        }
        let sequel = match cause.kind() {
            Kind::King => Sequel::Attack,
            Kind::Pawns | Kind::Ending => Sequel::Promotion,
            _ => Sequel::Material,
        };
        Tactic { sequel: Some(sequel), beside: Some(Box::new(cause.clone())), ..self }
    }

    /// With no more of its chain than a word on its first move can tell.
    pub(super) fn in_one_move(mut self) -> Tactic {
        let is_own = |(it, _): (&Finding, _)| {
            it.evidence.told_to == Ply(0)
                && (it.profile.rank == Rank::Idea || it.motif == MATE_THREAT)
        };
        let takes = self.verdict.line.first().is_some_and(Step::takes_piece);
        let is_told = !takes
            && self.idea().next().is_some_and(is_own)
            && matches!(self.win, Win::Material(Pawns(2..)));
        self.links.truncate(usize::from(is_told || self.win == Win::Resource));
        let threat = Some(self.shown())
            .filter(|it| it.question == Question::Threat && it.verdict.line.mates());
        let threat = threat.and_then(|it| {
            Some(mating_deed(it.verdict.line.first()?, it.verdict.line.step(Ply(2))?))
        });
        self.deed = self.deed.filter(|it| it.evidence.blow.is_some()).or(threat);
        // What the first move takes is all that a reader can count.
        let first = self.verdict.line.truncated(1).settled();
        if matches!(self.win, Win::Material(_)) && first.gain() > Pawns(1) && !is_told {
            let least = if first.gain() < self.verdict.line.gain() {
                first
            } else {
                self.verdict.line.clone()
            };
            self.verdict = Verdict::bare(least);
        }
        self
    }

    /// Drops a chain that is only the capture of a loose man.
    pub(super) fn forget_capture(&mut self) {
        if self.idea().all(|(it, _)| it.profile.rank == Rank::Capture) {
            self.links.clear();
            self.verdict = self.verdict.clone().setting_aside(|_| true);
        }
    }

    /// The branch that shows the idea: the best defence, or the natural reply that fails.
    pub fn shown(&self) -> &JudgedBranch {
        &self.branches[self.shown]
    }

    /// The first move is a capture that wins all there is to win.
    pub(crate) fn takes_at_once(&self) -> bool {
        let line = &self.verdict.line;
        matches!(self.win, Win::Material(_))
            && line.first().is_some_and(|first| first.exchange_value() >= line.gain())
    }

    /// They buy the idea off with another man than it aims at, so the amount depends on the defence.
    pub(crate) fn is_bought_off(&self) -> bool {
        let (line, Some((lead, _))) = (&self.verdict.line, self.idea().next()) else {
            return false;
        };
        let aims = lead.profile.collects || lead.motif == TRAPPED_PIECE;
        let is_other =
            |it: Step| it.ply() > lead.evidence.ply && !lead.evidence.squares.contains(&it.from());
        aims && self.side_line().is_none() && ledger::gift(line).is_some_and(is_other)
    }

    /// The branch that shows the idea, where that is not the best defence.
    pub fn side_line(&self) -> Option<&JudgedBranch> {
        (self.shown != 0).then(|| self.shown())
    }

    /// The findings that make up the idea, in the order of their moves, each with its line.
    pub fn idea(&self) -> impl Iterator<Item = (&Finding, &Line)> {
        self.links.iter().filter_map(|link| {
            let verdict = &self.branches[link.branch].verdict;
            Some((verdict.finding(link.motif)?, &verdict.line))
        })
    }

    /// The motifs that a comment names: at most two, and mate first.
    pub fn motifs(&self) -> Vec<&'static str> {
        let mate = matches!(self.win, Win::Mate(_)).then_some(MATE);
        mate.into_iter().chain(self.names()).collect()
    }

    /// Those of its links that are named.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> + '_ {
        self.links.iter().filter(|it| it.is_named).map(|it| it.motif)
    }

    /// Shortens the idea to how it starts. A mate whose idea comes later is told by its moves.
    pub(super) fn keep_first_link(&mut self) {
        let is_later = self.idea().next().is_some_and(|(it, _)| it.evidence.told_to > Ply(0));
        let is_later = is_later && !self.branches.iter().any(JudgedBranch::takes_offer);
        let is_threat = self.shown().question == Question::Threat;
        if is_later && !is_threat && matches!(self.win, Win::Mate(_)) {
            self.links.clear();
            self.shown = 0;
        }
        self.links.truncate(1);
    }

    /// A second chance at a tactic that was told, which is not explained again.
    pub fn is_reminder(&self) -> bool {
        self.told_before && self.part != Part::Played
    }

    /// The tactic's score against the best defence, for the side that plays it.
    pub fn score(&self) -> Score {
        self.branches[0].score
    }
}
