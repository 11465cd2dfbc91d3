from hopbox.devices.lights import layout, packets
from hopbox.devices.lights.settings import Lights


def test_a_ddp_frame_is_a_ten_byte_header_and_its_pixels():
    assert list(packets.ddp(b"\1\2\3", 0)) == [bytes.fromhex("41 01 0b 01 00000000 0003 010203")]
    assert [next(packets.ddp(b"abc", n))[1] for n in (14, 15, 16)] == [15, 1, 2]


def test_only_the_last_packet_of_a_long_ddp_frame_shows_it():
    first, last = packets.ddp(bytes(1443), 1)
    assert first[:10] == bytes.fromhex("40 02 0b 01 00000000 05a0")
    assert last == bytes.fromhex("41 02 0b 01 000005a0 0003 000000")


def test_sacn_has_170_pixels_in_each_universe():
    sent = list(packets.sacn(b"abc" * 171, 257, bytes(16)))
    assert [(each[111], each[114], each[126:]) for each in sent] == [
        (1, 1, b"abc" * 170),
        (1, 2, b"abc"),
    ]


def test_one_host_has_every_marker_and_thirteen_have_one_each():
    def chains(*hosts):
        return {each.host: each.markers for each in layout.from_settings(Lights(hosts))}

    assert chains() == {}
    assert chains("a") == {"a": tuple(range(1, 14))}
    assert chains(*"abcdefghijkkK") == {
        **{host: (marker,) for marker, host in enumerate("abcdefghij", start=1)},
        "k": (11, 12, 13),
    }
