"""What email, forums and word processors do to text."""

import re
import textwrap


def wrapped(text, width=72, quoting=""):
    wrap = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False).wrap
    pieces = (piece for line in text.split("\n") for piece in wrap(line) or [""])
    return "".join(f"{quoting}{piece}\n" for piece in pieces)


def from_word(text):
    text = re.sub(r"(?<![^\s(\[{])'", "‘", text).replace("'", "’")
    return re.sub(r'(?<![^\s(\[{])"', "“", text).replace('"', "”").replace(" - ", " – ")


def rich_text(text):
    def escaped(match):
        units = memoryview(match[0].encode("utf-16-le")).cast("h")
        return "".join(f"\\u{unit}?" for unit in units)

    body = re.sub(r"[^\0-~]", escaped, re.sub(r"[\\{}]", r"\\\g<0>", text))
    fonts = r"{\fonttbl{\f0\fcharset0 Courier;}}{\*\generator Editor;}"
    return r"{\rtf1\ansi" + fonts + r"\f0\fs24 " + body.replace("\n", "\\par\n") + "}"


PASTED = {
    "code tags": lambda text: f"[code]{text.strip()}[/code]",
    "tags in prose": lambda text: f"Look: [QUOTE=Ann;1][code]{text}[/code][/QUOTE]\n",
    "a fence": lambda text: f"```text\n{text}\n```\n",
    "word": from_word,
    "rtf": rich_text,
}
