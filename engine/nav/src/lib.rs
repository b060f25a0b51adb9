//! Baking a navmesh, and finding and following paths on it.
