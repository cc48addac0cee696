//! The API's token: the user's own, none on loopback, or one generated once.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Secret, Settings};
use crate::config::save;

const FILE_NAME: &str = "token";
const RANDOM_BYTES: usize = 32;

#[derive(Debug, thiserror::Error)]
pub enum TokenError {
    #[error("{origin} must be one word of visible ASCII characters, to fit an Authorization header")]
    Unusable { origin: String },
    #[error("cannot keep the API token in {}", path.display())]
    File { path: PathBuf, source: io::Error },
}

impl Settings {
    /// The token that requests must carry. `data_dir` must exist.
    pub fn token(&self, data_dir: &Path) -> Result<Option<Secret>, TokenError> {
        if let Some(given) = &self.token {
            return usable(given.expose(), "--token (IRIS_TOKEN)").map(Some);
        }
        if self.listen.ip().to_canonical().is_loopback() {
            return Ok(None);
        }
        let path = data_dir.join(FILE_NAME);
        let kept = match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => generate(&path),
            read => read,
        };
        let kept = kept.map_err(|source| TokenError::File { path: path.clone(), source })?;
        let token = usable(&kept, &format!("the token in {}", path.display()))?;
        tracing::info!("requests need the bearer token that is kept in {}", path.display());
        Ok(Some(token))
    }
}

fn usable(text: &str, origin: &str) -> Result<Secret, TokenError> {
    Secret::from(text.to_owned()).word().ok_or_else(|| TokenError::Unusable { origin: origin.to_owned() })
}

fn generate(path: &Path) -> io::Result<String> {
    let mut random = [0; RANDOM_BYTES];
    getrandom::fill(&mut random).map_err(io::Error::other)?;
    let token = hex::encode(random);
    save(path, &format!("{token}\n"))?;
    Ok(token)
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use tempfile::TempDir;

    use super::super::tests::settings;
    use super::*;

    /// Only parsed: these tests bind nothing.
    const EVERY_INTERFACE: [&str; 2] = ["--listen", "0.0.0.0:8099"];

    fn token(flags: &[&str], data_dir: &TempDir) -> Result<Option<String>, TokenError> {
        Ok(settings(flags).token(data_dir.path())?.map(|token| token.expose().to_owned()))
    }

    #[test]
    fn loopback_needs_no_token() {
        let data_dir = TempDir::new().unwrap();
        for address in ["127.0.0.1:1", "[::1]:1", "[::ffff:127.0.0.1]:1"] {
            assert_eq!(token(&["--listen", address], &data_dir).unwrap(), None);
        }
        assert_eq!(fs::read_dir(&data_dir).unwrap().count(), 0);
    }

    #[test]
    fn beyond_loopback_a_token_is_generated_once_and_kept_private() {
        let data_dir = TempDir::new().unwrap();
        let first = token(&EVERY_INTERFACE, &data_dir).unwrap().unwrap();

        let path = data_dir.path().join(FILE_NAME);
        assert_eq!(first.len(), 64);
        assert_eq!(fs::read_to_string(&path).unwrap().trim(), first);
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(token(&["--listen", "[::]:8099"], &data_dir).unwrap().unwrap(), first);
        assert_ne!(token(&EVERY_INTERFACE, &TempDir::new().unwrap()).unwrap().unwrap(), first);
    }

    #[test]
    fn a_given_token_wins_and_is_not_written_down() {
        let data_dir = TempDir::new().unwrap();
        let flags = [EVERY_INTERFACE, ["--token", "mine\n"]].concat();
        assert_eq!(token(&flags, &data_dir).unwrap().unwrap(), "mine");
        assert_eq!(fs::read_dir(&data_dir).unwrap().count(), 0);
    }

    #[test]
    fn an_edited_file_is_read_and_an_empty_one_never_opens_the_api() {
        let data_dir = TempDir::new().unwrap();
        let path = data_dir.path().join(FILE_NAME);
        fs::write(&path, "\u{feff}edited\r\n\r\n").unwrap();
        assert_eq!(token(&EVERY_INTERFACE, &data_dir).unwrap().unwrap(), "edited");

        fs::write(&path, "\n").unwrap();
        let refusal = token(&EVERY_INTERFACE, &data_dir).unwrap_err().to_string();
        assert!(refusal.contains(path.to_str().unwrap()), "{refusal}");
    }
}
