"""The tools of a case: what stands in the flat, what is picked up, and what the street is dressed with."""
