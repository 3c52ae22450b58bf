"""An object's attributes, in plain and compiled builds alike."""


def attributes_of(instance: object) -> list[str]:
    compiled = [name for name in getattr(instance, "__mypyc_attrs__", ()) if not name.startswith("__")]
    return [*compiled, *getattr(instance, "__dict__", ())]


def fields_of(instance: object) -> dict[str, object]:
    """An object's attributes with their values, except its caches, whose names begin with `_`."""
    return {name: getattr(instance, name) for name in attributes_of(instance) if name[0] != "_"}
