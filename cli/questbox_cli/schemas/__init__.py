"""The JSON Schemas that `questbox schema` prints.

`data/` holds those of the JSON documents, written by `python -m tools.contract.schemas`: a compiled build keeps
too little of its types to make them from. Those of TOML files depend on the installed games,
and are made when asked for.
"""

from typing import Any

Schema = dict[str, Any]
