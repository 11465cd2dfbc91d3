"""What Linux's key codes mean to the box. A code is a place on the keyboard, in any layout."""

ESC, BACKSPACE, ENTER, SPACE, KP_PLUS, KP_0, KP_ENTER = 1, 14, 28, 57, 78, 82, 96
PAGE_UP, LEFT, RIGHT, PAGE_DOWN = 104, 105, 106, 109
SHIFT, TOP_ROW_0 = 42, 11
BLANKS = (48, 52)  # B and the full stop: a clicker's third key sends one, to blank the slide

# The first code of each run of keys, and what a US keyboard prints on them. The keypad comes last.
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./", SPACE: " "}
_KEYPAD = {55: "*", 71: "789-456+1230.", 98: "/"}
CHARACTERS = {
    code: character
    for first, row in (_ROWS | _KEYPAD).items()
    for code, character in enumerate(row, first)
}
LETTERS = frozenset(code for code, character in CHARACTERS.items() if character.isalpha())
ENTERS = frozenset((ENTER, KP_ENTER))
CTRLS = frozenset((29, 97))
LINE_ENDS = frozenset((36, 50))  # J and M, which with Ctrl are a line feed and a carriage return
MODIFIERS = CTRLS | {SHIFT, 54, 56, 100, 125, 126}  # and Shift, Alt and Meta
LOCKS = frozenset((58, 69, 70))  # Some keypads wrap every digit in two presses of Num Lock.

# BTN_0 and on, a joystick's and a gamepad's, a D-pad's, and an encoder's further ones.
# A mouse's buttons and a touch pad's lie between them.
GAME_BUTTONS = frozenset(
    (*range(0x100, 0x10A), *range(0x120, 0x140), *range(0x220, 0x224), *range(0x2C0, 0x2E8))
)

BUTTONS = {
    **{code: character for code, character in CHARACTERS.items() if character in "123456"},
    **dict.fromkeys((ENTER, KP_ENTER, SPACE, PAGE_DOWN, RIGHT), "go"),
    **dict.fromkeys((BACKSPACE, PAGE_UP, LEFT), "undo"),
    **dict.fromkeys((KP_0, TOP_ROW_0, ESC, *BLANKS), "stop"),
    KP_PLUS: "hourglass",
}
