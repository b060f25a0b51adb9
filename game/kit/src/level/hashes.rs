//! Hashes of what a level says, in which its comments and its layout have no part.

use sightline_core::fingerprint;
use toml::de::{DeTable, DeValue};

fn stir(hash: u64, part: u64) -> u64 {
    fingerprint(&[hash.to_le_bytes(), part.to_le_bytes()].concat())
}

/// A hash of all that is in a table, but for the numbers that are not in lists.
pub(super) fn skeleton(table: &DeTable) -> u64 {
    let of_value = |value: &DeValue| match value {
        DeValue::Table(table) => skeleton(table),
        DeValue::Integer(_) | DeValue::Float(_) => 0,
        other => digest(other),
    };
    table
        .iter()
        .flat_map(|(key, value)| [fingerprint(key.get_ref().as_bytes()), of_value(value.get_ref())])
        .fold(0, stir)
}

/// A hash of a value and all that is in it.
pub(super) fn digest(value: &DeValue) -> u64 {
    match value {
        DeValue::Table(table) => table
            .iter()
            .flat_map(|(key, value)| [fingerprint(key.get_ref().as_bytes()), digest(value.get_ref())])
            .fold(0, stir),
        DeValue::Array(items) => items.iter().map(|item| digest(item.get_ref())).fold(1, stir),
        DeValue::String(text) => fingerprint(text.as_bytes()),
        DeValue::Integer(number) => fingerprint(number.as_str().as_bytes()),
        DeValue::Float(number) => fingerprint(number.as_str().as_bytes()),
        DeValue::Boolean(flag) => u64::from(*flag),
        DeValue::Datetime(_) => 0,
    }
}
