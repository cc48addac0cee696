use std::path::PathBuf;

/// Why the store could not open, read or commit. One failed commit answers many callers, hence `Clone`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error(
        "the store in {} has format {found}, from a newer iris-narrator; this one reads up to format \
         {supported}. Nothing was changed: run the newer release, or choose another --data-dir",
        dir.display()
    )]
    Newer { dir: PathBuf, found: u32, supported: u32 },
    #[error(
        "the store in {} is in use by another process: stop that one, or choose another --data-dir",
        dir.display()
    )]
    Locked { dir: PathBuf },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("the store failed: {0}")]
    Io(String),
    #[error("the store is damaged: {0}")]
    Damaged(String),
    #[error("the store is closed")]
    Closed,
}

impl StoreError {
    /// For `map_err`: names the file that an operation failed on.
    pub(super) fn at<E: ToString>(path: impl Into<PathBuf>) -> impl FnOnce(E) -> Self {
        |cause| Self::File { path: path.into(), cause: cause.to_string() }
    }
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> Self {
        match error {
            sled::Error::Io(cause) => cause.into(),
            sled::Error::Corruption { .. } => Self::Damaged(error.to_string()),
            other => Self::Io(other.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl From<postcard::Error> for StoreError {
    fn from(error: postcard::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
