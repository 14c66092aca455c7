//! Code on the screen is cut from the real source, so it cannot differ from what runs.

const MARKER: &str = "// listing:";

/// The lines between `// listing: NAME` and the next marker, without their indent or their comments.
pub fn cut(source: &'static str, name: &str) -> Vec<&'static str> {
    let marker = |line: &'static str| line.trim().strip_prefix(MARKER).map(str::trim);
    let mut lines = source.lines().skip_while(|line| marker(line) != Some(name));
    let indent = lines.next().map_or(0, |line| line.len() - line.trim_start().len());
    let code = lines.take_while(|line| marker(line).is_none()).filter_map(|line| line.get(indent..));
    code.map(|line| line.split("//").next().unwrap_or_default().trim_end())
        .filter(|line| !line.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_line_endings_do_not_reach_the_screen() {
        let source = "a\r\n  // listing: it\r\n  if b { // why\r\n\r\n      // Because.\r\n      c\r\n  // listing: end\r\n  }";
        assert_eq!(super::cut(source, "it"), ["if b {", "    c"]);
    }
}
