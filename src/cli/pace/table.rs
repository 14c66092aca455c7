//! One column of a CSV file, found by its name.

use std::collections::VecDeque;

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::saves::lines::{billionths, quoted};

/// With the first two, a comma is a decimal comma. A table of one column is read as the first.
const SEPARATORS: [u8; 3] = [b';', b'\t', b','];

/// Unreal's profiler adds columns as it meets new figures, so its rows grow wider than its first header.
const UNREAL_FIRST_COLUMN: &str = "EVENTS";

/// What a spreadsheet calls the row that sums up the others.
const SUMMARY_LABELS: [&str; 9] =
    ["total", "totals", "grand total", "subtotal", "sum", "average", "mean", "suma", "promedio"];

/// Splits lines into cells. It is fed one line at a time, so that it never waits for the next.
struct Splitter(Reader<VecDeque<u8>>);

impl Splitter {
    fn new(separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        Self(builder.delimiter(separator).has_headers(false).flexible(true).from_reader(VecDeque::new()))
    }

    fn split(&mut self, line: &str) -> Result<StringRecord, String> {
        self.0.get_mut().extend(line.bytes().chain([b'\n']));
        let mut cells = StringRecord::new();
        self.0.read_record(&mut cells).map_err(|error| error.to_string())?;
        if cells.as_slice().ends_with('\n') {
            Err("a quote is opened and not closed".into())
        } else {
            Ok(cells)
        }
    }
}

/// A row that may be the header, split in each way.
pub struct Header(Vec<(u8, Vec<String>)>);

impl Header {
    pub fn of(line: &str) -> Self {
        let split = |separator| {
            let cells = Splitter::new(separator).split(line).unwrap_or_default();
            (separator, cells.iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect())
        };
        Self(SEPARATORS.map(split).into())
    }

    pub fn column(&self, name: &str) -> Option<Column> {
        self.0.iter().find_map(|(separator, cells)| {
            let index = cells.iter().position(|cell| cell.to_lowercase() == name.trim().to_lowercase())?;
            let width = if cells[0] == UNREAL_FIRST_COLUMN { usize::MAX } else { cells.len() };
            Some(Column { splitter: Splitter::new(*separator), name: cells[index].clone(), index, width })
        })
    }

    /// The cells that could name a column, under the separator that gives most.
    pub fn names(&self) -> Vec<String> {
        let mut cells = self.0.iter().flat_map(|(_, cells)| cells);
        if cells.any(|cell| billionths(cell).is_some()) {
            return Vec::new();
        }
        let names = |cells: &[String]| {
            cells.iter().filter(|cell| !cell.is_empty()).map(|cell| quoted(cell)).collect()
        };
        self.0.iter().map(|(_, cells)| names(cells)).max_by_key(Vec::len).unwrap_or_default()
    }
}

pub struct Column {
    pub name: String,
    splitter: Splitter,
    index: usize,
    width: usize,
}

/// A line, and what it has in the number's place.
pub struct Row {
    pub line: String,
    pub cell: String,
    /// Those of its cells that are words such as "Total".
    pub summary_labels: Vec<&'static str>,
}

impl Column {
    /// `None` if the whole row is empty.
    pub fn row(&mut self, line: &str) -> Result<Option<Row>, String> {
        let cells = self.splitter.split(line)?;
        let is_empty = |cell: &str| cell.trim().is_empty();
        if cells.iter().all(is_empty) {
            return Ok(None);
        }
        // Otherwise "16,7" between commas would be read as 16, or would shift the cells after it.
        if !cells.iter().skip(self.width).all(is_empty) {
            return Err(format!("the row has {} cells, and the header {}", cells.len(), self.width));
        }
        Ok(Some(Row {
            line: line.into(),
            cell: cells.get(self.index).unwrap_or_default().trim().trim_matches('"').into(),
            summary_labels: cells.iter().filter_map(summary_label).collect(),
        }))
    }
}

fn summary_label(cell: &str) -> Option<&'static str> {
    let word = cell.trim().trim_end_matches(':');
    SUMMARY_LABELS.into_iter().find(|label| label.eq_ignore_ascii_case(word))
}
