//! What a program that links the library can do.

use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::read::GzDecoder;
use kibitzer::board::{Score, Step};
use kibitzer::config::{Config, Source};
use kibitzer::engine::{Analysis, Engine, EngineError, Launcher, Search};
use kibitzer::job::{Event, Games};
use kibitzer::motif::{Evidence, Inquiry, Motif, Motifs, Outcome, Profile, Rank};
use kibitzer::report::html::GamePage;
use kibitzer::report::{Format, Style};
use kibitzer::review::{Judgment, Reviewer};
use kibitzer::wording::Wording;
use kibitzer::{Annotator, Error};
use shakmaty::{CastlingMode, Move, Position, Role};

use crate::invariants::read_one;
use crate::support::{BLUNDER, assert_has, from, kibitzer, program};

/// Plays the first legal move, and notes how much history each search came with.
#[derive(Clone, Default)]
struct Toy {
    histories: Arc<Mutex<Vec<usize>>>,
    panics: bool,
}

impl Engine for Toy {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        assert!(!self.panics, "out of cheese");
        let (start, moves) = search.history();
        let replayed = moves.iter().fold(start.clone(), |position, &it| position.play(it).unwrap());
        assert_eq!(&replayed, search.position());
        self.histories.lock().unwrap().push(moves.len());
        let first = search.among.first().copied().unwrap_or(search.position().legal_moves()[0]);
        Ok(Analysis { score: Score::DRAW, line: vec![first], choice: Some(first), nodes: 1 })
    }
}

impl Launcher for Toy {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
        Ok(Box::new(self.clone()))
    }

    fn identity(&self) -> Result<String, EngineError> {
        Ok("toy".into())
    }
}

fn uncached(mut config: Config) -> Config {
    config.cache.enabled = false;
    config
}

#[test]
fn an_engine_gets_the_history_of_each_search() {
    let toy = Toy::default();
    let reviewer = Reviewer::with_engine(toy.clone(), uncached(Config::default()));
    reviewer.review(read_one("1. Nf3 Nf6 2. Ng1 Ng8 3. Nc3 *"), |_| true).unwrap();
    assert!(toy.histories.lock().unwrap().contains(&5));
}

#[test]
fn an_engine_that_panics_gives_an_error_for_each_game() {
    let reviewer =
        Reviewer::with_engine(Toy { panics: true, ..Toy::default() }, uncached(Config::default()));
    for _ in 0..3 {
        let error = reviewer.review(read_one(BLUNDER), |_| true).unwrap_err();
        assert_eq!(error.to_string(), "the engine panicked: out of cheese");
    }
}

#[test]
fn the_limits_of_the_config_hold_for_a_stream() {
    let mut config = uncached(Config::default());
    config.limits.plies = 2;
    let wording = Wording::new(&config).unwrap();
    let annotator = Annotator::from_parts(Reviewer::with_engine(Toy::default(), config), wording);
    let tally =
        annotator.annotate_all(Games::new("game", BLUNDER.as_bytes()), |_| Ok::<_, Error>(()));
    assert_eq!(tally.unwrap().failed, 1);
}

/// Takes 1.a3 h5 to win for Black, until it has searched the position after it on the same hash.
#[derive(Clone, Default)]
struct Dreamer {
    is_awake: bool,
}

impl Engine for Dreamer {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.is_awake = false;
        Ok(())
    }

    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        let spelled = |it: &Move| it.to_uci(CastlingMode::Standard).to_string();
        let history: Vec<_> = search.history().1.iter().map(spelled).collect();
        self.is_awake |= history == ["a2a3", "h7h5"];
        let dream = search.position().legal_moves().into_iter().find(|it| spelled(it) == "h7h5");
        let dream =
            dream.filter(|_| history == ["a2a3"] && !self.is_awake && search.among.is_empty());
        let best =
            dream.or(search.among.first().copied()).unwrap_or(search.position().legal_moves()[1]);
        let score = Score::Centipawns(if dream.is_some() { 500 } else { 1 });
        Ok(Analysis { score, line: vec![best], choice: Some(best), nodes: search.nodes })
    }
}

impl Launcher for Dreamer {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
        Ok(Box::new(self.clone()))
    }

    fn identity(&self) -> Result<String, EngineError> {
        Ok("dreamer".into())
    }
}

#[test]
fn a_mark_goes_when_its_refutation_fails_from_the_other_side() {
    let reviewer = Reviewer::with_engine(Dreamer::default(), uncached(Config::default()));
    let review = reviewer.review(read_one("1. a3 *"), |_| true).unwrap();
    assert_eq!(review.moves[0].judgment, None);
}

#[test]
fn try_again_keeps_the_reviews_verdict_whatever_its_own_searches_find() {
    let config = uncached(Config::default());
    let wording = Wording::new(&config).unwrap();
    let reviewer = Reviewer::with_engine(Toy::default(), config);
    let mut review = reviewer.review(read_one("1. e4 *"), |_| true).unwrap();
    // To this engine every move is as good as any other.
    review.moves[0].judgment = Some(Judgment::Blunder);
    let drills = reviewer.drills(&review, None).unwrap();
    let page = GamePage::of(&review, &drills, None, &reviewer.motifs, &wording);
    let packed = serde_json::to_value(page).unwrap()["packed"].take();
    let packed = BASE64_STANDARD.decode(packed.as_str().unwrap()).unwrap();
    let answers = std::io::read_to_string(GzDecoder::new(&packed[..])).unwrap();
    assert_has(&answers, r#""outcome":"played","text":"1.e4 is what was played."#);
}

#[test]
fn a_config_that_is_built_in_code_is_checked() {
    let error = |change: fn(&mut Config)| {
        let mut config = uncached(Config::default());
        change(&mut config);
        Reviewer::with_engine(Toy::default(), config)
            .review(read_one(BLUNDER), |_| true)
            .unwrap_err()
            .to_string()
    };
    assert_has(
        &error(|it| it.efforts.normal.screen = 0),
        "efforts.normal.screen: 0 is not between 1 and",
    );
    assert_has(
        &error(|it| it.motifs.extend([("frok".into(), false)])),
        "motifs.frok: unknown motif",
    );
}

#[test]
fn the_library_writes_what_the_command_does() {
    let Some(_) = program("stockfish") else { return };
    let pgn =
        format!("{BLUNDER}\n[White \"Cy\"]\n\n1. e5 *\n\n{}", BLUNDER.replace("Bc5 3. dxc5", "d5"));
    let mut config = uncached(Config::default());
    config.nodes = Some(2000);
    let annotator = Annotator::new(config).unwrap().for_player("Bob");
    for (command, format) in [
        ("annotate", None),
        ("review --format html", Some(Format::Html)),
        ("review --format json", Some(Format::Json)),
        ("review --format md", Some(Format::Document(Style::Markdown))),
    ] {
        let (games, mut out, mut err) = (
            Games::new("standard input", std::io::Cursor::new(pgn.clone())),
            String::new(),
            String::new(),
        );
        let each = |event| {
            match event {
                Event::Text(text) => out += &text,
                Event::Message(text) => err += &format!("kibitzer: {text}\n"),
                _ => {}
            }
            Ok::<_, Error>(())
        };
        let tally = match format {
            Some(format) => annotator.report_all(games, format, each),
            None => annotator.annotate_all(games, each),
        };
        let run = kibitzer(&format!("{command} --nodes 2000 --player Bob"), &pgn).exits(1);
        assert_eq!((tally.unwrap().failed, out, err), (1, run.out, run.err), "{command}");
    }
}

/// A fork by a knight, which says more than "a fork".
struct Hop;

impl Motif for Hop {
    fn name(&self) -> &'static str {
        "hop"
    }

    fn profile(&self) -> Profile {
        Profile::of(Rank::Idea).superseding(&["fork"])
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        let is_hop =
            |step: &Step| step.mover().role == Role::Knight && step.checks() && step.pays();
        let found = |step: Step| Some(Evidence::at(step).paid_by(step.follow_up()?).found());
        inquiry.line.ours().filter(is_hop).filter_map(found).collect()
    }

    fn phrases(&self, language: &str) -> &str {
        match language {
            "en" => "motifs: {hop: {name: a hop, text: hops in with check}}",
            "de" => "motifs: {hop: {name: einen Sprung}}",
            _ => "",
        }
    }
}

#[test]
fn a_users_motif_supersedes_ours_and_has_a_switch_and_phrases_in_the_config() {
    let Some(_) = program("stockfish") else { return };
    let mut motifs = Motifs::default();
    motifs.register(Hop);
    let comment = |yaml: &str| {
        let config =
            uncached(Config::load_with_motifs(Source::new("c.yaml", yaml), &motifs).unwrap());
        let annotator = Annotator::with_motifs(config, motifs.clone()).unwrap();
        let review =
            annotator.review(read_one(&from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3"))).unwrap();
        annotator.wording().remark(&review.moves[0]).unwrap()
    };
    assert_has(&comment("effort: fast"), "Misses a hop: 1.Nc7+ hops in with check");
    assert_has(&comment("{effort: fast, motifs: {hop: false}}"), "Misses a fork");
    assert_has(
        &comment("{effort: fast, phrases: {motifs: {hop: {name: a leap}}}}"),
        "Misses a leap",
    );
    assert_has(&comment("{effort: fast, language: de}"), "Verpasst einen Sprung");
    assert!(!Wording::new(&Config::default()).unwrap().has(&["motifs", "hop", "name"]));
}
