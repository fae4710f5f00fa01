//! "Is this label right?", answered in a sentence.

use serde::Serialize;
use shakmaty::Position;

use super::everyday::kin_of;
use crate::board::{Line, Ply};
use crate::engine::EngineError;
use crate::motif::{Evidence, Finding, Motifs, Verdict};
use crate::review::{Examination, JudgedBranch, MoveReview, Part, Question, Reviewer, Tactic};
use crate::wording::{Setting, Wording};

/// Whether a label is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Ruling {
    /// It is that motif.
    Yes,
    /// The strict rules give it another name, for which players use this one.
    Kin,
    /// It is not.
    No,
}

/// The answer to "is this move that motif?".
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Yes or no.
    pub verdict: Ruling,
    /// The one that was asked about; for [`Ruling::Kin`], the one that the strict rules find.
    pub motif: String,
    /// The answer and its reason, for a player.
    pub text: String,
    /// The moves with which a line that stops early was played on, in SAN.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub continued: Vec<String>,
    /// On the line that shows it.
    #[serde(skip)]
    pub(crate) shown: Verdict,
}

/// The motif that is asked about, and the words to answer in.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub motif: &'a str,
    pub wording: &'a Wording,
}

impl Query<'_> {
    fn finding<'v>(&self, verdict: &'v Verdict) -> Option<&'v Finding> {
        let mut kin = kin_of(self.motif).iter().filter_map(|it| verdict.finding(it));
        let finding =
            verdict.finding(self.motif).or_else(|| kin.find(|it| !it.evidence.incidental));
        finding.filter(|_| !verdict.line.stalemates())
    }

    fn ruling(&self, verdict: &Verdict) -> Ruling {
        match self.finding(verdict) {
            Some(finding) if finding.motif == self.motif => Ruling::Yes,
            Some(_) => Ruling::Kin,
            None => Ruling::No,
        }
    }

    fn evidence<'v>(&self, verdict: &'v Verdict) -> Option<&'v Evidence> {
        let rejected = || verdict.rejection(self.motif).map(|it| &it.evidence);
        self.finding(verdict).map(|it| &it.evidence).or_else(rejected)
    }

    /// The lower, the more the verdict has to say.
    fn silence(&self, verdict: &Verdict) -> (Ruling, bool) {
        (self.ruling(verdict), self.evidence(verdict).is_none())
    }

    /// The rest of an engine's line shows nothing of a look-alike.
    fn up_to_its_point(&self, verdict: &Verdict, given: usize) -> Verdict {
        let point = |it: &Evidence| (it.payoff.max(it.told_to).0 + 1).max(given + 1);
        let rejected = self.evidence(verdict).filter(|_| self.finding(verdict).is_none());
        verdict.truncated(rejected.map_or(verdict.line.len(), point))
    }

    /// From `verdict`, of whose line the first `given` moves were asked about. `main` is on their main line.
    fn answer(&self, verdict: &Verdict, setting: Setting, given: usize, main: &Verdict) -> Answer {
        let (wording, finding) = (self.wording, self.finding(verdict));
        let mut text = match finding {
            Some(it) => wording.yes(&verdict.line, it, setting, it.motif != self.motif),
            None => wording.no(verdict, self.motif, &main.headline),
        };
        let verdict = &self.up_to_its_point(verdict, given);
        let script = wording.script(&verdict.line);
        let continued = script.sans().iter().skip(given).filter(|_| setting == Setting::Played);
        let continued: Vec<_> = continued.map(ToString::to_string).collect();
        if !continued.is_empty() {
            text = format!("{text} {}", wording.played_on(&verdict.line, Ply(given)));
        }
        Answer {
            verdict: self.ruling(verdict),
            motif: finding.map_or(self.motif, |it| it.motif).to_owned(),
            text,
            continued,
            shown: verdict.clone(),
        }
    }

    /// Of a given line. Unless it holds the motif as it stands, the engine plays it on.
    pub fn of_line(
        &self,
        given: &Verdict,
        motifs: &Motifs,
        reviewer: Option<&Reviewer>,
    ) -> Result<Answer, EngineError> {
        let (line, plies) = (&given.line, given.line.len());
        let answer = self.answer(given, Setting::Played, plies, given);
        if answer.verdict != Ruling::No || line.end().is_game_over() {
            return Ok(answer);
        }
        let Some(reviewer) = reviewer else {
            let note = line.stops_early().then(|| format!(" {}", self.wording.stops_early()));
            return Ok(Answer { text: answer.text + &note.unwrap_or_default(), ..answer });
        };
        let mut sequels = reviewer.played_on(line, motifs)?;
        for sequel in &mut sequels {
            // What starts only in the engine's moves is not what was asked about.
            sequel.found.retain(|it| it.evidence.ply < Ply(plies) || it.is_mate_pattern);
            sequel.rejected.retain(|it| it.evidence.ply < Ply(plies));
        }
        let most = sequels.iter().min_by_key(|it| self.silence(it));
        let says_more =
            |it: &&Verdict| line.stops_early() || self.silence(it) < self.silence(given);
        Ok(most
            .filter(says_more)
            .map_or(answer, |it| self.answer(it, Setting::Played, plies, given)))
    }

    /// Of a single move, from its tree.
    pub fn of_move(&self, examination: &Examination) -> Answer {
        let played = examination.verdicts().into_iter().map(|it| (it, Setting::Played));
        let threats = examination.tactic.iter().flat_map(|it| self.told_in(it));
        let most = played.chain(threats).min_by_key(|(it, _)| self.silence(it));
        let (verdict, setting) = most.unwrap_or((examination.verdict(), Setting::Played));
        self.answer(verdict, setting, 1, examination.verdict())
    }

    /// Of a move of a game: what it plays, or else what its review says that it allows or misses.
    pub fn of_game_move(
        &self,
        reviewed: &MoveReview,
        line: &Line,
        reviewer: &Reviewer,
    ) -> Result<Answer, EngineError> {
        let told = reviewed.tactics.iter().flat_map(|it| self.told_in(it));
        let features = reviewed.features.iter().map(|(part, it)| (it, Setting::of(*part)));
        let found = told.chain(features).filter(|(it, _)| self.finding(it).is_some());
        Ok(match found.min_by_key(|&(it, setting)| (setting, self.ruling(it))) {
            Some((verdict, setting)) => self.answer(verdict, setting, verdict.line.len(), verdict),
            None => self.of_move(&reviewer.examine(&line.truncated(1))?),
        })
    }

    /// The branches in which the motif is a part of `tactic`.
    fn told_in<'t>(&self, tactic: &'t Tactic) -> Vec<(&'t Verdict, Setting)> {
        let is_told = |it: &&JudgedBranch| {
            let is_link = |motif| tactic.idea().any(|(link, _)| link.motif == motif);
            self.finding(&it.verdict)
                .is_some_and(|it| is_link(it.motif) || tactic.motifs().contains(&it.motif))
        };
        let placed = |it: &'t JudgedBranch| match (tactic.part, it.question) {
            (Part::Played, Question::Threat) => (&it.verdict, Setting::Threat),
            (part, _) => (&it.verdict, Setting::of(part)),
        };
        tactic.branches.iter().filter(is_told).map(placed).collect()
    }
}
