//! Folders, zips and files in memory as one tree, which is read only as far as it is asked for.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::names::{ending, sorting_key};
use crate::core::words::printable;
use crate::language::{Text, tr};

const MOST_ENTRIES: usize = 20_000;
const MOST_FOLDERS_DEEP: usize = 32;
const MOST_ZIPS_DEEP: usize = 3;
/// Tools make these, and they hold nobody's work.
const LITTER: [&str; 3] = ["__MACOSX", "node_modules", "CMakeFiles"];

type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

/// A file or a folder. A zip counts as a folder.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    content: Content,
}

#[derive(Clone)]
enum Content {
    DiskFile,
    DiskFolder,
    Bytes(Arc<[u8]>),
    Packed(Archive, usize),
    Folder(Arc<[Entry]>),
    Refused(Text),
}

/// How much more may be read. What a zip says of its own sizes is not trusted.
pub struct Allowance {
    megabytes: usize,
    spent: Cell<usize>,
}

impl Allowance {
    pub fn for_class() -> Self {
        Self { megabytes: 512, spent: Cell::new(0) }
    }

    pub fn for_hand_in() -> Self {
        Self { megabytes: 64, spent: Cell::new(0) }
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }

    pub fn read(&self, source: impl Read) -> Result<Arc<[u8]>, Text> {
        let left = (self.megabytes << 20).saturating_sub(self.spent());
        let mut bytes = Vec::new();
        let outcome = source.take(left as u64 + 1).read_to_end(&mut bytes);
        self.spent.set(self.spent() + bytes.len());
        outcome.map_err(unreadable)?;
        if bytes.len() > left {
            return Err(tr!("it is past the limit of {limit} MiB", limit = self.megabytes));
        }
        Ok(bytes.into())
    }
}

/// Every file under an entry.
#[derive(Default)]
pub struct Listing {
    /// Each file comes after its path from that entry.
    pub files: Vec<(String, Entry)>,
    /// Says what was left out, and why.
    pub unread: Vec<Text>,
    entries_seen: usize,
}

impl Entry {
    /// A path that the user has given. It may be a link, which nothing below it may.
    pub fn on_disk(path: &Path) -> Result<Self, Text> {
        let is_folder = path.metadata().map_err(unreadable)?.is_dir();
        let named = if path.file_name().is_some() { Ok(path.into()) } else { path.canonicalize() };
        let name = named.map_err(unreadable)?.file_name().unwrap_or_default().to_owned();
        let content = if is_folder { Content::DiskFolder } else { Content::DiskFile };
        Ok(Self::new(&name.to_string_lossy(), path.into(), content))
    }

    /// A folder of files that are in memory, such as those dropped on the page. Each has its path
    /// inside the folder.
    #[cfg_attr(not(test), allow(dead_code))]
    pub fn in_memory(name: &str, files: impl IntoIterator<Item = (String, Arc<[u8]>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path, Content::Bytes(bytes)));
        Self::folder(name, name.into(), nest(Path::new(name), files.collect()))
    }

    /// What the user has given at once. Several entries make a folder that has no name.
    pub fn together(mut entries: Vec<Self>) -> Self {
        if entries.len() == 1 { entries.remove(0) } else { Self::folder("", "".into(), entries) }
    }

    pub(super) fn folder(name: &str, path: PathBuf, entries: Vec<Self>) -> Self {
        Self::new(name, path, Content::Folder(entries.into()))
    }

    /// macOS stores a letter and its accent apart, and everything else expects them joined.
    fn new(name: &str, path: PathBuf, content: Content) -> Self {
        Self { name: name.nfc().collect(), path, content }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::DiskFolder | Content::Folder(_)) || self.is_zip()
    }

    pub(super) fn is_zip(&self) -> bool {
        let is_file =
            matches!(self.content, Content::DiskFile | Content::Bytes(_) | Content::Packed(..));
        is_file && ending(&self.name) == "zip"
    }

    pub(super) fn is_refused(&self) -> bool {
        matches!(self.content, Content::Refused(_))
    }

    /// The folder around a file that the user has given.
    pub(super) fn parent(&self) -> Option<Self> {
        let folder = self.path.parent().filter(|it| !it.as_os_str().is_empty());
        let is_on_disk = matches!(self.content, Content::DiskFile);
        is_on_disk.then(|| Self::on_disk(folder.unwrap_or(Path::new("."))).ok())?
    }

    pub fn bytes(&self, allowance: &Allowance) -> Result<Arc<[u8]>, Text> {
        self.reading(|source| allowance.read(source))
    }

    /// The first few bytes, which tell an executable from any other file.
    pub(super) fn start(&self) -> Vec<u8> {
        let mut start = Vec::new();
        let _ = self.reading(|source| source.take(20).read_to_end(&mut start).map_err(unreadable));
        start
    }

    fn reading<T>(&self, read: impl FnOnce(&mut dyn Read) -> Result<T, Text>) -> Result<T, Text> {
        match &self.content {
            Content::DiskFile => read(&mut std::fs::File::open(&self.path).map_err(unreadable)?),
            Content::Bytes(bytes) => read(&mut &bytes[..]),
            Content::Packed(archive, index) => {
                read(&mut archive.clone().by_index(*index).map_err(unpackable)?)
            }
            Content::Refused(cause) => Err(cause.clone()),
            Content::DiskFolder | Content::Folder(_) => Err(tr!("it is a folder")),
        }
    }

    /// What a folder or a zip holds, in the order that people expect and without hidden files.
    pub fn children(&self, allowance: &Allowance) -> Result<Vec<Self>, Text> {
        let mut children = match &self.content {
            Content::Folder(entries) => entries.to_vec(),
            Content::DiskFolder => list_folder(&self.path).map_err(unreadable)?,
            _ => list_zip(&self.path, self.bytes(allowance)?)?,
        };
        let is_hidden = |name: &str| name.starts_with('.') && !name.contains(['/', '\\']);
        children.retain(|it| !is_hidden(&it.name) && !LITTER.contains(&&*it.name));
        children.sort_by_cached_key(|it| (sorting_key(&it.name), it.path.clone()));
        Ok(children)
    }

    pub fn list(&self, allowance: &Allowance) -> Listing {
        let mut listing = Listing::default();
        listing.add(self, "", 0, allowance);
        if listing.entries_seen > MOST_ENTRIES {
            listing.unread.push(not_read(&self.name, &too_many()));
        }
        listing
    }
}

impl Listing {
    fn add(&mut self, entry: &Entry, name: &str, zips_around: usize, allowance: &Allowance) {
        self.entries_seen += 1;
        let shown = if name.is_empty() { &entry.name } else { name };
        let zips = zips_around + usize::from(entry.is_zip());
        let children = match &entry.content {
            _ if self.entries_seen > MOST_ENTRIES => return,
            Content::Refused(cause) => Err(cause.clone()),
            _ if !entry.is_folder() => return self.files.push((shown.into(), entry.clone())),
            _ if zips > MOST_ZIPS_DEEP || name.split('/').count() > MOST_FOLDERS_DEEP => {
                Err(too_deep())
            }
            _ => entry.children(allowance),
        };
        let slash = if name.is_empty() { "" } else { "/" };
        match children {
            Ok(children) => {
                for child in children {
                    self.add(&child, &format!("{name}{slash}{}", child.name), zips, allowance);
                }
            }
            Err(cause) => self.unread.push(not_read(shown, &cause)),
        }
    }
}

/// A link could lead to the grader's own files, or to another student's.
fn list_folder(path: &Path) -> io::Result<Vec<Entry>> {
    let entry = |found: io::Result<std::fs::DirEntry>| {
        let found = found?;
        let content = match found.file_type()? {
            kind if kind.is_dir() => Content::DiskFolder,
            kind if kind.is_file() => Content::DiskFile,
            _ => Content::Refused(tr!("it is a link or a device")),
        };
        Ok(Entry::new(&found.file_name().to_string_lossy(), found.path(), content))
    };
    path.read_dir()?.map(entry).collect()
}

fn list_zip(path: &Path, bytes: Arc<[u8]>) -> Result<Vec<Entry>, Text> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(unpackable)?;
    if archive.len() > 10 * MOST_ENTRIES {
        return Err(too_many());
    }
    let file = |index| {
        let packed = archive.by_index_data(index).map_err(unpackable)?;
        let content = if packed.is_symlink() {
            Content::Refused(tr!("it is a link or a device"))
        } else if packed.is_dir() {
            Content::Folder(Arc::default())
        } else {
            Content::Packed(archive.clone(), index)
        };
        Ok((packed.name().map_err(unpackable)?.into_owned(), content))
    };
    Ok(nest(path, (0..archive.len()).map(file).collect::<Result<_, Text>>()?))
}

/// Makes folders of the files' paths. Zips from Windows may have `\` between the parts.
fn nest(path: &Path, files: Vec<(String, Content)>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut folders = BTreeMap::<String, Vec<_>>::new();
    for (name, content) in files {
        let parts: Vec<_> = name.split(['/', '\\']).filter(|it| !["", "."].contains(it)).collect();
        let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
        let refused =
            |cause| Entry::new(&name, path.join(parts.join("-")), Content::Refused(cause));
        match parts[..] {
            _ if is_absolute && !parts.is_empty() || parts.first() == Some(&"..") => {
                entries.push(refused(tr!("its name leads outside the zip")));
            }
            _ if parts.len() > MOST_FOLDERS_DEEP => entries.push(refused(too_deep())),
            [] => {}
            [folder] if matches!(content, Content::Folder(_)) => {
                folders.entry(folder.into()).or_default();
            }
            [file] => entries.push(Entry::new(file, path.join(file), content)),
            [folder, ref rest @ ..] => {
                folders.entry(folder.into()).or_default().push((rest.join("/"), content));
            }
        }
    }
    entries.extend(folders.into_iter().map(|(name, files)| {
        let path = path.join(&name);
        let inside = nest(&path, files);
        Entry::folder(&name, path, inside)
    }));
    entries
}

pub fn not_read(name: &str, cause: &Text) -> Text {
    tr!("`{file}` was not read: {cause}", file = printable(name), cause)
}

fn too_many() -> Text {
    tr!("it holds more than {limit} files", limit = MOST_ENTRIES)
}

fn too_deep() -> Text {
    tr!("it lies inside too many folders or zips")
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn unreadable(error: io::Error) -> Text {
    tr!("cannot be read: {error}", error)
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn unpackable(error: zip::result::ZipError) -> Text {
    tr!("the zip cannot be unpacked: {error}", error = error.to_string())
}
