import atexit
import gc
import os
import sys


def main() -> None:
    """The commands take a moment to load, and Ctrl-C may come in it."""
    gc.set_threshold(300_000)  # Starting up makes many objects, and little that follows is garbage.
    # NumPy would start a thread for each core, which no sum here is large enough to use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status = None

    @atexit.register  # The first to be registered runs last, when the libraries have tidied up.
    def leave_at_once() -> None:
        """Python would go on to free every object in turn, which is a thirtieth of a ruling."""
        if isinstance(status, int):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)

    try:
        from adjudicator import cli

        cli.main()
    except SystemExit as ending:
        status = ending.code
        raise
    except KeyboardInterrupt:
        from adjudicator.batch.signals import INTERRUPTED

        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
