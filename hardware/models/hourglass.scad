// The hourglass: two halves round a tilt switch. It has no sand, and stands on either end.

include <common.scad>

part = "picture";  // [picture, front, back, clash]

lead = 3.5;  // the cable's diameter

/* [Hidden] */
half_height = 55;
foot = 6;
waist = 9;
bulb = 26;
switch = [5.2, 12];  // diameter and length
switch_from = 7;  // along the axis, from the waist

function radius(along) = waist + (bulb - waist) * pow(sin(along * 112), 1.5);

// Built lying down, with its axis along y, which is how each half prints.
module glass() rotate([90, 0, 0]) rotate_extrude()
    for (end = [0, 1]) mirror([0, end]) {
        reach = half_height - foot;
        polygon([
            [0, 0],
            for (along = [0:1 / 16:1]) [radius(along), along * reach],
            [bulb + 5, reach], [bulb + 5, half_height - 1], [bulb + 4, half_height],
            [0, half_height]
        ]);
    }

module along_axis(diameter, from, length)
    translate([0, from, 0]) rotate([-90, 0, 0]) cylinder(d = diameter, h = length);

module hollow() {
    along_axis(switch[0] + 0.4, switch_from - 0.2, switch[1] + 0.6);
    along_axis(4, 0, switch_from);
    sphere(d = 12);  // for the joints, and a cable tie that takes the pull
    rotate([0, 90, 0]) cylinder(d = lead, h = bulb);
}

module shell() difference() {
    intersection() {
        glass();
        translate([-50, -60, 0]) cube([100, 120, 50]);
    }
    hollow();
}

module each_screw() for (y = [-34, 34]) translate([0, y, 0]) children();

module front() difference() {
    shell();
    each_screw() translate([0, 0, 4]) screw_hole(4, bulb);
}

module back() mirror([1, 0, 0]) difference() {
    shell();
    each_screw() translate([0, 0, -1]) cylinder(d = m3_pilot, h = 13);
}

module tilt_switch() {
    color("#1d7a46") along_axis(switch[0], switch_from, switch[1]);
    color("#333") rotate([0, 90, 0]) cylinder(d = lead - 0.2, h = 45);
}

module whole() {
    front();
    rotate([0, 180, 0]) back();
}

if (part == "front") front();
if (part == "back") back();
if (part == "clash") intersection() { whole(); tilt_switch(); }
if (part == "picture") {
    rotate([90, 0, 0]) color("#ffc93c") render() whole();
    translate([85, 0, 0]) rotate([90, 0, 0]) {
        color("#ffc93c") render() rotate([0, 180, 0]) back();
        tilt_switch();
    }
}
