"""The short edition file that a search writes: its base, and only what differs from that."""

import os

import tomli_w

from questbox.balance.document_types import BalanceDoc
from questbox.balance.lab import SearchFolder
from questbox.engine.components import REMOVED
from questbox.engine.editions import BASE
from questbox.engine.errors import ConflictError, FileError
from questbox.engine.section import TomlData
from questbox.engine.words import fold, harmless
from questbox.simulation.plan import Plan
from questbox.simulation.variants import spelled
from questbox.storage.editions import EDITION
from questbox.storage.reading import read_bytes
from questbox.storage.writing import refuse_if_read_only, replace_file


def check_free(path: str, folder: SearchFolder, force: bool) -> None:
    """Refuse to overwrite a file without `force`, unless this search wrote it and nobody has edited it."""
    if not os.path.lexists(path):
        return
    if not os.path.isfile(path):
        raise FileError(f"Cannot write {harmless(path)}: it is not a regular file.")
    refuse_if_read_only(path)
    if not (force or (os.path.isfile(folder.edition) and read_bytes(folder.edition) == read_bytes(path))):
        raise ConflictError(f"{harmless(path)} exists. Choose another name for --out, or add --force.")


def write_edition(path: str, folder: SearchFolder, plan: Plan, document: BalanceDoc, force: bool) -> None:
    check_free(path, folder, force)  # the search may have taken hours
    variant = plan.variants[0]
    options = ", ".join(f"{key}={text}" for key, value in variant.options.items() if (text := spelled(value)))
    remarks = [
        f"An edition of {plan.spec.title}, found by `questbox balance`.",
        f"Goals: {', '.join(each['goal'] for each in document['goals'])}.",
        f"Confirmed in {document['confirmation_games']:,} games of {', '.join(plan.bots)}.",
    ]
    if options:
        remarks.append(f"Options: {options}.")
    built_in = plan.spec.components(variant.edition)
    if BASE in built_in:  # this game has a component named `base`, so the file must be whole
        data = {EDITION: variant.edition, **variant.components}
    else:
        data = {BASE: variant.edition, **differences(built_in, variant.components)}
    content = "".join(f"# {harmless(line)}\n" for line in remarks) + tomli_w.dumps(data)
    for each in (folder.edition, path):
        replace_file(each, content.encode())


def differences(base: TomlData, changed: TomlData) -> TomlData:
    """What an edition file must say to turn `base` into `changed`: the inverse of `overlaid`."""
    old, new = ({fold(key): value for key, value in table.items()} for table in (base, changed))
    found: TomlData = {key: REMOVED for key in old if key not in new}
    for key, after in new.items():
        before = old.get(key)
        if before == after:
            continue
        if _are_tables(before) and _are_tables(after) and len(old[key]) == len(after):
            before, after = ({str(n): entry for n, entry in enumerate(each, 1)} for each in (old[key], after))
        found[key] = (
            differences(before, after) if isinstance(before, dict) and isinstance(after, dict) else after
        )
    return found


def _are_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(entry, dict) for entry in value)
