//! Positional sound.
