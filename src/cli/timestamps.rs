//! Reads one timestamp a line, in constant memory.

use std::io::{BufReader, Read};
use std::time::Duration;

use crate::saves::lines::{self, LineError};

const MAX_LINE_BYTES: usize = 4096;
const MAX_SECONDS: i128 = 1_000_000_000_000_000;
const SECOND_NS: i128 = 1_000_000_000;

/// These look like comments, but stand where a timestamp should be.
const SPREADSHEET_ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

pub struct Timestamps<R> {
    input: BufReader<R>,
    line: usize,
    last_byte: u8,
    has_begun: bool,
}

impl<R: Read> Timestamps<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), line: 0, last_byte: 0, has_begun: false }
    }

    /// Whether the next timestamp may have to wait for more input.
    pub fn may_wait(&self) -> bool {
        self.input.buffer().iter().all(u8::is_ascii_whitespace)
    }

    /// The next timestamp, from an origin so early that a negative one fits too.
    pub fn next(&mut self) -> Result<Option<Duration>, LineError> {
        let mut header = None;
        while let Some(line) = self.read_line()? {
            // A spreadsheet quotes a decimal comma, and may leave empty cells after it.
            let is_failed_cell = SPREADSHEET_ERRORS.contains(&line.trim());
            let content = if is_failed_cell { line.trim() } else { lines::content(&line) };
            let text = content.trim_end_matches([',', ';']).trim_matches('"').trim();
            if text.is_empty() {
                continue;
            }
            let is_first = !std::mem::replace(&mut self.has_begun, true);
            let stamp_ns = lines::billionths(text).filter(|ns| ns.abs() <= MAX_SECONDS * SECOND_NS);
            if let Some(ns) = stamp_ns.map(|ns| ns + MAX_SECONDS * SECOND_NS) {
                return Ok(Some(Duration::new((ns / SECOND_NS) as u64, (ns % SECOND_NS) as u32)));
            }
            let quoted = lines::quoted(text);
            let error =
                self.error(format!("expected one number of seconds, within ±1e15, and found {quoted}"));
            let is_name = text.starts_with(char::is_alphabetic) && text.parse::<f64>().is_err();
            if !(is_first && is_name) {
                return Err(error);
            }
            header = Some(error);
        }
        // A word with no timestamp after it was no header.
        header.map_or(Ok(None), Err)
    }

    /// LF, CRLF and CR all end a line.
    fn read_line(&mut self) -> Result<Option<String>, LineError> {
        self.line += 1;
        let mut bytes = Vec::new();
        while let Some(byte) = self.input.by_ref().bytes().next() {
            let byte = byte.map_err(|error| self.error(error.to_string()))?;
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(String::from_utf8_lossy(&bytes).into())),
                _ if bytes.len() == MAX_LINE_BYTES => {
                    return Err(self.error(format!("the line is over the limit of {MAX_LINE_BYTES} bytes")));
                }
                _ => bytes.push(byte),
            }
        }
        Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into()))
    }

    fn error(&self, cause: String) -> LineError {
        LineError { line: self.line, cause }
    }
}
