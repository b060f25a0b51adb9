//! An OpenXR session that shares the renderer's Vulkan device.
