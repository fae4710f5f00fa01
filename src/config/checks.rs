//! What the types of the settings cannot say: ranges, orders and names.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Config, Plan};
use crate::motif::Motifs;

/// The most nodes that one search may be given.
pub const MOST_NODES: u64 = 100_000_000_000;

/// The most engines that may run at once.
pub const MOST_JOBS: usize = 1024;

/// The dotted key at fault, and what is wrong with it.
type Checked = Result<(), (String, String)>;

fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    Err((key.to_owned(), format!("{value} is not between {} and {}", range.start(), range.end())))
}

pub(super) fn ranges(config: &Config) -> Checked {
    let Config { engine, efforts, thresholds, limits, accounts, .. } = config;
    within("jobs", config.jobs.unwrap_or(1), 1..=MOST_JOBS)?;
    within("nodes", config.nodes.unwrap_or(1), 1..=MOST_NODES)?;
    within("engine.hash_megabytes", engine.hash_megabytes, 1..=1 << 20)?;
    within("engine.timeout_seconds", engine.timeout_seconds, 1..=86_400)?;
    within("engine.score_scale", engine.score_scale, 0.01..=100.0)?;
    within("engine.builtin_score_scale", engine.builtin_score_scale, 0.01..=100.0)?;
    for (name, effort) in
        [("fast", &efforts.fast), ("normal", &efforts.normal), ("deep", &efforts.deep)]
    {
        plan(&format!("efforts.{name}"), effort)?;
    }
    for (name, value) in [
        ("inaccuracy", thresholds.inaccuracy),
        ("mistake", thresholds.mistake),
        ("blunder", thresholds.blunder),
        ("clearly_better", thresholds.clearly_better),
        ("only_move", thresholds.only_move),
    ] {
        within(&format!("thresholds.{name}"), value, 0.1..=100.0)?;
    }
    if thresholds.inaccuracy > thresholds.mistake || thresholds.mistake > thresholds.blunder {
        let values =
            format!("{}, {} and {}", thresholds.inaccuracy, thresholds.mistake, thresholds.blunder);
        return Err((
            "thresholds".into(),
            format!("inaccuracy, mistake and blunder must rise, but are {values}"),
        ));
    }
    within("comments.variation_plies", config.comments.variation_plies, 1..=40)?;
    within("cache.most_megabytes", config.cache.most_megabytes, 1..=1 << 24)?;
    within("limits.game_bytes", limits.game_bytes, 100..=1 << 30)?;
    within("limits.comment_bytes", limits.comment_bytes, 1..=1 << 30)?;
    within("limits.tag_bytes", limits.tag_bytes, 1..=1 << 24)?;
    within("limits.nesting", limits.nesting, 1..=1000)?;
    within("limits.plies", limits.plies, 1..=1_000_000)?;
    within("limits.expansion_bytes", limits.expansion_bytes, 100..=usize::MAX)?;
    within("accounts.wait_seconds", accounts.wait_seconds, 0..=3600)?;
    within("accounts.timeout_seconds", accounts.timeout_seconds, 1..=3600)?;
    for (name, url) in
        [("lichess_url", &accounts.lichess_url), ("chesscom_url", &accounts.chesscom_url)]
    {
        if !url.starts_with("http://") && !url.starts_with("https://") {
            return Err((
                format!("accounts.{name}"),
                "expected a URL that starts with https:// or http://".into(),
            ));
        }
    }
    for (name, text) in [("contact", &accounts.contact), ("lichess_token", &accounts.lichess_token)]
    {
        if text.as_ref().is_some_and(|text| !text.chars().all(|c| c == ' ' || c.is_ascii_graphic()))
        {
            return Err((format!("accounts.{name}"), "expected one line of ASCII text".into()));
        }
    }
    Ok(())
}

pub(super) fn switches(config: &Config, own: &Motifs) -> Checked {
    let built_in = Motifs::default().with_features();
    match config.motifs.keys().find(|name| built_in.get(name).or(own.get(name)).is_none()) {
        Some(name) => {
            Err((format!("motifs.{name}"), "unknown motif; `kibitzer motifs` lists them".into()))
        }
        None => Ok(()),
    }
}

fn plan(key: &str, plan: &Plan) -> Checked {
    for (name, nodes) in [
        ("scan", plan.scan),
        ("limit", plan.limit),
        ("screen", plan.screen),
        ("confirm", plan.confirm),
        ("branch", plan.branch),
    ] {
        within(&format!("{key}.{name}"), nodes, 1..=MOST_NODES)?;
    }
    within(&format!("{key}.slow"), plan.slow, 0..=MOST_NODES)?;
    for (index, pass) in plan.passes.iter().enumerate() {
        within(&format!("{key}.passes.{index}.nodes"), pass.nodes, 1..=MOST_NODES)?;
        within(&format!("{key}.passes.{index}.from"), pass.from, 0.0..=100.0)?;
        within(&format!("{key}.passes.{index}.to"), pass.to, pass.from..=100.0)?;
    }
    Ok(())
}
