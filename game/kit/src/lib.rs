//! What every mode shares: levels, the clock, the player and props.
