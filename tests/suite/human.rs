//! What a player of a given rating would find: the networks, their download, and what they change.

#![cfg(unix)]

use std::path::PathBuf;
use std::sync::Arc;

use kibitzer::board::{Line, notation};
use kibitzer::config::{Config, Source, WhyNot};
use kibitzer::human::{Human, Maia, Odds};
use kibitzer::review::{MoveReview, Reviewer};
use kibitzer::shakmaty::Position;
use kibitzer::wording::Wording;
use serde_json::{Value, json};

use crate::host::{FOLDER, Host, Reply, visit};
use crate::support::{Sandbox, assert_has, comment, from, program, project, read, shared};
use crate::webdriver::{Browser, square};

const FORK: &str = "r3k3/7p/8/P2N4/8/8/7P/4K3 w";
const FREE_QUEEN: &str = "1. e4 e5 2. Nf3 Qh4 3. d3 *";

fn networks() -> Option<PathBuf> {
    shared("data/maia")
}

fn rated(rating: u32, pgn: &str) -> String {
    format!("[WhiteElo \"{rating}\"]\n[BlackElo \"{rating}\"]\n{pgn}")
}

/// Players who have one favourite among the legal moves, and else play any.
#[derive(Debug)]
struct Fond(&'static str, f64);

impl Human for Fond {
    fn odds(&self, history: &Line, rating: u32) -> Option<Odds> {
        let legal = history.end().legal_moves();
        let chance = |it| match notation::san(history.end(), it).to_string() == self.0 {
            true => self.1,
            false => (1.0 - self.1) / legal.len() as f64,
        };
        let mut moves = Vec::from_iter(legal.iter().map(|&it| (it, chance(it))));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(Odds { rating, moves })
    }
}

/// The last move and its comment, for players so rated.
fn last_move(pgn: &str, rating: u32, human: Fond) -> (MoveReview, String) {
    let mut config = Config::load(Source::new("the test", "cache: {enabled: false}")).unwrap();
    config.engine.path = program("stockfish");
    let wording = Wording::new(&config).unwrap();
    let reviewer = Reviewer::new(config).unwrap().with_human(Arc::new(human));
    let game = crate::invariants::read_one(&rated(rating, pgn));
    let reviewed = reviewer.review(game, |_| true).unwrap().moves.pop().unwrap();
    let said = wording.comment(&reviewed, WhyNot::Off).unwrap_or_default();
    (reviewed, said)
}

#[test]
fn a_comment_says_how_findable_the_move_was_within_the_known_ratings() {
    let Some(_) = program("stockfish") else { return };
    let said = |rating, chance| last_move(&from(FORK, "1. h3"), rating, Fond("Nc7+", chance)).1;
    assert_has(&said(1500, 0.8), "Most players at your level see this.");
    assert_has(&said(1500, 0.02), "Hard to see");
    let plain = last_move(&from("4k3/7p/8/n7/8/8/7P/R3K3 w", "1. h3"), 1500, Fond("Rxa5", 0.02)).1;
    assert!(plain.contains("hanging") && !plain.contains("Hard to see"), "{plain}");
    for (rating, chance) in [(1500, 0.3), (900, 0.8), (2300, 0.8)] {
        let said = said(rating, chance);
        assert!(said.contains("fork") && !said.contains("your level"), "{said}");
    }
}

#[test]
fn most_players_are_not_said_to_see_a_long_line_or_to_see_it_with_no_time() {
    let Some(_) = program("stockfish") else { return };
    let long = from("rr5k/6pp/8/3Q2N1/8/q7/5PPP/6K1 w", "1. Qd1");
    let hurried = from(FORK, "1. h4 {[%clk 0:00:04]} h5 {[%clk 0:01:00]} 2. Kf2 {[%clk 0:00:02]}");
    let hurried = format!("[TimeControl \"300+0\"]\n{hurried}");
    for (pgn, favourite) in [(long, "Nf7+"), (hurried, "Nc7+")] {
        let said = last_move(&pgn, 1500, Fond(favourite, 0.8)).1;
        assert!(
            said.contains("isses") && said.contains(favourite) && !said.contains("Most players"),
            "{said}"
        );
    }
}

#[test]
fn praise_is_for_a_move_that_few_find() {
    let Some(_) = program("stockfish") else { return };
    let opera = from("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "16. Qb8+");
    let is_praised = |chance| last_move(&opera, 1500, Fond("Qb8+", chance)).0.mark().is_some();
    assert_eq!([0.05, 0.9].map(is_praised), [true, false]);
    assert!(last_move(&opera, 1100, Fond("Qb8+", 0.9)).0.mark().is_some());
    // A likely first move does not show that the rest was seen.
    let smothered = from("rr5k/6pp/8/3Q2N1/8/q7/5PPP/6K1 w", "1. Nf7+");
    assert!(last_move(&smothered, 1500, Fond("Nf7+", 0.9)).0.mark().is_some());
}

#[test]
fn among_moves_that_are_as_good_the_natural_one_is_advised() {
    let Some(_) = program("stockfish") else { return };
    let advice = |favourite| last_move("1. d4 d5 2. Bh6 *", 1500, Fond(favourite, 0.6));
    for favourite in ["Nf3", "c4"] {
        assert_has(&advice(favourite).1, &format!("2.{favourite}"));
    }
    assert!(!advice("Kd2").1.contains("Kd2"));
}

#[test]
fn the_networks_know_the_usual_moves_of_both_sides() {
    let Some(maia) = networks().map(|it| Maia::open(&it).unwrap()) else { return };
    for (fen, moves, usual) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "e4 d5 exd5", "Qxd5"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "Nf3 d5 g3 Nf6 Bg2 e6", "O-O"),
        ("8/8/8/8/2k5/8/p6K/8 w", "Kg3", "a1=Q"),
    ] {
        let line = Line::read(notation::position(fen).unwrap(), None, moves).unwrap();
        let odds = maia.odds(&line, 1500).unwrap();
        assert_eq!(notation::san(line.end(), odds.moves[0].0).to_string(), usual);
        assert!((odds.moves.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-9);
        assert_eq!([999, 2101].map(|it| maia.odds(&line, it)), [None, None]);
    }
}

#[test]
fn the_download_is_checked_and_used_from_then_on() {
    let Some(folder) = networks() else { return };
    let (host, sandbox) = (Host::of(folder), Sandbox::with_own_cache());
    sandbox.write("c.yaml", json!({"human": {"url": format!("{}{FOLDER}", host.url)}}).to_string());
    let missed = |flags: &str| -> Value {
        let command = format!("review --format json --effort fast {flags}");
        sandbox.run(&command, rated(1500, FREE_QUEEN)).exits(0).json_lines()[0]["moves"][4].take()
    };
    let (before, download) = (missed(""), || sandbox.run("download maia --config c.yaml", ""));
    host.answer("maia-1700.pb.gz", Reply::Text("<html>".into()));
    download().exits(2).says("maia-1700.pb.gz is not the published file");
    host.answer("maia-1700.pb.gz", Reply::Status(404));
    download().exits(2).says("404");
    assert_eq!(missed(""), before);

    host.mend("maia-1700.pb.gz");
    download().exits(0);
    let after = missed("");
    assert_has(comment(&after), "Most players at your level see this.");
    assert_eq!((&after["human"]["rating"], &after["best"]), (&json!(1500), &before["best"]));
    assert_eq!(missed("--level 1100")["human"]["rating"], 1100);
    assert_eq!((missed("--no-human"), &missed("--level 2400")["human"]), (before, &Value::Null));
    host.answer("*", Reply::Status(503));
    download().exits(0);
}

#[test]
fn a_folder_without_networks_is_refused_and_check_ignores_it() {
    let sandbox = Sandbox::new();
    sandbox.run("annotate --human nowhere", FREE_QUEEN).exits(2).says("nowhere");
    sandbox.run("annotate --human .", FREE_QUEEN).exits(2).says("holds no file such as");
    sandbox.write("maia-1500.pb.gz", "<html>").write("c.yaml", "human: {folder: .}");
    sandbox.run("annotate --config c.yaml", FREE_QUEEN).exits(2).says("maia-1500.pb.gz");
    sandbox.write("cases.yaml", read(project("tests/cases/motifs.yaml")));
    sandbox.run("check cases.yaml --config c.yaml", "").exits(0);
}

#[test]
fn puzzles_are_rated_and_the_output_is_the_same_for_any_jobs() {
    let Some(folder) = networks() else { return };
    let run = |command: &str, pgn: &str| {
        let command = format!("{command} --effort fast --human {}", folder.display());
        Sandbox::new().run(&command, pgn).exits(0).out
    };
    let rating = |pgn: &str| -> u32 {
        let puzzle = run("puzzles --max 1 --player ann", &format!("[White \"Ann\"]\n{pgn}"));
        puzzle.split_once("[Rating \"").unwrap().1.split('"').next().unwrap().parse().unwrap()
    };
    let decoy = "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9";
    assert!(rating(&format!("\n{FREE_QUEEN}")) + 200 < rating(&from(decoy, "9. a3")));
    let game = read(project("examples/opera.pgn"));
    let [one, two] =
        [1, 2].map(|it| run(&format!("annotate --level 1500 --no-cache --jobs {it}"), &game));
    assert_eq!(one, two);
}

/// The site, with the networks under `maia/` of its host.
fn with_copy(width: u32, url: impl Fn(&Host) -> String) -> Option<(Browser, Host)> {
    let (folder, (page, host)) = networks().zip(visit(width))?;
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = format!("maia/{}", file.file_name().display());
        host.answer(&name, Reply::Bytes(std::fs::read(file.path()).unwrap()));
    }
    let config = json!({"effort": "fast", "human": {"url": url(&host)}});
    host.answer("config.json", Reply::Text(config.to_string()));
    page.reload();
    Some((page, host))
}

#[test]
fn the_site_takes_its_hosts_copy_and_writes_what_the_command_does() {
    let Some(((page, _), _)) = with_copy(1280, |_| "maia".into()).zip(program("sf19")) else {
        return;
    };
    let pgn = rated(1500, &read(project("examples/opera.pgn")))
        + "\n"
        + &rated(1200, &format!("\n{FREE_QUEEN}"));
    page.review("pgn", &pgn);
    page.settle();
    page.tap("#up");
    let command =
        format!("annotate --engine sf19 --effort fast --human {}", networks().unwrap().display());
    let ours = page.download("#getPgn", "annotated.pgn");
    assert_has(&ours, "at your level");
    assert_eq!(ours, page.sandbox.run(&command, &pgn).exits(0).out);
}

#[test]
fn a_players_own_mistake_is_played_out_from_before_it() {
    let Some((page, _host)) = with_copy(1280, |_| "maia".into()) else { return };
    let game = |other| format!("[White \"{other}\"]\n[Black \"Ann\"]\n\n{FREE_QUEEN}\n\n");
    page.review("pgn", &(game("Bo") + &game("Cy")));
    page.settle();
    page.visit("#1.4");
    page.says("#panel", "Qh4??");
    page.tap("#playOut");
    page.wait_for("#begin");
    assert_eq!(page.count("#playOut"), 0);
    page.tap("#begin");
    page.says("#state", "Your move.");
    assert_eq!(page.piece_on("h4"), Value::Null);
}

#[test]
fn the_site_offers_the_download_once_and_a_win_that_slipped_is_played_out() {
    // The same server under another name stands for the makers' host, which the page's policy must then allow.
    let elsewhere = |host: &Host| host.url.replace("127.0.0.1", "localhost");
    let Some((page, host)) = with_copy(390, |it| format!("{}{FOLDER}maia", elsewhere(it))) else {
        return;
    };
    let index = read(host.site.join("index.html"))
        .replace("https://raw.githubusercontent.com", &elsewhere(&host));
    host.answer("again.html", Reply::Text(index));
    page.go(&host, "again.html");
    page.tap("#noThanks");
    page.reload();
    page.wait_for("#pgn");
    assert_eq!(page.count("#getNetworks"), 0);
    assert!(host.asked.lock().unwrap().iter().all(|it| !it.contains("maia")));

    let stalemate = from("7k/8/5K2/8/8/8/8/6Q1 w", "1. Qg6").replace('*', "1/2-1/2");
    page.review("pgn", &format!("[White \"Ann\"]\n[Black \"Bo\"]\n{stalemate}"));
    page.settle();
    page.says("#view", "Ann stood to win before 1.Qg6");
    page.tap("#convert-0");
    let name = "maia/maia-1300.pb.gz";
    host.answer(name, Reply::Text("<html>".into()));
    page.tap("#getNetworks");
    page.says(".problem", "are not Maia's published ones");
    host.answer(
        name,
        Reply::Bytes(std::fs::read(networks().unwrap().join("maia-1300.pb.gz")).unwrap()),
    );
    page.tap("#getNetworks");
    page.tap("#begin");
    let play = |from, to| {
        page.says("#state", "Your move.");
        page.wait_for("#board.live");
        page.drag("#board", square(from), square(to));
    };
    play("g1", "g2");
    page.says("#state", "Your opponent played 1...Kh7.");
    page.says(".seat", "Maia 1500");
    page.tap("#comments");
    page.says("#comment", "1.Qg2");
    assert!(page.is_in_view("#board") && page.is_in_view("#takeBack"));
    page.tap("#takeBack");
    page.wait_until("!document.querySelector('#takeBack')");
    play("g1", "g7");
    page.says("#state", "You have won.");
}
