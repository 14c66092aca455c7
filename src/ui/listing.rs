//! Code on the screen is cut from the real source, so it cannot differ from what runs.

use culebrilla::Mode;

use crate::driver::mode_name;

const MARKER: &str = "// listing:";
const LOOPS: &str = include_str!("../timing/loops.rs");
const BLENDED: &str = include_str!("../timing/blended.rs");

/// The lines that a frame runs in this loop.
pub fn of_loop(mode: Mode) -> Vec<&'static str> {
    match mode {
        Mode::Naive | Mode::Variable | Mode::Fixed => cut(LOOPS, mode_name(mode)),
        Mode::Interpolated => {
            [cut(LOOPS, "fixed"), cut(LOOPS, "interpolated"), cut(BLENDED, "blend")].concat()
        }
    }
}

/// The lines between each `// listing: NAME` and the next marker, without their indent or their comments.
pub fn cut(source: &'static str, name: &str) -> Vec<&'static str> {
    let (mut code, mut indent) = (Vec::new(), None);
    for line in source.lines() {
        if let Some(marked) = line.trim().strip_prefix(MARKER) {
            indent = (marked.trim() == name).then(|| line.len() - line.trim_start().len());
        } else if let Some(line) = indent.and_then(|indent| line.get(indent..)?.split("//").next()) {
            code.extend(Some(line.trim_end()).filter(|line| !line.is_empty()));
        }
    }
    code
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_line_endings_do_not_reach_the_screen() {
        let source = "a\r\n  // listing: it\r\n  if b { // why\r\n\r\n      // Because.\r\n      c\r\n  // listing: end\r\n  }";
        assert_eq!(super::cut(source, "it"), ["if b {", "    c"]);
    }
}
