//! Stakeout: watching the building across the street.
