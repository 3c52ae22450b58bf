"""The JSON Schemas, and the record of all that users may rely on."""
