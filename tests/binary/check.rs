//! `baem check`

use crate::command::Folder;

fn level(fields: &str) -> String {
    format!(
        "// mine\nLevel(\n    version: 1,\n    name: \"\",\n    map: [\">..\", \"@..\"], // small\n{fields})\n"
    )
}

#[test]
fn each_verdict_has_its_word_and_its_status() {
    let hard =
        r#"Level(version: 1, name: "", size: (rows: 99, columns: 99), respawn: (), goal: Fill)"#;
    let folder = Folder::with(&[
        ("a.ron", &level("    goal: EatAll,\n")),
        ("b.ron", &level("    goal: EatAll,\n    control: Plan(turns: 0),\n")),
        ("c.ron", hard),
    ]);
    let table = [
        (
            "a.ron",
            0,
            "a.ron: winnable in 1 move with 1 turn (proven best: no route has fewer moves)\n",
        ),
        ("b.ron", 1, "b.ron: impossible: no route wins within 0 turns\n"),
        ("b.ron --best", 1, "b.ron: impossible: no route wins within 0 turns; it needs 1 turn\n"),
        ("c.ron --memory-limit 1", 1, "c.ron: unknown: the search ran out of memory\n"),
    ];
    for (arguments, status, verdict) in table {
        let ran = folder.run(&format!("check {arguments}"));
        assert_eq!((ran.status, ran.out.as_str()), (Some(status), verdict));
    }
}

#[test]
fn a_folder_is_checked_to_its_end_and_a_fault_of_form_exits_2() {
    let folder = Folder::with(&[
        ("all/a.ron", &level("    gaol: EatAll,\n")),
        ("all/more/b.ron", &level("")),
        ("all/notes.txt", ""),
    ]);
    let ran = folder.run("check all");
    assert_eq!(ran.status, Some(2));
    assert!(ran.err.contains("a.ron:6:5") && ran.err.contains("did you mean `goal`?"), "{ran:?}");
    assert!(ran.out.contains("b.ron: valid") && ran.err.contains("add `goal: EatAll`"), "{ran:?}");
}

#[test]
fn a_route_is_stored_only_when_asked_and_only_if_it_is_better() {
    let with_route = |route: &str| level(&format!("    goal: EatAll,\n    route: [{route}],\n"));
    let (stale, slow, best) =
        (with_route("(0, Left)"), with_route("(1, Right), (2, Right)"), with_route("(0, Right)"));
    let folder = Folder::with(&[("stale.ron", &stale), ("slow.ron", &slow)]);
    assert!(folder.run("check stale.ron").err.contains("stale: it crashes in move 1"));
    assert!(folder.run("check slow.ron --write").succeeded().contains("the stored route"));
    assert_eq!([folder.read("stale.ron"), folder.read("slow.ron")], [stale, slow]);

    folder.run("check stale.ron --write").succeeded();
    folder.run("check slow.ron --best --write").succeeded();
    assert_eq!(folder.read("stale.ron"), best);
    assert_eq!(folder.read("slow.ron").replace("    par: 4,\n", ""), best);
}

#[test]
fn the_best_route_brings_a_par_where_there_is_none() {
    let table = [
        ("    route: [(0, Right)],\n", "par: 4,"),
        ("    control: Plan(turns: 3),\n", "par: 1,"),
        ("    par: 9,\n", "par: 9,"),
    ];
    for (fields, par) in table {
        let folder = Folder::with(&[("a.ron", &level(&format!("    goal: EatAll,\n{fields}")))]);
        folder.run("check a.ron --best --write").succeeded();
        let stored = folder.read("a.ron");
        assert!([par, "route: [(0, Right)]", "// small"].iter().all(|part| stored.contains(part)));
        assert_eq!(folder.run("check a.ron --best --write").err, "", "{stored}");
    }
}

#[test]
fn every_bundled_level_and_every_example_in_the_docs_passes() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Folder::with(&[]);
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let text: String = pages.filter_map(|page| std::fs::read_to_string(page).ok()).collect();
    for (index, rest) in text.split("```ron\nLevel").skip(1).enumerate() {
        folder.write(
            &format!("docs/{index}.ron"),
            &format!("Level{}", rest.split("```").next().unwrap()),
        );
    }
    let ran = crate::command::Ran::from(
        folder.command("check docs").arg(root.join("levels")).output().unwrap(),
    );
    assert!(!ran.err.contains("warning"), "{ran:?}");
    assert!(ran.succeeded().contains("docs"));
}

fn open_level(fields: &str) -> String {
    format!("Level(version: 1, name: \"\", size: (rows: 7, columns: 7), {fields})")
}

#[test]
fn a_level_that_needs_no_key_is_winnable() {
    for control in ["Live", "Plan(turns: 2)"] {
        let text = open_level(&format!("edges: Wrap, goal: Survive(9000000), control: {control}"));
        let out = Folder::with(&[("a.ron", &text)]).run("check a.ron --memory-limit 1").succeeded();
        assert!(out.contains("9000000 moves with 0 turns (proven best"), "{out}");
    }
}

#[test]
fn a_par_gets_a_warning_only_if_it_cannot_be_reached() {
    const SLOW: &str = "route: [(3, Right), (5, Right), (7, Left)]";
    const PLAN: &str = "control: Plan(turns: 5)";
    let table = [
        ("par: 4".into(), Some("par 4 cannot be reached: a win takes at least 5 moves")),
        (format!("par: 4, {SLOW}"), Some("par 4 cannot be reached: a win takes at least 5 moves")),
        (format!("par: 5, {SLOW}"), None),
        (format!("par: 0, {PLAN}, {SLOW}"), Some("a win takes at least 1 turn\n")),
        (format!("par: 1, {PLAN}, {SLOW}"), None),
    ];
    for (fields, warning) in table {
        let text = open_level(&format!("apples: [(5, 2)], goal: EatAll, {fields}"));
        let folder = Folder::with(&[("a.ron", &text)]);
        let ran = folder.run("check a.ron");
        assert!(warning.map_or(ran.err.is_empty(), |words| ran.err.contains(words)), "{ran:?}");
        ran.succeeded();
        assert_eq!(folder.run("check a.ron --time-limit 0").err, "", "nothing was proven");
    }
    let ran = Folder::with(&[("a.ron", &open_level("par: 3"))]).run("check a.ron");
    assert!(ran.err.contains("par 3 cannot be reached: the level has no goal"), "{ran:?}");
}

#[test]
fn a_sealed_cell_gets_a_warning_if_apples_can_respawn_in_it() {
    let table = [
        (r#"map: [">..#.", "...##"], respawn: ()"#, Some("(1, 5)")),
        (r#"map: ["..>.."], respawn: ()"#, Some("(1, 1)")),
        (r#"map: [">..#.", "...##"]"#, None),
        (r#"map: [">..#@", "...##"], respawn: (apples: 2)"#, None),
        (r#"map: [">..#.", "...##"], respawn: (), edges: Wrap"#, None),
        (r#"map: [">..#..", "..1#1.", "...#.."], respawn: ()"#, None),
    ];
    for (fields, cell) in table {
        let text = format!("Level(version: 1, name: \"\", {fields})");
        let ran = Folder::with(&[("a.ron", &text)]).run("check a.ron");
        let warning = cell.map(|cell| format!("apples can respawn at {cell}, which the snake"));
        assert!(warning.map_or(ran.err.is_empty(), |words| ran.err.contains(&words)), "{ran:?}");
        ran.succeeded();
    }
}

#[test]
fn storing_a_route_takes_out_ends_and_lowers_the_version() {
    let won = level("    goal: EatAll,\n    route: [(0, Right)],\n");
    let left = level("    goal: EatAll,\n    route: [(1, Right)],\n    ends: 2,\n");
    let folder = Folder::with(&[("a.ron", &left.replace("version: 1", "version: 2"))]);
    let ran = folder.run("check a.ron --write");
    assert!(ran.err.contains("`ends` stops it after move 2"), "{ran:?}");
    assert_eq!(folder.read("a.ron"), won);
}

fn duel(rival: &str, fields: &str) -> String {
    let rival = format!("(start: (cell: (7, 7), heading: Left), {rival})");
    open_level(&format!("rivals: [{rival}], {fields}")).replace("version: 1", "version: 2")
}

#[test]
fn only_scripted_rivals_allow_a_proof() {
    let table = [
        ("Scripted", "goal: Outlast(20)", 0, "(proven best: no route has fewer moves)"),
        ("Scripted", "goal: Outlast(3)", 1, "impossible: every route ends in a loss or a draw"),
        ("Computer(Easy)", "goal: Outlast(3)", 1, "unknown: the computer found no win"),
        ("Computer(Hard)", "goal: Survive(3), par: 1", 0, "(not proven best)"),
        ("Live", "goal: Survive(3)", 0, "Normal played for each live rival"),
    ];
    for (control, fields, status, words) in table {
        let text = duel(&format!("control: {control}"), fields);
        let ran = Folder::with(&[("a.ron", &text)]).run("check a.ron --best");
        assert!(ran.status == Some(status) && ran.out.contains(words), "{ran:?}");
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_win_against_the_computer_is_stored_with_every_route() {
    let fields = "respawn: (), goal: Outlast(40), route: [(0, Right)]";
    let text = duel("control: Computer(Normal), route: [(0, Left)]", fields);
    let folder = Folder::with(&[("a.ron", &text)]);
    let ran = folder.run("check a.ron --write");
    assert!(ran.err.contains("does not win when the rivals play anew"), "{ran:?}");
    assert!(folder.run("trace a.ron --json").succeeded().contains("won"));

    let ran = folder.run("check a.ron --write");
    assert!(ran.out.contains("the stored route") && ran.err.is_empty(), "{ran:?}");
}

#[test]
fn a_scripted_rivals_recording_is_not_trusted() {
    let text = duel("route: [(0, Left)]", "goal: Outlast(20), route: [(0, Right), (5, Left)]");
    let folder = Folder::with(&[("a.ron", &text)]);
    let ran = folder.run("check a.ron --write");
    assert!(ran.err.contains("the rivals' stored routes are stale"), "{ran:?}");
    assert!(ran.succeeded().contains("winnable in 7 moves"));
    assert_eq!(folder.run("solve a.ron").succeeded(), "7\n");
}
