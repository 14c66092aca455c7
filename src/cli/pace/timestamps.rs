//! From the lines of a list or a table to timestamps.

use std::time::Duration;

use super::lines::Lines;
use super::table::{Column, Header, Row};
use crate::cli::flags::PaceOptions;
use crate::saves::lines::{self, LineError, quoted};

const SECOND_NS: i128 = 1_000_000_000;
const MAX_NS: i128 = 1_000_000_000_000_000 * SECOND_NS;

/// Time zero. It is this late so that a negative timestamp fits in a `Duration` too.
pub const ORIGIN: Duration = Duration::from_secs((MAX_NS / SECOND_NS) as u64);

/// The first column of the game's own log, which needs no flag.
const LOG_COLUMN: &str = "real_s";

const UNREAL_LAST_LINE: &str = "[HasHeaderRowAtEnd]";

/// No capture tool writes this many lines above its header.
const MAX_TITLE_LINES: usize = 1000;

/// These look like comments, but stand where a number should be.
const SPREADSHEET_ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

pub struct Timestamps<'a> {
    pub lines: Lines,
    options: &'a PaceOptions,
    column: Option<Column>,
    pub may_be_a_table: bool,
    /// The first number such as `1,000`, and whether any other has shown that a comma is a decimal comma.
    ambiguous: Option<LineError>,
    has_decimal_comma: bool,
    pub has_rows_after_its_end: bool,
    /// The first row such as "Total", which is no frame.
    pub first_summary: Option<LineError>,
    /// The labels that are only names in this table. They are known once its first row has been read.
    names: Option<Vec<&'static str>>,
    has_begun: bool,
    latest_ns: i128,
}

impl<'a> Timestamps<'a> {
    pub fn new(mut lines: Lines, options: &'a PaceOptions) -> Result<Self, String> {
        let column = options.column.as_deref().map(|name| find_column(&mut lines, name)).transpose()?;
        Ok(Self {
            lines,
            options,
            may_be_a_table: false,
            ambiguous: None,
            has_decimal_comma: false,
            has_rows_after_its_end: false,
            first_summary: None,
            names: None,
            has_begun: column.is_some(),
            column,
            latest_ns: 0,
        })
    }

    pub fn next(&mut self) -> Result<Option<Duration>, LineError> {
        let Some(row) = self.next_row()? else { return Ok(None) };
        let is_first = !self.has_begun;
        self.has_begun = true;
        // "inf" and "nan" begin with a letter too, and are bad numbers.
        let is_a_name = row.cell.starts_with(char::is_alphabetic) && row.cell.parse::<f64>().is_err();
        if is_first && is_a_name { self.first_under(&row) } else { self.read(&row).map(Some) }
    }

    /// The first timestamp under a header that no `--column` asked for: that of the game's log, or of a plain list.
    fn first_under(&mut self, header: &Row) -> Result<Option<Duration>, LineError> {
        let names = Header::of(&header.line);
        if names.names().len() > 1
            && let Some(column) = names.column(LOG_COLUMN)
        {
            self.column = Some(column);
            return self.next();
        }
        // A word with no timestamp after it was no header.
        let no_header = self.not_a_number(&header.cell);
        let row = self.next_row()?.ok_or(no_header)?;
        // Under "frame,time", the row "2,17" is more likely two cells than a decimal comma.
        self.may_be_a_table = header.cell.contains(',') && row.cell.contains(',') && !row.line.contains('"');
        self.read(&row).map(Some)
    }

    /// The next line that says something, until the list or the table ends.
    fn next_row(&mut self) -> Result<Option<Row>, LineError> {
        while let Some(line) = self.lines.next()? {
            let Some(row) = self.row(&line).map_err(|cause| self.lines.error(cause))? else { continue };
            if self.column.as_ref().is_some_and(|column| column.name == row.cell) {
                self.has_rows_after_its_end = self.has_more_rows()?;
                return Ok(None);
            }
            if self.names.is_none() {
                self.names = Some(self.labels_shared_with_the_next(&row)?);
            }
            let names = self.names.as_deref().unwrap_or_default();
            if row.summary_labels.iter().any(|label| !names.contains(label)) {
                self.first_summary.get_or_insert(
                    self.lines.error("this row sums up the others, so it was left out".into()),
                );
                continue;
            }
            return Ok(Some(row));
        }
        Ok(None)
    }

    /// A table has one total. If its first two rows are both called that, it is a name in the data, such as a thread's.
    fn labels_shared_with_the_next(&mut self, row: &Row) -> Result<Vec<&'static str>, LineError> {
        let mut labels = row.summary_labels.clone();
        if labels.is_empty() {
            return Ok(labels);
        }
        let Some(line) = self.lines.peek()? else { return Ok(Vec::new()) };
        let Ok(Some(next)) = self.row(&line) else { return Ok(Vec::new()) };
        labels.retain(|label| next.summary_labels.contains(label));
        Ok(labels)
    }

    /// After the header has come again. Unreal follows that with a line about the capture, which is no row.
    fn has_more_rows(&mut self) -> Result<bool, LineError> {
        while let Some(line) = self.lines.next()? {
            let content = lines::content(&line).trim_matches([',', ';']).trim();
            if !content.is_empty() && !content.starts_with(UNREAL_LAST_LINE) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read(&mut self, row: &Row) -> Result<Duration, LineError> {
        let now = self.timestamp(&row.cell).ok_or_else(|| self.not_a_number(&row.cell))?;
        self.note_comma(&row.cell);
        Ok(now)
    }

    fn not_a_number(&self, text: &str) -> LineError {
        let expected = if self.options.durations {
            "one frame length, from 0"
        } else {
            "one number, within ±1e15 seconds"
        };
        let looks_like_a_table = self.column.is_none() && text.contains([',', ';', '\t']);
        let hint = if looks_like_a_table { ". For a table, use --column NAME" } else { "" };
        self.lines.error(format!("expected {expected}, and found {}{hint}", quoted(text)))
    }

    fn note_comma(&mut self, number: &str) {
        let Some((before, after)) = number.trim_start_matches(['-', '+']).split_once(',') else { return };
        let could_be_thousands =
            (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3;
        if !could_be_thousands {
            self.has_decimal_comma = true;
        } else if self.ambiguous.is_none() {
            let read = number.replace(',', ".");
            let meant = number.replace(',', "");
            self.ambiguous = Some(self.lines.error(format!(
                "the comma in {} was read as a decimal comma, giving {read}. If it means {meant}, take such commas out",
                quoted(number)
            )));
        }
    }

    pub fn ambiguous_comma(&self) -> Option<&LineError> {
        if self.has_decimal_comma { None } else { self.ambiguous.as_ref() }
    }

    /// `None` for a blank line or a comment.
    fn row(&mut self, line: &str) -> Result<Option<Row>, String> {
        let has_failed_cell = SPREADSHEET_ERRORS.iter().any(|error| line.trim().starts_with(error));
        let content = if has_failed_cell { line.trim() } else { lines::content(line) };
        match &mut self.column {
            Some(_) if content.is_empty() => Ok(None),
            Some(column) => column.row(line),
            None => {
                // A spreadsheet quotes a decimal comma, and may leave empty cells after it.
                let cell = content.trim_end_matches([',', ';']).trim_matches('"').trim();
                if cell.is_empty() {
                    return Ok(None);
                }
                Ok(Some(Row { line: line.into(), cell: cell.into(), summary_labels: Vec::new() }))
            }
        }
    }

    fn timestamp(&mut self, text: &str) -> Option<Duration> {
        let ns = lines::billionths(text)?.div_euclid(self.options.unit.per_second);
        if self.options.durations && !(0..=MAX_NS).contains(&ns) {
            return None;
        }
        let now_ns = if self.options.durations { self.latest_ns + ns } else { ns };
        self.latest_ns = Some(now_ns).filter(|ns| ns.abs() <= MAX_NS)?;
        let since_origin_ns = self.latest_ns + MAX_NS;
        Some(Duration::new((since_origin_ns / SECOND_NS) as u64, (since_origin_ns % SECOND_NS) as u32))
    }
}

/// The header is the first row that holds the name. Capture tools write titles above it.
fn find_column(lines: &mut Lines, name: &str) -> Result<Column, String> {
    let mut widest = Vec::new();
    for _ in 0..MAX_TITLE_LINES {
        let Some(line) = lines.next().map_err(|error| error.to_string())? else { break };
        let header = Header::of(&line);
        if let Some(column) = header.column(name) {
            return Ok(column);
        }
        widest = std::cmp::max_by_key(widest, header.names(), Vec::len);
    }
    let found = if widest.is_empty() {
        "no row looks like a header".into()
    } else {
        format!("the columns are {}", widest.join(", "))
    };
    Err(format!("there is no column {} in the first {MAX_TITLE_LINES} lines: {found}", quoted(name)))
}
