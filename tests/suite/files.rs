//! Output files, rejects and limits: nothing of the user's is ever lost.

use std::io::Read;
use std::process::Stdio;

use crate::support::{BLUNDER, Sandbox, assert_has, program, run};

#[test]
fn a_file_can_be_annotated_in_place() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", BLUNDER).run("annotate g.pgn -o g.pgn", "").exits(0);
    assert_has(&sandbox.read("g.pgn"), "Bc5 $4");
    assert_eq!(sandbox.names(), ["g.pgn"]);
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", "1.e4");
    std::fs::set_permissions(sandbox.path("g.pgn"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("g.pgn", sandbox.path("link.pgn")).unwrap();
    sandbox.run("strip g.pgn -o link.pgn", "").exits(0);
    assert!(sandbox.path("link.pgn").is_symlink());
    assert_eq!(
        (
            sandbox.read("g.pgn").as_str(),
            sandbox.path("g.pgn").metadata().unwrap().permissions().mode() & 0o777
        ),
        ("1. e4 *\n\n", 0o640)
    );
}

#[test]
fn what_would_corrupt_its_neighbours_or_is_over_a_limit_is_rejected_and_the_input_stays() {
    let limits =
        "limits: {game_bytes: 30000, comment_bytes: 20000, tag_bytes: 100, nesting: 3, plies: 10}";
    for (moves, cause) in [
        ("1. e4 { never closed".to_owned(), "in.pgn:7: game 2 (? - ?): a \"{\" is never closed"),
        ("1. e4 (1. d4 *".into(), "a \"(\" is never closed"),
        (format!("1. e4 {{{}}} *", "x".repeat(21_000)), "limits.comment_bytes"),
        (format!("1. e4 {}*", "{ x }\n".repeat(40_000)), "limits.game_bytes"),
        (format!("[Note \"{}\"]\n1. e4 *", "x".repeat(200)), "limits.tag_bytes"),
        (format!("1. e4 {}{} *", "(1. d4 ".repeat(4), ")".repeat(4)), "limits.nesting"),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(3) + "*", "limits.plies"),
    ] {
        let (sandbox, good) = (Sandbox::new(), "[Event \"good\"]\n\n1. d4 { fine } *\n\n");
        let bad = format!("[Event \"bad\"]\n\n{moves}");
        let input = format!("{good}{bad}\n\n{good}");
        sandbox.write("c.yaml", limits).write("in.pgn", &input).write("in.rejected.pgn", "older");
        sandbox
            .run("strip in.pgn -o in.pgn --config c.yaml", "")
            .exits(1)
            .says(cause)
            .says("in.rejected-2.pgn")
            .says("is left as it was");
        assert_eq!(
            [sandbox.read("in.pgn"), sandbox.read("in.new.pgn"), sandbox.read("in.rejected.pgn")],
            [input, good.repeat(2), "older".into()]
        );
        assert_eq!(sandbox.read("in.rejected-2.pgn").trim(), bad);
    }
}

#[test]
fn an_archive_may_not_expand_without_end() {
    let bomb = zstd::encode_all(
        b"1. e4 *\n\n[Event \"x\"]\n\n1. d4 {".chain(std::io::repeat(b'x').take(200 << 20)),
        1,
    )
    .unwrap();
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run("strip", bomb).exits(1).says("limits.expansion_bytes").out,
        "1. e4 *\n\n"
    );
    assert!(sandbox.path("kibitzer.rejected.pgn").metadata().unwrap().len() < 40 << 20);
}

#[test]
fn a_run_that_fails_leaves_the_file_as_it_was() {
    for (arguments, cause) in [
        ("annotate g.pgn -o g.pgn --engine ./absent", "cannot start the engine ./absent"),
        ("annotate g.pgn -o g.pgn --nodes 50 --player Zed", "The players are: Ann (1); Bob (1)"),
        ("annotate g.pgn -o g.pgn --shard 1/2", "a shard holds only some"),
        ("review g.pgn -o ./g.pgn", "is an input"),
        ("puzzles g.pgn -o g.pgn", "is an input"),
        ("strip absent.pgn -o g.pgn", "cannot read absent.pgn"),
        ("strip g.pgn -o no/g.pgn", "its folder does not exist"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("g.pgn", BLUNDER).run(arguments, "").exits(2).says(cause);
        assert_eq!((sandbox.read("g.pgn").as_str(), sandbox.names().len()), (BLUNDER, 1));
    }
}

/// A limit on the size of files makes writes fail as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_file_as_it_was() {
    let (sandbox, games) = (Sandbox::new(), BLUNDER.repeat(500));
    sandbox.write("g.pgn", &games);
    run(
        sandbox
            .outside("sh")
            .args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$KIBITZER\" strip g.pgn -o g.pgn"]),
        "",
    )
    .exits(2)
    .says("cannot write g.pgn");
    assert_eq!((sandbox.read("g.pgn"), sandbox.names().len()), (games, 1));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .write("g.pgn", BLUNDER.repeat(20_000))
        .command("strip g.pgn")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(all(unix, feature = "builtin-engine"))]
#[test]
fn a_file_that_changes_during_the_run_stays_and_the_output_goes_beside_it() {
    for (arguments, meanwhile, changed, beside) in [
        ("annotate g.pgn -o g.pgn", "echo 1. d4 >> g.pgn", "g.pgn", "g.new.pgn"),
        (
            "annotate g.pgn -o g.pgn",
            "cp -p g.pgn old; sed s/Ann/d4!/ old > g.pgn; touch -r old g.pgn",
            "g.pgn",
            "g.new.pgn",
        ),
        ("review g.pgn -o r.md", "echo 1. d4 > r.md", "r.md", "r.new.md"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.script("engine", &format!("{meanwhile}; exec \"$KIBITZER\" __builtin-engine"));
        let arguments = format!("{arguments} --engine ./engine --jobs 1 --no-cache");
        let run = sandbox.write("g.pgn", BLUNDER).run(&arguments, "");
        run.exits(1).says("it was changed during the run").says(beside);
        assert!(sandbox.read(changed).contains("d4") && !sandbox.read(changed).contains("hanging"));
        assert_has(&sandbox.read(beside), "hanging");
    }
}

#[cfg(unix)]
#[test]
fn an_empty_or_wholly_failed_run_replaces_nothing() {
    for (arguments, input, status) in [
        ("annotate --engine ./dies", BLUNDER, 1),
        ("puzzles --engine ./dies", BLUNDER, 1),
        ("review --engine ./dies", BLUNDER, 1),
        ("puzzles --nodes 100", "1. e4 *", 0),
        ("strip", "1. e5 *", 1),
        ("strip --shard 1/2", "1. e4 *", 0),
        ("tag", "", 0),
        ("tag", "a,b,c", 1),
    ] {
        let sandbox = Sandbox::new();
        sandbox.script("dies", "exit 1").write("old", "older work");
        sandbox.run(&format!("{arguments} -o old"), input).exits(status).says("is left as it was");
        assert_eq!((sandbox.read("old").as_str(), sandbox.names().len()), ("older work", 2));
    }
}

#[cfg(unix)]
#[test]
fn an_input_that_comes_through_standard_input_is_not_replaced_by_a_report() {
    let puzzle = "a,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7\n";
    let broken = format!("{BLUNDER}\n[Event \"b\"]\n1. e4 {{");
    for (script, input, status) in [
        ("$KIBITZER tag -o in < in", puzzle, 2),
        ("cat in | $KIBITZER tag -o in", puzzle, 1),
        ("cat in | $KIBITZER review --nodes 100 -o in", BLUNDER, 1),
        ("cat in | $KIBITZER puzzles --nodes 100 -o in", "1. e4 *", 0),
        ("cat in | $KIBITZER strip -o in", &broken, 1),
        ("cat in | $KIBITZER strip --shard 2/2 -o in", &BLUNDER.repeat(2), 1),
    ] {
        let sandbox = Sandbox::new();
        run(sandbox.write("in", input).outside("sh").args(["-c", script]), "").exits(status);
        assert_eq!(sandbox.read("in"), input, "{script}");
    }
}

#[cfg(unix)]
#[test]
fn mode_and_owner_carry_over_to_every_file_written() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let broken = format!("{BLUNDER}\n[Event \"b\"]\n1. e4 {{");
    for (arguments, input, written) in [
        ("-o g.pgn", broken.as_bytes(), &["g.new.pgn", "g.rejected.pgn"][..]),
        ("", broken.as_bytes(), &["kibitzer.rejected.pgn"]),
        ("-o g.pgn", b"1. e4 {caf\xe9} *", &["g.pgn", "g.original.pgn"]),
    ] {
        let sandbox = Sandbox::new();
        let path = sandbox.write("g.pgn", input).path("g.pgn");
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
        if path.metadata().unwrap().uid() == 0 {
            chown(&path, Some(1234), Some(5678)).unwrap();
        }
        let rights = |name: &str| {
            let file = sandbox.path(name).metadata().unwrap();
            (file.mode(), file.uid(), file.gid())
        };
        let expected = rights("g.pgn");
        sandbox.run(&format!("strip g.pgn {arguments}"), "");
        written.iter().for_each(|name| assert_eq!(rights(name), expected, "{name}"));
    }
}

#[cfg(all(unix, feature = "builtin-engine"))]
#[test]
fn an_ignored_signal_stays_ignored() {
    let sandbox = Sandbox::new();
    sandbox.script("engine", "kill -HUP $PPID; exec \"$KIBITZER\" __builtin-engine");
    let script = "trap '' HUP; exec $KIBITZER annotate -o y.pgn --engine ./engine";
    run(sandbox.outside("sh").args(["-c", script]), BLUNDER).exits(0);
    assert_has(&sandbox.read("y.pgn"), "Bc5 $4");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_on_standard_input_gets_a_hint() {
    let Some(script) = program("script") else { return };
    for command in ["$KIBITZER strip", "$KIBITZER tag"] {
        let sandbox = Sandbox::new();
        let typed =
            run(sandbox.outside(&script).args(["-qc", command, "/dev/null"]), "\u{4}\u{4}\u{4}");
        assert_has(&typed.out, "from standard input: paste it and press Ctrl-D");
    }
}
