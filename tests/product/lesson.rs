//! The lessons quote the source and give commands, and every page names files. None may go stale.

use std::fs;

use crate::run;

const LESSONS: [&str; 2] = ["docs/lesson.md", "docs/leccion.md"];

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

/// Without comments, indents or blank lines.
fn bare(code: &str) -> String {
    let lines = code.lines().map(|line| line.split("//").next().unwrap().trim());
    lines.filter(|line| !line.is_empty()).map(|line| format!("\n{line}\n")).collect()
}

fn quotes(lesson: &str) -> Vec<String> {
    read(lesson).split("```").skip(1).step_by(2).map(String::from).collect()
}

fn figures(lesson: &str) -> Vec<String> {
    read(lesson).lines().filter_map(|line| line.strip_prefix("    cargo run -- ")).map(String::from).collect()
}

#[test]
fn every_quote_is_in_the_file_that_it_names() {
    let [english, spanish] = LESSONS.map(quotes);
    assert!(english.len() > 10 && english == spanish);
    for quote in english {
        let (_language, quote) = quote.split_once(' ').unwrap();
        let (file, code) = quote.split_once('\n').unwrap();
        assert!(bare(&read(file)).contains(&bare(code)), "{file} no longer has:\n{code}");
    }
}

#[test]
fn each_cure_in_the_recipes_table_is_code_that_a_test_runs() {
    let tests = ["tests/recipe.rs", "examples/clicks.rs", "src/platform/events.rs"].map(read).concat();
    for lesson in LESSONS.map(read) {
        let after_the_link = lesson.split_once("(../tests/recipe.rs)").unwrap().1;
        let table = after_the_link.split("\n\n").nth(1).unwrap();
        assert_eq!(table.lines().count(), 2 + 14);
        for row in table.replace("\\|", "|").lines().skip(2) {
            let cures: Vec<&str> =
                row.split('`').skip(1).step_by(2).filter(|code| code.contains('(')).collect();
            assert!(!cures.is_empty() && cures.iter().all(|code| tests.contains(code)), "{row}");
        }
    }
}

#[test]
fn both_lessons_have_the_same_figures_and_the_spanish_ones_open_in_spanish() {
    let [english, spanish] = LESSONS.map(figures);
    assert!(english.len() > 10);
    assert_eq!(english.iter().map(|flags| format!("{flags} --lang es")).collect::<Vec<_>>(), spanish);
    for flags in spanish {
        // A replay that is missing stops the program after it has read its flags, and before any window.
        let output = run(&format!("{flags} --replay no-such-file"), "");
        assert!(output.err.starts_with("error: no-such-file"), "{flags}: {}", output.err);
    }
}

#[test]
fn every_source_file_that_a_page_names_exists() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let text: String = pages.filter(|path| path.is_file()).map(|path| read(path.to_str().unwrap())).collect();
    let named: Vec<&str> = text.split('`').filter(|span| span.starts_with("src/")).collect();
    assert!(named.len() > 10);
    for path in named {
        assert!(fs::exists(path).unwrap(), "the docs name {path}");
    }
}

#[test]
fn the_code_in_the_recipes_sentences_is_code_that_a_test_runs() {
    let tests = ["tests/recipe.rs", "examples/loop.js", "tests/browser/recipe.test.js"].map(read).concat();
    for lesson in LESSONS.map(read) {
        let from_the_check = lesson.split_once("### 5.").unwrap().1.split_once("\n## ").unwrap().0;
        let sentences =
            from_the_check.split("```").step_by(2).flat_map(str::lines).filter(|line| !line.starts_with('|'));
        let spans = sentences.flat_map(|line| line.split('`').skip(1).step_by(2));
        // That one is the fault which the reader is told to put in.
        let code: Vec<&str> =
            spans.filter(|span| span.contains(['(', '=']) && *span != "self.presses.take();").collect();
        assert!(code.len() > 5);
        for code in code {
            assert!(tests.contains(code), "no test runs {code}");
        }
    }
}
