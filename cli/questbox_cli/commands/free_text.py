"""A Typer command whose words may begin with a dash."""

from typing import Any

from typer.core import TyperCommand, TyperOption

from questbox_cli.client_commands.command_words import reporting_unknown_flag, split_flags

_SUSPECT_FLAG = "questbox.suspect_flag"  # a key of the context's `meta`


class FreeTextCommand(TyperCommand):
    """After the file and the verb, only the command's own flags and their typos are taken for flags."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [option for option in self.get_params(ctx) if isinstance(option, TyperOption)]
        takes_value = {flag: not option.is_flag for option in options for flag in option.opts}
        split = split_flags(args, takes_value, text_after=2)
        ctx.meta[_SUSPECT_FLAG] = split.suspect_flag
        if split.lacks_value:
            return super().parse_args(ctx, split.flags)  # which reports the missing value
        return super().parse_args(ctx, [*split.flags, "--", *split.words])

    def invoke(self, ctx: Any) -> Any:
        with reporting_unknown_flag(ctx.meta[_SUSPECT_FLAG], f"questbox {self.name} --help"):
            return super().invoke(ctx)
