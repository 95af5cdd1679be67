//! A temporary file that is written beside its target, and then replaces it.
//!
//! A draft is locked while it is written. The system frees the lock however the program ends, so a
//! draft that can be locked was abandoned.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".gridsmith-draft-";

pub fn create(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let draft =
            tempfile::Builder::new().prefix(PREFIX).make_in(folder, |it| File::create_new(it))?;
        // Where there are no locks, nothing is swept either.
        let _ = draft.as_file().lock();
        // Another program may have swept it away just before it was locked.
        if draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// Deletes the drafts of writes that were killed.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::options().write(true).open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives a draft the owner and the access rules of the file that it is to replace.
pub fn inherit(draft: &File, old: &File) -> io::Result<()> {
    let metadata: Metadata = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only an administrator may give a file away, but any member may keep its group.
        let _ = fchown(draft, Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| fchown(draft, None, Some(metadata.gid())));
        inherit_attributes(draft, old)?;
    }
    if draft.metadata()?.permissions() == metadata.permissions() {
        // Some file systems have one fixed mode, and refuse even to set that.
        return Ok(());
    }
    draft.set_permissions(metadata.permissions())
}

/// Linux keeps an access control list among the extended attributes. Losing the file's own, or
/// keeping the one that the folder gave the draft, could let more people in.
#[cfg(unix)]
fn inherit_attributes(draft: &File, old: &File) -> io::Result<()> {
    use xattr::FileExt;
    const ACCESS_LISTS: [&str; 2] = ["system.posix_acl_access", "system.nfs4_acl"];
    let _ = draft.remove_xattr(ACCESS_LISTS[0]);
    for name in old.list_xattr().into_iter().flatten() {
        let copied =
            old.get_xattr(&name).and_then(|it| draft.set_xattr(&name, &it.unwrap_or_default()));
        if ACCESS_LISTS.iter().any(|&list| name == list) {
            copied?;
        }
    }
    Ok(())
}
