"""KiCad's XML netlist, cut down to a JSON file with one line for each part and each net."""

import json
from collections.abc import Mapping
from xml.etree.ElementTree import Element


def as_json(export: Element) -> str:
    parts = {
        part.attrib["ref"]: [part.findall("libsource")[0].get("part"), part.findtext("value")]
        for part in export.iter("comp")
    }
    nets = {
        net.attrib["name"]: [f"{node.get('ref')}.{node.get('pin')}" for node in net]
        for net in export.iter("net")
    }
    return f'{{\n"parts": {_by_line(parts)},\n"nets": {_by_line(nets)}\n}}\n'


def _by_line(table: Mapping[str, object]) -> str:
    rows = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in table.items())
    return "{\n" + ",\n".join(rows) + "\n}"
