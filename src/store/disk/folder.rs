//! The data folder: its lock, its format file and its backups.

use std::{
    fs::{self, DirBuilder, File, TryLockError},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use super::database::sync_path;
use crate::store::StoreError;

const FORMAT_FILE: &str = "format-version";
const DATABASE: &str = "sled";

/// A data folder that this process alone uses, until the value is dropped.
pub struct Folder {
    dir: PathBuf,
    lock: File,
}

impl Folder {
    /// Takes the folder, creating it if need be. One in a format above `supported` is left untouched.
    pub(super) fn claim(dir: &Path, supported: u32) -> Result<Self, StoreError> {
        refuse_newer(dir, read_format(dir)?, supported)?;
        create_private(&dir.join(DATABASE)).map_err(StoreError::at(dir))?;
        let path = dir.join("lock");
        let lock = File::options().create(true).append(true).open(&path).map_err(StoreError::at(&path))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { dir: dir.into(), lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Locked { dir: dir.into() }),
            Err(TryLockError::Error(cause)) => Err(StoreError::at(path)(cause)),
        }
    }

    pub(super) fn database_path(&self) -> PathBuf {
        self.dir.join(DATABASE)
    }

    /// Makes the format file say `version`, atomically.
    pub(super) fn set_format(&self, version: u32) -> Result<(), StoreError> {
        if read_format(&self.dir)? == version {
            return Ok(());
        }
        write_format(&self.dir, version).map_err(StoreError::at(self.dir.join(FORMAT_FILE)))
    }

    /// Copies the resting database to `backup-format-N`, itself a data folder for the older release.
    pub(super) fn back_up(&self, version: u32) -> Result<(), StoreError> {
        let backup = self.dir.join(format!("backup-format-{version}"));
        let copy = || {
            if backup.exists() {
                fs::remove_dir_all(&backup)?;
            }
            copy_synced(&self.database_path(), &backup.join(DATABASE))?;
            write_format(&backup, version)
        };
        copy().map_err(StoreError::at(&backup))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Closing is not enough while a child process, between fork and exec, shares the file.
        let _ = self.lock.unlock();
    }
}

pub(super) fn refuse_newer(dir: &Path, found: u32, supported: u32) -> Result<(), StoreError> {
    if found > supported { Err(StoreError::Newer { dir: dir.into(), found, supported }) } else { Ok(()) }
}

/// 0 for a folder with no store yet.
fn read_format(dir: &Path) -> Result<u32, StoreError> {
    let path = dir.join(FORMAT_FILE);
    match fs::read_to_string(&path) {
        Ok(text) => (text.trim_start_matches('\u{feff}').trim().parse())
            .map_err(|_| StoreError::at(path)("it should hold the store's format, a whole number")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(0),
        Err(error) => Err(StoreError::at(path)(error)),
    }
}

fn write_format(dir: &Path, version: u32) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(dir)?;
    writeln!(file, "{version}")?;
    file.as_file().sync_all()?;
    file.persist(dir.join(FORMAT_FILE))?;
    sync_path(dir)?;
    // The folder may be new as well. Its parent need not be readable by us.
    let _ = sync_path(&dir.join(".."));
    Ok(())
}

fn create_private(dir: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(dir)
}

fn copy_synced(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        create_private(to)?;
        for child in fs::read_dir(from)? {
            let name = child?.file_name();
            copy_synced(&from.join(&name), &to.join(&name))?;
        }
    } else {
        fs::copy(from, to)?;
    }
    sync_path(to)
}
