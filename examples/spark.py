"""Annotates a PGN file on Spark, with one run of kibitzer for each partition.

    spark-submit examples/spark.py games.pgn annotated 16 --effort fast
    cat annotated/part-* > annotated.pgn

Every executor needs the kibitzer package and the same engine. The input must be UTF-8, with
each game starting in an Event tag, as Lichess's exports do.
"""

import sys
from collections.abc import Iterable
from typing import Any

from pyspark import RDD, SparkContext

import kibitzer

GAME_START = "[Event "


def whole_game(record: tuple[int, str]) -> str:
    """Hadoop cuts the delimiter off every record but the first."""
    offset, text = record
    return text if offset == 0 else GAME_START + text


def keywords(flags: list[str]) -> dict[str, Any]:
    """`--effort fast --no-cache` as `effort="fast", no_cache=True`, with one engine a task."""
    options: dict[str, Any] = {"jobs": 1}
    for word in flags:
        if word.startswith("--"):
            name, _, value = word[2:].partition("=")
            options[name.replace("-", "_")] = value or True
        else:
            options[list(options)[-1]] = word
    return options


def main(source: str, target: str, partitions: int, options: dict[str, Any]) -> None:
    def annotated(games: Iterable[str]) -> list[str]:
        # A game that cannot be read is passed through, and Spark ends each item with a line break.
        pgn = kibitzer.annotate("\n".join(games), lenient=True, **options)
        return [pgn.removesuffix("\n")] if pgn else []

    with SparkContext(appName="kibitzer") as spark:
        records: RDD[tuple[int, str]] = spark.newAPIHadoopFile(
            source,
            "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
            "org.apache.hadoop.io.LongWritable",
            "org.apache.hadoop.io.Text",
            conf={"textinputformat.record.delimiter": "\n" + GAME_START},
        )
        # The stubs of pyspark do not count an int as a sortable key.
        ordered = records.sortByKey(numPartitions=partitions)  # type: ignore[call-overload]
        ordered.map(whole_game).mapPartitions(annotated).saveAsTextFile(target)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), keywords(sys.argv[4:]))
