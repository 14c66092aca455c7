use crate::{assert_refused, run};

const RAW: &str = "pace --raw --max-frame 10 --hz 60";

#[test]
fn each_timestamp_gives_its_steps_and_the_time_shown() {
    let out = |mode: &str| run(&format!("{RAW} --mode {mode}"), "5\n6\n6.5\n").out;
    assert_eq!(out("interpolated"), "0 0.000000000\n60 0.983333333\n30 1.483333333\n");
    assert_eq!(out("fixed"), "0 0.000000000\n60 1.000000000\n30 1.500000000\n");
    assert_eq!(out("variable"), "1 0.000000000\n1 1.000000000\n1 1.500000000\n");
}

#[test]
fn a_file_saved_another_way_reads_the_same() {
    let clean = run(RAW, "0\n1\n1.5\n").out;
    let utf16: Vec<u8> = "\u{feff}0\r\n1\r\n1.5\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let messy =
        ["\u{feff}# note\r\nreal_s\r\n\r\n 0 \r\n1E0 # one\r\n1,5", "0\r1\r15e-1\r", "-1\n0\n\"0,5\"\n"];
    for input in messy.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
        assert_eq!(run(RAW, input).out, clean, "{}", String::from_utf8_lossy(input));
    }
}

#[test]
fn anything_else_stops_at_its_line() {
    assert_refused("pace", "0\r\n\r\nNaN\r\n", &["line 3", "'NaN'"]);
    assert_refused("pace", "0\n#N/A\n", &["line 2", "#N/A"]);
    assert_refused("pace", "inf\n0\n", &["line 1"]);
    assert_refused("pace", "soon\n", &["line 1", "'soon'"]);
    assert_refused("pace", "time\n0\nsoon\n1\n", &["line 3", "'soon'"]);
    assert_refused("pace", "0\n1e16\n", &["line 2", "1e15"]);
    assert_refused("pace", &format!("0\n{}", "1".repeat(1 << 20)), &["line 2", "limit of 4096"]);
    assert_refused("pace no-such-file", "", &["no-such-file"]);
}
