//! Brings a store to the current format, one version at a time.

use std::path::Path;

use super::{Database, Folder, Transaction, View, folder::refuse_newer};
use crate::store::{StoreError, keys};

#[path = "../../../migrations/sled/0001_event_log.rs"]
mod event_log;

type Migration = fn(&mut Transaction<'_>) -> Result<(), StoreError>;

/// The Nth turns format N-1 into format N. Only ever add to the end.
const MIGRATIONS: &[Migration] = &[event_log::apply];

/// Claims the folder and opens its database, in the current format.
pub fn open_current(dir: &Path) -> Result<(Folder, Database), StoreError> {
    open_with(dir, MIGRATIONS)
}

fn open_with(dir: &Path, migrations: &[Migration]) -> Result<(Folder, Database), StoreError> {
    let supported = migrations.len() as u32;
    let folder = Folder::claim(dir, supported)?;
    let mut database = Database::open(&folder.database_path())?;
    // Each migration commits its number with its changes, so a crash before the file follows repeats nothing.
    let found = database.get(keys::FORMAT)?.unwrap_or(0);
    refuse_newer(dir, found, supported)?;
    for (from, migration) in (0u32..).zip(migrations).skip(found as usize) {
        if from > 0 {
            tracing::info!("backing up the store, then migrating it from format {from} to {}", from + 1);
            folder.back_up(from)?;
        }
        let mut transaction = Transaction::new(&database);
        migration(&mut transaction)?;
        transaction.put(keys::FORMAT.to_vec(), &(from + 1))?;
        database.commit(transaction.into_changes())?;
        folder.set_format(from + 1)?;
    }
    folder.set_format(supported)?;
    Ok((folder, database))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const START: Migration = |transaction| transaction.put(b"n".to_vec(), &1u32);
    const TIMES_TEN: Migration =
        |transaction| transaction.put(b"n".to_vec(), &(transaction.require::<u32>(b"n")? * 10));
    const FAIL: Migration = |transaction| {
        transaction.remove(b"n".to_vec());
        Err(StoreError::Damaged("on purpose".into()))
    };

    fn number(dir: &Path, migrations: &[Migration]) -> Result<u32, StoreError> {
        open_with(dir, migrations)?.1.require(b"n")
    }

    #[test]
    fn each_step_runs_once_and_leaves_a_backup_that_the_older_release_opens() {
        let dir = tempfile::tempdir().unwrap();
        assert_eq!(number(dir.path(), &[START]), Ok(1));
        for _ in 0..2 {
            assert_eq!(number(dir.path(), &[START, TIMES_TEN, TIMES_TEN]), Ok(100));
        }
        assert_eq!(fs::read_to_string(dir.path().join("format-version")).unwrap(), "3\n");
        assert_eq!(number(&dir.path().join("backup-format-1"), &[START]), Ok(1));
        assert_eq!(number(&dir.path().join("backup-format-2"), &[START, TIMES_TEN]), Ok(10));
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let dir = tempfile::tempdir().unwrap();
        assert_eq!(number(dir.path(), &[START, FAIL]), Err(StoreError::Damaged("on purpose".into())));
        assert_eq!(number(dir.path(), &[START]), Ok(1));
    }

    #[test]
    fn a_crash_before_the_format_file_is_written_neither_repeats_nor_hides_a_migration() {
        let dir = tempfile::tempdir().unwrap();
        assert_eq!(number(dir.path(), &[START, TIMES_TEN]), Ok(10));
        fs::write(dir.path().join("format-version"), "1\r\n").unwrap();
        assert!(matches!(number(dir.path(), &[START]), Err(StoreError::Newer { found: 2, .. })));
        assert_eq!(number(dir.path(), &[START, TIMES_TEN]), Ok(10));
        assert_eq!(fs::read_to_string(dir.path().join("format-version")).unwrap(), "2\n");
    }

    #[test]
    fn an_unreadable_format_file_is_named() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("format-version"), "one").unwrap();
        let message = number(dir.path(), &[START]).unwrap_err().to_string();
        assert!(message.contains("format-version") && message.contains("whole number"), "{message}");
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    }
}
