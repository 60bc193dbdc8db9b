//! Where built tables are kept.

use std::{
    collections::HashMap,
    fmt,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// What a table's file starts with, before its checksum.
const MAGIC: &[u8; 16] = b"Parlour endgame\n";
/// It is in each file's name and checksum, so that two releases can share a folder.
const VERSION: u32 = 1;

pub(super) type Values = Arc<Vec<u8>>;

/// The tables that have been built, in memory or in a folder.
///
/// A damaged file is built again, and a table that cannot be written stays in memory. Any number of
/// threads and processes may share a folder.
#[derive(Default)]
pub struct Cache {
    folder: Option<PathBuf>,
    unwritten: Mutex<HashMap<String, Values>>,
}

impl Cache {
    /// A cache that touches no file, and lasts until it is dropped.
    pub fn in_memory() -> Self {
        Self::default()
    }

    /// A cache in this folder, which is made when the first table is.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::default() }
    }

    pub(super) fn load(&self, name: &str, size: usize) -> Option<Values> {
        let name = versioned(name);
        let kept = self.unwritten().get(&name).cloned();
        kept.or_else(|| read(self.folder.as_ref()?, &name, size).map(Arc::new))
    }

    pub(super) fn keep(&self, name: &str, values: &Values) {
        let name = versioned(name);
        // Two writers write the same bytes, so either may win.
        let write = |folder| write_whole(folder, &name, &[&header(&name, values), values]);
        if self.folder.as_deref().is_none_or(|folder| write(folder).is_err()) {
            self.unwritten().insert(name, values.clone());
        }
    }

    fn unwritten(&self) -> MutexGuard<'_, HashMap<String, Values>> {
        self.unwritten.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn versioned(name: &str) -> String {
    format!("{name}.v{VERSION}")
}

fn header(name: &str, values: &[u8]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(name.as_bytes());
    checksum.update(values);
    [&MAGIC[..], &checksum.finalize().to_le_bytes()].concat()
}

fn read(folder: &Path, name: &str, size: usize) -> Option<Vec<u8>> {
    let (path, mut stated) = (folder.join(name), [0; MAGIC.len() + 4]);
    // Opening a pipe would wait for ever, and a pipe has no length.
    fs::metadata(&path).ok().filter(|file| file.len() == (stated.len() + size) as u64)?;
    let (mut file, mut values) = (File::open(path).ok()?, vec![0; size]);
    file.read_exact(&mut stated).and_then(|()| file.read_exact(&mut values)).ok()?;
    (header(name, &values) == stated).then_some(values)
}

/// Writes a file of a cache's folder from these parts. A reader meets the whole file or none.
///
/// # Errors
/// The folder or the file cannot be written.
pub fn write_whole(folder: &Path, name: &str, parts: &[&[u8]]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.persist(folder.join(name))?;
    Ok(())
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").field("folder", &self.folder).finish_non_exhaustive()
    }
}
