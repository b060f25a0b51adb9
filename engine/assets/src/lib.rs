//! Where files come from, and glTF as plain data.
