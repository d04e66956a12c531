//! What holds for every legal input, however it is decorated or damaged.

use proptest::{prelude::*, sample::select};

use super::{answers, each_line};
use crate::{
    formats::{
        judge_text::write,
        ron_level,
        tests::{WAYS_TO_SAVE, read, saved},
    },
    rules::{Size, testing::seeded},
};

/// Judge text inside the judge's limits.
fn legal_input() -> impl Strategy<Value = String> {
    let turns = prop::collection::btree_map(1..40u32, select(&["L", "D"][..]), 1..6);
    (2..12i64, turns).prop_flat_map(|(side, turns)| {
        let cells: Vec<_> = Size::new(side, side).unwrap().cells().skip(1).collect();
        let most = cells.len().min(6);
        prop::sample::subsequence(cells, 0..=most).prop_shuffle().prop_map(move |apples| {
            let apple_lines: String =
                apples.iter().map(|cell| format!("{} {}\n", cell.row, cell.column)).collect();
            let turn_lines: String =
                turns.iter().map(|(second, letter)| format!("{second} {letter}\n")).collect();
            format!("{side}\n{}\n{apple_lines}{}\n{turn_lines}", apples.len(), turns.len())
        })
    })
}

#[derive(Clone, Debug)]
struct Decoration {
    title: &'static str,
    frame: (&'static str, &'static str, &'static str),
    space: &'static str,
    line_end: &'static str,
    answer: &'static str,
    lower_case: bool,
}

impl Decoration {
    fn any() -> impl Strategy<Value = Self> {
        let titles = &[
            "",
            "\n",
            "예제 입력 2\n",
            "3190 snake, test 2\n",
            "=== 3 ===\n",
            "2번 반례\n",
            "1)\n",
            "10 x 10 board\n",
        ][..];
        let frames = &[
            ("", "", ""),
            ("```text\n", "", "```\n"),
            ("/*\n", " * ", " */\n"),
            ("", "// ", ""),
            ("", "#", ""),
            ("import sys\n'''\n", "\t", "'''\nprint(1)\n"),
            ("", "> ", ""),
        ][..];
        let spaces = &[" ", "\t", "   ", "\u{a0}", "\u{3000}"][..];
        let line_ends =
            &["\n", "\n\n", "  \n", " ", "   # note 1\n", " 사과 2개\n", "\t<- here\n"][..];
        let answers = &["", "-> {}\n", "\n{}\n", "{}\n", "예제 출력 2\n{}\n", "answer: {}\n"][..];
        (
            select(titles),
            select(frames),
            select(spaces),
            select(line_ends),
            select(answers),
            any::<bool>(),
        )
            .prop_map(|(title, frame, space, line_end, answer, lower_case)| Self {
                title,
                frame,
                space,
                line_end,
                answer,
                lower_case,
            })
    }

    fn apply(&self, case: &str) -> String {
        let (opening, prefix, closing) = self.frame;
        let data = if self.lower_case { case.to_lowercase() } else { case.to_owned() };
        let data = data.replace(' ', self.space).replace('\n', self.line_end);
        let answer = self.answer.replace("{}", &answers(case)[0].to_string());
        format!(
            "{}{opening}{}{closing}",
            self.title,
            each_line(prefix, &format!("{}\n{answer}", data.trim_end()))
        )
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn decoration_never_changes_the_cases(
        cases in prop::collection::vec((legal_input(), Decoration::any()), 1..4),
        way in 0..WAYS_TO_SAVE,
    ) {
        let text: String = cases.iter().map(|(case, decoration)| decoration.apply(case)).collect();
        let document = read(saved(&text, way));
        let found = document.all_cases().map_err(|report| TestCaseError::fail(format!("{text}\n{report:?}")))?;
        let found: Vec<_> = found.iter().map(|case| write(&case.level).unwrap()).collect();
        prop_assert_eq!(found, cases.into_iter().map(|(case, _)| case).collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn losing_or_doubling_a_line_is_never_silent(case in legal_input(), line: prop::sample::Index, is_doubled: bool) {
        let mut lines: Vec<_> = case.lines().collect();
        let index = line.index(lines.len());
        if is_doubled {
            lines.insert(index, lines[index]);
        } else {
            lines.remove(index);
        }
        let document = read(lines.join("\n"));
        if let Ok(cases) = document.all_cases() {
            // A doubled board size may be a correct stated answer, which changes nothing.
            let is_unchanged = cases.len() == 1 && write(&cases[0].level).unwrap() == case;
            prop_assert!(is_unchanged, "{}", lines.join("\n"));
        }
    }

    #[test]
    fn judge_text_comes_back_from_ron_unchanged(case in legal_input()) {
        let ron = ron_level::write(&read(&case).named_level(1).unwrap());
        prop_assert_eq!(write(&read(ron).named_level(1).unwrap()).unwrap(), case);
    }
}
