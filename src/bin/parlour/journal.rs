//! The analyses of a long job so far, kept in the cache folder until it ends.

use std::{
    fs,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use parlour::api::{review, write_whole};

use crate::host;

/// A job that nobody took up again leaves its notes for so long.
const KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct Journal {
    folder: Option<PathBuf>,
    resumes: bool,
    used: Mutex<Vec<PathBuf>>,
}

impl Journal {
    pub fn new(resumes: bool) -> Self {
        Self {
            folder: host::cache_folder().map(|it| it.join("reviews")),
            resumes,
            used: Mutex::default(),
        }
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.as_ref()?.join(name);
        self.used.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
        Some(path)
    }

    /// Deletes the notes of a job that has written all its answers, and old ones.
    pub fn close(self) {
        let all = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let is_old = |file: &fs::DirEntry| {
            file.metadata()
                .and_then(|it| it.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEPT))
        };
        let used = self.used.into_inner().unwrap_or_else(PoisonError::into_inner);
        for path in all.filter(is_note).filter(is_old).map(|file| file.path()).chain(used) {
            let _ = fs::remove_file(path);
        }
    }
}

impl review::Journal for Journal {
    fn recall(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(name).filter(|path| self.resumes && path.is_file())?).ok()
    }

    fn note(&self, name: &str, note: &str) {
        // A note that cannot be kept only costs time.
        let _ = self.folder.as_ref().map(|folder| write_whole(folder, name, &[note.as_bytes()]));
    }
}

/// The folder may be one in which the user keeps files too.
fn is_note(file: &fs::DirEntry) -> bool {
    file.file_name().to_string_lossy().split_once(".v").is_some_and(|(hash, version)| {
        hash.len() == 32 && u128::from_str_radix(hash, 16).is_ok() && version.parse::<u32>().is_ok()
    })
}
