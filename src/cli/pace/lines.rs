//! Reads a stream a line at a time, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

use crate::platform;
use crate::saves::lines::{LineError, content};

/// The widest capture that we know of, Unreal's, has a header of 12 kB.
const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    number: usize,
    last_byte: u8,
    /// The line that `peek` found, and its number.
    ahead: Option<(String, usize)>,
}

impl Lines {
    pub fn new(input: impl Read + 'static) -> io::Result<Self> {
        // The decoder waits for three bytes, and a live pipe may have sent only "0\n".
        let mut input = BufReader::new(input);
        let padding: &[u8] = if matches!(input.fill_buf()?, [_, b'\n']) { b" " } else { b"" };
        let text = platform::decoded(padding.chain(input));
        Ok(Self { input: BufReader::new(Box::new(text)), number: 0, last_byte: 0, ahead: None })
    }

    /// Whether the next line may have to wait for more input.
    pub fn may_wait(&self) -> bool {
        !self.input.buffer().trim_ascii_start().contains(&b'\n')
    }

    /// LF, CRLF and CR all end a line.
    pub fn next(&mut self) -> Result<Option<String>, LineError> {
        if let Some((line, number)) = self.ahead.take() {
            self.number = number;
            return Ok(Some(line));
        }
        self.number += 1;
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

    /// The next line that is neither blank nor a comment. `next` will give it too.
    pub fn peek(&mut self) -> Result<Option<String>, LineError> {
        let number = self.number;
        let mut line = self.next()?;
        while line.as_deref().is_some_and(|line| content(line).is_empty()) {
            line = self.next()?;
        }
        self.ahead = line.clone().map(|line| (line, self.number));
        self.number = number;
        Ok(line)
    }

    /// An error on the line last read.
    pub fn error(&self, cause: String) -> LineError {
        LineError { line: self.number, cause }
    }
}
