//! Share codes in the terminal.

use crate::command::Folder;

fn level(name: &str) -> String {
    format!(
        "Level(\n    version: 1,\n    name: \"{name}\",\n    size: (rows: 2, columns: 3),\n    apples: [(2, 3)],\n    goal: EatAll,\n    route: [(2, Right)],\n)\n"
    )
}

#[test]
fn every_text_command_reads_a_code() {
    let folder = Folder::with(&[("a.ron", &level("A"))]);
    let code = folder.run("convert a.ron --to code").succeeded();
    assert!(code.starts_with("baem") && code.lines().count() == 1, "{code}");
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
    let unsolved = level("B").replace("    route: [(2, Right)],\n", "");
    let folder = Folder::with(&[("set/l-10.ron", &unsolved), ("set/l-2.ron", &level("A"))]);
    folder.run("convert set --to code -o pack.txt").succeeded();
    assert_eq!(folder.run("convert pack.txt --case 2").succeeded(), unsolved);
    let code = folder.read("pack.txt");
    assert!(folder.run("check pack.txt --write").err.contains("never rewritten"));
    assert_eq!(folder.read("pack.txt"), code);
}
