//! Privacy by an access list that names this process's user alone, and inherits nothing.

#![allow(unsafe_code)]

use std::fs::{File, Metadata};
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrInvalid, OwnedHandle};
use std::path::{self, Path};
use std::ptr::{self, null_mut};

use windows_sys::Win32::Foundation::{GENERIC_WRITE, HANDLE};
use windows_sys::Win32::Security::*;
use windows_sys::Win32::Storage::FileSystem::*;
use windows_sys::Win32::System::SystemServices::{
    FILE_PERSISTENT_ACLS, SECURITY_DESCRIPTOR_REVISION,
};

const SHARED: u32 = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// What `GetCurrentProcessToken` returns. That is an inline function of C's.
const OWN_TOKEN: HANDLE = ptr::without_provenance_mut(-4isize as usize);

/// A standard stream without its buffer, where a secret would stay.
pub fn unbuffered(stream: impl AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// Does nothing: NTFS records changes of names in their order.
pub fn flush_directory(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Does nothing: a named pipe's access is its server's to set.
pub fn shut_others_out(_: &Path, _: &Metadata) {}

pub fn create_private_file(path: &Path) -> io::Result<File> {
    let name = wide(path)?;
    with_private_list(|private| {
        let (new, plain) = (CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT);
        // SAFETY: the name ends in a zero, and the handle is a new one.
        unsafe {
            let name = name.as_ptr();
            owned(CreateFileW(
                name,
                GENERIC_WRITE,
                SHARED,
                private,
                new,
                plain,
                null_mut(),
            ))
        }
    })
}

/// Makes a directory that is its owner's alone.
pub fn create_private_directory(path: &Path) -> io::Result<()> {
    let name = wide(path)?;
    // SAFETY: the name ends in a zero.
    with_private_list(|private| check(unsafe { CreateDirectoryW(name.as_ptr(), private) }))
}

pub fn make_private(file: &File) -> io::Result<()> {
    let (handle, mut features) = (file.as_raw_handle(), 0);
    // SAFETY: the handle is open, and the only output that is asked for is a number.
    unsafe {
        if GetFileType(handle) != FILE_TYPE_DISK {
            return Ok(());
        }
        let (no_text, no_number) = (null_mut(), null_mut());
        check(GetVolumeInformationByHandleW(
            handle,
            no_text,
            0,
            no_number,
            no_number,
            &mut features,
            no_text,
            0,
        ))?;
    }
    if features & FILE_PERSISTENT_ACLS == 0 {
        return Err(io::Error::other("its file system has no access lists"));
    }
    // SAFETY: the handle that this returns is a new one.
    let file = unsafe { owned(ReOpenFile(handle, WRITE_DAC, SHARED, 0)) }?;
    with_private_list(|private| {
        let (handle, list) = (file.as_raw_handle(), private.lpSecurityDescriptor);
        let parts = DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION;
        // SAFETY: the handle is open, and the descriptor is whole.
        check(unsafe { SetKernelObjectSecurity(handle, parts, list) })
    })
}

fn with_private_list<T>(work: impl FnOnce(&SECURITY_ATTRIBUTES) -> io::Result<T>) -> io::Result<T> {
    // Each has room for a user's identifier, of at most 68 bytes, and for what goes before it.
    const ROOM: u32 = 128;
    let [mut user, mut list] = [[0u64; ROOM as usize / 8]; 2];
    let mut descriptor = SECURITY_DESCRIPTOR::default();
    let (user, list) = ((&raw mut user).cast(), (&raw mut list).cast());
    let descriptor = (&raw mut descriptor).cast();
    // SAFETY: the three buffers are aligned and of the stated size, and outlive `work`. Each is filled
    // before it is read.
    unsafe {
        check(GetTokenInformation(
            OWN_TOKEN, TokenUser, user, ROOM, &mut 0,
        ))?;
        let user = (*user.cast::<TOKEN_USER>()).User.Sid;
        check(InitializeAcl(list, ROOM, ACL_REVISION))?;
        // Without these flags, a public file in a private directory would get the process's default.
        let downward = OBJECT_INHERIT_ACE | CONTAINER_INHERIT_ACE;
        check(AddAccessAllowedAceEx(
            list,
            ACL_REVISION,
            downward,
            FILE_ALL_ACCESS,
            user,
        ))?;
        check(InitializeSecurityDescriptor(
            descriptor,
            SECURITY_DESCRIPTOR_REVISION,
        ))?;
        check(SetSecurityDescriptorDacl(descriptor, 1, list, 0))?;
        check(SetSecurityDescriptorControl(
            descriptor,
            SE_DACL_PROTECTED,
            SE_DACL_PROTECTED,
        ))?;
    }
    work(&SECURITY_ATTRIBUTES {
        nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
        lpSecurityDescriptor: descriptor,
        bInheritHandle: 0,
    })
}

/// A name for a file that is to be made. Its directory is made canonical, which lifts the limit of
/// 260 characters, unless its drive is one of those that cannot do that.
fn wide(path: &Path) -> io::Result<Vec<u16>> {
    let path = path::absolute(path)?;
    let (Some(directory), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::ErrorKind::AlreadyExists.into());
    };
    let path = (directory.canonicalize().unwrap_or(directory.into())).join(name);
    Ok(path.as_os_str().encode_wide().chain([0]).collect())
}

fn check(succeeded: i32) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// # Safety
///
/// Nothing else may own the handle.
unsafe fn owned(handle: HANDLE) -> io::Result<File> {
    // SAFETY: the caller's promise.
    let handle = OwnedHandle::try_from(unsafe { HandleOrInvalid::from_raw_handle(handle) });
    handle
        .map(File::from)
        .map_err(|_| io::Error::last_os_error())
}
