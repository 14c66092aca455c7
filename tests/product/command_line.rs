use crate::{assert_refused, run};

#[test]
fn a_bad_value_names_the_flag_and_its_range() {
    assert_refused("--mode quick", "", &["--mode", "naive, variable, fixed, interpolated"]);
    assert_refused("--fps 0", "", &["--fps", "1 to 10000", "uneven"]);
    assert_refused("--fps NaN", "", &["--fps", "1 to 10000"]);
    assert_refused("--hz -5", "", &["--hz", "1 to 1000"]);
    assert_refused("--max-fps 0", "", &["--max-fps", "1 to 10000"]);
    assert_refused("--seed x", "", &["--seed", "0 to 18446744073709551615"]);
    assert_refused("--lang fr", "", &["--lang", "en, es"]);
    assert_refused("--log Cargo.toml/log.csv", "", &["--log Cargo.toml/log.csv"]);
}

#[test]
fn help_and_version_need_no_display() {
    assert!(run("--help", "").out.contains("--data-dir <DIR>"));
    assert_eq!(run("--version", "").out, format!("culebrilla {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gives_a_remedy_and_exit_1() {
    let output = run("--data-dir target/no-such-folder", "");
    assert_eq!((output.code, output.err.lines().count()), (Some(1), 1), "{}", output.err);
    assert!(output.err.contains("set DISPLAY") || output.err.contains("apt install"));
}
