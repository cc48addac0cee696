//! How far the log has come, kept outside sled, which takes damage for the end of its data and says nothing.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::store::{StoreError, disk::sync_path};

const FILE: &str = "high-water";

/// One sync reserves this many numbers.
const BLOCK: u64 = 1024;

pub struct Mark {
    dir: PathBuf,
    /// The log was synced through here.
    pub synced: u64,
    /// No `seq` above this was given out.
    pub reserved: u64,
}

impl Mark {
    /// A file that is absent or damaged proves nothing, so it counts as zero.
    pub fn load(dir: &Path) -> Result<Self, StoreError> {
        let path = dir.join(FILE);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(StoreError::at(&path))?,
        };
        let numbers = parse(&String::from_utf8_lossy(&bytes));
        if numbers.is_none() && !bytes.is_empty() {
            tracing::warn!("{} is damaged, so this start cannot check that the log is whole", path.display());
        }
        let (synced, reserved) = numbers.unwrap_or_default();
        Ok(Self { dir: dir.into(), synced, reserved })
    }

    /// Comes before any `seq` through `head` is given out.
    pub fn reserve(&mut self, synced: u64, head: u64) -> Result<(), StoreError> {
        if head > self.reserved { self.save(synced, head + BLOCK) } else { Ok(()) }
    }

    /// After a clean stop, the loss of even one event shows.
    pub fn close_at(&mut self, head: u64) -> Result<(), StoreError> {
        if (self.synced, self.reserved) == (head, head) { Ok(()) } else { self.save(head, head) }
    }

    /// In place and within one sector, so that it needs no free space and is never half written.
    fn save(&mut self, synced: u64, reserved: u64) -> Result<(), StoreError> {
        let path = self.dir.join(FILE);
        let write = || {
            let line = line(synced, reserved);
            let mut file = File::options().create(true).write(true).truncate(false).open(&path)?;
            file.write_all(line.as_bytes())?;
            file.set_len(line.len() as u64)?;
            file.sync_all()?;
            if self.reserved == 0 { sync_path(&self.dir) } else { Ok(()) }
        };
        write().map_err(StoreError::at(&path))?;
        (self.synced, self.reserved) = (synced, reserved);
        Ok(())
    }
}

/// With a checksum, since one wrong digit would make a sound log look damaged.
fn line(synced: u64, reserved: u64) -> String {
    let numbers = format!("{synced:020} {reserved:020}");
    format!("{numbers} {}\n", hex::encode(&Sha256::digest(&numbers)[..4]))
}

fn parse(text: &str) -> Option<(u64, u64)> {
    let mut numbers = text.split(' ').map(|word| word.parse().ok());
    let (synced, reserved) = (numbers.next()??, numbers.next()??);
    (text == line(synced, reserved)).then_some((synced, reserved))
}
