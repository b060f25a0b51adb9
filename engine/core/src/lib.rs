//! Ticks, seeded chance, transforms, lights, and the Input and Frame that a game trades in.
