//! Reading and writing access control lists, which each system keeps in its own way. Writing a
//! list also removes what a new file has inherited from its folder.

pub use system::{List, read, write};

#[cfg(target_os = "linux")]
mod system {
    use std::io::{self, ErrorKind};
    use std::path::Path;

    const ATTRIBUTE: &str = "system.posix_acl_access";

    pub type List = Option<Vec<u8>>;

    pub fn read(path: &Path) -> io::Result<List> {
        match xattr::get_deref(path, ATTRIBUTE) {
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(None),
            list => list,
        }
    }

    pub fn write(path: &Path, list: &List) -> io::Result<()> {
        match list {
            Some(list) => xattr::set(path, ATTRIBUTE, list),
            None if read(path)?.is_some() => xattr::remove(path, ATTRIBUTE),
            None => Ok(()),
        }
    }
}

#[cfg(target_os = "macos")]
mod system {
    use std::io;
    use std::path::Path;

    pub type List = Vec<exacl::AclEntry>;

    pub fn read(path: &Path) -> io::Result<List> {
        exacl::getfacl(path, None)
    }

    pub fn write(path: &Path, list: &List) -> io::Result<()> {
        // Some volumes have no lists, and refuse even an empty one.
        if read(path)? == *list { Ok(()) } else { exacl::setfacl(&[path], list, None) }
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
mod system {
    use std::io;
    use std::os::windows::ffi::OsStrExt;
    use std::path::Path;

    use windows_sys::Win32::Security::{
        DACL_SECURITY_INFORMATION, GetFileSecurityW, SetFileSecurityW,
    };

    /// A list has at most 64 kB, and its descriptor a short head.
    const MOST_BYTES: u32 = 0x10100;

    /// A self-relative security descriptor, in words so that it is aligned.
    pub type List = Vec<u32>;

    fn wide(path: &Path) -> Vec<u16> {
        path.as_os_str().encode_wide().chain([0]).collect()
    }

    fn checked(success: i32) -> io::Result<()> {
        if success == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
    }

    pub fn read(path: &Path) -> io::Result<List> {
        let (name, mut list, mut needed) = (wide(path), vec![0; MOST_BYTES as usize / 4], 0);
        let (part, buffer) = (DACL_SECURITY_INFORMATION, list.as_mut_ptr().cast());
        // SAFETY: the name ends in a zero, and the buffer has `MOST_BYTES` bytes.
        checked(unsafe { GetFileSecurityW(name.as_ptr(), part, buffer, MOST_BYTES, &mut needed) })?;
        Ok(list)
    }

    pub fn write(path: &Path, list: &List) -> io::Result<()> {
        // Some volumes have no lists, and some shares let nobody change one.
        if read(path)? == *list {
            return Ok(());
        }
        let (name, descriptor) = (wide(path), list.as_ptr().cast_mut().cast());
        // SAFETY: the name ends in a zero, and the descriptor is one that Windows wrote. It is only read.
        checked(unsafe { SetFileSecurityW(name.as_ptr(), DACL_SECURITY_INFORMATION, descriptor) })
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod system {
    use std::io;
    use std::path::Path;

    pub struct List;

    pub fn read(_: &Path) -> io::Result<List> {
        Ok(List)
    }

    pub fn write(_: &Path, _: &List) -> io::Result<()> {
        Ok(())
    }
}
