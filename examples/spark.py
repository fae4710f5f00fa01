"""Annotates a PGN file on Spark, by piping each partition's games through the binary.

    spark-submit examples/spark.py games.pgn annotated 16 --effort fast
    cat annotated/part-* > annotated.pgn

Every executor needs kibitzer and the same engine. The input must be UTF-8, with each game
starting in an Event tag, as Lichess's exports do.
"""

import os
import shlex
import sys

from pyspark import RDD, SparkContext

GAME_START = "[Event "


def whole_game(record: tuple[int, str]) -> str:
    """Hadoop cuts the delimiter off every record but the first."""
    offset, text = record
    return text if offset == 0 else GAME_START + text


def main(source: str, target: str, partitions: int, flags: list[str]) -> None:
    with SparkContext(appName="kibitzer") as spark:
        records: RDD[tuple[int, str]] = spark.newAPIHadoopFile(
            source,
            "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
            "org.apache.hadoop.io.LongWritable",
            "org.apache.hadoop.io.Text",
            conf={"textinputformat.record.delimiter": "\n" + GAME_START},
        )
        command = [os.environ.get("KIBITZER", "kibitzer"), "annotate", "--jobs", "1", *flags]
        # Status 1 only says that some game was passed through.
        script = shlex.join(command) + "; test $? -le 1"
        # The stubs of pyspark do not count an int as a sortable key.
        ordered = records.sortByKey(numPartitions=partitions)  # type: ignore[call-overload]
        games = ordered.map(whole_game)
        path = {"PATH": os.environ["PATH"]}
        games.pipe(shlex.join(["sh", "-c", script]), path, checkCode=True).saveAsTextFile(target)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), sys.argv[4:])
