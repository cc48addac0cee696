//! sled, with commits that really reach the disk.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    ops::Bound,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use serde::de::DeserializeOwned;

use super::transaction::{Changes, View};
use crate::store::StoreError;

const CACHE_BYTES: u64 = 8 << 20;

/// Values are stored in parts of this size, the last one shorter. sled moves a page of over 128 KiB
/// (about 17 values) to a blob file, and if writing that file fails, it hangs for good.
const PART_BYTES: usize = 4096;

/// The free space that the store leaves alone: enough for sled to reopen, and for a few segments.
const ROOM_BYTES: u64 = 4 << 20;

/// About how many times sled writes a byte, as it splits and rewrites pages.
const WRITES_PER_BYTE: u64 = 4;

/// How long the threads of a sled that was just dropped may take to let go of its file.
const RELEASE_WAIT: Duration = Duration::from_secs(5);

pub struct Database {
    tree: sled::Db,
    file: File,
    blob_folder: PathBuf,
    synced_blobs: HashSet<PathBuf>,
}

impl Database {
    /// Opens or creates the database. What it recovered from a crash is synced before anyone reads it.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        wait_for_release(&path.join("db"));
        // Without the periodic flush, which would sync an idle disk twice a second.
        let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES).flush_every_ms(None);
        let tree = config.open().map_err(StoreError::at(path))?;
        let file = File::options().write(true).open(path.join("db"))?;
        let mut database = Self { tree, file, blob_folder: path.join("blobs"), synced_blobs: HashSet::new() };
        database.sync()?;
        sync_path(&path.join("conf"))?;
        sync_path(path)?;
        Ok(database)
    }

    /// Opens what is really on the disk. After a failed sync, Linux keeps the unwritten pages in its
    /// cache and calls them clean, so recovery would believe in a commit that the next boot lacks.
    pub fn reopen(path: &Path) -> Result<Self, StoreError> {
        #[cfg(target_os = "linux")]
        {
            wait_for_release(&path.join("db"));
            let file = File::open(path.join("db"))?;
            rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed).map_err(io::Error::from)?;
        }
        Self::open(path)
    }

    /// Whether the database at `path` could grow. The probe is never synced, so it wears nothing.
    pub fn check_room(path: &Path) -> io::Result<()> {
        check_free_space(path, 0)?;
        let mut probe = tempfile::tempfile_in(path)?;
        // Starting at the database's length meets a limit on file size, as well as a quota.
        probe.seek(SeekFrom::Start(fs::metadata(path.join("db"))?.len()))?;
        io::copy(&mut io::repeat(1).take(ROOM_BYTES), &mut probe).map(drop)
    }

    /// About how many bytes of values the next commit may hold.
    pub fn room(&self) -> u64 {
        free_space(&self.blob_folder).saturating_sub(ROOM_BYTES) / WRITES_PER_BYTE
    }

    /// Applies all the changes or none, and returns once they are on the disk.
    pub fn commit(&mut self, changes: Changes) -> Result<(), StoreError> {
        let bytes: usize = changes.values().flatten().map(Vec::len).sum();
        check_free_space(&self.blob_folder, bytes as u64 * WRITES_PER_BYTE)?;
        let mut batch = sled::Batch::default();
        for (key, value) in changes {
            // An insert below replaces the removal of the same part.
            for number in 0..self.parts(&key)?.len() {
                batch.remove(part_key(&key, number));
            }
            let Some(value) = value else { continue };
            for (number, start) in (0..=value.len()).step_by(PART_BYTES).enumerate() {
                batch.insert(part_key(&key, number), &value[start..value.len().min(start + PART_BYTES)]);
            }
        }
        self.tree.apply_batch(batch)?;
        self.sync()
    }

    /// sled's own flush ends at `sync_file_range`, which covers neither metadata nor the drive's cache.
    fn sync(&mut self) -> Result<(), StoreError> {
        self.tree.flush()?;
        self.sync_blobs()?;
        Ok(self.file.sync_data()?)
    }

    /// sled never syncs blobs. Short parts keep their folder empty, but durability does not rest on that.
    fn sync_blobs(&mut self) -> io::Result<()> {
        let blobs: HashSet<_> =
            fs::read_dir(&self.blob_folder)?.map(|blob| Ok(blob?.path())).collect::<io::Result<_>>()?;
        if !blobs.is_subset(&self.synced_blobs) {
            for blob in blobs.difference(&self.synced_blobs) {
                match sync_path(blob) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {} // sled has replaced it
                    result => result?,
                }
            }
            sync_path(&self.blob_folder)?;
        }
        self.synced_blobs = blobs;
        Ok(())
    }

    /// The keys and values of one space in key order, from just past `after`.
    pub fn scan<'a, T: DeserializeOwned>(
        &'a self,
        space: &[u8],
        after: Option<Vec<u8>>,
    ) -> impl DoubleEndedIterator<Item = Result<(Vec<u8>, T), StoreError>> + use<'a, T> {
        let start = Bound::Excluded(after.unwrap_or_else(|| space.to_vec()));
        let (stem, last) = space.split_at(space.len().saturating_sub(1));
        let end = Bound::Excluded(stem.iter().copied().chain(last.iter().map(|byte| byte + 1)).collect());
        self.tree.range::<Vec<u8>, _>((start, end)).map(|pair| {
            let (key, first_part) = pair?;
            let value = if first_part.len() < PART_BYTES {
                postcard::from_bytes(&first_part)?
            } else {
                self.require(&key)?
            };
            Ok((key.to_vec(), value))
        })
    }

    fn parts(&self, key: &[u8]) -> Result<Vec<sled::IVec>, StoreError> {
        let mut parts = Vec::new();
        while let Some(part) = self.tree.get(part_key(key, parts.len()))? {
            let is_last = part.len() < PART_BYTES;
            parts.push(part);
            if is_last {
                return Ok(parts);
            }
        }
        if parts.is_empty() { Ok(parts) } else { Err(StoreError::Damaged("a value lacks its end".into())) }
    }

    #[cfg(test)]
    fn raw_pairs(&self) -> Vec<(Vec<u8>, Vec<u8>)> {
        self.tree.iter().map(Result::unwrap).map(|(key, value)| (key.to_vec(), value.to_vec())).collect()
    }
}

impl View for Database {
    fn bytes(&self, key: &[u8]) -> Result<Option<Vec<u8>>, StoreError> {
        let parts = self.parts(key)?;
        Ok((!parts.is_empty()).then(|| parts.concat()))
    }
}

fn part_key(key: &[u8], number: usize) -> Vec<u8> {
    if number == 0 { key.to_vec() } else { [b"+", key, &(number as u32).to_be_bytes()].concat() }
}

/// Stops short of a full disk, because once a write has failed, sled fails some reads too.
fn check_free_space(path: &Path, wanted: u64) -> io::Result<()> {
    let free = free_space(path);
    if free < wanted.saturating_add(ROOM_BYTES) {
        return Err(io::Error::other(format!("its disk is full ({} KiB free)", free >> 10)));
    }
    Ok(())
}

fn free_space(path: &Path) -> u64 {
    // Where the file system does not say, the write itself will.
    let disk = rustix::fs::statvfs(path).ok().filter(|disk| disk.f_blocks > 0);
    disk.map_or(u64::MAX, |disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

/// Syncs a file, or a folder's list of names.
pub fn sync_path(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_all()
}

/// If the wait is in vain, opening fails next and says why.
fn wait_for_release(path: &Path) {
    let Ok(file) = File::open(path) else { return };
    let started = Instant::now();
    while matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) && started.elapsed() < RELEASE_WAIT {
        thread::sleep(Duration::from_millis(5));
    }
    let _ = file.unlock();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(database: &mut Database, key: &[u8], value: Option<Vec<u8>>) {
        database.commit(Changes::from([(key.to_vec(), value)])).unwrap();
    }

    #[test]
    fn a_value_of_any_length_replaces_another_and_leaves_no_part_behind() {
        let dir = tempfile::tempdir().unwrap();
        let mut database = Database::open(dir.path()).unwrap();
        for length in [3 * PART_BYTES + 1, PART_BYTES, 0, PART_BYTES - 1, 2 * PART_BYTES, PART_BYTES + 1] {
            let value: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
            set(&mut database, b"k", Some(value.clone()));
            assert_eq!(database.bytes(b"k").unwrap(), Some(value));
            assert_eq!(database.raw_pairs().len(), length / PART_BYTES + 1);
        }
        set(&mut database, b"k", None);
        assert_eq!(database.raw_pairs(), []);
    }

    #[test]
    fn more_than_the_disk_holds_is_refused() {
        let dir = tempfile::tempdir().unwrap();
        assert!(check_free_space(dir.path(), 0).is_ok());
        assert!(check_free_space(dir.path(), u64::MAX).unwrap_err().to_string().contains("disk is full"));
    }

    #[test]
    fn large_values_make_no_blobs() {
        let dir = tempfile::tempdir().unwrap();
        let mut database = Database::open(dir.path()).unwrap();
        for key in 0..24u8 {
            set(&mut database, &[b'k', key], Some(vec![key; 300_000]));
            set(&mut database, &[b'k', key.wrapping_sub(5)], None);
            assert_eq!(fs::read_dir(&database.blob_folder).unwrap().count(), 0);
        }
    }

    #[test]
    fn a_blob_made_all_the_same_is_synced() {
        let dir = tempfile::tempdir().unwrap();
        let mut database = Database::open(dir.path()).unwrap();
        database.tree.insert(b"whole", vec![1; 300_000]).unwrap();
        set(&mut database, b"k", Some(vec![1]));
        assert_eq!(database.synced_blobs.len(), 1);
    }
}
