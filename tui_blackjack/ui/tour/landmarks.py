"""A small picture for each stop of the tour, in pixels that are half a cell high."""

WIDTH, HEIGHT = 11, 10

NIGHT, GOLD = "#0e1016", "#e9c46a"  # whatever the theme

# A full stop is sky.
PAINTS = {
    "w": "card",
    "s": f"card/{NIGHT}/35",
    "d": f"{NIGHT}/card/36",
    "y": GOLD,
    "o": f"{GOLD}/chip_5/40",
    "r": "chip_5",
    "g": "chip_25",
    "b": "split",
    "n": f"split/{NIGHT}/45",
    "p": "chip_500",
    "t": f"rail/{GOLD}/25",
}

# Five pictures side by side, twice: a house, a pyramid, a neon sign, mountains and a liner;
# a tower, a pagoda, a tram, a big wheel and a needle.
_SHEETS = (
    """
    ........... .....w..... ..y.y.y.y.. ...w....... ...s..s....
    ...r..s.... .....w..... .rrrrrrrrr. ..www...... ....s..s...
    ..rrr.s..g. .....y..... yrwwwrwwwry ..wwws..w.. ....r..r...
    .rrrrrr.ggg ....yyo.... .rrrwrrrwr. .swsssdwww. ....r..r...
    rrrrrrrrggg ...yyyoo... yrrwrrrwrry .ssssddswsd ..wwwwwww..
    .wwwwww.ggg ...ooott... .rrwrrrwrr. ssssdddssdd .wbwbwbwbw.
    .wywwyw..t. ..yyyyooo.. .rrrrrrrrr. sgssddsssgd nwwwwwwwwwn
    .wwwwww..t. .oooootttt. ..y.s.s.y.. gggddgssggg nnnnnnnnnnn
    .wwtwww..t. yyyyyyooooo ....s.s.... gggdgggsggg .rrrrrrrrr.
    gwwtwwwgggg yyyyppooooo ..ppppppp.. dtdddtdddtd bwbbbwbbbwb
    """,
    """
    .....w..... .....y..... sssssssssss ....sps.... .....r.....
    .....y..... ...ggggg... .....d..... ..rs.s.sb.. .....w.....
    .....y..... ....ryr.... ....d...... .s.d.s.d.s. ...ooooo...
    .....o..... .g..rrr..g. .wwwwwwwww. .s..dsd..s. .wwwwwwwww.
    ....yyy.... ..ggggggg.. ggggggggggg .gsssysssg. ...byyyb...
    ....o.o.... ...ryryr... gbgbbgbbgbg .s..dwd..s. ....www....
    ...yyyyy... g..rrrrr..g gbgbbgbbgbg .s.dw.wd.s. .....w.....
    ...oo.oo... .ggggggggg. yyyyyyyyyyy ..bsw.wsr.. .....w.....
    ..yy...yy.. ..ryrtryr.. ggggggggggg ...wspsw... ....wsw....
    .yy.....yy. ..rrrtrrr.. .ss.....ss. ttttttttttt .g.ww.ww.g.
    """,
)

LANDMARKS = tuple(
    picture
    for sheet in _SHEETS
    for picture in zip(*(row.split() for row in sheet.strip().splitlines()), strict=True)
)
