//! The site as a player's library: who they are, what is new, what is due, and that nothing is lost.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::host::{FOLDER, Host, Reply, visit};
use crate::players_files::game;
use crate::support::{BLUNDER, Sandbox, assert_has, from, node_package, project, read};
use crate::webdriver::{Browser, ENTER, square};

/// Ann hangs a bishop on that day of May.
fn french(day: usize, opponent: &str) -> String {
    game(
        &format!("White={opponent}|Black=Ann|UTCDate=2024.05.{day:02}"),
        "1. e4 e6 2. d4 Bc5 3. dxc5 1-0",
    )
}

/// Ann misses a fork and a mate.
fn two_exercises() -> String {
    let games = [("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "Bo"), ("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w", "Cy")];
    games
        .map(|(fen, other)| format!("[White \"Ann\"]\n[Black \"{other}\"]\n{}", from(fen, "1. h3")))
        .concat()
}

impl Browser {
    /// From the front page: finds the mate at once, and the fork only after a wrong try.
    fn practises(&self) {
        self.says("#due", "today: 2");
        self.tap("#practise");
        self.says("#progress", "Mistake 1 of 2");
        self.drag("#board", square("d1"), square("d8"));
        self.tap("#next");
        self.says("#progress", "Mistake 2 of 2");
        self.drag("#board", square("d5"), square("e7"));
        self.says("#verdict", "1.Ne7 does not work");
        self.tap("#skip");
        self.says("#due", "You are done for today");
        self.says("#view", "Exercises tried: 2 of 2. Found at once: 1.");
    }

    fn travels(&self, days: u64) {
        let ahead = days * 86_400_000;
        self.eval(&format!("(Now => (window.Date = class extends Now {{ constructor(...it) {{ it.length ? super(...it) : super(Now.now() + {ahead}) }} }}, null))(window.Real ??= Date)"));
        self.tap("#home");
    }
}

/// From a host that redirects, under a path, through an update of the site, and then with the host failing.
fn main_path(page: Option<Browser>) {
    let Some((page, host)) = page.zip(Host::start()) else { return };
    host.answer("index.html", Reply::Redirect(FOLDER));
    page.go(&host, "index.html");
    page.review("pgn", &two_exercises());
    page.says("#notices", "You seem to be Ann");
    page.settle();
    page.wait_until("navigator.serviceWorker.controller");
    page.go(&host, "");
    page.practises();

    let worker = read(host.site.join("service-worker.js"));
    host.answer(
        "service-worker.js",
        Reply::Text(worker.replacen("\"version\":\"", "\"version\":\"new", 1)),
    );
    host.answer(
        "site/site.css",
        Reply::Text(read(host.site.join("site/site.css")) + "body { order: 7 }"),
    );
    // A driver's reload may go past the service worker.
    page.go(&host, "?");
    // The browser may have found the update before the page, which then changes over by itself.
    let is_new = "(document.querySelector('#update')?.click(), document.body && getComputedStyle(document.body).order == '7')";
    let has_changed = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        page.try_eval(is_new) == true
    });
    assert!(has_changed);
    host.answer("*", Reply::Status(503));
    page.go(&host, "");
    page.says("#view", "Found at once: 1.");
    page.tap("#to-plan");
    page.says("h1", "Training plan for Ann");
    page.says(".done", "1 of 2");
}

#[test]
fn the_main_path_works_in_chromium() {
    main_path(Browser::chromium(Sandbox::new(), 390));
}

#[test]
fn the_main_path_works_in_firefox() {
    main_path(Browser::firefox(Sandbox::new()));
}

#[test]
fn the_main_path_works_in_webkit() {
    main_path(Browser::webkit(Sandbox::new()));
}

#[test]
fn a_mistake_comes_back_until_it_is_found_and_the_schedule_moves_to_another_browser() {
    let Some((page, host)) = visit(1280) else { return };
    page.eval("(navigator.storage.persist = async () => (window.wasAsked = true), null)");
    page.review("pgn", &two_exercises());
    page.settle();
    assert_eq!(page.eval("window.wasAsked"), true);
    page.tap("#home");
    page.practises();
    let backup = page.download("#export", ".json");

    let other = Browser::chromium(Sandbox::new(), 1280).unwrap();
    other.go(&host, "");
    other.drop_file("half.json", &json!(backup[..backup.find("\n\"pages\"").unwrap()]).to_string());
    other.says("#complaints", "That export is damaged");
    // The stored one is never made anew: players keep such files.
    for (file, count) in
        [(backup.clone(), 2), (backup, 0), (read(project("tests/stored/site-storage-2.json")), 0)]
    {
        other.eval("document.querySelector('#close')?.click()");
        other.drop_file("kibitzer.json", &json!(file).to_string());
        other.says("#notices", &format!("Games that were new: {count}."));
    }
    assert_eq!(
        (other.stored("pages"), other.stored("cards")),
        (page.stored("pages"), page.stored("cards"))
    );
    other.travels(1);
    other.says("#due", "today: 1");
    other.travels(30);
    other.says("#due", "today: 2");
}

#[test]
fn who_you_are_is_asked_once_and_changed_with_no_new_analysis() {
    let Some((page, _)) = visit(1280) else { return };
    page.drop_file("game.pgn", &json!(BLUNDER).to_string());
    page.says("#question", "which of these is you?");
    page.settle();
    let before = page.stored("pages");
    page.tap(".who");
    page.tap("#up");
    page.says("h1", "Training plan for Ann");
    page.tap("#changeName");
    page.tap("input[value=Ann]");
    page.enter("player", "bob");
    page.tap("#saveNames");
    page.says("#plan", "Game 1, 2...Bc5??");
    assert_eq!((page.stored("pages"), page.stored("queue")), (before, json!([])));
    page.tap("#open-1");
    page.wait_for("[data-on=h1][y='0']");
    page.review("pgn", &game("White=Cy|Black=Di", "1. d4 d5 *"));
    page.says("h1", "Cy – Di");
    assert_eq!(page.count("#question"), 0);
}

#[test]
fn one_button_fetches_what_is_new_and_the_plan_is_over_all_of_it() {
    let Some((page, host)) = visit(1280) else { return };
    let account =
        |games: &[String]| host.answer("/api/games/user/Ann", Reply::Text(games.concat()));
    account(&[french(2, "Bo"), french(1, "Cy")]);
    page.enter("account", "Ann");
    page.enter("pgn", &[french(2, "Bo"), french(3, "Di")].concat());
    page.tap("#review");
    page.says("#notices", "not added twice: 1");
    page.settle();
    account(&[french(6, "Ed"), french(5, "Flo"), french(4, "Gil"), french(2, "Bo")]);
    page.tap("#home");
    page.tap("#fetchNew");
    page.says("#all-games", "(6)");
    let asked = host.asked.lock().unwrap().iter().rfind(|it| it.contains("/api/")).cloned();
    assert_has(&asked.unwrap(), "since=1714608000000");
    page.tap("#fetchNew");
    page.says("#notices", "Nothing is new");
    page.tap("#to-plan");
    page.says("#plan-0", "You leave pieces hanging: 6 times");
    page.says("#part-results", "Games before 2024-05-04: 3");
    page.says("#part-results", "You went wrong in this position in 6 games");
    page.wait_until("!document.querySelector('#cancel')");
    assert_has(&page.download("#getSheet", ".html"), "what did 2...Bc5?? allow?");
}

#[test]
fn a_new_game_opens_first_and_the_library_offers_to_mend_what_is_amiss() {
    let Some((page, _host)) = visit(1280) else { return };
    page.review("pgn", &french(1, "Bo"));
    page.settle();
    let faulty = game("White=Di|Black=Ann", "1. d4 d5 2. Ke3");
    page.review("pgn", &(french(1, "Bo") + &french(2, "Cy") + &faulty));
    page.says("h1", "Cy");
    page.settle();
    page.tap("#up");
    page.eval("(window.confirm = () => true, null)");
    page.tap("#remove-3");
    page.wait_until("!document.querySelector('#flaws')");
    page.speak("de");
    page.tap("#translate");
    page.wait_until("!document.querySelector('#translate, #cancel')");
    page.visit("#1.4");
    page.says("#comment", "Läufer");
}

#[test]
fn a_run_survives_a_reload_a_second_tab_and_a_new_paste() {
    let Some((page, host)) = visit(1280) else { return };
    let games = ["opera", "reti-tartakower"].map(|it| read(project(&format!("examples/{it}.pgn"))));
    page.review("pgn", &[french(1, "Bo"), games.concat(), french(2, "Cy")].concat());
    page.says("h1", "Bo – Ann");
    page.reload();
    page.wait_for("#cancel");
    let second = page.post("/window/new", json!({"type": "tab"}));
    page.post("/window", json!({"handle": second["handle"]}));
    page.go(&host, "");
    page.review("pgn", &french(3, "Di"));
    page.says("h1", "Di – Ann");
    page.close_first_tab();
    page.settle();
    let numbers = Vec::from_iter(
        page.stored("games").as_array().unwrap().iter().map(|it| it["number"].clone()),
    );
    assert_eq!(json!(numbers), json!([1, 2, 3, 4, 5]));

    page.tap("#home");
    page.enter("effort", "deep");
    page.review("pgn", &read(project("examples/immortal.pgn")));
    page.eval("(window.confirm = () => true, null)");
    page.tap("#cancel");
    page.wait_until("!document.querySelector('#cancel')");
    page.says("#all-games", "(5)");
}

#[test]
fn axe_finds_nothing_serious_on_any_screen() {
    let Some(axe) = node_package("axe-core").map(|it| read(it.join("axe.min.js"))) else { return };
    for width in [390, 1280] {
        let Some((page, _)) = visit(width) else { return };
        page.post("/execute/sync", json!({"script": axe, "args": []}));
        let check = |screen: &str, sign: &str| {
            page.wait_for(sign);
            for theme in ["light", "dark"] {
                let found = page.eval(&format!(
                    "(document.documentElement.style.colorScheme = '{theme}', axe.run({{resultTypes: ['violations']}})).then(it => it.violations
                        .filter(it => ['serious', 'critical'].includes(it.impact)).flatMap(it => it.nodes.map(node => `${{it.id}}: ${{node.html}} ${{node.failureSummary}}`)))"
                ));
                assert_eq!(found, Value::Array(Vec::new()), "{screen}, {width}, {theme}");
            }
            assert!(
                page.eval("document.documentElement.scrollWidth").as_u64() <= Some(width.into()),
                "{screen}"
            );
        };
        check("the first visit", "#pgn");
        page.review(
            "pgn",
            &[two_exercises(), french(1, "Bo"), french(2, "Cy"), french(3, "Di")].concat(),
        );
        page.settle();
        page.visit("#3.4");
        check("a game", "#comment");
        page.tap("#tryAgain");
        page.enter("typed", "Qg5");
        page.tap("#panel form button");
        check("a refusal", "#verdict");
        assert!(page.is_in_view("#verdict") && page.is_in_view("#board"));
        page.tap("#solution");
        check("a solution", "#point");
        page.tap("#up");
        check("the plan", "#plan");
        page.tap("#jump-games");
        assert!(page.is_in_view("#search"));
        page.tap("#home");
        check("the front page", "#due");
        page.tap("#to-label");
        page.enter("line", "e4");
        page.click("#line");
        page.press(ENTER);
        check("a label", "#verdict");
        page.wait_until("(it => it.top >= 0 && it.bottom <= innerHeight)(document.querySelector('#verdict').getBoundingClientRect())");
    }
}
