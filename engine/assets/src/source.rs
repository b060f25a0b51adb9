//! One tree of files, made of the built-in assets and folders laid over them.
//!
//! Paths in the tree use `/` and cannot climb out of it, so a level reaches only its own folder and what is built in.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The largest file that is read, in bytes.
const MAX_FILE_SIZE: u64 = 512 << 20;

/// A file that is missing or cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct AssetError {
    /// The file, as its owner would name it.
    pub file: String,
    /// What is wrong, and where in the file.
    pub cause: String,
}

/// Finds a built-in file by its path.
type Embedded = fn(&str) -> Option<Cow<'static, [u8]>>;

/// A tree of files.
#[derive(Clone, Debug, Default)]
pub struct Source {
    embedded: Option<Embedded>,
    /// A folder on disk, and the prefix of the paths that it answers for.
    folder: Option<(String, PathBuf)>,
}

impl Source {
    /// The files that `find` knows.
    pub fn embedded(find: Embedded) -> Self {
        Self { embedded: Some(find), folder: None }
    }

    /// The files in a folder on disk.
    pub fn folder(folder: impl Into<PathBuf>) -> Self {
        Self { embedded: None, folder: Some((String::new(), folder.into())) }
    }

    /// Lays the folder that holds `file` over the tree's folder `at`. Returns the new tree, and the file's path in it.
    pub fn mount(&self, at: &str, file: &Path) -> Result<(Self, String), AssetError> {
        let fail = |cause: &str| AssetError { file: file.display().to_string(), cause: cause.into() };
        // Were it missing, a built-in file of the same name would answer for it.
        if !file.is_file() {
            return Err(fail(if file.is_dir() { "this is a folder, not a file" } else { "there is no such file" }));
        }
        let name = file.file_name().and_then(|name| name.to_str()).ok_or_else(|| fail("its name is not Unicode"))?;
        let folder = Some((format!("{at}/"), file.parent().unwrap_or(file).to_owned()));
        Ok((Self { embedded: self.embedded, folder }, format!("{at}/{name}")))
    }

    /// The path of the file that the file `from` calls `relative`.
    pub fn resolve(from: &str, relative: &str) -> Result<String, String> {
        let outside = || format!("`{relative}` is outside the files that can be read: give a path from this file");
        if relative.starts_with(['/', '\\']) || relative.contains(':') {
            return Err(outside());
        }
        let mut steps: Vec<&str> = from.split('/').collect();
        steps.pop();
        for step in relative.split(['/', '\\']) {
            match step {
                "" | "." => {}
                ".." => _ = steps.pop().ok_or_else(outside)?,
                _ => steps.push(step),
            }
        }
        Ok(steps.join("/"))
    }

    /// The whole of a file.
    pub fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, AssetError> {
        if let Some(file) = self.on_disk(path) {
            if file.metadata().is_ok_and(|about| about.len() > MAX_FILE_SIZE) {
                return Err(self.error(path, format!("it is larger than the limit of {} MiB", MAX_FILE_SIZE >> 20)));
            }
            match std::fs::read(file) {
                Ok(bytes) => return Ok(bytes.into()),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(self.error(path, error)),
            }
        }
        self.built_in(path).ok_or_else(|| self.error(path, "there is no such file"))
    }

    /// How to name a file to a person: by where it is on disk, unless it is built in.
    pub fn describe(&self, path: &str) -> String {
        match self.on_disk(path) {
            Some(file) if file.exists() || self.built_in(path).is_none() => file.display().to_string(),
            _ => format!("{path} (built in)"),
        }
    }

    pub(crate) fn error(&self, path: &str, cause: impl ToString) -> AssetError {
        AssetError { file: self.describe(path), cause: cause.to_string() }
    }

    fn built_in(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        self.embedded.and_then(|find| find(path))
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let (prefix, folder) = self.folder.as_ref()?;
        Some(folder.join(path.strip_prefix(prefix.as_str())?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_resolve_from_the_file_that_names_them_and_stay_in_the_tree() {
        assert_eq!(Source::resolve("a/b.toml", r"..\common\.\c.ogg").unwrap(), "common/c.ogg");
        for outside in ["../../secret", "/etc/hosts", r"C:\secret"] {
            assert!(Source::resolve("a/b.toml", outside).unwrap_err().contains(outside));
        }
    }

    #[test]
    fn a_mounted_folder_covers_the_built_in_files_and_falls_back_on_them() {
        let folder = tempfile::tempdir().unwrap();
        let level = folder.path().join("nivå ett.toml");
        std::fs::write(&level, "mine").unwrap();
        let built_in = Source::embedded(|path| path.ends_with(".toml").then_some(Cow::Borrowed(b"built in")));
        let (source, path) = built_in.mount("mode", &level).unwrap();
        assert_eq!(*source.read(&path).unwrap(), *b"mine");
        assert_eq!(*source.read("mode/other.toml").unwrap(), *b"built in");
        assert_eq!(source.read("mode/car.glb").unwrap_err().file, folder.path().join("car.glb").display().to_string());
        assert!(built_in.mount("mode", &folder.path().join("missing.toml")).is_err());
    }
}
