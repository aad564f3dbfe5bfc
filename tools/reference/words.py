"""Cuts lines into words with the real Moses tokenizer."""

import json
import sys

from tools.reference.strategies import tokenize

if __name__ == "__main__":
    json.dump(tokenize("word", json.load(sys.stdin)), sys.stdout)
