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

/// "Your own game", which is the section with a step 6.
fn recipe(lesson: &str) -> String {
    read(lesson).split("\n## ").find(|section| section.contains("\n### 6.")).unwrap().into()
}

#[test]
fn the_code_in_the_recipes_sentences_is_code_that_a_test_runs() {
    let examples = ["examples/after.rs", "examples/clicks.rs", "examples/loop.js"];
    let tests = [examples.map(read).concat(), read("tests/recipe.rs"), read("tests/browser/recipe.test.js")];
    for recipe in LESSONS.map(recipe) {
        let spans = recipe.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        // That one is the fault which the reader is told to put in.
        let code: Vec<&str> =
            spans.filter(|span| span.contains(['(', '=']) && *span != "self.presses.take();").collect();
        assert!(code.len() > 15);
        for code in code {
            assert!(tests.iter().any(|test| test.contains(code)), "no test runs {code}");
        }
    }
}

#[test]
fn the_recipe_stays_short_and_knows_how_many_lines_it_adds() {
    let [before, after] = ["examples/before.rs", "examples/after.rs"].map(|file| read(file).lines().count());
    assert!((after - before).abs_diff(65) <= 5);
    for recipe in LESSONS.map(recipe) {
        assert!(recipe.contains(" 65 ") && recipe.split_whitespace().count() <= 1450);
    }
}

#[test]
fn the_cure_that_the_checks_docs_cannot_run_is_in_an_example_that_a_window_test_runs() {
    let cures = read("src/timing/check/cures.md");
    let cure = cures.split_once("```no_run").unwrap().1.split_once("```").unwrap().0;
    let example = read("examples/turns.rs");
    for line in cure.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/'])) {
        assert!(example.contains(line), "{line}");
    }
}
