// Sizes that every model shares, in millimetres.

$fa = 6;
$fs = 0.8;

nudge = 0.01;  // keeps a cut from ending exactly on a face

// Screws cut their own thread in a pilot hole.
m3_pilot = 2.6;
m3_free = 3.4;
m3_head = 6.4;
m2_pilot = 1.7;

// A 5 mm LED.
led_hole = 5.1;
led_flange = 5.9;
led_length = 8.7;

// A hole for an M3 screw, with room for its head from z = 0 upwards.
module screw_hole(shank, head) {
    translate([0, 0, -shank - nudge]) cylinder(d = m3_free, h = shank + 2 * nudge);
    cylinder(d = m3_head, h = head);
}
