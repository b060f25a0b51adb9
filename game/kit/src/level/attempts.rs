//! Putting together the results of reading, each of which is `None` once a problem has been recorded.

/// `Some(None)` if there is nothing to read, and `None` if there is and it cannot be.
pub fn optional<S, T>(spec: Option<S>, read: impl FnOnce(S) -> Option<T>) -> Option<Option<T>> {
    spec.map_or(Some(None), |spec| read(spec).map(Some))
}

/// Everything, or nothing if anything is missing. All are tried first, so that every problem is told.
pub fn all<T>(tries: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    Vec::from_iter(tries).into_iter().collect()
}
