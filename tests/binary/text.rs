//! `solve`, `trace` and `convert`.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::{
    SAMPLE_1, SAMPLE_3,
    command::{Folder, Ran},
};

#[test]
fn solve_prints_the_answer_and_nothing_else() {
    let folder = Folder::with(&[("a.in", include_str!("../fixtures/longest-run.in"))]);
    for arguments in ["solve a.in", "solve --strict a.in", "solve -", "solve"] {
        let ran = Ran::from(
            folder
                .command(arguments)
                .stdin(File::open(folder.path("a.in")).unwrap())
                .output()
                .unwrap(),
        );
        assert_eq!(
            (ran.status, ran.out.as_str(), ran.err.as_str()),
            (Some(0), "10000\n", ""),
            "{arguments}"
        );
    }
}

#[test]
fn several_cases_are_all_solved_or_one_is_chosen() {
    let folder = Folder::with(&[
        ("a.in", &format!("{SAMPLE_1}{SAMPLE_3}")),
        ("b.in", &format!("{SAMPLE_1}5\n1\n0 3\n1\n3 D")),
    ]);
    assert_eq!(folder.run("solve a.in").succeeded(), "9\n13\n");
    assert_eq!(folder.run("convert a.in --case 2 --to boj").succeeded(), SAMPLE_3);
    folder.run("solve a.in --case 3").refused("there is no case 3");
    folder.run("trace a.in").refused("--case");
    folder.run("solve b.in").refused("b.in:12:1");
    assert_eq!(folder.run("solve b.in --case 1").succeeded(), "9\n");
}

#[test]
fn a_broken_case_among_good_ones_names_the_way_to_them() {
    let broken = "5\n1\n0 3\n1\n3 D\n";
    let folder =
        Folder::with(&[("one.in", &format!("{broken}{SAMPLE_1}")), ("all.in", &broken.repeat(2))]);
    for command in ["solve one.in", "trace one.in", "convert one.in"] {
        folder.run(command).refused("case 1 of 2; --case reads the others, such as --case 2");
        folder.run(command).refused("rows count from 1");
    }
    for command in ["solve all.in", "solve one.in --case 1", "check one.in"] {
        assert!(!folder.run(command).err.contains("--case"), "{command}");
    }
}

#[test]
fn an_error_shows_its_line() {
    let expected = "\
error: this cell is outside the 5 × 5 board
 --> a.in:3:1
  |
3 | 0 3
  | ^^^
  |
  = help: rows count from 1
";
    let folder = Folder::with(&[("a.in", "5\n1\n0 3\n1\n3 D\n")]);
    assert_eq!(folder.run("solve a.in").err, expected);
    folder.run("solve missing.in").refused("missing.in: cannot read");
}

#[test]
fn a_warning_is_one_line_and_strict_makes_it_an_error() {
    let folder = Folder::with(&[("a.in", "6\n0\n0\n")]);
    let ran = folder.run("solve a.in");
    assert_eq!(ran.err, "warning: a.in:1:1: outside the judge's limits: no turns\n");
    assert_eq!(ran.succeeded(), "6\n");
    folder.run("solve --strict a.in").refused("no turns");
}

#[test]
fn trace_has_a_row_for_each_second() {
    let folder = Folder::with(&[("a.in", "3\n1\n2 1\n2\n0 D\n1 D\n")]);
    let json = r#"{"second":0,"head":[1,1],"heading":"right","length":1,"events":["turned-right"]}
{"second":1,"head":[2,1],"heading":"down","length":2,"events":["ate","turned-right"]}
{"second":2,"head":[2,0],"heading":"left","length":2,"events":["hit-wall"]}
"#;
    assert_eq!(folder.run("trace --json a.in").succeeded(), json);
    let table = folder.run("trace --board a.in").succeeded();
    assert!(
        table.contains(
            "       1  (2, 1)        down           2  ate, turned-right\no..\nv..\n...\n"
        ),
        "{table}"
    );
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let folder = Folder::with(&[("a.in", include_str!("../fixtures/longest-run.in"))]);
    let mut child =
        folder.command("trace a.in").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
}

#[test]
fn convert_goes_there_and_back() {
    let folder = Folder::with(&[("a.in", SAMPLE_1)]);
    folder.run("convert a.in -o a.ron").succeeded();
    assert_eq!(folder.run("solve a.ron").succeeded(), "9\n");
    assert_eq!(folder.run("convert a.ron").succeeded(), SAMPLE_1);
}

#[test]
fn a_refused_conversion_leaves_the_output_alone() {
    let walled = r#"Level(version: 1, name: "", map: [">.", ".#"])"#;
    let folder = Folder::with(&[("bad.in", "6\n3\n"), ("walled.ron", walled), ("out", "precious")]);
    folder.run("convert bad.in -o out").refused("3 apples announced");
    folder.run("convert walled.ron -o out").refused("cannot hold walls");
    assert_eq!(folder.read("out"), "precious");
}

#[test]
fn a_levels_text_cannot_send_control_codes_to_the_terminal() {
    let level = "Level(version: 1, name: \"\x1b[2J\u{9b}\\u{1b}\", hint: \"\x07\", size: (rows: 2, columns: 2))";
    let folder = Folder::with(&[
        ("a.ron", level),
        ("b.ron", &level.replace("hint", "h\x1bnt")),
        ("c.in", "5 \x1b]0;x\x07 1"),
    ]);
    for arguments in ["convert a.ron --to ron", "check a.ron b.ron", "solve c.in", "trace b.ron"] {
        let ran = folder.run(arguments);
        let printed = ran.out + &ran.err;
        assert!(
            !printed.is_empty()
                && !printed.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{printed:?}"
        );
    }
}

#[test]
fn input_errors_follow_the_users_language() {
    let folder = Folder::with(&[("a.in", "5\n1\n0 3\n1\n3 D\n")]);
    Ran::from(folder.command("solve a.in").env("LANGUAGE", "ko").output().unwrap()).refused("오류");
    folder.write("home/settings.ron", "Settings(version: 1, language: Korean)");
    Ran::from(folder.command("solve a.in").env_remove("LANGUAGE").output().unwrap())
        .refused("오류");
}

/// Whether an error is in Korean, with this saved setting and only these variables set.
fn speaks_korean(saved: Option<&str>, variables: &str) -> bool {
    let folder = Folder::with(&[]);
    if let Some(saved) = saved {
        folder.write("home/settings.ron", &format!("Settings(version: 1, language: {saved})"));
    }
    let mut command = folder.command("solve missing.in");
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    command.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
    Ran::from(command.output().unwrap()).err.contains("오류")
}

#[test]
fn the_language_variable_outranks_a_saved_setting() {
    assert!(speaks_korean(Some("English"), "LANGUAGE=ko"));
    assert!(speaks_korean(Some("English"), "LANGUAGE=fr:ko_KR:en"));
    assert!(!speaks_korean(Some("Korean"), "LANGUAGE=en"));
    assert!(speaks_korean(Some("Korean"), "LANGUAGE=fr LC_ALL=en_US.UTF-8"));
    assert!(speaks_korean(Some("Korean"), "LANGUAGE="));
    // As a desktop sets it for every program.
    assert!(speaks_korean(Some("Korean"), "LANGUAGE=en_US:en LANG=en_US.UTF-8"));
    assert!(!speaks_korean(Some("Korean"), "LANGUAGE=en LANG=en_US.UTF-8"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_locale_variable_that_is_set_decides() {
    assert!(!speaks_korean(None, "LC_ALL=fr_FR.UTF-8 LANG=ko_KR.UTF-8"));
    assert!(!speaks_korean(None, "LC_ALL=C LC_MESSAGES=ko_KR.UTF-8"));
    assert!(!speaks_korean(None, "LC_MESSAGES=de_DE LANG=ko_KR.UTF-8"));
    assert!(speaks_korean(None, "LC_ALL=ko_KR.UTF-8 LANG=en_US.UTF-8"));
    assert!(speaks_korean(None, "LC_ALL= LANG=ko_KR.UTF-8"));
}

#[test]
fn completions_know_the_options() {
    assert!(Folder::with(&[]).run("completions fish").succeeded().contains("-l time-limit"));
}

#[test]
fn a_run_that_never_ends_is_refused() {
    let folder =
        Folder::with(&[("a.ron", r#"Level(version: 1, name: "", map: [">."], edges: Wrap)"#)]);
    folder.run("solve a.ron").refused("limit of 10000000 seconds");
}
