"""Writes Tiled's XML."""

from pathlib import Path
from xml.etree import ElementTree as xml


def add(parent: xml.Element | None, tag: str, **attributes: object) -> xml.Element:
    element = xml.Element(tag, {key: str(value) for key, value in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def add_properties(parent: xml.Element, **values: str | float) -> None:
    """Empty ones are left out."""
    properties = add(parent, "properties")
    for name, value in values.items():
        if not isinstance(value, str):
            add(properties, "property", name=name, type="float", value=value)
        elif value.startswith("#"):
            add(properties, "property", name=name, type="color", value=value)
        elif value:
            add(properties, "property", name=name, value=value)


def add_whole(parent: xml.Element, name: str, value: int) -> None:
    """One more property, which Tiled edits as a whole number."""
    properties = parent.find("properties")
    add(add(parent, "properties") if properties is None else properties, "property", name=name, type="int", value=value)


def write(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    path.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
