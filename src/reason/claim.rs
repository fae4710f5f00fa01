//! From a tree to a tactic: its payoff, the chain that leads there, and why nothing more is claimed.

use shakmaty::{Move, Position, Role};

use super::chain::Link;
use super::ledger::Count;
use super::limits::{
    A_PAWN, A_PAWN_AT_LEAST, A_PIECE, FORCED_LENGTH, LASTING, SHORT_MATE, SURE_LENGTH,
};
use super::payoff::{self, Payoff, mate_in};
use super::{
    JudgedBranch, JudgedTree, Part, Sequel, Stakes, Tactic, Unsaid, Why, Win, chain, examine,
    ledger, undo,
};
use crate::analysis::{Branch, Question, Tree, Witness, is_worse};
use crate::board::{Line, Pawns, Ply, Score, Standing, Step, mating, replies};
use crate::feature::{attack_by_mover, is_attacked_in, mating_deed, opening_of_lines, pressure_of};
use crate::motif::keys::{DISCOVERED_ATTACK, MATE_THREAT, SELF_NAMING};
use crate::motif::{Actor, Finding, Motifs, Oracle, Rank, Reason, Verdict};

/// The motifs, and the engine for what they and a proof ask of it.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub motifs: &'a Motifs,
    pub oracle: Option<&'a dyn Oracle>,
    pub witness: Option<&'a dyn Witness>,
}

/// What a tree comes to.
pub struct Claim {
    pub tree: JudgedTree,
    pub tactic: Option<Tactic>,
    pub unsaid: Vec<Unsaid>,
}

impl Judge<'_> {
    /// See [`Witness::continues`].
    pub(super) fn ask(&self, stem: &Line, barred: &[Move]) -> Option<Branch> {
        self.witness.filter(|_| !stem.end().is_game_over())?.continues(stem, barred)
    }

    pub fn claim(&self, tree: &Tree, stakes: &Stakes) -> Claim {
        let mut tree = tree.clone();
        if !tree.best.score.mates() && !tree.is_deep {
            tree.best.line = examine::amended(&tree.best.line, stakes.owed, *self);
        }
        let tree = &tree;
        let claim = self.claim_of(tree, stakes, payoff::of(tree, stakes, *self));
        match claim.tactic.as_ref().map_or(Ok(()), is_accounted_for) {
            Ok(()) => claim,
            Err(why) => self.claim_of(tree, stakes, Err(why)),
        }
    }

    fn claim_of(&self, tree: &Tree, stakes: &Stakes, payoff: Result<Payoff, Why>) -> Claim {
        let part = stakes.part;
        let result = payoff.as_ref().ok().map(|it| it.win);
        let best = match &payoff {
            Ok(it) => {
                let by = Branch { question: Question::Best, reply: Ply(1), ..it.by.clone() };
                self.judged(&by, it.line.clone(), result)
            }
            Err(_) => self.side_line(&tree.best, &tree.best, stakes),
        };
        // A branch that leaves the best defence only after the win has nothing to add.
        let told = best.verdict.line.moves();
        let differs = |it: &&Branch| {
            !it.line.moves().starts_with(told) || (told.len() == 1 && it.question != Question::Best)
        };
        let others =
            tree.branches().filter(differs).map(|it| self.side_line(it, &tree.best, stakes));
        let others: Vec<_> = others.map(as_side_line).collect();
        let mut branches: Vec<_> = [best].into_iter().chain(others).collect();
        let chain = chain::of(&mut branches, result, *self);

        let no_payoff = payoff.as_ref().err().copied();
        let mut unsaid = Vec::from_iter(no_payoff.map(|why| Unsaid { part, motif: None, why }));
        for (motif, why) in chain.left_out {
            let is_link = chain.links.iter().any(|it| it.motif == motif);
            if !is_link && unsaid.iter().all(|it| it.motif != Some(motif)) {
                unsaid.push(Unsaid { part, motif: Some(motif), why });
            }
        }
        let shown = match chain.links[..] {
            [] => shown_without_links(&branches, result, part),
            _ => Some(chain.shown),
        };
        let is_to_the_point = !matches!(no_payoff, Some(Why::NoDifference | Why::NotBorneOut))
            && Standing::of(branches[0].score) >= Standing::Level;
        let win = result.or(shown.filter(|_| is_to_the_point).map(|_| Win::Initiative));
        let deed = deed(&branches, shown.unwrap_or(0), &chain.links)
            .filter(|_| !matches!(win, Some(Win::Mate(_) | Win::Resource)));
        let sequel = win.and_then(|it| self.sequel(&tree.best, &branches[0].verdict.line, it));
        // The name of what wins a pawn would pass for the point of an attack.
        let is_named = sequel != Some(Sequel::Attack);
        let named = |it: Link| Link {
            is_named: it.is_named && (is_named || SELF_NAMING.contains(&it.motif)),
            ..it
        };
        let tactic = win.map(|win| Tactic {
            // Beside a large win, the words leave out a pawn that the move before took.
            counts_previous: stakes.owed.is_gain()
                && (part == Part::Allowed
                    || stakes.owed > Pawns(1)
                    || !matches!(win, Win::Material(Pawns(4..)))),
            is_slow: payoff
                .is_ok_and(|it| !it.is_forced || (tree.is_deep && it.line.len() > FORCED_LENGTH)),
            sequel,
            shown: shown.unwrap_or(0),
            deed,
            links: chain.links.into_iter().map(named).collect(),
            ..Tactic::new(part, win, branches.clone())
        });
        Claim { tree: JudgedTree { part, branches }, tactic, unsaid }
    }

    /// What else the score stands on, where the material that `won` leaves is far too little for it.
    fn sequel(&self, best: &Branch, won: &Line, win: Win) -> Option<Sequel> {
        let Win::Material(net) = win else { return None };
        if best.score.mates() {
            return Some(Sequel::Mate);
        }
        let lead = Pawns::lead(won.start().board(), won.us()) + won.gain();
        let is_more = |size: i32| size >= A_PAWN + A_PAWN_AT_LEAST;
        let is_attack = net == Pawns(1)
            && Standing::of(best.score) > Standing::Level
            && is_more(best.score.centipawns() - A_PAWN * lead.0)
            && is_attacked_in(&best.line, won.us())
            && undo::attack(&best.line, won.us(), *self)
                .map_or(Standing::of(best.score) == Standing::Winning, is_more);
        is_attack.then_some(Sequel::Attack)
    }

    fn side_line(&self, branch: &Branch, best: &Branch, stakes: &Stakes) -> JudgedBranch {
        let line = &branch.line;
        // A pawn at the end of a long line is not what an offer is made for.
        let is_near = |it: &Count| it.net > Pawns(1) || it.line.len() <= SURE_LENGTH + 2;
        let won = || {
            ledger::first_win(line, stakes.owed)
                .filter(is_near)
                .map(|it| (it.line, Win::Material(it.net)))
        };
        let regained = || {
            let count = ledger::counts(line, stakes.owed - Pawns(1)).next();
            count.filter(|_| stakes.owed > Pawns(1)).map(|it| (it.line, Win::Recapture))
        };
        let material = || {
            let (won, win) =
                won().or_else(regained).filter(|_| !is_worse(branch.score, best.score))?;
            Some((line.truncated(won.len().max(branch.reply.0 + 1)), win))
        };
        let (line, win) = match mate_in(branch).or_else(material) {
            Some((line, win)) => (line, Some(win)),
            None => (ledger::opening_moves(line, branch.reply.0 + SURE_LENGTH - 1), None),
        };
        // Only the best defence is worth an engine's time for the motifs that need scores.
        let oracle = self.oracle.filter(|_| branch.question == Question::Best);
        Judge { oracle, ..*self }.judged(branch, line, win)
    }

    fn judged(&self, branch: &Branch, line: Line, win: Option<Win>) -> JudgedBranch {
        let verdict = self.motifs.judge_preferring(line, self.oracle, chain::turn);
        let verdict = match with_a_queen(&verdict) {
            Some(line) => self.motifs.judge_preferring(line, self.oracle, chain::turn),
            None => verdict,
        };
        JudgedBranch {
            question: branch.question,
            verdict,
            score: branch.score,
            reply: branch.reply,
            win,
            stays_given: stays_given(branch),
            is_perpetual: branch.score == Score::DRAW && ends_in_checks(&branch.line),
        }
    }
}

/// A win that comes slowly, or by a man that they throw away, is a claim only if something shows why.
fn is_accounted_for(tactic: &Tactic) -> Result<(), Why> {
    let (line, Win::Material(_)) = (&tactic.verdict.line, tactic.win) else { return Ok(()) };
    let threatens = tactic.deed.as_ref().is_some_and(|it| it.evidence.blow.is_some());
    if threatens || !tactic.links.is_empty() || tactic.side_line().is_some() {
        return Ok(());
    }
    Why::Despair.unless(ledger::gift(line).is_none())?;
    Why::NotForced.unless(
        !tactic.is_slow
            || line.len() <= SURE_LENGTH
            || tactic.deed.is_some()
            || tactic.takes_at_once(),
    )
}

/// An engine's line ends where it repeats, so two checks at its end are a run.
fn ends_in_checks(line: &Line) -> bool {
    line.ours().rev().take_while(|it| it.checks() && !it.is_taken()).count() >= 2
}

/// The reply takes two pawns' worth or more, and the line does not get that back: it mates, or plays on
/// without it.
fn stays_given(branch: &Branch) -> bool {
    let mut later = branch.line.ours().skip(1).take(LASTING - 1);
    let is_taken = branch.line.gain_before(Ply(2)) < Pawns::ZERO;
    is_taken && (branch.score.mates() || later.all(|it| it.standing() < Pawns::ZERO))
}

/// Where another defence concedes less, the engine's first choice becomes a side line. It is then named by
/// what its reply does: it takes back, accepts or defends.
fn as_side_line(branch: JudgedBranch) -> JudgedBranch {
    let takes_back = branch.verdict.line.step(Ply(1)).is_some_and(Step::takes_back);
    let question = match branch.question {
        Question::Best if takes_back => Question::Recaptures,
        Question::Best if branch.tempts() => Question::Accepts,
        Question::Best => Question::Defends,
        question => question,
    };
    JudgedBranch { question, ..branch }
}

/// The line with a queen for an engine's idle underpromotion.
fn with_a_queen(verdict: &Verdict) -> Option<Line> {
    let line = &verdict.line;
    let is_idle = |step: &Step| {
        let queen_would_do = verdict
            .rejected
            .iter()
            .any(|it| it.reason == Reason::QueenWouldDo && it.evidence.ply == step.ply());
        step.promotes_to().is_some_and(|role| role != Role::Queen)
            && (queen_would_do || step.is_taken())
    };
    let step = line.ours().find(is_idle)?;
    let (from, to, capture) = (step.from(), step.to(), step.played().capture());
    let queening =
        Move::Normal { role: Role::Pawn, from, capture, to, promotion: Some(Role::Queen) };
    let rest = line.moves()[step.ply().0 + 1..].iter().map(|&later| match later {
        Move::Normal { role, from, to: square, promotion, .. } if square == to => {
            Move::Normal { role, from, to, promotion, capture: Some(Role::Queen) }
        }
        other => other,
    });
    let queened = line.truncated(step.ply().0).continued([queening]).continued(rest);
    // The line's first move is never changed, and the queen must win at least as much.
    (queened.gain() >= line.gain() && !step.is_first()).then_some(queened)
}

/// What the first move does that no link says: it threatens mate, or else it pins or attacks.
fn deed(branches: &[JudgedBranch], shown: usize, links: &[Link]) -> Option<Finding> {
    let first = branches[0].verdict.line.first()?;
    let findings = links.iter().filter_map(|it| branches[it.branch].verdict.finding(it.motif));
    let starts: Vec<_> = findings.filter(|it| it.evidence.ply == Ply(0)).collect();
    let passed = first.line().truncated(1).with_pass();
    let at_once = passed.map(|it| it.continued(mating::mate_in_one(it.end()))).filter(Line::mates);
    let threat =
        at_once.as_ref().or(chain::mating_threat(branches).map(|at| &branches[at].verdict.line));
    let is_half = starts.iter().all(|it| {
        !it.profile.collects && it.profile.rank != Rank::Capture && it.motif != MATE_THREAT
    });
    // A man that is traded off at once threatens nothing.
    let is_trade = first.is_taken() && first.exchange_value() == Pawns::ZERO;
    let takes_enough = first.exchange_value() >= A_PIECE && !first.is_taken() && !starts.is_empty();
    let is_shown =
        branches[shown].question == Question::Threat || branches[shown].verdict.line.mates();
    let blow = threat.and_then(|it| it.step(Ply(2))).filter(|_| {
        is_half && !is_shown && !is_trade && !takes_enough && first.promotes_to().is_none()
    });
    let face = || {
        pressure_of(first)
            .filter(|it| is_answered(it, &branches[shown].verdict.line))
            .or_else(|| branches[shown].verdict.line.first().and_then(opening_of_lines))
    };
    blow.map(|blow| mating_deed(first, blow)).or_else(|| match starts[..] {
        [] => face(),
        [only] if only.motif == DISCOVERED_ATTACK => attack_by_mover(first),
        _ => None,
    })
}

/// A man that the finding hits moves away, takes or is taken in `line`.
fn is_answered(finding: &Finding, line: &Line) -> bool {
    let is_hit = |square| {
        finding.evidence.squares.contains(&square)
            || finding
                .evidence
                .actor("target")
                .is_some_and(|it| matches!(it, Actor::Man(man) if man.square == square))
    };
    let first = line.moves().first().map(|it| it.to());
    line.steps().skip(1).any(|it| {
        (is_hit(it.from()) && Some(it.from()) != first)
            || (is_hit(it.to()) && it.played().is_capture())
    })
}

/// With no motif to tell: the branch that shows why they may not take, or the mate that is threatened.
fn shown_without_links(
    branches: &[JudgedBranch],
    result: Option<Win>,
    part: Part,
) -> Option<usize> {
    let first = branches[0].verdict.line.first()?;
    let is_offer = replies::largest_offer(first).is_gain();
    let is_refuted = |it: &JudgedBranch| {
        let is_plain = it.verdict.line.len() <= SURE_LENGTH + 2;
        let is_lost = matches!(it.win, Some(Win::Mate(_) | Win::Material(_)));
        it.reply == Ply(1) && it.tempts() && is_offer && is_lost && is_plain
    };
    let is_told_by_threat = match result {
        Some(Win::Material(net)) => first.exchange_value() < net && !first.takes_piece(),
        Some(Win::Mate(moves)) => !first.takes_or_promotes() || moves > SHORT_MATE + 1,
        Some(_) => false,
        None => part == Part::Played,
    };
    let is_sound = result.is_some()
        || Standing::of(branches[0].score) > Standing::Level
        || branches[0].is_perpetual;
    let is_sound_offer = |it: &JudgedBranch| is_sound && it.is_sacrifice();
    // Of two men that may be taken, a player asks about the larger.
    let price = |at: &usize| {
        let line = &branches[*at].verdict.line;
        let is_mover = line.first().is_some_and(Step::is_taken);
        (line.moves().get(1).map(|&it| Pawns::of_move(it)), is_mover, line.mates())
    };
    let offers = (0..branches.len())
        .rev()
        .filter(|&at| is_refuted(&branches[at]) || is_sound_offer(&branches[at]));
    let threat = chain::mating_threat(branches).filter(|_| is_told_by_threat);
    // Where another man is left to be taken, the threat is why it may be.
    threat.filter(|_| !first.can_be_taken()).or_else(|| offers.max_by_key(price)).or(threat)
}
