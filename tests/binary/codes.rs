//! Share codes in the terminal.

use crate::{SAMPLE_1, SAMPLE_3, command::Folder};

fn level(name: &str) -> String {
    format!(
        "Level(\n    version: 1,\n    name: \"{name}\",\n    size: (rows: 2, columns: 3),\n    apples: [(2, 3)],\n    goal: EatAll,\n    route: [(2, Right)],\n)\n"
    )
}

fn unsolved(name: &str) -> String {
    level(name).replace("    route: [(2, Right)],\n", "")
}

#[test]
fn every_text_command_reads_a_code() {
    let folder = Folder::with(&[("a.ron", &level("A"))]);
    let code = folder.run("convert a.ron --to code --with-route").succeeded();
    assert!(code.starts_with("baem2-") && code.lines().count() == 1, "{code}");
    folder.write(
        "mail.txt",
        &format!("Hi! Here it is:\r\n{}\r\n{}Have fun", &code[..30], &code[30..]),
    );
    assert_eq!(folder.run("convert mail.txt").succeeded(), level("A"));
    for command in ["solve", "trace --json", "autoplay --json"] {
        let run = |file| folder.run(&format!("{command} {file}")).succeeded();
        assert_eq!(run("mail.txt"), run("a.ron"), "{command}");
    }
    assert!(folder.run("check mail.txt").succeeded().contains("winnable"));
    folder.write("cut.txt", &code[..30]);
    folder.run("solve cut.txt").refused("cut short");
}

#[test]
fn a_folder_becomes_a_pack_in_its_order_and_a_code_is_never_rewritten() {
    let unsolved = unsolved("B");
    let folder = Folder::with(&[("set/l-10.ron", &unsolved), ("set/l-2.ron", &level("A"))]);
    folder.run("convert set --to code -o pack.txt").succeeded();
    assert_eq!(folder.run("convert pack.txt --case 2").succeeded(), unsolved);
    let code = folder.read("pack.txt");
    assert!(folder.run("check pack.txt --write").err.contains("never rewritten"));
    assert_eq!(folder.read("pack.txt"), code);
}

#[test]
fn a_solution_goes_into_a_code_only_on_request() {
    let folder = Folder::with(&[("set/a.ron", &level("A")), ("set/b.ron", &level("B"))]);
    folder.run("convert set --to code --with-route -o pack.txt").succeeded();
    folder.run("convert set/a.ron --to code --with-route -o level.txt").succeeded();
    for (input, left_out) in [
        ("set/a.ron", "a route"),
        ("level.txt", "a route"),
        ("pack.txt --case 1", "a route"),
        ("pack.txt", "2 routes"),
        ("set", "2 routes"),
    ] {
        let ran = folder.run(&format!("convert {input} --to code -o out.txt"));
        assert!(ran.err.contains(left_out) && ran.err.contains("--with-route"), "{ran:?}");
        assert_eq!(folder.run("convert out.txt --case 1").succeeded(), unsolved("A"), "{input}");

        let ran = folder.run(&format!("convert {input} --to code --with-route -o out.txt"));
        assert_eq!(ran.err, "");
        assert_eq!(folder.run("convert out.txt --case 1").succeeded(), level("A"), "{input}");
    }
}

#[test]
fn a_lost_game_and_judge_inputs_go_into_a_code_whole_and_without_a_word() {
    let lost = level("A").replace("(2, Right)", "(1, Right)");
    let folder = Folder::with(&[("lost.ron", &lost), ("two.in", &[SAMPLE_1, SAMPLE_3].concat())]);
    assert_eq!(folder.run("convert lost.ron --to code -o lost.txt").err, "");
    assert_eq!(folder.run("convert lost.txt").succeeded(), lost);
    assert_eq!(folder.run("convert two.in --to code -o two.txt").err, "");
    assert_eq!(folder.run("solve two.txt").succeeded(), "9\n13\n");
}

#[test]
fn what_cannot_be_won_is_named_as_it_goes_into_a_code() {
    let duel = r##"Level(version: 2, name: "Duel", map: [">#...", "#...."], goal: Outlast(9),
        rivals: [(start: (cell: (2, 4), heading: Left), control: Computer(Hard))])"##;
    let folder = Folder::with(&[
        ("set/a.ron", &level("Sound")),
        ("set/b.ron", &unsolved("Tight").replace("goal:", "control: Plan(turns: 0), goal:")),
        ("set/c.ron", &level("Stale").replace("(2, Right)", "(1, Right)")),
        ("set/d.ron", duel),
    ]);
    let ran = folder.run("convert set --to code --with-route -o pack.txt");
    for words in ["“Tight” is impossible", "“Stale” does not win", "“Duel” is unproven"]
    {
        assert!(ran.err.contains(words), "{ran:?}");
    }
    assert_eq!(ran.err.lines().count(), 3, "{ran:?}");
    ran.succeeded();
    assert!(folder.run("convert pack.txt --case 4").succeeded().contains("Duel"));
}
