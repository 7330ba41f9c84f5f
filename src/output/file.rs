//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use gridmend_core::Diagnostic;
use gridmend_core::message::message;
use tempfile::NamedTempFile;

use super::buffered;
use crate::error::{self, Result};
use crate::interrupt::Cleanup;
use crate::terminal;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// A place that a file can be written to.
pub struct Destination {
    name: String,
    /// Where symbolic links lead, so that the file is replaced and the link stays.
    path: PathBuf,
    existing: Option<Metadata>,
}

impl Destination {
    /// Checks that `path` can be written, so that a slip is found before a long search.
    pub fn new(path: &Path) -> Result<Self> {
        let mut destination = Self {
            name: terminal::path(path),
            path: path.into(),
            existing: None,
        };
        destination
            .probe()
            .map_err(|cause| destination.error(cause))?;
        Ok(destination)
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Writes beside the file and renames at the end. A device or a pipe is written directly.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        if self.is_stream() {
            let stream = File::options().write(true).open(&self.path);
            return stream
                .and_then(|stream| buffered(stream, write))
                .map_err(|cause| self.error(cause));
        }
        let (draft, _cleanup) = Cleanup::of(|| {
            let draft = self.draft().map_err(|cause| self.error(cause))?;
            let path = draft.path().to_owned();
            Ok((draft, path))
        })?;
        buffered(draft.as_file(), write)
            .and_then(|()| self.replace_with(draft))
            .map_err(|cause| self.error(cause))
    }

    fn probe(&mut self) -> io::Result<()> {
        self.existing = match fs::metadata(&self.path) {
            Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(found) => Some(found),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        if self.is_stream() {
            return Ok(());
        }
        self.path = follow_links(&self.path);
        if self.existing.is_some() {
            // A rename would replace even a read-only file.
            File::options().write(true).open(&self.path)?;
        }
        if !self.folder().is_dir() {
            let folder = terminal::path(self.folder());
            return Err(io::Error::other(message!("io-no-folder", folder = folder)));
        }
        tempfile::tempfile_in(self.folder()).map(drop)
    }

    fn is_stream(&self) -> bool {
        self.existing.as_ref().is_some_and(|found| !found.is_file())
    }

    fn folder(&self) -> &Path {
        let folder = self.path.parent().filter(|folder| *folder != Path::new(""));
        folder.unwrap_or(Path::new("."))
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        // Opened like any other file, it gets the usual permissions and not a private mode.
        let draft = tempfile::Builder::new()
            .prefix(".gridmend-")
            .make_in(self.folder(), |path| File::create_new(path))?;
        if let Some(existing) = &self.existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(draft)
    }

    fn replace_with(&self, draft: NamedTempFile) -> io::Result<()> {
        // Some file systems report a full disk only now. Others, such as network shares, cannot sync.
        match draft.as_file().sync_data() {
            Err(cause) if !is_unsupported(&cause) => return Err(cause),
            _ => {}
        }
        draft.persist(&self.path)?;
        Ok(())
    }

    fn error(&self, cause: io::Error) -> Diagnostic {
        error::unwritable(&self.name, &cause)
    }
}

fn is_unsupported(cause: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(cause.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)) {
        return true;
    }
    matches!(
        cause.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    )
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is not there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}
