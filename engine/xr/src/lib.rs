//! A headset, through OpenXR, on a Vulkan device that wgpu shares. This is the only user of `openxr` and the engine's
//! only unsafe code. It knows nothing of the renderer or the game: it gives out poses, buttons and textures to draw into.
//!
//! Find the [`Runtime`], [open](Headset::open) a [`Headset`] on it, and then for each frame [`poll`](Headset::poll),
//! [`begin`](Headset::begin) and [`end`](Headset::end). What is decided on the way is in plain functions, which are
//! tested with no runtime: `lifecycle`, `stage`, `tracking`, `format` and `bindings`.

#![expect(unsafe_code, reason = "OpenXR and Vulkan hand each other raw handles")]

mod bindings;
mod controllers;
mod error;
mod format;
mod headset;
mod lifecycle;
mod runtime;
mod stage;
mod swapchain;
mod tracker;
mod tracking;
mod vulkan;

pub use error::Error;
pub use headset::{Beat, Headset, Sight};
pub use lifecycle::Phase;
pub use runtime::Runtime;
pub use stage::Posture;
pub use tracking::Eye;
pub use vulkan::Graphics;
