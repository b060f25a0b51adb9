//! What a brain knows, as its tree sees it. Sensing and services write here, and conditions and actions read.

use std::fmt::{self, Debug, Display};

use glam::Vec3;
use serde::{Deserialize, Serialize};

/// What a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing: it is set or it is not.
    Flag,
    /// A count, or a place in a list.
    Index,
    /// A point in the world.
    Place,
}

/// A game's enum of what its trees may ask about.
pub trait Key: Copy + Ord + Debug {
    /// What it holds. A tree that asks the distance to anything but a place is refused as it is read.
    fn kind(self) -> Kind {
        Kind::Flag
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Value {
    Flag,
    Index(usize),
    Place(Vec3),
}

/// The keys that are set, in order, with their values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blackboard<K>(Vec<(K, Value)>);

impl<K> Default for Blackboard<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Key> Blackboard<K> {
    /// Whether the key has any value.
    pub fn is_set(&self, key: K) -> bool {
        self.get(key).is_some()
    }

    /// The value of a key that holds an index.
    pub fn index(&self, key: K) -> Option<usize> {
        if let Value::Index(index) = self.get(key)? { Some(index) } else { None }
    }

    /// The value of a key that holds a place.
    pub fn place(&self, key: K) -> Option<Vec3> {
        if let Value::Place(place) = self.get(key)? { Some(place) } else { None }
    }

    /// Sets or clears a flag.
    pub fn set_flag(&mut self, key: K, set: bool) {
        self.put(key, Kind::Flag, set.then_some(Value::Flag));
    }

    /// Sets or clears an index.
    pub fn set_index(&mut self, key: K, index: Option<usize>) {
        self.put(key, Kind::Index, index.map(Value::Index));
    }

    /// Sets or clears a place.
    pub fn set_place(&mut self, key: K, place: Option<Vec3>) {
        self.put(key, Kind::Place, place.map(Value::Place));
    }

    /// Clears a key of any kind.
    pub fn forget(&mut self, key: K) {
        self.0.retain(|entry| entry.0 != key);
    }

    fn get(&self, key: K) -> Option<Value> {
        self.0.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn put(&mut self, key: K, kind: Kind, value: Option<Value>) {
        assert_eq!(key.kind(), kind, "{key:?} was given the wrong kind of value");
        self.forget(key);
        if let Some(value) = value {
            self.0.insert(self.0.partition_point(|entry| entry.0 < key), (key, value));
        }
    }
}

impl<K: Key> Display for Blackboard<K> {
    /// A line for each key that is set.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(key, value)| match value {
            Value::Flag => writeln!(f, "{key:?}"),
            Value::Index(index) => writeln!(f, "{key:?} {index}"),
            Value::Place(place) => writeln!(f, "{key:?} {place:.1}"),
        })
    }
}
