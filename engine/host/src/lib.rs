//! The desktop, headset and headless loops.
