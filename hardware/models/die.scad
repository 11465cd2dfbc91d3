// The electronic die: a cube with an LED in each pip, and the Pico under its lid.

include <common.scad>

part = "picture";  // [picture, body, lid, clash]

cable_slot = 7.5;  // passes the cable's boot, and stops the plug's body

/* [Hidden] */
side = 80;
wall = 3;
rounding = 6;
half = side / 2;
seam = half - rounding;  // the lid is everything above this
screws = [for (x = [-1, 1], y = [-1, 1]) [x, y] * (half - 8)];

pico = [51, 21, 1];
pico_x = -10.5;  // leaves 22 for the plug
pico_z = seam - 5;
plug_z = pico_z - pico.z - 1.3;

// How each face is turned from the top. Opposite faces add up to seven, and 4 is the lid.
turns = [[-90, 0, 0], [0, 90, 0], [180, 0, 0], [0, 0, 0], [0, -90, 0], [90, 0, 0]];
body_faces = [1, 2, 3, 5, 6];
pips = [
    [[0, 0]],
    [[-1, -1], [1, 1]],
    [[-1, -1], [0, 0], [1, 1]],
    [[-1, -1], [-1, 1], [1, -1], [1, 1]],
    [[-1, -1], [-1, 1], [0, 0], [1, -1], [1, 1]],
    [[-1, -1], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 1]]
];

module each_pip(faces) for (face = faces, pip = pips[face - 1])
    rotate(turns[face - 1]) translate([pip.x * 19, pip.y * 19, half]) children();

// The LED's flange stops on this cone, so that its tip stays below the face.
module seat() translate([0, 0, -led_length])
    cylinder(d1 = 7, d2 = 17, h = led_length - wall + nudge, $fn = 12);

module pip() rotate_extrude($fn = 20) polygon([
    [0, -led_length - 1], [led_hole / 2 + 0.05, -led_length - 1], [led_hole / 2 + 0.05, -2.5],
    [4.5, -2.5], [7, nudge], [0, nudge]
]);

// The rounded cube between two heights.
module slice(from, to) intersection() {
    hull() for (x = [-1, 1], y = [-1, 1], z = [-1, 1])
        translate([x, y, z] * seam) sphere(rounding, $fn = 20);
    translate([-side, -side, from]) cube([2 * side, 2 * side, to - from]);
}

module body() difference() {
    union() {
        difference() {
            slice(-side, seam - 0.05);
            translate([0, 0, wall - half]) linear_extrude(side) difference() {
                square(side - 2 * wall, center = true);
                for (screw = screws) translate(screw) offset(2) square(7, center = true);
            }
        }
        each_pip(body_faces) seat();
    }
    each_pip(body_faces) pip();
    for (screw = screws) translate([screw.x, screw.y, seam - 12]) cylinder(d = m3_pilot, h = 13);
    hull() for (z = [plug_z, half])
        translate([half - wall - 1, 0, z]) rotate([0, 90, 0]) cylinder(d = cable_slot, h = 6);
}

module lid() {
    difference() {
        union() {
            slice(seam, side);
            each_pip([4]) seat();
        }
        each_pip([4]) pip();
        for (screw = screws) translate([screw.x, screw.y, half - 3]) screw_hole(4, 4);
    }
    for (x = [-23.5, 23.5], y = [-5.7, 5.7]) translate([pico_x + x, y, pico_z])
        linear_extrude(seam - pico_z + nudge) difference() {
            circle(d = 4.4);
            circle(d = m2_pilot);
        }
}

module pico_and_plug() {
    color("#1d7a46") translate([pico_x, 0, pico_z - 0.55]) cube(pico, center = true);
    color("#333") translate([pico_x + 36.5, 0, plug_z]) cube([20, 11, 8], center = true);
    color("#333") translate([30, 0, plug_z]) rotate([0, 90, 0]) cylinder(d = 4, h = 30);
}

module upside_down() translate([0, 0, half]) rotate([180, 0, 0]) children();

if (part == "body") translate([0, 0, half]) body();
if (part == "lid") upside_down() lid();
if (part == "clash") {
    intersection() { union() { body(); lid(); } pico_and_plug(); }
    intersection() { body(); lid(); }
}
if (part == "picture") {
    color("#fff3d6") translate([0, 0, half]) render() body();
    color("#e8403a") translate([0, 0, half])
        each_pip(body_faces) translate([0, 0, -3.4]) sphere(d = 5);
    translate([100, 10, 0]) upside_down() {
        color("#fff3d6") render() lid();
        pico_and_plug();
    }
}
