//! `pages SITE ADDRESS VERSION`, from the project's root: writes the site's pages into the folder SITE.
//!
//! ADDRESS is where the site will be, for the picture that a pasted link shows. It may be empty.
//! VERSION goes on the address of each script and style, so that no browser mixes two builds.
//! Standard input is what `web/notices` prints.

mod lesson;
mod source;
mod words;

use std::path::Path;
use std::{fs, io};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use words::{ENGLISH, SPANISH, Words};

/// `web/build` makes it.
const ARCHIVE: &str = "culebrilla-source.tar.gz";

fn main() -> Result<(), String> {
    let [_, folder, address, version] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pages SITE ADDRESS VERSION".into());
    };
    let address = if address.is_empty() {
        String::new()
    } else {
        format!("{}/", escaped(address.trim_end_matches('/')))
    };
    let site = Site { folder: Path::new(folder), address, version };
    site.write("index.html", &filled(&read("web/index.html")?, &site.gaps()))?;
    write_lesson(&site, &ENGLISH, &SPANISH)?;
    write_lesson(&site, &SPANISH, &ENGLISH)?;
    write_notices(&site)
}

struct Site<'a> {
    folder: &'a Path,
    address: String,
    version: &'a str,
}

impl Site<'_> {
    fn gaps(&self) -> [(&str, &str); 2] {
        [("{site}", &self.address), ("{version}", self.version)]
    }

    fn page(&self, language: &str, title: &str, head: &str, body: &str) -> String {
        let frame = filled(include_str!("../page.html"), &self.gaps());
        filled(&frame, &[("{language}", language), ("{title}", title), ("{head}", head), ("{body}", body)])
    }

    /// A page that the lessons link to, and that leads back to them.
    fn side_page(&self, title: &str, body: &str) -> String {
        let way_back = filled(include_str!("../way-back.html"), &self.gaps());
        self.page("en", title, "", &(way_back + body))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let path = self.folder.join(name);
        fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))
    }
}

fn write_lesson(site: &Site, words: &Words, other: &Words) -> Result<(), String> {
    let file = format!("docs/{}.md", words.page);
    let markdown = read(&file)?;
    let text = lesson::text(&markdown, &read(format!("docs/{}.md", other.page))?, words)
        .map_err(|cause| format!("{file}: {cause}"))?;
    for picture in &text.pictures {
        fs::copy(Path::new("docs").join(picture), site.folder.join(picture))
            .map_err(|error| format!("{picture}: {error}"))?;
    }
    for (file, quoted_lines) in &text.sources {
        let content = read(file)?;
        let (title, body) = if file.ends_with(".md") {
            source::prose(file, &content)?
        } else {
            (file.clone(), source::body(file, &content, quoted_lines))
        };
        site.write(&source::page_name(file), &site.side_page(&title, &body))?;
    }
    let title = escaped(&lesson::headings(&markdown).first().ok_or(format!("{file} has no title"))?.text);
    let gaps = [
        ("{language}", words.language),
        ("{locale}", words.locale),
        ("{title}", &title),
        ("{description}", words.description),
        ("{site}", &site.address),
        ("{version}", site.version),
        ("{play}", words.play),
        ("{contents}", words.contents),
        ("{other_page}", other.page),
        ("{other_language}", other.language),
        ("{other_name}", other.language_name),
        ("{archive}", ARCHIVE),
        ("{download}", words.download),
        ("{licences}", words.licences),
        ("{text}", &text.html),
    ];
    let head = filled(include_str!("../lesson-head.html"), &gaps);
    let body = filled(include_str!("../lesson-body.html"), &gaps);
    site.write(&format!("{}.html", words.page), &site.page(words.language, &title, &head, &body))
}

/// `web/notices` prints NOTICE.md and then the licences' texts.
fn write_notices(site: &Site) -> Result<(), String> {
    let notice = read("NOTICE.md")?;
    let all = io::read_to_string(io::stdin()).map_err(|error| format!("the notices: {error}"))?;
    let all = all.replace("\r\n", "\n");
    let texts = all.strip_prefix(&notice).ok_or("the notices must begin with NOTICE.md")?;
    // Its links are to files whose texts follow.
    let events = Parser::new_ext(&notice, Options::ENABLE_TABLES)
        .filter(|event| !matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link)));
    let summary = html(events)
        .replace("<table>", "<div class='table' tabindex='0'><table>")
        .replace("</table>", "</table></div>");
    let body = format!(
        "<main>{summary}<div class='wide'><pre class='prose'><code>{}</code></pre></div></main>",
        escaped(texts)
    );
    site.write("notices.html", &site.side_page(ENGLISH.licences, &body))
}

fn filled(template: &str, gaps: &[(&str, &str)]) -> String {
    gaps.iter().fold(template.to_owned(), |text, (gap, value)| text.replace(gap, value))
}

fn html<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut out = String::new();
    pulldown_cmark::html::push_html(&mut out, events);
    out
}

/// Safe as text, and between double quotes.
fn escaped(text: &str) -> String {
    html([Event::Text(text.into())].into_iter()).replace('"', "&quot;")
}

/// A clone on Windows has CRLF.
fn read(path: impl AsRef<Path>) -> Result<String, String> {
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.as_ref().display()))?;
    Ok(text.replace("\r\n", "\n"))
}
