#config_version=6

# The box's ten switches and thirteen lights, and nothing else.

mpf:
  report_crashes: never
  save_machine_vars_to_disk: false

# With no server and no connection here, MPF opens no network socket.
bcp: {_overwrite: true, debug: false}

hardware:
  platform: virtual

custom_code:
  - probe.Probe

playfields:
  playfield: {tags: default, default_source_device: None}

light_player:
  go_active: {skip_1: "on"}
  go_inactive: {skip_1: "off"}

switches:
  go: {number: 1}
  stop: {number: 2}
  undo: {number: 3}
  hourglass: {number: 4}
  key_1: {number: 5}
  key_2: {number: 6}
  key_3: {number: 7}
  key_4: {number: 8}
  key_5: {number: 9}
  key_6: {number: 10}

lights:
  island_1: {number: 1, subtype: matrix}
  island_2: {number: 2, subtype: matrix}
  island_3: {number: 3, subtype: matrix}
  island_4: {number: 4, subtype: matrix}
  island_5: {number: 5, subtype: matrix}
  island_6: {number: 6, subtype: matrix}
  island_7: {number: 7, subtype: matrix}
  island_8: {number: 8, subtype: matrix}
  island_9: {number: 9, subtype: matrix}
  island_10: {number: 10, subtype: matrix}
  skip_3: {number: 11, subtype: matrix}
  skip_2: {number: 12, subtype: matrix}
  skip_1: {number: 13, subtype: matrix}
