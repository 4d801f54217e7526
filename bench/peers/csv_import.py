"""Fills a SQLite table from CSV files with pandas, and indexes it afterwards, which is its faster order."""

import sqlite3
import uuid
from pathlib import Path
from time import process_time

import pandas
from peer import reply, request, timed

given = request()


def fill():
    frames = [pandas.read_csv(file, dtype={"id": str, "owner": str}) for file in given["files"]]
    photos = pandas.concat(frames).rename(columns={"id": "source_id", "owner": "user"})
    photos = photos.drop_duplicates(["source_id", "user"]).assign(twin=0)
    database = sqlite3.connect(Path(given["folder"], f"{uuid.uuid4()}.db"))
    photos.to_sql("photos", database, index=False)
    for index in given["indexes"]:
        database.execute(index)
    database.commit()
    database.close()
    return len(photos)


seconds, rows = timed(fill, given["repeats"], process_time)
reply({"seconds": seconds, "rows": rows})
