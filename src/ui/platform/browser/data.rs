//! Settings and scores, as text in the browser's local storage.

use std::io;

use super::host;

#[derive(Debug, Clone, PartialEq)]
pub struct Data;

#[expect(clippy::unused_self, reason = "the desktop's signatures")]
impl Data {
    /// Returns `None` if nothing is stored under that name.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::read_data(name).map_err(host::io_error)?.map(String::into_bytes))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::write_data(name, &String::from_utf8_lossy(bytes)).map_err(host::io_error)
    }

    /// Replaces what is stored by what `change` makes of it.
    pub fn update(
        &self,
        name: &str,
        change: impl FnOnce(Option<Vec<u8>>) -> io::Result<Vec<u8>>,
    ) -> io::Result<()> {
        self.write(name, &change(self.read(name)?)?)
    }
}
