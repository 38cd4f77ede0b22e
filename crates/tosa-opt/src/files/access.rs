//! Who may use a file: its owner, its mode, its access list and its other extended attributes.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

/// Creates a file that only its owner can open.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create_new(true).open(path)
}

/// Gives `new`, which is private, the access of `old`. At no step is it open to anyone else.
#[cfg(unix)]
pub(super) fn copy(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    // A file system that has no owners or modes refuses to set them, but shows the same on each file.
    let (wanted, found) = (old.metadata()?, new.metadata()?);
    if (wanted.uid(), wanted.gid()) != (found.uid(), found.gid()) {
        fchown(new, Some(wanted.uid()), Some(wanted.gid()))?;
    }
    copy_attributes(old, new)?;
    if wanted.mode() != new.metadata()?.mode() {
        new.set_permissions(wanted.permissions())?;
    }
    Ok(())
}

/// The standard library cannot read an access list, so only writing in place keeps it.
#[cfg(windows)]
pub(super) fn copy(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(target_os = "linux")]
fn copy_attributes(old: &File, new: &File) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fgetxattr, flistxattr, fremovexattr, fsetxattr};
    use rustix::io::Errno;

    /// The most that Linux allows for a value, and for the list of names.
    const MAX_BYTES: usize = 64 << 10;
    const ACCESS_LIST: &str = "system.posix_acl_access";
    /// These vouch for the old contents.
    const STALE: [&[u8]; 3] = [b"security.capability", b"security.evm", b"security.ima"];

    // The new file may have inherited a list from its folder.
    match fremovexattr(new, ACCESS_LIST) {
        Err(Errno::NODATA | Errno::NOTSUP) => {}
        result => result?,
    }
    let (mut names, mut value) = (Vec::with_capacity(MAX_BYTES), Vec::with_capacity(MAX_BYTES));
    match flistxattr(old, rustix::buffer::spare_capacity(&mut names)) {
        Err(Errno::NOTSUP) => return Ok(()),
        result => result?,
    };
    for name in names.split(|&byte| byte == 0) {
        if name.is_empty() || STALE.contains(&name) {
            continue;
        }
        value.clear();
        fgetxattr(old, name, rustix::buffer::spare_capacity(&mut value))?;
        fsetxattr(new, name, &value, XattrFlags::empty())?;
    }
    Ok(())
}

#[cfg(target_vendor = "apple")]
#[allow(unsafe_code)]
fn copy_attributes(old: &File, new: &File) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    let parts = libc::COPYFILE_ACL | libc::COPYFILE_XATTR;
    // SAFETY: both files are open, and the state may be null.
    match unsafe { libc::fcopyfile(old.as_raw_fd(), new.as_raw_fd(), std::ptr::null_mut(), parts) }
    {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

#[cfg(all(unix, not(any(target_os = "linux", target_vendor = "apple"))))]
fn copy_attributes(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
