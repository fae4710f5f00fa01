//! Seeded properties, over random games.

use kibitzer::board::{Line, Pawns, Score, after, exchange, notation};
use kibitzer::motif::Motifs;
use kibitzer::pgn::ours::{self, Notes};
use kibitzer::pgn::{Game, Tags, Variation};
use kibitzer::wording::Wording;
use pgn_reader::Nag;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shakmaty::{Chess, Move, Position};

use crate::cases::colours_swapped;
use crate::invariants::{self, read_one};
use crate::support::kibitzer;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1851),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Legal moves picked by number. Odd numbers prefer captures and checks, so that tactics arise.
fn play(start: &Chess, picks: &[u16]) -> Line {
    let mut position = start.clone();
    let mut pick = |&pick: &u16| {
        let all = position.legal_moves();
        let sharp: Vec<_> = all
            .iter()
            .copied()
            .filter(|&it| it.is_conversion() || after(&position, it).is_check())
            .collect();
        let choices = if pick % 2 == 1 && !sharp.is_empty() { &sharp[..] } else { &all[..] };
        let played = *choices.get(usize::from(pick / 2).checked_rem(choices.len())?)?;
        position.play_unchecked(played);
        Some(played)
    };
    Line::new(start.clone(), picks.iter().map_while(&mut pick))
}

/// Plays every legal capture on the square for real.
fn brute_force(position: &Chess, played: Move) -> Pawns {
    let next = after(position, played);
    let recaptures =
        next.legal_moves().into_iter().filter(|it| it.is_capture() && it.to() == played.to());
    Pawns::of_move(played)
        - recaptures.map(|it| brute_force(&next, it)).fold(Pawns::ZERO, Pawns::max)
}

fn text() -> impl Strategy<Value = String> {
    let word = prop_oneof![5 => "[a-zé♞{;%\\[\\]\"\\\\().$*0-9-]{1,12}", 1 => Just("[%clk 0:01:02]".to_owned()), 1 => Just("x".repeat(90))];
    vec((word, prop_oneof![8 => Just(" "), 1 => Just("\n"), 1 => Just("\n\n")]), 1..30).prop_map(
        |words| {
            words
                .into_iter()
                .flat_map(|(word, gap)| [word, gap.to_owned()])
                .collect::<String>()
                .trim()
                .to_owned()
        },
    )
}

/// A game with everything that a user may have written in it.
fn users_game() -> impl Strategy<Value = Game> {
    let commands = prop_oneof![
        Just(""),
        Just("[%eval 0.3,20] "),
        Just("[%cal Ya1a2] [%csl Bh8] "),
        Just("[%eval #-2] [%cal Ge2e4] ")
    ];
    let note = (any::<usize>(), commands, text(), any::<u8>(), vec(any::<u16>(), 0..4));
    (vec(any::<u16>(), 1..100), vec(note, 0..8), "[ -~é]{0,300}").prop_map(
        |(picks, notes, name)| {
            let line = play(&Chess::new(), &picks);
            let mut main = Variation::of(line.start(), line.moves());
            for (at, commands, comment, nag, alternative) in notes {
                let step = line.steps().nth(at % line.len()).unwrap();
                let node = &mut main.nodes[step.ply().0];
                node.comments.push(if node.comments.is_empty() {
                    format!("{commands}{comment}")
                } else {
                    comment.clone()
                });
                node.nags.push(Nag(nag % 20));
                let mut variation =
                    Variation::of(step.before(), play(step.before(), &alternative).moves());
                (variation.intro, variation.outro) = (vec![comment.clone()], vec![comment]);
                node.variations
                    .extend(Some(variation).filter(|variation| !variation.nodes.is_empty()));
            }
            Game::new(Tags(vec![("White".into(), name)]), Chess::new(), main)
        },
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn swapping_colours_never_changes_a_verdict(picks in vec(any::<u16>(), 10..140), length in 1..8_usize) {
        let (opening, rest) = picks.split_at(picks.len() - length);
        let line = play(play(&Chess::new(), opening).end(), rest).advanced();
        let said = |line: Line| {
            let verdict = Motifs::default().judge(line, None);
            let found: Vec<_> = verdict.found.iter().map(|it| (it.motif, it.evidence.ply)).collect();
            let rejected: Vec<_> = verdict.rejected.iter().map(|it| (it.motif, it.reason, it.evidence.ply)).collect();
            (verdict.line.gain(), verdict.headline, found, rejected)
        };
        if line.previous().is_some() {
            prop_assert_eq!(said(colours_swapped(&line)), said(line.clone()), "{} {:?}", notation::fen(line.start()), line.moves());
        }
    }

    #[test]
    fn exchange_values_agree_with_a_brute_force_search(picks in vec(any::<u16>(), 10..160)) {
        let line = play(&Chess::new(), &picks);
        for position in line.steps().rev().take(6).map(|step| step.after()) {
            for played in position.legal_moves().into_iter().filter(|it| it.is_capture() || it.is_promotion()) {
                prop_assert_eq!(exchange::value(position, played), brute_force(position, played), "{} {}", notation::fen(position), played);
            }
        }
    }

    #[test]
    fn any_bytes_are_split_and_cleaned_without_loss(parts in vec(prop_oneof![
        8 => prop::sample::select(vec!["1.", "e4", "e5", "Nf3", "{", "}", "(", ")", "\n", "\n\n", "\r", "[Event \"a\"]", "[", "\"", ";", "%", "1-0", "$1", "±", "--", " "]).prop_map(|it| it.as_bytes().to_vec()),
        1 => vec(any::<u8>(), 1..3),
    ], 0..40)) {
        invariants::check(&parts.concat());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_is_read_as_it_was_written(game in users_game()) {
        prop_assert_eq!(read_one(&game.to_string()), game);
    }

    #[test]
    fn strip_gives_back_what_was_annotated(game in users_game(), prose in text(), pick in any::<u16>()) {
        let moves = Line::new(Chess::new(), game.main.nodes.iter().filter_map(|node| node.played));
        let notes = moves.steps().map(|step| {
            let mut notes = Notes::new(Score::Centipawns(i32::from(pick) - 300 * step.ply().0 as i32));
            if (step.ply().0 + usize::from(pick)) % 3 == 0 {
                (notes.mark, notes.prose, notes.shapes) = (Some(Nag::BLUNDER), Some(prose.clone() + " }"), vec!["Re2e4".into(), "Gb1c3".into(), "Ra1".into()]);
                notes.variation = Some(Variation::of(step.before(), play(step.before(), &[pick, 2]).moves()));
            }
            notes
        });
        let mut annotated = game.clone();
        ours::add(&mut annotated, notes);
        let mut stripped = read_one(&annotated.to_string());
        ours::strip(&mut stripped).unwrap();
        prop_assert_eq!(stripped, game);
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    /// Reading the output back checks every variation; the JSON holds the lines behind the prose.
    #[test]
    fn every_line_written_is_legal(games in vec(vec(any::<u16>(), 20..90), 3), nodes in 1..1500_u32) {
        let game = |picks: &Vec<u16>| Game::new(Tags::default(), Chess::new(), Variation::of(&Chess::new(), play(&Chess::new(), picks).moves())).to_string();
        let pgn: String = games.iter().map(game).collect();
        let annotated = kibitzer(&format!("annotate --nodes {nodes} --why-not all"), &pgn).exits(0).out;
        prop_assert!(annotated.contains("( ") && !annotated.contains("motifs.") && !annotated.contains("comments."));
        kibitzer("strip", &annotated).exits(0);
        for tactic in crate::support::reviewed(&format!("--nodes {nodes}"), &pgn).concat().iter().flat_map(|it| it["tactics"].as_array().unwrap()) {
            let moves: Vec<_> = tactic["line"].as_array().unwrap().iter().map(|san| san.as_str().unwrap()).collect();
            prop_assert!(Line::read(notation::position(tactic["fen"].as_str().unwrap()).unwrap(), None, &moves.join(" ")).is_ok());
        }
    }
}

#[test]
fn every_verdict_has_whole_sentences_in_every_language() {
    use kibitzer::config::{Config, Language};
    let mut picks = std::iter::successors(Some(1_u32), |seed| {
        Some(seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    })
    .map(|seed| (seed >> 16) as u16);
    let wordings = [Language::En, Language::De, Language::Es].map(|language| {
        let mut config = Config::default();
        config.language = language;
        Wording::new(&config).unwrap()
    });
    for round in 0..6000 {
        let picks: Vec<_> = picks.by_ref().take(20 + round % 130).collect();
        let (opening, rest) = picks.split_at(picks.len() - 6);
        let verdict = Motifs::default()
            .judge(play(play(&Chess::new(), opening).end(), rest).advanced(), None);
        for script in wordings.iter().map(|wording| wording.script(&verdict.line)) {
            for text in verdict
                .found
                .iter()
                .map(|it| script.finding(it))
                .chain(verdict.rejected.iter().map(|it| script.rejection(it)))
            {
                assert!(
                    !text.contains('{')
                        && !text.contains("motifs.")
                        && !text.contains("reasons.")
                        && !text.contains("  "),
                    "{text}"
                );
            }
        }
    }
}
