# WireViz source of exports/floor-cable.svg.
# Graphviz measures text short, so &emsp; pads the longest line of each box.
connectors:
  Box:
    type: Socket
    pinlabels: [+12 V, switched return]
    notes: |
      J11 to J20: islands 1 to 10&emsp;
      J21 to J23: Skip 3, 2, 1
  Plug:
    type: Screw plug
    manufacturer: Phoenix Contact
    mpn: "1803578"
    pincount: 2
    notes: |
      Strip 7 mm. Do not tin the wire.&emsp;
      Label each plug.
  Marker:
    type: Bridge BR1
    pins: [4, 3]
    pinlabels: ["~", "~"]
    notes: |
      Either wire to either ~ leg.&emsp;
      Solder and sleeve.

cables:
  Cable:
    type: Twin
    gauge: 0.5 mm2
    length: 10
    colors: [RD, BK]
    notes: |
      Make thirteen, all alike.
      Shorter than 10 m is fine too.&emsp;

connections:
  - - Box: [1, 2]
    - [<--, <--]
    - Plug: [1, 2]
    - Cable: [1, 2]
    - Marker: [4, 3]
