//! From a lesson's Markdown to the text of its page.
//!
//! A picture is followed by the `cargo run` command that shows it. Its figure is the game with those flags.

use std::collections::BTreeMap;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::words::Words;
use crate::{ARCHIVE, escaped, html, read, source};

/// A command that begins like this opens the window, and so can be a link.
const OPENS_THE_WINDOW: &str = "cargo run -- --";

pub struct Heading {
    level: HeadingLevel,
    pub text: String,
    pub id: String,
}

#[derive(Default)]
pub struct Text {
    pub html: String,
    /// The files that the page needs: its pictures, and the source that it links to, with the lines that it quotes.
    pub pictures: Vec<String>,
    pub sources: BTreeMap<String, Vec<usize>>,
}

pub fn headings(markdown: &str) -> Vec<Heading> {
    let events: Vec<Event> = Parser::new(markdown).collect();
    let heading = |pair: &[Event]| match pair {
        [Event::Start(Tag::Heading { level, .. }), Event::Text(text)] => {
            // As GitHub makes them, so that one address serves the Markdown and the page.
            let kept =
                text.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-', "");
            Some(Heading { level: *level, text: text.to_string(), id: kept.replace(' ', "-") })
        }
        _ => None,
    };
    events.windows(2).filter_map(heading).collect()
}

/// `other` is the lesson in the other language, whose headings must match these one for one.
pub fn text(markdown: &str, other: &str, words: &Words) -> Result<Text, String> {
    let own_headings = headings(markdown);
    let other_headings = headings(other);
    if !own_headings.iter().map(|one| one.level).eq(other_headings.iter().map(|one| one.level)) {
        return Err("its headings do not match those of the other language".into());
    }
    let mut headings = own_headings.iter().zip(&other_headings);
    let all: Vec<Event> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    let mut events = &all[..];
    let mut out = Vec::new();
    let mut text = Text::default();
    let mut is_link_kept = false;
    while let [event, rest @ ..] = events {
        events = rest;
        let markup = match (event, rest) {
            (Event::Start(Tag::Heading { level, .. }), [_, Event::End(_), rest @ ..]) => {
                events = rest;
                let (Heading { text, id, .. }, other) =
                    headings.next().ok_or("a heading must be plain text")?;
                let text = escaped(text);
                if *level == HeadingLevel::H1 {
                    format!("<h1>{text}</h1>\n{}", contents(&own_headings, words))
                } else {
                    format!(
                        "<{level} id='{id}' data-other='{}'><a href='#{id}'>{text}</a></{level}>",
                        other.id
                    )
                }
            }
            // The link to the other language, which the page has in its bar.
            (
                Event::Start(Tag::Paragraph),
                [
                    Event::Start(Tag::Emphasis),
                    Event::Start(Tag::Link { .. }),
                    _,
                    _,
                    _,
                    Event::End(TagEnd::Paragraph),
                    rest @ ..,
                ],
            ) => {
                events = rest;
                continue;
            }
            (Event::Start(Tag::Paragraph), [Event::Start(Tag::Image { dest_url, .. }), ..]) => {
                let [
                    _,
                    Event::Text(alt),
                    _,
                    _,
                    Event::Start(Tag::CodeBlock(_)),
                    Event::Text(command),
                    _,
                    rest @ ..,
                ] = rest
                else {
                    return Err(format!(
                        "{dest_url} needs a plain description, and its command in the next block"
                    ));
                };
                events = rest;
                text.pictures.push(dest_url.to_string());
                figure(dest_url, alt, command, words)
            }
            (Event::Code(command), _) if command.starts_with(OPENS_THE_WINDOW) => lab_link(command, words),
            // Code and tables may scroll sideways on a phone, so the keyboard must be able to reach them.
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), [Event::Text(quote), ..]) => {
                let file = info.split(' ').nth(1).ok_or("a quote must name its file")?;
                let line =
                    source::line_of(quote, &read(file)?).ok_or(format!("{file} no longer has:\n{quote}"))?;
                text.sources.entry(file.into()).or_default().push(line);
                let page = source::page_name(file);
                format!("<div class='listing'><a href='{page}#L{line}'>{file}</a><pre tabindex='0'><code>")
            }
            (Event::End(TagEnd::CodeBlock), _) => "</code></pre></div>".into(),
            (Event::Start(Tag::Table(columns)), _) => {
                let width = if columns.len() > 2 { "wide" } else { "" };
                out.extend([
                    Event::Html(format!("<div class='table {width}' tabindex='0'>").into()),
                    event.clone(),
                ]);
                continue;
            }
            (Event::End(TagEnd::Table), _) => {
                out.push(event.clone());
                "</div>".into()
            }
            (Event::Start(Tag::Link { dest_url, .. }), _) => {
                let address = address(dest_url, &mut text.sources);
                is_link_kept = address.is_some();
                address.map_or(String::new(), |address| format!("<a href='{address}'>"))
            }
            (Event::End(TagEnd::Link), _) if !is_link_kept => continue,
            _ => {
                out.push(event.clone());
                continue;
            }
        };
        out.push(Event::Html(markup.into()));
    }
    text.html = html(out.into_iter());
    text.html += &answers_on_paper(&text.html).ok_or("the answers must be in a <details>")?;
    Ok(text)
}

/// Where a link leads on the site, which has the source but not the other docs.
fn address(link: &str, sources: &mut BTreeMap<String, Vec<usize>>) -> Option<String> {
    let (path, section) = link.split_at(link.find('#').unwrap_or(link.len()));
    match path.strip_prefix("../") {
        Some("") => Some(ARCHIVE.into()),
        Some(file) if [".rs", ".js", ".md"].iter().any(|ending| file.ends_with(ending)) => {
            sources.entry(file.into()).or_default();
            Some(source::page_name(file) + section)
        }
        _ => (link.starts_with('#') || link.starts_with("https://")).then(|| link.into()),
    }
}

fn contents(headings: &[Heading], words: &Words) -> String {
    let sections = headings.iter().filter(|heading| heading.level == HeadingLevel::H2);
    let items: String = sections
        .map(|Heading { text, id, .. }| format!("<li><a href='#{id}'>{}</a></li>", escaped(text)))
        .collect();
    format!("<nav id='contents' aria-label='{}'><ol>{items}</ol></nav>", words.contents)
}

fn figure(picture: &str, alt: &str, command: &str, words: &Words) -> String {
    format!(
        "<figure data-query='{}'><div><img src='{picture}' alt=\"{}\" /><p role='status'></p><button hidden></button></div>\
         <figcaption>{}</figcaption></figure>\n",
        query(command, &["lang"], words),
        escaped(alt),
        lab_link(command, words),
    )
}

/// The same screen, with all of its controls.
fn lab_link(command: &str, words: &Words) -> String {
    format!("<a href='index.html?{}'>{}</a>", query(command, &["lang", "figure"], words), words.open_in_lab)
}

/// `cargo run -- --view race --cure` becomes `view=race&cure&lang=en`.
fn query(command: &str, left_out: &[&str], words: &Words) -> String {
    let flags = command.trim().split(" --").skip(2);
    let kept = flags.filter(|flag| !left_out.iter().any(|name| flag.starts_with(name)));
    kept.map(|flag| format!("{}&amp;", flag.replace(' ', "="))).collect::<String>() + "lang=" + words.language
}

/// On a screen the answers unfold under their exercises. A handout has them on its last page.
fn answers_on_paper(page: &str) -> Option<String> {
    let (_, details) = page.split_once("<details><summary>")?;
    let (title, answers) = details.split_once("</details>")?.0.split_once("</summary>")?;
    Some(format!("<section class='on-paper'><h2>{title}</h2>{answers}</section>"))
}
