//! The owner's file comes back exactly: line breaks, tags, and who may read it.

use kibitzer::config::Limits;
use kibitzer::pgn::{Game, Piece, Splitter, Variation, ours};
use proptest::prelude::*;

use crate::invariants::read_one;
use crate::properties::seeded;
use crate::support::{BLUNDER, Sandbox, assert_has, from, kibitzer, project, read, shared};

fn annotate(pgn: &str) -> String {
    kibitzer("annotate --nodes 300", pgn).exits(0).out
}

fn strip(pgn: &str) -> String {
    kibitzer("strip", pgn).exits(0).out
}

#[test]
fn line_breaks_stay_wherever_they_fall_and_none_is_added() {
    for comment in [
        format!(
            "{}in this order:\n a. Develop.\n b. Castle.",
            "There are several plans. ".repeat(4)
        ),
        format!("{}sir?\nMainwaring: Permission granted.", "Jones: ".repeat(9)),
        "A space ends this line, \nand a tab this one.\t\n\nDone.".to_owned(),
        "word ".repeat(60) + "end",
    ] {
        let pgn = BLUNDER.replace("Bc5", &format!("Bc5 {{{comment}}}"));
        let annotated = annotate(&pgn);
        assert_has(&annotated, &comment);
        assert_has(&strip(&annotated), &format!("{{ {comment} }}"));
        assert_eq!(strip(&annotated), strip(&pgn));
    }
}

/// As 68a9c5f wrote a break that its reader would have taken for wrapping.
#[test]
fn the_space_that_a_release_put_before_a_break_goes() {
    let pgn = BLUNDER.replace("e6", "{ one\ntwo } e6");
    assert_eq!(strip(&annotate(&pgn).replace("one\n", "one \n")), strip(&pgn));
}

#[test]
fn tags_keep_their_order() {
    let tags =
        "[Result \"*\"]\n[ECO \"C00\"]\n[Black \"Bob\"]\n[Event \"Club\"]\n[White \"Ann\"]\n";
    let pgn = format!("{tags}\n1. e4 e6 *\n\n");
    assert_eq!(strip(&annotate(&pgn)), pgn);
    let names = |pgn: &str| Vec::from_iter(read_one(pgn).tags.0.into_iter().map(|it| it.0));
    assert_eq!(
        names(&annotate(BLUNDER))[..7].join(" "),
        "Event Site Date Round White Black Result"
    );
}

#[test]
fn a_line_inside_a_variation_is_not_taken_for_ours_of_a_later_move() {
    use kibitzer::board::Score;
    let variations = |pgn: &str, ply: usize| read_one(pgn).main.nodes[ply].variations.clone();
    let nested = "1. e4 (1. d4 e5 (1... c5 2. Nf3)) e5 *";
    // First the outer variation is ours, and then it is the user's.
    for (theirs, outer) in [("1. e4 e5 *", variations(nested, 0).pop()), (nested, None)] {
        let mut notes = [20, 30].map(|cp| ours::Notes::new(Score::Centipawns(cp)));
        notes[0].variation = outer;
        notes[1].variation = variations("1. e4 e5 (1... c5 2. Nf3) *", 1).pop();
        let mut game = read_one(theirs);
        ours::add(&mut game, notes);
        assert_eq!(strip(&game.to_string()), read_one(theirs).to_string());
    }
}

#[test]
fn a_mark_of_en_passant_may_carry_the_check() {
    let fen = "[FEN \"8/2k5/8/3pP3/8/8/8/K7 w - d6 0 1\"]\n\n";
    for (written, read) in [("e.p.+", ""), ("ep+", ""), ("e.p. +", ""), ("e.p.+!", " $1")] {
        let run = kibitzer("strip", format!("{fen}1. exd6 {written} *")).exits(0);
        assert_eq!((run.out, run.err), (format!("{fen}1. exd6+{read} *\n\n"), String::new()));
    }
}

#[test]
fn the_comments_of_puzzles_are_not_wrapped() {
    let pgn = kibitzer("puzzles", from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3 Rxa5")).exits(0).out;
    let comments: Vec<_> = pgn.split('{').skip(1).flat_map(|it| it.split('}').next()).collect();
    assert!(comments.iter().any(|it| it.len() > 60), "{pgn}");
    assert!(comments.iter().all(|it| !it.contains('\n')), "{pgn}");
}

#[test]
fn notes_whose_record_was_dropped_get_a_warning() {
    let annotated = annotate(BLUNDER);
    let mut studied = read_one(&annotated);
    studied.tags.0.retain(|(name, _)| !name.starts_with("Kibitzer"));
    for command in ["annotate --nodes 300", "strip"] {
        kibitzer(command, studied.to_string())
            .exits(0)
            .says("game 1 (Ann - Bob): kibitzer has annotated");
    }
    assert_eq!(kibitzer("strip", annotated).err, "");
}

#[cfg(unix)]
#[test]
fn hard_links_are_not_parted() {
    let sandbox = Sandbox::new();
    std::fs::hard_link(sandbox.write("g.pgn", "1.e4").path("g.pgn"), sandbox.path("h.pgn"))
        .unwrap();
    sandbox.run("strip g.pgn -o g.pgn", "").exits(1).says("hard link").says("g.new.pgn");
    assert_eq!(
        ["g.pgn", "h.pgn", "g.new.pgn"].map(|it| sandbox.read(it)),
        ["1.e4", "1.e4", "1. e4 *\n\n"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_list_is_kept_and_none_is_inherited() {
    use crate::support::{program, run};
    let Some(_) = program("setfacl") else { return };
    for rights in
        ["chmod 600 g.pgn; setfacl -m u:1234:rw g.pgn", "chmod 640 g.pgn; setfacl -dm u:1234:rw ."]
    {
        let sandbox = Sandbox::new();
        let shell = |script: &str| run(sandbox.outside("sh").args(["-c", script]), "");
        sandbox.write("g.pgn", b"1.e4 {caf\xe9}");
        if shell(rights).err.contains("not supported") {
            return crate::support::announce_skip("the temporary folder has no access lists");
        }
        let list = |name: &str| shell(&format!("getfacl --omit-header {name}")).exits(0).out;
        let before = list("g.pgn");
        sandbox.run("strip g.pgn -o g.pgn", "").exits(0);
        assert_has(&sandbox.read("g.pgn"), "1. e4");
        assert_eq!([list("g.pgn"), list("g.original.pgn")], [&before[..]; 2]);
    }
}

/// The games as trees, with their comments' words and line breaks. Commands are left out: ours
/// join the owner's arrows in one list.
fn written(pgn: &[u8]) -> Vec<Game> {
    fn without_commands(line: &mut Variation) {
        for node in &mut line.nodes {
            let prose = |comment: &String| {
                let parts = comment.split("[%").enumerate().map(|(index, part)| match index {
                    0 => part,
                    _ => part.split_once(']').map_or(part, |(_, rest)| rest),
                });
                Vec::from_iter(parts.map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned))
            };
            let mut commands: Vec<_> = ["eval", "clk", "emt", "cal", "csl"]
                .into_iter()
                .flat_map(|name| kibitzer::pgn::commands::values(node, name))
                .flat_map(|list| Vec::from_iter(list.split(',').map(|it| it.trim().to_owned())))
                .collect();
            commands.sort();
            node.comments = node.comments.iter().flat_map(prose).chain(commands).collect();
            node.variations.iter_mut().for_each(without_commands);
        }
    }
    let game = |piece| match piece {
        Ok(Piece::Game(raw)) => raw.clean().and_then(|cleaned| cleaned.game()).ok(),
        _ => None,
    };
    let mut games: Vec<_> = Splitter::new(pgn, Limits::default()).filter_map(game).collect();
    games.iter_mut().for_each(|game| without_commands(&mut game.main));
    games
}

/// Games that other programs and people have annotated.
fn annotated_by_others() -> Vec<Vec<u8>> {
    let names = [
        "chessbase-evp-mdl",
        "chesscom-c_effect-c_arrow-html",
        "cutechess-engine-scores-fen",
        "lichess-judgments-without-eval-tags",
        "lichess-study-arrows",
        "scid-engine-annotated-symbol-nags",
    ];
    let folder = shared("data/wild");
    let paths = folder.iter().flat_map(|it| names.map(|name| it.join(format!("{name}.pgn"))));
    // Without its record, a game of ours is like anyone's, and wrapped too.
    let wrapped = read(project("tests/stored/format-1-long.pgn"));
    let wrapped = wrapped.replace("[Kibitzer", "[Other").replace("[%kibitzer", "[%other");
    paths.map(|path| std::fs::read(path).unwrap()).chain([wrapped.into_bytes()]).collect()
}

#[test]
fn real_files_come_back_whole_at_any_small_budget() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(2));
    for pgn in annotated_by_others() {
        let games = written(&pgn);
        let shards = games.len().div_ceil(3);
        let budgets = (prop_oneof![Just(300), 1..600_u32], 1..=shards);
        let check = |(nodes, shard)| {
            let part =
                |command: &str| kibitzer(&format!("{command} --shard {shard}/{shards}"), &pgn).out;
            let annotated = part(&format!("annotate --why-not all --nodes {nodes}"));
            prop_assert!(annotated.contains("[Kibitzer "));
            let stripped = kibitzer("strip", annotated).out;
            let (back, theirs) = (written(stripped.as_bytes()), written(part("strip").as_bytes()));
            prop_assert!(back == theirs, "{stripped}");
            prop_assert!(back.iter().all(|game| games.contains(game)), "{stripped}");
            Ok(())
        };
        runner.run(&budgets, check).unwrap();
        runner = proptest::test_runner::TestRunner::new_with_rng(seeded(2), runner.new_rng());
    }
}

#[test]
fn a_variation_of_ours_with_another_inside_it_goes() {
    let Some(path) = shared("data/wild/chessbase-evp-mdl.pgn") else { return };
    let pgn = std::fs::read(path).unwrap();
    let annotated = kibitzer("annotate --nodes 300", &pgn).exits(0).out;
    assert!(written(strip(&annotated).as_bytes()) == written(&pgn));
}
