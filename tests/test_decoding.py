import pytest

from zcampaign.errors import Refusal
from zcampaign.reading import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    data = "\ufeffZoë and Michał".encode(encoding)
    assert decode_text(data, "gang.csv") == decode_text(data, "gang.csv", "mac-roman") == ("Zoë and Michał", "")


@pytest.mark.parametrize(
    ("data", "encoding", "read"),
    [
        (b"Zo\xc3\xab", "", ("Zoë", "")),
        (b"Zo\xeb", "", ("Zoë", "Windows-1252")),
        (b"Micha\xb3", "", ("Micha³", "Windows-1252")),
        (b"Micha\xb3", "windows-1250", ("Michał", "")),
        (b"Bob\x92s \x96 gang", "", ("Bob’s – gang", "")),
    ],
)
def test_an_assumed_encoding_is_named_if_a_letter_depends_on_it(data, encoding, read):
    assert decode_text(data, "gang.csv", encoding) == read


@pytest.mark.parametrize(
    ("data", "encoding", "said"),
    [
        (b"Zo\x81", "", "gang.csv cannot be read as Windows-1252 text"),
        (b"Zo\xeb", "utf-8", "gang.csv cannot be read as utf-8 text"),
        (b"\xff\xfeZ", "", "gang.csv cannot be read as UTF-16 text"),
        (b"Zoe", "klingon", "“klingon”, which is not an encoding"),
    ],
)
def test_bytes_that_are_not_text_in_that_encoding_are_refused(data, encoding, said):
    with pytest.raises(Refusal, match=said):
        decode_text(data, "gang.csv", encoding)
