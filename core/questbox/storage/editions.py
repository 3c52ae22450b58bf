"""Choosing an edition: a built-in one, or a designer's file of components."""

import os

from questbox.engine.words import find
from questbox.match.terms import Terms
from questbox.storage.reading import blaming, read_toml


def with_edition(terms: Terms, edition: str | None) -> Terms:
    """The terms with the edition of that name, or with the components in that file."""
    spec = terms.spec
    if edition is None:
        return terms
    if (edition.isdigit() or find(edition, spec.editions) >= 0) and not os.path.exists(edition):
        return terms._replace(edition=spec.edition_named(edition))
    spec.check_players(len(terms.players))
    terms = terms._replace(components=read_toml(edition).data)
    with blaming(f"{edition}, read as components of {spec.name}"):
        terms.open()
    return terms
