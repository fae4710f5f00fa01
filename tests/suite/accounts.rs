//! Games from Lichess and chess.com, against a local server that answers as their docs say.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;

use serde_json::json;

use crate::support::{Run, Sandbox, assert_has};

fn answer(status: u32, body: &str) -> String {
    format!(
        "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// Runs a command against a server that gives these answers in turn. Returns the requests too.
fn against(answers: &[String], arguments: &str) -> (Run, Vec<String>) {
    against_with("", answers, arguments)
}

/// In an answer, the server waits here for 400 ms.
const PAUSE: &str = "\0";

fn against_with(settings: &str, answers: &[String], arguments: &str) -> (Run, Vec<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (answers, (heard, requests)) = (answers.to_vec(), mpsc::channel());
    let serve = move || {
        for answer in answers {
            let (mut stream, _) = listener.accept().unwrap();
            let head = BufReader::new(&stream)
                .lines()
                .map(Result::unwrap)
                .take_while(|line| !line.is_empty());
            heard.send(head.collect::<Vec<_>>().join("\n")).unwrap();
            for part in answer.split_inclusive(PAUSE) {
                let _ = stream.write_all(part.trim_end_matches(PAUSE).as_bytes());
                if part.ends_with(PAUSE) {
                    std::thread::sleep(std::time::Duration::from_millis(400));
                }
            }
        }
    };
    std::thread::spawn(serve);
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", format!("accounts: {{lichess_url: '{url}', chesscom_url: '{url}', wait_seconds: 1, contact: ann@example.org, {settings}}}"));
    (sandbox.run(&format!("{arguments} --config c.yaml"), ""), requests.try_iter().collect())
}

fn paths(requests: &[String]) -> Vec<&str> {
    requests.iter().map(|request| request.split(' ').nth(1).unwrap()).collect()
}

const GAME: &str = "[Event \"Rated\"]\n\n1. e4 e5 1-0\n\n";

#[test]
fn a_lichess_user_is_asked_for_as_the_docs_say() {
    let (run, requests) =
        against(&[answer(200, &GAME.repeat(2))], "strip lichess:Ann --last 2 --since 2024-01-02");
    assert_eq!(run.exits(0).out, GAME.repeat(2));
    assert_eq!(
        paths(&requests),
        [
            "/api/games/user/Ann?max=2&clocks=true&evals=false&perfType=ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960&since=1704153600000"
        ]
    );
    assert_has(&requests[0], "accept: application/x-chess-pgn");
    assert_has(
        &requests[0],
        concat!(
            "user-agent: kibitzer/",
            env!("CARGO_PKG_VERSION"),
            " (PGN annotator; ann@example.org)"
        ),
    );
}

#[test]
fn a_lichess_game_is_found_by_any_of_its_urls() {
    for url in [
        "https://lichess.org/abcdEFGH",
        "https://lichess.org/abcdEFGH/black#31",
        "lichess.org/abcdEFGHwxyz",
        "https://lichess.org/embed/game/abcdEFGH?theme=auto",
        "https://lichess.org/embed/abcdEFGH",
    ] {
        let (run, requests) =
            against(&[answer(200, GAME)], &format!("explain {url} --move 1. --no-engine"));
        assert_has(&run.exits(0).out, "1.e4 e5");
        assert_eq!(paths(&requests), ["/game/export/abcdEFGH?clocks=true&evals=false"]);
    }
}

#[test]
fn too_many_requests_means_waiting_and_asking_again() {
    let (run, requests) = against(&[answer(429, ""), answer(200, GAME)], "strip lichess:Ann");
    assert_eq!((run.exits(0).says("waiting 1 s").out.as_str(), requests.len()), (GAME, 2));
    assert_has(&requests[1], "max=10&");
}

fn archives() -> Vec<String> {
    let months = ["01", "02", "03"]
        .map(|month| format!("http://127.0.0.1:1/pub/player/ann/games/2024/{month}"));
    let game = |number: u32, end: u32| json!({"url": format!("https://www.chess.com/game/live/{number}"), "pgn": format!("[Round \"{number}\"]\n\n1. e4 *"), "end_time": end});
    let listed = [
        json!({"archives": months}),
        json!({"games": [game(3, 1_709_300_000), {"url": "bughouse"}, game(4, 1_709_400_000)]}),
        json!({"games": [game(1, 1_706_800_000), game(2, 1_709_000_000)]}),
    ];
    listed.iter().map(|json| answer(200, &json.to_string())).collect()
}

fn rounds(run: Run) -> String {
    run.exits(0).out.split('"').skip(1).step_by(2).collect()
}

#[test]
fn chesscom_archives_are_read_newest_first_and_no_further_than_needed() {
    for flags in ["--last 3", "--since 2024.02.10"] {
        let (run, requests) = against(&archives(), &format!("strip chesscom:Ann {flags}"));
        assert_eq!(rounds(run), "432");
        assert_eq!(
            paths(&requests),
            ["archives", "2024/03", "2024/02"].map(|end| format!("/pub/player/ann/games/{end}"))
        );
    }
}

#[test]
fn a_chesscom_game_is_found_in_the_players_archives() {
    for url in ["game/live/2", "game/2", "analysis/game/live/2?tab=review"] {
        assert_eq!(
            rounds(
                against(&archives(), &format!("strip https://www.chess.com/{url} --player Ann")).0
            ),
            "2"
        );
    }
    against(&[], "strip https://www.chess.com/game/live/2").0.exits(2).says("add --player");
}

#[test]
fn each_failure_has_a_plain_message() {
    let cut = answer(200, GAME).replace("1-0\n\n", "");
    let cut_unseen =
        "HTTP/1.1 200 X\r\nConnection: close\r\n\r\n[Event \"Rated\"]\n\n1. e4 e".to_owned();
    for (answers, input, message) in [
        (vec![answer(404, "")], "lichess:Nobody", "Lichess has no user Nobody"),
        (vec![answer(404, "{}")], "chesscom:Nobody", "chess.com has no user Nobody"),
        (
            vec![answer(200, "")],
            "lichess:Ann --since 2030-01-01",
            "Ann has no games since 2030-01-01",
        ),
        (vec![answer(200, "{\"archives\": []}")], "chesscom:Ann", "Ann has no games"),
        (vec![answer(200, "<html>")], "chesscom:Ann", "is not what its API describes"),
        (vec![answer(403, "")], "chesscom:Ann", "set accounts.contact"),
        (
            vec![answer(404, ""), answer(200, "{\"disabled\": true}")],
            "lichess:Ann",
            "account Ann is closed",
        ),
        (vec![answer(404, ""), answer(200, "{}")], "lichess:Ann", "blocks this User-Agent"),
        (vec![answer(401, "")], "lichess:Ann", "set accounts.lichess_token"),
        (vec![answer(404, "")], "lichess.org/study/abcdEFGH", "if it is private"),
        (vec![cut], "lichess:Ann", "was cut off"),
        (vec![cut_unseen], "lichess:Ann", "was cut off"),
        (vec![], "lichess:Ann", "check your network connection"),
        (vec![], "lichess:a/../b", "is no user name"),
    ] {
        assert_eq!(against(&answers, &format!("strip {input}")).0.exits(2).says(message).out, "");
    }
}

#[test]
fn studies_broadcasts_and_profiles_are_found_by_their_urls() {
    for (url, path) in [
        ("study/abcdEFGH", "/api/study/abcdEFGH.pgn"),
        ("study/abcdEFGH/ijklMNOP#12", "/api/study/abcdEFGH/ijklMNOP.pgn"),
        ("study/embed/abcdEFGH/ijklMNOP", "/api/study/abcdEFGH/ijklMNOP.pgn"),
        ("broadcast/open-2026/round-3/abcdEFGH", "/api/broadcast/round/abcdEFGH.pgn"),
        ("embed/broadcast/open-2026/round-3/abcdEFGH", "/api/broadcast/round/abcdEFGH.pgn"),
        ("broadcast/open-2026/round-3/abcdEFGH/ijklMNOP", "/api/study/abcdEFGH/ijklMNOP.pgn"),
        ("broadcast/open-2026/abcdEFGH", "/api/broadcast/abcdEFGH.pgn"),
        ("@/Ann/all", "/api/games/user/Ann?"),
    ] {
        let (run, requests) =
            against(&[answer(200, GAME)], &format!("strip https://lichess.org/{url}"));
        assert_eq!(run.exits(0).out, GAME);
        assert!(paths(&requests)[0].starts_with(path), "{url}: {requests:?}");
    }
    for url in ["member/Ann", "de/member/ann", "games/archive/ann", "stats/live/rapid/ann"] {
        let (run, _) = against(&archives(), &format!("strip https://www.chess.com/{url} --last 1"));
        assert_eq!(rounds(run), "4");
    }
}

#[test]
fn a_token_goes_to_lichess_alone() {
    let with_token =
        |answers: &[String], input| against_with("lichess_token: lip_1", answers, input);
    let (run, requests) = with_token(&[answer(401, "")], "strip lichess:Ann");
    assert!(!run.exits(2).says("does not accept your token").err.contains("lip_1"));
    assert_has(&requests[0], "authorization: Bearer lip_1");
    let (_, requests) = with_token(&archives(), "strip chesscom:Ann --last 1");
    assert!(requests.len() == 2 && !requests.concat().contains("lip_1"));
}

#[test]
fn only_silence_ends_a_download() {
    let streamed = |body: String| {
        let answer = format!("HTTP/1.1 200 X\r\nConnection: close\r\n\r\n{body}");
        against_with("timeout_seconds: 2", &[answer], "strip lichess:Ann").0
    };
    assert_eq!(streamed(format!("{GAME}{PAUSE}").repeat(12)).exits(0).out, GAME.repeat(12));
    streamed(GAME.to_owned() + &PAUSE.repeat(100)).exits(2).says("nothing came for 2 s");
}

#[test]
fn a_chesscom_month_that_fails_costs_no_other() {
    let [list, march, february] = archives().try_into().unwrap();
    let answers = [list.clone(), march.clone(), answer(404, ""), february];
    assert_eq!(
        rounds(against(&answers, "strip chesscom:Ann").0.says("for 2024/02 that it")),
        "4321"
    );
    let (run, _) = against(&[list, march, answer(500, "")], "strip chesscom:Ann");
    assert_eq!(rounds(run.says("going on with the games after 2024/02")), "43");
}

#[test]
fn chesscom_variants_do_not_use_up_the_count() {
    let game = |round: u32, rules| json!({"pgn": format!("[Round \"{round}\"]\n\n1. e4 *"), "rules": rules});
    let month = json!({"games": [game(1, "chess"), game(2, "chess960"), game(3, "crazyhouse")]});
    let answers = [archives().remove(0), answer(200, &month.to_string())];
    assert_eq!(rounds(against(&answers, "strip chesscom:Ann --last 2").0), "21");
}
