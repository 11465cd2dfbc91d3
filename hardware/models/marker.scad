// A floor marker: a low disc that glows round its rim, so that it shows between children's feet.
// "ringed" takes a ready-made ring instead, which shines up through the picture.
// Print it in a translucent plastic. The pockets open downwards, and a rubber pad closes them.

include <common.scad>

part = "picture";  // [picture, disc, ringed, clash]

cable = [4.4, 2.2];  // flat twin: width and thickness
ring = [120, 100, 3];  // a ready-made ring: outer and inner diameter, and thickness

/* [Hidden] */
thickness = 8.5;
edge = 1.5;  // the thickness at the rim
rim = 108;  // fits a 220 mm printer
flat = 94;  // from here the top slopes down at 1 in 2, to leave no edge to trip on
picture = 186;  // the markers that `hopbox print` makes
recess = 0.3;  // the paper lies level with the top, and one non-slip tread covers both
leds = [0:40:359];
led_from = 86;
cable_angle = 20;  // between two LEDs
ring_pocket = 5.8;  // the ring lies against its roof, and the cable passes underneath

assert(ring[0] <= 160 && ring[1] >= 70, "the ring must lie between 70 and 160 mm");

// Its child is the pockets.
module disc() difference() {
    rotate_extrude($fa = 2) polygon([
        [0, 0], [rim, 0], [rim, edge], [flat, thickness],
        [picture / 2 + 0.5, thickness], [picture / 2 + 0.5, thickness - recess],
        [0, thickness - recess]
    ]);
    translate([0, 0, -nudge]) children();
}

// All are narrow, so that a foot always rests on solid plastic.
module led_pockets() {
    rotate_extrude() translate([led_from - 8, 0]) square(4);  // wires and resistors
    for (angle = leds) rotate(angle) translate([led_from - 6, -led_flange / 2 - 0.25, 0])
        cube([6 + led_length + 0.5, led_flange + 0.5, led_flange + 0.3]);
    bridge_pocket(led_from - 34);
}

module ring_pockets() {
    rotate_extrude($fa = 2) translate([ring[1] / 2 - 0.5, 0])
        square([(ring[0] - ring[1]) / 2 + 1, ring_pocket]);
    bridge_pocket(ring[1] / 2 - 26);
}

// For the bridge, and a cable tie that is too wide to follow the cable out.
module bridge_pocket(from) rotate(cable_angle) translate([from, 0, 0]) {
    translate([0, -7.5, 0]) cube([20, 15, 5]);
    translate([6, -cable.x / 2 - 0.2, 0]) cube([rim, cable.x + 0.4, cable.y + 0.3]);
    translate([16, -7.5, 0]) cube([12, 3.5, 4]);  // the wires to the lights
}

module bridge_and_cable(from) color("#333") rotate(cable_angle) translate([from, 0, 0.05]) {
    translate([2, -3.5, 0]) cube([9, 7, 3.5]);
    translate([14, -cable.x / 2, 0]) cube([rim - from, cable.x, cable.y]);
}

module led_electrics() {
    for (angle = leds) rotate(angle) translate([led_from, 0, led_flange / 2 + 0.05])
        rotate([0, 90, 0]) color("#ff8c1a") {
            cylinder(d = led_flange, h = 1);
            cylinder(d = 5, h = led_length);
        }
    bridge_and_cable(led_from - 34);
}

module ring_electrics() {
    color("#ff8c1a") rotate_extrude($fa = 2) translate([ring[1] / 2, ring_pocket - ring[2] - 0.05])
        square([(ring[0] - ring[1]) / 2, ring[2]]);
    bridge_and_cable(ring[1] / 2 - 26);
}

module from_below(x) translate([x, 0, thickness]) rotate([180, 0, 0]) children();

if (part == "disc") disc() led_pockets();
if (part == "ringed") disc() ring_pockets();
if (part == "clash") {
    intersection() { disc() led_pockets(); led_electrics(); }
    intersection() { disc() ring_pockets(); ring_electrics(); }
}
if (part == "picture") {
    color("#ffe7a8") render() disc() led_pockets();
    color("#7fdbe8") translate([0, 0, thickness - recess]) cylinder(d = picture, h = recess);
    from_below(235) { color("#ffe7a8") render() disc() ring_pockets(); ring_electrics(); }
    from_below(470) { color("#ffe7a8") render() disc() led_pockets(); led_electrics(); }
}
