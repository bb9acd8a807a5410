"""Any picture that a phone, camera or editor makes becomes a small photo of the same thing."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from zcampaign.errors import Refusal
from zcampaign.photos import shrink_photo

PHONE = (16_320, 12_240)  # 200 megapixels


def kept(path):
    return Image.open(BytesIO(shrink_photo(path)))


def halves(mode, left, right, size=(64, 32)):
    image = Image.new(mode, size, left)
    image.paste(Image.new(mode, (size[0] // 2, size[1]), right), (size[0] // 2, 0))
    return image


def greys(photo):
    return [photo.convert("L").getpixel((photo.width * at // 4, photo.height // 2)) for at in (1, 3)]


def encoded(image, format, **options):
    image.save(data := BytesIO(), format, **options)
    return data.getvalue()


def jpeg_claiming(width, height, **options):
    """The header gives this size, and there is one block of picture."""
    data = encoded(Image.new("RGB", (16, 16), (128, 128, 128)), "JPEG", **options)
    return data.replace(struct.pack(">BHH", 8, 16, 16), struct.pack(">BHH", 8, height, width), 1)


def png_claiming(width, height):
    data = encoded(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("name", "mode", "white"),
    [
        ("a.png", "I;16", 65_535),
        ("a.tif", "I;16", 65_535),
        ("a.tif", "I;16B", 65_535),
        ("a.tif", "I", 65_535),
        ("a.tif", "I", 2**31),
        ("a.tif", "F", 1),
        ("a.tif", "F", 255),
        ("a.tif", "F", 65_535),
    ],
)
def test_deep_grey_keeps_its_tones(tmp_path, name, mode, white):
    levels = [white * share if mode == "F" else int(white * share) for share in (0.2, 0.8)]
    halves(mode, *levels).save(tmp_path / name)
    assert greys(kept(tmp_path / name)) == pytest.approx([51, 204], abs=2)


def test_so_does_unsigned_32_bit_grey(tmp_path):
    data = encoded(halves("I", int(0.2 * 2**32), int(-0.2 * 2**32)), "TIFF")
    signed, unsigned = (struct.pack("<HHIH", ExifTags.Base.SampleFormat, 3, 1, kind) for kind in (2, 1))
    (tmp_path / "a.tif").write_bytes(data.replace(signed, unsigned))
    assert greys(kept(tmp_path / "a.tif")) == pytest.approx([51, 204], abs=2)


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGBA"), ("a.png", "LA"), ("a.gif", "RGBA"), ("a.webp", "RGBA"), ("a.tif", "RGBA")]
)
def test_what_is_transparent_becomes_white(tmp_path, name, mode):
    halves("RGBA", (0, 0, 0, 0), (90, 90, 90, 255), (3300, 70)).convert(mode).save(tmp_path / name)
    photo = kept(tmp_path / name)
    assert photo.size == (800, 17)
    assert greys(photo) == pytest.approx([255, 90], abs=2)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif"])
def test_a_photo_is_turned_upright_and_loses_the_cameras_notes(tmp_path, name):
    notes = Image.Exif()
    notes.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Pocket"})  # 6: the left edge is the top
    halves("RGB", "black", "white", (1600, 400)).save(tmp_path / name, exif=notes)
    photo = kept(tmp_path / name)
    assert (photo.size, dict(photo.getexif())) == ((200, 800), {})
    assert [photo.convert("L").getpixel((100, y)) for y in (10, 790)] == pytest.approx([0, 255], abs=2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to this cap")
def test_a_phones_200_megapixel_photo_of_40_megabytes_is_taken_in_200_megabytes(tmp_path):
    # A decoder fills the blocks that are missing with grey, and ignores what follows the picture.
    (path := tmp_path / "phone.jpg").write_bytes(jpeg_claiming(*PHONE) + bytes(40_000_000))
    script = (
        "import pathlib, resource, sys; resource.setrlimit(resource.RLIMIT_AS, (200_000_000,) * 2);"
        "from zcampaign.photos import shrink_photo; sys.stdout.buffer.write(shrink_photo(pathlib.Path(sys.argv[1])))"
    )
    assert Image.open(BytesIO(subprocess.check_output([sys.executable, "-c", script, path]))).size == (800, 600)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (png_claiming(13_000, 13_000), "13,000 × 13,000 pixels, and the limit for a PNG is 65 megapixels"),
        (png_claiming(*PHONE), "the limit for a PNG is 65 megapixels"),
        (jpeg_claiming(*PHONE, progressive=True), "the limit for a progressive JPEG is 65 megapixels"),
        (jpeg_claiming(16_000, 16_000), "more than 250 megapixels"),
        (jpeg_claiming(60_000, 60_000), "more than 250 megapixels"),
        (png_claiming(1, 60_000_000), "the limit for a side is 65,500"),
        (png_claiming(50, 50), "not a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_cannot_be_taken_is_refused_for_its_own_reason(tmp_path, data, reason):
    usual = Image.MAX_IMAGE_PIXELS
    (tmp_path / "big").write_bytes(data)
    with pytest.raises(Refusal, match=reason):
        shrink_photo(tmp_path / "big")
    assert usual == Image.MAX_IMAGE_PIXELS


def test_a_jpeg_can_have_100_megabytes(tmp_path):
    with (tmp_path / "big.jpg").open("wb") as file:
        file.write(jpeg_claiming(16, 16))
        file.truncate(100_000_001)
    with pytest.raises(Refusal, match="limit of 100 MB"):
        shrink_photo(tmp_path / "big.jpg")
