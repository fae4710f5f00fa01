//! A tactic as one story, from its first move to what it wins.

use std::cell::Cell;

use shakmaty::Position;

use super::{Script, Wording};
use crate::board::{Haul, Man, Pawns, Ply, Step, replies};
use crate::motif::keys::{BACK_RANK_MATE, DESPERADO, INTERFERENCE};
use crate::motif::{Finding, Rank, offer};
use crate::review::{JudgedBranch, Part, Question, Standing, Tactic, Win};

/// An ending of more half-moves than this is cut short. The variation has the rest.
const LONGEST_ENDING: usize = 6;
/// A mate of up to so many half-moves is spelled out.
const LONGEST_MATE: usize = 9;
/// What a line wins is counted only if no more than so many of its half-moves go untold.
const LONGEST_UNSEEN: usize = 4;

/// The branch of a tactic that shows its idea, ready to be told.
pub(super) struct Story<'a> {
    script: Script<'a>,
    tactic: &'a Tactic,
    branch: &'a JudgedBranch,
    /// The motif that the sentence has named already.
    headline: Option<&'static str>,
    /// Set until the first clause has said that its move is allowed or missed.
    opener: Cell<Option<Part>>,
}

/// What has been told so far, and the first move that has not.
#[derive(Default)]
struct Told {
    text: Option<String>,
    next: Ply,
}

impl<'a> Story<'a> {
    pub fn of(
        tactic: &'a Tactic,
        headline: Option<&'static str>,
        wording: &'a Wording,
    ) -> Story<'a> {
        let (branch, opener) = (tactic.shown(), Cell::default());
        Story { script: wording.script(&branch.verdict.line), tactic, branch, headline, opener }
    }

    fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.script.wording.say(&["story", key], values)
    }

    fn links(&self) -> impl Iterator<Item = &'a Finding> + use<'a> {
        self.tactic.deed.iter().chain(self.tactic.idea().map(|(finding, _)| finding))
    }

    /// The branch's reply is one that they need not choose.
    pub fn is_conditional(&self) -> bool {
        let is_refuted = self.tactic.win == Win::Initiative && self.branch.win.is_some();
        self.tactic.side_line().is_some() || is_refuted
    }

    /// The whole story.
    pub fn text(&self) -> String {
        match self.branch.win {
            None => self.offer(),
            _ if self.branch.question == Question::Threat => self.threat(),
            _ if self.is_conditional() && self.script.end_of_story() > self.branch.reply => {
                self.conditional()
            }
            _ => self.ending(self.tell(Told::default(), self.links(), None)),
        }
    }

    /// The story as a sentence of its own: "allows 19...Bg5, which pins …".
    pub fn opened<T>(&self, tell: impl FnOnce(&Self) -> T) -> T {
        self.opener.set(Some(self.tactic.part).filter(|&part| part != Part::Played));
        tell(self)
    }

    /// Only how the idea starts, and what it wins.
    pub fn in_brief(&self) -> String {
        let first =
            self.tactic.idea().next().map(|(it, _)| it).filter(|it| {
                it.evidence.ply < self.branch.reply || self.tactic.side_line().is_none()
            });
        let deed = self
            .tactic
            .deed
            .as_ref()
            .filter(|it| self.headline.is_none() && it.evidence.blow.is_some());
        let idea = first.or(deed).filter(|it| it.profile.rank != Rank::Price);
        let gain = self.script.wording.gain_of(self.tactic);
        // What is given up and then won back is confusing without the line.
        let tell = |it: &Finding| match gain {
            Some(_) => {
                self.clause(&self.script.moves(Ply(0), it.evidence.ply), &self.predicate(it))
            }
            None => self.link(it, Ply(0), it.evidence.ply),
        };
        let queens = idea.is_some_and(|it| it.profile.rank == Rank::Goal);
        match (idea.map(tell), &gain) {
            (Some(story), Some(gain)) if !queens => {
                self.say("winning", &[("story", &story), ("gain", gain)])
            }
            (Some(story), _) => story,
            (None, _) => self.text(),
        }
    }

    /// For a story that is too long to tell: its first move, and what comes of it.
    pub fn in_a_word(&self) -> String {
        let (wording, first) = (self.script.wording, self.script.moves(Ply(0), Ply(0)));
        let story = match (self.tactic.win, wording.gain_of(self.tactic)) {
            (Win::Mate(_), _) => self.opened(|it| it.clause(&first, &it.does("leadsToMate", &[]))),
            (_, Some(gain)) => {
                self.opened(|it| it.clause(&first, &it.does("goesOnToWin", &[("gain", &gain)])))
            }
            _ => self.opened(Self::first_move).unwrap_or(first),
        };
        wording.say(&["comments", "played", "initiative"], &[("story", &story)])
    }

    /// "19...Bg5 pins the queen"
    fn clause(&self, moves: &str, does: &str) -> String {
        let values = [("moves", moves), ("does", does)];
        match self.opener.take() {
            // A deed that has a clause of its own does not fit into another.
            Some(part) if does.contains(',') => {
                self.script.wording.say(&["story", "starts", part.name()], &values)
            }
            Some(part) => self.script.wording.say(&["story", "opens", part.name()], &values),
            None => self.say("clause", &values),
        }
    }

    fn does(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.script.wording.say(&["story", "does", key], values)
    }

    fn joined(&self, first: Option<String>, joint: &str, second: String) -> String {
        match first {
            Some(first) => self.say(joint, &[("first", &first), ("second", &second)]),
            None => second,
        }
    }

    fn predicate(&self, finding: &Finding) -> String {
        self.script.predicate(finding, (self.headline == Some(finding.motif)).then_some("named"))
    }

    /// Adds the findings, each with the moves that lead to it, and none beyond `until`.
    fn tell(
        &self,
        mut told: Told,
        links: impl Iterator<Item = &'a Finding>,
        until: Option<Ply>,
    ) -> Told {
        for finding in links {
            // It is our move that lures, so their reply is told with what follows.
            let own = if finding.motif == INTERFERENCE {
                finding.evidence.told_to
            } else {
                finding.evidence.ply
            };
            let is_lure = finding.evidence.told_to.0 == finding.evidence.ply.0 + 1
                && self.script.line.len() > own.0 + 2;
            let last = until
                .into_iter()
                .fold(if is_lure { own } else { finding.evidence.told_to }, Ply::min);
            let (clause, joint) = match finding.evidence.ply < told.next {
                true => (self.predicate(finding), "also"),
                false => (self.link(finding, told.next, last), "next"),
            };
            // The reply that a second link speaks of is still to be shown.
            let shown = if finding.evidence.ply < told.next { told.next } else { Ply(last.0 + 1) };
            told = Told { text: Some(self.joined(told.text, joint, clause)), next: shown };
        }
        told
    }

    fn link(&self, finding: &Finding, from: Ply, to: Ply) -> String {
        let given = self.script.line.step(finding.evidence.ply).filter(|step| step.is_taken());
        let is_hypothetical = self.is_conditional() && self.branch.win.is_some();
        let price = given.and_then(offer).filter(|_| {
            finding.profile.rank != Rank::Price && finding.motif != DESPERADO && !is_hypothetical
        });
        let does = match price {
            Some(price) => {
                let does = self.script.predicate(finding, Some("offered"));
                self.script.wording.say_of(
                    &["story", "does", "givesUp"],
                    price.piece,
                    &[("does", &does)],
                )
            }
            None => self.predicate(finding),
        };
        self.clause(&self.script.moves(from, to), &does)
    }

    /// What the first move is, where no link says: "19.Rf6 offers the rook", "16.Qxe5 wins a knight".
    fn first_move(&self) -> Option<String> {
        let (wording, first) = (self.script.wording, self.script.line.first()?);
        let gain = wording.gain_of(self.tactic).filter(|_| self.wins_at_once());
        let does = match (gain, self.offered(), first.captured()) {
            (Some(gain), ..) => self.does("wins", &[("gain", &gain)]),
            (_, Some(piece), _) => wording.say_of(&["story", "does", "offers"], piece, &[]),
            (.., Some(piece)) => wording.say_of(&["story", "does", "takes"], piece, &[]),
            _ => return None,
        };
        Some(self.clause(&self.script.moves(Ply(0), Ply(0)), &does))
    }

    fn wins_at_once(&self) -> bool {
        self.tactic.verdict.line.len() <= 2 && self.branch.reply == Ply(1)
    }

    /// "16.Qxe5 wins a knight: if 16...Qxe5, the queen no longer guards d8, and 17.Rd8# mates".
    fn conditional(&self) -> String {
        let (reply, wording) = (self.branch.reply, self.script.wording);
        let bait = Ply(reply.0 - 1);
        let consequence = |finding: &Finding| {
            let is_lure = finding.evidence.ply < reply && finding.evidence.told_to >= reply;
            self.script.consequence(finding).filter(|_| is_lure)
        };
        let is_early = |it: &&Finding| {
            it.evidence.ply < reply && consequence(it).is_none() && it.profile.rank != Rank::Price
        };
        let told = self.tell(Told::default(), self.links().filter(is_early), Some(bait));
        let gain = wording.gain_of(self.tactic).filter(|_| self.wins_at_once());
        let bare = || {
            let moves = self.script.moves(told.next, bait);
            match self.opener.take() {
                Some(part) => wording.say(&["story", "names", part.name()], &[("moves", &moves)]),
                None => moves,
            }
        };
        let (opening, is_sentence) = match (told.text.clone(), gain) {
            (Some(story), Some(gain)) => {
                (self.say("winning", &[("story", &story), ("gain", &gain)]), true)
            }
            (Some(story), _) if told.next <= bait => {
                (self.joined(Some(story), "then", bare()), false)
            }
            (Some(story), _) => (story, true),
            _ => match (bait == Ply(0)).then(|| self.first_move()).flatten() {
                Some(story) => (story, true),
                None => (bare(), false),
            },
        };
        let lured = self.links().find_map(consequence);
        let key = if lured.is_some() { "if" } else { "ifThen" };
        let later = self.links().filter(|finding| finding.evidence.ply > reply);
        let mut told = self.tell(Told { text: None, next: Ply(reply.0 + 1) }, later, None);
        told.text = told.text.map(|it| self.joined(lured.clone(), "and", it)).or(lured);
        let result = self.ending(told);
        let values = [("reply", &self.script.moves(reply, reply)[..]), ("result", &result[..])];
        match is_sentence {
            true => self.joined(Some(opening), "side", super::capitalised(self.say(key, &values))),
            false => self.joined(Some(opening), "and", self.say(key, &values)),
        }
    }

    /// "19.Rf6 threatens 20.e5, which leads to mate".
    fn threat(&self) -> String {
        let blow = Ply(2);
        let (moves, does) = match self.links().find(|finding| finding.evidence.ply >= blow) {
            Some(finding) => {
                (self.script.moves(blow, finding.evidence.told_to), self.predicate(finding))
            }
            // After a pass the engine's defence is despair, so only a short win is spelled out.
            None if self.script.line.len() <= 5 => self.finish(blow, 3),
            None => self.finish(blow, 1),
        };
        let threat = match moves.ends_with('#') {
            true if self.is_back_rank() => self.say("backRank", &[("moves", &moves)]),
            true => moves,
            false => self.say("which", &[("moves", &moves), ("does", &does)]),
        };
        let early = self.links().filter(|finding| finding.evidence.ply < blow);
        match self.tell(Told::default(), early, Some(Ply(0))).text {
            Some(story) => self.say("andThreatens", &[("story", &story), ("threat", &threat)]),
            None => {
                let does = self.does("threatens", &[("threat", &threat)]);
                self.clause(&self.script.moves(Ply(0), Ply(0)), &does)
            }
        }
    }

    /// The line ends in a back-rank mate, and the sentence has not said so.
    fn is_back_rank(&self) -> bool {
        let is_said = matches!(self.tactic.win, Win::Mate(_))
            && self.tactic.verdict.finding(BACK_RANK_MATE).is_some();
        self.branch.verdict.finding(BACK_RANK_MATE).is_some() && !is_said
    }

    /// A sacrifice that wins nothing by force: how they take it, and how we then stand.
    fn offer(&self) -> String {
        let links = self.links().filter(|it| it.profile.rank != Rank::Price);
        let told = self.tell(Told::default(), links, None);
        let opening = told.text.or_else(|| self.first_move());
        let last = self.script.line.ours().take(3).last().map_or(Ply(0), Step::ply);
        let from = told.next.max(Ply(1));
        let after = |from: Ply| {
            let moves = self.script.moves(from, last.max(from));
            self.say("after", &[("moves", &moves), ("stands", &self.stands(self.branch))])
        };
        // Where they do better to decline, the line is only why.
        if from == Ply(1) && self.stands(self.branch) != self.stands(&self.tactic.branches[0]) {
            let values =
                [("reply", &self.script.moves(from, from)[..]), ("result", &after(Ply(2)))];
            return self.joined(opening, "side", super::capitalised(self.say("ifThen", &values)));
        }
        self.joined(opening, "and", after(from))
    }

    /// The piece that the branch's reply takes, where that is more than a trade.
    fn offered(&self) -> Option<Man> {
        let (bait, reply) = self.script.line.first().zip(self.script.line.step(Ply(1)))?;
        reply.captured().filter(|_| replies::offered(bait, reply.played()).is_gain())
    }

    fn stands(&self, branch: &JudgedBranch) -> String {
        let key = match Standing::of(branch.score) {
            _ if branch.is_perpetual => "perpetual",
            Standing::Winning => "winning",
            Standing::Better => "better",
            _ => "level",
        };
        let wording = self.script.wording;
        wording.say(&["story", "stands", key], &[("us", &wording.side(self.script.line.us()))])
    }

    /// After a side line: what the best defence comes to.
    pub fn result(&self) -> Option<String> {
        let (wording, fork) = (self.script.wording, self.branch.reply);
        let line = &self.tactic.verdict.line;
        let is_threat = self.branch.question == Question::Threat;
        let best = Some(&self.tactic.branches[0]).filter(|_| self.is_conditional())?;
        let defence = wording.script(line).moves(fork, fork);
        let Some(gain) = wording.gain_of(self.tactic) else {
            let differs = !self.script.line.moves().starts_with(line.truncated(fork.0 + 1).moves());
            let is_said =
                self.branch.win.is_none() && self.stands(self.branch) == self.stands(best);
            let is_told = self.tactic.win == Win::Initiative && differs && !is_threat && !is_said;
            let values = [("reply", &defence[..]), ("stands", &self.stands(best))];
            return is_told.then(|| wording.say(&["story", "result", "still"], &values));
        };
        // The reader sees only the first move of this line, and could not count a long one.
        let is_long = line.len() > fork.0 + if is_threat { 2 } else { LONGEST_UNSEEN };
        let gain = if is_long { wording.say(&["words", "material"], &[]) } else { gain };
        let key = match () {
            _ if is_threat => "parry",
            _ if self.wins_at_once() => return None,
            _ if line.len() <= fork.0 + 1 => "so",
            _ => "defence",
        };
        let us = wording.side(line.us());
        let values = [("us", &us[..]), ("gain", &gain), ("reply", &defence)];
        Some(super::capitalised(wording.say(&["story", "result", key], &values)))
    }

    /// Our last move that takes, promotes or mates.
    fn last_win(&self) -> Option<Step<'a>> {
        self.script.line.ours().rfind(|step| step.mates() || step.takes_or_promotes())
    }

    fn haul(&self) -> Haul {
        super::gain::haul(
            self.script.line,
            self.tactic.counts_previous && self.branch.win != Some(Win::Recapture),
        )
    }

    /// What the shown line wins, in words.
    fn gain(&self) -> String {
        let wording = self.script.wording;
        let haul = self.haul();
        match self.is_conditional() {
            // What a queen costs depends on how they play on, in a line that nobody should.
            true if haul.won.queen == 1
                && self.branch.win.is_some_and(|it| matches!(it, Win::Material(Pawns(3..)))) =>
            {
                wording.say(&["pieces", "queen", "won"], &[])
            }
            true => wording.gain(&haul),
            false => wording.gain_of(self.tactic).unwrap_or_default(),
        }
    }

    /// The moves from `from` to the end, or the first few where there are more than `most`, and
    /// what they do.
    fn finish(&self, from: Ply, most: usize) -> (String, String) {
        let end = self.script.end_of_story();
        let is_mate = matches!(self.branch.win, Some(Win::Mate(_)));
        // The moves after a quiet one are one road of many.
        let is_quiet = |it: &Step| {
            it.ply() > from
                && !it.takes_or_promotes()
                && !it.is_forcing()
                && !it.before().is_check()
        };
        let quiet = self
            .script
            .line
            .ours()
            .find(is_quiet)
            .filter(|_| self.tactic.is_slow && self.tactic.win != Win::Material(Pawns(1)));
        let most = quiet.map_or(most, |it| most.min(it.ply().0 - from.0));
        let is_cut = end.0 >= from.0 + most || (is_mate && !self.script.line.mates());
        let queens =
            self.last_win().is_some_and(|it| it.promotes_to().is_some() && it.ply() == end);
        let key = match (is_mate, is_cut) {
            (true, true) => "leadsToMate",
            (true, false) if self.is_back_rank() => "backRank",
            (true, false) => "mates",
            _ if self.branch.win == Some(Win::Recapture) => "winsBack",
            _ if self.branch.win == Some(Win::Resource) => "draws",
            (false, true) => "goesOnToWin",
            (false, false) if queens => "promotes",
            (false, false) => "wins",
        };
        // A line that is cut ends with a move of ours.
        let last = if is_cut { Ply((from.0 + most.min(4) - 1) / 2 * 2) } else { end };
        // How much a long line wins depends on the defence.
        let material = self.script.wording.say(&["words", "material"], &[]);
        let Haul { won, lost, .. } = self.haul();
        let is_tally = won.iter().chain(lost.iter()).filter(|&&it| it > 0).count() > 2;
        let gain = if is_cut && (is_tally || won.pawn > 1) { material } else { self.gain() };
        (self.script.moves(from, last.max(from)), self.does(key, &[("gain", &gain)]))
    }

    fn ending(&self, Told { text, next }: Told) -> String {
        let line = self.script.line;
        let is_mate = matches!(self.branch.win, Some(Win::Mate(_)));
        let (us, gain) = (self.script.wording.side(line.us()), self.gain());
        let win = self.last_win().filter(|_| !gain.is_empty() || is_mate);
        let is_over = !is_mate && win.is_none_or(|win| win.ply() < next);
        if let Some(story) = text.clone().filter(|_| is_over || next.0 >= line.len()) {
            let says_it_all = is_mate
                || (self.tactic.win == Win::Initiative && self.branch.win == Some(Win::Recapture))
                || win.is_none_or(|win| win.promotes_to().is_some());
            let values = [("story", &story[..]), ("gain", &gain[..])];
            return if says_it_all { story } else { self.say("winning", &values) };
        }
        let from = next;
        let (moves, does) = self.finish(from, if is_mate { LONGEST_MATE } else { LONGEST_ENDING });
        // Nothing but their reply would be left to show.
        if let Some(story) = text
            .as_ref()
            .filter(|_| !is_mate && from.0 % 2 == 1 && moves == self.script.moves(from, from))
        {
            return self.say("winning", &[("story", story), ("gain", &gain)]);
        }
        let haul = self.haul();
        // "Qxf4 wins a pawn" would read oddly where it takes a bishop.
        let is_net = win.is_some_and(|win| {
            let is_offset = win.captured().is_some_and(|man| *haul.won.get(man.role) == 0);
            self.script.end_of_story() > win.ply() || is_offset
        });
        let is_whole = moves == self.script.moves(from, self.script.end_of_story());
        let Some(story) = text else {
            // The comment has just said that it is mate.
            let is_said = matches!(self.tactic.win, Win::Mate(_))
                && !self.is_conditional()
                && self.opener.get().is_none();
            return match (is_said, moves.ends_with('#')) {
                (true, true) => moves,
                (true, false) => self.say("begins", &[("moves", &moves)]),
                _ => self.clause(&moves, &does),
            };
        };
        let key = match win {
            _ if !is_whole
                || self.branch.win == Some(Win::Recapture)
                || is_mate != line.mates()
                || self.is_back_rank() =>
            {
                return self.joined(Some(story), "and", self.clause(&moves, &does));
            }
            _ if is_mate => "mates",
            Some(win) if win.promotes_to().is_some() && !is_net => "promotes",
            _ if is_net => "nets",
            _ => "wins",
        };
        self.say(key, &[("story", &story), ("moves", &moves), ("gain", &gain), ("us", &us)])
    }
}
