//! Behaviour trees, schedules, splines and steering.
