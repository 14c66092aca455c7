//! The pages of the source files that a lesson quotes. A quote links to its own line.

use pulldown_cmark::Parser;

use crate::words::{ENGLISH, SPANISH};
use crate::{ARCHIVE, escaped, html};

pub fn page_name(file: &str) -> String {
    format!("{}.html", file.replace('/', "-"))
}

/// The number of the line on which a quote begins. A quote leaves out comments, indents and blank lines.
pub fn line_of(quote: &str, source: &str) -> Option<usize> {
    let wanted: Vec<&str> = code_lines(quote).map(|(_, line)| line).collect();
    let lines: Vec<(usize, &str)> = code_lines(source).collect();
    let found = lines.windows(wanted.len()).find(|run| run.iter().map(|(_, line)| line).eq(&wanted))?;
    Some(found[0].0)
}

fn code_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let bare = text.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
    (1..).zip(bare).filter(|(_, line)| !line.is_empty())
}

/// A reference that lies beside the source. Its code may scroll sideways, so the keyboard must be able to reach that.
pub fn prose(markdown: &str) -> String {
    let text = html(Parser::new(markdown)).replace("<pre>", "<div class='listing'><pre tabindex='0'>");
    format!("<main>{}</main>", text.replace("</pre>", "</pre></div>"))
}

/// `marked` are the lines that get an address.
pub fn body(file: &str, source: &str, marked: &[usize]) -> String {
    let mut code = String::new();
    for (number, line) in (1..).zip(source.lines()) {
        let id = if marked.contains(&number) { format!(" id='L{number}'") } else { String::new() };
        let indent = line.len() - line.trim_start().len();
        code += &format!("<span{id} style='--indent:{indent}'>{}\n</span>", escaped(line));
    }
    format!(
        "<main><h1 class='wide'>{file}</h1><p class='wide'><a href='{ARCHIVE}'>{}</a> · <a href='{ARCHIVE}' lang='es'>{}</a></p>\
         <div class='wide'><pre class='prose'><code>{code}</code></pre></div></main>",
        ENGLISH.download, SPANISH.download,
    )
}
