//! The tests that span crates, in one binary so that it is linked once.
//! Those that draw need a Vulkan driver, and those of the window need Xvfb: `scripts/test` installs both.

mod agent;
mod allocations;
mod architecture;
mod bench;
mod blender;
mod cases;
mod commands;
mod debrief;
mod desk;
mod dollhouse;
#[cfg(target_os = "linux")]
mod endurance;
#[cfg(target_os = "linux")]
mod faults;
mod forged;
mod fuzz;
mod gamepad;
mod making;
mod overlay;
mod pictures;
mod program;
mod reference;
mod reloading;
mod runs;
mod samples;
mod shell;
mod sound;
mod vampire;
mod view;
#[cfg(target_os = "linux")]
mod window;
mod windup;
