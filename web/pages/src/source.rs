//! The pages of the source files that a lesson quotes. A quote links to its own line.

use pulldown_cmark::{Event, Parser, Tag};

use crate::words::{ENGLISH, SPANISH};
use crate::{ARCHIVE, escaped, html, lesson};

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

/// The title and the body of a reference that lies beside the source.
pub fn prose(file: &str, markdown: &str) -> Result<(String, String), String> {
    let headings = lesson::headings(markdown);
    let mut ids = headings.iter().map(|heading| heading.id.as_str());
    let mut events: Vec<Event> = Parser::new(markdown).collect();
    for event in &mut events {
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = ids.next().map(Into::into),
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = address(file, dest_url).into(),
            _ => {}
        }
    }
    // Its code may scroll sideways, so the keyboard must be able to reach that.
    let text = html(events.into_iter()).replace("<pre>", "<div class='listing wide'><pre tabindex='0'>");
    let title = escaped(&headings.first().ok_or(format!("{file} has no title"))?.text);
    Ok((title, format!("<main>{}</main>", text.replace("</pre>", "</pre></div>"))))
}

/// A reference links to its own sections, to the lesson, and to files beside it that the lesson links to as well.
fn address(file: &str, link: &str) -> String {
    if link.starts_with('#') {
        link.into()
    } else if let Some(lesson) = link.strip_prefix("../docs/") {
        lesson.replace(".md", ".html")
    } else {
        let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
        page_name(&format!("{folder}/{link}"))
    }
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
