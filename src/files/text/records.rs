//! The records of CSV text, each with its line.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

pub struct Records<'a> {
    reader: Reader,
    rest: &'a [u8],
    /// The current record's values, one after another, and where each of the first `count` ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self {
            reader,
            rest: text.as_bytes(),
            bytes: vec![0; text.len() + 1],
            ends: vec![0; 64],
            count: 0,
        }
    }

    /// Goes to the next record, past empty lines, and gives the number of its line.
    pub fn advance(&mut self) -> Option<usize> {
        let empty_lines = self.rest.iter().take_while(|&&byte| byte == b'\n').count();
        let (line, mut length) = (self.reader.line() as usize + empty_lines, 0);
        self.count = 0;
        loop {
            let (bytes, ends) = (&mut self.bytes[length..], &mut self.ends[self.count..]);
            let (result, read, written, ended) = self.reader.read_record(self.rest, bytes, ends);
            self.rest = &self.rest[read..];
            length += written;
            self.count += ended;
            match result {
                ReadRecordResult::Record => return Some(line),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                // No record is longer than the text.
                ReadRecordResult::End | ReadRecordResult::OutputFull => return None,
            }
        }
    }

    /// Returns those of the current record, without quotes or the white space around them.
    pub fn values(&self) -> impl Iterator<Item = &str> + Clone {
        let (ends, mut start) = (&self.ends[..self.count], 0);
        let record =
            str::from_utf8(&self.bytes[..ends.last().map_or(0, |&end| end)]).unwrap_or_default();
        ends.iter().map(move |&end| {
            record.get(std::mem::replace(&mut start, end)..end).unwrap_or_default().trim()
        })
    }
}
