//! Rays, sweeps, bodies and the character mover.
