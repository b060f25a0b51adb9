//! The forward renderer.
