// The enclosure and its panel.
// Places are given as on the circuit board: x from its left edge, y from its rear edge towards
// the player. Heights are from the enclosure's floor.

include <common.scad>

part = "picture";  // [picture, enclosure, panel, clash]

/* [Display: modules vary, so measure yours] */
oled_board = [71, 43.5];
oled_window = [57, 29.5];
oled_thickness = 4;  // glass and circuit board
oled_window_shift = 0;  // from the middle of its board, towards the player

/* [Hidden] */
wall = 3;  // also the panel, which the snap-in keys need between 2.4 and 3.5
left = -1;
right = 186;  // leaves room to lower the board in and slide its jack through the left wall
rear = -1;
front = 176;
height = 92;
corners = [for (x = [left - 4, right + 4], y = [rear - 4, front + 4]) [x, y]];

pi_under = 4;
board_under = 16.4;
board_top = 18;
board_holes = [[5, 5], [155, 5], [5, 115], [88, 115]];
pi_holes = [for (x = [98.5, 156.5], y = [67.5, 116.5]) [x, y]];

oled = [52, 28];
// Each key: place, hole, bezel, depth with its leads, width under the panel, colour.
keys = concat(
    [
        for (key = [0:5]) [
            [21 + 37 * (key % 3), 78 + 48 * floor(key / 3)], 30, 33.2, 45, 30,
            ["#ffa8c5", "#c9b2ff", "#ffb562", "#8ecbff", "#ff9d8f", "#9fe0a0"][key]
        ]
    ],
    [
        [[149, 140], 25, 61, 65, 36, "#1fa055"],  // GO is deep, so it stands in front of the board
        [[165, 78], 30, 33.2, 45, 30, "#d8382e"],  // STOP
        [[130, 78], 24, 27, 42, 24, "#17324d"]  // UNDO
    ]
);

module at(place, z = 0) translate([place.x, -place.y, z]) children();

module block(x, y, z) translate([x[0], -y[1], z[0]]) cube([x[1] - x[0], y[1] - y[0], z[1] - z[0]]);

// A rod along x, from the outside of the left wall.
module from_left(y, z, diameter, length)
    at([left - wall - 1, y], z) rotate([0, 90, 0]) cylinder(d = diameter, h = length);

// The screw posts stand outside the walls, where they are in the way of nothing.
module outline() {
    translate([left - wall, -front - wall])
        square([right - left + 2 * wall, front - rear + 2 * wall]);
    for (corner = corners) translate([corner.x, -corner.y]) circle(d = 11);
}

module enclosure() {
    difference() {
        translate([0, 0, -wall]) linear_extrude(height + wall) outline();
        block([left, right], [rear, front], [0, height + 1]);
        for (corner = corners) at(corner, height - 14) cylinder(d = m3_pilot, h = 15);
        block([13, 147], [rear - wall - 1, 0], [board_top - 1, board_top + 13]);  // floor plugs
        block([right - 1, right + wall + 1], [63, 121], [pi_under - 1, 24]);  // the Pi's USB
        from_left(62, board_top + 6.5, 12, wall + 2);  // 12 V
        from_left(102, board_top + 7, 10, wall + 2);  // hourglass
        vents();
    }
    for (hole = board_holes) at(hole, -nudge) post(7, m3_pilot, board_under);
    // The Pi hangs from the board. These cups take its screws' heads and the push of a plug.
    for (hole = pi_holes) at(hole, -nudge) post(7.4, 5.4, pi_under);
}

module post(outside, hole, tall) linear_extrude(tall) difference() {
    circle(d = outside);
    circle(d = hole);
}

// Air comes in low beside the power resistors and leaves high, as does the buzzer's sound.
// The panel has no vents, so that a spilt drink does not run straight in.
module vents() {
    for (y = [12:6:48], z = [8, 56])
        block([left - wall - 1, right + wall + 1], [y, y + 2.5], [z, z + 26]);
    for (x = [16:8:170]) block([x, x + 2.5], [rear - wall - 1, 0], [56, 82]);
}

module panel() {
    difference() {
        translate([0, 0, height]) linear_extrude(wall) outline();
        for (corner = corners) at(corner, height - 1) cylinder(d = m3_free, h = wall + 2);
        for (key = keys) at(key[0], height - 1) cylinder(d = key[1] + 0.2, h = wall + 2);
        at(oled + [0, oled_window_shift], height - nudge)
            linear_extrude(wall + 2 * nudge, scale = 1.1) square(oled_window, center = true);
        oled_clamps() cylinder(d = m3_pilot, h = oled_thickness + wall - 1);
    }
    oled_clamps() post(5.6, m3_pilot, oled_thickness + nudge);
}

// A washer on each of these holds an edge of the display, wherever its own holes are.
module oled_clamps() for (x = [-1, 1], y = [-1, 1])
    at(oled + [x * (oled_board.x / 2 + 3), y * oled_board.y / 4], height - oled_thickness)
        children();

// Stand-ins for the bought parts, at their full size with plugs and leads.
module electronics() {
    gap = 0.05;
    color("#1d7a46") block([0, 160], [0, 120], [board_under + gap, board_top]);
    color("#2fa15f") block([95, 180], [64, 120], [pi_under + gap, pi_under + 1.4]);
    color("silver") block([161, 205], [65, 119], [pi_under + 1.4, pi_under + 17.4]);
    color("#444") from_left(62, board_top + 6.5, 11, 18);
    color("#444") from_left(102, board_top + 7, 9, 18);
    for (socket = [0:12]) color("#57c46b")
        let (x = 19.04 + 10.16 * socket)
            block([x - 4.25, x + 4.25], [-16, 9], [board_top, board_top + 11.1]);
}

module tallest_parts() block([0, 160], [10, 120], [board_top, board_top + 26]);

module controls() {
    for (key = keys) color(key[5]) {
        at(key[0], height + wall + 0.05) cylinder(d = key[2], h = 3);
        at(key[0], height + wall + 3) cylinder(d1 = key[2] * 0.8, d2 = key[2] * 0.74, h = 4);
        at(key[0], height - key[3]) cylinder(d = key[4], h = key[3] - 0.05);
    }
    color("#101820") at(oled, height - 22) linear_extrude(21.95) square(oled_board, center = true);
}

if (part == "enclosure") translate([0, 0, wall]) enclosure();
if (part == "panel") translate([0, 0, height + wall]) rotate([180, 0, 0]) panel();
if (part == "clash") {
    intersection() {
        union() { enclosure(); panel(); }
        union() { electronics(); tallest_parts(); controls(); }
    }
    intersection() {
        controls();
        union() { electronics(); tallest_parts(); }
    }
}
if (part == "picture") {
    color("#3fb3d9") render() enclosure();
    color("#fff3d6") render() panel();
    controls();
    // A second one, open and seen from behind.
    translate([420, -100, 0]) rotate(180) {
        color("#3fb3d9") render() enclosure();
        electronics();
    }
}
