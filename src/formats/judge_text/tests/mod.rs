//! Reading and writing judge text.

mod properties;

use super::{check_strict, write};
use crate::{
    formats::tests::{read, refusal, warnings},
    rules::{testing::*, *},
};

/// Ends in second 14.
const A: &str = "9\n2\n2 4\n4 6\n3\n3 D\n6 L\n10 L\n";
/// Ends in second 12.
const B: &str = "5\n0\n2\n4 D\n7 D\n";

fn answers(text: &str) -> Vec<Second> {
    let document = read(text);
    let cases = document
        .all_cases()
        .unwrap_or_else(|report| panic!("{text}\n{:?} {}", report.origin(), report.message));
    cases.iter().map(|case| case.outcome().unwrap().second).collect()
}

fn each_line(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

#[test]
fn one_case_is_found_without_a_word_of_warning() {
    let inline = A.trim().replace('\n', " ");
    for text in [
        format!("/* {} */", A.trim()),
        format!("/**\n{} */", each_line(" * ", A)),
        format!("data = \"\"\"{}\"\"\"\nprint(solve(data))", A.trim()),
        format!("<!--\n{A}-->"),
        format!("3190\n\n{A}"),
        format!("# 3190\n### 7\n{A}"),
        format!("2024 12 25 notes\n10 x 10? no\n3D snake\n{A}"),
        format!("1\n{A}"),
        format!("14\n{A}"),
        format!("입력: {inline} -> 14"),
        format!("input: {A}output: 14"),
        format!("{A}정답: 14\n오답: 21"),
        format!("{A}\x1a"),
        format!("Sample Input 1\n{A}Sample Output 1\n```\n14\n```"),
        "9 2\n2 4 4 6\n3\n3D 6L 10L".into(),
        "９\n２\n２　４\n４ ６\n３\n３ Ｄ\n６ Ｌ\n1\u{200b}0 L".into(),
        "9 N\n2 K\napples:\n2 4\n# 5 5\n4 6\n---\n3\n3 D\n6 L\n10 L".into(),
        "9     9 x 9 board\n2     2 apples\n2 4   1st\n4 6 // 2 3\n3(회전)\n3 D 3 seconds in\n6 L\n10 L // 10초 뒤"
            .into(),
        format!(
            "# 3190 뱀\nimport sys\n# 0 1 2 3\n# 1 : snake\n# 0 : empty\n# 2 : apple\nans = 1\nprint(ans)\n'''\n{A}'''\n"
        ),
        format!(
            "#include <cstdio>\nint dx[] = {{\n0, 1,\n0\n}};\n// 1 0 0\n{}int main() {{ return 0; }}",
            each_line("// ", A)
        ),
    ] {
        assert_eq!(answers(&text), [14], "{text}");
        assert_eq!(warnings(&text), [] as [&str; 0], "{text}");
    }
}

#[test]
fn several_cases_are_told_apart() {
    let [a, b] = [A, B].map(|case| case.replace('\n', " "));
    for text in [
        format!("{A}{B}"),
        format!("2\n{A}{B}"),
        format!("{A}14\n{B}12"),
        format!("14\n{A}12\n{B}"),
        format!("2\n\n1\n{A}14\n2\n{B}12"),
        format!("2\n{A}{B}output\n14\n12"),
        format!("답 14\n{A}\n답 12\n{B}"),
        format!("Case 1 (answer: 14)\n{A}Case 2 (answer: 12)\n{B}"),
        format!("#1\n{A}3D snake\n#2\n{B}"),
        format!("{a}\n{b}"),
        format!("{a}{b}"),
        format!("2 {a}{b}"),
    ] {
        assert_eq!(answers(&text), [14, 12], "{text}");
        assert_eq!(warnings(&text), [] as [&str; 0], "{text}");
    }
}

#[test]
fn cases_in_strings_are_read() {
    let [a, b] = [A, B].map(|case| case.replace('\n', "\\n"));
    let joined =
        |join: &str| A.lines().map(|line| format!("\"{line}\\n\"")).collect::<Vec<_>>().join(join);
    for text in [
        format!("void test() {{\n    check(\"{a}\", \"14\");\n    check(\"{b}\", \"12\");\n}}"),
        format!("for data in ['{a}', '\\n{b}']:\n    print(solve(data), end='0\\n')"),
        format!("run(`{a}`);\nrun(\"{}\");", b.replace("\\n", "\\r\\n").replace(' ', "\\t")),
        format!("[{{\"input\": \"{a}\", \"output\": \"14\"}},\n {{\"input\": \"{b}\"}}]"),
        format!("check(\"{a}{b}\", \"14\\n12\\n\");\nputs(\"1\\n2\\n3\\n\");"),
        format!("String a = {};\nString b = \"{b}\";", joined(" +\n    ")),
        format!("auto a = {};\n// {b}", joined("\n    ")),
        format!("check(\"{}\");\ncheck(\"{b}\");", A.replace('\n', " ")),
        format!("{a}\n{b}"),
        format!("{A}printf '{b}' | ./a.out"),
    ] {
        assert_eq!(answers(&text), [14, 12], "{text}");
        assert_eq!(warnings(&text), [] as [&str; 0], "{text}");
    }
}

#[test]
fn a_fault_in_a_string_is_pointed_at_where_it_stands() {
    for (case, expected) in [
        (r"5\n1\n0 3\n1\n3 D", "2:14 this cell is outside"),
        (r"5\n1\n2 3\n2 4\n1\n3 D", "2:19 1 apple announced, 2 listed"),
        (r"5\n0\n1\n3 U", "2:17 expected a turn's second and letter, found `3 U`"),
        (r"5\n0\n1\n3", "2:17 the turn after second 3 has no letter"),
    ] {
        let found = refusal(format!("check(\"6\\n0\\n1\\n2 D\");\ncheck(\"{case}\");"));
        assert!(found.starts_with(expected), "{case}: {found}");
    }
}

#[test]
fn a_date_is_no_stated_answer() {
    for date in
        ["#240131", "// 20240131", "240131", "# 0131", "# 2024 01 31", "# 24 01 15", "# 24.01.31"]
    {
        for text in [
            format!("{date}\n{A}{B}"),
            format!("{A}{date}\n{B}"),
            format!("{A}{B}{date}"),
            format!("{date}\n{A}14\n{date}\n{B}12\n{date}"),
            format!("{date}\n{}", each_line("#", &format!("{A}{B}"))),
        ] {
            assert_eq!(answers(&text), [14, 12], "{text}");
            assert_eq!(warnings(&text), [] as [&str; 0], "{text}");
        }
    }
    for answer in ["# 21", "# 1231", "# 249999", "answer:\n240131"] {
        assert_eq!(warnings(&format!("{A}{answer}")).len(), 1, "{answer}");
    }
}

#[test]
fn a_turn_with_no_letter_is_told_so() {
    for (text, place) in [
        ("9\n0\n1\n3".into(), "4:1"),
        ("9\n0\n2\n1 D\n3".into(), "5:1"),
        ("9\n0\n2\n3\n5 L".into(), "4:1"),
        ("9\n0\n2\n3\n5".into(), "4:1"),
        ("9\n0\n3\n1 D\n3\n5 L".into(), "5:1"),
        ("9\n1\n2 4\n2\n3\n5 L".into(), "5:1"),
        ("9\n0\n1\n3   # right".into(), "4:1"),
        ("9 0 1 3".into(), "1:7"),
        ("9 0 2 1 D 3".into(), "1:11"),
        (format!("9\n0\n1\n3\n{A}"), "4:1"),
        (format!("{A}9\n0\n1\n3\n\n{B}"), "12:1"),
        ("int x;\n/*\n9\n0\n2\n3\n5 L\n*/".into(), "6:1"),
    ] {
        let found = refusal(&text);
        let expected = format!("{place} the turn after second 3 has no letter | a turn is");
        assert!(found.starts_with(&expected), "{text}\n{found}");
    }
}

#[test]
fn a_stated_answer_that_differs_gets_a_warning() {
    let differs = |line, stated, ours| {
        format!("{line} the stated answer is {stated}, but the game ends in second {ours}")
    };
    let table = [
        (format!("{A}-> 21"), differs(9, 21, 14)),
        (format!("{} => 21", A.trim()), differs(8, 21, 14)),
        (format!("// ans = 21\n{A}"), differs(1, 21, 14)),
        (format!("{A}예제 출력 1\n21"), differs(10, 21, 14)),
        (format!("{A}Output 1: 21"), differs(9, 21, 14)),
        (format!("{A}답은 21초"), differs(9, 21, 14)),
        (format!("{A}answer 12\n{B}answer 12"), differs(9, 12, 14)),
        (format!("answer 14\n{A}answer 14\n{B}"), differs(10, 14, 12)),
        (
            format!("{A}\n21"),
            "10 21 was taken for a stated answer, but the game ends in second 14".into(),
        ),
    ];
    for (text, expected) in table {
        assert_eq!(warnings(&text), [expected], "{text}");
    }
}

#[test]
fn one_meaning_outside_the_limits_works_with_one_warning() {
    let table = [
        ("6\n0\n0", 6, "no turns"),
        ("6\n0\n2\n0 D\n2 L", 8, "a turn at second 0"),
        ("6\n0\n1\n1 r", 7, "R for right"),
        ("6\n2\n1 2\n1 2\n1\n2 D", 8, "a repeated apple"),
        (
            "101\n0\n1\n10001 R",
            101,
            "N is not from 2 to 100, a turn after second 10000, R for right",
        ),
        ("1\n0\n1\n1 D", 1, "N is not from 2 to 100"),
        (&A.replace(' ', "\n"), 14, "a line break falls inside"),
    ];
    for (text, answer, cause) in table {
        assert_eq!(answers(text), [answer]);
        assert!(
            matches!(&warnings(text)[..], [warning] if warning.contains(cause)),
            "{:?}",
            warnings(text)
        );
    }
}

#[test]
fn broken_and_ambiguous_inputs_are_refused_with_their_cause() {
    let table = [
        ("", "the input is empty"),
        ("hello", "1:1 found neither a judge input nor a RON level"),
        ("9", "1:2 expected the number of apples, but the input ends"),
        ("0\n0\n1\n1 D", "1:1 a board needs at least one row"),
        ("1001\n0\n1\n1 D", "1:1 the board is past the limit of 1000 × 1000"),
        ("5\n1\n0 3\n1\n3 D", "3:1 this cell is outside the 5 × 5 board | rows count from 1"),
        ("5\n1\n3 0\n1\n3 D", "3:1 this cell is outside the 5 × 5 board | columns count from 1"),
        ("5\n1\n1 1\n1\n3 D", "3:1 the apple at (1, 1) is where the snake starts"),
        ("6\n3\n1 3\n2 4\n2 5\n2 6\n1\n3 D", "6:1 3 apples announced, 4 listed"),
        ("6\n3\n1 3\n2 4\n1\n3 D", "5:1 3 apples announced, 2 listed"),
        ("9\n4000000000\n1 2", "3:4 4000000000 apples announced, 1 listed"),
        ("6 3 1 3 2 4 2 3 D 5 L", "1:17 3 apples announced, 2 listed"),
        ("6 1 1 3 2 4 2 3 D 5 L", "1:9 1 apple announced, 2 listed"),
        ("6\n1\n2 x\n1\n3 D", "3:1 expected an apple's row and column, found `2 x`"),
        (
            "6\n1\n2,4\n1\n3 D",
            "3:1 expected an apple's row and column, found `2,4` | separate values",
        ),
        ("6\n1\n2 4\n3 D", "4:1 expected the number of turns, found `3 D`"),
        ("9\n0\n3\n3 D\n5 L", "5:1 3 turns announced, 2 listed"),
        ("9\n0\n1\n3 D\n\n5 L note", "6:1 1 turn announced, 2 listed"),
        ("9\n0\n2\n3 D\n5 U", "5:1 expected a turn's second and letter, found `5 U` | a turn is"),
        ("9\n0\n2\n3 D\n5 Down", "5:1 expected a turn's second and letter, found `5 Down`"),
        ("9\n0\n2\n3 D\n3 L", "5:1 two turns after second 3 | X counts from the start of the game"),
        (
            "9\n0\n2\n5 D\n2 L",
            "5:1 turns out of order: 2 comes after 5 | X counts from the start of the game",
        ),
        ("9\n0\n1\n-3 D", "4:1 a turn's second cannot be negative"),
        ("9\n0\n1\n99999999999999999999999 D", "4:1 a turn's second can be at most"),
        ("9 size\n2 apples\n2 4 first\n1 turn\n3 D right", "4:1 2 apples announced, 1 listed"),
        (&format!("{A}5 5"), "9:1 this looks like data, but belongs to no case"),
        (&format!("{A}5 5 apple"), "9:1 this looks like data"),
        (&format!("{A}notes\n12 D"), "10:1 this looks like data"),
        (&format!("{A}12 U"), "9:1 this looks like data"),
        (&format!("5 5\n{A}"), "1:1 this looks like data"),
        (&format!("{A}\n9\n2"), "11:2 2 apples announced, 0 listed"),
        (&format!("3\n{A}{B}"), "1:1 3 cases announced, 2 listed"),
        (&format!("9\n3\n2 4\n7\n1\n1 2\n1\n5 D\n{B}"), "4:1 expected an apple's row and column"),
        (&format!("9\n0\n3\n3 D\n5 L\n\n{B}"), "5:1 3 turns announced, 2 listed"),
        ("int x;\n/*\n9\n1\n2 4\n4 6\n1\n3 D\n*/", "6:1 1 apple announced, 2 listed"),
    ];
    for (text, expected) in table {
        let found = refusal(text);
        assert!(found.starts_with(expected), "{text}\nexpected {expected}\n   found {found}");
    }
}

#[test]
fn a_broken_case_keeps_its_place_among_good_ones() {
    let document = read(format!("{A}\n9\n1\n2 x\n1\n3 D\n\n9\n0\n1\n3 D\n5 D\n\n{B}"));
    assert_eq!(
        document.cases.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, false, false, true]
    );
}

#[test]
fn strict_takes_only_what_the_judge_gives() {
    for text in [A.into(), A.replace('\n', " \r\n"), A.trim().into()] {
        assert_eq!(check_strict(&read(text)), Ok(()));
    }
    let table = [
        (A.to_lowercase(), 6),
        (A.replace('D', "R"), 6),
        (A.replace('\n', " "), 1),
        (format!("{A}\n14"), 10),
        (format!("\u{feff}{A}"), 1),
        ("6\n0\n1\n10001 D".into(), 4),
        ("6\n2\n1 2\n1 2\n1\n2 D".into(), 4),
    ];
    for (text, line) in table {
        assert_eq!(
            check_strict(&read(&text)).expect_err(&text).location.unwrap().line,
            line,
            "{text}"
        );
    }
}

#[test]
fn what_the_format_cannot_hold_is_refused_by_name() {
    let level =
        read(include_str!("../../../../tests/fixtures/level-v1.ron")).named_level(1).unwrap();
    let expected = "a judge input cannot hold a size that is not square, walls, portals, wrapping edges, \
                    another start, respawning apples, a goal";
    assert_eq!(write(&level).unwrap_err().to_string(), expected);
}

#[test]
fn a_route_is_merged_into_the_turns() {
    let level = Level::new(Setup { turns: turns("2R 9R"), route: turns("4L"), ..open_setup(5, 5) })
        .unwrap();
    assert_eq!(write(&level).unwrap(), "5\n0\n3\n2 D\n4 L\n9 D\n");
}
