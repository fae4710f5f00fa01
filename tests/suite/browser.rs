//! The HTML review, in a browser.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_has, from, program, project, read};
use crate::training::club_games;
use crate::webdriver::{Browser, END, ENTER, ESCAPE, HOME, LEFT, RIGHT, UP, square};

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!--";

/// White misses Nc7+ and Nxa8.
const FORK: (&str, &str) = ("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3 Rxa5");

fn page_of(flags: &str, pgn: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("review -o review.html {flags}"), pgn).exits(0);
    sandbox
}

impl Browser {
    /// Opens the page that `review` writes with these flags.
    fn open(flags: &str, pgn: &str, width: u32) -> Option<Browser> {
        Browser::at(page_of(flags, pgn), "review.html", width)
    }

    fn assert_no_error_and_no_request(&self) {
        assert_eq!(self.log("browser"), [""; 0]);
        let urls = self.requests();
        assert!(
            !urls.is_empty() && urls.iter().all(|url| url.contains("/review.html")),
            "{urls:?}"
        );
    }

    /// From "Try again" at the move on show.
    fn types(&self, text: &str) -> String {
        self.press(&[ESCAPE, "t", text, ENTER].concat());
        self.text("#verdict")
    }

    pub fn is_in_view(&self, selector: &str) -> bool {
        let test = "b => b.height > 0 && b.top >= 0 && b.bottom <= innerHeight + 1 && b.right <= innerWidth";
        self.eval(&format!(
            "({test})(document.querySelector({selector:?}).getBoundingClientRect())"
        )) == true
    }
}

fn game() -> String {
    format!(
        "[White \"{HOSTILE}\"]\n\n1. Nf3 {{[%clk 0:03:00]}} Nf6 2. Ng5 {{[%clk 0:02:50]}} e6 3. Nxf7 {{ {HOSTILE} }} Kxf7 *"
    )
}

#[test]
fn the_page_steps_flips_and_shows_hostile_text_as_text() {
    let Some(page) = Browser::open("--effort fast", &game(), 1280) else { return };
    assert_has(&page.text("h1"), HOSTILE);
    page.press(RIGHT);
    assert_eq!((page.piece_on("f3"), page.piece_on("g1")), (json!("#n"), Value::Null));
    page.drag("#eval", (0.83, 0.5), (0.83, 0.5));
    assert_has(&page.text("#comment"), "Loses a knight for a pawn to 3...Kxf7");
    assert_eq!((page.text("blockquote").as_str(), page.count("img")), (HOSTILE, 0));
    assert_eq!((page.count(".arrow"), page.count("#time")), (1, 1));

    page.click("#showTactic");
    assert_eq!(page.piece_on("f7"), "#k");
    page.press(LEFT);
    assert_eq!(page.piece_on("f7"), "#n");
    page.press(ESCAPE);
    page.press("f");
    assert_eq!(page.eval("document.querySelector('[data-on=h1]').getAttribute('y')"), "0");

    assert_eq!(page.text("summary"), "Why not a fork?");
    let case = page.copied(|| ["summary", ".copy"].into_iter().for_each(|it| page.click(it)));
    assert_has(&case, "fork: forkerLost");
    page.sandbox.write("case.yaml", case).run("check case.yaml", "").exits(0);
    page.assert_no_error_and_no_request();
}

/// A wrong try is answered on the board, and the right one goes on to the end of the combination.
fn solves_the_fork(page: &Browser) {
    page.click("#learn");
    assert_eq!(page.text("#progress"), "Mistake 1 of 1");
    assert!(!page.is_in_view(".moves") && !page.is_in_view("#story"));
    page.drag("#board", square("d5"), square("e7"));
    assert_has(
        &page.text("#verdict"),
        "1.Ne7 does not work. The knight on e7 is just hanging: 1...Kxe7",
    );
    page.wait_for("[data-on=e7][href='#k']");
    page.click("#retry");
    ["d5", "c7"].into_iter().for_each(|name| page.drag("#board", square(name), square(name)));
    assert_has(&page.text("#prompt"), "1.Nc7+ is the best move. Black answers 1...K");
    page.press(&["Nxa8", ENTER].concat());
    assert_has(&page.text("#verdict"), "2.Nxa8 is the best move. A fork");
    page.click("#finish");
    assert_has(&page.text("#comment"), "Misses a fork");
}

#[test]
fn try_again_goes_through_a_combination_by_pointer_and_by_keyboard() {
    let Some(page) = Browser::open("", &from(FORK.0, FORK.1), 390) else { return };
    solves_the_fork(&page);
    // The cursor starts on e4.
    page.press(&[ESCAPE, "t", UP, UP, LEFT, ENTER, UP, UP, LEFT, ENTER].concat());
    page.wait_for("[data-on=c7]");
    assert_has(&page.types("h3"), "1.h3 is what was played.");
    page.press(&["Ne3", ENTER].concat());
    assert_has(&page.text("#verdict"), "1.Ne3 does not work.");
    for spelling in ["Nf6", "nf6+", "Nd5-f6", "d5f6", "1. Ndf6"] {
        assert_has(&page.types(spelling), "1.Nf6+ does not work");
    }
    page.assert_no_error_and_no_request();
}

#[test]
fn the_main_path_works_in_firefox_from_a_file() {
    let pgn = format!("[White \"Ann\"]\n{}", from(FORK.0, FORK.1)).repeat(2);
    let Some(page) = Browser::firefox(page_of("--player Ann", &pgn)) else { return };
    let page = page.open_file("review.html");
    assert_has(&page.text("h1"), "Training plan for Ann");
    page.click("#open-2");
    solves_the_fork(&page);
    page.click("#showTactic");
    page.reload();
    page.wait_for("#step-1[aria-current=true]");
    page.click("#up");
    assert_eq!(page.text("#shown"), "2 of 2");
}

#[test]
fn a_slip_of_the_hand_plays_nothing_and_solves_nothing() {
    let Some(page) =
        Browser::open("--effort fast", &from("8/8/8/8/7N/1k6/p7/2K4R w", "1. Rg1 a1=Q+"), 1280)
    else {
        return;
    };
    page.press(RIGHT);
    let click =
        [json!({"type": "pointerDown", "button": 0}), json!({"type": "pointerUp", "button": 0})];
    page.point([&[page.towards("#tryAgain", (0.5, 0.5))], &click[..], &click[..]].concat());
    page.drag("#board", square("h1"), (1.05, square("h3").1));
    let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 2}));
    page.point(vec![
        page.towards("#board", square("h1")),
        down,
        page.towards("#board", square("h2")),
        up,
    ]);
    assert_eq!((page.count("#prompt"), page.piece_on("h1")), (1, json!("#r")));
    page.click("#solution");
    assert_has(&page.text("h3"), "Solution: 1.");
}

#[test]
fn promotions_and_castling_are_made_as_players_make_them() {
    let promotion = from("6k1/4Pppp/8/8/8/8/r4PPP/5RK1 w", "1. h3 Re2");
    let castling = format!(
        "[Variant \"Chess960\"]\n{}",
        from("6k1/5ppp/8/8/8/8/r4PPP/2K4R w H", "1. h3 Ra1+")
    );
    let Some(page) = Browser::open("--effort fast", &(promotion + &castling), 1280) else { return };
    page.visit("#1.1&try");
    page.drag("#board", square("e7"), square("e8"));
    assert_eq!(page.text("#panel .row"), "Promote to1.e8=Q1.e8=R1.e8=B1.e8=N");
    assert_has(&page.types("e8"), "1.e8=Q#");
    page.visit("#2.1&try");
    page.wait_for("[data-on=c1]");
    for target in ["g1", "h1"] {
        page.drag("#board", square("c1"), square(target));
        assert_has(&page.text("#verdict"), "1.O-O ");
        page.press(&[ESCAPE, "t"].concat());
    }
}

#[test]
fn a_move_as_good_as_the_best_is_accepted_and_a_recapture_gets_a_sentence() {
    let Some(_) = program("stockfish") else { return };
    let immortal =
        from("rnb1k1nr/p2p1ppp/3B4/1p1N1N1P/4P1P1/3P1Q2/PqP5/R4Kb1 w kq - 0 19", "19. e5");
    let recapture = from("rnbqkb1r/pppp1ppp/4pn2/8/4N3/8/PPPP1PPP/R1BQKBNR w", "1. Nxf6+ Ke7");
    let Some(page) = Browser::open("", &(immortal + &recapture), 1280) else { return };
    page.visit("#1.1&try");
    page.wait_for("#prompt");
    page.types("Qd1");
    assert_eq!(page.text("#outcome"), "✓ 19.Qd1");
    page.visit("#2.2");
    page.wait_for("[data-on=e7]");
    page.press("t");
    page.click("#solution");
    assert_has(&page.text("#verdict"), "xf6 is the best move. Takes");
}

#[test]
fn a_try_that_leaves_a_threat_standing_is_told_of_it() {
    let Some(_) = program("stockfish") else { return };
    let pgn = from("r1bqkb1r/pp1p4/2p3p1/8/3n2Q1/8/PPPP1PPP/RNB2RK1 b kq - 0 14", "14... d6");
    let Some(page) = Browser::open("", &pgn, 320) else { return };
    page.visit("#1.1&try");
    page.wait_for("#prompt");
    page.eval("scrollTo(0, 9999)");
    let verdict = page.types("c5");
    assert!(verdict.contains("threat") && verdict.contains("15.Qxg6+"), "{verdict}");
    let edge = |selector, side| {
        format!("document.querySelector('{selector}').getBoundingClientRect().{side}")
    };
    page.wait_until(&format!("{} >= {}", edge("#outcome", "top"), edge(".controls", "bottom")));
}

#[test]
fn the_lines_of_a_comment_and_the_owners_notes_are_on_the_board() {
    let Some(_) = program("stockfish") else { return };
    let study = "{ Start here [%csl Ye4] } 1. e4!? { Mine [%cal Bg1f3] } ( 1. d4 d5 { Solid } ( 1... Nf6 2. c4 ) 2. c4 ) e5 *\n\n";
    let pgn = format!(
        "{study}{}",
        from("3rkb1r/p2nqppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/2KR3R w k - 0 13", "13. Rxd7")
    );
    let Some(page) = Browser::open("", &pgn, 1280) else { return };
    page.click("#open-1");
    assert_eq!((page.text("blockquote").as_str(), page.count(".ring.yellow")), ("Start here", 1));
    page.press(RIGHT);
    assert_eq!((page.text("#move-1").as_str(), page.count(".arrow.blue")), ("e4!?", 1));
    assert_eq!(page.text("#move-1 i.own"), "!?");
    page.click("#line-0");
    page.press(END);
    assert_eq!((page.piece_on("c4"), page.piece_on("e4")), (json!("#p"), Value::Null));
    page.press(HOME);
    assert_eq!((page.text("h3").as_str(), page.piece_on("d2")), ("Variation: 1.d4", json!("#p")));
    page.press(&[RIGHT, RIGHT].concat());
    assert_eq!(page.text("blockquote"), "Solid");
    page.click(".inner");
    page.reload();
    page.wait_for("[data-on=f6]");

    page.visit("#2.1");
    page.wait_for("#showTactic");
    page.eval("[...document.querySelectorAll('.line')].find(it => it.textContent == 'What if 13...Rxd7?').click()");
    assert_has(&page.text("#about"), "If Black takes back: 13.Rxd7 Rxd7");
    assert_eq!(
        page.eval("document.querySelector('[data-on=d7]').getAttribute('class')"),
        "piece black"
    );
}

#[test]
fn every_mistake_has_its_try_again() {
    let sandbox = page_of("--nodes 2000", &read(project("examples/immortal.pgn")));
    let json =
        sandbox.run("review --nodes 2000 --format json", read(project("examples/immortal.pgn")));
    let moves = json.json_lines()[0]["moves"].as_array().unwrap().clone();
    let mistakes = moves
        .iter()
        .filter(|it| it["judgment"] == "mistake" || it["judgment"] == "blunder")
        .count();
    let Some(page) = Browser::at(sandbox, "review.html", 1280) else { return };
    page.click("#learn");
    for number in 1..=mistakes {
        page.wait_until(&format!(
            "document.querySelector('#progress')?.textContent == 'Mistake {number} of {mistakes}'"
        ));
        page.click("#skip");
    }
    assert!(mistakes > 5 && !page.text("#comment").is_empty());
}

#[test]
fn the_list_is_searched_and_every_way_back_finds_the_place_again() {
    let Some(page) = Browser::open("--effort fast --player Ann", &club_games(), 390) else {
        return;
    };
    let listed =
        || page.eval("[...document.querySelectorAll('.games a')].map(it => it.id.slice(5)).join()");
    page.visit("#&result=lost&opening=French+Defense&sort=newest");
    page.wait_until("document.querySelector('#shown').textContent == '5 of 9'");
    assert_eq!(listed(), "5,4,3,2,1");
    page.click("#search");
    page.press("muller");
    assert_eq!(listed(), "2");
    assert_has(&page.text(".games li"), "Lost 1-02024.05.02 · Round 2");
    page.click("#theme");
    let state = || {
        page.eval("[location.hash, scrollY, document.activeElement.id, getComputedStyle(document.body).backgroundColor]")
    };
    page.towards("#open-2", (0.5, 0.5));
    page.eval("document.querySelector('#open-2').focus()");
    let at_the_list = state();

    page.press(ENTER);
    page.click("#move-4");
    assert!(page.is_in_view("#board") && page.is_in_view("#move-4"));
    page.press("f");
    let (at_the_move, board) =
        (state(), || page.eval("document.querySelector('#board').innerHTML"));
    let position = board();
    page.reload();
    page.wait_for("#comment");
    assert_eq!((state(), board()), (at_the_move, position));
    page.post("/back", json!({}));
    page.wait_for("#search");
    assert_eq!(state(), at_the_list);
    page.post("/forward", json!({}));
    page.click("#up");
    page.wait_for("#search");
    assert_eq!(
        (state(), page.eval("document.documentElement.scrollWidth")),
        (at_the_list, json!(390))
    );
}

#[test]
fn the_page_says_what_a_recount_of_the_json_does() {
    let sandbox = page_of("--effort fast --player Ann", &club_games());
    let games =
        sandbox.run("review --effort fast --player Ann --format json", club_games()).json_lines();
    let Some(page) = Browser::at(sandbox, "review.html", 1280) else { return };
    let (mut hung, mut losses) = (Vec::new(), 0);
    for (game, number) in games.iter().zip(1..) {
        let side = if game["tags"]["White"] == "Ann" { "white" } else { "black" };
        losses +=
            usize::from(game["tags"]["Result"] == if side == "white" { "0-1" } else { "1-0" });
        for oversight in game["oversights"][side].as_array().unwrap() {
            let reviewed = &game["moves"][oversight["costliest"].as_u64().unwrap() as usize];
            if reviewed["reason"]["motifs"][0] == "hangingPiece"
                && reviewed["tactics"][0]["role"] == "allowed"
            {
                assert_has(reviewed["comment"].as_str().unwrap(), "hanging");
                hung.push((number, oversight["cost"].as_f64().unwrap()));
            }
        }
    }
    let row = "[...document.querySelectorAll('.patterns tr')].findLast(it => it.textContent.startsWith('A hanging'))";
    page.wait_for(".patterns");
    assert_eq!(page.eval(&format!("{row}.cells[1].textContent")), hung.len().to_string());
    hung.retain(|&(_, cost)| cost > 0.0);
    let cases = hung.len();
    assert_has(&page.text("#plan-0"), &format!("You leave pieces hanging: {cases} times"));
    assert_has(&page.text("#plan-0 .point"), "The bishop on c5 is just hanging");
    assert_eq!((page.count("#plan-0 .chip"), page.count(".games .lost")), (cases, losses));

    page.click("#plan-0-practise");
    assert_eq!(page.text("#progress"), format!("Mistake 1 of {cases}"));
    assert_eq!(page.count("#point"), 0);
    page.click("#solution");
    assert_has(&page.text("#point"), "After 2...Bc5??The bishop on c5 is just hanging: 3.dxc5");
    assert_eq!(page.count("#point .arrow.red"), 1);
    page.click("#next");
    page.wait_until("document.querySelector('#progress')?.textContent.startsWith('Mistake 2')");
    page.press(ESCAPE);
    page.click("#moments button");
    assert_eq!(page.count("#moments button"), games[0]["moments"].as_array().unwrap().len());
}

#[test]
fn the_list_is_sorted_by_time_and_found_by_what_a_player_types() {
    let game = |(round, time, moves): (usize, &str, &str)| {
        format!(
            "[White \"Ann\"]\n[Black \"Wong\"]\n[Round \"{round}\"]\n[UTCDate \"2024.03.03\"]\n[UTCTime \"{time}\"]\n\n{moves}\n\n"
        )
    };
    let games = [
        (3, "21:00:00", "1. d4 d5 2. Bf4 Nf6 0-1"),
        (13, "12:00:00", "1. e4 c6 2. d4 d5 3. exd5 cxd5 1-0"),
        (1, "09:30:00", "1. c4 e5 1-0"),
    ];
    let Some(page) = Browser::open("--nodes 500 --player Ann", &games.map(game).concat(), 1280)
    else {
        return;
    };
    for (wish, found) in [
        ("sort=newest", "1,2,3"),
        ("search=London", "1"),
        ("search=b13", "2"),
        ("search=Round+3", "1"),
        ("search=Game+3", "3"),
        ("search=lost", "1"),
        ("search=won", "2,3"),
    ] {
        page.visit(&format!("#&{wish}"));
        page.reload();
        page.wait_for("#shown");
        assert_eq!(
            page.eval(
                "[...document.querySelectorAll('.games a')].map(it => it.id.slice(5)).join()"
            ),
            found,
            "{wish}"
        );
    }
}

#[test]
fn an_error_in_a_side_line_is_one_click_away() {
    let Some(page) =
        Browser::open("--effort fast --variations", crate::side_lines::REPERTOIRE, 1280)
    else {
        return;
    };
    page.wait_for("#sideLines");
    page.eval("[...document.querySelectorAll('#sideLines button')].find(it => it.textContent.endsWith('Ngf6??')).click()");
    assert_has(&page.text("#comment"), "6.Nd6#");
    assert_eq!(
        (page.text("blockquote"), page.piece_on("f6")),
        ("natural development".into(), json!("#n"))
    );
}

#[test]
fn a_lesson_keeps_its_place_its_side_and_what_is_done() {
    let Some(page) = Browser::open("--effort fast --player Ann", &club_games(), 1280) else {
        return;
    };
    page.visit("#&result=lost");
    page.reload();
    page.click("#plan-0-practise");
    page.wait_for("#prompt");
    page.click("#flip");
    page.click("#typed");
    page.press(&["Qg5", ENTER].concat());
    page.wait_for("#step-1[aria-current=true]");
    assert_eq!(page.count("#board .arrow.red"), 1);
    page.click("#skip");
    page.wait_until("document.querySelector('#progress')?.textContent == 'Mistake 2 of 5'");
    page.press(&[ESCAPE, LEFT].concat());
    page.reload();
    page.click("#resume");
    assert_eq!(page.text("#progress"), "Mistake 2 of 5");
    assert_eq!(page.eval("document.querySelector('[data-on=h1]').getAttribute('y')"), "700");
    page.press(&["d5", ENTER].concat());
    page.click("#next");
    for number in 3..=5 {
        page.wait_until(&format!(
            "document.querySelector('#progress')?.textContent == 'Mistake {number} of 5'"
        ));
        page.click("#skip");
    }
    // All five are one position.
    assert_eq!(
        (page.text("#plan-0 .done"), page.eval("location.hash")),
        ("Found at once: 5 of 5".into(), json!("#&result=lost"))
    );
}

#[test]
fn pieces_slide_and_the_end_of_a_game_reads_as_a_result() {
    let pgn =
        "1. e4 -- 2. Bc4 $14 { One.<br />Two.\n\nThree. } (2. d4) 2... -- 3. Qh5 Nc6 4. Qxf7# 1-0";
    let Some(page) = Browser::open("--effort fast", pgn, 1280) else { return };
    page.wait_for("#board");
    let slides = "(document.querySelector('#forward').click(), document.querySelector('[data-on=e4]').getAnimations().length)";
    assert_eq!(page.eval(slides), 1);
    page.click("#move-3");
    assert_eq!(
        (page.count("blockquote p"), page.text("blockquote"), page.text(".moves .aside")),
        (4, "+=One.Two.Three.".into(), "(2.d4)".into())
    );
    page.click("#move-6");
    assert_has(&page.text("#comment"), "Allows mate in 1: 4.");
    assert!(!page.text("#story").contains("?."), "{}", page.text("#story"));
    page.press(END);
    assert_eq!(page.text("#panel h3"), "4.Qxf7#1-0");
}

#[test]
fn no_answer_to_a_try_gives_the_solution_away() {
    let sandbox = page_of("--effort fast", &read(project("examples/immortal.pgn")));
    let Some(page) = Browser::at(sandbox, "review.html", 1280) else { return };
    page.wait_for("#board");
    let leaks = "unpacked(dataBlock('game-1').packed).then(all => Object.values(all).flatMap(it => it.riddles).flatMap(({choices}) => {
        const best = choices.find(it => it.answer?.outcome == 'best');
        const isLeak = ({answer}) => answer.text.includes(best.label + ' ') || answer.line.some((it, at) => at % 2 && it.last == best.last && it.label.slice(-3) == best.label.slice(-3));
        return choices.filter(it => it != best && it.answer).map(it => isLeak(it) && it.answer.text);
    }))";
    let answers = page.eval(leaks).as_array().unwrap().clone();
    assert!(answers.len() > 100);
    assert_eq!(Vec::from_iter(answers.iter().filter(|it| **it != false)), Vec::<&Value>::new());
}
