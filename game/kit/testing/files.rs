//! Levels that a test types out, laid over a mode's shipped files. Each mode's tests take this in as a module.

use std::path::Path;

use sightline_assets::{Library, Source};
use sightline_kit::Level;

/// Of the repository.
pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../..");

/// Writes `files`, each a name and its bytes, and reads the first as a level.
pub(crate) fn read_written<T>(
    mode: &str,
    files: &[(&str, Vec<u8>)],
    load: impl FnOnce(&mut Level) -> Option<T>,
) -> Result<(T, Library), String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    read_file(mode, &folder.path().join(files[0].0), load)
}

/// Reads a level that is on disk.
pub(crate) fn read_file<T>(
    mode: &str,
    file: &Path,
    load: impl FnOnce(&mut Level) -> Option<T>,
) -> Result<(T, Library), String> {
    let assets = Source::embedded(|path| std::fs::read(format!("{ROOT}/assets/{path}")).ok().map(Into::into));
    let (source, path) = assets.mount(mode, file).unwrap();
    Level::read(&source, &path, mode, load).map_err(|problems| problems.to_string())
}
