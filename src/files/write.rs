//! Saving so that a failure at any moment leaves the old bytes whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// How the name of a file starts while it is being written.
pub(super) const DRAFT_PREFIX: &str = ".gridsmith-draft-";

pub fn write_safely(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_safely_with(path, |file| file.write_all(bytes))
}

/// Lets `fill` write a draft beside the file, and then puts the draft in its place in one step.
pub fn write_safely_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        other => Some(other?),
    };
    let target = follow_links(path)?;
    let Some(target) = target.filter(|_| old.as_ref().is_none_or(Metadata::is_file)) else {
        return buffered(&OpenOptions::new().append(true).open(path)?, fill);
    };
    if let Some(old) = &old {
        // Renaming asks only the folder's permission, and an administrator passes every check.
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        OpenOptions::new().write(true).open(&target)?;
    }
    let folder = folder_of(&target);
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = &old {
        inherit(draft.as_file(), old)?;
    }
    buffered(draft.as_file(), fill)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    // This makes the new name survive a power cut. Not every system can do it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn buffered(target: &File, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, target);
    fill(&mut writer)?;
    writer.flush()
}

/// Where a chain of symbolic links ends, even if nothing is there yet. `None` when it leads through
/// an open descriptor, as `/dev/stdout` does: the file behind that must not be replaced.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    const MOST_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = folder_of(&path).canonicalize()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("the path leads through too many symbolic links"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn inherit(draft: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only an administrator may give a file away, but any member may keep its group.
        let _ = fchown(draft, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(draft, None, Some(old.gid())));
    }
    if draft.metadata()?.permissions() == old.permissions() {
        // Some file systems have one fixed mode, and refuse even to set that.
        return Ok(());
    }
    draft.set_permissions(old.permissions())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with_old_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.json");
        fs::write(&path, "old").unwrap();
        (folder, path)
    }

    fn assert_only_file(path: &Path, content: &str) {
        assert_eq!(fs::read_to_string(path).unwrap(), content);
        assert_eq!(fs::read_dir(folder_of(path)).unwrap().count(), 1, "a stray file remains");
    }

    #[test]
    fn the_old_bytes_stay_until_the_new_are_whole() {
        let (_folder, path) = folder_with_old_file();
        let saved = write_safely_with(&path, |file| {
            file.write_all(b"new")?;
            file.flush()?;
            assert_eq!(fs::read_to_string(&path)?, "old");
            Ok(())
        });
        saved.unwrap();
        assert_only_file(&path, "new");
    }

    #[test]
    fn a_full_disk_leaves_the_old_bytes() {
        let (_folder, path) = folder_with_old_file();
        let saved = write_safely_with(&path, |file| {
            file.write_all(&vec![b'x'; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(saved.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_only_file(&path, "old");
    }

    #[test]
    fn a_read_only_file_is_refused() {
        let (_folder, path) = folder_with_old_file();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(write_safely(&path, b"new").unwrap_err().to_string(), "the file is read-only");
        assert_only_file(&path, "old");
    }

    #[test]
    fn a_folder_that_is_gone_or_in_the_way_is_an_error() {
        let (folder, path) = folder_with_old_file();
        let gone = write_safely(&folder.path().join("gone/level.json"), b"new");
        assert_eq!(gone.unwrap_err().kind(), ErrorKind::NotFound);
        assert!(write_safely(folder.path(), b"new").is_err());
        assert_only_file(&path, "old");
    }

    #[cfg(unix)]
    #[test]
    fn permissions_are_kept_and_a_new_file_gets_the_usual_ones() {
        use std::os::unix::fs::PermissionsExt;
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let (folder, path) = folder_with_old_file();
        let fresh = folder.path().join("fresh");
        write_safely(&fresh, b"new").unwrap();
        assert_eq!(mode(&fresh), mode(&path));
        fs::set_permissions(&path, PermissionsExt::from_mode(0o760)).unwrap();
        write_safely(&path, b"new").unwrap();
        assert_eq!(mode(&path), 0o760);
    }

    #[cfg(unix)]
    #[test]
    fn symbolic_links_stay_links() {
        let (folder, _) = folder_with_old_file();
        let at = |name: &str| folder.path().join(name);
        for (link, target) in [("a", "level.json"), ("b", "a"), ("c", "unborn"), ("d", "d")] {
            std::os::unix::fs::symlink(target, at(link)).unwrap();
        }
        for (link, file) in [("b", "level.json"), ("c", "unborn")] {
            write_safely(&at(link), b"new").unwrap();
            assert_eq!(fs::read_to_string(at(file)).unwrap(), "new");
        }
        assert!(write_safely(&at("d"), b"new").is_err());
        assert!(["a", "b", "c", "d"].iter().all(|link| at(link).is_symlink()));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn an_open_descriptor_is_written_and_not_replaced() {
        use std::os::fd::AsRawFd;
        let (_folder, path) = folder_with_old_file();
        let open = OpenOptions::new().append(true).open(&path).unwrap();
        write_safely(Path::new(&format!("/dev/fd/{}", open.as_raw_fd())), b", new").unwrap();
        assert_only_file(&path, "old, new");
    }
}
