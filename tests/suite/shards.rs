//! `--shard`, and the recipes for GNU parallel and Spark.

use crate::support::{Sandbox, program, project, python_with, run};

const FLAGS: [&str; 2] = ["--nodes", "300"];

/// A sandbox with `games.pgn`, and what a single run makes of it.
fn with_games() -> (Sandbox, String) {
    let read = |name: &str| {
        std::fs::read_to_string(project(&format!("examples/{name}.pgn"))).unwrap() + "\n"
    };
    let unplayable = "[Event \"Variant\"]\n[Variant \"Atomic\"]\n\n1. e4 *\n\n";
    let sandbox = Sandbox::new();
    sandbox.write(
        "games.pgn",
        ["opera", "immortal", "reti-tartakower", "opera"].map(read).join(unplayable),
    );
    let whole = sandbox.run(&format!("annotate games.pgn {}", FLAGS.join(" ")), "").exits(1).out;
    (sandbox, whole)
}

#[test]
fn the_shards_joined_equal_a_single_run() {
    let games = "% first\n1. e4 *\n\nnotes\n\n1. d4 *\n\n1. c4 *\n\n% last\n";
    let sandbox = Sandbox::new();
    for count in [1, 2, 3, 5] {
        let joined: String = (1..=count)
            .map(|shard| sandbox.run(&format!("strip --shard {shard}/{count}"), games).exits(0).out)
            .collect();
        assert_eq!(joined, sandbox.run("strip", games).out);
    }
    sandbox.run("strip --shard 0/2", games).exits(2).says("K from 1 to N");
}

#[test]
fn the_parallel_recipe_equals_a_single_run() {
    let Some(_) = program("parallel") else { return };
    let (sandbox, whole) = with_games();
    let recipe = run(
        sandbox
            .outside(project("examples/parallel.sh"))
            .args(["games.pgn", "3", "--no-cache"])
            .args(FLAGS),
        "",
    );
    assert_eq!(recipe.out, whole, "{}", recipe.err);
}

#[test]
fn the_spark_recipe_equals_a_single_run() {
    let Some((python, _)) = python_with("chess, pyspark").zip(program("java")) else { return };
    let (sandbox, whole) = with_games();
    let mut spark = sandbox.outside(&python);
    spark.env(
        "PYSPARK_SUBMIT_ARGS",
        "--master local[2] --conf spark.ui.enabled=false pyspark-shell",
    );
    spark.env("SPARK_LOCAL_IP", "127.0.0.1").env("PYSPARK_PYTHON", &python);
    spark.env("PYTHONPATH", project("python"));
    run(
        spark
            .arg(project("examples/spark.py"))
            .args(["games.pgn", "out", "3", "--no-cache"])
            .args(FLAGS),
        "",
    )
    .exits(0);
    assert_eq!(run(sandbox.outside("sh").args(["-c", "cat out/part-*"]), "").out, whole);
}
