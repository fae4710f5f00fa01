//! The deciding code on stored trees, with no engine.

use shakmaty::{Chess, Move};

use super::{Advice, Decision, Judge, Kind, Part, Sequel, Why, Win, decide, ledger};
use crate::analysis::{Branch, Judgment, Moment, Question, Tree, Witness};
use crate::board::{Line, Pawns, Ply, Score, notation};
use crate::config::{Config, Level};
use crate::motif::Motifs;

fn cp(centipawns: i32) -> Score {
    Score::Centipawns(centipawns)
}

/// `moves` from `start`, where `--` passes.
fn line(start: &Chess, moves: &str) -> Line {
    moves.split_whitespace().fold(Line::new(start.clone(), []), |line, word| match word {
        "--" => line.with_pass().unwrap(),
        _ => line.continued(Line::read(line.end().clone(), None, word).unwrap().moves().to_vec()),
    })
}

fn branch(question: Question, line: Line, score: Score) -> Branch {
    Branch { question, line, score, reply: Ply(1) }
}

fn tree(line: Line, score: Score) -> Tree {
    let best = branch(Question::Best, line, score);
    Tree { best, second_opinion: None, others: Vec::new(), is_deep: false }
}

/// A blunder, its line and the better one, with the answers that an engine gave. Scores are the mover's.
struct Stored {
    moment: Moment,
    answers: Vec<(Line, Score)>,
}

impl Stored {
    fn new(fen: &str, (played, after): (&str, Score), (better, before): (&str, Score)) -> Stored {
        let start = notation::position(fen).unwrap();
        let (played, better) = (line(&start, played), line(&start, better));
        let moment = Moment {
            allowed: Some(tree(played.clone().advanced(), -after)),
            missed: Some(tree(better.clone(), before)),
            line: played,
            better,
            before,
            after,
            judgment: Some(Judgment::Blunder),
            previous_judgment: None,
            is_book: false,
            ends_in_draw: false,
            is_long_decided: false,
            invested: Pawns::ZERO,
            is_trade_over: false,
            rival: None,
            is_hard: false,
            played: None,
            known: (None, None),
            is_only_way: false,
            chances: None,
            displaced: None,
            draws: (None, None),
            level: Level::Club,
        };
        Stored { moment, answers: Vec::new() }
    }

    fn answering(mut self, moves: &str, score: Score) -> Stored {
        self.answers.push((line(self.moment.line.start(), moves), score));
        self
    }

    fn decided(&self) -> Decision {
        let judge = Judge { motifs: &Motifs::default(), oracle: None, witness: Some(self) };
        decide(&self.moment, judge, &Config::default())
    }
}

impl Witness for Stored {
    fn continues(&self, stem: &Line, barred: &[Move]) -> Option<Branch> {
        self.answers.iter().find_map(|(line, score)| {
            let next = line.steps().find(|it| it.before() == stem.end() && !it.is_pass())?;
            let whole = stem.continued(line.moves()[next.ply().0..].to_vec());
            let score = if stem.us() == line.us() { *score } else { -*score };
            (!barred.contains(&next.played())).then(|| branch(Question::Defends, whole, score))
        })
    }
}

fn kind(decision: &Decision) -> Option<Kind> {
    decision.remark.as_ref().map(|it| it.kind())
}

const BOTH_ROOKS: &str = "r1bqkbnr/1p1p1ppp/1P6/8/4PP2/2P5/2Q4P/RNB1KBNR b KQkq - 0 12";
const POOR_GUARD: &str = "rn1qkbnr/pbpppppp/8/1p6/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3";
const OPEN_KING: &str = "r1bqkbnr/pppp1ppp/2n5/8/1P2PP2/8/P1PP3P/RNBQKBNR w KQkq - 1 6";
const WEAK_G6: &str = "rnbqkb1r/ppp2pp1/3p3p/3Pp3/2P5/5N2/P1P2PPP/R1BQKB1R b KQkq - 1 7";

#[test]
fn what_the_winner_gives_up_later_is_not_counted() {
    let start = notation::position(BOTH_ROOKS).unwrap();
    let won = line(&start, "Qxb6 Rxa8 Kd8 e5 Qc6 Rxc8+ Qxc8").advanced();
    let count = ledger::counts(&won, Pawns::ZERO).next().unwrap();
    assert_eq!((count.line.len(), count.net), (1, Pawns(5)));
}

#[test]
fn a_line_that_is_still_checking_and_capturing_has_not_ended() {
    let start = notation::position("r3k3/2p5/8/3N4/8/8/8/4K3 w - - 0 1").unwrap();
    let won = line(&start, "Nxc7+ Kd7 Nxa8 Kc6 Ke2");
    let nets: Vec<_> = ledger::counts(&won, Pawns::ZERO).map(|it| it.net).collect();
    assert_eq!(nets, [Pawns(6)]);
}

#[test]
fn both_halves_are_told_where_both_are_large() {
    let played = ("Qxb6 Rxa8 Kd8 e5", cp(-600));
    let decision = Stored::new(BOTH_ROOKS, played, ("Rxa1 Nf3 Qxb6 Bd3", cp(500))).decided();
    let told = decision.remark.as_ref().unwrap().tactic().unwrap();
    // The pawn on b6 falls after either move, so it does not pay for the rook.
    assert_eq!((told.part, told.win), (Part::Allowed, Win::Material(Pawns(5))));
    assert!(matches!(&decision.advice, Some(Advice::Tactic(it)) if it.part == Part::Missed));
    assert!(decision.proof.candidates.iter().filter(|it| it.objection.is_none()).count() == 2);
}

#[test]
fn a_fork_is_nearer_than_a_long_mate() {
    let fen = "5rk1/p5p1/5p2/8/1p1Rp1P1/1P5q/P1P5/1K6 w - - 0 32";
    let played = ("Rxe4 Qh1+ Kb2 Qxe4 g5 Qd4+ Kb1", Score::Mated(7));
    let decision = Stored::new(fen, played, ("Rd1 e3 Re1 Qg2", cp(-700))).decided();
    let told = decision.remark.as_ref().unwrap().tactic().unwrap();
    assert_eq!((told.motifs(), told.sequel), (vec!["fork"], Some(Sequel::Mate)));
}

#[test]
fn a_mate_in_one_comes_before_everything() {
    let fen = "5rk1/5p2/4pn1Q/2N1B1p1/3P4/2q2P2/6PP/4R1K1 b - - 0 1";
    let played = ("Ra8 Qxg5+ Kf8 Bd6+ Ke8", Score::Mated(10));
    let decision = Stored::new(fen, played, ("Qxe1#", Score::Mates(1))).decided();
    let told = decision.remark.as_ref().unwrap().tactic().unwrap();
    assert_eq!((told.part, told.win), (Part::Missed, Win::Mate(1)));
}

fn poor_guard(after: i32) -> Stored {
    Stored::new(
        POOR_GUARD,
        ("Nc3 b4 Nce2 Bxe4 Nf3 e6 Ng3 Bb7", cp(after)),
        ("Bxb5 e6 Nc3 Bb4", cp(80)),
    )
}

#[test]
fn a_guard_that_is_driven_off_is_a_link_with_no_name() {
    let decision = poor_guard(-100).decided();
    let told = decision.remark.as_ref().unwrap().tactic().unwrap();
    let links: Vec<_> = told.idea().map(|(it, _)| it.motif).collect();
    assert_eq!((told.part, links, told.motifs()), (Part::Allowed, vec!["deflection"], vec![]));
}

#[test]
fn a_pawn_is_not_enough_for_a_large_swing() {
    let decision = poor_guard(-500).decided();
    assert_eq!(kind(&decision), Some(Kind::Unknown));
    let mut pawns = decision.proof.candidates.iter().filter(|it| it.remark.tactic().is_some());
    assert!(pawns.clone().count() > 0 && pawns.all(|it| it.objection == Some(Why::TooSmall)));
}

#[test]
fn a_win_that_another_sound_defence_avoids_is_not_claimed() {
    let decision = poor_guard(-100).answering("Nc3 b4 Nd5 e6 Nf4 Nf6 f3 d5", cp(-110)).decided();
    assert!(decision.tactics.iter().all(|it| it.part != Part::Allowed));
    assert!(
        decision.unsaid.iter().any(|it| (it.part, it.why) == (Part::Allowed, Why::Unconfirmed))
    );
}

#[test]
fn the_threat_behind_a_check_is_found_by_a_pass() {
    let stored =
        Stored::new(OPEN_KING, ("b5 Qh4+ Ke2 d5 h3 Nd4+", cp(-450)), ("Nf3 d5 e5 Bg4", cp(-50)))
            .answering("b5 Qh4+ Ke2 d5 -- Bg4+ Nf3 Nd4+ Kd3 Bxf3", cp(-900))
            .answering("b5 Nd4 Nf3 Nxf3+", cp(-60));
    let decision = stored.decided();
    let Some(super::Remark::Cause(cause)) = &decision.remark else { panic!("{decision:?}") };
    let plies: Vec<_> =
        cause.findings.iter().map(|it| (it.evidence.ply, it.evidence.blow.is_some())).collect();
    assert_eq!((cause.kind(), plies), (Kind::King, vec![(Ply(1), false), (Ply(3), true)]));
}

#[test]
fn a_square_is_the_reason_only_if_the_score_comes_back_with_the_pawn() {
    let decided = |passing| {
        let stored =
            Stored::new(WEAK_G6, ("f6 Nh4 Kd7 Bd3 c6 Ng6", cp(-60)), ("Nd7 Bd3 Be7 O-O", cp(120)));
        stored.answering("-- Bd3 Nd7", cp(passing)).decided()
    };
    let is_the_square = |decision: Decision| matches!(&decision.remark, Some(super::Remark::Cause(it)) if it.kind() == Kind::Pawns && it.is_own());
    assert!(is_the_square(decided(90)));
    assert!(!is_the_square(decided(-60)));
}

#[test]
fn a_recapture_is_not_counted_while_the_taker_hangs() {
    let fen = "r1bq1rk1/2pn1pb1/p3pnpp/1p6/4N2N/1B1PB2P/PPP2PP1/R2Q1RK1 b - - 1 13";
    let won = line(&notation::position(fen).unwrap(), "Nxe4 Nxg6 Nec5 Nxf8");
    assert!(ledger::counts(&won, Pawns::ZERO).all(|it| it.net < Pawns(5)));
}

#[test]
fn a_piece_that_they_throw_away_is_no_payoff() {
    let fen = "6k1/2b2pp1/7p/1pq2p2/rnp5/2B2B1P/2PP2P1/3QR2K w - - 0 26";
    let played = ("Bh5 Ra8 Bxf7+ Kxf7 Qh5+ Kg8 Qg6 Qf8", cp(-200));
    let decision = Stored::new(fen, played, ("Qe2 Kh7 Qe8 Qf2", cp(0))).decided();
    assert!(decision.tactics.is_empty());
    assert!(decision.unsaid.iter().any(|it| (it.part, it.why) == (Part::Allowed, Why::Despair)));
}

#[test]
fn nothing_is_owed_once_a_trade_is_over() {
    let before =
        notation::position("r1bq1rk1/ppp1bppp/2n1pn2/3P4/3PP3/2NB1N2/PP3PPP/R1BQK2R b KQ - 0 8")
            .unwrap();
    let decided = |is_trade_over| {
        let played = line(&before, "exd5 exd5 Nxd5 O-O Be6 Re1 Bf6").advanced();
        let fen = notation::fen(played.start());
        let mut stored =
            Stored::new(&fen, ("exd5 Nxd5 O-O Be6 Re1 Bf6", cp(0)), ("e5 Ne8 O-O Bg4", cp(120)));
        stored.moment = Moment { line: played, is_trade_over, ..stored.moment };
        stored.decided()
    };
    assert_eq!(kind(&decided(false)), Some(Kind::Material));
    assert_ne!(kind(&decided(true)), Some(Kind::Material));
}

#[test]
fn a_pawn_is_told_where_two_searches_give_it_up() {
    let mut stored = poor_guard(-100).answering("Nc3 b4 Nd5 e6 Nf4 Nf6 f3 d5", cp(-110));
    let tree = stored.moment.allowed.as_mut().unwrap();
    tree.second_opinion = Some(line(tree.best.line.start(), "b4 Nb1 Bxe4 Nf3 e6 Bd3 Bb7"));
    assert_eq!(kind(&stored.decided()), Some(Kind::Material));
}

#[test]
fn doubled_pawns_are_the_reason_only_if_the_score_comes_back_with_the_pawn() {
    let fen = "r1bqk2r/ppp3pp/2n1p3/3n1p2/3P4/2PBPN2/P1Q2PPP/R1B1K2R w KQkq - 0 11";
    let undone = "r1bqk2r/ppp3pp/4p3/3n1p2/3P4/2PBP3/P1Q2PPP/R1B1K2R b KQkq - 0 12";
    let decided = |for_black| {
        let played = ("Ne5 Nxe5 dxe5 O-O O-O b6 Rd1 Qe8", cp(60));
        let mut stored = Stored::new(fen, played, ("Ba3 Nce7 O-O O-O Rfd1 b6", cp(220)))
            .answering("Ne5 O-O Nxc6 bxc6", cp(220))
            .answering(played.0, cp(60));
        stored.answers.push((line(&notation::position(undone).unwrap(), "O-O"), cp(for_black)));
        stored.decided()
    };
    assert_eq!(kind(&decided(-200)), Some(Kind::Pawns));
    assert_eq!(kind(&decided(-70)), Some(Kind::Unknown));
}

#[test]
fn the_reply_that_a_comment_quotes_wins_what_that_comment_said() {
    let fen = "r3k2r/p6p/8/3N4/8/8/PP5P/4K3 b - - 0 1";
    let mistake =
        Stored::new(fen, ("h6 Nc7+ Kd7 Nxa8 Rxa8 Ke2", cp(100)), ("Kd7 Ke2 Rhe8+", cp(700)));
    let mut decisions = [mistake.decided(), mistake.decided()];
    let reply = Moment {
        line: mistake.moment.line.clone().advanced(),
        judgment: None,
        ..mistake.moment.clone()
    };
    let Some(super::Remark::Tactic(own)) = &mut decisions[1].remark else { panic!("no tactic") };
    // As if the reply's own search had left the knight untaken.
    own.verdict.line = line(own.verdict.line.start(), "Nc7+ Kd7 Nxa8 Kc6");
    (own.part, own.win) = (Part::Played, Win::Material(Pawns(5)));
    let [first, second] = &mut decisions;
    super::tell_once([(0, &mistake.moment, first), (1, &reply, second)].into_iter(), |_| true);
    let wins = decisions.map(|it| it.remark.and_then(|it| it.tactic().map(|it| it.win)));
    assert_eq!(wins, [Some(Win::Material(Pawns(2))); 2]);
}
