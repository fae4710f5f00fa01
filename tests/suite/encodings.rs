//! Text in code pages.

use encoding_rs::{BIG5, EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::support::{Sandbox, assert_has, kibitzer, project};

#[test]
fn a_guess_is_named_and_the_replaced_file_keeps_its_bytes_beside_it() {
    for (name, encoding, text) in [
        ("windows-1251", "windows-1251", "Чёрные не заметили угрозу."),
        ("windows-1250", "windows-1250", "„RÓŻA“ KRÓŁ MOŻE DĚŤ PÓŹNO KSIĄŻĘ"),
        ("gbk", "GBK", "丁立人 好棋 学 位"),
        ("shift-jis", "Shift_JIS", "羽生 ボーナス 良い手 マッチ 倍 本 表"),
    ] {
        let bytes = std::fs::read(project(&format!("tests/faults/{name}.pgn"))).unwrap();
        let sandbox = Sandbox::new();
        let run = sandbox.write("g.pgn", &bytes).run("annotate g.pgn -o g.pgn --nodes 100", "");
        run.exits(0).says(&format!("g.pgn is not UTF-8, and is read as {encoding};"));
        assert_has(&sandbox.read("g.pgn"), text);
        assert_eq!(std::fs::read(sandbox.path("g.original.pgn")).unwrap(), bytes);
        sandbox.run("annotate g.pgn -o g.pgn --nodes 100", "").exits(0);
        assert_eq!(sandbox.names(), ["g.original.pgn", "g.pgn"]);
    }
}

#[test]
fn a_player_is_found_by_a_name_in_a_code_page() {
    let bytes = std::fs::read(project("tests/faults/windows-1251.pgn")).unwrap();
    assert_has(&kibitzer("review --player Иванов --nodes 100", bytes).exits(0).out, "Иванов, Пётр");
}

#[test]
fn common_code_pages_are_guessed_and_utf_8_beside_them_stays() {
    for (encoding, name, comment) in [
        (WINDOWS_1252, "Müller, Jürgen", "Weiß steht besser"),
        (WINDOWS_1252, "Muñoz", "¡Qué jugada!"),
        (WINDOWS_1252, "Sørensen", "“CAFÉ”"),
        (WINDOWS_1252, "Smith", "± ½–½"),
        (WINDOWS_1250, "Wojtaszek, Radosław", "Białe stoją lepiej"),
        (KOI8_R, "Карпов, Анатолий", "Белые стоят лучше"),
        (BIG5, "侯逸凡", "白方的局面比較好，這是一步好棋"),
        (EUC_KR, "김인국", "백이 더 좋은 위치에 있다"),
    ] {
        let game = format!("[White \"{name}\"]\n\n1. e4 {{ {comment} }} *\n\n");
        let mixed = [game.as_bytes(), &encoding.encode(&game).0, game.as_bytes()].concat();
        assert_eq!(kibitzer("strip", mixed).exits(0).out, game.repeat(3));
    }
}

#[test]
fn a_named_encoding_is_taken_without_a_warning() {
    for (encoding, text) in [(WINDOWS_1251, "Я"), (GBK, "好\n学"), (SHIFT_JIS, "倍")] {
        let game = format!("1. e4 {{ {text} }} *\n\n");
        let run =
            kibitzer(&format!("strip --encoding {}", encoding.name()), encoding.encode(&game).0);
        assert_eq!((run.out, run.err.as_str()), (game, ""));
    }
    kibitzer("strip --encoding klingon", "").exits(2).says("expected a name such as windows-1250");
}

#[test]
fn a_long_line_is_not_cut_inside_a_character() {
    let comment = "羽生 ボーナス 良い手 ".repeat(9000);
    let game = format!("1. e4 {{ {comment} }} *");
    let read = kibitzer("strip", SHIFT_JIS.encode(&game).0).exits(0).flat();
    assert_eq!(read, format!("1. e4 {{ {comment}}} *"));
}
