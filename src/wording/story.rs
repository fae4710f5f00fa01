//! A tactic as one story, from its first move to what it wins.

use shakmaty::attacks;

use super::{Script, Wording};
use crate::board::{Haul, Man, Ply, Step, replies};
use crate::motif::{Finding, Rank, offer};
use crate::review::{JudgedBranch, Question, Standing, Tactic, Win};

/// An ending of more half-moves than this is cut short. The variation has the rest.
const LONGEST_ENDING: usize = 6;
/// What a line wins is counted only if no more than so many of its half-moves go untold.
const LONGEST_UNSEEN: usize = 4;

/// The branch of a tactic that shows its idea, ready to be told.
pub(super) struct Story<'a> {
    script: Script<'a>,
    tactic: &'a Tactic,
    branch: &'a JudgedBranch,
}

/// What has been told so far, and the first move that has not.
struct Told {
    text: Option<String>,
    next: Ply,
}

impl<'a> Story<'a> {
    pub fn of(tactic: &'a Tactic, wording: &'a Wording) -> Story<'a> {
        let branch = tactic.shown();
        Story { script: wording.script(&branch.verdict.line), tactic, branch }
    }

    fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.script.wording.say(&["story", key], values)
    }

    fn chapters(&self) -> impl Iterator<Item = &'a Finding> + use<'a> {
        self.tactic.idea().map(|(finding, _)| finding)
    }

    /// The branch's reply is one that they need not choose.
    pub fn is_conditional(&self) -> bool {
        let is_refuted = self.tactic.win == Win::Initiative && self.branch.win.is_some();
        self.tactic.side_line().is_some() || is_refuted
    }

    /// The whole story. `has_move`: the reader has just been given its first move.
    pub fn text(&self, has_move: bool) -> String {
        match self.branch.win {
            None => self.offer(),
            _ if self.branch.question == Question::Threat => self.threat(),
            _ if self.is_conditional() && self.script.end_of_story() > self.branch.reply => {
                self.conditional(has_move)
            }
            _ => self.ending(self.tell(Told { text: None, next: Ply(0) }, self.chapters())),
        }
    }

    /// Only how the idea starts.
    pub fn first_clause(&self) -> Option<String> {
        let idea = self.chapters().next().filter(|finding| finding.profile.rank != Rank::Price);
        idea.map(|it| self.clause(it, Ply(0), it.evidence.ply)).or_else(|| self.bare_offer())
    }

    /// "19.Rf6 offers the rook, and threatens 20.e5, which leads to mate".
    fn bare_offer(&self) -> Option<String> {
        let offer = self.gives_up(self.offered()?);
        let is_mate = |it: &&JudgedBranch| {
            it.question == Question::Threat && matches!(it.win, Some(Win::Mate(_)))
        };
        let threat = self.tactic.branches.iter().find(is_mate).map(|branch| {
            let wording = self.script.wording;
            let (moves, does) =
                Story { script: wording.script(&branch.verdict.line), branch, ..*self }
                    .finish(Ply(2), 1);
            self.which(moves, &does)
        });
        Some(threat.into_iter().fold(offer, |offer, threat| {
            self.say("andThreatens", &[("story", &offer), ("threat", &threat)])
        }))
    }

    /// Adds the findings, each with the moves that lead to it.
    fn tell(&self, mut told: Told, chapters: impl Iterator<Item = &'a Finding>) -> Told {
        for finding in chapters {
            let (ply, last) = (finding.evidence.ply, finding.evidence.told_to);
            let (clause, joint) = match ply < told.next {
                true => (self.script.predicate(finding, Some("named")), "also"),
                false => (self.clause(finding, told.next, last), "then"),
            };
            told.text = Some(self.joined(told.text, joint, clause));
            told.next = told.next.max(Ply(last.0 + 1));
        }
        told
    }

    fn joined(&self, first: Option<String>, joint: &str, second: String) -> String {
        match first {
            Some(first) => self.say(joint, &[("first", &first), ("second", &second)]),
            None => second,
        }
    }

    fn clause(&self, finding: &Finding, from: Ply, to: Ply) -> String {
        let given = self.script.line.step(finding.evidence.ply).filter(|step| step.is_taken());
        let is_price = finding.profile.rank == Rank::Price;
        let is_hypothetical = self.is_conditional() && self.branch.win.is_some();
        let price = given.and_then(offer).filter(|_| !is_price && !is_hypothetical);
        let variant = if price.is_some() { "offered" } else { "named" };
        let does = self.script.predicate(finding, Some(variant));
        let values = [("moves", &self.script.moves(from, to)[..]), ("does", &does[..])];
        match price {
            Some(price) => {
                self.script.wording.say_of(&["story", "sacrificing"], price.piece, &values)
            }
            None => self.say("clause", &values),
        }
    }

    /// The story up to the branch's reply, with the findings that do not rest on that reply.
    fn opening(&self, is_told: impl Fn(&Finding) -> bool) -> Option<String> {
        let bait = Ply(self.branch.reply.0 - 1);
        let mut told = Told { text: None, next: Ply(0) };
        for finding in self.chapters().filter(|finding| is_told(finding)) {
            let mut finding = finding.clone();
            finding.evidence.told_to = finding.evidence.told_to.min(bait);
            let (clause, joint) = match finding.evidence.ply < told.next {
                true => (self.script.predicate(&finding, Some("named")), "also"),
                false => (self.clause(&finding, told.next, finding.evidence.told_to), "then"),
            };
            let next = Ply(finding.evidence.told_to.0 + 1);
            told = Told { text: Some(self.joined(told.text, joint, clause)), next };
        }
        match told.text {
            Some(_) if told.next <= bait => {
                Some(self.joined(told.text, "then", self.script.moves(told.next, bait)))
            }
            text => text,
        }
    }

    /// "16.Qxe5, and if 16...Qxe5, the queen no longer guards d8, and 17.Rd8# mates".
    fn conditional(&self, has_move: bool) -> String {
        let reply = self.branch.reply;
        let consequence = |finding: &Finding| {
            let is_lure = finding.evidence.ply < reply && finding.evidence.told_to >= reply;
            self.script.consequence(finding).filter(|_| is_lure)
        };
        let is_offer = |it: &Finding| it.profile.rank == Rank::Price && reply == Ply(1);
        let opening = self
            .opening(|it| it.evidence.ply < reply && consequence(it).is_none() && !is_offer(it));
        let bare = || {
            let offer = self.bare_offer().filter(|_| {
                self.chapters().all(is_offer)
                    && (self.tactic.chapters.len() == 1 || self.tactic.win == Win::Initiative)
            });
            let moves = || self.script.moves(Ply(0), Ply(reply.0 - 1));
            offer.or_else(|| (!has_move || reply > Ply(1)).then(moves))
        };
        let lured = self
            .chapters()
            .filter_map(consequence)
            .fold(None, |all, next| Some(self.joined(all, "also", next)));
        let key = if lured.is_some() { "if" } else { "ifThen" };
        let later = self.chapters().filter(|finding| finding.evidence.ply > reply);
        let result = self.ending(self.tell(Told { text: lured, next: Ply(reply.0 + 1) }, later));
        let values = [("reply", &self.script.moves(reply, reply)[..]), ("result", &result[..])];
        self.joined(opening.or_else(bare), "side", self.say(key, &values))
    }

    /// "19.Rf6 threatens 20.e5, which leads to mate".
    fn threat(&self) -> String {
        let blow = Ply(2);
        let (moves, does) = match self.chapters().find(|finding| finding.evidence.ply >= blow) {
            Some(finding) => (
                self.script.moves(blow, finding.evidence.told_to),
                self.script.predicate(finding, Some("named")),
            ),
            // After a pass the engine's defence is despair, so only a short win is spelled out.
            None if self.script.line.mates() || self.script.line.len() <= 5 => self.finish(blow, 3),
            None => self.finish(blow, 1),
        };
        let threat = self.which(moves, &does);
        match self.opening(|finding| finding.evidence.ply < blow) {
            Some(story) => self.say("andThreatens", &[("story", &story), ("threat", &threat)]),
            None => {
                let first = self.script.moves(Ply(0), Ply(0));
                self.say("threatens", &[("moves", &first), ("threat", &threat)])
            }
        }
    }

    /// "20.e5, which leads to mate". Of a move that mates, its sign says enough.
    fn which(&self, moves: String, does: &str) -> String {
        match moves.ends_with('#') {
            true => moves,
            false => self.say("which", &[("moves", &moves), ("does", does)]),
        }
    }

    /// A sacrifice that wins nothing by force: how they take it, and how we then stand.
    fn offer(&self) -> String {
        let told = self.tell(Told { text: None, next: Ply(0) }, self.chapters());
        let moves = self.script.moves(told.next.max(Ply(1)), Ply(self.script.line.len()));
        let values = [("moves", &moves[..]), ("stands", &self.stands(self.branch))];
        let opening = told.text.or_else(|| self.offered().map(|it| self.gives_up(it)));
        self.joined(opening, "and", self.say("after", &values))
    }

    /// The piece that the branch's reply takes, where that is more than a trade.
    fn offered(&self) -> Option<Man> {
        let (bait, reply) = self.script.line.first().zip(self.script.line.step(Ply(1)))?;
        reply
            .captured()
            .filter(|man| !man.is_pawn() && replies::offered(bait, reply.played()).is_gain())
    }

    fn gives_up(&self, piece: Man) -> String {
        let first = self.script.moves(Ply(0), Ply(0));
        self.script.wording.say_of(&["story", "offers"], piece, &[("moves", &first)])
    }

    fn stands(&self, branch: &JudgedBranch) -> String {
        let key = match Standing::of(branch.score) {
            Standing::Winning => "winning",
            Standing::Better => "better",
            _ => "level",
        };
        let wording = self.script.wording;
        wording.say(&["story", "stands", key], &[("us", &wording.side(self.script.line.us()))])
    }

    /// After a side line: what the best defence comes to.
    pub fn result(&self) -> Option<String> {
        let (wording, best) = (self.script.wording, &self.tactic.branches[0]);
        let (line, fork) = (&best.verdict.line, self.branch.reply);
        self.branch.win.filter(|_| self.is_conditional())?;
        // The reader sees only the first move of this line, and could not count a long one.
        let gain = match line.len() > fork.0 + LONGEST_UNSEEN {
            true => wording.say(&["words", "material"], &[]),
            false => wording.gain_of(self.tactic).unwrap_or_default(),
        };
        let defence = wording.script(line).moves(fork, fork);
        let differs = !self.script.line.moves().starts_with(line.truncated(fork.0 + 1).moves());
        let is_at_once = line.len() <= fork.0 + 1;
        let key = match self.tactic.win {
            Win::Material(_) if is_at_once => "so",
            Win::Material(_) => "defence",
            _ if self.branch.question == Question::Threat => return None,
            Win::Initiative if Standing::of(best.score) > Standing::Level && differs => "still",
            _ => return None,
        };
        let (us, stands) = (wording.side(line.us()), self.stands(best));
        let values = [("us", &us[..]), ("gain", &gain), ("reply", &defence), ("stands", &stands)];
        Some(super::capitalised(wording.say(&["story", "result", key], &values)))
    }

    /// Our last move that takes, promotes or mates.
    fn last_win(&self) -> Option<Step<'a>> {
        self.script.line.ours().rfind(|step| step.mates() || step.takes_or_promotes())
    }

    fn haul(&self) -> Haul {
        self.script
            .line
            .haul(self.tactic.counts_previous && self.branch.win != Some(Win::Recapture))
    }

    /// What the shown line wins, in words.
    fn gain(&self) -> String {
        let wording = self.script.wording;
        match self.is_conditional() {
            true => wording.gain(&self.haul()),
            false => wording.gain_of(self.tactic).unwrap_or_default(),
        }
    }

    /// The moves from `from` to the end, or the first few where there are more than `most`, and
    /// what they do.
    fn finish(&self, from: Ply, most: usize) -> (String, String) {
        let end = self.script.end_of_story();
        let is_mate = matches!(self.branch.win, Some(Win::Mate(_)));
        let is_cut = end.0 >= from.0 + most || (is_mate && !self.script.line.mates());
        let queens =
            self.last_win().is_some_and(|it| it.promotes_to().is_some() && it.ply() == end);
        let key = match (is_mate, is_cut) {
            (true, true) => "leadsToMate",
            (true, false) => "mates",
            _ if self.branch.win == Some(Win::Recapture) => "winsBack",
            (false, true) => "goesOnToWin",
            (false, false) if queens => "promotes",
            (false, false) => "wins",
        };
        // A line that is cut ends with a move of ours.
        let last = if is_cut { Ply((from.0 + most.min(4) - 1) / 2 * 2) } else { end };
        // How much a long line wins depends on the defence.
        let wording = self.script.wording;
        let gain = if key == "goesOnToWin" {
            wording.say(&["words", "material"], &[])
        } else {
            self.gain()
        };
        let does = wording.say(&["story", "does", key], &[("gain", &gain)]);
        (self.script.moves(from, last.max(from)), does)
    }

    fn ending(&self, Told { text, next }: Told) -> String {
        let line = self.script.line;
        let is_mate = matches!(self.branch.win, Some(Win::Mate(_)));
        let (us, gain) = (self.script.wording.side(line.us()), self.gain());
        let win = self.last_win().filter(|_| !gain.is_empty() || is_mate);
        let is_over = !is_mate && win.is_none_or(|win| win.ply() < next);
        if let Some(story) = text.clone().filter(|_| is_over || next.0 >= line.len()) {
            let says_it_all = is_mate || win.is_none_or(|win| win.promotes_to().is_some());
            let values = [("story", &story[..]), ("gain", &gain[..])];
            return if says_it_all { story } else { self.say("winning", &values) };
        }
        // A lone quiet reply can be left to the reader, unless it moves the man that is
        // taken or opens the way to it.
        let skips = |win: &Step| {
            win.prior().is_some_and(|reply| {
                reply.ply() == next
                    && !reply.played().is_conversion()
                    && !reply.checks()
                    && !reply.is_taken()
                    && !attacks::between(win.from(), win.to()).contains(reply.from())
                    && !is_mate
            })
        };
        let from = win.filter(skips).map_or(next, Step::ply);
        let (moves, does) = self.finish(from, LONGEST_ENDING + usize::from(is_mate));
        let haul = self.haul();
        // "Qxf4 wins a pawn" would read oddly where it takes a bishop.
        let is_net = win.is_some_and(|win| {
            let is_offset = win.captured().is_some_and(|man| *haul.won.get(man.role) == 0);
            self.script.end_of_story() > win.ply() || is_offset
        });
        let is_whole = self.script.end_of_story().0 < from.0 + LONGEST_ENDING;
        let Some(story) = text else {
            // The comment has just said that it is mate.
            let is_said = matches!(self.tactic.win, Win::Mate(_))
                && !self.is_conditional()
                && moves.ends_with('#');
            return if is_said {
                moves
            } else {
                self.say("clause", &[("moves", &moves), ("does", &does)])
            };
        };
        let key = match win {
            _ if !is_whole
                || self.branch.win == Some(Win::Recapture)
                || is_mate != line.mates() =>
            {
                let clause = self.say("clause", &[("moves", &moves), ("does", &does)]);
                return self.joined(Some(story), "and", clause);
            }
            _ if is_mate => "mates",
            Some(win) if win.promotes_to().is_some() && !is_net => "promotes",
            _ if is_net => "nets",
            _ => "wins",
        };
        self.say(key, &[("story", &story), ("moves", &moves), ("gain", &gain), ("us", &us)])
    }
}
