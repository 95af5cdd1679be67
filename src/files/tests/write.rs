use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::core::digest::Digest;
use crate::files::write::{put_in_place, write_safely_with};
use crate::files::{Replaces, WriteError, write_over, write_safely};

fn folder_with_old_file() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.json");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn assert_only_file(path: &Path, content: &str) {
    assert_eq!(fs::read_to_string(path).unwrap(), content);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1, "a stray file remains");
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

#[test]
fn a_change_made_even_during_the_write_is_not_replaced() {
    let (_folder, path) = folder_with_old_file();
    let as_read = Replaces::Only(Digest::of(b"old"));
    let refused = write_over(&path, as_read, |_| fs::write(&path, "OLD"));
    assert!(matches!(refused, Err(WriteError::Changed(found)) if found == Digest::of(b"OLD")));
    assert!(matches!(
        write_over(&path, Replaces::Nothing, |_| Ok(())),
        Err(WriteError::Changed(_))
    ));
    assert_only_file(&path, "OLD");

    fs::remove_file(&path).unwrap();
    write_over(&path, as_read, |file| file.write_all(b"new")).unwrap();
    assert_only_file(&path, "new");
}

/// Puts a draft into a folder that is missing, so that the rename fails until a pause makes it.
fn rename_with_pauses(mut pause: impl FnMut(&Path) -> bool) -> (Result<(), WriteError>, String) {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("late/level.json");
    let draft = crate::files::draft::create(folder.path()).unwrap();
    std::io::Write::write_all(&mut draft.as_file(), b"new").unwrap();
    let draft_path = draft.path().to_owned();
    let result = put_in_place(draft, &target, Replaces::Nothing, || pause(&target));
    assert!(!draft_path.exists());
    (result, fs::read_to_string(target).unwrap_or_default())
}

#[test]
fn a_failed_rename_is_tried_again_until_the_pauses_run_out() {
    let mut pauses = 0;
    let (result, content) = rename_with_pauses(|target| {
        pauses += 1;
        pauses < 3 || fs::create_dir(target.parent().unwrap()).is_ok()
    });
    assert!(result.is_ok() && content == "new" && pauses == 3);

    let (result, _) = rename_with_pauses(|_| false);
    assert!(matches!(result, Err(WriteError::Io(error)) if error.kind() == ErrorKind::NotFound));
}

#[test]
fn what_another_program_writes_between_two_tries_is_not_replaced() {
    let (result, content) = rename_with_pauses(|target| {
        fs::create_dir(target.parent().unwrap()).unwrap();
        fs::write(target, "theirs").is_ok()
    });
    assert!(matches!(result, Err(WriteError::Changed(_))) && content == "theirs");
}

#[test]
fn the_draft_of_a_killed_write_goes_but_not_that_of_a_running_one() {
    let (folder, path) = folder_with_old_file();
    fs::write(folder.path().join(".gridsmith-draft-dead00"), "half").unwrap();
    let saved = write_safely_with(&path, |file| {
        write_safely(&path, b"meanwhile")?;
        file.write_all(b"new")
    });
    saved.unwrap();
    assert_only_file(&path, "new");
}

#[cfg(target_os = "linux")]
#[test]
fn the_access_list_stays_the_files_own() {
    const ACCESS: &str = "system.posix_acl_access";
    // Version 2, then a tag, rights and an id for the owner, user 4242, the group, the mask and others.
    let entries = [(1, 6, !0), (2, 6, 4242), (4, 0, !0), (16, 6, !0), (32, 0, !0)];
    let words =
        entries.into_iter().flat_map(|(tag, rights, id): (u32, u32, u32)| [tag | rights << 16, id]);
    let list: Vec<u8> = [2].into_iter().chain(words).flat_map(u32::to_le_bytes).collect();
    let (folder, path) = folder_with_old_file();
    if xattr::set(folder.path(), "system.posix_acl_default", &list).is_err() {
        return eprintln!("skipped: this file system has no access lists");
    }
    write_safely(&path, b"new").unwrap();
    assert_eq!(xattr::get(&path, ACCESS).unwrap(), None);

    xattr::remove(folder.path(), "system.posix_acl_default").unwrap();
    xattr::set(&path, ACCESS, &list).unwrap();
    write_safely(&path, b"newer").unwrap();
    assert_eq!(xattr::get(&path, ACCESS).unwrap(), Some(list));
}
