"""Checks the JSON Schema and the reports with other people's parsers. Argument: xocert's path."""
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parent.parent
CERTIFICATES = ROOT / "fixtures/certificates"
# A schema can't compare one value with another.
BEYOND_A_SCHEMA = {"short-row.json", "missing-row.json", "unbalanced-query.json",
                   "strategy.json", "verdict.json", "25-cells.json"}


def check_schema() -> None:
    schema = json.loads((ROOT / "schema/certificate.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    well_formed = [*CERTIFICATES.glob("verified/*"), *CERTIFICATES.glob("rejected/*/*")]
    texts = [path.read_text(encoding="utf-8") for path in well_formed]
    for path in ROOT.glob("fixtures/frozen/*/*.jsonl"):
        texts += path.read_text(encoding="utf-8").splitlines()
    for text in texts:
        validator.validate(json.loads(text))
    codes = ["unknown-key", "missing-key", "wrong-type", "bad-value", "unsupported", "past-limit"]
    malformed = [path for code in codes for path in CERTIFICATES.glob(f"malformed/{code}/*")]
    for path in malformed:
        valid = validator.is_valid(json.loads(path.read_text()))
        assert valid == (path.name in BEYOND_A_SCHEMA), path
    assert texts and malformed
    assert validator.is_valid([json.loads(texts[0])]) and not validator.is_valid([])
    print(f"the schema agrees on {len(texts) + len(malformed)} certificates")


def check_reports(xocert: str) -> None:
    def report(form: str) -> bytes:
        command = [xocert, "verify", "--report", form, str(CERTIFICATES)]
        return subprocess.run(command, capture_output=True).stdout

    verdicts = [json.loads(line)["verdict"] for line in report("json").splitlines()]
    suite = ElementTree.fromstring(report("junit"))[0]
    assert len(suite) == int(suite.attrib["tests"]) == len(verdicts) > 0
    assert len(suite.findall("*/failure")) == verdicts.count("rejected")
    assert len(suite.findall("*/error")) == verdicts.count("malformed")
    times = [float(case.attrib["time"]) for case in suite]
    assert 0 <= min(times) <= max(times) <= float(suite.attrib["time"])
    print(f"the JSON and JUnit reports parse, and agree on {len(verdicts)} certificates")


check_schema()
check_reports(sys.argv[1])
