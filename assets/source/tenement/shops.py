"""The grocer's and the cafe, inside and out. They are seen from above, so their life is kept near the glass."""

import furniture as kit
from furniture import COUNTER, CREAM, OAK, TABLE, WALNUT
from modelling import Material, Mesh, Texture, shade, textures
from PIL import Image, ImageDraw, ImageFilter

from . import artwork, facade, papers, plan, shell
from . import belongings as own
from .plan import CAFE, FRONT, IN, OUT, SHOP, WINDOW, Bay
from .room import COUNTER_GAP, Room, ahead
from .shell import Decor
from .stage import WARM, Stage, glowing

GREEN, WINE, RED, NEON = "#2f6248", "#33303c", "#b8362c", "#ff3020"
FASCIA_BOTTOM, FASCIA_TOP = 3.46, 4.08


def build(stage: Stage) -> None:
    _grocery(stage)
    _cafe(stage)
    _front(stage, SHOP, GREEN, GREEN)
    _front(stage, CAFE, WINE, RED)
    _grocers_sign(stage)
    _neon(stage)


def _counter(room: Room, u: float, body: str, top: str) -> None:
    """A counter that runs back from the window, so that both sides of it are in profile."""
    stand = (u, 1.05, IN)
    room.put(stand, own.counter, 1.7, body, top)
    room.spot("serve", ahead(stand, -0.28 - COUNTER_GAP))


def _grocery(stage: Stage) -> None:
    floor = papers.chequer("shop", "#c8bc98", "#8ca07c", 0.45)
    room = Room(stage, SHOP, Decor(papers.tiled("shop", "#e4dcc0", "#b0a888"), floor, dado=GREEN, woodwork=OAK))
    for u in (2.0, 5.3):
        room.lamp("#4c8860", "#ffc878", 420, u, taper=0.2)
    _counter(room, 2.1, OAK, "#d8c8a0")
    room.dress((2.1, 1.65, IN), COUNTER, own.till)
    for d, colour in ((0.32, "#d2463a"), (0.55, "#e2b040")):
        room.dress((2.1, d, 0), COUNTER, kit.jar, colour, 0.24)
    room.spot("shop", (2.78, 1.05, OUT))
    room.spot("shop", (5.55, 1.05, IN))
    room.put((6.25, 1.05, OUT), own.stall, ("#e8c838", "#c8382c"))
    room.pair("gossip", 4.15, 0.8, 1.0)
    room.spot("sweep", (4.2, 1.4, 200))
    for stand in (*(room.back(u) for u in (1.1, 2.5, 3.9, 5.3)), room.side(1.9)):
        room.put(stand, kit.shelving, 1.3, [0.1, 0.5, 0.9, 1.3, 1.7], OAK, 0.26)
        room.picture(ahead(stand, 0.14), 0.88, "tins", 1.3, 1.6)
    room.put((6.6, 2.8, 0), own.barrel)
    room.put((0.4, 0.45, 0), own.barrel, "#e4dcc0")
    room.picture(room.side(0.75), 1.6, "soap", 0.7, 0.85)
    room.dress((0.85, 0.15, WINDOW), 3.0, own.sausages, 5)
    room.finish()
    m = stage.part("ground-floor")
    for x, colours in ((-9.3, ("#c8382c", "#e88c28", "#78a840")), (-6.4, ("#e8c838", "#7a3a78", "#c8382c"))):
        with m.at((x, plan.PAVEMENT, FRONT + 0.35), 180):
            own.stall(m, colours)
        stage.collision.span((x - 1.02, 0, FRONT), (x + 1.02, 0.85, FRONT + 0.58))


def _cafe(stage: Stage) -> None:
    paper = papers.printed("cafe", "diamond", "#e8cc98", "#d8ac70")
    room = Room(
        stage, CAFE, Decor(paper, papers.chequer("cafe", "#c8b898", "#9c8870", 0.45), dado="#4c8c88", woodwork=WALNUT)
    )
    for u in (2.3, 5.4):
        room.lamp(RED, WARM, 420, u)
    _counter(room, 1.55, RED, "#c4c8cc")
    room.dress((1.55, 1.68, 0), COUNTER, own.urn)
    room.dress((1.55, 0.4, 0), COUNTER, kit.pile, 3, ("#f0d8a0", "#8a4a2c"), (0.24, 0.05, 0.24))
    small, large = (3.25, 0.6, 0), (5.6, 1.0, 35)
    room.put(small, kit.round_table, 0.38, "#f4f1e6")
    room.dress((3.25, 0.35, 0), TABLE, kit.bottle)
    pair = [room.seat(small, 0.38, facing, WALNUT, RED) for facing in (IN, OUT)]
    room.spot("dine", *pair)
    room.put(large, kit.round_table, 0.42, "#f4f1e6")
    four = [room.seat(large, 0.42, 35 + facing, WALNUT, RED) for facing in (IN, OUT, WINDOW)]
    room.spot("cards", *four)
    for seat in (*pair, four[0], four[2]):
        room.spot("tea eat read", seat)
    room.spot("sweep", (3.4, 1.7, 200))
    for d in (1.45, 1.9):
        room.dress((2.02, d, 0), 0, kit.stool, RED)
    with room.at(room.back(3.9), mesh=stage.part("lamp-cafe")) as m:
        own.jukebox(m, glowing("#e0a040", "#ff9838"))
    stage.collision.span(CAFE.point(3.5, 2.75), CAFE.point(4.3, 3.2, 1.4))
    room.put((8.7, 2.85, 0), kit.coat_stand)
    room.put((7.3, 2.8, 0), kit.plant, 0.9)
    for y in (1.15, 1.6):
        room.dress(room.side(1.3), y, own.stocked_shelf, 1.5, (GREEN, "#c8842c", RED, CREAM, GREEN, "#7a4a22"), True)
    room.picture(room.back(1.5), 1.35, "menu", 0.9, 0.7, OAK)
    room.picture(room.back(2.75), 1.35, "diva", 0.5, 0.7, WALNUT)
    room.picture(room.back(5.2), 1.35, "ship", 0.9, 0.6, WALNUT)
    room.finish()


def _front(stage: Stage, bay: Bay, colour: str, stripe: str) -> None:
    """Painted pilasters, a stall riser, the fascia board, an awning and the door."""
    m, paint, gilt = stage.part("ground-floor"), Material(colour), Material("#d2a344")

    def board(u0: float, y0: float, u1: float, y1: float, out: float, material: Material, bevel: float = 0) -> None:
        left, bottom, right, top = bay.rect(u0, y0, u1, y1)
        m.span((left, bottom, FRONT), (right, top, FRONT + out), material, bevel, "-z")

    start, sill, end, head = bay.opening
    ground, top = plan.PAVEMENT - bay.floor, FASCIA_TOP - bay.floor
    for u0, u1 in ((0, start), (end, 7.55), (8.65, 9.0)):
        board(u0, ground, u1, head, 0.08, paint)
        board(u0 + 0.1, 0.6, u1 - 0.1, head - 0.35, 0.1, Material(shade(colour, 1.35)))
        board(u0 - 0.02, head - 0.18, u1 + 0.02, head - 0.1, 0.12, gilt)
    board(start, ground, end, sill - 0.05, 0.04, paint)
    board(start, sill - 0.05, end, sill + 0.01, 0.1, gilt)
    board(7.55, 2.3, 8.65, head, 0.04, paint)
    board(7.55, ground, 8.65, 0, 0.1, facade.STONE)
    board(0, head, 9.0, top, 0.1, paint)
    board(-0.05, top - 0.02, 9.05, top + 0.05, 0.17, paint, 0.02)
    for u in (start + 0.4, end - 0.4):
        left, bottom, right, lintel = bay.rect(u - 0.02, sill, u + 0.02, head)
        m.span((left, bottom, FRONT - 0.1), (right, lintel, FRONT - 0.05), paint, omit="-y +y")
    with m.at((bay.x(8.1), bay.floor + 2.65, FRONT + 0.045), 180):
        m.text(str(48 + 2 * bay.side), (0, 0, 0), 0.28, gilt)
    _awning(m, bay, stripe)
    shell.door(stage, bay.id, bay.doorway, plan.INSIDE + 0.03, -bay.side, -1, stripe, glazed=True)


def _awning(m: Mesh, bay: Bay, colour: str) -> None:
    """Wound almost in: a deeper one would hide the people under it."""
    left, _, right, _ = bay.window
    count = 27
    width = (right - left + 0.3) / count
    for i in range(count):
        x0, x1 = left - 0.15 + i * width, left - 0.15 + (i + 1) * width
        cloth, z = Material(CREAM if i % 2 else colour, double_sided=True), FRONT + 0.42
        m.polygon([(x0, 3.38, z), (x1, 3.38, z), (x1, 3.52, FRONT + 0.1), (x0, 3.52, FRONT + 0.1)], cloth)
        hem = [(x0, 3.29, z), (x0 + width * 0.3, 3.24, z), (x1 - width * 0.3, 3.24, z), (x1, 3.29, z)]
        m.polygon([*hem, (x1, 3.38, z), (x0, 3.38, z)], cloth)


def _grocers_sign(stage: Stage) -> None:
    image = Image.new("RGB", (1024, 64), GREEN)
    image.paste("#f0d078", (250, 9), artwork.lettering("PASTERNAK", artwork.BLOCK, 524, 48))
    for x, words in ((30, "Groceries"), (814, "Provisions")):
        image.paste(CREAM, (x, 12), artwork.lettering(words, artwork.SCRIPT, 180, 40))
    board = textures.from_image("grocer-sign", image)
    # It is lit while the shop is open.
    _fascia(stage.part("lamp-shop"), SHOP, Material(texture=board, emissive=WARM, emissive_texture=board, strength=0.6))


def _fascia(m: Mesh, bay: Bay, material: Material) -> None:
    with m.at((bay.x(4.5), (FASCIA_BOTTOM + FASCIA_TOP) / 2 + 0.02, FRONT + 0.11), 180):
        m.picture((0, 0, 0), (8.6, 0.54), material)


def _neon_material(name: str, tubes: Image.Image) -> Material:
    """Red glass tubes on a dark board, which glow with a halo."""
    board = Image.new("RGB", tubes.size, WINE)
    board.paste("#e86858", mask=tubes)
    glow = Image.new("RGB", tubes.size)
    glow.paste("#98140c", mask=tubes.filter(ImageFilter.GaussianBlur(5)))
    glow.paste("#ff4030", mask=tubes)
    lit: Texture = textures.from_image(f"{name}-lit", glow)
    return Material(texture=textures.from_image(name, board), emissive="#ffffff", emissive_texture=lit, strength=3)


def _neon(stage: Stage) -> None:
    """The name along the fascia, and an upright sign on the pier above it, whose light reddens the pavement."""
    x, bottom, top, half = plan.PIER - 0.1, 4.45, 7.05, 0.31
    at, aim = (x, 3.15, FRONT + 0.7), (x, 0, FRONT + 1.6)
    m = stage.light("neon", at, aim, 420, 6.0, "dark", None, NEON)
    name = Image.new("L", (1024, 64))
    name.paste(255, (270, 4), artwork.lettering("The Late Robin", artwork.SCRIPT, 484, 56))
    for left, words in ((50, "COFFEE"), (824, "SUPPER")):
        name.paste(255, (left, 18), artwork.lettering(words, artwork.BLOCK, 150, 30))
    _fascia(m, CAFE, _neon_material("cafe-name", name))
    upright = Image.new("L", (80, 336))
    ImageDraw.Draw(upright).rounded_rectangle((3, 3, 76, 332), 14, outline=255, width=3)
    for i, letter in enumerate("CAFE"):
        upright.paste(255, (17, 20 + i * 78), artwork.lettering(letter, artwork.BLOCK, 46, 62))
    m.span((x - half - 0.02, bottom - 0.03, FRONT), (x + half + 0.02, top + 0.03, FRONT + 0.2), Material(WINE), 0.03)
    with m.at((x, (bottom + top) / 2, FRONT + 0.21), 180):
        m.picture((0, 0, 0), (2 * half, top - bottom), _neon_material("cafe-upright", upright))
