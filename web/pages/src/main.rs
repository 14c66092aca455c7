//! `pages DOCS SITE`: turns the two lessons into web pages, and each of their pictures into a live figure.
//!
//! A picture is followed by the `cargo run` command that shows it. The figure is a link with those flags.

use std::error::Error;
use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};

const TEMPLATE: &str = include_str!("../lesson.html");

/// Each lesson's name, its language, and the page's own few words.
const LESSONS: [(&str, &str, [&str; 3]); 2] = [
    ("lesson", "en", ["Play the game", "Start this figure", "Licences"]),
    ("leccion", "es", ["Ir al juego", "Poner en marcha la figura", "Licencias"]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, docs, site] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pages DOCS SITE".into());
    };
    let (docs, site) = (Path::new(docs), Path::new(site));
    for (name, language, [play, start, licences]) in LESSONS {
        let markdown = fs::read_to_string(docs.join(format!("{name}.md")))?;
        let events: Vec<Event> = Parser::new_ext(&markdown, Options::ENABLE_TABLES).collect();
        for event in &events {
            if let Event::Start(Tag::Image { dest_url, .. }) = event {
                let picture = dest_url.as_ref();
                fs::copy(docs.join(picture), site.join(picture))
                    .map_err(|error| format!("{picture}: {error}"))?;
            }
        }
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        let body = body(&events, language, start).map_err(|cause| format!("{name}.md: {cause}"))?;
        let gaps = [
            ("{language}", language),
            ("{title}", title),
            ("{play}", play),
            ("{licences}", licences),
            ("{body}", &body),
        ];
        let page = gaps.iter().fold(TEMPLATE.to_owned(), |page, (gap, value)| page.replace(gap, value));
        fs::write(site.join(format!("{name}.html")), page)?;
    }
    Ok(())
}

fn body(mut events: &[Event], language: &str, start: &str) -> Result<String, String> {
    let (mut out, mut is_link_kept) = (Vec::new(), false);
    while let [event, rest @ ..] = events {
        events = rest;
        match (event, rest) {
            (Event::Start(Tag::Paragraph), [Event::Start(Tag::Image { dest_url, .. }), ..]) => {
                let [
                    _,
                    alt @ Event::Text(_),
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
                let (alt, query) = (escaped(alt.clone()).replace('"', "&quot;"), query(command, language));
                let command = escaped(Event::Text(command.trim().into()));
                out.push(Event::Html(
                    format!(
                        "<figure data-query=\"{query}\"><div><img src=\"{dest_url}\" alt=\"{alt}\" loading=\"lazy\" />\
                         <button hidden>▶ {start}</button></div><figcaption><code>{command}</code></figcaption></figure>\n"
                    )
                    .into(),
                ));
            }
            // Code and tables may scroll sideways on a phone, so the keyboard must be able to reach them.
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let file = if let CodeBlockKind::Fenced(info) = kind { info.split(' ').nth(1) } else { None };
                out.push(Event::Html(
                    format!("<pre tabindex=\"0\" data-file=\"{}\"><code>", file.unwrap_or_default()).into(),
                ));
            }
            (Event::Start(Tag::Table(_)), _) => {
                out.extend([Event::Html("<div class=\"table\" tabindex=\"0\">".into()), event.clone()])
            }
            (Event::End(TagEnd::Table), _) => out.extend([event.clone(), Event::Html("</div>".into())]),
            // The site has the other lesson, but not the source or the other docs.
            (Event::Start(Tag::Link { dest_url, .. }), _) => {
                let lesson = LESSONS.iter().find(|(name, ..)| dest_url.strip_suffix(".md") == Some(name));
                is_link_kept = lesson.is_some();
                out.extend(lesson.map(|(name, ..)| Event::Html(format!("<a href=\"{name}.html\">").into())));
            }
            (Event::End(TagEnd::Link), _) if !is_link_kept => {}
            _ => out.push(event.clone()),
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, out.into_iter());
    Ok(page)
}

fn escaped(text: Event) -> String {
    let mut out = String::new();
    html::push_html(&mut out, [text].into_iter());
    out
}

/// `cargo run -- --view race --cure` becomes `view=race&cure`.
fn query(command: &str, language: &str) -> String {
    let flags = command.trim().split(" --").skip(2).filter(|flag| !flag.starts_with("lang"));
    flags
        .map(|flag| flag.replace(' ', "="))
        .chain([format!("lang={language}")])
        .collect::<Vec<_>>()
        .join("&amp;")
}
