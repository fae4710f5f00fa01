"""Audits another tool's labels, and says why the wrong ones are wrong.

python examples/audit_labels.py examples/labels.csv
"""

import sys
from pathlib import Path

import kibitzer


def main(table: Path) -> None:
    audits = kibitzer.audit(table)
    right = 0
    for row in audits:
        answer = row["answer"]
        if answer and answer["verdict"] != "no":
            right += 1
        else:
            print(f"{row['id']}: {answer['text'] if answer else row['text']}")
    print(f"{right} of {len(audits)} labels are right")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except kibitzer.Error as error:
        sys.exit(str(error))
