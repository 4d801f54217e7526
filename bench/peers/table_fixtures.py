"""Writes test/fixtures/import: one seeded table, as pandas, Arrow and openpyxl save it. Needs those three."""

import random
from pathlib import Path

import pandas

folder = Path(__file__).parents[2] / "test/fixtures/import"
draw = random.Random(1)
words = ["bridge", "night", "café", "故宫", "Москва", "old town", "museum"]
photos = pandas.DataFrame(
    {
        "photo_id": 50_000_000_000 + draw.randrange(10**9),
        "user": f"{draw.randrange(4)}@N00",
        "latitude": round(48.85 + draw.random() / 100, 6),
        "longitude": round(2.29 + draw.random() / 100, 6),
        "date_taken": pandas.Timestamp(1_300_000_000 + 60 * draw.randrange(10**6), unit="s"),
        "tags": draw.sample(words, 3),
    }
    for _ in range(24)
)
flat = photos.assign(tags=photos.tags.str.join(","))

flat.to_csv(folder / "photos.csv", index=False)
flat.to_csv(folder / "photos.tsv.bz2", sep="\t")
photos.to_csv(folder / "python-lists.csv.gz", compression={"method": "gzip", "mtime": 0})
photos.to_parquet(folder / "snappy.parquet", row_group_size=10)
flat.to_parquet(folder / "zstd.parquet", compression="zstd")
photos.to_json(folder / "by-column.json.bz2", date_format="iso")
with pandas.ExcelWriter(folder / "sheets.xlsx") as book:
    pandas.DataFrame({"About": ["Our crawl"]}).to_excel(book, sheet_name="Notes", index=False)
    flat[:12].to_excel(book, sheet_name="First", startrow=2, index=False)
    flat[12:].to_excel(book, sheet_name="Second", index=False)
