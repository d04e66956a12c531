//! Source files as people keep them, and cases of their own.

use super::{CPP, PYTHON, PYTHON_TOOL, edited, judge};
use crate::{SAMPLE_1, command::Folder};

fn as_notepad_saves(source: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0.into()
}

#[test]
fn right_solutions_pass() {
    needs!("g++");
    let judged = judge("a.cpp", CPP, "--count 600 --seed 5");
    judged.is("AC", &[]).warns_of_nothing();
    let expected = r#"{"verdict":"AC","input":null,"expected":null,"got":null,"mistakes":[],"#
        .to_owned()
        + r#""submittable":true,"warnings":[],"divergence":null,"conditions":[]}"#;
    assert_eq!(judged.ran.out, expected + "\n");
    assert!(!judged.folder.path("failing.in").exists());
    judge("3190 뱀.rs", include_str!("../../fixtures/solutions/path.rs"), "")
        .is("AC", &[])
        .warns_of_nothing();
}

#[test]
fn cp949_crlf_and_a_path_with_hangul_and_spaces_change_nothing() {
    needs!(PYTHON_TOOL, "g++");
    let source = edited(
        PYTHON,
        &[("print(t)", "sys.stdout.buffer.write(f'정답: {t}\\r\\n'.encode('cp949'))")],
    );
    let source = as_notepad_saves(&format!("# -*- coding: cp949 -*-\n# 뱀\n{source}"));
    judge("내 풀이/collections.py", source, "").is("AC", &[]).says("the number after “정답:”");
    judge("내 풀이/뱀 1.cpp", as_notepad_saves(&format!("// 똠\n{CPP}")), "")
        .is("AC", &[])
        .warns_of_nothing();
}

#[test]
fn java_runs_from_any_package_and_class() {
    needs!("javac");
    let source =
        edited(include_str!("../../fixtures/solutions/Stamps.java"), &[("<= length", "< length")]);
    // On Windows, Java takes only those names that the system's code page holds.
    let source = if cfg!(windows) {
        source.replace("연습.구현", "practice").replace("뱀_3190", "Snake")
    } else {
        source
    };
    let judged = judge("My Snake.java", as_notepad_saves(&source), "--count 0 --time-limit 30");
    judged.is("WA", &["tail-moves-first"]).says("only a class named Main");
}

#[test]
fn javascript_runs_with_or_without_its_local_file() {
    needs!("node");
    let source = include_str!("../../fixtures/solutions/list.js");
    judge("a.js", source, "--count 0").is("AC", &[]).warns_of_nothing();
    let unguarded = edited(source, &[("process.env.ONLINE_JUDGE", "false")]);
    judge("a.js", unguarded, "--count 0").is("AC", &[]).says("local file input.txt");
}

#[test]
fn code_is_taken_from_a_post_with_its_line_numbers() {
    needs!(PYTHON_TOOL, "g++");
    let post = format!("# 뱀\n\n```\n{SAMPLE_1}\n```\n\n```c++\n{CPP}```\n");
    judge("post.md", post, "--count 0").is("AC", &[]);
    judge("post.md", "# 뱀\n\n```py\ninput()\n1 / 0\n```", "").says("\"post.md\", line 5");
}

#[test]
fn a_compile_error_shows_the_compilers_words() {
    needs!(PYTHON_TOOL, "g++");
    judge("a.cpp", edited(CPP, &[("t++;", "tick++;")]), "").is("CE", &[]).says("tick");
    judge("a.py", edited(PYTHON, &[("while True:", "while True")]), "")
        .is("CE", &[])
        .says("SyntaxError");
}

#[test]
fn own_cases_are_run_and_their_answers_checked() {
    needs!(PYTHON_TOOL);
    let fails_on_77 = edited(PYTHON, &[("print(t)", "print(t + (n == 77))")]);
    let files = [
        ("a.py", &*fails_on_77),
        ("own/a.in", "77\r\n0\r\n1\r\n80 d"),
        ("own/b.in", SAMPLE_1),
        ("own/b.out", "8\n"),
    ];
    let ran = Folder::with(&files).run("judge --count 0 --cases own a.py");
    assert!(ran.status == Some(1) && ran.out.contains(":\n77\n0\n1\n"), "{ran:?}");
    assert!(ran.err.contains("b.out: this says “8”, but the rules give 9"), "{ran:?}");
    Folder::with(&[("own/a.in", "5\n1\n0 3\n1\n3 D\n")])
        .run("judge --cases own -- true")
        .refused("a.in:3:1");
}

#[test]
fn what_cannot_be_run_is_refused() {
    needs!(PYTHON_TOOL);
    Folder::with(&[]).run("judge missing.py").refused("missing.py");
    Folder::with(&[("Main.kt", "")])
        .run("judge Main.kt")
        .refused("neither a source file that baem can build");
    Folder::with(&[("a.rb", "")]).run("judge ./a.rb").refused("baem judge -- ruby ./a.rb");
    Folder::with(&[("a.md", "# Words")]).run("judge a.md").refused("holds no code");
    Folder::with(&[]).run("judge -- no-such-program").refused("no-such-program: cannot run it");
}

#[test]
fn generate_prints_a_legal_input_for_its_seed() {
    let folder = Folder::with(&[]);
    let [first, again, other] =
        [7, 7, 8].map(|seed| folder.run(&format!("generate --seed {seed}")).succeeded());
    assert!(first == again && first != other);
    folder.write("a.in", &first);
    folder.run("solve --strict a.in").succeeded();
}
