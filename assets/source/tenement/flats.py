"""The twelve rooms, each furnished for the people who live in it.

The player sees a room's outer wall and the outer part of its back wall, so what tells of its tenant goes there, and
beds go along the inner wall. The top floor is seen from below, which hides whatever is low and far from the window.
"""

import furniture as kit
from furniture import CREAM, OAK, PINE, TABLE, WALNUT

from . import belongings as own
from . import papers
from .plan import FLATS, IN, OUT, WINDOW
from .room import Room, ahead
from .shell import Decor
from .stage import WARM, Stage, glowing

GILT, BLACK, WHITE, RED = "#d2a344", "#2e2d33", "#f4f1e6", "#a8382e"

# Beds: in the end rooms, whose door is at the inner end of the back wall, and in the middle rooms.
END_BACK, END_SIDE, MIDDLE_SIDE = (1.06, 3.32, WINDOW), (3.97, 1.65, OUT), (3.97, 2.75, OUT)


def grocers(stage: Stage) -> Room:
    paper = papers.printed("grocers", "diamond", "#dcb862", "#c4963e")
    room = Room(stage, FLATS["1a"], Decor(paper, papers.chequer("grocers", "#d8c8a0", "#9a4a36"), RED, "#5f7f52"))
    room.lamp("#d8c890")
    room.bed(END_BACK, "#b04434")
    room.bed(END_SIDE, "#4c7048")
    room.stove(1.75)
    table = (2.05, 0.6, 0)
    room.put(table, kit.table, top=CREAM)
    hers, his = (room.seat(table, 0.4, facing, OAK, RED) for facing in (IN, OUT))
    room.spot("eat knit tea", hers)
    room.spot("eat read type", his)
    room.spot("dine", hers, his)
    room.pair("quarrel", 2.0, 1.85, 1.1)
    room.spot("sweep", (2.0, 2.0, 225))
    room.dress((2.05, 0.32, 0), TABLE, kit.pile, 2, ("#3c6b48", RED))
    room.dress((2.1, 1.9, 0), 0, kit.rug, 2.0, 1.2, ("#4c7048", CREAM, RED))
    room.put((2.5, 3.5, WINDOW), own.barrel)
    room.put((0.36, 0.55, IN), kit.crate)
    room.dress((0.36, 0.55, IN), 0.36, own.produce, "#d8b060", (0.5, 0.14, 0.38))
    room.dress(room.side(1.75), 1.85, own.pans)
    room.dress(room.side(2.65), 2.05, own.sausages)
    room.dress(room.back(0.65), 1.35, own.stocked_shelf, 1.15, ("#6f8f38", "#b8402c", "#6f8f38", "#e0a030", "#6f8f38"))
    room.picture(room.back(1.62), 1.6, "wedding", 0.55, 0.5, WALNUT)
    room.picture(room.side(3.3), 1.5, "calendar", 0.4, 0.5)
    room.dress(room.side(0.95), 1.4, own.stocked_shelf, 0.6, (RED, "#e0a030"))
    return room


def widow(stage: Stage) -> Room:
    paper = papers.printed("widow", "rose", "#dcb4ac", "#b8707c", 0.42)
    room = Room(stage, FLATS["1b"], Decor(paper, papers.DARK_BOARDS, "#f2ead6"))
    room.lamp("#e0a8a0", taper=0.65)
    room.bed(MIDDLE_SIDE, "#9678a8", GILT, bars=True)
    room.stove(2.05)
    room.armchair("knit read tea", (1.85, 3.3, WINDOW), "#4f8068", 1.15)
    table = (2.25, 0.6, 0)
    room.put(table, kit.round_table, 0.36, WHITE, 0.28)
    room.spot("eat tea knit", room.seat(table, 0.36, OUT, WALNUT, "#9678a8"))
    room.dress((2.05, 0.5, WINDOW), TABLE, kit.kettle, "#7fa6c8")
    room.spot("water", (1.15, 0.8, OUT))
    room.put((0.5, 0.8, 0), kit.round_table, 0.22, WHITE, 0.1, 0.5)
    room.dress((0.5, 0.8, 0), 0.5, kit.plant, 0.7)
    room.dress((2.9, -0.14, 0), 0.45, kit.plant, 0.4, "#4a72a8")
    room.dress((0.95, -0.14, 0), 0.45, kit.flowers, "#e0607c", "#b9603a")
    room.dress((0.7, 0.3, 0), 2.9, own.hanging_plant, 0.7)
    room.dress((1.85, 3.56, WINDOW), 1.0, kit.disc, (0, 0, 0), 0.13, kit.LINEN, 10)
    for u, colour in ((1.3, "#d2463a"), (1.38, "#e2b040")):
        room.dress((u, 4.2 - u, 0), 0.08, own.wool, colour)
    room.on_door(1.7, own.hat, "#9678a8", 0.2, CREAM)
    room.pair("gossip", 2.1, 1.85, 1.0)
    room.spot("sweep", (2.0, 2.0, 150))
    room.put(room.back(2.8), own.plate_rack)
    room.put((3.45, 0.3, WINDOW), own.birdcage)
    room.dress((2.1, 2.1, 0), 0, kit.rug, 2.1, 1.6, ("#9678a8", CREAM, "#b8707c"))
    room.dress((1.55, -0.17, WINDOW), 0.45, own.cat)
    room.picture(room.back(1.85), 1.68, "gentleman", 0.45, 0.55, GILT)
    room.picture(room.side(2.05), 1.7, "sampler", 0.65, 0.5, WALNUT)
    return room


def boxer(stage: Stage) -> Room:
    paper = papers.tiled("boxer", "#b9b49a", "#8f8a74")
    room = Room(stage, FLATS["1c"], Decor(paper, papers.GREY_BOARDS, "#7c6a48", "#6c8ca0", "#8a6a44", "#c0a070"))
    room.lamp("#4c7048", "#ffc878", taper=0.15)
    room.bed(MIDDLE_SIDE, "#6c7058", BLACK, bars=True)
    room.stove(2.1, "#b8c0b8")
    table = (0.85, 0.65, 0)
    room.put(table, kit.table, 0.7, 0.7, PINE)
    room.spot("eat read tea", room.seat(table, 0.35, OUT, PINE, BLACK))
    room.dress((0.65, 0.45, 0), TABLE, kit.bottle, WHITE)
    room.spot("lift", (2.45, 1.7, WINDOW))
    room.spot("smoke", (3.0, 0.5, WINDOW))
    room.spot("sweep", (2.0, 1.9, 210))
    room.put((2.75, 3.35, 0), own.punchbag)
    room.dress((2.45, 1.8, 0), 0, kit.rug, 1.9, 1.7, (RED, "#cbbf9c"))
    room.put(room.back(1.9), kit.chest, "#5a6e64", 0.95, 0.8)
    for u, height in ((1.62, 0.28), (1.9, 0.4), (2.18, 0.24)):
        room.dress((u, 3.68, WINDOW), 0.8, own.trophy, height)
    for stand in ((1.65, 3.1, 10), (2.2, 3.15, -20)):
        room.dress(stand, 0, own.dumbbell)
    room.picture(room.back(1.9), 1.62, "bout", 0.7, 0.78)
    room.picture(room.side(2.15), 1.7, "title_fight", 0.9, 0.95)
    room.on_door(1.9, own.gloves)
    room.dress((3.5, -0.14, 0), 0.45, kit.pile, 2, (WHITE, RED))
    return room


def nurse(stage: Stage) -> Room:
    paper = papers.striped("nurse", ["#9cc8b4", "#9cc8b4", "#c4dcc8"], 0.1)
    room = Room(stage, FLATS["1d"], Decor(paper, papers.chequer("nurse", "#d0d0c0", "#86aeb0"), "#6c9cc4", "#6fa098"))
    room.lamp(WHITE, "#ffd490", 320)
    room.bed(END_BACK, "#6c9cc4", WHITE, bars=True)
    room.stove(1.9, WHITE)
    table = (0.7, 0.65, 0)
    room.put(table, kit.table, 0.7, 0.7, WHITE, "#e0c060")
    room.spot("eat read tea knit", room.seat(table, 0.35, OUT, WHITE, "#6c9cc4"))
    room.dress((0.5, 0.45, 0), TABLE, kit.flowers, "#f0d040")
    room.ironing((2.5, 0.85, IN), "#e8b8b0")
    room.dress((3.85, 0.6, 0), 0, kit.pile, 6, (WHITE, "#a9cbd6"), (0.45, 0.1, 0.35))
    room.pair("gossip", 2.15, 1.95, 1.0)
    room.spot("sweep phone", (2.1, 1.9, 215))
    room.put(room.back(2.6), kit.fridge, WHITE)
    room.dress((1.15, 3.55, WINDOW), 2.0, own.washing, 2.3, (WHITE, "#6c9cc4", WHITE, "#e8b8b0"))
    room.picture(room.side(3.35), 1.55, "eye_chart", 0.45, 0.75, BLACK)
    room.picture(room.side(2.65), 1.6, "first_aid", 0.45, 0.45, "#86aeb0")
    room.dress(room.side(1.9), 1.5, own.stocked_shelf, 0.8, ("#7a4a22", "#3560a0", "#7a4a22", WHITE), bottles=True)
    return room


def painter(stage: Stage) -> Room:
    paper = papers.tiled("painter", "#e4dac4", "#c4b8a0")
    room = Room(stage, FLATS["2a"], Decor(paper, papers.PALE_BOARDS, "#d9822e", woodwork="#3f6f8c"))
    room.lamp("#d9822e", candela=340)
    room.bed(END_SIDE, "#d9822e", BLACK, bars=True)
    room.stove(1.2, "#7fa6b8")
    table = (2.35, 0.55, 0)
    room.put(table, kit.round_table, 0.38, "#3f6f8c", 0.12)
    outer, inner = (room.seat(table, 0.38, facing, PINE, "#d2a344") for facing in (IN, OUT))
    room.spot("eat read tea", outer)
    room.spot("dine", outer, inner)
    room.dress((2.35, 0.3, 0), TABLE, kit.bottle)
    brush = (1.75, 2.3, OUT)
    room.spot("paint", brush)
    room.put(ahead(brush, 0.68, 160), own.easel)
    room.dress((1.5, 2.3, 0), 0, own.splashes)
    room.spot("smoke phone", (2.45, 1.6, 215))
    for stand, name, size in ((room.back(0.75), "hills", (1.3, 0.95)), (room.back(2.0), "gentleman", (0.8, 1.0))):
        room.put(stand, own.canvas, name, *size)
    room.put(room.side(2.9), own.canvas, "ship", 1.0, 0.75)
    room.picture(room.back(0.62), 1.95, "mobile", 0.9, 0.8, BLACK)
    room.picture(room.back(1.62), 1.85, "cubist", 0.7, 1.05, GILT)
    room.picture(room.side(2.9), 1.85, "diva", 0.9, 1.0)
    room.picture(room.side(1.95), 2.1, "hills", 0.65, 0.5, OAK)
    room.dress(room.side(1.1), 1.65, own.stocked_shelf, 0.9, (RED, "#3560a0", "#e2b040", "#4c8050"))
    return room


def trumpeter(stage: Stage) -> Room:
    # Red light leaves only differences of value, so the room is pale with dark things in it.
    glow = "#ff6434"
    paper = papers.printed("trumpeter", "star", "#dcc0a8", "#a8806c", 0.6)
    room = Room(stage, FLATS["2b"], Decor(paper, papers.PALE_BOARDS, "#8f2c30", woodwork="#8a5c48", door="#c8a888"))
    room.lamp("#c0362c", glow, 700, taper=0.75)
    room.bed(MIDDLE_SIDE, "#c8a060")
    room.stove(2.3)
    # He plays in front of the pale door, and not the dark piano.
    room.spot("trumpet", (1.7, 1.25, 115))
    room.spot("smoke phone", (1.9, 0.5, WINDOW))
    table = (3.6, 0.55, 0)
    room.put(table, kit.round_table, 0.34, CREAM, 0.1)
    room.spot("eat", room.seat(table, 0.34, IN, BLACK, "#c8843c"))
    room.pair("dance", 2.2, 1.75, 0.9)
    room.armchair("read tea", (0.75, 0.75, 240), "#c8843c")
    room.put(room.back(2.02), own.piano)
    room.put(room.back(3.04), own.double_bass)
    room.put(room.side(1.5), kit.chest, OAK, 0.65, 0.75, 2)
    room.dress((0.22, 1.5, 230), 0.75, kit.gramophone)
    room.standard_lamp((1.6, 3.62, 0), "#c0362c", 1.25, 0.45, glow)
    room.dress((2.55, 3.62, 0), 1.25, kit.bottle)
    room.dress((3.75, 0.5, 0), TABLE, kit.pile, 4, (BLACK, CREAM, RED), (0.3, 0.04, 0.3))
    room.dress((2.2, 1.8, 0), 0, kit.rug, 2.2, 1.6, (BLACK, CREAM, "#a8806c"))
    room.picture(room.back(2.25), 2.0, "jazz", 0.85, 1.0, CREAM)
    for d, y, label in ((1.2, 2.05, CREAM), (1.7, 2.25, GILT), (2.2, 1.95, CREAM), (2.7, 2.2, GILT)):
        room.dress(room.side(d), y, own.record, label)
    return room


def clerk(stage: Stage) -> Room:
    paper = papers.striped("clerk", ["#c4c8b0", "#c4c8b0", "#c4c8b0", "#8f9c88"], 0.06)
    room = Room(stage, FLATS["2c"], Decor(paper, papers.DARK_BOARDS, "#3f5c4c", "#a8784c", OAK, "#c8a878"))
    room.lamp("#4c8860", "#ffc878", taper=0.3)
    room.bed(MIDDLE_SIDE, "#7c8490")
    room.stove(2.15)
    desk = (0.85, 0.7, 0)
    room.put(desk, kit.table, 0.8, 0.9, WALNUT, "#3f6c4c")
    room.spot("type eat", room.seat(desk, 0.4, OUT, WALNUT, "#3f5c4c"))
    room.dress((0.6, 0.4, 0), TABLE, kit.pile, 3, (RED, "#2f5c7c"))
    room.armchair("read tea", (3.45, 0.75, 125), "#7a4630")
    room.ironing((1.95, 2.3, IN), "#c4c8b0")
    room.spot("sweep phone", (2.4, 1.25, WINDOW))
    room.put(room.back(3.0), own.longcase_clock)
    room.on_door(1.8, own.hat, BLACK, 0.15, BLACK)
    room.put(room.back(2.1), kit.bookcase, 1.25, 2, seed=4)
    for u in (1.68, 2.1, 2.52):
        room.picture(room.back(u), 1.35, "stamps", 0.28, 0.38, CREAM)
        room.dress(room.back(u), 1.9, kit.clock, 0.18)
    for u in (1.89, 2.31):
        room.dress(room.back(u), 2.3, kit.clock, 0.16, GILT)
    room.dress(room.side(2.15), 1.9, kit.clock, 0.3, BLACK)
    room.picture(room.side(2.95), 1.7, "calendar", 0.5, 0.62)
    return room


def newlyweds(stage: Stage) -> Room:
    paper = papers.printed("newlyweds", "dot", "#94c0cc", "#eef0e0", 0.36)
    room = Room(stage, FLATS["2d"], Decor(paper, papers.PALE_BOARDS, "#ecc850"))
    room.lamp("#ecc850")
    room.bed(END_BACK, "#e88c90", WHITE)
    room.bed(END_SIDE, "#3560a0", WHITE)
    room.stove(1.65, "#f0d880")
    table = (1.75, 0.55, 0)
    room.put(table, kit.round_table, 0.38, WHITE)
    hers, his = (room.seat(table, 0.38, facing, WHITE, "#d2463a") for facing in (IN, OUT))
    room.spot("eat knit tea", hers)
    room.spot("eat read", his)
    room.spot("dine", hers, his)
    room.dress((1.75, 0.28, 0), TABLE, kit.flowers)
    room.pair("dance", 2.05, 1.6, 0.9)
    room.pair("quarrel", 2.0, 1.6, 1.1)
    room.spot("sweep phone", (2.2, 1.7, 215))
    room.spot("smoke", (3.2, 1.2, 200))
    room.put((0.3, 2.42, IN), own.cartons, 2)
    room.dress((0.3, 2.42, 225), 0.76, kit.gramophone)
    room.put((2.55, 3.45, WINDOW), own.cartons, 3)
    room.put((0.35, 0.6, WINDOW), own.cartons, 2, "#e88c90", WHITE)
    room.dress((2.1, 1.9, 0), 0, kit.rug, 2.0, 1.3, ("#d2463a", WHITE, "#3560a0"))
    room.dress(room.back(1.5), 2.6, own.bunting, 3.0)
    room.dress(room.side(2.2), 2.6, own.bunting, 3.1)
    room.dress(room.back(0.65), 1.6, own.lifebuoy)
    room.picture(room.back(1.6), 1.6, "wedding", 0.65, 0.6, WHITE)
    room.picture(room.side(1.5), 1.7, "ship", 0.8, 0.55, OAK)
    return room


def writer(stage: Stage) -> Room:
    paper = papers.printed("writer", "leaf", "#b0a868", "#8a8a4c")
    room = Room(stage, FLATS["3a"], Decor(paper, papers.DARK_BOARDS, "#7a4a34", woodwork=OAK))
    room.lamp("#c8b078")
    room.bed(END_SIDE, "#7a4a34")
    room.stove(1.95, "#b8b0a0")
    desk = (3.0, 0.55, 0)
    room.put(desk, kit.table, 0.85, 0.85, WALNUT)
    room.spot("type eat", room.seat(desk, 0.425, IN, WALNUT, RED))
    room.dress((3.28, 0.3, 0), TABLE, kit.pile, 7, (WHITE, CREAM), (0.24, 0.05, 0.3))
    room.armchair("read tea", (0.7, 0.65, 268), "#8f3a30", 1.15)
    room.spot("smoke phone", (1.9, 1.5, 215))
    room.put(room.back(0.85), kit.bookcase, 1.0, 6, seed=1)
    room.put(room.back(1.95), kit.bookcase, 1.0, 5, seed=2)
    room.dress((1.95, 3.62, 0), 2.0, kit.pile, 5)
    room.dress((0.7, 3.62, 215), 2.38, own.cat, BLACK)
    room.put((0.25, 2.7, 0), kit.pile, 12, (WHITE, CREAM, RED, WHITE, "#2f5c7c"), (0.34, 0.12, 0.28))
    room.dress((1.5, -0.12, 0), 0.45, kit.pile, 4)
    room.picture(room.side(1.75), 1.72, "notes", 1.0, 0.85, OAK)
    room.picture(room.side(3.05), 2.0, "notes", 0.8, 0.7)
    room.dress(room.side(2.0), 2.42, kit.shelf, 1.5)
    room.dress(room.side(2.0), 2.42, kit.books, 1.45, 7)
    return room


def singer(stage: Stage) -> Room:
    paper = papers.printed("singer", "fan", "#a87cac", "#d8b4b0")
    room = Room(stage, FLATS["3b"], Decor(paper, papers.DARK_BOARDS, "#b03860", woodwork="#e8d8c0"))
    lamp = room.lamp("#f0b8c0", "#ffc078", taper=0.7)
    room.bed(MIDDLE_SIDE, "#e88cac", GILT, bars=True)
    room.stove(1.95, "#f0c8c8")
    table = (1.55, 0.55, 0)
    room.put(table, kit.round_table, 0.38, WHITE, 0.35)
    outer, inner = (room.seat(table, 0.38, facing, GILT, "#b03860") for facing in (IN, OUT))
    room.spot("eat", outer)
    room.spot("dine", outer, inner)
    room.dress((1.55, 0.8, 0), TABLE, kit.flowers, "#d82c40", GILT)
    room.armchair("read tea", (3.6, 0.75, 125), "#3f8c8c", 1.15)
    room.spot("phone smoke", (2.6, 1.55, 160))
    room.dress((2.2, 2.2, 0), 0, kit.rug, 2.0, 1.4, (WHITE, "#e88cac"))
    room.put(room.back(1.9), own.vanity)
    with room.at(room.back(1.9), mesh=lamp) as m:
        own.mirror_bulbs(m, glowing(WHITE, WARM, 2.5))
    room.put((3.05, 3.72, WINDOW), own.screen)
    room.picture(room.side(2.3), 1.95, "diva", 1.1, 1.2, GILT)
    room.on_door(2.0, own.garment, "#e0b8c8", 1.6)
    room.dress((3.05, 3.8, WINDOW), 2.35, own.hat, BLACK, 0.3)
    room.picture(room.back(0.67), 2.48, "gentleman", 0.28, 0.32, GILT)
    return room


def colonel(stage: Stage) -> Room:
    paper = papers.printed("colonel", "lily", "#7ca074", "#b4bc80", 0.55)
    room = Room(stage, FLATS["3c"], Decor(paper, papers.DARK_BOARDS, "#8f2c30", WALNUT, OAK, PINE))
    room.lamp("#4c8860", taper=0.25, candela=440)
    room.bed(MIDDLE_SIDE, "#6c7058", BLACK, bars=True)
    room.stove(2.35, "#9aa090")
    # Turned so that no player sits in line with another.
    table = (1.75, 1.2, -10)
    room.put(table, kit.table, 0.8, 0.8, WALNUT, "#3c8050")
    seats = [room.seat(table, 0.4, facing - 10, WALNUT, RED) for facing in (IN, OUT, WINDOW, 0)]
    room.spot("cards", *seats)
    room.spot("eat type", seats[0])
    room.armchair("read tea", (3.75, 0.65, 110), "#8a4a2c", 1.15)
    room.spot("smoke", (2.95, 0.5, WINDOW))
    room.spot("phone", (2.9, 2.1, 165))
    room.put(room.back(2.2), own.fireplace)
    room.dress(room.back(2.2), 2.0, own.antlers)
    for u in (1.7, 2.7):
        room.dress(room.back(u), 1.2, own.trophy, 0.3)
    room.on_door(1.6, own.sabres)
    room.picture(room.back(3.0), 1.95, "gentleman", 0.36, 0.48, GILT)
    room.put((0.35, 0.5, 0), own.globe)
    room.picture(room.side(2.45), 1.95, "campaign", 1.9, 1.1, OAK)
    room.picture(room.back(0.67), 2.5, "hills", 0.7, 0.3, GILT)
    return room


def lodgers(stage: Stage) -> Room:
    paper = papers.striped("lodgers", ["#98a4ac", "#8894a0"], 0.22)
    room = Room(stage, FLATS["3d"], Decor(paper, papers.GREY_BOARDS, "#7c8490", woodwork="#8a8070"))
    room.lamp(CREAM, "#ffcc80", 400, taper=0.1)
    room.bed(END_BACK, "#7c8490", BLACK, bars=True)
    room.bed(END_SIDE, "#8a5c48", BLACK, bars=True)
    room.stove(1.5, "#b8b8b0")
    table = (2.0, 0.55, 0)
    room.put(table, kit.table, wood=PINE)
    outer, inner = (room.seat(table, 0.4, facing, PINE, "#7c8490") for facing in (IN, OUT))
    room.spot("eat type tea", outer)
    room.spot("eat read", inner)
    room.spot("cards", outer, inner)
    room.spot("smoke phone sweep", (2.3, 1.6, 215))
    room.put(room.side(2.35), kit.chest, OAK, 0.8, 1.1, 4)
    room.dress((0.22, 2.35, 245), 1.1, kit.radio)
    room.put(room.back(2.62), kit.wardrobe)
    room.dress((2.6, 3.52, WINDOW), 1.85, own.luggage, (OAK, "#4a5c70"))
    room.put((0.45, 0.4, WINDOW), own.luggage, (WALNUT, "#b89058", "#4a5c70", OAK, RED))
    room.dress(room.back(1.45), 1.95, kit.shelf, 1.0)
    room.dress((1.45, 3.58, WINDOW), 1.95, own.luggage, ("#b89058",))
    room.dress(room.back(0.5), 2.1, own.garment, "#b89c68", 1.1)
    room.dress(room.side(2.55), 2.15, own.hat, "#5c5850", 0.17)
    room.picture(room.side(1.75), 1.9, "calendar", 0.45, 0.58)
    room.picture(room.side(3.2), 1.9, "mirror", 0.4, 0.55, WALNUT)
    return room


def build(stage: Stage) -> None:
    for furnish in (
        grocers,
        widow,
        boxer,
        nurse,
        painter,
        trumpeter,
        clerk,
        newlyweds,
        writer,
        singer,
        colonel,
        lodgers,
    ):
        furnish(stage).finish()
