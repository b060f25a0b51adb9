"""The measures that the street shares with the tenement and the level, in metres."""

PAVEMENT = 0.15

# Across the street, from the player's facade to the one opposite.
NEAR_FRONT = 0.0
NEAR_KERB = -3.0
FAR_KERB = -10.4
FAR_FRONT = -13.6
CENTRE_LINE = (NEAR_KERB + FAR_KERB) / 2

# Along it, the same on both sides of x = 0: the corner buildings, the cross street and the fronts that close the view.
CORNER = 33.3
CROSS_INNER_KERB = 36.3
CROSS_OUTER_KERB = 43.7
END_FRONT = 46.7
CROSS_ENDS = (-48.0, 33.0)

CROSSING = (12.5, 15.5)
STOP_LINES = (11.5, 16.5)
BUS_STOP = -13.0

TENEMENT_EDGE = 11.2
TENEMENT_BACK = -19.8
TENEMENT_ROOF = 13.1

FLAT_FLOOR = 6.9
# The flat's window: half its width, and its sill and head above the flat's floor.
WINDOW_EDGE = 1.3
WINDOW_SILL = 0.75
WINDOW_HEAD = 2.45

# The buildings beside an alley are this deep; behind them it turns towards x = 0, into a yard.
BUILDING_DEPTH = 6.4
YARD_DEPTH = 3.0
YARD_LENGTH = 5.5
# The middle of each alley, the facade that it cuts, and which way it runs along Z. Each is 2 m wide.
ALLEYS = ((-19.0, FAR_FRONT, -1), (20.5, FAR_FRONT, -1), (19.0, NEAR_FRONT, 1))
