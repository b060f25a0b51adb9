//! Kinds of number that tuning files are made of.

pub(crate) use sightline_kit::tuning::{positive, up_to};
