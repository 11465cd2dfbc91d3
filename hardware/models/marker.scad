// A floor marker: a low disc that glows round its rim, so that it shows between children's feet.
// Print it in a translucent plastic. The pockets open downwards, and a rubber pad closes them.

include <common.scad>

part = "picture";  // [picture, disc, clash]

cable = [4.4, 2.2];  // flat twin: width and thickness

/* [Hidden] */
thickness = 9;
rim = 108;  // fits a 220 mm printer
flat = 96;  // from here the top slopes down, to leave no edge to trip on
picture = 186;  // the markers that `hopbox print` makes
recess = 1;  // the paper, and a clear film over it
leds = [0:40:359];
led_from = 88;
cable_angle = 20;  // between two LEDs

module disc() difference() {
    rotate_extrude($fa = 2) polygon([
        [0, 0], [rim, 0], [rim, 1.5], [flat, thickness],
        [picture / 2 + 0.5, thickness], [picture / 2 + 0.5, thickness - recess],
        [0, thickness - recess]
    ]);
    translate([0, 0, -nudge]) pockets();
}

// All are narrow, so that a foot always rests on solid plastic.
module pockets() {
    rotate_extrude() translate([led_from - 8, 0]) square(4);  // wires and resistors
    for (angle = leds) rotate(angle) translate([led_from - 6, -led_flange / 2 - 0.25, 0])
        cube([6 + led_length + 0.5, led_flange + 0.5, led_flange + 0.3]);
    rotate(cable_angle) {
        // The bridge, and a cable tie that is too wide to follow the cable out.
        translate([54, -7.5, 0]) cube([20, 15, 5]);
        translate([60, -cable.x / 2 - 0.2, 0]) cube([rim, cable.x + 0.4, cable.y + 0.3]);
    }
    rotate(cable_angle - 4.5) translate([70, -2, 0]) cube([12, 4, 4]);  // bridge to ring
}

module electrics() translate([0, 0, 0.05]) {
    for (angle = leds) rotate(angle) translate([led_from, 0, led_flange / 2]) rotate([0, 90, 0])
        color("#ff8c1a") {
            cylinder(d = led_flange, h = 1);
            cylinder(d = 5, h = led_length);
        }
    color("#333") rotate(cable_angle) {
        translate([56, -3.5, 0]) cube([9, 7, 3.5]);
        translate([68, -cable.x / 2, 0]) cube([65, cable.x, cable.y]);
    }
}

if (part == "disc") disc();
if (part == "clash") intersection() { disc(); electrics(); }
if (part == "picture") {
    color("#ffe7a8") render() disc();
    color("#7fdbe8") translate([0, 0, thickness - recess]) cylinder(d = picture, h = 0.3);
    translate([235, 0, thickness]) rotate([180, 0, 0]) {
        color("#ffe7a8") render() disc();
        electrics();
    }
}
