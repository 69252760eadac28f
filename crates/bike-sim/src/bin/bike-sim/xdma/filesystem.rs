//! A FUSE directory with the device nodes of every card. They are regular files, as FUSE cannot
//! serve character devices.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::sync::mpsc::Sender;
use std::time::{Duration, UNIX_EPOCH};

use fuser::{
    BackgroundSession, Config, Errno, FileAttr, FileHandle, FileType, Filesystem, FopenFlags,
    Generation, INodeNo, IoctlFlags, LockOwner, MountOption, OpenFlags, PollEvents, PollFlags,
    PollNotifier, ReplyAttr, ReplyData, ReplyDirectory, ReplyEntry, ReplyIoctl, ReplyOpen,
    ReplyPoll, ReplyWrite, Request, RequestId, WriteFlags,
};
use rustix::process::{getgid, getuid};

use super::card::{Call, Card};
use super::node::Node;

/// How long the kernel may remember a name or its attributes, which never change.
const CACHE_TIME: Duration = Duration::from_secs(3600);
const FIRST_INODE: u64 = INodeNo::ROOT.0 + 1;

struct Entry {
    card: u8,
    node: Node,
    calls: Sender<Call>,
}

impl Entry {
    fn forward(&self, call: Call) {
        // If the card has stopped, dropping the call answers it with EIO.
        let _ = self.calls.send(call);
    }
}

pub struct DeviceNodes(Vec<Entry>);

impl DeviceNodes {
    /// Serves the nodes until the session is dropped.
    pub fn mount(cards: &[Card], directory: &Path) -> io::Result<BackgroundSession> {
        let entries = (0..).zip(cards).flat_map(|(index, card)| {
            Node::ALL.map(|node| Entry {
                card: index,
                node,
                calls: card.calls(),
            })
        });
        let mut config = Config::default();
        config.mount_options = vec![MountOption::FSName("bike-sim".into())];
        fuser::spawn_mount(Self(entries.collect()), directory, &config)
    }

    /// The kernel reads and writes only inodes that `lookup` gave it.
    fn entry(&self, inode: INodeNo) -> &Entry {
        &self.0[(inode.0 - FIRST_INODE) as usize]
    }

    fn names(&self) -> impl Iterator<Item = (INodeNo, String)> {
        let names = self.0.iter().map(|entry| entry.node.name(entry.card));
        (FIRST_INODE..).map(INodeNo).zip(names)
    }
}

fn attributes(inode: INodeNo) -> FileAttr {
    let (kind, perm) = match inode {
        INodeNo::ROOT => (FileType::Directory, 0o500),
        _ => (FileType::RegularFile, 0o600),
    };
    FileAttr {
        ino: inode,
        size: 0,
        blocks: 0,
        atime: UNIX_EPOCH,
        mtime: UNIX_EPOCH,
        ctime: UNIX_EPOCH,
        crtime: UNIX_EPOCH,
        kind,
        perm,
        nlink: 1,
        uid: getuid().as_raw(),
        gid: getgid().as_raw(),
        rdev: 0,
        blksize: 0,
        flags: 0,
    }
}

impl Filesystem for DeviceNodes {
    fn lookup(&self, _: &Request, _: INodeNo, wanted: &OsStr, reply: ReplyEntry) {
        match self.names().find(|(_, name)| wanted == name.as_str()) {
            Some((inode, _)) => reply.entry(&CACHE_TIME, &attributes(inode), Generation(0)),
            None => reply.error(Errno::ENOENT),
        }
    }

    fn getattr(&self, _: &Request, inode: INodeNo, _: Option<FileHandle>, reply: ReplyAttr) {
        reply.attr(&CACHE_TIME, &attributes(inode));
    }

    fn readdir(
        &self,
        _: &Request,
        _: INodeNo,
        _: FileHandle,
        skip: u64,
        mut reply: ReplyDirectory,
    ) {
        for (next, (inode, name)) in (1..).zip(self.names()).skip(skip as usize) {
            let full = reply.add(inode, next, FileType::RegularFile, name);
            if full {
                break;
            }
        }
        reply.ok();
    }

    fn open(&self, _: &Request, _: INodeNo, _: OpenFlags, _: bool, reply: ReplyOpen) {
        // Without a page cache, offsets and lengths arrive as the program gave them.
        let flags = FopenFlags::FOPEN_DIRECT_IO | FopenFlags::FOPEN_NOFLUSH;
        reply.opened(FileHandle(0), flags);
    }

    fn read(
        &self,
        request: &Request,
        inode: INodeNo,
        _: FileHandle,
        offset: u64,
        count: u32,
        _: OpenFlags,
        _: Option<LockOwner>,
        reply: ReplyData,
    ) {
        let entry = self.entry(inode);
        entry.forward(Call::Read {
            node: entry.node,
            offset,
            count: count as usize,
            id: request.request_id(),
            reply,
        });
    }

    fn write(
        &self,
        _: &Request,
        inode: INodeNo,
        _: FileHandle,
        offset: u64,
        bytes: &[u8],
        _: WriteFlags,
        _: OpenFlags,
        _: Option<LockOwner>,
        reply: ReplyWrite,
    ) {
        let entry = self.entry(inode);
        entry.forward(Call::Write {
            node: entry.node,
            offset,
            bytes: bytes.to_vec(),
            reply,
        });
    }

    fn ioctl(
        &self,
        _: &Request,
        inode: INodeNo,
        _: FileHandle,
        _: IoctlFlags,
        request: u32,
        argument: &[u8],
        _: u32,
        reply: ReplyIoctl,
    ) {
        if inode == INodeNo::ROOT {
            return reply.error(Errno::ENOTTY);
        }
        let entry = self.entry(inode);
        match entry.node.ioctl(entry.card, request, argument) {
            Ok(answer) => reply.ioctl(0, &answer),
            Err(errno) => reply.error(errno),
        }
    }

    fn poll(
        &self,
        _: &Request,
        inode: INodeNo,
        _: FileHandle,
        notifier: PollNotifier,
        _: PollEvents,
        _: PollFlags,
        reply: ReplyPoll,
    ) {
        let entry = self.entry(inode);
        match entry.node {
            Node::Events => entry.forward(Call::PollEvents(notifier, reply)),
            _ => reply.poll(PollEvents::POLLIN | PollEvents::POLLOUT),
        }
    }

    fn interrupt(&self, _: &Request, id: RequestId) -> Result<(), Errno> {
        for entry in self.0.iter().filter(|entry| entry.node == Node::Events) {
            entry.forward(Call::Interrupt(id));
        }
        Ok(())
    }
}
