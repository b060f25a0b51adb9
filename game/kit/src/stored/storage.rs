//! The player's files, wherever they are kept. One that cannot be used is kept aside, and never written over.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;

use super::folder::Folder;
use super::{Unusable, settings};

/// The most bytes that are read of any file.
const LARGEST: u64 = 64 << 20;

const SEAL: &str = "saves/seal";

/// Makes a file's bytes, on whichever thread writes them.
pub type Encoder = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// Where files are kept: a folder, or a browser's storage. They are named by their paths within it.
pub trait Medium {
    /// Whether there is such a file or folder.
    fn has(&self, name: &str) -> bool;
    /// The first bytes of what was last written under a name, up to `most` of them.
    fn read(&self, name: &str, most: u64) -> io::Result<Option<Vec<u8>>>;
    /// At once.
    fn rename(&self, name: &str, to: &str) -> io::Result<()>;
    /// Has a file replaced whole, or removed, without waiting for that.
    fn write(&self, name: &str, contents: Option<Encoder>);
    /// Why the last thing that was written has not been kept, if it has not. With `wait`, that is after all of it.
    fn failure(&self, wait: bool) -> Option<String>;
    /// A file's name, as the player would look for it.
    fn describe(&self, name: &str) -> String;
}

/// The player's files.
pub struct Storage {
    medium: Box<dyn Medium>,
    /// What the player has yet to be told, and whether they know that nothing is being kept.
    troubles: RefCell<(VecDeque<String>, bool)>,
    seal: OnceCell<u64>,
}

impl Storage {
    /// In a folder, which is made when something is first written.
    pub fn new(folder: PathBuf) -> Self {
        Self::on(Folder::new(folder))
    }

    /// Anywhere else.
    pub fn on(medium: impl Medium + 'static) -> Self {
        Self { medium: Box::new(medium), troubles: RefCell::default(), seal: OnceCell::new() }
    }

    /// A number that only this folder has. A run's whole state is too much to check, so a save's is taken up only if it
    /// was made with this number. A stranger's save gives its progress, which is checked.
    pub(crate) fn seal(&self) -> u64 {
        *self.seal.get_or_init(|| {
            self.read(SEAL, |bytes| serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)).unwrap_or_else(|| {
                let seal = RandomState::new().hash_one(());
                self.write(SEAL, move || seal.to_string().into());
                seal
            })
        })
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.medium.has(name)
    }

    /// What `decode` makes of a file. `None` if there is none, or if it cannot be used and has been kept aside.
    pub(crate) fn read<T>(&self, name: &str, decode: impl FnOnce(&[u8]) -> Result<T, Unusable>) -> Option<T> {
        self.peek(name, decode)?.map_err(|cause| self.set_aside(name, &cause)).ok()
    }

    /// Why the settings cannot be used, if there are some and they cannot. They are left where they are.
    pub fn fault_in_settings(&self) -> Option<String> {
        let cause = self.peek(settings::FILE, settings::from_bytes)?.err()?;
        Some(format!("{} cannot be used: {cause}", self.medium.describe(settings::FILE)))
    }

    fn peek<T>(&self, name: &str, decode: impl FnOnce(&[u8]) -> Result<T, Unusable>) -> Option<Result<T, Unusable>> {
        Some(match self.medium.read(name, LARGEST).transpose()? {
            Ok(bytes) if bytes.len() as u64 == LARGEST => {
                Err(Unusable::Wrong(format!("it is over {} MiB", LARGEST >> 20)))
            }
            Ok(bytes) => decode(&bytes),
            Err(error) => Err(Unusable::Wrong(error.to_string())),
        })
    }

    /// Moves a file out of the way of the next write, and says so.
    pub(crate) fn set_aside(&self, name: &str, cause: &Unusable) {
        let aside = self.unused(&format!("{name}.kept"));
        let outcome = match self.medium.rename(name, &aside) {
            Ok(()) => format!("It has been kept as {aside}"),
            Err(error) => format!("It could not be moved aside: {error}"),
        };
        let trouble =
            format!("{} cannot be used: {cause}. {outcome}.", self.medium.describe(name)).replace("?. ", "? ");
        self.troubles.borrow_mut().0.push_back(trouble);
    }

    /// The first of `stem-1`, `stem-2` and so on that nothing is called.
    pub(crate) fn unused(&self, stem: &str) -> String {
        (1_u32..)
            .map(|number| format!("{stem}-{number}"))
            .find(|name| !self.has(name))
            .expect("there is always one more")
    }

    /// Has a file written soon, with what `encode` makes.
    pub(crate) fn write(&self, name: &str, encode: impl FnOnce() -> Vec<u8> + Send + 'static) {
        self.medium.write(name, Some(Box::new(encode)));
    }

    pub(crate) fn remove(&self, name: &str) {
        self.medium.write(name, None);
    }

    /// Something that has gone wrong, and that the player has not been told. While nothing can be written, that is told once.
    pub(crate) fn trouble(&self) -> Option<String> {
        let ((untold, knows), failure) = (&mut *self.troubles.borrow_mut(), self.medium.failure(false));
        let is_news = !std::mem::replace(knows, failure.is_some());
        let advice = "You can play on. What was kept before is safe, and the rest is tried again with each save.";
        untold.extend(failure.filter(|_| is_news).map(|failure| format!("{failure}. {advice}")));
        untold.pop_front().inspect(|trouble| tracing::warn!("{trouble}"))
    }

    /// Waits until all has been written, or says why it cannot be.
    pub(crate) fn settle(&self) -> Result<(), String> {
        self.medium.failure(true).map_or(Ok(()), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_used_is_kept_aside_and_never_written_over() {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::new(folder.path().join("new"));
        for (text, aside) in [("first", "a/b.kept-1"), ("second", "a/b.kept-2")] {
            storage.write("a/b", move || text.into());
            assert_eq!(storage.read("a/b", |_| Err::<(), _>(Unusable::Newer(9))), None);
            assert!(storage.trouble().is_some_and(|told| told.contains("format 9") && told.contains(aside)));
        }
        assert_eq!(storage.read("a/b.kept-1", |bytes| Ok(bytes.to_vec())), Some("first".into()));
        assert_eq!((storage.read("a/b", |_| Ok(())), storage.trouble()), (None, None));
    }
}
