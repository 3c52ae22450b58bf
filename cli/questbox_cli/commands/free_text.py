"""A Typer command whose words may begin with a dash."""

from typing import Any

from typer.core import TyperCommand, TyperOption

from questbox_cli.client_commands.command_words import blaming_a_flag, part

_DOUBTFUL = "questbox.doubtful"  # a key of the context's `meta`


class FreeTextCommand(TyperCommand):
    """After the file and the verb, only the command's own flags, and slips for them, are flags."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [option for option in self.get_params(ctx) if isinstance(option, TyperOption)]
        takes_value = {flag: not option.is_flag for option in options for flag in option.opts}
        parted = part(args, takes_value, text_after=2)
        ctx.meta[_DOUBTFUL] = parted.doubtful
        if parted.lacks_value:
            return super().parse_args(ctx, parted.flags)  # which says so
        return super().parse_args(ctx, [*parted.flags, "--", *parted.words])

    def invoke(self, ctx: Any) -> Any:
        with blaming_a_flag(ctx.meta[_DOUBTFUL], f"questbox {self.name} --help"):
            return super().invoke(ctx)
