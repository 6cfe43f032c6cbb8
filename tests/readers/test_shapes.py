"""A grammar and its builder must speak of the same things."""

import pytest
from lark import Lark

from adjudicator.readers.common import shapes
from adjudicator.readers.common.builder import HandBuilder


def load(monkeypatch, alias):
    parser = Lark(f'start: "mucks" -> {alias}', parser="lalr")
    monkeypatch.setattr(shapes, "parser_for", lambda name: parser)
    return shapes.Shapes("made-up", HandBuilder, r"\d+", {})


def test_an_alias_that_names_no_builder_method_fails_at_load(monkeypatch):
    with pytest.raises(TypeError, match=r"made-up\.lark names 'muk'"):
        load(monkeypatch, "muk")


def test_one_that_does_is_called(monkeypatch):
    assert load(monkeypatch, "muck").steps("mucks") == [(HandBuilder.muck, True, [()])]
