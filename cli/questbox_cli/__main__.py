"""Where the `questbox` process starts."""

import gc


def start() -> None:
    # Before any import: starting up makes many objects and little garbage.
    gc.set_threshold(100_000)
    from questbox_cli.main import main

    main()


if __name__ == "__main__":
    start()
