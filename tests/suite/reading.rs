//! PGN as people save it: read correctly, or refused with its place and cause.

use std::io::Write;

use kibitzer::pgn::{Cleaner, GameBuilder};

use crate::invariants::read_one;
use crate::support::{Sandbox, assert_has, flat, from, kibitzer, project};

fn moves(pgn: &str) -> String {
    let mut game = read_one(pgn);
    game.tags.0.clear();
    flat(&game.to_string())
}

fn stripped(bytes: impl AsRef<[u8]>) -> String {
    kibitzer("strip", bytes).exits(0).out
}

#[test]
fn every_spelling_of_the_moves_is_read() {
    for spelling in [
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 Qd8-e7 4. Bb5xc6 d7xc6 5. 0-0 Ke8-d8 6. Rf1-e1",
        "e2e4 e7e5 g1f3 b8c6 f1b5 d8e7 b5c6 d7c6 e1g1 e8d8 f1e1",
        "1. e4 e5 2. nf3 nc6 3. bb5 qe7 4. bxc6 dxc6 5. o-o kd8 6. re1",
        "1. E4 E5 2. NF3 NC6 3. BB5 QE7 4. BXC6 DXC6 5. O-O KD8 6. RE1",
        "1.♙e4 e5 2.♘f3 ♞c6 3.♗b5 ♛e7 4.♗×c6 d×c6 5.O–O ♚d8 6.♖e1",
        "1. e4 e5 2. Sf3 Sc6 3. Lb5 De7 4. L:c6 dc6: 5. 0-0 Kd8 6. Te1",
        "1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Fxc6 dxc6 5. O-O Rd8 6. Te1",
        "1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Axc6 dxc6 5. O-O Rd8 6. Te1",
        "1. e4 e5 2. Pf3 Pc6 3. Lb5 De7 4. Lxc6 dxc6 5. O-O Kd8 6. Te1",
        "1. e4 e5 2. Кf3 Кc6 3. Сb5 Фe7 4. С:c6 dc6 5. 0-0 Крd8 6. Лe1",
        "1. е4 е5 2. Kf3 Kс6 3. Cb5 Фе7 4. Cхс6 dхс6 5.0-0 Kpd8 6. Ле1",
        "1. e4 e5 2. Sf3 Sc6 3. Gb5 He7 4. Gxc6 dxc6 5. O-O Kd8 6. We1",
        "1. e4 e5 2. Hf3 Hc6 3. Fb5 Ve7 4. Fxc6 dxc6 5. O-O Kd8 6. Be1",
        "1. e4 e5 2. Jf3 Jc6 3. Sb5 De7 4. Sxc6 dxc6 5. O-O Kd8 6. Ve1",
        "1. e4 e5 2. Cf3 Cc6 3. Bb5 De7 4. Bxc6 dxc6 5. O-O Rd8 6. Te1",
        "1. e4 e5 2. Rf3 Rc6 3. Lb5 De7 4. Lxc6 dxc6 5. O-O Kd8 6. Te1",
        "1. e4 e5 2. Rf3 Rc6 3. Bb5 De7 4. Bxc6 dxc6 5. O-O Kd8 6. He1",
        "1. e4 e5 2. Hf3 Hc6 3. Lb5 De7 4. Lxc6 dxc6 5. O-O Kd8 6. Te1",
        "1.e4,e5, 2.Nf3\u{a0}Nc6 3 Bb5 3…Qe7\n\n4.Bxc6 4. ... dxc6<br />5.OO Kd8 6.Re1.",
    ] {
        assert_eq!(
            moves(spelling),
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Bxc6 dxc6 5. O-O Kd8 6. Re1 *",
            "{spelling}"
        );
    }
}

#[test]
fn promotions_and_en_passant_are_read_in_every_spelling() {
    for spelling in ["e8=q", "e7e8q", "e8(Q)", "e8Q", "e8/Q", "e7-e8=D", "e8=♕", "e8Ф"] {
        assert_eq!(moves(&from("8/4P3/8/8/8/2k5/8/K7 w", spelling)), "1. e8=Q *", "{spelling}");
    }
    for spelling in ["exd6e.p.", "exd6 e.p.", "exd6ep", "e5d6"] {
        assert_eq!(
            moves(&format!("1. e4 a6 2. e5 d5 3. {spelling}")),
            "1. e4 a6 2. e5 d5 3. exd6 *",
            "{spelling}"
        );
    }
}

#[test]
fn no_symbol_comment_or_result_is_dropped() {
    for (written, read) in [
        ("1. e4!± e5?!+- 2. Nf3+= Nc6 ∞ 1:0", "1. e4 $1 $16 e5 $6 $18 2. Nf3 $14 Nc6 $13 1-0"),
        ("1. e4 f5 2. Qh5+= 1/2", "1. e4 f5 2. Qh5+ $10 1/2-1/2"),
        (
            "1. e4 ;a } b\n%escaped\ne5 ½–½ {agreed}",
            "1. e4 { a ｝ b } { escaped } 1... e5 { agreed } 1/2-1/2",
        ),
        (
            "1. e4 what a move $999 (⌓1. d4 1-0) ({only words}) *",
            "1. e4 { what a move $999 } ( 1. d4 $142 { 1-0 } ) { only words } *",
        ),
        ("1. e4 {a {nested} one} e5", "1. e4 { a {nested｝ one } 1... e5 *"),
        (
            "[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0",
            "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 *",
        ),
    ] {
        assert_eq!(moves(written), read);
    }
    kibitzer("strip", "\n1. e4 wow e5")
        .exits(0)
        .says("standard input:2: game 1 (? - ?): \"wow\" is no move or symbol");
}

fn fault(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/faults/{name}.pgn"))).unwrap()
}

#[test]
fn a_number_that_is_no_move_number_is_kept_whole() {
    for (written, read) in [
        (&fault("numbers")[..], "1. e4 { 0.25 } 1... e5 { +0.30 } 2. Nf3 { 1985 } 2... Nc6 *"),
        (
            &fault("numbers-cite"),
            "1. e4 e5 ( 1... c5 { Kasparov - Karpov, Moscow 1985 } ) 2. Nf3 { 0.41 } *",
        ),
        (
            "1. e4 1.00 e5 -0,5 2. Nf3 #3 17 Nc6",
            "1. e4 { 1.00 } 1... e5 { -0,5 } 2. Nf3 { #3 17 } 2... Nc6 *",
        ),
        ("1. e4 Moscow 1985. 1... e5 won in 2 *", "1. e4 { Moscow 1985 } 1... e5 { won in 2 } *"),
        ("1. e4 1985.03.02 e5 (2450) 2.", "1. e4 { 1985.03.02 } 1... e5 { 2450 } *"),
        ("23 e4 e5 24 Nf3 24 Nc6 7. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
    ] {
        assert_eq!(moves(written), read);
    }
}

#[test]
fn games_in_other_languages_are_read_and_a_doubt_is_named() {
    assert_has(&moves(&fault("russian-letters")), "4. O-O Qe7 5. Re1 d6 6. Kh1 Nf6");
    assert_has(&moves(&fault("hungarian-polish-letters")), "3. Bb5+ Bd7 4. O-O Nf6 5. Re1 Qc7");
    let run = kibitzer("strip", "1. e4 e5 2. Se2").exits(0);
    assert_eq!(run.says("read as German, and could be Czech").flat(), "1. e4 e5 2. Ne2 *");
}

#[test]
fn an_electronic_boards_result_signal_is_kept_as_a_comment() {
    let run = kibitzer("annotate --nodes 100", fault("dgt-king-move")).exits(0);
    let pgn = run.says("the last move Ke4 is not legal; an electronic board").flat();
    assert_eq!(pgn.matches("[%eval").count(), 6);
    assert_has(&pgn, "[%clk 0:03:50] } { Ke4 ");
    assert_eq!(moves("1. d4 d5 2. Ke4 Kd5 1-0"), "1. d4 d5 { Ke4 } { Kd5 } 1-0");
}

#[test]
fn a_lower_case_b_is_settled_by_later_moves_or_refused() {
    let start = "1. d4 nf6 2. bd2 ne4 3. a3 nc3 4. bxc3";
    assert_has(&moves(&format!("{start} e6 5. bb4")), "4. Bxc3 e6 5. Bb4");
    assert_has(&moves(&format!("{start} e6 5. bf4")), "4. bxc3 e6 5. Bf4");
    kibitzer("strip", start)
        .exits(1)
        .says("cannot play 4.bxc3: it is ambiguous, and could be bxc3 or Bxc3");
}

#[test]
fn encodings_and_line_ends_may_be_mixed() {
    let game = "[Event \"é\"]\n\n1. e4 {“x”\nend} *\n\n";
    let wide = |order: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{}", game.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<_>>()
    };
    let forms = [
        game.into(),
        wide(u16::to_le_bytes, "\u{feff}"),
        encoding_rs::WINDOWS_1252.encode(&game.replace('\n', "\r")).0.to_vec(),
        wide(u16::to_be_bytes, "\u{feff}"),
        format!("\u{feff}{game}").into(),
        wide(u16::to_le_bytes, ""),
    ];
    forms.iter().for_each(|form| assert_eq!(stripped(form), stripped(game)));
    assert_eq!(stripped(forms.concat()), stripped(game).repeat(forms.len()));
}

#[test]
fn games_are_split_where_pgn_reader_would_merge_them() {
    let pgn = "From: a friend\n\n[Event \"a\"]\n\n  [Event \"b\"]\n1. e4 1-0 [Event \"c \"quoted\" d\"] 1. d4 *\n1. c4 *\nbye";
    let expected = r#"% From: a friend [Event "a"] * [Event "b"] 1. e4 1-0 [Event "c \"quoted\" d"] 1. d4 * 1. c4 { bye } *"#;
    assert_eq!(flat(&stripped(pgn)), expected);
}

#[test]
fn long_tags_and_comments_come_through_whole() {
    let (tag, comment) = ("t".repeat(40_000), "é".repeat(90_000));
    let pgn = stripped(format!("[Event \"{tag}\"]\n1. e4 {{{comment}}} *"));
    assert!(pgn.contains(&tag) && pgn.contains(&comment));
}

#[test]
fn sloppy_fens_are_completed_and_given_back() {
    for fen in [
        "4k3/8/8/8/8/8/4P3/4K3",
        "4k3/8/8/8/8/8/4P3/4K3  W KQkq e6",
        "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;",
    ] {
        let annotated = kibitzer("annotate --nodes 100", from(fen, "1. e4")).exits(0).out;
        assert_has(&annotated, "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]");
        assert_eq!(stripped(annotated), from(fen, "1. e4"));
    }
}

#[test]
fn a_game_that_cannot_be_read_is_left_unchanged_and_the_rest_go_on() {
    for (game, cause) in [
        (
            "[White \"Ann\"]\n\n1. e4   e5\n2. Ke3 *",
            ":6: game 2 (Ann - ?): cannot play 2.Ke3: it is illegal, as no white king can go to e3",
        ),
        ("1. e4 e5 2. Qh5 f6 *", "the king would be in check"),
        ("1. e4 e5 2. Re2 *", "no white rook can go to e2"),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2 *", "could be Nbd2 or Nfd2"),
        ("1. e4 e5 2. Nf9 *", "cannot play 2.Nf9: it is not a move"),
        ("1. e4 (1. e5) *", "cannot play 1.e5"),
        ("1. e4 f5 2. Qh5+ -- *", "a side in check cannot pass"),
        ("1. e4 ) e5 *", "a \")\" closes nothing"),
        ("1. e4 e5 2. He2 *", "both Polish and Hungarian"),
        ("1. e4 e5 2. Hf3 Hc6 3. Fb6 *", "cannot play 3.Fb6: it is illegal, as no white bishop"),
        ("1. e4 e5 2. Kd4 Nc6 *", "no white king can go to d4"),
        ("1. Pf3 *", "both English and Dutch"),
        ("[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"]\n1. Ka2 *", "a king is missing"),
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox
            .write("in.pgn", format!("1. a3 *\n\n{game}\n\n1. h3 *\n"))
            .run("annotate in.pgn --nodes 100", "")
            .exits(1)
            .says("in.pgn:")
            .says(cause);
        assert_has(&run.out, &format!("\n\n{game}\n\n"));
        assert_eq!(run.out.matches("[%eval").count(), 2);
    }
}

#[test]
fn archives_are_read_by_their_content() {
    let (game, sandbox) = ("1. e4 *\n\n", Sandbox::new());
    let mut gz = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gz.write_all(game.as_bytes()).unwrap();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["a.PGN", "readme.txt", "b.pgn"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(game.as_bytes()).unwrap();
    }
    for archive in [
        gz.finish().unwrap().repeat(2),
        zstd::encode_all(game.repeat(2).as_bytes(), 1).unwrap(),
        zip.finish().unwrap().into_inner(),
    ] {
        assert_eq!(stripped(&archive), game.repeat(2));
        assert_eq!(
            sandbox.write("games", &archive).run("strip games", "").exits(0).out,
            game.repeat(2)
        );
        assert_ne!(
            kibitzer("strip", &archive[..archive.len() - 9]).says("standard input").status,
            Some(0)
        );
    }
}

#[test]
fn what_is_no_pgn_is_an_error() {
    kibitzer("strip", "Dear diary,\nno chess today.")
        .exits(2)
        .says("no game could be read from standard input");
    kibitzer("strip", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").exits(2).says("NUL bytes");
    kibitzer("strip missing.pgn", "").exits(2).says("cannot read missing.pgn");
    kibitzer("strip .", "").exits(2).says("it is a folder");
    kibitzer("strip", "").exits(0).says("there is no game");
}

#[test]
fn the_cleaner_reports_a_bad_game_to_a_visitor_and_goes_on() {
    let (sender, kept) = std::sync::mpsc::channel();
    let cleaner = Cleaner::new("1. e5 *\n\n1. e2-e4 *".as_bytes())
        .keeping_refused(move |text| sender.send(text.to_owned()).unwrap());
    let mut reader = pgn_reader::Reader::new(cleaner);
    let mut next = || {
        reader
            .read_game(&mut GameBuilder)
            .unwrap()
            .unwrap()
            .map(|game| game.to_string())
            .map_err(|error| error.to_string())
    };
    assert_has(&next().unwrap_err(), "line 1: cannot play 1.e5");
    assert_eq!(
        (next().unwrap(), kept.recv().unwrap()),
        ("1. e4 *\n\n".to_owned(), "1. e5 *".to_owned())
    );
}
