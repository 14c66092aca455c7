use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{assert_refused, binary, run};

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
    assert_refused("pace", &format!("0\n{}", "1".repeat(2 << 20)), &["line 2", "limit of 1048576"]);
    assert_refused("pace no-such-file", "", &["no-such-file"]);
}

/// Frames of 1 s and 0.5 s, as each tool writes them.
#[test]
fn captures_and_our_log_read_as_the_plain_list_does() {
    let clean = run(RAW, "0\n1\n1.5\n").out;
    for (flags, file) in [
        ("", "real_s,frame_ms,mode\n0,0,fixed\n1,1000,fixed\n1.5,500,fixed\n"),
        ("", "real_s;frame_ms\r\n0;0\r\n1;1000\r\n1,5;500\r\n"),
        (
            "--column timeinseconds",
            "Application,Dropped,TimeInSeconds,MsUntilDisplayed\n\"a, #b.exe\",0,7,NA\na,0,8,NA\n,,,\na,0,8.5,1,\n",
        ),
        (
            "--column Time(ms) --unit MS",
            "Frame, Time(ms)\r\n    1,     0.000\r\n    2,  1000.000\r\n    3,  1500.000\r\n",
        ),
        (
            "--column elapsed --unit ns",
            "os,cpu\nArch,\"Ryzen 5\n\nfps,elapsed\n60,5000000000\n60,6000000000\n# note\n60,6500000000",
        ),
        ("--column t --unit us", "title\rn\tt\r1\t0\r2\t1000000,0\r3\t1,5e6\r"),
        ("--column t", "t\n0\n1\n1,5\n"),
    ] {
        let output = run(&format!("{RAW} {flags}"), file);
        assert_eq!((output.out.as_str(), output.err.as_str()), (clean.as_str(), ""), "{file}");
    }
    assert_eq!(
        run(&format!("{RAW} --durations --unit ms"), "1000\n500\n").out,
        clean.split_once('\n').unwrap().1
    );
}

#[test]
fn a_table_that_cannot_be_read_says_where_and_why() {
    assert_refused(
        "pace --column time",
        "os,cpu\nArch,Ryzen\nfps,frametime,elapsed\n1,2,3\n",
        &["'time'", "'fps', 'frametime', 'elapsed'"],
    );
    assert_refused("pace --column b", "title\r\na,b\r\n\r\n1,2\r\n1,NA\r\n", &["line 5", "'NA'"]);
    assert_refused("pace --column b", "a,b\n1,2\n1,\n", &["line 3", "''"]);
    assert_refused("pace --column a", "a,b\n1,2\n#N/A,3\n", &["line 3", "#N/A"]);
    assert_refused("pace --column b", "a,b\n1,2,5\n", &["line 2", "3 cells"]);
    assert_refused("pace --column b", "a,b\n\"1,2\n3,4\n", &["line 2", "quote"]);
    assert_refused("pace", "a,b,c\n1,2,3\n", &["line 2", "--column"]);
    assert_refused("pace --durations", "0.1\n-0.1\n", &["line 2", "frame length"]);
}

#[test]
fn numbers_of_another_kind_end_with_one_warning_that_names_the_flag() {
    let milliseconds: String = (0..600).map(|frame| format!("{}\n", frame * 17)).collect();
    for (flags, file, flag) in [
        ("", "16.667\n".repeat(600), "--durations"),
        ("--durations", "16.667\n".repeat(600), "--unit"),
        ("", milliseconds, "--unit"),
        ("--unit ms", "950\n967\n983\n1,000\n1,017\n".into(), "line 4: the comma in '1,000'"),
        ("--column t", "t\n0\n0.1\nt\n0\n0.1\n".into(), "header comes again"),
        ("--column t", "t\n0\n0.1\nt\n\n\n0\n".into(), "header comes again"),
        ("--column t", "t\n0\n0.1\nt\n0\n".into(), "header comes again"),
        ("--durations --unit ms", "666.7\n".repeat(9), "--max-frame"),
        ("", "frame,time\n1,0\n2,17\n".into(), "--column"),
    ] {
        let output = run(&format!("pace {flags}"), file);
        assert!(
            output.code == Some(0) && output.err.lines().count() == 1 && output.err.contains(flag),
            "{}",
            output.err
        );
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for (flags, header) in [(&[][..], ""), (&["--column", "t"], "t,u\n")] {
        let mut child = Command::new(binary())
            .arg("pace")
            .args(flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for line in [format!("{header}0\n"), "0.1\n".into()] {
            input.write_all(line.as_bytes()).unwrap();
            assert!(output.next().is_some());
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn the_manuals_commands_read_presentmon_and_unreal() {
    let clean = run(&format!("{RAW} --durations --unit ms"), "1000\n500\n").out;
    let unreal = format!("EVENTS,FrameTime,{}Last", "Exclusive/GameThread/Stat,".repeat(500));
    let wider = "0,".repeat(502);
    for (column, file) in [
        ("MsBetweenPresents", "Application,TimeInSeconds,msBetweenPresents\na,1,1000\na,1.5,500\n".into()),
        (
            "MsBetweenPresents",
            "Application,TimeInMs,MsBetweenPresents,MsGPUTime\na,9,1000,NA\na,509,500,1\n".into(),
        ),
        (
            "FrameTime",
            format!("{unreal}\n,1000,0\n,500,{wider}0\n{unreal},A,B\n[HasHeaderRowAtEnd],1,[os],x\n"),
        ),
        ("FrameTime", "Application,CPUStartTime,FrameTime,CPUBusy\na,9,1000,3\na,1009,500,3\n".into()),
        // One of these commas can only be a decimal comma, so the other is one too.
        ("t", "t\n1000,0\n500,000\n".into()),
    ] {
        let flags = format!("--column {column} --durations --unit ms");
        assert!(column == "t" || std::fs::read_to_string("docs/command-line.md").unwrap().contains(&flags));
        let output = run(&format!("{RAW} {flags}"), file);
        assert_eq!((output.out.as_str(), output.err.as_str()), (clean.as_str(), ""), "{column}");
    }
}

#[test]
fn a_row_that_sums_up_the_others_is_no_frame() {
    let flags = format!("{RAW} --column ms --durations --unit ms");
    let clean = run(&flags, "frame,ms\n1,1000\n2,500\n").out;
    for last in ["Total,1500", "TOTAL:,1500\nAverage,750", "\nSuma,"] {
        let output = run(&flags, format!("frame,ms\n1,1000\n2,500\n{last}\n"));
        assert!(
            output.out == clean && output.err.lines().count() == 1 && output.err.contains("sums up"),
            "{last}: {}",
            output.err
        );
    }
    for first in ["Total,1500", "\nTotal,1500\n", "Total,1500\nAverage,750"] {
        let output = run(&flags, format!("frame,ms\n{first}\n1,1000\n2,500\n"));
        assert!(output.out == clean && output.err.contains("sums up the others"), "{first}: {}", output.err);
    }
    assert!(run(&flags, "frame,ms\nTotal,1500\n\n1,x\n").err.contains("line 4"));
    let named = run(&flags, "thread,ms\nTotal,1000\n\n TOTAL ,500\n");
    assert_eq!((&named.out, named.err), (&clean, String::new()));
    // Only that one label is a name, in whichever cell another comes.
    for last in ["Average,,750", "Total,Average,750", "Sum,Total,1500"] {
        let output = run(&flags, format!("thread,frame,ms\nTotal,1,1000\nTotal,2,500\n{last}\n"));
        assert!(output.out == clean && output.err.contains("sums up the others"), "{last}: {}", output.err);
    }
}
