//! Who may read and write a file, so that a new file lets in nobody whom its model keeps out.

use std::fs::{File, Metadata, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use super::acl;

/// A file's owner, mode and access control list.
pub struct Access {
    pub metadata: Metadata,
    list: io::Result<acl::List>,
}

impl Access {
    /// `None` where there is no file.
    pub fn of(path: &Path) -> Option<Access> {
        Some(Access { metadata: path.metadata().ok()?, list: acl::read(path) })
    }

    /// That of these regular files which the fewest may read.
    pub fn most_private(files: impl Iterator<Item = Access>) -> Option<Access> {
        #[cfg(unix)]
        let readers = |file: &Access| (file.metadata.mode() & 0o004, file.metadata.mode() & 0o040);
        #[cfg(not(unix))]
        let readers = |_: &Access| ();
        files.filter(|file| file.metadata.is_file()).min_by_key(readers)
    }

    /// A new file for `model` to be given to. Until then it is private.
    pub fn create(path: &Path, model: Option<&Access>) -> io::Result<File> {
        let mut options = OpenOptions::new();
        options.write(true).create_new(true);
        if model.is_some() {
            #[cfg(unix)]
            options.mode(0o600);
        }
        options.open(path)
    }

    /// Whether the file got all of it. One that cannot have the group or the list stays private,
    /// since the mode would then open it to other people.
    pub fn give_to(&self, file: &File, path: &Path) -> bool {
        let (has_owner, has_group) = self.hand_over(file);
        has_group
            && self.list.as_ref().is_ok_and(|list| acl::write(path, list).is_ok())
            && file.set_permissions(self.metadata.permissions()).is_ok()
            && has_owner
    }

    /// Whether the file has our owner, and our group. Only root can give a file away.
    #[cfg(unix)]
    fn hand_over(&self, file: &File) -> (bool, bool) {
        let (owner, group) = (self.metadata.uid(), self.metadata.gid());
        let _ = fchown(file, Some(owner), Some(group)).or_else(|_| fchown(file, None, Some(group)));
        file.metadata().map_or((false, false), |now| (now.uid() == owner, now.gid() == group))
    }

    #[cfg(not(unix))]
    fn hand_over(&self, _: &File) -> (bool, bool) {
        (true, true)
    }
}
