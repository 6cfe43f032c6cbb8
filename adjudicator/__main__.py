import sys


def main() -> None:
    """The commands take a moment to load, and Ctrl-C may come in it."""
    try:
        from adjudicator import cli

        cli.main()
    except KeyboardInterrupt:
        from adjudicator.batch.signals import INTERRUPTED

        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
