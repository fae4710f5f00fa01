//! Reading what an engine prints during a search.

use shakmaty::uci::UciMove;
use vampirc_uci::{UciInfoAttribute, UciMessage};

use super::{Analysis, EngineError, Nodes, Search};
use crate::board::{Score, notation};

/// An engine prints a few lines for each depth; more than this is a flood.
const MOST_LINES_KEPT: usize = 1024;

/// The `info` lines of one search, unparsed until one is chosen.
#[derive(Default)]
pub(crate) struct Transcript {
    scored: std::collections::VecDeque<String>,
    pub nodes: Nodes,
}

fn value_after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    line.split_ascii_whitespace().skip_while(|&word| word != keyword).nth(1)
}

fn nodes_of(line: &str) -> Option<Nodes> {
    value_after(line, "nodes")?.parse().ok()
}

fn is_exact(line: &str) -> bool {
    !line.contains("lowerbound") && !line.contains("upperbound")
}

impl Transcript {
    pub fn hear(&mut self, mut line: String) {
        if !line.starts_with("info") {
            return;
        }
        line.truncate(line.find(" string ").unwrap_or(line.len()));
        self.nodes = self.nodes.max(nodes_of(&line).unwrap_or(0));
        if line.contains("score") && value_after(&line, "multipv").is_none_or(|rank| rank == "1") {
            if self.scored.len() == MOST_LINES_KEPT {
                self.scored.pop_front();
            }
            self.scored.push_back(line);
        }
    }

    /// The line printed as the node limit strikes is often a bound with a main line of a move or
    /// two. So the last exact line that ended below the limit is preferred.
    pub fn conclude(self, search: &Search, bestmove: &str) -> Result<Analysis, EngineError> {
        let fen = || notation::fen(search.position());
        let answer = value_after(bestmove, "bestmove").unwrap_or_default();
        let Some(&choice) = search.legal_prefix(answer.parse().ok()).first() else {
            return Err(EngineError::IllegalMove {
                answer: answer.chars().take(20).collect(),
                fen: fen(),
            });
        };
        let latest = || self.scored.iter().rev();
        let whole = |line: &&String| is_exact(line) && line.contains(" pv ");
        let finished = |line: &&String| nodes_of(line).is_none_or(|nodes| nodes < search.nodes);
        let (score, moves) = (latest().filter(whole).filter(finished))
            .chain(latest().filter(whole))
            .chain(latest())
            .find_map(|line| parse(line))
            .ok_or_else(|| EngineError::NoScore(fen()))?;
        let mut line = search.legal_prefix(moves);
        if line.is_empty() {
            line.push(choice);
        }
        let nodes = if self.nodes == 0 {
            search.nodes
        } else {
            self.nodes.min(search.nodes.saturating_mul(1000))
        };
        Ok(Analysis { score, line, choice: Some(choice), nodes })
    }
}

/// vampirc-uci loses the rest of a line at a keyword it does not know, panics on a depth above
/// 255 and wraps long mates. So it is given only the score and the moves, with the number
/// always as centipawns.
fn parse(line: &str) -> Option<(Score, Vec<UciMove>)> {
    let mut words = line.split_ascii_whitespace().skip_while(|&word| word != "score").skip(1);
    let (unit, number) = (words.next()?, words.next()?.parse::<i32>().ok()?);
    let mut plain = format!("info score cp {}", number.clamp(-99_999, 99_999));
    let moves = line.split_ascii_whitespace().skip_while(|&word| word != "pv").skip(1);
    let is_move = |word: &&str| word.parse::<UciMove>().is_ok_and(UciMove::is_normal);
    for (index, word) in moves.take_while(is_move).take(40).enumerate() {
        plain += if index == 0 { " pv " } else { " " };
        plain += word;
    }
    plain.push('\n');
    let UciMessage::Info(attributes) = vampirc_uci::parse_strict(&plain).ok()?.pop()? else {
        return None;
    };
    let (mut score, mut moves) = (None, Vec::new());
    for attribute in attributes {
        match attribute {
            UciInfoAttribute::Score { cp: Some(number), .. } => {
                score = match unit {
                    "cp" => Some(Score::Centipawns(number)),
                    "mate" if number > 0 => Some(Score::Mates(number.unsigned_abs())),
                    "mate" if number < 0 => Some(Score::Mated(number.unsigned_abs())),
                    _ => None,
                }
            }
            UciInfoAttribute::Pv(line) => {
                moves = line.iter().map_while(|uci| uci.to_string().parse().ok()).collect();
            }
            _ => {}
        }
    }
    Some((score?, moves))
}

#[cfg(test)]
mod tests {
    use shakmaty::Chess;

    use super::*;

    fn conclude(lines: &[&str], bestmove: &str) -> Result<(Score, String), EngineError> {
        let search = Search::new(Chess::new()).at(1000);
        let mut transcript = Transcript::default();
        lines.iter().for_each(|line| transcript.hear((*line).to_owned()));
        let analysis = transcript.conclude(&search, bestmove)?;
        Ok((analysis.score, search.spell(&analysis.line)))
    }

    #[test]
    fn the_last_finished_exact_line_wins_over_a_cut_one() {
        let lines = [
            "info depth 5 score cp 30 nodes 700 pv e2e4 e7e5 g1f3",
            "info depth 6 score cp 55 lowerbound nodes 900 pv d2d4",
            "info depth 6 score cp 60 nodes 1001 pv d2d4",
        ];
        let expected = (Score::Centipawns(30), "e2e4 e7e5 g1f3".to_owned());
        assert_eq!(conclude(&lines, "bestmove d2d4").unwrap(), expected);
    }

    #[test]
    fn unknown_keywords_huge_depths_and_long_mates_are_read() {
        let line = "info depth 300 score mate -200 wdl 0 0 1000 nodes 5 ebf 1.5 pv e2e4 e7e5";
        let expected = (Score::Mated(200), "e2e4 e7e5".to_owned());
        assert_eq!(conclude(&[line], "bestmove e2e4 ponder e7e5").unwrap(), expected);
    }

    #[test]
    fn a_main_line_is_cut_at_its_first_illegal_move() {
        let line = "info score cp 1 nodes 5 pv e2e4 e2e4 e7e5";
        assert_eq!(conclude(&[line], "bestmove e2e4").unwrap().1, "e2e4");
    }

    #[test]
    fn other_lines_and_free_text_are_not_scores() {
        let lines = ["info multipv 2 score cp 9 pv a2a3", "info string score cp 7 pv e2e4"];
        assert!(matches!(conclude(&lines, "bestmove e2e4"), Err(EngineError::NoScore(_))));
    }

    #[test]
    fn no_move_is_an_error_and_not_a_wait() {
        for answer in ["bestmove (none)", "bestmove 0000", "bestmove e2e5", "bestmove"] {
            let result = conclude(&["info score cp 1 pv e2e4"], answer);
            assert!(matches!(result, Err(EngineError::IllegalMove { .. })), "{answer}");
        }
    }
}
